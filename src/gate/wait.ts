import { setTimeout as sleep } from 'node:timers/promises';
import { compareWithExpected } from '../analysis/analysis.js';
import { type Inputs, sitesAt } from '../collect/inputs.js';
import { type RobotsFile, readCandidate } from '../collect/robots-file.js';
import { WaiverMatcher } from './waivers.js';

const POLL_MS = 2000;

/** Reads robots.txt. For up to `seconds`, it asks again until home answers, and the file is there and agrees with `expected`. */
export async function waitForRobots(
  inputs: Inputs,
  seconds: number,
  expected: RobotsFile | undefined,
): Promise<RobotsFile> {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    const file = await readCandidate(inputs, { isPoll: true });
    if (isReady(file, expected, inputs) && (await homeAnswers(inputs))) return file;
    await sleep(Math.max(Math.min(POLL_MS, deadline - Date.now()), 0));
  }
  return readCandidate(inputs);
}

function isReady(file: RobotsFile, expected: RobotsFile | undefined, { policy, baseUrl }: Inputs): boolean {
  if (!file.response.bytes || file.invalidFormat) return false;
  if (!expected) return true;
  const { blocked, allowed, isComplete } = compareWithExpected(expected, file, policy, baseUrl?.origin ?? '');
  const waivers = new WaiverMatcher(policy);
  return isComplete && [...blocked, ...allowed].every((change) => !waivers.split('served-differs', change).has(null));
}

async function homeAnswers(inputs: Inputs): Promise<boolean> {
  const { source, baseUrl = { origin: '', path: source.basePath } } = inputs;
  if (!source.servedAt) return true;
  const [site] = await sitesAt(inputs);
  const { status, failure } = await site.get(baseUrl, { purpose: 'script', isPoll: true });
  return status < 500 && failure?.kind !== 'no-answer';
}
