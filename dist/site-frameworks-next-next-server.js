export const id = 4907;
export const ids = [4907];
export const modules = {

/***/ 74907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readNextServer: () => (/* binding */ readNextServer)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/site/folder/build-files.ts
var build_files = __webpack_require__(65094);
// EXTERNAL MODULE: ./src/site/project-files.ts
var project_files = __webpack_require__(66092);
// EXTERNAL MODULE: ./src/site/routing.ts
var routing = __webpack_require__(7421);
// EXTERNAL MODULE: ./src/site/frameworks/start-commands.ts
var start_commands = __webpack_require__(5600);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
;// CONCATENATED MODULE: ./src/site/frameworks/next/next-manifests.ts





/** Which manifests a build has depends on its version and its routers, so a missing one counts as empty. */
function readManifest(file) {
    if (!(0,disk/* exists */.t2)(file))
        return {};
    const bytes = (0,disk/* readFile */.TA)(file, limits/* LIMITS */.b.manifestBytes);
    if (!(bytes instanceof Uint8Array))
        throw (0,disk/* fileError */.zS)(file, bytes);
    try {
        return JSON.parse(new TextDecoder().decode(bytes)) ?? {};
    }
    catch (error) {
        throw damagedError(file, error);
    }
}
/** Middleware is in one manifest if it runs on the edge, and in another if it runs on Node.js. */
function readMiddlewareMatchers(folder) {
    const read = (name) => readManifest(external_node_path_.posix.join(folder, 'server', name));
    const entry = read('middleware-manifest.json').middleware?.['/'] ??
        read('functions-config-manifest.json').functions?.['/_middleware'];
    if (!entry)
        return [];
    return (entry.matchers ?? [{ regexp: '.*' }]).map(({ regexp, ...conditions }) => ({ ...conditions, regex: regexp }));
}
function damagedError(path, cause) {
    return new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(path)} is damaged (${(0,format/* quote */.hD)((0,common_error/* messageOf */.bD)(cause))}). Run \`next build\` again.`);
}

// EXTERNAL MODULE: ./src/site/paths.ts
var paths = __webpack_require__(1319);
// EXTERNAL MODULE: ./src/site/rules/regex.ts + 1 modules
var rules_regex = __webpack_require__(30967);
// EXTERNAL MODULE: ./src/site/rules/rule-list.ts
var rule_list = __webpack_require__(50454);
;// CONCATENATED MODULE: ./src/site/frameworks/next/next-routes.ts







