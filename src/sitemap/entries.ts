import { type MatcherView, XMLParser } from 'fast-xml-parser';
import { messageOf } from '../common/error.js';
import { LIMITS } from '../common/limits.js';
import {
  FORMATS,
  type FormatWarning,
  LINK_ELEMENTS,
  type SitemapFormat,
  type UrlKind,
  type UrlSink,
} from './formats.js';
import { LINK_MARKS } from './simplify.js';

type Attributes = Readonly<Record<string, string | undefined>>;

/** What an element is to the reader. An extension is any child of an entry that is not its URL. */
type Role = 'root' | 'entry' | 'extension' | 'other';

/** The reader of the file that is being parsed. */
let reader: EntryReader | undefined;

// One parser serves all files, as V8 then optimises its calls only once. It keeps no tree.
const parser = new XMLParser({
  preserveOrder: true,
  jPath: false,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  trimValues: false,
  // The parser's own decoder would expand the entities that a file declares.
  entityDecoder: {
    decode: decodeEntities,
    addInputEntities(entities) {
      if (reader && Object.keys(entities).length > 0) reader.declaresEntities = true;
    },
    setExternalEntities() {},
    setXmlVersion() {},
    reset() {},
  },
  attributeValueProcessor(name, value) {
    reader?.onAttribute(name, value);
  },
  updateTag(tag, path, attributes) {
    reader?.onElement(tag, (path as MatcherView).getDepth(), attributes);
    return false;
  },
  tagValueProcessor(_tag, value, path) {
    reader?.onText(value, (path as MatcherView).getDepth());
    return '';
  },
});
// The parser builds its options in a way that makes V8 slow to read them. With a plain copy, it takes a quarter less time.
Reflect.set(parser, 'options', { ...Reflect.get(parser, 'options') });

/** Runs fast-xml-parser, which reads past most syntax errors. */
export function parseXml(xml: string, sink: UrlSink): EntryReader {
  const entries = new EntryReader(sink);
  reader = entries;
  try {
    parser.parse(xml);
  } catch (error) {
    entries.error = messageOf(error);
  }
  reader = undefined;
  entries.end();
  return entries;
}

/** Follows the elements of an XML sitemap as they open, and passes on the URLs in them. */
class EntryReader {
  root: string | undefined;
  format: SitemapFormat | undefined;
  readonly warnings = new Set<FormatWarning>();
  declaresEntities = false;
  isTooDeep = false;
  /** Why the parser stopped early, if it did. */
  error: string | undefined;

  private namespace: string | undefined;
  /** The prefixes that stand for the root's namespace, each with its colon. */
  private readonly ownPrefixes = new Set<string>();
  /** The prefixes that the next element declares, with their namespaces. */
  private readonly declarations: [prefix: string, namespace: string][] = [];
  /** The role of the open element at each depth. */
  private readonly roles: Role[] = [];
  private isMissingUrl = false;
  /** The best link that the current Atom entry has had so far. */
  private atomLink: { readonly href: string; readonly isHtml: boolean } | undefined;
  /** The kind of the URL whose text is being read. The text can come in pieces. */
  private urlKind: UrlKind | undefined;
  private urlDepth = 0;
  private urlText = '';

  constructor(private readonly sink: UrlSink) {}

  onAttribute(name: string, value: string): void {
    if (name.startsWith('xmlns'))
      this.declarations.push([name === 'xmlns' ? '' : `${name.slice('xmlns:'.length)}:`, value]);
  }

  onElement(tag: string, depth: number, attributes: Attributes | undefined): void {
    this.isTooDeep = depth > LIMITS.xmlDepth;
    if (this.isTooDeep) throw new RangeError('The elements are nested too deeply.');
    this.endUrl();
    const prefix = tag.slice(0, tag.indexOf(':') + 1);
    const name = tag.slice(prefix.length);
    if (this.root === undefined) {
      this.onRoot(tag, prefix);
    } else if (this.format) {
      if (this.declarations.length > 0) this.addOwnPrefixes();
      this.roles[depth] = this.readElement(this.format, name, this.ownPrefixes.has(prefix), depth, attributes);
    }
  }

