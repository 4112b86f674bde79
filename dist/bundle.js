import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 28521:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   PL: () => (/* binding */ JOBS),
/* harmony export */   T$: () => (/* binding */ WorkerPool),
/* harmony export */   WY: () => (/* binding */ runWorker)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_project_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(88669);


/** The work that any thread can do. Each job's code is loaded when it is first needed. */
const JOBS = {
    sitemap: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(1143), __nccwpck_require__.e(9800), __nccwpck_require__.e(1910), __nccwpck_require__.e(8754)]).then(__nccwpck_require__.bind(__nccwpck_require__, 98754))).scanSitemap,
    pages: async () => (await Promise.all(/* import() */[__nccwpck_require__.e(7779), __nccwpck_require__.e(7762), __nccwpck_require__.e(2257)]).then(__nccwpck_require__.bind(__nccwpck_require__, 35727))).parsePages,
};
// On less input, a worker costs more than it saves: it must start, and V8 compiles its code anew on the same cores.
const MIN_BYTES_FOR_WORKERS = { sitemap: 32 * 2 ** 20, pages: 10 * 2 ** 20 };
// Each worker has a heap of its own, so memory limits their number.
const MAX_WORKERS = 2;
// A worker needs this many tasks in its queue to stay busy while the main thread does something else.
const TASKS_AHEAD = { sitemap: 8, pages: 4 };
/** Does one job on many inputs: on the main thread, and also on worker threads once there is much to do. */
class WorkerPool {
    job;
    queue = [];
    threads;
    work;
    expectedBytes = 0;
    needsWorkers = false;
    isDraining = false;
    isClosed = false;
    constructor(job) {
        this.job = job;
    }
    /** Tells of an input that is coming, and of how many there are like it, so that workers start early or not at all. */
    expect(bytes, count = 1) {
        this.expectedBytes += bytes;
        this.needsWorkers ||= Math.max(this.expectedBytes, bytes * count) > MIN_BYTES_FOR_WORKERS[this.job];
    }
    run(getInput) {
        return new Promise((resolve, reject) => {
            this.queue.push({ getInput, resolve, reject });
            void this.drainQueue();
        });
    }
    close() {
        this.isClosed = true;
        for (const { worker } of this.threads ?? [])
            void worker.terminate();
    }
    async drainQueue() {
        if (this.isDraining)
            return;
        this.isDraining = true;
        while (this.queue.length > 0) {
            // Each task takes one turn of the event loop, so that the workers' answers are read in between.
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
            if (this.needsWorkers && this.queue.length > 1)
                this.threads ??= await this.startWorkers();
            this.feedWorkers();
            const { getInput, resolve, reject } = this.queue.shift();
            this.work ??= JOBS[this.job]();
            await this.work.then((work) => work(getInput())).then(resolve, reject);
        }
        this.isDraining = false;
    }
    feedWorkers() {
        for (const { worker, tasks } of this.threads?.filter(({ isReady }) => isReady) ?? []) {
            while (this.queue.length > 1 && tasks.length < TASKS_AHEAD[this.job]) {
                const task = this.queue.shift();
                tasks.push(task);
                worker.postMessage(task.getInput());
            }
        }
    }
    async startWorkers() {
        const [{ availableParallelism }, { Worker }] = await Promise.all([
            Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 48161, 23)),
            Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 75919, 23)),
        ]);
        const script = (0,_common_project_js__WEBPACK_IMPORTED_MODULE_1__/* .bundledFile */ .NW)('worker.js');
        const options = { workerData: this.job, execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 12 } };
        // Nothing would stop a worker that starts after the pool is closed.
        const length = this.isClosed ? 0 : Math.min(availableParallelism() - 1, MAX_WORKERS);
        return Array.from({ length }, () => this.attach(new Worker(script, options)));
    }
    attach(worker) {
        const thread = { worker, tasks: [], isReady: false };
        worker.on('message', (output) => {
            if (thread.isReady)
                thread.tasks.shift()?.resolve(output);
            thread.isReady = true;
        });
        // A worker is only for speed. The main thread takes its tasks back, and meets any real error itself.
        worker.on('error', () => {
            thread.isReady = false;
            this.queue.push(...thread.tasks.splice(0));
            void this.drainQueue();
        });
        return thread;
    }
}
/** A thread of a `WorkerPool`. Its first message says that it is ready. It then answers each message in turn. */
async function runWorker() {
    const { parentPort, workerData } = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 75919, 23));
    const work = await JOBS[workerData]();
    parentPort?.on('message', (input) => parentPort?.postMessage(work(input)));
    parentPort?.postMessage(undefined);
}


/***/ }),

/***/ 4832:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   GV: () => (/* binding */ increment),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   oq: () => (/* binding */ inBatches),
/* harmony export */   s: () => (/* binding */ take),
/* harmony export */   wE: () => (/* binding */ firstIndexWhere)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first item for each key, in order. */
function unique(items, keyOf = (item) => item) {
    const firsts = new Map();
    for (const item of items)
        cached(firsts, keyOf(item), () => item);
    return [...firsts.values()];
}
function sum(items, amountOf) {
    let total = 0;
    for (const item of items)
        total += amountOf(item);
    return total;
}
function take(items, count) {
    const taken = [];
    if (count <= 0)
        return taken;
    for (const item of items)
        if (taken.push(item) >= count)
            break;
    return taken;
}
function* inBatches(items, size) {
    let batch = [];
    for (const item of items) {
        if (batch.push(item) < size)
            continue;
        yield batch;
        batch = [];
    }
    if (batch.length > 0)
        yield batch;
}
function increment(counts, key) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
}
function cached(cache, key, make) {
    // Some callers come here for each of millions of URLs, so a hit takes one lookup.
    const known = cache.get(key);
    if (known !== undefined || cache.has(key))
        return known;
    const made = make();
    cache.set(key, made);
    return made;
}
/** Binary search: the first index from `low` that passes the test, or `high` if none does. */
function firstIndexWhere(low, high, test) {
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (test(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}


/***/ }),

