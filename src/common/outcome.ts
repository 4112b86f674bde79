/** What Google makes of a listed page. A page gets the first of these that applies. */
export const OUTCOMES = [
  'blocked',
  'unchecked',
  'error',
  'missing',
  'redirected',
  'noindex',
  'not-canonical',
  'empty',
  'indexable',
] as const;

export type Outcome = (typeof OUTCOMES)[number];

export function isJudged(outcome: Outcome): boolean {
  return outcome !== 'blocked' && outcome !== 'unchecked';
}
