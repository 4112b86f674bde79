export const id = 9523;
export const ids = [9523];
export const modules = {

/***/ 19523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HttpClient: () => (/* binding */ HttpClient)
});

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/common/origins.ts
var origins = __webpack_require__(40022);
// EXTERNAL MODULE: ./src/common/project.ts + 1 modules
var project = __webpack_require__(88669);
// EXTERNAL MODULE: external "node:dns/promises"
var promises_ = __webpack_require__(71553);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/http/response.ts
var http_response = __webpack_require__(18621);
;// CONCATENATED MODULE: ./src/http/connections.ts








/** A server on `localhost` may listen on either address, whichever of them this machine's hosts file lists. */
const LOOPBACK = [
    { address: '127.0.0.1', family: 4 },
    { address: '::1', family: 6 },
];
const UNTRUSTED = 'has a certificate that is not trusted';
const NAME_AUTHORITY = 'If this is a test server, name its certificate or authority in `NODE_EXTRA_CA_CERTS`.';
/** The first row that matches an error's code applies. */
const NETWORK_ERRORS = [
    [
        /^PROXY$/,
        'not-reached',
        'could not be reached through the proxy',
        'Check `HTTP_PROXY` and `HTTPS_PROXY`, or add the host to `NO_PROXY`.',
    ],
    [/CERT_HAS_EXPIRED/, 'no-answer', UNTRUSTED, 'Replace it with one that has not expired.'],
    [/CERT_ALTNAME|PRX_TLS/, 'no-answer', UNTRUSTED, 'Serve a certificate that covers this host name.'],
    // Some clients fetch a missing intermediate certificate by themselves. Node does not.
    [/^UNABLE_TO/, 'unreadable', UNTRUSTED, `Serve the intermediate certificates with it. ${NAME_AUTHORITY}`],
    [/CERT/, 'no-answer', UNTRUSTED, `Get one from a public authority. ${NAME_AUTHORITY}`],
    [/WRONG_VERSION|PACKET_LENGTH/, 'no-answer', 'is on a port that does not speak https', 'Check the scheme and port.'],
    [/ECONNREFUSED/, 'no-answer', 'refused the connection', 'Start the server first. `wait` gives it time to come up.'],
    [/ENOTFOUND|EAI_AGAIN/, 'no-answer', 'is on a host name that does not resolve', 'Check its spelling and DNS record.'],
    [
        /ECONNRESET|EPIPE|UND_ERR_SOCKET|LENGTH_MISMATCH|INVALID_EOF/,
        'no-answer',
        'was cut off: the connection was reset or closed early',
        http_response/* CHECK_SERVER */.jO,
    ],
    [
        /^Z_|ERR__ERROR/,
        'no-answer',
        'came with broken compression',
        'Make the server send what its `Content-Encoding` says.',
    ],
    [/HEADERS_OVERFLOW/, 'unreadable', 'came with more headers than can be read', 'Send fewer or shorter headers.'],
    [/^HPE_.*(HEADER|LENGTH|EXPECTED)/, 'unreadable', 'came with a header that is not valid HTTP', 'Fix that header.'],
    [/INVALID_ARG|NOT_SUPPORTED/, 'not-reached', 'could not be asked for', 'Check each `header` that you set.'],
];
/** Looks each name up once, so that a name cannot pass the redirect check and then lead to another address. */
class Resolver {
    lookUp;
    answers = new Map([['localhost', Promise.resolve(LOOPBACK)]]);
    checked = new Set();
    constructor(lookUp = (name) => (0,promises_.lookup)(name, { all: true })) {
        this.lookUp = lookUp;
    }
    /** A public host may not send the gate to a private name, or to a name that resolves to a private address. */
    async isSafeRedirect({ hostname: from }, { hostname: to }) {
        return from === to || (await this.isPrivate(from)) || !(await this.isPrivate(to));
    }
    /** Gives a socket a list of addresses, so the socket must have `autoSelectFamily` set. */
    lookup = (name, _, callback) => {
        this.resolve(name).then((addresses) => callback(null, addresses), (error) => {
            // A new host may resolve on the next try.
            if (!this.checked.has(name))
                this.answers.delete(name);
            callback(error, []);
        });
    };
    async isPrivate(name) {
        if ((0,origins/* isPrivateHost */.Sf)(name))
            return true;
        this.checked.add(name);
        // Behind a proxy, a name may not resolve here at all.
        const addresses = await this.resolve(name).catch(() => []);
        return addresses.some(({ address }) => (0,origins/* isPrivateHost */.Sf)(address));
    }
    resolve(name) {
        return (0,collections/* cached */.PO)(this.answers, name, () => this.lookUp(name));
    }
}
function createAgents(timeoutMs, lookup) {
    const connect = { timeout: timeoutMs, lookup, autoSelectFamily: true };
    // One signal times the whole request, so undici's own timers must not end it sooner.
    const timers = { headersTimeout: 0, bodyTimeout: 0 };
    const options = { ...timers, connect, proxyTls: connect, maxHeaderSize: limits/* LIMITS */.b.headerBytes, factory: createPool };
    const direct = new undici.Agent(options);
    const httpProxy = proxyIn('HTTP_PROXY');
    const httpsProxy = proxyIn('HTTPS_PROXY');
    if (!httpProxy && !httpsProxy)
        return { direct, usual: direct };
    // undici 6 warns that this agent is experimental.
    return { direct, usual: (0,common_error/* withoutWarnings */.oC)(() => new undici.EnvHttpProxyAgent({ ...options, httpProxy, httpsProxy })) };
}
/** A proxy with no scheme speaks http, as it does for curl. */
function proxyIn(variable) {
    const value = (process.env[variable.toLowerCase()] ?? process.env[variable] ?? '').trim();
    const url = value.includes('://') ? value : `http://${value}`;
    if (value === '' || (/^https?:/i.test(url) && URL.canParse(url)))
        return value && url;
    // The value is not shown, as it may hold a password.
    throw new common_error/* GateError */.ue(`\`${variable}\` is not the address of an HTTP proxy. Write it as \`http://host:port\`.`);
}
function createPool(origin, options) {
    // Only the agent for a proxy brings a connect function of its own, which opens the tunnel.
    const { connect: given } = options;
    const isProxied = typeof given === 'function';
    const connect = isProxied ? given : (0,undici.buildConnector)(given);
    return new undici.Pool(origin, {
        ...options,
        connect: (target, callback) => connect(target, (error, socket) => {
            if (!error)
                return callback(null, failOnReset(socket));
            const isFromSite = !isProxied || /CERT|UNABLE_TO|SSL|TLS|TIMEOUT/.test((0,common_error/* codeOf */.$N)(error));
            callback(isFromSite ? error : Object.assign(new Error(error.message || (0,common_error/* codeOf */.$N)(error)), { code: 'PROXY' }), null);
        }),
    });
}
/**
 * A body with no length ends when its connection does, and undici takes a reset for that end too.
 * Node reports a reset as an error, or, if it comes with the last data, as the end of a socket that has no peer.
 */
