export const id = 6225;
export const ids = [6225];
export const modules = {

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

/***/ 85717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ indexAt)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);

/** The index page of the folder at a path, which may lack its closing slash. */
function indexAt({ fileAt }, path) {
    return fileAt(`${(0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .asFolder */ .hS)(path)}index.html`) ?? fileAt(`${(0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .asFolder */ .hS)(path)}index.htm`);
}


/***/ }),

/***/ 58672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vr: () => (/* binding */ CONDITIONS),
/* harmony export */   Zz: () => (/* binding */ routeRequest),
/* harmony export */   _q: () => (/* binding */ compileRoutes),
/* harmony export */   a$: () => (/* binding */ ROUTE)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77934);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7421);
/* harmony import */ var _rules_conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35201);
/* harmony import */ var _rules_regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30967);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50454);
/* harmony import */ var _config_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35028);
/* harmony import */ var _platform_rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89852);








const CONDITION = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    type: valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    key: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
    value: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J())])),
});
const CONDITIONS = { has: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(CONDITION), missing: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(CONDITION) };
/** A route of the Build Output API, which all of vercel.json compiles to. */
const ROUTE = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    ...CONDITIONS,
    handle: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
    src: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
    dest: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
    status: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()),
    // Other names for those three. A destination that is no text is a service.
    source: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
    destination: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()),
    statusCode: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()),
    headers: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()), {}),
    methods: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP())),
    continue: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .flag */ .Jt,
    check: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .flag */ .Jt,
    caseSensitive: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .flag */ .Jt,
    middlewarePath: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq,
    mitigate: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ action: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq })),
    transforms: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ type: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, op: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq, target: valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ key: valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J() }), args: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J(), '') })),
});
/** The build is searched after each of these. */
const SEARCH_PHASES = ['start', 'filesystem', 'rewrite', 'resource', 'miss'];
const PHASES = [...SEARCH_PHASES, 'hit'];
/** Each list of routes starts in the first phase, and a `handle` opens another. */
function compileRoutes(lists) {
    const rules = new Map(PHASES.map((phase) => [phase, []]));
    for (const routes of lists) {
        let phase = 'start';
        for (const route of routes) {
            if (route.handle)
                phase = route.handle;
            else if (route.methods?.some((method) => /^get$/i.test(method)) ?? true)
                rules.get(phase)?.push(...compileRoute(route, phase));
        }
    }
    return Object.fromEntries([...rules].map(([phase, list]) => [phase, new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_4__/* .RuleList */ .V(list)]));
}
function compileRoute(route, phase) {
    const { destination, location: source, middlewarePath } = route;
    const transformed = route.transforms
        .filter(({ type }) => type === 'response.headers')
        .flatMap(({ op, target, args }) => (0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .pickHeaders */ .EO)({ [String(target.key)]: op === 'delete' ? '' : args }, source));
    const headers = [...(0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .pickHeaders */ .EO)(route.headers, source), ...transformed];
    // A crawler cannot solve a challenge, so that refuses it as `deny` does.
    const refusal = /^(deny|challenge)$/.test(route.mitigate?.action ?? '') ? 403 : undefined;
    const status = refusal ?? route.status ?? route.statusCode ?? 200;
    const location = status >= 300 ? (0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .findHeader */ .Jj)(route.headers, 'location') : undefined;
    const to = location || (route.dest ?? (typeof destination === 'string' ? destination : undefined));
    if (route.continue && !(to || status >= 400 || headers.length > 0 || middlewarePath))
        return [];
    // The default is not confirmed. It is kind to match few paths before the files are searched, and many after a miss.
    const ignoreCase = !(route.caseSensitive ?? (phase === 'start' || phase === 'hit'));
    const rule = {
        ...route,
        regex: (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .compileRegex */ .DL)(route.src ?? route.source ?? '', { ignoreCase }),
        conditions: (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .compileConditions */ .a)(route),
        // A redirect with no Location header is no redirect.
        status: location || status >= 400 ? status : 200,
        isRunTime: typeof destination === 'object' || (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(to ?? ''),
    };
    return [{ ...rule, to, headers, source }];
}
// Frameworks rewrite a request a few times. The gate gives up on a chain of rules that is far longer.
const MAX_REWRITES = 50;
/** Runs the phases in order. A route may add a header, rewrite the path, answer, or end its phase. */
function routeRequest(phases, request, build) {
    const applied = [];
    let target = request;
    let rewrittenBy;
    let rewriteCount = 0;
    const search = () => {
        const found = build.search(target);
        if (!found || !rewrittenBy)
            return found;
        return found.type === 'run-time'
            ? { ...found, ...(0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .runTimeBy */ .Op)(rewrittenBy, request) }
            : { ...found, source: rewrittenBy.source };
    };
    const runPhase = (rules, from = 0) => {
        for (const match of rules.eachMatch(target, from)) {
            const { rule, captures, position } = match;
            const { status = 200, source } = rule;
            const to = (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .fillGroups */ .yO)(rule.to ?? '', captures);
            applied.push(match);
            if (status >= 400)
                return { type: 'status', status, source };
            if (status >= 300)
                return (0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .redirectTo */ .SE)(to, status, request, source);
            if (rule.isRunTime)
                return (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .runTimeBy */ .Op)(rule, request);
            if (rule.to) {
                if (++rewriteCount > MAX_REWRITES)
                    return _routing_js__WEBPACK_IMPORTED_MODULE_1__/* .MAYBE_RUN_TIME */ .fU;
                const path = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(to);
                target = { origin: request.origin, path: path.includes('?') ? path : path + (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(request.path) };
                rewrittenBy = rule;
                if (rule.check || rule.continue)
                    return (rule.check ? search() : undefined) ?? runPhase(rules, position + 1);
            }
            if (!rule.continue)
                break;
        }
        return undefined;
    };
    let answer;
    let searched;
    for (const phase of SEARCH_PHASES) {
        answer = runPhase(phases[phase]) ?? (searched === target ? undefined : search());
        searched = target;
        if (answer)
            break;
    }
    const headers = (0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .kindestHeaders */ .X$)((0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .headersByRule */ .MQ)(applied.concat(answer ? phases.hit.matches(target) : []), _rules_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .fillGroups */ .yO));
    answer ??= build.notFound(request);
    // Middleware may answer, or rewrite to a page that is there.
    const mayBeServed = answer.type === 'status' && applied.some(({ rule }) => rule.middlewarePath !== undefined);
    return (0,_routing_js__WEBPACK_IMPORTED_MODULE_1__/* .withHeaders */ .jL)(mayBeServed ? _routing_js__WEBPACK_IMPORTED_MODULE_1__/* .MAYBE_RUN_TIME */ .fU : answer, headers);
}


/***/ }),

