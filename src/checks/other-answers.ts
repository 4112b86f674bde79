// A running site that answers otherwise than its build says, or otherwise to Googlebot.
import type { Analysis } from '../analysis/analysis.js';
import type { GooglebotDifference } from '../analysis/pages/googlebot.js';
import { causeKeyOf } from '../analysis/pages/verdict.js';
import { GOOGLEBOT } from '../collect/robots-file.js';
import { andMore, formatAgents, pluralize, quote } from '../common/format.js';
import { isPrivateOrigin } from '../common/origins.js';
import { isNotFound } from '../http/response.js';
import type { Occurrences, Situation } from './check.js';
import { describeOutcome } from './shared/page-wording.js';
import { locationOf, quoteLine } from './shared/rule-wording.js';

export function* servedDiffers({ servedChanges: changes, candidate }: Analysis): Occurrences {
  if (!changes) return;
  for (const { agent, urls, rule, file } of [...changes.blocked, ...changes.allowed]) {
    yield {
      agent,
      urls,
      line: rule.line,
      location: locationOf(file, rule.line),
      message: ({ lines, agents }) =>
        `The served robots.txt does not mean what ${quote(changes.before.name)} does for ${formatAgents(agents)}: ` +
        `it ${file === candidate ? 'adds' : 'lacks'} ${quoteLine(rule.line)}${andMore(lines.length, 'rule')}`,
      fix: 'Purge the cache, or raise `wait`. If it still differs, a host setting or a plugin is rewriting the file.',
    };
  }
}

export function* googlebotDiffers(analysis: Analysis): Occurrences {
  const { differences = [], pagesTried = 0 } = analysis.table.asGooglebot ?? {};
  for (const difference of differences) {
    const { urls, verdict, robots } = difference;
    const situation = refusalOf(difference, analysis);
    yield {
      urls,
      noun: robots ? 'robots.txt' : 'page',
      agent: GOOGLEBOT,
      situation,
      group: situation ?? (verdict ? causeKeyOf(verdict) : 'robots.txt'),
      message({ all, count }) {
        const pages = count - all.filter(({ noun }) => noun === 'robots.txt').length;
        const share = pagesTried > 1 ? `${pages} of the ${pagesTried} pages tried` : pluralize(pages, 'page');
        const subjects = [...(pages < count ? ['robots.txt'] : []), ...(pages > 0 ? [share] : [])];
        return `Only for Googlebot, ${subjects.join(' and ')} ${count > 1 ? 'differ: the first ' : ''}${effectOf(difference, analysis)}`;
      },
      fix: situation
        ? 'Try the URL inspection in Search Console. If that gets the page, a firewall refuses only false Googlebots, and all is well.'
        : 'Find the code, prerender service or firewall rule that looks at the user agent, and give Googlebot what visitors get.',
    };
  }
}

/** Firewalls rightly refuse a Googlebot that does not come from Google. Undefined for any other difference. */
function refusalOf({ answer }: GooglebotDifference, { servedOrigin = '' }: Analysis): Situation | undefined {
  const { status, failure } = answer;
  const isRefused = (status >= 400 && status < 500 && !isNotFound(answer)) || failure?.kind === 'not-reached';
  if (isPrivateOrigin(servedOrigin)) return isRefused ? 'refused-by-local-server' : undefined;
  return isRefused || status === 503 || failure?.kind === 'no-answer' ? 'refused-by-public-host' : undefined;
}

function effectOf({ answer, verdict, robots }: GooglebotDifference, analysis: Analysis): string {
  if (robots?.change)
    return `${robots.change.file === robots.file ? 'adds' : 'lacks'} ${quoteLine(robots.change.rule.line)}`;
  return verdict
    ? describeOutcome(verdict, analysis)
    : (answer.failure?.cause ?? `answers with status ${answer.status}`);
}
