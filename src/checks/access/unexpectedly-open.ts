import { arbitraryPage, listedUrls } from '../../analysis/blocks.js';
import { hasKnownRules } from '../../collect/robots.js';
import { formatAgents, pluralize } from '../../common/format.js';
import { UrlSet } from '../../common/url-set.js';
import { defineCheck } from '../check.js';
import { locationOf } from '../shared/lines.js';

export const unexpectedlyOpen = defineCheck({
  title: 'A site that should be blocked is open',
  severity: 'error',
  expect: 'blocked',
  find(analysis) {
    const { candidate, baseUrl, policy, isRobotsUnderBasePath } = analysis;
    if (!hasKnownRules(candidate)) return [];
    return policy.agents.flatMap((agent) => {
      const rules = candidate.robots.rulesFor(agent);
      return [...listedUrls(analysis, candidate), UrlSet.example(baseUrl), arbitraryPage(analysis, candidate, agent)]
        .map((urls) => urls.filter((path) => isRobotsUnderBasePath || !rules.blocker(path)))
        .filter(({ size }) => size > 0)
        .map((urls) => ({ agent, urls, location: locationOf(candidate, rules.winner(urls.first.path)?.line) }));
    });
  },
  describe: ({ agents, count }) => ({
    message: `The site should be blocked, but ${formatAgents(agents)} may crawl ${count > 0 ? pluralize(count, 'sitemap URL') : 'it'}`,
    fix:
      'Put this site behind a login, or send `X-Robots-Tag: noindex` with every page. Or serve a robots.txt at the ' +
      'root of its host that holds only `User-agent: *` and `Disallow: /`.',
  }),
});
