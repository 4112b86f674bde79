export const id = 3018;
export const ids = [3018];
export const modules = {

/***/ 79463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JK: () => (/* binding */ toChunk),
/* harmony export */   fd: () => (/* binding */ PathListBuilder),
/* harmony export */   i1: () => (/* binding */ PathList),
/* harmony export */   rs: () => (/* binding */ ChunkCompressor)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96941);




// Compressing takes time, so only a site with more text than this pays for it.
const MAX_PLAIN_BYTES = 64 * 2 ** 20;
const PATHS_IN_A_CHUNK = 1024;
const MAX_INFLATED_CHUNKS = 256;
function toChunk(paths, withHashes = true) {
    const text = paths.join('');
    const bytes = new TextEncoder().encode(text);
    const isOneByteEach = bytes.length === text.length;
    const ends = new Uint32Array(paths.length);
    const hashes = withHashes ? new Float64Array(paths.length) : undefined;
    let end = 0;
    for (let index = 0; index < paths.length; index++) {
        const path = paths[index];
        end += isOneByteEach ? path.length : Buffer.byteLength(path);
        ends[index] = end;
        if (hashes)
            hashes[index] = (0,_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashPath */ .G)(path);
    }
    return { bytes, ends, hashes };
}
/** Keeps chunks plain while they are few. Past the limit it compresses them all, in place. */
class ChunkCompressor {
    maxPlainBytes;
    plain = [];
    totalBytes = 0;
    constructor(maxPlainBytes = MAX_PLAIN_BYTES) {
        this.maxPlainBytes = maxPlainBytes;
    }
    add(chunk) {
        this.plain.push(chunk);
        this.totalBytes += chunk.bytes.length;
        if (this.totalBytes <= this.maxPlainBytes)
            return;
        for (const each of this.plain.splice(0)) {
            // zlib's result is a view of a larger buffer, so it is copied.
            each.bytes = new Uint8Array((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateRawSync)(each.bytes, { level: 1 }));
            each.isCompressed = true;
        }
    }
}
/** Reads chunks as one list. Reading in order is fastest. */
class PathList {
    chunks;
    length = 0;
    starts = [];
    lastPosition = 0;
    inflated = new Map();
    current = { start: 0, ends: new Uint32Array(), bytes: Buffer.alloc(0), text: undefined };
    constructor(chunks) {
        this.chunks = chunks;
        for (const { ends } of chunks) {
            this.starts.push(this.length);
            this.length += ends.length;
        }
    }
    at(index) {
        if (index < this.current.start || index >= this.current.start + this.current.ends.length)
            this.open(index);
        const { start, ends, bytes, text } = this.current;
        const from = index > start ? ends[index - start - 1] : 0;
        return text === undefined
            ? bytes.toString('utf8', from, ends[index - start])
            : text.slice(from, ends[index - start]);
    }
    hashAt(index) {
        const position = this.positionOf(index);
        return this.chunks[position]?.hashes?.[index - this.starts[position]];
    }
    /** The position of the chunk that holds a path. */
    positionOf(index) {
        const { starts, lastPosition } = this;
        if (index < starts[lastPosition] || index >= (starts[lastPosition + 1] ?? this.length))
            this.lastPosition = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .firstIndexWhere */ .wE)(1, starts.length, (each) => starts[each] > index) - 1;
        return this.lastPosition;
    }
    open(index) {
        const position = this.positionOf(index);
        const chunk = this.chunks[position];
        const start = this.starts[position];
        // A slice keeps its whole text in memory, so scattered paths are decoded one by one.
        const isInOrder = index === start;
        const bytes = this.bytesOf(chunk, isInOrder);
        this.current = { start, ends: chunk.ends, bytes, text: isInOrder && (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(bytes) ? bytes.toString() : undefined };
    }
    /** Many findings each read a few paths from the same chunks, so those stay inflated for a while. */
    bytesOf(chunk, isInOrder) {
        const { bytes, ends, isCompressed } = chunk;
        if (!isCompressed)
            return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
        const inflate = () => (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.inflateRawSync)(bytes, { chunkSize: (ends.at(-1) ?? 0) + 64 });
        if (isInOrder)
            return inflate();
        if (this.inflated.size >= MAX_INFLATED_CHUNKS)
            this.inflated.clear();
        return (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.inflated, chunk, inflate);
    }
}
/** Builds a second list beside the site's own, so it compresses sooner. */
class PathListBuilder {
    chunks = [];
    compressor = new ChunkCompressor(MAX_PLAIN_BYTES / 4);
    paths = [];
    /** Gives the index of the path. */
    add(path) {
        if (this.paths.length === PATHS_IN_A_CHUNK) {
            const chunk = toChunk(this.paths);
            this.chunks.push(chunk);
            this.compressor.add(chunk);
            this.paths = [];
        }
        return this.chunks.length * PATHS_IN_A_CHUNK + this.paths.push(path) - 1;
    }
    finish() {
        return new PathList([...this.chunks, toChunk(this.paths)]);
    }
}


