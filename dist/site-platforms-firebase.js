export const id = 4755;
export const ids = [4755];
export const modules = {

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
