import { addressesGoogle } from './directives.js';
import type { Markup } from './markup.js';
import type { Attributes, HtmlHandler } from './parse.js';
import { refreshTarget } from './refresh.js';
import { PLAIN_MARKUP, UNREAD_TAGS } from './skip.js';

const words = (list: string) => new Set(list.split(' '));

/** Any other element ends the head. */
const HEAD_ELEMENTS = words('html head base basefont bgsound link meta noframes noscript script style template title');
/** A browser that runs scripts does not show what is inside these. */
const HIDDEN_ELEMENTS = words('iframe noembed noframes noscript script style template title');
const MEDIA_ELEMENTS = words('audio canvas embed frame iframe img object svg video');

const CODE_TYPE = /^$|module$|(java|ecma|j)script/i;
const STATIC_GENERATOR =
  /^(antora|astro|docusaurus|docutils|eleventy|gatsby|hexo|hugo|jekyll|mkdocs|pelican|quarto|vitepress|vuepress|wordpress|zola)/i;
const PLACEHOLDER_TEXT = /^\s*(loading[.…\s]*)?$/i;
const NOT_HTML_SPACE = /[^\t\n\f\r ]/;
/** Google ignores a canonical link that has one of these. */
const ALTERNATE_ATTRIBUTES = ['hreflang', 'lang', 'media', 'type'];

/** Collects what a page says to a crawler, from the elements that the parser reports. */
export class MarkupCollector implements HtmlHandler {
  readonly directives: string[] = [];
  readonly resources: Markup['resources'] = [];
  readonly canonicals = new Set<string>();
  readonly inlineScripts: string[] = [];
  /** The visible text. It is only kept with `keepsAllText`. */
  readonly texts: string[] = [];
  title: string | undefined;
  base: string | undefined;
  sitemap: string | undefined;
  refresh: string | undefined;
  noscriptRefresh: string | undefined;
  isFromStaticGenerator = false;
  hasText = false;
  hasCode = false;
  hasMedia = false;

  private isInHead = true;
  private isInCode = false;
  private isInTitle = false;
  private hiddenDepth = 0;
  private readonly depths = { template: 0, noscript: 0, svg: 0 };

  constructor(private readonly keepsAllText: boolean) {}

  get unneeded(): RegExp | undefined {
    if (this.keepsAllText) return undefined;
    return this.hasText ? PLAIN_MARKUP : UNREAD_TAGS;
  }

  onOpen(name: string, attributes: Attributes): void {
    if (this.hiddenDepth === 0) {
      this.isInHead &&= HEAD_ELEMENTS.has(name);
      this.hasMedia ||= MEDIA_ELEMENTS.has(name);
    }
    if (this.depths.template === 0) this.readElement(name, attributes);
    this.changeDepth(name, 1);
  }

  onClose(name: string): void {
    this.isInCode = false;
    this.isInTitle = false;
    this.changeDepth(name, -1);
  }

  onText(text: string): void {
    if (this.isInTitle) this.title = text;
    if (this.hiddenDepth > 0) return;
    this.isInHead &&= !NOT_HTML_SPACE.test(text);
    this.hasText ||= !PLACEHOLDER_TEXT.test(text);
    if (this.keepsAllText) this.texts.push(text);
  }

  onScript(source: string): void {
    if (!this.isInCode) return;
    this.hasCode ||= NOT_HTML_SPACE.test(source);
    this.inlineScripts.push(source);
  }

  private changeDepth(name: string, step: number): void {
    if (HIDDEN_ELEMENTS.has(name)) this.hiddenDepth += step;
    if (name === 'template' || name === 'noscript' || name === 'svg') this.depths[name] += step;
  }

  private readElement(name: string, attributes: Attributes): void {
    if (name === 'meta') this.readMeta(attributes);
    else if (name === 'link') this.readLink(attributes);
    else if (name === 'base') this.base ??= attributes.href?.trim();
    else if (name === 'script' && this.depths.noscript === 0) this.readScript(attributes);
    else if (name === 'title' && this.depths.svg === 0 && this.title === undefined) {
      this.title = '';
      this.isInTitle = true;
    }
  }

  private readMeta({ name = '', content = '', 'http-equiv': header = '' }: Attributes): void {
    if (addressesGoogle(name)) this.directives.push(content.trim());
    if (name.toLowerCase() === 'generator') this.isFromStaticGenerator ||= STATIC_GENERATOR.test(content);
    if (header.trim().toLowerCase() !== 'refresh') return;
    if (this.depths.noscript > 0) this.noscriptRefresh ??= refreshTarget(content);
    else this.refresh ??= refreshTarget(content);
  }

  private readLink(attributes: Attributes): void {
    const link = attributes.href?.trim();
    if (!link) return;
    const relations = attributes.rel?.toLowerCase().split(/\s+/) ?? [];
    if (relations.includes('stylesheet')) this.resources.push({ link, kind: 'style' });
    if (relations.includes('modulepreload')) this.resources.push({ link, kind: 'script' });
    if (relations.includes('sitemap')) this.sitemap ??= link;
    if (relations.includes('canonical') && this.isInHead && !ALTERNATE_ATTRIBUTES.some((each) => each in attributes)) {
      this.canonicals.add(link);
    }
  }

  private readScript({ src, type = '', nomodule }: Attributes): void {
    this.isInCode = CODE_TYPE.test(type.trim());
    const link = src?.trim();
    if (!this.isInCode || !link) return;
    this.hasCode = true;
    const kind = type.trim().toLowerCase() === 'module' ? 'module' : 'script';
    if (kind === 'module' || nomodule === undefined) this.resources.push({ link, kind });
  }
}
