import { type Address, formatAddress } from '../common/address.js';
import { quote } from '../common/format.js';
import { maskUrl } from '../common/mask.js';
import { hasAgent } from '../robots/agents.js';
import type { Budget } from '../robots/budget.js';
import { covers, EVERY_PATH, globText, overlaps } from '../robots/pattern.js';
import { type PathSet, restrictTo } from '../robots/proof.js';
import { type Entry, type Policy, policyError, type Waiver } from './policy.js';

/** The entries of the other list that overlap this one for a crawler. */
function rivalsOf(entry: Entry, agent: string, { entries }: Policy): Entry[] {
  return entries.filter(
    (other) => other.list !== entry.list && overlaps(other.pattern, entry.pattern) && hasAgent(other.agents, agent),
  );
}

/** The paths that an entry binds. Where the lists overlap, must-block holds, unless must-crawl lies wholly inside it. */
export function scopeOf(entry: Entry, agent: string, policy: Policy, budget: Budget): PathSet[] {
  const prevails = (rival: Entry): boolean =>
    entry.list === 'must-block' ? covers(entry.pattern, rival.pattern) : !covers(rival.pattern, entry.pattern);
  const exclude = [...entry.except.map((pattern) => ({ pattern })), ...rivalsOf(entry, agent, policy).filter(prevails)];
  return [...restrictTo({ include: EVERY_PATH, exclude }, entry.pattern, budget)];
}

/** Cuts regions along the paths of waivers, so that a waived example cannot hide one that counts. */
export function splitByWaivers(regions: readonly PathSet[], waivers: readonly Waiver[], budget: Budget): PathSet[] {
  return regions.flatMap(({ include, exclude }) => {
    const waived = waivers.flatMap(({ targets }) => targets.filter(({ pattern }) => overlaps(pattern, include)));
    return [
      ...restrictTo({ include, exclude: [...exclude, ...waived] }, include, budget),
      ...waived.flatMap(({ pattern }) => [...restrictTo({ include, exclude }, pattern, budget)]),
    ];
  });
}

/** The waivers in force for a finding and a crawler. */
export function waiversFor({ waivers }: Policy, id: string, agent: string | undefined): Waiver[] {
  const binds = ({ agents }: Waiver): boolean => !agents || (agent !== undefined && hasAgent(agents, agent));
  return waivers.filter((waiver) => waiver.id === id && !waiver.isExpired && binds(waiver));
}

/** An entry that cannot be on this site would hold or fail for no reason, so it is refused. */
export function assertEntriesOnSite({ entries }: Policy, home: Address): void {
  for (const { written, pattern, origin, location } of entries) {
    if (origin !== undefined && home.origin !== '' && origin !== home.origin) {
      throw policyError(
        location,
        `${quote(maskUrl(written))} is not on ${quote(home.origin)}. Write it as a path, or set \`origin\`.`,
      );
    }
    if (origin === undefined && !overlaps(pattern, [home.path, '']) && `${globText(pattern)}/` !== home.path) {
      throw policyError(
        location,
        `${quote(written)} lies outside the base path, as paths start at the host's root. ` +
          `Write ${quote(home.path + written.slice(1))}, or ${quote(formatAddress({ ...home, path: written }))} if you meant that.`,
      );
    }
  }
}