/***/ 56225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readVercel: () => (/* binding */ readVercel)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/site/project-files.ts
var project_files = __webpack_require__(66092);
// EXTERNAL MODULE: ./src/site/routing.ts
var routing = __webpack_require__(7421);
// EXTERNAL MODULE: ./src/site/platforms/config.ts
var platforms_config = __webpack_require__(48496);
// EXTERNAL MODULE: ./src/site/platforms/functions.ts
var functions = __webpack_require__(34713);
// EXTERNAL MODULE: ./src/site/platforms/platform.ts
var platform = __webpack_require__(85717);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
;// CONCATENATED MODULE: ./src/site/platforms/vercel-bulk-redirects.ts







// In CSV every value is text, and in JSON it may be a number or a boolean.
const value = dist/* optional */.lqM(dist/* pipe */.FsL(dist/* unknown */.L5J(), dist/* transform */.pdi(String)), '');
const ROWS = dist/* array */.YOg(dist/* object */.Ikc({ source: dist/* string */.YjP(), destination: dist/* string */.YjP(), permanent: value, statusCode: value, caseSensitive: value }));
const TRUE = /^t(rue)?$/i;
const FIX = 'Write it before this check, with a `source` and a `destination` in each row.';
/** The build may be what writes these files, so one that cannot be read does not stop the run. */
async function readBulkRedirects(path) {
    const files = (0,disk/* statOf */._N)(path)?.isDirectory() ? (0,project_files/* listFolder */.bt)(path).filter((file) => /\.(csv|jsonl?)$/i.test(file)) : [path];
    const [exactCase, anyCase] = [new Map(), new Map()];
    const problems = [];
    for (const file of files) {
        try {
            for (const row of dist/* parse */.qgA(ROWS, await parseRows((0,platforms_config/* readConfigText */.im)(file)))) {
                const status = Number(row.statusCode) || (TRUE.test(row.permanent) ? 308 : 307);
                const redirect = () => ({ type: 'redirect', status, location: row.destination, source: { file } });
                const from = (0,address/* formatAddress */.M0)((0,address/* parseAddress */.or)(row.source) ?? { origin: '', path: (0,address/* requestPath */.Zq)(row.source) });
                if (TRUE.test(row.caseSensitive))
                    (0,collections/* cached */.PO)(exactCase, from, redirect);
                else
                    (0,collections/* cached */.PO)(anyCase, from.toLowerCase(), redirect);
            }
        }
        catch (error) {
            const invalid = `${(0,format/* quote */.hD)(file)} is not a list of redirects, so it was left out`;
            const message = error instanceof platforms_config/* ConfigError */.xL ? error.problem.message : invalid;
            problems.push({ location: { file }, message, fix: FIX });
        }
    }
    const find = ({ origin, path }) => [origin + path, path, origin + (0,address/* withoutQuery */.j$)(path), (0,address/* withoutQuery */.j$)(path)]
        .map((url) => exactCase.get(url) ?? anyCase.get(url.toLowerCase()))
        .find(Boolean);
    return { find, problems };
}
async function parseRows({ file, text }) {
    if (/\.json$/i.test(file))
        return JSON.parse(text);
    const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
    if (/\.jsonl$/i.test(file))
        return lines.map((line) => JSON.parse(line));
    const { parse } = await __webpack_require__.e(/* import() */ 5175).then(__webpack_require__.bind(__webpack_require__, 25175));
    return parse(lines.join('\n'), { columns: true, trim: true, relax_column_count: true });
}

