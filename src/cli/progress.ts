const DELAY_MS = 1000;
const REDRAW_MS = 100;

/** Shows a line of progress on a terminal if the work takes a while, and clears it afterwards. */
export async function withProgress<T>(work: (onProgress?: (text: string) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  const draw = (text: string): void => {
    stderr.cursorTo(0);
    stderr.write(text);
    stderr.clearLine(1);
  };
  let latest = 'robots.txt';
  let isDrawn = false;
  const started = Date.now();
  const timer = setInterval(() => {
    isDrawn = Date.now() - started >= DELAY_MS;
    if (isDrawn) draw(`Reading: ${latest}`);
  }, REDRAW_MS);
  try {
    return await work((text) => {
      latest = text;
    });
  } finally {
    clearInterval(timer);
    if (isDrawn) draw('');
  }
}
