import { cached, groupBy, type NonEmpty, sum, unique } from '../common/collections.js';
import { PROTOCOL } from '../common/limits.js';
import { fallbackTokens, nameOf, tokenOf, uniqueAgents } from './agents.js';
import { type Line, parseLines } from './lines.js';
import { DisallowFilter, type Rule, RuleSet, rulesOf } from './rule-set.js';

export interface Group {
  readonly agents: NonEmpty<Line>;
  /** Its Allow and Disallow lines, including those with no value. */
  readonly lines: Line[];
  readonly rules: Rule[];
}

export interface Verdict {
  allowed: boolean;
  /** The line of the rule that decided, from 1; 0 where none did. */
  line: number;
}

const MAX_RULES_OF_NAMED_AGENTS = 100_000;

/** A parsed robots.txt. */
export class Robots {
  readonly groups: readonly Group[];
  readonly sitemaps: readonly Line[];
  private readonly byToken: Map<string, Group[]>;
  private readonly byName: Map<string, Group[]>;
  private readonly byGroups = new Map<string, RuleSet>();
  private readonly byAgent = new Map<string, RuleSet>();
  private readonly filters = new Map<string, DisallowFilter>();

  constructor(readonly lines: readonly Line[]) {
    this.groups = groupsOf(lines);
    this.sitemaps = lines.filter((line) => line.kind === 'sitemap');
    this.byToken = indexGroups(this.groups, tokenOf);
    this.byName = indexGroups(this.groups, (value) => nameOf(value).toLowerCase());
  }

  get rules(): Rule[] {
    return this.groups.flatMap((group) => group.rules);
  }

  /**
   * The crawlers that have a group of their own, as the file spells them. Compiling thousands of
   * crawlers that share one large group would take quadratic time, so the list ends at a limit on their rules.
   */
  get namedAgents(): string[] {
    const names = this.groups.flatMap((group) => group.agents.map((line) => nameOf(line.value)));
    const named = uniqueAgents(names).filter((name) => name !== '' && name !== '*');
    let rules = 0;
    return [...groupBy(named, (name) => keyOf(this.groupsFor(name).groups)).values()].flatMap((sameGroups) => {
      rules += sum(this.groupsFor(sameGroups[0]).groups, (group) => group.rules.length);
      return rules <= MAX_RULES_OF_NAMED_AGENTS ? sameGroups : [];
    });
  }

  /** The verdict of Google's library, which takes the token and the URL as they are. */
  match(agent: string, url: string): Verdict {
    const groups = this.byToken.get(agent.toLowerCase()) ?? this.byToken.get('*') ?? [];
    const winner = this.compile(groups).winner(matchedPart(url));
    return { allowed: winner?.allow ?? true, line: winner?.line.number ?? 0 };
  }

  /** The groups that a real crawler obeys, and the token by which it finds them. */
  groupsFor(agent: string): { token?: string; groups: readonly Group[] } {
    for (const token of fallbackTokens(agent)) {
      const groups = this.byToken.get(token) ?? this.byName.get(token);
      if (groups) return { token, groups };
    }
    return { groups: [] };
  }

  /** Crawlers that obey the same groups get the same object. */
  rulesFor(agent: string): RuleSet {
    return cached(this.byAgent, agent, () => this.compile(this.groupsFor(agent).groups));
  }

  disallowFilter(agents: readonly string[]): DisallowFilter {
    return cached(this.filters, agents.join(), () => {
      const groups = unique(agents.flatMap((agent) => this.groupsFor(agent).groups));
      return new DisallowFilter(groups.flatMap(({ rules }) => rules.filter(({ allow }) => !allow)));
    });
  }

  private compile(groups: readonly Group[]): RuleSet {
    return cached(this.byGroups, keyOf(groups), () => new RuleSet(groups.flatMap((group) => group.rules)));
  }
}

