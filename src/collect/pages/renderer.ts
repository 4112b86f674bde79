import { type Address, isSamePage, withoutQuery } from '../../common/address.js';
import { mapInOrder } from '../../common/async.js';
import { GateError } from '../../common/error.js';
import { pluralize } from '../../common/format.js';
import { readHtml } from '../../html/read-html.js';
import { type Chrome, findChrome, startChrome } from '../../site/browser/chrome.js';
import { Gateway } from '../../site/browser/gateway.js';
import { type Rendering, renderPage } from '../../site/browser/render.js';
import type { Site } from '../../site/site.js';
import type { OpenSite } from '../facts.js';
import { type Html, isBareShell, type Page } from './page.js';
import { PageMaker } from './page-maker.js';

// A tab spends much of its time waiting, so this is more than a runner has cores.
const TABS = 3;

/** Gives what pages become in the browser, in their order. A page that ran out of time is undefined. */
export type RenderPages = (pages: readonly (readonly [path: string, page: Page])[]) => Promise<(Page | undefined)[]>;

/** `render: all` promises that scripts are run, so it cannot go on without a browser. */
export function requireChrome({ inputs }: OpenSite, found: ReturnType<typeof findChrome> = findChrome()): void {
  if (inputs.render.which !== 'all' || typeof found === 'string') return;
  throw new GateError(`\`render: all\` needs a browser, but ${found.cause}. ${found.fix}`);
}

/** Starts Chrome for the site as one of its platforms serves it, and calls `use`. Or says why there is no browser. */
export async function withRenderer<T>(
  site: OpenSite,
  served: { readonly site: Site; readonly isApp?: boolean },
  use: (render: RenderPages) => Promise<T>,
): Promise<T | string> {
  const chrome = await startChrome();
  if ('cause' in chrome) {
    requireChrome(site, chrome);
    return chrome.cause;
  }
  const { baseUrl, servedOrigin, isBlocked } = site.facts;
  const { secrets } = site.inputs.render;
  const gateway = new Gateway({ ...served, origin: baseUrl.origin, servedOrigin, isBlocked, secrets });
  try {
    return await use(rendererOf(site, chrome, gateway));
  } finally {
    await chrome.close();
  }
}

function rendererOf(site: OpenSite, chrome: Chrome, gateway: Gateway): RenderPages {
  const { facts, inputs } = site;
  let count = 0;
  const renderOne = async ([path, page]: readonly [string, Page]): Promise<Page | undefined> => {
    const rendering = await renderPage(chrome, gateway, { origin: facts.baseUrl.origin, path }, inputs.render);
    inputs.onProgress?.(`${pluralize(++count, 'page')} in Chrome`);
    return rendering && toRenderedPage(site, path, page, rendering);
  };
  return async (pages) => {
    const rendered: (Page | undefined)[] = [];
    for await (const page of mapInOrder(pages, TABS, renderOne)) rendered.push(page);
    return rendered;
  };
}

/** The rendered HTML is read as any other is. What the server said of the page still holds. */
function toRenderedPage(site: OpenSite, path: string, page: Page, { html, movedTo, ...seen }: Rendering): Page {
  const here = page.redirect?.to ?? { origin: site.facts.baseUrl.origin, path };
  // Apps keep their state in the query, and that takes nobody to another page.
  const hasLeft = movedTo && !isSamePage(withoutState(movedTo), withoutState(here));
  const redirect = hasLeft ? { status: 0, to: movedTo } : page.redirect;
  const markup = readHtml(Buffer.from(html), {
    contentType: 'text/html; charset=utf-8',
    readsAllText: true,
    ownPath: path,
  });
  const response = { name: page.name ?? '', status: 200, redirects: redirect ? [redirect] : [], robotsTags: [] };
  const ownsCanonical = page.canonical?.origin !== site.facts.servedOrigin;
  const maker = new PageMaker(site);
  const made = maker.toPage(path, response, markup, { isApp: false, ownsCanonical });
  // A canonical may come from a header, which the rendered HTML does not show.
  const keepsCanonical = markup.canonicals.length === 0 && !hasLeft && !isBareShell(page);
  return {
    ...page,
    redirect,
    noindex: made.noindex,
    canonical: keepsCanonical ? page.canonical : made.canonical,
    html: made.html,
    inBrowser: { ...seen, before: page.html as Html, hasLeft, links: maker.linksOf(path, response, markup) },
  };
}

function withoutState({ origin, path }: Address): Address {
  return { origin, path: withoutQuery(path) };
}
