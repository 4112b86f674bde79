export const id = 2257;
export const ids = [2257];
export const modules = {

/***/ 60495:
/***/ ((module) => {



var COMPATIBLE_ENCODING_PATTERN = /^utf-?8|ascii|utf-?16-?le|ucs-?2|base-?64|latin-?1$/i
var WS_TRIM_PATTERN = /^[\s\uFEFF\xA0]+|[\s\uFEFF\xA0]+$/g
var WS_CHAR_PATTERN = /\s|\uFEFF|\xA0/
var WS_FOLD_PATTERN = /\r?\n[\x20\x09]+/g
var DELIMITER_PATTERN = /[;,"]/
var WS_DELIMITER_PATTERN = /[;,"]|\s/

/**
 * Token character pattern
 * @type {RegExp}
 * @see https://tools.ietf.org/html/rfc7230#section-3.2.6
 */
var TOKEN_PATTERN = /^[!#$%&'*+\-\.^_`|~\da-zA-Z]+$/

var STATE = {
  IDLE: 1 << 0,
  URI: 1 << 1,
  ATTR: 1 << 2,
}

function trim( value ) {
  return value.replace( WS_TRIM_PATTERN, '' )
}

function hasWhitespace( value ) {
  return WS_CHAR_PATTERN.test( value )
}

function skipWhitespace( value, offset ) {
  while( hasWhitespace( value[offset] ) ) {
    offset++
  }
  return offset
}

function needsQuotes( value ) {
  return WS_DELIMITER_PATTERN.test( value ) ||
    !TOKEN_PATTERN.test( value )
}

/**
 * Shallow compares two objects to check if their properties match.
 * @param {object} object1 First object to compare.
 * @param {object} object2 Second object to compare.
 * @returns {boolean} Do the objects have matching properties.
 */
function shallowCompareObjects( object1, object2 ) {
  return (
    Object.keys( object1 ).length === Object.keys( object2 ).length &&
    Object.keys( object1 ).every(
      ( key ) => key in object2 && object1[ key ] === object2[ key ]
    )
  );
}

class Link {

  /**
   * Link
   * @constructor
   * @param {String} [value]
   * @returns {Link}
   */
  constructor( value ) {

    /** @type {Array} URI references */
    this.refs = []

    if( value ) {
      this.parse( value )
    }

  }

  /**
   * Get refs with given relation type
   * @param {String} value
   * @returns {Array<Object>}
   */
  rel( value ) {

    var links = []
    var type = value.toLowerCase()

    for( var i = 0; i < this.refs.length; i++ ) {
      if( typeof this.refs[ i ].rel === 'string' && this.refs[ i ].rel.toLowerCase() === type ) {
        links.push( this.refs[ i ] )
      }
    }

    return links

  }

  /**
   * Get refs where given attribute has a given value
   * @param {String} attr
   * @param {String} value
   * @returns {Array<Object>}
   */
  get( attr, value ) {

    attr = attr.toLowerCase()
    value = value.toLowerCase()

    var links = []

    for( var i = 0; i < this.refs.length; i++ ) {
      if( typeof this.refs[ i ][ attr ] === 'string' && this.refs[ i ][ attr ].toLowerCase() === value ) {
        links.push( this.refs[ i ] )
      }
    }

    return links

  }

  /** Sets a reference. */
  set( link ) {
    this.refs.push( link )
    return this
  }

  /**
   * Sets a reference if a reference with similar properties isn’t already set.
   */
  setUnique( link ) {

    if( !this.refs.some(( ref ) => shallowCompareObjects( ref, link )) ) {
      this.refs.push( link )
    }

    return this

  }

  has( attr, value ) {

    attr = attr.toLowerCase()
    value = value.toLowerCase()

    for( var i = 0; i < this.refs.length; i++ ) {
      if( typeof this.refs[ i ][ attr ] === 'string' && this.refs[ i ][ attr ].toLowerCase() === value ) {
        return true
      }
    }

    return false

  }

  parse( value, offset ) {

    offset = offset || 0
    value = offset ? value.slice( offset ) : value

    // Trim & unfold folded lines
    value = trim( value ).replace( WS_FOLD_PATTERN, '' )

    var state = STATE.IDLE
    var length = value.length
    var offset = 0
    var ref = null

    while( offset < length ) {
      if( state === STATE.IDLE ) {
        if( hasWhitespace( value[offset] ) ) {
          offset++
          continue
        } else if( value[offset] === '<' ) {
          if( ref != null ) {
            ref.rel != null ?
              this.refs.push( ...Link.expandRelations( ref ) ) :
              this.refs.push( ref )
          }
          var end = value.indexOf( '>', offset )
          if( end === -1 ) throw new Error( 'Expected end of URI delimiter at offset ' + offset )
          ref = { uri: value.slice( offset + 1, end ) }
          // this.refs.push( ref )
          offset = end
          state = STATE.URI
        } else {
          throw new Error( 'Unexpected character "' + value[offset] + '" at offset ' + offset )
        }
        offset++
      } else if( state === STATE.URI ) {
        if( hasWhitespace( value[offset] ) ) {
          offset++
          continue
        } else if( value[offset] === ';' ) {
          state = STATE.ATTR
          offset++
        } else if( value[offset] === ',' ) {
          state = STATE.IDLE
          offset++
        } else {
          throw new Error( 'Unexpected character "' + value[offset] + '" at offset ' + offset )
        }
      } else if( state === STATE.ATTR ) {
        if( value[offset] ===';' || hasWhitespace( value[offset] ) ) {
          offset++
          continue
        }
        var end = value.indexOf( '=', offset )
        if( end === -1 ) end = value.indexOf( ';', offset )
        if( end === -1 ) end = value.length
        var attr = trim( value.slice( offset, end ) ).toLowerCase()
        var attrValue = ''
        offset = end + 1
        offset = skipWhitespace( value, offset )
        if( value[offset] === '"' ) {
          offset++
          while( offset < length ) {
            if( value[offset] === '"' ) {
              offset++; break
            }
            if( value[offset] === '\\' ) {
              offset++
            }
            attrValue += value[offset]
            offset++
          }
        } else {
          var end = offset + 1
          while( !DELIMITER_PATTERN.test( value[end] ) && end < length ) {
            end++
          }
          attrValue = value.slice( offset, end )
          offset = end
        }
        if( ref[ attr ] && Link.isSingleOccurenceAttr( attr ) ) {
          // Ignore multiples of attributes which may only appear once
        } else if( attr[ attr.length - 1 ] === '*' ) {
          ref[ attr ] = Link.parseExtendedValue( attrValue )
        } else {
          attrValue = attr === 'type' ?
            attrValue.toLowerCase() : attrValue
          if( ref[ attr ] != null ) {
            if( Array.isArray( ref[ attr ] ) ) {
              ref[ attr ].push( attrValue )
            } else {
              ref[ attr ] = [ ref[ attr ], attrValue ]
            }
          } else {
            ref[ attr ] = attrValue
          }
        }
        switch( value[offset] ) {
          case ',': state = STATE.IDLE; break
          case ';': state = STATE.ATTR; break
        }
        offset++
      } else {
        throw new Error( 'Unknown parser state "' + state + '"' )
      }
    }

    if( ref != null ) {
      ref.rel != null ?
        this.refs.push( ...Link.expandRelations( ref ) ) :
        this.refs.push( ref )
    }

    ref = null

    return this

  }

  toString() {

    var refs = []
    var link = ''
    var ref = null

    for( var i = 0; i < this.refs.length; i++ ) {
      ref = this.refs[i]
      link = Object.keys( this.refs[i] ).reduce( function( link, attr ) {
        if( attr === 'uri' ) return link
        return link + '; ' + Link.formatAttribute( attr, ref[ attr ] )
      }, '<' + ref.uri + '>' )
      refs.push( link )
    }

    return refs.join( ', ' )

  }

}

/**
 * Determines whether an encoding can be
 * natively handled with a `Buffer`
 * @param {String} value
 * @returns {Boolean}
 */
Link.isCompatibleEncoding = function( value ) {
  return COMPATIBLE_ENCODING_PATTERN.test( value )
}

Link.parse = function( value, offset ) {
  return new Link().parse( value, offset )
}

Link.isSingleOccurenceAttr = function( attr ) {
  return attr === 'rel' || attr === 'type' || attr === 'media' ||
    attr === 'title' || attr === 'title*'
}

Link.isTokenAttr = function( attr ) {
  return attr === 'rel' || attr === 'type' || attr === 'anchor'
}

Link.escapeQuotes = function( value ) {
  return value.replace( /"/g, '\\"' )
}

Link.expandRelations = function( ref ) {
  var rels = ref.rel.split( ' ' )
  return rels.map( function( rel ) {
    var value = Object.assign( {}, ref )
    value.rel = rel
    return value
  })
}

/**
 * Parses an extended value and attempts to decode it
 * @internal
 * @param {String} value
 * @return {Object}
 */
Link.parseExtendedValue = function( value ) {
  var parts = /([^']+)?(?:'([^']*)')?(.+)/.exec( value )
  return {
    language: parts[2].toLowerCase(),
    encoding: Link.isCompatibleEncoding( parts[1] ) ?
      null : parts[1].toLowerCase(),
    value: Link.isCompatibleEncoding( parts[1] ) ?
      decodeURIComponent( parts[3] ) : parts[3]
  }
}

/**
 * Format a given extended attribute and it's value
 * @param {String} attr
 * @param {Object} data
 * @return {String}
 */
Link.formatExtendedAttribute = function( attr, data ) {

  var encoding = ( data.encoding || 'utf-8' ).toUpperCase()
  var language = data.language || 'en'

  var encodedValue = ''

  if( typeof Buffer !== 'undefined' && Buffer.isBuffer( data.value ) && Link.isCompatibleEncoding( encoding ) ) {
    encodedValue = data.value.toString( encoding )
  } else if( typeof Buffer !== 'undefined' && Buffer.isBuffer( data.value ) ) {
    encodedValue = data.value.toString( 'hex' )
      .replace( /[0-9a-f]{2}/gi, '%$1' )
  } else {
    encodedValue = encodeURIComponent( data.value )
  }

  return attr + '=' + encoding + '\'' +
    language + '\'' + encodedValue

}

/**
 * Format a given attribute and it's value
 * @param {String} attr
 * @param {String|Object} value
 * @return {String}
 */
Link.formatAttribute = function( attr, value ) {

  if( Array.isArray( value ) ) {
    return value.map(( item ) => {
      return Link.formatAttribute( attr, item )
    }).join( '; ' )
  }

  if( attr[ attr.length - 1 ] === '*' || typeof value !== 'string' ) {
    return Link.formatExtendedAttribute( attr, value )
  }

  if( Link.isTokenAttr( attr ) ) {
    value = needsQuotes( value ) ?
      '"' + Link.escapeQuotes( value ) + '"' :
      Link.escapeQuotes( value )
  } else if( needsQuotes( value ) ) {
    value = encodeURIComponent( value )
    // We don't need to escape <SP> <,> <;> within quotes
    value = value
      .replace( /%20/g, ' ' )
      .replace( /%2C/g, ',' )
      .replace( /%3B/g, ';' )

    value = '"' + value + '"'
  }

  return attr + '=' + value

}

module.exports = Link


/***/ }),

/***/ 35727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePages: () => (/* binding */ parsePages)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77509);
/* harmony import */ var _html_read_html_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27762);
/* harmony import */ var _site_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97142);



// Each file is read into this one buffer, which also cuts it where Googlebot stops reading.
const buffer = Buffer.allocUnsafeSlow(_common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .PROTOCOL */ .n.pageBytes);
function parsePages(requests) {
    return requests.map(({ body, ...options }) => {
        const bytes = 'file' in body ? (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .readFileStart */ .t)(body.file, buffer) : body.bytes;
        return bytes instanceof Uint8Array ? (0,_html_read_html_js__WEBPACK_IMPORTED_MODULE_1__/* .readHtml */ .y)(bytes, options) : bytes;
    });
}


/***/ }),

/***/ 64029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ queryOf),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   Lt: () => (/* binding */ pageKey),
/* harmony export */   M0: () => (/* binding */ formatAddress),
/* harmony export */   Q2: () => (/* binding */ parseBaseUrl),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   Zq: () => (/* binding */ requestPath),
/* harmony export */   gU: () => (/* binding */ isUrl),
/* harmony export */   hS: () => (/* binding */ asFolder),
/* harmony export */   j$: () => (/* binding */ withoutQuery),
/* harmony export */   kS: () => (/* binding */ madeUpPath),
/* harmony export */   kj: () => (/* binding */ isSamePage),
/* harmony export */   or: () => (/* binding */ parseAddress),
/* harmony export */   ox: () => (/* binding */ formatBaseUrl),
/* harmony export */   pd: () => (/* binding */ foldersOf),
/* harmony export */   pt: () => (/* binding */ isOnSite),
/* harmony export */   tG: () => (/* binding */ resolveAddress),
/* harmony export */   v5: () => (/* binding */ MASK),
/* harmony export */   wF: () => (/* binding */ commonPrefix),
/* harmony export */   yP: () => (/* binding */ maskUrl)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

const ORIGIN = /^https?:\/\/[^/?#\\\s]+(?=[/?#]|$)/i;
const NOT_FINAL = /[^!"$-~]|%(?:[a-f][\da-fA-F]|[\dA-F][a-f])|\/\./;
const NEEDS_ESCAPING = /[^!-~]+|%[\da-f]{2}/gi;
const PAGE_ENDING = /\/index\.html?$|\.html?$|\/$/;
function isUrl(text) {
    return /^https?:\/\//i.test(text);
}
/**
 * Encodes spaces and non-ASCII, upper-cases escapes, resolves dot segments and drops the fragment.
 * `URL` would also rewrite quotes, braces and backslashes, which a rule may spell out.
 */
function requestPath(text) {
    const rooted = text.startsWith('/') ? text : `/${text}`;
    if (!NOT_FINAL.test(rooted))
        return rooted;
    const escaped = rooted.replace(/#.*/s, '').replace(NEEDS_ESCAPING, escapeRun);
    return escaped.replace(/^[^?]*/, withoutDotSegments);
}
function escapeRun(run) {
    return run.startsWith('%') ? run.toUpperCase() : Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&');
}
function withoutDotSegments(path) {
    const kept = [];
    for (const segment of path.split('/').slice(1)) {
        if (segment === '..')
            kept.pop();
        else if (segment !== '.')
            kept.push(segment);
    }
    if (path.endsWith('/.') || path.endsWith('/..'))
        kept.push('');
    return `/${kept.join('/')}`;
}
// A sitemap repeats one origin, and `new URL` costs more than all other work on an entry.
let last = { written: 'http://localhost', origin: 'http://localhost' };
/** Undefined unless `url` is an absolute http or https URL. */
function parseAddress(url) {
    if (url[last.written.length] !== '/' || url.slice(0, last.written.length) !== last.written) {
        const written = ORIGIN.exec(url)?.[0];
        if (!written || !URL.canParse(written))
            return undefined;
        last = { written, origin: new URL(written).origin };
    }
    return { origin: last.origin, path: requestPath(url.slice(last.written.length)) };
}
/** Where a link leads from `from`, as a browser resolves it. */
function resolveAddress(link, from) {
    const unknown = 'https://unknown.invalid';
    const base = (from.origin || unknown) + from.path;
    const address = URL.canParse(link, base) ? parseAddress(new URL(link, base).href) : undefined;
    return address?.origin === unknown ? { origin: '', path: address.path } : address;
}
/** Whether an address is on the site whose origin and base path are `baseUrl`. */
function isOnSite({ origin, path }, baseUrl) {
    return origin === baseUrl.origin && isUnder(path, baseUrl.path);
}
function formatAddress({ origin, path }) {
    return origin + path;
}
function withoutQuery(path) {
    const start = path.indexOf('?');
    return start < 0 ? path : path.slice(0, start);
}
/** The query with its `?`, or nothing. */
function queryOf(path) {
    const start = path.indexOf('?');
    return start < 0 ? '' : path.slice(start);
}
/** The same for every spelling of a page: with or without a closing slash, `.html`, `index.html` or escapes. */
function pageKey(path) {
    const query = queryOf(path);
    const key = path.slice(0, path.length - query.length).replace(PAGE_ENDING, '') + query;
    return key.includes('%') ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(key).normalize() : key;
}
function isSamePage(a, b) {
    return a.origin === b.origin && (a.path === b.path || pageKey(a.path) === pageKey(b.path));
}
/** The first segment of a path below `basePath`, as a folder. A page at the top is in `basePath` itself. */
function sectionOf(path, basePath) {
    const slash = withoutQuery(path).slice(0, -1).indexOf('/', basePath.length);
    return slash < 0 ? basePath : path.slice(0, slash + 1);
}
/** A path in this folder that no site has. */
function madeUpPath(folder) {
    return `${folder}robots-gate-no-such-page`;
}
function asFolder(path) {
    return path.endsWith('/') ? path : `${path}/`;
}
/** Whether `path` is in the folder `base`, or is that folder with or without its closing slash. */
function isUnder(path, base) {
    return path.startsWith(base) || `${path}/` === base;
}
/** The folders above a path, outermost first: `/a/` and `/a/b/` for `/a/b/c`. */
function foldersOf(path) {
    return [...withoutQuery(path).matchAll(/\//g)].slice(1).map(({ index }) => path.slice(0, index + 1));
}
function commonPrefix(a, b) {
    if (b.slice(0, a.length) === a)
        return a;
    let length = 0;
    while (a[length] === b[length])
        length++;
    return a.slice(0, length);
}
/** A site's production address, with the base path as a folder. Undefined if `text` is not one. */
function parseBaseUrl(text) {
    const address = /[?#*@]/.test(text) ? undefined : parseAddress(text);
    return address && { origin: address.origin, path: asFolder(address.path) };
}
function formatBaseUrl({ origin, path }) {
    return path === '/' ? origin : origin + path;
}
const MASK = '***';
/** A user or password that was not percent-encoded may hold `#`, `?` or `@`, and a password also `/`. */
const CREDENTIALS = /^(\w+:\/\/|(?!\w+:\/\/)(?=[^/]*:))(?:[^/?#:[]*:(?!\d*(?:\/|\?[^@]*=))[^@]*@)?(?:[^/?]*@)?/;
/** Makes a URL that the user gave safe to show. It keeps no user or password, and no query value but a page number. */
function maskUrl(url) {
    return url
        .replace(CREDENTIALS, '$1')
        .replace(/#.*/s, '')
        .replace(/([?&](?:[^=&]*=)?)([^&]+)/g, (all, name, value) => /^\d{1,4}$/.test(value) ? all : name + MASK);
}


/***/ }),

/***/ 96941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ hashPath),
/* harmony export */   x: () => (/* binding */ HashIndex)
/* harmony export */ });
/** A 52-bit hash. It replaces a path where millions are compared, and orders paths for sampling. */
function hashPath(path, start = 0, end = path.length) {
    let high = 0x811c9dc5;
    let low = 0x9e3779b9;
    // Two characters fit in each step, and the last may stand alone.
    for (let index = start; index < end; index += 2) {
        const code = path.charCodeAt(index) | (index + 1 < end ? path.charCodeAt(index + 1) << 16 : 0);
        high = Math.imul(high ^ code, 0x85ebca6b);
        high ^= high >>> 15;
        low = Math.imul(low ^ code, 0xc2b2ae35);
        low ^= low >>> 13;
    }
    return (Math.imul(high, 0x27d4eb2f) >>> 12) * 2 ** 32 + (low >>> 0);
}
/**
 * Finds the id of a path by its hash. It takes 12 bytes for each, where a `Map` of the paths takes about 100. A slot
 * holds only the high bits of a hash, as its place stands for the low ones.
 */
class HashIndex {
    slots;
    ids;
    constructor(capacity) {
        this.slots = new Uint32Array(Math.ceil(capacity * 1.5) + 1);
        this.ids = new Uint32Array(this.slots.length);
    }
    static of(size, hashAt) {
        const index = new HashIndex(size);
        for (let id = 0; id < size; id++)
            index.add(hashAt(id), id);
        return index;
    }
    /** Tells whether the hash was new. One that was not keeps its first id. */
    add(hash, id = 0) {
        const slot = this.slotOf(hash);
        if (this.slots[slot] !== 0)
            return false;
        this.slots[slot] = highBits(hash);
        // The system gives no memory for an array that is never written to.
        if (id > 0)
            this.ids[slot] = id;
        return true;
    }
    idOf(hash) {
        const slot = this.slotOf(hash);
        return this.slots[slot] === 0 ? undefined : this.ids[slot];
    }
    /** The slot that holds the hash, or the empty one where it belongs. */
    slotOf(hash) {
        const { slots } = this;
        const bits = highBits(hash);
        let slot = (hash & 0x7fffffff) % slots.length;
        while (slots[slot] !== 0 && slots[slot] !== bits)
            slot = (slot + 1) % slots.length;
        return slot;
    }
}
/** Never zero, as that marks an empty slot. */
function highBits(hash) {
    return (hash / 2 ** 20) >>> 0 || 1;
}


/***/ }),

/***/ 84793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bm: () => (/* binding */ isLargePart),
/* harmony export */   C8: () => (/* binding */ MIN_TEXT_LENGTH),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   sL: () => (/* binding */ isJudged)
/* harmony export */ });
/** What Google makes of a page. A page gets the first of these that applies. */
const OUTCOMES = [
    'blocked',
    'unchecked',
    'error',
    'missing',
    'redirected',
    'noindex',
    'not-canonical',
    'empty',
    'indexable',
];
/** With less text than this, a page's scripts decide what it shows. */
const MIN_TEXT_LENGTH = 50;
function isJudged(outcome) {
    return outcome !== 'blocked' && outcome !== 'unchecked';
}
/** A large part of a site is all of its pages; or half, and at least three; or a fifth, and at least ten. */
function isLargePart(pages, total) {
    return (pages > 0 && pages >= total) || (pages >= 3 && pages * 2 >= total) || (pages >= 10 && pages * 5 >= total);
}


/***/ }),

