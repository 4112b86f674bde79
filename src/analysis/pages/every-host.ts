import type { PageJudge } from './judge.js';
import type { PageVerdict } from './verdict.js';

/** With several hosts, a page is lost if all lose it. Gives its verdict, and the loss if only some have one. */
export function judgeOnEveryHost(
  judges: readonly PageJudge[],
  verdictOn: (judge: PageJudge) => PageVerdict,
): { verdict: PageVerdict; partialLoss?: PageVerdict } {
  if (judges.length === 1) return { verdict: verdictOn(judges[0] as PageJudge) };
  const verdicts = judges.map(verdictOn);
  const loss = verdicts.find(({ isLost }) => isLost);
  const kept = verdicts.find(({ outcome }) => outcome === 'indexable') ?? verdicts.find(({ isLost }) => !isLost);
  if (!kept || !loss) return { verdict: kept ?? verdicts.find(({ isMinor }) => isMinor) ?? (loss as PageVerdict) };
  if (loss.isMinor) return { verdict: kept };
  const onlyOnHosts = judges.flatMap(({ responses }, index) =>
    verdicts[index]?.isLost ? [responses.pages.host ?? ''] : [],
  );
  return { verdict: kept, partialLoss: { ...loss, isMinor: true, onlyOnHosts } };
}
