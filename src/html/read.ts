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
  /** Gives the parser every tag. The result is the same, and takes several times as long. */
  readonly skipsNothing?: boolean;
}

export function readHtml(bytes: Uint8Array, { contentType, skipsNothing = false }: ReadOptions = {}): Markup {
  const page = toUtf8(bytes, contentType);
  const found = collect(page, skipsNothing);
  const { directives, resources, canonicals, base, sitemap, isFromStaticGenerator, hasText } = found;
  const bodyStart = Math.max(page.indexOf('<body'), 0);
  const bodyHash = crc32(page.subarray(bodyStart));
  return {
    // The copy also lets go of a longer string, which a substring would keep in memory.
    title: Buffer.from(collapseSpace(found.title ?? '')).toString('utf8', 0, MAX_TITLE_BYTES),
    directives,
    canonical: canonicals.size === 1 ? [...canonicals][0] : undefined,
    base,
    redirect: found.refresh ?? noscriptRedirect(found, page),
    sitemap,
    isFromStaticGenerator,
    resources,
    hasText,
    hasContent: hasText || found.hasCode || found.hasMedia,
    bodyHash,
    htmlHash: crc32(page.subarray(0, bodyStart), bodyHash),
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
