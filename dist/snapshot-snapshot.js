export const id = 4330;
export const ids = [4330];
export const modules = {

/***/ 94330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSnapshot: () => (/* binding */ readSnapshot),
/* harmony export */   writeSnapshot: () => (/* binding */ writeSnapshot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77509);
/* harmony import */ var _snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45880);











const CHUNK_BYTES = 65_536;
const START_BYTES = 1024;
/** Writes to a temporary file and renames it, so that an interrupted run leaves the old snapshot whole. */
async function writeSnapshot(file, header, pages, warnings) {
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(file).catch(() => file);
    const temporary = `${target}.${process.pid}.tmp`;
    try {
        if (!(await mayReplace(target))) {
            throw new _common_error_js__WEBPACK_IMPORTED_MODULE_7__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(file)} exists and is not a snapshot. Remove it, or give \`snapshot\` another name.`);
        }
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
        const gzip = (0,node_zlib__WEBPACK_IMPORTED_MODULE_6__.createGzip)({ level: node_zlib__WEBPACK_IMPORTED_MODULE_6__.constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
        await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_5__.pipeline)(joinLines((0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .formatLines */ .xM)(header, pages, warnings)), gzip, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(temporary, { flush: true }));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(temporary, target);
    }
    catch (error) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(temporary))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(temporary);
        if (!(0,_common_error_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error))
            throw error;
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_7__/* .GateError */ .ue(`The snapshot ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(file)} could not be written (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)((0,_common_error_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error))}). Give a path that this user may write to.`);
    }
}
/** Damage may show only at the end of the file, so discard the pages if this throws. */
async function readSnapshot(file, onPage) {
    const parser = new _snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .SnapshotParser */ .O1(file, onPage);
    try {
        const start = await readStart(file);
        if (!startsAsSnapshot(start))
            throw (0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .notSnapshotError */ .cD)(file);
        const unpacked = (0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .isGzip */ .bf)(start) ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_6__.createGunzip)({ chunkSize: CHUNK_BYTES }) : new node_stream__WEBPACK_IMPORTED_MODULE_3__.PassThrough();
        await Promise.all([
            forEachLine(file, unpacked, (line) => parser.addLine(line)),
            // Its errors also end the loop over the lines, which reports them.
            (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_5__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file), unpacked).catch(() => { }),
        ]);
    }
    catch (error) {
        const code = (0,_common_error_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error);
        if (!code)
            throw error;
        if (code === 'Z_BUF_ERROR')
            throw (0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .damagedError */ .ir)(file, 'it is cut short');
        if (code.startsWith('Z_'))
            throw (0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .damagedError */ .ir)(file, 'it cannot be unpacked');
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_7__/* .GateError */ .ue(`The snapshot ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(file)} could not be read (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(code)}). Give a plain file that this user may read.`);
    }
    return parser.finish();
}
/** An empty file holds nothing to lose, and `mktemp` makes one. */
async function mayReplace(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return true;
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(file);
    if (!stats.isFile())
        return false;
    if (stats.size === 0)
        return true;
    return readStart(file)
        .then(startsAsSnapshot)
        .catch(() => false);
}
function readStart(file) {
    return (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file, { start: 0, end: START_BYTES - 1 }));
}
/** Throws if the start is damaged gzip. */
function startsAsSnapshot(start) {
    const unpacked = (0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .isGzip */ .bf)(start) ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_6__.gunzipSync)(start, { finishFlush: node_zlib__WEBPACK_IMPORTED_MODULE_6__.constants.Z_SYNC_FLUSH }) : start;
    return (0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .hasFormatName */ .z6)(unpacked.toString('utf8', 0, START_BYTES));
}
function* joinLines(lines) {
    let text = '';
    for (const line of lines) {
        text += `${line}\n`;
        if (text.length < CHUNK_BYTES)
            continue;
        yield text;
        text = '';
    }
    yield text;
}
/** `readline` would hold a line of any length in memory. */
async function forEachLine(file, chunks, onLine) {
    const decoder = new TextDecoder();
    let unfinished = '';
    let totalBytes = 0;
    for await (const chunk of chunks) {
        const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]+/);
        lines[0] = unfinished + lines[0];
        unfinished = lines.pop() ?? '';
        totalBytes += chunk.length;
        if (totalBytes > _common_limits_js__WEBPACK_IMPORTED_MODULE_9__/* .LIMITS */ .b.snapshotBytes) {
            throw (0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .damagedError */ .ir)(file, `it unpacks to over ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_8__/* .formatMebibytes */ ._C)(_common_limits_js__WEBPACK_IMPORTED_MODULE_9__/* .LIMITS */ .b.snapshotBytes)}`);
        }
        if (unfinished.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_9__/* .LIMITS */ .b.snapshotLineBytes) {
            throw (0,_snapshot_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .damagedError */ .ir)(file, `a line is over ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_8__/* .formatMebibytes */ ._C)(_common_limits_js__WEBPACK_IMPORTED_MODULE_9__/* .LIMITS */ .b.snapshotLineBytes)}`);
        }
        for (const line of lines)
            onLine(line);
    }
    onLine(unfinished);
}


/***/ })

};
