import { setTimeout as sleep } from 'node:timers/promises';
import type { RobotsFile } from '../../checks/facts.js';
import { LIMITS } from '../../common/limits.js';
import { Budget } from '../../robots/budget.js';
import { RuleSetDiff } from '../../robots/diff.js';
import { NO_RULES, readRobots } from '../../robots/file.js';
import { ALL_PATHS } from '../../robots/proof.js';
import { cannotUse } from '../../site/v1/disk.js';
import type { Reply, Source } from '../../site/v1/site.js';

const POLL_MS = 2000;

export function robotsFile(name: string, reply: Reply): RobotsFile {
  return { name, reply, ...(reply.status === 'read' ? readRobots(reply.bytes) : NO_RULES) };
}

export async function loadRobots(source: Source): Promise<RobotsFile> {
  return robotsFile(source.name, await source.read(LIMITS.robotsBytes));
}

/** For a file that the run cannot go on without the rules of. */
export function usable(file: RobotsFile, orElse = ''): RobotsFile {
  const { name, reply, invalidFormat } = file;
  if (reply.status === 'failed') throw cannotUse(name, { ...reply, fix: reply.fix + orElse });
  if (invalidFormat === 'template')
    throw cannotUse(name, { cause: 'is a template', fix: `Give the file that it makes.${orElse}` });
  return file;
}

/** Asks again until a served file is there and, if `built` is given, means the same. */
export async function awaitRobots(
  source: Source,
  seconds: number,
  built: RobotsFile | undefined,
  agents: readonly string[],
): Promise<RobotsFile> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const file = await loadRobots(source);
    const left = deadline - Date.now();
    if (left <= 0 || (file.reply.status === 'read' && !file.invalidFormat && (!built || agree(file, built, agents))))
      return file;
    await sleep(Math.min(POLL_MS, left));
  }
}

function agree(a: RobotsFile, b: RobotsFile, agents: readonly string[]): boolean {
  const budget = new Budget();
  let differs = false;
  budget.attempt(() => {
    differs = agents.some((agent) => {
      const [left, right] = [a.robots.rulesFor(agent), b.robots.rulesFor(agent)];
      return [new RuleSetDiff(left, right), new RuleSetDiff(right, left)].some((closures) =>
        closures.changedRules.some((rule) => closures.findBlockedExample(rule, ALL_PATHS, budget) !== undefined),
      );
    });
  });
  return !differs;
}