/***/ 71843:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   gJ: () => (/* binding */ errorMessage),
/* harmony export */   oC: () => (/* binding */ withoutWarnings),
/* harmony export */   ue: () => (/* binding */ GateError)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(56950);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(88669);


/** The gate could not run. The message names the input, the cause and the fix. */
class GateError extends Error {
    name = 'GateError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` that Node and undici put on their errors. */
function codeOf(error) {
    return error instanceof Error && 'code' in error ? String(error.code) : '';
}
/** What to tell the user of anything thrown. Never a stack trace. */
function errorMessage(error) {
    if (error instanceof GateError)
        return error.message;
    return `An unexpected error stopped the run: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(messageOf(error))}. Please report it at ${_project_js__WEBPACK_IMPORTED_MODULE_1__/* .HOMEPAGE */ .py}/issues.`;
}
/** Runs library code that makes Node print a warning which a user can do nothing about. */
function withoutWarnings(work) {
    const { emitWarning } = process;
    process.emitWarning = () => { };
    try {
        return work();
    }
    finally {
        process.emitWarning = emitWarning;
    }
}


/***/ }),

/***/ 56950:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ escapeRegex),
/* harmony export */   En: () => (/* binding */ closestWord),
/* harmony export */   YF: () => (/* binding */ uncapitalize),
/* harmony export */   ZH: () => (/* binding */ capitalize),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   _C: () => (/* binding */ formatMebibytes),
/* harmony export */   _O: () => (/* binding */ formatAgents),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   j$: () => (/* binding */ formatLocation),
/* harmony export */   ki: () => (/* binding */ formatList),
/* harmony export */   td: () => (/* binding */ pluralize),
/* harmony export */   ts: () => (/* binding */ escapeInvisible),
/* harmony export */   v: () => (/* binding */ andMore)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(21916);

const MAX_QUOTE_LENGTH = 200;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\u00a0]/gu;
/** Spells out control and invisible characters, so that text stays on its line and shows what it holds. */
function escapeInvisible(text) {
    return text.replaceAll('\t', ' ').replace(INVISIBLE, (character) => {
        return `\\u${character.codePointAt(0)?.toString(16).padStart(4, '0')}`;
    });
}
/**
 * Marks text that is not ours. Messages hold such text only between backticks and never a
 * backtick inside it, so a renderer can always tell it from prose.
 */
