export const id = 4872;
export const ids = [4872];
export const modules = {

/***/ 24872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readVercelConfig: () => (/* binding */ readVercelConfig)
/* harmony export */ });
/* harmony import */ var _vercel_routing_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11731);
/* harmony import */ var _vercel_routing_utils__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(_vercel_routing_utils__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77934);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7421);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48496);
/* harmony import */ var _config_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35028);
/* harmony import */ var _vercel_routes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58672);








const RULE = { ..._vercel_routes_js__WEBPACK_IMPORTED_MODULE_6__/* .CONDITIONS */ .Vr, source: valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() };
const SCHEMA = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    outputDirectory: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    buildCommand: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    // The preset. Null stands for none, and without the key Vercel picks one.
    framework: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    bulkRedirectsPath: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    proxy: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ entrypoint: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .text */ .Qq })),
    // If there are any, their builders decide what is deployed.
    builds: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()),
    cleanUrls: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .flag */ .Jt,
    trailingSlash: _config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .flag */ .Jt,
    routes: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(_vercel_routes_js__WEBPACK_IMPORTED_MODULE_6__/* .ROUTE */ .a$),
    redirects: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({ ...RULE, destination: valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })),
    headers: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ ...RULE, headers: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ key: valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), value: valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })) })),
    rewrites: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({ ...RULE, destination: valibot__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({})]) })),
});
/** Reads vercel.json or vercel.toml. Its rules are compiled one by one, so that each route keeps its line. */
async function readVercelConfig(file) {
    const config = await (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .parseConfig */ .o4)(file, SCHEMA);
    const { cleanUrls, trailingSlash } = config;
    const compile = (rules, location) => {
        const { routes, error } = (0,_vercel_routing_utils__WEBPACK_IMPORTED_MODULE_0__.getTransformedRoutes)(rules);
        if (error) {
            const reason = error.message.replace(' at index 0', '').replaceAll('`', '"');
            throw new _config_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL(location ?? { file: file.file }, `has a rule that Vercel refuses: ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(reason)}`);
        }
        return (routes ?? []).flatMap((route) => ('handle' in route ? [] : { ...valibot__WEBPACK_IMPORTED_MODULE_7__/* .parse */ .qgA(_vercel_routes_js__WEBPACK_IMPORTED_MODULE_6__/* .ROUTE */ .a$, route), location }));
    };
    const compileHeaders = (rule) => rule.headers
        .filter(({ key }) => (0,_routing_js__WEBPACK_IMPORTED_MODULE_3__/* .headerNameOf */ .gk)(key))
        .flatMap((header) => compile({ headers: [{ ...rule, headers: [header] }] }, (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .locationOf */ .hD)(header)));
    const routes = silently(() => [
        ...compile({ cleanUrls, trailingSlash }),
        ...config.routes.map((route) => ({ ...route, location: (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .locationOf */ .hD)(route) })),
        valibot__WEBPACK_IMPORTED_MODULE_7__/* .parse */ .qgA(_vercel_routes_js__WEBPACK_IMPORTED_MODULE_6__/* .ROUTE */ .a$, { handle: 'start' }),
        ...config.redirects.flatMap((rule) => compile({ redirects: [rule] }, (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .locationOf */ .hD)(rule))),
        ...config.headers.flatMap(compileHeaders),
        valibot__WEBPACK_IMPORTED_MODULE_7__/* .parse */ .qgA(_vercel_routes_js__WEBPACK_IMPORTED_MODULE_6__/* .ROUTE */ .a$, { handle: 'filesystem' }),
        ...config.rewrites.flatMap((rule) => compile({ rewrites: [rule] }, (0,_config_document_js__WEBPACK_IMPORTED_MODULE_5__/* .locationOf */ .hD)(rule))),
    ]);
    return { ...config, routes };
}
/** The library prints patterns for its makers to debug, and calls a deprecated function of Node. */
function silently(work) {
    const { error } = console;
    console.error = () => { };
    try {
        return (0,_common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutWarnings */ .oC)(work);
    }
    finally {
        console.error = error;
    }
}


/***/ })

};
