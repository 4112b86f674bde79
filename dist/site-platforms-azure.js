export const id = 7923;
export const ids = [7923];
export const modules = {

/***/ 37923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readAzure: () => (/* binding */ readAzure)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77934);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7421);
/* harmony import */ var _rules_ip_ranges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69785);
/* harmony import */ var _rules_regex_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30967);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50454);
/* harmony import */ var _config_document_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35028);
/* harmony import */ var _platform_rule_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89852);









const ACTION = valibot__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    rewrite: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq,
    redirect: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq,
    statusCode: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_8__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()]), valibot__WEBPACK_IMPORTED_MODULE_8__/* .transform */ .pdi(Number))),
});
const ROUTE = valibot__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    ...ACTION.entries,
    route: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    methods: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()), ['GET']),
    allowedRoles: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    headers: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp,
});
const SCHEMA = valibot__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    globalHeaders: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp,
    routes: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(ROUTE),
    navigationFallback: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ rewrite: valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), exclude: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()) })),
    responseOverrides: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), ACTION), {}),
    trailingSlash: _config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq,
    networking: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ allowedIpRanges: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()) }), { allowedIpRanges: [] }),
});
const API = /^\/(data-)?api(\/|$)/;
const LOGIN = /^\/\.auth\//;
async function readAzure(config) {
    const settings = await (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .parseConfig */ .o4)(config.read('staticwebapp.config.json'), SCHEMA);
    const { navigationFallback, responseOverrides, trailingSlash, networking } = settings;
    const globalHeaders = headersIn(settings.globalHeaders);
    const routes = new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__/* .RuleList */ .V(settings.routes.flatMap(compileRoute));
    const fallback = navigationFallback && toAction(navigationFallback);
    const excluded = new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__/* .RuleList */ .V(navigationFallback?.exclude.map((path) => ({ regex: compilePattern(path) })) ?? []);
    const ranges = (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .locationOf */ .hD)(networking.allowedIpRanges);
    const isAdmitted = admits(networking.allowedIpRanges);
    const notFound = (request, build) => {
        if (API.test(request.path))
            return _routing_js__WEBPACK_IMPORTED_MODULE_2__/* .MAYBE_RUN_TIME */ .fU;
        const fallsBack = fallback && matchesOf(excluded, request).length === 0;
        return fallsBack ? act(fallback, request, build) : build.notFound(request);
    };
    const serve = (rule, request, build) => {
        if (LOGIN.test(request.path))
            return { type: 'status', status: 401 };
        // The fall-back also answers for a rewrite to a file that is not there.
        if (rule?.status)
            return act(rule, request, build, fallback && notFound);
        return build.search(request, fileSearch(build, trailingSlash)) ?? notFound(request, build);
    };
    const route = (request, build) => {
        if (isAdmitted === false)
            return { type: 'status', status: 403, source: ranges };
        const rule = matchesOf(routes, request).find((each) => !redirectsToItself(each, request));
        const answer = serve(rule, request, build);
        // A route's header replaces the global one, and an empty value removes it.
        if (answer.type === 'file')
            return (0,_routing_js__WEBPACK_IMPORTED_MODULE_2__/* .withHeaders */ .jL)(answer, (0,_routing_js__WEBPACK_IMPORTED_MODULE_2__/* .lastHeaders */ .vR)([globalHeaders, rule?.headers ?? []]));
        // An override keeps the status of the error, unless it names another.
        const override = answer.type === 'status' ? responseOverrides[answer.status] : undefined;
        if (!override || !(override.redirect || override.statusCode) || LOGIN.test(override.redirect ?? ''))
            return answer;
        const action = toAction(override);
        return action.status ? act(action, request, build) : answer;
    };
    return [{ route, rules: [routes, { size: 0, leftOut: () => (isAdmitted === undefined ? [ranges] : []) }] }];
}
/** A redirect does not pass the query on. `onMiss` answers for a rewrite that finds no file. */
function act(rule, { origin, path }, build, onMiss) {
    return (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .applyRule */ .xu)({ rule, captures: {} }, { origin, path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(path) }, (target) => {
        if (API.test(target.path))
            return _routing_js__WEBPACK_IMPORTED_MODULE_2__/* .MAYBE_RUN_TIME */ .fU;
        return build.search(target, (each) => findFile(each, build)?.answer) ?? onMiss?.(target, build) ?? _routing_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_FOUND */ .p2;
    });
}
function compileRoute(route) {
    const { methods, allowedRoles } = route;
    if (!methods.some((method) => /^get$/i.test(method)))
        return [];
    const rule = { ...toAction(route), regex: compilePattern(route.route), headers: headersIn(route.headers) };
    return [allowedRoles.length > 0 && !allowedRoles.includes('anonymous') ? { ...rule, status: 401 } : rule];
}
/** The action has no status if its route only sets headers or lets everyone in. */
function toAction(written) {
    const { redirect, rewrite, statusCode = 0 } = written;
    const source = (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .locationOf */ .hD)(written);
    if (statusCode >= 400)
        return { status: statusCode, source };
    if (LOGIN.test(redirect ?? rewrite ?? ''))
        return { status: 401, source };
    if (!redirect)
        return rewrite ? { status: 200, to: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(rewrite), source } : { source };
    const to = /^(\/|\w+:)/.test(redirect) ? redirect : `/${redirect}`;
    return { status: statusCode >= 300 ? statusCode : 302, to, source };
}
function headersIn(headers) {
    return Object.entries(headers).flatMap(([key, value]) => (0,_routing_js__WEBPACK_IMPORTED_MODULE_2__/* .pickHeaders */ .EO)({ [key]: value ?? '' }, (0,_config_document_js__WEBPACK_IMPORTED_MODULE_6__/* .locationOf */ .hD)(headers, key)));
}
/** A path with no dot is also matched with `/index.html` added. */
function matchesOf(rules, request) {
    const path = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(request.path);
    const asIndex = path.includes('.')
        ? []
        : rules.matches({ ...request, path: `${path.replace(/\/$/, '')}/index.html` });
    return [...rules.matches(request), ...asIndex].sort((a, b) => a.position - b.position).map(({ rule }) => rule);
}
/** A service tag, such as AzureFrontDoor.Backend, names a CDN in front of the site. */
function admits(ranges) {
    const answers = ranges.map((range) => !/^\d|:/.test(range) || (0,_rules_ip_ranges_js__WEBPACK_IMPORTED_MODULE_3__/* .admitsGooglebot */ .r3)(range));
    return ranges.length === 0 || answers.includes(true) || (answers.includes(undefined) ? undefined : false);
}
function redirectsToItself({ to, status }, request) {
    const target = to && status !== 200 ? (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveAddress */ .tG)(to, { ...request, path: '/' }) : undefined;
    return target?.origin === request.origin && target.path === request.path;
}
function findFile(path, build) {
    const stem = path.replace(/\/$/, '');
    for (const each of [path, `${stem}/index.html`, `${stem}.html`]) {
        const answer = build.fileAt(each);
        if (answer)
            return { answer, path: each };
    }
    return undefined;
}
/** Without `trailingSlash`, each spelling of a page is served, and only `/a/` for a.html redirects. */
function fileSearch(build, trailingSlash) {
    return (path, request) => {
        const found = findFile(path, build);
        const [, stem, index] = /^(.*?)(\/index)?\.html$/.exec(found?.path ?? '') ?? [];
        if (stem === undefined)
            return found?.answer;
        const hasSlash = trailingSlash === 'always' || (trailingSlash !== 'never' && index);
        const proper = hasSlash || stem === '' ? `${stem}/` : stem;
        const redirects = trailingSlash ? path !== proper : path === `${proper}/`;
        return redirects ? { type: 'redirect', status: 301, location: proper + (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(request.path) } : found?.answer;
    };
}
/** A star spans anything, and `{a,b}` is either. */
function compilePattern(pattern) {
    const source = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(pattern).replace(/\*+|\{([^}]*)\}|[^*{]+|\{/g, (token, choices) => {
        if (choices === undefined)
            return token.startsWith('*') ? '.*' : (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegex */ .$f)(token);
        return `(?:${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegex */ .$f)(choices).replace(/,(%20)*/g, '|')})`;
    });
    return (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .compileRegex */ .DL)(source);
}


/***/ }),

