export const id = 4755;
export const ids = [4755];
export const modules = {

/***/ 54755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readFirebase: () => (/* binding */ readFirebase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_10___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_10__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77934);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97142);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1319);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7421);
/* harmony import */ var _rules_regex_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30967);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50454);
/* harmony import */ var _config_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35028);
/* harmony import */ var _platform_rule_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(89852);











const PATTERN = valibot__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ source: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq, glob: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq, regex: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq });
const SITE = valibot__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    public: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    source: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    i18n: valibot__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5J()),
    target: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    site: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq,
    cleanUrls: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .flag */ .Jt,
    trailingSlash: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .flag */ .Jt,
    ignore: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP()),
    redirects: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ ...PATTERN.entries, destination: valibot__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), type: valibot__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_9__/* .number */ .aig(), 301) })),
    rewrites: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ ...PATTERN.entries, destination: _config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .text */ .Qq })),
    headers: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ ...PATTERN.entries, headers: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ key: valibot__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), value: valibot__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP() })) })),
});
const SCHEMA = valibot__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    hosting: valibot__WEBPACK_IMPORTED_MODULE_9__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_9__/* .lazy */ .RZV((value) => (Array.isArray(value) ? valibot__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(SITE) : SITE)), []),
});
async function readFirebase(config) {
    const configText = config.read('firebase.json');
    if (!configText)
        return [readSite(valibot__WEBPACK_IMPORTED_MODULE_9__/* .parse */ .qgA(SITE, {}))];
    const { file } = configText;
    const sites = [(await (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .parseConfig */ .o4)(configText, SCHEMA)).hosting].flat();
    return sites.flatMap((site) => {
        // A site with a `source` is built by Firebase itself, from that project.
        const projectFolder = site.source && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file), site.source);
        if (!site.public && !(projectFolder && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .pathWithin */ .RY)(projectFolder, config.projectFolder) === ''))
            return [];
        return {
            ...readSite(site),
            target: sites.length > 1 ? (site.target ?? site.site) : undefined,
            outputFolder: site.public ? { path: site.public, configFile: file } : undefined,
            projectFolder,
            // Firebase adds rules for a framework, and with `i18n` it picks files by the visitor's country.
            hasUnseenRules: (!site.public && !config.build.router) || site.i18n !== undefined,
        };
    });
}
function readSite(site) {
    const redirects = new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_6__/* .RuleList */ .V(site.redirects.map(toRedirect));
    const rewrites = new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_6__/* .RuleList */ .V(site.rewrites.map(toRewrite));
    const headers = new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_6__/* .RuleList */ .V(site.headers.flatMap(toHeaderRules));
    const ignored = new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_6__/* .RuleList */ .V(site.ignore.map((glob) => ({ regex: compileGlob(glob, { dot: true }) })));
    return {
        rules: [redirects, rewrites, headers],
        reservedPath: '/__/',
        route(request, build) {
            const fileAt = (path) => ignored.matches({ origin: '', path }).length === 0 ? build.fileAt(path) : undefined;
            const applyFirst = (rules) => {
                const [match] = rules.matches(request);
                // The emulator wants a rewrite to name a file. Production is not confirmed to, so any spelling will do.
                return match && (0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .applyRule */ .xu)(match, request, ({ path }) => build.anySpelling((0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutQuery */ .j$)(path)) ?? _routing_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_FOUND */ .p2);
            };
            const redirect = applyFirst(redirects);
            if (redirect)
                return redirect;
            const answer = build.search(request, site.source ? build.anySpelling : searchWith(fileAt, site)) ??
                applyFirst(rewrites) ??
                build.notFound(request);
            return (0,_routing_js__WEBPACK_IMPORTED_MODULE_4__/* .withHeaders */ .jL)(answer, (0,_routing_js__WEBPACK_IMPORTED_MODULE_4__/* .lastHeaders */ .vR)(headers.matches(request).map(({ rule }) => rule.headers ?? [])));
        },
    };
}
function toRedirect(rule) {
    return { regex: compileRedirectPattern(rule), status: rule.type, to: rule.destination, source: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .locationOf */ .hD)(rule) };
}
/** A rewrite with no destination goes to a function or to Cloud Run. */
function toRewrite(rule) {
    const to = rule.destination && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .requestPath */ .Zq)(rule.destination);
    return { regex: compilePattern(rule), to, isRunTime: to === undefined, source: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .locationOf */ .hD)(rule) };
}
function toHeaderRules(rule) {
    return rule.headers
        .flatMap((line) => (0,_routing_js__WEBPACK_IMPORTED_MODULE_4__/* .pickHeaders */ .EO)({ [line.key]: line.value }, (0,_config_document_js__WEBPACK_IMPORTED_MODULE_7__/* .locationOf */ .hD)(line)))
        .map((header) => ({ regex: compilePattern(rule), headers: [header], source: header.source }));
}
function searchWith(fileAt, { cleanUrls, trailingSlash }) {
    return (path, request) => {
        const spelled = (stem, hasSlash = false) => (hasSlash || stem === '' ? `${stem}/` : stem);
        const atProperPath = (proper, file) => proper === path ? file : (0,_routing_js__WEBPACK_IMPORTED_MODULE_4__/* .redirectTo */ .SE)(proper, 301, request);
        const exact = fileAt(path);
        if (exact)
            return cleanUrls && path.endsWith('.html') ? atProperPath(spelled((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .stemOf */ .Vc)(path), trailingSlash), exact) : exact;
        const stem = path.replace(/\/$/, '');
        const index = fileAt(`${stem}/index.html`);
        if (index)
            return atProperPath(spelled(stem, trailingSlash ?? (!cleanUrls || path !== stem)), index);
        const flat = cleanUrls && (path === stem || trailingSlash !== undefined) ? fileAt(`${stem}.html`) : undefined;
        return flat && atProperPath(spelled(stem.replace(/\/index$/, ''), trailingSlash), flat);
    };
}
/** In a redirect, `:name` takes a segment, and `:name*` the rest of the path. */
function compileRedirectPattern(rule) {
    const glob = rule.glob ?? rule.source;
    if (!glob || !/:\w/.test(glob))
        return compilePattern(rule);
    const [, start = '', rest, repeat] = /^(.*?)(?:\/:(\w+)([*+]))?\/?$/s.exec((0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .requestPath */ .Zq)(glob)) ?? [];
    const end = rest ? `(?:/(?<${rest}>.+?))${repeat === '*' ? '?' : ''}` : '';
    return (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_5__/* .compileRegex */ .DL)(`${(0,_platform_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .patternSource */ .MP)(start)}${end}/?`, { ignoreCase: true });
}
/** A regular expression may match any part of the path. */
function compilePattern({ source, glob = source, regex }) {
    if (glob)
        return compileGlob(glob);
    return regex ? (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_5__/* .compileRegex */ .DL)(regex, { isSearch: true }) : undefined;
}
function compileGlob(glob, options = {}) {
    const isNegated = /^!(?!\()/.test(glob);
    const rooted = `/${glob.slice(isNegated ? 1 : 0)}`.replace(/\/+/g, '/').replace(/[^!-~]+/g, encodeURIComponent);
    try {
        // After a first slash, picomatch does not let `**` stand for no folder. So a name goes in front, and comes off again.
        const { source: named } = picomatch__WEBPACK_IMPORTED_MODULE_10___default().makeRe(`top${rooted}`, { ...options, strictSlashes: true });
        const source = named.replace('top', '').replace(/\$$/, '/?');
        return (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_5__/* .compileRegex */ .DL)(isNegated ? `(?!(?:${source})$).*` : source);
    }
    catch {
        return undefined;
    }
}


/***/ })

};
