import { SaxesParser } from 'saxes';
import { cached } from '../common/collections.js';
import { messageOf, type Problem } from '../common/error.js';
import { quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import { UNREAD_FIELDS } from './formats.js';
import { findBareAmpersand, positionOf } from './xml-text.js';

const ENTRY_END = '</url>';
const AMPERSAND = { cause: 'it has an `&` that starts no XML entity', fix: 'Write `&` as `&amp;`.' };
const TEXT_FIRST = { cause: 'it has text before the XML', fix: 'Stop the server or tool from printing that text.' };
const CUT_SHORT = { cause: 'it is cut short', fix: 'Let the step that writes it finish before the gate runs.' };

/** Why the XML that begins at `start` is not well-formed, if it is not. */
export function findSyntaxError(text: string, start: number): Problem | undefined {
  if (text[start] !== '<') return { ...TEXT_FIRST, ...positionOf(text, start) };
  const validator = new Validator(text, start);
  try {
    validator.run();
    return undefined;
  } catch (error) {
    // The validator reads on from a bare `&` to the next `;`, so it reports that mistake too late.
    const ampersand = findBareAmpersand(text, validator.index);
    if (ampersand !== undefined) return { ...AMPERSAND, ...positionOf(text, ampersand) };
    const index = validator.index - 1;
    return { ...(validator.problem ?? describe(error, text.charAt(index))), ...positionOf(text, index) };
  }
}

function describe(error: unknown, character: string): Problem {
  return {
    cause: `${quote(messageOf(error).replace(/\.$/, ''))} at ${quote(character)}`,
    fix: 'Fix that line, in the template or tool that writes it.',
  };
}

/** Runs saxes up to the first error, and skips the entries that are plainly valid. */
class Validator {
  /** Our own wording for the error that saxes is about to throw, where its message would be unclear. */
  problem: Problem | undefined;

  private readonly parser = new SaxesParser({
    xmlns: true,
    position: false,
    defaultXMLVersion: '1.0',
    forceXMLVersion: true,
    resolvePrefix: (prefix: string) => {
      if (prefix !== '') this.problem = undeclaredPrefix(prefix);
      return undefined;
    },
  });
  private depth = 0;
  private skipped: number;
  /** Where the last child of the root element ended. */
  private childEnd = -1;
  private findValidRun: ReturnType<typeof validRunFinder> | undefined;

  constructor(
    private readonly text: string,
    private readonly start: number,
  ) {
    this.skipped = start;
    this.parser.on('xmldecl', ({ encoding = 'UTF-8' }) => {
      if (canBeUtf8(encoding)) return;
      this.problem = { cause: `it declares the encoding ${quote(encoding)}`, fix: 'Declare `UTF-8`, and save it so.' };
      this.parser.fail('wrong encoding');
    });
    this.parser.on('opentag', ({ ns }) => {
      this.findValidRun ??= validRunFinder(ns);
      if (++this.depth > LIMITS.xmlDepth) this.parser.fail('elements are nested too deeply');
    });
    this.parser.on('closetag', () => {
      if (--this.depth === 1) this.childEnd = this.index;
    });
  }

  /** How much of the text has been read or skipped. */
  get index(): number {
    return Math.min(this.parser.position + this.skipped, this.text.length);
  }

  run(): void {
    const { text, parser } = this;
    for (let start = this.start; start < text.length; ) {
      const found = text.indexOf(ENTRY_END, start);
      const end = found < 0 ? text.length : found + ENTRY_END.length;
      parser.write(text.slice(start, end));
      const length = this.childEnd === end ? (this.findValidRun?.(text, end) ?? 0) : 0;
      this.skipped += length;
      start = end + length;
    }
    this.problem = CUT_SHORT;
    parser.close();
  }
}

function undeclaredPrefix(prefix: string): Problem {
  const declaration = quote(`xmlns:${prefix}`);
  return {
    cause: `it uses the prefix ${quote(prefix)} with no ${declaration}`,
    fix: `Declare ${declaration} on the root element.`,
  };
}

/** Any known encoding that agrees with UTF-8 on ASCII is accepted, as the bytes are checked separately. */
function canBeUtf8(encoding: string): boolean {
  try {
    return !new TextDecoder(encoding).encoding.startsWith('utf-16');
  } catch {
    return false;
  }
}

const KNOWN_PREFIXES = ['image', 'news', 'video', 'xhtml'];
/** A regular expression needs memory for each repeat, so it is given only this much text at a time. */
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
function validRunFinder(declared: object): (xml: string, start: number) => number {
  const prefixes = KNOWN_PREFIXES.filter((prefix) => prefix in declared);
  const pattern = cached(patterns, prefixes.join(), () => runPattern(prefixes));
  return (xml, start) => pattern.exec(xml.slice(start, start + MAX_RUN_LENGTH))?.[0].length ?? 0;
}

function runPattern(prefixes: readonly string[]): RegExp {
  const name = `(?:${prefixes.map((prefix) => `${prefix}:|`).join('')})[a-z_]+`;
  const leaf = (group: string) => `<(?<${group}>${name})>(?:${textWithout('\\]')}|${CDATA})</\\k<${group}>>`;
  // The other patterns match these too, and take longer.
  const usual = ['loc', ...UNREAD_FIELDS].map((field) => `<${field}>${textWithout('\\]')}</${field}>`).join('|');
  const extension = `<(?<extension>${name})>(?:${SPACE}*${leaf('inner')})+${SPACE}*</\\k<extension>>`;
  const link = `<${name}${LINK_ATTRIBUTES}${SPACE}*/>`;
  return new RegExp(
    `^(?:${SPACE}*<url>(?:${SPACE}*(?:${usual}|${link}|${leaf('field')}|${extension}))*${SPACE}*</url>)+`,
  );
}
