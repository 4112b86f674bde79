export const id = 6311;
export const ids = [6311];
export const modules = {

/***/ 35028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77934);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48496);





const text = valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP());
const flag = valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY());
const table = valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()), {});
/** A list that may be left out. */
function listOf(item) {
    return valibot__WEBPACK_IMPORTED_MODULE_4__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item), []);
}
const locators = new WeakMap();
/** Where an object or list that `parseConfig` gave is written, or one of its keys. */
function locationOf(part, ...keys) {
    return locators.get(part)(...keys);
}
/**
 * Reads a file in JSON or TOML, and takes one that is not there for empty. Throws if the file does not parse, or a part
 * that the gate needs has the wrong type.
 */
async function parseConfig(config, schema) {
    const file = config?.file ?? '';
    const parse = file.endsWith('.toml') ? parseToml : parseJson;
    const [value, lines] = config ? await parse(config) : [{}, new Map()];
    // A key whose line is not known gets the line of what holds it.
    const locate = (...path) => {
        const line = lines.get(path.join('.'));
        return line === undefined && path.length > 1 ? locate(...path.slice(0, -1)) : { file, line };
    };
    const result = valibot__WEBPACK_IMPORTED_MODULE_4__/* .safeParse */ .xLC(schema, value, { abortEarly: true });
    if (result.success) {
        recordLocations(result.output, [], locate);
        return result.output;
    }
    const [{ path = [], input }] = result.issues;
    const keys = path.map(({ key }) => String(key));
    const what = keys.length > 0 ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(keys.join('.')) : 'its top level';
    if (input === undefined)
        throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(locate(...keys.slice(0, -1)), `lacks ${what}`);
    throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(locate(...keys), `has a value of the wrong type at ${what}`);
}
function recordLocations(value, path, locate) {
    if (typeof value !== 'object' || value === null || path.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.configDepth)
        return;
    locators.set(value, (...keys) => locate(...path, ...keys));
    for (const [key, inner] of Object.entries(value))
        recordLocations(inner, [...path, key], locate);
}
/** Comments and trailing commas pass, as some platforms allow them. */
async function parseJson({ file, text }) {
    const { parse, printParseErrorCode, visit } = await __webpack_require__.e(/* import() */ 9547).then(__webpack_require__.t.bind(__webpack_require__, 99547, 23));
    const options = { allowTrailingComma: true };
    const lines = new Map();
    const record = (line, pathOf) => {
        const path = pathOf();
        if (path.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.configDepth)
            throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL({ file, line: line + 1 }, 'is nested too deeply');
        lines.set(path.join('.'), line + 1);
    };
    visit(text, {
        onObjectBegin: (_offset, _length, line, _column, path) => record(line, path),
        onArrayBegin: (_offset, _length, line, _column, path) => record(line, path),
        onLiteralValue: (_value, _offset, _length, line, _column, path) => record(line, path),
        onError(code, _offset, _length, line) {
            throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL({ file, line: line + 1 }, `is not valid JSON (${printParseErrorCode(code)})`);
        },
    }, options);
    return [parse(text, [], options), lines];
}
async function parseToml(config) {
    const { parse, TomlError } = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        return [parse(config.text), tomlLines(config)];
    }
    catch (error) {
        const source = { file: config.file, line: error instanceof TomlError ? error.line : undefined };
        throw new _config_js__WEBPACK_IMPORTED_MODULE_3__/* .ConfigError */ .xL(source, `is not valid TOML (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_common_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/^[^:]*: |\n.*/gs, ''))})`);
    }
}
/** The parser keeps no positions. Rules are tables such as `[[redirects]]`, so their lines can be counted. */
function tomlLines(config) {
    const lines = new Map();
    const counts = new Map();
    let table = '';
    for (const { text, source } of (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(config)) {
        const name = /^\[\[([^\]]*)\]\]/.exec(text)?.[1]?.replace(/[\s"']/g, '');
        if (name) {
            const count = counts.get(name) ?? 0;
            counts.set(name, count + 1);
            table = `${name}.${count}`;
        }
        // The line of such a header is a better place to point at than the first line of its table.
        if (name || /^[^#]*(x-robots-tag|basic-auth)/i.test(text))
            lines.set(table, source.line);
    }
    return lines;
}


/***/ }),

/***/ 89852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ isCatchAll),
/* harmony export */   MP: () => (/* binding */ patternSource),
/* harmony export */   MQ: () => (/* binding */ headersByRule),
/* harmony export */   Op: () => (/* binding */ runTimeBy),
/* harmony export */   f5: () => (/* binding */ pathRules),
/* harmony export */   oH: () => (/* binding */ looseSource),
/* harmony export */   xu: () => (/* binding */ applyRule),
/* harmony export */   z_: () => (/* binding */ compileUrlPattern)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _routing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7421);
/* harmony import */ var _rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35201);
/* harmony import */ var _rules_regex_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30967);
/* harmony import */ var _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50454);






