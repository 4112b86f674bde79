import type { ConfigText } from './config.js';
import { exactHeaderRules, parseHeadersFile, tagsByRule } from './headers-file.js';
import { type Host, kindestRobotsTags, withRobotsTags } from './host.js';
import { compileRedirect, parseRedirectsFile, routeByRedirects } from './redirects-file.js';
import { RuleList } from './rule-list.js';

/** Several hosts read `_headers` and `_redirects`. Where none is named, each choice is the kindest of theirs. */
export function readUnknownHost(headersFile: ConfigText | undefined, redirectsFile: ConfigText | undefined): Host {
  const headers = new RuleList(exactHeaderRules(parseHeadersFile(headersFile)));
  const redirects = new RuleList(parseRedirectsFile(redirectsFile).map(compileRedirect));
  return {
    rules: [headers, redirects],
    assumesAppFallback: true,
    route(request, build) {
      const answer = routeByRedirects(redirects, request, build) ?? build.notFound(request);
      return answer.type === 'file' ? withRobotsTags(answer, kindestRobotsTags(tagsByRule(headers, request))) : answer;
    },
  };
}
