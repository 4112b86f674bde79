/**
 * The parts of a page that the parser does not need to see. The patterns for markup match only its plainest
 * forms. The parser reads all that they do not match.
 */

/** Elements that we read, and those that change how the markup inside them is read. */
const SPECIAL_NAMES =
  'meta|link|base|title|script|style|template|noscript|textarea|iframe|noembed|noframes|xmp|plaintext|svg|math';

const SPACE = '[\\t\\n\\f\\r ]';
const NAME_END = '[\\t\\n\\f\\r />]';
const ATTRIBUTES = `(?:${SPACE}+[\\w:@.-]+(?:="[^"]*"|='[^']*'|=[^\\s"'>]+)?)*${SPACE}*`;
const PLAIN_TAG = `<(?!/?(?:${SPECIAL_NAMES})${NAME_END})(?:/[a-z][\\w-]*|[a-z][\\w-]*${ATTRIBUTES}/?|!--[^>]*--)>`;
const PLAIN_SVG = `<svg${ATTRIBUTES}>[^<]*(?:${PLAIN_TAG}[^<]*)*</svg>`;

/** Text, with the comments and tags that say nothing to a crawler. */
export const PLAIN_MARKUP = new RegExp(`[^<]*(?:(?:${PLAIN_TAG}|${PLAIN_SVG})[^<]*)*`, 'iy');

// A numbered character could spell any of these words.
const READ_WORDS = 'robots|googlebot|generator|equiv|stylesheet|modulepreload|sitemap|canonical|&#';
const UNREAD_TAG = `<(?:meta|link)(?![^>]*(?:${READ_WORDS}))(?:${SPACE}+[\\w:-]+(?:="[^">]*"|=[\\w:.-]+)?)*${SPACE}*/?>`;

/** The meta and link tags that the gate does not read, which are most of a head. */
export const UNREAD_TAGS = new RegExp(`(?:${SPACE}*${UNREAD_TAG})*`, 'iy');

export const STYLE_TEXT = new RegExp(`[^<]*(?:<(?!/style${NAME_END})[^<]*)*`, 'iy');

// Between `<!--` and `-->`, a script may write a whole `<script>` element, whose end tag is not its own.
const SCRIPT_END = `/script${NAME_END}`;
const IN_COMMENT = `(?:(?!-->|<${SCRIPT_END})[^])`;
const SCRIPT_COMMENT = `!(?=--)(?:<script${NAME_END}${IN_COMMENT}*(?:<${SCRIPT_END})?|${IN_COMMENT})*`;

export const SCRIPT_TEXT = new RegExp(`[^<]*(?:<(?:${SCRIPT_COMMENT}|(?!${SCRIPT_END}))[^<]*)*`, 'iy');

/** Where one of these patterns ends, if it starts at `start`. */
export function skip(pattern: RegExp, html: string, start: number): number {
  pattern.lastIndex = start;
  pattern.test(html);
  return pattern.lastIndex;
}
