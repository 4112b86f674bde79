export const id = 5306;
export const ids = [5306];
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

/***/ 80009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ kebabCase),
/* harmony export */   l: () => (/* binding */ OPTIONS)
/* harmony export */ });
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26658);

/** The CLI's flags are made from this, and a test holds action.yml and the docs to it. */
const OPTIONS = {
    site: {
        value: 'folder|url',
        help: 'The build folder, the project folder, or the URL of a running site. Default: the build in the working folder.',
    },
    start: {
        value: 'command',
        help: 'A shell command that serves the site, on the port in PORT. It is stopped after the run.',
    },
    robots: { value: 'file|url', help: "The candidate robots.txt. Default: the site's own." },
    sitemap: {
        value: 'file|url',
        repeats: true,
        help: 'The sitemaps to read, or "none". Default: those that robots.txt names.',
    },
    origin: {
        value: 'url',
        help: "The production address, with its base path. Default: the policy's, else the sitemap's.",
    },
    host: {
        value: 'name',
        help: `Whose rules a folder answers by: ${_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .PLATFORM_NAMES */ .Z6.join(', ')} or none. Default: by the config files.`,
    },
    pages: {
        value: 'count',
        help: 'How many listed pages to judge: a number, "all" or "none". Default: all in a folder, 200 on a running site.',
    },
    render: {
        value: 'pages',
        help: 'Which pages to render in Chrome: "auto" for those that need JavaScript, "all" or "none". Default: auto.',
    },
    policy: {
        value: 'file',
        help: 'The policy. Default: robots-policy.yml, in the project folder, here, or in .github.',
    },
    expect: { value: 'state', help: '"crawlable", or "blocked" for staging. Default: crawlable.' },
    baseline: {
        value: 'source',
        help: 'What is deployed now: a snapshot, a robots.txt, a folder, a URL, "production", "git:REF" or "none". Default: in the Action, the last deploy.',
    },
    snapshot: { value: 'file', help: 'A file to write a snapshot to, which a later run can take as its baseline.' },
    matches: { value: 'file', help: 'After a deploy: the built robots.txt that the served one must agree with.' },
    wait: {
        value: 'seconds',
        help: 'How long to keep asking until the site is up, and its robots.txt agrees with "matches". Default: 0, or 60 with "start".',
    },
    header: { value: 'header', repeats: true, help: 'A request header for a protected preview, as "Name: value".' },
    timeout: { value: 'seconds', help: 'The time for one whole request. Default: 30.' },
    failOn: { value: 'level', help: 'What fails the run: "error", "warning" or "never". Default: error.' },
    maxUrls: { value: 'count', help: 'The URLs listed for each finding in JSON, or 0 for all. Default: 100.' },
    sarif: { value: 'file', help: 'A file to write SARIF 2.1.0 to.' },
    html: { value: 'file', help: 'A file to write the HTML report to, which shows what became of every page.' },
};
function kebabCase(option) {
    return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}


/***/ }),

/***/ 75306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   choice: () => (/* binding */ choice),
/* harmony export */   parseOptions: () => (/* binding */ parseOptions),
/* harmony export */   pathOrUrl: () => (/* binding */ pathOrUrl)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26658);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80009);





const SECONDS_PER_DAY = 86_400;
/** Takes options as the Action, the CLI or a program gives them. An empty value is the same as none. */
function parseOptions(options) {
    if (typeof options !== 'object' || options === null)
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('Give the options as an object.');
    const given = new Map(Object.entries(options).map(([name, value]) => [(0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k)(name), value]));
    const names = Object.keys(_options_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .l).map(_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k);
    const unknown = [...given.keys()].find((name) => !names.includes(name));
    if (unknown !== undefined)
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`Unknown option ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(unknown)}. ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(unknown, names)}`);
    const many = (option, parse) => linesOf(given.get((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k)(option))).map((text) => parse(text, (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k)(option)));
    const one = (option, parse) => {
        const [first, second] = many(option, parse);
        if (second !== undefined)
            throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k)(option))} takes one value. Give each site a run of its own.`);
        return first;
    };
    const sitemap = many('sitemap', orNone);
    if (sitemap.length > 1 && sitemap.includes('none'))
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`sitemap` takes `none` or sitemaps. Give one or the other.');
    return {
        site: one('site', pathOrUrl),
        // A shell command may have several lines.
        start: String(given.get('start') ?? '').trim() || undefined,
        robots: one('robots', pathOrUrl),
        sitemap: sitemap[0] === 'none' ? 'none' : sitemap,
        origin: one('origin', baseUrl),
        host: one('host', choice([..._policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .PLATFORM_NAMES */ .Z6, 'none'])),
        pages: one('pages', pageCount),
        render: one('render', choice(['auto', 'all', 'none'])) ?? 'auto',
        policy: one('policy', pathOrUrl),
        expect: one('expect', choice(['crawlable', 'blocked'])) ?? 'crawlable',
        baseline: one('baseline', (text, name) => (/^production$/i.test(text) ? 'production' : orNone(text, name))),
        snapshot: one('snapshot', pathOrUrl),
        matches: one('matches', pathOrUrl),
        wait: one('wait', seconds(0)) ?? 0,
        header: many('header', header),
        timeout: one('timeout', seconds(0.001)) ?? 30,
        failOn: one('failOn', choice(['error', 'warning', 'never'])) ?? 'error',
        maxUrls: (one('maxUrls', wholeNumber) ?? 100) || Infinity,
        sarif: one('sarif', pathOrUrl),
        html: one('html', pathOrUrl),
    };
}
function linesOf(value) {
    return [value ?? []]
        .flat()
        .flatMap((each) => String(each).split(/[\r\n]/))
        .map((line) => line.trim())
        .filter(Boolean);
}
function throwInvalid(name, wanted, text) {
    throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} takes ${wanted}, not ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .maskUrl */ .yP)(text))}.`);
}
function pathOrUrl(text, name) {
    if (!(0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(text))
        return text.replaceAll('\\', '/');
    // The URL is not shown, as nothing tells where a password ends in a broken one.
    if (!URL.canParse(text))
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`The URL given as ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} is not valid. Check it, and percent-encode any password.`);
    return text;
}
function orNone(text, name) {
    return text.toLowerCase() === 'none' ? 'none' : pathOrUrl(text, name);
}
function baseUrl(text, name) {
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseBaseUrl */ .Q2)(text) ?? throwInvalid(name, 'a plain address such as `https://www.example.com`', text);
}
function choice(words) {
    return (text, name) => words.find((word) => word === text.toLowerCase()) ?? throwInvalid(name, (0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(words.map(_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD), 'or'), text);
}
function seconds(min) {
    return (text, name) => Number(text) >= min && Number(text) <= SECONDS_PER_DAY
        ? Number(text)
        : throwInvalid(name, `a number of seconds${min ? ' above 0' : ''}, up to a day`, text);
}
function wholeNumber(text, name) {
    return /^\d+$/.test(text) ? Number(text) : throwInvalid(name, 'a whole number', text);
}
function pageCount(text, name) {
    const word = text.toLowerCase();
    if (word === 'all' || word === 'none')
        return word === 'all' ? Infinity : 0;
    // Elsewhere 0 means all, so here it is refused as unclear.
    return /^0*[1-9]\d*$/.test(text) ? Number(text) : throwInvalid(name, 'a number above 0, `all` or `none`', text);
}
function header(text) {
    const [, name, value] = /^([\w!#$%&'*+.^|~-]+)\s*:\s*([\t -~]*)$/.exec(text) ?? [];
    if (!name)
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('Each `header` takes the form `Name: value`, in ASCII and on one line.');
    if (!value)
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`The header ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} has no value. Check its secret: a pull request from a fork gets none.`);
    return [name.toLowerCase(), value];
}


/***/ }),