/***/ 84399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mi: () => (/* binding */ saysNoindex),
/* harmony export */   hx: () => (/* binding */ saysNofollow),
/* harmony export */   m4: () => (/* binding */ addressesGoogle),
/* harmony export */   tw: () => (/* binding */ refreshTarget)
/* harmony export */ });
/** Directives that take a value after a colon, so their names are not crawlers. */
const TAKES_VALUE = /^(max-[\w-]+|unavailable[_-]after)$/;
/** A crawler's name is followed by one of these, and the value of an unknown directive is not. */
const KNOWN_DIRECTIVE = /^(all|none|(no)?(index|follow|archive|snippet|cache|translate|imageindex|odp|ydir)|indexifembedded)$/;
const LOOKS_LIKE_CRAWLER = /bot|google|spider|crawl|slurp|yandex/;
/** A name with a colon, or a word. Commas, semicolons and white space all separate them. */
const TOKENS = /([^\s,;:]+)(\s*:)?/g;
/** A date has commas and spaces of its own, so it runs up to the next directive. */
const AFTER_DATE = /;|[\s,](?:no[^v]|index|follow|all|[a-z][\w-]*\s*:)/;
const MAX_DATE_LENGTH = 80;
const NOFOLLOW = /\bnofollow\b|(^|[,;])\s*none\b/i;
/** A refresh that waits ten seconds or more leaves time to read the page, so it is not a redirect. */
const QUICK_REFRESH = /^\s*0*\d(?:\.[\d.]*)?(?:\s*[;,]|\s)\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))/is;
/** Where a Refresh header, or the content of a meta refresh, redirects to, if it does. */
function refreshTarget(content) {
    const [, doubleQuoted, singleQuoted, bare] = QUICK_REFRESH.exec(content) ?? [];
    return (doubleQuoted ?? singleQuoted ?? bare)?.trim() || undefined;
}
/** Whether one robots meta tag's content keeps Google from following the page's links. */
function saysNofollow(directives) {
    return NOFOLLOW.test(directives);
}
function addressesGoogle(name) {
    return ['robots', 'googlebot'].includes(name.trim().toLowerCase());
}
/** Whether one robots meta tag's content, or one X-Robots-Tag header, keeps a page out of Google. */
function saysNoindex(directives, now) {
    const text = directives.toLowerCase();
    const tokens = [...text.matchAll(TOKENS)];
    let isForGoogle = true;
    let isValue = false;
    for (const [position, { 0: token, 1: word = '', 2: colon, index }] of tokens.entries()) {
        if (!colon) {
            // `none` is also a value, as in `max-image-preview: none`.
            if (isForGoogle && (word === 'noindex' || (word === 'none' && !isValue)))
                return true;
            isValue = false;
        }
        else if (isCrawler(word, tokens[position + 1]?.[1] ?? '')) {
            isForGoogle = addressesGoogle(word);
            isValue = false;
        }
        else {
            if (isForGoogle && word === 'unavailable_after' && dateAt(text, index + token.length) < now)
                return true;
            isValue = true;
        }
    }
    return false;
}
function isCrawler(name, nextWord) {
    if (TAKES_VALUE.test(name) || !/^[a-z]/.test(name))
        return false;
    return LOOKS_LIKE_CRAWLER.test(name) || KNOWN_DIRECTIVE.test(nextWord) || TAKES_VALUE.test(nextWord);
}
/** The time that starts at `start`, or NaN. Without a year there is no date, though `Date.parse` would assume 2001. */
function dateAt(text, start) {
    const [date = ''] = text.slice(start, start + MAX_DATE_LENGTH).split(AFTER_DATE);
    const hasYear = /\d{4}|\d[ -][a-z]{3,}[ -]\d\d(?![\d:])/.test(date);
    return hasYear
        ? Date.parse(date
            .replace(/[\s,]+$/, '')
            .trim()
            .toUpperCase())
        : Number.NaN;
}


