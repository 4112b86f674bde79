export const id = 6731;
export const ids = [6731];
export const modules = {

/***/ 16731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/project.ts + 1 modules
var project = __webpack_require__(88669);
// EXTERNAL MODULE: ./src/analysis/pages/render-sample.ts + 1 modules
var render_sample = __webpack_require__(70559);
// EXTERNAL MODULE: ./src/analysis/pages/table.ts + 1 modules
var pages_table = __webpack_require__(26364);
// EXTERNAL MODULE: ./src/collect/facts.ts
var facts = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/collect/pages/collect.ts + 3 modules
var collect = __webpack_require__(55326);
// EXTERNAL MODULE: ./src/collect/pages/known.ts
var known = __webpack_require__(44250);
// EXTERNAL MODULE: ./src/collect/pages/sample.ts
var sample = __webpack_require__(72679);
// EXTERNAL MODULE: ./src/collect/robots-file.ts
var robots_file = __webpack_require__(34392);
// EXTERNAL MODULE: ./src/collect/sitemaps/sitemaps.ts
var sitemaps_sitemaps = __webpack_require__(39799);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/url-set.ts
var url_set = __webpack_require__(97593);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy_policy = __webpack_require__(26658);
// EXTERNAL MODULE: ./src/robots/agents.ts
var robots_agents = __webpack_require__(48815);
// EXTERNAL MODULE: ./src/robots/pattern.ts
var robots_pattern = __webpack_require__(74035);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/gate/locate.ts
var locate = __webpack_require__(85073);
// EXTERNAL MODULE: ./src/gate/open.ts + 1 modules
var gate_open = __webpack_require__(70619);
// EXTERNAL MODULE: ./src/gate/policy-file.ts
var policy_file = __webpack_require__(46024);
// EXTERNAL MODULE: ./src/gate/scrub.ts
var scrub = __webpack_require__(31516);
;// CONCATENATED MODULE: ./src/gate/explain.ts





















// A running site is asked for this many of its listed pages too, to see whether they all lead to one.
const LISTED_PAGES_TO_COMPARE = 20;
async function explain(urls, agents, settings) {
    const invalid = agents.find((agent) => !robots_agents/* AGENT_NAME */.g$.test(agent));
    if (invalid !== undefined)
        throw new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(invalid)} is not a crawler's name. Give its token alone, such as \`Googlebot\`.`);
    const paths = (0,collections/* unique */.Am)(urls.map(toRequestPath));
    const location = await (0,locate/* locateSite */.A)(settings);
    const hasSite = settings.robots === undefined || (settings.site ?? settings.start) !== undefined;
    const policy = hasSite ? await (0,policy_file/* loadPolicy */.tb)(settings.policy, location.projectFolder) : policy_policy/* NO_POLICY */.lm;
    const explanations = await (0,gate_open/* withInputs */.w)(settings, location, policy, async (inputs) => {
        const file = requireRobotsTxt(await (0,robots_file/* readCandidate */.G9)(inputs));
        const site = hasSite ? await (0,facts/* collectFacts */.M)(inputs, file) : undefined;
        const pages = site ? await tracePages(site, paths) : [];
        // Under a base path, the site's own robots.txt does nothing.
        const rules = pages.some((each) => each.length > 0) && site ? site.facts.candidate : file;
        return paths.map((path, index) => ({
            path,
            rules: (0,policy_policy/* expandAgentSets */.HG)(agents).map((agent) => traceRules(rules, path, agent)),
            pages: pages[index] ?? [],
        }));
    });
    return { explanations, secrets: (0,scrub/* secretsOf */.Fj)(settings, policy) };
}
function requireRobotsTxt(file) {
    const { name, invalidFormat } = (0,robots_file/* requireRules */.x$)(file);
    if (!invalidFormat)
        return file;
    const cause = `is ${invalidFormat === 'html' ? 'a web page' : 'UTF-16'}, not a robots.txt`;
    throw (0,disk/* fileError */.zS)(name, { cause, fix: 'Give a UTF-8 text file as `robots`.' });
}
function traceRules({ name, robots }, path, agent) {
    const { token, groups } = robots.groupsFor(agent);
    const rules = robots.rulesFor(agent);
    return {
        robots: name,
        agent,
        token,
        groups: groups.map((group) => group.agents[0]),
        matching: rules.rules.filter(({ pattern }) => (0,robots_pattern/* matches */.cK)(pattern, path)),
        isBlocked: rules.blocker(path) !== undefined,
    };
}
/** Judges the paths as `check` would: among the listed pages, as an outcome can depend on what the others do. */
async function tracePages(site, paths) {
    const { facts, sites } = site;
    const { baseUrl, listedUrls, sitemaps } = facts;
    const listed = sites[0].canReadEveryPage ? listedUrls : (0,sample/* randomSample */.gl)(listedUrls, LISTED_PAGES_TO_COMPARE);
    const only = new url_set/* UrlSet */.cW(baseUrl.origin, [...paths, ...listed]);
    const pages = await (0,collect/* collectPages */.V)({ ...site, inputs: { ...site.inputs, maxPages: Infinity } }, { only, isBaseline: true });
    const idOf = (path) => {
        const asked = pages.asked.filter((each) => each === path);
        // Only home can be known in another spelling.
        return asked.size > 0 ? asked.idAt(0) : known/* HOME_ID */.yt;
    };
    const ids = paths.map(idOf);
    const toRender = pages.asked.filterIds((id) => id === known/* HOME_ID */.yt || ids.includes(id));
    const traces = paths.map(() => []);
    for (const [platformIndex, answers] of pages.answers.entries()) {
        const served = sites[platformIndex];
        const own = { ...pages, answers: [answers] };
        const table = await (0,render_sample/* renderSample */.$)({ ...site, sites: [served] }, own, { ...(0,pages_table/* judgePages */.M)(facts, own), asked: toRender });
        for (const [index, path] of paths.entries()) {
            const url = { origin: baseUrl.origin, path };
            const verdict = (0,pages_table/* verdictOf */.V)(table, facts, path, ids[index]);
            // The table keeps only the two ends of a chain of redirects.
            const response = verdict.page?.redirect && (await served.get(url, { purpose: 'page', isApp: table.isApp }));
            traces[index]?.push({
                facts,
                platform: served.platform,
                redirects: response?.redirects ?? [],
                verdict,
                notRendered: table.notRendered,
                sitemap: (0,sitemaps_sitemaps/* findSitemapWith */.XF)(sitemaps, url) ?? (verdict.landedAt && (0,sitemaps_sitemaps/* findSitemapWith */.XF)(sitemaps, verdict.landedAt)),
            });
        }
    }
    return traces;
}
function toRequestPath(url) {
    const path = (0,address/* isUrl */.gU)(url) ? (0,address/* parseAddress */.or)(url)?.path : url.startsWith('/') ? (0,address/* requestPath */.Zq)(url) : undefined;
    if (path === undefined)
        throw new common_error/* GateError */.ue(`${(0,format/* quote */.hD)((0,address/* maskUrl */.yP)(url))} is neither a URL nor a path. Start it with \`https://\` or \`/\`.`);
    return path;
}

