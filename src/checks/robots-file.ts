import type { Analysis } from '../analysis/analysis.js';
import { robotsFiles } from '../analysis/blocks.js';
import { type Download, isAbsent, isServerError } from '../collect/download.js';
import { GOOGLEBOT, type RobotsFile } from '../collect/robots-file.js';
import { withoutQuery } from '../common/address.js';
import { formatNumber, pluralize, quote } from '../common/format.js';
import { PROTOCOL } from '../common/limits.js';
import { wantsLogin } from '../http/response.js';
import type { OccurrenceFacts, Occurrences } from './check.js';
import { siteFailure } from './shared/page-occurrences.js';
import { fixFor, ifMadeAtRunTime } from './shared/page-wording.js';
import { locationOf } from './shared/rule-wording.js';

function aboutFile(file: RobotsFile): OccurrenceFacts {
  return { group: file, location: locationOf(file, file.templateLine ?? file.unread[0]) };
}

export function* robotsUnreachable(analysis: Analysis): Occurrences {
  for (const file of robotsFiles(analysis)) {
    const { problem, response } = file;
    if (!problem || response.failure?.kind === 'too-large') continue;
    const isWholeSite = siteFailure(analysis)?.group === file;
    const effect = isWholeSite ? 'Home could not be read either, so the site was not checked' : effectOf(response);
    const fix = isWholeSite && !response.failure ? fixForSite(response, analysis) : fixFor(problem, analysis);
    yield { ...aboutFile(file), message: `robots.txt ${problem.cause}. ${effect}`, fix };
  }
}

function fixForSite({ status }: Download, { baseUrl, originFrom }: Analysis): string {
  if (status === 429) return "Let the gate's requests past the rate limit, with a secret in `header` if need be.";
  if (status >= 500)
    return "Ask for home, and read the server's log. If the server is only slow to start, raise `wait`.";
  if (wantsLogin({ status }))
    return 'If this is a protected preview, pass its secret in `header`. If not, take the login or firewall rule off the site.';
  return originFrom === 'user' && (status === 400 || status === 421)
    ? `Add ${quote(new URL(baseUrl.origin).host)} to the server's allowed hosts, or correct \`origin\`.`
    : 'Check that `site` is the address of this site, and that the server knows that host.';
}

function effectOf({ status, failure }: Download): string {
  if (failure ? failure.kind === 'no-answer' : isServerError(status)) return 'Google would stop crawling the host';
  // Any other failure is the gate's own, and says nothing of what Google gets.
  return failure && failure.kind !== 'bad-redirect'
    ? 'Its rules were not checked'
    : 'Google would crawl as if there were no rules';
}

export function* robotsIsHtml(analysis: Analysis): Occurrences {
  for (const file of robotsFiles(analysis).filter(({ invalidFormat }) => invalidFormat === 'html')) {
    const landing = siteFailure(analysis)?.group === file ? file.response.redirects.at(-1)?.to : undefined;
    yield {
      ...aboutFile(file),
      message: landing
        ? `robots.txt and home both redirect to the web page ${quote(withoutQuery(landing.path))}, so the site was not checked`
        : 'robots.txt is a web page, such as a login or an app shell, so crawlers get none of your rules',
      fix: landing
        ? 'If that is the login of a preview, pass its secret in `header`. If not, leave robots.txt and the sitemaps out of the redirect.'
        : 'Publish a plain text file there, ahead of any catch-all route. If the page is a login, pass the secret in `header`.',
    };
  }
}

export function* robotsIsTemplate(analysis: Analysis): Occurrences {
  for (const file of robotsFiles(analysis)) {
    if (!file.templateLine) continue;
    const message = `${quote(file.templateLine.text)} is template syntax, so this is not the robots.txt that crawlers will get`;
    const fix = 'Check what the template makes: give the build folder or the running site as `site`.';
    yield { ...aboutFile(file), message, fix };
  }
}

export function* robotsEncoding(analysis: Analysis): Occurrences {
  const message = 'robots.txt is saved as UTF-16, in which Google finds no rules';
  const fix = 'Save it as UTF-8. In Windows PowerShell, write it with `Set-Content -Encoding utf8`, not with `>`.';
  for (const file of robotsFiles(analysis)) {
    if (file.invalidFormat === 'utf-16') yield { ...aboutFile(file), message, fix };
  }
}