function failOnReset(socket) {
    const emit = socket.emit.bind(socket);
    const reset = () => new undici.errors.SocketError('ECONNRESET');
    socket.emit = (event, ...values) => {
        if (event === 'error' && (0,common_error/* codeOf */.$N)(values[0]) === 'ECONNRESET')
            return emit(event, reset());
        if (event !== 'end' || socket.remoteAddress)
            return emit(event, ...values);
        socket.destroy(reset());
        return true;
    };
    return socket;
}
function networkFailure(error) {
    const code = (0,common_error/* codeOf */.$N)(error);
    const [, kind = 'no-answer', cause = 'could not be fetched', fix = http_response/* CHECK_SERVER */.jO] = NETWORK_ERRORS.find(([pattern]) => pattern.test(code)) ?? [];
    // OpenSSL's messages hold a thread's number, which would change the report on each run.
    const detail = code.startsWith('ERR_SSL') ? code : (0,common_error/* messageOf */.bD)(error) || code;
    return { kind, cause: `${cause} (${(0,format/* quote */.hD)(detail)})`, fix };
}

// EXTERNAL MODULE: ./src/http/request.ts
var request = __webpack_require__(87777);
// EXTERNAL MODULE: ./src/common/async.ts
var common_async = __webpack_require__(12897);
;// CONCATENATED MODULE: ./src/http/scheduler.ts





