import { type Address, isSamePage, withoutQuery } from '../../common/address.js';
import { mapInOrder } from '../../common/async.js';
import { cached } from '../../common/collections.js';
import { GateError } from '../../common/error.js';
import { pluralize } from '../../common/format.js';
import { readHtml } from '../../html/read-html.js';
import type { Chrome } from '../../site/browser/chrome.js';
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

const renderers = new WeakMap<Site, RenderPages>();

/** Starts Chrome, or says why there is none. `render: all` promises that scripts are run, so it cannot go on then. */
export async function startBrowser({ inputs }: OpenSite): Promise<Chrome | string> {
  const chrome = await inputs.browser.start();
  if (!('cause' in chrome)) return chrome;
  if (inputs.render.which !== 'all') return chrome.cause;
  throw new GateError(`\`render: all\` needs a browser, but ${chrome.cause}. ${chrome.fix}`);
}

/** For the site as one of its platforms serves it. In a run, no page is rendered twice and no file is asked for twice. */
export async function openRenderer(site: OpenSite, served: Site, isApp?: boolean): Promise<RenderPages | string> {
  const chrome = await startBrowser(site);
  return typeof chrome === 'string' ? chrome : cached(renderers, served, () => rendererOf(site, chrome, served, isApp));
}

function rendererOf(site: OpenSite, chrome: Chrome, served: Site, isApp?: boolean): RenderPages {
  const { facts, inputs } = site;
  const { baseUrl, servedOrigin, isBlocked } = facts;
  const { origin } = baseUrl;
  const gateway = new Gateway({ site: served, isApp, origin, servedOrigin, isBlocked, secrets: inputs.render.secrets });
  const renderings = new Map<string, Promise<Rendering | undefined>>();
  const renderOne = async ([path, page]: readonly [string, Page]): Promise<Page | undefined> => {
    const rendering = await cached(renderings, path, () =>
      renderPage(chrome, gateway, { origin, path }, inputs.render),
    );
    inputs.onProgress?.(`${pluralize(renderings.size, 'page')} in Chrome`);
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
