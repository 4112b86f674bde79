import { type Address, formatAddress, withoutQuery } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import type { Location } from '../../common/format.js';
import { MIN_TEXT_LENGTH } from '../../common/outcome.js';
import type { PageContent, ResourceKind } from '../../html/markup.js';
import type { Failure, Redirect } from '../../http/response.js';
import type { Rendering, Unserved } from '../../site/browser/render.js';

/** What a site answered for a URL, in production's addresses. URLs that got the same answer may share one object. */
export interface Page {
  /** The file or URL that answered with a page. */
  readonly name?: string;
  /** It is 0 where there was no answer, or the page was not asked for. */
  readonly status: number;
  readonly failure?: Failure;
  /** The rule of a config file that chose the status or the file. */
  readonly source?: Location;
  /**
   * The status and rule of the first redirect, and the target of the last. The other fields are about that target.
   * A refresh counts too, and has the status 0.
   */
  readonly redirect?: Redirect;
  /** Where a refresh or a framework's script sends the visitor. `followRefreshes` makes it a `redirect`. */
  readonly refresh?: Address;
  readonly noindex?: Noindex;
  /** A noindex header from a preview. Hosts add one to every preview, so it says nothing of production. */
  readonly previewNoindex?: Noindex;
  /** From a tag or a header. It is left out where it is the page's own URL, spelled the same. */
  readonly canonical?: Address;
  readonly html?: Html;
  /** It is served as JSON or as a download. */
  readonly isData?: boolean;
  /** Set where a build has nothing for the URL. `similar` is a file for another spelling, or in lower case. */
  readonly noFile?: { readonly similar?: string; readonly differsInCase?: boolean };
  /** Set where the page was rendered. The other fields are then about what it became. */
  readonly inBrowser?: InBrowser;
}

interface InBrowser extends Omit<Rendering, 'html' | 'movedTo'> {
  /** The page as the server sent it. */
  readonly before: Html;
  /** Its `redirect` is a script's. */
  readonly hasLeft?: boolean;
  /** The paths on the site that it links to. */
  readonly links: readonly string[];
}

export interface Noindex {
  readonly by: 'tag' | 'header';
  /** The rule of a config file that sets the header. */
  readonly source?: Location;
}

export interface Html extends PageContent {
  readonly resources: PageResources;
}

/** The scripts and stylesheets of a page. Pages that load the same ones share one object. */
export interface PageResources {
  /** The site's own. */
  readonly files: readonly PageResource[];
  /** It loads a module from another origin, which may be the app itself. */
  readonly hasForeignModule: boolean;
}

export interface PageResource {
  readonly path: string;
  readonly kind: ResourceKind;
}

/** All that the site answered on one platform. */
export interface Answers {
  readonly platform?: string;
  readonly knowsEveryRedirect: boolean;
  /** By the ids of the known pages. It has gaps for those that were not asked for. */
  readonly byId: (Page | undefined)[];
  /** By path, each other page that was read, and each that a refresh or a canonical points at. */
  readonly others: Map<string, Page>;
  /** Scripts of pages with little text, which are not there or are answered with HTML. */
  readonly missingScripts: Set<string>;
}

export function scriptsOf({ html }: Page): PageResource[] {
  return html?.resources.files.filter(({ kind }) => kind !== 'style') ?? [];
}

export function hasOwnScript({ html }: Pick<Page, 'html'>): boolean {
  return html?.resources.files.some(({ kind }) => kind !== 'style') ?? false;
}

/** Whether a page is a shell by itself, whatever the other pages hold. */
export function isBareShell(page: Page): boolean {
  return page.html !== undefined && page.html.textLength < MIN_TEXT_LENGTH && hasOwnScript(page);
}

/** The first file of its own that a rendered page did not get, and that Google will not get either. */
export function ownFileLost({ inBrowser }: Page): Unserved | undefined {
  return inBrowser?.unserved.find(({ reason }) => reason !== 'out-of-reach');
}

/** The URLs, without their queries, that a rendered page asked for and that only the gate could not give. */
export function outOfReach(page: Page | undefined): string[] {
  const requests = page?.inBrowser?.unserved.filter(({ reason }) => reason === 'out-of-reach') ?? [];
  return unique(requests.map(({ address }) => withoutQuery(formatAddress(address))));
}

/** A script that builds a URL from a variable that is not set writes this word. */
export function hasUnsetPart(url: string): boolean {
  return /\/undefined([/.]|$)/.test(url);
}

/** Whether a rendered page threw or lost a file of its own, and is left with little of its text. */
export function hasFailedInBrowser(page: Page): boolean {
  const { html, inBrowser } = page;
  if (!html || !inBrowser || (inBrowser.exception === undefined && !ownFileLost(page))) return false;
  const { textLength, isHydrated } = inBrowser.before;
  // No script was to fill in this short page, and its text is all still there.
  const isWhole = (isHydrated && textLength > 0) || !hasOwnScript({ html: inBrowser.before });
  if (isWhole && html.textLength >= textLength) return false;
  return html.textLength < Math.max(MIN_TEXT_LENGTH, textLength / 5);
}
