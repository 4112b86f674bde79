import type { Facts } from '../checks/facts.js';
import { proofsOf } from '../checks/policy/proofs.js';
import { allBlocks } from '../checks/verdicts.js';
import { formatHome } from '../common/address.js';
import { sum, unique } from '../common/collections.js';
import { GateError } from '../common/error.js';

import { secretsIn } from '../site/credentials.js';
import { findingsOf } from './findings.js';
import type { Hooks } from './hooks.js';
import { load } from './load/load.js';
import { loadPolicy } from './load/policy.js';
import type { Checked, EntryResult, Finding, Report } from './report.js';
import { scrub, scrubText } from './scrub.js';
import type { Settings } from './settings.js';

export async function runGate(settings: Settings, hooks: Hooks = {}): Promise<Report> {
  const policy = await loadPolicy(settings.policy);
  const secrets = secretsOf(settings, [...policy.hosts.values()]);
  const { facts, notes, site } = await load(settings, policy, hooks).catch((error) => {
    throw error instanceof GateError ? new GateError(scrubText(error.message, secrets)) : error;
  });
  const { findings, waived } = findingsOf(facts, settings.maxUrls);
  const report: Report = {
    version: 1,
    verdict: verdictOf(findings, settings.failOn),
    checked: checkedOf(facts, site),
    findings,
    waived,
    policy: entryResults(facts),
    notes,
  };
  return scrub(report, secrets);
}

export function secretsOf(
  { header, site, robots, sitemap, baseline }: Settings,
  moreUrls: readonly string[] = [],
): string[] {
  return secretsIn(header, [site ?? [], robots ?? [], sitemap, baseline ?? [], moreUrls].flat());
}

function verdictOf(findings: readonly Finding[], failOn: Settings['failOn']): Report['verdict'] {
  const failing = { error: ['error'], warning: ['error', 'warning'], never: [] as string[] }[failOn];
  return findings.some(({ severity }) => failing.includes(severity)) ? 'fail' : 'pass';
}

function checkedOf(facts: Facts, site: string): Checked {
  const { candidate, home, policy, sitemaps, pages, baseline } = facts;
  const blocked = unique(allBlocks(facts, sitemaps.census.withRole('page'), policy.agents).map(({ cohort }) => cohort));
  return {
    site,
    robots: candidate.name,
    origin: home.origin ? formatHome(home) : undefined,
    originAssumed: facts.isOriginAssumed,
    expect: facts.expect,
    agents: [...policy.agents],
    sitemaps: sitemaps.files.filter(({ fatalError }) => !fatalError).length,
    urls: sitemaps.census.pages,
    blocked: sum(blocked, ({ count }) => count),
    pages: pages.read.length,
    pagesSampled: facts.servedAt !== undefined,
    policy: policy.file,
    baseline: baseline?.file.name,
  };
}

function entryResults(facts: Facts): EntryResult[] {
  const proofs = proofsOf(facts);
  return facts.policy.entries.map(({ list, written, agents }, index) => {
    const common = { list, entry: written, agents: [...agents] };
    const proof = proofs[index];
    if (!proof) return { ...common, result: 'unchecked', provedFor: [] };
    const failing = new Set([...proof.undecided, ...proof.breaches.map(({ agent }) => agent)]);
    const result = proof.breaches.length > 0 ? 'broken' : failing.size > 0 ? 'undecided' : 'proved';
    return { ...common, result, provedFor: agents.filter((agent) => !failing.has(agent)) };
  });
}