// EXTERNAL MODULE: ./src/site/file-tree.ts
var file_tree = __webpack_require__(80630);
// EXTERNAL MODULE: ./src/site/paths.ts
var paths = __webpack_require__(1319);
// EXTERNAL MODULE: ./src/site/platforms/config-document.ts
var config_document = __webpack_require__(35028);
// EXTERNAL MODULE: ./src/site/platforms/vercel-routes.ts
var vercel_routes = __webpack_require__(58672);
;// CONCATENATED MODULE: ./src/site/platforms/vercel-output.ts









const CONFIG = dist/* object */.Ikc({
    routes: (0,config_document/* listOf */.c3)(vercel_routes/* ROUTE */.a$),
    overrides: dist/* nullish */.cl6(dist/* record */.g1P(dist/* string */.YjP(), dist/* object */.Ikc({ path: config_document/* text */.Qq })), {}),
});
const PRERENDER = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* object */.Ikc({
    fallback: dist/* union */.KCZ([dist/* string */.YjP(), dist/* object */.Ikc({ fsPath: dist/* string */.YjP() })]),
    initialStatus: dist/* optional */.lqM(dist/* number */.aig(), 200),
    initialHeaders: dist/* optional */.lqM(dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()), {}),
    // With this, the file is only a shell that a function completes.
    chain: dist/* optional */.lqM(dist/* never */.ZmZ()),
}));
const PRERENDER_CONFIG = /\.prerender-config\.json$/;
/** Reads `.vercel/output`. Undefined for any other build. */
async function readBuildOutput({ folder, layers }) {
    const configFile = new file_tree/* FileTree */.h(folder).find(['config.json'])?.file;
    if (!configFile || !layers.some((layer) => layer.folder === external_node_path_.posix.join(folder, 'static')))
        return undefined;
    const { routes, overrides } = await (0,config_document/* parseConfig */.o4)((0,platforms_config/* readConfigText */.im)(configFile), CONFIG);
    const keyOf = (path) => (0,paths/* namesOf */.eZ)((0,paths/* stemOf */.Vc)(path)).join('/');
    const renamed = new Map(Object.entries(overrides).flatMap(([file, { path }]) => path === undefined ? [] : [[keyOf(external_node_path_.posix.join('/', path)), `/${(0,paths/* pathFor */.p0)(file.split('/'))}`]]));
    const functions = new file_tree/* FileTree */.h(external_node_path_.posix.join(folder, 'functions'));
    const prerendered = new Map();
    const searchFunctions = (path) => {
        const stem = path.replace(/\/$/, '') || '/index';
        const prerender = functions.find((0,paths/* namesOf */.eZ)(`${stem}.prerender-config.json`));
        // The page of a route such as `/blog/[slug]` is a placeholder.
        if (prerender && !prerender.failure && !stem.includes('[')) {
            return (0,collections/* cached */.PO)(prerendered, prerender.file, () => readPrerender(prerender.file, (0,paths/* namesOf */.eZ)(stem), functions));
        }
        return prerender || functions.hasFolder((0,paths/* namesOf */.eZ)(`${stem}.func`)) ? routing/* RUN_TIME */.id : undefined;
    };
    return {
        routes: routes.map((route) => ({ ...route, location: (0,config_document/* locationOf */.hD)(route) })),
        pagePaths: () => Array.from(functions.files(PRERENDER_CONFIG), (names) => `/${(0,paths/* pathFor */.p0)(names)}`.replace(PRERENDER_CONFIG, ''))
            .filter((path) => {
            const answer = searchFunctions(path);
            return answer?.type === 'file' && (0,paths/* isHtmlFile */.aR)(answer.file);
        })
            .map((path) => (0,paths/* stemOf */.Vc)(path) || '/'),
        search(path, build) {
            const file = renamed.get(keyOf(path));
            return (file ? build.fileAt(file) : undefined) ?? build.anySpelling(path) ?? searchFunctions(path);
        },
    };
}
function readPrerender(file, names, functions) {
    const result = dist/* safeParse */.xLC(PRERENDER, (0,platforms_config/* readConfigText */.im)(file).text);
    if (!result.success)
        return routing/* RUN_TIME */.id;
    const { fallback, initialStatus: status, initialHeaders } = result.output;
    const source = { file };
    if (status >= 400)
        return { type: 'status', status, source };
    if (status >= 300)
        return { type: 'redirect', status, location: (0,routing/* findHeader */.Jj)(initialHeaders, 'location'), source };
    const found = functions.find(names.with(-1, external_node_path_.posix.basename(typeof fallback === 'string' ? fallback : fallback.fsPath)));
    return found ? { ...found, headers: (0,routing/* pickHeaders */.EO)(initialHeaders, source) } : routing/* RUN_TIME */.id;
}

