export const id = 5977;
export const ids = [5977];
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


/***/ }),

/***/ 84399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mi: () => (/* binding */ saysNoindex),
/* harmony export */   hx: () => (/* binding */ saysNofollow),
/* harmony export */   m4: () => (/* binding */ addressesGoogle),
/* harmony export */   tw: () => (/* binding */ refreshTarget)
/* harmony export */ });
/** Directives that take a value after a colon, so their names are not crawlers. */
const TAKES_VALUE = /^(max-[\w-]+|unavailable[_-]after)$/;
/** A crawler's name is followed by one of these, and the value of an unknown directive is not. */
const KNOWN_DIRECTIVE = /^(all|none|(no)?(index|follow|archive|snippet|cache|translate|imageindex|odp|ydir)|indexifembedded)$/;
const LOOKS_LIKE_CRAWLER = /bot|google|spider|crawl|slurp|yandex/;
/** A name with a colon, or a word. Commas, semicolons and white space all separate them. */
const TOKENS = /([^\s,;:]+)(\s*:)?/g;
/** A date has commas and spaces of its own, so it runs up to the next directive. */
const AFTER_DATE = /;|[\s,](?:no[^v]|index|follow|all|[a-z][\w-]*\s*:)/;
const MAX_DATE_LENGTH = 80;
const NOFOLLOW = /\bnofollow\b|(^|[,;])\s*none\b/i;
/** A refresh that waits ten seconds or more leaves time to read the page, so it is not a redirect. */
const QUICK_REFRESH = /^\s*0*\d(?:\.[\d.]*)?(?:\s*[;,]|\s)\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))/is;
/** Where a Refresh header, or the content of a meta refresh, redirects to, if it does. */
function refreshTarget(content) {
    const [, doubleQuoted, singleQuoted, bare] = QUICK_REFRESH.exec(content) ?? [];
    return (doubleQuoted ?? singleQuoted ?? bare)?.trim() || undefined;
}
/** Whether one robots meta tag's content keeps Google from following the page's links. */
function saysNofollow(directives) {
    return NOFOLLOW.test(directives);
}
function addressesGoogle(name) {
    return ['robots', 'googlebot'].includes(name.trim().toLowerCase());
}
/** Whether one robots meta tag's content, or one X-Robots-Tag header, keeps a page out of Google. */
function saysNoindex(directives, now) {
    const text = directives.toLowerCase();
    const tokens = [...text.matchAll(TOKENS)];
    let isForGoogle = true;
    let isValue = false;
    for (const [position, { 0: token, 1: word = '', 2: colon, index }] of tokens.entries()) {
        if (!colon) {
            // `none` is also a value, as in `max-image-preview: none`.
            if (isForGoogle && (word === 'noindex' || (word === 'none' && !isValue)))
                return true;
            isValue = false;
        }
        else if (isCrawler(word, tokens[position + 1]?.[1] ?? '')) {
            isForGoogle = addressesGoogle(word);
            isValue = false;
        }
        else {
            if (isForGoogle && word === 'unavailable_after' && dateAt(text, index + token.length) < now)
                return true;
            isValue = true;
        }
    }
    return false;
}
function isCrawler(name, nextWord) {
    if (TAKES_VALUE.test(name) || !/^[a-z]/.test(name))
        return false;
    return LOOKS_LIKE_CRAWLER.test(name) || KNOWN_DIRECTIVE.test(nextWord) || TAKES_VALUE.test(nextWord);
}
/** The time that starts at `start`, or NaN. Without a year there is no date, though `Date.parse` would assume 2001. */
function dateAt(text, start) {
    const [date = ''] = text.slice(start, start + MAX_DATE_LENGTH).split(AFTER_DATE);
    const hasYear = /\d{4}|\d[ -][a-z]{3,}[ -]\d\d(?![\d:])/.test(date);
    return hasYear
        ? Date.parse(date
            .replace(/[\s,]+$/, '')
            .trim()
            .toUpperCase())
        : Number.NaN;
}


/***/ }),

/***/ 18621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ isOk),
/* harmony export */   S7: () => (/* binding */ isProxied),
/* harmony export */   c: () => (/* binding */ noReply),
/* harmony export */   c4: () => (/* binding */ isNotFound),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   jO: () => (/* binding */ CHECK_SERVER),
/* harmony export */   qe: () => (/* binding */ canonicalOf),
/* harmony export */   tn: () => (/* binding */ isRunTime)
/* harmony export */ });
/* harmony import */ var http_link_header__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60495);
/* harmony import */ var http_link_header__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(http_link_header__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);


const CHECK_SERVER = 'Check that the server is up and that the URL is right.';
/** A parameter with no value, such as `; crossorigin`. The Link parser would join it to whatever follows. */
const LINK_FLAG = /(<[^<>]*>|"[^"]*")|;\s*[\w-]+\s*(?=[;,]|$)/g;
function isOk({ status, failure }) {
    return status >= 200 && status < 300 && !failure;
}
function isNotFound({ status }) {
    return status === 404 || status === 410;
}
function isRunTime(failure) {
    return failure?.kind === 'run-time' || failure?.kind === 'maybe-run-time';
}
/** A rule of the host sends the request to a proxy or a function. */
function isProxied({ failure, source }) {
    return isRunTime(failure) && source !== undefined;
}
function tooLarge(maxBytes) {
    const cause = `is over ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatMebibytes */ ._C)(maxBytes)}, which is too large to read`;
    return { kind: 'too-large', cause, fix: 'Make it smaller, or split it.' };
}
function noReply(failure) {
    return { status: 0, robotsTags: [], failure };
}
/** The target of the first `Link` header that names a canonical. */
function canonicalOf({ link = [], }) {
    for (const value of [link].flat()) {
        try {
            const [canonical] = http_link_header__WEBPACK_IMPORTED_MODULE_0___default().parse(value.replace(LINK_FLAG, '$1')).rel('canonical');
            if (canonical)
                return canonical.uri;
        }
        catch {
            // A broken header names no canonical, and the next one still may.
        }
    }
    return undefined;
}


/***/ }),