/***/ }),

/***/ 18621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ isOk),
/* harmony export */   S7: () => (/* binding */ isProxied),
/* harmony export */   TL: () => (/* binding */ wantsLogin),
/* harmony export */   c: () => (/* binding */ noReply),
/* harmony export */   c4: () => (/* binding */ isNotFound),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   jO: () => (/* binding */ CHECK_SERVER),
/* harmony export */   qe: () => (/* binding */ canonicalOf),
/* harmony export */   tn: () => (/* binding */ isRunTime)
/* harmony export */ });
/* harmony import */ var http_link_header__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60495);
/* harmony import */ var http_link_header__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(http_link_header__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);


const CHECK_SERVER = 'Check that the server is up and that the URL is right.';
/** A parameter with no value, such as `; crossorigin`. The Link parser would join it to whatever follows. */
const LINK_FLAG = /(<[^<>]*>|"[^"]*")|;\s*[\w-]+\s*(?=[;,]|$)/g;
function isOk({ status, failure }) {
    return status >= 200 && status < 300 && !failure;
}
function isNotFound({ status }) {
    return status === 404 || status === 410;
}
function wantsLogin({ status } = {}) {
    return status === 401 || status === 403;
}
function isRunTime(failure) {
    return failure?.kind === 'run-time' || failure?.kind === 'maybe-run-time';
}
/** A rule of the host sends the request to a proxy or a function. */
function isProxied({ failure, source }) {
    return isRunTime(failure) && source !== undefined;
}
function tooLarge(maxBytes) {
    const cause = `is over ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatMebibytes */ ._C)(maxBytes)}, which is too large to read`;
    return { kind: 'too-large', cause, fix: 'Make it smaller, or split it.' };
}
function noReply(failure) {
    return { status: 0, robotsTags: [], failure };
}
/** The target of the first `Link` header that names a canonical. */
function canonicalOf({ link = [], }) {
    for (const value of [link].flat()) {
        try {
            const [canonical] = http_link_header__WEBPACK_IMPORTED_MODULE_0___default().parse(value.replace(LINK_FLAG, '$1')).rel('canonical');
            if (canonical)
                return canonical.uri;
        }
        catch {
            // A broken header names no canonical, and the next one still may.
        }
    }
    return undefined;
}


