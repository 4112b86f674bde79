export const id = 1786;
export const ids = [1786];
export const modules = {

/***/ 98754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanSitemap: () => (/* binding */ scanSitemap)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _common_path_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79463);
/* harmony import */ var _sitemap_read_sitemap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79536);





// A space or a UTF-8 sequence that was encoded twice. Queries are left out, as they may hold a URL.
const ENCODED_TWICE = /^[^?]*%25(?:20|[C-F][\dA-F]%25)/i;
function scanSitemap(bytes) {
    const list = new UrlCollector();
    const result = (0,_sitemap_read_sitemap_js__WEBPACK_IMPORTED_MODULE_3__/* .readSitemap */ .kT)(bytes, (kind, url) => list.add(kind, url));
    // A substring keeps its whole parent in memory, and a copy does not.
    return { ...result, pages: list.pages, children: structuredClone(list.children), chunks: list.toChunks() };
}
class UrlCollector {
    pages = 0;
    children = [];
    paths = new Map();
    add(kind, url) {
        if (kind === 'page') {
            this.pages++;
            const address = this.validate(url);
            this.store(kind, address);
            if (address?.path.includes('%25') && ENCODED_TWICE.test(address.path))
                this.store('encoded-twice', address);
        }
        else if (kind === 'sitemap') {
            this.validate(url);
            if (url)
                this.children.push(url);
        }
        else {
            this.store(kind, (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(url));
        }
    }
    toChunks() {
        return [...this.paths].flatMap(([category, byOrigin]) => [...byOrigin].map(([origin, paths]) => ({ category, origin, paths: (0,_common_path_list_js__WEBPACK_IMPORTED_MODULE_2__/* .toChunk */ .JK)(paths, category === 'page') })));
    }
    /** Records an entry that Google ignores. Returns its address if it can still be matched against robots.txt. */
    validate(url) {
        const address = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(url.slice(0, _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTOCOL */ .n.robotsLineBytes));
        if (address) {
            if (url.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTOCOL */ .n.urlLength)
                this.store('too-long', address);
            return address;
        }
        this.store(url ? 'relative' : 'empty', { origin: '', path: url.slice(0, _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTOCOL */ .n.urlLength) });
        return /^\/(?!\/)/.test(url) ? { origin: '', path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(url) } : undefined;
    }
    store(category, address) {
        if (!address)
            return;
        const byOrigin = this.paths.get(category) ?? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(this.paths, category, () => new Map());
        if (!byOrigin.get(address.origin)?.push(address.path))
            byOrigin.set(address.origin, [address.path]);
    }
}


/***/ }),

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
function hashPath(path) {
    let high = 0x811c9dc5;
    let low = 0x9e3779b9;
    // Two characters fit in each step, and the last may stand alone.
    for (let index = 0; index < path.length; index += 2) {
        const code = path.charCodeAt(index) | (index + 1 < path.length ? path.charCodeAt(index + 1) << 16 : 0);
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
        let slot = (hash >>> 0) % slots.length;
        while (slots[slot] !== 0 && slots[slot] !== bits)
            slot = (slot + 1) % slots.length;
        return slot;
    }
}
/** Never zero, as that marks an empty slot. */
function highBits(hash) {
    return (hash / 2 ** 20) >>> 0 || 1;
}


/***/ })

};
