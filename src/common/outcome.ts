/** What Google makes of a page. A page gets the first of these that applies. */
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

/** With less text than this, a page's scripts decide what it shows. */
export const MIN_TEXT_LENGTH = 50;

export function isJudged(outcome: Outcome): boolean {
  return outcome !== 'blocked' && outcome !== 'unchecked';
}

/** How a page was judged, as a later run needs to know it. */
export interface PageRecord {
  readonly outcome: Outcome;
  readonly isLost: boolean;
  readonly title?: string;
  /** The length of the main text in its HTML. */
  readonly textLength?: number;
  /** That text is in `<article>`s. */
  readonly isInArticles?: boolean;
  readonly isShell?: boolean;
  /** Some of the project's platforms lost it, and others did not. */
  readonly isPartlyLost?: boolean;
  /** Set where `outcome` comes from the browser. It is the outcome of the page's HTML. */
  readonly htmlOutcome?: Outcome;
  /** The length of its main text in the browser. */
  readonly renderedTextLength?: number;
  readonly isRenderedInArticles?: boolean;
  /** What it asked for in the browser and did not get, and was indexable all the same. */
  readonly renderedWithout?: readonly string[];
}

/** A large part of a site is all of its pages; or half, and at least three; or a fifth, and at least ten. */
export function isLargePart(pages: number, total: number): boolean {
  return (pages > 0 && pages >= total) || (pages >= 3 && pages * 2 >= total) || (pages >= 10 && pages * 5 >= total);
}
