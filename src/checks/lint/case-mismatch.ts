import { groupBy, unique } from '../../common/collections.js';
import { andMore, pluralize } from '../../common/format.js';
import { lowerCased } from '../../robots/pattern.js';
import { RuleSet } from '../../robots/rule-set.js';
import { about, at, type Draft, quoted } from '../draft.js';
import type { Facts } from '../facts.js';

export function* caseMismatch({ candidate, policy, known }: Facts): Iterable<Draft> {
  const misses = [...groupBy(policy.agents, (agent) => candidate.robots.rulesFor(agent))].flatMap(([rules, agents]) => {
    const hasCapitals = rules.rules.some(({ line }) => /[A-Z]/.test(line.escaped));
    const suspects = known.filter(({ examples }) => hasCapitals || examples.some((path) => /[A-Z]/.test(path)));
    if (suspects.length === 0) return [];
    const caseBlind = new RuleSet(rules.rules.map((rule) => ({ ...rule, pattern: lowerCased(rule.pattern) })));
    return suspects.flatMap((cohort) => {
      const meant = caseBlind.winner(cohort.path.toLowerCase());
      const isOpen = !rules.blocker(cohort.path);
      return meant && meant.allow !== isOpen ? agents.map((agent) => ({ agent, cohort, line: meant.line })) : [];
    });
  });
  yield* about(misses, ({ line }, all) => ({
    location: at(candidate, line),
    message: ({ count }) =>
      `${quoted(line)}${andMore(unique(all, (miss) => miss.line).length, 'rule')} misses ${pluralize(count, 'URL')} ` +
      'by letter case alone, which counts to Google',
    fix: 'Spell the rule as the URLs are spelled.',
  }));
}
