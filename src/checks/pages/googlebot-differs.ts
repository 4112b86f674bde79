import type { Analysis } from '../../analysis/analysis.js';
import type { GooglebotDifference } from '../../analysis/pages/googlebot.js';
import { causeKeyOf } from '../../analysis/pages/verdict.js';
import { GOOGLEBOT } from '../../collect/robots.js';
import { pluralize } from '../../common/format.js';
import { isPrivateOrigin } from '../../common/origins.js';
import type { Severity } from '../../policy/policy.js';
import { defineCheck } from '../check.js';
import { quoteLine } from '../shared/lines.js';
import { describeLoss, quoteTarget } from '../shared/page-wording.js';

const REFUSALS = [401, 403, 429];

export const googlebotDiffers = defineCheck({
  title: 'Googlebot gets another answer',
  severity: 'error',
  hadInput: ({ pages }) => pages.asGooglebot !== undefined,
  find: (analysis) =>
    analysis.googlebotDifferences.map((difference) => {
      const { verdict } = difference;
      const severity = refusalLevel(difference, analysis);
      const group = severity ?? (verdict ? causeKeyOf(verdict) : 'robots.txt');
      return { ...difference, agent: GOOGLEBOT, severity, group };
    }),
  describe({ first, all, count }, analysis) {
    const pages = count - all.filter(({ robots }) => robots).length;
    const tried = analysis.pages.asGooglebot?.asked.size ?? 0;
    const share = tried > 1 ? `${pages} of the ${tried} pages tried` : pluralize(pages, 'page');
    const subjects = [...(pages < count ? ['robots.txt'] : []), ...(pages > 0 ? [share] : [])];
    return {
      message: `Only for Googlebot, ${subjects.join(' and ')} ${count > 1 ? 'differ: the first ' : ''}${effectOf(first, analysis)}`,
      fix: first.severity
        ? 'Nothing, if a firewall refuses only false Googlebots. Make sure with the URL inspection in Search Console.'
        : 'Find the code, prerender service or firewall rule that looks at the user agent, and give Googlebot what visitors get.',
    };
  },
});

/** Firewalls rightly refuse a Googlebot that does not come from Google. Undefined for any other difference. */
function refusalLevel(
  { answer: { status, failure } }: GooglebotDifference,
  { inputs }: Analysis,
): Severity | undefined {
  const isRefused = REFUSALS.includes(status) || failure?.kind === 'not-reached';
  if (isPrivateOrigin(inputs.source.servedAt?.origin ?? '')) return isRefused ? 'warning' : undefined;
  return isRefused || status === 503 || failure?.kind === 'no-answer' ? 'notice' : undefined;
}

function effectOf({ answer, verdict, robots }: GooglebotDifference, analysis: Analysis): string {
  if (robots?.change)
    return `${robots.change.file === robots.file ? 'adds' : 'lacks'} ${quoteLine(robots.change.rule.line)}`;
  if (verdict?.target)
    return `${verdict.outcome === 'redirected' ? 'redirects to' : 'has the canonical'} ${quoteTarget(verdict.target, analysis)}`;
  return verdict?.isLost ? describeLoss(verdict) : (answer.failure?.cause ?? `answers with status ${answer.status}`);
}
