import { unique } from '../common/collections.js';

export const ALWAYS_CHECKED: readonly string[] = ['*', 'Googlebot'];

/** The groups that a crawler looks for when it has none of its own. Any other looks for `*`. */
const FALLBACKS = new Map<string, readonly string[]>([
  ['googlebot-image', ['googlebot', '*']],
  ['googlebot-video', ['googlebot', '*']],
  ['googlebot-news', ['googlebot', '*']],
  ['google-inspectiontool', ['googlebot', '*']],
  ['google-cloudvertexbot', ['googlebot', '*']],
  ['googleother-image', ['googleother', '*']],
  ['googleother-video', ['googleother', '*']],
  ['adsbot-google', []],
  ['adsbot-google-mobile', []],
  ['mediapartners-google', []],
  ['apis-google', []],
  ['bingbot', ['msnbot', '*']],
  ['applebot', ['googlebot', '*']],
  ['yandexbot', ['yandex', '*']],
]);

export const AGENT_NAME = /^(\*|[\w.-]+)$/;

/** The tokens that a crawler answers to. The first that has a group wins; they never merge. */
export function chainOf(agent: string): string[] {
  const token = agent.toLowerCase();
  return [token, ...(FALLBACKS.get(token) ?? ['*'])];
}

/** Whom Google takes a User-agent value for: `Googlebot/2.1` is `googlebot`, and `MJ12bot` is `mj`. */
export function tokenOf(value: string): string {
  return /^\*([ \t\v\f]|$)/.test(value) ? '*' : value.replace(/[^a-z_-].*/is, '').toLowerCase();
}

/** The name that a User-agent value spells, digits and all. */
export function nameOf(value: string): string {
  return tokenOf(value) === '*' ? '*' : value.replace(/[^\w.-].*/s, '');
}

export function isSameAgent(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function hasAgent(agents: readonly string[], agent: string): boolean {
  return agents.some((each) => isSameAgent(each, agent));
}

/** Each crawler once, as it was first spelled. */
export function uniqueAgents(agents: readonly string[]): string[] {
  return unique(agents, (agent) => agent.toLowerCase());
}
