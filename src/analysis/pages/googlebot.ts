import type { Collected } from '../../collect/collect.js';
import { GOOGLEBOT, type RobotsFile } from '../../collect/robots.js';
import { UrlSet } from '../../common/url-set.js';
import type { Response } from '../../site/response.js';
import { compareRules, type RuleChange } from '../rule-changes.js';
import type { Outcomes } from './outcomes.js';
import type { Verdict } from './verdict.js';

/** Something that a running site answers only when it is asked as Googlebot. */
export interface GooglebotDifference {
  readonly urls: UrlSet;
  readonly answer: Pick<Response, 'status' | 'failure'>;
  /** Set for a page. */
  readonly verdict?: Verdict;
  /** Set for robots.txt, with the first change where it was read and has other rules. */
  readonly robots?: { readonly file: RobotsFile; readonly change?: RuleChange };
}

export function findGooglebotDifferences(collected: Collected, outcomes: Outcomes): GooglebotDifference[] {
  const { asGooglebot, listed } = collected.pages;
  const [judge] = outcomes.judges;
  if (!asGooglebot || !judge) return [];
  const pages = [...asGooglebot.pages].flatMap(([id, page]) => {
    const path = listed.pathAt(id);
    const verdict = judge.judge(path, page);
    const isWorse = verdict.isLost ? !verdict.isMinor : verdict.outcome === 'unchecked' && page.status !== 0;
    const urls = UrlSet.of({ origin: listed.origin, path });
    return isWorse && !outcomes.verdictOf(path, id).verdict.isLost
      ? [{ urls, answer: verdict.page ?? page, verdict }]
      : [];
  });
  return [...(asGooglebot.robots ? compareRobots(collected, asGooglebot.robots) : []), ...pages];
}

function compareRobots({ candidate, policy, baseUrl }: Collected, file: RobotsFile): GooglebotDifference[] {
  const urls = UrlSet.of({ origin: baseUrl.origin, path: '/robots.txt' });
  const answer = file.response;
  if (answer.failure?.kind === 'not-reached' && answer.status === 0) return [];
  if (file.problem) return [{ urls, answer, robots: { file } }];
  const context = { policy, origin: baseUrl.origin, agents: [GOOGLEBOT], knownUrls: [], findingIds: [] };
  const { blocked, allowed } = compareRules(candidate, file, context);
  const change = blocked[0] ?? allowed[0];
  return change ? [{ urls, answer, robots: { file, change } }] : [];
}
