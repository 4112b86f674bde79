export const id = 7762;
export const ids = [7762];
export const modules = {

/***/ 27762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ readHtml)
});

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/encoding-sniffer/dist/sniffer.js
var sniffer = __webpack_require__(46262);
// EXTERNAL MODULE: ./node_modules/encoding-sniffer/dist/index.js
var dist = __webpack_require__(95453);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/hash.ts
var common_hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/common/outcome.ts
var outcome = __webpack_require__(84793);
// EXTERNAL MODULE: ./src/html/robots-directives.ts
var robots_directives = __webpack_require__(84399);
// EXTERNAL MODULE: ./node_modules/entities/dist/decode.js + 2 modules
var decode = __webpack_require__(57031);
// EXTERNAL MODULE: ./node_modules/htmlparser2/dist/Tokenizer.js
var Tokenizer = __webpack_require__(15455);
;// CONCATENATED MODULE: ./src/html/tags.ts


const words = (list) => new Set(list.split('|'));
const MEDIA = 'audio|canvas|embed|frame|iframe|img|object|svg|video';
/** The content of these elements is text, whatever it looks like. That holds for `noscript` where scripts run. */
const RAW = 'script|style|title|noscript|textarea|iframe|noembed|noframes|xmp|plaintext';
const RAW_IN_SVG = 'script|style|title|desc|metadata';
/** The elements that the gate reads, and those that change how their content is read. */
const STRUCTURE = `meta|link|base|main|article|template|svg|math|foreignobject|desc|metadata|${RAW}`;
/** These cannot be part of SVG or MathML, so they end one that was left open. */
const HTML_ONLY = words('article|body|br|button|div|h1|h2|h3|head|img|li|main|meta|p|span|table|template|ul');
// The tokenizer is slow, so patterns skip the plainest forms of markup. The tokenizer reads all that they leave.
const SPACE = '[\\t\\n\\f\\r ]';
const NAME_END = '[\\t\\n\\f\\r />]';
/** A tag with one of these attributes is the root of an app that a framework takes over. */
const APP_ROOT_ATTRIBUTES = 'ng-version|data-server-rendered';
const ATTRIBUTES = `(?:${SPACE}+(?!${APP_ROOT_ATTRIBUTES})[\\w:@.-]+(?:="[^"<>]*"|='[^'<>]*'|=[^\\s"'<>]+)?)*${SPACE}*`;
const plainTag = (except) => `<(?!/?(?:${except})${NAME_END})(?:/[a-z][\\w-]*|[a-z][\\w-]*${ATTRIBUTES}/?|!--[^<>]*--)>`;
const PLAIN_SVG = `<svg${ATTRIBUTES}>[^<]*(?:${plainTag(STRUCTURE)}[^<]*)*</svg>`;
/** The limit keeps the pattern's stack small, and lets the handler ask for fewer tags soon. */
const textWith = (markup) => new RegExp(`[^<]*(?:(?:${markup})[^<]*){0,100}`, 'iy');
// A numbered character could spell any of these words.
const READ_WORDS = 'robots|googlebot|generator|equiv|stylesheet|modulepreload|sitemap|canonical|&#';
const UNREAD_IN_HEAD = `<(?:meta|link)(?![^>]*(?:${READ_WORDS}))(?:${SPACE}+[\\w:-]+(?:="[^">]*"|=[\\w:.-]+)?)*${SPACE}*/?>`;
const SKIPPED = {
    all: /[^<]*/y,
    head: new RegExp(`(?:${SPACE}*${UNREAD_IN_HEAD})*${SPACE}*`, 'iy'),
    'links-and-media': textWith(plainTag(`${STRUCTURE}|${MEDIA}|a|area|source`)),
    structure: textWith(`${plainTag(STRUCTURE)}|${PLAIN_SVG}`),
};
// Between `<!--` and `-->`, a script may write a whole `<script>` element, whose end tag is not its own.
const SCRIPT_END = `/script${NAME_END}`;
const IN_COMMENT = `(?:(?!-->|<${SCRIPT_END})[^])`;
const SCRIPT_COMMENT = `!(?=--)(?:<script${NAME_END}${IN_COMMENT}*(?:<${SCRIPT_END})?|${IN_COMMENT})*`;
const SCRIPT_TEXT = new RegExp(`[^<]*(?:<(?:${SCRIPT_COMMENT}|(?!${SCRIPT_END}))[^<]*)*`, 'iy');
const textUpTo = (names) => new RegExp(`[^<]*(?:<(?!/(?:${names})${NAME_END})[^<]*)*`, 'iy');
const RAW_TEXT = new Map([...words(RAW)].map((name) => [name, name === 'script' ? SCRIPT_TEXT : textUpTo(name)]));
const RAW_TEXT_IN_SVG = new Map([...words(RAW_IN_SVG)].map((name) => [name, textUpTo(`${name}|svg`)]));
/** Reports the tags and the text of a page in UTF-8, and skips what the handler does not need. */
function readTags(page, handler) {
    new TagReader(page, handler).read();
}
class TagReader {
    bytes;
    handler;
    html;
    position = 0;
    /** How many SVG and MathML elements are open. */
    foreignDepth = 0;
    /** The value of `foreignDepth` around each open `<foreignObject>`, whose content is HTML again. */
    outerDepths = [];
    tokenizer = new Tokenizer/* default */.A({ decodeEntities: false }, this.callbacks());
    name = '';
    attributes = [];
    attribute = (wanted) => {
        const found = this.attributes.find(({ name }) => name === wanted);
        const value = found && this.bytes.toString('utf8', found.start, found.end);
        return value?.includes('&') ? (0,decode/* decodeHTMLAttribute */.Im)(value) : value;
    };
    constructor(bytes, handler) {
        this.bytes = bytes;
        this.handler = handler;
        this.html = bytes.toString('latin1');
    }
    read() {
        while (this.position < this.html.length) {
            if (!this.skipPlainMarkup())
                this.readNextTag();
        }
    }
    skipPlainMarkup() {
        const start = this.position;
        const needed = this.foreignDepth > 0 ? 'all' : this.handler.neededTags;
        if (this.advance(SKIPPED[needed]) === start)
            return false;
        if (needed !== 'head')
            this.handler.onText(this, start, this.position, true);
        return true;
    }
    /** The tokenizer runs up to the end of one tag or comment. Its indexes count from `position`. */
    readNextTag() {
        const { tokenizer, html } = this;
        tokenizer.reset();
        tokenizer.write(html.slice(this.position));
        if (!tokenizer.running)
            return;
        tokenizer.end();
        this.position = html.length;
    }
    callbacks() {
        const ignore = () => { };
        const nameAt = (start, end) => this.html.slice(this.position + start, this.position + end).toLowerCase();
        return {
            ontext: (start, end) => this.handler.onText(this, this.position + Math.max(start, 0), this.position + end, false),
            onopentagname: (start, end) => {
                this.name = nameAt(start, end);
                this.attributes = [];
            },
            onattribname: (start, end) => this.attributes.push({ name: nameAt(start, end), start: 0, end: 0 }),
            onattribdata: (start, end) => {
                const attribute = this.attributes.at(-1);
                if (!attribute)
                    return;
                attribute.start = this.position + start;
                attribute.end = this.position + end;
            },
            onopentagend: (end) => this.open(end, false),
            onselfclosingtag: (end) => this.open(end, true),
            onclosetag: (start, end) => {
                const name = nameAt(start, end);
                this.stopAfter(end);
                this.close(name);
            },
            oncomment: (_, end) => this.stopAfter(end),
            oncdata: (_, end) => this.stopAfter(end),
            ondeclaration: (_, end) => this.stopAfter(end),
            onprocessinginstruction: (_, end) => this.stopAfter(end),
            onattribend: ignore,
            onattribentity: ignore,
            ontextentity: ignore,
            onend: ignore,
        };
    }
    /** Stops the tokenizer, and moves past the `>` at or after one of its indexes. */
    stopAfter(index) {
        this.tokenizer.pause();
        this.position = this.html.indexOf('>', this.position + index) + 1 || this.html.length;
    }
    open(end, isSelfClosing) {
        const { name } = this;
        this.stopAfter(end);
        this.leaveForeignAt(name);
        this.handler.onOpen(name, this.attribute);
        if (name === 'svg' || name === 'math')
            this.foreignDepth++;
        if (name === 'foreignobject')
            this.outerDepths.push(this.foreignDepth);
        // In HTML, the slash of `<iframe/>` means nothing.
        if (isSelfClosing && this.foreignDepth > 0)
            this.close(name);
        else if (name === 'foreignobject')
            this.foreignDepth = 0;
        else
            this.readRawText(name);
    }
    close(name) {
        this.leaveForeignAt(name);
        this.handler.onClose(name);
        if (name === 'foreignobject')
            this.foreignDepth = this.outerDepths.pop() ?? this.foreignDepth;
        if ((name === 'svg' || name === 'math') && this.foreignDepth > 0)
            this.foreignDepth--;
    }
    leaveForeignAt(name) {
        if (this.foreignDepth > 0 && HTML_ONLY.has(name))
            this.foreignDepth = 0;
    }
    readRawText(name) {
        const { bytes, handler, position: start } = this;
        const pattern = (this.foreignDepth > 0 ? RAW_TEXT_IN_SVG : RAW_TEXT).get(name);
        if (!pattern)
            return;
        const end = this.advance(pattern);
        if (name === 'script')
            handler.onScript(this.html.slice(start, end));
        else if (name === 'noscript')
            handler.onNoscript(bytes.subarray(start, end));
        else if (name === 'title' && this.foreignDepth === 0)
            handler.onTitle((0,decode/* decodeHTML */.Gz)(bytes.toString('utf8', start, end)));
        else if (name === 'textarea' || name === 'xmp' || name === 'plaintext')
            handler.onText(this, start, end, false);
    }
    /** Moves past what a pattern matches here, and gives the new position. */
    advance(pattern) {
        pattern.lastIndex = this.position;
        pattern.test(this.html);
        this.position = pattern.lastIndex;
        return this.position;
    }
}

