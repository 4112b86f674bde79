import { groupBy, unique } from '../../common/collections.js';
import { andMore, capitalize, pluralize, quote } from '../../common/format.js';
import { atLines } from '../../robots/edit.js';
import type { Line } from '../../robots/lines.js';
import { lowerCased } from '../../robots/pattern.js';
import { type Rule, RuleSet } from '../../robots/rule-set.js';
import { defineCheck, type Suggestion } from '../check.js';
import { locationOf, quoteLine } from '../shared/lines.js';

const CAPITAL = /[A-Z]/;

export const caseMismatch = defineCheck({
  title: 'A rule misses URLs by letter case',
  severity: 'warning',
  find: ({ candidate, policy, knownUrls }) =>
    [...groupBy(policy.agents, (agent) => candidate.robots.rulesFor(agent))].flatMap(([rules, agents]) => {
      const missedLine = missFinder(rules);
      return knownUrls
        .flatMap((urls) => [...candidate.robots.disallowFilter(policy.agents).apply(urls).groupBy(missedLine)])
        .flatMap(([line, urls]) =>
          agents.map((agent) => ({ agent, urls, line, location: locationOf(candidate, line) })),
        );
    }),
  describe: ({ first, all, count }) => ({
    message:
      `${quoteLine(first.line)}${andMore(unique(all, ({ line }) => line).length, 'rule')} misses ` +
      `${pluralize(count, 'URL')} only by letter case, which counts to Google`,
    fix: {
      type: 'edit',
      suggestions: [addRespelled(first.line, first.urls.first.path)],
      correction: 'Spelling the rule like the URLs',
      otherwise: 'Check which pages the rule is meant for.',
    },
  }),
});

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
  const caseBlind = (some: readonly Rule[]): RuleSet =>
    new RuleSet(some.map((rule) => ({ ...rule, pattern: lowerCased(rule.pattern) })));
  const withCapitals = caseBlind(rules.rules.filter(({ line }) => CAPITAL.test(line.escaped)));
  let all: RuleSet | undefined;
  return (path) => {
    // Most paths and rules have no capital, and cannot differ by case.
    if (!CAPITAL.test(path) && !(withCapitals.rules.length > 0 && withCapitals.winner(path))) return undefined;
    all ??= caseBlind(rules.rules);
    const intended = all.winner(path.toLowerCase());
    return intended && intended.allow !== !rules.blocker(path) ? intended.line : undefined;
  };
}
