export const id = 4805;
export const ids = [4805];
export const modules = {

/***/ 34805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCloudflarePages: () => (/* binding */ readCloudflarePages),
/* harmony export */   readCloudflareWorkers: () => (/* binding */ readCloudflareWorkers)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77934);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4832);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1319);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66092);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7421);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50454);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48496);
/* harmony import */ var _config_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35028);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34713);
/* harmony import */ var _platform_rule_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89852);
/* harmony import */ var _rule_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60622);












const SLASH_MODES = ['auto-trailing-slash', 'force-trailing-slash', 'drop-trailing-slash', 'none'];
const WORKER = {
    main: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq,
    build: valibot__WEBPACK_IMPORTED_MODULE_10__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ command: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq })),
    assets: valibot__WEBPACK_IMPORTED_MODULE_10__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
        directory: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq,
        html_handling: valibot__WEBPACK_IMPORTED_MODULE_10__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_10__/* .picklist */ .KIO(SLASH_MODES)),
        not_found_handling: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq,
        run_worker_first: valibot__WEBPACK_IMPORTED_MODULE_10__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_10__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_10__/* .boolean */ .zMY(), valibot__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP())])),
    })),
};
const WRANGLER = valibot__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    ...WORKER,
    pages_build_output_dir: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq,
    env: valibot__WEBPACK_IMPORTED_MODULE_10__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ production: valibot__WEBPACK_IMPORTED_MODULE_10__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc(WORKER)) })),
});
const ROUTES = valibot__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ include: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP()), exclude: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP()) });
// Cloudflare drops the rules past its limits, and deploys the rest.
const MAX_STATIC_REDIRECTS = 2000;
const MAX_DYNAMIC_REDIRECTS = 100;
const MAX_HEADER_BLOCKS = 100;
const MAX_HEADER_LINE_LENGTH = 2000;
const STATUSES = [200, 301, 302, 303, 307, 308];
async function readCloudflarePages(config, isCertain) {
    const { file, pages_build_output_dir: directory, assets } = await readWrangler(config);
    const [routesFile, hasWorker] = [config.read('_routes.json'), config.find('_worker.js') !== undefined];
    // Adapters write those two files for a Worker too.
    if (!isCertain && !directory && (assets || !(routesFile || hasWorker)))
        return [];
    const { include, exclude } = await (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .parseConfig */ .o4)(routesFile, ROUTES);
    const isIncluded = compilePathFilter(routesFile ? include : ['/*'], exclude);
    const functions = hasWorker ? undefined : (0,_functions_js__WEBPACK_IMPORTED_MODULE_7__/* .readPagesFunctions */ .o1)(config);
    const search = (target, request, build) => {
        const found = build.search(target, searchPagesProject(build));
        if (found)
            return found;
        const match = isIncluded(request) && functions?.matches(request)[0];
        if (match)
            return (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .runTimeBy */ .Op)(match.rule, request);
        if (hasWorker && isIncluded(request))
            return _routing_js__WEBPACK_IMPORTED_MODULE_3__/* .MAYBE_RUN_TIME */ .fU;
        // A site with no 404 page is taken for a single-page app.
        return build.notFound(request, !build.fileAt('/404.html'));
    };
    // A repeated pattern replaces the earlier block.
    const blocks = readHeaderBlocks(config).flatMap((samePattern) => samePattern.slice(-1));
    const platform = {
        ...serveAssets(readRedirects(config, true), blocks, search),
        outputFolder: directory ? { path: directory, configFile: file } : undefined,
        problems: (0,_functions_js__WEBPACK_IMPORTED_MODULE_7__/* .middlewareProblems */ .l6)(config, [(0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findScript */ .fv)(config.projectFolder, 'functions/_middleware')]),
        hidesOrigin: (origin) => /\.[^.]+\.pages\.dev$/.test(origin),
    };
    return [platform];
}
async function readCloudflareWorkers(config, isCertain) {
    const { file, assets, main, build } = await readWrangler(config);
    if (!assets && !isCertain)
        return [];
    const { directory, html_handling: mode = 'auto-trailing-slash', run_worker_first: first } = assets ?? {};
    // With a list of paths, the Worker gets only those. Otherwise it gets each request that no file answers.
    const paths = Array.isArray(first) ? first : ['/*'];
    const reachesWorker = compilePathFilter(paths.filter((path) => !path.startsWith('!')), paths.filter((path) => path.startsWith('!')).map((path) => path.slice(1)));
    const isApp = assets?.not_found_handling === 'single-page-application';
    const search = (target, request, files) => {
        const found = files.search(target, mode === 'none' ? files.fileAt : searchAssets(files, mode, 307)) ??
            (main && reachesWorker(request) ? _routing_js__WEBPACK_IMPORTED_MODULE_3__/* .MAYBE_RUN_TIME */ .fU : files.notFound(request, isApp));
        // It serves a file only at a path that is escaped its own way, and redirects there.
        const path = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(target.path);
        return found.type === 'file' && escapePath(path) !== path ? (0,_routing_js__WEBPACK_IMPORTED_MODULE_3__/* .redirectTo */ .SE)(escapePath(path), 307, request) : found;
    };
    const blocks = readHeaderBlocks(config).map(mergeBlocks);
    blocks.sort((a, b) => (a.pattern < b.pattern ? -1 : 1));
    const platform = serveAssets(readRedirects(config, mode !== 'none'), blocks, search);
    const outputFolder = directory ? { path: directory, configFile: file } : undefined;
    return [{ ...platform, outputFolder, buildCommand: build?.command }];
}
async function readWrangler(config) {
    const wrangler = await (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .parseConfig */ .o4)(config.read(..._config_js__WEBPACK_IMPORTED_MODULE_5__/* .WRANGLER_FILES */ .nO), WRANGLER);
    return { ...wrangler, ...wrangler.env?.production, file: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .locationOf */ .hD)(wrangler).file };
}
/** Redirects come before files, and headers go by the path that was asked for. */
function serveAssets(redirects, blocks, search) {
    const headers = (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_9__.compileHeaderBlocks)(blocks);
    return {
        rules: [redirects, headers],
        reservedPath: '/cdn-cgi/',
        route(request, build) {
            const [match] = redirects.matches(request);
            const serve = ({ origin, path }) => search({ origin, path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(path) + (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(request.path) }, request, build);
            const answer = match ? (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .applyRule */ .xu)(match, request, serve) : serve(request);
            return answer.type === 'file' ? (0,_routing_js__WEBPACK_IMPORTED_MODULE_3__/* .withHeaders */ .jL)(answer, (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .headersByRule */ .MQ)(headers.matches(request)).flat()) : answer;
        },
    };
}
/** Each page has one path, and its other spellings redirect there. */
function searchAssets(build, mode, status) {
    const search = (path, request) => {
        const exact = build.fileAt(path);
        if (exact && !path.endsWith('.html'))
            return exact;
        if (path.endsWith('.htm'))
            return undefined;
        const stem = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(path);
        const files = [`${stem}.html`, `${stem}/index.html`];
        for (const file of path.startsWith(`${stem}/`) ? files.reverse() : files) {
            const found = file.startsWith('/') ? build.fileAt(file) : undefined;
            if (!found)
                continue;
            const hasSlash = mode === 'auto-trailing-slash' ? file.startsWith(`${stem}/`) : mode === 'force-trailing-slash';
            const proper = hasSlash || stem === '' ? `${stem}/` : stem;
            if (proper === path)
                return found;
            // Where `a.html` and `a/index.html` have the same path, one of them is served only by its own name.
            const winner = search(proper, request);
            if (winner?.type === 'file' && winner.file === found.file)
                return (0,_routing_js__WEBPACK_IMPORTED_MODULE_3__/* .redirectTo */ .SE)(escapePath(proper), status, request);
            if (file === path)
                return found;
        }
        return undefined;
    };
    return search;
}
function searchPagesProject(build) {
    const search = searchAssets(build, 'auto-trailing-slash', 308);
    return (path, request) => {
        // Unlike a Worker, Pages looks for no other page if a name with `.html` has no file, and it always strips `index`.
        if (path.endsWith('.html'))
            return build.fileAt(path) && search(path, request);
        const isIndex = path.endsWith('/index') && !build.fileAt(path);
        return isIndex ? (0,_routing_js__WEBPACK_IMPORTED_MODULE_3__/* .redirectTo */ .SE)(escapePath(`${(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(path)}/`), 308, request) : search(path, request);
    };
}
function escapePath(path) {
    return /[^\w./-]/.test(path) ? `/${(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(path).map(encodeURIComponent).join('/')}` : path;
}
/** The rules of `_redirects` that Cloudflare keeps. `stripsIndex` says that `/index.html` redirects to `/`. */
function readRedirects(config, stripsIndex) {
    const rules = new Map();
    let [staticCount, dynamicCount] = [0, 0];
    for (const { fields, source } of (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_9__.splitRedirectsFile)(config.read('_redirects'))) {
        const [written = '', to = '', code = '302'] = fields;
        if (fields.length > 3 || written.startsWith('https://'))
            continue;
        const from = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(written.replace(/\?.*/, ''));
        // Each rule after the first dynamic one counts as dynamic.
        if (dynamicCount > 0 || /\*|:[A-Za-z]/.test(from))
            dynamicCount++;
        else if (++staticCount > MAX_STATIC_REDIRECTS)
            continue;
        if (dynamicCount > MAX_DYNAMIC_REDIRECTS)
            break;
        const status = Number(code);
        const isValid = STATUSES.includes(status) && /^(\/|https:\/\/)/.test(to);
        const wouldLoop = /^(\/.*)?\/index(\.html)?$/.test(to) && (from.endsWith('/*') || (stripsIndex && from.endsWith('/')));
        if (isValid && !wouldLoop && !rules.has(from))
            rules.set(from, { ...(0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .compileUrlPattern */ .z_)(from), to, status, source });
    }
    // A proxy is dropped last, so it still hides a later rule for its path.
    return new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_4__/* .RuleList */ .V([...rules.values()].filter(({ to, status }) => status !== 200 || to?.startsWith('/')));
}
/** The blocks of `_headers` that Cloudflare keeps, in one list for each pattern. */
function readHeaderBlocks(config) {
    const isValid = ({ pattern, hasLines }) => hasLines === true && /^(\/|https:\/\/)[^*]*\*?[^*]*$/.test(pattern);
    const lines = (0,_config_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(config.read('_headers')).filter(({ text }) => text.length <= MAX_HEADER_LINE_LENGTH);
    // A bare `*` starts no block, so the lines below it join the block above.
    const blocks = (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_9__.parseHeadersFile)(lines, /^(\/|\w+:\/\/)/)
        .filter(isValid)
        .slice(0, MAX_HEADER_BLOCKS);
    return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(blocks, ({ pattern }) => pattern).values()];
}
function mergeBlocks(blocks) {
    return {
        ...blocks[0],
        headers: blocks.flatMap(({ headers }) => headers),
        removedHeaders: blocks.flatMap(({ removedHeaders }) => removedHeaders),
    };
}
/** Whether `include` takes a request's path, and `exclude` does not. */
function compilePathFilter(include, exclude) {
    const [included, excluded] = [(0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .pathRules */ .f5)(include), (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .pathRules */ .f5)(exclude)];
    return (request) => included.matches(request).length > 0 && excluded.matches(request).length === 0;
}


/***/ }),

