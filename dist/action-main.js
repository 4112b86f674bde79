export const id = 7233;
export const ids = [7233];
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

/***/ 37233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  annotate: () => (/* binding */ annotate),
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/checks/all-checks.ts + 13 modules
var all_checks = __webpack_require__(42204);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/gate/options.ts
var options = __webpack_require__(80009);
// EXTERNAL MODULE: ./src/gate/scrub.ts
var scrub = __webpack_require__(31516);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/report/data-formats.ts
var data_formats = __webpack_require__(94745);
// EXTERNAL MODULE: ./src/report/finding.ts
var report_finding = __webpack_require__(59023);
// EXTERNAL MODULE: ./src/report/markdown.ts
var report_markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/message.ts
var report_message = __webpack_require__(3061);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/shell/run-and-save.ts + 1 modules
var run_and_save = __webpack_require__(9602);
// EXTERNAL MODULE: ./src/action/workflow.ts
var workflow = __webpack_require__(85809);
;// CONCATENATED MODULE: ./src/action/github.ts




const TIMEOUT_MS = 15_000;
async function connect(token) {
    const { context, getOctokit } = await __webpack_require__.e(/* import() */ 157).then(__webpack_require__.bind(__webpack_require__, 50157));
    const api = getOctokit(token);
    api.hook.before('request', (options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
    });
    return { api, context };
}
/** Undefined where GitHub did not answer. */
function responseOf(error) {
    return error instanceof Error && 'response' in error ? error.response : undefined;
}
/** Whether the token may not do what was asked. GitHub also answers 403 for a rate limit, and 404 to hide a thing. */
function isDenied(error) {
    return [403, 404].includes(responseOf(error)?.status ?? 0) && !isRateLimited(error);
}
function isRateLimited(error) {
    const { status, headers = {} } = responseOf(error) ?? {};
    const hasSigns = headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers || /rate limit/i.test((0,common_error/* messageOf */.bD)(error));
    return status === 429 || (status === 403 && hasSigns);
}
/** Says why a request failed. It gives `permissionAdvice` only where a permission can be the cause. */
function describeFailure(error, permissionAdvice) {
    const status = responseOf(error)?.status;
    if (status === undefined)
        return `The request to GitHub failed: ${(0,format/* quote */.hD)((0,common_error/* messageOf */.bD)(error))}.`;
    if (isRateLimited(error))
        return `GitHub's rate limit was reached (status ${status}). Run the job again later.`;
    const answer = `GitHub answered with status ${status}: ${(0,format/* quote */.hD)((0,common_error/* messageOf */.bD)(error))}.`;
    if (isDenied(error))
        return `${answer} ${permissionAdvice}`;
    return status === 401 ? `${answer} Check that \`token\` is valid.` : answer;
}
/** The last commit that is in the history of both. Undefined if GitHub does not say. */
async function findMergeBase(token, one, other) {
    if (!token || one === other)
        return undefined;
    const { api, context } = await connect(token);
    const request = { ...context.repo, basehead: `${one}...${other}`, per_page: 1 };
    const answer = await api.rest.repos.compareCommitsWithBasehead(request).catch(() => undefined);
    return answer?.data.merge_base_commit?.sha;
}
/** The base commit of a pull request or merge group. It comes from the API, because a checkout has only one commit. */
function baseHistory(token) {
    if (!token || !(0,workflow/* isEvent */.xH)('pull_request', 'merge_group'))
        return undefined;
    return {
        name: 'base',
        async read(file) {
            try {
                const { api, context } = await connect(token);
                const ref = context.payload.pull_request?.base?.sha ?? context.payload.merge_group?.base_sha;
                const path = (0,report_finding/* repositoryPath */.SH)(file);
                if (ref === undefined || path === undefined)
                    return undefined;
                // The body is read as bytes, because its encoding is one of the things that are checked.
                const request = { parseSuccessResponseBody: false };
                const { data } = await api.rest.repos.getContent({
                    ...context.repo,
                    path,
                    ref,
                    mediaType: { format: 'raw' },
                    request,
                });
                return new Uint8Array(await new Response(data).arrayBuffer());
            }
            catch (error) {
                if (responseOf(error)?.status === 404)
                    return undefined;
                const cause = describeFailure(error, 'Reading it needs `contents: read`.');
                throw new common_error/* GateError */.ue(`The base commit could not be read. ${cause}`);
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/action/comment.ts





const COMMENT_MODES = ['auto', 'always', 'never'];
const WORKFLOW_AUTHOR = 'github-actions[bot]';
const PERMISSION_ADVICE = "Commenting needs `pull-requests: write`, which a fork's token never has.";
/** Keeps one comment for each site on the pull request. A failure here never changes the verdict. */
async function syncComment({ mode, token, stepKey, report, markdown }) {
    if (mode === 'never' || !token || !(0,workflow/* isEvent */.xH)('pull_request', 'pull_request_target'))
        return;
    const marker = `<!-- robots-gate:${stepKey} -->`;
    const body = `${marker}\n${markdown}`;
    const shouldCreate = mode === 'always' || needsReview(report);
    let existing;
    try {
        const github = await connect(token);
        const { api, context } = github;
        existing = await findOwnComment(github, marker);
        if (existing && existing.body !== body)
            await api.rest.issues.updateComment({ ...context.repo, comment_id: existing.id, body });
        if (!existing && shouldCreate)
            await api.rest.issues.createComment({ ...context.repo, issue_number: context.issue.number, body });
    }
    catch (error) {
        // A clean run had nothing to post, so it gets no annotation.
        const log = shouldCreate || existing ? core/* notice */.lm : core/* info */.pq;
        const cause = describeFailure(error, PERMISSION_ADVICE);
        log((0,report_message/* toPlainText */.bo)(`The comment was not written. ${cause} The report is in the job summary.`));
    }
}
/** Known warnings, and pages that were only added, are no reason to comment. */
function needsReview({ verdict, findings, changes }) {
    return (verdict === 'fail' ||
        findings.some(({ id, severity, known }) => severity === 'error' || (all_checks/* CHANGE_IDS */.wd.includes(id) && !known)) ||
        (changes !== undefined && changes.moved.count + changes.dropped.count + changes.lost.count > 0));
}
/** Anyone can write the marker, so the comment must also come from this token. */
async function findOwnComment(github, marker) {
    const marked = (await listComments(github)).filter(({ body }) => body?.startsWith(marker));
    if (marked.length === 0)
        return undefined;
    const writtenBy = (login) => marked.find(({ user }) => user && user.login === login);
    return writtenBy(WORKFLOW_AUTHOR) ?? writtenBy(await tokenOwner(github));
}
/** Octokit's `paginate` takes a page that was cut short for an empty one, and we would then comment twice. */
async function listComments({ api, context }, page = 1) {
    const { data, headers } = await api.rest.issues.listComments({
        ...context.repo,
        issue_number: context.issue.number,
        per_page: 100,
        page,
    });
    if (!Array.isArray(data))
        throw new Error('The list of comments was cut short');
    return headers.link?.includes('rel="next"') ? [...data, ...(await listComments({ api, context }, page + 1))] : data;
}
/** The REST API names the owner of a user's token, and only GraphQL names an app. */
async function tokenOwner({ api }) {
    const user = await api.rest.users.getAuthenticated().catch(ignoreDenied);
    if (user)
        return user.data.login;
    const app = await api.graphql('{ viewer { login } }').catch(ignoreDenied);
    return app?.viewer.login;
}
function ignoreDenied(error) {
    if (!isDenied(error))
        throw error;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/common/address.ts
var common_address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/action/cache.ts
var action_cache = __webpack_require__(68884);
;// CONCATENATED MODULE: ./src/action/last-deploy.ts
// Decides which snapshot in the cache is the last deploy, and which runs save one.






/** The default of the `key` input is the job's matrix values as JSON. */
const DEFAULT_KEY = /^(null$|\{)/;
const COMMIT_IN_KEY = /^(.+-at-)([\da-f]+)-/;
/** `key` and `token` are the inputs of those names. */
function snapshotHooks(settings, key, token, run) {
    const cache = new action_cache.SnapshotCache(settings.timeout);
    if (settings.baseline === undefined && settings.expect === 'crawlable')
        cache.startEarly();
    return {
        async restoreSnapshot(address) {
            const { newest, isOfThisBranch } = await findLastDeploy(cache, new EntryKeys(settings, key, address), run);
            if (!newest)
                return undefined;
            // A branch that deploys the site replaces its own last deploy, even after a forced push.
            const entry = isOfThisBranch ? newest : await findInOwnHistory(cache, newest, token, run);
            // A tag is about to replace production, so production says more than a commit that the tag does not have.
            if (!entry && run.kind === 'tag' && settings.origin)
                return undefined;
            const file = await cache.restore(entry ?? newest);
            return file === undefined ? undefined : { file, isAhead: !entry };
        },
        async saveSnapshot(finished) {
            if (!isDeploy(finished, run))
                return;
            const keys = new EntryKeys(settings, key, finished.address);
            if (run.kind === 'side-branch' && !(await isLeftToSideBranches(cache, keys)))
                return;
            // A step that checks only a robots.txt must not replace the pages that other steps compare with.
            const { urls, pages } = finished.report.checked;
            const shared = urls + pages > 0 ? [keys.newForSite(run)] : [];
            await cache.save([keys.newForStep(run), ...shared], finished.writeSnapshot);
        },
    };
}
/** The newest snapshot of the site from any workflow, else the newest that this step saved. */
async function findLastDeploy(cache, keys, run) {
    const searches = [[keys.ofDefaultBranch], [keys.ofSite], keys.ofStep];
    const [ofDefaultBranch, ofAnyBranch, own] = (await cache.find(searches)) ?? [];
    const isOfThisBranch = !ofDefaultBranch && Boolean(ofAnyBranch);
    // A production build that has staging's address by mistake would pass against the snapshot of staging.
    if (own && !run.mayBeForPreview && keys.hasOtherAssumedAddress(own))
        return { newest: own, isOfThisBranch };
    const shared = ofDefaultBranch ?? ofAnyBranch;
    return { newest: shared && !keys.isFromSibling(shared) ? shared : own, isOfThisBranch };
}
/**
 * A branch that is behind lacks the pages that were added since it started. Gives the entry itself unless GitHub says
 * that it is from such a later commit, and then that of the last commit that both have, if there is one.
 */
async function findInOwnHistory(cache, entry, token, run) {
    const [, prefix, commit] = COMMIT_IN_KEY.exec(entry) ?? [];
    const mayBeBehind = run.kind === 'side-branch' || run.kind === 'tag';
    const base = mayBeBehind && commit && (await findMergeBase(token, commit, run.commit));
    if (!base || base === commit)
        return entry;
    return (await cache.find([[prefix + base]]))?.[0] ?? undefined;
}
/** Whether the run saw a site that is live, or is about to be. */
function isDeploy({ report, isPublicSite }, { kind }) {
    // Only a re-run of the same tag could read what a tag saves, and by then it is not the last deploy.
    if (kind === 'proposal' || kind === 'tag' || report.checked.expect === 'blocked')
        return false;
    // A watch saves whatever it finds, so that it reports each change once.
    if ((0,workflow/* isEvent */.xH)('schedule') && isPublicSite)
        return true;
    return report.verdict === 'pass' && (0,summary/* countFindings */.Gt)(report, 'error') === 0;
}
/** A site that the default branch does not deploy is taken to be deployed from the branch that builds it. */
async function isLeftToSideBranches(cache, keys) {
    const answers = await cache.find([[keys.ofDefaultBranch]]);
    return answers?.[0] === null;
}
/**
 * The cache finds an entry only by the start of its key, so a snapshot is saved under two keys:
 *
 *     robots-gate-site-SITE-BRANCH-JOB-LEG-STEP-INPUTS-at-COMMIT-RANDOM   for any workflow that checks this site
 *     robots-gate-STEP_KEY-SITE-at-COMMIT-RANDOM                          for this step, whatever the address
 */
class EntryKeys {
    ofSite;
    ofDefaultBranch;
    /** The prefixes of what this step saved, the best first. */
    ofStep;
    stepPrefix;
    stepAndSitePrefix;
    isOriginGiven;
    /** The hashes of the job, its leg of the matrix, the step and its inputs. */
    saver;
    constructor(settings, key, address) {
        const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
        const { origin } = settings;
        const step = (0,workflow/* stepKey */.Ug)({ ...settings, origin: undefined }, key);
        // A `key` that the user chose tells apart two sites at one address. A site with no address belongs to its step.
        const site = address ? (0,workflow/* hashOf */.qQ)(address, DEFAULT_KEY.test(key) ? '' : key) : step;
        this.ofSite = `robots-gate-site-${site}-`;
        this.ofDefaultBranch = `${this.ofSite}default-`;
        this.stepPrefix = `robots-gate-${step}-`;
        this.stepAndSitePrefix = `${this.stepPrefix}${site}-`;
        // Version 2 had `origin` in the step's key.
        this.ofStep = origin
            ? [this.stepAndSitePrefix, `robots-gate-${(0,workflow/* stepKey */.Ug)(settings, key, (0,common_address/* formatBaseUrl */.ox)(origin))}-`, this.stepPrefix]
            : [this.stepPrefix];
        this.isOriginGiven = origin !== undefined;
        this.saver = [[GITHUB_WORKFLOW, GITHUB_JOB], key, GITHUB_ACTION, (0,workflow/* siteInputs */.NR)(settings)].map((each) => (0,workflow/* hashOf */.qQ)(each));
    }
    newForSite({ kind, commit }) {
        const prefix = kind === 'default-branch' ? this.ofDefaultBranch : `${this.ofSite}side-`;
        return `${prefix}${this.saver.join('-')}-at-${commit}-${(0,external_node_crypto_.randomUUID)()}`;
    }
    newForStep({ commit }) {
        return `${this.stepAndSitePrefix}at-${commit}-${(0,external_node_crypto_.randomUUID)()}`;
    }
    hasOtherAssumedAddress(entryOfStep) {
        return !this.isOriginGiven && !entryOfStep.startsWith(this.stepAndSitePrefix);
    }
    /**
     * Another leg or step of this job may check another part of the site, such as one language.
     * A step that has only a new `id`, or only new inputs, is still the same step.
     */
    isFromSibling(entryOfSite) {
        const [_branch, ...saver] = entryOfSite.slice(this.ofSite.length).split('-');
        const [sameJob, sameLeg, sameStep, sameInputs] = this.saver.map((hash, index) => hash === saver[index]);
        return sameJob === true && !(sameLeg && (sameStep || sameInputs));
    }
}

;// CONCATENATED MODULE: ./src/action/main.ts





















const EMIT = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
// GitHub keeps ten of each level. One error is left for the failed step, and one notice for the comment.
const MAX_ANNOTATIONS = { error: 9, warning: 10, notice: 9 };
const MAX_MESSAGE_LENGTH = 3800;
async function main() {
    try {
        await run();
    }
    catch (error) {
        const message = (0,common_error/* errorMessage */.gJ)(error);
        core/* error */.z3((0,report_message/* toPlainText */.bo)(message), { title: 'robots-gate could not run' });
        setFailedVerdict();
        await writeSummary((0,report_markdown/* renderError */.v)(message));
        process.exitCode = 2;
    }
}
async function run() {
    const settings = (0,gate_settings.parseOptions)(Object.fromEntries(Object.keys(options/* OPTIONS */.l).map((option) => [option, core/* getInput */.V4((0,options/* kebabCase */.k)(option))])));
    for (const secret of (0,scrub/* secretsOf */.F)(settings))
        core/* setSecret */.Pq(secret);
    const mode = (0,gate_settings.choice)(COMMENT_MODES)(core/* getInput */.V4('comment') || 'auto', 'comment');
    const token = core/* getInput */.V4('token');
    const key = core/* getInput */.V4('key');
    const workflowRun = (0,workflow/* readWorkflowRun */.hO)();
    // Outside a workflow there is no cache to miss.
    const isInWorkflow = process.env.GITHUB_ACTIONS || process.env.ACTIONS_RUNTIME_TOKEN;
    const { report } = await (0,run_and_save.runAndSave)(settings, {
        history: baseHistory(token),
        mayBeForPreview: workflowRun.mayBeForPreview,
        mayLackSecrets: workflowRun.mayLackSecrets,
        ...(isInWorkflow && snapshotHooks(settings, key, token, workflowRun)),
    });
    const markdown = (0,report_markdown/* renderMarkdown */.G)(report);
    core/* info */.pq((0,terminal/* renderText */.S)(report, { isVerbose: core/* isDebug */._o() }).trimEnd());
    annotate(report);
    setOutputs(report, settings.html);
    await writeSummary(markdown);
    await syncComment({ mode, token, stepKey: (0,workflow/* stepKey */.Ug)(settings, key, report.checked.origin), report, markdown });
    if (report.verdict === 'fail')
        core/* setFailed */.C1((0,report_message/* toPlainText */.bo)(`robots-gate: ${(0,summary/* describeVerdict */.XZ)(report)}. The job summary has each cause and its fix.`));
}
function annotate(report) {
    const shown = report.findings.filter((finding) => !(0,report_finding/* isHiddenByDefault */.vV)(finding));
    for (const [severity, findings] of (0,collections/* groupBy */.$z)(shown, (finding) => finding.severity)) {
        for (const finding of findings.slice(0, MAX_ANNOTATIONS[severity])) {
            const { file, line, column } = (0,report_finding/* fileToAnnotate */.ml)(finding) ?? {};
            EMIT[severity](`${(0,report_finding/* renderAlert */.$1)(finding, report).slice(0, MAX_MESSAGE_LENGTH)}\n\n${finding.docs}`, {
                title: `${all_checks/* CHECKS */.ui[finding.id].title} (${finding.id})`,
                file,
                startLine: line,
                startColumn: column,
            });
        }
    }
}
/** Throws if they cannot be written, because a later step may depend on them. */
function setOutputs(report, html) {
    try {
        const file = (0,external_node_path_.join)((0,workflow/* makeTempFolder */.Pd)(), 'report.json');
        (0,external_node_fs_.writeFileSync)(file, (0,data_formats/* renderJson */.hF)(report));
        const outputs = {
            verdict: report.verdict,
            errors: (0,summary/* countFindings */.Gt)(report, 'error'),
            warnings: (0,summary/* countFindings */.Gt)(report, 'warning'),
            'urls-checked': report.checked.urls,
            'urls-blocked': report.checked.blocked,
            report: file,
            ...(html && { html: (0,external_node_path_.resolve)(html) }),
        };
        for (const [name, value] of Object.entries(outputs))
            core/* setOutput */.uH(name, value);
    }
    catch (error) {
        throw new common_error/* GateError */.ue(`The step's outputs could not be written: ${(0,format/* quote */.hD)((0,common_error/* messageOf */.bD)(error))}. ` +
            'Check that the runner has disk space, and may write to `GITHUB_OUTPUT` and `RUNNER_TEMP`.');
    }
}
function setFailedVerdict() {
    try {
        core/* setOutput */.uH('verdict', 'fail');
    }
    catch {
        // The step fails anyway, and its first error is the one to report.
    }
}
/** Some runners have no job summary, and the verdict does not depend on it. */
async function writeSummary(markdown) {
    await core/* summary */.z
        .emptyBuffer()
        .addRaw(markdown)
        .write()
        .catch(() => core/* info */.pq('The job summary could not be written.'));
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

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderMarkdown),
/* harmony export */   v: () => (/* binding */ renderError)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56950);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59023);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3061);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57994);





const MARKS = { error: '❌', warning: '⚠️', notice: 'ℹ️', clean: '✅' };
const MAX_CHANGE_EXAMPLES = 3;
const MAX_FULL_FINDINGS = 5;
const MAX_FULL_FINDINGS_BYTES = 16_000;
/** For the advice on changes, and again for the notes. */
const MAX_TEXT_BYTES = 4000;
const MAX_SECTIONS = 5;
const MAX_LIST_ITEMS = 100;
/** A report has six lists at most. With its findings, they stay under a comment's 65,536 characters. */
const MAX_LIST_BYTES = 6000;
/** The job summary and the comment. */
function renderMarkdown(report) {
    const outline = (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4)(report);
    const { problems, known, notices, harmless, waived, policy } = outline;
    const inFull = takeWithinBytes(problems.slice(0, MAX_FULL_FINDINGS).map((finding) => fullFinding(finding, report)), MAX_FULL_FINDINGS_BYTES);
    const rest = problems.slice(inFull.length);
    const blocks = [
        `## ${MARKS[outline.level]} robots-gate ${inline((0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .uncapitalize */ .YF)(outline.verdict))}`,
        inline(outline.pageFacts.join(' ')),
        ...inFull,
        collapsedList((0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(rest.length, 'more finding'), rest.map(shortFinding)),
        collapsedList(known.title, known.items.map(findingWithFix)),
        section('Pages', [outcomeTable(report), sectionTable(report)]),
        section('What this change does', changeBlocks(outline, report)),
        collapsedList(notices.title, [...notices.items.map(findingWithFix), ...harmless.map(inline)]),
        collapsedList(waived.title, waived.items.map(waivedFinding)),
        collapsedList(policy.title, policy.items.map(inline)),
        inline(outline.scope),
        ...takeWithinBytes(report.notes.map(paragraphs), MAX_TEXT_BYTES),
    ];
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeWorkflowCommands */ .Fy)(`${joinBlocks(blocks)}\n`);
}
/** For a run that ended before it had a report. */
function renderError(message) {
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeWorkflowCommands */ .Fy)(`## ${MARKS.error} robots-gate could not run\n\n${paragraphs(message)}\n`);
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
function section(title, blocks) {
    return blocks.some(Boolean) ? joinBlocks([`### ${title}`, ...blocks]) : '';
}
function fullFinding(finding, report) {
    return joinBlocks([
        `${MARKS[finding.severity]} **${inline(finding.message)}**<br>${locationAndLink(finding)}`,
        inline((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listExamples */ .C$)(finding, report).join(', ')),
        blockquote(`**Fix:** ${paragraphs(finding.fix)}`),
    ]);
}
function shortFinding(finding) {
    return `${MARKS[finding.severity]} ${inline(finding.message)} · ${locationAndLink(finding)}`;
}
function findingWithFix(finding) {
    return `${shortFinding(finding)}<br>${paragraphs(finding.fix)}`;
}
function waivedFinding(finding) {
    return `${inline(finding.message)} · ${locationAndLink(finding)}<br>${inline((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .describeWaiver */ .kr)(finding))}`;
}
function locationAndLink(finding) {
    return [inline((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .describeLocation */ .lR)(finding)), `[${finding.id}](${finding.docs})`].filter(Boolean).join(' · ');
}
/** A line for each change to the pages or the rules. Changes to the rules share their advice, so it comes once. */
function changeBlocks({ pageChanges, changes }, report) {
    const pageLines = pageChanges.map((change) => inline(`${change.text}: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listExamples */ .C$)(change, report, _common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD, MAX_CHANGE_EXAMPLES).join(', ')}`));
    const ruleLines = changes.map((finding) => {
        const [example] = (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listExamples */ .C$)(finding, report);
        return `${inline(example ? `${finding.message}, such as ${example}` : finding.message)} · ${locationAndLink(finding)}`;
    });
    const advice = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(changes.map(({ fix }) => blockquote(paragraphs(fix))));
    return [list([...pageLines, ...ruleLines]), ...takeWithinBytes(advice, MAX_TEXT_BYTES)];
}
/** Empty where the pages were skipped or none has a problem. The headline already says so. */
function outcomeTable({ checked: { outcomes, pagesSkipped } }) {
    const present = Object.keys(_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOME_LABELS */ .Zb).filter((outcome) => outcomes[outcome] > 0);
    if (pagesSkipped || present.every((outcome) => outcome === 'indexable' || outcome === 'unchecked'))
        return '';
    return table(['Outcome', 'Pages'], present.map((outcome) => [_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOME_LABELS */ .Zb[outcome], outcomes[outcome]]));
}
function sectionTable({ lostSections }) {
    const rows = lostSections
        .slice(0, MAX_SECTIONS)
        .map(({ section, lost, judged }) => [(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(section), lost, judged]);
    const more = lostSections.length - rows.length;
    const rest = more > 0 ? `\n\nThe JSON report has ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(more, 'more section')} with lost pages.` : '';
    return table(['Section', 'Lost', 'Checked'], rows) + rest;
}
/** Quoted text stays a code span, where nothing is a mention, a link or a tag. All other text is escaped. */
function inline(message) {
    return message
        .split(/(`[^`]*`)/)
        .map((part, index) => index % 2
        ? part.replaceAll('<!--', '<!\u200b--')
        : part.replace(/[\\`*_[\]<>|~&#!$]/g, '\\$&').replaceAll('@', '@\u200b'))
        .join('');
}
/** A message that may hold lines to paste. Quoted text has no backtick, so it cannot end the fence. */
function paragraphs(message) {
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .splitMessage */ .kw)(message)
        .map(({ isCode, text }) => (isCode ? `\`\`\`\n${text}\n\`\`\`` : inline(text)))
        .join('\n\n');
}
function blockquote(markdown) {
    return markdown.replace(/^/gm, '> ');
}
function list(items) {
    const all = items.slice(0, MAX_LIST_ITEMS).map((item) => `- ${item.replaceAll('\n', '\n  ')}`);
    const shown = takeWithinBytes(all, MAX_LIST_BYTES);
    const more = items.length - shown.length;
    return [...shown, ...(more > 0 ? [`- and ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(more)} more, in the JSON report`] : [])].join('\n');
}
function collapsedList(title, items) {
    return items.length > 0 ? `<details><summary>${title}</summary>\n\n${list(items)}\n\n</details>` : '';
}
/** A table of counts, each row with a label. A pipe ends a cell even in a code span, so it is percent-encoded. */
function table(header, rows) {
    const lines = [
        header,
        header.map((_, column) => (column === 0 ? '---' : '--:')),
        ...rows.map(([label, ...counts]) => [inline(label.replaceAll('|', '%7C')), ...counts.map(_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)]),
    ];
    return rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}
/** The first blocks that fit in `maxBytes` together. */
function takeWithinBytes(blocks, maxBytes) {
    let bytes = 0;
    return blocks.filter((block) => {
        bytes += Buffer.byteLength(block);
        return bytes <= maxBytes;
    });
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ wrap),
/* harmony export */   S: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _common_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88669);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59023);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3061);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57994);







