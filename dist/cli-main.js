export const id = 7092;
export const ids = [7092];
export const modules = {

/***/ 47092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/project.ts + 1 modules
var project = __webpack_require__(88669);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/report/data-formats.ts
var data_formats = __webpack_require__(94745);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/message.ts
var message = __webpack_require__(3061);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/shell/run-and-save.ts + 1 modules
var run_and_save = __webpack_require__(9602);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/gate/options.ts
var gate_options = __webpack_require__(80009);
;// CONCATENATED MODULE: ./src/cli/arguments.ts
// The commands and their flags: how they are read, and their help.







/** Every command takes these, as they say how to read the site. */
const READING = ['site', 'start', 'robots', 'sitemap', 'origin', 'host', 'render', 'policy', 'header', 'timeout'];
const COMMANDS = {
    check: {
        operands: '[site]',
        help: 'Check robots.txt, the sitemaps, the pages and the policy.',
        flags: {
            ...flagsFor(Object.keys(gate_options/* OPTIONS */.l)),
            format: { value: 'format', help: 'What to print: text, json, markdown, html, csv or junit. Default: text.' },
            verbose: { value: '', help: 'Also show notices, known warnings, waived findings and each policy entry.' },
        },
    },
    explain: {
        operands: '<url...>',
        help: 'Follow each path or URL to its outcome: the rule, the redirects, the status and the tags.',
        flags: {
            ...flagsFor(READING),
            agent: { value: 'name', repeats: true, help: 'A crawler. Default: * and Googlebot.' },
        },
    },
    init: {
        operands: '[site]',
        help: "Write a starter policy from today's files, and print the workflow step.",
        flags: {
            ...flagsFor([...READING, 'pages', 'baseline']),
            waive: { value: '', help: "Add waivers for today's errors to a new or existing policy, so only new ones fail." },
        },
    },
};
const HELP = ['help', '--help', '-h'];
const VERSION = ['--version', '-V'];
const EXAMPLES = `Examples:
  robots-gate check                            the usual build folder
  robots-gate check dist --baseline git:main   and what this branch changes
  robots-gate check http://localhost:3000      a running site
  robots-gate check --start "npm start"        a site that needs a server
  robots-gate check --html report.html         what became of every page
  robots-gate explain /pricing                 why a page is indexable or not
  robots-gate init                             a starter policy

Exit code: 0 passed, 1 failed, 2 could not run.
Manual: ${(0,project/* docsUrl */.fs)('cli.md')}
`;
function flagsFor(options) {
    return Object.fromEntries(options.map((option) => [(0,gate_options/* kebabCase */.k)(option), gate_options/* OPTIONS */.l[option]]));
}
function isCommand(name) {
    return Object.hasOwn(COMMANDS, name);
}
/** For `help`, the operands start with the command that it is about. */
function parseArguments(all) {
    // Some package managers pass their own `--` on.
    const [name = '', ...args] = all.slice(all[0] === '--' ? 1 : 0);
    if (HELP.includes(name))
        return { name: 'help', operands: args, flags: {} };
    if (VERSION.includes(name))
        return { name: 'version', operands: [], flags: {} };
    if (!isCommand(name))
        throw unknownError('command', name, Object.keys(COMMANDS), 'robots-gate');
    const declared = COMMANDS[name].flags;
    const options = Object.fromEntries(Object.entries(declared).map(([flag, { value, repeats = false }]) => [
        flag,
        { type: value ? 'string' : 'boolean', multiple: repeats },
    ]));
    // Node's own errors would repeat a value, which may be a secret.
    const { values, positionals, tokens } = (0,external_node_util_.parseArgs)({ args, options, strict: false, tokens: true });
    const given = tokens.filter((token) => token.kind === 'option');
    const general = given.map(({ index }) => args[index] ?? '').find((word) => [...HELP, ...VERSION].includes(word));
    if (general)
        return parseArguments([general, name]);
    const known = Object.keys(declared).map((flag) => `--${flag}`);
    for (const { rawName, name: flag, value } of given) {
        if (!known.includes(rawName))
            throw unknownError('option', rawName, known, `robots-gate ${name}`);
        if (Boolean(declared[flag]?.value) !== (value !== undefined))
            throw new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(rawName)} takes ${value === undefined ? 'a' : 'no'} value.`);
    }
    return { name, operands: positionals, flags: values };
}
/** The word may be a URL, or a flag with its value, so it can hold a secret. */
function unknownError(kind, word, known, command) {
    const shown = (0,address/* maskUrl */.yP)(word.replace(/^(--[\w-]+|-\w).*/s, '$1'));
    const help = `Run ${(0,format/* quote */.hD)(`${command} --help`)} to see all ${kind}s.`;
    return new common_error/* GateError */.ue(`Unknown ${kind} ${(0,format/* quote */.hD)(shown)}. ${(0,format/* didYouMean */.au)(shown, known)} ${help}`);
}
/** The help for one command, or for the program where none is named. */
function renderHelp(name = '', columns = 80) {
    const row = (term, text) => (0,terminal/* wrap */.L)({ columns }, text, `  ${term}`.padEnd(26), ' '.repeat(26));
    if (!isCommand(name)) {
        const rows = Object.entries(COMMANDS).map(([each, { operands, help }]) => row(`${each} ${operands}`, help));
        const usage = 'Usage: robots-gate <command> [options]\n\nStops a deploy that would shut search engines out.';
        const general = [
            row('-h, --help', 'Show this, or the options of a command.'),
            row('-V, --version', 'Show the version.'),
        ];
        return `${usage}\n\n${[...rows, ...general].join('\n')}\n\n${EXAMPLES}`;
    }
    const { operands, help, flags } = COMMANDS[name];
    const rows = Object.entries(flags).map(([flag, { value, repeats, help }]) => row(`--${flag}${value && ` <${value}>`}`, repeats ? `${help} Repeatable.` : help));
    return `Usage: robots-gate ${name} ${operands} [options]\n\n${help}\n\n${rows.join('\n')}\n\n${EXAMPLES}`;
}

;// CONCATENATED MODULE: ./src/cli/main.ts










const FORMATS = ['text', 'json', 'markdown', 'html', 'csv', 'junit'];
const PROGRESS_DELAY_MS = 1000;
const PROGRESS_REDRAW_MS = 100;
async function main(args) {
    try {
        await runCommand(args);
    }
    catch (error) {
        process.stderr.write(`robots-gate: ${(0,message/* toPlainText */.bo)((0,common_error/* errorMessage */.gJ)(error))}\n`);
        process.exitCode = 2;
    }
}
async function runCommand(args) {
    if (args.length === 0) {
        // A script that lost its command must not pass.
        process.exitCode = 2;
        return void process.stderr.write(renderHelp());
    }
    const { name, operands, flags } = parseArguments(args);
    if (name === 'version')
        return print([`${project/* VERSION */.xv}\n`]);
    if (name === 'help')
        return print([renderHelp(operands[0], process.stdout.columns || undefined)]);
    if (name === 'explain')
        return (await __webpack_require__.e(/* import() */ 2864).then(__webpack_require__.bind(__webpack_require__, 72864))).explainCommand(operands, flags);
    const withSite = { ...flags, site: operands.concat(flags.site ?? []) };
    return name === 'init' ? (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(8815), __webpack_require__.e(5372)]).then(__webpack_require__.bind(__webpack_require__, 55372))).initCommand(withSite) : checkCommand(withSite);
}
async function checkCommand({ format: word = 'text', verbose, ...options }) {
    const format = (0,gate_settings.choice)(FORMATS)(word, 'format');
    const settings = { ...(0,gate_settings.parseOptions)(options), wantsScreenshots: format === 'html' };
    const result = await withProgress((onProgress) => (0,run_and_save.runAndSave)(settings, { onProgress }));
    const { report } = result;
    const { stdout } = process;
    const hasColor = stdout.isTTY && stdout.hasColors();
    const renderers = {
        text: () => [(0,terminal/* renderText */.S)(report, { isVerbose: verbose, hasColor, columns: stdout.columns || undefined })],
        json: () => [(0,data_formats/* renderJson */.hF)(report)],
        markdown: () => [(0,markdown/* renderMarkdown */.G)(report)],
        html: async () => (await __webpack_require__.e(/* import() */ 8014).then(__webpack_require__.bind(__webpack_require__, 38014))).renderHtml(result),
        csv: async () => (await __webpack_require__.e(/* import() */ 3953).then(__webpack_require__.bind(__webpack_require__, 83953))).renderCsv(result.pages),
        junit: () => [(0,data_formats/* renderJunit */.RV)(report, settings.failOn)],
    };
    process.exitCode = report.verdict === 'fail' ? 1 : 0;
    await print(await renderers[format]());
}
/** Waits for a slow reader, so that a large report is never in memory as a whole. */
async function print(chunks) {
    for (const chunk of chunks) {
        if (process.stdout.write(chunk))
            continue;
        try {
            await (0,external_node_events_.once)(process.stdout, 'drain');
        }
        catch {
            // The process has its own listener, which reports an error of the output.
            return;
        }
    }
}
/** Shows a line of progress on a terminal if the work takes a while, and clears it afterwards. */
async function withProgress(work) {
    const { stderr } = process;
    if (!stderr.isTTY)
        return work();
    const draw = (text) => {
        stderr.cursorTo(0);
        stderr.write(text);
        stderr.clearLine(1);
    };
    let latest = 'robots.txt';
    let isDrawn = false;
    const started = Date.now();
    const timer = setInterval(() => {
        isDrawn = Date.now() - started >= PROGRESS_DELAY_MS;
        if (isDrawn)
            draw(`Reading: ${latest}`);
    }, PROGRESS_REDRAW_MS);
    try {
        return await work((text) => {
            latest = text;
        });
    }
    finally {
        clearInterval(timer);
        if (isDrawn)
            draw('');
    }
}


/***/ }),

/***/ 54285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderMarkdown),
/* harmony export */   v: () => (/* binding */ renderError)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56950);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59023);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3061);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57994);





const MARKS = { error: '❌', warning: '⚠️', notice: 'ℹ️', clean: '✅' };
const MAX_CHANGE_EXAMPLES = 3;
const MAX_FULL_FINDINGS = 5;
const MAX_FULL_FINDINGS_BYTES = 16_000;
/** For the advice on changes, and again for the notes. */
const MAX_TEXT_BYTES = 4000;
const MAX_SECTIONS = 5;
const MAX_LIST_ITEMS = 100;
/** A report has six lists at most. With its findings, they stay under a comment's 65,536 characters. */
const MAX_LIST_BYTES = 6000;
/** The job summary and the comment. */
function renderMarkdown(report) {
    const outline = (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4)(report);
    const { problems, known, notices, harmless, waived, policy } = outline;
    const inFull = takeWithinBytes(problems.slice(0, MAX_FULL_FINDINGS).map((finding) => fullFinding(finding, report)), MAX_FULL_FINDINGS_BYTES);
    const rest = problems.slice(inFull.length);
    const blocks = [
        `## ${MARKS[outline.level]} robots-gate ${inline((0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .uncapitalize */ .YF)(outline.verdict))}`,
        inline(outline.pageFacts.join(' ')),
        ...inFull,
        collapsedList((0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(rest.length, 'more finding'), rest.map(shortFinding)),
        collapsedList(known.title, known.items.map(findingWithFix)),
        section('Pages', [outcomeTable(report), sectionTable(report)]),
        section('What this change does', changeBlocks(outline, report)),
        collapsedList(notices.title, [...notices.items.map(findingWithFix), ...harmless.map(inline)]),
        collapsedList(waived.title, waived.items.map(waivedFinding)),
        collapsedList(policy.title, policy.items.map(inline)),
        inline(outline.scope),
        ...takeWithinBytes(report.notes.map(paragraphs), MAX_TEXT_BYTES),
    ];
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeWorkflowCommands */ .Fy)(`${joinBlocks(blocks)}\n`);
}
/** For a run that ended before it had a report. */
function renderError(message) {
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeWorkflowCommands */ .Fy)(`## ${MARKS.error} robots-gate could not run\n\n${paragraphs(message)}\n`);
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
function section(title, blocks) {
    return blocks.some(Boolean) ? joinBlocks([`### ${title}`, ...blocks]) : '';
}
function fullFinding(finding, report) {
    return joinBlocks([
        `${MARKS[finding.severity]} **${inline(finding.message)}**<br>${locationAndLink(finding)}`,
        inline((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listExamples */ .C$)(finding, report).join(', ')),
        blockquote(`**Fix:** ${paragraphs(finding.fix)}`),
    ]);
}
function shortFinding(finding) {
    return `${MARKS[finding.severity]} ${inline(finding.message)} · ${locationAndLink(finding)}`;
}
function findingWithFix(finding) {
    return `${shortFinding(finding)}<br>${paragraphs(finding.fix)}`;
}
function waivedFinding(finding) {
    return `${inline(finding.message)} · ${locationAndLink(finding)}<br>${inline((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .describeWaiver */ .kr)(finding))}`;
}
function locationAndLink(finding) {
    return [inline((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .describeLocation */ .lR)(finding)), `[${finding.id}](${finding.docs})`].filter(Boolean).join(' · ');
}
/** A line for each change to the pages or the rules. Changes to the rules share their advice, so it comes once. */
function changeBlocks({ pageChanges, changes }, report) {
    const pageLines = pageChanges.map((change) => inline(`${change.text}: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listExamples */ .C$)(change, report, _common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD, MAX_CHANGE_EXAMPLES).join(', ')}`));
    const ruleLines = changes.map((finding) => {
        const [example] = (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listExamples */ .C$)(finding, report);
        return `${inline(example ? `${finding.message}, such as ${example}` : finding.message)} · ${locationAndLink(finding)}`;
    });
    const advice = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(changes.map(({ fix }) => blockquote(paragraphs(fix))));
    return [list([...pageLines, ...ruleLines]), ...takeWithinBytes(advice, MAX_TEXT_BYTES)];
}
/** Empty where the pages were skipped or none has a problem. The headline already says so. */
function outcomeTable({ checked: { outcomes, pagesSkipped } }) {
    const present = Object.keys(_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOME_LABELS */ .Zb).filter((outcome) => outcomes[outcome] > 0);
    if (pagesSkipped || present.every((outcome) => outcome === 'indexable' || outcome === 'unchecked'))
        return '';
    return table(['Outcome', 'Pages'], present.map((outcome) => [_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOME_LABELS */ .Zb[outcome], outcomes[outcome]]));
}
function sectionTable({ lostSections }) {
    const rows = lostSections
        .slice(0, MAX_SECTIONS)
        .map(({ section, lost, judged }) => [(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(section), lost, judged]);
    const more = lostSections.length - rows.length;
    const rest = more > 0 ? `\n\nThe JSON report has ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(more, 'more section')} with lost pages.` : '';
    return table(['Section', 'Lost', 'Checked'], rows) + rest;
}
/** Quoted text stays a code span, where nothing is a mention, a link or a tag. All other text is escaped. */
function inline(message) {
    return message
        .split(/(`[^`]*`)/)
        .map((part, index) => index % 2
        ? part.replaceAll('<!--', '<!\u200b--')
        : part.replace(/[\\`*_[\]<>|~&#!$]/g, '\\$&').replaceAll('@', '@\u200b'))
        .join('');
}
/** A message that may hold lines to paste. Quoted text has no backtick, so it cannot end the fence. */
function paragraphs(message) {
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .splitMessage */ .kw)(message)
        .map(({ isCode, text }) => (isCode ? `\`\`\`\n${text}\n\`\`\`` : inline(text)))
        .join('\n\n');
}
function blockquote(markdown) {
    return markdown.replace(/^/gm, '> ');
}
function list(items) {
    const all = items.slice(0, MAX_LIST_ITEMS).map((item) => `- ${item.replaceAll('\n', '\n  ')}`);
    const shown = takeWithinBytes(all, MAX_LIST_BYTES);
    const more = items.length - shown.length;
    return [...shown, ...(more > 0 ? [`- and ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(more)} more, in the JSON report`] : [])].join('\n');
}
function collapsedList(title, items) {
    return items.length > 0 ? `<details><summary>${title}</summary>\n\n${list(items)}\n\n</details>` : '';
}
/** A table of counts, each row with a label. A pipe ends a cell even in a code span, so it is percent-encoded. */
function table(header, rows) {
    const lines = [
        header,
        header.map((_, column) => (column === 0 ? '---' : '--:')),
        ...rows.map(([label, ...counts]) => [inline(label.replaceAll('|', '%7C')), ...counts.map(_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)]),
    ];
    return rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}
/** The first blocks that fit in `maxBytes` together. */
function takeWithinBytes(blocks, maxBytes) {
    let bytes = 0;
    return blocks.filter((block) => {
        bytes += Buffer.byteLength(block);
        return bytes <= maxBytes;
    });
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ wrap),
/* harmony export */   S: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _common_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88669);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59023);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3061);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57994);







