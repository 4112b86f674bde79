import type { SiteFacts } from '../../collect/facts.js';
import type { CollectedPages } from '../../collect/pages/collect.js';
import type { Page } from '../../collect/pages/page.js';
import { GOOGLEBOT, type RobotsFile } from '../../collect/robots-file.js';
import { UrlSet } from '../../common/url-set.js';
import type { Response } from '../../http/response.js';
import { compareRules, type RuleChange } from '../rule-changes.js';
import { PageJudge } from './judge.js';
import { emptyPage, hasLostText, type PageVerdict } from './verdict.js';

/** The result of asking a running site again, as Googlebot. */
export interface GooglebotLook {
  readonly pagesTried: number;
  readonly differences: readonly GooglebotDifference[];
}

/** Something that a running site answers only when it is asked as Googlebot. */
export interface GooglebotDifference {
  readonly urls: UrlSet;
  readonly answer: Pick<Response, 'status' | 'failure'>;
  /** Set for a page. */
  readonly verdict?: PageVerdict;
  /** Set for robots.txt, with the first change where it was read and has other rules. */
  readonly robots?: { readonly file: RobotsFile; readonly change?: RuleChange };
}

export function findGooglebotDifferences(
  facts: SiteFacts,
  pages: CollectedPages,
  verdicts: readonly PageVerdict[],
): GooglebotLook | undefined {
  const [usualAnswers] = pages.answers;
  if (!pages.asGooglebot || !usualAnswers) return undefined;
  // What pages have in common is counted among these few, on both sides alike.
  const { asked, answers, robots } = pages.asGooglebot;
  const few = { ...pages, asked, sample: undefined };
  const [usualJudge, botJudge] = [new PageJudge(facts, few, usualAnswers), new PageJudge(facts, few, answers)];
  const differences = [...asked.entries()].flatMap(([path, id]) => {
    const [usualPage, page] = [usualAnswers.byId[id], answers.byId[id] as Page];
    const verdict = comparedWithUsual(botJudge.judge(path, page), usualPage);
    const isWorse = verdict.isLost ? !verdict.doubt : verdict.outcome === 'unchecked' && page.status !== 0;
    const isLostAnyway = usualJudge.judge(path, usualPage).isLost || verdicts[id]?.isLost;
    return isWorse && !isLostAnyway ? [{ urls: UrlSet.of({ origin: asked.origin, path }), answer: page, verdict }] : [];
  });
  return { pagesTried: asked.size, differences: [...(robots ? compareRobots(facts, robots) : []), ...differences] };
}

function comparedWithUsual(verdict: PageVerdict, usual: Page | undefined): PageVerdict {
  const { outcome, page, isShell } = verdict;
  const isEmptied = page?.html && !isShell && hasLostText(usual?.html?.mainTextLength ?? 0, page.html.mainTextLength);
  return outcome === 'indexable' && isEmptied ? emptyPage(page, 'text-lost') : verdict;
}

function compareRobots({ candidate, policy, baseUrl }: SiteFacts, file: RobotsFile): GooglebotDifference[] {
  const urls = UrlSet.of({ origin: baseUrl.origin, path: '/robots.txt' });
  const answer = file.response;
  if (answer.failure?.kind === 'not-reached' && answer.status === 0) return [];
  if (file.problem) return [{ urls, answer, robots: { file } }];
  const context = { policy, origin: baseUrl.origin, agents: [GOOGLEBOT], realUrls: [], findingIds: [] };
  const { blocked, allowed } = compareRules(candidate, file, context);
  const change = blocked[0] ?? allowed[0];
  return change ? [{ urls, answer, robots: { file, change } }] : [];
}
