export const id = 8754;
export const ids = [8754];
export const modules = {

/***/ 98754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanSitemap: () => (/* binding */ scanSitemap)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _common_path_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79463);
/* harmony import */ var _sitemap_read_sitemap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79536);





// A space or a UTF-8 sequence that was encoded twice. Queries are left out, as they may hold a URL.
const ENCODED_TWICE = /^[^?]*%25(?:20|[C-F][\dA-F]%25)/i;
function scanSitemap(bytes) {
    const list = new UrlCollector();
    const result = (0,_sitemap_read_sitemap_js__WEBPACK_IMPORTED_MODULE_3__/* .readSitemap */ .kT)(bytes, (kind, url) => list.add(kind, url));
    // A substring keeps its whole parent in memory, and a copy does not.
    return { ...result, pages: list.pages, children: structuredClone(list.children), chunks: list.toChunks() };
}
class UrlCollector {
    pages = 0;
    children = [];
    paths = new Map();
    add(kind, url) {
        if (kind === 'page') {
            this.pages++;
            const address = this.validate(url);
            this.store(kind, address);
            if (address?.path.includes('%25') && ENCODED_TWICE.test(address.path))
                this.store('encoded-twice', address);
        }
        else if (kind === 'sitemap') {
            this.validate(url);
            if (url)
                this.children.push(url);
        }
        else {
            this.store(kind, (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(url));
        }
    }
    toChunks() {
        return [...this.paths].flatMap(([category, byOrigin]) => [...byOrigin].flatMap(([origin, all]) => (0,_common_path_list_js__WEBPACK_IMPORTED_MODULE_2__/* .toChunks */ .YC)(all, category === 'page').map((paths) => ({ category, origin, paths }))));
    }
    /** Records an entry that Google ignores. Returns its address if it can still be matched against robots.txt. */
    validate(url) {
        const address = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(url.slice(0, _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTOCOL */ .n.robotsLineBytes));
        if (address) {
            if (url.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTOCOL */ .n.urlLength)
                this.store('too-long', address);
            return address;
        }
        this.store(url ? 'relative' : 'empty', { origin: '', path: url.slice(0, _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTOCOL */ .n.urlLength) });
        return /^\/(?!\/)/.test(url) ? { origin: '', path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(url) } : undefined;
    }
    store(category, address) {
        if (!address)
            return;
        const byOrigin = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(this.paths, category, () => new Map());
        if (!byOrigin.get(address.origin)?.push(address.path))
            byOrigin.set(address.origin, [address.path]);
    }
}


/***/ })

};
