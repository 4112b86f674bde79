export const id = 622;
export const ids = [622];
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

/***/ 89852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ isCatchAll),
/* harmony export */   MP: () => (/* binding */ patternSource),
/* harmony export */   MQ: () => (/* binding */ headersByRule),
/* harmony export */   Op: () => (/* binding */ runTimeBy),
/* harmony export */   f5: () => (/* binding */ pathRules),
/* harmony export */   oH: () => (/* binding */ looseSource),
/* harmony export */   xu: () => (/* binding */ applyRule),
/* harmony export */   z_: () => (/* binding */ compileUrlPattern)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7421);
/* harmony import */ var _rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35201);
/* harmony import */ var _rules_regex_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30967);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50454);






/** The answer of a rule that matched. `search` answers for the target of a rewrite. */
function applyRule({ rule, captures }, request, search) {
    const { status = 200, source } = rule;
    if (status >= 400)
        return { type: 'status', status, source };
    const to = rule.to === undefined ? request.path : (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .fillPlaceholders */ .Ct)(rule.to, captures) || '/';
    if (status >= 300)
        return (0,_routing_js__WEBPACK_IMPORTED_MODULE_2__/* .redirectTo */ .SE)(to, status, request, source);
    if (rule.isRunTime || (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(to))
        return runTimeBy(rule, request);
    return { ...search({ origin: request.origin, path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(to) }), source };
}
/** A rule sends the request to a function or a proxy. */
function runTimeBy(rule, request) {
    return { type: 'run-time', isCertain: !isCatchAll(rule, request), source: rule.source };
}
/** Whether the rule also takes a longer path, and so does not name this very one. */
function isCatchAll({ regex }, request) {
    return regex?.exec(`${(0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(request.path)}x`) !== undefined;
}
/** The headers of each rule that matched, less those that a later one removes. `fill` puts in what the rule captured. */
function headersByRule(matches, fill = _rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .fillPlaceholders */ .Ct) {
    let byRule = [];
    for (const { rule, captures } of matches) {
        const { headers = [], removedHeaders: removed = [] } = rule;
        if (removed.length > 0)
            byRule = byRule.map((earlier) => earlier.filter(({ name }) => !removed.includes(name)));
        byRule.push(headers.map((header) => ({ ...header, value: fill(header.value, captures) })));
    }
    return byRule;
}
/** The regular expression for a pattern of `_headers` or `_redirects`: `*` spans anything, and `:name` one segment. */
function patternSource(pattern, segment = '[^/]+') {
    const names = new Set();
    return pattern.replace(/(\*+)|:([A-Za-z]\w*)|[^*:]+/g, (text, star, placeholder) => {
        const name = star ? 'splat' : placeholder;
        if (!name)
            return (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegex */ .$f)(text);
        const label = names.has(name) ? ':' : `<${name}>`;
        names.add(name);
        return `(?${label}${star ? '.*' : segment})`;
    });
}
/** As Netlify reads it: a closing slash makes no difference, and `/docs/*` takes `/docs` too. */
function looseSource(pattern) {
    if (pattern.endsWith('/*'))
        return `${patternSource(pattern.slice(0, -2).replaceAll('*', ':any'))}(?:/(?<splat>.*))?`;
    return `${patternSource(pattern.replace(/\/$/, ''))}/?`;
}
/** A pattern may be a full URL, which adds conditions on the origin to those in `has`. */
function compileUrlPattern(pattern, toSource = patternSource, has = []) {
    const [, scheme = '', host = '', written = ''] = /^(?:(https?):\/\/([^/]*))?(.*)$/is.exec(pattern) ?? [];
    const ofOrigin = [
        { type: 'header', key: 'x-forwarded-proto', value: scheme.toLowerCase() },
        { type: 'host', value: patternSource(host.toLowerCase(), '[^.]+').replace('?<splat>', '') },
    ];
    // In `https://example.com*`, the star goes on into the path.
    const path = !written && host.endsWith('*') ? '/*' : (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(written);
    return {
        regex: (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .compileRegex */ .DL)(toSource(path)),
        conditions: (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .compileConditions */ .a)({ has: host ? [...ofOrigin, ...has] : has }),
    };
}
/** Rules that only match paths, as `looseSource` reads them. */
function pathRules(patterns) {
    return new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__/* .RuleList */ .V(patterns.map((pattern) => ({ regex: (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .compileRegex */ .DL)(looseSource((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(pattern))) })));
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


/***/ }),

/***/ 35201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ compileConditions),
/* harmony export */   w: () => (/* binding */ queryText)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _http_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87777);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30967);



