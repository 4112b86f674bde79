export const id = 8884;
export const ids = [8884];
export const modules = {

/***/ 68884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SnapshotCache: () => (/* binding */ SnapshotCache),
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33838);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56950);
/* harmony import */ var _common_project_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88669);
/* harmony import */ var _report_message_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3061);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85809);











const FILE_NAME = 'snapshot.gz';
const NOT_RESTORED = 'No snapshot was restored.';
/** How @actions/cache reports a failure. A plain miss prints none of these. */
const FAILURE_LINE = /^(?:::(?:warning|error)::|(?=Failed to |Cache \w+ skipped))(.+)/;
const ANSWERS_MARK = 'Answers: ';
/** Keeps snapshots in the Actions cache. It never throws, and all its failures cost one log line. */
class SnapshotCache {
    timeoutSeconds;
    hasLoggedFailure = false;
    client;
    constructor(timeoutSeconds) {
        this.timeoutSeconds = timeoutSeconds;
    }
    /** The cache's library is slow to load, so it can start while the gate reads the sitemaps. */
    startEarly() {
        void this.attempt(NOT_RESTORED, async () => { });
    }
    /**
     * Each search is a list of prefixes, the best first, and gives the key of the newest entry that has one.
     * The cache tries all prefixes in the run's own branch before it looks in another.
     * Gives undefined if the cache could not be searched.
     */
    find(searches) {
        return this.attempt(NOT_RESTORED, (client) => client.ask('find', searches));
    }
    /** Gives the snapshot's file, which lasts until the next `save`. */
    restore(key) {
        return this.attempt(NOT_RESTORED, async (client) => {
            const [restored] = await client.ask('restore', [[key]]);
            return restored ? client.file : undefined;
        });
    }
    /** Saves one snapshot under each of the keys. They must be new, because an entry cannot be overwritten. */
    async save(keys, write) {
        const requests = keys.map((key) => [key]);
        await this.attempt('The snapshot was not saved.', async (client) => {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(client.file, { force: true });
            await write(client.file);
            await client.ask('save', requests);
        });
    }
    async attempt(failure, work) {
        const { ACTIONS_RESULTS_URL, ACTIONS_CACHE_URL } = process.env;
        try {
            if (!ACTIONS_RESULTS_URL && !ACTIONS_CACHE_URL)
                throw new Error('This runner has no cache.');
            this.client ??= new CacheProcess(this.timeoutSeconds);
            return await work(this.client);
        }
        catch (error) {
            if (!this.hasLoggedFailure)
                _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .info */ .pq((0,_report_message_js__WEBPACK_IMPORTED_MODULE_10__/* .toPlainText */ .bo)(`${failure} ${(0,_common_error_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`));
            this.hasLoggedFailure = true;
            return undefined;
        }
    }
}
/** @actions/cache writes annotations and cannot be cancelled, so it runs in a child process. */
class CacheProcess {
    timeoutSeconds;
    /** Where a snapshot is restored to, and saved from. */
    file;
    child;
    output;
    lines;
    constructor(timeoutSeconds) {
        this.timeoutSeconds = timeoutSeconds;
        const folder = (0,_workflow_js__WEBPACK_IMPORTED_MODULE_9__/* .makeTempFolder */ .Pd)();
        // With the folder as its workspace, an entry holds no path of this runner and unpacks outside the checkout.
        // The paths are relative because the library gives them to tar unquoted, and the full path may have a space.
        const env = { ...process.env, GITHUB_WORKSPACE: `../${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)}`, RUNNER_TEMP: '..' };
        const script = (0,node_url__WEBPACK_IMPORTED_MODULE_4__.fileURLToPath)((0,_common_project_js__WEBPACK_IMPORTED_MODULE_8__/* .bundledFile */ .NW)('cache.js'));
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [script, FILE_NAME], { cwd: folder, env, stdio: ['pipe', 'pipe', 'ignore'] });
        // `ask` reports a child that has ended, so these errors add nothing.
        for (const emitter of [child, child.stdin])
            emitter.on('error', () => { });
        // The child keeps the Action alive only while it owes an answer. It ends by itself when its input closes.
        this.output = child.stdout;
        for (const handle of [child, child.stdin, this.output])
            handle.unref();
        this.file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, FILE_NAME);
        this.child = child;
        this.lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)(this.output)[Symbol.asyncIterator]();
    }
    async ask(operation, requests) {
        const timer = setTimeout(() => this.child.kill(), this.timeoutSeconds * 1000);
        this.child.stdin?.write(`${JSON.stringify([operation, requests])}\n`);
        this.output.ref();
        try {
            return await this.readAnswers();
        }
        finally {
            clearTimeout(timer);
            this.output.unref();
        }
    }
    async readAnswers() {
        let failure;
        for (let line = await this.lines.next(); !line.done; line = await this.lines.next()) {
            // A key is long, and would push the cause out of the quotation.
            failure ??= FAILURE_LINE.exec(line.value)?.[1]?.replace(/ with key [\w-]+/, '');
            if (!line.value.startsWith(ANSWERS_MARK))
                continue;
            const answers = JSON.parse(line.value.slice(ANSWERS_MARK.length));
            if (failure && answers.includes(null))
                throw new Error(`The cache said: ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(failure)}`);
            return answers;
        }
        if (this.child.killed)
            throw new Error(`The cache did not answer in ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_7__/* .pluralize */ .td)(this.timeoutSeconds, 'second')}.`);
        throw new Error('The process that uses the cache ended early.');
    }
}
/** The other end of `CacheProcess`. It prints a line of answers for each line of requests. */
async function main([file = '']) {
    const { restoreCache, saveCache } = await Promise.all(/* import() */[__webpack_require__.e(1143), __webpack_require__.e(759), __webpack_require__.e(973)]).then(__webpack_require__.bind(__webpack_require__, 973));
    async function answer(operation, keys) {
        const [key = ''] = keys;
        try {
            if (operation === 'save')
                return (await saveCache([file], key)) === -1 ? null : key;
            return (await restoreCache([file], key, keys, { lookupOnly: operation === 'find' })) ?? null;
        }
        catch (error) {
            _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .warning */ .$e((0,_common_error_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error));
            return null;
        }
    }
    for await (const line of (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)(process.stdin)) {
        const [operation, requests] = JSON.parse(line);
        const answers = await Promise.all(requests.map((keys) => answer(operation, keys)));
        _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .info */ .pq(ANSWERS_MARK + JSON.stringify(answers));
    }
}


