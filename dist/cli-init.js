export const id = 5372;
export const ids = [5372,5663];
export const modules = {

/***/ 55372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initCommand: () => (/* binding */ initCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/gate/locate.ts
var locate = __webpack_require__(85073);
// EXTERNAL MODULE: ./src/gate/open.ts + 2 modules
var gate_open = __webpack_require__(77062);
// EXTERNAL MODULE: ./src/gate/policy-file.ts
var policy_file = __webpack_require__(46024);
// EXTERNAL MODULE: ./src/gate/scrub.ts
var scrub = __webpack_require__(31516);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/checks/all-checks.ts + 13 modules
var all_checks = __webpack_require__(42204);
// EXTERNAL MODULE: ./src/collect/robots-file.ts
var robots_file = __webpack_require__(34392);
// EXTERNAL MODULE: ./src/collect/sitemaps/sitemaps.ts
var sitemaps_sitemaps = __webpack_require__(39799);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/common/origins.ts
var origins = __webpack_require__(40022);
// EXTERNAL MODULE: ./src/common/project.ts + 1 modules
var project = __webpack_require__(88669);
// EXTERNAL MODULE: ./src/gate/run.ts + 12 modules
var run = __webpack_require__(40495);
// EXTERNAL MODULE: ./src/http/credentials.ts
var credentials = __webpack_require__(57478);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
// EXTERNAL MODULE: ./src/policy/parse.ts + 2 modules
var parse = __webpack_require__(65663);
// EXTERNAL MODULE: ./src/robots/agents.ts
var robots_agents = __webpack_require__(48815);
// EXTERNAL MODULE: ./src/robots/pattern.ts
var robots_pattern = __webpack_require__(74035);
// EXTERNAL MODULE: ./src/robots/proof.ts
var proof = __webpack_require__(96007);
// EXTERNAL MODULE: ./src/robots/rule-set.ts
var rule_set = __webpack_require__(66630);
;// CONCATENATED MODULE: ./src/init/entry-drafts.ts






// Each Allow with a wildcard can be an exception to each Disallow, so their number can grow very fast.
const MAX_EXCEPTIONS = 30_000;
function tooLargeError() {
    return new common_error/* GateError */.ue('This site has too many rules or errors for one policy. Write a short one by hand.');
}
/** Each Disallow that does something. One that the gate reports is a likely mistake, and is left out. */
function mustBlockEntries(agent, analysis) {
    const rules = analysis.candidate.robots.rulesFor(agent);
    const mistakes = robots_agents/* ALWAYS_CHECKED */.gy.includes(agent) ? harmfulRules(agent, analysis) : new Set();
    return draftEach(rules.disallows.filter((rule) => !mistakes.has(rule)), (rule, part, budget) => rules.winner((0,robots_pattern/* mostGeneralPath */.B)(part.include)) === rule
        ? toDraft(agent, part, rules, rules.allows, budget)
        : undefined);
}
/** Home, and for each Allow some URLs that would be blocked without it. */
function mustCrawlEntries(agent, { candidate, baseUrl }) {
    const rules = candidate.robots.rulesFor(agent);
    const blockers = new rule_set/* RuleSet */.xA(rules.disallows);
    const drafts = draftEach(rules.allows, (rule, part, budget) => {
        for (const paths of simplestFirst(part, rules, budget)) {
            const path = (0,robots_pattern/* mostGeneralPath */.B)(paths.include);
            if (rules.winner(path) === rule && blockers.winner(path))
                return toDraft(agent, paths, rules, rules.disallows, budget);
        }
        return undefined;
    });
    return robots_agents/* ALWAYS_CHECKED */.gy.includes(agent) ? [{ agent, pattern: [baseUrl.path], except: [] }, ...drafts] : drafts;
}
function harmfulRules(agent, analysis) {
    const { candidate, baseUrl, references, table, listedBlocks, catchAllBlocks } = analysis;
    const resources = (0,collections/* unique */.Am)(table.readPages.flatMap(({ id, page }) => (id !== undefined && page.html?.resources) || []));
    const needed = [
        baseUrl,
        ...references.flatMap(({ address }) => address ?? []),
        ...resources.flatMap(({ files }) => files),
    ];
    const blocks = [...listedBlocks, ...catchAllBlocks.filter(({ isSitewide }) => isSitewide)];
    const rules = candidate.robots.rulesFor(agent);
    return new Set([
        ...blocks.map((block) => (block.agent === agent ? block.rule : undefined)),
        ...needed.map(({ path }) => rules.blocker(path)),
    ]);
}
/** The one file that an Allow names, then all that it matches, then what it shares with each Disallow. */
function* simplestFirst(part, rules, budget) {
    const [start] = part.include;
    if (!(0,robots_pattern/* hasInnerStar */.h2)(part.include) && /\.\w+$/.test(start))
        yield { include: [start], exclude: [] };
    yield part;
    for (const { pattern } of rules.disallows)
        if ((0,robots_pattern/* overlaps */.$f)(pattern, part.include))
            yield* (0,proof/* restrictTo */.mO)(part, pattern, budget);
}
/** An entry for these paths. Its exceptions are the opposite rules that win among them. */
function toDraft(agent, paths, rules, others, budget) {
    const except = [...(0,proof/* winningRules */.QQ)(paths, rules, others, budget)].flatMap(({ rule }) => rule ? (0,robots_pattern/* ruleText */.Y3)(rule.pattern) : []);
    return { agent, pattern: paths.include, except };
}
/** A rule whose proof is too complex to finish is left out, as its entry could not be proved either. */
function draftEach(rules, make) {
    const budget = new proof/* Budget */.__();
    const drafts = [];
    let exceptions = 0;
    for (const rule of rules) {
        if (exceptions > MAX_EXCEPTIONS)
            throw tooLargeError();
        budget.attempt(() => {
            for (const part of (0,proof/* restrictTo */.mO)(proof/* ALL_PATHS */.fQ, rule.pattern, budget)) {
                const draft = make(rule, part, budget);
                if (draft)
                    drafts.push(draft);
                exceptions += draft?.except.length ?? 0;
            }
        });
    }
    return drafts;
}

;// CONCATENATED MODULE: ./src/init/starter-policy.ts

















const HEADER = `# yaml-language-server: $schema=${project/* POLICY_SCHEMA_URL */.DB}
# What robots.txt must keep doing: ${(0,project/* docsUrl */.fs)('policy.md')}
`;
const NO_ORIGIN = `# Give production's address, so that a build for any other fails.
# origin: https://www.example.com
`;
const MAX_HOSTS = 10;
const YAML_STYLE = { flowCollectionPadding: false, lineWidth: 120 };
/** Writes a policy for the site, and tries it. With the text of an `existing` one, it only tries that. */
async function draftPolicy(inputs, settings, file, existing) {
    const { analysis: found, site } = await (0,run/* inspect */.N)(inputs, settings);
    const platforms = site.sites.length > 1 ? site.sites.flatMap(({ platform }) => platform?.split(' ')[0] ?? []) : [];
    if (existing !== undefined)
        return { text: existing, analysis: found, platforms };
    // The step starts the server, and so will see a robots.txt that is made at run time.
    if (!(found.unaskedServer?.isNeeded && (0,response/* isRunTime */.tn)(found.candidate.response.failure)))
        (0,robots_file/* requireRules */.x$)(found.candidate);
    const text = starterPolicy(found, platforms, (0,scrub/* secretsOf */.F)(settings));
    const policy = parseDraft(file, text);
    // A site may answer differently once its origin is given, so it is read again.
    const { analysis } = await (0,run/* inspect */.N)({ ...inputs, policy, baseUrl: inputs.baseUrl ?? policy.baseUrl }, settings);
    return { text, analysis, platforms };
}
function parseDraft(file, text) {
    const bytes = Buffer.from(text);
    if (bytes.length > limits/* LIMITS */.b.policyBytes)
        throw tooLargeError();
    return (0,parse.parsePolicy)(file, bytes, all_checks/* FINDING_IDS */.jo, Date.now());
}
/** The text of a policy that holds today, and stops holding when one of today's rules is dropped. */
function starterPolicy(analysis, platforms, secrets) {
    const { candidate, baseUrl, originFrom, isOriginSuspect, expectedOrigin, sitemaps } = analysis;
    // A server may repeat a secret in any line that it sends, and the policy will be committed.
    const isSafe = (text) => (0,credentials/* scrubText */.Ho)(text, secrets) === text;
    const isSafeDraft = (draft) => [draft.agent, ...pathsOf(draft)].every(isSafe);
    const agents = (0,robots_agents/* uniqueAgents */.Gy)([...robots_agents/* ALWAYS_CHECKED */.gy, ...candidate.robots.namedAgents]);
    const mustCrawl = agents.flatMap((agent) => mustCrawlEntries(agent, analysis)).filter(isSafeDraft);
    const mustBlock = agents.flatMap((agent) => mustBlockEntries(agent, analysis)).filter(isSafeDraft);
    const isPublic = (0,origins/* classifyOrigin */.FM)(baseUrl.origin, '') === 'other' && isSafe((0,address/* formatBaseUrl */.ox)(baseUrl));
    const isProduction = originFrom === 'user' || (isPublic && !isOriginSuspect && !expectedOrigin);
    const listed = (0,sitemaps_sitemaps/* urlsOf */.Wn)(sitemaps).map(({ origin }) => origin);
    return [
        HEADER,
        isProduction ? `origin: ${(0,address/* formatBaseUrl */.ox)(baseUrl)}\n` : NO_ORIGIN,
        ...(platforms.length > 0
            ? [`# Uncomment the host that serves production.\n${platforms.map((name) => `# host: ${name}\n`).join('')}`]
            : []),
        listText('must-crawl', mustCrawl, baseUrl),
        mustBlock.length > 0
            ? listText('must-block', mustBlock, baseUrl)
            : `must-block:\n  # - ${isProduction ? baseUrl.path : '/'}admin/*\n`,
        ...(isProduction ? [hostsText(baseUrl.origin, listed.filter(isSafe))] : []),
    ].join('\n');
}
function pathsOf({ pattern, except }) {
    return [(0,robots_pattern/* globText */.E1)(pattern), ...except];
}
function listText(list, drafts, baseUrl) {
    const samePaths = (0,collections/* groupBy */.$z)(drafts.filter((draft) => pathsOf(draft).every(canBeWritten)), (draft) => pathsOf(draft).join(' '));
    const entries = [...samePaths.values()].map((each) => entryOf(list, each, baseUrl));
    return toYaml(list, entries);
}
/** The lists inside an item are written in brackets, which keeps short ones on one line. */
function toYaml(list, items) {
    const document = new dist/* Document */.yo({ [list]: items }, { aliasDuplicateObjects: false });
    (0,dist/* visit */.YR)(document, {
        Pair(_, { key, value }) {
            if ((0,dist/* isSeq */.oP)(value))
                value.flow = String(key) !== list;
        },
    });
    return document.toString(YAML_STYLE);
}
function entryOf(list, drafts, baseUrl) {
    const [{ pattern, except }] = drafts;
    // A closing `$` would be dropped, and under must-block a closing slash would mean the folder.
    const text = (0,robots_pattern/* globText */.E1)(pattern).replace(list === 'must-block' ? /[/$]$/ : /\$$/, '$&$$');
    const path = (0,robots_pattern/* overlaps */.$f)(pattern, [baseUrl.path, '']) ? text : baseUrl.origin + text;
    const agents = (0,collections/* unique */.Am)(drafts.map(({ agent }) => agent));
    const details = { ...(except.length > 0 && { except }), ...(agents.join() !== robots_agents/* ALWAYS_CHECKED */.gy.join() && { agents }) };
    return Object.keys(details).length > 0 ? { path, ...details } : path;
}
/** A rule such as `/a/../b` matches no request, and a policy would read it as another path. */
function canBeWritten(path) {
    return !path.includes('\\') && (0,address/* requestPath */.Zq)(path).endsWith(path);
}
function hostsText(production, listed) {
    const hosts = (0,collections/* unique */.Am)([...(0,origins/* originVariants */.B)(production), ...listed]).filter((origin) => origin && origin !== production);
    return [
        '# An old robots.txt on another spelling of the host can shut crawlers out. Uncomment those that you serve.',
        '# hosts:',
        ...hosts.slice(0, MAX_HOSTS).map((origin) => `#   ${origin}: ${origin}/robots.txt`),
        '',
    ].join('\n');
}

// EXTERNAL MODULE: ./src/analysis/analysis.ts + 4 modules
var analysis_analysis = __webpack_require__(21871);
// EXTERNAL MODULE: ./src/checks/since-baseline.ts
var since_baseline = __webpack_require__(62487);
// EXTERNAL MODULE: ./src/gate/run-checks.ts
var run_checks = __webpack_require__(35798);
// EXTERNAL MODULE: ./src/policy/cover.ts
var cover = __webpack_require__(24925);
;// CONCATENATED MODULE: ./src/init/waiver-drafts.ts











// Waived pages leave the shares, so each round of waivers can turn other warnings into errors.
const MAX_ROUNDS = 5;
const MAX_SINGLE_PATHS = 10;
const MAX_PATHS_OF_A_FINDING = 1000;
// The text of an invalid sitemap entry may be anything.
const VALID_PATH = /^\/[^\s#]*$/;
const HEADING = '# Errors that the site already had. Remove each path once it is fixed.';
/** Adds waivers for the errors that a run would report, but not for those in `avoidedErrors`. */
function waiveErrors(draft, file, avoidedErrors, secrets) {
    let { text, analysis } = draft;
    let waivedErrors = 0;
    for (let round = 0; round < MAX_ROUNDS; round++) {
        const all = errorsIn(analysis, avoidedErrors);
        // An error that has the same cause as one that cannot be waived goes away with it.
        const keptPlaces = all.filter(({ id }) => !isWaivable(id)).map(placeOf);
        const errors = all.filter((error) => !keptPlaces.includes(placeOf(error)));
        if (errors.length === 0)
            break;
        waivedErrors += errors.length;
        text = withWaivers(text, file, merge(errors.map((error) => draftWaiver(error, analysis)), secrets));
        const { baseline, expectedRobots } = analysis;
        analysis = (0,analysis_analysis/* analyze */.n)({ ...analysis, policy: parseDraft(file, text) }, analysis.table, { baseline, expectedRobots });
    }
    return { ...draft, text, analysis, waivedErrors };
}
/** These take the whole site out of search, so no one should accept them in passing. */
function isWaivable(id) {
    return !['sitewide-disallow', 'sitewide-noindex', 'home-blocked'].includes(id);
}
function errorsIn(analysis, avoidedErrors) {
    const errors = (0,run_checks/* runChecks */.J)(analysis).filter(({ severity, waiver }) => severity === 'error' && !waiver);
    return errors.filter(({ id }) => !avoidedErrors.includes(id));
}
function placeOf(error) {
    return (0,format/* formatLocation */.j$)((0,run_checks/* valueFor */.X)(error, error.first.location) ?? { file: '' });
}
/** The narrowest waiver for an error. */
function draftWaiver({ id, agents, urls, first, all }, analysis) {
    const { baseUrl, realUrls, policy } = analysis;
    const isForAll = agents.length === 0 || policy.agents.every((each) => (0,robots_agents/* hasAgent */.YL)(agents, each));
    const reason = `Existed on ${new Date().toISOString().slice(0, 10)}, when it was waived`;
    const waiverOf = (path) => ({ id, path, agents: isForAll ? undefined : agents, reason });
    // A proof may have made its URLs up, and then holds for the whole entry.
    if (all.some((each) => each.urls?.isExample)) {
        const entry = policy.entries.find(({ written }) => written === first.entry);
        return waiverOf(entry && [(0,robots_pattern/* globText */.E1)(entry.pattern)]);
    }
    if (urls.length === 0 || !urls.every((set) => set.every((path) => VALID_PATH.test(path))))
        return waiverOf();
    const withOrigins = (pathsOf) => urls.flatMap((set) => pathsOf(set).map((path) => (set.origin === baseUrl.origin ? path : set.origin + path)));
    const paths = withOrigins((set) => (0,cover/* coveringPaths */.e)(set, realUrls, baseUrl.path));
    // A rule such as `/*?sort=` blocks URLs all over the site, so its own pattern describes them best.
    const rule = analysis.listedBlocks.find((block) => block.rule === first.group)?.rule;
    if (rule && paths.length > MAX_SINGLE_PATHS && !(0,robots_pattern/* covers */.hU)(rule.pattern, [baseUrl.path, '']))
        return waiverOf(withOrigins(() => [(0,robots_pattern/* globText */.E1)(rule.pattern)]));
    if (paths.length <= MAX_PATHS_OF_A_FINDING)
        return waiverOf(paths);
    const broad = waiverOf(withOrigins((set) => [`${(0,cover/* sharedFolder */.A)([set])}*`]));
    return { ...broad, reason: `${reason}. It ends soon, as it covers good pages too`, until: (0,since_baseline/* endOfBroadWaiver */.vJ)() };
}
/** Waivers that differ only in their paths become one. */
function merge(drafts, secrets) {
    // In a path, the stars that hide a secret also match it. In a host they do not, so such a host is left out.
    const withoutSecrets = (path) => (0,credentials/* scrubText */.Ho)(path, secrets).replace(/^https?:\/\/[^/]*\*[^/]*/, '');
    return [...(0,collections/* groupBy */.$z)(drafts, ({ id, agents, until }) => `${id} ${agents} ${until}`).values()].map((same) => {
        const paths = same.flatMap(({ path = [] }) => path).map(withoutSecrets);
        return { ...same[0], path: same.every(({ path }) => path) ? (0,collections/* unique */.Am)(paths) : undefined };
    });
}
/** The text of a policy with more waivers. Its comments and line ends stay. */
function withWaivers(text, file, waivers) {
    const added = addTo(text.replaceAll('\r\n', '\n'), /\.json$/i.test(file), waivers);
    return text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added;
}
function addTo(text, isJson, waivers) {
    const document = (0,dist/* parseDocument */.Tp)(text);
    if (isJson) {
        const policy = document.toJS() ?? {};
        return `${JSON.stringify({ ...policy, waive: [policy.waive ?? [], waivers].flat() }, undefined, 2)}\n`;
    }
    // Text that is only added to keeps every space of the user's.
    const isBlockStyle = !/^\s*\{/m.test(text) && !/^\.\.\./m.test(text);
    if (!document.has('waive') && isBlockStyle)
        return `${text.trimEnd()}\n\n${HEADING}\n${toYaml('waive', waivers)}`.trimStart();
    const existing = document.get('waive', true);
    const list = (0,dist/* isSeq */.oP)(existing) ? existing : new dist/* YAMLSeq */.Rw();
    const drafted = (0,dist/* parseDocument */.Tp)(toYaml('waive', waivers)).get('waive', true);
    list.items.push(...drafted.items);
    document.set('waive', list);
    return document.toString(YAML_STYLE);
}

// EXTERNAL MODULE: ./src/site/discover/site-files.ts
var site_files = __webpack_require__(44190);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/site/frameworks/sources.ts
var sources = __webpack_require__(10587);
;// CONCATENATED MODULE: ./src/init/workflow-step.ts









const ERRORS_OF_MISSING_FILES = ['pages-unchecked', 'robots-unreachable', 'sitemap-missing', 'sitemap-unreadable'];
/** The step that checks this site in a workflow. */
function workflowStep(settings, location, analysis, policyFile) {
    const { robots, sitemap, host, pages, header } = settings;
    const { build, url, projectFolder } = location;
    const start = settings.start ?? build?.server?.startCommand;
    const hasSitemap = analysis.sitemaps.files.length > 0 || analysis.sitemaps.notFound?.uncopied !== undefined;
    const isSource = build !== undefined && mayBeSource(build, settings);
    const lacksOutput = !hasSitemap || ['no-pages', 'unbuilt'].includes(analysis.table.skipped ?? '');
    const isUnbuilt = isSource && lacksOutput && (0,disk/* exists */.t2)(projectFolder, 'package.json');
    // With a server or a build, the step may find files that this run could not.
    const seesMore = isUnbuilt || build?.server !== undefined;
    // Given the project folder, the gate finds the build by itself.
    const site = url ?? (build && start === undefined && !isSource ? build.folder : projectFolder);
    const secretOf = (name) => `\${{ secrets.${name.toUpperCase().replace(/\W/g, '_')} }}`;
    const inputs = {
        site: settings.site === undefined && robots !== undefined && start === undefined
            ? undefined
            : unless('.', inWorkflow(site)),
        start,
        robots: robots && inWorkflow(robots),
        sitemap: sitemap === 'none' || !(hasSitemap || seesMore) ? 'none' : sitemap.map(inWorkflow).join('\n'),
        host,
        pages: pages === 0 ? 'none' : pages === Infinity ? 'all' : pages,
        policy: unless(policy_file/* DEFAULT_POLICY */.zj, inWorkflow(policyFile)),
        header: header.map(([name]) => `${name}: ${secretOf(name)}`).join('\n'),
    };
    const given = Object.entries(inputs).filter(([, value]) => value);
    const step = { uses: project/* ACTION_REF */.bX, with: given.length > 0 ? Object.fromEntries(given) : undefined };
    return {
        yaml: (0,dist/* stringify */.As)([step], { lineWidth: 0 }).replace(/^(?=.)/gm, '      '),
        avoidedErrors: seesMore ? ERRORS_OF_MISSING_FILES : hasSitemap ? [] : ['sitemap-missing'],
        note: build && seesMore && settings.start === undefined ? noteOn(build, start) : undefined,
    };
}
/** `public` is the output of some tools and a source folder of others. One that the user named is trusted if it has pages. */
function mayBeSource({ folder, projectFolder }, { site }) {
    const isNamed = site !== undefined && (0,external_node_path_.resolve)(site) === (0,external_node_path_.resolve)(folder);
    return sources/* STATIC_FOLDERS */.x.some((name) => folder === external_node_path_.posix.join(projectFolder, name))
        ? !(isNamed && (0,site_files/* hasHomePage */.Do)(folder))
        : folder === projectFolder;
}
function noteOn({ folder, server }, start) {
    if (!server)
        return `No build was found, so only ${(0,format/* quote */.hD)(folder)} was read. Build the site, and then run \`robots-gate check\`.`;
    return start === undefined
        ? 'This build needs a server for some of its URLs. Add the command that serves it to the step, as `start`.'
        : `The server was not started, so only built files were read. To try the step, run ${(0,format/* quote */.hD)(`robots-gate check --start ${(0,format/* shellQuote */.ZL)(start)}`)}.`;
}
/** A workflow runs at the top of the repository, which may be above the working folder. */
function inWorkflow(location) {
    if ((0,address/* isUrl */.gU)(location))
        return (0,address/* maskUrl */.yP)(location);
    let top = (0,external_node_path_.resolve)('.');
    while (!(0,disk/* exists */.t2)(top, '.git') && (0,external_node_path_.dirname)(top) !== top)
        top = (0,external_node_path_.dirname)(top);
    return ((0,disk/* pathWithin */.RY)((0,disk/* exists */.t2)(top, '.git') ? top : '.', location) ?? location) || '.';
}
function unless(defaultValue, value) {
    return value === defaultValue ? undefined : value;
}

// EXTERNAL MODULE: ./src/policy/policy.ts
var policy_policy = __webpack_require__(26658);
// EXTERNAL MODULE: ./src/report/message.ts
var message = __webpack_require__(3061);
;// CONCATENATED MODULE: ./src/cli/init.ts
















async function initCommand({ waive, ...options }) {
    const settings = (0,gate_settings.parseOptions)(options);
    const location = await (0,locate/* locateSite */.A)(settings);
    const file = settings.policy ?? policyFileFor(location);
    const isNew = !(0,disk/* exists */.t2)(file);
    if (!isNew && !waive)
        throw alreadyThere(file);
    const policy = isNew ? policy_policy/* NO_POLICY */.lm : await (0,policy_file/* loadPolicy */.tb)(file, location.projectFolder);
    const existing = isNew ? undefined : new TextDecoder().decode((0,external_node_fs_.readFileSync)(file));
    const draft = await (0,gate_open/* withInputs */.w)(settings, location, policy, (inputs) => draftPolicy(inputs, settings, file, existing));
    const { yaml, note, avoidedErrors } = workflowStep(settings, location, draft.analysis, file);
    // The user of an existing policy has a step already, which is not this one.
    const avoided = isNew ? avoidedErrors : [];
    const final = waive ? waiveErrors(draft, file, avoided, (0,scrub/* secretsOf */.F)(settings, policy)) : { ...draft, waivedErrors: 0 };
    if (final.text !== existing)
        writePolicy(file, final.text, isNew);
    const waivers = `waivers for ${(0,format/* pluralize */.td)(final.waivedErrors, 'error')}`;
    const hasWaived = final.waivedErrors > 0;
    const result = isNew
        ? `Wrote ${(0,format/* quote */.hD)(file)}${hasWaived ? `, with ${waivers}` : ''}. Add this step to your workflow, after the build and before the deploy:`
        : `${hasWaived ? `Added ${waivers} to` : 'Found no error to waive, and so did not change'} ${(0,format/* quote */.hD)(file)}.`;
    const notes = [
        ...(isNew ? [note, describeOverride(file, settings.policy)] : []),
        askForHost(draft.platforms),
        describeErrors(final.analysis, avoided),
    ].flatMap((text) => (text ? `\n${(0,message/* toPlainText */.bo)(text)}\n` : []));
    process.stdout.write(`${(0,message/* toPlainText */.bo)(result)}\n${isNew ? `\n${(0,message/* escapeWorkflowCommands */.Fy)(yaml)}` : ''}${notes.join('')}`);
}
/** The project's policy. A new one goes in the project, but never in a build folder, which is deployed and replaced. */
function policyFileFor({ build, projectFolder }) {
    const folder = build?.folder === projectFolder && !(0,disk/* exists */.t2)(projectFolder, 'package.json') ? '.' : projectFolder;
    return [projectFolder, folder].flatMap(policy_file/* findPolicies */.O)[0] ?? external_node_path_.posix.join(folder, policy_file/* DEFAULT_POLICY */.zj);
}
function writePolicy(file, text, isNew) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, text, { flag: isNew ? 'wx' : 'w' });
    }
    catch (error) {
        if ((0,common_error/* codeOf */.$N)(error) === 'EEXIST')
            throw alreadyThere(file);
        throw new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(file)} could not be written (${(0,common_error/* codeOf */.$N)(error)}). Give another file as \`policy\`.`);
    }
}
function describeOverride(file, named) {
    const other = named === undefined ? (0,policy_file/* findPolicies */.O)('.').find((each) => each !== file) : undefined;
    return other && `For this site, it takes the place of ${(0,format/* quote */.hD)(other)}. Copy what you still need from there.`;
}
function askForHost(platforms) {
    if (platforms.length === 0)
        return undefined;
    return `The project has config for several hosts. Set \`host\` in the policy to production's, such as ${(0,format/* formatList */.ki)(platforms.map(format/* quote */.hD), 'or')}.`;
}
function describeErrors(analysis, avoidedErrors) {
    const ids = (0,collections/* unique */.Am)(errorsIn(analysis, avoidedErrors).map(({ id }) => id));
    if (ids.length === 0)
        return undefined;
    const advice = ids.some(isWaivable)
        ? "To accept today's errors, run `robots-gate init --waive`."
        : 'An error that takes the whole site out of search is not waived.';
    return `The site fails the gate as it stands (${(0,format/* formatList */.ki)(ids)}). Run \`robots-gate check\` to see why. ${advice}`;
}
function alreadyThere(file) {
    return new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(file)} is already there, and was left as it is. To add waivers to it, use \`--waive\`. To write another, give a new file as \`policy\`.`);
}


