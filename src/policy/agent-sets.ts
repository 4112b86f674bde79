import { closestWord } from '../common/format.js';

/** The names that `agents` accepts for many crawlers at once. docs/policy.md lists them too. */
export const AGENT_SETS: ReadonlyMap<string, readonly string[]> = new Map([
  [
    'ai-training',
    ['GPTBot', 'ClaudeBot', 'Applebot-Extended', 'CCBot', 'meta-externalagent', 'Amazonbot', 'Bytespider'],
  ],
  ['ai-search', ['OAI-SearchBot', 'Claude-SearchBot', 'PerplexityBot', 'Meta-WebIndexer', 'DuckAssistBot']],
]);

export function expandAgentSets(names: readonly string[]): string[] {
  return names.flatMap((name) => AGENT_SETS.get(name.toLowerCase()) ?? name);
}

/** The set that a name was probably meant to be. Taken as a crawler's name, it would check the wrong thing. */
export function misspelledSet(name: string): string | undefined {
  const lowerCase = name.toLowerCase();
  if (AGENT_SETS.has(lowerCase) || !lowerCase.startsWith('ai')) return undefined;
  const sets = [...AGENT_SETS.keys()];
  return closestWord(name, sets, 2) ?? sets.find((set) => set.startsWith(lowerCase));
}