/***/ }),

/***/ 85809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NR: () => (/* binding */ siteInputs),
/* harmony export */   Pd: () => (/* binding */ makeTempFolder),
/* harmony export */   Ug: () => (/* binding */ stepKey),
/* harmony export */   hO: () => (/* binding */ readWorkflowRun),
/* harmony export */   qQ: () => (/* binding */ hashOf),
/* harmony export */   xH: () => (/* binding */ isEvent)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64029);
/* harmony import */ var _common_origins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40022);
// What the runner tells about this step: which run it belongs to, and what sets it apart from other steps.






const PROPOSAL_EVENT = /^(pull_request|merge_group|issue_comment)/;
/** Some platforms name the environment "Production", and leave the flag `production_environment` unset. */
const PRODUCTION_ENVIRONMENT = /\bprod(uction)?\b|^github-pages$/i;
function isEvent(...names) {
    return names.includes(process.env.GITHUB_EVENT_NAME ?? '');
}
/** Reads the event's file by itself, so that a push does not have to load the API client. */
function readWorkflowRun() {
    const { GITHUB_EVENT_PATH: file = '', GITHUB_ACTOR, GITHUB_SHA = '' } = process.env;
    const payload = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8')) : {};
    const kind = kindOf(payload);
    const mayBeForPreview = kind === 'proposal' || kind === 'side-branch';
    // What is built from the default branch or a tag goes live, with its secrets or without.
    const mayLackSecrets = mayBeForPreview && (GITHUB_ACTOR === 'dependabot[bot]' || isFromFork(payload));
    return { kind, commit: payload.workflow_run?.head_sha ?? GITHUB_SHA, mayBeForPreview, mayLackSecrets };
}
/** A `workflow_run` is always on the default branch, so the run that it follows decides. */
function kindOf({ repository, workflow_run: trigger, deployment }) {
    const { GITHUB_EVENT_NAME = '', GITHUB_REF = '' } = process.env;
    const isPreview = deployment && !deployment.production_environment && !PRODUCTION_ENVIRONMENT.test(deployment.environment ?? '');
    if (isPreview || PROPOSAL_EVENT.test(trigger?.event ?? GITHUB_EVENT_NAME))
        return 'proposal';
    if (GITHUB_REF.startsWith('refs/tags/'))
        return 'tag';
    // A deployment of a commit has no branch, and the event of a schedule may not name the default branch.
    const branch = trigger?.head_branch ?? GITHUB_REF.replace('refs/heads/', '');
    const defaultBranch = repository?.default_branch;
    return branch && defaultBranch && branch !== defaultBranch ? 'side-branch' : 'default-branch';
}
function isFromFork({ repository, pull_request: pullRequest, workflow_run: trigger }) {
    // The repository of a fork that was deleted is null.
    const head = isEvent('pull_request') ? pullRequest?.head?.repo : trigger?.head_repository;
    return head !== undefined && head?.full_name !== repository?.full_name;
}
/** Identifies this step of this job, and the site that it checks. It stays the same from one push to the next. */
function stepKey(settings, key, production) {
    const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
    return hashOf([GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, key], siteInputs(settings, production));
}
/** The inputs that say which site is checked. */
function siteInputs(settings, production) {
    const { site, robots, sitemap, origin, policy, expect, matches } = settings;
    const files = [robots ?? [], sitemap].flat().filter((each) => !(0,_common_address_js__WEBPACK_IMPORTED_MODULE_4__/* .isUrl */ .gU)(each));
    return [site && stableName(site, production), files, origin, policy, expect, matches];
}
/** A preview has a new URL each time, so it goes by the name of the production site. */
function stableName(site, production) {
    if (!(0,_common_address_js__WEBPACK_IMPORTED_MODULE_4__/* .isUrl */ .gU)(site))
        return site;
    const { origin } = new URL(site);
    const kind = (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_5__/* .classifyOrigin */ .FM)(origin, '');
    if (kind === 'local')
        return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_4__/* .maskUrl */ .yP)(site);
    const productionOrigin = production ? new URL(production).origin : origin;
    return productionOrigin === origin && kind === 'preview' ? 'preview' : productionOrigin;
}
function hashOf(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);
}
/** A new folder each time, because one job may run the gate several times. The runner removes it after the job. */
function makeTempFolder() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'robots-gate-'));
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