/***/ 34713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l6: () => (/* binding */ middlewareProblems),
/* harmony export */   o1: () => (/* binding */ readPagesFunctions),
/* harmony export */   r: () => (/* binding */ readNetlifyFunctions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80630);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1319);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66092);
/* harmony import */ var _rules_regex_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30967);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50454);
/* harmony import */ var _platform_rule_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89852);








const SCRIPT = /\.([cm]?[jt]s|[jt]sx|json)$/;
// A function is a program, so its `export const config = { path }` is only looked for. Manifests have the same key.
const PATH_SETTING = /\bpath["']?\s*:\s*(\[[^\]]{0,5000}\]|["'`]\/[^"'`]*["'`])/g;
/** Middleware can hide any page, and the gate does not run it. For a server build, `Server` reports this. */
function middlewareProblems({ build }, files) {
    return (build.server ? [] : files).flatMap((file) => {
        const [header] = /x-robots-tag|www-authenticate/i.exec((0,_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readCode */ .wr)(file)) ?? [];
        if (!file || !header)
            return [];
        const message = `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)} may set ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(header)} on any page, and was not run`;
        return { location: { file }, message, fix: 'Check the deployed site too: give its URL as `site`.' };
    });
}
/** On Cloudflare Pages, each file in `functions` serves the path that its name spells. Middleware sees all paths below it. */
function readPagesFunctions({ projectFolder }) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(projectFolder, 'functions');
    const rules = Array.from(new _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .FileTree */ .h(folder).files(_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .SCRIPT_EXTENSION */ .au), (names) => {
        const pattern = `/${(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFor */ .p0)(names)}`
            .replace(_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .SCRIPT_EXTENSION */ .au, '')
            .replace(/\/(_middleware|\[\[.*\]\].*)$/, '/*')
            .replace(/\/index$/, '/')
            .replace(/\[.*?\]/g, ':name');
        return { regex: (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_5__/* .compileRegex */ .DL)((0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .looseSource */ .oH)(pattern)), source: { file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, ...names) } };
    });
    return new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_6__/* .RuleList */ .V(rules);
}
function readNetlifyFunctions({ projectFolder }, settings = {}) {
    const { folder = 'netlify/functions', edgeFolder = 'netlify/edge-functions', edgePaths = [] } = settings;
    // The entry of a function is a file in the folder, or in a folder of its own.
    const entriesIn = (...folders) => folders
        .flatMap((each) => (0,_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .listFolder */ .bt)(projectFolder, each))
        .flatMap((entry) => (SCRIPT.test(entry) ? entry : (0,_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .listFolder */ .bt)(entry)))
        .filter((file) => SCRIPT.test(file));
    const edgeFiles = entriesIn(edgeFolder, '.netlify/edge-functions', '.netlify/v1/edge-functions');
    return {
        served: toRules(entriesIn(folder, '.netlify/functions-internal', '.netlify/v1/functions').flatMap(declaredPaths)),
        intercepted: toRules([...edgePaths, ...edgeFiles.flatMap(declaredPaths)]),
        edgeFiles,
    };
}
function declaredPaths(file) {
    return [...(0,_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readSource */ .o$)(file).matchAll(PATH_SETTING)].flatMap(([, value = '']) => value.match(/(?<=["'`])\/[^"'`]*/g) ?? []);
}
/** A path is a URLPattern. From its first group or modifier on, it is taken to match anything. */
function toRules(paths) {
    return (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .pathRules */ .f5)(paths.map((path) => path.replace(/\/[^/]*([({?+]|:\w+\*).*/s, '/*')));
}


/***/ }),

/***/ 60622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyHeaderBlocks: () => (/* binding */ applyHeaderBlocks),
/* harmony export */   compileHeaderBlocks: () => (/* binding */ compileHeaderBlocks),
/* harmony export */   compileRedirect: () => (/* binding */ compileRedirect),
/* harmony export */   parseHeadersFile: () => (/* binding */ parseHeadersFile),
/* harmony export */   parseRedirectsFile: () => (/* binding */ parseRedirectsFile),
/* harmony export */   readRuleFiles: () => (/* binding */ readRuleFiles),
/* harmony export */   routeByRedirects: () => (/* binding */ routeByRedirects),
/* harmony export */   splitRedirectsFile: () => (/* binding */ splitRedirectsFile)
/* harmony export */ });
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56950);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7421);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50454);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48496);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34713);
/* harmony import */ var _platform_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89852);