;// CONCATENATED MODULE: ./src/html/markup.ts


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
const STATIC_GENERATOR = /^(antora|astro|docusaurus|docutils|eleventy|gatsby|hexo|hugo|jekyll|mkdocs|pelican|quarto|vitepress|vuepress|wordpress|zola)/i;
/** The marks of frameworks that take over a whole page. Those that only fill islands, such as Astro, are not here. */
const HYDRATION = {
    generator: /^(docusaurus|framer|gatsby|gridsome|nuxt|rspress|vitepress|vuepress)\b/i,
    scriptLink: /(^|\/)(_next|_nuxt|_app\/immutable)\//,
    scriptId: /^(__NEXT_DATA__|__NUXT_DATA__|ng-state|gatsby-(chunk-mapping|script-loader)|vike_pageContext)$/,
    scriptStart: /(__(next_f|NUXT__|sveltekit_\w+|(remix|reactRouter)Context|staticRouterHydrationData|VP_HASH_MAP__)|\$_TSR)\s*=[^=]/,
    attributes: APP_ROOT_ATTRIBUTES.split('|'),
};
const SCRIPT_START_LENGTH = 300;
/** Collects what a page says to a crawler, from its tags and text. */
class MarkupCollector {
    text;
    readsAllText;
    skipsNothing;
    directives = [];
    resources = [];
    canonicals = new Set();
    inlineScripts = [];
    /** These two are only filled with `readsAllText`. */
    links = new Set();
    mediaAddresses = [];
    title;
    base;
    sitemap;
    refresh;
    noscriptRefresh;
    isFromStaticGenerator = false;
    hasHydrationMark = false;
    hasCode = false;
    hasMedia = false;
    isInHead = true;
    isInCode = false;
    isInNoscript = false;
    /** How many templates are open, from the first one that is not a shadow root. Their content is not shown. */
    templateDepth = 0;
    shadowDepth = 0;
    constructor(text, readsAllText, skipsNothing) {
        this.text = text;
        this.readsAllText = readsAllText;
        this.skipsNothing = skipsNothing;
    }
    get neededTags() {
        if (this.skipsNothing)
            return 'all';
        if (this.isInHead)
            return 'head';
        // Otherwise, media only matter to a page that has no text.
        return this.readsAllText || (!this.hasMedia && this.text.mayBePlaceholder) ? 'links-and-media' : 'structure';
    }
    get isShown() {
        return this.templateDepth === 0 && !this.isInNoscript;
    }
    onOpen(name, attribute) {
        if (name === 'template')
            this.openTemplate(attribute);
        if (this.templateDepth > 0)
            return;
        if (this.isShown)
            this.readShownElement(name, attribute);
        if (name === 'a' || name === 'area')
            this.readAnchor(attribute);
        else if (name === 'script')
            this.readScript(attribute);
        else if (name === 'link')
            this.readLink(attribute);
        else if (name === 'meta')
            this.readMeta(attribute);
        else if (name === 'base')
            this.base ??= attribute('href')?.trim();
    }
    onClose(name) {
        if (name === 'template' && this.templateDepth > 0)
            this.templateDepth--;
        else if (name === 'template' && this.shadowDepth > 0)
            this.shadowDepth--;
        else if (this.isShown)
            this.text.close(name);
    }
    onText(source, start, end, hasTags) {
        if (!this.isShown)
            return;
        this.isInHead &&= !NOT_HTML_SPACE.test(source.html.slice(start, end));
        this.text.add(source, start, end, hasTags);
    }
    onTitle(text) {
        if (this.isShown && this.shadowDepth === 0)
            this.title ??= text;
    }
    onScript(source) {
        if (!this.isShown || !this.isInCode || !NOT_HTML_SPACE.test(source))
            return;
        this.hasCode = true;
        this.hasHydrationMark ||= HYDRATION.scriptStart.test(source.slice(0, SCRIPT_START_LENGTH));
        this.inlineScripts.push(source);
    }
    /** A crawler reads the tags in `<noscript>`. They are read apart, so one that is left open ends with it. */
    onNoscript(content) {
        if (!this.isShown)
            return;
        const { shadowDepth } = this;
        this.isInNoscript = true;
        readTags(content, this);
        this.isInNoscript = false;
        this.templateDepth = 0;
        this.shadowDepth = shadowDepth;
    }
    openTemplate(attribute) {
        if (this.templateDepth === 0 && /^(open|closed)$/i.test(attribute('shadowrootmode') ?? ''))
            this.shadowDepth++;
        else
            this.templateDepth++;
    }
    readShownElement(name, attribute) {
        this.isInHead &&= HEAD_ELEMENTS.has(name);
        this.hasMedia ||= MEDIA_ELEMENTS.has(name);
        this.hasHydrationMark ||= !this.isInHead && HYDRATION.attributes.some((each) => attribute(each) !== undefined);
        this.text.open(name);
        if (this.readsAllText && (MEDIA_ELEMENTS.has(name) || name === 'source')) {
            this.mediaAddresses.push(...ADDRESS_ATTRIBUTES.flatMap((each) => attribute(each)?.trim() || []));
        }
    }
    readAnchor(attribute) {
        const link = this.readsAllText && attribute('href')?.trim();
        if (link && !LINK_TO_NO_PAGE.test(link) && !UNFOLLOWED_RELATION.test(attribute('rel') ?? ''))
            this.links.add(link);
    }
    readMeta(attribute) {
        const name = attribute('name') ?? '';
        const content = attribute('content') ?? '';
        if ((0,robots_directives/* addressesGoogle */.m4)(name))
            this.directives.push(content.trim());
        if (name.toLowerCase() === 'generator') {
            this.isFromStaticGenerator ||= STATIC_GENERATOR.test(content);
            this.hasHydrationMark ||= HYDRATION.generator.test(content);
        }
        if (attribute('http-equiv')?.trim().toLowerCase() !== 'refresh')
            return;
        if (this.isInNoscript)
            this.noscriptRefresh ??= (0,robots_directives/* refreshTarget */.tw)(content);
        else
            this.refresh ??= (0,robots_directives/* refreshTarget */.tw)(content);
    }
    readLink(attribute) {
        const link = attribute('href')?.trim();
        if (!link)
            return;
        const relations = attribute('rel')?.toLowerCase().split(/\s+/) ?? [];
        if (relations.includes('stylesheet'))
            this.resources.push({ link, kind: 'style' });
        if (relations.includes('modulepreload')) {
            this.resources.push({ link, kind: 'script' });
            this.hasHydrationMark ||= HYDRATION.scriptLink.test(link);
        }
        if (relations.includes('sitemap'))
            this.sitemap ??= link;
        if (relations.includes('canonical') &&
            this.isInHead &&
            !ALTERNATE_ATTRIBUTES.some((each) => attribute(each) !== undefined)) {
            this.canonicals.add(link);
        }
    }
    readScript(attribute) {
        if (this.isInNoscript)
            return;
        const type = attribute('type')?.trim().toLowerCase() ?? '';
        this.isInCode = CODE_TYPE.test(type);
        this.hasHydrationMark ||= HYDRATION.scriptId.test(attribute('id') ?? '');
        const link = attribute('src')?.trim();
        if (!this.isInCode || !link)
            return;
        this.hasCode = true;
        this.hasHydrationMark ||= HYDRATION.scriptLink.test(link);
        const kind = type === 'module' ? 'module' : 'script';
        if (kind === 'module' || attribute('nomodule') === undefined)
            this.resources.push({ link, kind });
    }
}

