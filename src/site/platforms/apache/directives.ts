import type { Location } from '../../../common/format.js';
import { LIMITS } from '../../../common/limits.js';
import { ConfigError, type ConfigLine, type ConfigText, linesOf } from '../config.js';

/** A line of an .htaccess, or a section such as `<Files>` with the lines in it. */
export interface Directive {
  /** In lower case. The name of a section starts with `<`. */
  readonly name: string;
  readonly args: readonly string[];
  readonly children: Directive[];
  readonly source: Location;
}

const WORD = /"((?:\\.|[^"\\])*)"?|'((?:\\.|[^'\\])*)'?|\S+/g;
/** mod_rewrite splits its own lines: a backslash protects a space, and not a quote. */
const REWRITE_WORD = /"([^"]*)"?|'([^']*)'?|(?:\\\s|\S)+/g;

export function parseDirectives(config: ConfigText): Directive[] {
  const top: Directive[] = [];
  const open: Directive[] = [];
  for (const { text, source } of joinContinued(linesOf(config))) {
    if (text === '' || text.startsWith('#')) continue;
    if (text.length > LIMITS.htaccessLineLength) throw new ConfigError(source, 'is a longer line than Apache reads');
    if (text.startsWith('</')) {
      open.pop();
      continue;
    }
    const isSection = text.startsWith('<');
    const [name = '', ...args] = wordsOf(isSection ? text.replace(/>[^>]*$/, '') : text);
    const directive = { name: name.toLowerCase(), args, children: [], source };
    (open.at(-1)?.children ?? top).push(directive);
    if (isSection && open.push(directive) > LIMITS.configDepth) {
      throw new ConfigError(source, `has sections nested more than ${LIMITS.configDepth} deep`);
    }
  }
  return top;
}

/** A line that ends in a backslash goes on in the next line. */
function* joinContinued(lines: readonly ConfigLine[]): Generator<ConfigLine> {
  let parts: string[] = [];
  let start: Location | undefined;
  for (const { text, source } of lines) {
    start ??= source;
    parts.push(text.replace(/\\$/, ''));
    if (text.endsWith('\\')) continue;
    yield { text: parts.join(''), source: start };
    [parts, start] = [[], undefined];
  }
}

function wordsOf(text: string): string[] {
  const isRewrite = /^rewrite(rule|cond)\s/i.test(text);
  return Array.from(text.matchAll(isRewrite ? REWRITE_WORD : WORD), ([word, double, single]) => {
    const inner = double ?? single ?? word;
    return isRewrite ? inner : inner.replace(/\\(["'\\])/g, '$1');
  });
}
