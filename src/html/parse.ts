import { Parser } from 'htmlparser2';
import { SCRIPT_TEXT, STYLE_TEXT, skip } from './skip.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface HtmlHandler {
  /** The markup that it does not need from here on, as one of the patterns in skip.ts. */
  readonly unneeded: RegExp | undefined;
  onOpen(name: string, attributes: Attributes): void;
  onClose(name: string): void;
  onText(text: string): void;
  /** The source of an inline script. Only its ASCII characters are right. */
  onScript(source: string): void;
}

/** Gives the parser one tag at a time, and between tags skips what the handler does not need. */
export function parseHtml(page: Buffer, handler: HtmlHandler): void {
  // One character for each byte: it is quick to make and to search. Only what the parser gets is decoded.
  const html = page.toString('latin1');
  const parser = new TagParser(handler);
  for (let start = 0; start < html.length; ) {
    const end = html.indexOf('>', start) + 1 || html.length;
    const next = parser.write(page.toString('utf8', start, end));
    if (next === 'script') {
      start = skip(SCRIPT_TEXT, html, end);
      handler.onScript(html.slice(end, start));
    } else if (next === 'style') {
      start = skip(STYLE_TEXT, html, end);
    } else {
      start = next === 'markup' && handler.unneeded ? skip(handler.unneeded, html, end) : end;
    }
  }
  parser.closeAll();
}

/** What follows the last piece. It is unknown in the middle of a tag or a comment, and in other raw text. */
type Next = 'script' | 'style' | 'markup' | 'unknown';

const OTHER_RAW_TEXT = new Set(['title', 'textarea', 'iframe', 'noembed', 'noframes', 'xmp', 'plaintext']);
/** The parser gets slower with each open element. Browsers also stop nesting at this depth. */
const MAX_DEPTH = 512;

class TagParser {
  private readonly parser: Parser;
  private next: Next = 'unknown';
  /** The element that the last piece opened, if it is still open. */
  private opened: string | undefined;
  private depth = 0;
  /** The depth inside SVG and MathML. */
  private foreignDepth = 0;
  private text = '';

  constructor(private readonly handler: HtmlHandler) {
    this.parser = new Parser({
      onopentag: (name, attributes, isImplied) => {
        this.depth++;
        // The parser makes up a start tag for a `</p>` that has none.
        if (!isImplied) this.onOpen(name, attributes);
      },
      onclosetag: (name, isImplied) => this.onClose(name, isImplied),
      ontext: (text) => {
        this.text += text;
      },
    });
  }

  write(piece: string): Next {
    this.next = 'unknown' as Next;
    this.opened = undefined;
    this.parser.write(piece);
    // In SVG, `<title/>` closes itself, but the parser leaves it open.
    if (this.opened && this.foreignDepth > 0 && piece.endsWith('/>')) this.parser.write(`</${this.opened}>`);
    if (this.depth > MAX_DEPTH && this.opened && (this.foreignDepth > 0 || this.next === 'markup')) this.closeAll();
    return this.next;
  }

  closeAll(): void {
    this.parser.end();
    this.parser.reset();
    this.flushText();
  }

  private onOpen(name: string, attributes: Attributes): void {
    this.flushText();
    this.handler.onOpen(name, attributes);
    this.opened = name;
    if (name === 'svg' || name === 'math') this.foreignDepth++;
    if (this.foreignDepth > 0 || OTHER_RAW_TEXT.has(name)) return;
    this.next = name === 'script' || name === 'style' ? name : 'markup';
  }

  private onClose(name: string, isImplied: boolean): void {
    this.flushText();
    this.handler.onClose(name);
    this.depth--;
    this.opened = undefined;
    if (name === 'svg' || name === 'math') this.foreignDepth--;
    if (!isImplied && this.foreignDepth === 0) this.next = 'markup';
  }

  /** The parser splits text at each character reference. The handler gets it whole. */
  private flushText(): void {
    if (this.text !== '') this.handler.onText(this.text);
    this.text = '';
  }
}