/***/ }),

/***/ 36875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YL: () => (/* binding */ SITEMAP_NAMESPACE),
/* harmony export */   f6: () => (/* binding */ LINK_ELEMENTS),
/* harmony export */   hR: () => (/* binding */ FORMATS)
/* harmony export */ });
const SITEMAP_NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';
/** The formats, by the name of the root element. */
const FORMATS = new Map([
    ['urlset', { lists: 'page', entryElement: 'url', urlElement: 'loc', namespace: SITEMAP_NAMESPACE }],
    ['sitemapindex', { lists: 'sitemap', entryElement: 'sitemap', urlElement: 'loc', namespace: SITEMAP_NAMESPACE }],
    ['rss', { lists: 'page', entryElement: 'item', urlElement: 'link' }],
    ['feed', { lists: 'page', entryElement: 'entry', urlElement: 'link', isUrlInHref: true }],
]);
/** The elements inside Google's image and video extensions that hold a URL. */
const LINK_ELEMENTS = new Map([
    ['loc', 'image'],
    ['thumbnail_loc', 'thumbnail'],
    ['content_loc', 'video'],
    ['player_loc', 'player'],
]);


/***/ }),

/***/ 79536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oJ: () => (/* binding */ SPLIT_ADVICE),
  be: () => (/* binding */ formatOf),
  kT: () => (/* binding */ readSitemap),
  l1: () => (/* binding */ unpack)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var common_format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(41143);