function quote(text) {
    const short = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
    return `\`${escapeInvisible(short).replaceAll('`', '%60') || ' '}\``;
}
/** Makes text one word of a POSIX shell command. */
function shellQuote(text) {
    return `'${text.replaceAll("'", "'\\''")}'`;
}
function escapeRegex(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
/** Not `toLocaleString`, which would load locale data on every run. */
function formatNumber(number) {
    return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}
function pluralize(count, one, many = `${one}s`) {
    return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
function formatMebibytes(bytes) {
    return `${bytes / 2 ** 20} MiB`;
}
/** "a, b and c", with a long tail given as a number. */
function formatList(items, conjunction = 'and', max = 6) {
    const shown = items.length > max ? [...items.slice(0, max - 1), `${formatNumber(items.length - max + 1)} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}
/** A crawler's name may come from robots.txt, so anything but a plain word is quoted. */
function formatAgents(agents) {
    return formatList(agents.map((agent) => (/^[a-z*_-]{1,40}$/i.test(agent) ? agent : quote(agent))));
}
/** The known word that `word` is most likely a typo of. */
function closestWord(word, known, maxTypos = Math.ceil(word.length / 2)) {
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word.toLowerCase(), known);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), best) <= maxTypos ? best : undefined;
}
function didYouMean(word, known) {
    const guess = closestWord(word, known);
    return guess ? `Did you mean ${quote(guess)}?` : `Use ${formatList(known.map(quote), 'or', 8)}.`;
}
/** Ends a message about the first of `count` similar problems. */
function andMore(count, noun) {
    return count > 1 ? ` (and ${pluralize(count - 1, `more ${noun}`)} like it)` : '';
}
function capitalize(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
function uncapitalize(text) {
    return text.charAt(0).toLowerCase() + text.slice(1);
}
function formatLocation({ file, line, column }) {
    return [file, line, column].filter((part) => part !== undefined).join(':');
}


/***/ }),

/***/ 77509:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS),
/* harmony export */   n: () => (/* binding */ PROTOCOL)
/* harmony export */ });
const MIB = 1024 * 1024;
/** What Google and the sitemap protocol accept. */
const PROTOCOL = {
    robotsBytes: 512_000,
    robotsLineBytes: 16_663,
    redirects: 5,
    pageRedirects: 10,
    pageBytes: 2 * MIB,
    sitemapBytes: 50 * MIB,
    sitemapEntries: 50_000,
    urlLength: 2047,
};
/** What the gate accepts. A test holds docs/limits.md to these. */
const LIMITS = {
    robotsBytes: 8 * MIB,
    sitemapBytes: 128 * MIB,
    policyBytes: 2 * MIB,
    configBytes: 16 * MIB,
    configDepth: 32,
    /** Apache itself fails on a line of half this length. */
    htaccessLineLength: 16_384,
    snapshotBytes: 4096 * MIB,
    snapshotLineBytes: 16 * MIB,
    headerBytes: MIB,
    retryAfterSeconds: 20,
    failuresInARow: 10,
    xmlValueBytes: MIB,
    xmlDepth: 32,
    indexDepth: 5,
    sitemaps: 100_000,
    hosts: 10_000,
    manifestBytes: 256 * MIB,
    yamlAliases: 1000,
    proofSteps: 5_000_000,
    runSteps: 100_000_000,
    sampledPages: 200,
    linkedPages: 100_000,
};


/***/ }),

/***/ 95367:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ EDGE),
/* harmony export */   u: () => (/* binding */ LiteralIndex)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4832);

/** A search puts this at both ends of its text, so a literal can use it as an anchor. */
const EDGE = '\n';
const EDGE_CODE = EDGE.charCodeAt(0);
const ALPHABET_SIZE = 128;
const ROOT = 1;
// With more states than this, the search resets itself. That keeps the table of moves to a few megabytes.
const MAX_STATES = 8000;
// A keyword is ASCII, and a long literal is cut into several, to limit the depth of the search.
const KEYWORD = /[^\x80-\uffff]{1,64}/g;
/**
 * Finds the rules that may match a text, without trying them all. Each rule is filed under its rarest
 * literal, and is a candidate only for a text that holds that literal in some letter case.
 */
class LiteralIndex {
    keywords;
    rulesByKeyword;
    /** The rules that have no literal. */
    unfiled;
    /** A text may hold a keyword many times, and its rules need to be tried only once. */
    lastSearchOf;
    searches = 0;
    /** @param literalsByRule the pieces of text that each rule needs, or undefined for a rule that never matches */
    constructor(literalsByRule) {
        const chosen = rarestKeywords(literalsByRule);
        const byKeyword = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(chosen.keys(), (position) => chosen[position]);
        const keywords = [...byKeyword.keys()].filter((keyword) => Boolean(keyword)).sort();
        this.keywords = new KeywordSearch(keywords);
        this.rulesByKeyword = keywords.map((keyword) => byKeyword.get(keyword) ?? []);
        this.unfiled = byKeyword.get('') ?? [];
        this.lastSearchOf = new Float64Array(keywords.length);
    }
    /** The positions of the rules that may match, in rising order. */
    candidates(text) {
        if (this.rulesByKeyword.length === 0)
            return this.unfiled;
        const all = [];
        this.search(text, (positions) => {
            for (const position of positions)
                all.push(position);
        });
        return all.length > 1 ? all.sort((a, b) => a - b) : all;
    }
    /** Gives the same positions in several lists, each in rising order. That is quicker, as nothing is copied. */
    search(text, visit) {
        const search = ++this.searches;
        if (this.unfiled.length > 0)
            visit(this.unfiled);
        this.keywords.search(text, (keyword) => {
            if (this.lastSearchOf[keyword] === search)
                return;
            this.lastSearchOf[keyword] = search;
            visit(this.rulesByKeyword[keyword]);
        });
    }
}
/** For each rule, the keyword that the fewest others share, then the longest. It is empty if there is none. */
function rarestKeywords(literalsByRule) {
    const choices = literalsByRule.map((literals) => literals && keywordsOf(literals));
    const uses = new Map();
    for (const keywords of choices)
        for (const keyword of keywords ?? [])
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .increment */ .GV)(uses, keyword);
    const cost = (keyword) => (uses.get(keyword) ?? Infinity) + 1 / (keyword.length + 1);
    return choices.map((keywords) => keywords?.reduce((best, each) => (cost(each) < cost(best) ? each : best), ''));
}
function keywordsOf(literals) {
    return literals.join('\x80').toLowerCase().match(KEYWORD) ?? [];
}
/**
 * Finds any of many ASCII keywords, in any letter case, in one pass over a text (Aho-Corasick). States are made as
 * texts first reach them, so ten thousand keywords cost a sort to set up and little memory.
 */
class KeywordSearch {
    keywords;
    states = [];
    /** The next state for each state and character. It is negative if a keyword ends there, and 0 until it is computed. */
    moves = new Int32Array(8 * ALPHABET_SIZE);
    /** @param keywords distinct, not empty, in lower case, and sorted by code unit */
    constructor(keywords) {
        this.keywords = keywords;
        this.reset();
    }
    /** Calls back with a keyword's index at each place where it ends. Non-ASCII text can add false matches. */
    search(text, onFound) {
        if (this.states.length > MAX_STATES)
            this.reset();
        let state = this.move(ROOT, EDGE_CODE);
        for (let index = 0; index <= text.length; index++) {
            const code = index < text.length ? text.charCodeAt(index) & (ALPHABET_SIZE - 1) : EDGE_CODE;
            const known = this.moves[state * ALPHABET_SIZE + code];
            if (known > 0) {
                state = known;
            }
            else {
                state = this.move(state, code);
                for (const keyword of this.states[state].found)
                    onFound(keyword);
            }
        }
    }
    reset() {
        const root = { low: 0, high: this.keywords.length, depth: 0, fallback: ROOT, found: [] };
        this.states = [root, root];
        this.moves.fill(0);
    }
    move(from, code) {
        const known = this.moves[from * ALPHABET_SIZE + code];
        if (known)
            return Math.abs(known);
        const state = this.states[from];
        const fallback = from === ROOT ? ROOT : this.move(state.fallback, code);
        const read = String.fromCharCode(code).toLowerCase().charCodeAt(0);
        const low = this.firstFrom(state.low, state, read);
        const high = this.firstFrom(low, state, read + 1);
        const to = low === high ? fallback : this.add(low, high, state.depth + 1, fallback);
        this.moves[from * ALPHABET_SIZE + code] = this.states[to]?.found.length ? -to : to;
        return to;
    }
    add(low, high, depth, fallback) {
        const inherited = this.states[fallback].found;
        const found = this.keywords[low]?.length === depth ? [low, ...inherited] : inherited;
        if (this.states.push({ low, high, depth, fallback, found }) * ALPHABET_SIZE > this.moves.length) {
            const grown = new Int32Array(this.moves.length * 2);
            grown.set(this.moves);
            this.moves = grown;
        }
        return this.states.length - 1;
    }
    /** The first of a state's keywords, from `low` on, whose next character is `code` or later. */
    firstFrom(low, { high, depth }, code) {
        return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexWhere */ .wE)(low, high, (index) => this.keywords[index].charCodeAt(depth) >= code);
    }
}


/***/ }),

/***/ 88669:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  bX: () => (/* binding */ ACTION_REF),
  py: () => (/* binding */ HOMEPAGE),
  DB: () => (/* binding */ POLICY_SCHEMA_URL),
  xv: () => (/* binding */ VERSION),
  NW: () => (/* binding */ bundledFile),
  fs: () => (/* binding */ docsUrl)
});

;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = /*#__PURE__*/JSON.parse('{"rE":"3.0.0","TB":"https://github.com/robots-gate/robots-gate"}');
;// CONCATENATED MODULE: ./src/common/project.ts

const VERSION = package_namespaceObject.rE;
const HOMEPAGE = package_namespaceObject.TB;
const REPOSITORY = new URL(HOMEPAGE).pathname.slice(1);
const MAJOR_TAG = `v${Number.parseInt(VERSION, 10)}`;
const ACTION_REF = `${REPOSITORY}@${MAJOR_TAG}`;
const POLICY_SCHEMA_URL = `https://raw.githubusercontent.com/${REPOSITORY}/${MAJOR_TAG}/dist/policy.schema.json`;
function docsUrl(page) {
    return `${HOMEPAGE}/blob/main/docs/${page}`;
}
/** A file beside the bundle. The bundler would take `new URL(name, import.meta.url)` for a file to copy. */
function bundledFile(name) {
    return new URL(import.meta.url.replace(/[^/]*$/, name));
}


/***/ }),

/***/ 48815:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   Gy: () => (/* binding */ uniqueAgents),
/* harmony export */   MB: () => (/* binding */ isSameAgent),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   YL: () => (/* binding */ hasAgent),
/* harmony export */   dO: () => (/* binding */ fallbackTokens),
/* harmony export */   g$: () => (/* binding */ AGENT_NAME),
/* harmony export */   gy: () => (/* binding */ ALWAYS_CHECKED)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4832);

const ALWAYS_CHECKED = ['*', 'Googlebot'];
/** The groups that a crawler looks for when it has none of its own. Crawlers not listed here look for `*`. */
const FALLBACKS = new Map([
    ['googlebot-image', ['googlebot', '*']],
    ['googlebot-video', ['googlebot', '*']],
    ['googlebot-news', ['googlebot', '*']],
    ['google-inspectiontool', ['googlebot', '*']],
    ['google-cloudvertexbot', ['googlebot', '*']],
    ['googleother-image', ['googleother', '*']],
    ['googleother-video', ['googleother', '*']],
    ['adsbot-google', []],
    ['adsbot-google-mobile', []],
    ['mediapartners-google', []],
    ['apis-google', []],
    ['bingbot', ['msnbot', '*']],
    ['applebot', ['googlebot', '*']],
    ['yandexbot', ['yandex', '*']],
]);
const AGENT_NAME = /^(\*|[\w.-]*[\w-])$/;
/** The tokens that a crawler looks for, in order. It obeys only the first one that has a group. */
function fallbackTokens(agent) {
    const token = agent.toLowerCase();
    return [token, ...(FALLBACKS.get(token) ?? ['*'])];
}
/** The token that Google reads from a User-agent value: `Googlebot/2.1` is `googlebot`, and `MJ12bot` is `mj`. */
function tokenOf(value) {
    return /^\*([ \t\v\f]|$)/.test(value) ? '*' : value.replace(/[^a-z_-].*/is, '').toLowerCase();
}
/** The full name in a User-agent value, including digits. */
function nameOf(value) {
    return tokenOf(value) === '*' ? '*' : value.replace(/[^\w.-].*/s, '');
}
function isSameAgent(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}
function hasAgent(agents, agent) {
    return agents.some((each) => isSameAgent(each, agent));
}
/** Each crawler once, as it was first spelled. */
function uniqueAgents(agents) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(agents, (agent) => agent.toLowerCase());
}


