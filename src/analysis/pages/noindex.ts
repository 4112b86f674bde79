import type { SiteFacts } from '../../collect/facts.js';
import { HOME_ID } from '../../collect/pages/known.js';
import type { Noindex, Page } from '../../collect/pages/page.js';
import { isLargePart } from '../../common/outcome.js';
import { UrlSet } from '../../common/url-set.js';
import { isOk } from '../../http/response.js';
import type { ComparedTable } from './compare.js';
import { isListPage, isNew, isPrivatePage } from './doubt.js';
import type { Outcomes } from './outcomes.js';
import type { ReadPage } from './table.js';
import type { PageVerdict } from './verdict.js';

// One page with noindex does not show that the whole site has it.
const MIN_OTHER_PAGES = 2;

/** A noindex that takes the whole site out of search. */
export interface SitewideNoindex {
  /**
   * Where it is: on `home`; on all `other` current pages; on every page that was `built`, where the listed ones have no
   * file; or on `many` of the pages that links lead to.
   */
  readonly scope: 'home' | 'other' | 'built' | 'many';
  readonly urls: UrlSet;
  /** The first page that says it, and how. */
  readonly page: Page;
  readonly noindex: Noindex;
  /** Set where only these platforms send it. */
  readonly platforms?: readonly string[];
  /** Why a noindex that a script adds may not be there in production. */
  readonly doubt?: PageVerdict['doubt'];
  /** It is on only some platforms or in doubt, and nothing shows that it is new. */
  readonly isDoubtful: boolean;
}

export function findSitewideNoindex(
  { baseUrl }: SiteFacts,
  table: ComparedTable,
  { isMostlyUnchecked }: Outcomes,
  field: 'noindex' | 'previewNoindex',
): SitewideNoindex | undefined {
  const { readPages: unrendered, known, verdicts } = table;
  const scriptedLossOf = ({ id = -1 }: ReadPage): PageVerdict | undefined =>
    verdicts[id]?.unrendered && verdicts[id].outcome === 'noindex' ? verdicts[id] : undefined;
  const readPages = unrendered.map((each) => {
    const page = scriptedLossOf(each)?.page;
    return page ? { ...each, page, platforms: undefined } : each;
  });
  const saysNoindex = ({ page }: ReadPage): boolean => page[field] !== undefined;
  const isNewlyLost = (each: ReadPage): boolean => {
    const { id = -1 } = each;
    const loss = scriptedLossOf(each) ?? verdicts[id]?.partialLoss;
    return loss !== undefined && isNew(table, id, loss);
  };
  const toResult = (scope: SitewideNoindex['scope'], some: readonly ReadPage[]): SitewideNoindex => {
    const { page } = some[0] as ReadPage;
    // Home decides by itself. Otherwise a platform on which any of the pages is indexable has no sitewide noindex.
    const deciding = scope === 'home' ? some.slice(0, 1) : some;
    const platforms = deciding.find((each) => each.platforms)?.platforms;
    const paths = some.map(({ url }) => url.path);
    const doubt = deciding.map((each) => scriptedLossOf(each)?.doubt).find(Boolean);
    const isDoubtful = (platforms ?? doubt) !== undefined && !deciding.some(isNewlyLost);
    return {
      scope,
      urls: new UrlSet(baseUrl.origin, paths),
      page,
      noindex: page[field] as Noindex,
      platforms,
      doubt,
      isDoubtful,
    };
  };
  if (!readPages.some(saysNoindex)) return undefined;
  const current = readPages.filter(({ id }) => id !== undefined);
  if (current[0]?.id === HOME_ID && saysNoindex(current[0])) return toResult('home', current.filter(saysNoindex));

  const isPrivate = ({ id, url }: ReadPage): boolean =>
    (id === undefined || known.currentKind === 'found') && isPrivatePage(url.path, baseUrl.path);
  const unlisted = isMostlyUnchecked ? readPages.filter((each) => each.id === undefined && !isPrivate(each)) : [];
  const pages = [...current, ...unlisted].filter(({ id }) => id !== HOME_ID);
  // A page that is made at run time may have the tag too, but is known not to have a header from config.
  const mayHaveTag = pages.some(({ page }) => page[field]?.by === 'tag');
  const others = pages.filter((each) => isOk(each.page) || saysNoindex(each) || !mayHaveTag);
  const hidden = others.filter(saysNoindex);
  const ordinary = hidden.filter((each) => !isPrivate(each) && !isListPage(each.url.path, baseUrl.path));
  if (ordinary.length < MIN_OTHER_PAGES) return undefined;
  if (hidden.length === others.length) return toResult(isMostlyUnchecked ? 'built' : 'other', others);
  return known.currentKind === 'found' && isLargePart(ordinary.length, current.length)
    ? toResult('many', hidden)
    : undefined;
}