const GOOGLEBOT_HEADERS = new Map([
    ['user-agent', _http_request_js__WEBPACK_IMPORTED_MODULE_2__/* .GOOGLEBOT_USER_AGENT */ .N],
    ['accept', 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'],
    ['accept-encoding', 'gzip, deflate, br'],
]);
const ORIGIN_HEADER = /^(host|x-forwarded-(host|proto))$/;
// A CDN adds these, with values that depend on where the request comes from.
const CDN_HEADER = /^(x-vercel-|x-nf-|cf-|cloudfront-|x-forwarded-(for|port)$|x-real-ip$|x-country)/;
const PLAIN_TEXT = /^\^?((?:[^\\^$.*+?()[\]{}|]|\\\W)+)\$?$/;
const OPERATORS = {
    eq: (actual, operand) => actual === String(operand),
    neq: (actual, operand) => actual !== String(operand),
    inc: (actual, operand) => [operand].flat().includes(actual),
    ninc: (actual, operand) => ![operand].flat().includes(actual),
    pre: (actual, operand) => actual.startsWith(String(operand)),
    suf: (actual, operand) => actual.endsWith(String(operand)),
    gt: (actual, operand) => Number(actual) > Number(operand),
    gte: (actual, operand) => Number(actual) >= Number(operand),
    lt: (actual, operand) => Number(actual) < Number(operand),
    lte: (actual, operand) => Number(actual) <= Number(operand),
};
const ALWAYS = { literals: [], canEvaluate: () => true, mayHold: () => true, evaluate: () => ({}) };
function compileConditions({ has = [], missing = [] }) {
    if (has.length + missing.length === 0)
        return ALWAYS;
    const tests = [...has, ...missing].map(({ type, key = '', value }, index) => ({
        type: type === 'host' ? 'header' : type,
        key: type === 'host' ? 'host' : type === 'header' ? key.toLowerCase() : key,
        test: compileValue(value, key),
        mustHold: index < has.length,
    }));
    const headers = tests.filter(({ type }) => type === 'header').map(({ key }) => key);
    const isKnown = tests.every(({ test }) => test) && !headers.some((name) => CDN_HEADER.test(name));
    const needsOrigin = headers.some((name) => ORIGIN_HEADER.test(name));
    const canEvaluate = (origin) => isKnown && (origin !== '' || !needsOrigin);
    const evaluate = (request, some = tests) => {
        if (!canEvaluate(request.origin))
            return undefined;
        const captures = {};
        for (const { type, key, test, mustHold } of some) {
            const actual = requestValue(request, type, key);
            const found = actual === undefined ? undefined : test?.(actual);
            if ((found !== undefined) !== mustHold)
                return undefined;
            Object.assign(captures, found, found && key === 'host' && { host: actual });
        }
        return captures;
    };
    const sameForAllPaths = tests.filter(({ type }) => type !== 'query');
    return {
        literals: has.filter(({ type }) => type === 'query').map(queryLiteral),
        canEvaluate,
        mayHold: (origin) => evaluate({ origin, path: '/' }, sameForAllPaths) !== undefined,
        evaluate,
    };
}
/** The query of a path, decoded, with an `&` on both sides of each parameter. */
function queryText(path) {
    if (!path.includes('?'))
        return '';
    return Array.from(new URLSearchParams((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(path)), ([name, value]) => `&${name}=${value}&`).join('');
}
function queryLiteral({ key = '', value }) {
    const exact = typeof value === 'string' ? PLAIN_TEXT.exec(value)?.[1]?.replace(/\\(.)/g, '$1') : value?.eq;
    return exact === undefined ? `&${key}=` : `&${key}=${exact}&`;
}
function compileValue(value, key) {
    if (!value)
        return (actual) => ({ [key]: actual });
    const { re = '.*', ...operands } = typeof value === 'string' ? { re: value } : value;
    const regex = (0,_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .compileRegex */ .DL)(String(re));
    const checks = Object.entries(operands);
    if (!regex || !checks.every(([name]) => Object.hasOwn(OPERATORS, name)))
        return undefined;
    return (actual) => {
        const captures = checks.every(([name, operand]) => OPERATORS[name]?.(actual, operand)) && regex.exec(actual);
        // The numbers belong to the groups of the rule's path.
        return captures ? Object.fromEntries(Object.entries(captures).filter(([name]) => !/^\d/.test(name))) : undefined;
    };
}
/** Googlebot sends no cookie. */
function requestValue({ origin, path }, type, key) {
    if (type === 'query')
        return new URLSearchParams((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(path)).get(key) ?? undefined;
    if (type !== 'header')
        return undefined;
    if (!ORIGIN_HEADER.test(key))
        return GOOGLEBOT_HEADERS.get(key);
    const [scheme, host] = origin.split('://');
    return key === 'x-forwarded-proto' ? scheme : host;
}


/***/ }),

/***/ 30967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U3: () => (/* binding */ MAX_TARGET_LENGTH),
  DL: () => (/* binding */ compileRegex),
  yO: () => (/* binding */ fillGroups),
  Ct: () => (/* binding */ fillPlaceholders)
});

