import type { Analysis } from '../analysis/analysis.js';
import type { ResolvedReference } from '../analysis/site-origin.js';
import { findSitemapWith, type SitemapFile, urlsInFile, urlsOf } from '../collect/sitemaps/sitemaps.js';
import { formatAddress, isUnder, isUrl } from '../common/address.js';
import { unique } from '../common/collections.js';
import type { Problem } from '../common/error.js';
import { pluralize, quote } from '../common/format.js';
import { classifyOrigin } from '../common/origins.js';
import { UrlSet } from '../common/url-set.js';
import { type FormatWarning, SITEMAP_NAMESPACE } from '../sitemap/formats.js';
import { firstUrl, type Occurrence, type Occurrences, withMore } from './check.js';
import { locationOf, quoteLine } from './shared/rule-wording.js';

type Kind = FormatWarning | 'lists-itself' | 'nested-index' | 'sitemaps-as-pages';

const LEADING_SPACE = 'The sitemap has white space before its XML declaration, which Google reports and reads past';

const TEXTS: Record<Kind, { message: string; fix: string }> = {
  'leading-space': {
    message: LEADING_SPACE,
    fix: 'Make `<?xml` the very start of the file, as stricter readers refuse it.',
  },
  'hugo-leading-space': {
    message: LEADING_SPACE,
    fix: "Nothing: Hugo's own template writes it. To remove it, override that template in `layouts/sitemap.xml`.",
  },
  namespace: {
    message: 'The sitemap has a wrong or missing namespace',
    fix: `Put ${quote(`xmlns="${SITEMAP_NAMESPACE}"`)} on the root element.`,
  },
  'stray-element': {
    message: 'The sitemap has elements that are not entries of its kind, so their URLs are ignored',
    fix: 'Use `<url>` in a `<urlset>` and `<sitemap>` in a `<sitemapindex>`, in lower case.',
  },
  'lists-itself': { message: 'The sitemap index lists itself', fix: 'Remove that entry.' },
  'nested-index': {
    message: 'The sitemap index lists another index, which Google does not follow',
    fix: 'List the inner sitemaps directly, or give the inner index a `Sitemap:` line of its own.',
  },
  'sitemaps-as-pages': {
    message: 'The sitemap lists other sitemaps as if they were pages, so Google does not read them',
    fix: 'Write it as a `<sitemapindex>`, with a `<sitemap>` for each file.',
  },
};

export function* sitemapStructure({ sitemaps, references }: Analysis): Occurrences {
  for (const { name, warnings } of sitemaps.files) yield* warnings.map((warning) => inFile(warning, name));
  const nested = references.flatMap(({ by, file, status, location }): [Kind, string][] =>
    by === 'index' && file.children.length > 0 && status !== 'not-read' && location
      ? [[location.file === file.name ? 'lists-itself' : 'nested-index', location.file]]
      : [],
  );
  for (const [kind, index] of unique(nested, String)) yield inFile(kind, index);
  for (const { name } of sitemaps.files.filter(listsOnlySitemaps)) yield inFile('sitemaps-as-pages', name);
  for (const urls of urlsOf(sitemaps, 'encoded-twice')) {
    yield {
      urls,
      location: (finding) => findSitemapWith(sitemaps, firstUrl(finding)),
      message: ({ count }) => `${pluralize(count, 'sitemap URL looks', 'sitemap URLs look')} percent-encoded twice`,
      fix: 'Encode each once: `%C3%BC`, not `%25C3%25BC`.',
    };
  }
}

function inFile(kind: Kind, file: string): Occurrence {
  const { message, fix } = TEXTS[kind];
  const situation = kind === 'hugo-leading-space' ? 'stock-template' : undefined;
  return { group: kind, location: { file }, situation, message: withMore('sitemap', message), fix };
}

function listsOnlySitemaps(file: SitemapFile): boolean {
  const sets = urlsInFile(file);
  return sets.length > 0 && sets.every((urls) => urls.every((path) => /\.xml(\.gz)?$/.test(path)));
}

export function* sitemapLine(analysis: Analysis): Occurrences {
  const { candidate, baseUrl, references, expectedOrigin } = analysis;
  for (const line of candidate.robots.sitemaps.filter(({ value }) => !isUrl(value))) {
    yield {
      location: locationOf(candidate, line),
      message: withMore('sitemap', `${quoteLine(line)} is not a full URL, so Google ignores it`),
      fix: `Write it in full, as in ${quote(`Sitemap: ${baseUrl.origin || 'https://HOST'}${baseUrl.path}sitemap.xml`)}.`,
    };
  }
  for (const reference of references) {
    const { address, location } = reference;
    const problem = describeBadReference(reference, analysis);
    if (!address || !location || !problem) continue;
    const hasExpected = address.origin === expectedOrigin?.origin;
    yield {
      group: problem.cause,
      urls: UrlSet.of(address),
      location,
      causedBy: { id: 'wrong-origin', group: hasExpected ? 'whole-site' : address.origin },
      message: withMore('sitemap', `The sitemap ${quote(formatAddress(address))} ${problem.cause}`),
      fix: problem.fix,
    };
  }
}

function describeBadReference(
  { status, by, address, file }: ResolvedReference,
  analysis: Analysis,
): Problem | undefined {
  const { baseUrl, originFrom, sitemaps } = analysis;
  if (!address?.origin) return undefined;
  if (status === 'read-from-local-copy') {
    const isVariant = classifyOrigin(address.origin, baseUrl.origin) === 'variant';
    return {
      cause: isVariant
        ? 'differs from the site in its scheme or its `www`'
        : 'names another host, though the file is in this site',
      fix:
        originFrom === 'user'
          ? `Name it on ${quote(baseUrl.origin)}.`
          : `The sitemap's own URLs are on ${quote(baseUrl.origin)}. Use production's address in both places.`,
    };
  }
  if (status === 'not-read') {
    const fix = "To check it, give the URL of that origin's robots.txt under `hosts` in the policy.";
    const hasReadAny = sitemaps.files.some(({ problem }) => !problem);
    return by === 'line' && hasReadAny ? { cause: 'is on another origin, and was not read', fix } : undefined;
  }
  const lacksBase = !file.servedFrom && !file.problem && !isUnder(address.path, baseUrl.path);
  return lacksBase
    ? { cause: 'lacks the base path, so Google will not find it', fix: `Start its path with ${quote(baseUrl.path)}.` }
    : undefined;
}
