import { crc32 } from 'node:zlib';
import { MarkupCollector } from './collector.js';
import { toUtf8 } from './decode.js';
import type { Markup } from './markup.js';
import { parseHtml } from './parse.js';
import { isRedirectNotice, setsLocation } from './refresh.js';

const MAX_TITLE_BYTES = 300;

interface ReadOptions {
  /** The Content-Type header, which may name the encoding. */
  readonly contentType?: string;
  /** Also makes `textHash`. That takes a parse of the whole page, which is several times slower. */
  readonly withTextHash?: boolean;
}

export function readHtml(bytes: Uint8Array, { contentType, withTextHash = false }: ReadOptions = {}): Markup {
  const page = toUtf8(bytes, contentType);
  const found = collect(page, withTextHash);
  const { directives, resources, canonicals, base, sitemap, hasText, mediaSources } = found;
  return {
    // The copy also lets go of a longer string, which a substring would keep in memory.
    title: Buffer.from(collapseSpace(found.title ?? '')).toString('utf8', 0, MAX_TITLE_BYTES),
    directives,
    canonical: canonicals.size === 1 ? [...canonicals][0] : undefined,
    base,
    redirect: found.refresh ?? noscriptRedirect(found, page),
    sitemap,
    resources,
    hasText,
    hasContent: hasText || found.hasCode || mediaSources.length > 0,
    htmlHash: crc32(bytes),
    textHash: withTextHash ? crc32([visibleText(found), ...mediaSources].join('\n')) : undefined,
  };
}

function collect(page: Buffer, keepsAllText: boolean): MarkupCollector {
  const collector = new MarkupCollector(keepsAllText);
  parseHtml(page, collector);
  return collector;
}

/**
 * Google runs scripts, so it ignores a refresh in `<noscript>`. But that refresh names the target of a page
 * that does nothing except redirect by an inline script.
 */
function noscriptRedirect(found: MarkupCollector, page: Buffer): string | undefined {
  const { noscriptRefresh: target, resources, inlineScripts, hasText } = found;
  if (!target || resources.some(({ kind }) => kind !== 'style') || !inlineScripts.some(setsLocation)) return undefined;
  return !hasText || isRedirectNotice(visibleText(collect(page, true)), target) ? target : undefined;
}

function visibleText({ texts }: MarkupCollector): string {
  return collapseSpace(texts.join(''));
}

function collapseSpace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