/***/ 35028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77934);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48496);





const text = valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP());
const flag = valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY());
const table = valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()), {});
/** A list that may be left out. */
function listOf(item) {
    return valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item), []);
}
const locators = new WeakMap();
/** Where an object or list that `parseConfig` gave is written, or one of its keys. */
function locationOf(part, ...keys) {
    return locators.get(part)(...keys);
}
/**
 * Reads a file in JSON or TOML, and takes one that is not there for empty. Throws if the file does not parse, or a part
 * that the gate needs has the wrong type.
 */
async function parseConfig(config, schema) {
    const file = config?.file ?? '';
    const parse = file.endsWith('.toml') ? parseToml : parseJson;
    const [value, lines] = config ? await parse(config) : [{}, new Map()];
    // A key whose line is not known gets the line of what holds it.
    const locate = (...path) => {
        const line = lines.get(path.join('.'));
        return line === undefined && path.length > 1 ? locate(...path.slice(0, -1)) : { file, line };
    };
    const result = valibot__WEBPACK_IMPORTED_MODULE_4__/* .safeParse */ .xLC(schema, value, { abortEarly: true });
    if (result.success) {
        recordLocations(result.output, [], locate);
        return result.output;
    }
    const [{ path = [], input }] = result.issues;
    const keys = path.map(({ key }) => String(key));
    const what = keys.length > 0 ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(keys.join('.')) : 'its top level';
    if (input === undefined)
        throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(locate(...keys.slice(0, -1)), `lacks ${what}`);
    throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(locate(...keys), `has a value of the wrong type at ${what}`);
}
function recordLocations(value, path, locate) {
    if (typeof value !== 'object' || value === null || path.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.configDepth)
        return;
    locators.set(value, (...keys) => locate(...path, ...keys));
    for (const [key, inner] of Object.entries(value))
        recordLocations(inner, [...path, key], locate);
}
/** Comments and trailing commas pass, as some platforms allow them. */
async function parseJson({ file, text }) {
    const { parse, printParseErrorCode, visit } = await __webpack_require__.e(/* import() */ 9547).then(__webpack_require__.t.bind(__webpack_require__, 99547, 23));
    const options = { allowTrailingComma: true };
    const lines = new Map();
    const record = (line, pathOf) => {
        const path = pathOf();
        if (path.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.configDepth)
            throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL({ file, line: line + 1 }, 'is nested too deeply');
        lines.set(path.join('.'), line + 1);
    };
    visit(text, {
        onObjectBegin: (_offset, _length, line, _column, path) => record(line, path),
        onArrayBegin: (_offset, _length, line, _column, path) => record(line, path),
        onLiteralValue: (_value, _offset, _length, line, _column, path) => record(line, path),
        onError(code, _offset, _length, line) {
            throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL({ file, line: line + 1 }, `is not valid JSON (${printParseErrorCode(code)})`);
        },
    }, options);
    return [parse(text, [], options), lines];
}
async function parseToml(config) {
    const { parse, TomlError } = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        return [parse(config.text), tomlLines(config)];
    }
    catch (error) {
        const source = { file: config.file, line: error instanceof TomlError ? error.line : undefined };
        throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(source, `is not valid TOML (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_common_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/^[^:]*: |\n.*/gs, ''))})`);
    }
}
/** The parser keeps no positions. Rules are tables such as `[[redirects]]`, so their lines can be counted. */
function tomlLines(config) {
    const lines = new Map();
    const counts = new Map();
    let table = '';
    for (const { text, source } of (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(config)) {
        const name = /^\[\[([^\]]*)\]\]/.exec(text)?.[1]?.replace(/[\s"']/g, '');
        if (name) {
            const count = counts.get(name) ?? 0;
            counts.set(name, count + 1);
            table = `${name}.${count}`;
        }
        // The line of such a header is a better place to point at than the first line of its table.
        if (name || /^[^#]*(x-robots-tag|basic-auth)/i.test(text))
            lines.set(table, source.line);
    }
    return lines;
}


/***/ }),

/***/ 69785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ GOOGLEBOT_IP),
/* harmony export */   hV: () => (/* binding */ holdsGooglebot),
/* harmony export */   r3: () => (/* binding */ admitsGooglebot)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

const GOOGLEBOT_IP = '66.249.66.1';
const PRIVATE = /^(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))\./;
/** An office has a smaller network than this, and a CDN has larger ones. */
const MIN_CDN_SIZE_BITS = 10;
/** Whether a range such as `66.249.64.0/19`, `66.249.64.0/255.255.224.0` or `66.249` holds Googlebot's address. */
function holdsGooglebot(range) {
    const subnet = parseRange(range);
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    if (subnet)
        list.addSubnet(subnet.address, subnet.prefix);
    return list.check(GOOGLEBOT_IP);
}
/** Whether allowing a range lets Googlebot in. Undefined if the range may be that of a CDN in front of the site. */
function admitsGooglebot(range) {
    if (holdsGooglebot(range))
        return true;
    const subnet = parseRange(range);
    return subnet && 32 - subnet.prefix >= MIN_CDN_SIZE_BITS && !PRIVATE.test(subnet.address) ? undefined : false;
}
function parseRange(range) {
    const [start = '', mask] = range.split('/');
    const parts = start.split('.').filter(Boolean);
    const address = [...parts, 0, 0, 0].slice(0, 4).join('.');
    const countOnes = (text) => text.replace(/\d+/g, (part) => Number(part).toString(2)).split('1').length - 1;
    const prefix = mask?.includes('.') ? countOnes(mask) : Number(mask ?? parts.length * 8);
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(address) && Number.isInteger(prefix) && prefix >= 0 && prefix <= 32 ? { address, prefix } : undefined;
}


/***/ })

};
