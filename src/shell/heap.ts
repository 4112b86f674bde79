const MAX_YOUNG_BYTES = 32 * 2 ** 20;
const CHECK_INTERVAL_MS = 400;

/**
 * In any long run, Node 24 lets the heap's young generation grow to 128 MB, which saves little time. Its size
 * cannot be set once the process runs, but its growth can be stopped. The library leaves this to its caller.
 */
export function limitHeapGrowth(): void {
  const timer = setInterval(async () => {
    const { getHeapSpaceStatistics, setFlagsFromString } = await import('node:v8');
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    if (!young || young.space_size < MAX_YOUNG_BYTES) return;
    setFlagsFromString('--semi-space-growth-factor=1');
    clearInterval(timer);
  }, CHECK_INTERVAL_MS).unref();
}
