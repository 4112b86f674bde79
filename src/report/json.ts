const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The same value, spelled so that neither a terminal nor a runner's log acts on it. */
export function renderJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replace(/[\x7f-\x9f\u2028\u2029]|#(?=#\[)/g, escaped)}\n`;
}
