import type { Analysis } from '../analysis/analysis.js';
import { groupBy } from '../common/collections.js';
import { andMore, capitalize, formatList, pluralize, quote, uncapitalize } from '../common/format.js';
import { nameOf } from '../robots/agents.js';
import { atLines } from '../robots/edit.js';
import type { Line } from '../robots/lines.js';
import { mostGeneralPath } from '../robots/pattern.js';
import { ALL_PATHS, Budget, restrictTo } from '../robots/proof.js';
import type { Robots } from '../robots/robots.js';
import { canMatchRequests, type Rule, type RuleSet } from '../robots/rule-set.js';
import type { Occurrences, RawFinding, Suggestion } from './check.js';
import {
  aboutBlock,
  aboutLine,
  blocksOfPaths,
  locationOf,
  meantToBeBlocked,
  quoteLine,
  removal,
  writtenLines,
} from './shared/rule-wording.js';

export function* broadPrefix(analysis: Analysis): Occurrences {
  // A listed page gets an error of its own, and a page that says noindex is meant to stay out.
  const { readPages, known } = analysis.table;
  const paths = readPages
    .filter(({ id, page }) => (id === undefined || known.currentKind === 'found') && page.html && !page.noindex)
    .map(({ url }) => url.path);
  const isMeant = meantToBeBlocked(analysis);
  const effect = ({ count }: RawFinding): string =>
    `is a prefix, so it also blocks ${pluralize(count, 'page')} with a longer name`;
  const otherwise = 'If those pages are meant for search, add an Allow for them.';
  for (const block of blocksOfPaths(analysis, paths, analysis.policy.agents)) {
    const { file, rule } = block;
    const urls = block.urls.filter((path) => endsInsideName(rule, path) && !isMeant(path));
    if (urls.size === 0) continue;
    const lines = ['/', '$'].map((end) => `Disallow: ${rule.line.value}${end}`);
    const advice = `If you meant that one name, write ${formatList(lines.map(quote))}.`;
    const edits = [{ edit: { replace: atLines([rule.line], lines) }, advice }];
    yield { ...aboutBlock(analysis, block, effect), urls, fix: { file, edits, otherwise } };
  }
}

/** A rule that ends in `*` or in punctuation, as `/wp-` does, is a prefix on purpose. */
function endsInsideName({ line }: Rule, path: string): boolean {
  return /^[^*]*[a-z\d]$/i.test(line.escaped) && /[\w%-]/.test(path.charAt(line.escaped.length));
}

/** The capitals of an escape such as `%C3` do not count, as every escape is written with them. */
const CAPITAL = /(?<!%[\dA-F]?)[A-Z]/;

export function* caseMismatch({ candidate, policy, realUrls }: Analysis): Occurrences {
  const disallowed = realUrls.map((urls) => candidate.robots.disallowFilter(policy.agents).apply(urls));
  for (const [rules, agents] of groupBy(policy.agents, (agent) => candidate.robots.rulesFor(agent))) {
    const missedLine = missFinder(rules);
    for (const [line, urls] of disallowed.flatMap((some) => [...some.groupBy(missedLine)])) {
      const message = ({ lines, count }: RawFinding): string =>
        `${quoteLine(line)}${andMore(lines.length, 'rule')} misses ${pluralize(count, 'URL')} only by letter case, which counts to Google`;
      const fix = {
        edits: [addRespelled(line, urls.first.path)],
        correction: 'Spelling the rule like the URLs',
        otherwise: 'Check which pages the rule is meant for.',
      };
      for (const agent of agents) yield { agent, urls, line, location: locationOf(candidate, line), message, fix };
    }
  }
}

