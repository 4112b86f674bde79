import type { Analysis } from '../../analysis/analysis.js';
import { type ResolvedReference, unreadReferences } from '../../analysis/origins.js';
import { formatAddress } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { andMore, quote } from '../../common/format.js';
import type { Problem } from '../../common/problem.js';
import { UrlSet } from '../../common/url-set.js';
import { defineCheck } from '../check.js';
import { fixFor, ifMadeAtRunTime } from '../shared/server.js';
import { siteFailure } from '../shared/site-failure.js';

const ON_ANOTHER_HOST: Problem = {
  cause: 'is on an origin that was not named, so it was not read',
  fix: "Give its URL as `sitemap`, or the URL of that origin's robots.txt under `hosts` in the policy.",
};

const PROXIED: Problem = {
  cause: 'is left to another app by a rule of the host, so it was not read',
  fix: 'Check that app in a run of its own, and waive this finding here.',
};

export const sitemapUnreadable = defineCheck({
  title: 'A sitemap could not be read',
  severity: 'error',
  find(analysis) {
    const unread = unreadReferences(analysis).map((reference) => {
      const { file, address, location = { file: file.name } } = reference;
      const problem = problemOf(reference, analysis);
      const name = problem === ON_ANOTHER_HOST && address ? formatAddress(address) : file.name;
      const url = address
        ? { ...address, origin: address.origin || analysis.baseUrl.origin }
        : { origin: '', path: name };
      const causedBy = reference.by === 'default' ? siteFailure(analysis) : undefined;
      return { reference, problem, name, group: problem.cause, urls: UrlSet.of(url), location, causedBy };
    });
    return unique(unread, ({ name }) => name);
  },
  severityOf: ({ first }) => (first.problem === PROXIED ? 'warning' : 'error'),
  describe: ({ first: { reference, problem, name }, count }, analysis) => ({
    message: `The sitemap ${quote(name)} ${problem.cause}${andMore(count, 'sitemap')}`,
    fix:
      reference.file.isAbsent && problem === reference.file.problem
        ? fixForAbsent(reference, problem, analysis)
        : fixFor(problem, analysis),
  }),
});

function problemOf({ status, file }: ResolvedReference, { sitemaps }: Analysis): Problem {
  if (!file.problem || (status === 'not-read' && file.isAbsent)) return ON_ANOTHER_HOST;
  // With no other sitemap, nothing would have been checked.
  return file.isProxied && sitemaps.entries > 0 ? PROXIED : file.problem;
}

function fixForAbsent({ by, address }: ResolvedReference, { fix }: Problem, analysis: Analysis): string {
  const { files } = analysis;
  const other =
    by === 'line' && address ? (files?.findMisnamed(address.path) ?? files?.findUncopied(address.path)) : undefined;
  return other
    ? `There is a ${quote(other)}. Make the Sitemap line and the built file agree.`
    : fix + ifMadeAtRunTime(analysis);
}