// EXTERNAL MODULE: ./src/sitemap/formats.ts
var formats = __webpack_require__(36875);
;// CONCATENATED MODULE: ./src/sitemap/simplify.ts
/** The short elements that replace an entry's links. XML forbids these names and the separator, so no file has them. */
const SHORT_LINKS = new Map([
    ['@image', 'image'],
    ['@alternate', 'alternate'],
]);
const URL_SEPARATOR = '\0';
const IMAGE = /<image:image>\s*<image:loc>([^<>&]+)<\/image:loc>\s*<\/image:image>\s*/g;
const ALTERNATE = /<xhtml:link\s+rel="alternate"\s+hreflang="[\w-]+"\s+href="([^">&]+)(&[^"]*)?"\s*\/>\s*/g;
const LOC = '<loc>([^<>&]*)(&[^<]*|<!\\[CDATA\\[[^<]*)?</loc>';
const UNREAD_FIELDS = '(?:\\s*<(?:lastmod|changefreq|priority)>[^<]*</\\w+>){0,3}\\s*';
const LINKS = '((?:<@[^@]*@\\w+>){0,8})';
/** Removing these tags joins entries. The reader takes each `<loc>` of an entry as a page, so it finds the same URLs. */
const ENTRY_BREAK = '</url>\\s*<url>\\s*(?=<loc>)';
const ENTRY = new RegExp(`${LOC}${UNREAD_FIELDS}${LINKS}(?:${ENTRY_BREAK})?`, 'g');
const ROOT_LENGTH = 4096;
const CDATA_WITH_TAGS = /<!\[CDATA\[(?![^<]*\]\]>)/;
/** The XML must be well-formed and have no comments, so that whatever looks like a tag is one. */
function simplify(xml) {
    if (xml.includes('![CDATA[') && CDATA_WITH_TAGS.test(xml))
        return xml;
    // Searching a whole file for a namespace takes long, and the root element declares it.
    const start = xml.slice(0, ROOT_LENGTH);
    let short = start.includes('xmlns:image') ? xml.replace(IMAGE, '<@image><![CDATA[$1]]></@image>') : xml;
    if (start.includes('xmlns:xhtml')) {
        short = short
            .replace(ALTERNATE, '<@alternate><![CDATA[$1]]>$2</@alternate>')
            .replace(/<\/@alternate><@alternate><!\[CDATA\[/g, `<![CDATA[${URL_SEPARATOR}`);
    }
    return short.replace(ENTRY, '<loc><![CDATA[$1]]>$2</loc>$3');
}

;// CONCATENATED MODULE: ./src/sitemap/entries.ts





/** Runs fast-xml-parser for its callbacks, and tells it to keep no tree. It reads past most syntax errors. */
function parseXml(xml, sink) {
    const entries = new EntryReader(sink);
    const entities = new XmlEntities();
    let isTooDeep = false;
    let error;
    const parser = new XMLParser/* default */.A({
        preserveOrder: true,
        jPath: false,
        ignoreAttributes: false,
        attributeNamePrefix: '',
        trimValues: false,
        entityDecoder: entities,
        updateTag: (tag, path, attributes) => {
            const depth = path.getDepth();
            isTooDeep = depth > limits/* LIMITS */.b.xmlDepth;
            if (isTooDeep)
                throw new RangeError('The elements are nested too deeply.');
            entries.onElement(tag, depth, attributes);
            return false;
        },
        tagValueProcessor: (_tag, value, path) => {
            entries.onText(value, path.getDepth());
            return '';
        },
    });
    try {
        parser.parse(xml);
    }
    catch (thrown) {
        error = (0,common_error/* messageOf */.bD)(thrown);
    }
    entries.end();
    return { entries, declaresEntities: entities.hasDeclarations, isTooDeep, error };
}
/** Follows the elements of an XML sitemap as they open, and passes on the URLs in them. */
class EntryReader {
    sink;
    root;
    format;
    warnings = new Set();
    namespace;
    /** The prefixes that stand for the root's namespace, each with its colon. */
    ownPrefixes = new Set();
    /** The role of the open element at each depth. */
    roles = [];
    isMissingUrl = false;
    /** The best link that the current Atom entry has had so far. */
    atomLink;
    /** The kind of the URL whose text is being read. The text can come in pieces. */
    urlKind;
    urlDepth = 0;
    urlText = '';
    constructor(sink) {
        this.sink = sink;
    }
    onElement(tag, depth, attributes) {
        this.endUrl();
        const prefix = tag.slice(0, tag.indexOf(':') + 1);
        const name = tag.slice(prefix.length);
        if (this.root === undefined) {
            this.onRoot(tag, prefix, attributes);
        }
        else if (tag.startsWith('@')) {
            if (this.roles[depth - 1] === 'entry')
                this.startUrl(SHORT_LINKS.get(tag), depth);
        }
        else if (this.format) {
            if (attributes)
                this.addOwnPrefixes(attributes);
            this.roles[depth] = this.readElement(this.format, name, this.ownPrefixes.has(prefix), depth, attributes);
        }
    }
    onText(text, depth) {
        if (this.urlKind && depth === this.urlDepth)
            this.urlText += text;
    }
    end() {
        this.endUrl();
        this.endEntry();
    }
    onRoot(tag, prefix, attributes = {}) {
        this.root = tag;
        this.roles[1] = 'root';
        this.format = formats/* FORMATS */.hR.get(tag.slice(prefix.length));
        this.namespace = attributes[prefix ? `xmlns:${prefix.slice(0, -1)}` : 'xmlns'];
        this.ownPrefixes.add(prefix);
        this.addOwnPrefixes(attributes);
        if (this.format?.namespace && this.format.namespace !== this.namespace)
            this.warnings.add('namespace');
    }
    addOwnPrefixes(attributes) {
        for (const name in attributes) {
            const value = attributes[name];
            if (!name.startsWith('xmlns') || (value !== this.namespace && value !== this.format?.namespace))
                continue;
            this.ownPrefixes.add(name === 'xmlns' ? '' : `${name.slice('xmlns:'.length)}:`);
        }
    }
    readElement(format, name, isOwn, depth, attributes) {
        // An entry counts at any depth, because one missing or extra end tag moves all the later ones.
        if (isOwn && name === format.entryElement) {
            this.endEntry();
            this.isMissingUrl = format.namespace !== undefined;
            return 'entry';
        }
        const parent = this.roles[depth - 1];
        if (parent === 'root' && isOwn && format.namespace)
            this.warnings.add('stray-element');
        if (parent === 'extension')
            this.startUrl(formats/* LINK_ELEMENTS */.f6.get(name), depth);
        if (parent !== 'entry')
            return 'other';
        if (!isOwn || name !== format.urlElement) {
            if (name === 'link')
                this.onAlternate(attributes);
            return 'extension';
        }
        this.isMissingUrl = false;
        if (format.isUrlInHref)
            this.onAtomLink(attributes);
        else
            this.startUrl(format.lists, depth);
        return 'other';
    }
    onAlternate({ rel = 'alternate', href } = {}) {
        if (href && rel === 'alternate')
            this.sink('alternate', href.trim());
    }
    /** An Atom entry is one page: its first link to HTML, or else its first link. */
    onAtomLink({ rel = 'alternate', href, type = 'text/html' } = {}) {
        if (!href || rel !== 'alternate' || this.atomLink?.isHtml)
            return;
        const isHtml = /html/i.test(type);
        if (isHtml || !this.atomLink)
            this.atomLink = { href, isHtml };
    }
    startUrl(kind, depth) {
        this.urlKind = kind;
        this.urlDepth = depth;
        this.urlText = '';
    }
    endUrl() {
        const { urlKind: kind, urlText: text } = this;
        if (kind === 'alternate')
            for (const url of text.split(URL_SEPARATOR))
                this.sink(kind, url.trim());
        else if (kind)
            this.sink(kind, text.trim());
        this.urlKind = undefined;
    }
    endEntry() {
        if (this.atomLink)
            this.sink('page', this.atomLink.href.trim());
        if (this.isMissingUrl && this.format)
            this.sink(this.format.lists, '');
        this.atomLink = undefined;
        this.isMissingUrl = false;
    }
}
const PREDEFINED = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const REFERENCE = /&(amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);/g;
const MAX_CODE_POINT = 0x10ffff;
/** An `entityDecoder` for fast-xml-parser that knows only XML's own entities, and never expands declared ones. */
class XmlEntities {
    hasDeclarations = false;
    decode(value) {
        if (!value.includes('&'))
            return value;
        return value.replace(REFERENCE, (reference, name) => PREDEFINED[name] ?? numbered(name) ?? reference);
    }
    addInputEntities(entities) {
        this.hasDeclarations ||= Object.keys(entities).length > 0;
    }
    setExternalEntities() { }
    setXmlVersion() { }
    reset() { }
}
/** The character that `#38` or `#x26` stands for. */
function numbered(name) {
    const code = Number(name.replace('#', '0'));
    return code > 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : undefined;
}

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
;// CONCATENATED MODULE: ./src/sitemap/xml-text.ts

/** Inside these, `<` and `&` are plain text. One that is never closed runs to the end of the file. */
const CDATA = '<!\\[CDATA\\[.*?(?:\\]\\]>|$)';
const COMMENT = '<!--.*?(?:-->|$)';
const INSTRUCTION = '<\\?.*?(?:\\?>|$)';
/** The declaration is matched loosely, so that a mistake in it does not hide the rest of the file. */
const DECLARATION = '<\\?xml\\s[^<>]*>?';
const SECTIONS = `(${CDATA})|${COMMENT}|${DECLARATION}|${INSTRUCTION}`;
const SECTION = new RegExp(SECTIONS, 'gs');
const SECTION_OR_AMPERSAND = new RegExp(`${SECTIONS}|&(?!(?:amp|lt|gt|quot|apos|#\\d+|#x[\\da-fA-F]+);)`, 'gs');
const FIRST_DECLARATION = new RegExp(`^${DECLARATION}`);
/** The repeat is limited, because a regular expression needs memory for each one. */
const PADDING = /[ \t\r\n]{64,4096}/g;
const MAX_SECTION_PIECES = 500_000;
/** The XML as fast-xml-parser should get it, or undefined if reading it would take too much memory. */
function prepareXml(text) {
    let xml = removeComments(text);
    if (hasHugeValue(xml))
        xml = xml.replace(PADDING, ' ');
    return hasHugeValue(xml) || hasHugeSection(text) ? undefined : xml;
}
/** Also removes processing instructions, in which fast-xml-parser takes an apostrophe for an open quote. */
function removeComments(xml) {
    const rest = xml.replace(FIRST_DECLARATION, '');
    // Most files have nothing else to remove. A search for rare characters shows that far sooner than the pattern.
    return rest.includes('!--') || hasInstruction(rest) ? xml.replace(SECTION, '$1') : rest;
}
function hasInstruction(xml) {
    for (let at = xml.indexOf('?'); at >= 0; at = xml.indexOf('?', at + 1))
        if (xml[at - 1] === '<')
            return true;
    return false;
}
/** The parser gathers text one character at a time, and a long value takes many times its size in memory. */
function hasHugeValue(xml) {
    for (let start = 0; start + limits/* LIMITS */.b.xmlValueBytes < xml.length;) {
        const next = xml.lastIndexOf('<', start + limits/* LIMITS */.b.xmlValueBytes);
        if (next <= start)
            return true;
        start = next;
    }
    return false;
}
/** The validator keeps a comment or CDATA in pieces, which end at these characters. Too many would fill the memory. */
function hasHugeSection(xml) {
    if (xml.length <= limits/* LIMITS */.b.xmlValueBytes)
        return false;
    for (const [section] of xml.matchAll(SECTION)) {
        if (section.length <= limits/* LIMITS */.b.xmlValueBytes)
            continue;
        if (section.split(/[-?\]\r]/, MAX_SECTION_PIECES).length === MAX_SECTION_PIECES)
            return true;
    }
    return false;
}
/** The index of the first `&` that should start an entity and does not, if one comes before `end`. */
function findBareAmpersand(xml, end) {
    for (const { 0: match, index } of xml.matchAll(SECTION_OR_AMPERSAND)) {
        if (index >= end)
            break;
        if (match === '&')
            return index;
    }
    return undefined;
}
/** The line and column of the character at `index`. Both count from 1. */
function positionOf(text, index) {
    let line = 1;
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', start)) {
        line++;
        start = end + 1;
    }
    return { line, column: Math.max(index - start, 0) + 1 };
}

;// CONCATENATED MODULE: ./src/sitemap/well-formed.ts






const ENTRY_END = '</url>';
const AMPERSAND = { cause: 'it has an `&` that starts no XML entity', fix: 'Write `&` as `&amp;`.' };
const TEXT_FIRST = { cause: 'it has text before the XML', fix: 'Stop the server or tool from printing that text.' };
const CUT_SHORT = { cause: 'it is cut short', fix: 'Let the step that writes it finish before the gate runs.' };
/** Why the XML that begins at `start` is not well-formed, if it is not. */
function findSyntaxError(text, start) {
    if (text[start] !== '<')
        return { ...TEXT_FIRST, ...positionOf(text, start) };
    const validator = new Validator(text, start);
    try {
        validator.run();
        return undefined;
    }
    catch (error) {
        // The validator reads on from a bare `&` to the next `;`, so it reports that mistake too late.
        const ampersand = findBareAmpersand(text, validator.index);
        if (ampersand !== undefined)
            return { ...AMPERSAND, ...positionOf(text, ampersand) };
        const index = validator.index - 1;
        return { ...(validator.problem ?? describe(error, text.charAt(index))), ...positionOf(text, index) };
    }
}
function describe(error, character) {
    return {
        cause: `${(0,common_format/* quote */.hD)((0,common_error/* messageOf */.bD)(error).replace(/\.$/, ''))} at ${(0,common_format/* quote */.hD)(character)}`,
        fix: 'Fix that line, in the template or tool that writes it.',
    };
}
/** Runs saxes up to the first error, and skips the entries that are plainly valid. */
class Validator {
    text;
    start;
    /** Our own wording for the error that saxes is about to throw, where its message would be unclear. */
    problem;
    parser = new saxes/* SaxesParser */.wT({
        xmlns: true,
        position: false,
        defaultXMLVersion: '1.0',
        forceXMLVersion: true,
        resolvePrefix: (prefix) => {
            if (prefix !== '')
                this.problem = undeclaredPrefix(prefix);
            return undefined;
        },
    });
    depth = 0;
    skipped;
    /** Where the last child of the root element ended. */
    childEnd = -1;
    findValidRun;
    constructor(text, start) {
        this.text = text;
        this.start = start;
        this.skipped = start;
        this.parser.on('xmldecl', ({ encoding = 'UTF-8' }) => {
            if (canBeUtf8(encoding))
                return;
            this.problem = { cause: `it declares the encoding ${(0,common_format/* quote */.hD)(encoding)}`, fix: 'Declare `UTF-8`, and save it so.' };
            this.parser.fail('wrong encoding');
        });
        this.parser.on('opentag', ({ ns }) => {
            this.findValidRun ??= validRunFinder(ns);
            if (++this.depth > limits/* LIMITS */.b.xmlDepth)
                this.parser.fail('elements are nested too deeply');
        });
        this.parser.on('closetag', () => {
            if (--this.depth === 1)
                this.childEnd = this.index;
        });
    }
    /** How much of the text has been read or skipped. */
    get index() {
        return Math.min(this.parser.position + this.skipped, this.text.length);
    }
    run() {
        const { text, parser } = this;
        for (let start = this.start; start < text.length;) {
            const found = text.indexOf(ENTRY_END, start);
            const end = found < 0 ? text.length : found + ENTRY_END.length;
            parser.write(text.slice(start, end));
            const length = this.childEnd === end ? (this.findValidRun?.(text, end) ?? 0) : 0;
            this.skipped += length;
            start = end + length;
        }
        this.problem = CUT_SHORT;
        parser.close();
    }
}
function undeclaredPrefix(prefix) {
    const declaration = (0,common_format/* quote */.hD)(`xmlns:${prefix}`);
    return {
        cause: `it uses the prefix ${(0,common_format/* quote */.hD)(prefix)} with no ${declaration}`,
        fix: `Declare ${declaration} on the root element.`,
    };
}
/** Any known encoding that agrees with UTF-8 on ASCII is accepted, as the bytes are checked separately. */
function canBeUtf8(encoding) {
    try {
        return !new TextDecoder(encoding).encoding.startsWith('utf-16');
    }
    catch {
        return false;
    }
}
const KNOWN_PREFIXES = ['image', 'news', 'video', 'xhtml'];
/** A regular expression needs memory for each repeat, so it is given only this much text at a time. */
const MAX_RUN_LENGTH = 128 * 1024;
const SPACE = '[ \\t\\r\\n]';
const NOT_XML = '\\0-\\x08\\v\\f\\x0e-\\x1f\\ufffe\\uffff';
const textWithout = (more) => `[^<&${more}${NOT_XML}]*(?:&(?:amp|lt|gt|quot|apos);[^<&${more}${NOT_XML}]*)*`;
const well_formed_CDATA = `<!\\[CDATA\\[[^\\]${NOT_XML}]*\\]\\]>`;
const LINK_ATTRIBUTES = ['rel', 'hreflang', 'href'].map((name) => `${SPACE}+${name}="${textWithout('"')}"`).join('');
const patterns = new Map();
/**
 * Makes a function that gives the length of the run of plainly valid entries at `start`, which the validator
 * can skip. `declared` holds the namespace prefixes of the root element.
 */
function validRunFinder(declared) {
    const prefixes = KNOWN_PREFIXES.filter((prefix) => prefix in declared);
    const pattern = (0,collections/* cached */.PO)(patterns, prefixes.join(), () => runPattern(prefixes));
    return (xml, start) => pattern.exec(xml.slice(start, start + MAX_RUN_LENGTH))?.[0].length ?? 0;
}
function runPattern(prefixes) {
    const name = `(?:${prefixes.map((prefix) => `${prefix}:|`).join('')})[a-z_]+`;
    const leaf = (group) => `<(?<${group}>${name})>(?:${textWithout('\\]')}|${well_formed_CDATA})</\\k<${group}>>`;
    const extension = `<(?<extension>${name})>(?:${SPACE}*${leaf('inner')})+${SPACE}*</\\k<extension>>`;
    const link = `<${name}${LINK_ATTRIBUTES}${SPACE}*/>`;
    return new RegExp(`^(?:${SPACE}*<url>(?:${SPACE}*(?:${leaf('field')}|${link}|${extension}))*${SPACE}*</url>)+`);
}

;// CONCATENATED MODULE: ./src/sitemap/read-sitemap.ts









const SNIFFED_BYTES = 2048;
const SAVE_AS_UTF8 = 'Save it as UTF-8, the only encoding that a sitemap may have.';
const PUBLISH_PLAIN = 'Publish a plain sitemap there, as sitemaps.org describes.';
/** The built-in template of some Hugo versions starts like this, so their users did not write the blank line. */
const HUGO_START = '\n<?xml version="1.0" encoding="utf-8" standalone="yes"?>';
/** Guesses the format from the start of the file, because names and content types are often wrong. */
function formatOf(bytes) {
    const start = new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES));
    if (/<(urlset|sitemapindex)\b/.test(start))
        return 'xml';
    if (/<(!doctype html|html|head|body)\b/i.test(start) && !/<(rss|feed)\b/.test(start))
        return 'html';
    return /^\s*(<|$)/.test(start) ? 'xml' : 'text';
}
/** Reads an unpacked sitemap of any format. */
function readSitemap(bytes, sink) {
    const format = formatOf(bytes);
    if (format === 'html') {
        return refuse('is a web page, not a sitemap', 'Publish the sitemap at that address. If the page is a login, pass the secret in `header`.');
    }
    if (bytes.subarray(0, 8).includes(0))
        return refuse('is UTF-16 or binary', SAVE_AS_UTF8);
    const text = new TextDecoder().decode(bytes);
    if (!/\S/.test(text))
        return refuse('is blank', 'Check the step that writes it, or stop listing it.');
    const result = format === 'xml' ? readXml(text, sink) : readLines(text, sink);
    return (0,external_node_buffer_.isUtf8)(bytes) ? result : { ...result, syntaxError: result.syntaxError ?? notUtf8(text) };
}
function readLines(text, sink) {
    for (const [line] of text.matchAll(/\S[^\r\n]*/g))
        sink('page', line.trimEnd());
    return { warnings: [] };
}
function notUtf8(text) {
    return { cause: 'it holds bytes that are not UTF-8', fix: SAVE_AS_UTF8, ...positionOf(text, text.indexOf('\ufffd')) };
}
function readXml(text, sink) {
    // Google reads past white space before the declaration, though XML forbids it.
    const start = text.search(/[^ \t\r\n]/);
    const xml = prepareXml(text);
    if (xml === undefined)
        return refuse(`holds a tag or value of over ${(0,common_format/* formatMebibytes */._C)(limits/* LIMITS */.b.xmlValueBytes)}`);
    const syntaxError = findSyntaxError(text, start);
    const { entries, declaresEntities, isTooDeep, error } = parseXml(syntaxError ? xml : simplify(xml), sink);
    const { root, format, warnings } = entries;
    if (declaresEntities)
        return refuse('declares entities of its own, which are not expanded');
    if (isTooDeep)
        return refuse(`nests elements over ${limits/* LIMITS */.b.xmlDepth} deep`);
    if (error && !syntaxError)
        return refuse(`could not be read to its end (${(0,common_format/* quote */.hD)(error)})`);
    if (root !== undefined && !format) {
        const expected = '`<urlset>`, `<sitemapindex>`, `<rss>` or `<feed>`';
        return refuse(`has the root element ${(0,common_format/* quote */.hD)(`<${root}>`)}, not ${expected}`);
    }
    if (start > 0 && text.startsWith('<?xml ', start)) {
        warnings.add(text.startsWith(HUGO_START) ? 'hugo-leading-space' : 'leading-space');
    }
    return { warnings: [...warnings], syntaxError };
}
function refuse(cause, fix = PUBLISH_PLAIN) {
    return { fatalError: { cause, fix }, warnings: [] };
}
/** Some servers compress a .gz file a second time. */
const MAX_GZIP_LAYERS = 2;
const SPLIT_ADVICE = 'Split it into files of at most 50,000 URLs and 50 MB, and list them in a sitemap index.';
/** Unpacks the file if it is gzip. The first bytes decide, because names and content types are often wrong. */
async function unpack(packed) {
    let bytes = packed;
    try {
        for (let layer = 0; layer < MAX_GZIP_LAYERS && bytes[0] === 0x1f && bytes[1] === 0x8b; layer++) {
            const { gunzip } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38522, 23));
            const chunkSize = Math.min(bytes.length * 16 + 64, 2 ** 20);
            bytes = await (0,external_node_util_.promisify)(gunzip)(bytes, { maxOutputLength: limits/* LIMITS */.b.sitemapBytes, chunkSize });
        }
        return bytes;
    }
    catch (error) {
        return (0,common_error/* codeOf */.$N)(error) === 'ERR_BUFFER_TOO_LARGE'
            ? {
                cause: `unpacks to over ${(0,common_format/* formatMebibytes */._C)(limits/* LIMITS */.b.sitemapBytes)}, which is too large to read`,
                fix: SPLIT_ADVICE,
            }
            : { cause: `is broken gzip (${(0,common_format/* quote */.hD)((0,common_error/* messageOf */.bD)(error))})`, fix: 'Write it again, and copy it as binary.' };
    }
}


/***/ })

};
