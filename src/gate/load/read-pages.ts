import type { Page, Pages } from '../../checks/facts.js';
import { type Address, formatAddress } from '../../common/address.js';
import { mapInOrder, unique } from '../../common/collections.js';
import { pluralize, quote } from '../../common/format.js';
import type { Problem } from '../../common/problem.js';
import type { PageReply, Site } from '../../site/v1/site.js';
import type { Census } from '../../sitemap/census.js';
import { Crew } from '../threads/crew.js';
import { PageMaker, pathOf, type Wanted } from './page-maker.js';

const FROM_DISK = 128;
const OVER_HTTP = 6;
const MOST_STUBS = 5;
// They say noindex as a matter of course, so they count only where a sitemap lists them.
const ERROR_PAGE = /\/(404|500|_not-found|_global-error)(\.html|\/)?$/;
const NOT_FOUND: Problem = {
  cause: 'answered with status 404 or 410',
  fix: 'Check `site`, and the base path in `origin`.',
};

export const NO_PAGES: Pages = { read: [], unchecked: 0 };

interface Visit {
  readonly wanted: Wanted;
  /** With a fault, it holds only what the host's header rules say. */
  readonly page: Page;
  readonly fault?: Problem;
}

/** In a folder, every page. On a running site: home, the paths asked for, and a sample of the sitemap. */
export function readPages(
  site: Site,
  home: Address,
  census: Census,
  asked: readonly string[],
  onProgress?: (text: string) => void,
): Promise<Pages> {
  const maker = new PageMaker(site, home);
  return Crew.working('page', undefined, async (crew) => {
    const visit = async (wanted: Wanted): Promise<Visit> =>
      visitPage(wanted, await site.page({ origin: home.origin, path: pathOf(wanted) }, wanted.tries), maker, crew);
    const visits: Visit[] = [];
    for await (const each of mapInOrder(
      choosePages(site, home, census, asked),
      site.servedAt ? OVER_HTTP : FROM_DISK,
      visit,
    )) {
      visits.push(each);
      onProgress?.(pluralize(visits.length, 'page'));
    }

    const visitOnce = async (path: string): Promise<Visit> => {
      const known = visits.find(({ wanted }) => wanted.paths.includes(path));
      const fresh = known ?? (await visit({ paths: [path] }));
      if (!known && (site.servedAt || !fresh.fault)) visits.push(fresh);
      return fresh;
    };
    const start = await visitOnce(home.path);
    let landing = start;
    for (let stubs = 0; stubs < MOST_STUBS; stubs++) {
      const { redirect } = landing.page;
      if (!redirect || ![redirect.origin, ''].includes(home.origin)) break;
      const next = await visitOnce(redirect.path);
      if (next.fault === NOT_FOUND) break;
      landing = next;
    }
    const pages = visits.filter(({ fault }) => !fault).map(({ page }) => page);
    const isHomeless = !site.servedAt && start.fault === NOT_FOUND;
    return {
      // Several URLs may redirect to one page.
      read: unique([...pages.filter(({ isListed }) => isListed), ...pages], ({ path }) => path),
      home: landing.page.redirect ? undefined : landing.page,
      homeFault: isHomeless ? undefined : (landing.fault ?? leadsAway(landing.page)),
      unchecked: visits.filter((each) => each.fault && each !== landing).length,
    };
  });
}

function choosePages(site: Site, home: Address, census: Census, asked: readonly string[]): Wanted[] {
  const isListed = (path: string): boolean => census.listed.get(path)?.has(home.origin) ?? false;
  const wanted = (paths: readonly string[]): Wanted => ({ paths, listedAs: paths.find(isListed) });
  if (!site.servedAt) {
    const built = site.pagePaths().map(wanted);
    return built.filter((page) => page.listedAs !== undefined || !ERROR_PAGE.test(pathOf(page)));
  }
  // This is no link checker, so a sampled page gets one try.
  const sample = census.sampleOn(home.origin).map(({ path }): Wanted => ({ paths: [path], listedAs: path, tries: 1 }));
  return unique([...[home.path, ...asked].map((path) => wanted([path])), ...sample], ({ paths }) => paths[0]);
}

async function visitPage(wanted: Wanted, answer: PageReply, maker: PageMaker, crew: Crew<'page'>): Promise<Visit> {
  const { reply } = answer;
  if (reply.status === 'read') return { wanted, page: maker.make(wanted, answer, await crew.run([reply.bytes])) };
  return { wanted, page: maker.make(wanted, answer), fault: reply.status === 'absent' ? NOT_FOUND : reply };
}

function leadsAway({ redirect }: Page): Problem | undefined {
  return (
    redirect && {
      cause: `only redirects, to ${quote(formatAddress(redirect))}, which was not read`,
      fix: 'Check that address, and `origin`.',
    }
  );
}