/***/ }),

/***/ 65663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parsePolicy: () => (/* binding */ parsePolicy)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/robots/agents.ts
var robots_agents = __webpack_require__(48815);
// EXTERNAL MODULE: ./src/robots/pattern.ts
var robots_pattern = __webpack_require__(74035);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(26658);
;// CONCATENATED MODULE: ./src/policy/schema.ts





const LEVELS = ['error', 'warning', 'notice', 'off'];
const OPTION_NAME = /^(site|sitemap|robots|expect|baseline|fail-on|pages|start|snapshot)$/;
function describeInput({ input }) {
    if (input === null)
        return 'an empty value';
    if (typeof input === 'object')
        return Array.isArray(input) ? 'a list' : 'keys with values';
    return (0,format/* quote */.hD)(String(input).includes('://') ? (0,address/* maskUrl */.yP)(String(input)) : String(input));
}
const expected = (what) => (issue) => `expected ${what}, not ${describeInput(issue)}.`;
const oneOf = (noun, words) => dist/* picklist */.KIO(words, (issue) => `unknown ${noun} ${describeInput(issue)}. ${(0,format/* didYouMean */.au)(String(issue.input), words)}`);
function fields(entries) {
    const keys = Object.keys(entries).filter((key) => key !== '$schema');
    return dist/* strictObject */.rej(entries, (issue) => {
        if (issue.expected === 'Object')
            return expected(`keys such as ${(0,format/* quote */.hD)(`${keys[0]}:`)}`)(issue);
        if (issue.expected !== 'never')
            return `${(0,format/* quote */.hD)(JSON.parse(issue.expected))} is required here. Add it.`;
        if (OPTION_NAME.test(String(issue.input)))
            return `${describeInput(issue)} is an input of the step or a flag of the CLI. Move it there.`;
        return `unknown key ${describeInput(issue)}. ${(0,format/* didYouMean */.au)(String(issue.input), keys)}`;
    });
}
/** A list whose items are all commented out is null in YAML. */
const listOf = (item, description) => dist/* nullish */.cl6(dist/* pipe */.FsL(dist/* array */.YOg(item, expected('a list, with `- ` before each item')), dist/* description */.h_(description)));
const path = dist/* pipe */.FsL(dist/* string */.YjP(expected('a path such as `/blog/*`')), dist/* trim */.Bqr(), dist/* regex */.yGV(/^([/*]|[Hh][Tt][Tt][Pp][Ss]?:\/\/)/, expected('a path that starts with `/`, or a full URL')), dist/* check */.z6Y((text) => /^[/*]/.test(text) || (0,address/* parseAddress */.or)(text) !== undefined, expected('a valid URL')), dist/* check */.z6Y((text) => !text.includes('#'), expected('a path with no `#`, which crawlers never send')), dist/* check */.z6Y((text) => !/\s[/*]|\\/.test(text), expected('one path in each item, with forward slashes')));
const paths = dist/* pipe */.FsL(dist/* array */.YOg(path), dist/* minLength */.BpQ(1, 'this list is empty. Add a path, or remove `path` to waive the finding on every URL.'));
const agent = dist/* pipe */.FsL(dist/* string */.YjP(expected("a crawler's name")), dist/* trim */.Bqr(), dist/* regex */.yGV(robots_agents/* AGENT_NAME */.g$, expected("one crawler's name, such as `Bingbot`, with no version")), dist/* check */.z6Y((name) => (0,policy/* misspelledSet */.vb)(name) === undefined, (issue) => `unknown set ${describeInput(issue)}. Did you mean ${(0,format/* quote */.hD)((0,policy/* misspelledSet */.vb)(issue.input) ?? '')}?`));
const agents = (description) => dist/* optional */.lqM(dist/* pipe */.FsL(dist/* array */.YOg(agent, expected('a list of crawlers, such as `[Bingbot]`')), dist/* minLength */.BpQ(1, 'name a crawler here, or remove `agents`.'), dist/* description */.h_(description)));
const entry = dist/* union */.KCZ([
    path,
    fields({
        path,
        except: listOf(path, 'Paths that the entry leaves out, read as robots.txt rules are.'),
        agents: agents('The crawlers of this entry, in place of the checked ones.'),
    }),
], expected('a path such as `/blog/*`'));
const isRealDate = (text) => new Date(text).toJSON()?.startsWith(text) ?? false;
const EXPECTED_DATE = expected('a date such as `2027-03-31`');
/** The one description of the policy file. The JSON Schema for editors is made from it. */
function policySchema(ids) {
    const id = oneOf('finding', ids);
    const waiver = fields({
        id,
        path: dist/* optional */.lqM(dist/* union */.KCZ([path, paths], expected('a path such as `/blog/*`, or a list of paths'))),
        agents: agents('Waive it for these crawlers only.'),
        reason: dist/* pipe */.FsL(dist/* string */.YjP(expected('a reason in words')), dist/* trim */.Bqr(), dist/* nonEmpty */.hq('a waiver needs a `reason`.')),
        until: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* string */.YjP(EXPECTED_DATE), dist/* isoDate */._$n(EXPECTED_DATE), dist/* check */.z6Y(isRealDate, EXPECTED_DATE))),
    });
    const EXPECTED_ORIGIN = expected('an address such as `https://www.example.com`');
    const EXPECTED_HOST = expected('an origin such as `https://shop.example.com`, with no path');
    const EXPECTED_SOURCE = expected('`same`, `unchecked`, or the file or URL of its robots.txt');
    return fields({
        origin: dist/* nullish */.cl6(dist/* pipe */.FsL(dist/* string */.YjP(EXPECTED_ORIGIN), dist/* check */.z6Y((text) => (0,address/* parseBaseUrl */.Q2)(text) !== undefined, EXPECTED_ORIGIN), dist/* description */.h_('The production address, with its base path if it has one.'))),
        host: dist/* nullish */.cl6(dist/* pipe */.FsL(oneOf('host', [...policy/* PLATFORM_NAMES */.Z6, 'none']), dist/* description */.h_('The host that serves the site in production.'))),
        agents: listOf(agent, 'Crawlers to check besides * and Googlebot. ai-training and ai-search name sets of them.'),
        'must-crawl': listOf(entry, 'URLs and patterns that must stay open.'),
        'must-block': listOf(entry, 'URLs and patterns that must stay blocked. A closing slash means the whole folder.'),
        hosts: dist/* nullish */.cl6(dist/* pipe */.FsL(dist/* record */.g1P(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* check */.z6Y((text) => (0,address/* parseBaseUrl */.Q2)(text)?.path === '/', EXPECTED_HOST)), dist/* pipe */.FsL(dist/* string */.YjP(EXPECTED_SOURCE), dist/* nonEmpty */.hq(EXPECTED_SOURCE)), expected('lines such as `https://shop.example.com: same`')), dist/* description */.h_('Other origins: same, unchecked, or the file or URL of their robots.txt.'))),
        waive: listOf(waiver, 'Findings that are accepted, each with a reason.'),
        severity: dist/* nullish */.cl6(dist/* pipe */.FsL(dist/* record */.g1P(id, oneOf('level', LEVELS), expected('lines such as `resource-blocked: error`')), dist/* description */.h_('The level of a finding, in place of its default level.'))),
        $schema: dist/* optional */.lqM(dist/* string */.YjP()),
    });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/common/error.ts
var error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
;// CONCATENATED MODULE: ./src/policy/yaml.ts







/** These are looked for first. The parser's messages for them are unclear, and deep nesting costs it a gigabyte. */
const COMMON_MISTAKES = [
    [/\0/, 'this is UTF-16 or binary. Save it as UTF-8.'],
    [
        /^[^#\n]*?[:-]\u00a0|^ *\u00a0/m,
        'this line has a no-break space, which YAML reads as a letter. Replace it with a normal space.',
    ],
    [/^[ \t]*\/\/ /m, 'a comment starts with `#`, not `//`. Change it.'],
    [/(?:[[{]\s*){32}/, 'these brackets are nested too deeply. Remove them.'],
];
const UNQUOTED_STAR = 'YAML reads a leading `*` as an alias. Put the value in quotes: `"*"`.';
/** Reads YAML, and so JSON too. */
function parseYaml(file, bytes) {
    const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
    for (const [mistake, message] of COMMON_MISTAKES) {
        const offset = text.search(mistake);
        if (offset >= 0)
            throw (0,policy/* policyError */.nq)({ file, line: text.slice(0, offset).split('\n').length }, message);
    }
    const lineCounter = new yaml_dist/* LineCounter */.HN();
    // The parser's own check for repeated keys takes quadratic time.
    const document = (0,yaml_dist/* parseDocument */.Tp)(text, { lineCounter, prettyErrors: false, logLevel: 'error', uniqueKeys: false });
    const locationAt = (offset = 0) => ({ file, line: lineCounter.linePos(offset).line });
    const problem = firstProblem(document);
    if (problem)
        throw (0,policy/* policyError */.nq)(locationAt(problem.offset), problem.message);
    try {
        const data = document.toJS({ maxAliasCount: limits/* LIMITS */.b.yamlAliases });
        return { data, locate: (keys) => locationAt(offsetOf(nodeAt(document, keys))) };
    }
    catch (cause) {
        throw (0,policy/* policyError */.nq)({ file }, `its aliases expand too far (${(0,format/* quote */.hD)((0,error/* messageOf */.bD)(cause))}). Write the values out.`);
    }
}
function firstProblem(document) {
    const [error] = document.errors;
    if (error) {
        const invalid = `this is not valid YAML or JSON (${(0,format/* quote */.hD)(error.message)}). Fix that line.`;
        return { offset: error.pos[0], message: error.code === 'BAD_ALIAS' ? UNQUOTED_STAR : invalid };
    }
    const problems = [];
    const anchors = new Set();
    (0,yaml_dist/* visit */.YR)(document, {
        Node(_, node) {
            if ((0,yaml_dist/* isAlias */.Vj)(node) && !anchors.has(node.source))
                problems.push({ offset: offsetOf(node), message: UNQUOTED_STAR });
            anchors.add(node.anchor);
            for (const [name, [, repeated]] of (0,collections/* groupBy */.$z)((0,yaml_dist/* isMap */.jh)(node) ? node.items : [], ({ key }) => String(key))) {
                if (repeated)
                    problems.push({
                        offset: offsetOf(repeated.key),
                        message: `${(0,format/* quote */.hD)((0,address/* maskUrl */.yP)(name))} is given twice. Merge the two.`,
                    });
            }
        },
    });
    return problems[0];
}
function nodeAt(document, keys) {
    let node = document.contents;
    let nearest = node;
    for (const key of keys) {
        const pair = (0,yaml_dist/* isMap */.jh)(node) ? node.items.find((item) => String(item.key) === key) : undefined;
        node = (0,yaml_dist/* isSeq */.oP)(node) ? node.items[Number(key)] : pair?.value;
        nearest = pair?.key ?? node ?? nearest;
    }
    return nearest;
}
function offsetOf(node) {
    return (0,yaml_dist/* isNode */.Ll)(node) ? node.range?.[0] : undefined;
}

;// CONCATENATED MODULE: ./src/policy/parse.ts









/** @param ids the findings that the policy may name */
function parsePolicy(file, bytes, ids, now) {
    const parsed = parseYaml(file, bytes);
    const document = validate(parsed, ids);
    const agents = resolveAgents([...robots_agents/* ALWAYS_CHECKED */.gy, ...(document.agents ?? [])]);
    const entriesOf = (list) => (document[list] ?? []).map((item, index) => {
        const fields = typeof item === 'string' ? { path: item } : item;
        return {
            list,
            ...parseTarget(fields.path, list === 'must-block'),
            except: (fields.except ?? []).map((text) => (0,robots_pattern/* rulePattern */.R5)(normalizePath(text))),
            agents: fields.agents ? resolveAgents(fields.agents) : agents,
            hasOwnAgents: fields.agents !== undefined,
            location: parsed.locate([list, index]),
        };
    });
    const mustCrawl = entriesOf('must-crawl');
    const mustBlock = entriesOf('must-block');
    assertNoContradiction(mustCrawl, mustBlock);
    const today = new Date(now).toISOString().slice(0, 10);
    return {
        file,
        baseUrl: (0,address/* parseBaseUrl */.Q2)(document.origin ?? ''),
        platform: document.host ?? undefined,
        agents,
        entries: [...mustCrawl, ...mustBlock],
        precedence: new policy/* Precedence */.FC(mustCrawl, mustBlock),
        hosts: new Map(Object.entries(document.hosts ?? {}).map(([host, source]) => [new URL(host).origin, source])),
        waivers: (document.waive ?? []).map(({ path, ...waiver }, index) => ({
            ...waiver,
            targets: [path ?? []].flat().map((written) => parseTarget(written, false)),
            agents: waiver.agents && resolveAgents(waiver.agents),
            isExpired: waiver.until !== undefined && waiver.until < today,
            location: parsed.locate(['waive', index]),
        })),
        severity: document.severity ?? {},
    };
}
function validate({ data, locate }, ids) {
    if (Array.isArray(data))
        throw (0,policy/* policyError */.nq)(locate([]), 'put this list under `must-crawl:` or `must-block:`.');
    const result = dist/* safeParse */.xLC(policySchema(ids), data ?? {});
    if (result.success)
        return result.output;
    const keys = [];
    let issue;
    // A union reports each of its branches. The useful one is the branch that accepted the value's type.
    for (let issues = result.issues; issues.length > 0;) {
        issue = issues.find((each) => each.expected === 'never') ?? issues[0];
        keys.push(...(issue?.path ?? []).map(({ key }) => key));
        issues = issue?.issues?.filter((each) => each.path || each.kind === 'validation') ?? [];
    }
    throw (0,policy/* policyError */.nq)(locate(keys), issue?.message ?? '');
}
function resolveAgents(agents) {
    const spelled = (0,policy/* expandAgentSets */.HG)(agents).map((agent) => robots_agents/* ALWAYS_CHECKED */.gy.find((each) => (0,robots_agents/* isSameAgent */.MB)(each, agent)) ?? agent);
    return (0,robots_agents/* uniqueAgents */.Gy)(spelled);
}
function normalizePath(written) {
    const path = (0,address/* parseAddress */.or)(written)?.path ?? (0,address/* requestPath */.Zq)(written);
    // `*/a` matches `/a`, which `/*/a` does not.
    return /^\*+\//.test(written) ? path.slice(1) : path;
}
function parseTarget(written, slashMeansFolder) {
    const path = normalizePath(written);
    const pattern = (0,robots_pattern/* glob */.TI)(slashMeansFolder && path.endsWith('/') ? `${path}*` : path.replace(/\$$/, ''));
    return { written, pattern, origin: (0,address/* parseAddress */.or)(written)?.origin };
}
function assertNoContradiction(mustCrawl, mustBlock) {
    const spellings = (entry) => [(0,robots_pattern/* globText */.E1)(entry.pattern), normalizePath(entry.written)];
    const byPath = (0,collections/* groupBy */.$z)(mustCrawl, (entry) => (0,robots_pattern/* globText */.E1)(entry.pattern));
    for (const blocked of mustBlock) {
        for (const crawled of spellings(blocked).flatMap((path) => byPath.get(path) ?? [])) {
            const shared = blocked.agents.filter((agent) => (0,robots_agents/* hasAgent */.YL)(crawled.agents, agent));
            if (shared.length === 0)
                continue;
            throw (0,policy/* policyError */.nq)(blocked.location, `${(0,format/* quote */.hD)(blocked.written)} is in both \`must-crawl\` and \`must-block\` for ${(0,format/* formatAgents */._O)(shared)}. ` +
                'Remove it from one, or give each its own `agents`.');
        }
    }
}


/***/ })

};