/** The least wait before each retry. A 429 gets one more, as it is sure to be a rate limit. */
const BACK_OFF_MS = [250, 1000];
const RATE_LIMIT_BACK_OFF_MS = [...BACK_OFF_MS, 4000];
const MAX_GAP_MS = 4000;
const SPEED_UP = 0.9;
/** Once this many URLs have kept one status through all their tries, more retries would only cost time. */
const MAX_FAILED_URLS = 6;
const FIX_RATE_LIMIT = 'Exempt the check from the rate limit, or lower `pages`.';
/**
 * Sends the requests to one origin. It is in one of three states:
 * - Sending: requests start in order, `gapMs` apart. Each answer makes the gap shorter.
 * - Backing off: after a 429 or 503, that request is retried alone while the others wait. If a wait helps, there is
 *   a rate limit, and that wait is the new gap. If none helps, the page is broken, and the gap stays as it was.
 * - Given up: requests fail without being sent.
 */
class Scheduler {
    sendOnce;
    gapMs = 0;
    lastStart = Number.NEGATIVE_INFINITY;
    pausedUntil = 0;
    queue = Promise.resolve();
    kinds = new Map();
    /** The replies that stand until a long Retry-After is over, by URL or by origin. */
    longPauses = new Map();
    closed;
    endWaits = () => { };
    closing = new Promise((resolve) => {
        this.endWaits = resolve;
    });
    constructor(sendOnce) {
        this.sendOnce = sendOnce;
    }
    async send(request) {
        const unsent = await this.inTurn(() => this.waitToSend(request, this.gapMs));
        if (unsent)
            return unsent;
        // A file that a page loads says nothing of the other pages, and the browser has no time for retries.
        if (request.purpose === 'resource')
            return this.sendOnce(request);
        // A server that is starting often fails, and the user has asked to wait for it.
        if (request.isPoll) {
            const reply = await this.sendOnce(request);
            if (reply.status === 429)
                this.obeyRetryAfter(request, reply);
            return reply;
        }
        const first = await this.attempt(request, this.gapMs);
        if (!mayPassLater(first.reply))
            return first.reply;
        return isBusy(first.reply) ? this.inTurn(() => this.retry(request, first)) : this.retry(request, first);
    }
    close() {
        this.closed = notAsked('the run has ended', http_response/* CHECK_SERVER */.jO);
        this.endWaits();
    }
    async retry(request, first) {
        const kind = this.kindOf(request);
        const { status } = first.reply;
        const isWorthRetrying = (kind.failedUrls.get(status) ?? 0) < MAX_FAILED_URLS;
        const backOff = status === 429 && !request.asGooglebot ? RATE_LIMIT_BACK_OFF_MS : BACK_OFF_MS;
        let last = first;
        for (const leastMs of isWorthRetrying ? backOff : []) {
            const gapMs = Math.min(Math.max(leastMs, last.gapMs * 2, this.gapMs), MAX_GAP_MS);
            const notBefore = last.endedAt + Math.max(gapMs, last.reply.retryAfterMs ?? 0);
            if (await this.waitToSend(request, isBusy(first.reply) ? gapMs : 0, notBefore))
                break;
            last = await this.attempt(request, gapMs);
            if (mayPassLater(last.reply))
                continue;
            if (isBusy(first.reply))
                this.gapMs = gapMs;
            return last.reply;
        }
        (0,collections/* increment */.GV)(kind.failedUrls, status);
        if (isDown(last.reply) && ++kind.failuresInARow === limits/* LIMITS */.b.failuresInARow) {
            this.inTurn(() => this.giveUpIfDown(kind));
        }
        return last.reply;
    }
    /** Sends a request, and learns from its reply. */
    async attempt(request, gapMs) {
        const reply = await this.sendOnce(request);
        const kind = this.kindOf(request);
        if (mayPassLater(reply))
            this.obeyRetryAfter(request, reply);
        else
            this.gapMs *= SPEED_UP;
        if (reply.status !== 429 && !isDown(reply)) {
            kind.failuresInARow = 0;
            if (request.purpose === 'page' && reply.status < 400)
                kind.healthyPage = request;
        }
        else if (reply.status === 429 && ++kind.failuresInARow >= limits/* LIMITS */.b.failuresInARow) {
            kind.givenUp = notAsked(`the server answered 429 to ${limits/* LIMITS */.b.failuresInARow} requests in a row`, FIX_RATE_LIMIT);
        }
        return { reply, gapMs, endedAt: performance.now() };
    }
    /** One broken section looks like an outage, until a page that answered before answers again. */
    async giveUpIfDown(kind) {
        if (kind.healthyPage && !isDown(await this.sendOnce(kind.healthyPage)))
            kind.failuresInARow = 0;
        else
            kind.givenUp = notAsked(`${limits/* LIMITS */.b.failuresInARow} requests in a row got a 503 or no answer`, http_response/* CHECK_SERVER */.jO);
    }
    /** A 429's Retry-After holds for the origin. That of a 5xx may be about one section, so it holds for the URL. */
    obeyRetryAfter(request, reply) {
        const { status, retryAfterMs = 0 } = reply;
        const until = performance.now() + retryAfterMs;
        if (retryAfterMs <= limits/* LIMITS */.b.retryAfterSeconds * 1000) {
            if (status === 429)
                this.pausedUntil = Math.max(this.pausedUntil, until);
            return;
        }
        const pause = (0,format/* pluralize */.td)(Math.ceil(retryAfterMs / 1000), 'second');
        const refusal = notAsked(`the server answered ${status} and asked for a pause of ${pause}`, FIX_RATE_LIMIT);
        if (request.asGooglebot)
            this.kindOf(request).givenUp = refusal;
        else if (status === 429)
            this.longPauses.set(request.url.origin, { until, reply: refusal });
        else
            this.longPauses.set(request.url.href, { until, reply });
    }
    /** Waits until the request may start. Gives a reply if the request is not to be sent at all. */
    async waitToSend(request, gapMs, notBefore = 0) {
        for (;;) {
            const unsent = this.replyWithoutAsking(request);
            if (unsent)
                return unsent;
            const ms = Math.max(this.lastStart + gapMs, this.pausedUntil, notBefore) - performance.now();
            if (ms < 1)
                break;
            await this.sleep(ms);
        }
        this.lastStart = performance.now();
        return undefined;
    }
    /** Closing ends the wait early. */
    sleep(ms) {
        return (0,common_async/* withTimeout */.w)(ms, this.closing);
    }
    replyWithoutAsking(request) {
        const pauses = [request.url.href, request.url.origin].map((key) => this.longPauses.get(key));
        const pause = pauses.find((each) => each && performance.now() < each.until);
        return this.closed ?? pause?.reply ?? this.kindOf(request).givenUp;
    }
    kindOf({ purpose, asGooglebot }) {
        return (0,collections/* cached */.PO)(this.kinds, asGooglebot ? 'googlebot' : purpose, () => ({
            failedUrls: new Map(),
            failuresInARow: 0,
        }));
    }
    /** Runs `work` after all earlier work. No new request starts until it is done. */
    inTurn(work) {
        const result = this.queue.then(work);
        this.queue = result;
        return result;
    }
}
function mayPassLater({ status, failure }) {
    return failure ? failure.kind === 'no-answer' : status === 429 || status >= 500;
}
function isBusy({ status, failure }) {
    return !failure && (status === 429 || status === 503);
}
function isDown({ status, failure }) {
    return status === 0 || (status === 503 && !failure);
}
function notAsked(reason, fix) {
    return (0,http_response/* noReply */.c)({ kind: 'not-reached', cause: `was not asked for, because ${reason}`, fix });
}