// UNUSED EXPORTS: Regex

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./node_modules/@eslint-community/regexpp/index.mjs
var regexpp = __webpack_require__(91895);
;// CONCATENATED MODULE: ./src/site/rules/regex-analysis.ts
/** About as many steps as RegExp takes in a second. */
const MAX_STEPS = 1e9;
/** How `/:path*` is usually compiled. The slashes fix each turn of this loop, so it is no worse than `.*`. */
const SEGMENTS = /^\(\?:(\\?\/(\(\?:)?\[\^\\?\/(#\\?\?)?\]\+\??\)?|\[\^\\?\/\]\+\\?\/)\)$/;
const FEW_CHOICES = 10;
const ONE_WAY = { choices: 1, loops: 0 };
const ONE_LOOP = { choices: 1, loops: 1 };
const UNBOUNDED = { choices: Number.POSITIVE_INFINITY, loops: 0 };
/** Pieces of text that every match of a pattern holds. */
function literalsOf([only, ...others]) {
    if (!only || others.length > 0)
        return [];
    const literals = [''];
    for (const element of only.elements) {
        if (element.type === 'Character')
            literals[literals.length - 1] += String.fromCharCode(element.value);
        else if (element.type === 'Group' || element.type === 'CapturingGroup') {
            literals.push(...literalsOf(element.alternatives), '');
        }
        else
            literals.push('');
    }
    return literals.filter(Boolean);
}
/** The length of the longest text on which a pattern is sure to end within a second. */
function maxQuickLength(alternatives, isSearch) {
    const isAnchored = !isSearch || alternatives.every(({ raw }) => raw.startsWith('^'));
    const { choices, loops } = inSequence(isAnchored ? ONE_WAY : ONE_LOOP, waysOfAny(alternatives));
    // Loops share the text, which divides their ways by `loops!`. Each way then takes up to one step for each character.
    let steps = MAX_STEPS / choices;
    for (let count = 2; count <= Math.min(loops, 20); count++)
        steps *= count;
    return steps ** (1 / (loops + 1)) - loops - 1;
}
function inSequence(a, b) {
    return { choices: a.choices * b.choices, loops: a.loops + b.loops };
}
function waysOfAny(alternatives) {
    return alternatives
        .map(({ elements }) => elements.map(waysOf).reduce(inSequence, ONE_WAY))
        .reduce((a, b) => ({ choices: a.choices + b.choices, loops: Math.max(a.loops, b.loops) }));
}
function waysOf(node) {
    if (node.type === 'Quantifier') {
        const inner = waysOf(node.element);
        if (node.max <= 1)
            return { ...inner, choices: inner.choices + 1 };
        if (SEGMENTS.test(node.element.raw))
            return ONE_LOOP;
        if (inner.choices > 1 || inner.loops > 0 || node.min > 100)
            return UNBOUNDED;
        return node.max - node.min < FEW_CHOICES ? { choices: node.max - node.min + 1, loops: 0 } : ONE_LOOP;
    }
    if (!('alternatives' in node))
        return node.type === 'Backreference' ? ONE_LOOP : ONE_WAY;
    const inner = waysOfAny(node.alternatives);
    if (node.type !== 'Assertion')
        return inner;
    // A lookaround is never entered again to try another way, so a small one counts as one step.
    if (inner.loops === 0 && inner.choices <= FEW_CHOICES)
        return ONE_WAY;
    return node.kind === 'lookahead' ? inner : UNBOUNDED;
}

;// CONCATENATED MODULE: ./src/site/rules/regex.ts



// No platform takes a URL this long. A chain of rules that each repeat a capture would grow one without end.
const MAX_TARGET_LENGTH = 16_384;
/** How long one match may take, and also how long all slow matches of one pattern may take together. */
const LIMIT_MS = 1000;
const MIN_LIMIT_MS = 100;
/** A usual match takes a hundredth of this. Only the time above it counts as slow. */
const FREE_MS_PER_MATCH = 0.1;
/** RegExp can ignore case only in a whole pattern, so this counts for all of it, wherever it stands. */
const IGNORE_CASE = /\(\?i[:)]/;
/** What PCRE and RE2 spell in another way than RegExp. */
const SPELLINGS = {
    '(?P<': '(?<',
    '(?i)': '',
    '(?i:': '(?:',
    '\\A': '^',
    '\\z': '$',
    '\\Z': '$',
    '[:alnum:]': 'a-zA-Z\\d',
    '[:alpha:]': 'a-zA-Z',
    '[:digit:]': '\\d',
    '[:lower:]': 'a-z',
    '[:space:]': '\\s',
    '[:upper:]': 'A-Z',
};
/** RegExp would take these for plain characters. */
const UNSUPPORTED = /^(\\[GhHKpPQRX]|\[:)/;
const parser = new regexpp/* RegExpParser */.HA();
let timer;
/** Counts from the last config that was read, so that one run does not shorten the limit of the next. */
let givenUpCount = 0;
/** Undefined if the source is invalid, or uses a feature that RegExp lacks. */
function compileRegex(source, options = {}) {
    try {
        const plain = source.replace(/\\.|\(\?(?:P<|i[:)])|\[:[a-z]+:\]/g, respell);
        return new Regex(plain, { ...options, ignoreCase: options.ignoreCase || IGNORE_CASE.test(source) });
    }
    catch {
        return undefined;
    }
}
function respell(token) {
    const spelling = SPELLINGS[token] ?? token;
    if (UNSUPPORTED.test(spelling))
        throw new SyntaxError(`RegExp has no ${token}.`);
    return spelling;
}
/**
 * A pattern from a config file, which cannot hang the run. Node can stop a match only from another thread, which costs
 * a hundred times as much as a usual match. So that is done only where the pattern and the text allow very many steps.
 */
class Regex {
    /** Pieces of text that every match holds, apart from letter case. */
    literals;
    /** It ran out of time on some text, and matches nothing from then on. */
    isTooSlow = false;
    slowMs = 0;
    regExp;
    maxQuickLength;
    constructor(source, { ignoreCase, isSearch = false }) {
        const { alternatives } = parser.parsePattern(source);
        this.regExp = new RegExp(isSearch ? source : `^(?:${source})$`, ignoreCase ? 'is' : 's');
        this.literals = literalsOf(alternatives);
        this.maxQuickLength = maxQuickLength(alternatives, isSearch);
        givenUpCount = 0;
    }
    exec(text) {
        if (this.isTooSlow)
            return undefined;
        // Each pattern that is given up shortens the limit, so that a file full of them ends soon too.
        const limitMs = Math.max(MIN_LIMIT_MS, LIMIT_MS >> Math.min(givenUpCount, 10));
        try {
            const match = text.length <= this.maxQuickLength ? this.measure(text) : within(limitMs, () => this.measure(text));
            if (this.slowMs <= limitMs)
                return match ? { ...match.groups, ...Object.fromEntries(match.entries()) } : undefined;
        }
        catch {
            // The time ran out, or the pattern is too large for RegExp.
        }
        this.isTooSlow = true;
        givenUpCount++;
        return undefined;
    }
    measure(text) {
        const start = performance.now();
        const match = this.regExp.exec(text);
        this.slowMs = Math.max(0, this.slowMs + performance.now() - start - FREE_MS_PER_MATCH);
        return match;
    }
}
function within(timeout, task) {
    timer ??= { script: new external_node_vm_.Script('task()'), context: (0,external_node_vm_.createContext)({}) };
    timer.context.task = task;
    return timer.script.runInContext(timer.context, { timeout });
}
/** Replaces `$1` and `$name`. */
function fillGroups(template, captures) {
    const fill = (whole, name) => Object.hasOwn(captures, name) ? (captures[name] ?? '') : whole;
    return template.replace(/\$(\d+|\w+)/g, fill).slice(0, MAX_TARGET_LENGTH);
}
/** Replaces `:name`. A `:name*` that took nothing drops its slash too. */
function fillPlaceholders(template, captures) {
    const fill = (whole, slash, name, repeat) => {
        if (!Object.hasOwn(captures, name))
            return whole;
        return repeat && !captures[name] ? '' : slash + (captures[name] ?? '');
    };
    return template.replace(/(\/?):(\w+)([*+]?)/g, fill).slice(0, MAX_TARGET_LENGTH);
}


/***/ }),

/***/ 50454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ RuleList)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_literal_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95367);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35201);




/** The rules of a config file, in their order. */
class RuleList {
    rules;
    size;
    indexesByOrigin = new Map();
    constructor(rules) {
        this.rules = rules;
        this.size = rules.length;
    }
    /** The rules that apply to Googlebot's request, from the position `from` on. */
    matches(request, from = 0) {
        return this.size === 0 ? [] : [...this.eachMatch(request, from)];
    }
    /** The same, for a caller that may stop early. */
    *eachMatch(request, from = 0) {
        const path = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(request.path);
        const index = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.indexesByOrigin, request.origin, () => this.indexFor(request.origin));
        for (const position of index.candidates(path + (0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .queryText */ .w)(request.path))) {
            const rule = this.rules[position];
            const ofPath = position >= from && rule.regex?.exec(path);
            const ofConditions = ofPath && (rule.conditions ? rule.conditions.evaluate(request) : {});
            if (ofConditions)
                yield { rule, position, captures: Object.assign(ofPath, ofConditions) };
        }
    }
    leftOut(origin) {
        return this.rules
            .filter(({ regex, conditions }) => !regex || regex.isTooSlow || conditions?.canEvaluate(origin) === false)
            .flatMap(({ source }) => source ?? []);
    }
    /** A site may have a rule for each of many domains, so those for other origins are dropped once. */
    indexFor(origin) {
        const literalsOf = ({ regex, conditions }) => conditions?.mayHold(origin) === false ? undefined : regex?.literals.concat(conditions?.literals ?? []);
        return new _common_literal_index_js__WEBPACK_IMPORTED_MODULE_1__/* .LiteralIndex */ .u(this.rules.map(literalsOf));
    }
}


/***/ })

};
