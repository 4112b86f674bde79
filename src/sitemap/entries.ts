import { DIALECTS, type Dialect, LINK_ELEMENTS } from './formats.js';
import { HREF_SEPARATOR } from './lean.js';
import type { FormatWarning, UrlKind, UrlSink } from './result.js';

type Attributes = Readonly<Record<string, string | undefined>>;

interface Name {
  readonly prefix: string;
  readonly local: string;
}

/** Follows the elements of an XML sitemap as they open, and hands on the URLs among them. */
export class EntryReader {
  root: string | undefined;
  secondRoot: string | undefined;
  dialect: Dialect | undefined;
  readonly quirks = new Set<FormatWarning>();
  /** The first element whose namespace prefix was never declared. */
  unboundTag: string | undefined;

  private rootPrefix = '';
  private readonly names = new Map<string, Name>();
  private readonly prefixes = new Set(['', 'xml']);
  private entryDepth = Infinity;
  private inEntry = false;
  private owesUrl = false;
  /** A URL whose text is still coming: CDATA arrives in pieces. */
  private open: UrlKind | undefined;
  private openDepth = 0;
  private text = '';

  constructor(private readonly sink: UrlSink) {}

  onElement(tag: string, depth: number, attributes: Attributes): void {
    this.closeUrl();
    for (const name in attributes) if (name.startsWith('xmlns:')) this.prefixes.add(name.slice('xmlns:'.length));
    const { prefix, local } = this.names.get(tag) ?? this.meet(tag);
    if (this.root === undefined) this.onRoot(tag, prefix, local, attributes);
    else if (depth === 1) this.secondRoot ??= tag;
    const { dialect } = this;
    if (!dialect || depth === 1) return;
    const ownName = prefix === this.rootPrefix ? local : undefined;
    const level = depth - this.entryDepth;
    // After one missing end tag, every later entry lies deeper. It still counts.
    const isEntry = ownName === dialect.entry && depth >= dialect.depth;
    if (isEntry || level <= 0) {
      this.closeEntry();
      this.inEntry = isEntry;
      this.entryDepth = Math.max(depth, dialect.depth);
      this.owesUrl = isEntry && dialect.namespace !== undefined;
      if (!isEntry && ownName && dialect.namespace) this.quirks.add('stray-element');
    } else if (this.inEntry && level === 1) {
      if (ownName === dialect.url) this.onUrl(dialect, depth, attributes);
      else if (local === 'link') this.onLink('alternate', attributes);
    } else if (this.inEntry && level === 2) {
      this.openUrl(LINK_ELEMENTS.get(local), depth);
    }
  }

  onText(text: string, depth: number): void {
    if (this.open && depth === this.openDepth) this.text += text;
  }

  end(): void {
    this.closeUrl();
    this.closeEntry();
  }

  private meet(tag: string): Name {
    const colon = tag.indexOf(':');
    const name = { prefix: tag.slice(0, Math.max(colon, 0)), local: tag.slice(colon + 1) };
    if (!this.prefixes.has(name.prefix)) this.unboundTag ??= tag;
    this.names.set(tag, name);
    return name;
  }

  private onRoot(tag: string, prefix: string, local: string, attributes: Attributes): void {
    this.root = tag;
    this.rootPrefix = prefix;
    this.dialect = DIALECTS.get(local);
    const expected = this.dialect?.namespace;
    if (expected && attributes[prefix ? `xmlns:${prefix}` : 'xmlns'] !== expected) this.quirks.add('namespace');
  }

  private onUrl({ lists, inHref }: Dialect, depth: number, attributes: Attributes): void {
    this.owesUrl = false;
    if (inHref) this.onLink(lists, attributes);
    else this.openUrl(lists, depth);
  }

  private onLink(kind: UrlKind, { rel = 'alternate', href }: Attributes): void {
    if (href && rel === 'alternate') for (const url of href.split(HREF_SEPARATOR)) this.sink(kind, url.trim());
  }

  private openUrl(kind: UrlKind | undefined, depth: number): void {
    this.open = kind;
    this.openDepth = depth;
    this.text = '';
  }

  private closeUrl(): void {
    if (this.open) this.sink(this.open, this.text.trim());
    this.open = undefined;
  }

  private closeEntry(): void {
    if (this.owesUrl && this.dialect) this.sink(this.dialect.lists, '');
    this.owesUrl = false;
  }
}
