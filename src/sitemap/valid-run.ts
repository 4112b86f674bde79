import { cached } from '../common/collections.js';

const KNOWN_PREFIXES = ['image', 'news', 'video', 'xhtml'];
/** The regular expression engine keeps a note for each repeat, so it only sees this much at a time. */
const MAX_RUN_LENGTH = 128 * 1024;

const SPACE = '[ \\t\\r\\n]';
const NOT_XML = '\\0-\\x08\\v\\f\\x0e-\\x1f\\ufffe\\uffff';
const textWithout = (more: string) => `[^<&${more}${NOT_XML}]*(?:&(?:amp|lt|gt|quot|apos);[^<&${more}${NOT_XML}]*)*`;
const CDATA = `<!\\[CDATA\\[[^\\]${NOT_XML}]*\\]\\]>`;
const LINK_ATTRIBUTES = ['rel', 'hreflang', 'href'].map((name) => `${SPACE}+${name}="${textWithout('"')}"`).join('');

const patterns = new Map<string, RegExp>();

/**
 * Makes a function that gives the length of the run of plainly valid entries at `start`, which the validator
 * can skip. `declared` holds the namespace prefixes of the root element.
 */
export function validRunFinder(declared: object): (xml: string, start: number) => number {
  const prefixes = KNOWN_PREFIXES.filter((prefix) => prefix in declared);
  const pattern = cached(patterns, prefixes.join(), () => runPattern(prefixes));
  return (xml, start) => pattern.exec(xml.slice(start, start + MAX_RUN_LENGTH))?.[0].length ?? 0;
}

function runPattern(prefixes: readonly string[]): RegExp {
  const name = `(?:${prefixes.map((prefix) => `${prefix}:|`).join('')})[a-z_]+`;
  const leaf = (group: string) => `<(?<${group}>${name})>(?:${textWithout('\\]')}|${CDATA})</\\k<${group}>>`;
  const extension = `<(?<extension>${name})>(?:${SPACE}*${leaf('inner')})+${SPACE}*</\\k<extension>>`;
  const link = `<${name}${LINK_ATTRIBUTES}${SPACE}*/>`;
  return new RegExp(`^(?:${SPACE}*<url>(?:${SPACE}*(?:${leaf('field')}|${link}|${extension}))*${SPACE}*</url>)+`);
}
