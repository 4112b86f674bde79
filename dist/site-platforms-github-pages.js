export const id = 8516;
export const ids = [8516];
export const modules = {

/***/ 48516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readGitHubPages: () => (/* binding */ readGitHubPages)
/* harmony export */ });
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7421);
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85717);


/** GitHub Pages has no settings for headers, redirects or a fall-back. */
async function readGitHubPages({ deploySteps }) {
    const steps = deploySteps.filter(({ platform }) => platform === 'github-pages');
    const allSteps = (test) => steps.length > 0 && steps.every(test);
    const dropsDotFiles = allSteps(({ text }) => /upload-pages-artifact@(?!v[1-3]\b|.*include-hidden-files true)/.test(text));
    const platform = {
        // A workflow that uploads the site needs no CNAME, and other steps can write their own.
        ignoresCname: allSteps(({ text }) => /upload-pages-artifact@|withastro\/action@| --(cname|fqdn)\b/.test(text)),
        route(request, build) {
            const search = (path) => {
                if (dropsDotFiles && path.includes('/.'))
                    return undefined;
                if (path.endsWith('/'))
                    return (0,_platform_js__WEBPACK_IMPORTED_MODULE_1__/* .indexAt */ .G)(build, path);
                const file = build.fileAt(path) ?? build.fileAt(`${path}.html`);
                return file ?? ((0,_platform_js__WEBPACK_IMPORTED_MODULE_1__/* .indexAt */ .G)(build, path) && (0,_routing_js__WEBPACK_IMPORTED_MODULE_0__/* .redirectTo */ .SE)(`${path.replace(/\/+/g, '/')}/`, 301, request));
            };
            return build.search(request, search) ?? build.notFound(request);
        },
    };
    return [platform];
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


/***/ })

};