/** The answer of a rule that matched. `search` answers for the target of a rewrite. */
function applyRule({ rule, captures }, request, search) {
    const { status = 200, source } = rule;
    if (status >= 400)
        return { type: 'status', status, source };
    const to = rule.to === undefined ? request.path : (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .fillPlaceholders */ .Ct)(rule.to, captures) || '/';
    if (status >= 300)
        return (0,_routing_js__WEBPACK_IMPORTED_MODULE_2__/* .redirectTo */ .SE)(to, status, request, source);
    if (rule.isRunTime || (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(to))
        return runTimeBy(rule, request);
    return { ...search({ origin: request.origin, path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(to) }), source };
}
/** A rule sends the request to a function or a proxy. */
function runTimeBy(rule, request) {
    return { type: 'run-time', isCertain: !isCatchAll(rule, request), source: rule.source };
}
/** Whether the rule also takes a longer path, and so does not name this very one. */
function isCatchAll({ regex }, request) {
    return regex?.exec(`${(0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(request.path)}x`) !== undefined;
}
/** The headers of each rule that matched, less those that a later one removes. `fill` puts in what the rule captured. */
function headersByRule(matches, fill = _rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .fillPlaceholders */ .Ct) {
    let byRule = [];
    for (const { rule, captures } of matches) {
        const { headers = [], removedHeaders: removed = [] } = rule;
        if (removed.length > 0)
            byRule = byRule.map((earlier) => earlier.filter(({ name }) => !removed.includes(name)));
        byRule.push(headers.map((header) => ({ ...header, value: fill(header.value, captures) })));
    }
    return byRule;
}
/** The regular expression for a pattern of `_headers` or `_redirects`: `*` spans anything, and `:name` one segment. */
function patternSource(pattern, segment = '[^/]+') {
    const names = new Set();
    return pattern.replace(/(\*+)|:([A-Za-z]\w*)|[^*:]+/g, (text, star, placeholder) => {
        const name = star ? 'splat' : placeholder;
        if (!name)
            return (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegex */ .$f)(text);
        const label = names.has(name) ? ':' : `<${name}>`;
        names.add(name);
        return `(?${label}${star ? '.*' : segment})`;
    });
}
/** As Netlify reads it: a closing slash makes no difference, and `/docs/*` takes `/docs` too. */
function looseSource(pattern) {
    if (pattern.endsWith('/*'))
        return `${patternSource(pattern.slice(0, -2).replaceAll('*', ':any'))}(?:/(?<splat>.*))?`;
    return `${patternSource(pattern.replace(/\/$/, ''))}/?`;
}
/** A pattern may be a full URL, which adds conditions on the origin to those in `has`. */
function compileUrlPattern(pattern, toSource = patternSource, has = []) {
    const [, scheme = '', host = '', written = ''] = /^(?:(https?):\/\/([^/]*))?(.*)$/is.exec(pattern) ?? [];
    const ofOrigin = [
        { type: 'header', key: 'x-forwarded-proto', value: scheme.toLowerCase() },
        { type: 'host', value: patternSource(host.toLowerCase(), '[^.]+').replace('?<splat>', '') },
    ];
    // In `https://example.com*`, the star goes on into the path.
    const path = !written && host.endsWith('*') ? '/*' : (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(written);
    return {
        regex: (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .compileRegex */ .DL)(toSource(path)),
        conditions: (0,_rules_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .compileConditions */ .a)({ has: host ? [...ofOrigin, ...has] : has }),
    };
}
/** Rules that only match paths, as `looseSource` reads them. */
function pathRules(patterns) {
    return new _rules_rule_list_js__WEBPACK_IMPORTED_MODULE_5__/* .RuleList */ .V(patterns.map((pattern) => ({ regex: (0,_rules_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .compileRegex */ .DL)(looseSource((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(pattern))) })));
}


/***/ }),

/***/ 35201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ compileConditions),
/* harmony export */   w: () => (/* binding */ queryText)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _http_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87777);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30967);



