import type { Address } from '../common/address.js';
import { cached, unique } from '../common/collections.js';
import { GateError } from '../common/error.js';
import { closestWord, formatLocation, type Location, quote } from '../common/format.js';
import { ALWAYS_CHECKED } from '../robots/agents.js';
import { covers, globText, isExact, mostGeneralPath, OverlapIndex, type Pattern } from '../robots/pattern.js';
import { PatternSet } from '../robots/pattern-set.js';

export type Severity = 'error' | 'warning' | 'notice';

/** The platforms whose rules the gate knows, as `host` spells them. */
export const PLATFORM_NAMES = [
  'vercel',
  'netlify',
  'cloudflare-pages',
  'cloudflare-workers',
  'firebase',
  'azure',
  'github-pages',
  'apache',
] as const;

export type PlatformName = (typeof PLATFORM_NAMES)[number];

/** A path or pattern as the policy gives it. */
export interface Target {
  readonly written: string;
  readonly pattern: Pattern;
  /** Set if it was written as a full URL. */
  readonly origin?: string;
}

export interface Entry extends Target {
  readonly list: 'must-crawl' | 'must-block';
  readonly except: readonly Pattern[];
  readonly agents: readonly string[];
  readonly hasOwnAgents: boolean;
  readonly location: Location;
}

export interface Waiver {
  readonly id: string;
  /** Empty if the waiver has no `path`. It then covers the whole finding. */
  readonly targets: readonly Target[];
  readonly agents?: readonly string[];
  readonly reason: string;
  /** The last day on which the waiver applies, in UTC. */
  readonly until?: string;
  readonly isExpired: boolean;
  readonly location: Location;
}

export interface Policy {
  readonly file?: string;
  readonly baseUrl?: Address;
  /** The value of `host`. The option of that name wins over it. */
  readonly platform?: PlatformName | 'none';
  /** Every checked crawler. */
  readonly agents: readonly string[];
  readonly entries: readonly Entry[];
  readonly precedence: Precedence;
  /** By origin: `same`, `unchecked`, or the file or URL of its robots.txt. */
  readonly hosts: ReadonlyMap<string, string>;
  readonly waivers: readonly Waiver[];
  readonly severity: Readonly<Record<string, Severity | 'off' | undefined>>;
}

export function policyError(location: Location, message: string): GateError {
  return new GateError(`${quote(formatLocation(location))}: ${message}`);
}

/** Where the two lists overlap, must-block wins, unless the must-crawl entry lies wholly inside it. */
export class Precedence {
  private readonly mustBlock: OverlapIndex<Entry>;
  /** The must-crawl entries that lie inside each must-block pattern. The key is the pattern's text. */
  private readonly mustCrawlInside = new Map<string, Entry[]>();

  constructor(mustCrawl: readonly Entry[], mustBlock: readonly Entry[]) {
    this.mustBlock = new OverlapIndex(mustBlock);
    const patterns = unique(
      mustBlock.map(({ pattern }) => pattern),
      globText,
    );
    const texts = patterns.map(globText);
    const blocked = new PatternSet(patterns);
    for (const entry of mustCrawl) {
      for (const index of blocked.matching(mostGeneralPath(entry.pattern))) {
        cached(this.mustCrawlInside, texts[index] as string, (): Entry[] => []).push(entry);
      }
    }
  }

  /** The entries of the other list that win over this one on some of its paths. */
  overriding({ list, pattern }: Entry): readonly Entry[] {
    if (list === 'must-block') return this.mustCrawlInside.get(globText(pattern)) ?? [];
    return isExact(pattern)
      ? []
      : this.mustBlock.overlapping(pattern).filter((other) => !covers(other.pattern, pattern));
  }
}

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

export const NO_POLICY: Policy = {
  agents: ALWAYS_CHECKED,
  entries: [],
  precedence: new Precedence([], []),
  hosts: new Map(),
  waivers: [],
  severity: {},
};