/** The base path and the locales, which Next.js puts before each path. */
class NextPaths {
    basePath;
    i18n;
    addsSlash;
    constructor({ basePath = '', i18n, redirects = [] }) {
        this.basePath = basePath;
        this.i18n = i18n;
        this.addsSlash = redirects.some(({ internal, destination }) => internal && destination?.endsWith('/'));
    }
    /** Undefined for a path outside the base path. */
    parse({ origin, path }) {
        const bare = (0,address/* withoutQuery */.j$)(path);
        if (!(0,address/* isUnder */.Jo)(bare, `${this.basePath}/`))
            return undefined;
        const rest = bare.slice(this.basePath.length).replace(/\/$/, '');
        const named = this.localeIn(rest);
        const defaultLocale = this.defaultLocale(origin);
        const locale = named ?? defaultLocale;
        const route = rest.slice(named ? named.length + 1 : 0) || '/';
        return { route, locale: locale ? `/${locale}` : '', isDefaultLocale: locale === defaultLocale };
    }
    /** Rules and middleware are matched against a path that always names its locale. */
    withLocale(request) {
        return this.spell(request, ({ route, locale }) => (route.startsWith('/_next/') ? '' : locale));
    }
    /** The redirects that add or remove a slash are matched against the shortest spelling. */
    withoutDefaultLocale(request) {
        return this.spell(request, ({ locale, isDefaultLocale }) => (isDefaultLocale ? '' : locale));
    }
    spell(request, prefixOf) {
        const page = this.i18n && this.parse(request);
        if (!page)
            return request;
        const bare = (0,address/* withoutQuery */.j$)(request.path);
        const isHome = page.route === '/';
        const slash = bare.endsWith('/') && (this.addsSlash || !isHome || !page.isDefaultLocale) ? '/' : '';
        const path = this.basePath + prefixOf(page) + (isHome ? '' : page.route) + slash;
        return { origin: request.origin, path: (path || '/') + (0,address/* queryOf */.E2)(request.path) };
    }
    defaultLocale(origin) {
        const { defaultLocale, domains = [] } = this.i18n ?? {};
        return domains.find(({ domain }) => origin.endsWith(`//${domain}`))?.defaultLocale ?? defaultLocale;
    }
    localeIn(path) {
        const first = path.split('/')[1]?.toLowerCase();
        const locales = this.i18n ? [this.i18n.defaultLocale, ...(this.i18n.locales ?? [])] : [];
        return locales.find((locale) => locale.toLowerCase() === first);
    }
}
const ERROR_PAGES = ['/404', '/500'];
/** The routes of the app and pages routers, and the files that were prerendered for them. */
class NextRoutes {
    folder;
    files;
    paths;
    fixedRoutes;
    dynamicRoutes;
    prerenders;
    constructor(folder, manifest, files) {
        this.folder = folder;
        this.files = files;
        const { staticRoutes = [], dynamicRoutes = [] } = manifest;
        this.paths = new NextPaths(manifest);
        this.fixedRoutes = new Set([
            ...staticRoutes.map(({ page }) => page),
            ...Object.values(readManifest(external_node_path_.posix.join(folder, 'app-path-routes-manifest.json'))),
            ...Object.keys(readManifest(external_node_path_.posix.join(folder, 'server/pages-manifest.json'))),
        ]);
        this.dynamicRoutes = new rule_list/* RuleList */.V(dynamicRoutes.map(({ page, regex }) => ({ page, regex: (0,rules_regex/* compileRegex */.DL)(regex) ?? invalidRoute(page) })));
    }
    /** The answer of a static file, or of a route that has no parameter. */
    findFixed(request) {
        const page = this.paths.parse(request);
        const file = page?.isDefaultLocale && this.files.statics.fileAt(page.route);
        if (file)
            return file;
        if (!page || isTemplate(page))
            return undefined;
        if (this.fixedRoutes.has(decode(page.route)))
            return this.prerendered(page) ?? this.notFoundPage(page) ?? routing/* RUN_TIME */.id;
        // With locales, the pages manifest names a static page only with its locale.
        const isFixed = this.fixedRoutes.has(keyOf(page)) || this.dynamicRoutesFor(page).length === 0;
        return isFixed ? this.prerendered(page) : undefined;
    }
    /** The same, or else the answer of the first route with parameters that serves the path. */
    find(request) {
        const [fixed, page] = [this.findFixed(request), this.paths.parse(request)];
        if (fixed || !page)
            return fixed;
        const routes = this.dynamicRoutesFor(page);
        if (routes.length === 0)
            return undefined;
        const answer = isTemplate(page) ? undefined : (this.prerendered(page) ?? this.notFoundPage(page));
        if (answer)
            return answer;
        return routes.every((route) => this.readPrerenders().closedRoutes.has(route)) ? undefined : routing/* MAYBE_RUN_TIME */.fU;
    }
    /** The answer for a path that no route has. Another app may serve what lies outside the base path. */
    notFound(request) {
        return this.files.hasOthers || !this.paths.parse(request) ? routing/* MAYBE_RUN_TIME */.fU : routing/* NOT_FOUND */.p2;
    }
    dynamicRoutesFor({ route }) {
        return this.dynamicRoutes.matches({ origin: '', path: route }).map(({ rule }) => rule.page);
    }
    prerendered(page) {
        if (ERROR_PAGES.includes(page.route))
            return routing/* NOT_FOUND */.p2;
        // The app router does not keep its files by locale.
        for (const key of new Set([keyOf(page), decode(page.route)])) {
            const name = key === '/' ? '/index' : key.replace(/^\/index(?=\/|$)/, '/index/index');
            const found = this.files.pages.fileAt(`/${(0,paths/* pathFor */.p0)(name.split('/').slice(1))}`);
            if (found)
                return answerFrom(found);
        }
        return undefined;
    }
    /** The pages router writes no file for a page that was not found. */
    notFoundPage(page) {
        return this.readPrerenders().notFound.has(keyOf(page)) ? routing/* NOT_FOUND */.p2 : undefined;
    }
    /** This manifest grows with the site, so it is read only once a path has no file. */
    readPrerenders() {
        if (!this.prerenders) {
            const manifest = readManifest(external_node_path_.posix.join(this.folder, 'prerender-manifest.json'));
            const closed = Object.entries(manifest.dynamicRoutes ?? {}).filter(([, route]) => route?.fallback === false);
            this.prerenders = {
                closedRoutes: new Set(closed.map(([page]) => page)),
                notFound: new Set(manifest.notFoundRoutes),
            };
        }
        return this.prerenders;
    }
}
/** In the names of its files, Next.js keeps the escapes that would change how a path is split. */
function decode(route) {
    return (0,paths/* namesOf */.eZ)(route)
        .map((name) => `/${name.replace(/[/#?\\]/g, encodeURIComponent)}`)
        .join('');
}
function keyOf({ locale, route }) {
    return locale && route === '/' ? locale : locale + decode(route);
}
/** A file such as `[slug].html` is the shell of a route, and not a page of that name. */
function isTemplate({ route }) {
    return /\/\[.+\](\/|$)/.test(decode(route));
}
function answerFrom(found) {
    const file = found.file.replace(/\.(html|body)$/, '.meta');
    const { status = 200, headers = {}, postponed } = found.failure ? {} : readManifest(file);
    if (status >= 400)
        return { type: 'status', status };
    if (status >= 300)
        return { type: 'redirect', status, location: (0,routing/* findHeader */.Jj)(headers, 'location') };
    if (postponed)
        return routing/* RUN_TIME */.id;
    return { ...found, headers: (0,routing/* pickHeaders */.EO)(headers, { file }) };
}
function invalidRoute(page) {
    throw new Error(`The route ${page} has an invalid expression`);
}

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/site/rules/conditions.ts
var conditions = __webpack_require__(35201);
;// CONCATENATED MODULE: ./src/site/frameworks/next/next-rules.ts







