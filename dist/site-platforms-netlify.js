export const id = 553;
export const ids = [553];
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

/***/ 50553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readNetlify: () => (/* binding */ readNetlify)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(77934);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1319);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7421);
/* harmony import */ var _rules_regex_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30967);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50454);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48496);
/* harmony import */ var _config_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35028);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34713);
/* harmony import */ var _platform_rule_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(89852);
/* harmony import */ var _rule_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60622);












// Netlify skips a rule that lacks a field, and deploys the rest.
const REDIRECT = valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    from: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    to: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    query: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp,
    // These are the older names of those three.
    origin: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    destination: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    params: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp,
    status: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_11__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP()])),
    force: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .unknown */ .L5J()),
    conditions: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp,
});
const HEADER = valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ for: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq, values: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp });
const RULES = { headers: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(HEADER)), redirects: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(REDIRECT)) };
const BUILD = {
    base: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    publish: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    command: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    processing: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ html: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ pretty_urls: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .unknown */ .L5J()) })) })),
};
const CONTEXT = valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ ...BUILD, ...RULES });
const SCHEMA = valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    ...RULES,
    'redirects!': (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(REDIRECT),
    spa_fallback: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .unknown */ .L5J()),
    build: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ ...BUILD, functions: valibot__WEBPACK_IMPORTED_MODULE_11__/* .fallback */ .NpB(_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq, undefined), edge_functions: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq }), {}),
    context: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .objectWithRest */ .U1j({ production: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(CONTEXT) }, valibot__WEBPACK_IMPORTED_MODULE_11__/* .fallback */ .NpB(CONTEXT, {})), {}),
    functions: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ directory: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq }), {}),
    edge_functions: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ path: valibot__WEBPACK_IMPORTED_MODULE_11__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_11__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP())]), '/*') })),
});
const SPA_FALLBACK = { from: '/*', to: '/index.html', status: 200, force: false, query: {}, conditionNames: [] };
const USUAL_BRANCHES = ['main', 'master'];
async function readNetlify(config) {
    const toml = await (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .parseConfig */ .o4)(config.read('netlify.toml'), SCHEMA);
    // Framework adapters write this file.
    const generated = await (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .parseConfig */ .o4)(config.read('.netlify/v1/config.json'), SCHEMA);
    // The context of a branch wins over production's. Only the dashboard knows which branch is production.
    const branches = USUAL_BRANCHES.filter((name) => toml.context[name]?.headers ?? toml.context[name]?.redirects);
    return [undefined, ...branches].map((branch) => readSite(config, toml, generated, branch));
}
function readSite(config, toml, generated, branch) {
    const { file } = (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .locationOf */ .hD)(toml);
    const { production, ...previews } = toml.context;
    const { base = '', publish, command, processing, functions, edge_functions } = { ...toml.build, ...production };
    // The list of a context replaces the list at the top.
    const lists = [{ ...toml, ...production, ...(branch && previews[branch]) }, generated];
    const blocks = [
        ...(0,_rule_files_js__WEBPACK_IMPORTED_MODULE_10__.parseHeadersFile)((0,_config_js__WEBPACK_IMPORTED_MODULE_6__/* .linesOf */ .Dx)(config.read('_headers'))),
        ...lists.flatMap(({ headers = [] }) => headers.map(toHeaderBlock)),
    ];
    const headers = (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_10__.compileHeaderBlocks)(blocks.filter(({ pattern }) => pattern.startsWith('/')), (pattern) => ({ regex: (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .compileRegex */ .DL)((0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .looseSource */ .oH)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .requestPath */ .Zq)(pattern)), { ignoreCase: true }) }));
    const written = [
        ...generated['redirects!'].flatMap(toRedirect),
        ...(0,_rule_files_js__WEBPACK_IMPORTED_MODULE_10__.parseRedirectsFile)(config.read('_redirects')),
        ...lists.flatMap(({ redirects = [] }) => redirects.flatMap(toRedirect)),
        ...[toml, generated]
            .filter(({ spa_fallback }) => spa_fallback === true)
            .map((each) => ({ ...SPA_FALLBACK, source: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .locationOf */ .hD)(each, 'spa_fallback') })),
    ];
    // A splat works only at the end of a path.
    const valid = written.filter(({ from }) => !/\*[^*]/.test(from));
    const redirects = new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__/* .RuleList */ .V(valid.map(withWholePlaceholders).map(_rule_files_js__WEBPACK_IMPORTED_MODULE_10__.compileRedirect));
    const { served, intercepted, edgeFiles } = (0,_functions_js__WEBPACK_IMPORTED_MODULE_8__/* .readNetlifyFunctions */ .r)(config, {
        folder: toml.functions.directory ?? functions,
        edgeFolder: edge_functions,
        edgePaths: toml.edge_functions.flatMap(({ path }) => path),
    });
    const searchFunctions = (target) => {
        const [match] = config.build.router ? [] : served.matches(target);
        return match && (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .runTimeBy */ .Op)(match.rule, target);
    };
    return {
        target: branch,
        outputFolder: publish ? { path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(base, publish), configFile: file } : undefined,
        projectFolder: base ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file), base) : undefined,
        buildCommand: command,
        previewCommands: Object.values(previews)
            .map((context) => context.command)
            .join('\n'),
        rules: [headers, redirects],
        problems: [...(0,_functions_js__WEBPACK_IMPORTED_MODULE_8__/* .middlewareProblems */ .l6)(config, edgeFiles), ...statusProblems(written, (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .locationOf */ .hD)(generated).file)],
        reservedPath: '/.netlify/',
        ignoresCase: true,
        route(request, build) {
            const searchFiles = processing?.html?.pretty_urls === false ? build.anySpelling : searchPrettyUrls(build);
            const found = (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_10__.routeByRedirects)(redirects, request, build, searchFunctions, searchFiles);
            const answer = found.type === 'status' && intercepted.matches(request).length > 0 ? _routing_js__WEBPACK_IMPORTED_MODULE_3__/* .MAYBE_RUN_TIME */ .fU : found;
            // Netlify has no `!` lines, and fills in no placeholder in a header.
            return (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_10__.applyHeaderBlocks)(answer, headers.matches(request), (matches) => matches.map(({ rule }) => rule.headers ?? []));
        },
    };
}
/** A page has one path, in lower case. That path ends in a slash if the page is the index of a folder. */
function searchPrettyUrls(build) {
    return (path, request) => {
        const found = build.anySpelling(path);
        if (!found || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isHtmlFile */ .aR)(found.file))
            return found;
        const stem = path.replace(/\/$/, '');
        const isIndex = /(^|\/)index\.html?$/i.test(found.file) && !/\/index$/i.test(stem);
        const spelled = _paths_js__WEBPACK_IMPORTED_MODULE_2__/* .HTML_FILE */ .by.test(path) ? path : isIndex ? `${stem}/` : stem;
        const { length } = build.rootPath;
        // The digits of an escape stay in upper case.
        const proper = spelled.slice(0, length) + (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .requestPath */ .Zq)(spelled.slice(length - 1).toLowerCase()).slice(1);
        return proper === path ? found : (0,_routing_js__WEBPACK_IMPORTED_MODULE_3__/* .redirectTo */ .SE)(proper.replace(/\/+/g, '/'), 301, request);
    };
}
function toHeaderBlock(rule) {
    const { for: pattern = '', values } = rule;
    const source = (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .locationOf */ .hD)(rule);
    const login = (0,_routing_js__WEBPACK_IMPORTED_MODULE_3__/* .findHeader */ .Jj)(values, 'basic-auth') ? source : undefined;
    return { pattern: pattern.trim(), headers: (0,_routing_js__WEBPACK_IMPORTED_MODULE_3__/* .pickHeaders */ .EO)(values, source), removedHeaders: [], login, source };
}
function toRedirect(rule) {
    const { from = rule.origin, to = rule.destination, params, conditions } = rule;
    if (!from)
        return [];
    const [status, force, query] = [Number(rule.status) || 301, rule.force === true, { ...params, ...rule.query }];
    return [{ from, to, status, force, query, conditionNames: Object.keys(conditions), source: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .locationOf */ .hD)(rule) }];
}
/** A placeholder is a whole segment. So `:slug.html` is one name, and `post-:id` is plain text. */
function withWholePlaceholders(redirect) {
    let { to } = redirect;
    const from = redirect.from.replace(/(?<=[^/]):(?=[a-z])/gi, '%3A').replace(/(?<=\/:)[^/]+/g, (name) => {
        const plain = name.replace(/\W/g, '_');
        to = to?.replaceAll(`:${name}`, `:${plain}`);
        return plain;
    });
    return { ...redirect, from, to };
}
function statusProblems(redirects, generatedFile) {
    const rule = redirects.find(({ status, source }) => status === 307 && source.file !== generatedFile);
    const message = 'Netlify does not support the status 307, so this redirect may not work';
    return rule ? [{ location: rule.source, message, fix: 'Use 302.' }] : [];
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
