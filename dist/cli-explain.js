export const id = 2864;
export const ids = [2864];
export const modules = {

/***/ 72864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainCommand: () => (/* binding */ explainCommand)
});

// EXTERNAL MODULE: ./src/common/error.ts
var error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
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
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/url-set.ts
var url_set = __webpack_require__(97593);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy_policy = __webpack_require__(26658);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/gate/locate.ts
var locate = __webpack_require__(85073);
// EXTERNAL MODULE: ./src/gate/open.ts + 2 modules
var gate_open = __webpack_require__(77062);
// EXTERNAL MODULE: ./src/gate/policy-file.ts
var policy_file = __webpack_require__(46024);
// EXTERNAL MODULE: ./src/gate/scrub.ts
var scrub = __webpack_require__(31516);
;// CONCATENATED MODULE: ./src/gate/explain.ts



















// A running site is asked for this many of its listed pages too, to see whether they all lead to one.
const LISTED_PAGES_TO_COMPARE = 20;
async function explain(urls, settings) {
    const paths = (0,collections/* unique */.Am)(urls.map(toRequestPath));
    const location = await (0,locate/* locateSite */.A)(settings);
    const hasSite = settings.robots === undefined || (settings.site ?? settings.start) !== undefined;
    const policy = hasSite ? await (0,policy_file/* loadPolicy */.tb)(settings.policy, location.projectFolder) : policy_policy/* NO_POLICY */.lm;
    return (0,gate_open/* withInputs */.w)(settings, location, policy, async (inputs) => {
        const own = requireRobotsTxt(await (0,robots_file/* readCandidate */.G9)(inputs));
        const site = hasSite ? await (0,facts/* collectFacts */.M)(inputs, own) : undefined;
        const pages = new Map(paths.map((path) => [path, []]));
        if (site)
            for await (const trace of tracePages(site, paths))
                pages.get(trace.path)?.push(trace);
        // Under a base path, the site's own robots.txt does nothing.
        const file = [...pages.values()].flat()[0]?.facts.candidate ?? own;
        return { file, pages, secrets: (0,scrub/* secretsOf */.F)(settings, policy) };
    });
}
function requireRobotsTxt(file) {
    const { name, invalidFormat } = (0,robots_file/* requireRules */.x$)(file);
    if (!invalidFormat)
        return file;
    const cause = `is ${invalidFormat === 'html' ? 'a web page' : 'UTF-16'}, not a robots.txt`;
    throw (0,disk/* fileError */.zS)(name, { cause, fix: 'Give a UTF-8 text file as `robots`.' });
}
/** Judges the paths as `check` would: among the listed pages, as an outcome can depend on what the others do. */
async function* tracePages(site, paths) {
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
    for (const [platformIndex, answers] of pages.answers.entries()) {
        const served = sites[platformIndex];
        const own = { ...pages, answers: [answers] };
        const table = await (0,render_sample/* renderSample */.$)({ ...site, sites: [served] }, own, { ...(0,pages_table/* judgePages */.M)(facts, own), asked: toRender });
        for (const [index, path] of paths.entries()) {
            const url = { origin: baseUrl.origin, path };
            const verdict = (0,pages_table/* verdictOf */.V)(table, facts, path, ids[index]);
            // The table keeps only the two ends of a chain of redirects.
            const response = verdict.page?.redirect && (await served.get(url, { purpose: 'page', isApp: table.isApp }));
            yield {
                path,
                facts,
                platform: served.platform,
                redirects: response?.redirects ?? [],
                verdict,
                notRendered: table.notRendered,
                sitemap: (0,sitemaps_sitemaps/* findSitemapWith */.XF)(sitemaps, url) ?? (verdict.landedAt && (0,sitemaps_sitemaps/* findSitemapWith */.XF)(sitemaps, verdict.landedAt)),
            };
        }
    }
}
function toRequestPath(url) {
    const path = (0,address/* isUrl */.gU)(url) ? (0,address/* parseAddress */.or)(url)?.path : url.startsWith('/') ? (0,address/* requestPath */.Zq)(url) : undefined;
    if (path === undefined)
        throw new error/* GateError */.ue(`${(0,format/* quote */.hD)((0,address/* maskUrl */.yP)(url))} is neither a URL nor a path. Start it with \`https://\` or \`/\`.`);
    return path;
}