const STYLES = {
    error: { mark: '✖', style: 'red' },
    warning: { mark: '▲', style: 'yellow' },
    notice: { mark: '●', style: 'blue' },
    clean: { mark: '✔', style: 'green' },
};
const MAX_FINDINGS = 30;
function renderText(report, terminal = {}) {
    const { isVerbose } = terminal;
    const outline = (0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .outlineOf */ .W4)(report);
    const shown = isVerbose
        ? report.findings.filter((finding) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(finding) !== 'harmless')
        : report.findings.filter((finding) => !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isHiddenByDefault */ .vV)(finding)).slice(0, MAX_FINDINGS);
    const { mark, style } = STYLES[outline.level];
    const result = [
        [paint(terminal, style, `${mark} ${outline.verdict}.`), ...outline.pageFacts].join(' '),
        outline.changeSummary,
        outline.scope,
        isVerbose ? '' : describeHidden(outline),
    ].filter(Boolean);
    const closing = [
        ...(isVerbose ? verboseLines(outline) : knownLine(outline, terminal)),
        ...report.notes,
        ...(shown.length > 0 && !isVerbose ? [paint(terminal, 'dim', `More: ${(0,_common_project_js__WEBPACK_IMPORTED_MODULE_2__/* .docsUrl */ .fs)('findings.md')}`)] : []),
        // A healthy site gets one line.
        ...(shown.length === 0 ? [result.join(' ')] : result.map((text, index) => (index === 0 ? text : `  ${text}`))),
    ];
    const blocks = shown.map((finding, index) => renderFinding(finding, shown[index + 1], report, terminal));
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeWorkflowCommands */ .Fy)([...blocks, ...closing.map((text) => wrap(terminal, text, '', '  ')), ''].join('\n'));
}
function renderFinding(finding, next, report, terminal) {
    const { severity, location, source, message, id, fix, docs } = finding;
    const { mark, style } = STYLES[severity];
    const where = location ? `${paint(terminal, 'bold', withoutQuotes((0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(location)))}  ` : '';
    const isBrief = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isChangeToFaultyLine */ .te)(finding, report);
    const examples = isBrief ? [] : (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .listExamples */ .C$)(finding, report, withoutQuotes);
    const sharesFixWithNext = severity === 'notice' && fix === next?.fix && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isChangeToFaultyLine */ .te)(next, report);
    return [
        wrap(terminal, `${paint(terminal, style, mark)} ${where}${message}  ${paint(terminal, 'dim', id)}`, '', '  '),
        ...(examples.length > 0 ? [wrap(terminal, examples.join('  '), '    ', '    ')] : []),
        ...(source ? [`  Source: ${withoutQuotes((0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(source))}`] : []),
        ...(isBrief || sharesFixWithNext ? [] : renderFix(fix, terminal)),
        ...(terminal.isVerbose ? [`  ${paint(terminal, 'dim', docs)}`] : []),
        '',
    ].join('\n');
}
/** Lines to paste are neither wrapped nor indented, as either could change what they mean. */
function renderFix(fix, terminal) {
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_5__/* .splitMessage */ .kw)(`Fix: ${fix}`).map(({ isCode, text }, index) => isCode ? `\n${paint(terminal, 'cyan', text)}` : wrap(terminal, text, index === 0 ? '  ' : '       ', '       '));
}
function verboseLines({ harmless, waived, policy }) {
    const waivers = waived.items.map(({ message, id, reason }) => `Waived: ${message} (${id}): ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(reason)}`);
    return [...harmless, ...waivers, ...policy.items];
}
function knownLine({ known }, terminal) {
    const { mark, style } = STYLES.warning;
    const ids = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(known.items.map(({ id }) => id)));
    return ids ? [`${paint(terminal, style, mark)} ${known.title}: ${ids} (--verbose).`] : [];
}
function describeHidden({ problems, changes, notices, harmless, waived }) {
    const overLimit = problems.length + changes.length - MAX_FINDINGS;
    const counts = [
        ...(overLimit > 0 ? [(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pluralize */ .td)(overLimit, 'more finding')] : []),
        ...(notices.items.length + harmless.length > 0 ? [notices.title] : []),
        ...(waived.items.length > 0 ? [waived.title] : []),
    ];
    return counts.length > 0 ? `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(counts)} not shown (--verbose).` : '';
}
function paint({ hasColor }, style, text) {
    return hasColor ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text;
}
/** For site text that stands by itself. It is escaped like any quotation. */
function withoutQuotes(text) {
    return (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text).slice(1, -1);
}
/** Breaks lines between words, but not inside "and 3 more", or a short quotation that the reader may copy. */
function wrap({ columns = Infinity }, message, firstIndent, indent) {
    const lines = [];
    let current = firstIndent;
    for (const [word] of (0,_message_js__WEBPACK_IMPORTED_MODULE_5__/* .backticksToQuotes */ .Ub)(message).matchAll(/ *(?:and [\d,]+ more|"[^"]{1,60}"|[^ ])+/g)) {
        const isFull = current.trim() !== '' && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(current + word).length > columns;
        if (isFull)
            lines.push(current);
        current = isFull ? indent + word.trimStart() : current + word;
    }
    return [...lines, current].join('\n');
}


/***/ })

};
