/** Works on several items at once, and yields the results in the order of the items. */
export async function* mapInOrder<T, R>(
  items: Iterable<T>,
  concurrency: number,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const started: Promise<R>[] = [];
  for (const item of items) {
    const result = work(item);
    // A failure is thrown when its turn comes, and must not count as unhandled before that.
    result.catch(() => {});
    if (started.push(result) >= concurrency) yield started.shift() as Promise<R>;
  }
  yield* started;
}

/** Gives undefined if the promise takes longer. */
export function withTimeout<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