/***/ 40022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ originVariants),
/* harmony export */   CP: () => (/* binding */ mayBeProductionOrigin),
/* harmony export */   Eq: () => (/* binding */ looksLikeTestOrigin),
/* harmony export */   FM: () => (/* binding */ classifyOrigin),
/* harmony export */   Ix: () => (/* binding */ isPlatformOrigin),
/* harmony export */   ON: () => (/* binding */ isPrivateOrigin),
/* harmony export */   Sf: () => (/* binding */ isPrivateHost),
/* harmony export */   me: () => (/* binding */ isDevelopmentOrigin),
/* harmony export */   wJ: () => (/* binding */ isProductionOrVariant)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

/** Says what an origin is to the site. `production` is empty while it is not known. */
function classifyOrigin(origin, production) {
    if (origin === production || origin === '')
        return 'production';
    if (isPrivateOrigin(origin))
        return 'local';
    if (production !== '' && originVariants(production).includes(origin))
        return 'variant';
    return isDevelopmentOrigin(origin) || looksLikeStaging(origin) ? 'preview' : 'other';
}
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|localdomain|internal|lan|home\.arpa)$/;
const PRIVATE_RANGES = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '127.0.0.0/8',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.168.0.0/16',
    '::/127',
    'fc00::/7',
    'fe80::/10',
];
// Built on first use, as most runs meet no IP address.
let privateRanges;
/** Whether a host name or IP address is one that no search engine can reach. */
function isPrivateHost(host) {
    const bare = host.replace(/^\[|\]$|\.$/g, '');
    if (!/^[\d.]+$|:/.test(bare))
        return PRIVATE_NAME.test(bare);
    privateRanges ??= blockListOf(PRIVATE_RANGES);
    return privateRanges.check(bare, familyOf(bare));
}
function blockListOf(ranges) {
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    for (const range of ranges) {
        const [network = '', bits] = range.split('/');
        list.addSubnet(network, Number(bits), familyOf(network));
    }
    return list;
}
function familyOf(address) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 6 ? 'ipv6' : 'ipv4';
}
function isPrivateOrigin(origin) {
    return origin !== '' && isPrivateHost(new URL(origin).hostname);
}
/** A private origin, or one of the names that local development tools hand out. */
function isDevelopmentOrigin(origin) {
    return isPrivateOrigin(origin) || /\.(test|ddev\.site|lndo\.site)(:\d+)?$/.test(origin);
}
/** The other spellings of an origin that people type: with or without www, and http or https. */
function originVariants(origin) {
    const { host } = new URL(origin);
    const hosts = [host.startsWith('www.') ? host.slice(4) : `www.${host}`, host];
    return ['https', 'http']
        .flatMap((scheme) => hosts.map((each) => `${scheme}://${each}`))
        .filter((variant) => variant !== origin);
}
/** Whether an origin is production, with or without www and with either scheme. */
function isProductionOrVariant(origin, production) {
    return ['production', 'variant'].includes(classifyOrigin(origin, production));
}
// The part of a host that its owner chose as a brand. `dev.to` and `home-staging.netlify.app` are real sites.
const OWN_NAME = /\.?[^.]+\.((co|com|org|net)\.\w\w|(netlify|vercel)\.app|[^.]+)$/;
const STAGING_SUBDOMAIN = [
    /(^|\.)(stage|stg|preview|preprod|uat|qa|dev|test|sandbox)-?\d*(\.|$)/,
    /(^|[.-])(staging\d*|deploy-preview-\d+|pr-?\d+)([.-]|$)/,
];
const PREVIEW_DEPLOY = [
    /--[^.]+\.(netlify|web)\.app$/,
    /-(git-.+|(?=(?:[a-z]*\d){2})[a-z\d]{9})-.+\.vercel\.app$/,
    /\.[^.]+\.pages\.dev$/,
    /\.(ngrok(-free)?\.(io|app)|trycloudflare\.com)$/,
];
// What templates and tutorials ship with. `www.example.com` is left out, as tests of a real setup use it.
const PLACEHOLDER = /^example\.com$|^(www\.)?(example\.(org|net)|my-?(site|website|domain)\.com|your(-[^.]+|site|website|domain|name|username)\..+)$/;
const PLATFORM_DOMAIN = /\.((vercel|netlify|web)\.app|(pages|workers|fly)\.dev|(github|gitlab)\.io|(firebaseapp|onrender|herokuapp|amplifyapp|netlify)\.com|azurestaticapps\.net|surge\.sh)$/;
/** Whether an origin is one that a platform hands out, and not a domain of the site's own. */
function isPlatformOrigin(origin) {
    return PLATFORM_DOMAIN.test(origin);
}
/** Whether an origin looks like staging, a preview or a template's placeholder. */
function looksLikeTestOrigin(origin) {
    return looksLikeStaging(origin) || PLACEHOLDER.test(new URL(origin).hostname);
}
function mayBeProductionOrigin(origin) {
    return origin !== '' && !isDevelopmentOrigin(origin) && !looksLikeTestOrigin(origin);
}
function looksLikeStaging(origin) {
    const { hostname } = new URL(origin);
    const subdomain = hostname.replace(OWN_NAME, '');
    return STAGING_SUBDOMAIN.some((label) => label.test(subdomain)) || PREVIEW_DEPLOY.some((name) => name.test(hostname));
}


