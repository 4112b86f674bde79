export const id = 1910;
export const ids = [1910];
export const modules = {

/***/ 64029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ queryOf),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   Lt: () => (/* binding */ pageKey),
/* harmony export */   M0: () => (/* binding */ formatAddress),
/* harmony export */   Q2: () => (/* binding */ parseBaseUrl),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   Zq: () => (/* binding */ requestPath),
/* harmony export */   gU: () => (/* binding */ isUrl),
/* harmony export */   hS: () => (/* binding */ asFolder),
/* harmony export */   j$: () => (/* binding */ withoutQuery),
/* harmony export */   kS: () => (/* binding */ madeUpPath),
/* harmony export */   kj: () => (/* binding */ isSamePage),
/* harmony export */   or: () => (/* binding */ parseAddress),
/* harmony export */   ox: () => (/* binding */ formatBaseUrl),
/* harmony export */   pd: () => (/* binding */ foldersOf),
/* harmony export */   pt: () => (/* binding */ isOnSite),
/* harmony export */   tG: () => (/* binding */ resolveAddress),
/* harmony export */   v5: () => (/* binding */ MASK),
/* harmony export */   wF: () => (/* binding */ commonPrefix),
/* harmony export */   yP: () => (/* binding */ maskUrl)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

const ORIGIN = /^https?:\/\/[^/?#\\\s]+(?=[/?#]|$)/i;
const NOT_FINAL = /[^!"$-~]|%(?:[a-f][\da-fA-F]|[\dA-F][a-f])|\/\./;
const NEEDS_ESCAPING = /[^!-~]+|%[\da-f]{2}/gi;
const PAGE_ENDING = /\/index\.html?$|\.html?$|\/$/;
function isUrl(text) {
    return /^https?:\/\//i.test(text);
}
/**
 * Encodes spaces and non-ASCII, upper-cases escapes, resolves dot segments and drops the fragment.
 * `URL` would also rewrite quotes, braces and backslashes, which a rule may spell out.
 */
function requestPath(text) {
    const rooted = text.startsWith('/') ? text : `/${text}`;
    if (!NOT_FINAL.test(rooted))
        return rooted;
    const escaped = rooted.replace(/#.*/s, '').replace(NEEDS_ESCAPING, escapeRun);
    return escaped.replace(/^[^?]*/, withoutDotSegments);
}
function escapeRun(run) {
    return run.startsWith('%') ? run.toUpperCase() : Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&');
}
function withoutDotSegments(path) {
    const kept = [];
    for (const segment of path.split('/').slice(1)) {
        if (segment === '..')
            kept.pop();
        else if (segment !== '.')
            kept.push(segment);
    }
    if (path.endsWith('/.') || path.endsWith('/..'))
        kept.push('');
    return `/${kept.join('/')}`;
}
// A sitemap repeats one origin, and `new URL` costs more than all other work on an entry.
let last = { written: 'http://localhost', origin: 'http://localhost' };
/** Undefined unless `url` is an absolute http or https URL. */
function parseAddress(url) {
    if (url[last.written.length] !== '/' || url.slice(0, last.written.length) !== last.written) {
        const written = ORIGIN.exec(url)?.[0];
        if (!written || !URL.canParse(written))
            return undefined;
        last = { written, origin: new URL(written).origin };
    }
    return { origin: last.origin, path: requestPath(url.slice(last.written.length)) };
}
/** Where a link leads from `from`, as a browser resolves it. */
function resolveAddress(link, from) {
    const unknown = 'https://unknown.invalid';
    const base = (from.origin || unknown) + from.path;
    const address = URL.canParse(link, base) ? parseAddress(new URL(link, base).href) : undefined;
    return address?.origin === unknown ? { origin: '', path: address.path } : address;
}
/** Whether an address is on the site whose origin and base path are `baseUrl`. */
function isOnSite({ origin, path }, baseUrl) {
    return origin === baseUrl.origin && isUnder(path, baseUrl.path);
}
function formatAddress({ origin, path }) {
    return origin + path;
}
function withoutQuery(path) {
    const start = path.indexOf('?');
    return start < 0 ? path : path.slice(0, start);
}
/** The query with its `?`, or nothing. */
function queryOf(path) {
    const start = path.indexOf('?');
    return start < 0 ? '' : path.slice(start);
}
/** The same for every spelling of a page: with or without a closing slash, `.html`, `index.html` or escapes. */
function pageKey(path) {
    const query = queryOf(path);
    const key = path.slice(0, path.length - query.length).replace(PAGE_ENDING, '') + query;
    return key.includes('%') ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(key).normalize() : key;
}
function isSamePage(a, b) {
    return a.origin === b.origin && (a.path === b.path || pageKey(a.path) === pageKey(b.path));
}
/** The first segment of a path below `basePath`, as a folder. A page at the top is in `basePath` itself. */
function sectionOf(path, basePath) {
    const slash = withoutQuery(path).slice(0, -1).indexOf('/', basePath.length);
    return slash < 0 ? basePath : path.slice(0, slash + 1);
}
/** A path in this folder that no site has. */
function madeUpPath(folder) {
    return `${folder}robots-gate-no-such-page`;
}
function asFolder(path) {
    return path.endsWith('/') ? path : `${path}/`;
}
/** Whether `path` is in the folder `base`, or is that folder with or without its closing slash. */
function isUnder(path, base) {
    return path.startsWith(base) || `${path}/` === base;
}
/** The folders above a path, outermost first: `/a/` and `/a/b/` for `/a/b/c`. */
function foldersOf(path) {
    return [...withoutQuery(path).matchAll(/\//g)].slice(1).map(({ index }) => path.slice(0, index + 1));
}
function commonPrefix(a, b) {
    if (b.slice(0, a.length) === a)
        return a;
    let length = 0;
    while (a[length] === b[length])
        length++;
    return a.slice(0, length);
}
/** A site's production address, with the base path as a folder. Undefined if `text` is not one. */
function parseBaseUrl(text) {
    const address = /[?#*@]/.test(text) ? undefined : parseAddress(text);
    return address && { origin: address.origin, path: asFolder(address.path) };
}
function formatBaseUrl({ origin, path }) {
    return path === '/' ? origin : origin + path;
}
const MASK = '***';
/** A user or password that was not percent-encoded may hold `#`, `?` or `@`, and a password also `/`. */
const CREDENTIALS = /^(\w+:\/\/|(?!\w+:\/\/)(?=[^/]*:))(?:[^/?#:[]*:(?!\d*(?:\/|\?[^@]*=))[^@]*@)?(?:[^/?]*@)?/;
/** Makes a URL that the user gave safe to show. It keeps no user or password, and no query value but a page number. */
function maskUrl(url) {
    return url
        .replace(CREDENTIALS, '$1')
        .replace(/#.*/s, '')
        .replace(/([?&](?:[^=&]*=)?)([^&]+)/g, (all, name, value) => /^\d{1,4}$/.test(value) ? all : name + MASK);
}


/***/ }),

/***/ 96941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ hashPath),
/* harmony export */   x: () => (/* binding */ HashIndex)
/* harmony export */ });
/** A 52-bit hash. It replaces a path where millions are compared, and orders paths for sampling. */
function hashPath(path, start = 0, end = path.length) {
    let high = 0x811c9dc5;
    let low = 0x9e3779b9;
    // Two characters fit in each step, and the last may stand alone.
    for (let index = start; index < end; index += 2) {
        const code = path.charCodeAt(index) | (index + 1 < end ? path.charCodeAt(index + 1) << 16 : 0);
        high = Math.imul(high ^ code, 0x85ebca6b);
        high ^= high >>> 15;
        low = Math.imul(low ^ code, 0xc2b2ae35);
        low ^= low >>> 13;
    }
    return (Math.imul(high, 0x27d4eb2f) >>> 12) * 2 ** 32 + (low >>> 0);
}
/**
 * Finds the id of a path by its hash. It takes 12 bytes for each, where a `Map` of the paths takes about 100. A slot
 * holds only the high bits of a hash, as its place stands for the low ones.
 */
class HashIndex {
    slots;
    ids;
    constructor(capacity) {
        this.slots = new Uint32Array(Math.ceil(capacity * 1.5) + 1);
        this.ids = new Uint32Array(this.slots.length);
    }
    static of(size, hashAt) {
        const index = new HashIndex(size);
        for (let id = 0; id < size; id++)
            index.add(hashAt(id), id);
        return index;
    }
    /** Tells whether the hash was new. One that was not keeps its first id. */
    add(hash, id = 0) {
        const slot = this.slotOf(hash);
        if (this.slots[slot] !== 0)
            return false;
        this.slots[slot] = highBits(hash);
        // The system gives no memory for an array that is never written to.
        if (id > 0)
            this.ids[slot] = id;
        return true;
    }
    idOf(hash) {
        const slot = this.slotOf(hash);
        return this.slots[slot] === 0 ? undefined : this.ids[slot];
    }
    /** The slot that holds the hash, or the empty one where it belongs. */
    slotOf(hash) {
        const { slots } = this;
        const bits = highBits(hash);
        let slot = (hash & 0x7fffffff) % slots.length;
        while (slots[slot] !== 0 && slots[slot] !== bits)
            slot = (slot + 1) % slots.length;
        return slot;
    }
}
/** Never zero, as that marks an empty slot. */
function highBits(hash) {
    return (hash / 2 ** 20) >>> 0 || 1;
}


/***/ }),

/***/ 79463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YC: () => (/* binding */ toChunks),
/* harmony export */   b8: () => (/* binding */ ChunkStore),
/* harmony export */   fd: () => (/* binding */ PathListBuilder),
/* harmony export */   i1: () => (/* binding */ PathList)
/* harmony export */ });
/* unused harmony export toChunk */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96941);





