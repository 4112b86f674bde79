import { formatAgents, pluralize } from '../../common/format.js';
import { madeUp } from '../../sitemap/cohort.js';
import { at, type Draft, hitsOn } from '../draft.js';
import { type Facts, hasKnownRules } from '../facts.js';
import { arbitraryPage, listedUrls } from '../verdicts.js';

export function* unexpectedlyOpen(facts: Facts): Iterable<Draft> {
  const { candidate, home, policy, isCandidateBuried } = facts;
  if (!hasKnownRules(candidate)) return;
  const listed = listedUrls(facts, candidate);
  const hits = policy.agents.flatMap((agent) => {
    const rules = candidate.robots.rulesFor(agent);

    const urls = [...listed, madeUp(home), arbitraryPage(facts, candidate, agent)];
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
      `The site should be blocked, but ${formatAgents(agents)} may crawl ${count > 0 ? pluralize(count, 'sitemap URL') : 'it'}`,
    fix: 'Serve a robots.txt at the root of the host that holds only `User-agent: *` and `Disallow: /`.',
  };
}