;// CONCATENATED MODULE: ./src/http/client.ts












const USER_AGENT = `robots-gate/${project/* VERSION */.xv} (+${project/* HOMEPAGE */.py})`;
const MAX_BYTES = {
    robots: limits/* LIMITS */.b.robotsBytes,
    sitemap: limits/* LIMITS */.b.sitemapBytes,
    page: limits/* PROTOCOL */.n.pageBytes,
    resource: limits/* PROTOCOL */.n.pageBytes,
};
/** How Cloudflare, Vercel, AWS and SiteGround mark a page that tests whether the visitor is a person. */
const CHALLENGE_HEADERS = ['cf-mitigated', 'x-vercel-mitigated', 'x-amzn-waf-action', 'sg-captcha'];
/** Storage services often put a character set in Content-Encoding. Browsers read such a body as it is. */
const NO_COMPRESSION = /^(identity|none|binary|utf-?8|)$/;
const COMPRESSION = /^(gzip|x-gzip|deflate|br)$/;
const CHUNK_BYTES = 262_144;
/** Sends requests at a pace that each origin can bear, and reads the replies. It follows no redirect. */
class HttpClient {
    timeoutSeconds;
    directOrigins;
    resolver = new Resolver();
    schedulers = new Map();
    agents;
    /** @param directOrigins are never asked through a proxy */
    constructor(timeoutSeconds, directOrigins) {
        this.timeoutSeconds = timeoutSeconds;
        this.directOrigins = directOrigins;
        this.agents = createAgents(timeoutSeconds * 1000, this.resolver.lookup);
    }
    send(request) {
        const newScheduler = () => new Scheduler((each) => this.sendOnce(each));
        return (0,collections/* cached */.PO)(this.schedulers, request.url.origin, newScheduler).send(request);
    }
    async close() {
        for (const scheduler of this.schedulers.values())
            scheduler.close();
        await Promise.all([this.agents.direct.destroy(), this.agents.usual.destroy()]);
    }
    async sendOnce(request) {
        const signal = AbortSignal.timeout(Math.ceil(this.timeoutSeconds * 1000));
        // undici obeys a signal only once it has a connection, which a silent proxy never gives.
        const deadline = new Promise((_, reject) => signal.addEventListener('abort', reject));
        const dispatcher = this.directOrigins.has(request.url.origin) ? this.agents.direct : this.agents.usual;
        try {
            const sent = (0,undici.request)(request.url, { dispatcher, headers: requestHeaders(request), signal });
            return await Promise.race([sent.then((response) => toReply(response, request)), deadline]);
        }
        catch (error) {
            if (!signal.aborted)
                return (0,http_response/* noReply */.c)(networkFailure(error));
            const cause = `timed out, with no whole answer in ${(0,format/* pluralize */.td)(this.timeoutSeconds, 'second')}`;
            return (0,http_response/* noReply */.c)({ kind: 'no-answer', cause, fix: 'Check the server, or raise `timeout`.' });
        }
    }
}
function requestHeaders({ purpose, asGooglebot, headers }) {
    return {
        'user-agent': asGooglebot ? `${request/* GOOGLEBOT_USER_AGENT */.N} ${USER_AGENT}` : USER_AGENT,
        accept: purpose === 'page' ? 'text/html,application/xhtml+xml,*/*;q=0.8' : '*/*',
        'accept-encoding': 'gzip, br',
        ...Object.fromEntries(headers),
    };
}
async function toReply(response, { url, purpose }) {
    const { statusCode: status, headers, body } = response;
    const valuesOf = (name) => [headers[name] ?? []].flat();
    const contentType = valuesOf('content-type').at(-1) ?? '';
    const reply = {
        status,
        contentType,
        robotsTags: valuesOf('x-robots-tag').map((value) => ({ value })),
        canonical: (0,http_response/* canonicalOf */.qe)(headers),
        refresh: valuesOf('refresh')[0],
        isDownload: valuesOf('content-disposition').some((value) => /^\s*attachment\b/i.test(value)),
        location: valuesOf('location')[0],
        retryAfterMs: parseRetryAfter(valuesOf('retry-after')[0]),
        servedFrom: url.origin,
    };
    try {
        // A public site's firewall may refuse the gate and still let Google in.
        const isChallenge = CHALLENGE_HEADERS.flatMap(valuesOf).some((value) => /challenge|captcha/i.test(value));
        if ((isChallenge || (status === 403 && purpose === 'page')) && !(0,origins/* isPrivateHost */.Sf)(url.hostname)) {
            return { ...reply, failure: refusedByFirewall(status, isChallenge) };
        }
        if (status >= 300 || purpose === 'script' || (purpose === 'page' && !/html|^$/i.test(contentType)))
            return reply;
        return { ...reply, ...(await readBody(body, valuesOf('content-encoding').join(), purpose)) };
    }
    finally {
        // A connection can be used again only once its body has been read. Nothing waits for that.
        body.dump().catch(() => { });
    }
}
function parseRetryAfter(value = '') {
    const ms = /^\d+(\.\d+)?\s*$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
    return ms > 0 ? ms : undefined;
}
function refusedByFirewall(status, isChallenge) {
    const cause = isChallenge ? `answered with a bot challenge (status ${status})` : `answered with status ${status}`;
    const fix = 'Let the check through your firewall or preview protection, with a secret in `header`.';
    return { kind: 'not-reached', cause, fix };
}
function unknownEncoding(encoding) {
    const cause = `came with the \`Content-Encoding\` ${(0,format/* quote */.hD)(encoding)}, which was not asked for and cannot be read`;
    return { kind: 'unreadable', cause, fix: 'Serve it with gzip, Brotli or no compression.' };
}
async function readBody(body, contentEncoding, purpose) {
    const encodings = contentEncoding
        .toLowerCase()
        .split(/[,\s]+/)
        .filter((each) => !NO_COMPRESSION.test(each));
    const unknown = encodings.find((each) => !COMPRESSION.test(each));
    if (unknown)
        return { failure: unknownEncoding(unknown) };
    const maxBytes = MAX_BYTES[purpose];
    const chunks = [];
    let size = 0;
    for await (const chunk of encodings.reduceRight(unpack, body.iterator())) {
        chunks.push(chunk);
        size += chunk.length;
        if (size > maxBytes)
            break;
    }
    if (size > maxBytes && (0,request/* isForCrawlerFile */.G)(purpose))
        return { failure: (0,http_response/* tooLarge */.g$)(maxBytes) };
    return { body: { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)) } };
}
async function* unpack(packed, encoding) {
    const { done, value: first } = await packed.next();
    if (done)
        return;
    // Servers send `deflate` both with zlib's header, whose low four bits are 8, and without it.
    const isRaw = encoding === 'deflate' && first.readUInt8() % 16 !== 8;
    const createZlibDecoder = isRaw ? external_node_zlib_.createInflateRaw : external_node_zlib_.createUnzip;
    const decoder = (encoding === 'br' ? external_node_zlib_.createBrotliDecompress : createZlibDecoder)({ chunkSize: CHUNK_BYTES });
    decoder.write(first);
    // An error in either stream is thrown to the reader.
    yield* (0,external_node_stream_.pipeline)(packed, decoder, () => { });
}


/***/ })

};
