import { type Address, pageKey } from '../../common/address.js';
import { HashIndex, hashPath } from '../../common/hash.js';
import { UrlSet } from '../../common/url-set.js';
import { type BaselineSite, wasInSearch } from '../baseline.js';

/** Home's id among the known pages. */
export const HOME_ID = 0;

/** Every page that Google knows, or will. A page has the same id in each of these sets. */
export interface KnownPages {
  /** The current pages, and then the former ones. */
  readonly all: UrlSet;
  /** Home, and the URLs of the sitemap or those that links lead to. */
  readonly current: UrlSet;
  readonly currentKind: 'listed' | 'found';
  /** The pages that were in search in the baseline, and are not current. They are spelled as they were. */
  readonly former: UrlSet;
  /** The id that a page has in the baseline, in any spelling. Undefined for a page that is new. */
  baselineIdOf(id: number): number | undefined;
}

/** Home, and then the other URLs, each once. */
export function withHome(urls: UrlSet, baseUrl: Address): UrlSet {
  const homeHash = hashPath(baseUrl.path);
  const seen = new HashIndex(urls.size + 2);
  seen.add(homeHash);
  // A base path is often listed without its closing slash.
  seen.add(hashPath(baseUrl.path.slice(0, -1)));
  const others = urls.filterIds((id) => seen.add(urls.hashOf(id)));
  return new UrlSet(baseUrl.origin, {
    length: others.size + 1,
    at: (id) => (id === HOME_ID ? baseUrl.path : others.pathAt(id - 1)),
    hashAt: (id) => (id === HOME_ID ? homeHash : urls.hashOf(others.idAt(id - 1))),
  });
}

export function toKnownPages(
  current: UrlSet,
  currentKind: KnownPages['currentKind'],
  baseline: BaselineSite | undefined,
): KnownPages {
  if (!baseline) return { all: current, current, currentKind, former: current.empty(), baselineIdOf: () => undefined };
  const { baselineIds, unmatched } = matchPages(current, baseline.urls);
  const gone = unmatched.filterIds((id) => wasInSearch(baseline.records[id]));
  const { size, origin } = current;
  const paths = {
    length: size + gone.size,
    at: (id: number): string => (id < size ? current.pathAt(id) : gone.pathAt(id - size)),
  };
  const formerIds = new Uint32Array(gone.size).map((_, index) => size + index);
  return {
    all: new UrlSet(origin, paths),
    current,
    currentKind,
    former: new UrlSet(origin, paths, formerIds),
    baselineIdOf: (id) => (id >= size ? gone.idAt(id - size) : baselineIds[id] === -1 ? undefined : baselineIds[id]),
  };
}

/** Gives each current page its id in `before`, or -1. `unmatched` is what `current` does not have in that spelling. */
function matchPages(current: UrlSet, before: UrlSet): { baselineIds: Int32Array; unmatched: UrlSet } {
  const baselineIds = new Int32Array(current.size).fill(-1);
  const isMatched = new Uint8Array(before.size);
  const idBefore = before.idFinder();
  const added = current.filterIds((id) => {
    const baselineId = idBefore(current.hashOf(id));
    if (baselineId === undefined) return true;
    baselineIds[id] = baselineId;
    isMatched[baselineId] = 1;
    return false;
  });
  const unmatched = before.filterIds((id) => isMatched[id] === 0);
  const byKey = new HashIndex(unmatched.size);
  if (added.size > 0 && unmatched.size > 0) {
    unmatched.each((path, id) => byKey.add(hashPath(pageKey(path)), id));
    for (const [path, id] of added.entries()) baselineIds[id] = byKey.idOf(hashPath(pageKey(path))) ?? -1;
  }
  return { baselineIds, unmatched };
}