/***/ }),

/***/ 89890:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseLine),
/* harmony export */   L: () => (/* binding */ parseLines)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77509);

// Google looks only at the start of a key, and accepts these misspellings.
const KEYS = [
    ['disallow', /^(disallow|dissallow|dissalow|disalow|diasllow|disallaw)/i],
    ['allow', /^allow/i],
    ['user-agent', /^user[- ]?agent/i],
    ['sitemap', /^site-?map/i],
];
const WHITESPACE = ' \t\v\f';
function parseLines(bytes) {
    // Google works on bytes, and Latin-1 gives one character for each.
    const source = Buffer.from(bytes).toString('latin1');
    return source
        .replace(/^\xef(\xbb\xbf?)?/, '')
        .split(/\r\n|\r|\n/)
        .map((raw, index) => parseLine(raw, index + 1));
}
function parseLine(raw, number) {
    const kept = raw.slice(0, _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .PROTOCOL */ .n.robotsLineBytes);
    const end = kept.search(/[#\0]/);
    const text = trim(end < 0 ? kept : kept.slice(0, end));
    const [key, value] = split(text);
    const kindWithoutKey = text ? 'junk' : end < 0 ? 'blank' : 'comment';
    return {
        number,
        kind: key ? (KEYS.find(([, spelling]) => spelling.test(key))?.[0] ?? 'unknown') : kindWithoutKey,
        text: asUtf8(text),
        key: asUtf8(key),
        value: asUtf8(value),
        escaped: value.replace(/[\x80-\xff]|%[\da-f]{2}/gi, escapeByte),
        hasColon: text.includes(':'),
        isCut: end < 0 && kept.length < raw.length,
    };
}
function split(text) {
    const colon = text.indexOf(':');
    if (colon >= 0)
        return [trim(text.slice(0, colon)), trim(text.slice(colon + 1))];
    const [key = '', value, third] = text.split(/[ \t]+/, 3);
    return value !== undefined && third === undefined ? [trim(key), trim(value)] : ['', ''];
}
/** `String.trim` would also remove the byte of a no-break space, which Google keeps. */
function trim(text) {
    let start = 0;
    let end = text.length;
    while (start < end && WHITESPACE.includes(text.charAt(start)))
        start++;
    while (end > start && WHITESPACE.includes(text.charAt(end - 1)))
        end--;
    return text.slice(start, end);
}
function asUtf8(latin1) {
    return /[\x80-\xff]/.test(latin1) ? Buffer.from(latin1, 'latin1').toString() : latin1;
}
function escapeByte(match) {
    return (match.length === 1 ? `%${match.charCodeAt(0).toString(16)}` : match).toUpperCase();
}


/***/ }),

/***/ 35994:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ PatternSet)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4832);
/* harmony import */ var _common_literal_index_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(95367);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74035);