/** Adds the rule again, with the letter case of a path that it misses. */
function addRespelled(line: Line, path: string): Suggestion {
  let end = 0;
  const respelled = line.escaped.replace(/[^*$]+/g, (piece) => {
    const start = path.toLowerCase().indexOf(piece.toLowerCase(), end);
    if (start < 0) return piece;
    end = start + piece.length;
    return path.slice(start, end);
  });
  const text = `${capitalize(line.kind)}: ${respelled}`;
  return { edit: { insertAfter: atLines([line], [text]) }, advice: `Add ${quote(text)} under the rule.` };
}

/** Gives the line that would give a path the opposite verdict, if letter case did not count. */
function missFinder(rules: RuleSet): (path: string) => Line | undefined {
  const hasCapitals = rules.rules.some(({ line }) => CAPITAL.test(line.escaped));
  return (path) => {
    // Most paths and rules have no capital, and cannot differ by case.
    const intended = hasCapitals || CAPITAL.test(path) ? rules.winner(path, true) : undefined;
    return intended && intended.allow !== !rules.blocker(path) ? intended.line : undefined;
  };
}

export function* deadRule(analysis: Analysis): Occurrences {
  const { robots } = analysis.candidate;
  for (const [line, winner] of findDeadLines(robots)) {
    const isRedundant = line.kind === winner.kind;
    const problem = `never wins, as ${quoteLine(winner)} on line ${winner.number} covers its URLs and is at least as long`;
    const toMakeItWin =
      line.kind === 'allow'
        ? 'If it is meant to win, make it the longer of the two instead.'
        : 'If those URLs must be blocked, list them under `must-block` in the policy instead.';
    yield {
      ...aboutLine(analysis, line, problem),
      group: isRedundant,
      fix: ({ lines }) => ({
        edits: [removal(robots, lines, isRedundant ? 'That changes nothing.' : toMakeItWin)],
        otherwise: 'Nothing is needed, as the rule has no effect.',
      }),
    };
  }
}

/** Each line that wins for no crawler, with a line that beats it. */
function findDeadLines(robots: Robots): [Line, Line][] {
  const agents = new Set(['*', ...robots.namedAgents].map((agent) => agent.toLowerCase()));
  const skipped = robots.groups.filter((group) =>
    group.agents.some(({ value }) => !agents.has(nameOf(value).toLowerCase())),
  );
  const live = new Set(skipped.flatMap(({ lines }) => lines));
  const beatenBy = new Map<Line, Line>();
  const budget = new Budget();
  for (const rules of new Set([...agents].map((agent) => robots.rulesFor(agent)))) {
    for (const rule of rules.rules.filter((each) => !live.has(each.line) && canMatchRequests(each))) {
      const isDecided = budget.attempt(() => {
        for (const { include } of restrictTo(ALL_PATHS, rule.pattern, budget)) {
          const winner = rules.winner(mostGeneralPath(include)) ?? rule;
          if (winner === rule) live.add(rule.line);
          else beatenBy.set(rule.line, winner.line);
        }
      });
      if (!isDecided) live.add(rule.line);
    }
  }
  return [...beatenBy].filter(([line]) => !live.has(line)).sort(([a], [b]) => a.number - b.number);
}

const SENSITIVE =
  /\.(sql|bak|dump|pem|key|env|git|htpasswd)\b|(^|[/_-])(backups?|dumps?|secrets?|credentials)([/.$]|[_-]\d|$)/i;
const PROTECT = 'Remove the file from the server, or put it behind a login.';

export function* sensitivePath(analysis: Analysis): Occurrences {
  for (const line of writtenLines(analysis)) {
    // A rule with a star inside it does not tell where the file is.
    if (line.kind !== 'disallow' || /\*./.test(line.value) || !SENSITIVE.test(line.value)) continue;
    yield {
      ...aboutLine(analysis, line, 'tells anyone where to look, and only asks crawlers to stay away'),
      fix({ lines }) {
        const { edit, advice } = removal(analysis.candidate.robots, lines);
        return { edits: [{ edit, advice: `${PROTECT} Then ${uncapitalize(advice)}` }], otherwise: PROTECT };
      },
    };
  }
}