const GOOGLEBOT_HEADERS = new Map([
    ['user-agent', _http_request_js__WEBPACK_IMPORTED_MODULE_2__/* .GOOGLEBOT_USER_AGENT */ .N],
    ['accept', 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'],
    ['accept-encoding', 'gzip, deflate, br'],
]);
const ORIGIN_HEADER = /^(host|x-forwarded-(host|proto))$/;
// A CDN adds these, with values that depend on where the request comes from.
const CDN_HEADER = /^(x-vercel-|x-nf-|cf-|cloudfront-|x-forwarded-(for|port)$|x-real-ip$|x-country)/;
const PLAIN_TEXT = /^\^?((?:[^\\^$.*+?()[\]{}|]|\\\W)+)\$?$/;
const OPERATORS = {
    eq: (actual, operand) => actual === String(operand),
    neq: (actual, operand) => actual !== String(operand),
    inc: (actual, operand) => [operand].flat().includes(actual),
    ninc: (actual, operand) => ![operand].flat().includes(actual),
    pre: (actual, operand) => actual.startsWith(String(operand)),
    suf: (actual, operand) => actual.endsWith(String(operand)),
    gt: (actual, operand) => Number(actual) > Number(operand),
    gte: (actual, operand) => Number(actual) >= Number(operand),
    lt: (actual, operand) => Number(actual) < Number(operand),
    lte: (actual, operand) => Number(actual) <= Number(operand),
};
const ALWAYS = { literals: [], canEvaluate: () => true, mayHold: () => true, evaluate: () => ({}) };
function compileConditions({ has = [], missing = [] }) {
    if (has.length + missing.length === 0)
        return ALWAYS;
    const tests = [...has, ...missing].map(({ type, key = '', value }, index) => ({
        type: type === 'host' ? 'header' : type,
        key: type === 'host' ? 'host' : type === 'header' ? key.toLowerCase() : key,
        test: compileValue(value, key),
        mustHold: index < has.length,
    }));
    const headers = tests.filter(({ type }) => type === 'header').map(({ key }) => key);
    const isKnown = tests.every(({ test }) => test) && !headers.some((name) => CDN_HEADER.test(name));
    const needsOrigin = headers.some((name) => ORIGIN_HEADER.test(name));
    const canEvaluate = (origin) => isKnown && (origin !== '' || !needsOrigin);
    const evaluate = (request, some = tests) => {
        if (!canEvaluate(request.origin))
            return undefined;
        const captures = {};
        for (const { type, key, test, mustHold } of some) {
            const actual = requestValue(request, type, key);
            const found = actual === undefined ? undefined : test?.(actual);
            if ((found !== undefined) !== mustHold)
                return undefined;
            Object.assign(captures, found, found && key === 'host' && { host: actual });
        }
        return captures;
    };
    const sameForAllPaths = tests.filter(({ type }) => type !== 'query');
    return {
        literals: has.filter(({ type }) => type === 'query').map(queryLiteral),
        canEvaluate,
        mayHold: (origin) => evaluate({ origin, path: '/' }, sameForAllPaths) !== undefined,
        evaluate,
    };
}
/** The query of a path, decoded, with an `&` on both sides of each parameter. */
function queryText(path) {
    if (!path.includes('?'))
        return '';
    return Array.from(new URLSearchParams((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(path)), ([name, value]) => `&${name}=${value}&`).join('');
}
function queryLiteral({ key = '', value }) {
    const exact = typeof value === 'string' ? PLAIN_TEXT.exec(value)?.[1]?.replace(/\\(.)/g, '$1') : value?.eq;
    return exact === undefined ? `&${key}=` : `&${key}=${exact}&`;
}
function compileValue(value, key) {
    if (!value)
        return (actual) => ({ [key]: actual });
    const { re = '.*', ...operands } = typeof value === 'string' ? { re: value } : value;
    const regex = (0,_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .compileRegex */ .DL)(String(re));
    const checks = Object.entries(operands);
    if (!regex || !checks.every(([name]) => Object.hasOwn(OPERATORS, name)))
        return undefined;
    return (actual) => {
        const captures = checks.every(([name, operand]) => OPERATORS[name]?.(actual, operand)) && regex.exec(actual);
        // The numbers belong to the groups of the rule's path.
        return captures ? Object.fromEntries(Object.entries(captures).filter(([name]) => !/^\d/.test(name))) : undefined;
    };
}
/** Googlebot sends no cookie. */
function requestValue({ origin, path }, type, key) {
    if (type === 'query')
        return new URLSearchParams((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(path)).get(key) ?? undefined;
    if (type !== 'header')
        return undefined;
    if (!ORIGIN_HEADER.test(key))
        return GOOGLEBOT_HEADERS.get(key);
    const [scheme, host] = origin.split('://');
    return key === 'x-forwarded-proto' ? scheme : host;
}


/***/ }),

/***/ 30967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U3: () => (/* binding */ MAX_TARGET_LENGTH),
  DL: () => (/* binding */ compileRegex),
  yO: () => (/* binding */ fillGroups),
  Ct: () => (/* binding */ fillPlaceholders)
});