function keyOf(groups: readonly Group[]): string {
  return groups.map((group) => group.agents[0].number).join();
}

/** User-agent lines belong to one group until a rule follows. Blank lines and other fields do not separate them. */
function groupsOf(lines: readonly Line[]): Group[] {
  const groups: Group[] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (line.kind === 'user-agent') {
      if (group?.lines.length === 0) group.agents.push(line);
      else groups.push({ agents: [line], lines: [], rules: [] });
    } else if (line.kind === 'allow' || line.kind === 'disallow') {
      group?.lines.push(line);
      group?.rules.push(...rulesOf(line));
    }
  }
  return groups;
}

function indexGroups(groups: readonly Group[], keyFor: (value: string) => string): Map<string, Group[]> {
  const mentions = groups.flatMap((group) => group.agents.map((line) => ({ key: keyFor(line.value), group })));
  const byKey = groupBy(mentions, ({ key }) => key);
  return new Map([...byKey].map(([key, each]) => [key, unique(each.map(({ group }) => group))]));
}

/** The part of a URL that rules are matched against: its path, parameters and query. */
function matchedPart(url: string): string {
  const rest = url.replace(/#.*/s, '').replace(/^(\/\/)?([^/?;]*:\/\/)?[^/?;]*/, '');
  return rest.startsWith('/') ? rest : `/${rest}`;
}

/** The rules that a crawler reads from a file, and the problems of the file as a whole. */
export interface RobotsContent {
  readonly robots: Robots;
  /** Set if the file is not a robots.txt at all. */
  readonly invalidFormat?: 'utf-16' | 'html' | 'template';
  readonly templateLine?: Line;
  /** The directives past the size that Google reads. */
  readonly unread: readonly Line[];
}

export const NO_RULES: RobotsContent = { robots: new Robots([]), unread: [] };

const TEMPLATE_CODE = /\{%|<%|<\?php/i;
const PAGE_TAG = /<(!doctype|html|head|body|script|meta)\b/i;

export function readRobots(bytes: Uint8Array): RobotsContent {
  const all = parseLines(bytes);
  const linesRead = countLinesRead(bytes, all);
  const robots = new Robots(all.slice(0, linesRead));
  const nonEmpty = all.filter((line) => line.text !== '');

  if (isUtf16(bytes)) return { ...NO_RULES, robots, invalidFormat: 'utf-16' };
  const startsWithTag = /^<(?!%|\?php)/i.test(nonEmpty[0]?.text ?? '');
  const hasPageTag = nonEmpty.some((line) => PAGE_TAG.test(line.text));
  // A server's warning in front of real rules does not make the file a page.
  if (robots.groups.length > 0 ? startsWithTag && hasPageTag : startsWithTag || hasPageTag) {
    return { ...NO_RULES, robots, invalidFormat: 'html' };
  }
  const templateLine = nonEmpty.find(isTemplateLine);
  if (templateLine) return { ...NO_RULES, invalidFormat: 'template', templateLine };
  return { robots, unread: nonEmpty.filter((line) => line.number > linesRead && line.kind !== 'junk') };
}

/** Real sites block URLs that hold `{{…}}`, which come from links that a script never filled in. */
function isTemplateLine({ kind, text, value }: Line): boolean {
  const isRulePath = (kind === 'allow' || kind === 'disallow') && /^[/*]/.test(value);
  return TEMPLATE_CODE.test(text) || (text.includes('{{') && !isRulePath);
}

/** A line that the limit cuts is dropped: half of `Disallow: /private` would read as a sitewide block. */
function countLinesRead(bytes: Uint8Array, lines: readonly Line[]): number {
  if (bytes.length <= PROTOCOL.robotsBytes) return lines.length;
  return parseLines(bytes.subarray(0, PROTOCOL.robotsBytes + 1)).length - 1;
}

function isUtf16([first, second]: Uint8Array): boolean {
  return first === 0 || second === 0 || (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
}