// EXTERNAL MODULE: ./src/gate/options.ts
var options = __webpack_require__(80009);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/report/data-formats.ts
var data_formats = __webpack_require__(94745);
// EXTERNAL MODULE: ./src/analysis/pages/verdict.ts
var verdict = __webpack_require__(48648);
// EXTERNAL MODULE: ./src/checks/shared/page-wording.ts
var page_wording = __webpack_require__(16045);
// EXTERNAL MODULE: ./src/report/message.ts
var message = __webpack_require__(3061);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
;// CONCATENATED MODULE: ./src/report/explanation.ts







const LABEL_WIDTH = 11;
const MAX_REQUESTS_SHOWN = 5;
const EXCUSES = {
    time: 'did not come to rest within `timeout`',
    canvas: 'draws on a canvas',
    request: 'asks for what the gate cannot give',
};
function renderExplanations(explanations) {
    const blocks = explanations.flatMap(({ path, rules, pages }) => {
        // Crawlers that obey the same group get the same answer, and often the platforms do too.
        const byGroup = [...(0,collections/* groupBy */.$z)(rules, ({ token }) => token).values()];
        const bySteps = [...(0,collections/* groupBy */.$z)(pages, (page) => renderPage(path, page, '')).values()];
        const on = (alike) => bySteps.length > 1
            ? ` on ${(0,format/* formatList */.ki)(alike.map(({ platform }) => (platform ? (0,format/* quote */.hD)(platform) : 'any other host')))}`
            : '';
        return [
            ...byGroup.map((alike) => renderRules(path, alike)),
            ...bySteps.map((alike) => renderPage(path, alike[0], on(alike))),
        ];
    });
    return (0,message/* escapeWorkflowCommands */.Fy)((0,message/* backticksToQuotes */.Ub)(blocks.join('\n')));
}
function renderRules(path, alike) {
    const [{ robots, token, groups, matching, isBlocked }] = alike;
    const agents = (0,collections/* unique */.Am)(alike.map(({ agent }) => agent));
    const [subject, object] = agents.length > 1 ? ['They obey', 'them'] : ['It obeys', 'it'];
    const group = token
        ? `${subject} the group for ${(0,format/* formatAgents */._O)([token])}, at line ${groups.map(({ number }) => number).join(' and ')} of ${(0,format/* quote */.hD)(robots)}.`
        : `No group in ${(0,format/* quote */.hD)(robots)} applies to ${object}.`;
    return [
        `${isBlocked ? '✖' : '✔'} ${(0,format/* quote */.hD)(path)} is ${isBlocked ? 'blocked' : 'allowed'} for ${(0,format/* formatAgents */._O)(agents)}`,
        `  ${group}`,
        ...matching.map((rule, index) => `  ${index === 0 ? '→' : ' '} line ${rule.line.number}: ${(0,format/* quote */.hD)(rule.line.text)}, length ${lengthOf(rule)}`),
        `  ${reason(matching)}`,
        '',
    ].join('\n');
}
function lengthOf({ rank }) {
    return Math.floor(rank / 2);
}
function reason([winner, next]) {
    if (!winner)
        return 'No rule matches, so it is allowed.';
    const indexNote = lengthOf(winner) === winner.line.escaped.length
        ? ''
        : ' For Google, an Allow for index.html also allows its folder.';
    if (!next)
        return `It is the only rule that matches.${indexNote}`;
    const isTie = lengthOf(winner) === lengthOf(next) && winner.allow !== next.allow;
    return (isTie ? 'The rules are equally long, so Allow wins.' : 'The longest rule wins.') + indexNote;
}
function renderPage(path, trace, onPlatforms) {
    const { outcome, isLost, target, page } = trace.verdict;
    const isFine = outcome === 'indexable';
    const mark = isFine ? '✔' : isLost || outcome === 'blocked' ? '✖' : '●';
    const state = isFine ? 'is indexable' : (0,page_wording/* describePage */.jy)(path, trace.verdict, trace.facts);
    const loss = target ? (isLost ? ', and lost' : ', and not lost') : '';
    const steps = [
        ...(page && outcome !== 'blocked' ? listSteps(trace) : []),
        ['Sitemap', describeListing(trace)],
        ['Outcome', (0,format/* uncapitalize */.YF)(summary/* OUTCOME_LABELS */.Zb[outcome]) + loss],
    ];
    const lines = steps.map(([label = '', text]) => `  ${label.padEnd(LABEL_WIDTH)}${text}\n`);
    return `${mark} For Google${onPlatforms}, ${(0,format/* quote */.hD)(path)} ${state}\n${lines.join('')}`;
}
function describeListing({ sitemap, facts }) {
    if (sitemap)
        return `listed in ${(0,format/* quote */.hD)(sitemap.file)}`;
    if (facts.isListComplete)
        return 'not listed';
    return 'unknown, as not every sitemap was read. If a server makes the sitemap, give `start`';
}
/** Each redirect, and then what the page at their end says. */
function listSteps(trace) {
    const { status, name, source, failure, noindex, canonical, html, inBrowser } = trace.verdict.page ?? {};
    const by = (location) => (location ? `, by ${(0,format/* quote */.hD)((0,format/* formatLocation */.j$)(location))}` : '');
    const hops = listRedirects(trace).map((hop, index, all) => [
        'Redirect',
        `${hop.status || (inBrowser?.hasLeft && index === all.length - 1 ? 'script' : 'refresh')} to ${(0,page_wording/* quoteTarget */.gu)(hop.to, trace.facts)}${by(hop.source)}`,
    ]);
    const isAnswered = status && (status < 300 || status >= 400);
    const answer = failure ? `none: it ${failure.cause}` : `${status}${name ? `, from ${(0,format/* quote */.hD)(name)}` : ''}`;
    return [
        ...hops,
        ['Status', failure || isAnswered ? answer + by(source) : 'not asked for'],
        ...describeBrowser(trace).map((text, index) => [index === 0 ? 'Browser' : '', text]),
        ...(html ? [['Title', html.title ? (0,format/* quote */.hD)(html.title) : 'none']] : []),
        ...(html || noindex ? [['Robots', noindex ? (0,page_wording/* describeNoindex */.VK)(noindex) + by(noindex.source) : 'no noindex']] : []),
        ...(html || canonical
            ? [['Canonical', canonical ? (0,page_wording/* quoteTarget */.gu)(canonical, trace.facts) : 'its own URL, or none']]
            : []),
    ];
}
/** What became of a page in Chrome, or why it was not there. The lines after these are about the rendered page. */
function describeBrowser({ verdict, notRendered, facts }) {
    const { page, excuse, isInferred, isShell } = verdict;
    if (isInferred)
        return ['not rendered, and judged by other pages of its kind'];
    const { html, inBrowser } = excuse?.loss?.page ?? page ?? {};
    const lines = excuse ? [`only its HTML is judged, as it ${EXCUSES[excuse.cause]}`] : [];
    if (!inBrowser || !html) {
        return notRendered && (isShell || html?.isHydrated) ? [`not rendered, as ${notRendered}`] : lines;
    }
    const { before, exception, unserved } = inBrowser;
    const more = unserved.length - MAX_REQUESTS_SHOWN;
    return [
        ...lines,
        `shows ${describeText(html.textLength)}, where its HTML has ${describeText(before.textLength)}`,
        ...(exception ? [`throws ${(0,format/* quote */.hD)(exception)}`] : []),
        ...unserved
            .slice(0, MAX_REQUESTS_SHOWN)
            .map(({ address, reason }) => `asks for ${(0,page_wording/* quoteTarget */.gu)(address, facts)}, which is ${reason.replaceAll('-', ' ')}`),
        ...(more > 0 ? [`and ${(0,format/* pluralize */.td)(more, 'more request')} that failed`] : []),
    ];
}
/** The gate stops counting in a long text, so only a short one has a length. */
function describeText(length) {
    if (length === 0)
        return 'no text';
    return (0,verdict/* isShortText */.Kz)(length) ? `${(0,format/* pluralize */.td)(length, 'character')} of text` : 'a long text';
}
/** A site follows only redirects by status. If the page ends up elsewhere, a refresh or a script led there. */
function listRedirects({ redirects, verdict }) {
    const whole = verdict.page?.redirect;
    const last = redirects.at(-1);
    if (!whole || (last && (0,address/* formatAddress */.M0)(last.to) === (0,address/* formatAddress */.M0)(whole.to)))
        return redirects;
    return [...redirects, last ? { status: 0, to: whole.to } : whole];
}

// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
// EXTERNAL MODULE: ./src/report/terminal.ts
var report_terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/shell/run-and-save.ts + 1 modules
var run_and_save = __webpack_require__(9602);
;// CONCATENATED MODULE: ./src/cli/main.ts
















const FORMATS = ['text', 'json', 'markdown', 'html', 'csv', 'junit'];
const PROGRESS_DELAY_MS = 1000;
const PROGRESS_REDRAW_MS = 100;
const EXAMPLES = `
Examples:
  robots-gate check                            the usual build folder
  robots-gate check dist --baseline git:main   and what this branch changes
  robots-gate check http://localhost:3000      a running site
  robots-gate check --start "npm start"        a site that needs a server
  robots-gate check --html report.html         what became of every page
  robots-gate explain /pricing                 why a page is indexable or not
  robots-gate init                             a starter policy

Exit code: 0 passed, 1 failed, 2 could not run.
Manual: ${(0,project/* docsUrl */.fs)('cli.md')}`;
async function main(args) {
    try {
        await program().parseAsync(args, { from: 'user' });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            process.stderr.write(`robots-gate: ${(0,message/* toPlainText */.bo)((0,common_error/* errorMessage */.gJ)(error))}\n`);
        process.exitCode = error instanceof esm/* CommanderError */.b7 && error.exitCode === 0 ? 0 : 2;
    }
}
function program() {
    const root = new esm/* Command */.uB('robots-gate')
        .description('Stops a deploy that would shut search engines out.')
        .version(project/* VERSION */.xv)
        .addHelpText('afterAll', EXAMPLES)
        .configureOutput({ outputError: (text, write) => write((0,message/* escapeWorkflowCommands */.Fy)(withoutSecrets(text))) })
        .showHelpAfterError('Run "robots-gate --help" to see the commands, and "robots-gate check --help" for the options.')
        .exitOverride();
    const command = (name, description, options) => options.reduce((each, option) => each.addOption(flag(option)), root.command(name).description(description));
    command('check', 'Check robots.txt, the sitemaps, the pages and the policy.', Object.keys(options/* OPTIONS */.l))
        .argument('[site]', options/* OPTIONS */.l.site.help)
        .addOption(new esm/* Option */.c$('--format <format>', 'What to print.').choices(FORMATS).default('text'))
        .option('--verbose', 'Also show notices, known warnings, waived findings and each policy entry.')
        .action(checkCommand);
    command('explain', 'Follow each URL to its outcome: the rule, the redirects, the status and the tags.', [
        'site',
        'start',
        'robots',
        'sitemap',
        'origin',
        'host',
        'render',
        'policy',
        'header',
        'timeout',
    ])
        .argument('<url...>', 'Paths or full URLs.')
        .option('--agent <name>', 'A crawler. Repeatable. Default: * and Googlebot.', main_collect)
        .action(explainCommand);
    command('init', "Write a starter policy from today's files, and print the workflow step.", [
        'start',
        'robots',
        'sitemap',
        'origin',
        'host',
        'pages',
        'render',
        'policy',
        'baseline',
        'header',
        'timeout',
    ])
        .argument('[site]', options/* OPTIONS */.l.site.help)
        .option('--waive', "Also write today's errors as waivers, so that only new ones fail. It adds to an existing policy.")
        .action(async (site, options) => (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(8815), __webpack_require__.e(7468)]).then(__webpack_require__.bind(__webpack_require__, 37468))).initCommand(site, options));
    return root;
}
function flag(option) {
    const { value, help, repeats } = options/* OPTIONS */.l[option];
    const declared = new esm/* Option */.c$(`--${(0,options/* kebabCase */.k)(option)} <${value}>`, repeats ? `${help} Repeatable.` : help);
    return repeats ? declared.argParser(main_collect) : declared;
}
function main_collect(value, earlier = []) {
    return [...earlier, value];
}
/** Commander prints an unknown argument, which may be a URL or a flag with a secret in it. */
function withoutSecrets(text) {
    return text.replace(/(?<=unknown \w+ ').*(?=')/, (word) => (0,address/* maskUrl */.yP)(word.replace(/^(--[\w-]+|-\w).*/, '$1')));
}
async function checkCommand(site, { format, verbose, ...options }) {
    const given = (0,gate_settings.parseOptions)({ ...options, site: [site ?? [], options.site ?? []].flat() });
    const settings = { ...given, wantsScreenshots: format === 'html' };
    const result = await withProgress((onProgress) => (0,run_and_save.runAndSave)(settings, { onProgress }));
    const { report } = result;
    const { stdout } = process;
    const terminal = {
        isVerbose: verbose,
        hasColor: stdout.isTTY && stdout.hasColors(),
        columns: stdout.columns || undefined,
    };
    const renderers = {
        text: () => [(0,report_terminal/* renderText */.S)(report, terminal)],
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
async function explainCommand(urls, { agent, ...options }) {
    const { explanations, secrets } = await explain(urls, agent ?? robots_agents/* ALWAYS_CHECKED */.gy, (0,gate_settings.parseOptions)(options));
    process.stdout.write((0,scrub/* scrubText */.Ho)(renderExplanations(explanations), secrets));
    process.exitCode = explanations.some(({ rules }) => rules.some(({ isBlocked }) => isBlocked)) ? 1 : 0;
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
    const { waived, policy, notes } = report;
    const { problems, changes, known, notices } = (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .groupFindings */ .kG)(report);
    const inFull = takeWithinBytes(problems.slice(0, MAX_FULL_FINDINGS).map((finding) => fullFinding(finding, report)), MAX_FULL_FINDINGS_BYTES);
    const rest = problems.slice(inFull.length);
    const verdict = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .uncapitalize */ .YF)((0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .describeVerdict */ .XZ)(report));
    const blocks = [
        `## ${MARKS[(0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .overallLevel */ .op)(report)]} robots-gate ${inline(verdict)}`,
        inline((0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .describePages */ .od)(report)),
        ...inFull,
        collapsedList((0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(rest.length, 'more finding'), rest.map(shortFinding)),
        collapsedList(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(known.length, 'known warning')}, as in the last deploy`, known.map(findingWithFix)),
        section('Pages', [outcomeTable(report), sectionTable(report)]),
        section('What this change does', changeBlocks(changes, report)),
        collapsedList((0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(notices.length, 'notice'), [
            ...notices.filter((each) => !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .needsNoFix */ .Go)(each)).map(findingWithFix),
            ...(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .foldNeedingNoFix */ .qC)(report).map(inline),
        ]),
        collapsedList(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(waived.length)} waived`, waived.map(waivedFinding)),
        collapsedList((0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .describePolicy */ .wy)(report), policy.map(_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .describeEntry */ .OY).map(inline)),
        inline((0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .describeScope */ .OI)(report)),
        ...takeWithinBytes(notes.map(paragraphs), MAX_TEXT_BYTES),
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
function changeBlocks(notices, report) {
    const pageLines = (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .listPageChanges */ .Hk)(report).map((change) => inline(`${change.text}: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listExamples */ .C$)(change, report, _common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD, MAX_CHANGE_EXAMPLES).join(', ')}`));
    const ruleLines = notices.map((finding) => {
        const [example] = (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .listExamples */ .C$)(finding, report);
        return `${inline(example ? `${finding.message}, such as ${example}` : finding.message)} · ${locationAndLink(finding)}`;
    });
    const advice = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(notices.map(({ fix }) => blockquote(paragraphs(fix))));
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
    const shown = isVerbose
        ? report.findings.filter((finding) => !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .needsNoFix */ .Go)(finding))
        : report.findings.filter((finding) => !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isHiddenByDefault */ .vV)(finding)).slice(0, MAX_FINDINGS);
    const { mark, style } = STYLES[(0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .overallLevel */ .op)(report)];
    const result = [
        `${paint(terminal, style, `${mark} ${(0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .describeVerdict */ .XZ)(report)}.`)} ${(0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .describePages */ .od)(report)}`.trimEnd(),
        (0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .describeChanges */ .DT)(report),
        (0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .describeScope */ .OI)(report),
        isVerbose ? '' : describeHidden(report, shown.length),
    ].filter(Boolean);
    const closing = [
        ...(isVerbose ? verboseLines(report) : knownLine(report, terminal)),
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
function verboseLines(report) {
    const { waived, policy } = report;
    return [
        ...(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .foldNeedingNoFix */ .qC)(report),
        ...waived.map(({ message, id, reason }) => `Waived: ${message} (${id}): ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(reason)}`),
        ...policy.map(_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .describeEntry */ .OY),
    ];
}
function knownLine(report, terminal) {
    const { known } = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .groupFindings */ .kG)(report);
    if (known.length === 0)
        return [];
    const { mark, style } = STYLES.warning;
    const ids = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(known.map(({ id }) => id)));
    return [
        `${paint(terminal, style, mark)} ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pluralize */ .td)(known.length, 'known warning')}, as in the last deploy: ${ids} (--verbose).`,
    ];
}
function describeHidden(report, shown) {
    const { waived } = report;
    const { problems, changes, notices } = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .groupFindings */ .kG)(report);
    const overLimit = problems.length + changes.length - shown;
    const counts = [
        ...(overLimit > 0 ? [(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pluralize */ .td)(overLimit, 'more finding')] : []),
        ...(notices.length > 0 ? [(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pluralize */ .td)(notices.length, 'notice')] : []),
        ...(waived.length > 0 ? [`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(waived.length)} waived`] : []),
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
