import type { Analysis } from '../analysis/analysis.js';
import { homeOf, sitemapUrlsFor } from '../analysis/blocks.js';
import { prove, type Violation } from '../analysis/proofs.js';
import type { Suggestion } from '../checks/check.js';
import type { RobotsFile } from '../collect/robots-file.js';
import { sum, unique } from '../common/collections.js';
import { quote } from '../common/format.js';
import { UrlSet } from '../common/url-set.js';
import { entryFinder } from '../policy/scope.js';
import { addedTexts, applyEdit } from '../robots/edit.js';
import { OverlapIndex, WILDCARD_PLACEHOLDER } from '../robots/pattern.js';
import type { Robots } from '../robots/robots.js';
import { type Rule, RuleSet } from '../robots/rule-set.js';

// Work is counted in lines of robots.txt, as each trial reads the whole file, and may read every URL.
// Past the limit, a fix names no edit.
const MAX_WORK = 30_000;
const MIN_WORK_OF_A_TRIAL = 500;
const WORK_PER_URL = 1 / 200;
const WORK_PER_PROOF = 2.5;

interface TrialResult {
  /** The first suggestion that works, and the file with its edit made. */
  readonly fix?: Suggestion & { readonly edited: Robots };
  /** Set if a suggestion was dropped because it would block this page. */
  readonly blockedPage?: BlockedPage;
}

/** Without a `path`, it is every page that no rule names. */
interface BlockedPage {
  readonly agent: string;
  readonly path?: string;
}

/** Tries edits in memory, so that a finding suggests only one that works and does no harm. */
export class FixVerifier {
  private work = 0;

  constructor(readonly analysis: Analysis) {}

  /** Looks for a suggestion that fixes the problem, blocks no known page, and breaks no policy entry. */
  tryInOrder(
    file: RobotsFile,
    suggest: () => readonly Suggestion[],
    fixesProblem: (edited: Robots) => boolean = () => true,
  ): TrialResult {
    let blockedPage: BlockedPage | undefined;
    for (const suggestion of this.work < MAX_WORK ? suggest() : []) {
      const edited = this.applyIfPossible(file.robots, suggestion);
      if (!edited || !fixesProblem(edited)) continue;
      const blocked = findBlockedPage(this.analysis, file, edited);
      if (!blocked && !this.breaksPolicy(file, edited)) return { fix: { ...suggestion, edited }, blockedPage };
      blockedPage ??= blocked;
    }
    return { blockedPage };
  }

  private applyIfPossible(robots: Robots, { edit }: Suggestion): Robots | undefined {
    const added = addedTexts(edit);
    const addedLines = sum(added, (texts) => texts.length);
    if (this.work >= MAX_WORK || addedLines > MAX_WORK) return undefined;
    const { proofs, sitemaps } = this.analysis;
    const lines = robots.lines.length + addedLines + proofs.length;
    this.work += Math.max(lines, sitemaps.entries * WORK_PER_URL, MIN_WORK_OF_A_TRIAL);
    return added.flat().every(isShownAsItIs) ? applyEdit(robots, edit) : undefined;
  }

  /** Whether some entry is broken by a rule that does not break it today. */
  private breaksPolicy(file: RobotsFile, edited: Robots): boolean {
    const { candidate, proofs } = this.analysis;
    if (file !== candidate) return false;
    const claims = unique(proofs.flatMap(({ entry }) => entry.agents)).flatMap((agent) => {
      const [gained, lost] = [rulesOnlyIn(edited, file.robots, agent), rulesOnlyIn(file.robots, edited, agent)];
      const changed = new OverlapIndex([...gained, ...lost]);
      return proofs
        .filter(({ entry }) => entry.agents.includes(agent) && changed.overlapping(entry.pattern).length > 0)
        .map((proof) => ({ ...proof, entry: { ...proof.entry, agents: [agent] } }));
    });
    this.work += claims.length * WORK_PER_PROOF;
    const causeOf = ({ agent, rule }: Violation): string => `${agent} ${rule?.line.number}`;
    return prove(this.analysis, claims, edited).some(({ undecided, violations }, index) => {
      const known = new Set(claims[index]?.violations.map(causeOf));
      return undecided.length > 0 || violations.some((violation) => !known.has(causeOf(violation)));
    });
  }
}

/** The first known page that an edit blocks for a checked crawler, and that the policy does not ask to block. */
function findBlockedPage(analysis: Analysis, file: RobotsFile, edited: Robots): BlockedPage | undefined {
  const { candidate, realUrls, policy } = analysis;
  const { robots } = file;
  const home = homeOf(analysis, file);
  const anyPage = UrlSet.example({ ...home, path: home.path + WILDCARD_PLACEHOLDER });
  const known = file === candidate ? realUrls : sitemapUrlsFor(analysis, file);
  const filter = robots.disallowFilter(policy.agents);
  for (const agent of policy.agents) {
    // Only a new Disallow or a lost Allow can block a page. Most edits have neither.
    const disallows = rulesOnlyIn(edited, robots, agent).filter(({ allow }) => !allow);
    const risks = new RuleSet([...disallows, ...rulesOnlyIn(robots, edited, agent).filter(({ allow }) => allow)]);
    if (risks.rules.length === 0) continue;
    const isFilterValid = disallows.every(({ pattern }) => filter.keepsAll(pattern));
    const atRisk = isFilterValid ? known.map((urls) => filter.apply(urls)) : known;
    const mustBlockEntries = file === candidate ? entryFinder(policy, 'must-block', agent) : () => [];
    for (const urls of [UrlSet.of(home), ...atRisk, anyPage]) {
      for (const path of urls) {
        if (robots.rulesFor(agent).blocker(path) || !risks.winner(path) || mustBlockEntries(path).length > 0) continue;
        if (edited.rulesFor(agent).blocker(path)) return { agent, path: urls === anyPage ? undefined : path };
      }
    }
  }
  return undefined;
}

/** The rules that a crawler obeys in one file and not in the other. An edit keeps each `Line` that it does not change. */
function rulesOnlyIn(one: Robots, other: Robots, agent: string): Rule[] {
  const shared = new Set(other.groupsFor(agent).groups.flatMap(({ lines }) => lines));
  return one.groupsFor(agent).groups.flatMap(({ rules }) => rules.filter(({ line }) => !shared.has(line)));
}

/** A line that a message would cut or escape is not the line that was tried. */
function isShownAsItIs(text: string): boolean {
  return quote(text).slice(1, -1).trimEnd() === text.replaceAll('\t', ' ');
}

export function formatSuggestion({ advice, paste = [] }: Suggestion): string {
  return [advice, ...paste.map(quote)].join('\n');
}