/** Several platforms read `_headers` and `_redirects`. If none is known, each choice is the kindest of theirs. */
async function readRuleFiles(config) {
    const headers = compileHeaderBlocks(parseHeadersFile((0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(config.read('_headers'))));
    const redirects = new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_2__/* .RuleList */ .V(parseRedirectsFile(config.read('_redirects')).map(compileRedirect));
    // A project that is set up in a dashboard has functions, and no config file.
    const functions = [
        ...(config.find('functions') ? [(0,_functions_js__WEBPACK_IMPORTED_MODULE_4__/* .readPagesFunctions */ .o1)(config)] : []),
        ...(config.find('netlify/functions') ? [(0,_functions_js__WEBPACK_IMPORTED_MODULE_4__/* .readNetlifyFunctions */ .r)(config).served] : []),
    ];
    const searchFunctions = (target) => functions.some((rules) => rules.matches(target).length > 0) ? _routing_js__WEBPACK_IMPORTED_MODULE_1__/* .MAYBE_RUN_TIME */ .fU : undefined;
    const route = (request, build) => applyHeaderBlocks(routeByRedirects(redirects, request, build, searchFunctions), headers.matches(request));
    return [{ rules: [headers, redirects], assumesAppFallback: true, route }];
}
/** `pattern` tells which lines start a block. */
function parseHeadersFile(lines, pattern = /^(\/|\*|\w+:\/\/)/) {
    const blocks = [];
    for (const { text, source } of lines) {
        const block = blocks.at(-1);
        if (pattern.test(text)) {
            blocks.push({ pattern: text, source, headers: [], removedHeaders: [] });
        }
        else if (block && /^(!|[^#].*:)/.test(text)) {
            const [, removal, written = '', value = ''] = /^(!)?([^:]*):?(.*)$/s.exec(text) ?? [];
            const name = (0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .headerNameOf */ .gk)(written);
            block.hasLines = true;
            if (name && removal)
                block.removedHeaders.push(name);
            else if (name)
                block.headers.push({ name, value: value.trim(), source });
            else if (!removal && /^basic-auth\s*$/i.test(written))
                block.login = source;
        }
    }
    return blocks;
}
/** Keeps the blocks that matter to a crawler. By default, a pattern is exact on letter case and slashes. */
function compileHeaderBlocks(blocks, compile = _platform_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .compileUrlPattern */ .z_) {
    const kept = blocks.filter(({ headers, removedHeaders, login }) => login ?? headers[0] ?? removedHeaders[0]);
    return new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_2__/* .RuleList */ .V(kept.map((block) => ({ ...block, ...compile(block.pattern) })));
}
/** A login covers every answer. Headers are set only on files, and not on what a function or proxy answers. */
function applyHeaderBlocks(answer, matches, byRule = _platform_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .headersByRule */ .MQ) {
    const login = matches.find(({ rule }) => rule.login)?.rule.login;
    if (login)
        return { type: 'status', status: 401, source: login };
    return answer.type === 'file' ? (0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .withHeaders */ .jL)(answer, (0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .kindestHeaders */ .X$)(byRule(matches))) : answer;
}
/** The fields of each line that is no comment. */
function splitRedirectsFile(config) {
    return (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(config)
        .map(({ text, source }) => ({ fields: text.replace(/(^|\s)#.*/s, '').match(/\S+/g) ?? [], source }))
        .filter(({ fields }) => fields.length > 1);
}
/** A line is `from [name=value…] [to] [status[!]] [Condition=value…]`. */
function parseRedirectsFile(config) {
    return splitRedirectsFile(config).flatMap(({ fields: [from = '', ...fields], source }) => {
        const queryLength = fields.findIndex((field) => !/^[^/:=]+=/.test(field));
        const rest = fields.slice(queryLength);
        // People leave the first slash off the target of a fall-back. That Netlify refuses this is not confirmed.
        const to = /^\/|^https?:/i.test(rest[0] ?? '') || rest[1] === '200' ? rest.shift()?.replace(/^\.\//, '') : undefined;
        const status = /^\d{3}!?$/.test(rest[0] ?? '') ? rest.shift() : undefined;
        if (queryLength < 0 || !(to || status) || !rest.every((field) => field.includes('=')))
            return [];
        return {
            from,
            to,
            status: Number.parseInt(status ?? '301', 10),
            force: status?.endsWith('!') ?? false,
            query: Object.fromEntries(fields.slice(0, queryLength).map((field) => field.split('='))),
            conditionNames: rest.map((field) => field.replace(/=.*/, '')),
            source,
        };
    });
}
function compileRedirect({ from, query, conditionNames, ...rule }) {
    const ofQuery = Object.entries(query).map(([key, written]) => {
        const value = String(written);
        return { type: 'query', key, value: /^:\w+$/.test(value) ? `(?<${value.slice(1)}>.*)` : (0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegex */ .$f)(value) };
    });
    const others = conditionNames.filter((name) => !/^role$/i.test(name));
    const needsRole = others.length < conditionNames.length;
    return {
        ...rule,
        ...(0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .compileUrlPattern */ .z_)(from, _platform_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .looseSource */ .oH, [...ofQuery, ...others.map(toCondition)]),
        // A role rule that refuses a visitor gives 404, if no later rule takes the path.
        status: needsRole ? 404 : rule.status,
        isRunTime: rule.to?.startsWith('/.netlify/'),
        needsRole,
    };
}
/** Googlebot has no cookie or language, and its country is not known. */
function toCondition(name) {
    if (/^signed?$/i.test(name))
        return { type: 'header', key: 'user-agent' };
    return /^(cookie|language)$/i.test(name) ? { type: 'cookie' } : { type: 'header', key: 'x-country' };
}
/** The first rule that matches ends the search. If that rule is not forced, a file beats it. */
function routeByRedirects(rules, request, build, searchFunctions, searchFiles) {
    const matches = rules.matches(request);
    const match = matches.find(({ rule }) => !rule.needsRole) ?? matches[0];
    const found = match?.rule.force ? undefined : (build.search(request, searchFiles) ?? searchFunctions(request));
    if (found || !match)
        return found ?? build.notFound(request);
    const search = (target) => build.search(target) ?? searchFunctions(target) ?? build.notFound(target, false);
    const answer = (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .applyRule */ .xu)(match, request, search);
    if (match.rule.force || answer.type === 'redirect' || answer.type === 'run-time')
        return answer;
    // A server gets its turn before a fall-back does.
    const unserved = build.notFound(request, false);
    return unserved.type === 'run-time' && (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .isCatchAll */ .HE)(match.rule, request) ? unserved : answer;
}


/***/ })

};
