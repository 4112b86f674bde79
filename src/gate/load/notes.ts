import { type Facts, hasKnownRules } from '../../checks/facts.js';
import { sum } from '../../common/collections.js';
import { counted, listed, quote } from '../../common/words.js';
import { type Brief, isSilent } from './survey.js';

/** Says what went unchecked without being a finding. */
export function notesOn(facts: Facts, { sources, deployed }: Brief): string[] {
  const { candidate, hosts, sitemaps, pages, baseline, servedAt } = facts;
  const skipped = sitemaps.census.withRole('page').filter(({ origin }) => hosts.has(origin) && !hosts.get(origin));
  const skippedHosts = [...new Set(skipped.map(({ origin }) => quote(origin)))];
  const homeFault = servedAt ? undefined : pages.homeFault;
  return [
    !hasKnownRules(candidate) && 'No URL or policy entry was judged, as the rules are not known.',
    isSilent(sources, candidate) && 'Its other files were not asked for, as the site did not answer.',
    skipped.length > 0 &&
      `${counted(
        sum(skipped, ({ count }) => count),
        'URL',
      )} on ${listed(skippedHosts)} went unchecked, as the policy says.`,
    pages.unchecked > 0 && `${counted(pages.unchecked, 'page')} could not be read, and went unchecked.`,
    homeFault && `The home page ${homeFault.cause}. A noindex tag on it would go unseen. ${homeFault.fix}`,
    !!sitemaps.linesOffBase &&
      `${counted(sitemaps.linesOffBase, 'Sitemap line')} outside the base path went unread. Give any that is this site's as \`sitemap\`.`,
    baseline?.file.flaw &&
      `The baseline ${quote(baseline.file.name)} is no robots.txt that crawlers can read, so it counts as having no rules.`,
    deployed.note,
    deployed.site &&
      !baseline?.census &&
      sitemaps.from !== 'none' &&
      "The sitemaps were not compared with the baseline's, as not all could be read.",
  ].filter((note) => typeof note === 'string');
}
