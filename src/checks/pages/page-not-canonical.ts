import type { Analysis } from '../../analysis/analysis.js';
import { isUnreachable } from '../../analysis/origins.js';
import type { PageVerdict } from '../../analysis/pages/verdict.js';
import { quote } from '../../common/format.js';
import { definePageCheck } from '../shared/page-check.js';
import { describeTarget } from '../shared/page-wording.js';
import { pagesWhere } from '../shared/pages.js';

export const pageNotCanonical = definePageCheck({
  title: 'A listed page names another as its canonical',
  // A blocked canonical has a finding of its own.
  find: (analysis) =>
    pagesWhere(analysis, ({ outcome, reason }) => outcome === 'not-canonical' && reason !== 'target-blocked'),
  describe: (verdict, analysis) => ({
    verbs: ['names a canonical that points', 'name a canonical that points'],
    rest: describeTarget(verdict, analysis),
    fix: fixFor(verdict, analysis),
  }),
});

function fixFor({ reason, isMinor, target }: PageVerdict, analysis: Analysis): string {
  const { baseUrl, originFrom, isOriginSuspect } = analysis;
  // An origin that was taken from the sitemap or the server may itself be the mistake.
  const isTrusted = originFrom !== 'unknown' && !isOriginSuspect && !isUnreachable(analysis, baseUrl.origin);
  const setAddress = isTrusted
    ? `Set the site's address in the generator to ${quote(baseUrl.origin)}, and build again.`
    : "Use production's address in both the sitemap and the canonical links, and give it as `origin`.";
  if (!reason) return 'Nothing, if they are copies. The sitemap should then list only the originals.';
  if (reason === 'target-on-variant')
    return `Use one spelling of the host in the sitemap and in the canonical links: ${quote(baseUrl.origin)} or ${quote(target?.origin ?? '')}.`;
  if (isMinor) return "Remove the canonical link from the app's HTML shell, and let the script set one for each page.";
  if (reason === 'target-on-other-origin')
    return `${setAddress} If that host has the originals, list it under \`hosts\` in the policy.`;
  if (reason === 'target-lost')
    return "Make each page's canonical link its own URL, or that of a page that Google can index.";
  return "Make each page's canonical link its own URL. One fixed link in a shared layout is the usual cause.";
}
