export const id = 5025;
export const ids = [5025];
export const modules = {

/***/ 85025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readNitro: () => (/* binding */ readNitro)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65211);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97142);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66092);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7421);
/* harmony import */ var _start_commands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5600);







/** The file that holds the config differs between versions of Nitro. */
const SERVER_FILES = ['chunks/nitro/nitro.mjs', 'chunks/_/nitro.mjs', 'chunks/runtime.mjs', 'index.mjs'];
/** Reads `.output`, as Nuxt writes it. */
function readNitro(folder, project) {
    const [files, entry] = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'public'), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'server/index.mjs')];
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(entry))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_6__/* .outputIn */ .D)(files);
    const preset = String((0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(folder, 'nitro.json').preset);
    if (preset.startsWith('cloudflare')) {
        const withPaths = `${_start_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .WRANGLER_DEV */ .TC} ${(0,_start_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .commandPath */ .pM)(entry, project)} --assets ${(0,_start_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .commandPath */ .pM)(files, project)}`;
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_6__/* .outputIn */ .D)(files, { startCommand: (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'server/wrangler.json') ? _start_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .WRANGLER_DEV */ .TC : withPaths });
    }
    // The adapters for platforms write the route rules into the platform's own config.
    if (!/^node.(server|cluster)$/.test(preset))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_6__/* .outputIn */ .D)(files, {});
    const config = readRuntimeConfig(folder);
    const basePath = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('/', config.app?.baseURL ?? '', '/');
    return {
        ...(0,_build_js__WEBPACK_IMPORTED_MODULE_6__/* .outputIn */ .D)(files, { startCommand: (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .nodeCommand */ .Ei)(entry, project) }),
        basePath,
        rootPath: basePath,
        headersFor: routeRuleHeaders(config, basePath, (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findScript */ .fv)(project, 'nuxt.config') ?? entry),
    };
}
function readRuntimeConfig(folder) {
    const code = SERVER_FILES.map((name) => (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readSource */ .o$)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'server', name))).join('\n');
    try {
        return JSON.parse(/^const _inlineRuntimeConfig = (\{$.*?^\});$/ms.exec(code)?.[1] ?? '{}');
    }
    catch {
        // It is JSON only as long as no later step rewrites the server's code.
        return {};
    }
}
/** Each segment of a rule is a name, `*` or `:name` for any one segment, or `**` for all the rest. */
function routeRuleHeaders({ nitro }, basePath, file) {
    const rules = Object.entries(nitro?.routeRules ?? {})
        .map(([pattern, { headers = {} }]) => ({
        pattern: segmentsOf(basePath + pattern),
        headers: (0,_routing_js__WEBPACK_IMPORTED_MODULE_4__/* .pickHeaders */ .EO)(headers, { file }),
    }))
        .filter(({ headers }) => headers.length > 0)
        // The most specific rule comes last, as it is the one that wins.
        .sort((a, b) => (rankOf(a.pattern) < rankOf(b.pattern) ? 1 : -1));
    return (path) => {
        const segments = segmentsOf((0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutQuery */ .j$)(path));
        return (0,_routing_js__WEBPACK_IMPORTED_MODULE_4__/* .lastHeaders */ .vR)(rules.filter(({ pattern }) => matches(pattern, segments)).map(({ headers }) => headers));
    };
}
function rankOf(pattern) {
    return pattern.map((segment) => (segment.startsWith('**') ? 2 : Number(isParameter(segment)))).join('');
}
function matches(pattern, segments) {
    const isOpen = pattern.at(-1)?.startsWith('**');
    const fixed = isOpen ? pattern.slice(0, -1) : pattern;
    if (isOpen ? segments.length < fixed.length : segments.length !== fixed.length)
        return false;
    return fixed.every((segment, index) => isParameter(segment) || segment === segments[index]);
}
function isParameter(segment) {
    return segment === '*' || segment.startsWith(':');
}
function segmentsOf(path) {
    return path.split('/').filter(Boolean);
}


/***/ })

};
