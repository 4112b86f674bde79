import { addressesGoogle, refreshTarget } from './robots-directives.js';
import {
  APP_ROOT_ATTRIBUTES,
  MEDIA,
  type NeededTags,
  readTags,
  type TagAttributes,
  type TagHandler,
  words,
} from './tags.js';
import type { HtmlSource, PageText } from './text.js';

/** What a page shows without running a script. It is small, so it is kept for each page. */
export interface PageContent {
  /** With white space collapsed and the length bounded. It is empty if the page has none. */
  readonly title: string;
  /** Its generator tag names a tool that writes a file for each page. */
  readonly isFromStaticGenerator: boolean;
  /** It has the marks of a framework whose script takes the page over, and can wipe it. */
  readonly isHydrated: boolean;
  /** The length of its text, with white space collapsed. "Loading…" does not count, and counting stops at 2,000. */
  readonly textLength: number;
  /** The same for the text of `<main>`, else of all `<article>`s, else of the body. */
  readonly mainTextLength: number;
  /** The main text is that of the `<article>`s. */
  readonly isInArticles: boolean;
  /** The page has text, an image, a video or a frame, or a script that could add one. */
  readonly hasContent: boolean;
  /** It has little text, and an inline script that may send the visitor to another page. */
  readonly mayLeaveByScript: boolean;
  /** A hash of all the bytes. */
  readonly htmlHash: number;
  /** With `readsAllText`: a hash of the title, all the text, and the addresses of images and frames. */
  readonly textHash?: number;
  /** With `readsAllText` and `ownPath`: `textHash` without that path in the title and text, if any text is left. */
  readonly textHashWithoutPath?: number;
}

/** What a page's HTML tells a crawler. Links are as written, not resolved. */
export interface Markup extends PageContent {
  /** The content of each robots meta tag that Google reads, in the head or the body. */
  readonly directives: string[];
  /** Each distinct canonical link in the head. */
  readonly canonicals: string[];
  readonly base?: string;
  /** The target of a meta refresh that makes the page a redirect. */
  readonly redirect?: string;
  /** The target of `<link rel="sitemap">`. */
  readonly sitemap?: string;
  readonly resources: Resource[];
  /** With `readsAllText`: each distinct link that Google would follow. */
  readonly links?: string[];
}

export type ResourceKind = 'module' | 'script' | 'style';

interface Resource {
  readonly link: string;
  readonly kind: ResourceKind;
}

const NOT_HTML_SPACE = /[^\t\n\f\r ]/;