;// CONCATENATED MODULE: ./src/html/text.ts

/** No rule tells longer texts apart, so the rest of a page's text is skipped. */
const MAX_LENGTH = 2000;
const PLACEHOLDER = /^\s*(loading[.…\s]*)*$/i;
const MAX_PLACEHOLDER_LENGTH = 200;
/** These elements, and comments, do not separate words. */
const INLINE = 'a|abbr|b|code|del|em|font|i|ins|kbd|mark|s|small|span|strong|sub|sup|time|u|wbr';
const INLINE_ELEMENTS = new Set(INLINE.split('|'));
const INLINE_TAG = new RegExp(`<(?:/?(?:${INLINE})[\\t\\n\\f\\r />]|!)`, 'iy');
const REFERENCE = /&#?\w*;?/y;
const text_SPACE = 0x20;
const AMPERSAND = 0x26;
const LESS_THAN = 0x3c;
function isPlaceholder(text) {
    return text.length <= MAX_PLACEHOLDER_LENGTH && PLACEHOLDER.test(text);
}
/** The text inside all elements of one name. */
class Passage {
    /** How many of the elements are open. */
    depth = 0;
    exists = false;
    /** The length of the text in the elements that have ended, with a space after each. */
    length = 0;
    /** That text, while it is short enough to be a placeholder. */
    shortText = '';
    /** Where the open element began in the page's text, in characters and in bytes. */
    start = 0;
    startByte = 0;
    /** The length that the page's text must reach before this passage has enough. */
    get neededLength() {
        return this.depth > 0 ? this.start + MAX_LENGTH + 1 - this.length : 0;
    }
}
// Pages are read one at a time, so they share this buffer.
let sharedBuffer = Buffer.alloc(0);
/**
 * The text that a reader sees, with white space collapsed. It is built byte by byte, because replacing
 * tags and spaces in strings takes twice as long.
 */
