import { cached } from '../common/collections.js';
import { hasAgent } from '../robots/agents.js';
import { matches, type Pattern } from '../robots/pattern.js';
import { PatternSet } from '../robots/pattern-set.js';
import type { Entry, Policy } from './policy.js';

/** Gives a function that finds the entries of one list which apply to a path, for one crawler. */
export function entryFinder(policy: Policy, list: Entry['list'], agent: string): (path: string) => Entry[] {
  const isForAgent = ({ agents }: Entry): boolean => hasAgent(agents, agent);
  const entries = policy.entries.filter((entry) => entry.list === list && isForAgent(entry));
  if (entries.length === 0) return () => [];
  const patterns = new PatternSet(entries.map(({ pattern }) => pattern));
  const exceptions = new Map<Entry, Pattern[]>();
  const exceptionsOf = (entry: Entry): Pattern[] => {
    const overriding = policy.precedence.overriding(entry).filter(isForAgent);
    return [...entry.except, ...overriding.map(({ pattern }) => pattern)];
  };
  return (path) =>
    patterns
      .matching(path)
      .map((index) => entries[index] as Entry)
      .filter((entry) => !cached(exceptions, entry, () => exceptionsOf(entry)).some((each) => matches(each, path)));
}
