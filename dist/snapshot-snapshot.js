export const id = 3763;
export const ids = [3763];
export const modules = {

/***/ 63763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSnapshot: () => (/* binding */ readSnapshot),
  writeSnapshot: () => (/* binding */ writeSnapshot)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/gzip.ts
var gzip = __webpack_require__(42985);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/common/outcome.ts
var outcome = __webpack_require__(84793);
// EXTERNAL MODULE: ./src/common/project.ts + 1 modules
var project = __webpack_require__(88669);
;// CONCATENATED MODULE: ./src/snapshot/snapshot-lines.ts
/** A snapshot is a header, the pages, the warnings, and the number of pages. Each line is a JSON object. */






const FORMAT = 'robots-gate snapshot';
const FORMAT_VERSION = 2;
const SUBJECTS_IN_A_LINE = 100;
/** A page with no more than its outcome. Most lines of a large snapshot are like this, and need not be parsed. */
const PLAIN_PAGE = /^\{"url":"([^"\\]*)",("outcome":"[a-z-]+","lost":\w+\})$/;
const ignoredUnless = (schema) => dist/* fallback */.NpB(dist/* optional */.lqM(schema), undefined);
const flag = ignoredUnless(dist/* literal */.euz(true));
const origin = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* check */.z6Y((text) => URL.canParse(text) && new URL(text).origin === text));
const base64 = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[\w+/=]*$/), dist/* transform */.pdi((text) => Buffer.from(text, 'base64')));
const HEADER = dist/* object */.Ikc({
    /** Empty where it was not known. */
    origin: dist/* union */.KCZ([dist/* literal */.euz(''), origin]),
    basePath: dist/* string */.YjP(),
    kind: dist/* picklist */.KIO(['folder', 'server']),
    rulesKnown: dist/* boolean */.zMY(),
    /** The domain in CNAME, as an origin. */
    cname: dist/* optional */.lqM(origin),
    /** The site had no sitemap, so its pages were found by their links. */
    foundByLinks: flag,
    /** Those pages are the routes of an app, and no known host showed that they are served. */
    assumedFallback: flag,
    /** The bytes of robots.txt. Absent where there was no file. */
    robots: dist/* optional */.lqM(base64),
});
/** The outcomes are part of the stored format, so a new one needs a new version. */
const snapshot_lines_outcome = dist/* picklist */.KIO(outcome/* OUTCOMES */.im);
/** For each field of a record, its name in a page's line, and what it may hold there. */
const PAGE_FIELDS = Object.entries({
    outcome: ['outcome', snapshot_lines_outcome],
    isLost: ['lost', dist/* boolean */.zMY()],
    title: ['title', dist/* optional */.lqM(dist/* string */.YjP())],
    textLength: ['text', dist/* optional */.lqM(dist/* number */.aig())],
    isInArticles: ['articles', flag],
    isShell: ['shell', flag],
    isPartlyLost: ['partlyLost', flag],
    htmlOutcome: ['htmlOutcome', dist/* optional */.lqM(snapshot_lines_outcome)],
    renderedTextLength: ['renderedText', ignoredUnless(dist/* number */.aig())],
    isRenderedInArticles: ['renderedArticles', flag],
    renderedWithout: ['renderedWithout', ignoredUnless(dist/* array */.YOg(dist/* string */.YjP()))],
});
function* formatLines(header, pages, warnings) {
    const robots = header.robots && Buffer.from(header.robots).toString('base64');
    yield JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...header, robots });
    // The millions of pages that a large site does not ask for share a few records.
    const endings = new WeakMap();
    let count = 0;
    for (const [path, record] of pages) {
        const ending = (0,collections/* cached */.PO)(endings, record, () => formatRecord(record));
        yield `{"url":${JSON.stringify(header.origin + path)},${ending}`;
        count++;
    }
    for (const { id, subjects } of warnings) {
        for (const about of (0,collections/* inBatches */.oq)(subjects, SUBJECTS_IN_A_LINE))
            yield JSON.stringify({ warning: id, about });
    }
    yield JSON.stringify({ pages: count });
}
/** The rest of a page's line, after its URL. */
function formatRecord(record) {
    const fields = {};
    for (const [field, [name]] of PAGE_FIELDS)
        fields[name] = record[field];
    return JSON.stringify(fields).slice(1);
}
/** Undefined if a field is not valid. */
function parseRecord(fields) {
    const record = {};
    for (const [field, [name, schema]] of PAGE_FIELDS) {
        const { success, output } = dist/* safeParse */.xLC(schema, fields[name]);
        if (!success)
            return undefined;
        if (output !== undefined)
            record[field] = output;
    }
    return record;
}
/** Whether text is the start of a snapshot, of any version. */
function hasFormatName(start) {
    return new RegExp(`^\\s*\\{.*"format": ?"${FORMAT}"`).test(start);
}
function damagedError(file, cause) {
    return new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(file)} is a damaged snapshot: ${cause}. Write it again, or run without it once.`);
}
/** Takes the lines of a file in order. Throws at the first one that does not belong there. */
class SnapshotParser {
    file;
    onPage;
    header;
    warnings;
    /** The records of plain pages, by the end of their line. */
    plainRecords = new Map();
    pages = 0;
    hasEnded = false;
    constructor(file, onPage) {
        this.file = file;
        this.onPage = onPage;
    }
    addLine(line) {
        if (line.trim() === '')
            return;
        if (this.hasEnded)
            throw damagedError(this.file, 'it goes on after its last line');
        const plain = this.header && PLAIN_PAGE.exec(line);
        if (plain) {
            const record = (0,collections/* cached */.PO)(this.plainRecords, plain[2], () => parseRecord(parseObject(line)));
            this.addPage(plain[1], record);
            return;
        }
        const fields = parseObject(line);
        if (!this.header)
            this.header = this.parseHeader(fields);
        else if (fields.warning !== undefined)
            this.addWarning(fields);
        else if (fields.pages === undefined)
            this.addPage(fields.url, parseRecord(fields));
        else if (fields.pages === this.pages)
            this.hasEnded = true;
        else
            throw damagedError(this.file, 'pages were added to it or removed');
    }
    finish() {
        if (!this.header || !this.hasEnded)
            throw damagedError(this.file, 'it is cut short');
        return { header: this.header, warnings: this.warnings };
    }
    parseHeader({ version, ...fields }) {
        if (typeof version === 'number' && version > FORMAT_VERSION) {
            throw new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(this.file)} is a snapshot of format ${version}, which is newer than robots-gate ${project/* VERSION */.xv} can read. ` +
                'Update robots-gate, or write the snapshot again with this version.');
        }
        const { success, output } = dist/* safeParse */.xLC(HEADER, fields);
        if (!success || (version !== 1 && version !== FORMAT_VERSION))
            throw damagedError(this.file, 'its first line is not valid');
        if (version === FORMAT_VERSION)
            this.warnings = new Map();
        return output;
    }
    addPage(url, record) {
        const { origin } = this.header;
        this.pages++;
        if (!record || typeof url !== 'string' || !url.startsWith(origin) || url[origin.length] !== '/')
            throw damagedError(this.file, `page ${(0,format/* formatNumber */.ZV)(this.pages)} is cut short or not valid`);
        this.onPage(url.slice(origin.length), record);
    }
    addWarning({ warning, about }) {
        if (!this.warnings || typeof warning !== 'string' || !Array.isArray(about))
            throw damagedError(this.file, 'a warning is not valid');
        const subjects = (0,collections/* cached */.PO)(this.warnings, warning, () => new Set());
        for (const subject of about)
            subjects.add(String(subject));
    }
}
/** A line that is not a JSON object has no fields, so it fails every check. */
function parseObject(line) {
    try {
        return JSON.parse(line) ?? {};
    }
    catch {
        return {};
    }
}