/***/ 26658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ Precedence),
/* harmony export */   HG: () => (/* binding */ expandAgentSets),
/* harmony export */   Z6: () => (/* binding */ PLATFORM_NAMES),
/* harmony export */   lm: () => (/* binding */ NO_POLICY),
/* harmony export */   nq: () => (/* binding */ policyError),
/* harmony export */   vb: () => (/* binding */ misspelledSet)
/* harmony export */ });
/* unused harmony export AGENT_SETS */
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _robots_agents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48815);
/* harmony import */ var _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74035);
/* harmony import */ var _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35994);






/** The platforms whose rules the gate knows, as `host` spells them. */
const PLATFORM_NAMES = [
    'vercel',
    'netlify',
    'cloudflare-pages',
    'cloudflare-workers',
    'firebase',
    'azure',
    'github-pages',
    'apache',
];
function policyError(location, message) {
    return new _common_error_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(location))}: ${message}`);
}
/** Where the two lists overlap, must-block wins, unless the must-crawl entry lies wholly inside it. */
class Precedence {
    mustBlock;
    /** The must-crawl entries that lie inside each must-block pattern. The key is the pattern's text. */
    mustCrawlInside = new Map();
    constructor(mustCrawl, mustBlock) {
        this.mustBlock = new _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .OverlapIndex */ .K0(mustBlock);
        const patterns = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(mustBlock.map(({ pattern }) => pattern), _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .globText */ .E1);
        const texts = patterns.map(_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .globText */ .E1);
        const blocked = new _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_3__/* .PatternSet */ .D(patterns);
        for (const entry of mustCrawl) {
            for (const index of blocked.matching((0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .mostGeneralPath */ .B)(entry.pattern))) {
                (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(this.mustCrawlInside, texts[index], () => []).push(entry);
            }
        }
    }
    /** The entries of the other list that win over this one on some of its paths. */
    overriding({ list, pattern }) {
        if (list === 'must-block')
            return this.mustCrawlInside.get((0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .globText */ .E1)(pattern)) ?? [];
        return (0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern)
            ? []
            : this.mustBlock.overlapping(pattern).filter((other) => !(0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .covers */ .hU)(other.pattern, pattern));
    }
}
/** The names that `agents` accepts for many crawlers at once. docs/policy.md lists them too. */
const AGENT_SETS = new Map([
    [
        'ai-training',
        ['GPTBot', 'ClaudeBot', 'Applebot-Extended', 'CCBot', 'meta-externalagent', 'Amazonbot', 'Bytespider'],
    ],
    ['ai-search', ['OAI-SearchBot', 'Claude-SearchBot', 'PerplexityBot', 'Meta-WebIndexer', 'DuckAssistBot']],
]);
function expandAgentSets(names) {
    return names.flatMap((name) => AGENT_SETS.get(name.toLowerCase()) ?? name);
}
/** The set that a name was probably meant to be. Taken as a crawler's name, it would check the wrong thing. */
function misspelledSet(name) {
    const lowerCase = name.toLowerCase();
    if (AGENT_SETS.has(lowerCase) || !lowerCase.startsWith('ai'))
        return undefined;
    const sets = [...AGENT_SETS.keys()];
    return (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .closestWord */ .En)(name, sets, 2) ?? sets.find((set) => set.startsWith(lowerCase));
}
const NO_POLICY = {
    agents: _robots_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .ALWAYS_CHECKED */ .gy,
    entries: [],
    precedence: new Precedence([], []),
    hosts: new Map(),
    waivers: [],
    severity: {},
};


/***/ })

};