/***/ }),

/***/ 97142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   TA: () => (/* binding */ readFile),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   eI: () => (/* binding */ namedFile),
/* harmony export */   i0: () => (/* binding */ notFoundError),
/* harmony export */   t: () => (/* binding */ readFileStart),
/* harmony export */   t2: () => (/* binding */ exists),
/* harmony export */   x8: () => (/* binding */ readBody),
/* harmony export */   zS: () => (/* binding */ fileError)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64029);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56950);
/* harmony import */ var _http_response_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18621);






function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function exists(...path) {
    return statOf(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(...path)) !== undefined;
}
/** The same as `posix.join` for a plain name, and much faster. */
function inFolder(folder, name) {
    if (folder === '.')
        return name;
    return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}
/** The same for all paths to one file or folder. */
function realPath(path) {
    return statOf(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
}
/** The path from a folder to a file in it, with forward slashes. Undefined for a file outside it. */
function pathWithin(folder, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, file).replaceAll('\\', '/');
    return path === '..' || path.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path;
}
/** A file that the user named in `option`. Throws if it is not there. */
function namedFile(file, option) {
    const stats = statOf(file);
    if (!stats)
        throw notFoundError(file, option);
    if (stats.isDirectory()) {
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(file)} is a folder, and ${option} takes a file. Name the file in it.`);
    }
    return { name: file, status: 200, redirects: [], robotsTags: [], body: { file } };
}
function readBody(body, maxBytes) {
    return 'file' in body ? readFile(body.file, maxBytes) : body.bytes;
}
function readFile(file, maxBytes) {
    const stats = statOf(file);
    // A pipe does not tell its size, so one byte more than the limit is asked for.
    const size = stats?.isFile() ? stats.size : maxBytes + 1;
    if (stats?.isFile() && size > maxBytes)
        return (0,_http_response_js__WEBPACK_IMPORTED_MODULE_5__/* .tooLarge */ .g$)(maxBytes);
    const bytes = readFileStart(file, Buffer.allocUnsafe(size));
    return bytes instanceof Uint8Array && bytes.length > maxBytes ? (0,_http_response_js__WEBPACK_IMPORTED_MODULE_5__/* .tooLarge */ .g$)(maxBytes) : bytes;
}
/** As much of a file as fits in `buffer`. */
function readFileStart(file, buffer) {
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
        for (let total = 0;;) {
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, total, buffer.length - total, null);
            if (length === 0)
                return buffer.subarray(0, total);
            total += length;
        }
    }
    catch (error) {
        return unreadable(error);
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function unreadable(error) {
    const cause = `could not be read (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) || (0,_common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))})`;
    return { kind: 'unreadable', cause, fix: 'Make it a plain file that this user may read.' };
}
function notFoundError(path, option) {
    return new _common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .maskUrl */ .yP)(path))}, given as ${option}, is not there. ` +
        'Check the path, and that the checkout and the build come first. A URL starts with `https://` or `http://`.');
}
/** For a file that the run needs. */
function fileError(name, { cause, fix }) {
    return new _common_error_js__WEBPACK_IMPORTED_MODULE_3__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(name)} ${cause}. ${fix}`);
}


/***/ })

};
