import { unescape as decodePercents } from 'node:querystring';
import { crc32 } from 'node:zlib';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import { escapeRegex } from '../common/format.js';
import { hashPath } from '../common/hash.js';
import { MIN_TEXT_LENGTH } from '../common/outcome.js';
import { type Markup, MarkupCollector } from './markup.js';
import { saysNofollow } from './robots-directives.js';
import { readTags } from './tags.js';
import { isPlaceholder, PageText } from './text.js';

const MAX_TITLE_BYTES = 300;
const CHARSET = /;\s*charset=["']?([^\s"';]+)/i;
const SNIFFED_BYTES = 1024;
/** The sniffer is slow, and would go on reading after the last tag that can name an encoding. */
const UP_TO_LAST_CHARSET = /^.*charset[^>]*>/is;
const SETS_LOCATION = /\blocation(\.(replace|assign)\(|(\.href)?\s*=[^=])/;
const MAX_NOTICE_LENGTH = 300;

interface HtmlOptions {
  /** The Content-Type header, which may name the encoding. */
  readonly contentType?: string;
  /** Also gives `textHash` and `links`, which takes longer. */
  readonly readsAllText?: boolean;
  /** The path of the page's URL. With `readsAllText`, it also gives `textHashWithoutPath`. */
  readonly ownPath?: string;
  /** Gives the tokenizer every tag. The result is the same, and takes several times as long. */
  readonly skipsNothing?: boolean;
}

export function readHtml(bytes: Uint8Array, options: HtmlOptions = {}): Markup {
  const { contentType, readsAllText = false, ownPath, skipsNothing = false } = options;
  const page = toUtf8(bytes, contentType);
  const text = new PageText(page.length, readsAllText || skipsNothing);
  const found = new MarkupCollector(text, readsAllText, skipsNothing);
  readTags(page, found);
  const title = (found.title ?? '').replace(/\s+/g, ' ').trim();
  const { textLength, mainTextLength, isInArticles } = text.finish();
  // React sends the slow parts of a page last, outside `<main>`, and a script moves them there.
  const isStreamed = found.hasHydrationMark && mainTextLength < textLength && page.includes('<div hidden id="S:');
  return {
    // The copy also lets go of a longer string, which a substring would keep in memory.
    title:
      Buffer.from(title).toString('utf8', 0, MAX_TITLE_BYTES) + (Buffer.byteLength(title) > MAX_TITLE_BYTES ? '…' : ''),
    directives: found.directives,
    canonicals: [...found.canonicals],
    base: found.base,
    redirect: found.refresh ?? noscriptRedirect(found, text) ?? (textLength === 0 ? nextRedirect(page) : undefined),
    sitemap: found.sitemap,
    isFromStaticGenerator: found.isFromStaticGenerator,
    isHydrated: found.hasHydrationMark && found.hasCode,
    resources: found.resources,
    textLength,
    mainTextLength: isStreamed ? textLength : mainTextLength,
    isInArticles,
    hasContent: textLength > 0 || found.hasCode || found.hasMedia,
    mayLeaveByScript: textLength < MIN_TEXT_LENGTH && setsLocation(found),
    htmlHash: crc32(page),
    ...(readsAllText && hashesAndLinks(found, title, text.toString(), ownPath)),
  };
}

/** The page as UTF-8 without a byte order mark. Most pages already are, and they are not copied. */
function toUtf8(bytes: Uint8Array, contentType = ''): Buffer {
  const page = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const options = { transportLayerEncodingLabel: CHARSET.exec(contentType)?.[1], defaultEncoding: 'utf-8' };
  const maxBytes = UP_TO_LAST_CHARSET.exec(page.toString('latin1', 0, SNIFFED_BYTES))?.[0].length;
  const isPlainUtf8 = getEncoding(page, { ...options, maxBytes }) === 'UTF-8' && page[0] !== 0xef;
  return isPlainUtf8 ? page : Buffer.from(decodeBuffer(page, options));
}

/**
 * Google runs scripts, so it ignores a refresh in `<noscript>`. But that refresh names the target of a page
 * that does nothing except redirect by an inline script.
 */
function noscriptRedirect(found: MarkupCollector, pageText: PageText): string | undefined {
  const { noscriptRefresh: target, resources } = found;
  if (!target || resources.some(({ kind }) => kind !== 'style')) return undefined;
  if (!setsLocation(found)) return undefined;
  const text = pageText.toString();
  const isNotice = text.length <= MAX_NOTICE_LENGTH && (/redirect|moved/i.test(text) || text.includes(target));
  return isNotice || isPlaceholder(text) ? target : undefined;
}

function setsLocation({ inlineScripts }: MarkupCollector): boolean {
  return inlineScripts.some((script) => SETS_LOCATION.test(script));
}

/** Next.js renders `redirect()` as an empty noindex page, with the target only in its script data. */
function nextRedirect(page: Buffer): string | undefined {
  return page.includes('id="__next_error__"') ? /NEXT_REDIRECT;\w+;([^;"]+);/.exec(page.toString())?.[1] : undefined;
}

function hashesAndLinks(
  found: MarkupCollector,
  title: string,
  text: string,
  ownPath: string | undefined,
): Partial<Markup> {
  const { mediaAddresses, directives } = found;
  const hash = (...texts: string[]): number => hashPath([...texts, ...mediaAddresses].join('\n'));
  const textHash = hash(title, text);
  const links = directives.some(saysNofollow) ? [] : [...found.links];
  if (ownPath === undefined) return { textHash, links };
  const textLeft = withoutPath(text, ownPath);
  const textHashWithoutPath = isPlaceholder(textLeft) ? undefined : hash(withoutPath(title, ownPath), textLeft);
  return { textHash, links, textHashWithoutPath };
}

/**
 * Takes a path out of text, with an origin before it or a slash after it. The path keeps its first slash,
 * so the word "pricing" stays in the text of /pricing.
 */
function withoutPath(text: string, path: string): string {
  const stem = path.replace(/\/$/, '');
  const spellings = [stem, decodePercents(stem)].filter((each) => each !== '' && text.includes(each));
  if (spellings.length === 0) return text;
  const choices = spellings.map(escapeRegex).join('|');
  const pattern = new RegExp(`(?:https?://[^\\s/]+)?(?:${choices})(?![\\w-])/?`, 'g');
  return text.replace(pattern, '').replace(/ {2,}/g, ' ').trim();
}