/***/ 44190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ hasSitemap),
/* harmony export */   Do: () => (/* binding */ hasHomePage),
/* harmony export */   NI: () => (/* binding */ foldersOfBuild),
/* harmony export */   PM: () => (/* binding */ hasCrawlerFile),
/* harmony export */   sH: () => (/* binding */ hasSite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97142);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80630);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92272);




const CRAWLER_FILES = ['robots.txt', 'robot.txt', ..._site_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SITEMAPS */ .h];
function hasSite(folder) {
    return hasHomePage(folder) || hasCrawlerFile(folder);
}
/** It holds a robots.txt or a sitemap. */
function hasCrawlerFile(folder) {
    return hasFile(folder, 'robots.txt', CRAWLER_FILES);
}
function hasSitemap(folder) {
    return _site_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SITEMAPS */ .h.some((name) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(folder, name));
}
/** The real paths of the folders that a config may name if it deploys this build. */
function foldersOfBuild({ folder, layers, projectFolder, otherFolders = [] }) {
    const others = otherFolders.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(projectFolder, name)).filter((each) => !hasSite(each));
    return [folder, ...layers.map((layer) => layer.folder), ...others].map(_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye);
}
function hasHomePage(folder) {
    return hasFile(folder, 'index.html');
}
/** A misnamed file counts too, so that the run goes on to report it. The usual name saves listing a large folder. */
function hasFile(folder, usualName, names = [usualName]) {
    return ((0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(folder, usualName) || new _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .FileTree */ .h(folder).topNames().some((name) => names.includes(name.toLowerCase())));
}


/***/ }),

/***/ 97142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   TA: () => (/* binding */ readFile),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   eI: () => (/* binding */ namedFile),
/* harmony export */   i0: () => (/* binding */ notFoundError),
/* harmony export */   t: () => (/* binding */ readFileStart),
/* harmony export */   t2: () => (/* binding */ exists),
/* harmony export */   x8: () => (/* binding */ readBody),
/* harmony export */   zS: () => (/* binding */ fileError)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64029);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56950);
/* harmony import */ var _http_response_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18621);