/***/ }),

/***/ 3061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ withoutControls),
/* harmony export */   Fy: () => (/* binding */ escapeWorkflowCommands),
/* harmony export */   IV: () => (/* binding */ toInlineHtml),
/* harmony export */   My: () => (/* binding */ escapeMarkup),
/* harmony export */   Ub: () => (/* binding */ backticksToQuotes),
/* harmony export */   bo: () => (/* binding */ toPlainText),
/* harmony export */   kw: () => (/* binding */ splitMessage)
/* harmony export */ });
/** Splits a fix or an error. After its first line, each line that is one whole quotation is code. */
function splitMessage(message) {
    const parts = [];
    for (const line of message.split('\n')) {
        const previous = parts.at(-1);
        const code = previous && /^`([^`]*)`$/.exec(line)?.[1]?.trimEnd();
        if (code === undefined)
            parts.push({ isCode: false, text: line });
        else if (previous?.isCode)
            previous.text += `\n${code}`;
        else
            parts.push({ isCode: true, text: code });
    }
    return parts;
}
/** A message for a log, an annotation or an alert. */
function toPlainText(message) {
    return escapeWorkflowCommands(backticksToQuotes(splitMessage(message)
        .map(({ text }) => text)
        .join('\n')));
}
/** For a place that cannot show code spans. */
function backticksToQuotes(message) {
    return message.replaceAll('`', '"');
}
/** A GitHub runner obeys `::` at the start of a line and `##[` anywhere, even when a CLI in a step prints them. */
function escapeWorkflowCommands(output) {
    return output.replace(/^(\s*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}
/** Control characters, and the two that XML forbids, become spaces. Tabs and line feeds stay. */
function withoutControls(text) {
    return text.replace(/[^\P{Cc}\t\n]|[\u2028\u2029\ufffe\uffff]/gu, ' ');
}
/** For text and quoted attributes in HTML and XML. The result holds no workflow command either. */
function escapeMarkup(text) {
    return withoutControls(text).replace(/[&<>"]|#(?=#\[)|:(?=:)/g, (character) => `&#${character.charCodeAt(0)};`);
}
/** One line of a message as HTML, in which quoted text is code. */
function toInlineHtml(message) {
    return escapeMarkup(message).replace(/`([^`]*)`/g, '<code>$1</code>');
}


/***/ })

};
