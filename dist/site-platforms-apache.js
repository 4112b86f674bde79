export const id = 9473;
export const ids = [9473];
export const modules = {

/***/ 89473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readApache: () => (/* binding */ readApache),
  readApacheFolders: () => (/* binding */ readApacheFolders)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/common/address.ts
var common_address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/site/routing.ts
var routing = __webpack_require__(7421);
// EXTERNAL MODULE: ./src/http/request.ts
var request = __webpack_require__(87777);
// EXTERNAL MODULE: ./src/site/rules/ip-ranges.ts
var ip_ranges = __webpack_require__(69785);
// EXTERNAL MODULE: ./src/site/rules/regex.ts + 1 modules
var regex = __webpack_require__(30967);
;// CONCATENATED MODULE: ./src/site/platforms/apache/apache-request.ts




/** Stands for the folder on the server's disk, whose real name is not known. */
const DOCUMENT_ROOT = '/:document-root';
const CONSTANTS = new Map([
    ['DOCUMENT_ROOT', DOCUMENT_ROOT],
    ['CONTEXT_DOCUMENT_ROOT', DOCUMENT_ROOT],
    ['CONTEXT_PREFIX', ''],
    ['REQUEST_METHOD', 'GET'],
    ['SERVER_PROTOCOL', 'HTTP/1.1'],
    ['REMOTE_ADDR', ip_ranges/* GOOGLEBOT_IP */.LH],
    ['REMOTE_HOST', ip_ranges/* GOOGLEBOT_IP */.LH],
    ['HTTP:USER-AGENT', request/* GOOGLEBOT_USER_AGENT */.N],
    ['HTTP:ACCEPT', 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'],
    // A rule may serve a compressed copy of a file. That says the same as the file, which the gate can read.
    ['HTTP:ACCEPT-ENCODING', 'identity'],
]);
const NEVER_SENT = /^HTTP:(ACCEPT-LANGUAGE|AUTHORIZATION|COOKIE|ORIGIN|REFERER|UPGRADE|X-(REQUESTED-WITH|[CX]SRF-TOKEN))$/;
/** The value of `%{name}`, or undefined if only the server knows it. */
function variable(request, written) {
    const { origin, path } = request.visit.address;
    const isHttps = !origin.startsWith('http:');
    const name = written.toUpperCase().replace(/^HTTP_(.*)/, (_, header) => `HTTP:${header.replaceAll('_', '-')}`);
    switch (name) {
        case 'REQUEST_URI':
        case 'DOCUMENT_URI':
            return request.path;
        case 'REQUEST_FILENAME':
        case 'SCRIPT_FILENAME':
            return request.filename;
        case 'QUERY_STRING':
            return request.query;
        case 'THE_REQUEST':
            return `GET ${path} HTTP/1.1`;
        case 'IS_SUBREQ':
            return String(request.isSubrequest);
        case 'HTTP:HOST':
            return origin.split('://')[1];
        case 'SERVER_NAME':
            return origin.split('://')[1]?.replace(/:\d+$/, '');
        case 'SERVER_PORT':
            return /:(\d+)$/.exec(origin)?.[1] ?? (isHttps ? '443' : '80');
        // A site tests the header of a proxy only if it is behind one.
        case 'HTTP:X-FORWARDED-PROTO':
        case 'REQUEST_SCHEME':
            return isHttps ? 'https' : 'http';
        case 'HTTP:X-FORWARDED-SSL':
        case 'ENV:HTTPS':
        case 'HTTPS':
            return isHttps ? 'on' : 'off';
    }
    if (!name.startsWith('ENV:'))
        return NEVER_SENT.test(name) ? '' : CONSTANTS.get(name);
    const value = envValue(request, name.slice('ENV:'.length));
    return value === null ? '' : value;
}
/** Null for a variable that is not set, and undefined for one that the server may set. */
function envValue({ env }, name) {
    const value = env.get(name.toUpperCase());
    return value === undefined && /^REDIRECT_/i.test(name) ? null : value;
}
/** Carries out `name=value`, `name` or `!name`. A value that is not known leaves the variable unknown. */
function setEnv({ env }, name, value) {
    if (value === undefined)
        env.delete(envName(name));
    else
        env.set(envName(name), name.startsWith('!') ? null : value);
}
function envName(setting) {
    return setting.replace(/^!|[:=].*/g, '').toUpperCase();
}
/** Fills in `%{NAME}`, the groups of the rule as `$1`, and those of its last condition as `%1`. */
function expand(template, request, groups = {}) {
    let isKnown = true;
    const text = template.replace(/\\(.)|([$%])(?:(\d)|\{([^{}]*)\})/g, (_, escaped, sign, digit, name) => {
        if (digit)
            return (sign === '$' ? groups.rule : groups.condition)?.[digit] ?? '';
        const value = escaped ?? (sign === '%' ? variable(request, name) : undefined);
        isKnown &&= value !== undefined;
        return value;
    });
    return isKnown ? text : undefined;
}
/** Apache's patterns may match any part of a text. */
function compileSearch(source, ignoreCase = false) {
    return (0,regex/* compileRegex */.DL)(source, { ignoreCase, isSearch: true });
}
/** Gives false where the pattern does not match, and undefined where that is not known. */
function search(regex, text) {
    if (!regex || text === undefined)
        return undefined;
    return regex.exec(text) ?? (regex.isTooSlow ? undefined : false);
}
/** What the server's disk has under this name. */
function kindOf(filename, build) {
    if (!filename.startsWith(DOCUMENT_ROOT))
        return undefined;
    const path = encodePath(filename.slice(DOCUMENT_ROOT.length).replace(/\/{2,}/g, '/'));
    if (!(0,common_address/* isUnder */.Jo)(path, build.rootPath))
        return (0,common_address/* isUnder */.Jo)(build.rootPath, path) ? 'folder' : undefined;
    if (build.fileAt(path))
        return 'file';
    return build.hasFolder(path) ? 'folder' : undefined;
}
function encodePath(path) {
    return (0,common_address/* requestPath */.Zq)(path.replace(/[%?#]/g, encodeURIComponent));
}
function not(truth) {
    return truth === undefined ? undefined : !truth;
}
function some(truths) {
    return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}
function every(truths) {
    return not(some(truths.map(not)));
}

// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
;// CONCATENATED MODULE: ./src/site/platforms/apache/expression.ts



const TOKEN = /'[^']*'|"[^"]*"|%\{[^{}]*\}|\/(?:\\.|[^\\/])*\/i?|m([#|!~@%,;]).*?\1i?|[=!][=~]|&&|\|\||-?\w+|\S/g;
const MAX_TOKENS = 1000;
const UNARY_TESTS = {
    '-z': (text) => text === '',
    '-n': (text) => text !== '',
    '-R': ip_ranges/* holdsGooglebot */.hV,
    '-f': (text, { visit }) => kindOf(text, visit.build) === 'file',
    '-d': (text, { visit }) => kindOf(text, visit.build) === 'folder',
    '-e': (text, { visit }) => kindOf(text, visit.build) !== undefined,
};
/** Compiles the expression of an `<If>` or an `expr=`. One that it cannot read is never known to hold. */
function compileExpression(text) {
    const tokens = text.match(TOKEN) ?? [];
    const patterns = new Map();
    return (request) => (tokens.length > MAX_TOKENS ? undefined : new Evaluator([...tokens], patterns, request).whole());
}
/** Each method takes its tokens from the front of the list, and gives their value. */
class Evaluator {
    tokens;
    patterns;
    request;
    isValid = true;
    constructor(tokens, patterns, request) {
        this.tokens = tokens;
        this.patterns = patterns;
        this.request = request;
    }
    whole() {
        const truth = this.either();
        return this.isValid && this.tokens.length === 0 ? truth : undefined;
    }
    either() {
        const both = () => every(this.list(() => this.test(), '&&', 'and'));
        return some(this.list(both, '||', 'or'));
    }
    test() {
        if (this.take('!', 'not'))
            return not(this.test());
        if (this.take('('))
            return this.before(')', this.either());
        if (this.take('true'))
            return true;
        if (this.take('false'))
            return false;
        const unary = this.take(...Object.keys(UNARY_TESTS));
        const text = this.word();
        if (unary)
            return text === undefined ? undefined : UNARY_TESTS[unary]?.(text, this.request);
        if (this.take('=~'))
            return this.match(text);
        if (this.take('!~'))
            return not(this.match(text));
        if (this.take('==', '=', '-eq'))
            return this.equals(text);
        if (this.take('!=', '-ne'))
            return not(this.equals(text));
        if (!(this.take('in', '-in') && this.take('{')))
            this.isValid = false;
        return this.before('}', some(this.list(() => this.equals(text), ',')));
    }
    equals(text) {
        const other = this.word();
        return text === undefined || other === undefined ? undefined : text === other;
    }
    match(text) {
        const token = this.tokens.shift() ?? '';
        const [, , source = '(', flag] = /^m?(.)(.*)\1(i?)$/.exec(token) ?? [];
        const regex = (0,collections/* cached */.PO)(this.patterns, token, () => compileSearch(source, flag === 'i'));
        return search(regex, text) && true;
    }
    word() {
        const token = this.tokens.shift() ?? '';
        if (/^(req|http|req_novary|env|reqenv)$/i.test(token) && this.take('(')) {
            return variable(this.request, `${/env/i.test(token) ? 'ENV' : 'HTTP'}:${this.before(')', this.word())}`);
        }
        if (!/^['"%\d]/.test(token))
            this.isValid = false;
        return expand(token.replace(/^['"]|['"]$/g, ''), this.request);
    }
    list(next, ...separators) {
        const items = [next()];
        while (this.take(...separators))
            items.push(next());
        return items;
    }
    before(closing, value) {
        if (!this.take(closing))
            this.isValid = false;
        return value;
    }
    take(...wanted) {
        return wanted.includes(this.tokens[0] ?? '') ? this.tokens.shift() : undefined;
    }
}

;// CONCATENATED MODULE: ./src/site/platforms/apache/access-rules.ts



const LOGIN = /^(valid-user|user|group|file-owner|file-group|(ldap|dbd|dbm)-.*)$/i;
function parseAccess(directives) {
    const requires = directives.filter(isRequire);
    const older = directives.filter(({ name }) => /^(order|allow|deny|satisfy)$/.test(name));
    return {
        required: requires[0] && {
            admits: compileGroup(requires, some),
            offersLogin: requires.some(offersLogin),
            source: requires[0].source,
        },
        allowed: older[0] && {
            admits: compileOrder(older),
            isEitherEnough: /^any$/i.test(older.findLast(({ name }) => name === 'satisfy')?.args[0] ?? ''),
            source: (older.find(({ name }) => name === 'deny') ?? older[0]).source,
        },
    };
}
/** The 401 or 403 that Googlebot gets, if it is known to get one. */
function refusalOf(sections, request) {
    const required = sections.findLast((section) => section.required)?.required;
    const allowed = sections.findLast((section) => section.allowed)?.allowed;
    const [isAllowed, isAuthorized] = [allowed, required].map((rule) => {
        const admits = rule ? rule.admits(request) : true;
        if (rule && admits === undefined)
            request.visit.leaveOut(rule.source);
        return admits ?? true;
    });
    if (allowed?.isEitherEnough && (isAllowed || isAuthorized))
        return undefined;
    if (!isAllowed && !allowed?.isEitherEnough)
        return { type: 'status', status: 403, source: allowed?.source };
    if (isAuthorized)
        return undefined;
    return { type: 'status', status: required?.offersLogin ? 401 : 403, source: required?.source };
}
function isRequire({ name }) {
    return /^(require|<require(all|any|none))$/.test(name);
}
function offersLogin({ args, children }) {
    return LOGIN.test(args[0] ?? '') || children.some(offersLogin);
}
function compileGroup(directives, combine) {
    const tests = directives.filter(isRequire).map(({ name, args, children }) => {
        if (name === 'require')
            return compileRequire(args);
        return compileGroup(children, name === '<requireall' ? every : name === '<requireany' ? some : none);
    });
    return (request) => combine(tests.map((test) => test(request)));
}
function none(truths) {
    return not(some(truths));
}
function compileRequire([written = '', ...values], inRange = ip_ranges/* admitsGooglebot */.r3) {
    const kind = written.toLowerCase();
    if (kind === 'not') {
        const test = compileRequire(values, ip_ranges/* holdsGooglebot */.hV);
        return (request) => not(test(request));
    }
    if (kind === 'expr')
        return compileExpression(values.join(' '));
    if (kind === 'env')
        return (request) => some(values.map((name) => isSet(request, name)));
    const truths = {
        all: /^granted$/i.test(values[0] ?? ''),
        method: values.includes('GET'),
        ip: some(values.map(inRange)),
        host: values.some(isGooglebotsDomain),
        local: false,
    };
    const truth = Object.hasOwn(truths, kind) ? truths[kind] : LOGIN.test(kind) ? false : undefined;
    return () => truth;
}
function compileOrder(directives) {
    const named = (wanted) => directives.filter(({ name }) => name === wanted);
    const [allows, denies] = [
        compileClients(named('allow'), ip_ranges/* admitsGooglebot */.r3),
        compileClients(named('deny'), ip_ranges/* holdsGooglebot */.hV),
    ];
    const deniesByDefault = /^(allow|mutual)/i.test(named('order').at(-1)?.args[0] ?? '');
    return (request) => (deniesByDefault ? every : some)([allows(request), not(denies(request))]);
}
/** Whether some `Allow from` or `Deny from` line names Googlebot. */
function compileClients(lines, inRange) {
    const clients = lines.flatMap(({ args }) => args.slice(1));
    const isNamed = some(clients.map((client) => /^all$/i.test(client) || isGooglebotsDomain(client) || inRange(client)));
    const variables = clients.flatMap((client) => /^env=(.*)/i.exec(client)?.[1] ?? []);
    return (request) => some([isNamed, ...variables.map((name) => isSet(request, name))]);
}
function isGooglebotsDomain(domain) {
    return /^\.?googlebot\.com$/i.test(domain);
}
/** Tests `name` or `!name`. */
function isSet(request, name) {
    if (name.startsWith('!'))
        return not(isSet(request, name.slice(1)));
    const value = envValue(request, name);
    return value === undefined ? undefined : value !== null;
}

// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/site/platforms/config.ts
var platforms_config = __webpack_require__(48496);
;// CONCATENATED MODULE: ./src/site/platforms/apache/directives.ts


const WORD = /"((?:\\.|[^"\\])*)"?|'((?:\\.|[^'\\])*)'?|\S+/g;
/** mod_rewrite splits its own lines: a backslash protects a space, and not a quote. */
const REWRITE_WORD = /"([^"]*)"?|'([^']*)'?|(?:\\\s|\S)+/g;
function parseDirectives(config) {
    const top = [];
    const open = [];
    for (const { text, source } of joinContinued((0,platforms_config/* linesOf */.Dx)(config))) {
        if (text === '' || text.startsWith('#'))
            continue;
        if (text.length > limits/* LIMITS */.b.htaccessLineLength)
            throw new platforms_config/* ConfigError */.xL(source, 'is a longer line than Apache reads');
        if (text.startsWith('</')) {
            open.pop();
            continue;
        }
        const isSection = text.startsWith('<');
        const [name = '', ...args] = wordsOf(isSection ? text.replace(/>[^>]*$/, '') : text);
        const directive = { name: name.toLowerCase(), args, children: [], source };
        (open.at(-1)?.children ?? top).push(directive);
        if (isSection && open.push(directive) > limits/* LIMITS */.b.configDepth) {
            throw new platforms_config/* ConfigError */.xL(source, `has sections nested more than ${limits/* LIMITS */.b.configDepth} deep`);
        }
    }
    return top;
}
/** A line that ends in a backslash goes on in the next line. */
function* joinContinued(lines) {
    let parts = [];
    let start;
    for (const { text, source } of lines) {
        start ??= source;
        parts.push(text.replace(/\\$/, ''));
        if (text.endsWith('\\'))
            continue;
        yield { text: parts.join(''), source: start };
        [parts, start] = [[], undefined];
    }
}
function wordsOf(text) {
    const isRewrite = /^rewrite(rule|cond)\s/i.test(text);
    return Array.from(text.matchAll(isRewrite ? REWRITE_WORD : WORD), ([word, double, single]) => {
        const inner = double ?? single ?? word;
        return isRewrite ? inner : inner.replace(/\\(["'\\])/g, '$1');
    });
}

;// CONCATENATED MODULE: ./src/site/platforms/apache/headers.ts




/** Undefined for a header that the gate ignores. */
function parseHeaderLine({ args, source }) {
    const [first = ''] = args;
    const [written = '', header = '', ...rest] = /^(always|onsuccess)$/i.test(first) ? args.slice(1) : args;
    const [action, name] = [written.toLowerCase(), (0,routing/* headerNameOf */.gk)(header.replace(/:$/, ''))];
    if (!name)
        return undefined;
    const value = action === 'unset' ? '' : (rest.shift() ?? '');
    const isKnown = /^(set|setifempty|append|add|merge|unset)$/.test(action);
    const applies = isKnown ? compileCondition(rest[0]) : () => undefined;
    return { action, name, value, isAlways: /^always$/i.test(first), applies, source };
}
function compileCondition(text = 'early') {
    if (/^expr=/i.test(text))
        return compileExpression(text.slice('expr='.length));
    if (/^env=/i.test(text))
        return (request) => isSet(request, text.slice('env='.length));
    return () => /^early$/i.test(text) || undefined;
}
function runHeaderLines(lines, request) {
    const run = (headers, line) => {
        const { action, name, source } = line;
        const applies = line.applies(request);
        if (applies === false)
            return headers;
        const others = headers.filter((header) => header.name !== name);
        // A site that is noindex by default lifts that for production by a variable, so such a line is taken to apply.
        if (action === 'unset')
            return others;
        const value = applies && fillValue(line, request);
        if (value === undefined)
            request.visit.leaveOut(source);
        if (value === undefined || (action === 'setifempty' && others.length < headers.length))
            return headers;
        if (action === 'merge' && headers.some((header) => header.name === name && header.value === value))
            return headers;
        return [...(action === 'set' ? others : headers), { name, value, source }];
    };
    return [true, false].flatMap((always) => lines.filter(({ isAlways }) => isAlways === always).reduce(run, []));
}
function fillValue({ value }, request) {
    if (value.startsWith('expr='))
        return expand(value.slice('expr='.length), request);
    let isKnown = true;
    const text = value.replace(/%%|%\{([^{}]*)\}(.)/g, (_, name, kind) => {
        const found = name === undefined ? '%' : kind === 'e' ? envValue(request, name) : undefined;
        isKnown &&= found !== undefined;
        return found ?? '(null)';
    });
    return isKnown ? text : undefined;
}

// EXTERNAL MODULE: ./src/common/literal-index.ts
var literal_index = __webpack_require__(95367);
;// CONCATENATED MODULE: ./src/site/platforms/apache/redirect-lines.ts



const STATUS_NAMES = new Map(Object.entries({ permanent: 301, temp: 302, seeother: 303, gone: 410 }));
/** The `Redirect` and `RedirectMatch` lines of a section. */
class RedirectLines {
    lines;
    index;
    constructor(directives) {
        this.lines = directives.map(parseRedirect);
        this.index = new literal_index/* LiteralIndex */.u(this.lines.map(({ regex }) => regex?.literals ?? []));
    }
    mayTake(path) {
        return this.index.candidates(path).some((position) => search(this.lines[position]?.regex, path) !== false);
    }
    answer({ path, query, visit }) {
        for (const position of this.index.candidates(path)) {
            const { regex, status, target, isPrefix, source } = this.lines[position];
            const groups = search(regex, path);
            if (groups === false)
                continue;
            if (!groups || !status) {
                visit.leaveOut(source);
                visit.isInDoubt = true;
                continue;
            }
            if (status >= 400)
                return { type: 'status', status, source };
            const rest = path.slice(groups[0]?.length).replace(/[%?#]/g, encodeURIComponent);
            const filled = isPrefix ? target + rest : target.replace(/\$(\d)/g, (_, group) => groups[group] ?? '');
            const to = filled.startsWith('/') ? visit.address.origin + filled : filled;
            return { type: 'redirect', status, location: query && !to.includes('?') ? `${to}?${query}` : to, source };
        }
        return undefined;
    }
}
/** Undefined for a word that names no status. */
function redirectStatus(word) {
    if (!word)
        return 302;
    return /^[345]\d\d$/.test(word) ? Number(word) : STATUS_NAMES.get(word.toLowerCase());
}
function parseRedirect({ name, args, source }) {
    const written = args[0] ? redirectStatus(args[0]) : undefined;
    const status = written ?? (name === 'redirectpermanent' ? 301 : 302);
    const [from = '', target = '', ...rest] = args.slice(written ? 1 : 0);
    const isPrefix = name !== 'redirectmatch';
    const prefix = `^${(0,format/* escapeRegex */.$f)(from.replace(/\/+/g, '/'))}${from.endsWith('/') ? '' : '(?=/|$)'}`;
    const isValid = rest.length === 0 && (status >= 400 || /^(\/|\w+:|\$\d)/.test(target));
    return {
        regex: compileSearch(isPrefix ? prefix : from),
        status: isValid ? status : undefined,
        target,
        isPrefix,
        source,
    };
}

;// CONCATENATED MODULE: ./src/site/platforms/apache/rewrite-rules.ts




const SHORT_NAMES = new Map(Object.entries({
    CHAIN: 'C',
    DISCARDPATH: 'DPI',
    ENV: 'E',
    FORBIDDEN: 'F',
    GONE: 'G',
    HANDLER: 'H',
    LAST: 'L',
    NEXT: 'N',
    NOCASE: 'NC',
    NOESCAPE: 'NE',
    NOSUBREQ: 'NS',
    ORNEXT: 'OR',
    PASSTHROUGH: 'PT',
    PROXY: 'P',
    QSAPPEND: 'QSA',
    QSDISCARD: 'QSD',
    REDIRECT: 'R',
    SKIP: 'S',
}));
const URL_PART = /^%\{(REQUEST_URI|QUERY_STRING|THE_REQUEST|HTTP_HOST)\}$/;
/** Reads the lines of mod_rewrite in a section, if it has any. Each rule gets the conditions before it. */
function parseRewriteRules(directives) {
    if (directives.length === 0)
        return undefined;
    const rules = [];
    let conditions = [];
    let continuesList = false;
    for (const { name, args, source } of directives) {
        if (name !== 'rewritecond' && name !== 'rewriterule')
            continue;
        const [first = '', second = '', written = ''] = args;
        const pairs = parseFlags(written);
        const flags = new Map(pairs);
        if (name === 'rewritecond') {
            if (!continuesList)
                conditions.push([]);
            conditions.at(-1)?.push(rewrite_rules_compileCondition(first, second, flags.has('NC')));
            continuesList = flags.has('OR');
            continue;
        }
        // An OR on the last condition lets the rule apply even if that condition fails.
        if (continuesList)
            conditions.at(-1)?.push({ holds: () => true, literals: [] });
        const isValid = second !== '' && /^(\[.*\]|#.*|)$/.test(written);
        if (!isValid)
            conditions.push([{ holds: () => undefined, literals: [] }]);
        const pattern = compileSearch(first.replace(/^!/, ''), flags.has('NC'));
        const settings = pairs.flatMap(([flag, value]) => (flag === 'E' ? value : []));
        rules.push({ pattern, isNegated: first.startsWith('!'), conditions, target: second, flags, settings, source });
        [conditions, continuesList] = [[], false];
    }
    const base = directives.findLast(({ name }) => name === 'rewritebase')?.args[0];
    return { rules, index: new literal_index/* LiteralIndex */.u(rules.map(literalsOfRule)), base: base && (0,common_address/* asFolder */.hS)(base) };
}
function literalsOfRule({ pattern, isNegated, conditions }) {
    const ofConditions = conditions.flatMap(([only, other]) => (only && !other ? only.literals : []));
    return [...(pattern && !isNegated ? pattern.literals : []), ...ofConditions];
}
function parseFlags(text) {
    const flags = /^\[(.*)\]$/.exec(text)?.[1]?.split(',') ?? [];
    return flags.map((flag) => {
        const [written = '', ...value] = flag.trim().split('=');
        return [SHORT_NAMES.get(written.toUpperCase()) ?? written.toUpperCase(), value.join('=')];
    });
}
function rewrite_rules_compileCondition(subject, pattern, ignoreCase) {
    if (pattern.startsWith('!')) {
        const { holds } = rewrite_rules_compileCondition(subject, pattern.slice(1), ignoreCase);
        return { holds: (request, groups) => not(holds(request, { ...groups })), literals: [] };
    }
    if (/^expr$/i.test(subject))
        return { holds: compileExpression(pattern), literals: [] };
    const isComparison = /^([<>=].|-([a-zA-Z]$|(eq|ne|[gl][et])\d))/.test(pattern);
    const regex = isComparison ? undefined : compileSearch(pattern, ignoreCase);
    return {
        literals: URL_PART.test(subject) ? (regex?.literals ?? (pattern.startsWith('=/') ? [pattern.slice(1)] : [])) : [],
        holds(request, groups) {
            const text = expand(subject, request, groups);
            if (isComparison && text !== undefined)
                return compare(text, pattern, ignoreCase, request);
            const found = search(regex, text);
            if (found)
                groups.condition = found;
            return found && true;
        },
    };
}
function compare(text, pattern, ignoreCase, { visit }) {
    if (pattern === '-f' || pattern === '-s' || pattern === '-F')
        return kindOf(text, visit.build) === 'file';
    if (pattern === '-d')
        return kindOf(text, visit.build) === 'folder';
    // A link in the build counts as the file that it leads to.
    if (/^-[lLh]$/.test(pattern))
        return false;
    if (!pattern.startsWith('='))
        return undefined;
    const other = pattern === '=""' ? '' : pattern.slice(1);
    return ignoreCase ? text.toLowerCase() === other.toLowerCase() : text === other;
}

;// CONCATENATED MODULE: ./src/site/platforms/apache/htaccess.ts








const SETTING = /^(directoryslash|fallbackresource|rewrite(engine|options))$/;
function parseHtaccess(config) {
    return parseSection(parseDirectives(config));
}
function parseSection(written) {
    const directives = written.flatMap(unwrap);
    const named = (names) => directives.filter(({ name }) => names.test(name));
    const settings = new Map(directives.flatMap(parseSetting));
    const indexes = named(/^directoryindex$/);
    if (indexes[0])
        settings.set('directoryindex', { ...indexes[0], args: indexes.flatMap(({ args }) => args) });
    const headers = named(/^header$/).flatMap((line) => parseHeaderLine(line) ?? []);
    const redirects = named(/^redirect(match|permanent|temp)?$/);
    const rewrite = parseRewriteRules(named(/^rewrite/));
    const rewriteRules = rewrite?.rules ?? [];
    const envLines = named(/^(setenv|(setenvif|browsermatch)(nocase)?|setenvifexpr)$/).map(parseEnvLine);
    const access = parseAccess(directives);
    const inner = parseInnerSections(named(/^<(?!require)/));
    return {
        ...access,
        settings,
        headers,
        redirects: new RedirectLines(redirects),
        rewrite,
        variables: [...new Set([...envLines, ...rewriteRules].flatMap((line) => line.settings.map(envName)))],
        envLines: envLines.map(({ run }) => run),
        inner,
        hasRules: headers.length + redirects.length + rewriteRules.length > 0 ||
            Boolean(access.required ?? access.allowed) ||
            ['fallbackresource', 'directoryindex', 'errordocument 404'].some((name) => settings.has(name)) ||
            inner.some(({ skipsPages, section }) => (skipsPages ? section.headers.length > 0 : section.hasRules)),
    };
}
/** Opens or drops a section whose condition is the same for each request to a usual Apache 2.4. */
function unwrap(directive) {
    const holds = holdsAlways(directive);
    if (holds === undefined)
        return [directive];
    return holds ? directive.children.flatMap(unwrap) : [];
}
function holdsAlways({ name, args }) {
    const [first = ''] = args;
    if (name === '<limit' || name === '<limitexcept')
        return args.includes('GET') === (name === '<limit');
    // A site nearly always has the modules that it has lines for.
    if (name === '<ifmodule')
        return !first.startsWith('!');
    const [, operator, minor] = (name === '<ifversion' && /^([<>])=? ?2\.([0-4])$/.exec(args.join(' '))) || [];
    return minor ? operator === '>' : undefined;
}
function parseSetting(directive) {
    const { name, args } = directive;
    if (name === 'errordocument')
        return [[`${name} ${args[0]}`, { ...directive, args: args.slice(1) }]];
    if (name !== 'options')
        return SETTING.test(name) ? [[name, directive]] : [];
    // A list with no signs turns off each option that it does not name.
    const words = args.map((word) => word.toLowerCase());
    return ['multiviews', 'indexes'].flatMap((option) => {
        const word = words.findLast((each) => each.endsWith(option) || (each === 'all' && option === 'indexes'));
        if (!word && words.some((each) => /^[+-]/.test(each)))
            return [];
        return [[option, { ...directive, args: [word && !word.startsWith('-') ? 'on' : 'off'] }]];
    });
}
function parseEnvLine({ name, args }) {
    const [first = '', second = ''] = args;
    if (name === 'setenv')
        return { settings: [first], run: (request) => setEnv(request, first, second) };
    const isBrowser = name.startsWith('browsermatch');
    const expression = name === 'setenvifexpr' ? compileExpression(first) : undefined;
    const [subject, pattern] = isBrowser ? ['User-Agent', first] : [first, second];
    const regex = compileSearch(pattern, name.endsWith('nocase'));
    const settings = args.slice(isBrowser || expression ? 1 : 2);
    const run = (request) => {
        const text = variable(request, subject) ?? variable(request, `HTTP:${subject}`) ?? variable(request, `ENV:${subject}`);
        const found = expression ? expression(request) && {} : search(regex, text);
        if (found === false)
            return;
        for (const setting of settings) {
            setEnv(request, setting, found && expand(/=(.*)/.exec(setting)?.[1] ?? '1', request, { rule: found }));
        }
    };
    return { settings, run };
}
function parseInnerSections(directives) {
    let earlier = [];
    return directives.map(({ name, args, children, source }) => {
        const section = parseSection(children);
        if (name.startsWith('<files')) {
            const regex = compileFileName(name, args);
            const applies = ({ filename }) => search(regex, filename.replace(/.*\//s, '')) && true;
            return { isFiles: true, skipsPages: !regex?.exec('index.html'), applies, section, source };
        }
        const [before, own] = [name.startsWith('<else') ? earlier : [], compileBranch(name, args)];
        earlier = [...before, own];
        const applies = (request) => every([...before.map((test) => not(test(request))), own(request)]);
        return { isFiles: false, applies, section, source };
    });
}
function compileBranch(name, args) {
    if (name === '<if' || name === '<elseif')
        return compileExpression(args.join(' '));
    return () => name === '<else' || undefined;
}
function compileFileName(name, [first = '', second = '']) {
    const glob = (0,format/* escapeRegex */.$f)(first)
        .replaceAll('\\*', '.*')
        .replaceAll('\\?', '.')
        .replace(/\\([[\]])/g, '$1');
    return compileSearch(name === '<filesmatch' ? first : first === '~' ? second : `^${glob}$`);
}

// EXTERNAL MODULE: ./src/site/paths.ts
var paths = __webpack_require__(1319);
;// CONCATENATED MODULE: ./src/site/platforms/apache/rewrite.ts





/** A rule with the flag L has ended the list. */
const LAST = 'last';
/** The flag N starts the rules again, usually once for each character that is replaced. */
const MAX_ROUNDS = 200;
const UNKNOWN_ORIGIN = 'https://unknown.invalid';
const OWN_ORIGIN = /^(https?|%\{REQUEST_SCHEME\}):\/\/%\{(HTTP_HOST|SERVER_NAME)\}/;
const SAME_PATH_ELSEWHERE = /^[^/]+:\/\/[^/]+(%\{REQUEST_URI\}|\/\$[01])$/;
/** Runs the rewrite rules of one .htaccess on a request. `pathInfo` is the rest of the path after `request.filename`. */
class Rewriter {
    own;
    request;
    pathInfo;
    folder;
    status;
    lastChange;
    constructor(own, request, folder, pathInfo) {
        this.own = own;
        this.request = request;
        this.pathInfo = pathInfo;
        this.folder = DOCUMENT_ROOT + folder;
    }
    /** Undefined if the rules leave the request as it is. */
    run(inherited) {
        const { request } = this;
        const { filename } = request;
        if (request.hasEnded || `${filename}/` === this.folder)
            return undefined;
        let end;
        for (const rules of [this.own, ...inherited])
            end ??= this.runRules(rules);
        if (end && end !== LAST)
            return end;
        const result = this.lastChange && this.finish(this.lastChange, filename);
        request.filename = filename;
        return result;
    }
    /** For the rules of a section that may or may not apply. */
    doubt() {
        const rules = this.own.index.candidates(this.searchText()).flatMap((position) => this.own.rules[position] ?? []);
        for (const rule of rules)
            if (this.test(rule, {}) !== false)
                this.leaveOut(rule);
    }
    runRules({ rules, index }) {
        let rounds = 0;
        let next = 0;
        let candidates = index.candidates(this.searchText());
        for (let at = 0; at < candidates.length; at++) {
            const position = candidates[at];
            const rule = rules[position];
            const isChainBroken = position > next && rules[position - 1]?.flags.has('C');
            if (position < next || isChainBroken)
                continue;
            const end = this.apply(rule);
            if (end === false)
                continue;
            if (end !== true)
                return end;
            const { flags, source } = rule;
            this.request.hasEnded = flags.has('END');
            if (flags.has('L') || flags.has('END') || flags.has('PT'))
                return LAST;
            if (flags.has('N') && ++rounds > MAX_ROUNDS)
                return { type: 'status', status: 500, source };
            next = flags.has('N') ? 0 : position + 1 + (Number(flags.get('S')) || 0);
            if (rule.target !== '-' || flags.has('N'))
                [candidates, at] = [index.candidates(this.searchText()), -1];
        }
        return undefined;
    }
    /** Whether the rule applied, or the answer that it gives at once. */
    apply(rule) {
        const { request } = this;
        const { flags, source } = rule;
        if (request.isSubrequest && (flags.has('NS') || flags.has('R')))
            return false;
        const groups = {};
        const applies = this.test(rule, groups);
        if (applies === false)
            return false;
        const status = flags.has('F') ? 403 : flags.has('G') ? 410 : redirectStatus(flags.get('R'));
        const { origin } = request.visit.address;
        const template = origin ? rule.target : rule.target.replace(OWN_ORIGIN, '');
        const target = expand(template, request, groups);
        if (!applies || target === undefined || !status)
            return this.leaveOut(rule);
        // Apache refuses these in some versions: a `?` that comes from the request, and the flag PT with a full URL.
        if ((target.includes('?') && !template.includes('?')) || (flags.has('PT') && (0,common_address/* isUrl */.gU)(target)))
            return this.leaveOut(rule);
        for (const setting of rule.settings) {
            setEnv(request, setting, expand(setting.replace(/^[^:]*:?/, ''), request, groups));
        }
        if (status >= 400)
            return { type: 'status', status, source };
        if (flags.has('P') || flags.has('H'))
            return { ...routing/* MAYBE_RUN_TIME */.fU, source };
        if (target === '-')
            return true;
        if (target.length > regex/* MAX_TARGET_LENGTH */.U3)
            return { type: 'status', status: 500, source };
        this.substitute(rule, target);
        if ((0,common_address/* isUrl */.gU)(request.filename))
            this.status = status;
        return true;
    }
    test({ pattern, isNegated, conditions }, groups) {
        const found = search(pattern, this.subject());
        if (found && !isNegated)
            groups.rule = found;
        let applies = isNegated ? not(found && true) : found && true;
        for (const list of conditions) {
            if (applies === false)
                break;
            let holds = false;
            for (const condition of list) {
                const truth = condition.holds(this.request, groups);
                if (truth !== false)
                    holds = truth;
                if (holds)
                    break;
            }
            if (!holds)
                applies = holds;
        }
        return applies;
    }
    substitute(rule, target) {
        const { request } = this;
        const { flags } = rule;
        const [path, query] = [(0,common_address/* withoutQuery */.j$)(target), (0,common_address/* queryOf */.E2)(target)];
        if (flags.has('QSD'))
            request.query = '';
        if (query)
            request.query = [query.slice(1), flags.has('QSA') && request.query].filter(Boolean).join('&');
        if (flags.has('DPI'))
            this.pathInfo = '';
        const origin = request.visit.address.origin || UNKNOWN_ORIGIN;
        const own = path.startsWith(`${origin}/`) ? path.slice(origin.length) : path;
        const filename = own.startsWith('/') || (0,common_address/* isUrl */.gU)(own) ? own : this.folder + own;
        // Without the flag R, even a full URL of the site itself is only a rewrite.
        request.filename = flags.has('R') && !(0,common_address/* isUrl */.gU)(filename) ? origin + filename : filename;
        this.lastChange = rule;
    }
    finish(rule, firstFilename) {
        const { filename, query, visit } = this.request;
        const { base = this.folder } = this.own;
        const { flags, source } = rule;
        const [, origin = '', written = ''] = /^(https?:\/\/[^/]*)?(.*)$/is.exec(filename) ?? [];
        const path = written.startsWith(this.folder) ? base + written.slice(this.folder.length) : written;
        if (!origin && !this.status) {
            const rewritten = { type: 'rewritten', path: path.replace(DOCUMENT_ROOT, ''), source };
            return filename === firstFilename ? undefined : rewritten;
        }
        // Apache breaks a redirect that a later rule rewrites, and a relative one with no RewriteBase. Other servers that
        // read .htaccess do not, and the gate cannot tell which one serves the site.
        if (!origin || path.startsWith(DOCUMENT_ROOT))
            return this.leaveOut(rule) || undefined;
        const to = origin.replace(UNKNOWN_ORIGIN, visit.address.origin) + (flags.has('NE') ? path : encodePath(path));
        return { type: 'redirect', status: this.status ?? 302, location: query ? `${to}?${query}` : to, source };
    }
    leaveOut({ pattern, target, flags, settings, source }) {
        const { visit } = this.request;
        for (const setting of settings)
            setEnv(this.request, setting, undefined);
        const refuses = flags.has('F') || flags.has('G');
        const changesCourse = target !== '-' || ['L', 'END', 'S', 'C', 'H'].some((flag) => flags.has(flag));
        if (refuses || changesCourse)
            visit.leaveOut(source);
        // A refusal, or a move of the whole site to https or www, cannot bring back a page that has no file.
        const movesSite = SAME_PATH_ELSEWHERE.test(target) && pattern?.literals.length === 0;
        visit.isInDoubt ||= changesCourse && !refuses && !movesSite;
        return false;
    }
    /** What a rule's pattern is matched against. Apache adds the path info again after each change. */
    subject() {
        const whole = this.request.filename + this.pathInfo;
        return whole.startsWith(this.folder) ? whole.slice(this.folder.length) : whole;
    }
    searchText() {
        const { path, query, visit } = this.request;
        return `${this.subject()} ${path}?${query} ${visit.address.origin} GET ${visit.address.path} HTTP/1.1`;
    }
}

;// CONCATENATED MODULE: ./src/site/platforms/apache/pass.ts








/** Apache's LimitInternalRecursion. */
const MAX_DEPTH = 10;
/** Whether a server tries index.php first is not known, so the file that the gate can read goes first. */
const USUAL_INDEXES = ['index.html', 'index.htm', 'index.xhtml', 'index.shtml', 'index.php', 'index.cgi', 'index.pl'];
const SCRIPT = /\.(php\d?|phtml|f?cgi|pl|py)$/i;
/** One pass of a request through Apache's modules, in their order. */
class Pass {
    visit;
    query;
    env;
    depth;
    parent;
    isSubrequest;
    hasEnded = false;
    path;
    filename = DOCUMENT_ROOT;
    /** What is left of the path after the first name that is no folder. */
    pathInfo = '';
    kind;
    folders = [];
    /** The sections that apply, in the order in which Apache merges them. */
    sections = [];
    constructor(visit, path, query, env = new Map(), 
    /** How many passes came before this one. */
    depth = 0, 
    /** The pass that made this one as a subrequest. */
    parent) {
        this.visit = visit;
        this.query = query;
        this.env = env;
        this.depth = depth;
        this.parent = parent;
        this.isSubrequest = parent !== undefined;
        this.path = /\/[/.]/.test(path) ? external_node_path_.posix.normalize(path) : path;
    }
    answer() {
        return this.send(this.applyRules());
    }
    /** A page keeps its status unless the error document redirects, or is a script that may serve it. */
    withErrorDocument(error) {
        if (error.type !== 'status' || (error.status === 404 && 'lacksIndex' in error))
            return error;
        const { args: [document = ''] = [], source } = this.setting(`errordocument ${error.status}`) ?? {};
        if ((0,common_address/* isUrl */.gU)(document) && error.status !== 401)
            return { type: 'redirect', status: 302, location: document, source };
        if (!document.startsWith('/'))
            return error;
        if (error.status === 404 && SCRIPT.test((0,common_address/* withoutQuery */.j$)(document)) && !/40\d|err|found/i.test(document)) {
            return routing/* MAYBE_RUN_TIME */.fU;
        }
        // The document is asked for only to see whether a rule redirects it.
        const answer = this.next(document, error.status, { ...this.visit }).answer();
        return answer.type === 'redirect' ? answer : error;
    }
    withHeaders(answer) {
        const lines = this.sections.flatMap(({ headers }) => headers);
        return (0,routing/* withHeaders */.jL)(answer, runHeaderLines(lines, this));
    }
    /** Undefined if the rules leave the request as it is. */
    applyRules() {
        if (this.depth > MAX_DEPTH)
            return { type: 'status', status: 500 };
        // Something else serves the rest of the origin.
        if (!(0,common_address/* isUnder */.Jo)(encodePath(this.path), this.visit.build.rootPath))
            return routing/* MAYBE_RUN_TIME */.fU;
        this.walk();
        this.chooseSections();
        const negotiates = !this.kind && (this.isOn('multiviews') ?? this.visit.hasMultiViews);
        const refusal = refusalOf(this.sections, this) ?? (negotiates ? this.negotiate() : undefined);
        if (refusal)
            return refusal;
        const rewritten = this.rewrite();
        if (rewritten && rewritten.type !== 'rewritten')
            return rewritten;
        return this.redirect() ?? this.addSlash() ?? rewritten;
    }
    send(byRules) {
        if (byRules)
            return byRules.type === 'rewritten' ? this.follow(byRules) : byRules;
        if (this.kind === 'folder')
            return (this.path.endsWith('/') ? this.index() : undefined) ?? this.listFolder();
        if (!this.kind)
            return this.fallBack() ?? routing/* NOT_FOUND */.p2;
        if (this.pathInfo)
            return SCRIPT.test(this.filename) ? routing/* MAYBE_RUN_TIME */.fU : routing/* NOT_FOUND */.p2;
        return this.sendFile();
    }
    /** Goes down the folders of the path, up to the first name that is no folder. */
    walk() {
        const { path, visit } = this;
        let end = 0;
        for (let folder = visit.folderAt('/'); folder; folder = visit.folderAt(`${path.slice(0, end)}/`)) {
            if (folder.htaccess)
                this.folders.push({ path: folder.path, section: folder.htaccess });
            if (folder.path.length >= path.length) {
                [this.kind, end] = ['folder', path.length];
                break;
            }
            end = `${path}/`.indexOf('/', folder.path.length);
        }
        this.filename = DOCUMENT_ROOT + path.slice(0, end);
        this.pathInfo = path.slice(end);
        this.kind ??= kindOf(this.filename, visit.build);
        this.sections = this.folders.map(({ section }) => section);
    }
    /** MultiViews takes a file of the same name with an ending. It gives a 404 if a rule refuses or redirects that file. */
    negotiate() {
        const names = ['.html', '.htm', '.php'].map((ending) => this.filename + ending);
        const name = names.find((each) => kindOf(each, this.visit.build) === 'file');
        if (!name)
            return undefined;
        const pass = this.subrequest(name.slice(DOCUMENT_ROOT.length));
        const byRules = pass.applyRules();
        if (byRules?.type === 'rewritten') {
            // Apache follows only some rewrites of that file.
            this.visit.leaveOut(byRules.source);
            return routing/* MAYBE_RUN_TIME */.fU;
        }
        if (byRules)
            return routing/* NOT_FOUND */.p2;
        [this.path, this.filename, this.kind, this.sections] = [pass.path, name, 'file', pass.sections];
        return undefined;
    }
    /** The lines of the folders come first, then those of `<Files>`, and then those of `<If>`. */
    chooseSections() {
        const { sections, env } = this;
        for (const isFiles of [true, false]) {
            // The list grows in this loop, so the sections inside a chosen one get their turn too.
            for (const { inner } of sections) {
                for (const each of inner)
                    if (each.isFiles === isFiles && this.applies(each))
                        sections.push(each.section);
            }
        }
        for (const { variables } of sections)
            for (const name of variables)
                if (!env.has(name))
                    env.set(name, null);
        if (!this.isSubrequest)
            for (const { envLines } of sections)
                for (const run of envLines)
                    run(this);
    }
    applies({ applies, section, source }) {
        const truth = applies(this);
        if (truth === false)
            return false;
        // Inside a section, Apache matches rewrite rules against a path on its disk.
        if (section.rewrite)
            new Rewriter(section.rewrite, this, this.folders.at(-1)?.path ?? '/', this.pathInfo).doubt();
        if (truth)
            return true;
        const mayServe = section.redirects.mayTake(this.path) || section.settings.has('fallbackresource');
        if (mayServe || section.headers.length > 0 || section.required || section.allowed)
            this.visit.leaveOut(source);
        this.visit.isInDoubt ||= mayServe;
        return false;
    }
    rewrite() {
        const [own, ...above] = this.folders.filter(({ section }) => section.rewrite).reverse();
        if (!own?.section.rewrite)
            return undefined;
        const rewriter = new Rewriter(own.section.rewrite, this, own.path, this.pathInfo);
        const isOn = this.isOn('rewriteengine');
        // The server's own config may turn the engine on.
        if (isOn === undefined)
            rewriter.doubt();
        if (!isOn)
            return undefined;
        const inherited = [];
        for (const { section } of above) {
            const options = (inherited.at(-1) ?? own.section).settings.get('rewriteoptions') ?? this.setting('rewriteoptions');
            if (!options?.args.some((option) => /^inherit/i.test(option)))
                break;
            inherited.push(section);
        }
        return rewriter.run(inherited.flatMap(({ rewrite }) => rewrite ?? []));
    }
    redirect() {
        let answer;
        for (const { redirects } of this.sections.toReversed())
            answer ??= redirects.answer(this);
        return answer;
    }
    addSlash() {
        if (this.kind !== 'folder' || this.path.endsWith('/') || this.isOn('directoryslash') === false)
            return undefined;
        return { type: 'redirect', status: 301, location: this.withQuery(`${encodePath(this.path)}/`) };
    }
    follow({ path, source }) {
        const answer = this.next(this.withQuery(path), 200).answer();
        // A script that is not in the build may be put on the server in another way.
        if (answer === routing/* NOT_FOUND */.p2 && SCRIPT.test(path))
            return routing/* MAYBE_RUN_TIME */.fU;
        const isFromHere = answer.type === 'file' || (answer.type === 'status' && answer.status !== 404);
        return isFromHere ? { source, ...answer } : answer;
    }
    index() {
        let refusal;
        let fallback;
        const written = this.setting('directoryindex')?.args;
        for (const name of written ?? USUAL_INDEXES) {
            const pass = this.subrequest(name);
            const byRules = pass.applyRules();
            if (byRules?.type === 'status')
                refusal = byRules.status === 404 ? refusal : byRules;
            else if (pass.kind === 'file' || (byRules && byRules.type !== 'rewritten'))
                return pass.send(byRules);
            // The fall-back also answers for an index that is not there, so the names written after it get no turn.
            if (!byRules)
                fallback ??= pass.fallBack();
            if (fallback && written)
                return fallback;
        }
        return refusal ?? fallback;
    }
    /** Where no .htaccess says whether a folder is listed or refused, the page that was there is missing either way. */
    listFolder() {
        const { source } = this.setting('indexes') ?? {};
        if (this.isOn('indexes'))
            return routing/* MAYBE_RUN_TIME */.fU;
        return { type: 'status', status: source ? 403 : 404, source, lacksIndex: true };
    }
    fallBack() {
        const { args: [name = 'disabled'] = [], source } = this.setting('fallbackresource') ?? {};
        if (/^disabled$/i.test(name))
            return undefined;
        if (SCRIPT.test(name))
            return routing/* MAYBE_RUN_TIME */.fU;
        const pass = this.subrequest(name);
        const answer = pass.path === this.path ? routing/* NOT_FOUND */.p2 : pass.answer();
        return answer === routing/* NOT_FOUND */.p2 ? undefined : { source, ...answer };
    }
    sendFile() {
        const path = encodePath(this.filename.slice(DOCUMENT_ROOT.length));
        const asked = (0,common_address/* withoutQuery */.j$)(this.visit.address.path);
        const isByScript = SCRIPT.test(path) && path !== asked;
        const answer = isByScript
            ? { type: 'run-time', isCertain: (0,paths/* stemOf */.Vc)(path.replace(SCRIPT, '')) === (0,paths/* stemOf */.Vc)(asked) }
            : (this.visit.build.fileAt(path) ?? routing/* NOT_FOUND */.p2);
        return this.withHeaders(answer);
    }
    /** The pass after an internal redirect, in which the variables of this one have `REDIRECT_` before their names. */
    next(target, status, visit = this.visit) {
        const env = new Map(Array.from(this.env, ([name, value]) => [`REDIRECT_${name}`, value]));
        env.set('REDIRECT_STATUS', String(status));
        const pass = new Pass(visit, (0,common_address/* withoutQuery */.j$)(target), (0,common_address/* queryOf */.E2)(target).slice(1), env, this.depth + 1);
        pass.hasEnded = (this.parent ?? this).hasEnded;
        return pass;
    }
    subrequest(name) {
        const path = name.startsWith('/') ? name : this.path.slice(0, this.path.lastIndexOf('/') + 1) + name;
        return new Pass(this.visit, path, this.query, new Map(this.env), this.depth + 1, this);
    }
    withQuery(path) {
        return this.query ? `${path}?${this.query}` : path;
    }
    setting(name) {
        return this.sections.findLast(({ settings }) => settings.has(name))?.settings.get(name);
    }
    isOn(name) {
        const value = this.setting(name)?.args[0];
        return value === undefined ? undefined : /^on$/i.test(value);
    }
}

;// CONCATENATED MODULE: ./src/site/platforms/apache.ts










/** Each URL passes the same few folders several times, but a large site has too many to keep them all. */
const MAX_FOLDERS_KEPT = 1000;
async function readApache(config, isCertain) {
    const top = readTopFile(config);
    // Many templates ship one that sets only caching and compression.
    return isCertain || top?.hasRules ? [apacheWith(top, readHtaccess, serve)] : [];
}
/** For a site that is not known to be on Apache. It answers only in the folders whose .htaccess has rules. */
function readApacheFolders(config, elsewhere) {
    // Nothing shows that these files apply, so one that cannot be read does not stop the run.
    const unread = [];
    const readIfValid = (file) => {
        try {
            return readHtaccess(file);
        }
        catch (error) {
            if (!(error instanceof platforms_config/* ConfigError */.xL))
                throw error;
            unread.push(error.problem.location);
        }
    };
    const apache = apacheWith(readTopFile(config), readIfValid, (visit) => {
        const folders = (0,common_address/* foldersOf */.pd)(`${(0,common_address/* withoutQuery */.j$)(visit.address.path)}/`);
        const hasRules = folders.some((folder) => visit.folderAt((0,external_node_querystring_.unescape)(folder))?.htaccess?.hasRules);
        return hasRules ? serve(visit) : elsewhere.route(visit.address, visit.build);
    });
    return { ...apache, rules: [...(apache.rules ?? []), { size: 0, leftOut: () => unread }] };
}
function readHtaccess(file) {
    return parseHtaccess((0,platforms_config/* readConfigText */.im)(file));
}
function apacheWith(top, readInner, answer) {
    const innerFiles = new Map();
    const read = (file) => (0,collections/* cached */.PO)(innerFiles, file, () => readInner(file));
    const findFolder = (path, build) => {
        const encoded = encodePath(path);
        if (build.rootPath.startsWith(encoded))
            return { path, htaccess: encoded === build.rootPath ? top : undefined };
        if (!build.hasFolder(encoded))
            return undefined;
        const found = build.fileAt(`${encoded}.htaccess`);
        return { path, htaccess: found && !found.failure ? read(found.file) : undefined };
    };
    const folders = new Map();
    const leftOut = new Map();
    const visitOf = (address, build) => ({
        address,
        build,
        leaveOut: (source) => (0,collections/* cached */.PO)(leftOut, address.origin, () => new Set()).add(source),
        folderAt(path) {
            if (folders.size >= MAX_FOLDERS_KEPT)
                folders.clear();
            return (0,collections/* cached */.PO)(folders, `${build.rootPath} ${path}`, () => findFolder(path, build));
        },
    });
    return {
        rules: [{ size: 0, leftOut: (origin) => [...(leftOut.get(origin) ?? [])] }],
        knowsBasePath: true,
        hasUnseenRedirects: true,
        // A site that keeps rules for its missing paths in this file would keep the fall-back of an app there too.
        assumesAppFallback: !top?.rewrite?.rules.length && !top?.settings.has('errordocument 404'),
        route: (request, build) => answer(visitOf(request, build)),
    };
}
/** Answers a visit as Apache 2.4 does, with any framework or server of the build behind it. */
function serve(visit) {
    const { address, build } = visit;
    if (/%2F/i.test((0,common_address/* withoutQuery */.j$)(address.path)))
        return routing/* NOT_FOUND */.p2;
    const [path, query] = [(0,external_node_querystring_.unescape)((0,common_address/* withoutQuery */.j$)(address.path)), (0,common_address/* queryOf */.E2)(address.path).slice(1)];
    const first = new Pass(visit, path, query);
    const answer = first.answer();
    const isLost = answer.type === 'status' || (answer.type === 'redirect' && answer.source);
    if (answer === routing/* MAYBE_RUN_TIME */.fU || (isLost && visit.isInDoubt))
        return first.withHeaders(routing/* MAYBE_RUN_TIME */.fU);
    const isByRule = answer.type === 'file' ? answer.source : !isMiss(answer);
    if (isByRule)
        return first.withErrorDocument(answer);
    // Many servers have MultiViews on in their own config, so that `/a` finds a.html.
    const found = isMiss(answer) ? new Pass({ ...visit, hasMultiViews: true }, path, query).answer() : answer;
    const served = build.search(address, () => (isMiss(found) ? undefined : found)) ?? build.notFound(address);
    if (served === routing/* NOT_FOUND */.p2)
        return first.withErrorDocument(answer);
    return served === found ? found : first.withHeaders(served);
}
/** No file has the path, and no rule has answered it. */
function isMiss(answer) {
    return answer === routing/* NOT_FOUND */.p2 || 'lacksIndex' in answer;
}
/** A file beside the sources may be copied into the build later, unless it sends requests into the build's folder. */
function readTopFile(config) {
    const text = config.read('.htaccess');
    if (!text)
        return undefined;
    const section = parseHtaccess(text);
    const folder = (0,disk/* pathWithin */.RY)(external_node_path_.posix.dirname(text.file), config.build.folder);
    const leadsIntoBuild = folder && section.rewrite?.rules.some(({ target }) => `/${target}`.includes(`/${folder}/`));
    return leadsIntoBuild ? undefined : section;
}


/***/ }),

/***/ 69785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ GOOGLEBOT_IP),
/* harmony export */   hV: () => (/* binding */ holdsGooglebot),
/* harmony export */   r3: () => (/* binding */ admitsGooglebot)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

const GOOGLEBOT_IP = '66.249.66.1';
const PRIVATE = /^(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))\./;
/** An office has a smaller network than this, and a CDN has larger ones. */
const MIN_CDN_SIZE_BITS = 10;
/** Whether a range such as `66.249.64.0/19`, `66.249.64.0/255.255.224.0` or `66.249` holds Googlebot's address. */
function holdsGooglebot(range) {
    const subnet = parseRange(range);
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    if (subnet)
        list.addSubnet(subnet.address, subnet.prefix);
    return list.check(GOOGLEBOT_IP);
}
/** Whether allowing a range lets Googlebot in. Undefined if the range may be that of a CDN in front of the site. */
function admitsGooglebot(range) {
    if (holdsGooglebot(range))
        return true;
    const subnet = parseRange(range);
    return subnet && 32 - subnet.prefix >= MIN_CDN_SIZE_BITS && !PRIVATE.test(subnet.address) ? undefined : false;
}
function parseRange(range) {
    const [start = '', mask] = range.split('/');
    const parts = start.split('.').filter(Boolean);
    const address = [...parts, 0, 0, 0].slice(0, 4).join('.');
    const countOnes = (text) => text.replace(/\d+/g, (part) => Number(part).toString(2)).split('1').length - 1;
    const prefix = mask?.includes('.') ? countOnes(mask) : Number(mask ?? parts.length * 8);
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(address) && Number.isInteger(prefix) && prefix >= 0 && prefix <= 32 ? { address, prefix } : undefined;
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


/***/ })

};