// EXTERNAL MODULE: ./src/gate/settings.ts
var settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/http/credentials.ts
var credentials = __webpack_require__(57478);
// EXTERNAL MODULE: ./src/analysis/pages/verdict.ts
var verdict = __webpack_require__(48648);
// EXTERNAL MODULE: ./src/checks/shared/page-wording.ts
var page_wording = __webpack_require__(16045);
// EXTERNAL MODULE: ./src/robots/pattern.ts
var robots_pattern = __webpack_require__(74035);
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
function renderExplanation({ file, pages }, agents) {
    // Crawlers that obey the same group get the same answer, and often the platforms do too.
    const byGroup = [...(0,collections/* groupBy */.$z)((0,collections/* unique */.Am)(agents), (agent) => file.robots.groupsFor(agent).token).values()];
    const blocks = [...pages].flatMap(([path, traces]) => {
        const bySteps = [...(0,collections/* groupBy */.$z)(traces, (trace) => renderPage(trace, '')).values()];
        const nameOf = ({ platform }) => (platform ? (0,format/* quote */.hD)(platform) : 'any other host');
        return [
            ...byGroup.map((alike) => renderRules(path, alike, file)),
            ...bySteps.map((alike) => renderPage(alike[0], bySteps.length > 1 ? ` on ${(0,format/* formatList */.ki)(alike.map(nameOf))}` : '')),
        ];
    });
    return (0,message/* escapeWorkflowCommands */.Fy)((0,message/* backticksToQuotes */.Ub)(blocks.join('\n')));
}
function renderRules(path, agents, { name, robots }) {
    const { token, groups } = robots.groupsFor(agents[0]);
    const rules = robots.rulesFor(agents[0]);
    // The strongest rule comes first.
    const matching = rules.rules.filter(({ pattern }) => (0,robots_pattern/* matches */.cK)(pattern, path));
    const isBlocked = rules.blocker(path) !== undefined;
    const [subject, object] = agents.length > 1 ? ['They obey', 'them'] : ['It obeys', 'it'];
    const lines = groups.map((group) => group.agents[0].number).join(' and ');
    return [
        `${isBlocked ? '✖' : '✔'} ${(0,format/* quote */.hD)(path)} is ${isBlocked ? 'blocked' : 'allowed'} for ${(0,format/* formatAgents */._O)(agents)}`,
        token
            ? `  ${subject} the group for ${(0,format/* formatAgents */._O)([token])}, at line ${lines} of ${(0,format/* quote */.hD)(name)}.`
            : `  No group in ${(0,format/* quote */.hD)(name)} applies to ${object}.`,
        ...matching.map((rule, index) => `  ${index === 0 ? '→' : ' '} line ${rule.line.number}: ${(0,format/* quote */.hD)(rule.line.text)}, length ${lengthOf(rule)}`),
        `  ${reason(matching)}\n`,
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
function renderPage(trace, onPlatforms) {
    const { path, verdict, facts } = trace;
    const { outcome, isLost, target, page } = verdict;
    const isFine = outcome === 'indexable';
    const mark = isFine ? '✔' : isLost || outcome === 'blocked' ? '✖' : '●';
    const state = isFine ? 'is indexable' : (0,page_wording/* describePage */.jy)(path, verdict, facts);
    const loss = target ? (isLost ? ', and lost' : ', and not lost') : '';
    const steps = [
        ...(page && outcome !== 'blocked' ? listSteps(trace) : []),
        ['Sitemap', describeListing(trace)],
        ['Outcome', summary/* OUTCOME_LABELS */.Zb[outcome].toLowerCase() + loss],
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

// EXTERNAL MODULE: ./src/robots/agents.ts
var robots_agents = __webpack_require__(48815);
;// CONCATENATED MODULE: ./src/cli/explain.ts








async function explainCommand(urls, flags) {
    const { agent: names = robots_agents/* ALWAYS_CHECKED */.gy, ...options } = flags;
    if (urls.length === 0)
        throw new error/* GateError */.ue('Give the paths or URLs to explain, as in `robots-gate explain /pricing`.');
    const invalid = names.find((name) => !robots_agents/* AGENT_NAME */.g$.test(name));
    if (invalid !== undefined)
        throw new error/* GateError */.ue(`${(0,format/* quote */.hD)(invalid)} is not a crawler's name. Give its token alone, such as \`Googlebot\`.`);
    const agents = (0,policy_policy/* expandAgentSets */.HG)(names);
    const explanation = await explain(urls, (0,settings.parseOptions)(options));
    const { file, pages, secrets } = explanation;
    process.stdout.write((0,credentials/* scrubText */.Ho)(renderExplanation(explanation, agents), secrets));
    const isBlocked = (path) => agents.some((agent) => file.robots.rulesFor(agent).blocker(path));
    process.exitCode = [...pages.keys()].some(isBlocked) ? 1 : 0;
}


/***/ })

};