class PageText {
    keepsAll;
    /** The number of characters so far. */
    length = 0;
    output;
    size = 0;
    endsInSpace = true;
    body = new Passage();
    main = new Passage();
    article = new Passage();
    constructor(pageSize, keepsAll) {
        this.keepsAll = keepsAll;
        // A few character references are longer once they are decoded.
        if (sharedBuffer.length <= pageSize * 2)
            sharedBuffer = Buffer.allocUnsafeSlow(pageSize * 2 + 1);
        this.output = sharedBuffer;
        this.begin(this.body);
    }
    get mayBePlaceholder() {
        return this.length <= MAX_PLACEHOLDER_LENGTH && isPlaceholder(this.toString());
    }
    /** Unless it `keepsAll`, only the start of a long text is right. */
    toString() {
        return this.output.toString('utf8', 0, this.size).trim();
    }
    open(name) {
        if (!INLINE_ELEMENTS.has(name))
            this.addSpace();
        if (name === 'main' || name === 'article')
            this.begin(this[name]);
    }
    close(name) {
        if (!INLINE_ELEMENTS.has(name))
            this.addSpace();
        const passage = name === 'main' || name === 'article' ? this[name] : undefined;
        if (passage && passage.depth > 0 && --passage.depth === 0)
            this.end(passage);
    }
    /** Adds a stretch of a page. If it `hasTags`, each of them must end at its first `>`. */
    add({ bytes, html }, start, end, hasTags) {
        const needed = this.neededLength();
        for (let index = start; index < end && this.length < needed;) {
            const byte = bytes[index];
            if (byte === LESS_THAN && hasTags) {
                if (!this.endsInSpace && !isInlineTag(html, index))
                    this.addSpace();
                index = html.indexOf('>', index) + 1;
            }
            else if (byte === AMPERSAND) {
                REFERENCE.lastIndex = index;
                REFERENCE.test(html);
                for (const each of Buffer.from((0,decode/* decodeHTML */.Gz)(html.slice(index, REFERENCE.lastIndex))))
                    this.addByte(each);
                index = REFERENCE.lastIndex;
            }
            else {
                this.addByte(byte);
                index++;
            }
        }
    }
    /** Call it once, at the end of the page. */
    finish() {
        this.addSpace();
        const passages = [this.main, this.article, this.body].filter(({ exists }) => exists);
        for (const passage of passages)
            if (passage.depth > 0)
                this.end(passage);
        const lengths = passages.map(({ length, shortText }) => length <= MAX_PLACEHOLDER_LENGTH && isPlaceholder(shortText) ? 0 : Math.min(length - 1, MAX_LENGTH));
        return {
            textLength: lengths.at(-1) ?? 0,
            mainTextLength: lengths[0] ?? 0,
            isInArticles: passages[0] === this.article,
        };
    }
    neededLength() {
        if (this.keepsAll)
            return Number.POSITIVE_INFINITY;
        return Math.max(this.body.neededLength, this.main.neededLength, this.main.exists ? 0 : this.article.neededLength);
    }
    begin(passage) {
        if (passage.depth++ > 0)
            return;
        passage.exists = true;
        passage.start = this.length;
        passage.startByte = this.size;
    }
    end(passage) {
        passage.length += this.length - passage.start;
        if (passage.length <= MAX_PLACEHOLDER_LENGTH)
            passage.shortText += this.output.toString('utf8', passage.startByte, this.size);
    }
    addByte(byte) {
        if (byte <= text_SPACE) {
            this.addSpace();
        }
        else if (byte === 0xa0 && this.output[this.size - 1] === 0xc2) {
            // These two bytes are a no-break space.
            this.size--;
            this.length--;
            this.endsInSpace = this.size === 0 || this.output[this.size - 1] === text_SPACE;
            this.addSpace();
        }
        else {
            this.output[this.size++] = byte;
            this.endsInSpace = false;
            // In UTF-8, the bytes from 0x80 to 0xbf continue a character.
            if (byte < 0x80 || byte > 0xbf)
                this.length++;
        }
    }
    addSpace() {
        if (this.endsInSpace)
            return;
        this.endsInSpace = true;
        this.output[this.size++] = text_SPACE;
        this.length++;
    }
}
function isInlineTag(html, index) {
    INLINE_TAG.lastIndex = index;
    return INLINE_TAG.test(html);
}

