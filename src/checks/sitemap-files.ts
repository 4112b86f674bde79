import type { Analysis } from '../analysis/analysis.js';
import { type ResolvedReference, unreadReferences } from '../analysis/site-origin.js';
import { findSitemapWith, type SitemapFile, urlsInFile, urlsOf } from '../collect/sitemaps/sitemaps.js';
import { formatAddress } from '../common/address.js';
import type { Problem } from '../common/error.js';
import { formatNumber, pluralize, quote } from '../common/format.js';
import { PROTOCOL } from '../common/limits.js';
import { isLargePart } from '../common/outcome.js';
import { countUrls, UrlSet } from '../common/url-set.js';
import { SPLIT_ADVICE } from '../sitemap/read-sitemap.js';
import { firstUrl, type Occurrences, type Situation, withMore } from './check.js';
import { siteFailure } from './shared/page-occurrences.js';
import { fixFor, ifMadeAtRunTime } from './shared/page-wording.js';
import { locationOf } from './shared/rule-wording.js';

export function* sitemapMissing(analysis: Analysis): Occurrences {
  const { notFound } = analysis.sitemaps;
  if (!notFound) return;
  yield {
    causedBy: siteFailure(analysis),
    message:
      'No sitemap was found: robots.txt names none for this site, and no file has a usual name such as `sitemap.xml`',
    fix: notFound.uncopied
      ? `${quote(notFound.uncopied)} was written after the build, so it will not be deployed. Write it into the build folder.`
      : `Name it in a \`Sitemap:\` line.${ifMadeAtRunTime(analysis)} If the site has none, set \`sitemap: none\`.`,
  };
}

const ON_ANOTHER_HOST: Problem = {
  cause: 'is on an origin that was not named, so it was not read',
  fix: "Give its URL as `sitemap`, or the URL of that origin's robots.txt under `hosts` in the policy.",
};

const PROXIED: Problem = {
  cause: 'is left to a function or another app by a rule of the host, so it was not read',
  fix: 'To read it, give the URL of a preview as `site`. Or check that app in a run of its own, and waive this finding here.',
};

export function* sitemapUnreadable(analysis: Analysis): Occurrences {
  const names = new Set<string>();
  for (const reference of unreadReferences(analysis)) {
    const { by, file, address, location = { file: file.name } } = reference;
    const problem = describeUnread(reference, analysis);
    const name = problem === ON_ANOTHER_HOST && address ? formatAddress(address) : file.name;
    if (names.has(name)) continue;
    names.add(name);
    const origin = address ? address.origin || analysis.baseUrl.origin : '';
    yield {
      group: problem.cause,
      urls: UrlSet.of({ origin, path: address?.path ?? name }),
      location,
      causedBy: by === 'default' ? siteFailure(analysis) : undefined,
      situation: situationOf(reference, problem, analysis),
      message: withMore('sitemap', `The sitemap ${quote(name)} ${problem.cause}`),
      fix: () => fixForUnread(reference, problem, analysis),
    };
  }
}

function describeUnread({ status, file }: ResolvedReference, { sitemaps, unaskedServer }: Analysis): Problem {
  if (!file.problem || (status === 'not-read' && file.isAbsent)) return ON_ANOTHER_HOST;
  // A static site has pages that links lead to. A server build with no other sitemap would go unchecked.
  return file.isProxied && (sitemaps.entries > 0 || !unaskedServer?.isNeeded) ? PROXIED : file.problem;
}

function situationOf({ by, file }: ResolvedReference, problem: Problem, { sitemaps }: Analysis): Situation | undefined {
  if (problem === PROXIED) return 'made-elsewhere';
  const isAnotherWhole = sitemaps.files.some(({ pages, syntaxError }) => pages > 0 && !syntaxError);
  return by === 'line' && file.isAbsent && isAnotherWhole ? 'stale-line' : undefined;
}

function fixForUnread({ file, similarFile }: ResolvedReference, problem: Problem, analysis: Analysis): string {
  if (!file.isAbsent || problem !== file.problem) return fixFor(problem, analysis);
  return similarFile
    ? `There is a ${quote(similarFile)}. Make the Sitemap line and the built file agree.`
    : problem.fix + ifMadeAtRunTime(analysis);
}

export function* sitemapMalformed({ sitemaps }: Analysis): Occurrences {
  for (const { name, syntaxError } of sitemaps.files) {
    if (!syntaxError) continue;
    const { cause, fix, line, column } = syntaxError;
    const message = `The sitemap is not well-formed, so Google may drop it: ${cause}`;
    yield { group: cause, location: { file: name, line, column }, message: withMore('sitemap', message), fix };
  }
}

export function* sitemapEmpty(analysis: Analysis): Occurrences {
  const { files, entries } = analysis.sitemaps;
  if (!files[0] || entries > 0 || unreadReferences(analysis).length > 0) return;
  yield {
    location: { file: files[0].name },
    causedBy: { id: 'sitemap-malformed' },
    message: `The ${files.length > 1 ? 'sitemaps list' : 'sitemap lists'} no page, so no URL was checked`,
    fix: 'Check the step that writes it. Many generators write an empty one when the address of the site is not set.',
  };
}

const KINDS = [
  {
    category: 'relative',
    what: 'no full URL',
    fix: 'Start each with `https://` and the host. Most generators take these from a setting such as `baseURL`, `site` or `url`.',
  },
  { category: 'empty', what: 'no URL at all', fix: 'Give each entry a `<loc>`, or leave it out.' },
  {
    category: 'too-long',
    what: `a URL of over ${formatNumber(PROTOCOL.urlLength)} characters`,
    fix: 'Shorten each, or leave it out.',
  },
] as const;

export function* sitemapBadUrl({ sitemaps }: Analysis): Occurrences {
  const countBad = (file: SitemapFile): number =>
    countUrls(KINDS.flatMap(({ category }) => urlsInFile(file, category)));
  const areMany = sitemaps.files.some((file) => isLargePart(countBad(file), file.pages + file.children.length));
  for (const { category, what, fix } of KINDS) {
    for (const urls of urlsOf(sitemaps, category)) {
      yield {
        urls,
        group: category,
        situation: areMany ? undefined : 'few-entries',
        location: (finding) => findSitemapWith(sitemaps, firstUrl(finding), category),
        message: ({ count }) => `Google ignores ${pluralize(count, 'sitemap entry', 'sitemap entries')} with ${what}`,
        fix,
      };
    }
  }
}

export function* sitemapOverLimit({ sitemaps }: Analysis): Occurrences {
  for (const { name, pages, children, bytes } of sitemaps.files) {
    const entries = pages + children.length;
    if (entries <= PROTOCOL.sitemapEntries && bytes <= PROTOCOL.sitemapBytes) continue;
    const size = entries > PROTOCOL.sitemapEntries ? pluralize(entries, 'URL') : pluralize(bytes, 'byte');
    const message = withMore('sitemap', `The sitemap holds ${size}, more than Google accepts in one file`);
    yield { location: { file: name }, message, fix: SPLIT_ADVICE };
  }
}

export function* sitemapUndeclared({ candidate, references, baseUrl }: Analysis): Occurrences {
  const address = references.find(({ file }) => !file.problem && !file.otherOrigin)?.address;
  if (!address || !candidate.response.bytes || candidate.invalidFormat || candidate.robots.sitemaps.length > 0) return;
  yield {
    location: locationOf(candidate),
    message: 'robots.txt does not name the sitemap, so only search engines that were told of it will read it',
    fix: `Add ${quote(`Sitemap: ${baseUrl.origin}${address.path}`)}.`,
  };
}
