import { SaxesParser } from 'saxes';
import { messageOf } from '../common/error.js';
import { quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import type { Problem } from '../common/problem.js';
import { positionOf } from './position.js';
import { findBareAmpersand } from './sections.js';
import { validRunFinder } from './valid-run.js';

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
  /** Set where we can explain the coming error better than saxes does. */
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