/** Matches many patterns at about the cost of one. */
class PatternSet {
    patterns;
    index;
    lowerCasePatterns = new Map();
    constructor(patterns) {
        this.patterns = patterns;
        this.index = new _common_literal_index_js__WEBPACK_IMPORTED_MODULE_0__/* .LiteralIndex */ .u(patterns.map(literalsOf));
    }
    /** The indexes of the patterns that match, in rising order. */
    matching(path) {
        return this.index.candidates(path).filter((index) => this.matches(index, path));
    }
    /** The index of the first pattern that matches. */
    firstMatching(path, ignoresCase = false) {
        let first = this.patterns.length;
        this.index.search(path, (indexes) => {
            for (const index of indexes) {
                if (index >= first)
                    return;
                if (this.matches(index, path, ignoresCase))
                    first = index;
            }
        });
        return first < this.patterns.length ? first : undefined;
    }
    matches(index, path, ignoresCase = false) {
        const pattern = this.patterns[index];
        if (!ignoresCase)
            return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(pattern, path);
        const lowerCase = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(this.lowerCasePatterns, index, () => (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .lowerCased */ .wY)(pattern));
        return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(lowerCase, path.toLowerCase());
    }
}
/** The first piece of a pattern must start the path, and the last must end it. */
function literalsOf(pattern) {
    const last = pattern.length - 1;
    return pattern.map((piece, index) => piece && (index === 0 ? _common_literal_index_js__WEBPACK_IMPORTED_MODULE_0__/* .EDGE */ .K : '') + piece + (index === last ? _common_literal_index_js__WEBPACK_IMPORTED_MODULE_0__/* .EDGE */ .K : ''));
}


/***/ }),

/***/ 74035:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   B: () => (/* binding */ mostGeneralPath),
/* harmony export */   E1: () => (/* binding */ globText),
/* harmony export */   K0: () => (/* binding */ OverlapIndex),
/* harmony export */   R5: () => (/* binding */ rulePattern),
/* harmony export */   Sl: () => (/* binding */ EVERY_PATH),
/* harmony export */   TI: () => (/* binding */ glob),
/* harmony export */   Y3: () => (/* binding */ ruleText),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   h2: () => (/* binding */ hasInnerStar),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   nt: () => (/* binding */ WILDCARD_PLACEHOLDER),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   wY: () => (/* binding */ lowerCased)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4832);

/** This stands for any text in a path. It starts a comment in robots.txt, so only a rule's star can match it. */
const WILDCARD_PLACEHOLDER = '#';
const EVERY_PATH = ['/', ''];
function glob(text) {
    return text.split(/\*+/);
}
function globText(pattern) {
    return pattern.join('*');
}
/** Reads text as robots.txt does: a prefix, unless it ends in `$`. */
function rulePattern(text) {
    return glob(text.endsWith('$') ? text.slice(0, -1) : `${text}*`);
}
function ruleText(pattern) {
    const text = globText(pattern);
    return text.endsWith('*') && !text.endsWith('$*') ? text.slice(0, -1) : `${text}$`;
}
function isExact(pattern) {
    return pattern.length === 1;
}
function hasInnerStar(pattern) {
    return pattern.slice(1).some((piece) => piece !== '');
}
/** Each piece is matched at its earliest position. A later one could never help, so there is no backtracking. */
function matches(pattern, path) {
    const head = pattern[0];
    const last = pattern.length - 1;
    if (last === 0)
        return path === head;
    if (!path.startsWith(head))
        return false;
    let at = head.length;
    for (let index = 1; index < last; index++) {
        const piece = pattern[index];
        at = path.indexOf(piece, at);
        if (at < 0)
            return false;
        at += piece.length;
    }
    const tail = pattern[last];
    return path.length - tail.length >= at && path.endsWith(tail);
}
/** A path that stands for all paths of a pattern. Another pattern matches it only if it matches them all. */
function mostGeneralPath(pattern) {
    return pattern.join(WILDCARD_PLACEHOLDER);
}
function covers(outer, inner) {
    return matches(outer, mostGeneralPath(inner));
}
/** Whether some path matches both. If both have a star, only their first and last pieces can conflict. */
function overlaps(a, b) {
    if (isExact(a))
        return matches(b, a[0]);
    if (isExact(b))
        return matches(a, b[0]);
    if (!a[0].startsWith(b[0]) && !b[0].startsWith(a[0]))
        return false;
    const tailA = a.at(-1);
    const tailB = b.at(-1);
    return tailA.endsWith(tailB) || tailB.endsWith(tailA);
}
function lowerCased(pattern) {
    return glob(globText(pattern).toLowerCase());
}
/**
 * Finds the patterns that share a path with a given one, without trying them all. Two patterns can
 * overlap only if the prefix of one (its text before the first star) starts with that of the other.
 */
class OverlapIndex {
    byPrefix;
    sortedPrefixes;
    prefixLengths;
    constructor(items) {
        this.byPrefix = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(items, ({ pattern }) => pattern[0]);
        this.sortedPrefixes = [...this.byPrefix.keys()].sort();
        this.prefixLengths = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(this.sortedPrefixes.map(({ length }) => length));
    }
    overlapping(pattern) {
        const [prefix] = pattern;
        const shorter = this.prefixLengths
            .filter((length) => length < prefix.length)
            .map((length) => prefix.slice(0, length));
        const sameOrLonger = this.sortedPrefixes.slice(this.indexFrom(prefix), this.indexFrom(`${prefix}\uffff`));
        return [...shorter, ...sameOrLonger]
            .flatMap((each) => this.byPrefix.get(each) ?? [])
            .filter((item) => overlaps(item.pattern, pattern));
    }
    /** The index of the first prefix that does not sort before `text`. */
    indexFrom(text) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndexWhere */ .wE)(0, this.sortedPrefixes.length, (index) => this.sortedPrefixes[index] >= text);
    }
}


/***/ }),

/***/ 95448:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ Robots),
/* harmony export */   ED: () => (/* binding */ readRobots),
/* harmony export */   Wd: () => (/* binding */ NO_RULES)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4832);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77509);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(48815);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(89890);
/* harmony import */ var _rule_set_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(66630);