const CHUNK_BYTES = 65_536;
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function exists(...path) {
    return statOf(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(...path)) !== undefined;
}
/** The same for all paths to one file or folder. */
function realPath(path) {
    return statOf(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
}
/** The path from a folder to a file in it, with forward slashes. Undefined for a file outside it. */
function pathWithin(folder, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, file).replaceAll('\\', '/');
    return path === '..' || path.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path;
}
/** A file that the user named in `option`. Throws if it is not there. */
function namedFile(file, option) {
    const stats = statOf(file);
    if (!stats)
        throw notFoundError(file, option);
    if (stats.isDirectory()) {
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(file)} is a folder, and ${option} takes a file. Name the file in it.`);
    }
    return { name: file, status: 200, redirects: [], robotsTags: [], body: { file } };
}
function readBody(body, maxBytes) {
    return 'file' in body ? readFile(body.file, maxBytes) : body.bytes;
}
function readFile(file, maxBytes) {
    return withFile(file, (descriptor) => readUpTo(descriptor, maxBytes) ?? (0,_http_response_js__WEBPACK_IMPORTED_MODULE_5__/* .tooLarge */ .g$)(maxBytes));
}
/** As much of a file as fits in `buffer`. */
function readFileStart(file, buffer) {
    return withFile(file, (descriptor) => buffer.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, buffer.length, null)));
}
function withFile(file, read) {
    try {
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
        try {
            return read(descriptor);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    }
    catch (error) {
        return unreadable(error);
    }
}
/** A pipe does not tell its size, so the limit is also checked while reading. */
function readUpTo(descriptor, maxBytes) {
    const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
    const chunks = [];
    for (let total = 0; Math.max(size, total) <= maxBytes;) {
        const chunk = Buffer.allocUnsafe(size > total ? size - total : CHUNK_BYTES);
        const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, chunk, 0, chunk.length, null);
        total += length;
        chunks.push(chunk.subarray(0, length));
        if (length === 0 || total === size)
            return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
    }
    return undefined;
}
function unreadable(error) {
    const cause = `could not be read (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) || (0,_common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))})`;
    return { kind: 'unreadable', cause, fix: 'Make it a plain file that this user may read.' };
}
function notFoundError(path, option) {
    return new _common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .maskUrl */ .yP)(path))}, given as ${option}, is not there. ` +
        'Check the path, and that the checkout and the build come first. A URL starts with `https://` or `http://`.');
}
/** For a file that the run needs. */
function fileError(name, { cause, fix }) {
    return new _common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(name)} ${cause}. ${fix}`);
}


/***/ }),

/***/ 80630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ inFolder),
/* harmony export */   h: () => (/* binding */ FileTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71843);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97142);





const LEADS_OUT = {
    kind: 'unreadable',
    cause: 'lies behind a link that leads out of the site folder, so it was not read',
    fix: 'Copy the file into the build, or name its real place in an option.',
};
// Many sites have a folder for each page and its images. Such a listing is quick to read again, so only the latest are kept.
const MAX_SMALL_FOLDER_ENTRIES = 8;
const MAX_SMALL_FOLDERS_KEPT = 2000;
/**
 * A folder as a web server sees it. Names come from its listings alone, so letter case counts on
 * every system, and no `..` or encoded slash can lead out of it.
 */
class FileTree {
    folder;
    listings = new Map();
    smallListings = new Map();
    /** All folders that hold nothing but an index.html share one listing. */
    indexOnly;
    links = new Map();
    constructor(folder) {
        this.folder = folder;
    }
    find(names, ignoreCase = false) {
        const node = this.walk(names, ignoreCase);
        return node?.isFolder ? undefined : node;
    }
    hasFolder(names) {
        return this.walk(names)?.isFolder === true;
    }
    topNames() {
        return this.entries(this.folder).map((entry) => entry.name);
    }
    /** The names down to each file, in a fixed order. Hidden folders, linked folders and node_modules are left out. */
    *files(ending, folder = this.folder, above = []) {
        for (const entry of this.entries(folder)) {
            const { name } = entry;
            if (name.startsWith('.') || name === 'node_modules')
                continue;
            if (entry.isDirectory())
                yield* this.files(ending, inFolder(folder, name), [...above, name]);
            else if (ending.test(name))
                yield [...above, name];
        }
    }
    walk(names, ignoreCase = false) {
        let node = { file: this.folder, isFolder: true };
        for (const name of names) {
            if (!node?.isFolder)
                return undefined;
            const listing = this.list(node.file);
            const entry = listing instanceof Map ? findEntry(listing, name.normalize(), ignoreCase) : undefined;
            const failure = listing instanceof Map ? undefined : listing;
            node = failure ? { ...node, failure } : entry && this.enter(node.file, entry);
            if (node?.failure)
                return { file: node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(this.folder, ...names), isFolder: false, failure: node.failure };
        }
        return node;
    }
    entries(folder) {
        const listing = this.list(folder);
        return listing instanceof Map ? [...listing.values()].sort((a, b) => (a.name < b.name ? -1 : 1)) : [];
    }
    list(folder) {
        const known = this.listings.get(folder) ?? this.smallListings.get(folder);
        if (known)
            return known;
        const listing = readListing(folder);
        if (listing instanceof Map && listing.size === 1 && listing.get('index.html')?.isFile()) {
            this.indexOnly ??= listing;
            this.listings.set(folder, this.indexOnly);
            return this.indexOnly;
        }
        const isSmall = listing instanceof Map && listing.size <= MAX_SMALL_FOLDER_ENTRIES;
        if (this.smallListings.size >= MAX_SMALL_FOLDERS_KEPT)
            this.smallListings.clear();
        (isSmall ? this.smallListings : this.listings).set(folder, listing);
        return listing;
    }
    enter(folder, entry) {
        const file = inFolder(folder, entry.name);
        if (!entry.isSymbolicLink())
            return nodeOf(file, entry);
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(this.links, file, () => {
            const node = nodeOf(file, (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file));
            const leadsOut = node && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(this.folder), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file)) === undefined;
            return leadsOut ? { ...node, failure: LEADS_OUT } : node;
        });
    }
}
/** The same as `posix.join` for a plain name, and much faster. */
function inFolder(folder, name) {
    if (folder === '.')
        return name;
    return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}
const lowerCaseListings = new WeakMap();
function findEntry(listing, name, ignoreCase) {
    const exact = listing.get(name);
    if (exact || !ignoreCase)
        return exact;
    const lowerCased = () => new Map([...listing].map(([key, entry]) => [key.toLowerCase(), entry]));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(lowerCaseListings, listing, lowerCased).get(name.toLowerCase());
}
function nodeOf(file, target) {
    return target?.isFile() || target?.isDirectory() ? { file, isFolder: target.isDirectory() } : undefined;
}
function readListing(folder) {
    try {
        // macOS may store an accent as a character of its own, where URLs do not.
        return new Map((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true }).map((entry) => [entry.name.normalize(), entry]));
    }
    catch (error) {
        return ['ENOENT', 'ENOTDIR'].includes((0,_common_error_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)) ? new Map() : (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadable */ .O$)(error);
    }
}


/***/ }),

/***/ 65094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ BuildFiles)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80630);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1319);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92272);




/** Finds the files of a build by their paths, with the top of its folder served at `rootPath`. */
class BuildFiles {
    build;
    rootPath;
    layers;
    ignoresCase;
    constructor(build, rootPath = ownRootPath(build), layers = openLayers(build), ignoresCase = false) {
        this.build = build;
        this.rootPath = rootPath;
        this.layers = layers;
        this.ignoresCase = ignoresCase;
    }
    /** The same files, in a site that has this base path. */
    under(basePath) {
        if (basePath === this.rootPath || ownRootPath(this.build) !== '/')
            return this;
        return new BuildFiles(this.build, this.hasFolderFor(basePath) ? '/' : basePath, this.layers, this.ignoresCase);
    }
    /** The same files, found whatever the letter case of their names. */
    ignoringCase() {
        return new BuildFiles(this.build, this.rootPath, this.layers, true);
    }
    /** The one place where a path, with no query, becomes a file. A path that lacks the root path still finds it. */
    fileAt(path) {
        const own = this.fromTop(path);
        for (const { tree, mountPath, suffix } of this.layers) {
            const found = own.startsWith(mountPath) && tree.find((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(own.slice(mountPath.length - 1) + suffix), this.ignoresCase);
            if (found)
                return found;
        }
        return undefined;
    }
    hasFolder(path) {
        const own = this.fromTop(path);
        return this.layers.some(({ tree, mountPath }) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(own, mountPath) && tree.hasFolder((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(own.slice(mountPath.length - 1)).filter(Boolean)));
    }
    fileAtAnySpelling(path) {
        for (const spelling of (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .spellingsOf */ .Hz)(`${path}/` === this.rootPath ? this.rootPath : path)) {
            const found = this.fileAt(spelling);
            if (found)
                return found;
        }
        return undefined;
    }
    /** A path as it would be without the root path. */
    fromTop(path) {
        return this.rootPath !== '/' && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, this.rootPath) ? path.slice(this.rootPath.length - 1) || '/' : path;
    }
    /** What reports call a path that has no file. */
    nameOf(path) {
        const own = this.fromTop((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(path));
        const name = own.includes('%') ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(own.replaceAll('%2F', '%252F')).join('/') : own.slice(1);
        return (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._)(this.build.folder, name || 'index.html');
    }
    /** Most builds leave the base path off the disk. One that has it keeps its home or its sitemap in there. */
    hasFolderFor(basePath) {
        if (basePath === '/')
            return true;
        const has = (path) => this.under('/').fileAt(path) !== undefined;
        return (has(`${basePath}index.html`) && (!has('/index.html') || _site_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SITEMAPS */ .h.some((name) => has(basePath + name))));
    }
}
/** A build that knows its base path serves all of its layers below it. */
function ownRootPath({ layers }) {
    const paths = layers.map(({ mountPath = '/' }) => mountPath);
    return paths.find((root) => paths.every((path) => path.startsWith(root))) ?? '/';
}
function openLayers(build) {
    const trees = new Map(build.layers.map(({ folder }) => [folder, new _file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .FileTree */ .h(folder)]));
    const root = ownRootPath(build);
    return build.layers.map(({ folder, mountPath = '/', suffix = '' }) => ({
        tree: trees.get(folder),
        mountPath: mountPath.slice(root.length - 1),
        suffix,
    }));
}


/***/ }),

/***/ 54409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ outputIn),
/* harmony export */   Ei: () => (/* binding */ nodeCommand),
/* harmony export */   TC: () => (/* binding */ WRANGLER_DEV),
/* harmony export */   g4: () => (/* binding */ findHostedServer),
/* harmony export */   pM: () => (/* binding */ commandPath),
/* harmony export */   y9: () => (/* binding */ npmStart),
/* harmony export */   zP: () => (/* binding */ findRouteFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97142);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66092);




/** An output whose public files are all in one folder. */
function outputIn(folder, server) {
    return { folder, layers: [{ folder }], server };
}
const WRANGLER_DEV = 'npx wrangler dev --port $PORT';
/** A group such as `(seo)` or an optional parameter such as `[[lang]]` adds nothing to a route's path. */
const GROUP = /^(\(.*\)|\[\[[^.]*\]\])$/;
/** The file that serves a name such as `robots.txt`, in a framework whose routes are files in a folder. */
function findRouteFile(folder, name, group = GROUP) {
    for (const path of (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(folder)) {
        const entry = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
        const route = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isScript */ .Kh)(entry) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(entry).name : entry;
        const isNamed = route.replace(/\[\[.*?\]\]|[[\]]|\.get$/g, '') === name;
        if (isNamed && (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isScript */ .Kh)(entry))
            return path;
        const inside = isNamed ? (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findScript */ .fv)(path, '+server', 'route', 'index') : undefined;
        const found = inside ?? (group.test(entry) ? findRouteFile(path, name, group) : undefined);
        if (found)
            return found;
    }
    return undefined;
}
/** A path as one word of a command that runs in the project folder. */
function commandPath(path, projectFolder) {
    const relative = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .pathWithin */ .RY)(projectFolder, path) ?? path;
    if (/^[\w@./-]+$/.test(relative))
        return relative;
    // cmd.exe knows only double quotes. In those, other shells would still act on a few characters.
    return /["$`\\!%]/.test(relative) ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(relative) : `"${relative}"`;
}
function nodeCommand(entry, projectFolder) {
    return `node ${commandPath(entry, projectFolder)}`;
}
function pagesCommand(folder, projectFolder) {
    return `npx wrangler pages dev ${commandPath(folder, projectFolder)} --port $PORT`;
}
/** `npm start`, unless that may run a development server, which would not serve the build. */
function npmStart(projectFolder) {
    const script = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readPackage */ .LY)(projectFolder).scripts?.start;
    const servesBuild = script && /\b(node|react-router-serve|remix-serve) /.test(script) && !/\bdev/.test(script);
    return servesBuild ? 'npm start' : undefined;
}
/** The server that an adapter for Cloudflare Pages or Netlify adds to a folder of static files. */
function findHostedServer(folder, projectFolder) {
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, '_worker.js')) {
        // Only the config of a Worker names its script.
        const configs = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(projectFolder).filter((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file).startsWith('wrangler.'));
        const isWorker = configs.some((file) => /\bmain"?\s*[:=]/.test((0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readSource */ .o$)(file)));
        return { startCommand: isWorker ? WRANGLER_DEV : pagesCommand(folder, projectFolder) };
    }
    const functions = ['functions-internal', 'v1/functions'].flatMap((name) => (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(projectFolder, '.netlify', name));
    return functions.some((file) => !node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file).startsWith('.')) ? {} : undefined;
}


