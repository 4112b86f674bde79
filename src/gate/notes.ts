import type { Analysis } from '../analysis/analysis.js';
import { fallbackAdvice, platformOf } from '../checks/shared/platform-advice.js';
import type { OpenSite } from '../collect/facts.js';
import { hasKnownRules } from '../collect/robots-file.js';
import { urlsOf } from '../collect/sitemaps/sitemaps.js';
import { unique } from '../common/collections.js';
import { formatList, pluralize, quote } from '../common/format.js';
import { countUrls } from '../common/url-set.js';
import { NO_POLICY, type Policy } from '../policy/policy.js';

/** Says what was not checked, where that is no finding. */
export function notesOn(analysis: Analysis, { sites }: OpenSite): string[] {
  const fromSite = unique(sites.flatMap(({ notes }) => notes));
  return [...onRules(analysis), ...onSitemaps(analysis), ...onRoutes(analysis), ...fromSite, ...onBaseline(analysis)];
}

function* onRules({ candidate, policy, isSiteDown, isHiddenFromSearch }: Analysis): Iterable<string> {
  if (isHiddenFromSearch) yield 'A login or a noindex keeps the site out of search.';
  else if (!hasKnownRules(candidate))
    yield 'No URL or policy entry was checked against robots.txt, as its rules are not known.';
  if (isSiteDown) yield 'Its other files were not asked for, as the site did not answer.';
  if (policy.file && isBlank(policy)) yield `The policy ${quote(policy.file)} is empty.`;
}

function* onSitemaps({ robotsByOrigin, sitemaps }: Analysis): Iterable<string> {
  const skipped = urlsOf(sitemaps).filter(({ origin }) => robotsByOrigin.has(origin) && !robotsByOrigin.get(origin));
  if (skipped.length > 0) {
    const origins = formatList(skipped.map(({ origin }) => quote(origin)));
    yield `${pluralize(countUrls(skipped), 'URL')} on ${origins} went unchecked, as the policy says.`;
  }
  if (sitemaps.linesOutsideBase) {
    const lines = pluralize(sitemaps.linesOutsideBase, 'Sitemap line');
    yield `${lines} outside the base path went unread. Give any that is this site's as \`sitemap\`.`;
  }
}

function* onRoutes(analysis: Analysis): Iterable<string> {
  const { table, pageChanges, baseUrl } = analysis;
  const routes = table.missingRoutes ?? [];
  // Where the last deploy served them, a finding says this.
  if (routes.length === 0 || pageChanges?.dropped.length) return;
  const advice = fallbackAdvice(platformOf({}, analysis), baseUrl.path);
  yield `Only home was checked, as each page that it links to is missing: ${formatList(routes.map(quote))}. ${advice}`;
}

function* onBaseline({ baseline }: Analysis): Iterable<string> {
  if (baseline?.robots?.invalidFormat) {
    yield `The baseline ${quote(baseline.robots.name)} is not a robots.txt, so it counts as having no rules.`;
  }
}

function isBlank({ baseUrl, platform, agents, entries, hosts, waivers, severity }: Policy): boolean {
  const stated = entries.length + hosts.size + waivers.length + Object.keys(severity).length;
  return !baseUrl && !platform && stated === 0 && agents.length === NO_POLICY.agents.length;
}