/** Any other element ends the head. */
const HEAD_ELEMENTS = words('html|head|base|basefont|bgsound|link|meta|noframes|noscript|script|style|template|title');
const MEDIA_ELEMENTS = words(MEDIA);
const ADDRESS_ATTRIBUTES = ['src', 'srcset', 'data-src', 'data', 'poster'];
/** Google ignores a canonical link that has one of these. */
const ALTERNATE_ATTRIBUTES = ['hreflang', 'lang', 'media', 'type'];
const UNFOLLOWED_RELATION = /(^|[\s,])(nofollow|sponsored|ugc)([\s,]|$)/i;
const LINK_TO_NO_PAGE = /^(#|(?!https?:)[a-z][a-z\d+.-]*:)/i;
const CODE_TYPE = /^$|module$|(java|ecma|j)script/i;
const STATIC_GENERATOR =
  /^(antora|astro|docusaurus|docutils|eleventy|gatsby|hexo|hugo|jekyll|mkdocs|pelican|quarto|vitepress|vuepress|wordpress|zola)/i;

/** The marks of frameworks that take over a whole page. Those that only fill islands, such as Astro, are not here. */
const HYDRATION = {
  generator: /^(docusaurus|framer|gatsby|gridsome|nuxt|rspress|vitepress|vuepress)\b/i,
  scriptLink: /(^|\/)(_next|_nuxt|_app\/immutable)\//,
  scriptId: /^(__NEXT_DATA__|__NUXT_DATA__|ng-state|gatsby-(chunk-mapping|script-loader)|vike_pageContext)$/,
  scriptStart:
    /(__(next_f|NUXT__|sveltekit_\w+|(remix|reactRouter)Context|staticRouterHydrationData|VP_HASH_MAP__)|\$_TSR)\s*=[^=]/,
  attributes: APP_ROOT_ATTRIBUTES.split('|'),
};
const SCRIPT_START_LENGTH = 300;

/** Collects what a page says to a crawler, from its tags and text. */
export class MarkupCollector implements TagHandler {
  readonly directives: string[] = [];
  readonly resources: Markup['resources'] = [];
  readonly canonicals = new Set<string>();
  readonly inlineScripts: string[] = [];
  /** These two are only filled with `readsAllText`. */
  readonly links = new Set<string>();
  readonly mediaAddresses: string[] = [];
  title: string | undefined;
  base: string | undefined;
  sitemap: string | undefined;
  refresh: string | undefined;
  noscriptRefresh: string | undefined;
  isFromStaticGenerator = false;
  hasHydrationMark = false;
  hasCode = false;
  hasMedia = false;

  private isInHead = true;
  private isInCode = false;
  private isInNoscript = false;
  /** How many templates are open, from the first one that is not a shadow root. Their content is not shown. */
  private templateDepth = 0;
  private shadowDepth = 0;

  constructor(
    private readonly text: PageText,
    private readonly readsAllText: boolean,
    private readonly skipsNothing: boolean,
  ) {}

  get neededTags(): NeededTags {
    if (this.skipsNothing) return 'all';
    if (this.isInHead) return 'head';
    // Otherwise, media only matter to a page that has no text.
    return this.readsAllText || (!this.hasMedia && this.text.mayBePlaceholder) ? 'links-and-media' : 'structure';
  }

  private get isShown(): boolean {
    return this.templateDepth === 0 && !this.isInNoscript;
  }

  onOpen(name: string, attribute: TagAttributes): void {
    if (name === 'template') this.openTemplate(attribute);
    if (this.templateDepth > 0) return;
    if (this.isShown) this.readShownElement(name, attribute);
    if (name === 'a' || name === 'area') this.readAnchor(attribute);
    else if (name === 'script') this.readScript(attribute);
    else if (name === 'link') this.readLink(attribute);
    else if (name === 'meta') this.readMeta(attribute);
    else if (name === 'base') this.base ??= attribute('href')?.trim();
  }

  onClose(name: string): void {
    if (name === 'template' && this.templateDepth > 0) this.templateDepth--;
    else if (name === 'template' && this.shadowDepth > 0) this.shadowDepth--;
    else if (this.isShown) this.text.close(name);
  }

  onText(source: HtmlSource, start: number, end: number, hasTags: boolean): void {
    if (!this.isShown) return;
    this.isInHead &&= !NOT_HTML_SPACE.test(source.html.slice(start, end));
    this.text.add(source, start, end, hasTags);
  }

  onTitle(text: string): void {
    if (this.isShown && this.shadowDepth === 0) this.title ??= text;
  }

  onScript(source: string): void {
    if (!this.isShown || !this.isInCode || !NOT_HTML_SPACE.test(source)) return;
    this.hasCode = true;
    this.hasHydrationMark ||= HYDRATION.scriptStart.test(source.slice(0, SCRIPT_START_LENGTH));
    this.inlineScripts.push(source);
  }

  /** A crawler reads the tags in `<noscript>`. They are read apart, so one that is left open ends with it. */
  onNoscript(content: Buffer): void {
    if (!this.isShown) return;
    const { shadowDepth } = this;
    this.isInNoscript = true;
    readTags(content, this);
    this.isInNoscript = false;
    this.templateDepth = 0;
    this.shadowDepth = shadowDepth;
  }

  private openTemplate(attribute: TagAttributes): void {
    if (this.templateDepth === 0 && /^(open|closed)$/i.test(attribute('shadowrootmode') ?? '')) this.shadowDepth++;
    else this.templateDepth++;
  }

  private readShownElement(name: string, attribute: TagAttributes): void {
    this.isInHead &&= HEAD_ELEMENTS.has(name);
    this.hasMedia ||= MEDIA_ELEMENTS.has(name);
    this.hasHydrationMark ||= !this.isInHead && HYDRATION.attributes.some((each) => attribute(each) !== undefined);
    this.text.open(name);
    if (this.readsAllText && (MEDIA_ELEMENTS.has(name) || name === 'source')) {
      this.mediaAddresses.push(...ADDRESS_ATTRIBUTES.flatMap((each) => attribute(each)?.trim() || []));
    }
  }

  private readAnchor(attribute: TagAttributes): void {
    const link = this.readsAllText && attribute('href')?.trim();
    if (link && !LINK_TO_NO_PAGE.test(link) && !UNFOLLOWED_RELATION.test(attribute('rel') ?? '')) this.links.add(link);
  }

  private readMeta(attribute: TagAttributes): void {
    const name = attribute('name') ?? '';
    const content = attribute('content') ?? '';
    if (addressesGoogle(name)) this.directives.push(content.trim());
    if (name.toLowerCase() === 'generator') {
      this.isFromStaticGenerator ||= STATIC_GENERATOR.test(content);
      this.hasHydrationMark ||= HYDRATION.generator.test(content);
    }
    if (attribute('http-equiv')?.trim().toLowerCase() !== 'refresh') return;
    if (this.isInNoscript) this.noscriptRefresh ??= refreshTarget(content);
    else this.refresh ??= refreshTarget(content);
  }

  private readLink(attribute: TagAttributes): void {
    const link = attribute('href')?.trim();
    if (!link) return;
    const relations = attribute('rel')?.toLowerCase().split(/\s+/) ?? [];
    if (relations.includes('stylesheet')) this.resources.push({ link, kind: 'style' });
    if (relations.includes('modulepreload')) {
      this.resources.push({ link, kind: 'script' });
      this.hasHydrationMark ||= HYDRATION.scriptLink.test(link);
    }
    if (relations.includes('sitemap')) this.sitemap ??= link;
    if (
      relations.includes('canonical') &&
      this.isInHead &&
      !ALTERNATE_ATTRIBUTES.some((each) => attribute(each) !== undefined)
    ) {
      this.canonicals.add(link);
    }
  }

  private readScript(attribute: TagAttributes): void {
    if (this.isInNoscript) return;
    const type = attribute('type')?.trim().toLowerCase() ?? '';
    this.isInCode = CODE_TYPE.test(type);
    this.hasHydrationMark ||= HYDRATION.scriptId.test(attribute('id') ?? '');
    const link = attribute('src')?.trim();
    if (!this.isInCode || !link) return;
    this.hasCode = true;
    this.hasHydrationMark ||= HYDRATION.scriptLink.test(link);
    const kind = type === 'module' ? 'module' : 'script';
    if (kind === 'module' || attribute('nomodule') === undefined) this.resources.push({ link, kind });
  }
}