;// CONCATENATED MODULE: ./src/html/read-html.ts










const MAX_TITLE_BYTES = 300;
const CHARSET = /;\s*charset=["']?([^\s"';]+)/i;
const SNIFFED_BYTES = 1024;
/** The sniffer is slow, and would go on reading after the last tag that can name an encoding. */
const UP_TO_LAST_CHARSET = /^.*charset[^>]*>/is;
const SETS_LOCATION = /\blocation(\.(replace|assign)\(|(\.href)?\s*=[^=])/;
const MAX_NOTICE_LENGTH = 300;
function readHtml(bytes, options = {}) {
    const { contentType, readsAllText = false, ownPath, skipsNothing = false } = options;
    const page = toUtf8(bytes, contentType);
    const text = new PageText(page.length, readsAllText || skipsNothing);
    const found = new MarkupCollector(text, readsAllText, skipsNothing);
    readTags(page, found);
    const title = (found.title ?? '').replace(/\s+/g, ' ').trim();
    const { textLength, mainTextLength, isInArticles } = text.finish();
    // React sends the slow parts of a page last, outside `<main>`, and a script moves them there.
    const isStreamed = found.hasHydrationMark && mainTextLength < textLength && page.includes('<div hidden id="S:');
    return {
        // The copy also lets go of a longer string, which a substring would keep in memory.
        title: Buffer.from(title).toString('utf8', 0, MAX_TITLE_BYTES) + (Buffer.byteLength(title) > MAX_TITLE_BYTES ? '…' : ''),
        directives: found.directives,
        canonicals: [...found.canonicals],
        base: found.base,
        redirect: found.refresh ?? noscriptRedirect(found, text) ?? (textLength === 0 ? nextRedirect(page) : undefined),
        sitemap: found.sitemap,
        isFromStaticGenerator: found.isFromStaticGenerator,
        isHydrated: found.hasHydrationMark && found.hasCode,
        resources: found.resources,
        textLength,
        mainTextLength: isStreamed ? textLength : mainTextLength,
        isInArticles,
        hasContent: textLength > 0 || found.hasCode || found.hasMedia,
        mayLeaveByScript: textLength < outcome/* MIN_TEXT_LENGTH */.C8 && setsLocation(found),
        htmlHash: (0,external_node_zlib_.crc32)(page),
        ...(readsAllText && hashesAndLinks(found, title, text.toString(), ownPath)),
    };
}
/** The page as UTF-8 without a byte order mark. Most pages already are, and they are not copied. */
function toUtf8(bytes, contentType = '') {
    const page = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const options = { transportLayerEncodingLabel: CHARSET.exec(contentType)?.[1], defaultEncoding: 'utf-8' };
    const maxBytes = UP_TO_LAST_CHARSET.exec(page.toString('latin1', 0, SNIFFED_BYTES))?.[0].length;
    const isPlainUtf8 = (0,sniffer/* getEncoding */._1)(page, { ...options, maxBytes }) === 'UTF-8' && page[0] !== 0xef;
    return isPlainUtf8 ? page : Buffer.from((0,dist/* decodeBuffer */.tA)(page, options));
}
/**
 * Google runs scripts, so it ignores a refresh in `<noscript>`. But that refresh names the target of a page
 * that does nothing except redirect by an inline script.
 */
function noscriptRedirect(found, pageText) {
    const { noscriptRefresh: target, resources } = found;
    if (!target || resources.some(({ kind }) => kind !== 'style'))
        return undefined;
    if (!setsLocation(found))
        return undefined;
    const text = pageText.toString();
    const isNotice = text.length <= MAX_NOTICE_LENGTH && (/redirect|moved/i.test(text) || text.includes(target));
    return isNotice || isPlaceholder(text) ? target : undefined;
}
function setsLocation({ inlineScripts }) {
    return inlineScripts.some((script) => SETS_LOCATION.test(script));
}
/** Next.js renders `redirect()` as an empty noindex page, with the target only in its script data. */
function nextRedirect(page) {
    return page.includes('id="__next_error__"') ? /NEXT_REDIRECT;\w+;([^;"]+);/.exec(page.toString())?.[1] : undefined;
}
function hashesAndLinks(found, title, text, ownPath) {
    const { mediaAddresses, directives } = found;
    const hash = (...texts) => (0,common_hash/* hashPath */.G)([...texts, ...mediaAddresses].join('\n'));
    const textHash = hash(title, text);
    const links = directives.some(robots_directives/* saysNofollow */.hx) ? [] : [...found.links];
    if (ownPath === undefined)
        return { textHash, links };
    const textLeft = withoutPath(text, ownPath);
    const textHashWithoutPath = isPlaceholder(textLeft) ? undefined : hash(withoutPath(title, ownPath), textLeft);
    return { textHash, links, textHashWithoutPath };
}
/**
 * Takes a path out of text, with an origin before it or a slash after it. The path keeps its first slash,
 * so the word "pricing" stays in the text of /pricing.
 */
function withoutPath(text, path) {
    const stem = path.replace(/\/$/, '');
    const spellings = [stem, (0,external_node_querystring_.unescape)(stem)].filter((each) => each !== '' && text.includes(each));
    if (spellings.length === 0)
        return text;
    const choices = spellings.map(format/* escapeRegex */.$f).join('|');
    const pattern = new RegExp(`(?:https?://[^\\s/]+)?(?:${choices})(?![\\w-])/?`, 'g');
    return text.replace(pattern, '').replace(/ {2,}/g, ' ').trim();
}


/***/ })

};