;// CONCATENATED MODULE: ./src/site/platforms/vercel.ts












/** The presets that send each path with no file to the home page, and the package by which Vercel picks each. */
const FALLBACK_PRESETS = {
    angular: '@angular/cli',
    'create-react-app': 'react-scripts',
    dojo: '@dojo/framework',
    ember: 'ember-cli',
    'ionic-angular': '@ionic/angular',
    'ionic-react': '@ionic/react',
    nuxtjs: 'nuxt',
    polymer: 'polymer-cli',
    preact: 'preact-cli',
    sanity: 'sanity',
    stencil: '@stencil/core',
    svelte: 'sirv-cli',
    umijs: 'umi',
    vue: '@vue/cli-service',
};
/** On Vercel's own machines, these write routes that a build made elsewhere does not show. */
const ADAPTED_PACKAGES = ['next', 'gatsby', 'nuxt', '@sveltejs/kit', '@react-router/dev', '@remix-run/dev'];
/** The presets of these have no fall-back. */
const PLAIN_PACKAGES = ['vite', 'parcel', 'astro'];
async function readVercel(config, isCertain) {
    const { build, projectFolder } = config;
    const file = config.read(...platforms_config/* VERCEL_FILES */.sW);
    const script = findConfigScript(config);
    const output = await readBuildOutput(build);
    if (!file && !script && !output && !isCertain)
        return [];
    const project = file && (await (await Promise.all(/* import() */[__webpack_require__.e(1731), __webpack_require__.e(4872)]).then(__webpack_require__.bind(__webpack_require__, 24872))).readVercelConfig(file));
    const { outputDirectory, buildCommand, framework, bulkRedirectsPath, proxy, builds = [], cleanUrls } = project ?? {};
    const beside = (path) => external_node_path_.posix.join(external_node_path_.posix.dirname(file?.file ?? ''), path);
    const bulkRedirects = bulkRedirectsPath ? await readBulkRedirects(beside(bulkRedirectsPath)) : undefined;
    // A deploy puts the project's routes before those of the build.
    const phases = (0,vercel_routes/* compileRoutes */._q)([project?.routes ?? [], output?.routes ?? []]);
    const hasApi = !output && (0,disk/* exists */.t2)(projectFolder, 'api');
    const ownMiddleware = proxy?.entrypoint ? beside(proxy.entrypoint) : (0,project_files/* findScript */.fv)(projectFolder, 'middleware');
    const middleware = output || build.router ? undefined : ownMiddleware;
    const bulkProblems = bulkRedirects?.problems ?? [];
    const hasUnseenRules = Boolean(script || middleware) || builds.length + bulkProblems.length > 0;
    const isAdapted = framework !== null && (build.hasCleanUrls || (0,project_files/* hasDependency */.ws)(projectFolder, ...ADAPTED_PACKAGES));
    const hasBuildSettings = outputDirectory || framework || buildCommand || builds.length > 0;
    const searchIn = (files) => {
        if (output)
            return (path) => output.search(path, files);
        return isAdapted || hasUnseenRules ? files.anySpelling : searchStatic(files, cleanUrls);
    };
    const platform = {
        outputFolder: file && outputDirectory && !output ? { path: outputDirectory, configFile: file.file } : undefined,
        buildCommand: buildCommand ?? undefined,
        pagePaths: output?.pagePaths,
        rules: Object.values(phases),
        problems: [...scriptProblems(script), ...bulkProblems, ...(0,functions/* middlewareProblems */.l6)(config, [middleware])],
        reservedPath: '/_vercel/',
        assumesAppFallback: !output && (isAdapted || mayHaveFallback(framework, projectFolder)),
        hasUnseenRules,
        route: (request, files) => bulkRedirects?.find(request) ??
            (0,vercel_routes/* routeRequest */.Zz)(phases, request, {
                search: (target) => files.search(target, searchIn(files)) ??
                    (hasApi && /^\/api(\/|$)/.test((0,address/* withoutQuery */.j$)(target.path)) ? routing/* MAYBE_RUN_TIME */.fU : undefined),
                notFound: (target) => files.notFound(target),
            }),
    };
    return !hasBuildSettings && hasStrayPublicFolder(config) ? withPublicFolder(platform, config) : [platform];
}
/** `vercel build` runs the script, and puts its routes in the output. A site may also have a `vercel.js` of its own. */
function findConfigScript(config) {
    const script = (0,disk/* exists */.t2)(config.build.folder, 'builds.json') ? undefined : config.find(...platforms_config/* VERCEL_SCRIPTS */.lm);
    return /\bexport\b|\bmodule\.exports\b/.test((0,project_files/* readCode */.wr)(script)) ? script : undefined;
}
function scriptProblems(file) {
    if (!file)
        return [];
    const message = `${(0,format/* quote */.hD)(file)} is a program and was not run, so its headers, redirects and rewrites were not checked`;
    const fix = 'Build with `vercel build`, which writes them to `.vercel/output`, or move them to `vercel.json`.';
    return [{ location: { file }, message, fix }];
}
function hasStrayPublicFolder({ build, projectFolder }) {
    const isSiteAtTop = build.folder === projectFolder && !(0,disk/* exists */.t2)(projectFolder, 'package.json');
    return isSiteAtTop && (0,disk/* exists */.t2)(projectFolder, 'public') && !(0,disk/* exists */.t2)(projectFolder, 'public/index.html');
}
/** With no build, Vercel deploys `public` if it exists. The dashboard may name the top, so each folder is a site. */
function withPublicFolder(atTop, config) {
    const location = { file: config.find(...platforms_config/* VERCEL_FILES */.sW) ?? external_node_path_.posix.join(config.projectFolder, 'public') };
    const message = 'Vercel will serve `public`, which has no home page, unless its dashboard names another folder';
    const problem = { location, message, fix: 'In `vercel.json`, set `outputDirectory` to `.`.' };
    const route = ({ origin, path }, build) => build.search({ origin, path: `/public${path}` }) ?? { ...routing/* NOT_FOUND */.p2, source: location };
    return [
        { ...atTop, problems: [...(atTop.problems ?? []), problem] },
        { target: 'public', route },
    ];
}
/** A preset that was chosen in the dashboard cannot be seen. So only a known preset rules a fall-back out. */
function mayHaveFallback(framework, projectFolder) {
    if (framework !== undefined)
        return Object.hasOwn(FALLBACK_PRESETS, framework ?? '');
    const hasPlainPreset = (0,project_files/* hasDependency */.ws)(projectFolder, ...PLAIN_PACKAGES);
    return !hasPlainPreset || (0,project_files/* hasDependency */.ws)(projectFolder, ...Object.values(FALLBACK_PRESETS));
}
/** With `cleanUrls`, `a.html` is deployed as `a` and only as that. Without it, `/a` does not find `a.html`. */
function searchStatic(build, cleanUrls = false) {
    return (path) => {
        if (cleanUrls && path.endsWith('.html'))
            return undefined;
        const flat = cleanUrls ? build.fileAt(`${path.replace(/\/$/, '')}.html`) : undefined;
        return build.fileAt(path) ?? flat ?? (0,platform/* indexAt */.G)(build, path);
    };
}


/***/ })

};
