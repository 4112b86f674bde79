import { isShortText } from '../analysis/pages/verdict.js';
import { describeNoindex, describePage, quoteTarget } from '../checks/shared/page-wording.js';
import type { RobotsFile } from '../collect/robots-file.js';
import { formatAddress } from '../common/address.js';
import { groupBy, type NonEmpty, unique } from '../common/collections.js';
import { formatAgents, formatList, formatLocation, type Location, pluralize, quote } from '../common/format.js';
import type { Explanation, PageTrace } from '../gate/explain.js';
import type { Redirect } from '../http/response.js';
import { matches } from '../robots/pattern.js';
import type { Rule } from '../robots/rule-set.js';
import { backticksToQuotes, escapeWorkflowCommands } from './message.js';
import { OUTCOME_LABELS } from './summary.js';

const LABEL_WIDTH = 11;
const MAX_REQUESTS_SHOWN = 5;

const EXCUSES = {
  time: 'did not come to rest within `timeout`',
  canvas: 'draws on a canvas',
  request: 'asks for what the gate cannot give',
};

export function renderExplanation({ file, pages }: Explanation, agents: readonly string[]): string {
  // Crawlers that obey the same group get the same answer, and often the platforms do too.
  const byGroup = [...groupBy(unique(agents), (agent) => file.robots.groupsFor(agent).token).values()];
  const blocks = [...pages].flatMap(([path, traces]) => {
    const bySteps = [...groupBy(traces, (trace) => renderPage(trace, '')).values()];
    const nameOf = ({ platform }: PageTrace): string => (platform ? quote(platform) : 'any other host');
    return [
      ...byGroup.map((alike) => renderRules(path, alike, file)),
      ...bySteps.map((alike) => renderPage(alike[0], bySteps.length > 1 ? ` on ${formatList(alike.map(nameOf))}` : '')),
    ];
  });
  return escapeWorkflowCommands(backticksToQuotes(blocks.join('\n')));
}

function renderRules(path: string, agents: NonEmpty<string>, { name, robots }: RobotsFile): string {
  const { token, groups } = robots.groupsFor(agents[0]);
  const rules = robots.rulesFor(agents[0]);
  // The strongest rule comes first.
  const matching = rules.rules.filter(({ pattern }) => matches(pattern, path));
  const isBlocked = rules.blocker(path) !== undefined;
  const [subject, object] = agents.length > 1 ? ['They obey', 'them'] : ['It obeys', 'it'];
  const lines = groups.map((group) => group.agents[0].number).join(' and ');
  return [
    `${isBlocked ? '✖' : '✔'} ${quote(path)} is ${isBlocked ? 'blocked' : 'allowed'} for ${formatAgents(agents)}`,
    token
      ? `  ${subject} the group for ${formatAgents([token])}, at line ${lines} of ${quote(name)}.`
      : `  No group in ${quote(name)} applies to ${object}.`,
    ...matching.map(
      (rule, index) =>
        `  ${index === 0 ? '→' : ' '} line ${rule.line.number}: ${quote(rule.line.text)}, length ${lengthOf(rule)}`,
    ),
    `  ${reason(matching)}\n`,
  ].join('\n');
}

function lengthOf({ rank }: Rule): number {
  return Math.floor(rank / 2);
}

function reason([winner, next]: readonly Rule[]): string {
  if (!winner) return 'No rule matches, so it is allowed.';
  const indexNote =
    lengthOf(winner) === winner.line.escaped.length
      ? ''
      : ' For Google, an Allow for index.html also allows its folder.';
  if (!next) return `It is the only rule that matches.${indexNote}`;
  const isTie = lengthOf(winner) === lengthOf(next) && winner.allow !== next.allow;
  return (isTie ? 'The rules are equally long, so Allow wins.' : 'The longest rule wins.') + indexNote;
}