export function* robotsTooLarge(analysis: Analysis): Occurrences {
  const limit = `${formatNumber(PROTOCOL.robotsBytes)} bytes`;
  const fix = 'Shorten it: one rule for a folder, or one with `*`, can stand for many.';
  for (const file of robotsFiles(analysis)) {
    const { response, problem, unread } = file;
    if (response.failure?.kind !== 'too-large' && unread.length === 0) continue;
    const message = problem
      ? `robots.txt ${problem.cause}. Google stops at ${limit}`
      : `Google stops reading at ${limit}, and so ignores ${pluralize(unread.length, 'directive')} from here on`;
    yield { ...aboutFile(file), count: unread.length || 1, message, fix };
  }
}

export function* robotsMisnamed({ nearRobots, ignoredRobots }: Analysis): Occurrences {
  if (!nearRobots?.misnamed) return;
  yield {
    location: { file: nearRobots.misnamed },
    situation: ignoredRobots && 'ignored-file',
    message: `Crawlers ask only for \`robots.txt\`, so they never see ${quote(nearRobots.misnamed)}`,
    fix: 'Rename it to `robots.txt`. Use `git mv`, as git can miss a change of letter case.',
  };
}

export function* robotsMissing(analysis: Analysis): Occurrences {
  const { candidate, ignoredRobots, nearRobots, baseline, baseUrl } = analysis;
  // A file under a base path has a finding of its own.
  if (ignoredRobots && !isAbsent(ignoredRobots.response)) return;
  const causedBy = { id: 'robots-misnamed' } as const;
  const message = 'There is no robots.txt, so every URL is open to every crawler';
  const addOne = 'Add one, if only to name a sitemap.';
  for (const file of robotsFiles(analysis).filter(({ response }) => isAbsent(response))) {
    if (file !== candidate) {
      yield { ...aboutFile(file), message, fix: addOne };
    } else if (ignoredRobots) {
      const fix = `The site has a base path, so give ${quote(`${baseUrl.origin}/robots.txt`)} as \`robots\`.`;
      yield { ...aboutFile(file), causedBy, message: "The host's robots.txt was not checked", fix };
    } else {
      const wasThere = (baseline?.robots?.response.bytes ?? nearRobots?.uncopied) !== undefined;
      const fix = nearRobots?.uncopied
        ? `${quote(nearRobots.uncopied)} was written after the build. Write it into the build folder.`
        : addOne + ifMadeAtRunTime(analysis);
      yield { ...aboutFile(file), causedBy, situation: wasThere ? 'gone' : undefined, message, fix };
    }
  }
}

export function* robotsNotAtRoot({ ignoredRobots: file, baseUrl, table }: Analysis): Occurrences {
  if (!file || isAbsent(file.response)) return;
  const rules = file.robots.rulesFor(GOOGLEBOT);
  const putRules = table.known.current.some((path) => rules.blocker(path))
    ? 'First remove the rules that would block your pages. Then put the others'
    : 'Put its rules';
  yield {
    location: locationOf(file),
    situation: file.robots.rules.some(({ allow }) => !allow) ? 'has-rules' : undefined,
    message: `The site is under ${quote(baseUrl.path)}, and crawlers read robots.txt only at the root, so this file does nothing`,
    fix: `${putRules} in ${quote(`${baseUrl.origin}/robots.txt`)}, and give that file as \`robots\`.`,
  };
}

export function* robotsContentType(analysis: Analysis): Occurrences {
  for (const file of robotsFiles(analysis).filter(({ invalidFormat }) => invalidFormat !== 'html')) {
    const { contentType: type, bytes } = file.response;
    if (type === undefined || !bytes?.length || /^\s*text\/plain\b/i.test(type)) continue;
    const message = `robots.txt is served ${type ? `as ${quote(type)}` : 'with no content type'}, which a crawler may refuse`;
    yield { group: file, location: locationOf(file), message, fix: 'Serve it with `Content-Type: text/plain`.' };
  }
}
