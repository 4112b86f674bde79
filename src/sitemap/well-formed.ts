import { SaxesParser } from 'saxes';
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
  const error = validate(text, start);
  if (!error) return undefined;
  // saxes reads on from a bare `&` to the next `;`, so it reports that mistake too late.
  const ampersand = findBareAmpersand(text, error.index + 1);
  return { ...(ampersand === undefined ? error.problem : AMPERSAND), ...positionOf(text, ampersand ?? error.index) };
}

/** Runs saxes up to the first error, and skips the entries that are plainly valid. */
function validate(text: string, start: number): { problem: Problem; index: number } | undefined {
  // Our own wording for the error that saxes is about to throw, where its message would be unclear.
  let problem: Problem | undefined;
  let depth = 0;
  let skipped = start;
  let lastChildEnd = -1;
  let validRun: RegExp | undefined;

  const parser = new SaxesParser({
    xmlns: true,
    position: false,
    defaultXMLVersion: '1.0',
    forceXMLVersion: true,
    resolvePrefix(prefix: string) {
      if (prefix !== '') problem = undeclaredPrefix(prefix);
      return undefined;
    },
  });
  parser.on('xmldecl', ({ encoding = 'UTF-8' }) => {
    if (canBeUtf8(encoding)) return;
    problem = { cause: `it declares the encoding ${quote(encoding)}`, fix: 'Declare `UTF-8`, and save it so.' };
    parser.fail('wrong encoding');
  });
  parser.on('opentag', ({ ns }) => {
    validRun ??= validRunPattern(KNOWN_PREFIXES.filter((prefix) => prefix in ns));
    if (++depth > LIMITS.xmlDepth) parser.fail('elements are nested too deeply');
  });
  parser.on('closetag', () => {
    if (--depth === 1) lastChildEnd = parser.position + skipped;
  });

  try {
    for (let at = start; at < text.length; ) {
      const found = text.indexOf(ENTRY_END, at);
      const end = found < 0 ? text.length : found + ENTRY_END.length;
      parser.write(text.slice(at, end));
      const run = lastChildEnd === end ? validRun?.exec(text.slice(end, end + MAX_RUN_LENGTH))?.[0] : undefined;
      skipped += run?.length ?? 0;
      at = end + (run?.length ?? 0);
    }
    problem = CUT_SHORT;
    parser.close();
    return undefined;
  } catch (error) {
    const index = Math.min(parser.position + skipped, text.length) - 1;
    return { problem: problem ?? describe(error, text.charAt(index)), index };
  }
}

function describe(error: unknown, character: string): Problem {
  return {
    cause: `${quote(messageOf(error).replace(/\.$/, ''))} at ${quote(character)}`,
    fix: 'Fix that line, in the template or tool that writes it.',
  };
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

const USUAL_FIELDS = ['loc', ...UNREAD_FIELDS];
const KNOWN_PREFIXES = ['image', 'news', 'video', 'xhtml'];
/** A regular expression needs memory for each repeat, so it is given only this much text at a time. */
const MAX_RUN_LENGTH = 128 * 1024;

const SPACE = '[ \\t\\r\\n]';
const NOT_XML = '\\0-\\x08\\v\\f\\x0e-\\x1f\\ufffe\\uffff';
const textWithout = (more: string) => `[^<&${more}${NOT_XML}]*(?:&(?:amp|lt|gt|quot|apos);[^<&${more}${NOT_XML}]*)*`;
const CDATA = `<!\\[CDATA\\[[^\\]${NOT_XML}]*\\]\\]>`;
const LINK_ATTRIBUTES = ['rel', 'hreflang', 'href'].map((name) => `${SPACE}+${name}="${textWithout('"')}"`).join('');

/** Matches a run of plainly valid entries. `prefixes` are those that the root element declares. */
function validRunPattern(prefixes: readonly string[]): RegExp {
  const name = `(?:${prefixes.map((prefix) => `${prefix}:|`).join('')})[a-z_]+`;
  const value = `(?:${textWithout('\\]')}|${CDATA})`;
  const leaf = (group: string) => `<(?<${group}>${name})>${value}</\\k<${group}>>`;
  // The usual fields match faster by their names. Nothing may match in two ways, or a failure takes exponential time.
  const usualField = USUAL_FIELDS.map((field) => `<${field}>${value}</${field}>`).join('|');
  const otherField = `(?!<(?:${USUAL_FIELDS.join('|')})>)${leaf('field')}`;
  const extension = `<(?<extension>${name})>(?:${SPACE}*${leaf('inner')})+${SPACE}*</\\k<extension>>`;
  const link = `<${name}${LINK_ATTRIBUTES}${SPACE}*/>`;
  return new RegExp(
    `^(?:${SPACE}*<url>(?:${SPACE}*(?:${usualField}|${link}|${otherField}|${extension}))*${SPACE}*</url>)+`,
  );
}