function renderPage(trace: PageTrace, onPlatforms: string): string {
  const { path, verdict, facts } = trace;
  const { outcome, isLost, target, page } = verdict;
  const isFine = outcome === 'indexable';
  const mark = isFine ? '✔' : isLost || outcome === 'blocked' ? '✖' : '●';
  const state = isFine ? 'is indexable' : describePage(path, verdict, facts);
  const loss = target ? (isLost ? ', and lost' : ', and not lost') : '';
  const steps = [
    ...(page && outcome !== 'blocked' ? listSteps(trace) : []),
    ['Sitemap', describeListing(trace)],
    ['Outcome', OUTCOME_LABELS[outcome].toLowerCase() + loss],
  ];
  const lines = steps.map(([label = '', text]) => `  ${label.padEnd(LABEL_WIDTH)}${text}\n`);
  return `${mark} For Google${onPlatforms}, ${quote(path)} ${state}\n${lines.join('')}`;
}

function describeListing({ sitemap, facts }: PageTrace): string {
  if (sitemap) return `listed in ${quote(sitemap.file)}`;
  if (facts.isListComplete) return 'not listed';
  return 'unknown, as not every sitemap was read. If a server makes the sitemap, give `start`';
}

/** Each redirect, and then what the page at their end says. */
function listSteps(trace: PageTrace): string[][] {
  const { status, name, source, failure, noindex, canonical, html, inBrowser } = trace.verdict.page ?? {};
  const by = (location: Location | undefined): string => (location ? `, by ${quote(formatLocation(location))}` : '');
  const hops = listRedirects(trace).map((hop, index, all) => [
    'Redirect',
    `${hop.status || (inBrowser?.hasLeft && index === all.length - 1 ? 'script' : 'refresh')} to ${quoteTarget(hop.to, trace.facts)}${by(hop.source)}`,
  ]);
  const isAnswered = status && (status < 300 || status >= 400);
  const answer = failure ? `none: it ${failure.cause}` : `${status}${name ? `, from ${quote(name)}` : ''}`;
  return [
    ...hops,
    ['Status', failure || isAnswered ? answer + by(source) : 'not asked for'],
    ...describeBrowser(trace).map((text, index) => [index === 0 ? 'Browser' : '', text]),
    ...(html ? [['Title', html.title ? quote(html.title) : 'none']] : []),
    ...(html || noindex ? [['Robots', noindex ? describeNoindex(noindex) + by(noindex.source) : 'no noindex']] : []),
    ...(html || canonical
      ? [['Canonical', canonical ? quoteTarget(canonical, trace.facts) : 'its own URL, or none']]
      : []),
  ];
}

/** What became of a page in Chrome, or why it was not there. The lines after these are about the rendered page. */
function describeBrowser({ verdict, notRendered, facts }: PageTrace): string[] {
  const { page, excuse, isInferred, isShell } = verdict;
  if (isInferred) return ['not rendered, and judged by other pages of its kind'];
  const { html, inBrowser } = excuse?.loss?.page ?? page ?? {};
  const lines = excuse ? [`only its HTML is judged, as it ${EXCUSES[excuse.cause]}`] : [];
  if (!inBrowser || !html) {
    return notRendered && (isShell || html?.isHydrated) ? [`not rendered, as ${notRendered}`] : lines;
  }
  const { before, exception, unserved } = inBrowser;
  const more = unserved.length - MAX_REQUESTS_SHOWN;
  return [
    ...lines,
    `shows ${describeText(html.textLength)}, where its HTML has ${describeText(before.textLength)}`,
    ...(exception ? [`throws ${quote(exception)}`] : []),
    ...unserved
      .slice(0, MAX_REQUESTS_SHOWN)
      .map(({ address, reason }) => `asks for ${quoteTarget(address, facts)}, which is ${reason.replaceAll('-', ' ')}`),
    ...(more > 0 ? [`and ${pluralize(more, 'more request')} that failed`] : []),
  ];
}

/** The gate stops counting in a long text, so only a short one has a length. */
function describeText(length: number): string {
  if (length === 0) return 'no text';
  return isShortText(length) ? `${pluralize(length, 'character')} of text` : 'a long text';
}

/** A site follows only redirects by status. If the page ends up elsewhere, a refresh or a script led there. */
function listRedirects({ redirects, verdict }: PageTrace): readonly Redirect[] {
  const whole = verdict.page?.redirect;
  const last = redirects.at(-1);
  if (!whole || (last && formatAddress(last.to) === formatAddress(whole.to))) return redirects;
  return [...redirects, last ? { status: 0, to: whole.to } : whole];
}