/***/ }),

/***/ 38071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ FRAMEWORKS),
  v: () => (/* binding */ redirectInScript)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/site/discover/site-files.ts
var site_files = __webpack_require__(44190);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/site/project-files.ts
var project_files = __webpack_require__(66092);
// EXTERNAL MODULE: ./src/site/frameworks/framework.ts
var framework = __webpack_require__(54409);
;// CONCATENATED MODULE: ./src/site/frameworks/next/next.ts





const next = {
    outputs: ['.next', 'out'],
    async readBuild(folder) {
        if (!(0,disk/* exists */.t2)(folder, 'routes-manifest.json') || (0,disk/* exists */.t2)(folder, 'index.html')) {
            return (0,disk/* exists */.t2)(folder, '_next') && (0,site_files/* hasSite */.sH)(folder) ? staticExport(folder) : undefined;
        }
        const exported = findExport(folder);
        if (exported)
            return staticExport(exported);
        const { readServerBuild } = await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(6420)]).then(__webpack_require__.bind(__webpack_require__, 36420));
        return readServerBuild(folder);
    },
    findGenerator(name, projectFolder) {
        if (!(0,disk/* exists */.t2)(projectFolder, '.next') && !(0,project_files/* findScript */.fv)(projectFolder, 'next.config'))
            return undefined;
        const paths = [`app/${external_node_path_.posix.parse(name).name}`, `app/${name}/route`, `pages/${name}`];
        const copied = ['app', 'src/app'].map((app) => external_node_path_.posix.join(projectFolder, app, name));
        return (0,project_files/* findScript */.fv)(projectFolder, ...paths.flatMap(alsoInSrc)) ?? copied.find((file) => (0,disk/* exists */.t2)(file));
    },
    findMiddleware: (projectFolder) => [(0,project_files/* findScript */.fv)(projectFolder, ...['proxy', 'middleware'].flatMap(alsoInSrc))],
    // Next.js renders `redirect()` as an empty noindex page, with the target only in its script data.
    redirectInScript: (html) => html.includes('id="__next_error__"') ? /NEXT_REDIRECT;\w+;([^;"]+);/.exec(html)?.[1] : undefined,
};
function alsoInSrc(path) {
    return [path, `src/${path}`];
}
function staticExport(folder) {
    return { ...(0,framework/* outputIn */.D_)(folder), otherFolders: ['.next'], hasCleanUrls: true };
}
/** An export leaves `.next` behind as well, which looks like a server build. This finds the folder to use instead. */
function findExport(folder) {
    const project = external_node_path_.posix.dirname(folder);
    const { outDirectory } = (0,project_files/* readJson */.Vh)(folder, 'export-detail.json');
    if (!outDirectory && (0,disk/* exists */.t2)(folder, 'required-server-files.json'))
        return undefined;
    // The recorded path is absolute, and the project may have been moved since.
    const names = String(outDirectory ?? 'out')
        .split(/[\\/]+/)
        .filter(Boolean);
    return names.map((_, start) => external_node_path_.posix.join(project, ...names.slice(start))).find(site_files/* hasSite */.sH);
}

// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/site/folder/build-files.ts
var build_files = __webpack_require__(65094);
// EXTERNAL MODULE: ./src/site/routing.ts
var routing = __webpack_require__(7421);
;// CONCATENATED MODULE: ./src/site/frameworks/nuxt.ts







/** The file that holds the config differs between versions of Nitro. */
const SERVER_FILES = ['chunks/nitro/nitro.mjs', 'chunks/_/nitro.mjs', 'chunks/runtime.mjs', 'index.mjs'];
const OUTPUTS = ['.output', 'dist'];
/** The modules that answer a path from the server. */
const MODULES = {
    'robots.txt': /["'](@nuxtjs\/(robots|seo)|nuxt-simple-robots)["']/,
    'sitemap.xml': /["'](@nuxtjs\/(sitemap|seo)|nuxt-simple-sitemap)["']/,
};
/** Nuxt builds with Nitro, so this also reads the builds of other frameworks that do. */
const nuxt = {
    outputs: OUTPUTS,
    readBuild(folder, projectFolder) {
        const files = external_node_path_.posix.join(folder, 'public');
        if ((0,disk/* exists */.t2)(folder, 'nitro.json') && (0,disk/* exists */.t2)(files)) {
            const hasServer = (0,disk/* exists */.t2)(folder, 'server/index.mjs');
            return { ...(hasServer ? readNitroServer(folder, projectFolder) : (0,framework/* outputIn */.D_)(files)), otherFolders: OUTPUTS };
        }
        return (0,disk/* exists */.t2)(folder, '_nuxt') ? (0,framework/* outputIn */.D_)(folder, (0,framework/* findHostedServer */.g4)(folder, projectFolder)) : undefined;
    },
    findGenerator,
    findMiddleware: (projectFolder) => (0,project_files/* listFolder */.bt)(projectFolder, 'server/middleware'),
};
function readNitroServer(folder, projectFolder) {
    const [entry, files] = [external_node_path_.posix.join(folder, 'server/index.mjs'), external_node_path_.posix.join(folder, 'public')];
    const preset = String((0,project_files/* readJson */.Vh)(folder, 'nitro.json').preset);
    if (preset.startsWith('cloudflare')) {
        const paths = `${(0,framework/* commandPath */.pM)(entry, projectFolder)} --assets ${(0,framework/* commandPath */.pM)(files, projectFolder)}`;
        return (0,framework/* outputIn */.D_)(files, {
            startCommand: (0,disk/* exists */.t2)(folder, 'server/wrangler.json') ? framework/* WRANGLER_DEV */.TC : `${framework/* WRANGLER_DEV */.TC} ${paths}`,
        });
    }
    if (!/^node.(server|cluster)$/.test(preset))
        return (0,framework/* outputIn */.D_)(files, {});
    const isGenerated = (path) => /^\/[\w-]+\.(txt|xml)$/.test(path) && !!findGenerator(path.slice(1), projectFolder);
    return {
        ...(0,framework/* outputIn */.D_)(files, { startCommand: (0,framework/* nodeCommand */.Ei)(entry, projectFolder) }),
        router: routeRulesRouter(folder, projectFolder, isGenerated),
    };
}
function findGenerator(name, projectFolder) {
    const route = (0,framework/* findRouteFile */.zP)(external_node_path_.posix.join(projectFolder, 'server/routes'), name);
    const config = (0,project_files/* findScript */.fv)(projectFolder, 'nuxt.config');
    return route ?? (MODULES[name]?.test((0,project_files/* readCode */.wr)(config)) ? config : undefined);
}
/**
 * Serves the build with the headers of its `routeRules`, as its Node.js server does. Undefined if it has
 * none. The adapters for platforms write these rules into the platform's own config.
 */
function routeRulesRouter(folder, projectFolder, isGenerated) {
    const config = readRuntimeConfig(folder);
    const source = { file: (0,project_files/* findScript */.fv)(projectFolder, 'nuxt.config') ?? external_node_path_.posix.join(folder, 'server/index.mjs') };
    const rules = headerRules(config, source);
    if (rules.length === 0)
        return undefined;
    const basePath = config.app?.baseURL ?? '/';
    const files = new build_files/* BuildFiles */.k({ folder, projectFolder, layers: [{ folder: external_node_path_.posix.join(folder, 'public') }] }, basePath);
    return (request) => {
        const whole = (0,address/* withoutQuery */.j$)(request.path);
        if (!(0,address/* isUnder */.Jo)(whole, basePath))
            return routing/* MAYBE_RUN_TIME */.fU;
        const path = files.fromTop(whole);
        const headers = (0,routing/* lastHeaders */.vR)(rules.filter(({ segments }) => matches(segments, segmentsOf(path))).map((rule) => rule.headers));
        const found = files.fileAtAnySpelling(whole);
        return found ? { type: 'file', ...found, headers } : { type: 'run-time', isCertain: isGenerated(path), headers };
    };
}
function readRuntimeConfig(folder) {
    const code = SERVER_FILES.map((name) => (0,project_files/* readSource */.o$)(external_node_path_.posix.join(folder, 'server', name))).join('\n');
    try {
        return JSON.parse(/^const _inlineRuntimeConfig = (\{$.*?^\});$/ms.exec(code)?.[1] ?? '{}');
    }
    catch {
        // It is JSON only as long as no later step rewrites the server's code.
        return {};
    }
}
/** The most specific rule comes last, as it is the one that wins. */
function headerRules({ nitro }, source) {
    const rules = Object.entries(nitro?.routeRules ?? {})
        .map(([pattern, { headers = {} }]) => ({ segments: segmentsOf(pattern), headers: (0,routing/* pickHeaders */.EO)(headers, source) }))
        .filter(({ headers }) => headers.length > 0);
    const rank = ({ segments }) => segments.map((segment) => (segment.startsWith('**') ? 2 : Number(isParameter(segment)))).join('');
    return rules.sort((a, b) => (rank(a) < rank(b) ? 1 : -1));
}
function matches(pattern, segments) {
    const isOpen = pattern.at(-1)?.startsWith('**');
    const fixed = isOpen ? pattern.slice(0, -1) : pattern;
    if (isOpen ? segments.length < fixed.length : segments.length !== fixed.length)
        return false;
    return fixed.every((segment, index) => isParameter(segment) || segment === segments[index]);
}
function isParameter(segment) {
    return segment === '*' || segment.startsWith(':');
}
function segmentsOf(path) {
    return path.split('/').filter(Boolean);
}

;// CONCATENATED MODULE: ./src/site/frameworks/small-frameworks.ts





/** What any framework's Vercel adapter writes, and `vercel build`. The platform reads its config.json. */
const vercelOutput = {
    outputs: ['.vercel/output'],
    readBuild(folder) {
        if (external_node_path_.posix.basename(folder) !== 'output' || !(0,disk/* exists */.t2)(folder, 'config.json'))
            return undefined;
        const server = (0,project_files/* listFolder */.bt)(folder, 'functions').length > 0 ? {} : undefined;
        if (!server && !(0,disk/* exists */.t2)(folder, 'static'))
            return undefined;
        return { folder, layers: [{ folder: external_node_path_.posix.join(folder, 'static') }], server };
    },
};
const angular = {
    // It builds into a folder in `dist` that has the app's name, so the search below the usual outputs finds it.
    outputs: [],
    readBuild(folder, projectFolder) {
        const files = external_node_path_.posix.join(folder, 'browser');
        if (!(0,disk/* exists */.t2)(files) || (0,site_files/* hasHomePage */.Do)(folder))
            return undefined;
        const isApp = ['index.html', 'index.csr.html'].some((name) => (0,disk/* exists */.t2)(files, name));
        const entry = external_node_path_.posix.join(folder, 'server/server.mjs');
        if ((0,disk/* exists */.t2)(entry))
            return (0,framework/* outputIn */.D_)(files, { startCommand: (0,framework/* nodeCommand */.Ei)(entry, projectFolder) });
        // An app in several languages has a folder for each, and no page at the top.
        const isAngular = (0,disk/* exists */.t2)(folder, '3rdpartylicenses.txt') || (isApp && (0,disk/* exists */.t2)(projectFolder, 'angular.json'));
        return isAngular ? (0,framework/* outputIn */.D_)(files) : undefined;
    },
};
const gatsby = {
    outputs: [],
    readBuild(folder, projectFolder) {
        if (!(0,disk/* exists */.t2)(folder, 'page-data/app-data.json'))
            return undefined;
        // This is written only for a site with pages that are deferred, or rendered on each request.
        const hasServer = (0,disk/* exists */.t2)(projectFolder, '.cache/page-ssr/index.js');
        return (0,framework/* outputIn */.D_)(folder, hasServer ? { startCommand: 'npx gatsby serve --port $PORT' } : undefined);
    },
};
/** Any other framework that writes a `client` folder beside a `server` folder, as most that build with Vite do. */
const clientAndServer = {
    outputs: [],
    readBuild(folder, projectFolder) {
        const files = external_node_path_.posix.join(folder, 'client');
        // Many projects keep their sources in two folders of these names.
        if (!(0,disk/* exists */.t2)(files) || folder === projectFolder || (0,disk/* exists */.t2)(files, 'package.json'))
            return undefined;
        // A static site may have two sections of these names.
        if ((0,site_files/* hasHomePage */.Do)(folder))
            return undefined;
        const hasServer = (0,project_files/* listFolder */.bt)(folder, 'server').some(project_files/* isScript */.Kh);
        return hasServer ? (0,framework/* outputIn */.D_)(files, { startCommand: (0,framework/* npmStart */.y9)(projectFolder) }) : undefined;
    },
};
const astro = {
    outputs: ['dist'],
    readBuild(folder, projectFolder) {
        const config = (0,project_files/* findScript */.fv)(projectFolder, 'astro.config');
        if (!config)
            return undefined;
        if ((0,disk/* exists */.t2)(folder, 'server/entry.mjs')) {
            return (0,framework/* outputIn */.D_)(external_node_path_.posix.join(folder, 'client'), { startCommand: astroCommand(folder, projectFolder, config) });
        }
        // A site with no static file leaves nothing in the folder to know it by.
        const server = external_node_path_.posix.basename(folder) === 'dist' ? (0,framework/* findHostedServer */.g4)(folder, projectFolder) : undefined;
        return server && (0,framework/* outputIn */.D_)(folder, server);
    },
    findGenerator: (name, projectFolder) => (0,framework/* findRouteFile */.zP)(external_node_path_.posix.join(projectFolder, 'src/pages'), name),
    findMiddleware: (projectFolder) => [(0,project_files/* findScript */.fv)(projectFolder, 'src/middleware', 'src/middleware/index')],
};
function astroCommand(folder, projectFolder, config) {
    if ((0,disk/* exists */.t2)(folder, 'server/wrangler.json'))
        return framework/* WRANGLER_DEV */.TC;
    // In the Node adapter's other mode, the entry is only a handler for a server of the project's own.
    const isStandalone = /["']standalone["']/.test((0,project_files/* readCode */.wr)(config));
    return isStandalone ? (0,framework/* nodeCommand */.Ei)(external_node_path_.posix.join(folder, 'server/entry.mjs'), projectFolder) : (0,framework/* npmStart */.y9)(projectFolder);
}
/** A folder such as `_seo+` adds nothing to a route's path. */
const LAYOUT_FOLDER = /^_/;
const reactRouter = {
    outputs: ['build'],
    readBuild(folder, projectFolder) {
        const files = external_node_path_.posix.join(folder, 'client');
        if (!(0,disk/* exists */.t2)(files) || !(0,project_files/* findScript */.fv)(projectFolder, 'react-router.config'))
            return undefined;
        if ((0,disk/* exists */.t2)(folder, 'server/wrangler.json'))
            return (0,framework/* outputIn */.D_)(files, { startCommand: framework/* WRANGLER_DEV */.TC });
        // A build with `ssr: false` may leave behind the server that prerendered its pages.
        const entry = external_node_path_.posix.join(folder, 'server/index.js');
        if (!(0,disk/* exists */.t2)(folder, 'server') || /^(const|var) ssr = false;/m.test((0,project_files/* readSource */.o$)(entry)))
            return (0,framework/* outputIn */.D_)(files);
        return (0,framework/* outputIn */.D_)(files, { startCommand: (0,framework/* npmStart */.y9)(projectFolder) ?? reactRouterCommand(entry, projectFolder) });
    },
    findGenerator(name, projectFolder) {
        const route = (0,framework/* findRouteFile */.zP)(external_node_path_.posix.join(projectFolder, 'app/routes'), name, LAYOUT_FOLDER);
        const routes = (0,project_files/* findScript */.fv)(projectFolder, 'app/routes');
        const paths = [...(0,project_files/* readCode */.wr)(routes).matchAll(/\broute\(\s*["'`]\/?([^"'`]+)/g)].map(([, path]) => path);
        return route ?? (paths.includes(name) ? routes : undefined);
    },
};
/** Where the server's package is not installed, npx would download another one by the command's name. */
function reactRouterCommand(entry, projectFolder) {
    const isInstalled = (0,project_files/* hasDependency */.ws)(projectFolder, '@react-router/serve');
    return isInstalled && (0,disk/* exists */.t2)(entry) ? `npx react-router-serve ${(0,framework/* commandPath */.pM)(entry, projectFolder)}` : undefined;
}

;// CONCATENATED MODULE: ./src/site/frameworks/sveltekit.ts




const CLOUDFLARE_OUTPUT = '.svelte-kit/cloudflare';
const ADAPTER_OUTPUTS = ['build', CLOUDFLARE_OUTPUT];
/** Each adapter reads this. The default adapter writes nothing else, unless it runs on a platform that it knows. */
const OWN_OUTPUT = '.svelte-kit/output';
const VERSION_FILE = '_app/version.json';
const MAX_BASE_PATH_DEPTH = 3;
const sveltekit = {
    outputs: ADAPTER_OUTPUTS,
    fallbackOutputs: [OWN_OUTPUT],
    readBuild(folder, projectFolder) {
        const output = readOutput(folder, projectFolder);
        return output && { ...output, hasCleanUrls: true };
    },
    findGenerator: (name, projectFolder) => (0,framework/* findRouteFile */.zP)(external_node_path_.posix.join(projectFolder, 'src/routes'), name),
    findMiddleware: (projectFolder) => [(0,project_files/* findScript */.fv)(projectFolder, 'src/hooks.server')],
    previewCommand: (projectFolder) => (0,disk/* exists */.t2)(projectFolder, OWN_OUTPUT, 'server') ? 'npx vite preview --port $PORT' : undefined,
};
function readOutput(folder, projectFolder) {
    if ((0,disk/* exists */.t2)(folder, 'handler.js') && (0,disk/* exists */.t2)(folder, 'client')) {
        const server = { startCommand: (0,framework/* nodeCommand */.Ei)(external_node_path_.posix.join(folder, 'index.js'), projectFolder) };
        return { ...layered(folder, ['prerendered', 'client'], findBasePath(external_node_path_.posix.join(folder, 'client'))), server };
    }
    if (folder.endsWith(OWN_OUTPUT) && (0,disk/* exists */.t2)(folder, 'client')) {
        const layers = layered(folder, ['prerendered/pages', 'prerendered/dependencies', 'client']);
        return { ...layers, server: {}, otherFolders: ADAPTER_OUTPUTS };
    }
    if ((0,disk/* exists */.t2)(folder, VERSION_FILE))
        return (0,framework/* outputIn */.D_)(folder, (0,framework/* findHostedServer */.g4)(folder, projectFolder));
    const basePath = folder.endsWith(CLOUDFLARE_OUTPUT) ? findBasePath(folder) : undefined;
    return basePath
        ? { ...layered(folder, ['.'], basePath), server: (0,framework/* findHostedServer */.g4)(folder, projectFolder) }
        : undefined;
}
function layered(folder, names, basePath = '/') {
    const layers = names.map((name) => ({ folder: external_node_path_.posix.join(folder, name, basePath, '.'), mountPath: basePath }));
    return { folder, layers, basePath };
}
/** The adapters that have a server put the files in folders that spell the base path. */
function findBasePath(folder, depth = MAX_BASE_PATH_DEPTH) {
    if ((0,disk/* exists */.t2)(folder, VERSION_FILE))
        return '/';
    for (const inner of depth > 0 ? (0,project_files/* listFolder */.bt)(folder) : []) {
        const rest = findBasePath(inner, depth - 1);
        if (rest)
            return `/${external_node_path_.posix.basename(inner)}${rest}`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/site/frameworks/known-frameworks.ts




/** The first that knows a folder reads it. */
const FRAMEWORKS = [
    vercelOutput,
    next,
    nuxt,
    sveltekit,
    astro,
    reactRouter,
    angular,
    gatsby,
    clientAndServer,
];
/** Where a page with no text leads, if its framework put a redirect in a script. */
function redirectInScript(html) {
    return FRAMEWORKS.map((framework) => framework.redirectInScript?.(html)).find(Boolean);
}


/***/ }),

/***/ 1319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   aR: () => (/* binding */ isHtmlFile),
/* harmony export */   by: () => (/* binding */ HTML_FILE),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   p0: () => (/* binding */ pathFor)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);


const HTML_FILE = /\.x?html?$/i;
/** The names down to the file that a path with no query spells out. Servers take a doubled slash for one. */
function namesOf(path) {
    const segments = (path.includes('//') ? path.replace(/\/+/g, '/') : path).slice(1).split('/');
    return path.includes('%') ? segments.map((segment) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(segment)) : segments;
}
/** The path that a crawler requests for these names, without its first slash. */
function pathFor(names) {
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .requestPath */ .Zq)(names.join('/').normalize().replace(/[%?#]/g, encodeURIComponent)).slice(1);
}
/** A page's path without its closing slash, `.html` or `index.html`. It is empty for the root. */
function stemOf(path) {
    return path.replace(/(\/index)?\.html?$|\/index$|\/$/, '');
}
/** The paths of the files that some platform serves for a path, likeliest first. */
function spellingsOf(path) {
    const stem = stemOf(path);
    const [inFolder, flat] = [`${stem}/index.html`, `${stem}.html`];
    const likeliest = path.endsWith('/') ? [inFolder, flat] : [path, flat, inFolder];
    return [...likeliest, `${stem}/index.htm`, `${stem}.htm`];
}
function isHtmlFile(file) {
    return file !== undefined && HTML_FILE.test(file);
}


/***/ }),

/***/ 66092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   LY: () => (/* binding */ readPackage),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   au: () => (/* binding */ SCRIPT_EXTENSION),
/* harmony export */   bt: () => (/* binding */ listFolder),
/* harmony export */   fv: () => (/* binding */ findScript),
/* harmony export */   o$: () => (/* binding */ readSource),
/* harmony export */   wr: () => (/* binding */ readCode),
/* harmony export */   ws: () => (/* binding */ hasDependency)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97142);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80630);




const SCRIPT_EXTENSION = /\.[cm]?[jt]sx?$/;
// Strings are matched too, as a URL or a glob in one looks like a comment.
const STRING_OR_COMMENT = /("(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|`[^`]*`?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** The paths of all that a folder holds. */
function listFolder(...path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...path);
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder) ? new _file_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .FileTree */ .h(folder).topNames().map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)) : [];
}
function isScript(file) {
    return SCRIPT_EXTENSION.test(file);
}
/** The first JavaScript or TypeScript file at one of these paths, which are given without an extension. */
function findScript(projectFolder, ...paths) {
    return paths
        .map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(projectFolder, path))
        .flatMap((path) => listFolder(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)).filter((file) => isScript(file) && file.replace(SCRIPT_EXTENSION, '') === path))[0];
}
/** Source files only give hints, so one that cannot be read counts as empty. */
function readSource(file) {
    const bytes = file && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(file)?.isFile() ? (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .readFile */ .TA)(file, _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.manifestBytes) : undefined;
    return bytes instanceof Uint8Array ? new TextDecoder().decode(bytes) : '';
}
/** A JSON file that only gives hints, so one that does not parse counts as empty. */
function readJson(...path) {
    try {
        return JSON.parse(readSource(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...path))) ?? {};
    }
    catch {
        return {};
    }
}
function readPackage(folder) {
    return readJson(folder, 'package.json');
}
/** Whether the project depends on one of these packages. */
function hasDependency(projectFolder, ...names) {
    const { dependencies, devDependencies } = readPackage(projectFolder);
    return names.some((name) => (dependencies?.[name] ?? devDependencies?.[name]) !== undefined);
}
/** A source file without its JavaScript comments. */
function readCode(file) {
    const source = readSource(file);
    return file && isScript(file) ? source.replace(STRING_OR_COMMENT, '$1') : source;
}


