import { cached } from '../common/collections.js';
import { hasAgent } from '../robots/agents.js';
import { PatternSet } from '../robots/pattern-set.js';
import { contains, type PathSet } from '../robots/proof.js';
import type { Entry, Policy } from './policy.js';
import { exclusionsOf } from './scope.js';

/** Gives a function that finds the entries of one list which apply to a path, for one crawler. */
export function entryFinder(policy: Policy, list: Entry['list'], agent: string): (path: string) => Entry[] {
  const entries = policy.entries.filter((entry) => entry.list === list && hasAgent(entry.agents, agent));
  if (entries.length === 0) return () => [];
  const patterns = new PatternSet(entries.map(({ pattern }) => pattern));
  const known = new Map<Entry, PathSet>();
  const pathsOf = (entry: Entry): PathSet =>
    cached(known, entry, () => ({
      include: entry.pattern,
      exclude: exclusionsOf(entry, agent, policy.precedence.overriding(entry)),
    }));
  return (path) =>
    patterns
      .matching(path)
      .map((index) => entries[index] as Entry)
      .filter((entry) => contains(pathsOf(entry), path));
}