// UNUSED EXPORTS: Regex

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./node_modules/@eslint-community/regexpp/index.mjs
var regexpp = __webpack_require__(91895);
;// CONCATENATED MODULE: ./src/site/rules/regex-analysis.ts
/** About as many steps as RegExp takes in a second. */
const MAX_STEPS = 1e9;
/** How `/:path*` is usually compiled. The slashes fix each turn of this loop, so it is no worse than `.*`. */
const SEGMENTS = /^\(\?:(\\?\/(\(\?:)?\[\^\\?\/(#\\?\?)?\]\+\??\)?|\[\^\\?\/\]\+\\?\/)\)$/;
const FEW_CHOICES = 10;
const ONE_WAY = { choices: 1, loops: 0 };
const ONE_LOOP = { choices: 1, loops: 1 };
const UNBOUNDED = { choices: Number.POSITIVE_INFINITY, loops: 0 };
/** Pieces of text that every match of a pattern holds. */
function literalsOf([only, ...others]) {
    if (!only || others.length > 0)
        return [];
    const literals = [''];
    for (const element of only.elements) {
        if (element.type === 'Character')
            literals[literals.length - 1] += String.fromCharCode(element.value);
        else if (element.type === 'Group' || element.type === 'CapturingGroup') {
            literals.push(...literalsOf(element.alternatives), '');
        }
        else
            literals.push('');
    }
    return literals.filter(Boolean);
}
/** The length of the longest text on which a pattern is sure to end within a second. */
function maxQuickLength(alternatives, isSearch) {
    const isAnchored = !isSearch || alternatives.every(({ raw }) => raw.startsWith('^'));
    const { choices, loops } = inSequence(isAnchored ? ONE_WAY : ONE_LOOP, waysOfAny(alternatives));
    // Loops share the text, which divides their ways by `loops!`. Each way then takes up to one step for each character.
    let steps = MAX_STEPS / choices;
    for (let count = 2; count <= Math.min(loops, 20); count++)
        steps *= count;
    return steps ** (1 / (loops + 1)) - loops - 1;
}
function inSequence(a, b) {
    return { choices: a.choices * b.choices, loops: a.loops + b.loops };
}
function waysOfAny(alternatives) {
    return alternatives
        .map(({ elements }) => elements.map(waysOf).reduce(inSequence, ONE_WAY))
        .reduce((a, b) => ({ choices: a.choices + b.choices, loops: Math.max(a.loops, b.loops) }));
}
function waysOf(node) {
    if (node.type === 'Quantifier') {
        const inner = waysOf(node.element);
        if (node.max <= 1)
            return { ...inner, choices: inner.choices + 1 };
        if (SEGMENTS.test(node.element.raw))
            return ONE_LOOP;
        if (inner.choices > 1 || inner.loops > 0 || node.min > 100)
            return UNBOUNDED;
        return node.max - node.min < FEW_CHOICES ? { choices: node.max - node.min + 1, loops: 0 } : ONE_LOOP;
    }
    if (!('alternatives' in node))
        return node.type === 'Backreference' ? ONE_LOOP : ONE_WAY;
    const inner = waysOfAny(node.alternatives);
    if (node.type !== 'Assertion')
        return inner;
    // A lookaround is never entered again to try another way, so a small one counts as one step.
    if (inner.loops === 0 && inner.choices <= FEW_CHOICES)
        return ONE_WAY;
    return node.kind === 'lookahead' ? inner : UNBOUNDED;
}

;// CONCATENATED MODULE: ./src/site/rules/regex.ts



// No platform takes a URL this long. A chain of rules that each repeat a capture would grow one without end.
const MAX_TARGET_LENGTH = 16_384;
/** How long one match may take, and also how long all slow matches of one pattern may take together. */
const LIMIT_MS = 1000;
const MIN_LIMIT_MS = 100;
/** A usual match takes a hundredth of this. Only the time above it counts as slow. */
const FREE_MS_PER_MATCH = 0.1;
/** RegExp can ignore case only in a whole pattern, so this counts for all of it, wherever it stands. */
const IGNORE_CASE = /\(\?i[:)]/;
/** What PCRE and RE2 spell in another way than RegExp. */
const SPELLINGS = {
    '(?P<': '(?<',
    '(?i)': '',
    '(?i:': '(?:',
    '\\A': '^',
    '\\z': '$',
    '\\Z': '$',
    '[:alnum:]': 'a-zA-Z\\d',
    '[:alpha:]': 'a-zA-Z',
    '[:digit:]': '\\d',
    '[:lower:]': 'a-z',
    '[:space:]': '\\s',
    '[:upper:]': 'A-Z',
};
/** RegExp would take these for plain characters. */
const UNSUPPORTED = /^(\\[GhHKpPQRX]|\[:)/;
const parser = new regexpp/* RegExpParser */.HA();
let timer;
/** Counts from the last config that was read, so that one run does not shorten the limit of the next. */
let givenUpCount = 0;
/** Undefined if the source is invalid, or uses a feature that RegExp lacks. */
function compileRegex(source, options = {}) {
    try {
        const plain = source.replace(/\\.|\(\?(?:P<|i[:)])|\[:[a-z]+:\]/g, respell);
        return new Regex(plain, { ...options, ignoreCase: options.ignoreCase || IGNORE_CASE.test(source) });
    }
    catch {
        return undefined;
    }
}
function respell(token) {
    const spelling = SPELLINGS[token] ?? token;
    if (UNSUPPORTED.test(spelling))
        throw new SyntaxError(`RegExp has no ${token}.`);
    return spelling;
}
/**
 * A pattern from a config file, which cannot hang the run. Node can stop a match only from another thread, which costs
 * a hundred times as much as a usual match. So that is done only where the pattern and the text allow very many steps.
 */
class Regex {
    /** Pieces of text that every match holds, apart from letter case. */
    literals;
    /** It ran out of time on some text, and matches nothing from then on. */
    isTooSlow = false;
    slowMs = 0;
    regExp;
    maxQuickLength;
    constructor(source, { ignoreCase, isSearch = false }) {
        const { alternatives } = parser.parsePattern(source);
        this.regExp = new RegExp(isSearch ? source : `^(?:${source})$`, ignoreCase ? 'is' : 's');
        this.literals = literalsOf(alternatives);
        this.maxQuickLength = maxQuickLength(alternatives, isSearch);
        givenUpCount = 0;
    }
    exec(text) {
        if (this.isTooSlow)
            return undefined;
        // Each pattern that is given up shortens the limit, so that a file full of them ends soon too.
        const limitMs = Math.max(MIN_LIMIT_MS, LIMIT_MS >> Math.min(givenUpCount, 10));
        try {
            const match = text.length <= this.maxQuickLength ? this.measure(text) : within(limitMs, () => this.measure(text));
            if (this.slowMs <= limitMs)
                return match ? { ...match.groups, ...Object.fromEntries(match.entries()) } : undefined;
        }
        catch {
            // The time ran out, or the pattern is too large for RegExp.
        }
        this.isTooSlow = true;
        givenUpCount++;
        return undefined;
    }
    measure(text) {
        const start = performance.now();
        const match = this.regExp.exec(text);
        this.slowMs = Math.max(0, this.slowMs + performance.now() - start - FREE_MS_PER_MATCH);
        return match;
    }
}
function within(timeout, task) {
    timer ??= { script: new external_node_vm_.Script('task()'), context: (0,external_node_vm_.createContext)({}) };
    timer.context.task = task;
    return timer.script.runInContext(timer.context, { timeout });
}
/** Replaces `$1` and `$name`. */
function fillGroups(template, captures) {
    const fill = (whole, name) => Object.hasOwn(captures, name) ? (captures[name] ?? '') : whole;
    return template.replace(/\$(\d+|\w+)/g, fill).slice(0, MAX_TARGET_LENGTH);
}
/** Replaces `:name`. A `:name*` that took nothing drops its slash too. */
function fillPlaceholders(template, captures) {
    const fill = (whole, slash, name, repeat) => {
        if (!Object.hasOwn(captures, name))
            return whole;
        return repeat && !captures[name] ? '' : slash + (captures[name] ?? '');
    };
    return template.replace(/(\/?):(\w+)([*+]?)/g, fill).slice(0, MAX_TARGET_LENGTH);
}


/***/ }),

/***/ 50454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ RuleList)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_literal_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95367);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35201);




/** The rules of a config file, in their order. */
class RuleList {
    rules;
    size;
    indexesByOrigin = new Map();
    constructor(rules) {
        this.rules = rules;
        this.size = rules.length;
    }
    /** The rules that apply to Googlebot's request, from the position `from` on. */
    matches(request, from = 0) {
        return this.size === 0 ? [] : [...this.eachMatch(request, from)];
    }
    /** The same, for a caller that may stop early. */
    *eachMatch(request, from = 0) {
        const path = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(request.path);
        const index = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.indexesByOrigin, request.origin, () => this.indexFor(request.origin));
        for (const position of index.candidates(path + (0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .queryText */ .w)(request.path))) {
            const rule = this.rules[position];
            const ofPath = position >= from && rule.regex?.exec(path);
            const ofConditions = ofPath && (rule.conditions ? rule.conditions.evaluate(request) : {});
            if (ofConditions)
                yield { rule, position, captures: Object.assign(ofPath, ofConditions) };
        }
    }
    leftOut(origin) {
        return this.rules
            .filter(({ regex, conditions }) => !regex || regex.isTooSlow || conditions?.canEvaluate(origin) === false)
            .flatMap(({ source }) => source ?? []);
    }
    /** A site may have a rule for each of many domains, so those for other origins are dropped once. */
    indexFor(origin) {
        const literalsOf = ({ regex, conditions }) => conditions?.mayHold(origin) === false ? undefined : regex?.literals.concat(conditions?.literals ?? []);
        return new _common_literal_index_js__WEBPACK_IMPORTED_MODULE_1__/* .LiteralIndex */ .u(this.rules.map(literalsOf));
    }
}


/***/ })

};
