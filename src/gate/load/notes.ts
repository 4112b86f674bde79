import { type Facts, hasKnownRules } from '../../checks/facts.js';
import { sum, unique } from '../../common/collections.js';
import { formatList, pluralize, quote } from '../../common/format.js';
import { NO_POLICY, type Policy } from '../../policy/policy.js';
import { type Brief, isSilent } from './survey.js';

/** Says what went unchecked without being a finding. */
export function notesOn(facts: Facts, brief: Brief): string[] {
  return [...onRules(facts, brief), ...onSitemaps(facts), ...onPages(facts), ...onBaseline(facts, brief)];
}

function* onRules({ candidate, policy }: Facts, { sources }: Brief): Iterable<string> {
  if (!hasKnownRules(candidate)) yield 'No URL or policy entry was judged, as the rules are not known.';
  if (isSilent(sources, candidate)) yield 'Its other files were not asked for, as the site did not answer.';
  if (policy.file && isBlank(policy)) yield `The policy ${quote(policy.file)} says nothing.`;
}

function* onSitemaps({ hosts, sitemaps: { census, linesOffBase } }: Facts): Iterable<string> {
  const skipped = census.withRole('page').filter(({ origin }) => hosts.has(origin) && !hosts.get(origin));
  const urls = sum(skipped, ({ count }) => count);
  const origins = unique(skipped.map(({ origin }) => quote(origin)));
  if (urls > 0) yield `${pluralize(urls, 'URL')} on ${formatList(origins)} went unchecked, as the policy says.`;
  if (linesOffBase) {
    const lines = pluralize(linesOffBase, 'Sitemap line');
    yield `${lines} outside the base path went unread. Give any that is this site's as \`sitemap\`.`;
  }
}

function* onPages({ pages: { unchecked, homeFault }, servedAt }: Facts): Iterable<string> {
  if (unchecked > 0) yield `${pluralize(unchecked, 'page')} could not be read, and went unchecked.`;
  // On a running site, that is a finding.
  if (homeFault && !servedAt)
    yield `The home page ${homeFault.cause}. A noindex tag on it would go unseen. ${homeFault.fix}`;
}

function* onBaseline({ baseline, sitemaps }: Facts, { deployed }: Brief): Iterable<string> {
  if (deployed.note) yield deployed.note;
  if (baseline?.file.invalidFormat)
    yield `The baseline ${quote(baseline.file.name)} is no robots.txt, so it counts as having no rules.`;
  if (deployed.site && !baseline?.census && sitemaps.from !== 'none') {
    yield "The sitemaps were not compared with the baseline's, as not all could be read.";
  }
}

function isBlank({ home, agents, entries, hosts, waivers, severity }: Policy): boolean {
  const stated = entries.length + hosts.size + waivers.length + Object.keys(severity).length;
  return !home && stated === 0 && agents.length === NO_POLICY.agents.length;
}