const MAX_RULES_OF_NAMED_AGENTS = 100_000;
/** A parsed robots.txt. */
class Robots {
    lines;
    groups;
    sitemaps;
    byToken;
    byName;
    byGroups = new Map();
    byAgent = new Map();
    filters = new Map();
    constructor(lines) {
        this.lines = lines;
        this.groups = groupsOf(lines);
        this.sitemaps = lines.filter((line) => line.kind === 'sitemap');
        this.byToken = indexGroups(this.groups, _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .tokenOf */ .B9);
        this.byName = indexGroups(this.groups, (value) => (0,_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(value).toLowerCase());
    }
    get rules() {
        return this.groups.flatMap((group) => group.rules);
    }
    /**
     * The crawlers that have a group of their own, as the file spells them. Compiling thousands of
     * crawlers that share one large group would take quadratic time, so the list ends at a limit on their rules.
     */
    get namedAgents() {
        const names = this.groups.flatMap((group) => group.agents.map((line) => (0,_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(line.value)));
        const named = (0,_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueAgents */ .Gy)(names).filter((name) => name !== '' && name !== '*');
        let rules = 0;
        return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(named, (name) => keyOf(this.groupsFor(name).groups)).values()].flatMap((sameGroups) => {
            rules += (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(this.groupsFor(sameGroups[0]).groups, (group) => group.rules.length);
            return rules <= MAX_RULES_OF_NAMED_AGENTS ? sameGroups : [];
        });
    }
    /** The verdict of Google's library, which takes the token and the URL as they are. */
    match(agent, url) {
        const groups = this.byToken.get(agent.toLowerCase()) ?? this.byToken.get('*') ?? [];
        const winner = this.compile(groups).winner(matchedPart(url));
        return { allowed: winner?.allow ?? true, line: winner?.line.number ?? 0 };
    }
    /** The groups that a real crawler obeys, and the token by which it finds them. */
    groupsFor(agent) {
        for (const token of (0,_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .fallbackTokens */ .dO)(agent)) {
            const groups = this.byToken.get(token) ?? this.byName.get(token);
            if (groups)
                return { token, groups };
        }
        return { groups: [] };
    }
    /** Crawlers that obey the same groups get the same object. */
    rulesFor(agent) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(this.byAgent, agent, () => this.compile(this.groupsFor(agent).groups));
    }
    disallowFilter(agents) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(this.filters, agents.join(), () => {
            const groups = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(agents.flatMap((agent) => this.groupsFor(agent).groups));
            return new _rule_set_js__WEBPACK_IMPORTED_MODULE_3__/* .DisallowFilter */ .eZ(groups.flatMap(({ rules }) => rules.filter(({ allow }) => !allow)));
        });
    }
    compile(groups) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(this.byGroups, keyOf(groups), () => new _rule_set_js__WEBPACK_IMPORTED_MODULE_3__/* .RuleSet */ .xA(groups.flatMap((group) => group.rules)));
    }
}
function keyOf(groups) {
    return groups.map((group) => group.agents[0].number).join();
}
/** User-agent lines belong to one group until a rule follows. Blank lines and other fields do not separate them. */
function groupsOf(lines) {
    const groups = [];
    for (const line of lines) {
        const group = groups.at(-1);
        if (line.kind === 'user-agent') {
            if (group?.lines.length === 0)
                group.agents.push(line);
            else
                groups.push({ agents: [line], lines: [], rules: [] });
        }
        else if (line.kind === 'allow' || line.kind === 'disallow') {
            group?.lines.push(line);
            group?.rules.push(...(0,_rule_set_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(line));
        }
    }
    return groups;
}
function indexGroups(groups, keyFor) {
    const mentions = groups.flatMap((group) => group.agents.map((line) => ({ key: keyFor(line.value), group })));
    const byKey = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(mentions, ({ key }) => key);
    return new Map([...byKey].map(([key, each]) => [key, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(each.map(({ group }) => group))]));
}
/** The part of a URL that rules are matched against: its path, parameters and query. */
function matchedPart(url) {
    const rest = url.replace(/#.*/s, '').replace(/^(\/\/)?([^/?;]*:\/\/)?[^/?;]*/, '');
    return rest.startsWith('/') ? rest : `/${rest}`;
}
const NO_RULES = { robots: new Robots([]), unread: [] };
const TEMPLATE_CODE = /\{%|<%|<\?php/i;
const PAGE_TAG = /<(!doctype|html|head|body|script|meta)\b/i;
function readRobots(bytes) {
    const all = (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLines */ .L)(bytes);
    const linesRead = countLinesRead(bytes, all);
    const robots = new Robots(all.slice(0, linesRead));
    const nonEmpty = all.filter((line) => line.text !== '');
    if (isUtf16(bytes))
        return { ...NO_RULES, robots, invalidFormat: 'utf-16' };
    const startsWithTag = /^<(?!%|\?php)/i.test(nonEmpty[0]?.text ?? '');
    const hasPageTag = nonEmpty.some((line) => PAGE_TAG.test(line.text));
    // A server's warning in front of real rules does not make the file a page.
    if (robots.groups.length > 0 ? startsWithTag && hasPageTag : startsWithTag || hasPageTag) {
        return { ...NO_RULES, robots, invalidFormat: 'html' };
    }
    const templateLine = nonEmpty.find(isTemplateLine);
    if (templateLine)
        return { ...NO_RULES, invalidFormat: 'template', templateLine };
    return { robots, unread: nonEmpty.filter((line) => line.number > linesRead && line.kind !== 'junk') };
}
/** Real sites block URLs that hold `{{…}}`, which come from links that a script never filled in. */
function isTemplateLine({ kind, text, value }) {
    const isRulePath = (kind === 'allow' || kind === 'disallow') && /^[/*]/.test(value);
    return TEMPLATE_CODE.test(text) || (text.includes('{{') && !isRulePath);
}
/** A line that the limit cuts is dropped: half of `Disallow: /private` would read as a sitewide block. */
function countLinesRead(bytes, lines) {
    if (bytes.length <= _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .PROTOCOL */ .n.robotsBytes)
        return lines.length;
    return (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLines */ .L)(bytes.subarray(0, _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .PROTOCOL */ .n.robotsBytes + 1)).length - 1;
}
function isUtf16([first, second]) {
    return first === 0 || second === 0 || (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
}


/***/ }),

/***/ 66630:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ canMatchRequests),
/* harmony export */   eZ: () => (/* binding */ DisallowFilter),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   xA: () => (/* binding */ RuleSet)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4832);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(74035);
/* harmony import */ var _pattern_set_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(35994);



// Trying a fix makes a new file out of mostly the same lines, so the rules of each line are kept.
const rulesByLine = new WeakMap();
function rulesOf(line) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(rulesByLine, line, () => parseRules(line));
}
/** An empty value gives no rule. `Allow: /folder/index.html` gives two, as it also allows `/folder/`. */
function parseRules(line) {
    const allow = line.kind === 'allow';
    const rule = (written) => {
        const pattern = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .rulePattern */ .R5)(written);
        return { allow, pattern, text: (0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .globText */ .E1)(pattern), rank: written.length * 2 + Number(allow), line };
    };
    const { escaped } = line;
    if (escaped === '')
        return [];
    const slash = escaped.lastIndexOf('/');
    const opensFolder = allow && escaped.startsWith('/index.htm', slash);
    return opensFolder ? [rule(escaped), rule(`${escaped.slice(0, slash)}/$`)] : [rule(escaped)];
}
/** Requests start with a slash and hold no space or control character. */
function canMatchRequests({ text }) {
    return /^[/*][!-~]*$/.test(text);
}
/** The rules that one crawler obeys. */
class RuleSet {
    /** The strongest rule comes first, so the first one that matches wins. */
    rules;
    /** If several rules have the same pattern, only the strongest of them can win. */
    distinct;
    index;
    usable;
    constructor(written) {
        this.rules = written.toSorted((a, b) => b.rank - a.rank);
        this.distinct = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(this.rules, ({ text }) => text);
    }
    get allows() {
        return this.usableRules(true);
    }
    get disallows() {
        return this.usableRules(false);
    }
    /** With `ignoresCase`, the rule that would win if letter case did not count. */
    winner(path, ignoresCase = false) {
        this.index ??= new _pattern_set_js__WEBPACK_IMPORTED_MODULE_0__/* .PatternSet */ .D(this.distinct.map(({ pattern }) => pattern));
        const first = this.index.firstMatching(path, ignoresCase);
        return first === undefined ? undefined : this.distinct[first];
    }
    /** The winning rule, if it is a Disallow. */
    blocker(path) {
        const winner = this.winner(path);
        return winner?.allow ? undefined : winner;
    }
    /** The rules that can decide a request, in the order of the file. */
    usableRules(allow) {
        const inOrder = () => this.distinct.filter(canMatchRequests).sort((a, b) => a.line.number - b.line.number);
        this.usable ??= (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(inOrder(), (rule) => rule.allow);
        return this.usable.get(allow) ?? [];
    }
}
// With fewer URLs than this, building the filter takes longer than it saves.
const MIN_URLS = 2000;
/**
 * Finds the URLs that some Disallow matches, in any letter case. Only these can be blocked, and they are
 * usually few. So one pass over a large site serves every crawler and every check.
 */
class DisallowFilter {
    disallows;
    results = new WeakMap();
    patterns;
    constructor(disallows) {
        this.disallows = disallows;
    }
    /** Keeps every URL that a Disallow matches. It may keep others too. */
    apply(urls) {
        if (this.disallows.length === 0)
            return urls.empty();
        if (urls.size < MIN_URLS)
            return urls;
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.results, urls, () => urls.filter((path) => this.matches(path)));
    }
    /** Whether `apply` keeps every URL of a pattern. */
    keepsAll(pattern) {
        return this.matches((0,_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .mostGeneralPath */ .B)(pattern));
    }
    matches(path) {
        this.patterns ??= new _pattern_set_js__WEBPACK_IMPORTED_MODULE_0__/* .PatternSet */ .D((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(this.disallows, ({ text }) => text).map(({ pattern }) => pattern));
        return this.patterns.firstMatching(path, true) !== undefined;
    }
}


/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 72250:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("dns");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 71553:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns/promises");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 44708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 98995:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 30714:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 83480:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("querystring");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 52018:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return {
  "108": "npm-yargs.js",
  "157": "npm-actions-github.js",
  "409": "npm-yargs-2.js",
  "553": "site-platforms-netlify.js",
  "622": "site-platforms-rule-files.js",
  "759": "npm-https-proxy-agent.js",
  "973": "npm-actions-cache.js",
  "1143": "npm-fast-xml-parser.js",
  "1164": "npm-puppeteer-core.js",
  "1620": "site-browser-chrome.js",
  "1683": "npm-extract-zip.js",
  "1731": "npm-vercel-routing-utils.js",
  "1895": "npm-eslint-community-regexpp.js",
  "1910": "sitemap-read-sitemap.js",
  "2257": "collect-pages-parse-pages.js",
  "2864": "cli-explain.js",
  "3292": "npm-smol-toml.js",
  "3375": "npm-yargs-3.js",
  "3763": "snapshot-snapshot.js",
  "3838": "npm-actions-core.js",
  "3953": "report-csv.js",
  "4006": "npm-picomatch.js",
  "4755": "site-platforms-firebase.js",
  "4805": "site-platforms-cloudflare.js",
  "4872": "site-platforms-vercel-config.js",
  "4907": "site-frameworks-next-next-server.js",
  "5025": "site-frameworks-nitro.js",
  "5175": "npm-csv-parse.js",
  "5260": "site-server-start.js",
  "5306": "gate-settings.js",
  "5372": "cli-init.js",
  "5645": "npm-tar-fs.js",
  "5663": "policy-parse.js",
  "6225": "site-platforms-vercel.js",
  "6311": "site-platforms-config-document.js",
  "6752": "npm-undici.js",
  "7092": "cli-main.js",
  "7233": "action-main.js",
  "7762": "html-read-html.js",
  "7779": "npm-htmlparser2.js",
  "7923": "site-platforms-azure.js",
  "7934": "npm-valibot.js",
  "8014": "report-html.js",
  "8516": "site-platforms-github-pages.js",
  "8754": "collect-sitemaps-scan.js",
  "8815": "npm-yaml.js",
  "8884": "action-cache.js",
  "9473": "site-platforms-apache.js",
  "9523": "http-client.js",
  "9547": "npm-jsonc-parser.js",
  "9602": "gate.js",
  "9800": "npm-saxes.js",
  "9936": "collect-pages-renderer.js"
}[chunkId];
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		8792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ue: () => (/* reexport */ common_error/* GateError */.ue),
  z6: () => (/* reexport */ check),
  zr: () => (/* reexport */ parseRobots),
  Cs: () => (/* binding */ runAction),
  nt: () => (/* binding */ runCacheProcess),
  ak: () => (/* binding */ runCli),
  WY: () => (/* reexport */ workers/* runWorker */.WY)
});

// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __nccwpck_require__(71843);
// EXTERNAL MODULE: ./src/collect/workers.ts
var workers = __nccwpck_require__(28521);
// EXTERNAL MODULE: ./src/robots/lines.ts
var lines = __nccwpck_require__(89890);
// EXTERNAL MODULE: ./src/robots/robots.ts
var robots_robots = __nccwpck_require__(95448);
;// CONCATENATED MODULE: ./src/index.ts



/** Runs the gate, and resolves to the report, pass or fail. Rejects with a `GateError` if it could not run. */
async function check(options = {}) {
    // The gate is loaded only now, because worker threads and the cache's process load this file too.
    const [{ parseOptions }, { runAndSave }] = await Promise.all([
        __nccwpck_require__.e(/* import() */ 5306).then(__nccwpck_require__.bind(__nccwpck_require__, 75306)),
        Promise.all(/* import() */[__nccwpck_require__.e(1143), __nccwpck_require__.e(9800), __nccwpck_require__.e(1910), __nccwpck_require__.e(9602)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9602)),
    ]);
    return (await runAndSave(parseOptions(options))).report;
}
function parseRobots(content) {
    const robots = new robots_robots/* Robots */.Ad((0,lines/* parseLines */.L)(Buffer.from(content)));
    return { sitemaps: robots.sitemaps.map(({ value }) => value), match: (agent, url) => robots.match(agent, url) };
}

