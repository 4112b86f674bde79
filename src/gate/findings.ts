import type { Draft, Hit, Tally, Wording } from '../checks/draft.js';
import { type Facts, hasKnownRules } from '../checks/facts.js';
import { CHANGE_IDS, CHECKS, FINDING_IDS, type FindingId } from '../checks/index.js';
import { waiverStale } from '../checks/policy/waiver-stale.js';
import { sum, take, unique } from '../common/collections.js';
import { docsUrl } from '../common/project.js';
import type { Severity, Waiver } from '../policy/policy.js';
import type { Cohort } from '../sitemap/cohort.js';
import type { Finding, Report } from './report.js';
import { Waiving } from './waive.js';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'notice'];

/** Runs every check that counts, and applies the policy's waivers and levels. */
export function findingsOf(facts: Facts, maxUrls: number): Pick<Report, 'findings' | 'waived'> {
  const { policy, expect } = facts;
  const findings: Finding[] = [];
  const waived: Report['waived'] = [];
  const waiving = new Waiving(policy);
  const levelOf = (id: FindingId): Severity | 'off' => policy.severity[id] ?? CHECKS[id].severity;
  const counts = (id: FindingId): boolean => levelOf(id) !== 'off' && [expect, 'either'].includes(CHECKS[id].expect);

  const record = (id: FindingId, whole: Draft): void => {
    for (const [waiver, hits] of waiving.sort(id, whole.hits ?? [{}])) {
      const draft = whole.redraft?.(hits) ?? whole;
      const tally = tallyOf(hits, draft);
      const finding = {
        id,
        severity: draft.severity ?? (levelOf(id) as Severity),
        message: worded(draft.message, tally),
        agents: [...tally.agents],
        location: draft.location,
        count: tally.count,
        urls: unique(take(urlsOf(tally.cohorts), maxUrls)),
        entry: draft.entry,
        docs: docsUrl(`findings.md#${id}`),
      };
      if (waiver) waived.push({ ...finding, reason: waiver.reason, until: waiver.until });
      else findings.push({ ...finding, fix: worded(draft.fix, tally) });
    }
  };

  const ids = FINDING_IDS.filter(counts);
  for (const id of ids) for (const draft of CHECKS[id].check(facts)) record(id, draft);
  const isIdle = (waiver: Waiver): boolean =>
    waiver.isExpired || (!waiving.used.has(waiver) && ids.some((id) => id === waiver.id && hadInput(id, facts)));
  if (counts('waiver-stale'))
    for (const draft of waiverStale(policy.waivers.filter(isIdle))) record('waiver-stale', draft);
  return { findings: findings.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)), waived };
}

/** One policy serves runs of many kinds, so a waiver is not idle just because this run had nothing for it. */
function hadInput(id: FindingId, { candidate, baseline, built, servedAt }: Facts): boolean {
  if (!hasKnownRules(candidate)) return false;
  if (CHANGE_IDS.includes(id)) return (id === 'sitemap-shrank' ? baseline?.census : baseline) !== undefined;
  if (id === 'served-differs') return built !== undefined;
  return ['robots-content-type', 'home-unchecked'].includes(id) ? servedAt !== undefined : true;
}

function tallyOf(hits: readonly Hit[], draft: Draft): Tally {
  const cohorts = unique(
    hits.flatMap(({ cohort }) => cohort ?? []),
    (cohort) => (cohort.count > 1 ? cohort : cohort.origin + cohort.path + cohort.count),
  );
  const real = cohorts.filter(({ count }) => count > 0);
  return {
    agents: unique(hits.flatMap(({ agent }) => agent ?? [])),
    cohorts: real.length > 0 ? real : cohorts,
    count: draft.count ?? (cohorts.length > 0 ? sum(real, ({ count }) => count) : 1),
  };
}

function* urlsOf(cohorts: readonly Cohort[]): Generator<string> {
  for (const { origin, examples } of cohorts) for (const path of examples) yield origin + path;
}

function worded(wording: Wording, tally: Tally): string {
  return typeof wording === 'string' ? wording : wording(tally);
}