const MAX_BYTES_IN_MEMORY = 16 * 2 ** 20;
const PATHS_IN_A_CHUNK = 1024;
// A substring keeps its whole parent in memory. So the few paths that a finding shows are decoded one by one.
const MAX_SINGLE_READS = 24;
/** A whole chunk is read from the disk for one path, so none may be large. */
function toChunks(paths, withHashes) {
    return Array.from((0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .inBatches */ .oq)(paths, PATHS_IN_A_CHUNK), (some) => toChunk(some, withHashes));
}
function toChunk(paths, withHashes = true) {
    const text = paths.join('');
    const ends = new Uint32Array(paths.length);
    const hashes = withHashes ? new Float64Array(paths.length) : undefined;
    let end = 0;
    for (let index = 0; index < paths.length; index++) {
        const start = end;
        end += paths[index].length;
        ends[index] = end;
        // A part of one flat text is read twice as fast as a substring.
        if (hashes)
            hashes[index] = (0,_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashPath */ .G)(text, start, end);
    }
    return { bytes: new TextEncoder().encode(text), ends, hashes };
}
// A report lists its pages after the run has ended, so the file stays open until nothing can read it.
const openFiles = new FinalizationRegistry(node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync);
/** Leaves the first chunks in memory, and moves the bytes of all later ones to a temporary file. */
class ChunkStore {
    bytesLeftInMemory;
    descriptor;
    fileSize = 0;
    constructor(bytesLeftInMemory = MAX_BYTES_IN_MEMORY) {
        this.bytesLeftInMemory = bytesLeftInMemory;
    }
    add(chunk) {
        const bytes = chunk.bytes;
        this.bytesLeftInMemory -= bytes.length;
        if (this.bytesLeftInMemory >= 0)
            return;
        try {
            this.descriptor ??= this.openFile();
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(this.descriptor, bytes);
            chunk.bytes = this.read.bind(this, this.fileSize, bytes.length);
            this.fileSize += bytes.length;
        }
        catch {
            // The disk is full or read-only. That costs only memory.
            this.bytesLeftInMemory = Infinity;
        }
    }
    /** The file loses its name at once, so nothing is left behind however the process ends. */
    openFile() {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), `robots-gate-${process.pid}-${Math.random()}`);
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'wx+', 0o600);
        openFiles.register(this, descriptor);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(file);
        return descriptor;
    }
    read(position, length) {
        const bytes = Buffer.allocUnsafe(length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.descriptor, bytes, 0, length, position);
        return bytes;
    }
}
/** Reads chunks as one list. Reading in order is fastest. */
class PathList {
    chunks;
    length = 0;
    /** The index of each chunk's first path. */
    starts = [];
    /** The chunk that was used last, and its part of the list. */
    chunk = toChunk([]);
    start = 0;
    end = 0;
    reads = 0;
    bytes;
    text;
    constructor(chunks) {
        this.chunks = chunks;
        for (const { ends } of chunks) {
            this.starts.push(this.length);
            this.length += ends.length;
        }
    }
    at(index) {
        if (index < this.start || index >= this.end)
            this.moveTo(index);
        const { ends } = this.chunk;
        const from = index > this.start ? ends[index - this.start - 1] : 0;
        const to = ends[index - this.start];
        return this.text === undefined ? this.decode(from, to) : this.text.slice(from, to);
    }
    hashAt(index) {
        if (index < this.start || index >= this.end)
            this.moveTo(index);
        return this.chunk.hashes?.[index - this.start];
    }
    moveTo(index) {
        const { starts } = this;
        const position = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .firstIndexWhere */ .wE)(1, starts.length, (each) => starts[each] > index) - 1;
        this.chunk = this.chunks[position];
        this.start = starts[position];
        this.end = this.start + this.chunk.ends.length;
        this.reads = 0;
        this.bytes = undefined;
        this.text = undefined;
    }
    decode(from, to) {
        if (!this.bytes) {
            const bytes = typeof this.chunk.bytes === 'function' ? this.chunk.bytes() : this.chunk.bytes;
            this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
        }
        const isAscii = this.bytes.length === this.chunk.ends.at(-1);
        if (isAscii && ++this.reads <= MAX_SINGLE_READS)
            return this.bytes.toString('latin1', from, to);
        this.text = this.bytes.toString();
        return this.text.slice(from, to);
    }
}
class PathListBuilder {
    chunks = [];
    store = new ChunkStore();
    paths = [];
    /** Gives the index of the path. */
    add(path) {
        if (this.paths.length === PATHS_IN_A_CHUNK) {
            const chunk = toChunk(this.paths);
            this.chunks.push(chunk);
            this.store.add(chunk);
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
/* harmony export */   hR: () => (/* binding */ FORMATS),
/* harmony export */   kq: () => (/* binding */ UNREAD_FIELDS)
/* harmony export */ });
const SITEMAP_NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';
/** The formats, by the name of the root element. */
const FORMATS = new Map([
    ['urlset', { lists: 'page', entryElement: 'url', urlElement: 'loc', namespace: SITEMAP_NAMESPACE }],
    ['sitemapindex', { lists: 'sitemap', entryElement: 'sitemap', urlElement: 'loc', namespace: SITEMAP_NAMESPACE }],
    ['rss', { lists: 'page', entryElement: 'item', urlElement: 'link' }],
    ['feed', { lists: 'page', entryElement: 'entry', urlElement: 'link', isUrlInHref: true }],
]);
/** The protocol's other fields of an entry. */
const UNREAD_FIELDS = ['lastmod', 'changefreq', 'priority'];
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
  kT: () => (/* binding */ readSitemap)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/common/format.ts
var common_format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(41143);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/sitemap/formats.ts
var formats = __webpack_require__(36875);
;// CONCATENATED MODULE: ./src/sitemap/simplify.ts
/**
 * fast-xml-parser spends its time on each element, attribute and character. These rewrites give it fewer
 * of each, and leave the URLs as they are. They use CDATA because the parser takes that in one step.
 */

/** A link becomes text in its entry, which starts with one of these marks. XML forbids NUL, so no file has them. */
const LINK_MARKS = { image: '\0image', alternate: '\0link' };
/** A link ends at the next tag, so no other text may come before that. */
const NEXT_TAG = '\\s*(?=<[^!]|<!\\[CDATA\\[\\0)';
const IMAGE = new RegExp(`<image:image>\\s*<image:loc>([^<>&]+)</image:loc>\\s*</image:image>${NEXT_TAG}`, 'g');
const ALTERNATE = new RegExp(`<xhtml:link\\s+rel="alternate"\\s+hreflang="[\\w-]+"\\s+href="([^">&]+)(&[^"]*)?"\\s*/>${NEXT_TAG}`, 'g');
const LOC = '<loc>([^<>&]*)(&[^<]*|<!\\[CDATA\\[[^<]*)?</loc>';
const FIELD = formats/* UNREAD_FIELDS */.kq.map((field) => `<${field}>[^<]*</${field}>\\s*`).join('|');
const LINKS = '((?:<!\\[CDATA\\[\\0[^<]*){0,256})';
/** Removing these tags joins entries. The reader takes each `<loc>` of an entry as a page, so it finds the same URLs. */
const ENTRY_BREAK = '</url>\\s*<url>\\s*(?=<loc>)';
const ENTRY = new RegExp(`${LOC}\\s*(?:${FIELD}){0,3}${LINKS}(?:${ENTRY_BREAK})?`, 'g');
const ROOT_LENGTH = 4096;
const CDATA_WITH_TAGS = /<!\[CDATA\[(?![^<]*\]\]>)/;
/** The XML must be well-formed and have no comments, so that whatever looks like a tag is one. */
function simplify(xml) {
    if (xml.includes('![CDATA[') && CDATA_WITH_TAGS.test(xml))
        return xml;
    // Searching a whole file for a namespace takes long, and the root element declares it.
    const start = xml.slice(0, ROOT_LENGTH);
    let short = xml;
    if (start.includes('xmlns:image'))
        short = short.replace(IMAGE, `<![CDATA[${LINK_MARKS.image}$1]]>`);
    if (start.includes('xmlns:xhtml'))
        short = short.replace(ALTERNATE, `<![CDATA[${LINK_MARKS.alternate}$1]]>$2`);
    return short.replace(ENTRY, '<loc><![CDATA[$1]]>$2</loc>$3');
}

;// CONCATENATED MODULE: ./src/sitemap/entries.ts





/** The reader of the file that is being parsed. */
let reader;
// One parser serves all files, as V8 then optimises its calls only once. It keeps no tree.
const parser = new XMLParser/* default */.A({
    preserveOrder: true,
    jPath: false,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    trimValues: false,
    // The parser's own decoder would expand the entities that a file declares.
    entityDecoder: {
        decode: decodeEntities,
        addInputEntities(entities) {
            if (reader && Object.keys(entities).length > 0)
                reader.declaresEntities = true;
        },
        setExternalEntities() { },
        setXmlVersion() { },
        reset() { },
    },
    attributeValueProcessor(name, value) {
        reader?.onAttribute(name, value);
    },
    updateTag(tag, path, attributes) {
        reader?.onElement(tag, path.getDepth(), attributes);
        return false;
    },
    tagValueProcessor(_tag, value, path) {
        reader?.onText(value, path.getDepth());
        return '';
    },
});
// The parser builds its options in a way that makes V8 slow to read them. With a plain copy, it takes a quarter less time.
Reflect.set(parser, 'options', { ...Reflect.get(parser, 'options') });
/** Runs fast-xml-parser, which reads past most syntax errors. */
function parseXml(xml, sink) {
    const entries = new EntryReader(sink);
    reader = entries;
    try {
        parser.parse(xml);
    }
    catch (error) {
        entries.error = (0,common_error/* messageOf */.bD)(error);
    }
    reader = undefined;
    entries.end();
    return entries;
}
/** Follows the elements of an XML sitemap as they open, and passes on the URLs in them. */
class EntryReader {
    sink;
    root;
    format;
    warnings = new Set();
    declaresEntities = false;
    isTooDeep = false;
    /** Why the parser stopped early, if it did. */
    error;
    namespace;
    /** The prefixes that stand for the root's namespace, each with its colon. */
    ownPrefixes = new Set();
    /** The prefixes that the next element declares, with their namespaces. */
    declarations = [];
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
    onAttribute(name, value) {
        if (name.startsWith('xmlns'))
            this.declarations.push([name === 'xmlns' ? '' : `${name.slice('xmlns:'.length)}:`, value]);
    }
    onElement(tag, depth, attributes) {
        this.isTooDeep = depth > limits/* LIMITS */.b.xmlDepth;
        if (this.isTooDeep)
            throw new RangeError('The elements are nested too deeply.');
        this.endUrl();
        const prefix = tag.slice(0, tag.indexOf(':') + 1);
        const name = tag.slice(prefix.length);
        if (this.root === undefined) {
            this.onRoot(tag, prefix);
        }
        else if (this.format) {
            if (this.declarations.length > 0)
                this.addOwnPrefixes();
            this.roles[depth] = this.readElement(this.format, name, this.ownPrefixes.has(prefix), depth, attributes);
        }
    }
    onText(text, depth) {
        if (text.startsWith(LINK_MARKS.alternate))
            this.onMarkedLink('alternate', text, depth);
        else if (text.startsWith(LINK_MARKS.image))
            this.onMarkedLink('image', text, depth);
        else if (this.urlKind && depth === this.urlDepth)
            this.urlText += text;
    }
    end() {
        this.endUrl();
        this.endEntry();
    }
    onRoot(tag, prefix) {
        this.root = tag;
        this.roles[1] = 'root';
        this.format = formats/* FORMATS */.hR.get(tag.slice(prefix.length));
        this.namespace = new Map(this.declarations).get(prefix);
        this.ownPrefixes.add(prefix);
        this.addOwnPrefixes();
        if (this.format?.namespace && this.format.namespace !== this.namespace)
            this.warnings.add('namespace');
    }
    addOwnPrefixes() {
        for (const [prefix, namespace] of this.declarations.splice(0)) {
            if (namespace === this.namespace || namespace === this.format?.namespace)
                this.ownPrefixes.add(prefix);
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
    onMarkedLink(kind, text, depth) {
        this.endUrl();
        if (this.roles[depth] !== 'entry')
            return;
        this.startUrl(kind, depth);
        this.urlText = text.slice(LINK_MARKS[kind].length);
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
        if (this.urlKind)
            this.sink(this.urlKind, this.urlText.trim());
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
function decodeEntities(value) {
    if (!value.includes('&'))
        return value;
    return value.replace(REFERENCE, (reference, name) => PREDEFINED[name] ?? numbered(name) ?? reference);
}
/** The character that `#38` or `#x26` stands for. */
function numbered(name) {
    const code = Number(name.replace('#', '0'));
    return code > 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : undefined;
}

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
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
    const error = validate(text, start);
    if (!error)
        return undefined;
    // saxes reads on from a bare `&` to the next `;`, so it reports that mistake too late.
    const ampersand = findBareAmpersand(text, error.index + 1);
    return { ...(ampersand === undefined ? error.problem : AMPERSAND), ...positionOf(text, ampersand ?? error.index) };
}
/** Runs saxes up to the first error, and skips the entries that are plainly valid. */
function validate(text, start) {
    // Our own wording for the error that saxes is about to throw, where its message would be unclear.
    let problem;
    let depth = 0;
    let skipped = start;
    let lastChildEnd = -1;
    let validRun;
    const parser = new saxes/* SaxesParser */.wT({
        xmlns: true,
        position: false,
        defaultXMLVersion: '1.0',
        forceXMLVersion: true,
        resolvePrefix(prefix) {
            if (prefix !== '')
                problem = undeclaredPrefix(prefix);
            return undefined;
        },
    });
    parser.on('xmldecl', ({ encoding = 'UTF-8' }) => {
        if (canBeUtf8(encoding))
            return;
        problem = { cause: `it declares the encoding ${(0,common_format/* quote */.hD)(encoding)}`, fix: 'Declare `UTF-8`, and save it so.' };
        parser.fail('wrong encoding');
    });
    parser.on('opentag', ({ ns }) => {
        validRun ??= validRunPattern(KNOWN_PREFIXES.filter((prefix) => prefix in ns));
        if (++depth > limits/* LIMITS */.b.xmlDepth)
            parser.fail('elements are nested too deeply');
    });
    parser.on('closetag', () => {
        if (--depth === 1)
            lastChildEnd = parser.position + skipped;
    });
    try {
        for (let at = start; at < text.length;) {
            const found = text.indexOf(ENTRY_END, at);
            const end = found < 0 ? text.length : found + ENTRY_END.length;
            parser.write(text.slice(at, end));
            const run = lastChildEnd === end ? validRun?.exec(text.slice(end, end + MAX_RUN_LENGTH))?.[0] : undefined;
            skipped += run?.length ?? 0;
            at = end + (run?.length ?? 0);
        }
        problem = CUT_SHORT;
        parser.close();
        return undefined;
    }
    catch (error) {
        const index = Math.min(parser.position + skipped, text.length) - 1;
        return { problem: problem ?? describe(error, text.charAt(index)), index };
    }
}
function describe(error, character) {
    return {
        cause: `${(0,common_format/* quote */.hD)((0,common_error/* messageOf */.bD)(error).replace(/\.$/, ''))} at ${(0,common_format/* quote */.hD)(character)}`,
        fix: 'Fix that line, in the template or tool that writes it.',
    };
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
const USUAL_FIELDS = ['loc', ...formats/* UNREAD_FIELDS */.kq];
const KNOWN_PREFIXES = ['image', 'news', 'video', 'xhtml'];
/** A regular expression needs memory for each repeat, so it is given only this much text at a time. */
const MAX_RUN_LENGTH = 128 * 1024;
const SPACE = '[ \\t\\r\\n]';
const NOT_XML = '\\0-\\x08\\v\\f\\x0e-\\x1f\\ufffe\\uffff';
const textWithout = (more) => `[^<&${more}${NOT_XML}]*(?:&(?:amp|lt|gt|quot|apos);[^<&${more}${NOT_XML}]*)*`;
const well_formed_CDATA = `<!\\[CDATA\\[[^\\]${NOT_XML}]*\\]\\]>`;
const LINK_ATTRIBUTES = ['rel', 'hreflang', 'href'].map((name) => `${SPACE}+${name}="${textWithout('"')}"`).join('');
/** Matches a run of plainly valid entries. `prefixes` are those that the root element declares. */
function validRunPattern(prefixes) {
    const name = `(?:${prefixes.map((prefix) => `${prefix}:|`).join('')})[a-z_]+`;
    const value = `(?:${textWithout('\\]')}|${well_formed_CDATA})`;
    const leaf = (group) => `<(?<${group}>${name})>${value}</\\k<${group}>>`;
    // The usual fields match faster by their names. Nothing may match in two ways, or a failure takes exponential time.
    const usualField = USUAL_FIELDS.map((field) => `<${field}>${value}</${field}>`).join('|');
    const otherField = `(?!<(?:${USUAL_FIELDS.join('|')})>)${leaf('field')}`;
    const extension = `<(?<extension>${name})>(?:${SPACE}*${leaf('inner')})+${SPACE}*</\\k<extension>>`;
    const link = `<${name}${LINK_ATTRIBUTES}${SPACE}*/>`;
    return new RegExp(`^(?:${SPACE}*<url>(?:${SPACE}*(?:${usualField}|${link}|${otherField}|${extension}))*${SPACE}*</url>)+`);
}

;// CONCATENATED MODULE: ./src/sitemap/read-sitemap.ts







const SNIFFED_BYTES = 2048;
const SPLIT_ADVICE = 'Split it into files of at most 50,000 URLs and 50 MB, and list them in a sitemap index.';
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
    const { root, format, warnings, declaresEntities, isTooDeep, error } = parseXml(syntaxError ? xml : simplify(xml), sink);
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


/***/ })

};
