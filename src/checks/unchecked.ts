import type { Analysis } from '../analysis/analysis.js';
import type { PageVerdict } from '../analysis/pages/verdict.js';
import { unique } from '../common/collections.js';
import type { Problem } from '../common/error.js';
import { formatNumber, pluralize, quote } from '../common/format.js';
import { isOk, isRunTime } from '../http/response.js';
import type { Occurrences } from './check.js';
import { siteFailure } from './shared/page-occurrences.js';
import { fixFor, startAdvice } from './shared/page-wording.js';

const MAX_SHARE_UNCHECKED = 1 / 5;
const NO_PAGES_OPTION = 'To check only robots.txt and the sitemaps, set `pages: none`.';

export function* pagesUnchecked(analysis: Analysis): Occurrences {
  const { table, isSiteDown, unaskedServer } = analysis;
  if (table.skipped === 'unbuilt') {
    yield {
      message: 'No page was checked, as the folder has no HTML file for home or any listed URL',
      fix: `Build the site first, and give the build folder as \`site\`. If a server makes the pages, give its command as \`start\`. ${NO_PAGES_OPTION}`,
    };
  }
  if (table.skipped) return;
  if (isSiteDown) {
    yield {
      situation: 'all-pages',
      causedBy: { id: 'robots-unreachable' },
      message: 'No page was checked, as the site did not answer',
      fix: 'Check that the server is up.',
    };
  }
  yield* findUncheckedPages(analysis);
  const file = unaskedServer?.robotsTagMiddleware;
  if (file) {
    const message = `${quote(file)} may set an X-Robots-Tag header, and was not run`;
    yield { group: 'middleware', location: { file }, message, fix: startAdvice(analysis) };
  }
}

function* findUncheckedPages(analysis: Analysis): Occurrences {
  const { outcomes, table, unaskedServer, sitewideNoindex } = analysis;
  const { judged, unchecked, isMostlyUnchecked } = outcomes;
  const groups = outcomes.groups.filter(({ verdict }) => verdict.outcome === 'unchecked');
  const isAnyUnreadable = groups.some(({ verdict }) => verdict.page?.failure?.kind === 'unreadable');
  // A build's routes can show that a page is missing, but that does not count as checking a page.
  const isNothingRead = !sitewideNoindex && !table.readPages.some(({ page }) => isOk(page));
  const isAll = unaskedServer ? isNothingRead && (unaskedServer.isNeeded || isAnyUnreadable) : judged === 0;
  const isMany = isMostlyUnchecked || (!unaskedServer && unchecked > (judged + unchecked) * MAX_SHARE_UNCHECKED);
  const asked = pluralize(judged + unchecked, 'listed page');
  for (const { urls, verdict } of isAll || isMany ? groups : []) {
    const { cause, fix } = whyUnchecked(verdict, analysis);
    yield {
      urls,
      group: 'pages',
      situation: isAll ? 'all-pages' : undefined,
      causedBy: siteFailure(analysis),
      message: ({ count }) =>
        isAll
          ? `No page could be checked: the ${count > 1 ? 'first' : 'only one'} ${cause}`
          : `${formatNumber(count)} of the ${asked} that were asked for could not be checked: ${count > 1 ? 'the first' : 'it'} ${cause}`,
      fix: isAll ? `${fix} ${NO_PAGES_OPTION}` : fix,
    };
  }
}

export function* homeUnchecked(analysis: Analysis): Occurrences {
  for (const { urls, verdict, isHome } of analysis.outcomes.groups) {
    if (!isHome || verdict.outcome !== 'unchecked') continue;
    const { cause, fix } = whyUnchecked(verdict, analysis);
    const isLeftToServer = verdict.page?.status === 404 || isRunTime(verdict.page?.failure);
    yield {
      urls,
      situation: isLeftToServer ? undefined : 'failed',
      causedBy: siteFailure(analysis) ?? { id: 'pages-unchecked' },
      message: `The home page ${cause}. A noindex on it would not be seen`,
      fix,
    };
  }
}

function whyUnchecked({ page }: PageVerdict, analysis: Analysis): Problem {
  if (page?.failure) return { cause: page.failure.cause, fix: fixFor(page.failure, analysis) };
  if (page?.status === 404) return { cause: 'has no file, and is left to the server', fix: startAdvice(analysis) };
  const cause = `answers with status ${page?.status}`;
  if (page?.status !== 429) return { cause, fix: 'Check `site` and `origin`.' };
  return { cause, fix: "Let the gate's requests past the rate limit, with a `header` if need be, or lower `pages`." };
}

export function* configUnread(analysis: Analysis): Occurrences {
  for (const problem of unique(analysis.configProblems, ({ message }) => message)) {
    const { location, message, fix, isUnbuilt } = problem;
    const isNeeded = isUnbuilt && isNewlyNeeded(location.file, analysis);
    yield {
      location,
      group: problem,
      situation: isNeeded ? 'newly-needed' : undefined,
      message: isNeeded ? `${message}. Pages of the last deploy are lost without it` : message,
      fix,
    };
  }
}

/** Whether a file that is not in the build serves pages of the last deploy, which had no warning about that file. */
function isNewlyNeeded(file: string, { table, baseline }: Analysis): boolean {
  const { kind, warnings, isAhead } = baseline?.site ?? {};
  // Only the snapshot of an earlier build would have that warning.
  if (kind !== 'folder' || !warnings || isAhead) return false;
  if ([...(warnings.get('config-unread') ?? [])].some((message) => message.startsWith(quote(file)))) return false;
  return table.verdicts.some(
    (verdict, id) =>
      verdict?.outcome === 'indexable' &&
      verdict.page?.source?.file === file &&
      table.before(id)?.outcome === 'indexable',
  );
}