;// CONCATENATED MODULE: ./src/bundle.ts
// The entry point of the bundle. Each stub in dist/ calls one of these, and loads only what that one needs.



const MAX_YOUNG_BYTES = 32 * 2 ** 20;
const MAX_GARBAGE_PERCENT = 100;
const CHECK_INTERVAL_MS = 400;
async function runCli() {
    handleOutputErrors();
    limitHeapGrowth();
    await (await Promise.all(/* import() */[__nccwpck_require__.e(1143), __nccwpck_require__.e(9800), __nccwpck_require__.e(1910), __nccwpck_require__.e(9602), __nccwpck_require__.e(7092)]).then(__nccwpck_require__.bind(__nccwpck_require__, 47092))).main(process.argv.slice(2));
}
async function runAction() {
    handleOutputErrors();
    limitHeapGrowth();
    await (await Promise.all(/* import() */[__nccwpck_require__.e(1143), __nccwpck_require__.e(9800), __nccwpck_require__.e(6752), __nccwpck_require__.e(3838), __nccwpck_require__.e(1910), __nccwpck_require__.e(9602), __nccwpck_require__.e(7233)]).then(__nccwpck_require__.bind(__nccwpck_require__, 37233))).main();
}
async function runCacheProcess() {
    await (await Promise.all(/* import() */[__nccwpck_require__.e(6752), __nccwpck_require__.e(3838), __nccwpck_require__.e(8884)]).then(__nccwpck_require__.bind(__nccwpck_require__, 68884))).main(process.argv.slice(2));
}
/** A report that could not be written must not pass. But a reader such as `head` may close the pipe early. */
function handleOutputErrors() {
    process.stderr.on('error', () => { });
    process.stdout.on('error', (error) => {
        if ((0,common_error/* codeOf */.$N)(error) === 'EPIPE')
            return;
        const message = `robots-gate: The output could not be written (${(0,common_error/* codeOf */.$N)(error)}). Check where it is sent.\n`;
        process.stderr.write(message, () => process.exit(2));
    });
}
/**
 * In any long run, V8 lets garbage grow to three times the live heap, and Node 24 lets the young generation grow to
 * 128 MB. Both save little time. The library leaves these settings to its caller.
 */
function limitHeapGrowth() {
    const timer = setInterval(async () => {
        const { getHeapSpaceStatistics, setFlagsFromString } = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 78877, 23));
        setFlagsFromString(`--heap-growing-percent=${MAX_GARBAGE_PERCENT}`);
        // The size of the young generation cannot be set once the process runs, but its growth can be stopped.
        const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
        if (!young || young.space_size < MAX_YOUNG_BYTES)
            return;
        setFlagsFromString('--semi-space-growth-factor=1');
        clearInterval(timer);
    }, CHECK_INTERVAL_MS).unref();
}

var __webpack_exports__GateError = __webpack_exports__.ue;
var __webpack_exports__check = __webpack_exports__.z6;
var __webpack_exports__parseRobots = __webpack_exports__.zr;
var __webpack_exports__runAction = __webpack_exports__.Cs;
var __webpack_exports__runCacheProcess = __webpack_exports__.nt;
var __webpack_exports__runCli = __webpack_exports__.ak;
var __webpack_exports__runWorker = __webpack_exports__.WY;
export { __webpack_exports__GateError as GateError, __webpack_exports__check as check, __webpack_exports__parseRobots as parseRobots, __webpack_exports__runAction as runAction, __webpack_exports__runCacheProcess as runCacheProcess, __webpack_exports__runCli as runCli, __webpack_exports__runWorker as runWorker };