/***/ }),

/***/ 7421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ pickHeaders),
/* harmony export */   Jj: () => (/* binding */ findHeader),
/* harmony export */   SE: () => (/* binding */ redirectTo),
/* harmony export */   X$: () => (/* binding */ kindestHeaders),
/* harmony export */   fU: () => (/* binding */ MAYBE_RUN_TIME),
/* harmony export */   gk: () => (/* binding */ headerNameOf),
/* harmony export */   id: () => (/* binding */ RUN_TIME),
/* harmony export */   jL: () => (/* binding */ withHeaders),
/* harmony export */   p2: () => (/* binding */ NOT_FOUND),
/* harmony export */   vR: () => (/* binding */ lastHeaders)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);

const NOT_FOUND = { type: 'status', status: 404 };
const RUN_TIME = { type: 'run-time', isCertain: true };
const MAYBE_RUN_TIME = { type: 'run-time', isCertain: false };
/** Platforms pass the query on, unless the target has its own. */
function redirectTo(target, status, request, source) {
    const location = target.includes('?') ? target : target.replace(/#.*/s, '') + (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(request.path);
    return { type: 'redirect', status, location, source };
}
/** The response headers that tell a crawler what to do with a page. The gate ignores all others. */
const HEADER_NAMES = ['x-robots-tag', 'link', 'refresh'];
/** Undefined for a header that the gate ignores. */
function headerNameOf(written) {
    return HEADER_NAMES.find((name) => name === written.trim().toLowerCase());
}
/** Picks the headers that matter to a crawler. A list as a value gives one header for each item. */
function pickHeaders(headers, source) {
    return Object.entries(headers).flatMap(([written, values]) => {
        const name = headerNameOf(written);
        return name ? [values].flat().map((value) => ({ name, value: String(value), source })) : [];
    });
}
function findHeader(headers, name) {
    const key = Object.keys(headers).find((each) => each.toLowerCase() === name);
    return key && String(headers[key]);
}
function withHeaders(answer, headers) {
    return headers.length === 0 ? answer : { ...answer, headers: [...(answer.headers ?? []), ...headers] };
}
/** For each header, the values of the last rule that sets it. An empty value removes the header. */
function lastHeaders(byRule) {
    if (byRule.length === 0)
        return [];
    return HEADER_NAMES.flatMap((wanted) => {
        const last = byRule.findLast((headers) => headers.some(({ name }) => name === wanted));
        return last?.filter(({ name, value }) => name === wanted && value !== '') ?? [];
    });
}
/** For a platform that does not document which rule wins. The last one does, unless another says `index` or `all`. */
function kindestHeaders(byRule) {
    const robotsTags = byRule.map((headers) => headers.filter(({ name }) => name === 'x-robots-tag'));
    const allowing = robotsTags.filter((tags) => tags.some(({ value }) => /(^|[\s,:])(all|index)\s*(,|$)/i.test(value)));
    return lastHeaders([...byRule, ...allowing]);
}


/***/ }),

/***/ 92272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ DEFAULT_SITEMAPS)
/* harmony export */ });
/** Where a sitemap is looked for if robots.txt names none, first to last. */
const DEFAULT_SITEMAPS = [
    'sitemap.xml',
    'sitemap-index.xml',
    'sitemap_index.xml',
    'sitemap.xml.gz',
    'sitemap.txt',
    'wp-sitemap.xml',
    'sitemap/sitemap-index.xml',
];


/***/ })

};
