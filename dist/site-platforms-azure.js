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
