import type { Analysis } from '../analysis/analysis.js';
import type { Loss, Occurrence } from '../checks/check.js';
import { sum } from '../common/collections.js';
import { isLargePart } from '../common/large-part.js';

const MIN_FAILING_PAGES = 3;
const MIN_NEWLY_LOST_PAGES = 10;
// Fewer pages of a sample say too little about the rest.
const MIN_PAGES_FOR_AN_ESTIMATE = 3;

/** The one rule for when lost pages stop a deploy. `remaining` is all that waivers have left, of every finding. */
export function lossRule(
  analysis: Analysis,
  remaining: readonly Occurrence[],
): (all: readonly Occurrence[]) => boolean {
  const weight = analysis.pages.sample?.weight ?? 1;
  const estimate = (all: readonly Occurrence[], test: (loss: Loss) => boolean): number => {
    const seen = countLost(all, test);
    const drawnAtRandom = countLost(all, (loss) => test(loss) && loss.isInRandomSample);
    return drawnAtRandom < MIN_PAGES_FOR_AN_ESTIMATE ? seen : seen + drawnAtRandom * (weight - 1);
  };
  const isLarge = isLargePart(
    estimate(remaining, ({ isInRandomSample }) => isInRandomSample),
    analysis.outcomes.randomSampleSize * weight,
  );
  // A server in trouble mixes its statuses, and each status is a finding of its own.
  const isFailing = ({ verdict }: Loss): boolean => verdict.outcome === 'error';
  const areManyFailing = countLost(remaining, isFailing) >= MIN_FAILING_PAGES;
  return (all) =>
    isLarge ||
    countLost(all, (loss) => loss.isHome || loss.isMustCrawl || (areManyFailing && isFailing(loss))) > 0 ||
    estimate(all, ({ wasIndexable }) => wasIndexable) >= MIN_NEWLY_LOST_PAGES;
}

function countLost(all: readonly Occurrence[], test: (loss: Loss) => boolean): number {
  return sum(all, ({ loss, urls }) => (loss && test(loss) ? (loss.pages ?? urls?.size ?? 0) : 0));
}