/** Each `:name` and each bare `(…)` of a source is one group of its expression. The rest is matched only to skip it. */
const SOURCE_TOKEN = /\\.|\(\?:?|:(?<name>\w+)\(?|(?<unnamed>\()/g;
/** The rules of next.config, as the build recorded them. */
class NextRules {
    file;
    manifest;
    lists = [];
    locations = new Map();
    /** In lower case, with no spaces and one kind of quote. */
    configLines;
    constructor(file, manifest) {
        this.file = file;
        this.manifest = manifest;
        const config = file.endsWith('.json') ? '' : (0,project_files/* readSource */.o$)(file);
        this.configLines = config.toLowerCase().replace(/['`]/g, '"').replaceAll(' ', '').split('\n');
    }
    compile(rules = []) {
        const list = new rule_list/* RuleList */.V(rules.map((rule) => ({
            rule,
            regex: (0,rules_regex/* compileRegex */.DL)(rule.regex, { ignoreCase: !this.manifest.caseSensitive }),
            source: { file: this.file },
            conditions: (0,conditions/* compileConditions */.a)(rule),
        })));
        this.lists.push(list);
        return (request, from) => list.matches(request, from).map(({ rule: { rule }, captures, position }) => {
            const source = (0,collections/* cached */.PO)(this.locations, rule, () => this.locate(rule));
            const fill = (template) => fillParameters(template, rule, captures);
            const destination = withQueryOf(request.path, fill(rule.destination ?? '').replace(/^(?=[?#]|$)/, '/'));
            const headers = (rule.headers ?? []).flatMap(({ key, value }) => (0,routing/* pickHeaders */.EO)({ [key]: fill(value) }, source));
            return { rule, source, position, destination, headers };
        });
    }
    /** The source of a rule, without the base path and the locale that the build put before it. */
    asWritten({ source = '' }) {
        return source.replace(this.manifest.basePath ?? '', '').replace(/^\/:nextInternalLocale\(.*?\)/, '') || '/';
    }
    /** The config is a program, so a line is given only where just one line spells out the rule. */
    locate(rule) {
        const setsRobotsTag = rule.headers?.some(({ key }) => (0,routing/* headerNameOf */.gk)(key) === 'x-robots-tag');
        const headerLine = setsRobotsTag ? this.findLine('x-robots-tag') : undefined;
        return { file: this.file, line: headerLine ?? this.findLine(`source:"${this.asWritten(rule)}"`) };
    }
    findLine(text) {
        const hasText = (line) => line.includes(text.toLowerCase());
        const index = this.configLines.findIndex(hasText);
        return index >= 0 && index === this.configLines.findLastIndex(hasText) ? index + 1 : undefined;
    }
}
/** The captures hold the groups of the rule's expression by their numbers, and those of its conditions by their names. */
function fillParameters(template, { source = '' }, captures) {
    if (!template.includes(':'))
        return template;
    const names = [...source.matchAll(SOURCE_TOKEN)].flatMap(({ groups }) => groups?.name ?? groups?.unnamed ?? []);
    const values = new Map([
        ...names.map((name, index) => [name, captures[index + 1]]),
        ...Object.entries(captures).filter(([name]) => !/^\d/.test(name)),
    ]);
    return template.replace(/(\/?):(\w+)(?:\([^)]*\))?[*+]?/g, (whole, slash, name) => {
        if (!values.has(name))
            return whole;
        return values.get(name) ? slash + values.get(name) : '';
    });
}
/** The query of a request goes on to the destination, whose own values win. */
function withQueryOf(path, destination) {
    if (!(0,address/* queryOf */.E2)(path))
        return destination;
    const target = destination.replace(/#.*/s, '');
    const query = new URLSearchParams((0,address/* queryOf */.E2)(path));
    for (const [key, value] of new URLSearchParams((0,address/* queryOf */.E2)(target)))
        query.set(key, value);
    return `${(0,address/* withoutQuery */.j$)(target)}?${query}`;
}

;// CONCATENATED MODULE: ./src/site/frameworks/next/next-server.ts










/** Reads `.next`, as written for `next start`, for `output: 'standalone'` or for an adapter. */
function readNextServer(folder) {
    try {
        return readManifests(folder);
    }
    catch (error) {
        // A manifest of the wrong shape fails where it is first used.
        throw error instanceof common_error/* GateError */.ue ? error : damagedError(folder, error);
    }
}
function readManifests(folder) {
    const project = external_node_path_.posix.dirname(folder);
    const manifestFile = external_node_path_.posix.join(folder, 'routes-manifest.json');
    const manifest = readManifest(manifestFile);
    const rules = new NextRules((0,project_files/* findScript */.fv)(project, 'next.config') ?? manifestFile, manifest);
    const prerendered = prerenderedLayers(folder);
    const statics = [
        { folder: external_node_path_.posix.join(project, 'public') },
        { folder: external_node_path_.posix.join(folder, 'static'), mountPath: '/_next/static/' },
    ];
    // The pages of the default locale are also served without it.
    const { i18n, basePath = '', dynamicRoutes } = manifest;
    const defaultLocale = i18n ? [{ folder: external_node_path_.posix.join(folder, 'server/pages', i18n.defaultLocale) }] : [];
    // A server of the project's own may answer paths that Next.js never sees.
    const ownServer = (0,project_files/* findScript */.fv)(project, 'server', 'server/index', 'src/server') && (0,start_commands/* npmStart */.y9)(project);
    const routes = new NextRoutes(folder, manifest, {
        pages: new build_files/* BuildFiles */.k({ folder, layers: prerendered.map((layer) => ({ suffix: '.html', ...layer })) }),
        statics: new build_files/* BuildFiles */.k({ folder, layers: statics }),
        hasOthers: !dynamicRoutes || Boolean(ownServer),
    });
    return {
        folder,
        layers: [...prerendered, ...defaultLocale, ...statics],
        basePath: `${basePath}/`,
        server: { startCommand: ownServer ?? 'npx next start' },
        router: createRouter(manifest, rules, routes, rules.compile(readMiddlewareMatchers(folder))),
        hasCleanUrls: true,
        rules: rules.lists,
    };
}
/** With an adapter, each route keeps its files in a folder of its own. */
function prerenderedLayers(folder) {
    const cached = (kind) => (0,project_files/* listFolder */.bt)(folder, 'server/route-cache', kind).map((path) => `${path}/$`);
    const app = external_node_path_.posix.join(folder, 'server/app');
    const bodies = [app, ...cached('APP_ROUTE')];
    const pages = [app, external_node_path_.posix.join(folder, 'server/pages'), ...cached('APP_PAGE'), ...cached('PAGES')];
    return [...bodies.map((each) => ({ folder: each, suffix: '.body' })), ...pages.map((each) => ({ folder: each }))];
}
/** Answers in the order of `next start`: headers, redirects, middleware, and then rewrites and files. */
function createRouter(manifest, rules, routes, middleware) {
    const { redirects = [], headers = [] } = manifest;
    const slashRedirects = rules.compile(redirects.filter(({ internal }) => internal));
    const ownRedirects = rules.compile(redirects.filter(({ internal }) => !internal));
    const headerRules = rules.compile(headers.filter((rule) => rule.headers?.some(({ key }) => (0,routing/* headerNameOf */.gk)(key))));
    const resolve = createResolver(manifest, rules, routes);
    return (asked) => {
        const tidied = asked.path.replace(/^[^?]*/, (path) => path.replace(/[\\/]+/g, '/'));
        if (tidied !== asked.path)
            return { type: 'redirect', status: 308, location: tidied };
        const request = routes.paths.withLocale(asked);
        const redirect = slashRedirects(routes.paths.withoutDefaultLocale(asked))[0] ?? ownRedirects(request)[0];
        if (redirect) {
            const { rule, destination: location, source } = redirect;
            return { type: 'redirect', status: rule.statusCode ?? 307, location, source };
        }
        const answer = resolve(request);
        // Middleware may rewrite or redirect a path that no route serves.
        if (answer.type === 'status' && middleware(request).length > 0)
            return routing/* MAYBE_RUN_TIME */.fU;
        // Of two rules for one header, Next.js serves the last.
        const byRule = [answer, ...headerRules(request)].map((each) => each.headers ?? []);
        return { ...answer, headers: (0,routing/* lastHeaders */.vR)(byRule) };
    };
}
/** Takes turns between the three lists of rewrites, and the files and routes. */
function createResolver({ rewrites = [] }, rules, routes) {
    const lists = Array.isArray(rewrites) ? { afterFiles: rewrites } : rewrites;
    const beforeFiles = rules.compile(lists.beforeFiles);
    const afterFiles = rules.compile(lists.afterFiles);
    const fallback = rules.compile(lists.fallback);
    return (asked) => {
        let request = asked;
        let last;
        /** Each rule sees the path that the one before it left. */
        const rewrite = (matcher) => {
            for (let [match] = matcher(request); match; [match] = matcher(request, match.position + 1)) {
                last = match;
                if ((0,address/* isUrl */.gU)(match.destination))
                    return routing/* MAYBE_RUN_TIME */.fU;
                request = { origin: request.origin, path: match.destination };
                const answer = matcher === beforeFiles ? undefined : routes.find(request);
                if (answer)
                    return answer;
            }
            return undefined;
        };
        const answer = rewrite(beforeFiles) ??
            routes.findFixed(request) ??
            rewrite(afterFiles) ??
            routes.find(request) ??
            rewrite(fallback) ??
            routes.notFound(asked);
        if (!last)
            return answer;
        const { rule, source } = last;
        const namesOnePath = !/[:(]/.test(rules.asWritten(rule));
        return answer.type === 'run-time' ? { ...answer, isCertain: namesOnePath, source } : { ...answer, source };
    };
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