  onText(text: string, depth: number): void {
    if (text.startsWith(LINK_MARKS.alternate)) this.onMarkedLink('alternate', text, depth);
    else if (text.startsWith(LINK_MARKS.image)) this.onMarkedLink('image', text, depth);
    else if (this.urlKind && depth === this.urlDepth) this.urlText += text;
  }

  end(): void {
    this.endUrl();
    this.endEntry();
  }

  private onRoot(tag: string, prefix: string): void {
    this.root = tag;
    this.roles[1] = 'root';
    this.format = FORMATS.get(tag.slice(prefix.length));
    this.namespace = new Map(this.declarations).get(prefix);
    this.ownPrefixes.add(prefix);
    this.addOwnPrefixes();
    if (this.format?.namespace && this.format.namespace !== this.namespace) this.warnings.add('namespace');
  }

  private addOwnPrefixes(): void {
    for (const [prefix, namespace] of this.declarations.splice(0)) {
      if (namespace === this.namespace || namespace === this.format?.namespace) this.ownPrefixes.add(prefix);
    }
  }

  private readElement(
    format: SitemapFormat,
    name: string,
    isOwn: boolean,
    depth: number,
    attributes?: Attributes,
  ): Role {
    // An entry counts at any depth, because one missing or extra end tag moves all the later ones.
    if (isOwn && name === format.entryElement) {
      this.endEntry();
      this.isMissingUrl = format.namespace !== undefined;
      return 'entry';
    }
    const parent = this.roles[depth - 1];
    if (parent === 'root' && isOwn && format.namespace) this.warnings.add('stray-element');
    if (parent === 'extension') this.startUrl(LINK_ELEMENTS.get(name), depth);
    if (parent !== 'entry') return 'other';
    if (!isOwn || name !== format.urlElement) {
      if (name === 'link') this.onAlternate(attributes);
      return 'extension';
    }
    this.isMissingUrl = false;
    if (format.isUrlInHref) this.onAtomLink(attributes);
    else this.startUrl(format.lists, depth);
    return 'other';
  }

  private onMarkedLink(kind: keyof typeof LINK_MARKS, text: string, depth: number): void {
    this.endUrl();
    if (this.roles[depth] !== 'entry') return;
    this.startUrl(kind, depth);
    this.urlText = text.slice(LINK_MARKS[kind].length);
  }

  private onAlternate({ rel = 'alternate', href }: Attributes = {}): void {
    if (href && rel === 'alternate') this.sink('alternate', href.trim());
  }

  /** An Atom entry is one page: its first link to HTML, or else its first link. */
  private onAtomLink({ rel = 'alternate', href, type = 'text/html' }: Attributes = {}): void {
    if (!href || rel !== 'alternate' || this.atomLink?.isHtml) return;
    const isHtml = /html/i.test(type);
    if (isHtml || !this.atomLink) this.atomLink = { href, isHtml };
  }

  private startUrl(kind: UrlKind | undefined, depth: number): void {
    this.urlKind = kind;
    this.urlDepth = depth;
    this.urlText = '';
  }

  private endUrl(): void {
    if (this.urlKind) this.sink(this.urlKind, this.urlText.trim());
    this.urlKind = undefined;
  }

  private endEntry(): void {
    if (this.atomLink) this.sink('page', this.atomLink.href.trim());
    if (this.isMissingUrl && this.format) this.sink(this.format.lists, '');
    this.atomLink = undefined;
    this.isMissingUrl = false;
  }
}

const PREDEFINED: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const REFERENCE = /&(amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);/g;
const MAX_CODE_POINT = 0x10ffff;

function decodeEntities(value: string): string {
  if (!value.includes('&')) return value;
  return value.replace(REFERENCE, (reference, name: string) => PREDEFINED[name] ?? numbered(name) ?? reference);
}

/** The character that `#38` or `#x26` stands for. */
function numbered(name: string): string | undefined {
  const code = Number(name.replace('#', '0'));
  return code > 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : undefined;
}
