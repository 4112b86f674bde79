import { counted, crawlers } from '../../common/words.js';
import { typical } from '../../robots/proof.js';
import { madeUp } from '../../sitemap/cohort.js';
import { at, type Draft, hitsOn } from '../draft.js';
import { type Facts, hasKnownRules } from '../facts.js';
import { listedUrls } from '../verdicts.js';

export function* unexpectedlyOpen(facts: Facts): Iterable<Draft> {
  const { candidate, home, policy, isCandidateBuried } = facts;
  if (!hasKnownRules(candidate)) return;
  const listed = listedUrls(facts, candidate);
  const hits = policy.agents.flatMap((agent) => {
    const rules = candidate.robots.rulesFor(agent);
    const anyPage = typical({ inside: [home.path, ''], outside: [] }, rules).path;
    const urls = [...listed, madeUp(home), madeUp({ ...home, path: anyPage })];
    return hitsOn(
      urls.filter(({ path }) => isCandidateBuried || !rules.blocker(path)),
      agent,
    );
  });
  const [first] = hits;
  if (!first?.agent || !first.cohort) return;
  yield {
    location: at(candidate, candidate.robots.rulesFor(first.agent).winner(first.cohort.path)?.line),
    hits,
    message: ({ agents, count }) =>
      `The site should be blocked, but ${crawlers(agents)} may crawl ${count > 0 ? counted(count, 'sitemap URL') : 'it'}`,
    fix: 'Serve a robots.txt at the root of the host that holds only `User-agent: *` and `Disallow: /`.',
  };
}
