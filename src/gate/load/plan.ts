import type { RobotsFile } from '../../checks/facts.js';
import { unique } from '../../common/collections.js';
import type { Policy } from '../../policy/policy.js';
import { narrowerRule } from '../../robots/edit.js';
import { globText, type Pattern, rulePattern } from '../../robots/pattern.js';

/**
 * Every pattern that a check will hold a sitemap URL against. URLs are kept only as cohorts of
 * these, so a check that needs another pattern must add it here.
 */
export function patternsInPlay(
  files: readonly RobotsFile[],
  { entries, waivers }: Policy,
  bases: readonly string[],
): Pattern[] {
  const rules = files.flatMap(({ robots }) => robots.rules);
  const patterns: Pattern[] = [
    ['/'],
    ...bases.filter((base) => base !== '/').flatMap((base): Pattern[] => [[base], [base.slice(0, -1)], [base, '']]),
    ...rules.map(({ pattern }) => pattern),
    ...rules.map(narrowerRule).flatMap((text) => (text ? [rulePattern(text)] : [])),
    ...entries.flatMap(({ pattern, except }) => [pattern, ...except]),
    ...waivers.flatMap(({ targets }) => targets.map(({ pattern }) => pattern)),
  ];
  return unique(patterns, globText);
}
