export const id = 5663;
export const ids = [5663];
export const modules = {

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