const STYLES = {
    error: { mark: '✖', style: 'red' },
    warning: { mark: '▲', style: 'yellow' },
    notice: { mark: '●', style: 'blue' },
    clean: { mark: '✔', style: 'green' },
};
const MAX_FINDINGS = 30;
function renderText(report, terminal = {}) {
    const { isVerbose } = terminal;
    const outline = (0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .outlineOf */ .W4)(report);
    const shown = isVerbose
        ? report.findings.filter((finding) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(finding) !== 'harmless')
        : report.findings.filter((finding) => !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isHiddenByDefault */ .vV)(finding)).slice(0, MAX_FINDINGS);
    const { mark, style } = STYLES[outline.level];
    const result = [
        [paint(terminal, style, `${mark} ${outline.verdict}.`), ...outline.pageFacts].join(' '),
        outline.changeSummary,
        outline.scope,
        isVerbose ? '' : describeHidden(outline),
    ].filter(Boolean);
    const closing = [
        ...(isVerbose ? verboseLines(outline) : knownLine(outline, terminal)),
        ...report.notes,
        ...(shown.length > 0 && !isVerbose ? [paint(terminal, 'dim', `More: ${(0,_common_project_js__WEBPACK_IMPORTED_MODULE_2__/* .docsUrl */ .fs)('findings.md')}`)] : []),
        // A healthy site gets one line.
        ...(shown.length === 0 ? [result.join(' ')] : result.map((text, index) => (index === 0 ? text : `  ${text}`))),
    ];
    const blocks = shown.map((finding, index) => renderFinding(finding, shown[index + 1], report, terminal));
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeWorkflowCommands */ .Fy)([...blocks, ...closing.map((text) => wrap(terminal, text, '', '  ')), ''].join('\n'));
}
function renderFinding(finding, next, report, terminal) {
    const { severity, location, source, message, id, fix, docs } = finding;
    const { mark, style } = STYLES[severity];
    const where = location ? `${paint(terminal, 'bold', withoutQuotes((0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(location)))}  ` : '';
    const isBrief = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isChangeToFaultyLine */ .te)(finding, report);
    const examples = isBrief ? [] : (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .listExamples */ .C$)(finding, report, withoutQuotes);
    const sharesFixWithNext = severity === 'notice' && fix === next?.fix && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isChangeToFaultyLine */ .te)(next, report);
    return [
        wrap(terminal, `${paint(terminal, style, mark)} ${where}${message}  ${paint(terminal, 'dim', id)}`, '', '  '),
        ...(examples.length > 0 ? [wrap(terminal, examples.join('  '), '    ', '    ')] : []),
        ...(source ? [`  Source: ${withoutQuotes((0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(source))}`] : []),
        ...(isBrief || sharesFixWithNext ? [] : renderFix(fix, terminal)),
        ...(terminal.isVerbose ? [`  ${paint(terminal, 'dim', docs)}`] : []),
        '',
    ].join('\n');
}
/** Lines to paste are neither wrapped nor indented, as either could change what they mean. */
function renderFix(fix, terminal) {
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_5__/* .splitMessage */ .kw)(`Fix: ${fix}`).map(({ isCode, text }, index) => isCode ? `\n${paint(terminal, 'cyan', text)}` : wrap(terminal, text, index === 0 ? '  ' : '       ', '       '));
}
function verboseLines({ harmless, waived, policy }) {
    const waivers = waived.items.map(({ message, id, reason }) => `Waived: ${message} (${id}): ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(reason)}`);
    return [...harmless, ...waivers, ...policy.items];
}
function knownLine({ known }, terminal) {
    const { mark, style } = STYLES.warning;
    const ids = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(known.items.map(({ id }) => id)));
    return ids ? [`${paint(terminal, style, mark)} ${known.title}: ${ids} (--verbose).`] : [];
}
function describeHidden({ problems, changes, notices, harmless, waived }) {
    const overLimit = problems.length + changes.length - MAX_FINDINGS;
    const counts = [
        ...(overLimit > 0 ? [(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pluralize */ .td)(overLimit, 'more finding')] : []),
        ...(notices.items.length + harmless.length > 0 ? [notices.title] : []),
        ...(waived.items.length > 0 ? [waived.title] : []),
    ];
    return counts.length > 0 ? `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(counts)} not shown (--verbose).` : '';
}
function paint({ hasColor }, style, text) {
    return hasColor ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text;
}
/** For site text that stands by itself. It is escaped like any quotation. */
function withoutQuotes(text) {
    return (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text).slice(1, -1);
}
/** Breaks lines between words, but not inside "and 3 more", or a short quotation that the reader may copy. */
function wrap({ columns = Infinity }, message, firstIndent, indent) {
    const lines = [];
    let current = firstIndent;
    for (const [word] of (0,_message_js__WEBPACK_IMPORTED_MODULE_5__/* .backticksToQuotes */ .Ub)(message).matchAll(/ *(?:and [\d,]+ more|"[^"]{1,60}"|[^ ])+/g)) {
        const isFull = current.trim() !== '' && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(current + word).length > columns;
        if (isFull)
            lines.push(current);
        current = isFull ? indent + word.trimStart() : current + word;
    }
    return [...lines, current].join('\n');
}


/***/ })

};
