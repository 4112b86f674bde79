import { closest, distance } from 'fastest-levenshtein';

const MAX_QUOTE_LENGTH = 200;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u00a0]/gu;

/** Spells out control and invisible characters, so that text stays on its line and shows what it holds. */
export function escapeInvisible(text: string): string {
  return text.replaceAll('\t', ' ').replace(INVISIBLE, (character) => {
    return `\\u${character.codePointAt(0)?.toString(16).padStart(4, '0')}`;
  });
}

/**
 * Marks text that is not ours. Messages hold such text only between backticks and never a
 * backtick inside it, so a renderer can always tell it from prose.
 */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  return `\`${escapeInvisible(short).replaceAll('`', '%60') || ' '}\``;
}

/** Makes text one word of a POSIX shell command. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Not `toLocaleString`, which would load locale data on every run. */
export function formatNumber(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function pluralize(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function formatMebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}

/** "a, b and c", with a long tail given as a number. */
export function formatList(items: readonly string[], conjunction = 'and', max = 6): string {
  const shown =
    items.length > max ? [...items.slice(0, max - 1), `${formatNumber(items.length - max + 1)} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** A crawler's name may come from robots.txt, so anything but a plain word is quoted. */
export function formatAgents(agents: readonly string[]): string {
  return formatList(agents.map((agent) => (/^[a-z*_-]{1,40}$/i.test(agent) ? agent : quote(agent))));
}

/** The known word that `word` is most likely a typo of. */
export function closestWord(
  word: string,
  known: readonly string[],
  maxTypos = Math.ceil(word.length / 2),
): string | undefined {
  const best = closest(word.toLowerCase(), known);
  return distance(word.toLowerCase(), best) <= maxTypos ? best : undefined;
}

export function didYouMean(word: string, known: readonly string[]): string {
  const guess = closestWord(word, known);
  return guess ? `Did you mean ${quote(guess)}?` : `Use ${formatList(known.map(quote), 'or', 8)}.`;
}

/** Ends a message about the first of `count` similar problems. */
export function andMore(count: number, noun: string): string {
  return count > 1 ? ` (and ${pluralize(count - 1, `more ${noun}`)} like it)` : '';
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalize(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export interface Location {
  /** A path with forward slashes, or the URL of a served file. */
  file: string;
  line?: number;
  column?: number;
}

export function formatLocation({ file, line, column }: Location): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}