;// CONCATENATED MODULE: ./src/snapshot/snapshot.ts













const LINES_IN_A_WRITE = 1024;
const CHUNK_BYTES = 96 * 1024;
const START_BYTES = 1024;
/** Writes to a temporary file and renames it, so that an interrupted run leaves the old snapshot whole. */
async function writeSnapshot(file, header, pages, warnings) {
    const target = await (0,promises_.realpath)(file).catch(() => file);
    const temporary = `${target}.${process.pid}.tmp`;
    try {
        if (!(await mayReplace(target))) {
            throw new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(file)} exists and is not a snapshot. Remove it, or give \`snapshot\` another name.`);
        }
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
        // The file is opened first. Otherwise it could appear after a failure has been cleaned up.
        const output = (await (0,promises_.open)(temporary, 'w')).createWriteStream({ flush: true });
        // A stream makes the next lines while zlib packs the last ones on its own thread.
        const lines = external_node_stream_.Readable.from(joinLines(formatLines(header, pages, warnings)), { highWaterMark: 2 });
        await (0,external_node_stream_promises_.pipeline)(lines, (0,external_node_zlib_.createGzip)({ level: external_node_zlib_.constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES }), output);
        await (0,promises_.rename)(temporary, target);
    }
    catch (error) {
        if ((0,external_node_fs_.existsSync)(temporary))
            await (0,promises_.rm)(temporary);
        if (!(0,common_error/* codeOf */.$N)(error))
            throw error;
        throw new common_error/* GateError */.ue(`The snapshot ${(0,format/* quote */.hD)(file)} could not be written (${(0,format/* quote */.hD)((0,common_error/* codeOf */.$N)(error))}). Give a path that this user may write to.`);
    }
}
/** Damage may show only at the end of the file, so discard the pages if this throws. */
async function readSnapshot(file, onPage) {
    const parser = new SnapshotParser(file, onPage);
    try {
        const start = await readStart(file);
        if (!startsAsSnapshot(start)) {
            throw new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(file)} is not a snapshot. Give a file that \`snapshot\` wrote, a robots.txt, a build folder or a URL.`);
        }
        const unpacked = (0,gzip/* isGzip */.b)(start) ? (0,external_node_zlib_.createGunzip)({ chunkSize: CHUNK_BYTES }) : new external_node_stream_.PassThrough();
        await Promise.all([
            forEachLine(file, unpacked, (line) => parser.addLine(line)),
            // Its errors also end the loop over the lines, which reports them.
            (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)(file), unpacked).catch(() => { }),
        ]);
    }
    catch (error) {
        const code = (0,common_error/* codeOf */.$N)(error);
        if (!code)
            throw error;
        if (code === 'Z_BUF_ERROR')
            throw damagedError(file, 'it is cut short');
        if (code.startsWith('Z_'))
            throw damagedError(file, 'it cannot be unpacked');
        throw new common_error/* GateError */.ue(`The snapshot ${(0,format/* quote */.hD)(file)} could not be read (${(0,format/* quote */.hD)(code)}). Give a plain file that this user may read.`);
    }
    return parser.finish();
}
/** An empty file holds nothing to lose, and `mktemp` makes one. */
async function mayReplace(file) {
    if (!(0,external_node_fs_.existsSync)(file))
        return true;
    const stats = await (0,promises_.stat)(file);
    if (!stats.isFile())
        return false;
    if (stats.size === 0)
        return true;
    return readStart(file)
        .then(startsAsSnapshot)
        .catch(() => false);
}
function readStart(file) {
    return (0,consumers_.buffer)((0,external_node_fs_.createReadStream)(file, { start: 0, end: START_BYTES - 1 }));
}
/** Throws if the start is damaged gzip. */
function startsAsSnapshot(start) {
    const unpacked = (0,gzip/* isGzip */.b)(start) ? (0,external_node_zlib_.gunzipSync)(start, { finishFlush: external_node_zlib_.constants.Z_SYNC_FLUSH }) : start;
    return hasFormatName(unpacked.toString('utf8', 0, START_BYTES));
}
function* joinLines(lines) {
    for (const batch of (0,collections/* inBatches */.oq)(lines, LINES_IN_A_WRITE))
        yield `${batch.join('\n')}\n`;
}
/** `readline` would hold a line of any length in memory. */
async function forEachLine(file, chunks, onLine) {
    const decoder = new TextDecoder();
    let unfinished = '';
    let totalBytes = 0;
    for await (const chunk of chunks) {
        const lines = decoder.decode(chunk, { stream: true }).replaceAll('\r', '\n').split('\n');
        lines[0] = unfinished + lines[0];
        unfinished = lines.pop() ?? '';
        totalBytes += chunk.length;
        if (totalBytes > limits/* LIMITS */.b.snapshotBytes) {
            throw damagedError(file, `it unpacks to over ${(0,format/* formatMebibytes */._C)(limits/* LIMITS */.b.snapshotBytes)}`);
        }
        if (unfinished.length > limits/* LIMITS */.b.snapshotLineBytes) {
            throw damagedError(file, `a line is over ${(0,format/* formatMebibytes */._C)(limits/* LIMITS */.b.snapshotLineBytes)}`);
        }
        for (const line of lines)
            onLine(line);
    }
    onLine(unfinished);
}


/***/ })

};
