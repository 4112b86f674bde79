export const id = 9602;
export const ids = [9602];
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

/***/ 21871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ analyze),
  Q: () => (/* binding */ compareWithExpected)
});

// EXTERNAL MODULE: ./src/collect/pages/known.ts
var pages_known = __webpack_require__(44250);
// EXTERNAL MODULE: ./src/collect/robots-file.ts
var robots_file = __webpack_require__(34392);
// EXTERNAL MODULE: ./src/collect/sitemaps/sitemaps.ts
var sitemaps_sitemaps = __webpack_require__(39799);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/url-set.ts
var url_set = __webpack_require__(97593);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
// EXTERNAL MODULE: ./src/robots/agents.ts
var agents = __webpack_require__(48815);
// EXTERNAL MODULE: ./src/analysis/blocks.ts
var blocks = __webpack_require__(610);
// EXTERNAL MODULE: ./src/collect/baseline.ts
var collect_baseline = __webpack_require__(48295);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/analysis/pages/compare.ts
var compare = __webpack_require__(77070);
// EXTERNAL MODULE: ./src/analysis/pages/verdict.ts
var pages_verdict = __webpack_require__(48648);
;// CONCATENATED MODULE: ./src/analysis/pages/doubt.ts



const LIST_PAGE = /\/(tags?|category|categories|authors?|search|searches)(\/|$)|\/(page|archives?)(\/\d+)*$/i;
const PRIVATE_PAGE = /\/(log-?(in|out)|sign-?(in|up|out)|register|auth|admin|account|dashboard|settings|cart|checkout|thanks|thank-you|success|offline|[\w-]*password[\w-]*)(\/|$)/i;
const LEGAL_PAGE = /\/(agb|cookies?|datenschutz\w*|impressum|imprint|legal|privacy|terms)(-[\w-]+)?$/i;
/** Sites often keep their lists of posts out of search on purpose, and generators list them all the same. */
function isListPage(path, basePath) {
    return LIST_PAGE.test(underBase(path, basePath));
}
/** These say noindex on a healthy site too. They may be all that home links to, or all that a server build has as files. */
function isPrivatePage(path, basePath) {
    return [PRIVATE_PAGE, LEGAL_PAGE].some((pattern) => pattern.test(underBase(path, basePath)));
}
/** Nobody asked for a found page to be in search, so a private one may gain a noindex or a login at any time. */
function isMadePrivate(path, { outcome }, { baseUrl }) {
    return (outcome === 'noindex' || outcome === 'redirected') && isPrivatePage(path, baseUrl.path);
}
/** The name of a base path says nothing of one page. */
function underBase(path, basePath) {
    return (0,address/* pageKey */.Lt)((0,address/* withoutQuery */.j$)(path)).slice(basePath.length - 1);
}
/** Gives a test for the list pages that may be meant to stay out. None is, unless a page besides home is indexable. */
function listPageTest({ verdicts, known }, { baseUrl }) {
    const hasOtherIndexable = verdicts.some((verdict, id) => verdict?.outcome === 'indexable' && id !== pages_known/* HOME_ID */.yt && id < known.current.size);
    return (path) => hasOtherIndexable && isListPage(path, baseUrl.path);
}
/** Whether this deploy is what keeps a page from being indexable. */
function isNew(table, id, verdict) {
    const { doubt, reason, page, isShell, unrendered } = verdict;
    const { baseline } = table;
    const record = table.before(id);
    if (record?.outcome !== 'indexable' || doubt === 'no-secrets')
        return false;
    if (doubt === 'other-repository')
        return baseline?.kind === 'folder';
    if (unrendered?.isLost && isNew(table, id, unrendered))
        return true;
    // A fault may have been there all along, if only one of the two runs had a browser.
    if (unrendered)
        return record.htmlOutcome !== undefined || (isShell === true && !record.isShell);
    if ((record.htmlOutcome ?? 'indexable') !== 'indexable' && doubt === 'shell')
        return false;
    // Only a snapshot that has its warnings has seen the config of each platform.
    if (doubt === 'some-platforms')
        return baseline?.warnings !== undefined && !record.isPartlyLost;
    // A shell that only now shares its HTML with other listed routes is as it was.
    const { title = '', textLength = page?.html?.mainTextLength } = record;
    const isUnchanged = title === page?.html?.title && textLength === page.html.mainTextLength;
    return !(doubt === 'shell' && reason === 'same-content' && isUnchanged);
}
/** Gives a test for the dropped pages that get the benefit of the doubt. */
function doubtfulDropTest(table, facts, goesLive) {
    const { isAhead, assumedFallback, foundByLinks } = table.baseline ?? {};
    return (path, verdict, id) => {
        // A baseline from a later commit has pages that this build never had. A build that goes live is excused only for
        // those that it lacks. Any other is checked again once it is merged.
        if (isAhead && !(goesLive && hasOwnPage(verdict)))
            return true;
        // Routes that a host is now known not to serve may never have been served.
        if (assumedFallback && table.isApp && verdict.outcome === 'missing')
            return true;
        if (foundByLinks && isMadePrivate(path, verdict, facts))
            return true;
        return verdict.doubt !== undefined && !isNew(table, id, verdict);
    };
}
/** Whether the site has the page, and not only something that answers in its place. */
function hasOwnPage({ outcome, page, isShell, reason }) {
    const isStandIn = outcome === 'redirected' || isShell || reason === 'catch-all' || reason === 'same-content';
    // A server is not asked for a page that robots.txt blocks.
    return page ? page.status === 200 && !isStandIn : outcome === 'blocked';
}
/**
 * Gives a function that classifies the loss of a current page. A `must-crawl` path that is not listed has no id.
 * @param reported the current pages that are not indexable
 * @param mayStayOut whether a page may be meant to stay out of search
 */
function lossClassifier(table, facts, reported, mayStayOut) {
    /** Set for a loss that may be meant. It is the same for the pages of one finding. */
    const doubtKeyOf = (path, verdict) => {
        const isByTag = verdict.isLost && (verdict.outcome === 'noindex' || verdict.outcome === 'not-canonical');
        return verdict.doubt || (isByTag && mayStayOut(path)) ? `${verdict.doubt} ${(0,pages_verdict/* causeKeyOf */.ut)(verdict)}` : undefined;
    };
    // A doubtful loss that the baseline had on some pages is not new when it reaches more.
    const oldDoubts = reported.groupBy((path, id) => {
        const record = table.before(id);
        const verdict = (0,pages_verdict/* reportedVerdict */.ru)(table.verdicts[id]);
        const hadLoss = verdict.platforms ? record?.isPartlyLost : record?.isLost && record.outcome === verdict.outcome;
        // That another repository serves one path says nothing of a page that had its file here.
        return hadLoss && verdict.doubt !== 'other-repository' ? doubtKeyOf(path, verdict) : undefined;
    });
    return (path, verdict, id) => {
        if (table.known.currentKind === 'found' && isMadePrivate(path, verdict, facts))
            return { isNew: false, isDoubtful: false };
        const doubtKey = doubtKeyOf(path, verdict);
        const isNewLoss = id !== undefined && isNew(table, id, verdict) && !(doubtKey && oldDoubts.has(doubtKey));
        return { isNew: isNewLoss, isDoubtful: doubtKey !== undefined && !isNewLoss };
    };
}

;// CONCATENATED MODULE: ./src/analysis/pages/changes.ts







// A title that this many dropped pages share is that of the whole site.
const MIN_PAGES_OF_A_COMMON_TITLE = 10;
function findPageChanges(facts, table, baseline, goesLive) {
    const { known, verdicts, before } = table;
    const isRead = verdicts.length > 0;
    const former = known.former.filterIds((id) => (0,collect_baseline/* wasInSearch */.h)(before(id)) && (!isRead || verdicts[id]));
    const respelled = findRespelled(table, former);
    const lossOf = (id) => {
        const verdict = verdicts[id] && (0,pages_verdict/* reportedVerdict */.ru)(verdicts[id]);
        // If the new spelling is lost too, the page is reported there.
        const isReported = verdicts[respelled.get(id) ?? -1]?.isLost;
        return verdict && !isReported && isDropped(verdict, before(id), baseline) ? verdict : undefined;
    };
    const hasLostFile = (id) => verdicts[id]?.outcome === 'unchecked' && lossOf(id) !== undefined;
    const dropped = known.all.withIdsOf([former.filterIds(lossOf), table.asked.filterIds(hasLostFile)]);
    const kept = former.filterIds((id) => !lossOf(id) && !respelled.has(id));
    const redirected = kept.filterIds((id) => verdicts[id]?.outcome === 'redirected');
    const newIdOf = dropped.size > 0 ? pairByTitle(table, baseline) : () => undefined;
    const hasTwin = dropped.size > 0 ? twinFinder(table, dropped) : () => false;
    const isListPage = listPageTest(table, facts);
    const isDoubtful = doubtfulDropTest(table, facts, goesLive);
    const newPaths = new Map();
    const kinds = new Map();
    const byKind = dropped.groupBy((path, id) => {
        const verdict = lossOf(id);
        const newId = respelled.get(id) ?? newIdOf(id);
        if (newId !== undefined)
            newPaths.set(path, known.current.pathAt(newId));
        const traits = {
            hasMoved: newId !== undefined,
            isListPage: isListPage(path),
            isTwin: hasTwin(id),
            isDoubtful: isDoubtful(path, verdict, id),
        };
        const key = `${verdict.outcome} ${verdict.reason} ${verdict.platforms} ${Object.values(traits)}`;
        return (0,collections/* cached */.PO)(kinds, key, () => ({ verdict, ...traits }));
    });
    const targets = [...newPaths.values(), ...Array.from(redirected.ids(), (id) => verdicts[id]?.target?.path ?? '')];
    const targetKeys = new Set(targets.map(address/* pageKey */.Lt));
    const unknown = known.current.filterIds((id) => known.baselineIdOf(id) === undefined);
    return {
        baselineTotal: baseline.urls.filterIds((id) => (0,collect_baseline/* wasInSearch */.h)(baseline.records[id])).size,
        added: targetKeys.size > 0 ? unknown.filter((path) => !targetKeys.has((0,address/* pageKey */.Lt)(path))) : unknown,
        redirected,
        dropped: [...byKind].map(([kind, urls]) => ({ ...kind, urls })),
        newPaths,
        noLongerListed: kept.filterIds((id) => verdicts[id]?.outcome !== 'redirected'),
    };
}
function isDropped({ outcome, isLost, page }, record, baseline) {
    // A 410 says that the page was removed on purpose.
    if (isLost)
        return page?.status !== 410 || outcome !== 'missing';
    if (outcome === 'unchecked')
        return (0,compare/* hadFile */.yU)(record, baseline) && page?.failure?.kind === 'maybe-run-time';
    return outcome === 'blocked';
}
/** For each former page that is current in another spelling, the id that it has there. */
function findRespelled({ known }, former) {
    const formerIds = new Map();
    for (const id of former.ids())
        formerIds.set(known.baselineIdOf(id), id);
    const respelled = new Map();
    for (let id = 0; formerIds.size > 0 && id < known.current.size; id++) {
        const formerId = formerIds.get(known.baselineIdOf(id));
        if (formerId !== undefined)
            respelled.set(formerId, id);
    }
    return respelled;
}
/** Gives the id of the one new page that has a former page's title, if no other page has or had that title. */
function pairByTitle({ known, verdicts, before }, { records }) {
    const oldCounts = new Map();
    for (const record of records)
        if (record?.title)
            (0,collections/* increment */.GV)(oldCounts, record.title);
    const titleAt = (id) => verdicts[id] && (0,compare/* titleOf */.Gg)(verdicts[id]);
    const idsByTitle = (0,collections/* groupBy */.$z)(known.current.filterIds(titleAt).ids(), titleAt);
    const isAdded = (id) => known.baselineIdOf(id) === undefined;
    const added = [...idsByTitle.values()].flat().filter(isAdded);
    const copies = [...idsByTitle.values()].filter((ids) => ids.length === 2 && ids.filter(isAdded).length === 1);
    // If most new pages are copies, a version is being archived. A page that is only in there was retired, not moved.
    if (copies.length > added.length / 2)
        return () => undefined;
    return (formerId) => {
        const { title } = before(formerId) ?? {};
        const [id, ...others] = idsByTitle.get(title) ?? [];
        return id !== undefined && isAdded(id) && others.length === 0 && oldCounts.get(title) === 1 ? id : undefined;
    };
}
/** A twin has the title of a page that was and still is indexable, as when an old version of a manual is retired. */
function twinFinder({ known, verdicts, before }, dropped) {
    const keptTitles = new Set();
    verdicts.slice(0, known.current.size).forEach((verdict, id) => {
        // Production is not asked about a page that is fine, so such a page has no record.
        const wasIndexable = known.baselineIdOf(id) !== undefined && (before(id)?.outcome ?? 'indexable') === 'indexable';
        if (verdict?.outcome === 'indexable' && wasIndexable)
            keptTitles.add((0,compare/* titleOf */.Gg)(verdict));
    });
    const counts = new Map();
    for (const id of dropped.ids())
        (0,collections/* increment */.GV)(counts, before(id)?.title);
    return (id) => {
        const { title, isShell } = before(id) ?? {};
        // The routes of an app all have the title of its one shell.
        if (title === undefined || (isShell && title === before(pages_known/* HOME_ID */.yt)?.title))
            return false;
        return keptTitles.has(title) && (counts.get(title) ?? 0) < MIN_PAGES_OF_A_COMMON_TITLE;
    };
}

// EXTERNAL MODULE: ./src/common/outcome.ts
var common_outcome = __webpack_require__(84793);
;// CONCATENATED MODULE: ./src/analysis/pages/noindex.ts





// One page with noindex does not show that the whole site has it.
const MIN_OTHER_PAGES = 2;
function findSitewideNoindex({ baseUrl }, table, { isMostlyUnchecked }, field) {
    const { readPages: unrendered, known, verdicts } = table;
    const scriptedLossOf = ({ id = -1 }) => verdicts[id]?.unrendered && verdicts[id].outcome === 'noindex' ? verdicts[id] : undefined;
    const readPages = unrendered.map((each) => {
        const page = scriptedLossOf(each)?.page;
        return page ? { ...each, page, platforms: undefined } : each;
    });
    const saysNoindex = ({ page }) => page[field] !== undefined;
    const isNewlyLost = (each) => {
        const { id = -1 } = each;
        const loss = scriptedLossOf(each) ?? verdicts[id]?.partialLoss;
        return loss !== undefined && isNew(table, id, loss);
    };
    const toResult = (scope, some) => {
        const { page } = some[0];
        // Home decides by itself. Otherwise a platform on which any of the pages is indexable has no sitewide noindex.
        const deciding = scope === 'home' ? some.slice(0, 1) : some;
        const platforms = deciding.find((each) => each.platforms)?.platforms;
        const paths = some.map(({ url }) => url.path);
        const doubt = deciding.map((each) => scriptedLossOf(each)?.doubt).find(Boolean);
        const isDoubtful = (platforms ?? doubt) !== undefined && !deciding.some(isNewlyLost);
        return {
            scope,
            urls: new url_set/* UrlSet */.cW(baseUrl.origin, paths),
            page,
            noindex: page[field],
            platforms,
            doubt,
            isDoubtful,
        };
    };
    if (!readPages.some(saysNoindex))
        return undefined;
    const current = readPages.filter(({ id }) => id !== undefined);
    if (current[0]?.id === pages_known/* HOME_ID */.yt && saysNoindex(current[0]))
        return toResult('home', current.filter(saysNoindex));
    const isPrivate = ({ id, url }) => (id === undefined || known.currentKind === 'found') && isPrivatePage(url.path, baseUrl.path);
    const unlisted = isMostlyUnchecked ? readPages.filter((each) => each.id === undefined && !isPrivate(each)) : [];
    const pages = [...current, ...unlisted].filter(({ id }) => id !== pages_known/* HOME_ID */.yt);
    // A page that is made at run time may have the tag too, but is known not to have a header from config.
    const mayHaveTag = pages.some(({ page }) => page[field]?.by === 'tag');
    const others = pages.filter((each) => (0,response/* isOk */.HQ)(each.page) || saysNoindex(each) || !mayHaveTag);
    const hidden = others.filter(saysNoindex);
    const ordinary = hidden.filter((each) => !isPrivate(each) && !isListPage(each.url.path, baseUrl.path));
    if (ordinary.length < MIN_OTHER_PAGES)
        return undefined;
    if (hidden.length === others.length)
        return toResult(isMostlyUnchecked ? 'built' : 'other', others);
    return known.currentKind === 'found' && (0,common_outcome/* isLargePart */.Bm)(ordinary.length, current.length)
        ? toResult('many', hidden)
        : undefined;
}

// EXTERNAL MODULE: ./src/policy/scope.ts
var scope = __webpack_require__(3142);
;// CONCATENATED MODULE: ./src/analysis/pages/outcomes.ts










function sumUpPages(facts, table, listedBlocks) {
    const { known, verdicts, sample } = table;
    const asked = table.asked.filterIds((id) => id < known.current.size);
    const count = (test) => asked.filterIds((id) => test(verdicts[id], id)).size;
    const counts = Object.fromEntries(common_outcome/* OUTCOMES */.im.map((outcome) => [outcome, 0]));
    const sections = new Map();
    asked.each((path, id) => {
        const { outcome, isLost } = verdicts[id];
        if (!(0,common_outcome/* isJudged */.sL)(outcome))
            return;
        counts[outcome]++;
        const section = (0,collections/* cached */.PO)(sections, (0,address/* sectionOf */.ZE)(path, facts.baseUrl.path), () => ({ lost: 0, judged: 0 }));
        section.judged++;
        if (isLost)
            section.lost++;
    });
    const judged = (0,collections/* sum */.cz)(Object.values(counts), (each) => each);
    counts.blocked = countBlocked(facts, listedBlocks);
    counts.unchecked = known.current.size - judged - counts.blocked;
    const unchecked = count(({ outcome }) => outcome === 'unchecked');
    return {
        counts,
        judged,
        randomSampleSize: count(({ outcome }, id) => (0,common_outcome/* isJudged */.sL)(outcome) && sample?.randomIds.has(id) !== false),
        unchecked,
        runTime: count(({ outcome, page }) => outcome === 'unchecked' && (0,response/* isRunTime */.tn)(page?.failure)),
        isMostlyUnchecked: verdicts[pages_known/* HOME_ID */.yt]?.outcome === 'unchecked' && (unchecked - 1) * 2 > asked.size - 1,
        hasGoodPage: counts.indexable > 0 || count(({ leadsToPage }) => leadsToPage) > 0,
        shells: count((verdict) => (0,common_outcome/* isJudged */.sL)(verdict.outcome) && needsJavaScript(verdict.unrendered ?? verdict)),
        rendered: count(({ unrendered, isInferred }) => unrendered && !isInferred),
        sections,
        ...groupPages(facts, table, asked),
    };
}
/** A short page that a framework wrote on the server is whole without its scripts. */
function needsJavaScript({ isShell, page }) {
    return isShell === true && !(page?.html?.isHydrated && page.html.textLength > 0);
}
/** A URL that is listed twice counts once, and home counts even if it is not listed. */
function countBlocked({ listedUrls, baseUrl, isBlocked }, listedBlocks) {
    const blocks = listedBlocks.filter(({ agent, urls }) => agent === robots_file/* GOOGLEBOT */.rE && urls.origin === baseUrl.origin);
    const blocked = listedUrls.withIdsOf(blocks.map(({ urls }) => urls));
    const onSite = baseUrl.path === '/' ? blocked : blocked.filter((path) => (0,address/* isUnder */.Jo)(path, baseUrl.path));
    return (0,pages_known/* withHome */.up)(onSite, baseUrl).size - (isBlocked(baseUrl.path) ? 0 : 1);
}
function groupPages(facts, table, asked) {
    const { policy, baseUrl } = facts;
    const mustCrawlEntries = (0,scope/* entryFinder */.RV)(policy, 'must-crawl', robots_file/* GOOGLEBOT */.rE);
    const lostEntries = new Set();
    const groupsByKey = new Map();
    const verdictAt = (id) => (0,pages_verdict/* reportedVerdict */.ru)(table.verdicts[id]);
    const reported = asked.filterIds((id) => !['indexable', 'blocked'].includes(verdictAt(id).outcome));
    const isListPage = listPageTest(table, facts);
    const mayStayOut = (path) => isListPage(path) && mustCrawlEntries(path).length === 0;
    const classifyLoss = lossClassifier(table, facts, reported, mayStayOut);
    const groupOf = (path, verdict, id) => {
        const entries = verdict.isLost ? mustCrawlEntries(path) : [];
        for (const entry of entries)
            lostEntries.add(entry);
        const traits = {
            kind: id === undefined ? 'must-crawl' : table.known.currentKind,
            causeKey: (0,pages_verdict/* causeKeyOf */.ut)(verdict),
            ...classifyLoss(path, verdict, id),
            isHome: (0,address/* isSamePage */.kj)({ origin: baseUrl.origin, path }, baseUrl),
            isMustCrawl: entries.length > 0,
            isInRandomSample: id !== undefined && table.sample?.randomIds.has(id) !== false,
        };
        // A blocked canonical is reported by its target.
        const target = verdict.reason === 'target-blocked' ? verdict.target?.path : '';
        return (0,collections/* cached */.PO)(groupsByKey, `${Object.values(traits)} ${verdict.doubt} ${target}`, () => ({ verdict, ...traits }));
    };
    const byGroup = reported.groupBy((path, id) => groupOf(path, verdictAt(id), id));
    const unlisted = [...table.mustCrawl]
        // Any other answer may come from an API, which wants a login or a parameter.
        .filter(([, { page }]) => page && ((0,response/* isNotFound */.c4)(page) || page.status >= 500))
        .map(([path, verdict]) => ({ ...groupOf(path, verdict), urls: url_set/* UrlSet */.cW.of({ origin: baseUrl.origin, path }) }));
    return { groups: [...[...byGroup].map(([group, urls]) => ({ ...group, urls })), ...unlisted], lostEntries };
}

// EXTERNAL MODULE: ./src/analysis/proofs.ts
var proofs = __webpack_require__(74335);
// EXTERNAL MODULE: ./src/analysis/rule-changes.ts + 1 modules
var rule_changes = __webpack_require__(85665);
// EXTERNAL MODULE: ./src/analysis/site-origin.ts
var site_origin = __webpack_require__(27802);
;// CONCATENATED MODULE: ./src/analysis/analysis.ts















function analyze(facts, judged, run) {
    const { candidate, policy, baseUrl, sitemaps, expect } = facts;
    const { baseline, expectedRobots } = run;
    const table = (0,compare/* compareTable */.WK)(judged, baseline?.site, run.mayLackSecrets);
    const listedBlocks = (0,blocks/* findBlocks */.yM)(facts, (0,sitemaps_sitemaps/* urlsOf */.Wn)(sitemaps), policy.agents);
    const outcomes = sumUpPages(facts, table, listedBlocks);
    const sitewideNoindex = findSitewideNoindex(facts, table, outcomes, 'noindex');
    const realUrls = [...(0,blocks/* sitemapUrlsFor */.he)(facts, candidate), unlistedUrls(table)];
    const isComparable = expect === 'crawlable' && (0,robots_file/* hasKnownRules */.fB)(candidate);
    return {
        ...facts,
        ...run,
        ...(0,site_origin/* analyzeOrigins */.oG)(facts, baseline?.site),
        table,
        outcomes,
        pageChanges: baseline?.site && findPageChanges(facts, table, baseline.site, !run.mayBeForPreview),
        sitewideNoindex,
        previewNoindex: findSitewideNoindex(facts, table, outcomes, 'previewNoindex'),
        isHiddenFromSearch: expect === 'blocked' && isHidden(table, outcomes, sitewideNoindex),
        realUrls,
        listedBlocks,
        catchAllBlocks: (0,blocks/* findCatchAllBlocks */.Iw)(facts, (0,agents/* uniqueAgents */.Gy)([...policy.agents, 'Bingbot'])),
        proofs: isComparable ? (0,proofs/* prove */.zn)(facts, (0,proofs/* toClaims */.Z4)(policy.entries, realUrls), candidate.robots) : [],
        baselineChanges: isComparable && baseline?.robots && !facts.ignoredRobots
            ? compareWithBaseline(baseline.robots, facts, withFormerPages(realUrls, table))
            : undefined,
        servedChanges: isComparable && expectedRobots
            ? compareWithExpected(expectedRobots, candidate, policy, baseUrl.origin, realUrls)
            : undefined,
    };
}
function unlistedUrls({ readPages, known }) {
    const isListed = (id) => id !== undefined && known.currentKind === 'listed';
    return new url_set/* UrlSet */.cW(known.all.origin, readPages.flatMap(({ id, url }) => (isListed(id) ? [] : [url.path])));
}
/** Many generators leave a URL out of the sitemap once it is blocked. Its file may still be among the known URLs. */
function withFormerPages(realUrls, table) {
    const { former } = table.known;
    if (former.size === 0)
        return [...realUrls];
    const keys = new Set(Array.from(unlistedUrls(table), address/* pageKey */.Lt));
    return [...realUrls, keys.size > 0 ? former.filter((path) => !keys.has((0,address/* pageKey */.Lt)(path))) : former];
}
/** Home wants a login or says noindex on every platform, and no other page may be in search. */
function isHidden({ verdicts }, { counts }, noindex) {
    if ((0,response/* wantsLogin */.TL)(verdicts[pages_known/* HOME_ID */.yt]?.page))
        return counts.indexable === 0;
    const isHomeHidden = noindex?.scope === 'home' && !noindex.platforms;
    return isHomeHidden && counts.indexable + counts.empty + counts['not-canonical'] === 0;
}
function compareWithBaseline(before, facts, realUrls) {
    const { candidate, policy, baseUrl } = facts;
    return (0,rule_changes/* compareRules */.D)(before, candidate, {
        policy,
        origin: baseUrl.origin,
        agents: (0,rule_changes/* agentsToCompare */.L)(policy, before, candidate),
        realUrls,
        findingIds: ['newly-blocked', 'newly-allowed'],
    });
}
function compareWithExpected(expected, served, policy, origin, realUrls = []) {
    return (0,rule_changes/* compareRules */.D)(expected, served, {
        policy,
        origin,
        agents: policy.agents,
        realUrls,
        findingIds: ['served-differs'],
    });
}


/***/ }),

/***/ 610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ robotsFileFor),
/* harmony export */   Iw: () => (/* binding */ findCatchAllBlocks),
/* harmony export */   he: () => (/* binding */ sitemapUrlsFor),
/* harmony export */   lL: () => (/* binding */ robotsFiles),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   qn: () => (/* binding */ arbitraryPage),
/* harmony export */   yM: () => (/* binding */ findBlocks)
/* harmony export */ });
/* harmony import */ var _collect_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39799);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97593);
/* harmony import */ var _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74035);
/* harmony import */ var _robots_proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96007);





/** The candidate, and each other file in `hosts`. */
function robotsFiles({ candidate, robotsByOrigin }) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([candidate, ...robotsByOrigin.values()]).filter((file) => file !== undefined);
}
/** The file that decides for an origin. Undefined for one that the policy leaves unchecked. */
function robotsFileFor({ candidate, robotsByOrigin }, origin) {
    return robotsByOrigin.has(origin) ? robotsByOrigin.get(origin) : candidate;
}
function homeOf({ baseUrl }, file) {
    return file.origin === undefined ? baseUrl : { origin: file.origin, path: '/' };
}
/** The sitemap URLs that a file decides for. */
function sitemapUrlsFor(facts, file) {
    return (0,_collect_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_0__/* .urlsOf */ .Wn)(facts.sitemaps).filter(({ origin }) => robotsFileFor(facts, origin) === file);
}
/** Groups URLs by the rule that blocks them. Crawlers that obey the same rules share one pass, and its sets. */
function findBlocks(files, sets, agents) {
    return sets.flatMap((set) => {
        const file = robotsFileFor(files, set.origin);
        if (!file)
            return [];
        const byRules = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(agents, (agent) => file.robots.rulesFor(agent));
        const disallowed = file.robots.disallowFilter(agents).apply(set);
        return [...byRules].flatMap(([rules, alike]) => {
            const byRule = [...disallowed.groupBy((path) => rules.blocker(path))];
            return byRule.flatMap(([rule, urls]) => alike.map((agent) => ({ agent, urls, file, rule })));
        });
    });
}
function findCatchAllBlocks(facts, agents) {
    return robotsFiles(facts).flatMap((file) => agents.flatMap((agent) => {
        const rules = file.robots.rulesFor(agent);
        const home = homeOf(facts, file).path;
        const rule = rules.blocker(home + _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .WILDCARD_PLACEHOLDER */ .nt);
        if (!rule)
            return [];
        const listed = sitemapUrlsFor(facts, file);
        const allListed = (test) => listed.every((urls) => urls.every(test));
        const isOnlyHomeListed = listed.length > 0 && allListed((path) => path === home);
        const isSitewide = rules.blocker(home) !== undefined ||
            (!isOnlyHomeListed && allListed((path) => path === home || rules.blocker(path)));
        return [{ agent, file, rule, isSitewide, urls: arbitraryPage(facts, file, agent) }];
    }));
}
/** A made-up page that no rule names. */
function arbitraryPage(facts, file, agent) {
    const { origin, path: folder } = homeOf(facts, file);
    const { path } = (0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultVerdict */ .Ti)({ include: [folder, ''], exclude: [] }, file.robots.rulesFor(agent));
    return _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__/* .UrlSet */ .cW.example({ origin, path });
}


/***/ }),

/***/ 77070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   LW: () => (/* binding */ howFound),
/* harmony export */   Lv: () => (/* binding */ toRecord),
/* harmony export */   SI: () => (/* binding */ pagesInQuestion),
/* harmony export */   WK: () => (/* binding */ compareTable),
/* harmony export */   yU: () => (/* binding */ hadFile)
/* harmony export */ });
/* harmony import */ var _collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67606);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48648);


function toRecord(verdict) {
    const { outcome, isLost, page, isShell, partialLoss, unrendered, isGuess } = verdict;
    const isIndexable = outcome === 'indexable';
    const html = isIndexable ? (unrendered ?? verdict).page?.html : undefined;
    const rendered = isIndexable && page?.inBrowser ? page : undefined;
    const unneeded = (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .outOfReach */ .nn)(rendered);
    return {
        outcome,
        isLost,
        title: titleOf(verdict),
        textLength: html?.mainTextLength,
        isInArticles: html?.isInArticles || undefined,
        isShell,
        isPartlyLost: partialLoss && true,
        htmlOutcome: isGuess && unrendered?.outcome === outcome ? undefined : unrendered?.outcome,
        renderedTextLength: rendered?.html?.mainTextLength,
        isRenderedInArticles: rendered?.html?.isInArticles || undefined,
        renderedWithout: unneeded.length > 0 ? unneeded : undefined,
    };
}
/** The title in its HTML, which every run sees. The title of a redirect's target is that of another page. */
function titleOf(verdict) {
    const { outcome, page } = verdict.unrendered ?? verdict;
    return (outcome !== 'redirected' && page?.html?.title) || undefined;
}
/** What a later run needs to know of how the pages were found. */
function howFound({ known, isApp }, { platforms }) {
    if (known.currentKind !== 'found')
        return {};
    return { foundByLinks: true, assumedFallback: (isApp && platforms.includes('')) || undefined };
}
function hadFile(record, baseline) {
    return baseline?.kind === 'folder' && record?.outcome === 'indexable';
}
/** The ids in the baseline of the pages whose record can change the result: those not indexable, and the short ones. */
function pagesInQuestion({ known, verdicts }) {
    const [lost, short] = [new Set(), new Set()];
    verdicts.forEach((verdict, id) => {
        const baselineId = known.baselineIdOf(id);
        if (!verdict || baselineId === undefined)
            return;
        const isKept = verdict.outcome === 'indexable' || verdict.outcome === 'unchecked';
        if (!isKept || verdict.partialLoss || verdict.excuse?.loss || (verdict.unrendered ?? verdict).mayBeCatchAll)
            lost.add(baselineId);
        else if (verdict.page?.html && (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isShortText */ .Kz)(verdict.page.html.mainTextLength))
            short.add(baselineId);
    });
    return { lost, short };
}
/** Adds the baseline to the table. Some pages are lost only by comparison with what they were. */
function compareTable(table, baseline, mayLackSecrets = false) {
    const before = (id) => baseline?.records[table.known.baselineIdOf(id) ?? -1];
    const compare = (verdict, record) => {
        // An unseen rule may serve a home that has no file, but the last deploy needed the file.
        if (verdict.outcome === 'unchecked' && verdict.page?.status === 404 && hadFile(record, baseline))
            return { ...verdict, outcome: 'missing', isLost: true };
        const rendered = record ? compareRendering(verdict, record) : verdict;
        const seen = mayLackSecrets ? excusedByLackOfSecrets(rendered) : rendered;
        return record ? compareText(seen, record) : seen;
    };
    const verdicts = table.verdicts.map((verdict, id) => verdict && compare(verdict, before(id)));
    return { ...table, verdicts, baseline, before };
}
function compareRendering(verdict, record) {
    const { outcome, page, excuse, isInferred } = verdict;
    const wasRendered = record.htmlOutcome !== undefined;
    // A request is no excuse if the last deploy rendered without it, or if its URL is one that this deploy broke.
    const isNoExcuse = (url) => record.renderedWithout?.includes(url) || (wasRendered && (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .hasUnsetPart */ .ZS)(url));
    const lacksNothingNew = (seen) => (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .outOfReach */ .nn)(seen).every(isNoExcuse);
    if (excuse?.loss && lacksNothingNew(excuse.loss.page))
        return excuse.loss;
    if (outcome !== 'indexable' || isInferred || !page?.html || !page.inBrowser || page.inBrowser.drawsOnCanvas)
        return verdict;
    // A page whose route broke may keep its header and footer, so only the last deploy shows that its text is gone.
    const isEmptied = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLostText */ .wW)(record.renderedTextLength ?? 0, lengthNow(page.html, record.isRenderedInArticles));
    return isEmptied && lacksNothingNew(page) ? { ...verdict, ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyPage */ .Zc)(page, 'text-lost') } : verdict;
}
/** A build that lacks its secrets may fail in the browser where production's does not. */
function excusedByLackOfSecrets(verdict) {
    const { isLost, outcome, unrendered } = verdict;
    if (!isLost || !unrendered)
        return verdict;
    return unrendered.isLost && unrendered.outcome === outcome ? unrendered : { ...verdict, doubt: 'no-secrets' };
}
/** A page whose HTML has lost its text is lost, unless its scripts bring the text back. */
function compareText(verdict, record) {
    const { unrendered, isLost, doubt, isInferred, page } = verdict;
    const loss = lossInHtml(unrendered ?? verdict, record);
    if (!loss || !page?.html || (isLost && !doubt))
        return verdict;
    const isBack = isInferred ? (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .isBareShell */ .t0)(page) : !(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLostText */ .wW)(record.textLength ?? 0, page.html.mainTextLength);
    return unrendered && isBack && !isLost ? verdict : loss;
}
function lossInHtml(verdict, record) {
    const { outcome, isLost, page, isShell, mayBeCatchAll } = verdict;
    // The text of a shell was never that of its page.
    if (record.outcome !== 'indexable' || record.textLength === undefined || record.isShell)
        return undefined;
    if (!page?.html || isLost)
        return undefined;
    if (mayBeCatchAll && page.html.title !== (record.title ?? ''))
        return { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyPage */ .Zc)(page, 'catch-all'), isShell };
    const length = lengthNow(page.html, record.isInArticles);
    const isEmptied = (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .isBareShell */ .t0)(page) ? length < record.textLength : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLostText */ .wW)(record.textLength, length);
    return outcome === 'indexable' && isEmptied ? { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyPage */ .Zc)(page, 'text-lost'), isShell } : undefined;
}
/** The first `<article>` that a template gains is often a small card beside the text, so the whole body counts then. */
function lengthNow({ isInArticles, textLength, mainTextLength }, wasInArticles = false) {
    return isInArticles && !wasInArticles ? textLength : mainTextLength;
}


/***/ }),

/***/ 21382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ PageJudge)
/* harmony export */ });
/* harmony import */ var _collect_pages_known_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44250);
/* harmony import */ var _collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67606);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96941);
/* harmony import */ var _common_origins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40022);
/* harmony import */ var _common_outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84793);
/* harmony import */ var _http_response_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18621);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48648);









// Canonicals can name each other in a circle.
const MAX_TARGETS_IN_A_CHAIN = 3;
// Two URLs with the same HTML may be two spellings of one page.
const MIN_URLS_OF_A_SHELL = 3;
const HAS_EXTENSION = /\.[^/]+$/;
const TOP_FOLDER = /^\/[\w-]+\/?$/;
/** Gives any URL its verdict on one platform. It first counts what the known pages have in common. */
class PageJudge {
    facts;
    pages;
    answers;
    /** The current pages that decide the shares: all that were judged, or those that a sample drew at random. */
    judged = 0;
    byTarget = new Map();
    formerByTarget = new Map();
    byText = new Map();
    formerByText = new Map();
    byHtml = new Map();
    /** Home, and the page where its redirects land. */
    homes;
    constructor(facts, pages, answers) {
        this.facts = facts;
        this.pages = pages;
        this.answers = answers;
        this.homes = [facts.baseUrl, answers.byId[_collect_pages_known_js__WEBPACK_IMPORTED_MODULE_0__/* .HOME_ID */ .yt]?.redirect?.to ?? facts.baseUrl];
        this.countPages();
    }
    judge(path, page) {
        return this.amongOthers(this.byItself(this.urlOf(path), page), path, 0);
    }
    /** Where a URL's redirects land, if that is the same page. For home, it is any page of the site. */
    landingOf(path, page) {
        const { baseUrl } = this.facts;
        const url = this.urlOf(path);
        const to = page.redirect?.to;
        if (!to)
            return url;
        return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePage */ .kj)(to, url) || ((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePage */ .kj)(url, baseUrl) && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnSite */ .pt)(to, baseUrl)) ? to : undefined;
    }
    countPages() {
        const { known, asked, sample } = this.pages;
        const seen = new _common_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .HashIndex */ .x(asked.size);
        for (const id of asked.ids()) {
            const page = this.answers.byId[id];
            if (id < known.current.size && page?.html && (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOwnScript */ .Y6)(page))
                (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .increment */ .GV)(this.byHtml, page.html.htmlHash);
        }
        asked.each((path, id) => {
            const url = this.urlOf(path);
            const verdict = this.byItself(url, this.answers.byId[id]);
            const { outcome, target, page } = verdict;
            const isCurrent = id < known.current.size;
            if (!(0,_common_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isJudged */ .sL)(outcome) || (isCurrent && sample?.randomIds.has(id) === false))
                return;
            if (target && !(0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePage */ .kj)({ ...target, origin: url.origin }, url))
                (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .increment */ .GV)(isCurrent ? this.byTarget : this.formerByTarget, this.targetKeyOf(verdict, path));
            if (isCurrent)
                this.judged++;
            // The page that a catch-all serves is not lost with those that it stands in for.
            const text = outcome === 'indexable' && !this.isCaughtAll(path, page) ? textOf(page) : undefined;
            // One page may be listed under several spellings and queries.
            const isFirstSpelling = () => seen.add((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .hashPath */ .G)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutQuery */ .j$)(verdict.landedAt?.path ?? path))));
            if (text !== undefined && isFirstSpelling())
                (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .increment */ .GV)(isCurrent ? this.byText : this.formerByText, text);
        });
    }
    /** The verdict that follows from a URL's own answer. A redirect or a canonical is still harmless here. */
    byItself(url, page) {
        const { isBlocked } = this.facts;
        if (isBlocked(url.path))
            return { outcome: 'blocked', isLost: false, page };
        if (!page)
            return { outcome: 'unchecked', isLost: false };
        if (page.failure?.kind === 'bad-redirect')
            return { outcome: 'error', isLost: true, page, reason: 'redirect-loop' };
        if (!page.redirect)
            return this.atLanding(url, page);
        const landing = this.landingOf(url.path, page);
        if (landing && !isBlocked(landing.path))
            return { ...this.atLanding(landing, page, url), landedAt: landing };
        return { outcome: 'redirected', isLost: false, page, target: page.redirect.to };
    }
    /** The verdict on a page that redirects no further. `askedAs` is the URL that led to it. */
    atLanding(url, page, askedAs = url) {
        const { status, failure, noindex } = page;
        const lost = (outcome, reason) => ({ outcome, isLost: true, page, reason });
        // A platform's header rule holds for a page that is made at run time too.
        if ((0,_http_response_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunTime */ .tn)(failure) && noindex)
            return lost('noindex');
        if (failure?.kind === 'no-answer')
            return lost('error');
        if (failure || status === 0 || status === 429 || (status >= 300 && status < 400))
            return { outcome: 'unchecked', isLost: false, page };
        if (status >= 400)
            return lost(status >= 500 ? 'error' : 'missing');
        // An app that fails leaves its canonical and its noindex wrong too.
        if ((0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailedInBrowser */ .NF)(page))
            return lost('empty', 'script-failed');
        if (noindex)
            return lost('noindex');
        const target = this.otherCanonical(url, page, askedAs);
        if (target)
            return { outcome: 'not-canonical', isLost: false, page, target };
        const emptiness = this.whyEmpty(askedAs, page);
        return emptiness ? lost('empty', emptiness) : { outcome: 'indexable', isLost: false, page };
    }
    /** The page's canonical, if it names another page. */
    otherCanonical(url, { canonical }, askedAs) {
        if (!canonical || (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePage */ .kj)(canonical, url) || (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePage */ .kj)(canonical, askedAs))
            return undefined;
        // Production may have a base path too, which is not known either.
        if (this.mayBeProduction(canonical.origin) && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)(canonical.path).endsWith((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)(url.path)))
            return undefined;
        const landing = this.pageAt(canonical)?.redirect?.to;
        return landing && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePage */ .kj)(landing, url) ? undefined : canonical;
    }
    whyEmpty(url, page) {
        const { html, isData } = page;
        if (isData && (this.isHome(url.path) || !HAS_EXTENSION.test((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutQuery */ .j$)(url.path))))
            return 'not-html';
        if (html && !html.hasContent)
            return 'no-content';
        if (!html || html.textLength > 0 || html.resources.hasForeignModule || !(0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOwnScript */ .Y6)(page))
            return undefined;
        return (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptsOf */ .Sf)(page).every(({ path }) => this.answers.missingScripts.has(path)) ? 'scripts-missing' : undefined;
    }
    /** Adds to a verdict what depends on the other pages. */
    amongOthers(own, path, depth) {
        const { outcome, page, target } = own;
        const isShell = outcome !== 'redirected' && page !== undefined && ((0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__/* .isBareShell */ .t0)(page) || this.sharesHtml(page));
        const verdict = isShell ? { ...own, isShell } : own;
        const effect = target && this.effectOf(verdict, target, path, depth);
        if (effect?.reason) {
            const doubt = effect.doubt ?? (outcome === 'not-canonical' ? this.canonicalDoubt(verdict, path) : undefined);
            return { ...verdict, ...effect, isLost: true, doubt };
        }
        if (outcome === 'missing' && this.mayBeOtherRepository(path))
            return { ...verdict, doubt: 'other-repository' };
        if (!page || (outcome !== 'indexable' && outcome !== 'not-canonical'))
            return { ...verdict, ...effect };
        if (this.isCaughtAll(path, page))
            return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyPage */ .Zc)(page, 'catch-all');
        if (outcome === 'indexable' && this.hasCommonText(page)) {
            // A framework's script may fill in each page from data that is no part of its text.
            const doubt = isShell || page.html?.isHydrated ? 'shell' : undefined;
            return { ...verdict, ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyPage */ .Zc)(page, 'same-content'), doubt };
        }
        if (this.isLikeMadeUpUrl(path, page))
            return { ...verdict, ...effect, mayBeCatchAll: true };
        return effect ? { ...verdict, ...effect } : verdict;
    }
    /** GitHub Pages serves each other repository of an owner at `OWNER.github.io/NAME/`. */
    mayBeOtherRepository(path) {
        const { baseUrl, servedOrigin } = this.facts;
        return !servedOrigin && baseUrl.origin.endsWith('.github.io') && baseUrl.path === '/' && TOP_FOLDER.test(path);
    }
    hasCommonText(page) {
        const text = textOf(page) ?? Number.NaN;
        const current = this.byText.get(text);
        return current ? this.isCommon(current) : this.isCommonAmongFormer(this.formerByText.get(text));
    }
    /** A catch-all answers for the page, and no script will make something else of it. */
    isCaughtAll(path, page) {
        return !page.html?.isHydrated && !this.sharesHtml(page) && this.isLikeMadeUpUrl(path, page);
    }
    canonicalDoubt({ isShell, page, target }, path) {
        const { origin, path: targetPath } = target;
        if ((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePage */ .kj)({ origin, path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutQuery */ .j$)(targetPath) }, this.urlOf((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutQuery */ .j$)(path))))
            return 'query';
        if (!isShell || !page?.html)
            return undefined;
        // HTML that only home has was written for home. And a framework that wrote a page's text wrote its canonical too.
        const isWrittenForPage = this.isHome(path) || (page.html.isHydrated && page.html.textLength > 0);
        return isWrittenForPage && !this.sharesHtml(page) ? undefined : 'shell';
    }
    /** A made-up URL gets the same title and text. That does not count for the page that the catch-all itself serves. */
    isLikeMadeUpUrl(path, page) {
        const { html } = page;
        if (!html || (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__/* .isBareShell */ .t0)(page))
            return false;
        const basePath = this.facts.baseUrl.path;
        return [basePath, (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .sectionOf */ .ZE)(path, basePath)].some((folder) => {
            const madeUp = this.answers.others.get((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .madeUpPath */ .kS)(folder));
            if (!madeUp?.html || !haveSameText(madeUp.html, html))
                return false;
            const ownPath = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutQuery */ .j$)(path);
            const isFallback = this.isHome(ownPath) || this.pages.fallbackKeys.has((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)(ownPath));
            return !isFallback && this.landingOf((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .madeUpPath */ .kS)(folder), madeUp) !== undefined;
        });
    }
    effectOf(verdict, target, path, depth) {
        const isCanonical = verdict.outcome === 'not-canonical';
        const sharing = this.sharingOf(verdict, path);
        if (this.mayBeProduction(target.origin))
            return { reason: isCanonical ? sharing : undefined, leadsToPage: true };
        if (this.facts.robotsByOrigin.has(target.origin))
            return { reason: sharing, leadsToPage: true };
        if (!this.isOwnOrigin(target.origin))
            return { reason: 'target-on-other-origin' };
        const isDoubled = isCanonical && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)(target.path.replace(/\/{2,}/g, '/')) === (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)(path);
        if (this.isVariant(target.origin) || isDoubled) {
            const reason = sharing ?? (this.isVariant(target.origin) ? 'target-on-variant' : 'target-has-doubled-slash');
            return { reason, doubt: isCanonical && !sharing ? 'spelling' : undefined, leadsToPage: true };
        }
        const targetVerdict = depth < MAX_TARGETS_IN_A_CHAIN ? this.judgeTarget(verdict, target, depth) : undefined;
        const { outcome, isLost, doubt } = targetVerdict ?? {};
        const leadsToPage = outcome === 'indexable' || outcome === 'unchecked' || targetVerdict?.leadsToPage;
        if (outcome === 'blocked')
            return { reason: 'target-blocked' };
        // Pages that share a target are lost for that, whatever doubt there is about the target itself.
        if (isLost && sharing !== 'target-is-home' && !(sharing && doubt))
            return { reason: 'target-lost', targetVerdict, doubt, leadsToPage };
        return { reason: sharing, leadsToPage };
    }
    judgeTarget({ outcome, page }, target, depth) {
        const { facts, answers } = this;
        if (!(0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnSite */ .pt)(target, facts.baseUrl))
            return undefined;
        const answer = outcome === 'redirected' ? page && { ...page, redirect: undefined } : this.pageAt(target);
        const verdict = this.byItself(target, answer);
        // The target may be missing only because the site has a base path that we do not know.
        const mayLackBase = verdict.outcome === 'missing' && facts.originFrom === 'unknown' && !answers.knowsEveryRedirect;
        return mayLackBase ? { outcome: 'unchecked', isLost: false } : this.amongOthers(verdict, target.path, depth + 1);
    }
    /** Google keeps none of many pages that lead to one, nor of two that lead to home. */
    sharingOf(verdict, path) {
        const key = this.targetKeyOf(verdict, path);
        if (key === (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)(path))
            return undefined;
        const [current = 0, former = 0] = [this.byTarget.get(key), this.formerByTarget.get(key)];
        if (this.homes.some((home) => this.keyOf(home) === key))
            return current + former > 1 && !this.isHome(path) ? 'target-is-home' : undefined;
        return this.isCommon(current) || this.isCommonAmongFormer(former) ? 'target-shared' : undefined;
    }
    /** Redirects to one path are to one target if their query holds the way back, or makes no difference to the text. */
    targetKeyOf({ outcome, page, target }, from) {
        const { origin, path } = target;
        if (outcome !== 'redirected' || (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .queryOf */ .E2)(path) === '')
            return this.keyOf({ origin, path });
        const key = this.keyOf({ origin, path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutQuery */ .j$)(path) });
        const source = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutQuery */ .j$)(from));
        if (source !== '' && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .queryOf */ .E2)(path)).includes(source))
            return key;
        const text = textOf(page);
        if (text === undefined)
            return this.keyOf({ origin, path });
        return text === textOf(this.answers.byId[_collect_pages_known_js__WEBPACK_IMPORTED_MODULE_0__/* .HOME_ID */ .yt]) ? key : `${key} ${text}`;
    }
    /** The same for every spelling of a URL, also on a variant of the origin. */
    keyOf({ origin, path }) {
        return (this.isOwnOrigin(origin) ? '' : origin) + (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKey */ .Lt)(path);
    }
    urlOf(path) {
        return { origin: this.facts.baseUrl.origin, path };
    }
    pageAt(url) {
        return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnSite */ .pt)(url, this.facts.baseUrl) ? this.answers.others.get(url.path) : undefined;
    }
    isHome(path) {
        return this.homes.some((home) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePage */ .kj)(home, this.urlOf(path)));
    }
    isOwnOrigin(origin) {
        return origin === '' || origin === this.facts.baseUrl.origin || this.isVariant(origin);
    }
    /** GitHub Pages serves one site at its own name and at the domain in CNAME. */
    isVariant(origin) {
        const { baseUrl, cname } = this.facts;
        if (origin === baseUrl.origin)
            return false;
        return origin === cname?.origin || (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_3__/* .classifyOrigin */ .FM)(origin, baseUrl.origin) === 'variant';
    }
    /** While production's origin is not known, any public one may be it. */
    mayBeProduction(origin) {
        const { originFrom, baseUrl } = this.facts;
        return originFrom === 'unknown' && !['production', 'local'].includes((0,_common_origins_js__WEBPACK_IMPORTED_MODULE_3__/* .classifyOrigin */ .FM)(origin, baseUrl.origin));
    }
    isCommon(pages = 0) {
        return pages > 1 && (0,_common_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isLargePart */ .Bm)(pages, this.judged);
    }
    isCommonAmongFormer(pages = 0) {
        const { known, asked, sample } = this.pages;
        return pages > 1 && (0,_common_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .isLargePart */ .Bm)(pages, sample ? known.all.size : asked.size);
    }
    /** Whether a page that loads a script of its own has the same HTML as other pages. */
    sharesHtml({ html }) {
        const urls = (html && this.byHtml.get(html.htmlHash)) ?? 0;
        return urls >= MIN_URLS_OF_A_SHELL || this.isCommon(urls);
    }
}
/** The same for pages that show the same title and text. A shell with little text shows nothing yet. */
function textOf(page) {
    if (!page?.html?.textLength || (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__/* .isBareShell */ .t0)(page))
        return undefined;
    // Only files that have the same bytes, or other titles, were not read in full.
    return page.html.textHash ?? page.html.htmlHash;
}
function haveSameText(a, b) {
    const isSame = (field) => a[field] !== undefined && a[field] === b[field];
    return isSame('htmlHash') || isSame('textHash') || isSame('textHashWithoutPath');
}


/***/ }),

/***/ 70559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ renderSample)
});

// EXTERNAL MODULE: ./src/collect/pages/known.ts
var pages_known = __webpack_require__(44250);
// EXTERNAL MODULE: ./src/collect/pages/page.ts
var pages_page = __webpack_require__(67606);
// EXTERNAL MODULE: ./src/collect/pages/sample.ts
var sample = __webpack_require__(72679);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/hash.ts
var hash = __webpack_require__(96941);
// EXTERNAL MODULE: ./src/analysis/pages/judge.ts
var pages_judge = __webpack_require__(21382);
// EXTERNAL MODULE: ./src/analysis/pages/verdict.ts
var pages_verdict = __webpack_require__(48648);
;// CONCATENATED MODULE: ./src/analysis/pages/rendered-verdict.ts





const MAX_ERROR_SCREEN_LENGTH = 2000;
/** A page that fails while it is streamed still has the status 200, and React throws this in the browser. */
const SERVER_COMPONENT_ERROR = /error occurred in the Server Components render|React error #441\b/;
/** Judges rendered pages as any others are judged. What they have in common is counted among themselves. */
function judgeRendered({ facts, pages, table, answers }, rendered, madeUp) {
    const asked = table.asked.filterIds((id) => rendered.get(id));
    const byId = [answers.byId[pages_known/* HOME_ID */.yt]];
    const others = new Map(answers.others);
    if (madeUp)
        others.set((0,address/* madeUpPath */.kS)(facts.baseUrl.path), madeUp);
    for (const [path, id] of asked.entries()) {
        byId[id] = rendered.get(id);
        others.set(path, byId[id]);
    }
    const judge = new pages_judge/* PageJudge */.H(facts, { ...pages, asked, sample: undefined }, { ...answers, byId, others });
    const verdictOn = (id, page) => {
        const unrendered = table.verdicts[id];
        if (!page)
            return { ...unrendered, excuse: { cause: 'time' } };
        const path = table.known.all.pathAt(id);
        const own = asErrorScreen(page) ?? withLikenessToHome(judge.judge(path, page), path, rendered.get(pages_known/* HOME_ID */.yt), facts);
        const { isShell, partialLoss } = unrendered;
        const verdict = { ...own, doubt: own.doubt ?? doubtAbout(own, facts), isShell, unrendered };
        if (!verdict.isLost)
            return { ...verdict, partialLoss };
        if (verdict.outcome === 'empty' && page.inBrowser?.drawsOnCanvas)
            return { ...unrendered, excuse: { cause: 'canvas' } };
        const lacks = (0,pages_page/* outOfReach */.nn)(page).length > 0;
        return lacks ? { ...unrendered, excuse: { cause: 'request', loss: verdict } } : verdict;
    };
    return new Map(Array.from(rendered, ([id, page]) => [id, verdictOn(id, page)]));
}
/** An error's words are long enough to pass for text. In a page that is longer still, only some part has failed. */
function asErrorScreen(page) {
    const { showsErrorScreen, exception = '' } = page.inBrowser ?? {};
    const { textLength = 0, mainTextLength = 0 } = page.html ?? {};
    const isError = (showsErrorScreen && textLength < MAX_ERROR_SCREEN_LENGTH) ||
        (SERVER_COMPONENT_ERROR.test(exception) && (0,pages_verdict/* isShortText */.Kz)(mainTextLength));
    return isError ? (0,pages_verdict/* emptyPage */.Zc)(page, 'script-failed') : undefined;
}
/** An app whose router is broken shows home at each URL. So does a site that is meant to be one page. */
function withLikenessToHome(verdict, path, home, { baseUrl }) {
    const { outcome, reason, page, landedAt } = verdict;
    const hasNoOtherLoss = outcome === 'indexable' || reason === 'same-content' || reason === 'catch-all';
    if (!hasNoOtherLoss || !home || page?.html?.textHash !== home.html?.textHash)
        return verdict;
    const url = { origin: baseUrl.origin, path: (0,address/* withoutQuery */.j$)(path) };
    return [baseUrl, home.redirect?.to].some((each) => each && (0,address/* isSamePage */.kj)(each, url))
        ? { outcome: 'indexable', isLost: false, page, landedAt }
        : { ...(0,pages_verdict/* emptyPage */.Zc)(page, 'like-home'), doubt: 'one-page' };
}
function doubtAbout({ isLost, outcome, page }, { originFrom }) {
    // Google says that it stops reading a file at its limit, but the gate has not been tried against Google.
    if (isLost && page?.inBrowser?.unserved.some(({ reason }) => reason === 'too-large'))
        return 'large-file';
    // Many apps hide themselves from search on any host but production's.
    return outcome === 'noindex' && originFrom === 'unknown' ? 'unknown-host' : undefined;
}

;// CONCATENATED MODULE: ./src/analysis/pages/render-sample.ts








const FIRST_PAGES = 8;
const MORE_PAGES = 20;
// Fewer lost pages say too little about the others of their kind.
const MIN_PAGES_TO_INFER_A_LOSS = 3;
/** Renders a sample of the pages whose scripts decide what Google sees, and lets it stand for the others. */
async function renderSample(site, pages, table) {
    const { facts, inputs, sites } = site;
    // Most sites have no app, and so never load the code that drives a browser.
    const loadRenderer = () => Promise.all(/* import() */[__webpack_require__.e(7779), __webpack_require__.e(7762), __webpack_require__.e(9936)]).then(__webpack_require__.bind(__webpack_require__, 79936));
    const wantsAll = inputs.render.which === 'all';
    if (wantsAll)
        await (await loadRenderer()).startBrowser(site);
    const wanted = table.asked.filterIds((id) => needsRendering(table.verdicts[id], wantsAll));
    if (wanted.size === 0 || facts.expect === 'blocked')
        return table;
    if (inputs.render.which === 'none')
        return { ...table, notRendered: '`render` is `none`' };
    // Scripts do the same on each platform, so the one that serves the most pages will do.
    const servedBy = pages.answers.map(({ byId }) => wanted.filterIds((id) => byId[id]?.html));
    const served = servedBy.reduce((best, each) => (each.size > best.size ? each : best));
    const platform = servedBy.indexOf(served);
    const kinds = toKinds(served, table, facts);
    const render = await (await loadRenderer()).openRenderer(site, sites[platform], pages.isApp);
    if (typeof render === 'string')
        return { ...table, notRendered: render };
    const seen = await renderKinds(kinds, render, { facts, pages, table, answers: pages.answers[platform] });
    const verdicts = [...table.verdicts];
    for (const [id, verdict] of seen)
        verdicts[id] = verdict;
    const seenOf = ({ queue }) => queue.flatMap(([, id]) => seen.get(id) ?? []);
    const families = (0,collections/* groupBy */.$z)(kinds, ({ family }) => family);
    const seenByFamily = new Map(Array.from(families, ([family, all]) => [family, all.flatMap(seenOf)]));
    for (const kind of kinds) {
        const infer = inferenceFor(seenOf(kind), seenByFamily.get(kind.family) ?? []);
        if (!infer)
            continue;
        // The routes of an app share one verdict, and go on sharing it.
        const inferred = new Map();
        kind.urls.each((_, id) => {
            const own = verdicts[id];
            if (!seen.has(id))
                verdicts[id] = (0,collections/* cached */.PO)(inferred, own, () => infer(own));
        });
    }
    return { ...table, verdicts };
}
/** A loss that no script can mend, such as a noindex, needs no browser. */
function needsRendering(verdict, wantsAll) {
    const { outcome, isLost, isShell, doubt, page } = verdict ?? {};
    if (!page?.html || !(isShell || page.html.isHydrated || page.html.mayLeaveByScript || wantsAll))
        return false;
    return outcome === 'indexable' || doubt === 'shell' || (outcome === 'not-canonical' && Boolean(isLost || isShell));
}
/** Home is first, as a kind of its own. Then come the kinds whose HTML is in doubt, and then the largest. */
function toKinds(pages, { verdicts, known }, { baseUrl }) {
    const familyOf = (id) => {
        const { outcome, reason, isShell, mayBeCatchAll, page } = verdicts[id];
        const role = id === pages_known/* HOME_ID */.yt ? 'home' : id < known.current.size ? 'current' : 'former';
        return [role, outcome, reason, isShell, mayBeCatchAll, page?.html?.isHydrated, (0,pages_page/* hasOwnScript */.Y6)(page)].join();
    };
    const rankOf = (urls) => {
        const { isLost, mayBeCatchAll, page } = verdicts[urls.idAt(0)];
        if (urls.idAt(0) === pages_known/* HOME_ID */.yt)
            return 0;
        return isLost || mayBeCatchAll ? 1 : (0,pages_page/* hasOwnScript */.Y6)(page) ? 2 : 3;
    };
    // The order of a sitemap or a menu must not change the sample.
    const hashOfSection = (urls) => (0,hash/* hashPath */.G)((0,address/* sectionOf */.ZE)(urls.first.path, baseUrl.path));
    return [...pages.groupBy((path, id) => `${familyOf(id)} ${(0,address/* sectionOf */.ZE)(path, baseUrl.path)}`).values()]
        .sort((a, b) => rankOf(a) - rankOf(b) || b.size - a.size || hashOfSection(a) - hashOfSection(b))
        .map((urls) => ({
        family: familyOf(urls.idAt(0)),
        urls,
        queue: (0,sample/* drawInOrder */.C6)(urls, FIRST_PAGES + MORE_PAGES),
    }));
}
async function renderKinds(kinds, render, context) {
    const { answers, facts } = context;
    const withPage = ([path, id]) => [path, answers.byId[id]];
    const hasHome = kinds[0]?.urls.idAt(0) === pages_known/* HOME_ID */.yt;
    const first = inTurns(kinds).slice(0, FIRST_PAGES + Number(hasHome));
    const madeUpAt = (0,address/* madeUpPath */.kS)(facts.baseUrl.path);
    const madeUp = answers.others.get(madeUpAt);
    // The made-up URL often stays blank, and is then the slowest, so it goes first.
    const extra = madeUp?.html && madeUp.status === 200 ? [[madeUpAt, madeUp]] : [];
    const pages = await render([...extra, ...first.map(withPage)]);
    const [renderedMadeUp] = pages.splice(0, extra.length);
    const rendered = new Map(first.map(([, id], index) => [id, pages[index]]));
    const seen = judgeRendered(context, rendered, renderedMadeUp);
    const suspects = findSuspects(seen);
    if (suspects.size === 0)
        return seen;
    const isSuspect = ({ queue }) => queue.some(([, id]) => suspects.has(id));
    const more = inTurns([...kinds.filter(isSuspect), ...kinds.filter((kind) => !isSuspect(kind))], isSuspect)
        .filter(([, id]) => !seen.has(id))
        .slice(0, MORE_PAGES);
    const morePages = await render(more.map(withPage));
    for (const [index, [, id]] of more.entries())
        rendered.set(id, morePages[index]);
    return judgeRendered(context, rendered, renderedMadeUp);
}
/** Every kind gets a page before any gets a second. An urgent kind gets at once as many as can stand for it. */
function inTurns(kinds, isUrgent = () => false) {
    return kinds
        .flatMap((kind) => {
        const headStart = isUrgent(kind) ? MIN_PAGES_TO_INFER_A_LOSS : 0;
        return kind.queue.map((entry, index) => ({ entry, turn: index - headStart }));
    })
        .sort((a, b) => a.turn - b.turn)
        .map(({ entry }) => entry);
}
/** The pages that were lost in the browser, or that show the same text as another, which may be a not-found view. */
function findSuspects(seen) {
    const rendered = [...seen].filter(([, verdict]) => verdict.unrendered);
    const byText = (0,collections/* groupBy */.$z)(rendered, ([, { page }]) => page?.html?.textHash);
    const isRepeated = ({ page }) => (byText.get(page?.html?.textHash)?.length ?? 0) > 1;
    return new Set(rendered.filter(([, verdict]) => verdict.isLost || isRepeated(verdict)).map(([id]) => id));
}
/** What the rendered pages of a kind say about its other pages. Where they are too few, its whole family is asked. */
function inferenceFor(ofKind, ofFamily) {
    const witnesses = ofKind.length >= MIN_PAGES_TO_INFER_A_LOSS ? ofKind : ofFamily;
    const [loss] = witnesses;
    const isSameLoss = (each) => each.unrendered &&
        each.isLost &&
        each.doubt === loss?.doubt &&
        (0,pages_verdict/* causeKeyOf */.ut)(each) === (0,pages_verdict/* causeKeyOf */.ut)(loss);
    if (witnesses.length >= MIN_PAGES_TO_INFER_A_LOSS && witnesses.every(isSameLoss))
        return (own) => ({ ...loss, unrendered: own, isInferred: true });
    // The scripts mend what the HTML gets wrong, unless some rendered page still has that fault.
    const rendered = (ofKind.length > 0 ? ofKind : witnesses).filter(({ unrendered }) => unrendered);
    const hasSameFault = ({ isLost, outcome, unrendered }) => isLost && (outcome === unrendered?.outcome || unrendered?.outcome === 'indexable');
    if (!rendered.some(({ outcome }) => outcome === 'indexable') || rendered.some(hasSameFault))
        return undefined;
    const mended = { outcome: 'indexable', isLost: false, isInferred: true, isGuess: ofKind.length === 0 };
    return (own) => {
        const { page, landedAt, isShell, partialLoss } = own;
        return { ...mended, page, landedAt, isShell, partialLoss, unrendered: own };
    };
}


/***/ }),

/***/ 26364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ judgePages),
  V: () => (/* binding */ verdictOf)
});

// EXTERNAL MODULE: ./src/collect/pages/known.ts
var pages_known = __webpack_require__(44250);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
// EXTERNAL MODULE: ./src/collect/robots-file.ts
var robots_file = __webpack_require__(34392);
// EXTERNAL MODULE: ./src/common/url-set.ts
var url_set = __webpack_require__(97593);
// EXTERNAL MODULE: ./src/analysis/rule-changes.ts + 1 modules
var rule_changes = __webpack_require__(85665);
// EXTERNAL MODULE: ./src/analysis/pages/judge.ts
var judge = __webpack_require__(21382);
// EXTERNAL MODULE: ./src/analysis/pages/verdict.ts
var pages_verdict = __webpack_require__(48648);
;// CONCATENATED MODULE: ./src/analysis/pages/googlebot.ts





function findGooglebotDifferences(facts, pages, verdicts) {
    const [usualAnswers] = pages.answers;
    if (!pages.asGooglebot || !usualAnswers)
        return undefined;
    // What pages have in common is counted among these few, on both sides alike.
    const { asked, answers, robots } = pages.asGooglebot;
    const few = { ...pages, asked, sample: undefined };
    const [usualJudge, botJudge] = [new judge/* PageJudge */.H(facts, few, usualAnswers), new judge/* PageJudge */.H(facts, few, answers)];
    const differences = [...asked.entries()].flatMap(([path, id]) => {
        const [usualPage, page] = [usualAnswers.byId[id], answers.byId[id]];
        const verdict = comparedWithUsual(botJudge.judge(path, page), usualPage);
        const isWorse = verdict.isLost ? !verdict.doubt : verdict.outcome === 'unchecked' && page.status !== 0;
        const isLostAnyway = usualJudge.judge(path, usualPage).isLost || verdicts[id]?.isLost;
        return isWorse && !isLostAnyway ? [{ urls: url_set/* UrlSet */.cW.of({ origin: asked.origin, path }), answer: page, verdict }] : [];
    });
    return { pagesTried: asked.size, differences: [...(robots ? compareRobots(facts, robots) : []), ...differences] };
}
function comparedWithUsual(verdict, usual) {
    const { outcome, page, isShell } = verdict;
    const isEmptied = page?.html && !isShell && (0,pages_verdict/* hasLostText */.wW)(usual?.html?.mainTextLength ?? 0, page.html.mainTextLength);
    return outcome === 'indexable' && isEmptied ? (0,pages_verdict/* emptyPage */.Zc)(page, 'text-lost') : verdict;
}
function compareRobots({ candidate, policy, baseUrl }, file) {
    const urls = url_set/* UrlSet */.cW.of({ origin: baseUrl.origin, path: '/robots.txt' });
    const answer = file.response;
    if (answer.failure?.kind === 'not-reached' && answer.status === 0)
        return [];
    if (file.problem)
        return [{ urls, answer, robots: { file } }];
    const context = { policy, origin: baseUrl.origin, agents: [robots_file/* GOOGLEBOT */.rE], realUrls: [], findingIds: [] };
    const { blocked, allowed } = (0,rule_changes/* compareRules */.D)(candidate, file, context);
    const change = blocked[0] ?? allowed[0];
    return change ? [{ urls, answer, robots: { file, change } }] : [];
}

;// CONCATENATED MODULE: ./src/analysis/pages/table.ts





function judgePages(facts, pages) {
    const { answers, fallbackKeys, unlisted, ...askedPages } = pages;
    const judges = answers.map((ofPlatform) => new judge/* PageJudge */.H(facts, pages, ofPlatform));
    const judgeOnAll = (verdictOn) => mergePlatforms(judges.map(verdictOn), judges);
    const verdicts = [];
    let last;
    pages.asked.each((path, id) => {
        const verdict = judgeOnAll((judge) => id === pages_known/* HOME_ID */.yt ? judgeHome(judge, facts) : judge.judge(path, judge.answers.byId[id]));
        // A million missing pages then share one verdict, as they share one answer.
        if (!last || verdict.page !== last.page || !hasSameFields(verdict, last))
            last = verdict;
        verdicts[id] = last;
    });
    const mustCrawl = pages.mustCrawl.map((path) => [path, judgeOnAll((judge) => judge.judge(path, judge.answers.others.get(path)))]);
    return {
        ...askedPages,
        verdicts,
        mustCrawl: new Map(mustCrawl),
        readPages: findReadPages(pages, judges),
        knowsEveryRedirect: answers.every(({ knowsEveryRedirect }) => knowsEveryRedirect),
        asGooglebot: findGooglebotDifferences(facts, pages, verdicts),
    };
}
/** The verdict on any known page, also on one that was not asked for. */
function verdictOf({ verdicts }, { isBlocked }, path, id) {
    return verdicts[id] ?? { outcome: isBlocked(path) ? 'blocked' : 'unchecked', isLost: false };
}
/** Many servers send `/` on to a language, by a rule that the gate cannot see. Such a home is not in the sitemap. */
function judgeHome(judge, { baseUrl, listedUrls }) {
    const { byId, knowsEveryRedirect } = judge.answers;
    const home = byId[pages_known/* HOME_ID */.yt];
    const verdict = judge.judge(baseUrl.path, home);
    const isListed = () => listedUrls.some((path) => (0,address/* pageKey */.Lt)(path) === (0,address/* pageKey */.Lt)(baseUrl.path));
    const isLeftToServer = home?.status === 404 && !home.redirect && !knowsEveryRedirect && !isListed();
    return isLeftToServer ? { ...verdict, outcome: 'unchecked', isLost: false } : verdict;
}
/** A page is lost if every platform loses it. A loss on only some of them is kept beside the verdict of the others. */
function mergePlatforms(verdicts, judges) {
    const loss = verdicts.find(({ isLost }) => isLost);
    const kept = verdicts.find(({ outcome }) => outcome === 'indexable') ?? verdicts.find(({ isLost }) => !isLost);
    if (!kept)
        return verdicts.find(({ doubt }) => doubt) ?? loss;
    if (!loss || loss.doubt)
        return kept;
    const platforms = platformsWhere(judges, (_, index) => verdicts[index]?.isLost);
    return { ...kept, partialLoss: { ...loss, doubt: 'some-platforms', platforms } };
}
function platformsWhere(judges, test) {
    return judges.filter(test).map(({ answers }) => answers.platform ?? '');
}
function hasSameFields(a, b) {
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => a[key] === b[key]);
}
function findReadPages({ known, asked, unlisted, mustCrawl }, judges) {
    const read = [];
    const add = (path, pageOn, id) => {
        const saysNoindex = (judge) => pageOn(judge)?.noindex;
        const judge = (judges.find(saysNoindex) ?? judges[0]);
        const page = pageOn(judge);
        // A page that is made at run time is known by its headers alone.
        const landing = page && ((0,response/* isOk */.HQ)(page) || (0,response/* isRunTime */.tn)(page.failure)) && judge.landingOf(path, page);
        if (!page || !landing || (read[0]?.id === pages_known/* HOME_ID */.yt && (0,address/* isSamePage */.kj)(landing, read[0].url)))
            return;
        // The canonical of an unlisted file tells best which spelling serves it.
        const url = id === undefined && page.canonical && (0,address/* isSamePage */.kj)(page.canonical, landing) ? page.canonical : landing;
        // A platform that refuses the page, or lacks it, does not keep it in search either.
        const isPartial = page.noindex && judges.some((each) => !saysNoindex(each) && (pageOn(each)?.status ?? 0) < 400);
        read.push({ url, page, id, platforms: isPartial ? platformsWhere(judges, saysNoindex) : undefined });
    };
    asked.filterIds((id) => id < known.current.size).each((path, id) => add(path, ({ answers }) => answers.byId[id], id));
    for (const path of [...unlisted, ...mustCrawl])
        add(path, ({ answers }) => answers.others.get(path));
    return read;
}


/***/ }),

/***/ 48648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ isShortText),
/* harmony export */   V9: () => (/* binding */ ruleBehind),
/* harmony export */   Zc: () => (/* binding */ emptyPage),
/* harmony export */   ru: () => (/* binding */ reportedVerdict),
/* harmony export */   ut: () => (/* binding */ causeKeyOf),
/* harmony export */   wW: () => (/* binding */ hasLostText)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);


function emptyPage(page, reason) {
    return { outcome: 'empty', isLost: true, page, reason };
}
/** A page that only some platforms lose counts as indexable, but findings are about that loss. */
function reportedVerdict(verdict) {
    return verdict.partialLoss ?? verdict;
}
/** Whether a main text that had `before` characters is now as good as gone. */
function hasLostText(before, now) {
    return now === 0 ? before >= 50 : before >= 500 && now < before / 10 && isShortText(now);
}
function isShortText(length) {
    return length < 200;
}
/** The rule of a config file that is behind an outcome. */
function ruleBehind({ outcome, page, reason }) {
    if (outcome === 'noindex')
        return page?.noindex?.source;
    const byRule = page?.redirect?.status ? page.redirect.source : undefined;
    if (outcome === 'redirected')
        return byRule;
    // A fall-back serves the same empty file as home, and the file is the cause.
    const isAboutFile = outcome === 'not-canonical' || (outcome === 'empty' && reason !== 'catch-all');
    return isAboutFile ? undefined : (page?.source ?? byRule);
}
/** The same for pages that have their outcome for one cause: a status, a rule or a target. */
function causeKeyOf(verdict) {
    const { outcome, isLost, page, reason = '', target, targetVerdict, platforms = [] } = verdict;
    if (target && !isLost)
        return outcome;
    const rule = ruleBehind(verdict);
    const detail = () => {
        if (outcome === 'noindex')
            return page?.noindex?.by;
        if (reason === 'target-shared')
            return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(target?.path ?? '');
        if (target)
            return targetVerdict?.outcome ?? target.origin;
        return reason || (page?.failure?.cause ?? page?.status);
    };
    return `${outcome} ${reason} ${detail()} ${rule ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(rule) : ''} ${platforms}`;
}


/***/ }),

/***/ 74335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z4: () => (/* binding */ toClaims),
/* harmony export */   _j: () => (/* binding */ allowedPathsIn),
/* harmony export */   zn: () => (/* binding */ prove)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_url_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97593);
/* harmony import */ var _policy_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3142);
/* harmony import */ var _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74035);
/* harmony import */ var _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35994);
/* harmony import */ var _robots_proof_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96007);






// One rule is enough to break an entry, so only the first are shown.
const MAX_RULES_SHOWN = 20;
const MAX_WILDCARD_BLOCKS_SHOWN = 3;
// A large policy shows fewer for each entry, so that its findings fit in memory.
const MAX_RULES_SHOWN_IN_ALL = 4000;
/** Sorts the known URLs under the entries, in one pass for all of them. */
function toClaims(entries, realUrls) {
    if (entries.length === 0)
        return [];
    const patterns = new _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_2__/* .PatternSet */ .D(entries.map(({ pattern }) => pattern));
    const indexes = realUrls.map((urls) => urls.index((path, add) => patterns.matching(path).forEach(add)));
    return entries.map((entry, position) => ({
        entry,
        realUrls: indexes.flatMap((index) => index.get(position) ?? []),
    }));
}
function prove(context, claims, robots) {
    const prover = new Prover(context);
    return claims.map(({ entry, realUrls }) => {
        const proof = { entry, realUrls, violations: [], wildcardBlocks: [], undecided: [] };
        for (const agent of entry.agents)
            prover.prove(proof, agent, robots.rulesFor(agent));
        return proof;
    });
}
/** Open paths of a set. If it yields none, there are none. */
function* allowedPathsIn(paths, rules, budget) {
    const anyPath = (0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultVerdict */ .Ti)(paths, rules);
    if (anyPath.rule?.allow === false)
        yield* (0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .winningRules */ .QQ)(paths, rules, rules.allows, budget);
    else
        yield anyPath;
}
class Prover {
    context;
    budget = new _robots_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .Budget */ .__();
    prefixRules = new Map();
    constructor(context) {
        this.context = context;
    }
    /** Adds what holds for one crawler to the proof. */
    prove(proof, agent, rules) {
        if (!this.budget.attempt(() => this.findViolations(proof, agent, rules)))
            proof.undecided.push(agent);
    }
    findViolations({ entry, realUrls, violations, wildcardBlocks }, agent, rules) {
        const { budget, context } = this;
        const mustCrawl = entry.list === 'must-crawl';
        const scope = (0,_policy_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(entry, agent, context.policy, budget);
        const share = Math.ceil(MAX_RULES_SHOWN_IN_ALL / context.policy.entries.length);
        const violationsBefore = violations.length;
        for (const known of realUrls) {
            const byRule = known.groupBy((path) => {
                const rule = rules.winner(path);
                const isWrong = (rule?.allow ?? true) !== mustCrawl && scope.some((paths) => (0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(paths, path));
                return isWrong ? (rule ?? null) : undefined;
            });
            for (const [rule, urls] of byRule)
                violations.push({ agent, urls, rule: rule ?? undefined });
        }
        if ((0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(entry.pattern) && violations.length > violationsBefore)
            return;
        const toViolation = ({ path, rule }) => {
            const address = { origin: context.baseUrl.origin, path };
            return { agent, rule, urls: (0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(entry.pattern) ? _common_url_set_js__WEBPACK_IMPORTED_MODULE_0__/* .UrlSet */ .cW.of(address) : _common_url_set_js__WEBPACK_IMPORTED_MODULE_0__/* .UrlSet */ .cW.example(address) };
        };
        const waivers = (0,_policy_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .waiversFor */ .xW)(context.policy, mustCrawl ? 'must-crawl-blocked' : 'must-block-open', agent);
        for (const paths of (0,_policy_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .splitByWaivers */ .NB)(scope, waivers, budget)) {
            const wrong = mustCrawl ? this.blockedPathsIn(paths, rules) : allowedPathsIn(paths, rules, budget);
            violations.push(...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .take */ .s)(wrong, Math.min(share, MAX_RULES_SHOWN)).map(toViolation));
        }
        if (!mustCrawl || violations.length > violationsBefore)
            return;
        // No plain prefix rule wins here, so any Disallow that does win has a wildcard.
        for (const paths of scope) {
            const blocked = (0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .winningRules */ .QQ)(paths, rules, rules.disallows, budget);
            wildcardBlocks.push(...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .take */ .s)(blocked, Math.min(share, MAX_WILDCARD_BLOCKS_SHOWN)).map(toViolation));
        }
    }
    /** Blocked paths of a set: an arbitrary one, or those of plain prefix rules that point into it. */
    *blockedPathsIn(paths, rules) {
        const anyPath = (0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultVerdict */ .Ti)(paths, rules);
        if (anyPath.rule?.allow === false)
            return yield anyPath;
        const prefixRules = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(this.prefixRules, rules, () => rules.disallows.filter(({ pattern }) => !(0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .hasInnerStar */ .h2)(pattern) && !pattern[0].includes('?')));
        yield* (0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .winningRules */ .QQ)(paths, rules, prefixRules, this.budget);
    }
}


/***/ }),

/***/ 85665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ agentsToCompare),
  D: () => (/* binding */ compareRules)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/url-set.ts
var url_set = __webpack_require__(97593);
// EXTERNAL MODULE: ./src/policy/scope.ts
var scope = __webpack_require__(3142);
// EXTERNAL MODULE: ./src/robots/agents.ts
var agents = __webpack_require__(48815);
// EXTERNAL MODULE: ./src/robots/pattern.ts
var pattern = __webpack_require__(74035);
// EXTERNAL MODULE: ./src/robots/proof.ts
var proof = __webpack_require__(96007);
;// CONCATENATED MODULE: ./src/robots/diff.ts



/** Finds the paths that `before` allows and `after` blocks. Swap the two to find the paths that became allowed. */
class RuleSetDiff {
    before;
    after;
    addedDisallows;
    keptDisallows;
    removedAllows;
    keptAllows;
    constructor(before, after) {
        this.before = before;
        this.after = after;
        const [added, keptDisallows] = partition(after.disallows, before.disallows);
        this.addedDisallows = new Set(added);
        this.keptDisallows = keptDisallows;
        [this.removedAllows, this.keptAllows] = partition(before.allows, after.allows);
    }
    /** Every newly blocked path is caused by one of these, because the other rules keep their ranks. */
    get changedRules() {
        return [...this.addedDisallows, ...this.removedAllows];
    }
    /** The added Disallow or removed Allow that makes a path blocked. Undefined if it is not newly blocked. */
    causeOf(path) {
        const blocker = this.after.blocker(path);
        if (!blocker)
            return undefined;
        const oldWinner = this.before.winner(path);
        if (oldWinner && !oldWinner.allow)
            return undefined;
        return this.addedDisallows.has(blocker) ? blocker : oldWinner;
    }
    /** One of `paths` that is newly blocked because of `changed`. Undefined proves that there is none. */
    findBlockedExample(changed, paths, budget) {
        const isCause = (path) => this.causeOf(path) === changed;
        const [own, other] = changed.allow ? [this.before, this.after] : [this.after, this.before];
        for (const part of (0,proof/* restrictTo */.mO)(paths, changed.pattern, budget)) {
            const generalPath = (0,pattern/* mostGeneralPath */.B)(part.include);
            if (own.winner(generalPath) !== changed)
                continue;
            if (isCause(generalPath))
                return (0,proof/* examplePath */.Ag)(part, isCause);
            for (const opposing of (0,proof/* rulesThatCanWin */.pO)(part, other, this.opposingRules(changed), budget)) {
                const path = (0,proof/* findPath */.Hh)(part, opposing.pattern, isCause, budget);
                if (path !== undefined)
                    return path;
            }
        }
        return undefined;
    }
    /** The rules that could give the opposite verdict in the other set. A kept rule must be weaker than `changed`. */
    opposingRules(changed) {
        const isWeaker = (rule) => rule.rank < changed.rank;
        return changed.allow
            ? this.keptDisallows.filter(isWeaker)
            : [...this.removedAllows, ...this.keptAllows.filter(isWeaker)];
    }
}
function partition(rules, others) {
    const otherRanks = new Map(others.map(({ text, rank }) => [text, rank]));
    const byShared = (0,collections/* groupBy */.$z)(rules, ({ text, rank }) => otherRanks.get(text) === rank);
    return [byShared.get(false) ?? [], byShared.get(true) ?? []];
}

;// CONCATENATED MODULE: ./src/analysis/rule-changes.ts






// Each crawler with rules of its own needs a diff of its own, and some files name thousands.
const MAX_NAMED_AGENTS = 100;
/** Compares two files by what they mean. */
function compareRules(before, after, context) {
    const { policy, origin, agents, realUrls, findingIds } = context;
    const budget = new proof/* Budget */.__();
    let isComplete = true;
    const findChanges = (diff, alike) => {
        const { changedRules } = diff;
        if (changedRules.length === 0)
            return [];
        const changes = realUrls.flatMap((urls) => [...urls.groupBy((path) => diff.causeOf(path))]);
        const waivers = (0,collections/* unique */.Am)(alike.flatMap((agent) => findingIds.flatMap((id) => (0,scope/* waiversFor */.xW)(policy, id, agent))));
        for (const rule of changedRules) {
            const isFinished = budget.attempt(() => {
                for (const paths of (0,scope/* splitByWaivers */.NB)([proof/* ALL_PATHS */.fQ], waivers, budget)) {
                    const path = diff.findBlockedExample(rule, paths, budget);
                    if (path !== undefined)
                        changes.push([rule, url_set/* UrlSet */.cW.example({ origin, path })]);
                }
            });
            isComplete &&= isFinished;
        }
        return changes;
    };
    const blockedOnlyBy = (closed, open) => [...(0,collections/* groupBy */.$z)(agents, (agent) => open.robots.rulesFor(agent))].flatMap(([openRules, some]) => [...(0,collections/* groupBy */.$z)(some, (agent) => closed.robots.rulesFor(agent))].flatMap(([closedRules, alike]) => findChanges(new RuleSetDiff(openRules, closedRules), alike).flatMap(([rule, urls]) => alike.map((agent) => ({ agent, urls, rule, file: rule.allow ? open : closed })))));
    return { before, blocked: blockedOnlyBy(after, before), allowed: blockedOnlyBy(before, after), isComplete };
}
/** The checked crawlers, and the named ones whose rules are not written alike in both files. */
function agentsToCompare(policy, before, after) {
    const linesOf = ({ robots }, agent) => robots.groupsFor(agent).groups.flatMap(({ lines }) => lines);
    const differs = (agent) => {
        const [now, old] = [linesOf(after, agent), linesOf(before, agent)];
        return now.length !== old.length || now.some(({ text }, index) => text !== old[index]?.text);
    };
    const named = [...after.robots.namedAgents, ...before.robots.namedAgents].filter(differs);
    return (0,agents/* uniqueAgents */.Gy)([...policy.agents, ...named]).slice(0, policy.agents.length + MAX_NAMED_AGENTS);
}


/***/ }),

/***/ 27802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q$: () => (/* binding */ unreadReferences),
/* harmony export */   R0: () => (/* binding */ isUnreachable),
/* harmony export */   oG: () => (/* binding */ analyzeOrigins),
/* harmony export */   rB: () => (/* binding */ namesOrigin)
/* harmony export */ });
/* harmony import */ var _collect_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39799);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);
/* harmony import */ var _common_origins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40022);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(610);




function analyzeOrigins(facts, baseline) {
    const { baseUrl, originFrom, cname } = facts;
    const isAssumed = originFrom === 'sitemap' && !isUnreachable(facts, baseUrl.origin);
    const isConfirmed = namesOrigin(cname?.origin, baseUrl.origin);
    const isOriginSuspect = isAssumed && !isConfirmed && (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeTestOrigin */ .Eq)(baseUrl.origin);
    const declared = isOriginSuspect ? declaredOrigin(facts) : undefined;
    // A site on a domain of its own has no base path there.
    const mayHaveMoved = isAssumed && !(isConfirmed && baseUrl.path === '/');
    return {
        references: resolveReferences(facts),
        offSiteUrls: findOffSiteUrls(facts),
        isOriginSuspect,
        expectedOrigin: declared ?? (baseline && mayHaveMoved ? addressLeft(baseline.baseUrl, baseUrl) : undefined),
    };
}
/** Whether the domain in a CNAME file is that of an origin, `www` aside. */
function namesOrigin(cname, origin) {
    return cname !== undefined && origin !== '' && (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .isProductionOrVariant */ .wJ)(cname, origin);
}
/** No search engine can reach it, and the user did not say that this is meant. */
function isUnreachable({ namedOrigins }, origin) {
    return (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .isDevelopmentOrigin */ .me)(origin) && !namedOrigins.has(origin);
}
function declaredOrigin({ candidate, cname, robotsByOrigin }) {
    const lines = candidate.robots.sitemaps.map(({ value, number }) => ({
        origin: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(value)?.origin ?? '',
        by: 'line',
        location: { file: candidate.name, line: number },
    }));
    const named = cname?.origin ? [{ ...cname, origin: cname.origin, by: 'cname' }, ...lines] : lines;
    return named.find(({ origin }) => (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeProductionOrigin */ .CP)(origin) && !robotsByOrigin.has(origin));
}
/** The baseline's address, if the site has left it for another in a way that is seldom meant. */
function addressLeft(before, now) {
    const isKept = [before.origin, before.origin.replace(/^http:/, 'https:')].some((origin) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBaseUrl */ .ox)({ ...before, origin }) === (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBaseUrl */ .ox)(now));
    // A site starts on its platform's domain, and later gets another. But it does not move to a preview.
    const isMovingOut = (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlatformOrigin */ .Ix)(before.origin) && now.origin !== before.origin && (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeProductionOrigin */ .CP)(now.origin);
    if (isKept || isMovingOut || !(0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeProductionOrigin */ .CP)(before.origin))
        return undefined;
    return { origin: before.origin, basePath: before.path, by: 'baseline' };
}
function findOffSiteUrls(facts) {
    const { baseUrl, robotsByOrigin, sitemaps } = facts;
    const offSitePart = (urls) => {
        if (urls.origin === '' || robotsByOrigin.has(urls.origin))
            return undefined;
        if (urls.origin !== baseUrl.origin || isUnreachable(facts, urls.origin))
            return urls;
        return baseUrl.path === '/' ? undefined : urls.filter((path) => !(0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(path, baseUrl.path));
    };
    const offSite = (0,_collect_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_0__/* .urlsOf */ .Wn)(sitemaps).flatMap((urls) => offSitePart(urls) ?? []);
    return new Map(offSite.filter(({ size }) => size > 0).map((urls) => [urls.origin, urls]));
}
/** What came of each reference to a sitemap, which is clear only once the origin is known. */
function resolveReferences(facts) {
    const { baseUrl, candidate, robotsByOrigin, sitemaps, servedOrigin } = facts;
    const isSameSite = ({ address, file, by }) => {
        const origin = address?.origin || baseUrl.origin;
        const isOwnOrigin = origin === baseUrl.origin || (robotsByOrigin.has(origin) && (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .robotsFileFor */ .Hd)(facts, origin) === candidate);
        return (isOwnOrigin || file.otherOrigin !== undefined || by === 'option' || by === 'default' || baseUrl.origin === '');
    };
    const ownFiles = new Set(sitemaps.references.filter(isSameSite).map(({ file }) => file));
    return sitemaps.references.map((reference) => {
        if (isSameSite(reference))
            return { ...reference, status: 'same-site' };
        const { file, address } = reference;
        // A running site that names its own address was asked at that address, whoever else names the file.
        const isTaken = ownFiles.has(file) && !(servedOrigin && address?.origin === servedOrigin);
        return { ...reference, status: file.problem || isTaken ? 'not-read' : 'read-from-local-copy' };
    });
}
/** The references whose sitemap went unread. A Sitemap line for another host counts only if no sitemap was read. */
function unreadReferences({ references }) {
    const hasReadAny = references.some(({ file }) => !file.problem);
    return references.filter(({ status, by, file }) => status === 'not-read' ? by === 'index' || !hasReadAny : file.problem !== undefined);
}


/***/ }),

/***/ 42204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wd: () => (/* binding */ CHANGE_IDS),
  ui: () => (/* binding */ CHECKS),
  jo: () => (/* binding */ FINDING_IDS),
  Dq: () => (/* binding */ STAGING_IDS)
});

// EXTERNAL MODULE: ./src/analysis/blocks.ts
var blocks = __webpack_require__(610);
// EXTERNAL MODULE: ./src/collect/robots-file.ts
var robots_file = __webpack_require__(34392);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/url-set.ts
var url_set = __webpack_require__(97593);
// EXTERNAL MODULE: ./src/robots/agents.ts
var robots_agents = __webpack_require__(48815);
// EXTERNAL MODULE: ./src/robots/edit.ts
var edit = __webpack_require__(52517);
// EXTERNAL MODULE: ./src/checks/shared/page-wording.ts
var page_wording = __webpack_require__(16045);
// EXTERNAL MODULE: ./src/checks/shared/platform-advice.ts
var platform_advice = __webpack_require__(21249);
// EXTERNAL MODULE: ./src/checks/shared/rule-wording.ts
var rule_wording = __webpack_require__(76784);
;// CONCATENATED MODULE: ./src/checks/access.ts









const RECRAWL = ' Google keeps a robots.txt for about a day, so then ask for a recrawl in Search Console, under Settings, robots.txt.';
function* sitewideDisallow(analysis) {
    const { catchAllBlocks, listedBlocks, policy } = analysis;
    for (const catchAll of catchAllBlocks) {
        if (!catchAll.isSitewide || !policy.agents.includes(catchAll.agent))
            continue;
        const site = catchAll.file.origin ? `all of ${(0,format/* quote */.hD)(catchAll.file.origin)}` : 'the whole site';
        const effect = ({ agents, count }) => `shuts ${(0,format/* formatAgents */._O)(agents)} out of ${site}${count > 0 ? `, with ${(0,format/* pluralize */.td)(count, 'sitemap URL')}` : ''}`;
        const listed = listedBlocks.filter(({ agent, rule }) => agent === catchAll.agent && rule === catchAll.rule);
        for (const block of [...listed, catchAll])
            yield { ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect), causedBy: undefined, fix: () => openSite(block, analysis) };
    }
}
function openSite(block, { baseUrl, isDeployed, policy }) {
    const { file, rule } = block;
    const { servedFrom } = file.response;
    const isLive = servedFrom !== undefined && (servedFrom === baseUrl.origin || file.origin !== undefined || isDeployed);
    const recrawl = isLive ? RECRAWL : '';
    const alternative = file.origin
        ? 'Or make that host redirect to your origin.'
        : 'If the rule is meant for staging, build for production here, and check staging with `expect: blocked`.';
    return {
        file,
        edits: [...splitGroup(block, policy.agents, recrawl), (0,rule_wording/* removal */.r2)(file.robots, [rule.line], alternative + recrawl)],
        otherwise: `Replace the rule with rules for only the paths that must be blocked. ${alternative}${recrawl}`,
    };
}
/** For a group whose last names are of crawlers that are not checked. */
function splitGroup(block, checked, recrawl) {
    const names = namesOfGroup(block);
    const lastChecked = names.findLastIndex(({ value }) => (0,robots_agents/* hasAgent */.YL)(checked, (0,robots_agents/* tokenOf */.B9)(value)));
    const next = names[lastChecked + 1];
    if (lastChecked < 0 || !next)
        return [];
    const advice = `The rule looks meant for ${(0,rule_wording/* quoteLine */.tQ)(next)}, but only a rule ends a group, so the crawlers above that line share it. ` +
        `End their group with \`Allow: /\`.${recrawl}`;
    return [{ edit: { insertAfter: new Map([[next.number - 1, ['Allow: /']]]) }, advice }];
}
function namesOfGroup({ file, rule }) {
    return file.robots.groups.find((group) => group.rules.includes(rule))?.agents ?? [];
}
function* homeBlocked(analysis) {
    const why = 'Crawlers find the rest of a site through its home page.';
    const homes = (0,blocks/* robotsFiles */.lL)(analysis).map((file) => url_set/* UrlSet */.cW.of((0,blocks/* homeOf */.lt)(analysis, file)));
    for (const block of (0,blocks/* findBlocks */.yM)(analysis, homes, analysis.policy.agents)) {
        const { file, rule, agent } = block;
        // Home may have a rule of its own beside the one that blocks all else.
        const catchAll = (0,rule_wording/* catchAllFor */.Ee)(analysis, file, agent);
        const otherwise = `Narrow the rule, as far as the policy lets you. ${why}`;
        yield {
            ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, ({ agents }) => `blocks the home page for ${(0,format/* formatAgents */._O)(agents)}`),
            causedBy: catchAll && { id: 'sitewide-disallow', group: catchAll.rule },
            fix: { file, edits: [(0,rule_wording/* removal */.r2)(file.robots, [rule.line], why)], otherwise },
        };
    }
}
const IF_MEANT = 'If the block is meant, set `bing-blocked: off` under `severity`.';
function* bingBlocked(analysis) {
    const { candidate, policy } = analysis;
    const block = (0,rule_wording/* catchAllFor */.Ee)(analysis, candidate, 'Bingbot');
    if (!block?.isSitewide || (0,robots_agents/* hasAgent */.YL)(policy.agents, 'Bingbot'))
        return;
    // The rule is not about Bing if a checked crawler obeys it too.
    if (policy.agents.some((agent) => (0,rule_wording/* catchAllFor */.Ee)(analysis, candidate, agent)?.rule === block.rule))
        return;
    yield {
        ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, () => 'shuts Bingbot out of the whole site'),
        fix: { edits: [unblockBing(block)], otherwise: `Narrow the rule for Bingbot. ${IF_MEANT}` },
    };
}
/** If Bing has the group to itself, removing its name would give the rule to the group above. */
function unblockBing(block) {
    const names = namesOfGroup(block);
    const bingNames = names.filter(({ value }) => ['bingbot', 'msnbot'].includes((0,robots_agents/* tokenOf */.B9)(value)));
    const isShared = bingNames.length > 0 && bingNames.length < names.length;
    if (!isShared)
        return (0,rule_wording/* removal */.r2)(block.file.robots, [block.rule.line], IF_MEANT);
    const advice = `Remove ${(0,format/* formatList */.ki)(bingNames.map(rule_wording/* quoteLine */.tQ))}. ${IF_MEANT}`;
    return { edit: { replace: (0,edit/* atLines */.P4)(bingNames, []) }, advice };
}
function* allowList(analysis) {
    const effect = ({ agents }) => `keeps ${(0,format/* formatAgents */._O)(agents)} out of every page that no Allow names`;
    const fix = 'Nothing, if that is meant. Each new section will need an Allow of its own.';
    for (const block of analysis.catchAllBlocks) {
        if (!block.isSitewide && analysis.policy.agents.includes(block.agent))
            yield { ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect), fix };
    }
}
function* unexpectedlyOpen(analysis) {
    const { candidate, baseUrl, policy } = analysis;
    if (!(0,robots_file/* hasKnownRules */.fB)(candidate))
        return;
    // GitHub Pages has no login, and no way to set a header.
    const hide = (0,platform_advice/* platformOf */.tj)({}, analysis) === 'github-pages'
        ? 'Put `<meta name="robots" content="noindex">` in every page.'
        : 'Put this site behind a login, or send `X-Robots-Tag: noindex` with every page.';
    for (const agent of policy.agents) {
        const rules = candidate.robots.rulesFor(agent);
        const examples = [url_set/* UrlSet */.cW.example(baseUrl), (0,blocks/* arbitraryPage */.qn)(analysis, candidate, agent)];
        for (const known of [...(0,blocks/* sitemapUrlsFor */.he)(analysis, candidate), ...examples]) {
            const urls = known.filter((path) => !rules.blocker(path));
            if (urls.size === 0)
                continue;
            yield {
                agent,
                urls,
                location: (0,rule_wording/* locationOf */.hD)(candidate, rules.winner(urls.first.path)?.line),
                message: ({ agents, count }) => `The site should be blocked, but ${(0,format/* formatAgents */._O)(agents)} may crawl ${count > 0 ? (0,format/* pluralize */.td)(count, 'sitemap URL') : 'it'}`,
                fix: `${hide} Or serve a robots.txt at the root of its host that holds only \`User-agent: *\` and \`Disallow: /\`.`,
            };
        }
    }
}
function* sitewideNoindex({ sitewideNoindex: found, previewNoindex, table }) {
    if (found) {
        const { urls, scope, noindex, page, isDoubtful } = found;
        const situation = scope === 'many' ? 'many-found-pages' : undefined;
        const what = `${(0,page_wording/* describeNoindex */.VK)(noindex)}${page.inBrowser ? ' that a script adds' : ''}`;
        const effect = `Google will drop ${scope === 'many' ? 'them' : 'the site'} from its index${(0,page_wording/* onPlatforms */.gR)(found)}`;
        const fix = noindex.source
            ? 'Remove the rule, or limit it to previews and staging.'
            : 'Remove it for production. It usually comes from an environment switch, or a setting that hides the site from search.';
        yield {
            urls,
            group: 'production',
            location: sourceOf(found),
            situation: isDoubtful ? 'doubtful' : situation,
            message: ({ count }) => `${whoSays(found, count, table.sample !== undefined)} ${what}, so ${effect}`,
            fix: (0,page_wording/* withCaveats */.iZ)(found, fix),
        };
    }
    else if (previewNoindex) {
        yield {
            location: sourceOf(previewNoindex),
            situation: 'on-preview',
            message: 'This preview is served with a noindex header, as most hosts do for previews',
            fix: 'To be sure that production has no such header, check it after the deploy, with `matches`.',
        };
    }
}
function whoSays({ scope }, count, isSample) {
    return {
        home: count > 1
            ? `Home and ${(0,format/* pluralize */.td)(count - 1, isSample ? 'more sampled page' : 'more page')} say`
            : 'The home page says',
        other: 'Every page but home says',
        built: 'Every page that has a file says',
        many: `${(0,format/* pluralize */.td)(count, 'page')} that links lead to say`,
    }[scope];
}
function sourceOf({ noindex, page }) {
    return noindex.source ?? (page.name === undefined ? undefined : { file: page.name });
}

// EXTERNAL MODULE: ./src/collect/pages/known.ts
var known = __webpack_require__(44250);
// EXTERNAL MODULE: ./src/collect/pages/page.ts
var pages_page = __webpack_require__(67606);
// EXTERNAL MODULE: ./src/collect/sitemaps/sitemaps.ts
var sitemaps_sitemaps = __webpack_require__(39799);
// EXTERNAL MODULE: ./src/common/address.ts
var common_address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/checks/shared/page-occurrences.ts
var page_occurrences = __webpack_require__(76247);
;// CONCATENATED MODULE: ./src/checks/blocked-urls.ts











function* sitemapUrlBlocked(analysis) {
    const effect = ({ count, agents }) => `blocks ${(0,format/* pluralize */.td)(count, 'sitemap URL')} for ${(0,format/* formatAgents */._O)(agents)}`;
    for (const block of analysis.listedBlocks) {
        const { file, rule, agent } = block;
        const whole = { ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect), fix: { unblock: block, listedAs: 'pages' } };
        const home = (0,blocks/* homeOf */.lt)(analysis, file).path;
        if (whole.causedBy || file.robots.rulesFor(agent).blocker(home) !== rule) {
            yield whole;
            continue;
        }
        for (const [isHome, urls] of block.urls.groupBy((path) => path === home))
            yield { ...whole, urls, causedBy: isHome ? { id: 'home-blocked', group: rule } : undefined };
    }
}
function sitemapFileBlocked(analysis) {
    const { references, robotsByOrigin, baseUrl, policy } = analysis;
    const addresses = references.flatMap(({ address, file, status }) => {
        if (!address || status === 'not-read')
            return [];
        const origin = robotsByOrigin.has(address.origin) ? address.origin : baseUrl.origin;
        // The candidate says nothing of a file on another host.
        return file.otherOrigin !== undefined && address.origin !== origin ? [] : [{ origin, path: address.path }];
    });
    const urls = [...(0,collections/* groupBy */.$z)(addresses, ({ origin }) => origin)].map(([origin, some]) => new url_set/* UrlSet */.cW(origin, (0,collections/* unique */.Am)(some.map(({ path }) => path))));
    const effect = ({ count, agents }) => `keeps ${(0,format/* formatAgents */._O)(agents)} from reading ${(0,format/* pluralize */.td)(count, 'sitemap')}`;
    return (0,blocks/* findBlocks */.yM)(analysis, urls, policy.agents).map((block) => (0,rule_wording/* aboutBlock */.x3)(analysis, block, effect));
}
const LINKS = {
    image: { noun: 'image', fetchedBy: ['Googlebot-Image'] },
    thumbnail: { noun: 'video', fetchedBy: [robots_file/* GOOGLEBOT */.rE, 'Googlebot-Image'] },
    video: { noun: 'video', fetchedBy: [robots_file/* GOOGLEBOT */.rE, 'Googlebot-Video'] },
    player: { noun: 'video', fetchedBy: [robots_file/* GOOGLEBOT */.rE] },
    alternate: { noun: 'hreflang', fetchedBy: [robots_file/* GOOGLEBOT */.rE] },
};
function* sitemapLinkBlocked(analysis) {
    const { sitemaps, baseUrl, robotsByOrigin } = analysis;
    const isChecked = ({ origin }) => origin === baseUrl.origin || robotsByOrigin.has(origin);
    const effect = ({ all, count, agents }) => {
        const links = (0,format/* pluralize */.td)(count, `${(0,format/* formatList */.ki)((0,collections/* unique */.Am)(all.flatMap(({ noun }) => noun ?? [])))} link`);
        return `blocks ${links} of the sitemap for ${(0,format/* formatAgents */._O)(agents)}`;
    };
    for (const [kind, { noun, fetchedBy }] of Object.entries(LINKS)) {
        for (const block of (0,blocks/* findBlocks */.yM)(analysis, (0,sitemaps_sitemaps/* urlsOf */.Wn)(sitemaps, kind).filter(isChecked), fetchedBy))
            yield { ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect), noun, fix: { unblock: block, listedAs: 'links' } };
    }
}
function homeRendersBlank(analysis) {
    const [home] = analysis.table.readPages;
    const html = home?.id === known/* HOME_ID */.yt ? home.page.html : undefined;
    if (!home || !html || html.textLength > 0 || !(0,rule_wording/* isCrawlable */.au)(analysis, home.url))
        return [];
    const scripts = (0,pages_page/* scriptsOf */.Sf)(home.page);
    const areBlocked = (some) => some.length > 0 && !some.some(({ path }) => (0,rule_wording/* isCrawlable */.au)(analysis, { ...home.url, path }));
    // A bundler's entry is a module. Where there is none, any one open script may be the app.
    const isBlank = areBlocked(scripts.filter(({ kind }) => kind === 'module')) ||
        (!html.resources.hasForeignModule && areBlocked(scripts));
    const paths = isBlank ? scripts.map(({ path }) => path) : [];
    const effect = 'blocks the scripts of a home page that has no text without them, so Google sees it blank';
    return (0,rule_wording/* blocksOfPaths */.q1)(analysis, paths).map((block) => (0,rule_wording/* aboutBlock */.x3)(analysis, block, () => effect));
}
function* resourceBlocked(analysis) {
    const lists = analysis.table.readPages.flatMap(({ url, page: { html, noindex } }) => html?.resources.files.length && !noindex && (0,rule_wording/* isCrawlable */.au)(analysis, url) ? [html.resources] : []);
    const paths = (0,collections/* unique */.Am)(lists).flatMap(({ files }) => files.map(({ path }) => path));
    const renderers = analysis.policy.agents.filter((agent) => agent !== '*');
    const effect = ({ count, agents }) => `blocks ${(0,format/* pluralize */.td)(count, 'script or stylesheet', 'scripts or stylesheets')} that ${(0,format/* formatAgents */._O)(agents)} would render pages with`;
    for (const block of (0,rule_wording/* blocksOfPaths */.q1)(analysis, paths, renderers)) {
        const occurrence = (0,rule_wording/* aboutBlock */.x3)(analysis, block, effect);
        yield { ...occurrence, causedBy: occurrence.causedBy ?? { id: 'home-renders-blank', group: block.rule } };
    }
}
function* canonicalBlocked(analysis) {
    const links = analysis.table.readPages.flatMap(({ url, page: { canonical, noindex }, id }) => canonical?.origin === url.origin && !noindex && !(0,common_address/* isSamePage */.kj)(canonical, url)
        ? [{ from: url, to: canonical, isListed: id !== undefined }]
        : []);
    const duplicates = links.filter(({ to }) => (0,rule_wording/* isCrawlable */.au)(analysis, to)).map(({ from }) => from.path);
    const effect = ({ count }) => `hides the canonical link of ${(0,format/* pluralize */.td)(count, 'duplicate page')}`;
    const fix = 'Leave duplicates open to crawling, so that Google can credit them to the original.';
    for (const block of (0,rule_wording/* blocksOfPaths */.q1)(analysis, duplicates))
        yield { ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect), fix };
    for (const pageGroup of (0,page_occurrences/* reportedPages */.Sr)(analysis).filter(({ verdict }) => (0,page_occurrences/* hasBlockedCanonical */.xi)(verdict))) {
        for (const original of blockedOriginal(analysis, pageGroup.verdict.target?.path ?? ''))
            yield { ...original, situation: (0,page_occurrences/* situationOf */._7)(pageGroup), pageGroup, pageCount: pageGroup.urls.size };
    }
    for (const { from, to, isListed } of links) {
        if (!isListed && (0,rule_wording/* isCrawlable */.au)(analysis, from))
            yield* blockedOriginal(analysis, to.path);
    }
}
function blockedOriginal(analysis, path) {
    const effect = ({ count }) => `blocks ${(0,format/* pluralize */.td)(count, 'URL')} that other pages name as their canonical`;
    return (0,rule_wording/* blocksOfPaths */.q1)(analysis, [path]).map((block) => ({
        ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect),
        // The duplicates that the same rule blocks are another finding.
        group: block.rule.line,
        fix: 'Unblock each such URL, or point the canonical links at one that is open.',
    }));
}
function* noindexUnreachable(analysis) {
    const isMeant = (0,rule_wording/* meantToBeBlocked */.MT)(analysis);
    const paths = analysis.table.readPages
        .filter(({ url, page }) => page.noindex && !(0,rule_wording/* isCrawlable */.au)(analysis, url) && !isMeant(url.path))
        .map(({ url }) => url.path);
    const effect = ({ count }) => `hides the noindex of ${(0,format/* pluralize */.td)(count, 'page')}, which Google can then still list`;
    for (const block of (0,rule_wording/* blocksOfPaths */.q1)(analysis, paths)) {
        yield {
            ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect),
            ...(analysis.sitewideNoindex && { causedBy: { id: 'sitewide-noindex' } }),
            fix: 'To keep a page out of the index, leave it open to crawling. If the block matters more, list it under `must-block`.',
        };
    }
}

// EXTERNAL MODULE: ./src/analysis/pages/verdict.ts
var pages_verdict = __webpack_require__(48648);
// EXTERNAL MODULE: ./src/analysis/site-origin.ts
var site_origin = __webpack_require__(27802);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
// EXTERNAL MODULE: ./src/checks/check.ts
var check = __webpack_require__(44669);
// EXTERNAL MODULE: ./src/checks/shared/render-wording.ts
var render_wording = __webpack_require__(31326);
;// CONCATENATED MODULE: ./src/checks/lost-pages.ts













/** The check for one outcome of the current pages. The gate decides whether their loss is an error. */
function lostPages(outcome) {
    return (analysis) => (0,page_occurrences/* reportedPages */.Sr)(analysis)
        // A blocked canonical has a finding of its own.
        .filter(({ verdict }) => verdict.outcome === outcome && !(0,page_occurrences/* hasBlockedCanonical */.xi)(verdict))
        .map((pages) => toOccurrence(pages, analysis));
}
function toOccurrence(pages, analysis) {
    // A waiver may have taken the first page of the group.
    const verdictOf = ({ first: { urls = pages.urls } }) => (0,pages_verdict/* reportedVerdict */.ru)(urls === pages.urls ? pages.verdict : analysis.table.verdicts[urls.idAt(0)]);
    const lossOf = (finding) => describeLoss(verdictOf(finding), finding, analysis);
    return {
        urls: pages.urls,
        pageGroup: pages,
        group: `${pages.kind} ${pages.causeKey}`,
        situation: (0,page_occurrences/* situationOf */._7)(pages),
        causedBy: findingBehind(pages, analysis),
        location: (finding) => placeOf(verdictOf(finding)) ?? (0,sitemaps_sitemaps/* findSitemapWith */.XF)(analysis.sitemaps, (0,check/* firstUrl */.W)(finding)),
        message: (finding) => pagesThat(lossOf(finding).cause, pages, finding, analysis) + (0,page_wording/* onPlatforms */.gR)(verdictOf(finding)),
        fix: (finding) => (0,page_wording/* withCaveats */.iZ)(verdictOf(finding), lossOf(finding).fix),
    };
}
function findingBehind({ kind, isHome, verdict }, analysis) {
    const { outcome, page, reason, target } = verdict;
    if (outcome === 'noindex')
        return { id: 'sitewide-noindex', group: 'production' };
    if (page && (0,pages_page/* ownFileLost */.$C)(page)?.reason === 'blocked')
        return { id: 'home-renders-blank' };
    if (fixForConfig(verdict, analysis))
        return { id: 'config-unread' };
    const failure = isHome || kind === 'must-crawl' ? (0,page_occurrences/* siteFailure */.Uf)(analysis) : undefined;
    if (failure || reason !== 'target-on-other-origin')
        return failure;
    // Where the sitemap has the wrong host, links to that host or to the right one show the same wrong setting.
    const { baseUrl, expectedOrigin } = analysis;
    if (target?.origin === expectedOrigin?.origin)
        return { id: 'wrong-origin', group: 'whole-site' };
    return { id: 'wrong-origin', group: (0,site_origin/* isUnreachable */.R0)(analysis, baseUrl.origin) ? baseUrl.origin : target?.origin };
}
/** Set where a problem with the platform's config is what makes the page go missing. */
function fixForConfig({ outcome, page }, { configProblems }) {
    return configProblems.find(({ location }) => outcome === 'missing' && location === page?.source)?.fix;
}
/** The rule behind a page's outcome, or else its file. */
function placeOf(verdict) {
    const { name, redirect } = verdict.page ?? {};
    const file = name === undefined ? undefined : { file: name };
    return (0,pages_verdict/* ruleBehind */.V9)(verdict) ?? (verdict.outcome === 'redirected' ? redirect?.source : file);
}
/** "The home page is missing", "3 listed pages are missing", "About 3,000 listed pages (53 in the sample) are missing" */
function pagesThat(cause, { kind }, { all, count }, { table }) {
    if (kind === 'must-crawl')
        return `${(0,format/* pluralize */.td)(count, '`must-crawl` path')} ${count === 1 ? cause : (0,page_wording/* toPlural */.aL)(cause)}`;
    const hasHome = all.some(({ pageGroup }) => pageGroup?.isHome);
    if (hasHome && count === 1)
        return `The home page ${cause}`;
    const weight = table.sample?.weight ?? 1;
    const estimate = (0,collections/* sum */.cz)(all, ({ urls, pageGroup }) => (urls?.size ?? 0) * (pageGroup?.isInRandomSample ? weight : 1));
    const total = table.sample ? Math.max((0,page_occurrences/* roundEstimate */.fz)(estimate), count) : count;
    const pages = (0,format/* pluralize */.td)(total, kind === 'found' ? 'linked page' : 'listed page');
    const size = total > count ? `About ${pages} (${(0,format/* formatNumber */.ZV)(count)} in the sample)` : pages;
    return `${size}${hasHome ? ', home among them,' : ''} ${total === 1 ? cause : (0,page_wording/* toPlural */.aL)(cause)}`;
}
/** Says what is wrong with a finding's first page, and what went wrong there in the browser. */
function describeLoss(verdict, finding, analysis) {
    const { outcome, unrendered } = verdict;
    const { cause, fix } = describePages(verdict, finding, analysis);
    if (!unrendered)
        return { cause, fix };
    const when = ['empty', 'redirected', unrendered.outcome].includes(outcome) ? '' : ', once scripts have run';
    const failure = (0,render_wording/* failureInBrowser */.s)(verdict, analysis);
    const why = failure ? `. ${finding.count === 1 ? 'It' : 'The first'} ${failure.cause}` : '';
    return { cause: cause + when + why, fix: failure?.fix ?? fix };
}
function describePages(verdict, finding, analysis) {
    const { outcome } = verdict;
    const cause = (0,page_wording/* describeOutcome */.SS)(verdict, analysis);
    if (outcome === 'error')
        return { cause, fix: fixForError(verdict, analysis) };
    if (outcome === 'missing')
        return describeMissing(verdict, analysis, (0,check/* firstUrl */.W)(finding).path);
    if (outcome === 'empty')
        return describeEmpty(verdict, finding.count);
    if (outcome === 'redirected')
        return describeRedirect(verdict, analysis);
    if (outcome === 'not-canonical')
        return { cause, fix: fixForCanonical(verdict, analysis) };
    const ifMeant = analysis.table.known.currentKind === 'found' ? 'Waive such pages' : 'Leave such pages out of the sitemap';
    return { cause, fix: `${ifMeant}, or remove the noindex from those that belong in search.` };
}
function fixForError({ reason, page }, { serverLog = [] }) {
    if (reason === 'redirect-loop')
        return 'Look for two rules that undo each other, such as one that adds a closing slash and one that removes it. Or look for one that waits for a cookie, as Googlebot keeps none.';
    if (page?.failure)
        return page.failure.fix;
    if (page?.source)
        return 'Correct or remove the rule that gives this status. Google drops a page that keeps failing.';
    return serverLog.length > 0
        ? `Fix the error, as Google drops a page that keeps failing. The server printed:\n${serverLog.map(format/* quote */.hD).join('\n')}`
        : 'Ask the server for such a page, and read its log. Google drops a page that keeps failing.';
}
function describeMissing(verdict, analysis, path) {
    const { page, landedAt } = verdict;
    const status = `answers with status ${page?.status}`;
    if (landedAt && !(0,common_address/* isSamePage */.kj)(landedAt, { ...landedAt, path })) {
        return {
            cause: `leads to ${(0,format/* quote */.hD)(landedAt.path)}, which ${page?.status === 404 ? 'is missing' : status}`,
            fix: 'Serve that page, or point the redirect at one that is there.',
        };
    }
    const fix = fixForConfig(verdict, analysis);
    if (fix)
        return { cause: status, fix };
    return page?.noFile
        ? { cause: 'is missing: no file or rule serves the URL', fix: fixForNoFile(path, verdict, analysis) }
        : { cause: status, fix: fixForRefusal(verdict, analysis) };
}
function fixForRefusal({ page }, { servedOrigin }) {
    const isLogin = (0,response/* wantsLogin */.TL)(page);
    if (page?.source) {
        const rule = isLogin
            ? "Take this login or access rule out of production's config"
            : 'Remove the rule that gives this status';
        return `${rule}, or leave these URLs out of the sitemap.`;
    }
    if (!isLogin)
        return 'Serve each page again, redirect it, or stop listing it.';
    const ifPreview = servedOrigin === undefined ? '' : 'If this is a protected preview, pass its secret in `header`. ';
    return `${ifPreview}Leave pages that need a login out of the sitemap.`;
}
function fixForNoFile(path, verdict, analysis) {
    const { table, baseUrl, unaskedServer } = analysis;
    const { similar, differsInCase } = verdict.page?.noFile ?? {};
    const platform = (0,platform_advice/* platformOf */.tj)(verdict, analysis);
    if (similar && differsInCase)
        return `There is a ${(0,format/* quote */.hD)(similar)}, and letter case counts. Spell the URL as the file is spelled.`;
    // A framework's server goes by its routes, and its build may keep files that no route has.
    if (similar && !unaskedServer?.isNeeded) {
        const cleanUrls = similar.endsWith(`${path}.html`) ? (0,platform_advice/* cleanUrlsAdvice */.ER)(platform) : undefined;
        const advice = `List the URL that it does serve${cleanUrls ? `, or ${cleanUrls}` : ''}.`;
        return `There is a ${(0,format/* quote */.hD)(similar)}, but this host does not serve it at ${(0,format/* quote */.hD)(path)}. ${advice}`;
    }
    if (path === baseUrl.path)
        return 'Check that the build writes an index.html, and that `site` names the folder that you deploy.';
    const advice = table.isApp
        ? (0,platform_advice/* fallbackAdvice */.zw)(platform, baseUrl.path)
        : 'Build each page, or leave it out of the sitemap.';
    return `${advice} If another app serves a page, waive \`page-missing\` for its path.`;
}
function describeRedirect(verdict, analysis) {
    const status = verdict.page?.redirect?.status;
    const byPage = verdict.page?.inBrowser?.hasLeft ? 'by a script' : 'by a refresh';
    const cause = `redirects ${status ? `with status ${status}` : byPage} ${(0,page_wording/* describeTarget */.ff)(verdict, analysis)}`;
    return { cause, fix: fixForRedirect(verdict) };
}
function fixForRedirect({ reason }) {
    if (!reason)
        return 'List the new URLs in the sitemap, in place of the old ones.';
    if (reason === 'target-on-variant')
        return 'List the spelling of the host that the site redirects to, and give that as `origin`.';
    if (reason === 'target-on-other-origin')
        return 'Remove the redirect for production. If that host is meant, list it under `hosts` in the policy.';
    if (reason === 'target-lost' || reason === 'target-blocked')
        return 'Point the redirect at a page that Google can index, or leave these URLs out of the sitemap.';
    return 'Google drops pages that all redirect to one. Remove the redirect, send each page to its own replacement, or leave them out of the sitemap.';
}
function fixForCanonical({ reason, doubt, target, leadsToPage }, analysis) {
    const { baseUrl, originFrom, isOriginSuspect } = analysis;
    // An origin that was taken from the sitemap or the server may itself be the mistake.
    const isTrusted = originFrom !== 'unknown' && !isOriginSuspect && !(0,site_origin/* isUnreachable */.R0)(analysis, baseUrl.origin);
    const setAddress = isTrusted
        ? `Set the site's address in the generator to ${(0,format/* quote */.hD)(baseUrl.origin)}, and build again.`
        : "Use production's address in both the sitemap and the canonical links, and give it as `origin`.";
    if (!reason && !leadsToPage)
        return `${setAddress} It must hold the base path, and only once.`;
    if (!reason)
        return 'If they are copies, list only the originals in the sitemap. If not, give each its own URL as canonical.';
    if (reason === 'target-has-doubled-slash')
        return "Remove the closing slash from the site's address in the generator, or the one that the template adds after it.";
    if (doubt === 'query')
        return 'List each page without its query, or keep the query in its canonical link.';
    if (reason === 'target-on-variant')
        return `Use one spelling of the host in the sitemap and in the canonical links: ${(0,format/* quote */.hD)(baseUrl.origin)} or ${(0,format/* quote */.hD)(target?.origin ?? '')}.`;
    if (doubt === 'shell')
        return "Remove the canonical link from the app's HTML shell, and let the script set one for each page.";
    if (reason === 'target-on-other-origin')
        return `${setAddress} If that host has the originals, list it under \`hosts\` in the policy.`;
    if (reason === 'target-lost')
        return "Make each page's canonical link its own URL, or that of a page that Google can index.";
    return "Make each page's canonical link its own URL. One fixed link in a shared layout is the usual cause.";
}
function describeEmpty({ reason, page, doubt, unrendered }, count) {
    if (reason === 'scripts-missing' && page) {
        const rule = page.source && (0,format/* quote */.hD)((0,format/* formatLocation */.j$)(page.source));
        const ifHidden = rule ? ` If they are there, the rule at ${rule} answers in their place.` : '';
        return {
            cause: `has no text, and scripts that are missing, such as ${(0,format/* quote */.hD)((0,pages_page/* scriptsOf */.Sf)(page)[0]?.path ?? '')}`,
            fix: `Build the scripts into the site, and check that the bundler's base path is the one that the site is served at.${ifHidden}`,
        };
    }
    if (reason === 'same-content') {
        return {
            cause: `has the same title${page?.html?.title && ` (${(0,format/* quote */.hD)(page.html.title)})`} and the same text, so Google will keep one at most`,
            fix: doubt
                ? 'Open one of them, and check that the layout shows its own content. If a script fills it in, let the gate render it.'
                : 'Open one of them. It is usually an error or maintenance page, or a fall-back that stands in for pages that were not built.',
        };
    }
    if (reason === 'catch-all') {
        return {
            cause: `shows what a made-up URL shows${page?.html?.title && ` (${(0,format/* quote */.hD)(page.html.title)})`}, so a catch-all answers in place of the page`,
            fix: 'Build each page, redirect it to its new URL, or leave it out of the sitemap.',
        };
    }
    if (reason === 'text-lost') {
        return {
            cause: `has lost the text that the last deploy had. ${count === 1 ? 'Its main text' : 'The main text of the first'} is down to ${(0,format/* pluralize */.td)(page?.html?.mainTextLength ?? 0, 'character')}`,
            fix: 'Check the template, and the step that fetches the content. If a page is meant to be this short, waive `page-empty` for it.',
        };
    }
    if (reason === 'not-html') {
        return {
            cause: 'is served as JSON or as a download, and not as a web page',
            fix: 'Open one of them. If it holds an error, fix that. If it holds the page, serve it as `text/html`.',
        };
    }
    if (reason === 'like-home') {
        return {
            cause: 'shows the home page in a browser, so Google will keep only home',
            fix: "Check that the layout shows each page's own content, and that routes go by the path and not by what follows a `#`. If the site is one page, list only home.",
        };
    }
    if (unrendered) {
        const left = page?.inBrowser?.showsErrorScreen ? 'an error screen' : 'little or no text';
        const source = unrendered.page && (0,pages_page/* scriptsOf */.Sf)(unrendered.page).find(({ path }) => /\.(tsx?|jsx)$/.test(path));
        return {
            cause: reason === 'no-content' ? 'is blank in a browser' : `is left with ${left} in a browser`,
            fix: source
                ? `It loads the source file ${(0,format/* quote */.hD)(source.path)}. Build the site before this check, and deploy what the build writes.`
                : 'Open one of them with the console showing. Check that the app has a route for it, or stop listing it.',
        };
    }
    return {
        cause: 'is empty, with no text, image or script',
        fix: 'Check the template, and the step that fetches the content. Leave a page that is meant to be empty out of the sitemap.',
    };
}

// EXTERNAL MODULE: ./src/common/origins.ts
var origins = __webpack_require__(40022);
;// CONCATENATED MODULE: ./src/checks/other-answers.ts







function* servedDiffers({ servedChanges: changes, candidate }) {
    if (!changes)
        return;
    for (const { agent, urls, rule, file } of [...changes.blocked, ...changes.allowed]) {
        yield {
            agent,
            urls,
            line: rule.line,
            location: (0,rule_wording/* locationOf */.hD)(file, rule.line),
            message: ({ lines, agents }) => `The served robots.txt does not mean what ${(0,format/* quote */.hD)(changes.before.name)} does for ${(0,format/* formatAgents */._O)(agents)}: ` +
                `it ${file === candidate ? 'adds' : 'lacks'} ${(0,rule_wording/* quoteLine */.tQ)(rule.line)}${(0,format/* andMore */.v)(lines.length, 'rule')}`,
            fix: 'Purge the cache, or raise `wait`. If it still differs, a host setting or a plugin is rewriting the file.',
        };
    }
}
function* googlebotDiffers(analysis) {
    const { differences = [], pagesTried = 0 } = analysis.table.asGooglebot ?? {};
    for (const difference of differences) {
        const { urls, verdict, robots } = difference;
        const situation = refusalOf(difference, analysis);
        yield {
            urls,
            noun: robots ? 'robots.txt' : 'page',
            agent: robots_file/* GOOGLEBOT */.rE,
            situation,
            group: situation ?? (verdict ? (0,pages_verdict/* causeKeyOf */.ut)(verdict) : 'robots.txt'),
            message({ all, count }) {
                const pages = count - all.filter(({ noun }) => noun === 'robots.txt').length;
                const share = pagesTried > 1 ? `${pages} of the ${pagesTried} pages tried` : (0,format/* pluralize */.td)(pages, 'page');
                const subjects = [...(pages < count ? ['robots.txt'] : []), ...(pages > 0 ? [share] : [])];
                return `Only for Googlebot, ${subjects.join(' and ')} ${count > 1 ? 'differ: the first ' : ''}${effectOf(difference, analysis)}`;
            },
            fix: situation
                ? 'Try the URL inspection in Search Console. If that gets the page, a firewall refuses only false Googlebots, and all is well.'
                : 'Find the code, prerender service or firewall rule that looks at the user agent, and give Googlebot what visitors get.',
        };
    }
}
/** Firewalls rightly refuse a Googlebot that does not come from Google. Undefined for any other difference. */
function refusalOf({ answer }, { servedOrigin = '' }) {
    const { status, failure } = answer;
    const isRefused = (status >= 400 && status < 500 && !(0,response/* isNotFound */.c4)(answer)) || failure?.kind === 'not-reached';
    if ((0,origins/* isPrivateOrigin */.ON)(servedOrigin))
        return isRefused ? 'refused-by-local-server' : undefined;
    return isRefused || status === 503 || failure?.kind === 'no-answer' ? 'refused-by-public-host' : undefined;
}
function effectOf({ answer, verdict, robots }, analysis) {
    if (robots?.change)
        return `${robots.change.file === robots.file ? 'adds' : 'lacks'} ${(0,rule_wording/* quoteLine */.tQ)(robots.change.rule.line)}`;
    return verdict
        ? (0,page_wording/* describeOutcome */.SS)(verdict, analysis)
        : (answer.failure?.cause ?? `answers with status ${answer.status}`);
}

// EXTERNAL MODULE: ./src/policy/scope.ts
var scope = __webpack_require__(3142);
// EXTERNAL MODULE: ./src/robots/pattern.ts
var robots_pattern = __webpack_require__(74035);
;// CONCATENATED MODULE: ./src/checks/policy-entries.ts




function* mustCrawlBlocked(analysis) {
    for (const [index, { entry, violations }] of analysis.proofs.entries()) {
        const effect = ({ count, agents }) => {
            const part = (0,robots_pattern/* isExact */.u0)(entry.pattern) ? '' : `${count > 0 ? (0,format/* pluralize */.td)(count, 'known URL') : 'URLs'} under `;
            return `blocks ${part}${(0,format/* quote */.hD)(entry.written)} for ${(0,format/* formatAgents */._O)(agents)}, against \`must-crawl\``;
        };
        for (const { agent, urls, rule } of entry.list === 'must-crawl' ? violations : []) {
            if (!rule)
                continue;
            const block = { agent, urls, rule, file: analysis.candidate };
            const group = `${index} ${rule.line.number}`;
            yield { ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect), entry: entry.written, group, fix: { unblock: block, entry } };
        }
    }
}
function* mustCrawlGap({ proofs, candidate }) {
    for (const { entry, wildcardBlocks } of proofs) {
        for (const { agent, urls, rule } of wildcardBlocks) {
            if (!rule)
                continue;
            yield {
                agent,
                urls,
                entry: entry.written,
                group: entry,
                location: (0,rule_wording/* locationOf */.hD)(candidate, rule.line),
                message: `${(0,rule_wording/* quoteLine */.tQ)(rule.line)} would block some URLs under ${(0,format/* quote */.hD)(entry.written)}, though none that is known`,
                fix: "If such URLs are not meant for search, list the rule's path under the entry's `except`. If they are, narrow the rule.",
            };
        }
    }
}
function* mustBlockOpen({ proofs, candidate, ignoredRobots }) {
    const noRule = ignoredRobots ? 'crawlers never read this robots.txt' : 'no rule blocks it';
    for (const [index, { entry, violations }] of proofs.entries()) {
        for (const { agent, urls, rule } of entry.list === 'must-block' ? violations : []) {
            // Crawlers that need a new group share one finding, whichever rules they obey now.
            const cause = (0,scope/* isSharedWithOthers */.Fr)(candidate.robots, agent, entry) ? 'new group' : rule?.line.number;
            yield {
                agent,
                urls,
                entry: entry.written,
                group: `${index} ${cause}`,
                location: rule ? (0,rule_wording/* locationOf */.hD)(candidate, rule.line) : entry.location,
                message({ count, agents }) {
                    const known = count > 0 && !(0,robots_pattern/* isExact */.u0)(entry.pattern) ? ` (${(0,format/* pluralize */.td)(count, 'known URL')})` : '';
                    const why = rule ? `${(0,rule_wording/* quoteLine */.tQ)(rule.line)} wins there` : noRule;
                    return `${(0,format/* quote */.hD)(entry.written)} must be blocked, but is open to ${(0,format/* formatAgents */._O)(agents)}${known}: ${why}`;
                },
                fix: ignoredRobots
                    ? "Block it in the robots.txt at the host's root, and give that file as `robots`."
                    : { block: entry, allow: rule },
            };
        }
    }
}
function* policyUndecided({ proofs, candidate, baselineChanges, servedChanges }) {
    const fix = 'Use fewer `*` in one pattern, here or in robots.txt.';
    for (const { entry, undecided } of proofs) {
        const { written, location } = entry;
        const message = ({ agents }) => `The proof of ${(0,format/* quote */.hD)(written)} for ${(0,format/* formatAgents */._O)(agents)} was too complex to finish`;
        for (const agent of undecided)
            yield { agent, group: entry, entry: written, location, count: 1, message, fix };
    }
    for (const changes of [servedChanges, baselineChanges]) {
        if (!changes || changes.isComplete)
            continue;
        const situation = changes === baselineChanges ? 'with-baseline' : undefined;
        const message = `The comparison with ${(0,format/* quote */.hD)(changes.before.name)} was too complex to finish, so it may have missed a change`;
        yield { group: changes, location: (0,rule_wording/* locationOf */.hD)(candidate), situation, message, fix };
    }
}
function* waiverStale({ policy }, unusedWaivers) {
    const unused = new Set(unusedWaivers);
    for (const waiver of policy.waivers.filter((each) => each.isExpired || unused.has(each))) {
        const { id, targets, until, isExpired, location } = waiver;
        const paths = targets.length > 0 ? ` on ${(0,format/* formatList */.ki)(targets.map(({ written }) => (0,format/* quote */.hD)(written)))}` : '';
        yield {
            group: waiver,
            location,
            // A waiver for a removal has done its job as soon as that is deployed.
            situation: id === 'page-dropped' ? 'removal-deployed' : undefined,
            message: `The waiver of ${(0,format/* quote */.hD)(id)}${paths} ${isExpired ? `has expired: it ended on ${until}` : 'waives nothing'}`,
            fix: isExpired
                ? 'Fix what it waived and remove it, or give it a later `until`.'
                : 'Remove it, before it hides a new problem.',
        };
    }
}

// EXTERNAL MODULE: ./src/collect/download.ts
var download = __webpack_require__(57252);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
;// CONCATENATED MODULE: ./src/checks/robots-file.ts










function aboutFile(file) {
    return { group: file, location: (0,rule_wording/* locationOf */.hD)(file, file.templateLine ?? file.unread[0]) };
}
function* robotsUnreachable(analysis) {
    for (const file of (0,blocks/* robotsFiles */.lL)(analysis)) {
        const { problem, response } = file;
        if (!problem || response.failure?.kind === 'too-large')
            continue;
        const isWholeSite = (0,page_occurrences/* siteFailure */.Uf)(analysis)?.group === file;
        const effect = isWholeSite ? 'Home could not be read either, so the site was not checked' : robots_file_effectOf(response);
        const fix = isWholeSite && !response.failure ? fixForSite(response, analysis) : (0,page_wording/* fixFor */.jc)(problem, analysis);
        yield { ...aboutFile(file), message: `robots.txt ${problem.cause}. ${effect}`, fix };
    }
}
function fixForSite({ status }, { baseUrl, originFrom }) {
    if (status === 429)
        return "Let the gate's requests past the rate limit, with a secret in `header` if need be.";
    if (status >= 500)
        return "Ask for home, and read the server's log. If the server is only slow to start, raise `wait`.";
    if ((0,response/* wantsLogin */.TL)({ status }))
        return 'If this is a protected preview, pass its secret in `header`. If not, take the login or firewall rule off the site.';
    return originFrom === 'user' && (status === 400 || status === 421)
        ? `Add ${(0,format/* quote */.hD)(new URL(baseUrl.origin).host)} to the server's allowed hosts, or correct \`origin\`.`
        : 'Check that `site` is the address of this site, and that the server knows that host.';
}
function robots_file_effectOf({ status, failure }) {
    if (failure ? failure.kind === 'no-answer' : (0,download/* isServerError */.GQ)(status))
        return 'Google would stop crawling the host';
    // Any other failure is the gate's own, and says nothing of what Google gets.
    return failure && failure.kind !== 'bad-redirect'
        ? 'Its rules were not checked'
        : 'Google would crawl as if there were no rules';
}
function* robotsIsHtml(analysis) {
    for (const file of (0,blocks/* robotsFiles */.lL)(analysis).filter(({ invalidFormat }) => invalidFormat === 'html')) {
        const landing = (0,page_occurrences/* siteFailure */.Uf)(analysis)?.group === file ? file.response.redirects.at(-1)?.to : undefined;
        yield {
            ...aboutFile(file),
            message: landing
                ? `robots.txt and home both redirect to the web page ${(0,format/* quote */.hD)((0,common_address/* withoutQuery */.j$)(landing.path))}, so the site was not checked`
                : 'robots.txt is a web page, such as a login or an app shell, so crawlers get none of your rules',
            fix: landing
                ? 'If that is the login of a preview, pass its secret in `header`. If not, leave robots.txt and the sitemaps out of the redirect.'
                : 'Publish a plain text file there, ahead of any catch-all route. If the page is a login, pass the secret in `header`.',
        };
    }
}
function* robotsIsTemplate(analysis) {
    for (const file of (0,blocks/* robotsFiles */.lL)(analysis)) {
        if (!file.templateLine)
            continue;
        const message = `${(0,format/* quote */.hD)(file.templateLine.text)} is template syntax, so this is not the robots.txt that crawlers will get`;
        const fix = 'Check what the template makes: give the build folder or the running site as `site`.';
        yield { ...aboutFile(file), message, fix };
    }
}
function* robotsEncoding(analysis) {
    const message = 'robots.txt is saved as UTF-16, in which Google finds no rules';
    const fix = 'Save it as UTF-8. In Windows PowerShell, write it with `Set-Content -Encoding utf8`, not with `>`.';
    for (const file of (0,blocks/* robotsFiles */.lL)(analysis)) {
        if (file.invalidFormat === 'utf-16')
            yield { ...aboutFile(file), message, fix };
    }
}
function* robotsTooLarge(analysis) {
    const limit = `${(0,format/* formatNumber */.ZV)(limits/* PROTOCOL */.n.robotsBytes)} bytes`;
    const fix = 'Shorten it: one rule for a folder, or one with `*`, can stand for many.';
    for (const file of (0,blocks/* robotsFiles */.lL)(analysis)) {
        const { response, problem, unread } = file;
        if (response.failure?.kind !== 'too-large' && unread.length === 0)
            continue;
        const message = problem
            ? `robots.txt ${problem.cause}. Google stops at ${limit}`
            : `Google stops reading at ${limit}, and so ignores ${(0,format/* pluralize */.td)(unread.length, 'directive')} from here on`;
        yield { ...aboutFile(file), count: unread.length || 1, message, fix };
    }
}
function* robotsMisnamed({ nearRobots, ignoredRobots }) {
    if (!nearRobots?.misnamed)
        return;
    yield {
        location: { file: nearRobots.misnamed },
        situation: ignoredRobots && 'ignored-file',
        message: `Crawlers ask only for \`robots.txt\`, so they never see ${(0,format/* quote */.hD)(nearRobots.misnamed)}`,
        fix: 'Rename it to `robots.txt`. Use `git mv`, as git can miss a change of letter case.',
    };
}
function* robotsMissing(analysis) {
    const { candidate, ignoredRobots, nearRobots, baseline, baseUrl } = analysis;
    // A file under a base path has a finding of its own.
    if (ignoredRobots && !(0,download/* isAbsent */.W0)(ignoredRobots.response))
        return;
    const causedBy = { id: 'robots-misnamed' };
    const message = 'There is no robots.txt, so every URL is open to every crawler';
    const addOne = 'Add one, if only to name a sitemap.';
    for (const file of (0,blocks/* robotsFiles */.lL)(analysis).filter(({ response }) => (0,download/* isAbsent */.W0)(response))) {
        if (file !== candidate) {
            yield { ...aboutFile(file), message, fix: addOne };
        }
        else if (ignoredRobots) {
            const fix = `The site has a base path, so give ${(0,format/* quote */.hD)(`${baseUrl.origin}/robots.txt`)} as \`robots\`.`;
            yield { ...aboutFile(file), causedBy, message: "The host's robots.txt was not checked", fix };
        }
        else {
            const wasThere = (baseline?.robots?.response.bytes ?? nearRobots?.uncopied) !== undefined;
            const fix = nearRobots?.uncopied
                ? `${(0,format/* quote */.hD)(nearRobots.uncopied)} was written after the build. Write it into the build folder.`
                : addOne + (0,page_wording/* ifMadeAtRunTime */.SP)(analysis);
            yield { ...aboutFile(file), causedBy, situation: wasThere ? 'gone' : undefined, message, fix };
        }
    }
}
function* robotsNotAtRoot({ ignoredRobots: file, baseUrl, table }) {
    if (!file || (0,download/* isAbsent */.W0)(file.response))
        return;
    const rules = file.robots.rulesFor(robots_file/* GOOGLEBOT */.rE);
    const putRules = table.known.current.some((path) => rules.blocker(path))
        ? 'First remove the rules that would block your pages. Then put the others'
        : 'Put its rules';
    yield {
        location: (0,rule_wording/* locationOf */.hD)(file),
        situation: file.robots.rules.some(({ allow }) => !allow) ? 'has-rules' : undefined,
        message: `The site is under ${(0,format/* quote */.hD)(baseUrl.path)}, and crawlers read robots.txt only at the root, so this file does nothing`,
        fix: `${putRules} in ${(0,format/* quote */.hD)(`${baseUrl.origin}/robots.txt`)}, and give that file as \`robots\`.`,
    };
}
function* robotsContentType(analysis) {
    for (const file of (0,blocks/* robotsFiles */.lL)(analysis).filter(({ invalidFormat }) => invalidFormat !== 'html')) {
        const { contentType: type, bytes } = file.response;
        if (type === undefined || !bytes?.length || /^\s*text\/plain\b/i.test(type))
            continue;
        const message = `robots.txt is served ${type ? `as ${(0,format/* quote */.hD)(type)}` : 'with no content type'}, which a crawler may refuse`;
        yield { group: file, location: (0,rule_wording/* locationOf */.hD)(file), message, fix: 'Serve it with `Content-Type: text/plain`.' };
    }
}

// EXTERNAL MODULE: ./src/analysis/proofs.ts
var proofs = __webpack_require__(74335);
// EXTERNAL MODULE: ./src/robots/proof.ts
var proof = __webpack_require__(96007);
// EXTERNAL MODULE: ./src/robots/rule-set.ts
var rule_set = __webpack_require__(66630);
;// CONCATENATED MODULE: ./src/checks/robots-groups.ts












// Lists of unwanted bots are often spaced out on purpose, so a blank line alone counts only after these.
const SEARCH_ENGINES = ['*', 'googlebot', 'bingbot'];
function* groupMerged(analysis) {
    const { groups, lines } = analysis.candidate.robots;
    const merged = groups
        .filter(({ rules }) => rules.length > 0)
        .flatMap(({ agents }) => agents.slice(1).map((next, index) => ({ line: agents[index], next })))
        .filter(({ line, next }) => lines.slice(line.number, next.number - 1).some((each) => looksLikeEnd(each, line)));
    const edit = { insertAfter: new Map(merged.map(({ next }) => [next.number - 1, ['Allow: /']])) };
    const fix = {
        edits: [{ edit, advice: 'If those rules are not meant for it, end the first group with `Allow: /`.' }],
        otherwise: 'If the crawlers are meant to share those rules, put their User-agent lines next to each other.',
    };
    for (const { line, next } of merged) {
        const problem = `also gets the rules under ${(0,rule_wording/* quoteLine */.tQ)(next)}, as to Google only an Allow or Disallow ends a group`;
        yield { ...(0,rule_wording/* aboutLine */.eS)(analysis, line, problem), fix };
    }
}
function looksLikeEnd({ kind }, agent) {
    return kind === 'blank' ? SEARCH_ENGINES.includes((0,robots_agents/* tokenOf */.B9)(agent.value)) : kind === 'unknown' || kind === 'sitemap';
}
const WHY = 'as a crawler with a group of its own ignores the `*` group';
function* groupDropsRules(analysis) {
    const { robots } = analysis.candidate;
    const toFix = (agents, disallows) => ({
        edits: [repeatRules(robots, agents, disallows)],
        correction: 'Repeating the rules',
        otherwise: 'Name each path that is open on purpose in an Allow of that group.',
    });
    for (const [{ line }, path] of droppedByGooglebot(analysis)) {
        yield {
            ...openPath(analysis, robots_file/* GOOGLEBOT */.rE, path),
            line,
            group: robots_file/* GOOGLEBOT */.rE,
            message: ({ lines }) => `Googlebot does not obey ${(0,rule_wording/* quoteLine */.tQ)(line)}${(0,format/* andMore */.v)(lines.length, 'rule')}, ${WHY}`,
            fix: ({ agents, lines }) => toFix(agents, lines.flatMap(rule_set/* rulesOf */.fD)),
        };
    }
    for (const facts of droppedFromPolicy(analysis)) {
        const example = (0,format/* quote */.hD)(facts.entry ?? '');
        yield {
            ...facts,
            message: ({ agents }) => `${(0,format/* formatAgents */._O)(agents)} may crawl what must be blocked, such as ${example}, ${WHY}`,
            fix: ({ agents }) => toFix(agents, robots.rulesFor('*').disallows),
        };
    }
}
/** Copies Disallows of the `*` group, and the Allows that are exceptions to them, to the groups of these crawlers. */
function repeatRules(robots, agents, disallows) {
    const { allows } = robots.rulesFor('*');
    const groups = (0,collections/* unique */.Am)(agents.flatMap((agent) => robots.groupsFor(agent).groups.slice(0, 1)));
    const where = `to the ${groups.length > 1 ? 'groups' : 'group'} of ${(0,format/* formatAgents */._O)(agents)}`;
    const textsOf = (rules) => (0,collections/* unique */.Am)(rules.map(({ line }) => line.text));
    const adding = (lines) => ({ insertAfter: (0,edit/* atLines */.P4)(groups.map(rule_wording/* lastLineOf */.SH), lines) });
    if (disallows.length + allows.length > rule_wording/* MAX_LINES_TO_PASTE */.P4) {
        const advice = `Copy those rules of the \`*\` group, and its Allows, ${where}.`;
        return { edit: adding(textsOf([...disallows, ...allows])), advice };
    }
    const exceptions = allows.filter((allow) => disallows.some(({ rank, pattern }) => rank < allow.rank && (0,robots_pattern/* overlaps */.$f)(pattern, allow.pattern)));
    const paste = textsOf([...disallows, ...exceptions]);
    return { edit: adding(paste), advice: `Add ${paste.length > 1 ? 'these lines' : 'this line'} ${where}:`, paste };
}
/** Googlebot needs scripts and styles to render a page, so it is right to leave them open to it. */
const PAGE_RESOURCE = /^\/_(app|astro|next|nuxt)\b|\.(css|m?js)\b/;
/** Each Disallow of the `*` group that Googlebot does not obey, with a path that is open because of that. */
function droppedByGooglebot(analysis) {
    const { candidate } = analysis;
    const general = candidate.robots.rulesFor('*');
    const own = candidate.robots.rulesFor(robots_file/* GOOGLEBOT */.rE);
    // Letting only Google in is no mistake.
    if (own === general || (0,rule_wording/* catchAllFor */.Ee)(analysis, candidate, '*'))
        return [];
    const dropped = [];
    const budget = new proof/* Budget */.__();
    for (const rule of general.disallows) {
        // An Allow that names the path is a choice. Only `Allow: /`, or no rule at all, drops a rule.
        const isDropped = (path) => {
            const winner = own.winner(path);
            return general.winner(path) === rule && (!winner || (winner.allow && (0,robots_pattern/* covers */.hU)(winner.pattern, robots_pattern/* EVERY_PATH */.Sl)));
        };
        budget.attempt(() => {
            const path = (0,proof/* findPath */.Hh)(proof/* ALL_PATHS */.fQ, rule.pattern, isDropped, budget);
            if (path !== undefined && !PAGE_RESOURCE.test(path))
                dropped.push([rule, path]);
        });
    }
    return dropped;
}
/** Checked crawlers get an error for this, so here it is all the other named ones. */
function droppedFromPolicy(analysis) {
    const { candidate, policy } = analysis;
    const { robots } = candidate;
    const entries = policy.entries.filter(({ list, hasOwnAgents }) => list === 'must-block' && !hasOwnAgents);
    if (entries.length === 0)
        return [];
    const others = robots.namedAgents.filter((agent) => !(0,robots_agents/* hasAgent */.YL)(policy.agents, agent));
    const dropped = [];
    const budget = new proof/* Budget */.__();
    for (const [rules, agents] of (0,collections/* groupBy */.$z)(others, (agent) => robots.rulesFor(agent))) {
        budget.attempt(() => {
            for (const entry of entries) {
                const [open] = (0,scope/* scopeOf */.Od)(entry, '*', policy, budget).flatMap((paths) => (0,collections/* take */.s)((0,proofs/* allowedPathsIn */._j)(paths, rules, budget), 1));
                if (!open || !robots.rulesFor('*').blocker(open.path))
                    continue;
                for (const agent of agents)
                    dropped.push({ ...openPath(analysis, agent, open.path), entry: entry.written });
                return;
            }
        });
    }
    return dropped;
}
function openPath({ candidate, baseUrl }, agent, path) {
    const heading = candidate.robots.groupsFor(agent).groups[0]?.agents[0];
    return { agent, urls: url_set/* UrlSet */.cW.example({ ...baseUrl, path }), location: (0,rule_wording/* locationOf */.hD)(candidate, heading) };
}

;// CONCATENATED MODULE: ./src/checks/robots-rules.ts








function* broadPrefix(analysis) {
    // A listed page gets an error of its own, and a page that says noindex is meant to stay out.
    const { readPages, known } = analysis.table;
    const paths = readPages
        .filter(({ id, page }) => (id === undefined || known.currentKind === 'found') && page.html && !page.noindex)
        .map(({ url }) => url.path);
    const isMeant = (0,rule_wording/* meantToBeBlocked */.MT)(analysis);
    const effect = ({ count }) => `is a prefix, so it also blocks ${(0,format/* pluralize */.td)(count, 'page')} with a longer name`;
    const otherwise = 'If those pages are meant for search, add an Allow for them.';
    for (const block of (0,rule_wording/* blocksOfPaths */.q1)(analysis, paths, analysis.policy.agents)) {
        const { file, rule } = block;
        const urls = block.urls.filter((path) => endsInsideName(rule, path) && !isMeant(path));
        if (urls.size === 0)
            continue;
        const lines = ['/', '$'].map((end) => `Disallow: ${rule.line.value}${end}`);
        const advice = `If you meant that one name, write ${(0,format/* formatList */.ki)(lines.map(format/* quote */.hD))}.`;
        const edits = [{ edit: { replace: (0,edit/* atLines */.P4)([rule.line], lines) }, advice }];
        yield { ...(0,rule_wording/* aboutBlock */.x3)(analysis, block, effect), urls, fix: { file, edits, otherwise } };
    }
}
/** A rule that ends in `*` or in punctuation, as `/wp-` does, is a prefix on purpose. */
function endsInsideName({ line }, path) {
    return /^[^*]*[a-z\d]$/i.test(line.escaped) && /[\w%-]/.test(path.charAt(line.escaped.length));
}
/** The capitals of an escape such as `%C3` do not count, as every escape is written with them. */
const CAPITAL = /(?<!%[\dA-F]?)[A-Z]/;
function* caseMismatch({ candidate, policy, realUrls }) {
    const disallowed = realUrls.map((urls) => candidate.robots.disallowFilter(policy.agents).apply(urls));
    for (const [rules, agents] of (0,collections/* groupBy */.$z)(policy.agents, (agent) => candidate.robots.rulesFor(agent))) {
        const missedLine = missFinder(rules);
        for (const [line, urls] of disallowed.flatMap((some) => [...some.groupBy(missedLine)])) {
            const message = ({ lines, count }) => `${(0,rule_wording/* quoteLine */.tQ)(line)}${(0,format/* andMore */.v)(lines.length, 'rule')} misses ${(0,format/* pluralize */.td)(count, 'URL')} only by letter case, which counts to Google`;
            const fix = {
                edits: [addRespelled(line, urls.first.path)],
                correction: 'Spelling the rule like the URLs',
                otherwise: 'Check which pages the rule is meant for.',
            };
            for (const agent of agents)
                yield { agent, urls, line, location: (0,rule_wording/* locationOf */.hD)(candidate, line), message, fix };
        }
    }
}
/** Adds the rule again, with the letter case of a path that it misses. */
function addRespelled(line, path) {
    let end = 0;
    const respelled = line.escaped.replace(/[^*$]+/g, (piece) => {
        const start = path.toLowerCase().indexOf(piece.toLowerCase(), end);
        if (start < 0)
            return piece;
        end = start + piece.length;
        return path.slice(start, end);
    });
    const text = `${(0,format/* capitalize */.ZH)(line.kind)}: ${respelled}`;
    return { edit: { insertAfter: (0,edit/* atLines */.P4)([line], [text]) }, advice: `Add ${(0,format/* quote */.hD)(text)} under the rule.` };
}
/** Gives the line that would give a path the opposite verdict, if letter case did not count. */
function missFinder(rules) {
    const hasCapitals = rules.rules.some(({ line }) => CAPITAL.test(line.escaped));
    return (path) => {
        // Most paths and rules have no capital, and cannot differ by case.
        const intended = hasCapitals || CAPITAL.test(path) ? rules.winner(path, true) : undefined;
        return intended && intended.allow !== !rules.blocker(path) ? intended.line : undefined;
    };
}
function* deadRule(analysis) {
    const { robots } = analysis.candidate;
    for (const [line, winner] of findDeadLines(robots)) {
        const isRedundant = line.kind === winner.kind;
        const problem = `never wins, as ${(0,rule_wording/* quoteLine */.tQ)(winner)} on line ${winner.number} covers its URLs and is at least as long`;
        const toMakeItWin = line.kind === 'allow'
            ? 'If it is meant to win, make it the longer of the two instead.'
            : 'If those URLs must be blocked, list them under `must-block` in the policy instead.';
        yield {
            ...(0,rule_wording/* aboutLine */.eS)(analysis, line, problem),
            group: isRedundant,
            fix: ({ lines }) => ({
                edits: [(0,rule_wording/* removal */.r2)(robots, lines, isRedundant ? 'That changes nothing.' : toMakeItWin)],
                otherwise: 'Nothing is needed, as the rule has no effect.',
            }),
        };
    }
}
/** Each line that wins for no crawler, with a line that beats it. */
function findDeadLines(robots) {
    const agents = new Set(['*', ...robots.namedAgents].map((agent) => agent.toLowerCase()));
    const skipped = robots.groups.filter((group) => group.agents.some(({ value }) => !agents.has((0,robots_agents/* nameOf */.Vb)(value).toLowerCase())));
    const live = new Set(skipped.flatMap(({ lines }) => lines));
    const beatenBy = new Map();
    const budget = new proof/* Budget */.__();
    for (const rules of new Set([...agents].map((agent) => robots.rulesFor(agent)))) {
        for (const rule of rules.rules.filter((each) => !live.has(each.line) && (0,rule_set/* canMatchRequests */.G0)(each))) {
            const isDecided = budget.attempt(() => {
                for (const { include } of (0,proof/* restrictTo */.mO)(proof/* ALL_PATHS */.fQ, rule.pattern, budget)) {
                    const winner = rules.winner((0,robots_pattern/* mostGeneralPath */.B)(include)) ?? rule;
                    if (winner === rule)
                        live.add(rule.line);
                    else
                        beatenBy.set(rule.line, winner.line);
                }
            });
            if (!isDecided)
                live.add(rule.line);
        }
    }
    return [...beatenBy].filter(([line]) => !live.has(line)).sort(([a], [b]) => a.number - b.number);
}
const SENSITIVE = /\.(sql|bak|dump|pem|key|env|git|htpasswd)\b|(^|[/_-])(backups?|dumps?|secrets?|credentials)([/.$]|[_-]\d|$)/i;
const PROTECT = 'Remove the file from the server, or put it behind a login.';
function* sensitivePath(analysis) {
    for (const line of (0,rule_wording/* writtenLines */.H)(analysis)) {
        // A rule with a star inside it does not tell where the file is.
        if (line.kind !== 'disallow' || /\*./.test(line.value) || !SENSITIVE.test(line.value))
            continue;
        yield {
            ...(0,rule_wording/* aboutLine */.eS)(analysis, line, 'tells anyone where to look, and only asks crawlers to stay away'),
            fix({ lines }) {
                const { edit, advice } = (0,rule_wording/* removal */.r2)(analysis.candidate.robots, lines);
                return { edits: [{ edit, advice: `${PROTECT} Then ${(0,format/* uncapitalize */.YF)(advice)}` }], otherwise: PROTECT };
            },
        };
    }
}

;// CONCATENATED MODULE: ./src/checks/robots-syntax.ts







const FIELDS = ['user-agent', 'disallow', 'allow', 'sitemap'];
const NOINDEX = /^no-?(index|follow)$/i;
function* robotsSyntax(analysis) {
    const { robots } = analysis.candidate;
    for (const line of (0,rule_wording/* writtenLines */.H)(analysis)) {
        const mistake = findMistake(line, robots);
        if (!mistake)
            continue;
        const { effect, corrected, advice } = mistake;
        yield {
            ...(0,rule_wording/* aboutLine */.eS)(analysis, line, effect),
            group: effect,
            fix: ({ lines }) => (!corrected && advice ? advice : fixLines(lines, effect, robots)),
        };
    }
}
function fixLines(lines, effect, robots) {
    const corrections = effect === BEFORE_ANY_GROUP ? startGroup(lines) : [correctLines(lines, robots)];
    // Without its User-agent line, a group's rules would go to other crawlers.
    const isRemovable = lines.every(({ kind }) => kind !== 'user-agent');
    return {
        edits: isRemovable ? [...corrections, (0,rule_wording/* removal */.r2)(robots, lines)] : corrections,
        correction: lines.length > 1 ? 'Correcting them' : 'Correcting it',
        otherwise: 'Check which crawlers and pages it is meant for before you change it.',
    };
}
/** A `Disallow: /` before the first group is a leftover, so never suggest making it work. */
function startGroup(lines) {
    if (lines.some(({ kind, escaped }) => kind === 'disallow' && (0,robots_pattern/* covers */.hU)((0,robots_pattern/* rulePattern */.R5)(escaped), robots_pattern/* EVERY_PATH */.Sl)))
        return [];
    const edit = { insertAfter: new Map([[lines[0].number - 1, ['User-agent: *']]]) };
    return [{ edit, advice: 'If it is for all crawlers, put `User-agent: *` above it.' }];
}
function correctLines(wrong, robots) {
    const replace = new Map(wrong.map((line) => [line.number, findMistake(line, robots)?.corrected ?? [line.text]]));
    const lines = [...replace.values()].flat();
    const [first = ''] = lines;
    if (lines.length === 1)
        return { edit: { replace }, advice: `Write ${(0,format/* quote */.hD)(first)}.` };
    const advice = lines.length > rule_wording/* MAX_LINES_TO_PASTE */.P4 ? 'Correct all of them in the same way as these:' : 'Write these lines instead:';
    return { edit: { replace }, advice, paste: lines.slice(0, rule_wording/* MAX_LINES_TO_PASTE */.P4) };
}
function* robotsNoindex(analysis) {
    for (const line of (0,rule_wording/* writtenLines */.H)(analysis).filter(({ key }) => NOINDEX.test(key))) {
        yield {
            ...(0,rule_wording/* aboutLine */.eS)(analysis, line, 'does nothing, as Google ignores it in robots.txt'),
            fix: 'Remove it. Put `<meta name="robots" content="noindex">` on those pages, and leave them open to crawling.',
        };
    }
}
function* unsupportedField(analysis) {
    const fields = (0,rule_wording/* writtenLines */.H)(analysis).filter((line) => isOtherField(line) && !NOINDEX.test(line.key));
    if (fields.length === 0)
        return;
    const forGoogle = linesForGoogle(analysis.candidate.robots);
    for (const line of fields) {
        if (/^crawl-delay$/i.test(line.key) && forGoogle.has(line)) {
            yield {
                ...(0,rule_wording/* aboutLine */.eS)(analysis, line, 'is ignored by Google, which sets its own pace'),
                group: 'delay',
                fix: 'Nothing, if it is meant for other crawlers. To slow Google down for a day or two, answer with status 429.',
            };
        }
        else if (!/^(host|clean-param|content-signal|crawl-delay)$/i.test(line.key)) {
            const fix = 'Remove it, unless another crawler reads it.';
            yield { ...(0,rule_wording/* aboutLine */.eS)(analysis, line, 'is a field that Google does not know, so it is ignored'), fix };
        }
    }
}
/** The field that an unknown key is probably a typo of. */
function intendedField({ key }) {
    return (0,format/* closestWord */.En)(key, FIELDS, 2);
}
/** It has the form `Field: value`, and is no typo of a field that Google knows. */
function isOtherField(line) {
    return line.kind === 'unknown' && line.hasColon && /^(?!https?$)[a-z][\w-]*$/i.test(line.key) && !intendedField(line);
}
function linesForGoogle(robots) {
    const { groups, lines } = robots;
    const obeyed = new Set(robots.groupsFor(robots_file/* GOOGLEBOT */.rE).groups);
    return new Set(groups.flatMap((group, index) => obeyed.has(group) ? lines.slice(group.agents[0].number, groups[index + 1]?.agents[0].number) : []));
}
const BEFORE_ANY_GROUP = 'comes before any User-agent line, so Google ignores it';
function findMistake(line, { groups }) {
    const firstGroup = groups[0]?.agents[0].number ?? Infinity;
    return keyMistake(line) ?? ruleMistake(line, firstGroup) ?? agentMistake(line) ?? spellingMistake(line);
}
function write(field, ...values) {
    return values.map((value) => `${(0,format/* capitalize */.ZH)(field)}: ${value}`.trimEnd());
}
function isVisible(text) {
    return (0,format/* escapeInvisible */.ts)(text) === text.replaceAll('\t', ' ');
}
function withoutInvisible(text) {
    return [...text].filter(isVisible).join('').trim();
}
function keyMistake(line) {
    if ((line.kind !== 'junk' && line.kind !== 'unknown') || isOtherField(line))
        return undefined;
    const field = intendedField(line);
    if (!field) {
        const advice = 'Write `Field: value`, or start a comment with `#`.';
        return { effect: 'is not a directive, so Google ignores it', advice };
    }
    const problem = isVisible(line.key) ? 'is misspelt' : 'holds an invisible character';
    return { effect: `${problem}, so Google ignores it`, corrected: write(field, withoutInvisible(line.value)) };
}
function ruleMistake({ kind, number, text, value, escaped, isCut }, firstGroup) {
    if ((kind !== 'allow' && kind !== 'disallow') || value === '')
        return undefined;
    if (number < firstGroup)
        return { effect: BEFORE_ANY_GROUP, corrected: [text] };
    // Nearly every rule is a plain path, and a file may have thousands.
    if (!isCut && /^[/*][!-~]*$/.test(value))
        return undefined;
    const neverMatches = (problem, ...paths) => ({
        effect: `${problem}, so it never matches`,
        corrected: write(kind, ...paths),
    });
    if (!isVisible(value))
        return neverMatches('holds an invisible character', withoutInvisible(value));
    if ((0,common_address/* isUrl */.gU)(value))
        return neverMatches('holds a full URL', (0,common_address/* parseAddress */.or)(value)?.path ?? '');
    if (!/^[/*]/.test(value)) {
        return neverMatches('does not start with `/`', `/${value.replace(/\\+/g, '/').replace(/^["'./]+|["']$/g, '')}`);
    }
    if (/\s/.test(escaped)) {
        return neverMatches('holds a space', ...value.split(/,?\s+(?=[/*])/).map((path) => path.replace(/\s/g, '%20')));
    }
    const effect = `is cut by Google after ${(0,format/* formatNumber */.ZV)(limits/* PROTOCOL */.n.robotsLineBytes)} bytes`;
    return isCut ? { effect, advice: 'Shorten it.' } : undefined;
}
function agentMistake({ kind, value }) {
    if (kind !== 'user-agent')
        return undefined;
    const token = (0,robots_agents/* tokenOf */.B9)(value);
    if (/^[\w*-]+\s*,\s*[\w*]/.test(value)) {
        const names = value.split(',').map((name) => name.trim());
        return { effect: 'names only its first crawler, to Google', corrected: write(kind, ...names.filter(Boolean)) };
    }
    const [name = '', ...rules] = value.split(/\s(?=(?:dis)?allow\s*:)/i).map((part) => part.trim());
    if (rules.length > 0) {
        return { effect: 'runs into a rule, which Google ignores', corrected: [...write(kind, name), ...rules] };
    }
    if (token === '' && !/^\d/.test(value)) {
        const bare = withoutInvisible(value).replace(/["'“”‘’]/g, '');
        return {
            effect: 'names no crawler, so none obeys its rules',
            corrected: robots_agents/* AGENT_NAME */.g$.test(bare) ? write(kind, bare) : undefined,
            advice: 'Write the name of the crawler that its rules are for, with no quotes or wildcards.',
        };
    }
    if (token !== 'googlebot' || !/^\w+\s+\w/.test(value))
        return undefined;
    const corrected = write(kind, value.replace(/\s+/, '-'));
    return { effect: 'is read as Googlebot itself, as a name ends at a space', corrected };
}
function spellingMistake({ kind, key, value, hasColon }) {
    if (!FIELDS.includes(kind))
        return undefined;
    const scheme = /\s(https?)$/i.exec(key)?.[1];
    if (scheme) {
        return {
            effect: 'has no colon after its field, so Google misreads it',
            corrected: write(kind, `${scheme}:${value}`),
        };
    }
    if (hasColon && key.toLowerCase() === kind)
        return undefined;
    const problem = hasColon ? 'is misspelt' : 'has no colon';
    return { effect: `${problem}. Google still obeys it, but other crawlers may not`, corrected: write(kind, value) };
}

// EXTERNAL MODULE: ./src/checks/since-baseline.ts
var since_baseline = __webpack_require__(62487);
// EXTERNAL MODULE: ./src/common/outcome.ts
var outcome = __webpack_require__(84793);
// EXTERNAL MODULE: ./src/sitemap/read-sitemap.ts + 4 modules
var read_sitemap = __webpack_require__(79536);
;// CONCATENATED MODULE: ./src/checks/sitemap-files.ts












function* sitemapMissing(analysis) {
    const { notFound } = analysis.sitemaps;
    if (!notFound)
        return;
    yield {
        causedBy: (0,page_occurrences/* siteFailure */.Uf)(analysis),
        message: 'No sitemap was found: robots.txt names none for this site, and no file has a usual name such as `sitemap.xml`',
        fix: notFound.uncopied
            ? `${(0,format/* quote */.hD)(notFound.uncopied)} was written after the build, so it will not be deployed. Write it into the build folder.`
            : `Name it in a \`Sitemap:\` line.${(0,page_wording/* ifMadeAtRunTime */.SP)(analysis)} If the site has none, set \`sitemap: none\`.`,
    };
}
const ON_ANOTHER_HOST = {
    cause: 'is on an origin that was not named, so it was not read',
    fix: "Give its URL as `sitemap`, or the URL of that origin's robots.txt under `hosts` in the policy.",
};
const PROXIED = {
    cause: 'is left to a function or another app by a rule of the host, so it was not read',
    fix: 'To read it, give the URL of a preview as `site`. Or check that app in a run of its own, and waive this finding here.',
};
function* sitemapUnreadable(analysis) {
    const names = new Set();
    for (const reference of (0,site_origin/* unreadReferences */.Q$)(analysis)) {
        const { by, file, address, location = { file: file.name } } = reference;
        const problem = describeUnread(reference, analysis);
        const name = problem === ON_ANOTHER_HOST && address ? (0,common_address/* formatAddress */.M0)(address) : file.name;
        if (names.has(name))
            continue;
        names.add(name);
        const origin = address ? address.origin || analysis.baseUrl.origin : '';
        yield {
            group: problem.cause,
            urls: url_set/* UrlSet */.cW.of({ origin, path: address?.path ?? name }),
            location,
            causedBy: by === 'default' ? (0,page_occurrences/* siteFailure */.Uf)(analysis) : undefined,
            situation: situationOf(reference, problem, analysis),
            message: (0,check/* withMore */.i)('sitemap', `The sitemap ${(0,format/* quote */.hD)(name)} ${problem.cause}`),
            fix: () => fixForUnread(reference, problem, analysis),
        };
    }
}
function describeUnread({ status, file }, { sitemaps, unaskedServer }) {
    if (!file.problem || (status === 'not-read' && file.isAbsent))
        return ON_ANOTHER_HOST;
    // A static site has pages that links lead to. A server build with no other sitemap would go unchecked.
    return file.isProxied && (sitemaps.entries > 0 || !unaskedServer?.isNeeded) ? PROXIED : file.problem;
}
function situationOf({ by, file }, problem, { sitemaps }) {
    if (problem === PROXIED)
        return 'made-elsewhere';
    const isAnotherWhole = sitemaps.files.some(({ pages, syntaxError }) => pages > 0 && !syntaxError);
    return by === 'line' && file.isAbsent && isAnotherWhole ? 'stale-line' : undefined;
}
function fixForUnread({ file, similarFile }, problem, analysis) {
    if (!file.isAbsent || problem !== file.problem)
        return (0,page_wording/* fixFor */.jc)(problem, analysis);
    return similarFile
        ? `There is a ${(0,format/* quote */.hD)(similarFile)}. Make the Sitemap line and the built file agree.`
        : problem.fix + (0,page_wording/* ifMadeAtRunTime */.SP)(analysis);
}
function* sitemapMalformed({ sitemaps }) {
    for (const { name, syntaxError } of sitemaps.files) {
        if (!syntaxError)
            continue;
        const { cause, fix, line, column } = syntaxError;
        const message = `The sitemap is not well-formed, so Google may drop it: ${cause}`;
        yield { group: cause, location: { file: name, line, column }, message: (0,check/* withMore */.i)('sitemap', message), fix };
    }
}
function* sitemapEmpty(analysis) {
    const { files, entries } = analysis.sitemaps;
    if (!files[0] || entries > 0 || (0,site_origin/* unreadReferences */.Q$)(analysis).length > 0)
        return;
    yield {
        location: { file: files[0].name },
        causedBy: { id: 'sitemap-malformed' },
        message: `The ${files.length > 1 ? 'sitemaps list' : 'sitemap lists'} no page, so no URL was checked`,
        fix: 'Check the step that writes it. Many generators write an empty one when the address of the site is not set.',
    };
}
const KINDS = [
    {
        category: 'relative',
        what: 'no full URL',
        fix: 'Start each with `https://` and the host. Most generators take these from a setting such as `baseURL`, `site` or `url`.',
    },
    { category: 'empty', what: 'no URL at all', fix: 'Give each entry a `<loc>`, or leave it out.' },
    {
        category: 'too-long',
        what: `a URL of over ${(0,format/* formatNumber */.ZV)(limits/* PROTOCOL */.n.urlLength)} characters`,
        fix: 'Shorten each, or leave it out.',
    },
];
function* sitemapBadUrl({ sitemaps }) {
    const countBad = (file) => (0,url_set/* countUrls */.oi)(KINDS.flatMap(({ category }) => (0,sitemaps_sitemaps/* urlsInFile */.MC)(file, category)));
    const areMany = sitemaps.files.some((file) => (0,outcome/* isLargePart */.Bm)(countBad(file), file.pages + file.children.length));
    for (const { category, what, fix } of KINDS) {
        for (const urls of (0,sitemaps_sitemaps/* urlsOf */.Wn)(sitemaps, category)) {
            yield {
                urls,
                group: category,
                situation: areMany ? undefined : 'few-entries',
                location: (finding) => (0,sitemaps_sitemaps/* findSitemapWith */.XF)(sitemaps, (0,check/* firstUrl */.W)(finding), category),
                message: ({ count }) => `Google ignores ${(0,format/* pluralize */.td)(count, 'sitemap entry', 'sitemap entries')} with ${what}`,
                fix,
            };
        }
    }
}
function* sitemapOverLimit({ sitemaps }) {
    for (const { name, pages, children, bytes } of sitemaps.files) {
        const entries = pages + children.length;
        if (entries <= limits/* PROTOCOL */.n.sitemapEntries && bytes <= limits/* PROTOCOL */.n.sitemapBytes)
            continue;
        const size = entries > limits/* PROTOCOL */.n.sitemapEntries ? (0,format/* pluralize */.td)(entries, 'URL') : (0,format/* pluralize */.td)(bytes, 'byte');
        const message = (0,check/* withMore */.i)('sitemap', `The sitemap holds ${size}, more than Google accepts in one file`);
        yield { location: { file: name }, message, fix: read_sitemap/* SPLIT_ADVICE */.oJ };
    }
}
function* sitemapUndeclared({ candidate, references, baseUrl }) {
    const address = references.find(({ file }) => !file.problem && !file.otherOrigin)?.address;
    if (!address || !candidate.response.bytes || candidate.invalidFormat || candidate.robots.sitemaps.length > 0)
        return;
    yield {
        location: (0,rule_wording/* locationOf */.hD)(candidate),
        message: 'robots.txt does not name the sitemap, so only search engines that were told of it will read it',
        fix: `Add ${(0,format/* quote */.hD)(`Sitemap: ${baseUrl.origin}${address.path}`)}.`,
    };
}

// EXTERNAL MODULE: ./src/sitemap/formats.ts
var formats = __webpack_require__(36875);
;// CONCATENATED MODULE: ./src/checks/sitemap-structure.ts









const LEADING_SPACE = 'The sitemap has white space before its XML declaration, which Google reports and reads past';
const TEXTS = {
    'leading-space': {
        message: LEADING_SPACE,
        fix: 'Make `<?xml` the very start of the file, as stricter readers refuse it.',
    },
    'hugo-leading-space': {
        message: LEADING_SPACE,
        fix: "Nothing: Hugo's own template writes it. To remove it, override that template in `layouts/sitemap.xml`.",
    },
    namespace: {
        message: 'The sitemap has a wrong or missing namespace',
        fix: `Put ${(0,format/* quote */.hD)(`xmlns="${formats/* SITEMAP_NAMESPACE */.YL}"`)} on the root element.`,
    },
    'stray-element': {
        message: 'The sitemap has elements that are not entries of its kind, so their URLs are ignored',
        fix: 'Use `<url>` in a `<urlset>` and `<sitemap>` in a `<sitemapindex>`, in lower case.',
    },
    'lists-itself': { message: 'The sitemap index lists itself', fix: 'Remove that entry.' },
    'nested-index': {
        message: 'The sitemap index lists another index, which Google does not follow',
        fix: 'List the inner sitemaps directly, or give the inner index a `Sitemap:` line of its own.',
    },
    'sitemaps-as-pages': {
        message: 'The sitemap lists other sitemaps as if they were pages, so Google does not read them',
        fix: 'Write it as a `<sitemapindex>`, with a `<sitemap>` for each file.',
    },
};
function* sitemapStructure({ sitemaps, references }) {
    for (const { name, warnings } of sitemaps.files)
        yield* warnings.map((warning) => inFile(warning, name));
    const nested = references.flatMap(({ by, file, status, location }) => by === 'index' && file.children.length > 0 && status !== 'not-read' && location
        ? [[location.file === file.name ? 'lists-itself' : 'nested-index', location.file]]
        : []);
    for (const [kind, index] of (0,collections/* unique */.Am)(nested, String))
        yield inFile(kind, index);
    for (const { name } of sitemaps.files.filter(listsOnlySitemaps))
        yield inFile('sitemaps-as-pages', name);
    for (const urls of (0,sitemaps_sitemaps/* urlsOf */.Wn)(sitemaps, 'encoded-twice')) {
        yield {
            urls,
            location: (finding) => (0,sitemaps_sitemaps/* findSitemapWith */.XF)(sitemaps, (0,check/* firstUrl */.W)(finding)),
            message: ({ count }) => `${(0,format/* pluralize */.td)(count, 'sitemap URL looks', 'sitemap URLs look')} percent-encoded twice`,
            fix: 'Encode each once: `%C3%BC`, not `%25C3%25BC`.',
        };
    }
}
function inFile(kind, file) {
    const { message, fix } = TEXTS[kind];
    const situation = kind === 'hugo-leading-space' ? 'stock-template' : undefined;
    return { group: kind, location: { file }, situation, message: (0,check/* withMore */.i)('sitemap', message), fix };
}
function listsOnlySitemaps(file) {
    const sets = (0,sitemaps_sitemaps/* urlsInFile */.MC)(file);
    return sets.length > 0 && sets.every((urls) => urls.every((path) => /\.xml(\.gz)?$/.test(path)));
}
function* sitemapLine(analysis) {
    const { candidate, baseUrl, references, expectedOrigin } = analysis;
    for (const line of candidate.robots.sitemaps.filter(({ value }) => !(0,common_address/* isUrl */.gU)(value))) {
        yield {
            location: (0,rule_wording/* locationOf */.hD)(candidate, line),
            message: (0,check/* withMore */.i)('sitemap', `${(0,rule_wording/* quoteLine */.tQ)(line)} is not a full URL, so Google ignores it`),
            fix: `Write it in full, as in ${(0,format/* quote */.hD)(`Sitemap: ${baseUrl.origin || 'https://HOST'}${baseUrl.path}sitemap.xml`)}.`,
        };
    }
    for (const reference of references) {
        const { address, location } = reference;
        const problem = describeBadReference(reference, analysis);
        if (!address || !location || !problem)
            continue;
        const hasExpected = address.origin === expectedOrigin?.origin;
        yield {
            group: problem.cause,
            urls: url_set/* UrlSet */.cW.of(address),
            location,
            causedBy: { id: 'wrong-origin', group: hasExpected ? 'whole-site' : address.origin },
            message: (0,check/* withMore */.i)('sitemap', `The sitemap ${(0,format/* quote */.hD)((0,common_address/* formatAddress */.M0)(address))} ${problem.cause}`),
            fix: problem.fix,
        };
    }
}
function describeBadReference({ status, by, address, file }, analysis) {
    const { baseUrl, originFrom, sitemaps } = analysis;
    if (!address?.origin)
        return undefined;
    if (status === 'read-from-local-copy') {
        const isVariant = (0,origins/* classifyOrigin */.FM)(address.origin, baseUrl.origin) === 'variant';
        return {
            cause: isVariant
                ? 'differs from the site in its scheme or its `www`'
                : 'names another host, though the file is in this site',
            fix: originFrom === 'user'
                ? `Name it on ${(0,format/* quote */.hD)(baseUrl.origin)}.`
                : `The sitemap's own URLs are on ${(0,format/* quote */.hD)(baseUrl.origin)}. Use production's address in both places.`,
        };
    }
    if (status === 'not-read') {
        const fix = "To check it, give the URL of that origin's robots.txt under `hosts` in the policy.";
        const hasReadAny = sitemaps.files.some(({ problem }) => !problem);
        return by === 'line' && hasReadAny ? { cause: 'is on another origin, and was not read', fix } : undefined;
    }
    const lacksBase = !file.servedFrom && !file.problem && !(0,common_address/* isUnder */.Jo)(address.path, baseUrl.path);
    return lacksBase
        ? { cause: 'lacks the base path, so Google will not find it', fix: `Start its path with ${(0,format/* quote */.hD)(baseUrl.path)}.` }
        : undefined;
}

;// CONCATENATED MODULE: ./src/checks/unchecked.ts





const MAX_SHARE_UNCHECKED = 1 / 5;
const NO_PAGES_OPTION = 'To check only robots.txt and the sitemaps, set `pages: none`.';
function* pagesUnchecked(analysis) {
    const { table, isSiteDown, unaskedServer } = analysis;
    if (table.skipped === 'unbuilt') {
        yield {
            message: 'No page was checked, as the folder has no HTML file for home or any listed URL',
            fix: `Build the site first, and give the build folder as \`site\`. If a server makes the pages, give its command as \`start\`. ${NO_PAGES_OPTION}`,
        };
    }
    if (table.skipped)
        return;
    if (isSiteDown) {
        yield {
            situation: 'all-pages',
            causedBy: { id: 'robots-unreachable' },
            message: 'No page was checked, as the site did not answer',
            fix: 'Check that the server is up.',
        };
    }
    yield* findUncheckedPages(analysis);
    const file = unaskedServer?.robotsTagMiddleware;
    if (file) {
        const message = `${(0,format/* quote */.hD)(file)} may set an X-Robots-Tag header, and was not run`;
        yield { group: 'middleware', location: { file }, message, fix: (0,page_wording/* startAdvice */.DE)(analysis) };
    }
}
function* findUncheckedPages(analysis) {
    const { outcomes, table, unaskedServer, sitewideNoindex } = analysis;
    const { judged, unchecked, isMostlyUnchecked } = outcomes;
    const groups = outcomes.groups.filter(({ verdict }) => verdict.outcome === 'unchecked');
    const isAnyUnreadable = groups.some(({ verdict }) => verdict.page?.failure?.kind === 'unreadable');
    // A build's routes can show that a page is missing, but that does not count as checking a page.
    const isNothingRead = !sitewideNoindex && !table.readPages.some(({ page }) => (0,response/* isOk */.HQ)(page));
    const isAll = unaskedServer ? isNothingRead && (unaskedServer.isNeeded || isAnyUnreadable) : judged === 0;
    const isMany = isMostlyUnchecked || (!unaskedServer && unchecked > (judged + unchecked) * MAX_SHARE_UNCHECKED);
    const asked = (0,format/* pluralize */.td)(judged + unchecked, 'listed page');
    for (const { urls, verdict } of isAll || isMany ? groups : []) {
        const { cause, fix } = whyUnchecked(verdict, analysis);
        yield {
            urls,
            group: 'pages',
            situation: isAll ? 'all-pages' : undefined,
            causedBy: (0,page_occurrences/* siteFailure */.Uf)(analysis),
            message: ({ count }) => isAll
                ? `No page could be checked: the ${count > 1 ? 'first' : 'only one'} ${cause}`
                : `${(0,format/* formatNumber */.ZV)(count)} of the ${asked} that were asked for could not be checked: ${count > 1 ? 'the first' : 'it'} ${cause}`,
            fix: isAll ? `${fix} ${NO_PAGES_OPTION}` : fix,
        };
    }
}
function* homeUnchecked(analysis) {
    for (const { urls, verdict, isHome } of analysis.outcomes.groups) {
        if (!isHome || verdict.outcome !== 'unchecked')
            continue;
        const { cause, fix } = whyUnchecked(verdict, analysis);
        const isLeftToServer = verdict.page?.status === 404 || (0,response/* isRunTime */.tn)(verdict.page?.failure);
        yield {
            urls,
            situation: isLeftToServer ? undefined : 'failed',
            causedBy: (0,page_occurrences/* siteFailure */.Uf)(analysis) ?? { id: 'pages-unchecked' },
            message: `The home page ${cause}. A noindex on it would not be seen`,
            fix,
        };
    }
}
function whyUnchecked({ page }, analysis) {
    if (page?.failure)
        return { cause: page.failure.cause, fix: (0,page_wording/* fixFor */.jc)(page.failure, analysis) };
    if (page?.status === 404)
        return { cause: 'has no file, and is left to the server', fix: (0,page_wording/* startAdvice */.DE)(analysis) };
    const cause = `answers with status ${page?.status}`;
    if (page?.status !== 429)
        return { cause, fix: 'Check `site` and `origin`.' };
    return { cause, fix: "Let the gate's requests past the rate limit, with a `header` if need be, or lower `pages`." };
}
function* configUnread(analysis) {
    for (const problem of (0,collections/* unique */.Am)(analysis.configProblems, ({ message }) => message)) {
        const { location, message, fix, isUnbuilt } = problem;
        const isNeeded = isUnbuilt && isNewlyNeeded(location.file, analysis);
        yield {
            location,
            group: problem,
            situation: isNeeded ? 'newly-needed' : undefined,
            message: isNeeded ? `${message}. Pages of the last deploy are lost without it` : message,
            fix,
        };
    }
}
/** Whether a file that is not in the build serves pages of the last deploy, which had no warning about that file. */
function isNewlyNeeded(file, { table, baseline }) {
    const { kind, warnings, isAhead } = baseline?.site ?? {};
    // Only the snapshot of an earlier build would have that warning.
    if (kind !== 'folder' || !warnings || isAhead)
        return false;
    if ([...(warnings.get('config-unread') ?? [])].some((message) => message.startsWith((0,format/* quote */.hD)(file))))
        return false;
    return table.verdicts.some((verdict, id) => verdict?.outcome === 'indexable' &&
        verdict.page?.source?.file === file &&
        table.before(id)?.outcome === 'indexable');
}

// EXTERNAL MODULE: ./src/collect/site-address.ts
var site_address = __webpack_require__(82010);
;// CONCATENATED MODULE: ./src/checks/wrong-address.ts










const SET_ADDRESS = "Set the site's address in the generator, and build again.";
const EVIDENCE = { line: 'robots.txt names', cname: 'CNAME names', baseline: 'the last deploy was on' };
function* wrongOrigin(analysis) {
    const { offSiteUrls, expectedOrigin: expected, sitemaps, baseUrl, mayBeForPreview } = analysis;
    const location = (finding) => (0,sitemaps_sitemaps/* findSitemapWith */.XF)(sitemaps, (0,check/* firstUrl */.W)(finding));
    const urlsAre = (cause) => (finding) => `${(0,format/* pluralize */.td)(finding.count, 'sitemap URL is', 'sitemap URLs are')} ${cause}`;
    const assumed = (0,sitemaps_sitemaps/* urlsOf */.Wn)(sitemaps).find(({ origin }) => origin === baseUrl.origin);
    if (expected && assumed) {
        const other = (0,common_address/* formatBaseUrl */.ox)({ origin: expected.origin, path: expected.basePath ?? '/' });
        yield {
            group: 'whole-site',
            urls: assumed,
            location,
            situation: mayBeForPreview && expected.by === 'baseline' ? 'built-for-preview' : undefined,
            message: urlsAre(`on ${(0,format/* quote */.hD)((0,common_address/* formatBaseUrl */.ox)(baseUrl))}, but ${EVIDENCE[expected.by]} ${(0,format/* quote */.hD)(other)}`),
            fix: `${SET_ADDRESS} If the site really is at the address in the sitemap, give that as \`origin\`.`,
        };
    }
    for (const [origin, urls] of offSiteUrls) {
        const { cause, fix } = describeOrigin(urls.origin, analysis);
        yield { group: origin, urls, location, message: urlsAre(cause), fix };
    }
    yield* unreachableSitemaps(analysis);
}
/** Every Sitemap line counts, also one that was not followed. */
function unreachableSitemaps(analysis) {
    const { candidate, references, offSiteUrls } = analysis;
    const lines = candidate.robots.sitemaps.map((line) => ({
        address: (0,common_address/* parseAddress */.or)(line.value),
        location: (0,rule_wording/* locationOf */.hD)(candidate, line),
    }));
    const unreachable = [...lines, ...references].flatMap(({ address, location }) => {
        if (!address || !location || offSiteUrls.has(address.origin) || !(0,site_origin/* isUnreachable */.R0)(analysis, address.origin))
            return [];
        const { cause, fix } = describeOrigin(address.origin, analysis);
        const message = `A sitemap is said to be ${cause}`;
        return { group: address.origin, urls: url_set/* UrlSet */.cW.of(address), location, message, fix };
    });
    return (0,collections/* unique */.Am)(unreachable, ({ group }) => group);
}
function describeOrigin(origin, analysis) {
    const { baseUrl, originFrom } = analysis;
    if ((0,site_origin/* isUnreachable */.R0)(analysis, origin))
        return { cause: `on ${(0,format/* quote */.hD)(origin)}, which no search engine can reach`, fix: fixForLocal(origin, analysis) };
    const right = (0,format/* quote */.hD)((0,common_address/* formatBaseUrl */.ox)(baseUrl)) + (originFrom === 'sitemap' ? ', where most are' : '');
    if (origin === baseUrl.origin)
        return { cause: `outside ${right}`, fix: `${SET_ADDRESS} It must include the base path.` };
    const isVariant = (0,origins/* classifyOrigin */.FM)(origin, baseUrl.origin) === 'variant';
    return {
        cause: `on ${(0,format/* quote */.hD)(origin)}, not ${right}`,
        fix: `${SET_ADDRESS} ${isVariant ? 'The scheme and `www` both count.' : 'If that host is meant, list it under `hosts` in the policy.'}`,
    };
}
/** Many servers build their URLs from the request. Those are right in production, and only the gate needs the address. */
function fixForLocal(origin, { servedOrigin, originFrom }) {
    if (servedOrigin === undefined)
        return SET_ADDRESS;
    const inSettings = "set production's address in the site's own settings";
    if (originFrom === 'user')
        return `The server does not take its address from the request, so ${inSettings}.`;
    const giveOrigin = "production's address as `origin`, and the server is asked with that host name";
    return new URL(servedOrigin).host === new URL(origin).host
        ? `Give ${giveOrigin}. If the URLs stay local, ${inSettings}.`
        : `${(0,format/* capitalize */.ZH)(inSettings)}. If the server builds its URLs from the request, give ${giveOrigin}.`;
}
function* originSuspect({ isOriginSuspect, baseUrl }) {
    if (!isOriginSuspect)
        return;
    yield {
        causedBy: { id: 'wrong-origin', group: 'whole-site' },
        message: `The site was built for ${(0,format/* quote */.hD)(baseUrl.origin)}, which looks like staging, a preview or a placeholder`,
        fix: "Set the site's address in the generator. Give production's address as `origin`, and a build for any other will fail.",
    };
}
function* cnameDiffers(analysis) {
    const { cname, baseline, expectedOrigin, offSiteUrls } = analysis;
    const { origin } = (0,site_address/* productionAddress */.k)(analysis);
    const before = baseline?.site?.cname;
    // Where the sitemap has the wrong address, that is the fault.
    if (!cname || origin.endsWith('.github.io') || offSiteUrls.has(origin))
        return;
    if ((0,site_origin/* namesOrigin */.rB)(cname.origin, expectedOrigin?.origin ?? ''))
        return;
    // With no sitemap, only the last deploy shows the site's domain.
    const expected = origin || before;
    const isGone = cname.origin === undefined && (0,site_origin/* namesOrigin */.rB)(before, expected ?? '');
    if (!expected || !(isGone || (cname.origin && !(0,site_origin/* namesOrigin */.rB)(cname.origin, expected))))
        return;
    const domain = (0,format/* quote */.hD)(new URL(expected).host);
    // A baseline from a later commit may have a file that this build never had.
    const wasRight = (0,site_origin/* namesOrigin */.rB)(before, baseline?.site?.baseUrl.origin ?? '') && !(isGone && baseline?.site?.isAhead);
    yield {
        location: cname.location,
        situation: wasRight ? 'was-right' : undefined,
        message: cname.origin
            ? `\`CNAME\` names ${(0,format/* quote */.hD)(new URL(cname.origin).host)}, so GitHub Pages will not serve the site at ${domain}`
            : `${cname.location ? '`CNAME` holds no domain, or is not UTF-8' : 'This deploy deletes `CNAME`'}, so GitHub Pages will stop serving the site at ${domain}`,
        fix: cname.origin
            ? `If ${domain} is the site's domain, write that in the file. If not, build the site for the domain that the file names. If the site is not on GitHub Pages, delete the file.`
            : `Put a file \`CNAME\` that holds ${domain} with the files that the build copies. If the site has left GitHub Pages, set \`host\`.`,
    };
}

;// CONCATENATED MODULE: ./src/checks/all-checks.ts















const wantsPages = ({ table }) => table.skipped !== 'option';
const hasPages = ({ table }) => table.verdicts.length > 0;
const hasAllPages = (analysis) => hasPages(analysis) && !analysis.table.sample;
const hasSecondLook = ({ table }) => table.asGooglebot;
const hasBuiltRules = ({ servedChanges }) => servedChanges;
const hasFormerRules = ({ baselineChanges }) => baselineChanges;
const hasFormerSite = ({ pageChanges }) => pageChanges;
const hasFormerPages = (analysis) => hasFormerSite(analysis) && hasPages(analysis);
const hasHeaders = (analysis) => (0,blocks/* robotsFiles */.lL)(analysis).some(({ response }) => response.contentType !== undefined);
function all_checks_check(find, title, hadInput = () => true) {
    return { find, title, hadInput };
}
/** Every finding. Within a level, reports keep this order, which has the worst first. */
const CHECKS = {
    'sitewide-disallow': all_checks_check(sitewideDisallow, 'The whole site is blocked'),
    'sitewide-noindex': all_checks_check(sitewideNoindex, 'The whole site says noindex', hasPages),
    'unexpectedly-open': all_checks_check(unexpectedlyOpen, 'A site that should be blocked is open'),
    'robots-unreachable': all_checks_check(robotsUnreachable, 'robots.txt could not be read'),
    'robots-is-html': all_checks_check(robotsIsHtml, 'robots.txt is a web page'),
    'robots-is-template': all_checks_check(robotsIsTemplate, 'robots.txt is a template'),
    'robots-encoding': all_checks_check(robotsEncoding, 'robots.txt is UTF-16'),
    'robots-too-large': all_checks_check(robotsTooLarge, 'robots.txt is larger than Google reads'),
    'robots-misnamed': all_checks_check(robotsMisnamed, 'robots.txt has the wrong name'),
    'home-blocked': all_checks_check(homeBlocked, 'The home page is blocked'),
    'home-renders-blank': all_checks_check(homeRendersBlank, 'The home page is blank without its blocked scripts', hasPages),
    'served-differs': all_checks_check(servedDiffers, 'The served robots.txt is not the built one', hasBuiltRules),
    'googlebot-differs': all_checks_check(googlebotDiffers, 'Googlebot gets another answer', hasSecondLook),
    'sitemap-url-blocked': all_checks_check(sitemapUrlBlocked, 'A sitemap URL is blocked'),
    'sitemap-file-blocked': all_checks_check(sitemapFileBlocked, 'A sitemap is itself blocked'),
    'must-crawl-blocked': all_checks_check(mustCrawlBlocked, 'A must-crawl entry is blocked'),
    'must-block-open': all_checks_check(mustBlockOpen, 'A must-block entry is open'),
    'policy-undecided': all_checks_check(policyUndecided, 'A proof was too complex to finish'),
    'wrong-origin': all_checks_check(wrongOrigin, 'The sitemap names the wrong host'),
    'sitemap-missing': all_checks_check(sitemapMissing, 'No sitemap was found'),
    'sitemap-unreadable': all_checks_check(sitemapUnreadable, 'A sitemap could not be read'),
    'sitemap-malformed': all_checks_check(sitemapMalformed, 'A sitemap is not well-formed'),
    'sitemap-empty': all_checks_check(sitemapEmpty, 'The sitemaps list no page'),
    'sitemap-bad-url': all_checks_check(sitemapBadUrl, 'A sitemap entry has no usable URL'),
    'sitemap-over-limit': all_checks_check(sitemapOverLimit, 'A sitemap is larger than Google accepts'),
    'page-error': all_checks_check(lostPages('error'), 'A listed page fails', hasAllPages),
    'page-missing': all_checks_check(lostPages('missing'), 'A listed page is missing', hasAllPages),
    'page-redirected': all_checks_check(lostPages('redirected'), 'A listed page redirects', hasAllPages),
    'sitemap-url-noindex': all_checks_check(lostPages('noindex'), 'A listed page says noindex', hasAllPages),
    'page-not-canonical': all_checks_check(lostPages('not-canonical'), 'A listed page names another as its canonical', hasAllPages),
    'canonical-blocked': all_checks_check(canonicalBlocked, 'A canonical link cannot work', hasAllPages),
    'page-empty': all_checks_check(lostPages('empty'), 'A listed page has no content of its own', hasAllPages),
    'page-dropped': all_checks_check(since_baseline/* pageDropped */.mY, 'A page of the last deploy is gone', hasFormerPages),
    'cname-differs': all_checks_check(cnameDiffers, 'CNAME does not name the domain of the site'),
    'pages-unchecked': all_checks_check(pagesUnchecked, 'Too few pages could be checked', wantsPages),
    'config-unread': all_checks_check(configUnread, 'Host config was not read, or will not be deployed'),
    'robots-content-type': all_checks_check(robotsContentType, 'robots.txt is not served as plain text', hasHeaders),
    'bing-blocked': all_checks_check(bingBlocked, 'Bingbot is shut out'),
    'origin-suspect': all_checks_check(originSuspect, 'The site was built for staging'),
    'robots-syntax': all_checks_check(robotsSyntax, 'A line is not read as it was meant'),
    'robots-noindex': all_checks_check(robotsNoindex, 'Noindex in robots.txt does nothing'),
    'group-merged': all_checks_check(groupMerged, 'Groups that look apart share their rules'),
    'group-drops-rules': all_checks_check(groupDropsRules, 'A named group drops the general rules'),
    'broad-prefix': all_checks_check(broadPrefix, 'A rule blocks longer names too'),
    'case-mismatch': all_checks_check(caseMismatch, 'A rule misses URLs by letter case'),
    'sitemap-structure': all_checks_check(sitemapStructure, 'A sitemap has the wrong structure'),
    'sitemap-line': all_checks_check(sitemapLine, 'A sitemap is named by the wrong address'),
    'sitemap-link-blocked': all_checks_check(sitemapLinkBlocked, 'An image, video or alternate is blocked'),
    'sitemap-shrank': all_checks_check(since_baseline/* sitemapShrank */.jF, 'The sitemap has lost many URLs', hasFormerSite),
    'resource-blocked': all_checks_check(resourceBlocked, 'A script or stylesheet is blocked', hasAllPages),
    'waiver-stale': all_checks_check(waiverStale, 'A waiver has expired or waives nothing'),
    'robots-missing': all_checks_check(robotsMissing, 'There is no robots.txt'),
    'robots-not-at-root': all_checks_check(robotsNotAtRoot, 'robots.txt is not at the root of the host'),
    'home-unchecked': all_checks_check(homeUnchecked, 'The home page was not checked', hasPages),
    'newly-blocked': all_checks_check(since_baseline/* newlyBlocked */.ok, 'The change blocks URLs', hasFormerRules),
    'newly-allowed': all_checks_check(since_baseline/* newlyAllowed */.aZ, 'The change opens URLs', hasFormerRules),
    'allow-list': all_checks_check(allowList, 'Only the pages named are open'),
    'noindex-unreachable': all_checks_check(noindexUnreachable, 'A blocked page says noindex', hasAllPages),
    'must-crawl-gap': all_checks_check(mustCrawlGap, 'A wildcard rule reaches under a must-crawl entry'),
    'sitemap-undeclared': all_checks_check(sitemapUndeclared, 'robots.txt does not name the sitemap'),
    'unsupported-field': all_checks_check(unsupportedField, 'Google ignores a field'),
    'dead-rule': all_checks_check(deadRule, 'A rule can never win'),
    'sensitive-path': all_checks_check(sensitivePath, 'A rule advertises something private'),
};
const FINDING_IDS = Object.keys(CHECKS);
/** Findings from a baseline. They are shown even as notices. */
const CHANGE_IDS = ['newly-blocked', 'newly-allowed', 'sitemap-shrank', 'page-dropped'];
/** All that is checked under `expect: blocked`. */
const STAGING_IDS = [
    'unexpectedly-open',
    'robots-unreachable',
    'robots-is-html',
    'robots-is-template',
    'robots-encoding',
    'robots-too-large',
    'robots-misnamed',
];


/***/ }),

/***/ 44669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ firstUrl),
/* harmony export */   i: () => (/* binding */ withMore)
/* harmony export */ });
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56950);

/** The first URL of a finding that has URLs. A waiver may have taken the one that the check saw first. */
function firstUrl({ first }) {
    return first.urls.first;
}
/** The message of a finding that counts the files or lines which have the same problem as the first. */
function withMore(noun, message) {
    return ({ count }) => message + (0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .andMore */ .v)(count, noun);
}


/***/ }),

/***/ 76247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sr: () => (/* binding */ reportedPages),
/* harmony export */   Uf: () => (/* binding */ siteFailure),
/* harmony export */   _7: () => (/* binding */ situationOf),
/* harmony export */   fz: () => (/* binding */ roundEstimate),
/* harmony export */   xi: () => (/* binding */ hasBlockedCanonical)
/* harmony export */ });
/* harmony import */ var _collect_pages_known_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44250);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);


/** Nobody asked for found pages to be in search, so only what this deploy does to them is reported. */
function reportedPages({ outcomes }) {
    return outcomes.groups.filter(({ kind, isHome, isMustCrawl, isNew, verdict }) => kind !== 'found' || isHome || isMustCrawl || (isNew && verdict.isLost));
}
/** An estimate from a sample is good for two digits at most. */
function roundEstimate(estimate) {
    return Math.round(Number(estimate.toPrecision(2)));
}
function situationOf({ kind, verdict, isDoubtful }) {
    if (kind === 'must-crawl')
        return 'unlisted';
    if (!verdict.isLost)
        return 'harmless';
    return isDoubtful ? 'doubtful' : undefined;
}
function hasBlockedCanonical({ outcome, reason }) {
    return outcome === 'not-canonical' && reason === 'target-blocked';
}
/**
 * Set where a running site gives home the same useless answer as robots.txt: an outage, a firewall, a login or a
 * redirect. The finding about robots.txt then stands for those about the pages and the sitemaps.
 */
function siteFailure({ isRobotsNamed, candidate, table }) {
    const home = table.verdicts[_collect_pages_known_js__WEBPACK_IMPORTED_MODULE_0__/* .HOME_ID */ .yt]?.page;
    const { problem, invalidFormat, response } = candidate;
    if (!home || isRobotsNamed)
        return undefined;
    if (problem && failsAlike(response, home))
        return { id: 'robots-unreachable', group: candidate };
    const isLogin = invalidFormat === 'html' && landsAlike(response, home);
    return isLogin ? { id: 'robots-is-html', group: candidate } : undefined;
}
function failsAlike(robots, home) {
    // The gate stops asking a server that has told it to wait.
    const wasNotAsked = home.status === 0 && home.failure?.kind === 'not-reached';
    return wasNotAsked || (home.status >= 300 && home.status === robots.status);
}
/** A login often keeps the way back in its query. */
function landsAlike({ redirects }, { redirect }) {
    const [robots, home] = [redirects.at(-1), redirect].map((each) => each && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutQuery */ .j$)(each.to.path));
    return robots !== undefined && robots === home;
}


/***/ }),

/***/ 16045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ startAdvice),
/* harmony export */   SP: () => (/* binding */ ifMadeAtRunTime),
/* harmony export */   SS: () => (/* binding */ describeOutcome),
/* harmony export */   VK: () => (/* binding */ describeNoindex),
/* harmony export */   aL: () => (/* binding */ toPlural),
/* harmony export */   ff: () => (/* binding */ describeTarget),
/* harmony export */   gR: () => (/* binding */ onPlatforms),
/* harmony export */   gu: () => (/* binding */ quoteTarget),
/* harmony export */   iZ: () => (/* binding */ withCaveats),
/* harmony export */   jc: () => (/* binding */ fixFor),
/* harmony export */   jy: () => (/* binding */ describePage)
/* harmony export */ });
/* harmony import */ var _analysis_pages_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48648);
/* harmony import */ var _collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67606);
/* harmony import */ var _collect_robots_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34392);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64029);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56950);
/* harmony import */ var _http_response_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18621);
/* harmony import */ var _platform_advice_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21249);
/* harmony import */ var _rule_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76784);








const DOUBTS = {
    'other-repository': 'Ignore this for a site that another of your repositories publishes. ',
    'no-secrets': 'This build lacks its secrets, which may be the only cause. ',
    'unknown-host': 'Set `origin`, as the script may do this only on a host that is not production. ',
};
const PLURALS = { is: 'are', has: 'have', was: 'were' };
/** Turns "is missing" into "are missing", and "says noindex" into "say noindex". */
function toPlural(words) {
    return words
        .replace(/^\w+/, (verb) => PLURALS[verb] ?? verb.replace(/s$/, ''))
        .replace('answer: it ', 'answer: the first ');
}
/** A target as a path if it is on the origin, and in full if not. */
function quoteTarget(target, { baseUrl }) {
    return (0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(!target || target.origin === baseUrl.origin ? (target?.path ?? '') : (0,_common_address_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAddress */ .M0)(target));
}
/** Ends a message about a loss that only some of the project's platforms have. */
function onPlatforms({ platforms }) {
    const names = platforms?.map((name) => (name ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(name) : 'a host that reads `_headers` and `_redirects`'));
    return names ? `, if the site is deployed to ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(names, 'or')}` : '';
}
/** Starts a fix with what the reader should know first, where the gate may not have seen what Google will see. */
function withCaveats({ platforms, doubt }, fix) {
    const hosts = platforms ? "The project has config for several hosts, so set `host` to production's. " : '';
    return hosts + ((doubt && DOUBTS[doubt]) ?? '') + fix;
}
/** The reason for one page's outcome, with the rule behind it. It follows the page's URL. */
function describePage(path, verdict, facts) {
    const { outcome, page } = verdict;
    const disallow = outcome === 'blocked' && facts.candidate.robots.rulesFor(_collect_robots_file_js__WEBPACK_IMPORTED_MODULE_2__/* .GOOGLEBOT */ .rE).blocker(path);
    if (disallow)
        return `is blocked by ${(0,_rule_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteLine */ .tQ)(disallow.line)}`;
    const rule = (0,_analysis_pages_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleBehind */ .V9)(verdict);
    const byRule = rule ? ` (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatLocation */ .j$)(rule))})` : '';
    if (outcome === 'missing')
        return (page?.noFile ? 'has no file, and no rule serves it' : `answers with status ${page?.status}`) + byRule;
    // One page has just one target, so that is no example.
    return describeOutcome(verdict, facts).replace(', such as `', ': `') + byRule;
}
/** Says why a page is not indexable, after "a page that". */
function describeOutcome(verdict, analysis) {
    const { outcome, page, reason } = verdict;
    if (outcome === 'blocked')
        return 'is blocked by robots.txt';
    if (outcome === 'noindex')
        return `says ${describeNoindex(page?.noindex)}`;
    if (outcome === 'redirected')
        return `redirects ${describeTarget(verdict, analysis)}`;
    if (outcome === 'not-canonical')
        return `names a canonical that points ${describeTarget(verdict, analysis)}`;
    if (reason === 'redirect-loop')
        return page?.failure?.cause ?? 'redirects in a loop';
    if (reason === 'script-failed')
        return `is left with little or no text in a browser${whatFailed(verdict)}`;
    if (reason === 'like-home')
        return `shows the home page in a browser${whatFailed(verdict)}`;
    if (reason === 'catch-all')
        return `shows what a made-up URL shows${whatFailed(verdict)}`;
    if (reason === 'same-content')
        return `has the same title and text as many others${whatFailed(verdict)}`;
    if (reason === 'text-lost')
        return 'has lost nearly all text';
    if (reason === 'scripts-missing')
        return 'has no text, and scripts that are missing';
    if (reason === 'not-html')
        return 'is served as JSON or as a download';
    if (outcome === 'empty')
        return page?.inBrowser ? `is blank in a browser${whatFailed(verdict)}` : 'is empty';
    if (!page)
        return 'was not asked for';
    if ((0,_http_response_js__WEBPACK_IMPORTED_MODULE_5__/* .isRunTime */ .tn)(page.failure))
        return 'has no file, and may be made at run time';
    if (page.failure)
        return `gives no usable answer: it ${page.failure.cause}`;
    return page.status === 404 ? 'is missing' : `answers with status ${page.status}`;
}
/** Ends the short account of a page that is empty in the browser. */
function whatFailed({ page }) {
    const [file, exception] = [page && (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFileLost */ .$C)(page), page?.inBrowser?.exception];
    if (file)
        return `, where ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(file.address.path)} is ${file.reason.replace('-', ' ')}`;
    return exception ? `, where a script throws ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(exception)}` : '';
}
/** Says where a redirect or a canonical leads, and why that loses the page. */
function describeTarget(verdict, analysis) {
    const { reason, target, targetVerdict, leadsToPage } = verdict;
    const url = quoteTarget(target, analysis);
    if (targetVerdict?.target) {
        const link = targetVerdict.outcome === 'redirected' ? 'redirect' : 'canonical';
        return `to a page that is lost by its own ${link}, such as ${url}`;
    }
    if (targetVerdict)
        return `to a page that ${describeOutcome(targetVerdict, analysis)}, such as ${url}`;
    if (reason === 'target-blocked')
        return `to a page that robots.txt blocks, such as ${url}`;
    if (reason === 'target-is-home')
        return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_3__/* .pageKey */ .Lt)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutQuery */ .j$)(target?.path ?? '')) === (0,_common_address_js__WEBPACK_IMPORTED_MODULE_3__/* .pageKey */ .Lt)(analysis.baseUrl.path)
            ? 'to the home page'
            : `to ${url}, where home leads too`;
    if (reason === 'target-shared')
        return `to one and the same page, ${url}`;
    if (reason === 'target-has-doubled-slash')
        return `to a URL with a doubled slash, such as ${url}`;
    if (reason)
        return `to ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(target?.origin ?? '')}, which is not the site's origin`;
    return leadsToPage ? `to another page, such as ${url}` : `to no page of this site, such as ${url}`;
}
function describeNoindex(noindex) {
    return `noindex in ${noindex?.by === 'header' ? 'an X-Robots-Tag header' : 'a robots meta tag'}`;
}
/** How to check what a build leaves to its server. */
function startAdvice({ unaskedServer }) {
    const command = unaskedServer?.startCommand;
    return command
        ? `Let the gate run the server: add ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(`start: ${command}`)}.`
        : 'Check the running site: give the command that serves it as `start`, or its URL as `site`.';
}
/** For a file that the folder lacks. A server may still make it. */
function ifMadeAtRunTime(analysis) {
    const mayHaveServer = analysis.unaskedServer && (0,_platform_advice_js__WEBPACK_IMPORTED_MODULE_6__/* .platformOf */ .tj)({}, analysis) !== 'github-pages';
    return mayHaveServer ? ` If a server makes it at run time, ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_4__/* .uncapitalize */ .YF)(startAdvice(analysis))}` : '';
}
function fixFor(problem, analysis) {
    return (0,_http_response_js__WEBPACK_IMPORTED_MODULE_5__/* .isRunTime */ .tn)(problem) ? startAdvice(analysis) : problem.fix;
}


/***/ }),

/***/ 21249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ cleanUrlsAdvice),
/* harmony export */   R2: () => (/* binding */ redirectAdvice),
/* harmony export */   tj: () => (/* binding */ platformOf),
/* harmony export */   zw: () => (/* binding */ fallbackAdvice)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);



const MAX_MOVES_IN_A_SENTENCE = 2;
const MAX_MOVES_LISTED = 20;
/** Any other character has a meaning of its own in the patterns of some platform. */
const PLAIN_PATH = /^[\w/.~%-]+$/;
const REDIRECTS_FILE = {
    intro: 'Put this at the top of `_redirects`, among the files that the build copies',
    page: ([from, to]) => `${from} ${to} 301`,
    folder: ([from, to]) => `${from}* ${to}:splat 301`,
};
const ADVICE = {
    vercel: {
        redirects: {
            intro: 'Add this to `vercel.json`',
            list: 'redirects',
            page: ([from, to]) => `{ "source": "${from}", "destination": "${to}" }`,
            // `:rest*` would miss each path that ends in a slash.
            folder: ([from, to]) => `{ "source": "${from}:rest(.*)", "destination": "${to}:rest" }`,
        },
        fallback: (base) => `add ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`"rewrites": [{ "source": "/(.*)", "destination": "${base}" }]`)} to \`vercel.json\``,
        cleanUrls: 'add `"cleanUrls": true` to `vercel.json`',
    },
    netlify: {
        redirects: REDIRECTS_FILE,
        fallback: (base) => `put ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`/* ${base}index.html 200`)} at the end of \`_redirects\``,
    },
    'cloudflare-pages': {
        redirects: REDIRECTS_FILE,
        fallback: () => 'leave `404.html` out of the build, as that file turns the fall-back off',
    },
    'cloudflare-workers': {
        redirects: REDIRECTS_FILE,
        fallback: () => "set `not_found_handling` to `single-page-application`, under `assets` in Wrangler's config",
    },
    firebase: {
        redirects: {
            intro: 'Add this to `firebase.json`, under `hosting`',
            list: 'redirects',
            page: ([from, to]) => `{ "source": "${from}", "destination": "${to}", "type": 301 }`,
            folder: ([from, to]) => `{ "source": "${from}:rest*", "destination": "${to}:rest", "type": 301 }`,
        },
        fallback: (base) => `add ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`"rewrites": [{ "source": "**", "destination": "${base}index.html" }]`)} to \`firebase.json\`, under \`hosting\``,
        cleanUrls: 'add `"cleanUrls": true` to `firebase.json`, under `hosting`',
    },
    azure: {
        redirects: {
            intro: 'Add this to `staticwebapp.config.json`, before any other route',
            list: 'routes',
            page: ([from, to]) => `{ "route": "${from}", "redirect": "${to}", "statusCode": 301 }`,
        },
        fallback: (base) => `add ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`"navigationFallback": { "rewrite": "${base}index.html" }`)} to \`staticwebapp.config.json\``,
    },
    'github-pages': {
        redirects: {
            intro: 'GitHub Pages has no redirect rules, so build a page at each old URL that holds only its tag',
            page: ([from, to]) => `${from}  <meta http-equiv="refresh" content="0; url=${to}">`,
        },
    },
    apache: {
        redirects: {
            intro: 'Add this to `.htaccess`',
            // Apache matches a path after decoding it. `Redirect` would also take every path below a page.
            page: ([from, to]) => (from + to).includes('%') ? undefined : `RedirectMatch 301 ^${from.replaceAll('.', '\\.')}$ ${to}`,
            folder: ([from, to]) => (from.includes('%') ? undefined : `Redirect 301 ${from} ${to}`),
        },
        fallback: (base) => `add ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`FallbackResource ${base}index.html`)} to \`.htaccess\``,
        cleanUrls: 'add `Options +MultiViews` to `.htaccess`',
    },
};
/** The platform that loses a page, if there is just one and it is known. */
function platformOf({ platforms }, analysis) {
    // A name may be followed by a target.
    const [name, other] = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)((platforms ?? analysis.platforms).map((each) => each.split(' ')[0]));
    return name && other === undefined ? name : undefined;
}
/** How to serve the routes of a single-page app that have no file. */
function fallbackAdvice(platform, basePath) {
    const how = platform ? ADVICE[platform].fallback?.(basePath) : `send them all to ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`${basePath}index.html`)}`;
    return how
        ? `This is a single-page app, and its routes need a fall-back: ${how}. Or prerender each page.`
        : 'This is a single-page app, and GitHub Pages answers its routes with status 404, even from a copy in `404.html`. Prerender each page, or copy `index.html` to each route.';
}
function cleanUrlsAdvice(platform) {
    return platform && ADVICE[platform].cleanUrls;
}
/** Gives the redirects that some moved pages need, as one rule where that is enough. It ends with a space or a new line. */
function redirectAdvice(moves, platform, analysis) {
    const folders = moves.length > MAX_MOVES_IN_A_SENTENCE ? findFolderMove(moves, analysis) : undefined;
    const toWords = ([from, to]) => `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(from)} to ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(to)}`;
    const toPaste = (intro, lines) => `${intro}:\n${lines.map(_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD).join('\n')}\n`;
    const syntax = platform && ADVICE[platform].redirects;
    // Where only some are shown, those that can be pasted come first.
    const best = moves.length > MAX_MOVES_LISTED ? moves.filter((move) => spell(move, syntax?.page)) : [];
    const shown = (best.length > 0 ? best : moves).slice(0, MAX_MOVES_LISTED);
    const part = moves.length > shown.length ? `. These are ${shown.length} of ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(moves.length)}` : '';
    const rule = folders && spell(folders, syntax?.folder);
    const rules = rule ? [rule] : shown.map((move) => spell(move, syntax?.page));
    if (syntax && rules.every(Boolean)) {
        const lines = syntax.list ? [`"${syntax.list}": [`, ...`  ${rules.join(',\n  ')}`.split('\n'), ']'] : rules;
        const example = `Redirect ${toWords(moves[0])}, and the rest of its folder likewise. `;
        return toPaste(rule ? example + syntax.intro : `Redirect each old URL to its new one${part}. ${syntax.intro}`, lines);
    }
    if (moves.length <= MAX_MOVES_IN_A_SENTENCE)
        return `Redirect ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(moves.map(toWords))}. `;
    if (folders)
        return `Redirect ${toWords([`${folders[0]}*`, `${folders[1]}*`])}: for example, ${toWords(moves[0])}. `;
    return toPaste(`Redirect each old URL to its new one${part}`, shown.map((move) => move.join(' ')));
}
/** The rule for a move, unless it could not be pasted. A quotation that is too long is cut short. */
function spell(move, toRule) {
    const rule = PLAIN_PATH.test(move.join('')) ? toRule?.(move) : undefined;
    return rule && !(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`  ${rule},`).includes('…') ? rule : undefined;
}
/** The two folders, if every page moved from one to the other, and a rule for the old one would take no listed page. */
function findFolderMove(moves, { table }) {
    const [from, to] = moves[0];
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersOf */ .pd)(from)
        .map((folder) => [folder, to.slice(0, to.length - from.length + folder.length)])
        .find(([before, after]) => after.endsWith('/') &&
        moves.every(([old, now]) => old.startsWith(before) && now === after + old.slice(before.length)) &&
        !table.known.current.some((path) => path.startsWith(before)));
}


/***/ }),

/***/ 31326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ notesOnRendering),
/* harmony export */   s: () => (/* binding */ failureInBrowser)
/* harmony export */ });
/* harmony import */ var _collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67606);
/* harmony import */ var _collect_robots_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34392);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77509);
/* harmony import */ var _rule_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76784);






/** What went wrong in a page. A file that did not come is told first, as an exception often only follows from it. */
function failureInBrowser({ page, outcome, isLost }, { candidate }) {
    if (!page || !isLost)
        return undefined;
    const file = (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .ownFileLost */ .$C)(page);
    const exception = page.inBrowser?.exception;
    const asked = `asks for ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(file?.address.path ?? '')}`;
    const rule = file?.reason === 'blocked' && candidate.robots.rulesFor(_collect_robots_file_js__WEBPACK_IMPORTED_MODULE_1__/* .GOOGLEBOT */ .rE).blocker(file.address.path);
    if (rule) {
        return {
            cause: `${asked}, which ${(0,_rule_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteLine */ .tQ)(rule.line)} blocks`,
            fix: 'Google does not load what robots.txt blocks. Allow the files and API paths that pages are made from.',
        };
    }
    // A script that set a canonical or a noindex has run, so its other troubles are beside the point.
    if (outcome !== 'empty')
        return undefined;
    if (file?.reason === 'too-large') {
        return {
            cause: `${asked}, of which Google reads only the first ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatMebibytes */ ._C)(_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .PROTOCOL */ .n.pageBytes)}`,
            fix: 'Split the file into smaller ones.',
        };
    }
    if (file) {
        return {
            cause: `${asked}, which is missing or is answered with a page${exception ? `, and throws ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(exception)}` : ''}`,
            fix: "Build the file into the site, and check that the bundler's base path is the one that the site is served at.",
        };
    }
    const unset = (0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .outOfReach */ .nn)(page).find(_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .hasUnsetPart */ .ZS);
    if (unset)
        return { cause: `asks for ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(unset)}`, fix: 'Set the variable that this URL is made from, and build again.' };
    const fix = 'Open the page with the console showing, and fix the exception. A setting that the build lacks is a usual cause.';
    return exception ? { cause: `throws ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(exception)}`, fix } : undefined;
}
/** Says why pages that went to the browser count as not rendered, and what stands for those that did not go. */
function notesOnRendering({ table }) {
    const excused = table.verdicts.flatMap((verdict) => verdict?.excuse ?? []);
    const notes = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(excused, ({ cause }) => cause)].map(([cause, all]) => {
        const why = {
            time: 'crashed, or did not come to rest within `timeout`',
            canvas: 'drew on a canvas, which the gate cannot read',
            request: `looked lost, but asked for what the gate cannot give, such as ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_collect_pages_page_js__WEBPACK_IMPORTED_MODULE_0__/* .outOfReach */ .nn)(all[0].loss?.page)[0] ?? '')}`,
        }[cause];
        return `In the browser, ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralize */ .td)(all.length, 'page')} ${why}. So only the HTML was judged there.`;
    });
    const inferred = table.verdicts.filter((verdict) => verdict?.isInferred && verdict.isLost).length;
    const lost = `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralize */ .td)(inferred, 'page that was not rendered counts', 'pages that were not rendered count')} as lost`;
    return inferred > 0 ? [...notes, `${lost}, because all rendered pages of the same kind were.`] : notes;
}


/***/ }),

/***/ 76784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ catchAllFor),
/* harmony export */   H: () => (/* binding */ writtenLines),
/* harmony export */   MT: () => (/* binding */ meantToBeBlocked),
/* harmony export */   P4: () => (/* binding */ MAX_LINES_TO_PASTE),
/* harmony export */   SH: () => (/* binding */ lastLineOf),
/* harmony export */   au: () => (/* binding */ isCrawlable),
/* harmony export */   eS: () => (/* binding */ aboutLine),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   q1: () => (/* binding */ blocksOfPaths),
/* harmony export */   r2: () => (/* binding */ removal),
/* harmony export */   tQ: () => (/* binding */ quoteLine),
/* harmony export */   x3: () => (/* binding */ aboutBlock)
/* harmony export */ });
/* harmony import */ var _analysis_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(610);
/* harmony import */ var _collect_robots_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34392);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _common_url_set_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97593);
/* harmony import */ var _policy_scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3142);
/* harmony import */ var _robots_agents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48815);
/* harmony import */ var _robots_edit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52517);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44669);









function locationOf(file, line) {
    return { file: file.name, line: line?.number };
}
function quoteLine(line) {
    return (0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(line.text);
}
/** The candidate's lines that are not blank. There are none if it is no robots.txt, as one finding says that already. */
function writtenLines({ candidate }) {
    return candidate.invalidFormat ? [] : candidate.robots.lines.filter(({ text }) => text !== '');
}
/** For a finding of all the lines that have one problem. `problem` follows the text of the first. */
function aboutLine({ candidate }, line, problem) {
    return { line, location: locationOf(candidate, line), message: (0,_check_js__WEBPACK_IMPORTED_MODULE_7__/* .withMore */ .i)('line', `${quoteLine(line)} ${problem}`) };
}
const MAX_LINES_TO_PASTE = 30;
/** Removes lines. `then` holds any sentences that follow. */
function removal({ groups }, lines, then = '') {
    const replace = (0,_robots_edit_js__WEBPACK_IMPORTED_MODULE_6__/* .atLines */ .P4)(lines, []);
    // A group with no rule at all would run into the next one, and get its rules.
    const lastRules = groups.flatMap((group) => group.lines.every(({ number }) => replace.has(number)) ? group.lines.slice(0, 1) : []);
    for (const { number } of lastRules)
        replace.set(number, ['Disallow:']);
    return { edit: { replace }, advice: `${removalAdvice(lines, lastRules.length > 0)} ${then}`.trimEnd() };
}
function removalAdvice([first, second], emptiesGroup) {
    if (second)
        return `Remove those lines${emptiesGroup ? ', and put `Disallow:` in a group that has no rule left' : ''}.`;
    const line = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(first?.text ?? '');
    return emptiesGroup ? `Replace ${line} with an empty \`Disallow:\`.` : `Remove ${line}.`;
}
/** The line after which a new rule of the group goes. */
function lastLineOf({ agents, lines }) {
    return lines.at(-1) ?? agents.at(-1) ?? agents[0];
}
/**
 * One finding for each rule, on that rule's line. It is folded into `sitewide-disallow` where that is the same rule.
 * @param effect follows the rule in the message
 */
function aboutBlock(analysis, block, effect) {
    const { file, rule, agent, urls } = block;
    // A crawler that is not checked has no sitewide finding, so its blocks fold into that of any crawler.
    const isSitewide = !(0,_robots_agents_js__WEBPACK_IMPORTED_MODULE_5__/* .hasAgent */ .YL)(analysis.policy.agents, agent) || catchAllFor(analysis, file, agent)?.isSitewide;
    return {
        agent,
        urls,
        group: rule,
        location: locationOf(file, rule.line),
        causedBy: isSitewide ? { id: 'sitewide-disallow', group: rule } : undefined,
        message: (finding) => `${quoteLine(rule.line)} ${effect(finding)}`,
        fix: { unblock: block },
    };
}
/** The blocks of some paths on the site. */
function blocksOfPaths(analysis, paths, agents = [_collect_robots_file_js__WEBPACK_IMPORTED_MODULE_1__/* .GOOGLEBOT */ .rE]) {
    return (0,_analysis_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .findBlocks */ .yM)(analysis, [new _common_url_set_js__WEBPACK_IMPORTED_MODULE_3__/* .UrlSet */ .cW(analysis.baseUrl.origin, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(paths))], agents);
}
function catchAllFor({ catchAllBlocks }, file, agent) {
    return catchAllBlocks.find((block) => block.file === file && (0,_robots_agents_js__WEBPACK_IMPORTED_MODULE_5__/* .isSameAgent */ .MB)(block.agent, agent));
}
function isCrawlable(analysis, { origin, path }) {
    return !(0,_analysis_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .robotsFileFor */ .Hd)(analysis, origin)?.robots.rulesFor(_collect_robots_file_js__WEBPACK_IMPORTED_MODULE_1__/* .GOOGLEBOT */ .rE).blocker(path);
}
/** Gives a test for the paths that the policy asks to block, so that blocking them is no mistake. */
function meantToBeBlocked({ policy }) {
    const entriesOf = (0,_policy_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .entryFinder */ .RV)(policy, 'must-block', _collect_robots_file_js__WEBPACK_IMPORTED_MODULE_1__/* .GOOGLEBOT */ .rE);
    return (path) => entriesOf(path).length > 0;
}


/***/ }),

/***/ 62487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aZ: () => (/* binding */ newlyAllowed),
/* harmony export */   jF: () => (/* binding */ sitemapShrank),
/* harmony export */   mY: () => (/* binding */ pageDropped),
/* harmony export */   ok: () => (/* binding */ newlyBlocked),
/* harmony export */   vJ: () => (/* binding */ endOfBroadWaiver)
/* harmony export */ });
/* harmony import */ var _analysis_pages_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48648);
/* harmony import */ var _collect_pages_known_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44250);
/* harmony import */ var _collect_robots_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34392);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56950);
/* harmony import */ var _policy_cover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24925);
/* harmony import */ var _shared_page_occurrences_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76247);
/* harmony import */ var _shared_page_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16045);
/* harmony import */ var _shared_platform_advice_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(21249);
/* harmony import */ var _shared_rule_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76784);










const MAX_WAIVED_PATHS = 50;
const BROAD_WAIVER_MS = 7 * 86_400_000;
function* pageDropped(analysis) {
    const policy = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(analysis.policy.file ?? 'robots-policy.yml');
    for (const dropped of analysis.pageChanges?.dropped ?? []) {
        const { urls, verdict, isDoubtful } = dropped;
        const { platforms } = verdict;
        yield {
            urls,
            dropped,
            group: String(platforms),
            situation: isDoubtful ? 'doubtful' : undefined,
            location: causeOf(dropped, analysis),
            causedBy: (0,_shared_page_occurrences_js__WEBPACK_IMPORTED_MODULE_5__/* .siteFailure */ .Uf)(analysis) ?? sitewideCause(verdict, analysis),
            message: (finding) => describeDrop(partsOf(finding), analysis) + (0,_shared_page_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .onPlatforms */ .gR)(verdict),
            fix(finding) {
                const advice = adviceFor(partsOf(finding), (0,_shared_platform_advice_js__WEBPACK_IMPORTED_MODULE_7__/* .platformOf */ .tj)(verdict, analysis), analysis);
                const waiver = waiverLines(finding.urls, analysis).map(_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD).join('\n');
                return (0,_shared_page_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .withCaveats */ .iZ)({ platforms }, `${advice}If the removal is meant, add this to ${policy}:\n${waiver}`);
            },
        };
    }
}
/** The dropped pages of a finding, without those that are waived. */
function partsOf({ all }) {
    return all.flatMap(({ dropped, urls }) => (dropped && urls ? { ...dropped, urls } : []));
}
function causeOf({ verdict, urls }, { candidate }) {
    const rule = verdict.outcome === 'blocked' && candidate.robots.rulesFor(_collect_robots_file_js__WEBPACK_IMPORTED_MODULE_2__/* .GOOGLEBOT */ .rE).blocker(urls.first.path);
    return rule ? (0,_shared_rule_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .locationOf */ .hD)(candidate, rule.line) : (0,_analysis_pages_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleBehind */ .V9)(verdict);
}
function sitewideCause(verdict, { sitewideNoindex, table }) {
    const { outcome } = verdict;
    const home = table.verdicts[_collect_pages_known_js__WEBPACK_IMPORTED_MODULE_1__/* .HOME_ID */ .yt];
    if (outcome === 'blocked')
        return { id: 'sitewide-disallow' };
    // An app that fails as it starts shows no links either, so the pages that they led to count as former ones.
    if (outcome === 'empty' && home && (0,_analysis_pages_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .causeKeyOf */ .ut)(home) === (0,_analysis_pages_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .causeKeyOf */ .ut)(verdict))
        return { id: 'page-empty' };
    return outcome === 'noindex' && sitewideNoindex ? { id: 'sitewide-noindex', group: 'production' } : undefined;
}
/** A waiver that covers good pages too would hide their loss, so it has to end soon. */
function endOfBroadWaiver() {
    return new Date(Date.now() + BROAD_WAIVER_MS).toISOString().slice(0, 10);
}
/** Where the exact paths are too many to paste, the waiver names their folder. */
function waiverLines(sets, { realUrls, baseUrl }) {
    const exact = sets.flatMap((urls) => (0,_policy_cover_js__WEBPACK_IMPORTED_MODULE_4__/* .coveringPaths */ .e)(urls, realUrls, baseUrl.path));
    const isBroad = exact.length > MAX_WAIVED_PATHS;
    return [
        'waive:',
        '  - id: page-dropped',
        '    path:',
        ...(isBroad ? [`${(0,_policy_cover_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedFolder */ .A)(sets)}*`] : exact).map((path) => `      - ${JSON.stringify(path)}`),
        '    reason: Removed on purpose',
        ...(isBroad ? [`    until: ${endOfBroadWaiver()}`] : []),
    ];
}
function describeDrop(parts, analysis) {
    const weight = analysis.table.formerWeight;
    const count = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .sum */ .cz)(parts, ({ urls }) => urls.size);
    const moved = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .sum */ .cz)(parts, ({ urls, hasMoved }) => (hasMoved ? urls.size : 0));
    const isOne = count * weight === 1;
    const subject = weight > 1
        ? `About ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)((0,_shared_page_occurrences_js__WEBPACK_IMPORTED_MODULE_5__/* .roundEstimate */ .fz)(count * weight), 'page')} of the last deploy (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(count)} in the sample)`
        : `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(count, 'page')} of the last deploy`;
    const state = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(parts, ({ verdict }) => verdict.outcome)
        .map(({ verdict }) => (0,_shared_page_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .describeOutcome */ .SS)(verdict, analysis))
        .map((words) => (isOne ? words : (0,_shared_page_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .toPlural */ .aL)(words)))
        .join(', or ');
    if (moved === count)
        return `${subject} ${isOne ? 'has moved, but its old URL' : 'have moved, but their old URLs'} ${state}`;
    const someMoved = moved > 0 ? `. At least ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(moved, 'of them is', 'of them are')} at a new URL` : '';
    return `${subject} ${isOne ? 'is gone from search: it' : 'are gone from search: they'} ${state}${someMoved}`;
}
/** It ends with a space or a new line. */
function adviceFor(parts, platform, analysis) {
    const has = (test) => parts.some(({ verdict }) => test(verdict));
    if (has(({ reason }) => reason === 'target-on-other-origin'))
        return 'If the pages have moved to that host, list it under `hosts` in the policy. ';
    const { table, pageChanges } = analysis;
    const moves = parts
        .flatMap(({ urls, hasMoved }) => (hasMoved ? [...urls.entries()] : []))
        // Some platforms change a URL's spelling first, so a rule has to match the new spelling.
        .map(([path, id]) => [table.verdicts[id]?.landedAt?.path ?? path, pageChanges?.newPaths.get(path) ?? '']);
    const isHidden = ({ outcome }) => outcome === 'noindex' || outcome === 'blocked';
    const isGone = parts.some(({ hasMoved }) => !hasMoved) && has((verdict) => !isHidden(verdict));
    const ifGone = table.isApp && has(({ page }) => page?.noFile !== undefined)
        ? (0,_shared_platform_advice_js__WEBPACK_IMPORTED_MODULE_7__/* .fallbackAdvice */ .zw)(platform, analysis.baseUrl.path)
        : 'Check that the build had all of its content, and redirect each page that has moved.';
    return [
        has(({ outcome }) => outcome === 'unchecked') && `Find out whether a server makes them. ${(0,_shared_page_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .startAdvice */ .DE)(analysis)} `,
        has(({ outcome }) => outcome === 'noindex') && 'Remove the noindex from the pages that belong in search. ',
        has(({ outcome }) => outcome === 'blocked') &&
            'Narrow the Disallow, so that it leaves out the pages that belong in search. ',
        moves.length > 0 && (0,_shared_platform_advice_js__WEBPACK_IMPORTED_MODULE_7__/* .redirectAdvice */ .R2)(moves, platform, analysis),
        isGone && moves.length === 0 && `${ifGone} `,
        isGone && 'If pull requests build only part of the site, set `baseline: none`. ',
    ]
        .filter(Boolean)
        .join('');
}
const MAX_SHARE_REMOVED = 1 / 5;
function* sitemapShrank({ pageChanges, table, baseline, sitemaps, isListComplete }) {
    const [file] = sitemaps.files;
    if (!pageChanges || !baseline?.site || baseline.site.foundByLinks || !isListComplete || !file)
        return;
    const { noLongerListed: urls } = pageChanges;
    const [weight, total] = [table.formerWeight, baseline.site.urls.size];
    if (urls.size * weight <= total * MAX_SHARE_REMOVED)
        return;
    const estimate = (count) => weight > 1 ? `about ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)((0,_shared_page_occurrences_js__WEBPACK_IMPORTED_MODULE_5__/* .roundEstimate */ .fz)(count * weight))}` : (0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(count);
    yield {
        urls,
        location: { file: file.name },
        message: ({ count }) => `The sitemap has lost ${estimate(count)} of the baseline's ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(total, 'URL')}`,
        fix: 'Check that the build had all of its content, and that the sitemap lists every page that belongs in search.',
    };
}
const MAX_CHANGED_LINES = 1000;
function newlyBlocked({ baselineChanges }) {
    const fix = 'Undo any block that is not meant. A block does not take a page out of the index: for that, leave it open and mark it noindex.';
    return byChangedLine(baselineChanges?.blocked ?? [], 'blocks', fix);
}
function newlyAllowed({ baselineChanges }) {
    const fix = 'If something has to stay blocked, block it again, and list it under `must-block` in the policy.';
    return byChangedLine(baselineChanges?.allowed ?? [], 'opens', fix);
}
/** One finding for each line that was added or removed. Past the limit, the lines with no known URL share one. */
function* byChangedLine(changes, verb, fix) {
    const ownFinding = new Set(changes.flatMap(({ urls, rule }) => (urls.isExample ? [] : rule.line)));
    for (const { agent, urls, rule, file } of changes) {
        const { line } = rule;
        if (ownFinding.size < MAX_CHANGED_LINES)
            ownFinding.add(line);
        const message = ({ count, agents, lines }) => {
            const subject = rule.allow === (verb === 'opens') ? `${(0,_shared_rule_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoteLine */ .tQ)(line)} now` : `Removing ${(0,_shared_rule_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoteLine */ .tQ)(line)}`;
            const what = count > 0 ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(count, 'known URL') : 'URLs (no known one)';
            return `${subject} ${verb} ${what} for ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAgents */ ._O)(agents)}${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .andMore */ .v)(lines.length, 'rule')}`;
        };
        yield { agent, urls, line, group: ownFinding.has(line) && line, location: (0,_shared_rule_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .locationOf */ .hD)(file, line), message, fix };
    }
}


/***/ }),

/***/ 48295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ wasInSearch),
/* harmony export */   r: () => (/* binding */ movedTo)
/* harmony export */ });
/* harmony import */ var _common_url_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97593);

/** A page that was not judged may well have been in search. */
function wasInSearch(record) {
    return !record?.isLost && record?.outcome !== 'blocked';
}
/** The pages of a baseline at the candidate's address, so that they are compared by their path under the base path. */
function movedTo({ origin, path }, urls, oldBasePath) {
    const { size: length } = urls;
    if (path !== oldBasePath)
        return new _common_url_set_js__WEBPACK_IMPORTED_MODULE_0__/* .UrlSet */ .cW(origin, { length, at: (id) => path + urls.pathAt(id).slice(oldBasePath.length) });
    return new _common_url_set_js__WEBPACK_IMPORTED_MODULE_0__/* .UrlSet */ .cW(origin, { length, at: (id) => urls.pathAt(id), hashAt: (id) => urls.hashOf(id) });
}


/***/ }),

/***/ 57252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GQ: () => (/* binding */ isServerError),
/* harmony export */   RG: () => (/* binding */ download),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   mQ: () => (/* binding */ productionFailure)
/* harmony export */ });
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56950);
/* harmony import */ var _common_origins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40022);
/* harmony import */ var _http_response_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18621);
/* harmony import */ var _site_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97142);




function download({ body, ...response }, maxBytes) {
    if (!(0,_http_response_js__WEBPACK_IMPORTED_MODULE_2__/* .isOk */ .HQ)(response))
        return response;
    const result = body ? (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readBody */ .x8)(body, maxBytes) : new Uint8Array();
    return result instanceof Uint8Array ? { ...response, bytes: result } : { ...response, failure: result };
}
/** Nothing shows that the file exists. */
function isAbsent(response) {
    return (0,_http_response_js__WEBPACK_IMPORTED_MODULE_2__/* .isNotFound */ .c4)(response) || response.failure?.kind === 'maybe-run-time';
}
/** Why robots.txt or a sitemap could not be read. Undefined if it was read, or is absent. */
function problemOf(response) {
    const { status, failure } = response;
    if ((0,_http_response_js__WEBPACK_IMPORTED_MODULE_2__/* .isOk */ .HQ)(response) || isAbsent(response))
        return undefined;
    if (failure)
        return failure;
    const cause = `answered with status ${status}`;
    if (isServerError(status))
        return { cause, fix: _http_response_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_SERVER */ .jO };
    if (!(0,_http_response_js__WEBPACK_IMPORTED_MODULE_2__/* .wantsLogin */ .TL)(response))
        return { cause, fix: 'Serve it with status 200.' };
    return {
        cause,
        fix: 'If this is a protected preview, pass its secret in `header`. If not, let crawlers read the file.',
    };
}
/** Google treats a 429 for a file as it does a 5xx. */
function isServerError(status) {
    return status === 429 || status >= 500;
}
/** A file that production served says nothing about this deploy. A redirect can lead there if no `origin` is given. */
function productionFailure(servedFrom, { source: { servedAt }, baseUrl: given }, { origin }) {
    if (given || !servedAt || servedFrom !== origin || (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_1__/* .isProductionOrVariant */ .wJ)(servedAt.origin, origin))
        return undefined;
    return {
        kind: 'not-reached',
        cause: `redirects to production (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(origin)}), which says nothing of this deploy`,
        fix: 'Let the preview serve its own files, or give production as `site`.',
    };
}


/***/ }),

/***/ 66185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ collectFacts)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97593);
/* harmony import */ var _policy_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3142);
/* harmony import */ var _site_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97142);
/* harmony import */ var _download_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57252);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55245);
/* harmony import */ var _robots_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34392);
/* harmony import */ var _site_address_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82010);
/* harmony import */ var _sitemaps_finder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95035);
/* harmony import */ var _sitemaps_sitemap_reader_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35694);
/* harmony import */ var _sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(39799);











const MAX_CNAME_BYTES = 1024;
/** Decides the site's address and which robots.txt applies there, and reads the sitemaps. */
async function collectFacts(given, robots) {
    const { source, policy, expect, isDeployed } = given;
    const isRobotsNamed = given.robots !== undefined;
    const isSiteDown = !isRobotsNamed && robots.response.failure?.kind === 'no-answer';
    const inputs = isSiteDown && given.sitemaps.length === 0 ? { ...given, sitemaps: 'none' } : given;
    const otherRobots = expect === 'crawlable' ? await (0,_robots_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readOtherRobots */ .oD)(inputs) : [];
    const { address, sitemaps } = await readSitemaps(inputs, robots);
    const { baseUrl } = address;
    (0,_policy_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .assertEntriesOnSite */ .LK)(policy, baseUrl);
    const sites = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .sitesAt */ .Em)(inputs, baseUrl);
    const [{ files, ignoresCname }] = sites;
    const rules = isRobotsNamed ? { candidate: robots } : chooseRobots(robots, inputs, address, files);
    const googleRules = rules.candidate.robots.rulesFor(_robots_file_js__WEBPACK_IMPORTED_MODULE_6__/* .GOOGLEBOT */ .rE);
    const listedUrls = urlsOnSite(sitemaps, address);
    const facts = {
        ...address,
        ...rules,
        policy,
        expect,
        isDeployed,
        namedOrigins: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .namedOrigins */ .vr)(inputs),
        servedOrigin: source.servedAt?.origin,
        unaskedServer: files && { ...files.server, isNeeded: files.server !== undefined },
        platforms: sites.map(({ platform = '' }) => platform),
        configProblems: sites.flatMap(({ configProblems }) => configProblems),
        cname: files && !ignoresCname ? readCname(files) : undefined,
        isRobotsNamed,
        robotsByOrigin: (0,_robots_file_js__WEBPACK_IMPORTED_MODULE_6__/* .indexRobotsByOrigin */ .XZ)(inputs, otherRobots, rules.candidate, baseUrl),
        sitemaps,
        listedUrls,
        isListComplete: given.sitemaps === 'none' || (listedUrls.size > 0 && (0,_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_10__/* .isComplete */ .As)(sitemaps)),
        isSiteDown,
        isBlocked: (path) => googleRules.blocker(path) !== undefined,
    };
    return { facts, inputs, sites, files };
}
async function readSitemaps(inputs, robots) {
    const reader = new _sitemaps_sitemap_reader_js__WEBPACK_IMPORTED_MODULE_9__/* .SitemapReader */ .V(inputs.onProgress);
    try {
        const address = await (0,_site_address_js__WEBPACK_IMPORTED_MODULE_7__/* .findAddress */ .S)(inputs, robots, reader);
        const sites = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .sitesAt */ .Em)(inputs, address.baseUrl);
        return { address, sitemaps: await new _sitemaps_finder_js__WEBPACK_IMPORTED_MODULE_8__/* .SitemapFinder */ ._(inputs, reader, sites, address.baseUrl).find(robots) };
    }
    finally {
        reader.close();
    }
}
function chooseRobots(own, inputs, { baseUrl }, files) {
    const failure = (0,_download_js__WEBPACK_IMPORTED_MODULE_4__/* .productionFailure */ .mQ)(own.response.servedFrom, inputs, baseUrl);
    if (failure)
        return { candidate: (0,_robots_file_js__WEBPACK_IMPORTED_MODULE_6__/* .toRobotsFile */ .DU)({ ...own.response, failure }) };
    if (!files)
        return { candidate: own };
    const path = `${files.rootPath}robots.txt`;
    const nearRobots = (0,_download_js__WEBPACK_IMPORTED_MODULE_4__/* .isAbsent */ .W0)(own.response)
        ? { misnamed: files.findMisnamed(path), uncopied: files.findUncopied(path) }
        : undefined;
    if (files.rootPath === '/')
        return { candidate: own, nearRobots };
    return { candidate: (0,_robots_file_js__WEBPACK_IMPORTED_MODULE_6__/* .storedRobotsFile */ .pK)(own.name, undefined), ignoredRobots: own, nearRobots };
}
function urlsOnSite(sitemaps, { baseUrl: { origin, path: basePath } }) {
    const urls = (0,_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_10__/* .urlsOf */ .Wn)(sitemaps).find((each) => each.origin === origin) ?? new _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__/* .UrlSet */ .cW(origin, []);
    return basePath === '/' ? urls : urls.filter((path) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, basePath));
}
function readCname(files) {
    const file = files.topNames().includes('CNAME') ? files.find(`${files.rootPath}CNAME`) : undefined;
    const bytes = file === undefined ? undefined : (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readFile */ .TA)(file, MAX_CNAME_BYTES);
    const domain = bytes instanceof Uint8Array ? /\S+/.exec(new TextDecoder().decode(bytes))?.[0] : undefined;
    const origin = domain && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(`https://${domain.replace(/^https?:\/\//i, '')}`)?.origin;
    return file ? { origin: origin || undefined, location: { file } } : {};
}


/***/ }),

/***/ 55245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ sitesAt),
/* harmony export */   Iv: () => (/* binding */ namedSitemapOrigins),
/* harmony export */   cn: () => (/* binding */ getNamed),
/* harmony export */   ly: () => (/* binding */ getFile),
/* harmony export */   vr: () => (/* binding */ namedOrigins)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _http_response_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18621);
/* harmony import */ var _site_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97142);



/** The site at an address. The default is as much of it as the user's options tell. */
function sitesAt({ source, baseUrl: given }, baseUrl = given ?? { origin: '', path: source.basePath }) {
    return source.deployedAt({ baseUrl, isGiven: given !== undefined });
}
/** The origins that a sitemap may be fetched from, whoever names it. */
function namedSitemapOrigins({ sitemaps, otherOrigins }) {
    const locations = [...(sitemaps === 'none' ? [] : sitemaps), ...otherOrigins.values()];
    return new Set(locations.filter(_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU).map((url) => new URL(url).origin));
}
/** The origins that the user named in `origin`, `sitemap` or `hosts`. */
function namedOrigins(inputs) {
    return new Set([inputs.baseUrl?.origin ?? '', ...namedSitemapOrigins(inputs), ...inputs.otherOrigins.keys()]);
}
/** Asks for robots.txt or a sitemap. Where a folder has several platforms, one that serves the file is enough. */
async function getFile(sites, url, options) {
    const responses = await Promise.all(sites.map((site) => site.get(url, options)));
    return responses.find(_http_response_js__WEBPACK_IMPORTED_MODULE_1__/* .isOk */ .HQ) ?? responses[0];
}
/** Asks for a file or URL that the user gave in `option`. */
async function getNamed(http, location, option, options) {
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(location) ? http.getNamed(location, options) : (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .namedFile */ .eI)(location, option);
}


/***/ }),

/***/ 55326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ collectPages)
});

// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/common/outcome.ts
var outcome = __webpack_require__(84793);
// EXTERNAL MODULE: ./src/common/url-set.ts
var url_set = __webpack_require__(97593);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
// EXTERNAL MODULE: ./src/robots/pattern.ts
var robots_pattern = __webpack_require__(74035);
// EXTERNAL MODULE: ./src/site/paths.ts
var site_paths = __webpack_require__(1319);
// EXTERNAL MODULE: ./src/collect/robots-file.ts
var robots_file = __webpack_require__(34392);
// EXTERNAL MODULE: ./src/collect/workers.ts
var workers = __webpack_require__(28521);
// EXTERNAL MODULE: ./src/collect/pages/page.ts
var pages_page = __webpack_require__(67606);
;// CONCATENATED MODULE: ./src/collect/pages/crawl.ts



// The links of this many pages are in memory at once.
const BATCH_SIZE = 512;
// A query often starts an action or an endless list. Any other file extension than these is no page.
const NO_PAGE = /\?|\.(?!(x?html?|php|aspx?|jsp)$)[a-z][a-z\d]{1,4}$/i;
/** The paths of the pages that links lead to from home, nearest first. It asks for at most `maxRequests` URLs. */
async function findLinkedPages(reader, site, linksOfHome, maxRequests) {
    const { baseUrl, isBlocked } = site.facts;
    const urlOf = (path) => ({ origin: baseUrl.origin, path });
    const pagesAt = (path) => reader.answers.flatMap(({ others }) => others.get(path) ?? []);
    const targetsOf = (path) => pagesAt(path).flatMap(({ redirect, refresh = redirect?.to }) => refresh && (0,address/* isOnSite */.pt)(refresh, baseUrl) ? [refresh.path] : []);
    const isPage = (path) => pagesAt(path).some(({ html, redirect, refresh = redirect?.to }) => html && (!refresh || (0,address/* isSamePage */.kj)(refresh, urlOf(path))));
    const queue = [];
    const landings = pagesAt(baseUrl.path).flatMap(({ redirect }) => redirect?.to.path ?? []);
    const seen = new Set([baseUrl.path, ...landings].map(address/* pageKey */.Lt));
    const add = (path) => {
        const key = (0,address/* pageKey */.Lt)(path);
        if (!seen.has(key) && (0,address/* isOnSite */.pt)(urlOf(path), baseUrl) && !NO_PAGE.test(path) && !isBlocked(path))
            queue.push(path);
        seen.add(key);
    };
    for (const path of [...targetsOf(baseUrl.path), ...linksOfHome, ...(await linksOfApp(reader, site))])
        add(path);
    const found = [];
    const limit = Math.min(maxRequests, limits/* LIMITS */.b.linkedPages);
    for (let start = 0; start < Math.min(queue.length, limit);) {
        const batch = queue.slice(start, Math.min(start + BATCH_SIZE, limit));
        start += batch.length;
        const links = await reader.readOthers(batch, { wantsLinks: true });
        found.push(...batch.filter(isPage));
        for (const path of [...batch.flatMap(targetsOf), ...links])
            add(path);
    }
    return found;
}
/** The HTML of an app has no links, so its home is rendered for them. Without a browser there are none. */
async function linksOfApp({ answers: [{ others }], isApp }, site) {
    const { facts, inputs, sites } = site;
    const home = others.get(facts.baseUrl.path);
    const needsBrowser = (0,pages_page/* isBareShell */.t0)(home) || home.html?.mayLeaveByScript;
    if (!needsBrowser || inputs.render.which === 'none' || facts.expect === 'blocked')
        return [];
    const render = await (await Promise.all(/* import() */[__webpack_require__.e(7779), __webpack_require__.e(7762), __webpack_require__.e(9936)]).then(__webpack_require__.bind(__webpack_require__, 79936))).openRenderer(site, sites[0], isApp);
    const [rendered] = typeof render === 'string' ? [] : await render([[facts.baseUrl.path, home]]);
    return rendered?.inBrowser?.links ?? [];
}

// EXTERNAL MODULE: ./src/collect/pages/known.ts
var pages_known = __webpack_require__(44250);
// EXTERNAL MODULE: ./src/common/async.ts
var common_async = __webpack_require__(12897);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/origins.ts
var origins = __webpack_require__(40022);
// EXTERNAL MODULE: ./src/collect/pages/page-maker.ts
var page_maker = __webpack_require__(72435);
;// CONCATENATED MODULE: ./src/collect/pages/page-reader.ts







// Files go to the workers in batches. Requests to a server go one by one, and only a few at once.
const FROM_DISK = { batchSize: 32, concurrency: 12 };
const OVER_HTTP = { batchSize: 1, concurrency: 6 };
// Most of a page is skipped, so it takes about as long as this much of a sitemap.
const BYTES_PER_PAGE = 5 * 1024;
const MAX_RECENT_FILES = 200;
/** Asks a site for pages on each of its platforms, and keeps the answers as plain data. */
class PageReader {
    site;
    pool;
    answers;
    /** The site is a single-page app, for which some platforms add a fall-back that no config file shows. */
    isApp = false;
    maker;
    pace;
    /** A catch-all gives the same HTML at any depth, so its relative links would never end. */
    crawledHtml = new Set();
    /** Thousands of URLs may lead to one file, by a redirect or a fall-back. It is then read only once. */
    recentFiles = new Map();
    followsHostHeader;
    pagesRead = 0;
    constructor(site, pool) {
        this.site = site;
        this.pool = pool;
        this.answers = site.sites.map(({ platform, knowsEveryRedirect }) => ({
            platform,
            knowsEveryRedirect,
            byId: [],
            others: new Map(),
            missingScripts: new Set(),
        }));
        this.maker = new page_maker/* PageMaker */.q(site);
        this.pace = site.sites[0].canReadEveryPage ? FROM_DISK : OVER_HTTP;
    }
    /** A page that `readOthers` has read is not asked for again, unless all of its text is wanted. */
    async readKnown(urls, options = {}) {
        const unread = urls.filter((path, id) => {
            if (options.readsAllText || !this.answers[0].others.has(path))
                return true;
            for (const { byId, others } of this.answers)
                byId[id] = others.get(path);
            return false;
        });
        let index = 0;
        for await (const batch of this.read(unread, options)) {
            for (const { pages } of batch) {
                const id = unread.idAt(index++);
                for (const [platform, { byId }] of this.answers.entries())
                    byId[id] = pages[platform];
            }
        }
    }
    /** With `wantsLinks`, it gives the paths on the site's origin that these pages link to. */
    async readOthers(paths, options = {}) {
        const linked = new Set();
        let index = 0;
        for await (const batch of this.read(paths, options)) {
            for (const { pages, links } of batch) {
                const path = paths[index++];
                for (const [platform, { others }] of this.answers.entries())
                    others.set(path, pages[platform]);
                const htmlHash = links.length > 0 ? pages.find(({ html }) => html)?.html?.htmlHash : undefined;
                if (htmlHash === undefined || this.crawledHtml.has(htmlHash))
                    continue;
                this.crawledHtml.add(htmlHash);
                for (const link of links)
                    linked.add(link);
            }
        }
        return linked;
    }
    /** Records the scripts that are not there, or that a catch-all answers with a page. */
    async findMissingScripts(paths) {
        const ask = (path) => this.askAll(path, { purpose: 'script', isApp: this.isApp });
        let index = 0;
        for await (const responses of (0,common_async/* mapInOrder */.Y)(paths, this.pace.concurrency, ask)) {
            const path = paths[index++];
            for (const [platform, { status, contentType, body }] of responses.entries()) {
                const isHtml = body && 'file' in body ? (0,site_paths/* isHtmlFile */.aR)(body.file) : /html/i.test(contentType ?? '');
                if ((0,response/* isNotFound */.c4)({ status }) || (status === 200 && isHtml))
                    this.answers[platform]?.missingScripts.add(path);
            }
        }
    }
    read(paths, options) {
        this.pool.expect(('size' in paths ? paths.size : paths.length) * BYTES_PER_PAGE);
        const { batchSize, concurrency } = this.pace;
        return (0,common_async/* mapInOrder */.Y)((0,collections/* inBatches */.oq)(paths, batchSize), concurrency, (batch) => this.readBatch(batch, options));
    }
    async readBatch(paths, options) {
        const { asGooglebot, triesOnce, wantsLinks } = options;
        const request = { purpose: 'page', asGooglebot, isApp: this.isApp, isPoll: triesOnce };
        const responses = await Promise.all(paths.map((path) => this.askAll(path, request)));
        const parsed = await this.parse(paths, responses, options);
        const results = [];
        for (const [index, path] of paths.entries()) {
            const result = { pages: [], links: [] };
            for (const response of responses[index]) {
                const markup = response.body && parsed.get(keyOf(response.body));
                const ownsCanonical = !this.maker.namesOwnServer(response, markup) || (await this.usesHostHeader(path));
                result.pages.push(this.maker.toPage(path, response, markup, { isApp: this.isApp, ownsCanonical }));
                if (wantsLinks && result.links.length === 0)
                    result.links = this.maker.linksOf(path, response, markup);
            }
            results.push(result);
            this.site.inputs.onProgress?.((0,format/* pluralize */.td)(++this.pagesRead, 'page'));
        }
        return results;
    }
    /** The platforms are asked at the same moment, so that a server behind them gets one request. */
    askAll(path, request) {
        const url = { origin: this.site.facts.baseUrl.origin, path };
        return Promise.all(this.site.sites.map((site) => site.get(url, request)));
    }
    async parse(paths, responses, options) {
        const readsAllText = options.readsAllText || options.wantsLinks || this.pace === OVER_HTTP;
        const all = responses.flatMap((some, index) => 
        // Only a server can write the path that it was asked for into a page.
        some.flatMap(({ body, contentType }) => body ? [{ body, contentType, readsAllText, ownPath: 'file' in body ? undefined : paths[index] }] : []));
        const recent = readsAllText ? new Map() : this.recentFiles;
        const parsed = new Map(all.map(({ body }) => [keyOf(body), recent.get(keyOf(body))]));
        const requests = (0,collections/* unique */.Am)(all, ({ body }) => keyOf(body)).filter(({ body }) => !parsed.get(keyOf(body)));
        const outputs = requests.length > 0 ? await this.pool.run(() => requests) : [];
        if (recent.size > MAX_RECENT_FILES)
            recent.clear();
        for (const [index, { body }] of requests.entries()) {
            parsed.set(keyOf(body), outputs[index]);
            recent.set(keyOf(body), outputs[index]);
        }
        return parsed;
    }
    /**
     * A local server may name itself in a canonical. That is harmless if it took the name from the request, as
     * production then will too. It is a fault if the server does so even when it is asked under production's name.
     */
    usesHostHeader(path) {
        const { facts, inputs } = this.site;
        const askAsProduction = async () => {
            if (!(0,origins/* isPrivateOrigin */.ON)(facts.servedOrigin ?? ''))
                return true;
            if (facts.originFrom === 'user')
                return false;
            const [site] = await inputs.source.deployedAt({ baseUrl: facts.baseUrl, isGiven: true });
            const response = await site.get({ origin: facts.baseUrl.origin, path }, { purpose: 'page' });
            const parsed = await this.parse([path], [[response]], {});
            return !this.maker.namesOwnServer(response, response.body && parsed.get(keyOf(response.body)));
        };
        this.followsHostHeader ??= askAsProduction();
        return this.followsHostHeader;
    }
}
function keyOf(body) {
    return 'file' in body ? body.file : body;
}

// EXTERNAL MODULE: ./src/collect/pages/sample.ts
var pages_sample = __webpack_require__(72679);
// EXTERNAL MODULE: ./src/http/redirects.ts
var http_redirects = __webpack_require__(10549);
;// CONCATENATED MODULE: ./src/collect/pages/targets.ts





const NOT_ASKED = { status: 0 };
/** Asks for what some pages point at: the targets of their refreshes and canonicals, and the scripts that they need. */
async function readTargets(reader, pages, baseUrl, maxRequests) {
    const { answers } = reader;
    const wanted = new Set();
    const followed = new Set();
    const scripts = new Set();
    const addLinksOf = (path, page) => {
        if (!page)
            return;
        const here = page.redirect?.to ?? { origin: baseUrl.origin, path };
        const canonical = page.canonical && !(0,address/* isSamePage */.kj)(page.canonical, here) ? page.canonical : undefined;
        const target = page.refresh ?? canonical;
        if (target && (0,address/* isOnSite */.pt)(target, baseUrl) && !followed.has(target.path))
            wanted.add(target.path);
        if ((0,pages_page/* isBareShell */.t0)(page))
            for (const script of (0,pages_page/* scriptsOf */.Sf)(page))
                scripts.add(script.path);
    };
    for (const { byId } of answers)
        for (const [path, id] of pages.entries())
            addLinksOf(path, byId[id]);
    let requestsLeft = maxRequests;
    for (let hop = 0; hop <= limits/* PROTOCOL */.n.pageRedirects && wanted.size > 0; hop++) {
        for (const [path, id] of pages.entries()) {
            if (!answers[0].byId[id] || !wanted.has(path))
                continue;
            for (const { byId, others } of answers)
                others.set(path, byId[id]);
        }
        const paths = [...wanted];
        const unread = paths.filter((path) => !answers[0].others.has(path)).slice(0, requestsLeft);
        requestsLeft -= unread.length;
        await reader.readOthers(unread);
        wanted.clear();
        for (const path of paths)
            followed.add(path);
        for (const { others } of answers)
            for (const path of paths)
                addLinksOf(path, others.get(path));
    }
    await reader.findMissingScripts((0,collections/* take */.s)(scripts, requestsLeft));
    for (const each of answers)
        await followRefreshes(each, pages, baseUrl);
}
/** Replaces each page that has a refresh with the page where it lands, as the site does for a redirect. */
async function followRefreshes({ byId, others }, pages, baseUrl) {
    const toHop = (path, page = NOT_ASKED) => {
        const { refresh, name } = page;
        if (!refresh)
            return { answer: page };
        const redirect = { status: 0, to: refresh, source: name === undefined ? undefined : { file: name } };
        if (!(0,address/* isOnSite */.pt)(refresh, baseUrl))
            return { answer: NOT_ASKED, redirect };
        // Two spellings may be served by one file, which then only reloads itself.
        const here = page.redirect?.to ?? { origin: baseUrl.origin, path };
        const isReload = others.get(refresh.path)?.name === name && (0,address/* isSamePage */.kj)(refresh, here);
        return isReload ? { answer: page } : { answer: page, redirect, next: refresh.path };
    };
    const follow = async (start, first) => {
        const { answer, redirects, failure } = await (0,http_redirects/* followRedirects */.F)(start, limits/* PROTOCOL */.n.pageRedirects, (path) => toHop(path, path === start ? first : others.get(path)));
        const last = redirects.at(-1);
        if (failure || !last)
            return { ...first, refresh: undefined, failure };
        const redirect = { ...(first.redirect ?? redirects[0] ?? last), to: answer.redirect?.to ?? last.to };
        return { ...answer, refresh: undefined, redirect };
    };
    const refreshing = pages.filterIds((id) => byId[id]?.refresh);
    for (const [path, id] of refreshing.entries())
        byId[id] = await follow(path, byId[id]);
    // A target must keep its refresh until all that lead through it are followed.
    const landed = new Map();
    for (const [path, page] of others)
        if (page.refresh)
            landed.set(path, await follow(path, page));
    for (const [path, page] of landed)
        others.set(path, page);
}

;// CONCATENATED MODULE: ./src/collect/pages/collect.ts
















// An app may ship a few plain pages, such as a privacy notice.
const MAX_PAGE_FILES_OF_AN_APP = 10;
// Each of these sections costs a server one request for a made-up URL, and one as Googlebot.
const MAX_SECTIONS = 10;
// Sitemaps and settings. A folder that holds nothing else was never meant to have pages.
const NOT_CONTENT = /^\.|\.(txt|xml|xsl|gz|rss|atom|ya?ml|json|toml)$|^(_headers|_redirects|CNAME|node_modules|sitemaps?)$/i;
/** Reads the known pages, or a sample of them, and then what they point at. */
async function collectPages(site, request) {
    const { facts } = site;
    const listed = (0,pages_known/* withHome */.up)(request.only ?? facts.listedUrls, facts.baseUrl);
    const skipped = await whyNoPages(site, listed, request.baseline);
    if (skipped || facts.isSiteDown) {
        const known = (0,pages_known/* toKnownPages */.vD)(listed, 'listed', request.baseline);
        const nothing = { answers: [], fallbackKeys: new Set(), unlisted: [], mustCrawl: [] };
        return { known, asked: listed.empty(), formerWeight: 1, skipped, ...nothing };
    }
    const pool = new workers/* WorkerPool */.T$('pages');
    try {
        return await readPages(site, listed, request, pool);
    }
    finally {
        pool.close();
    }
}
async function readPages(site, listed, { baseline, isBaseline, only }, pool) {
    const { facts, inputs, sites, files } = site;
    const { baseUrl, isBlocked } = facts;
    const [{ canReadEveryPage, canAskAsGooglebot }] = sites;
    const maxPages = inputs.maxPages ?? (canReadEveryPage ? Infinity : limits/* LIMITS */.b.sampledPages);
    const reader = new PageReader(site, pool);
    const hasSitemap = only !== undefined || facts.sitemaps.files.some(({ problem }) => !problem);
    const linksOfHome = await reader.readOthers([baseUrl.path], { wantsLinks: !hasSitemap });
    reader.isApp = reader.answers.some(({ others }) => isSinglePageApp(others.get(baseUrl.path), listed, site));
    const found = hasSitemap ? undefined : await findLinkedPages(reader, site, linksOfHome, maxPages - 1);
    const missingRoutes = reader.isApp && found?.length === 0 ? missingPaths(reader.answers[0]) : undefined;
    const current = found ? (0,pages_known/* withHome */.up)(new url_set/* UrlSet */.cW(baseUrl.origin, found), baseUrl) : listed;
    const known = (0,pages_known/* toKnownPages */.vD)(current, found ? 'found' : 'listed', baseline);
    // Where it costs little, blocked pages are read too, as their noindex or canonical may be meant to be seen.
    const asksEveryPage = canReadEveryPage && current.size <= maxPages;
    const { chosen, sections, sample } = asksEveryPage
        ? { chosen: current, sections: [] }
        : (0,pages_sample/* choosePages */.YH)(current, facts, maxPages);
    const former = (0,pages_sample/* randomSample */.gl)(known.former, maxPages);
    const asked = known.all.withIdsOf([current.filterIds((id) => id === pages_known/* HOME_ID */.yt), chosen, former]);
    await reader.readKnown(asksEveryPage ? asked : asked.filter((path, id) => id === pages_known/* HOME_ID */.yt || !isBlocked(path)));
    const madeUp = facts.expect === 'crawlable' ? madeUpPaths(asked, baseUrl.path, canReadEveryPage) : [];
    await reader.readOthers(madeUp, { readsAllText: true, triesOnce: true });
    if (canReadEveryPage)
        await reader.readKnown(pagesToCompare(asked, madeUp, reader.answers), { readsAllText: true });
    const unlisted = asksEveryPage && !isBaseline ? unlistedFiles(asked, reader.answers[0], site) : [];
    const mustCrawl = unlistedMustCrawlPaths(current, site).slice(0, maxPages);
    await reader.readOthers([...unlisted, ...mustCrawl]);
    await readTargets(reader, asked, baseUrl, maxPages);
    const fallbackFiles = reader.answers.flatMap(({ others }) => madeUp.flatMap((path) => others.get(path)?.name ?? []));
    const firstPaths = [baseUrl.path, ...[...former].slice(0, 1), ...sections.flatMap((paths) => paths[0] ?? [])];
    const asksAgain = canAskAsGooglebot && facts.expect === 'crawlable' && !isBaseline;
    return {
        known,
        asked,
        sample,
        formerWeight: known.former.size / former.size || 1,
        answers: reader.answers,
        isApp: reader.isApp,
        missingRoutes,
        fallbackKeys: new Set(fallbackFiles.flatMap((file) => files?.pathOf(file) ?? []).map(address/* pageKey */.Lt)),
        unlisted,
        mustCrawl,
        asGooglebot: asksAgain ? await askAsGooglebot(site, pool, asked, firstPaths, reader.answers[0]) : undefined,
    };
}
async function whyNoPages(site, listed, baseline) {
    const { inputs, facts, files } = site;
    if (inputs.maxPages === 0)
        return 'option';
    if (facts.expect === 'blocked' && isAllBlocked(listed, site))
        return 'blocked';
    if (inputs.isRobotsOnly)
        return 'no-pages';
    // A folder that had pages, and now has none, has lost them.
    const hadPages = baseline?.kind === 'folder' && baseline.records.some((each) => each?.outcome === 'indexable');
    if (hadPages || (await hasPages(listed, site)))
        return undefined;
    const holdsSitemap = (name) => facts.sitemaps.files.some((file) => `/${file.name}/`.includes(`/${name}/`));
    return files?.topNames().some((name) => !NOT_CONTENT.test(name) && !holdsSitemap(name)) ? 'unbuilt' : 'no-pages';
}
function isAllBlocked(listed, { facts: { candidate, policy, baseUrl } }) {
    return policy.agents.every((agent) => {
        const rules = candidate.robots.rulesFor(agent);
        return rules.blocker(baseUrl.path + robots_pattern/* WILDCARD_PLACEHOLDER */.nt) && listed.every((path) => rules.blocker(path));
    });
}
/** Whether a folder has a server, or an HTML file for home or some listed URL. */
async function hasPages(listed, { sites: [site], files, facts: { baseUrl } }) {
    if (!files || files.server || (0,site_paths/* isHtmlFile */.aR)(files.find(baseUrl.path)))
        return true;
    if (files.pagePaths().length === 0)
        return false;
    const home = await site.get(baseUrl, { purpose: 'page' });
    return home.body !== undefined || listed.some((path) => (0,site_paths/* isHtmlFile */.aR)(files.find(path)));
}
/** Home loads a script of the site's own, and is the only listed page with a file. */
function isSinglePageApp(home, listed, { files, facts }) {
    if (!files || !home.html || !(0,pages_page/* hasOwnScript */.Y6)(home))
        return false;
    // Nearly every static site loads a script too, and it must not pass once its other pages are gone.
    const hasText = home.html.textLength > 0;
    if (hasText && home.html.isFromStaticGenerator)
        return false;
    const homeFile = files.find(facts.baseUrl.path);
    const isOtherPage = (file) => file !== homeFile && (0,site_paths/* isHtmlFile */.aR)(file);
    if (listed.some((path) => isOtherPage(files.find(path))))
        return false;
    return !hasText || files.pagePaths().length <= MAX_PAGE_FILES_OF_AN_APP;
}
function missingPaths({ others }) {
    return [...others].flatMap(([path, { status }]) => (status === 404 ? path : []));
}
/** A made-up URL for the whole site, and one for each of its largest sections. A catch-all may cover either. */
function madeUpPaths(pages, basePath, isCheap) {
    const sizes = new Map();
    for (const path of pages)
        (0,collections/* increment */.GV)(sizes, (0,address/* sectionOf */.ZE)(path, basePath));
    const sections = [...sizes].sort(([, a], [, b]) => b - a).map(([section]) => section);
    return (0,collections/* unique */.Am)([basePath, ...sections.slice(0, isCheap ? limits/* LIMITS */.b.sampledPages : MAX_SECTIONS)]).map(address/* madeUpPath */.kS);
}
/**
 * To compare the text of two files, all of it must be read. That is slow, so it is done only where the titles are the
 * same and the bytes are not: for the title of a made-up URL, and for one that a large part of the pages has.
 */
function pagesToCompare(asked, madeUp, all) {
    const titles = new Set();
    for (const { byId, others } of all) {
        const pages = byId.flatMap((page) => page?.html ?? []);
        const catchAlls = madeUp.flatMap((path) => others.get(path)?.html ?? []);
        const counts = new Map();
        for (const { title } of pages)
            (0,collections/* increment */.GV)(counts, title);
        const isSuspect = (title) => (0,outcome/* isLargePart */.Bm)(counts.get(title) ?? 0, pages.length) || catchAlls.some((html) => html.title === title);
        const firstHashes = new Map();
        for (const { title, htmlHash } of [...catchAlls, ...pages]) {
            if (!isSuspect(title))
                continue;
            if (!firstHashes.has(title))
                firstHashes.set(title, htmlHash);
            if (firstHashes.get(title) !== htmlHash)
                titles.add(title);
        }
    }
    const needsText = (page) => page?.html?.textHash === undefined && titles.has(page?.html?.title);
    return asked.filterIds((id) => all.some(({ byId }) => needsText(byId[id])));
}
function unlistedFiles(asked, { byId }, { files }) {
    const read = asked.filterIds((id) => byId[id]?.name !== undefined);
    const keys = new Set(Array.from(read, address/* pageKey */.Lt));
    return files?.pagePaths().filter((path) => !keys.has((0,address/* pageKey */.Lt)(path))) ?? [];
}
function unlistedMustCrawlPaths(current, { facts, files }) {
    const entries = files || facts.expect === 'blocked' ? [] : facts.policy.entries;
    const exact = entries.filter(({ list, pattern }) => list === 'must-crawl' && (0,robots_pattern/* isExact */.u0)(pattern));
    const paths = new Set(exact.map(({ pattern }) => pattern[0]).filter((path) => !facts.isBlocked(path)));
    if (paths.size > 0)
        for (const path of current)
            paths.delete(path);
    return [...paths];
}
/** Asks again for robots.txt and a few pages that the gate itself got. Those in `firstPaths` are chosen first. */
async function askAsGooglebot(site, pool, pages, firstPaths, usual) {
    const { inputs, facts } = site;
    const answered = pages.filterIds((id) => usual.byId[id] && (0,response/* isOk */.HQ)(usual.byId[id]));
    const answeredPaths = new Set(answered);
    const paths = (0,collections/* unique */.Am)([...firstPaths, ...answered]).filter((path) => answeredPaths.has(path));
    const chosen = new Set(paths.slice(0, MAX_SECTIONS + 1));
    const asked = answered.filter((path) => chosen.has(path));
    const reader = new PageReader({ ...site, sites: [site.sites[0]] }, pool);
    const [robots] = await Promise.all([
        facts.isRobotsNamed || facts.candidate.problem ? undefined : (0,robots_file/* readCandidate */.G9)(inputs, { asGooglebot: true }),
        reader.readKnown(asked, { asGooglebot: true }),
    ]);
    // Most of what these pages point at has been read already.
    const [answers] = reader.answers;
    for (const [path, page] of usual.others)
        answers.others.set(path, page);
    await readTargets(reader, asked, facts.baseUrl, chosen.size);
    return { robots, asked, answers };
}


/***/ }),

/***/ 44250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   up: () => (/* binding */ withHome),
/* harmony export */   vD: () => (/* binding */ toKnownPages),
/* harmony export */   yt: () => (/* binding */ HOME_ID)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96941);
/* harmony import */ var _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97593);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48295);




/** Home's id among the known pages. */
const HOME_ID = 0;
/** Home, and then the other URLs, each once. */
function withHome(urls, baseUrl) {
    const homeHash = (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashPath */ .G)(baseUrl.path);
    const seen = new _common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .HashIndex */ .x(urls.size + 2);
    seen.add(homeHash);
    // A base path is often listed without its closing slash.
    seen.add((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashPath */ .G)(baseUrl.path.slice(0, -1)));
    const others = urls.filterIds((id) => seen.add(urls.hashOf(id)));
    return new _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__/* .UrlSet */ .cW(baseUrl.origin, {
        length: others.size + 1,
        at: (id) => (id === HOME_ID ? baseUrl.path : others.pathAt(id - 1)),
        hashAt: (id) => (id === HOME_ID ? homeHash : urls.hashOf(others.idAt(id - 1))),
    });
}
function toKnownPages(current, currentKind, baseline) {
    if (!baseline)
        return { all: current, current, currentKind, former: current.empty(), baselineIdOf: () => undefined };
    const { baselineIds, unmatched } = matchPages(current, baseline.urls);
    const gone = unmatched.filterIds((id) => (0,_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .wasInSearch */ .h)(baseline.records[id]));
    const { size, origin } = current;
    const paths = {
        length: size + gone.size,
        at: (id) => (id < size ? current.pathAt(id) : gone.pathAt(id - size)),
    };
    const formerIds = new Uint32Array(gone.size).map((_, index) => size + index);
    return {
        all: new _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__/* .UrlSet */ .cW(origin, paths),
        current,
        currentKind,
        former: new _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__/* .UrlSet */ .cW(origin, paths, formerIds),
        baselineIdOf: (id) => (id >= size ? gone.idAt(id - size) : baselineIds[id] === -1 ? undefined : baselineIds[id]),
    };
}
/** Gives each current page its id in `before`, or -1. `unmatched` is what `current` does not have in that spelling. */
function matchPages(current, before) {
    const baselineIds = new Int32Array(current.size).fill(-1);
    const isMatched = new Uint8Array(before.size);
    const idBefore = before.idFinder();
    const added = current.filterIds((id) => {
        const baselineId = idBefore(current.hashOf(id));
        if (baselineId === undefined)
            return true;
        baselineIds[id] = baselineId;
        isMatched[baselineId] = 1;
        return false;
    });
    const unmatched = before.filterIds((id) => isMatched[id] === 0);
    const byKey = new _common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .HashIndex */ .x(unmatched.size);
    if (added.size > 0 && unmatched.size > 0) {
        unmatched.each((path, id) => byKey.add((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashPath */ .G)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(path)), id));
        for (const [path, id] of added.entries())
            baselineIds[id] = byKey.idOf((0,_common_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashPath */ .G)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(path))) ?? -1;
    }
    return { baselineIds, unmatched };
}


/***/ }),

/***/ 72435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ PageMaker)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_origins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40022);
/* harmony import */ var _html_robots_directives_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84399);
/* harmony import */ var _site_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82010);






// Platforms add scripts of their own, and block them too. No page needs those to render.
const ADDED_BY_PLATFORM = /^\/(cdn-cgi|cdn\/wpm|checkouts|_vercel|\.netlify)\//;
const STARTS_AT_ROOT = /^(\/|[a-z][\w+.-]*:)/i;
const NAMES_HOST = /^(\/\/|[a-z][\w+.-]*:)/i;
const DATA_TYPE = /^\s*application\/([\w.]+\+)?(json|octet-stream)\b/i;
// A message names the first missing page, so only the first ones are worth a search for a similar file.
const MAX_SEARCHES = 100;
/** Turns a response and its markup into a `Page`, whose links are in production's addresses. */
class PageMaker {
    site;
    now = Date.now();
    production;
    /** Most pages load the same few files, so each list is resolved and stored once. */
    resourceLists = new Map();
    searches = 0;
    last;
    constructor(site) {
        this.site = site;
        this.production = site.facts.baseUrl.origin;
    }
    toPage(path, response, parsed, { isApp, ownsCanonical }) {
        const { name, status, source, redirects } = response;
        const markup = markupOf(parsed);
        const { here, base } = this.addressesOf(path, response, markup);
        const canonical = canonicalOf(response, markup, here, base);
        const header = response.robotsTags.find(({ value }) => (0,_html_robots_directives_js__WEBPACK_IMPORTED_MODULE_4__/* .saysNoindex */ .Mi)(value, this.now));
        const byHeader = header && { by: 'header', source: header.source };
        const isPreview = byHeader !== undefined && this.isPreview(response);
        const hasTag = markup?.directives.some((content) => (0,_html_robots_directives_js__WEBPACK_IMPORTED_MODULE_4__/* .saysNoindex */ .Mi)(content, this.now));
        const page = {
            name: status === 404 || status === 0 ? undefined : name,
            status,
            failure: parsed && 'kind' in parsed ? parsed : response.failure,
            source,
            redirect: redirects[0] && { ...redirects[0], to: here },
            refresh: this.refreshOf(response, markup, here, base),
            noindex: hasTag ? { by: 'tag' } : isPreview ? undefined : byHeader,
            previewNoindex: isPreview ? byHeader : undefined,
            canonical: ownsCanonical ? this.inProduction(canonical) : canonical,
            // An app's routes all serve home's file. If that has text, its scripts decide nothing, and one list serves all.
            html: markup && this.toHtml(markup, isApp && markup.textLength > 0 ? this.site.facts.baseUrl : base),
            isData: response.isDownload || DATA_TYPE.test(response.contentType ?? ''),
            noFile: status === 404 && !source ? this.findSimilarFile(here.path) : undefined,
        };
        // A million missing pages, or the routes of a single-page app, then take no memory of their own.
        if (this.last?.name !== page.name || !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(this.last, page))
            this.last = page;
        return this.last;
    }
    /** Whether a running site that stands in for production names its own origin in a canonical. */
    namesOwnServer({ canonical }, parsed) {
        const { servedOrigin } = this.site.facts;
        if (servedOrigin === undefined || servedOrigin === this.production)
            return false;
        return [canonical ?? '', ...(markupOf(parsed)?.canonicals ?? [])].some((link) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(link)?.origin === servedOrigin);
    }
    /** The paths on the site's origin that a page links to. */
    linksOf(path, response, parsed) {
        const markup = markupOf(parsed);
        const { base } = this.addressesOf(path, response, markup);
        const folder = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutQuery */ .j$)(base.path).replace(/[^/]*$/, '');
        return (markup?.links ?? []).flatMap((link) => {
            // Most links are paths, and `URL` is too slow for the millions that a large site has.
            if (!NAMES_HOST.test(link))
                return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .requestPath */ .Zq)(link.startsWith('/') ? link : folder + link);
            const target = this.assumeOnSite(this.resolve(link, base));
            return target?.origin === this.production ? target.path : [];
        });
    }
    /** Where the redirects landed, and what the page's links are relative to. */
    addressesOf(path, { redirects }, markup) {
        const here = redirects.at(-1)?.to ?? { origin: this.production, path };
        return { here, base: (markup?.base && this.resolve(markup.base, here)) || here };
    }
    resolve(link, from) {
        return this.inProduction((0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveAddress */ .tG)(link, from));
    }
    /** A running site may write its own origin where production would write production's. */
    inProduction(address) {
        return address && address.origin === this.site.facts.servedOrigin
            ? { ...address, origin: this.production }
            : address;
    }
    refreshOf(response, markup, here, base) {
        const link = (response.status === 200 && response.refresh && (0,_html_robots_directives_js__WEBPACK_IMPORTED_MODULE_4__/* .refreshTarget */ .tw)(response.refresh)) || markup?.redirect;
        const target = link ? this.assumeOnSite(this.resolve(link, base)) : undefined;
        // A page that reloads itself is no redirect. But an empty `/a` may well send visitors to `/a/`.
        const isReload = target && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isSamePage */ .kj)(target, here) && (markup?.textLength || target.path === here.path);
        return isReload ? undefined : target;
    }
    /** While production's origin is not known, a full URL whose file is in the folder is taken to be on it. */
    assumeOnSite(target) {
        const { facts, files } = this.site;
        if (!target || facts.originFrom !== 'unknown' || (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .isPrivateOrigin */ .ON)(target.origin))
            return target;
        return target.path !== '/' && files?.find(target.path) ? { ...target, origin: this.production } : target;
    }
    isPreview({ servedFrom = '' }) {
        const { isDeployed, expect, originFrom } = this.site.facts;
        if (isDeployed || expect !== 'crawlable')
            return false;
        const production = (0,_site_address_js__WEBPACK_IMPORTED_MODULE_3__/* .productionAddress */ .k)(this.site.facts).origin;
        const kind = (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyOrigin */ .FM)(servedFrom, production);
        // A build for staging names staging in its sitemap, also after it was deployed to production by mistake.
        const isAddressTrusted = originFrom === 'user' || (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeProductionOrigin */ .CP)(production);
        return kind === 'preview' || (kind === 'other' && isAddressTrusted);
    }
    findSimilarFile(path) {
        const { files } = this.site;
        if (!files || this.searches++ >= MAX_SEARCHES)
            return files && {};
        const similar = files.find(path);
        return similar ? { similar } : { similar: files.find(path.toLowerCase()), differsInCase: true };
    }
    toHtml(markup, from) {
        const { directives, canonicals, base, redirect, sitemap, links, resources, ...content } = markup;
        return { ...content, resources: this.resourcesOf(resources, from) };
    }
    resourcesOf(links, from) {
        const key = links.map(({ kind, link }) => `${kind} ${link}`).join('\n');
        const { levelsUp, byFolder } = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(this.resourceLists, key, () => ({
            levelsUp: Math.min(...links.map(({ link }) => levelsUpOf(link))),
            byFolder: new Map(),
        }));
        // If every link starts with `../../`, all pages two folders below the same folder get the same files.
        const folders = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutQuery */ .j$)(from.path).split('/');
        const sharedFolder = folders.slice(0, Math.max(folders.length - 1 - levelsUp, 0)).join('/');
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(byFolder, from.origin + sharedFolder, () => {
            const all = links.map(({ link, kind }) => ({ kind, ...this.resolve(link, from) }));
            return {
                files: all.flatMap(({ origin, path = '', kind }) => origin === this.production && !ADDED_BY_PLATFORM.test(path) ? [{ path, kind }] : []),
                hasForeignModule: all.some(({ origin, kind }) => kind === 'module' && origin !== this.production),
            };
        });
    }
}
function markupOf(parsed) {
    return parsed && 'kind' in parsed ? undefined : parsed;
}
/** Google ignores canonical links that name different pages. A tag wins over a header. */
function canonicalOf(response, markup, here, base) {
    const links = markup?.canonicals ?? [];
    if (links.length === 1 && links[0] === (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .formatAddress */ .M0)(here))
        return undefined;
    const [first, ...others] = links.flatMap((link) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveAddress */ .tG)(link, base) ?? []);
    if (first && others.every((each) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isSamePage */ .kj)(each, first)))
        return first;
    return response.canonical === undefined ? undefined : (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveAddress */ .tG)(response.canonical, here);
}
function levelsUpOf(link) {
    return STARTS_AT_ROOT.test(link) ? Infinity : (/^(\.\.\/)*/.exec(link)?.[0].length ?? 0) / '../'.length;
}


/***/ }),

/***/ 67606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $C: () => (/* binding */ ownFileLost),
/* harmony export */   NF: () => (/* binding */ hasFailedInBrowser),
/* harmony export */   Sf: () => (/* binding */ scriptsOf),
/* harmony export */   Y6: () => (/* binding */ hasOwnScript),
/* harmony export */   ZS: () => (/* binding */ hasUnsetPart),
/* harmony export */   nn: () => (/* binding */ outOfReach),
/* harmony export */   t0: () => (/* binding */ isBareShell)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _common_outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84793);



function scriptsOf({ html }) {
    return html?.resources.files.filter(({ kind }) => kind !== 'style') ?? [];
}
function hasOwnScript({ html }) {
    return html?.resources.files.some(({ kind }) => kind !== 'style') ?? false;
}
/** Whether a page is a shell by itself, whatever the other pages hold. */
function isBareShell(page) {
    return page.html !== undefined && page.html.textLength < _common_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .MIN_TEXT_LENGTH */ .C8 && hasOwnScript(page);
}
/** The first file of its own that a rendered page did not get, and that Google will not get either. */
function ownFileLost({ inBrowser }) {
    return inBrowser?.unserved.find(({ reason }) => reason !== 'out-of-reach');
}
/** The URLs, without their queries, that a rendered page asked for and that only the gate could not give. */
function outOfReach(page) {
    const requests = page?.inBrowser?.unserved.filter(({ reason }) => reason === 'out-of-reach') ?? [];
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(requests.map(({ address }) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAddress */ .M0)(address))));
}
/** A script that builds a URL from a variable that is not set writes this word. */
function hasUnsetPart(url) {
    return /\/undefined([/.]|$)/.test(url);
}
/** Whether a rendered page threw or lost a file of its own, and is left with little of its text. */
function hasFailedInBrowser(page) {
    const { html, inBrowser } = page;
    if (!html || !inBrowser || (inBrowser.exception === undefined && !ownFileLost(page)))
        return false;
    const { textLength, isHydrated } = inBrowser.before;
    // No script was to fill in this short page, and its text is all still there.
    const isWhole = (isHydrated && textLength > 0) || !hasOwnScript({ html: inBrowser.before });
    if (isWhole && html.textLength >= textLength)
        return false;
    return html.textLength < Math.max(_common_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .MIN_TEXT_LENGTH */ .C8, textLength / 5);
}


/***/ }),

/***/ 72679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ drawInOrder),
/* harmony export */   YH: () => (/* binding */ choosePages),
/* harmony export */   gl: () => (/* binding */ randomSample)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96941);
/* harmony import */ var _policy_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3142);
/* harmony import */ var _robots_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34392);
/* harmony import */ var _sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39799);
/* harmony import */ var _known_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44250);







const MIN_SECTION_PAGES = 10;
// Three pages that fail are enough for an error.
const PAGES_FOR_EACH_SECTION = 3;
const MAX_SHARE_FOR_SECTIONS = 0.45;
/** Chooses among the pages that Googlebot may fetch, so that there are at most `maxPages` with home. */
function choosePages(current, facts, maxPages) {
    const candidates = current.filter((path, id) => id !== _known_js__WEBPACK_IMPORTED_MODULE_4__/* .HOME_ID */ .yt && !facts.isBlocked(path));
    const drawFew = (urls) => drawInOrder(urls, PAGES_FOR_EACH_SECTION).map(([path]) => path);
    const sections = findSections(candidates, facts).map(drawFew);
    const entries = Array.from(pagesByEntry(candidates, facts), drawFew);
    return { ...drawSample(candidates, [...entries, ...sections], maxPages - 1), sections };
}
/** The URLs with the lowest hashes. That choice is even, and mostly stays the same when pages are added. */
function randomSample(urls, size) {
    if (urls.size <= size)
        return urls;
    const ranks = Float64Array.from(urls.ids(), (id) => urls.hashOf(id));
    const firstLeftOut = ranks.sort()[size];
    return urls.filterIds((id) => urls.hashOf(id) < firstLeftOut);
}
/** The paths and ids of a random sample, in an order whose start is a random sample too. */
function drawInOrder(urls, size) {
    return [...randomSample(urls, size).entries()].sort(([a], [b]) => (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashPath */ .G)(a) - (0,_common_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .hashPath */ .G)(b));
}
/** A section is a sitemap file, or a first path segment with ten pages or more. The largest is first. */
function findSections(pages, { sitemaps, baseUrl, isBlocked }) {
    const { origin, path: basePath } = baseUrl;
    const folders = [...pages.groupBy((path) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .sectionOf */ .ZE)(path, basePath)).values()];
    const files = sitemaps.files
        .flatMap((file) => (0,_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_3__/* .urlsInFile */ .MC)(file).filter((urls) => urls.origin === origin))
        .map((urls) => urls.filter((path) => path !== basePath && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, basePath) && !isBlocked(path)));
    return [...folders.filter(({ size }) => size >= MIN_SECTION_PAGES), ...files].sort((a, b) => b.size - a.size);
}
/** One lost page under any `must-crawl` entry is an error, so each entry is sampled as a section is. */
function pagesByEntry(pages, { policy }) {
    if (policy.entries.length === 0)
        return [];
    const entriesOf = (0,_policy_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .entryFinder */ .RV)(policy, 'must-crawl', _robots_file_js__WEBPACK_IMPORTED_MODULE_2__/* .GOOGLEBOT */ .rE);
    return pages.index((path, add) => entriesOf(path).forEach(add)).values();
}
/** At most `size` of the pages: most drawn evenly, and the rest so that each section is seen. */
function drawSample(pages, sections, size) {
    if (pages.size <= size)
        return { chosen: pages };
    const maxForSections = Math.floor(size * MAX_SHARE_FOR_SECTIONS);
    const drawn = drawInOrder(pages, size);
    const drawnAnyway = new Set(drawn.slice(0, size - maxForSections).map(([path]) => path));
    // Every section gets its first page before any gets a second.
    const inTurns = Array.from({ length: PAGES_FOR_EACH_SECTION }, (_, turn) => sections.flatMap((paths) => paths[turn] ?? []));
    const chosen = new Set((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(inTurns.flat().filter((path) => !drawnAnyway.has(path))).slice(0, maxForSections));
    const randomIds = new Set();
    for (const [path, id] of drawn) {
        if (chosen.size === size)
            break;
        chosen.add(path);
        randomIds.add(id);
    }
    const urls = pages.filter((path) => chosen.has(path));
    return { chosen: urls, sample: { randomIds, weight: pages.size / Math.max(randomIds.size, 1) } };
}


/***/ }),

/***/ 34392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ toRobotsFile),
/* harmony export */   G9: () => (/* binding */ readCandidate),
/* harmony export */   XZ: () => (/* binding */ indexRobotsByOrigin),
/* harmony export */   fB: () => (/* binding */ hasKnownRules),
/* harmony export */   oD: () => (/* binding */ readOtherRobots),
/* harmony export */   pK: () => (/* binding */ storedRobotsFile),
/* harmony export */   rE: () => (/* binding */ GOOGLEBOT),
/* harmony export */   vk: () => (/* binding */ readNamedRobots),
/* harmony export */   x$: () => (/* binding */ requireRules)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _robots_robots_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95448);
/* harmony import */ var _site_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97142);
/* harmony import */ var _download_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57252);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55245);







/** The crawler whose rules decide what Google shows. */
const GOOGLEBOT = 'Googlebot';
function toRobotsFile(original) {
    const response = (0,_download_js__WEBPACK_IMPORTED_MODULE_5__/* .download */ .RG)(original, _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.robotsBytes);
    const content = response.bytes ? (0,_robots_robots_js__WEBPACK_IMPORTED_MODULE_3__/* .readRobots */ .ED)(response.bytes) : _robots_robots_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_RULES */ .Wd;
    return { name: response.name, response, problem: (0,_download_js__WEBPACK_IMPORTED_MODULE_5__/* .problemOf */ .Zw)(response), ...content };
}
/** A robots.txt that was kept earlier. It is absent where there are no bytes. */
function storedRobotsFile(name, bytes) {
    return toRobotsFile({ name, status: bytes ? 200 : 404, redirects: [], robotsTags: [], body: bytes && { bytes } });
}
/** False where nobody can say what the rules are. A finding of its own then says why. */
function hasKnownRules({ problem, invalidFormat }) {
    return !problem && invalidFormat !== 'template';
}
/** Throws if the rules cannot be read. `moreAdvice` is added to the message. */
function requireRules(file, moreAdvice = '') {
    if (hasKnownRules(file))
        return file;
    const { cause, fix } = file.problem ?? { cause: 'is a template', fix: 'Give the file that it makes.' };
    throw (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .fileError */ .zS)(file.name, { cause, fix: fix + moreAdvice });
}
/** The robots.txt that will be deployed. */
async function readCandidate(inputs, options = {}) {
    if (inputs.robots !== undefined)
        return readNamedRobots(inputs.http, inputs.robots, '`robots`', options);
    const sites = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .sitesAt */ .Em)(inputs);
    const url = { origin: inputs.baseUrl?.origin ?? '', path: `${sites[0].files?.rootPath ?? '/'}robots.txt` };
    return toRobotsFile(await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .getFile */ .ly)(sites, url, { ...options, purpose: 'robots' }));
}
/** A bare origin stands for its robots.txt. */
async function readNamedRobots(http, location, option, options = {}) {
    const url = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(location) ? new URL(location) : undefined;
    if (url?.pathname === '/')
        url.pathname = '/robots.txt';
    return toRobotsFile(await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .getNamed */ .cn)(http, url?.href ?? location, option, { ...options, purpose: 'robots' }));
}
function readOtherRobots({ http, otherOrigins, policy }) {
    const option = `a host's robots.txt in ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(policy.file ?? '')}`;
    return Promise.all([...otherOrigins]
        .filter(([, location]) => location !== 'same' && location !== 'unchecked')
        .map(async ([origin, location]) => ({ ...(await readNamedRobots(http, location, option)), origin })));
}
/** A host that redirects its robots.txt to production's will serve the candidate, whatever it serves now. */
function indexRobotsByOrigin({ otherOrigins }, files, candidate, production) {
    const fileOf = (origin) => {
        if (otherOrigins.get(origin) === 'unchecked')
            return undefined;
        const file = files.find((each) => each.origin === origin);
        const target = file?.response.redirects.at(-1)?.to;
        const servedUrl = target ? (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAddress */ .M0)(target) : file?.name;
        return !file || servedUrl === `${production.origin}/robots.txt` ? candidate : file;
    };
    const others = [...otherOrigins.keys()].filter((origin) => origin !== production.origin);
    return new Map(others.map((origin) => [origin, fileOf(origin)]));
}


/***/ }),

/***/ 82010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ findAddress),
/* harmony export */   k: () => (/* binding */ productionAddress)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_origins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40022);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55245);
/* harmony import */ var _sitemaps_finder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95035);
/* harmony import */ var _sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39799);






// This many pages are enough to tell whether the folder holds the listed pages.
const PAGES_TO_TRY = 2000;
/** Decides where the site will be deployed. If the user has not said so, the sitemaps show it. */
async function findAddress(inputs, robots, reader) {
    const { baseUrl, source } = inputs;
    if (baseUrl)
        return { baseUrl, originFrom: 'user' };
    const search = async (path) => {
        const base = { origin: '', path };
        return new _sitemaps_finder_js__WEBPACK_IMPORTED_MODULE_3__/* .SitemapFinder */ ._(inputs, reader, await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .sitesAt */ .Em)(inputs, base), base, true).find(robots);
    };
    const { sitemaps, path } = source.servedAt
        ? await searchServer(search, source.basePath)
        : await searchFolder(search, inputs);
    const listed = originOfSitemaps(sitemaps, inputs);
    if (listed)
        return { baseUrl: { origin: listed, path }, originFrom: 'sitemap' };
    // A bare domain that sends robots.txt on to www, or http to https, has named production.
    const served = source.servedAt?.origin ?? '';
    const landing = (inputs.robots === undefined && served && robots.response.servedFrom) || served;
    return (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyOrigin */ .FM)(landing, served) === 'variant'
        ? { baseUrl: { origin: landing, path }, originFrom: 'redirect' }
        : { baseUrl: { origin: served, path }, originFrom: 'unknown' };
}
/** The address that outlasts this run. The origin of a preview or a started server does not, so it is left out. */
function productionAddress({ baseUrl, originFrom }) {
    return originFrom === 'unknown' ? { ...baseUrl, origin: '' } : baseUrl;
}
/** The folder in a running site's URL is its base path, unless it is only a section of the host's site. */
async function searchServer(search, folder) {
    const own = await search(folder);
    if (folder === '/' || (own.files.length > 0 && areAllUnder(own, folder)))
        return { sitemaps: own, path: folder };
    const ofHost = await search('/');
    const coversFolder = (0,_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsOf */ .Wn)(ofHost).some((urls) => urls.some((path) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, folder)));
    return coversFolder ? { sitemaps: ofHost, path: '/' } : { sitemaps: own, path: folder };
}
/** A folder has a base path if every URL is under it, and the sitemap or the pages are found only with it. */
async function searchFolder(search, inputs) {
    const { basePath } = inputs.source;
    const sitemaps = await search(basePath);
    if (basePath !== '/' || inputs.isRobotsOnly)
        return { sitemaps, path: basePath };
    const pages = (0,_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsOf */ .Wn)(sitemaps).flatMap((urls) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .take */ .s)(urls, PAGES_TO_TRY));
    const candidates = pages.length > 0 ? (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersOf */ .pd)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .asFolder */ .hS)(pages.reduce(_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .commonPrefix */ .wF))) : [];
    const countFound = async (paths, base) => {
        const [{ files }] = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .sitesAt */ .Em)(inputs, { origin: '', path: base });
        // Any folder's index.html would pass for home, so home is no evidence.
        return paths.filter((path) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .asFolder */ .hS)(path) !== base && files?.find(path)).length;
    };
    // A site under `/docs/` may have a folder `docs` of its own, so a few pages can be found by chance.
    const findBase = async (paths) => {
        for (const base of candidates) {
            const isLikelier = (await countFound(paths, base)) > (await countFound(paths, '/')) * 2;
            if (isLikelier && areAllUnder(sitemaps, base))
                return base;
        }
        return undefined;
    };
    const files = sitemaps.references.flatMap(({ by, address }) => (by !== 'default' && address?.path) || []);
    return { sitemaps, path: (await findBase(files)) ?? (await findBase(pages)) ?? '/' };
}
function areAllUnder(sitemaps, basePath) {
    return (0,_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsOf */ .Wn)(sitemaps).every((urls) => urls.every((path) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, basePath)));
}
/**
 * The origin that most sitemap URLs use. A local one never wins over a public one, however common it is, as that is
 * the very mistake to report.
 */
function originOfSitemaps(sitemaps, inputs) {
    const declared = sitemaps.references.flatMap(({ by, address }) => (by === 'line' && address ? [address.origin] : []));
    const byUse = (0,_sitemaps_sitemaps_js__WEBPACK_IMPORTED_MODULE_4__/* .urlsOf */ .Wn)(sitemaps)
        .map(({ origin, size }) => ({ origin, score: size + (declared.includes(origin) ? 0.5 : 0) }))
        .sort((a, b) => b.score - a.score)
        .map(({ origin }) => origin);
    const origins = [...byUse, ...declared].filter(Boolean);
    const named = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .namedOrigins */ .vr)(inputs);
    const isLikely = (origin) => !inputs.otherOrigins.has(origin) && (named.has(origin) || !(0,_common_origins_js__WEBPACK_IMPORTED_MODULE_1__/* .isDevelopmentOrigin */ .me)(origin));
    return origins.find(isLikely) ?? origins[0];
}


/***/ }),

/***/ 95035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ SitemapFinder)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_async_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(12897);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4832);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77509);
/* harmony import */ var _http_response_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18621);
/* harmony import */ var _site_site_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(92272);
/* harmony import */ var _download_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57252);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55245);
/* harmony import */ var _workers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28521);
/* harmony import */ var _sitemap_reader_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35694);
/* harmony import */ var _sitemaps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39799);













// The number of files in memory at once.
const CONCURRENCY = { disk: 3, http: 6 };
const OPTIONS = { purpose: 'sitemap' };
const TOO_DEEP = {
    cause: `is over ${_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.indexDepth} indexes deep, and was not read`,
    fix: 'List every sitemap in one index.',
};
/** Finds the sitemaps of a site at one address. Only the site and the hosts that the user named are ever asked. */
class SitemapFinder {
    inputs;
    reader;
    sites;
    baseUrl;
    isSearch;
    namedOrigins;
    files = new Map();
    /** @param isSearch the address is still being looked for, so a file counts wherever the site may have it */
    constructor(inputs, reader, sites, baseUrl, isSearch = false) {
        this.inputs = inputs;
        this.reader = reader;
        this.sites = sites;
        this.baseUrl = baseUrl;
        this.isSearch = isSearch;
        this.namedOrigins = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .namedSitemapOrigins */ .Iv)(inputs);
    }
    async find(robots) {
        const { inputs, baseUrl } = this;
        const { files } = this.sites[0];
        if (inputs.sitemaps === 'none')
            return (0,_sitemaps_js__WEBPACK_IMPORTED_MODULE_9__/* .toSitemaps */ .QR)([]);
        if (inputs.sitemaps.length > 0)
            return (0,_sitemaps_js__WEBPACK_IMPORTED_MODULE_9__/* .toSitemaps */ .QR)(await this.readAll(inputs.sitemaps.map((each) => this.named(each))), files);
        const lines = robots.robots.sitemaps.flatMap(({ value, number }) => this.written(value, { file: robots.name, line: number }));
        // The robots.txt of a whole host also names the sitemaps of the other sites there.
        const isHostWide = inputs.robots !== undefined || !files;
        const own = lines.filter(({ address }) => !isHostWide || (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(address?.path ?? '', baseUrl.path));
        const declared = await this.readAll(own);
        // Under a base path no crawler reads the site's own robots.txt, so a wrong Sitemap line in it does no harm.
        const mayIgnoreLines = !isHostWide && (this.isSearch || baseUrl.path !== '/');
        const triesDefaults = own.length === 0 || (mayIgnoreLines && declared.every(({ file }) => file.problem));
        const defaults = triesDefaults ? await this.readAll(await this.findDefault()) : [];
        const isNotFound = triesDefaults && defaults.length === 0;
        const findUncopied = () => _site_site_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULT_SITEMAPS */ .h.map((name) => files?.findUncopied(baseUrl.path + name)).find(Boolean);
        return {
            ...(0,_sitemaps_js__WEBPACK_IMPORTED_MODULE_9__/* .toSitemaps */ .QR)(triesDefaults ? defaults : declared, files),
            notFound: isNotFound ? { uncopied: findUncopied() } : undefined,
            linesOutsideBase: lines.length - own.length,
        };
    }
    /** Reads sitemaps and all that they list. The result does not depend on timing. */
    async readAll(roots) {
        const references = [];
        const followed = new Set();
        const concurrency = CONCURRENCY[this.sites[0].canReadEveryPage ? 'disk' : 'http'];
        for (let depth = 0, level = roots; level.length > 0; depth++) {
            const children = [];
            this.reader.filesInBatch = level.length;
            const read = async (request) => {
                const { by, address, location } = request;
                const isTooDeep = depth > _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.indexDepth;
                const file = isTooDeep ? (0,_sitemap_reader_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadFile */ ._)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAddress */ .M0)(address), TOO_DEEP) : await this.load(request);
                return { by, address, location, file, similarFile: this.findSimilarFile(request, file) };
            };
            for await (const reference of (0,_common_async_js__WEBPACK_IMPORTED_MODULE_11__/* .mapInOrder */ .Y)(level, concurrency, read)) {
                const { file } = reference;
                references.push(reference);
                if (followed.has(file))
                    continue;
                followed.add(file);
                if (references.length + children.length + file.children.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.sitemaps)
                    throw tooManySitemaps(file);
                for (const url of file.children)
                    children.push(...this.written(url, { file: file.name }, reference));
            }
            level = children;
        }
        return references;
    }
    load({ key, get }) {
        const { inputs, reader, baseUrl } = this;
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .cached */ .PO)(this.files, key, async () => {
            const file = await reader.read(key, get);
            const failure = inputs.sitemaps.length > 0 ? undefined : (0,_download_js__WEBPACK_IMPORTED_MODULE_5__/* .productionFailure */ .mQ)(file.servedFrom, inputs, baseUrl);
            return failure ? (0,_sitemap_reader_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadFile */ ._)(file.name, failure) : file;
        });
    }
    /** The first usual name that holds a sitemap, or else the one that home links to. */
    async findDefault() {
        const refused = [];
        for (const name of _site_site_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULT_SITEMAPS */ .h) {
            const request = this.inSite('default', { origin: '', path: this.baseUrl.path + name });
            const { isAbsent, mayBeAbsent } = await this.load(request);
            if (mayBeAbsent)
                refused.push(request);
            else if (!isAbsent)
                return [request];
        }
        const home = { origin: '', path: this.baseUrl.path };
        const { body, contentType } = await this.sites[0].get(this.baseUrl, { purpose: 'page' });
        const [markup] = body ? (await _workers_js__WEBPACK_IMPORTED_MODULE_7__/* .JOBS */ .PL.pages())([{ body, contentType }]) : [];
        const linked = markup && 'title' in markup && markup.sitemap && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveAddress */ .tG)(markup.sitemap, home);
        return linked ? [this.inSite('default', linked)] : refused.slice(0, 1);
    }
    /** For a file or URL that the user gave as `sitemap`. */
    named(location) {
        const { http, source, baseUrl } = this.inputs;
        const url = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(location);
        const path = url ? undefined : this.sites[0].files?.pathOf(location);
        // The URL as it was given may hold a token.
        const address = path === undefined ? (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .maskUrl */ .yP)(location)) : { origin: '', path };
        if (url && source.servedAt && url.origin === baseUrl?.origin) {
            const get = async () => {
                const response = await this.getFromSite(url);
                return { ...response, name: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .maskUrl */ .yP)(response.name) };
            };
            return { by: 'option', address, key: url.path, get };
        }
        const otherOrigin = url && !source.ownsOrigin(url.origin) ? url.origin : undefined;
        const get = async () => ({ ...(await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .getNamed */ .cn)(http, location, '`sitemap`', OPTIONS)), otherOrigin });
        return { by: 'option', address, key: url && !otherOrigin ? url.path : `named ${location}`, get };
    }
    /** For a URL in a Sitemap line, or in the index `parent`. */
    written(text, location, parent) {
        const address = parseReference(text, parent?.address);
        if (!address)
            return [];
        const request = { ...this.inSite(parent ? 'index' : 'line', address), location };
        const otherOrigin = this.originToAsk(address, parent);
        if (!otherOrigin)
            return [request];
        const url = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAddress */ .M0)({ origin: otherOrigin, path: address.path });
        const get = async () => ({ ...(await this.inputs.http.get(url, OPTIONS)), otherOrigin });
        return [{ ...request, key: `named ${url}`, get }];
    }
    inSite(by, address) {
        // What a folder answers depends on its base path, and costs nothing to ask again.
        const key = this.sites[0].files ? `${this.isSearch} ${address.path}` : address.path;
        return { by, address, key, get: () => this.getFromSite(address) };
    }
    /** Undefined where the sitemap is to be looked for in the site. */
    originToAsk({ origin, path }, parent) {
        const { files } = this.sites[0];
        const parentOrigin = parent?.file.otherOrigin;
        // Until the origin is known, any host may be production. A file that the folder has is then taken from there.
        const isOwn = origin === this.baseUrl.origin || this.inputs.source.ownsOrigin(origin);
        const mayBeOwn = this.isSearch && files?.find(path) !== undefined;
        if (origin === parentOrigin || (this.namedOrigins.has(origin) && !isOwn && !mayBeOwn))
            return origin;
        // The server that was named for an index also gives the children that the folder lacks.
        return parent?.by === 'option' && files && !files.find(path) ? parentOrigin : undefined;
    }
    async getFromSite(address) {
        const { inputs, sites, baseUrl } = this;
        // A running site may name its own address, which is then asked as it is.
        const url = inputs.source.ownsOrigin(address.origin) ? address : { ...address, origin: baseUrl.origin };
        const response = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .getFile */ .ly)(sites, url, OPTIONS);
        // Most builds leave the base path off the disk.
        const mayHaveBase = this.isSearch && sites[0].files && !(0,_http_response_js__WEBPACK_IMPORTED_MODULE_4__/* .isOk */ .HQ)(response) && !(0,_http_response_js__WEBPACK_IMPORTED_MODULE_4__/* .isProxied */ .S7)(response);
        for (const path of mayHaveBase ? (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersOf */ .pd)(address.path) : []) {
            const underBase = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .getFile */ .ly)(await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .sitesAt */ .Em)(inputs, { origin: '', path }), url, OPTIONS);
            if ((0,_http_response_js__WEBPACK_IMPORTED_MODULE_4__/* .isOk */ .HQ)(underBase))
                return underBase;
        }
        return response;
    }
    findSimilarFile({ by, address }, { isAbsent }) {
        const { files } = this.sites[0];
        if (!isAbsent || by !== 'line' || !address)
            return undefined;
        return files?.findMisnamed(address.path) ?? files?.findUncopied(address.path);
    }
}
/** Google ignores a reference that is no full URL. It is still read, so that its URLs are checked. */
function parseReference(text, from) {
    if (text === '')
        return undefined;
    const withScheme = /^[\w-]+(\.[\w-]+)+\//.test(text) ? `https://${text}` : text;
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(withScheme) ?? (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveAddress */ .tG)(text, { origin: '', path: from?.path ?? '/' });
}
function tooManySitemaps({ name }) {
    return new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`With ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}, the site names over ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.sitemaps)} sitemaps. ` +
        'Check some at a time with `sitemap`.');
}


/***/ }),

/***/ 35694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ SitemapReader),
  _: () => (/* binding */ unreadFile)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
// EXTERNAL MODULE: ./src/common/path-list.ts
var path_list = __webpack_require__(79463);
// EXTERNAL MODULE: ./src/http/response.ts
var http_response = __webpack_require__(18621);
// EXTERNAL MODULE: ./src/sitemap/read-sitemap.ts + 4 modules
var read_sitemap = __webpack_require__(79536);
;// CONCATENATED MODULE: ./src/sitemap/slices.ts

/** V8 frees strings of this size quickly. Larger ones wait for a full garbage collection, and the heap grows. */
const SLICE_BYTES = 96 * 1024;
/**
 * Splits a large sitemap into small, complete sitemaps that any thread can read. A split can fall inside
 * a comment or CDATA. That makes a slice malformed, and the caller must then read the file in one piece.
 */
function splitSitemap(bytes, size = SLICE_BYTES) {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (file.length < 2 * size)
        return [() => bytes];
    if ((0,read_sitemap/* formatOf */.be)(file) === 'text')
        return cut(file, size, '\n', Buffer.alloc(0), Buffer.alloc(0));
    const head = file.subarray(0, Math.max(file.subarray(0, size).indexOf('<url>'), 0));
    const tail = Buffer.from('</urlset>');
    let entries = 0;
    const { syntaxError, fatalError } = (0,read_sitemap/* readSitemap */.kT)(Buffer.concat([head, tail]), () => entries++);
    return syntaxError || fatalError || entries > 0 ? [() => bytes] : cut(file, size, '</url>', head, tail);
}
function cut(file, size, boundary, head, tail) {
    const slices = [];
    let start = head.length;
    for (;;) {
        const at = file.indexOf(boundary, start + size);
        if (at < 0 || at + size / 2 > file.length)
            break;
        const end = at + boundary.length;
        slices.push([head, file.subarray(start, end), tail]);
        start = end;
    }
    return [...slices, [head, file.subarray(start)]].map((parts) => () => Buffer.concat(parts));
}

// EXTERNAL MODULE: ./src/collect/download.ts
var download = __webpack_require__(57252);
// EXTERNAL MODULE: ./src/collect/workers.ts
var workers = __webpack_require__(28521);
;// CONCATENATED MODULE: ./src/collect/sitemaps/sitemap-reader.ts












const ABSENT = { cause: 'is not there', fix: 'Build it, or stop naming it.' };
/** Turns responses into sitemaps. No URL is asked for twice, and no file is parsed twice. */
class SitemapReader {
    onProgress;
    /** How many files are being read together, such as those of one index. */
    filesInBatch = 1;
    pool = new workers/* WorkerPool */.T$('sitemap');
    store = new path_list/* ChunkStore */.b8();
    byRequest = new Map();
    /** A file on disk can be reached by several URLs. */
    byFile = new Map();
    origins = new Set();
    counts = { pages: 0, files: 0 };
    constructor(onProgress) {
        this.onProgress = onProgress;
    }
    read(key, get) {
        return (0,collections/* cached */.PO)(this.byRequest, key, async () => {
            const response = await get();
            const { body } = response;
            const parse = () => this.parse(response);
            return body && 'file' in body ? (0,collections/* cached */.PO)(this.byFile, (0,external_node_path_.resolve)(body.file), parse) : parse();
        });
    }
    close() {
        this.pool.close();
    }
    async parse(response) {
        const { name, servedFrom, otherOrigin, status } = response;
        const file = { ...unreadFile(name, undefined), servedFrom, otherOrigin, isProxied: (0,http_response/* isProxied */.S7)(response) };
        const content = (0,download/* download */.RG)(response, limits/* LIMITS */.b.sitemapBytes);
        if ((0,download/* isAbsent */.W0)(content))
            return { ...file, problem: ABSENT, isAbsent: true };
        if (!content.bytes)
            return { ...file, problem: (0,download/* problemOf */.Zw)(content), mayBeAbsent: !content.failure && !(0,download/* isServerError */.GQ)(status) };
        const bytes = await (0,gzip/* unpack */.l)(content.bytes, limits/* LIMITS */.b.sitemapBytes).catch(gzipProblem);
        if (!(bytes instanceof Uint8Array))
            return { ...file, problem: bytes };
        const scans = await this.scan(bytes);
        const { syntaxError, fatalError } = scans[0];
        if (fatalError)
            return { ...file, problem: fatalError, mayBeAbsent: (0,read_sitemap/* formatOf */.be)(bytes) === 'html' };
        return this.keep({
            ...file,
            syntaxError,
            warnings: (0,collections/* unique */.Am)(scans.flatMap(({ warnings }) => warnings)),
            bytes: bytes.length,
            pages: (0,collections/* sum */.cz)(scans, ({ pages }) => pages),
            children: scans.flatMap(({ children }) => children),
            chunks: scans.flatMap(({ chunks }) => chunks),
        });
    }
    async scan(bytes) {
        this.pool.expect(bytes.length, this.filesInBatch);
        const scans = await Promise.all(splitSitemap(bytes).map((slice) => this.pool.run(slice)));
        // A slice may be invalid only because we split it. And only the whole file gives the line of a real error.
        const hasError = scans.some(({ syntaxError, fatalError }) => syntaxError ?? fatalError);
        return scans.length > 1 && hasError ? [await this.pool.run(() => bytes)] : scans;
    }
    keep(file) {
        const { counts } = this;
        for (const { category, origin } of file.chunks)
            if (category === 'page')
                this.origins.add(origin);
        if (this.origins.size > limits/* LIMITS */.b.hosts)
            throw tooManyHosts(file);
        for (const { paths } of file.chunks)
            this.store.add(paths);
        counts.pages += file.pages;
        counts.files++;
        this.onProgress?.(`${(0,format/* pluralize */.td)(counts.pages, 'URL')} in ${(0,format/* pluralize */.td)(counts.files, 'sitemap')}`);
        return file;
    }
}
function unreadFile(name, problem) {
    return { name, problem, warnings: [], bytes: 0, pages: 0, children: [], chunks: [] };
}
function gzipProblem(error) {
    if ((0,common_error/* codeOf */.$N)(error) !== 'ERR_BUFFER_TOO_LARGE')
        return { cause: `is broken gzip (${(0,format/* quote */.hD)((0,common_error/* messageOf */.bD)(error))})`, fix: 'Write it again, and copy it as binary.' };
    return {
        cause: `unpacks to over ${(0,format/* formatMebibytes */._C)(limits/* LIMITS */.b.sitemapBytes)}, which is too large to read`,
        fix: read_sitemap/* SPLIT_ADVICE */.oJ,
    };
}
function tooManyHosts({ name }) {
    return new common_error/* GateError */.ue(`With ${(0,format/* quote */.hD)(name)}, the sitemaps name over ${(0,format/* formatNumber */.ZV)(limits/* LIMITS */.b.hosts)} hosts. ` +
        'Give only those of this site as `sitemap`.');
}


/***/ }),

/***/ 39799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ isComplete),
/* harmony export */   MC: () => (/* binding */ urlsInFile),
/* harmony export */   QR: () => (/* binding */ toSitemaps),
/* harmony export */   Wn: () => (/* binding */ urlsOf),
/* harmony export */   XF: () => (/* binding */ findSitemapWith)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _common_path_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79463);
/* harmony import */ var _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97593);



function toSitemaps(references, siteFiles) {
    const files = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(references.map(({ file }) => file));
    const byCategory = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(files.flatMap(({ chunks }) => chunks), ({ category }) => category);
    const urls = new Map([...byCategory].map(([category, chunks]) => [category, toUrlSets(chunks)]));
    // A file may really have `%20` in its name.
    const encodedTwice = urls.get('encoded-twice')?.map((some) => some.filter((path) => !siteFiles?.find(path)));
    urls.set('encoded-twice', encodedTwice?.filter(({ size }) => size > 0) ?? []);
    return { references, files, entries: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(files, ({ pages }) => pages), urls };
}
function urlsOf({ urls }, category = 'page') {
    return urls.get(category) ?? [];
}
function urlsInFile({ chunks }, category = 'page') {
    return toUrlSets(chunks.filter((chunk) => chunk.category === category));
}
/** The first sitemap that lists a URL. */
function findSitemapWith({ files }, url, category = 'page') {
    const listsUrl = (chunk) => chunk.origin === url.origin &&
        chunk.category === category &&
        new _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__/* .UrlSet */ .cW(chunk.origin, new _common_path_list_js__WEBPACK_IMPORTED_MODULE_0__/* .PathList */ .i1([chunk.paths])).some((path) => path === url.path);
    const file = files.find(({ chunks }) => chunks.some(listsUrl));
    return file && { file: file.name };
}
/** Every sitemap that could list a page was read, so a URL that is not there is really not listed. */
function isComplete({ entries, references }) {
    return entries > 0 && !references.some(({ by, file }) => file.problem && (by === 'index' || !file.isAbsent));
}
function toUrlSets(chunks) {
    return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(chunks, ({ origin }) => origin)].map(([origin, some]) => new _common_url_set_js__WEBPACK_IMPORTED_MODULE_1__/* .UrlSet */ .cW(origin, new _common_path_list_js__WEBPACK_IMPORTED_MODULE_0__/* .PathList */ .i1(some.map(({ paths }) => paths))));
}


/***/ }),

/***/ 12897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ mapInOrder),
/* harmony export */   w: () => (/* binding */ withTimeout)
/* harmony export */ });
/** Works on several items at once, and yields the results in the order of the items. */
async function* mapInOrder(items, concurrency, work) {
    const started = [];
    for (const item of items) {
        const result = work(item);
        // A failure is thrown when its turn comes, and must not count as unhandled before that.
        result.catch(() => { });
        if (started.push(result) >= concurrency)
            yield started.shift();
    }
    yield* started;
}
/** Gives undefined if the promise takes longer. */
function withTimeout(ms, promise) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => resolve(undefined), ms);
        promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
}


/***/ }),

/***/ 42985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ isGzip),
/* harmony export */   l: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Some servers compress a .gz file a second time. */
const MAX_LAYERS = 2;
/** The first bytes decide, because names and content types are often wrong. */
function isGzip(start) {
    return start[0] === 0x1f && start[1] === 0x8b;
}
/** Unpacks a file if it is gzip. Throws zlib's error if it is broken, or grows past `maxBytes`. */
async function unpack(packed, maxBytes) {
    let bytes = packed;
    for (let layer = 0; layer < MAX_LAYERS && isGzip(bytes); layer++) {
        const { gunzip } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38522, 23));
        const chunkSize = Math.min(bytes.length * 16 + 64, 2 ** 24);
        bytes = await (0,node_util__WEBPACK_IMPORTED_MODULE_0__.promisify)(gunzip)(bytes, { maxOutputLength: maxBytes, chunkSize });
    }
    return bytes;
}


/***/ }),

/***/ 40022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ originVariants),
/* harmony export */   CP: () => (/* binding */ mayBeProductionOrigin),
/* harmony export */   Eq: () => (/* binding */ looksLikeTestOrigin),
/* harmony export */   FM: () => (/* binding */ classifyOrigin),
/* harmony export */   Ix: () => (/* binding */ isPlatformOrigin),
/* harmony export */   ON: () => (/* binding */ isPrivateOrigin),
/* harmony export */   Sf: () => (/* binding */ isPrivateHost),
/* harmony export */   me: () => (/* binding */ isDevelopmentOrigin),
/* harmony export */   wJ: () => (/* binding */ isProductionOrVariant)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

/** Says what an origin is to the site. `production` is empty while it is not known. */
function classifyOrigin(origin, production) {
    if (origin === production || origin === '')
        return 'production';
    if (isPrivateOrigin(origin))
        return 'local';
    if (production !== '' && originVariants(production).includes(origin))
        return 'variant';
    return isDevelopmentOrigin(origin) || looksLikeStaging(origin) ? 'preview' : 'other';
}
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|localdomain|internal|lan|home\.arpa)$/;
const PRIVATE_RANGES = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '127.0.0.0/8',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.168.0.0/16',
    '::/127',
    'fc00::/7',
    'fe80::/10',
];
// Built on first use, as most runs meet no IP address.
let privateRanges;
/** Whether a host name or IP address is one that no search engine can reach. */
function isPrivateHost(host) {
    const bare = host.replace(/^\[|\]$|\.$/g, '');
    if (!/^[\d.]+$|:/.test(bare))
        return PRIVATE_NAME.test(bare);
    privateRanges ??= blockListOf(PRIVATE_RANGES);
    return privateRanges.check(bare, familyOf(bare));
}
function blockListOf(ranges) {
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    for (const range of ranges) {
        const [network = '', bits] = range.split('/');
        list.addSubnet(network, Number(bits), familyOf(network));
    }
    return list;
}
function familyOf(address) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) === 6 ? 'ipv6' : 'ipv4';
}
function isPrivateOrigin(origin) {
    return origin !== '' && isPrivateHost(new URL(origin).hostname);
}
/** A private origin, or one of the names that local development tools hand out. */
function isDevelopmentOrigin(origin) {
    return isPrivateOrigin(origin) || /\.(test|ddev\.site|lndo\.site)(:\d+)?$/.test(origin);
}
/** The other spellings of an origin that people type: with or without www, and http or https. */
function originVariants(origin) {
    const { host } = new URL(origin);
    const hosts = [host.startsWith('www.') ? host.slice(4) : `www.${host}`, host];
    return ['https', 'http']
        .flatMap((scheme) => hosts.map((each) => `${scheme}://${each}`))
        .filter((variant) => variant !== origin);
}
/** Whether an origin is production, with or without www and with either scheme. */
function isProductionOrVariant(origin, production) {
    return ['production', 'variant'].includes(classifyOrigin(origin, production));
}
// The part of a host that its owner chose as a brand. `dev.to` and `home-staging.netlify.app` are real sites.
const OWN_NAME = /\.?[^.]+\.((co|com|org|net)\.\w\w|(netlify|vercel)\.app|[^.]+)$/;
const STAGING_SUBDOMAIN = [
    /(^|\.)(stage|stg|preview|preprod|uat|qa|dev|test|sandbox)-?\d*(\.|$)/,
    /(^|[.-])(staging\d*|deploy-preview-\d+|pr-?\d+)([.-]|$)/,
];
const PREVIEW_DEPLOY = [
    /--[^.]+\.(netlify|web)\.app$/,
    /-(git-.+|(?=(?:[a-z]*\d){2})[a-z\d]{9})-.+\.vercel\.app$/,
    /\.[^.]+\.pages\.dev$/,
    /\.(ngrok(-free)?\.(io|app)|trycloudflare\.com)$/,
];
// What templates and tutorials ship with. `www.example.com` is left out, as tests of a real setup use it.
const PLACEHOLDER = /^example\.com$|^(www\.)?(example\.(org|net)|my-?(site|website|domain)\.com|your(-[^.]+|site|website|domain|name|username)\..+)$/;
const PLATFORM_DOMAIN = /\.((vercel|netlify|web)\.app|(pages|workers|fly)\.dev|(github|gitlab)\.io|(firebaseapp|onrender|herokuapp|amplifyapp|netlify)\.com|azurestaticapps\.net|surge\.sh)$/;
/** Whether an origin is one that a platform hands out, and not a domain of the site's own. */
function isPlatformOrigin(origin) {
    return PLATFORM_DOMAIN.test(origin);
}
/** Whether an origin looks like staging, a preview or a template's placeholder. */
function looksLikeTestOrigin(origin) {
    return looksLikeStaging(origin) || PLACEHOLDER.test(new URL(origin).hostname);
}
function mayBeProductionOrigin(origin) {
    return origin !== '' && !isDevelopmentOrigin(origin) && !looksLikeTestOrigin(origin);
}
function looksLikeStaging(origin) {
    const { hostname } = new URL(origin);
    const subdomain = hostname.replace(OWN_NAME, '');
    return STAGING_SUBDOMAIN.some((label) => label.test(subdomain)) || PREVIEW_DEPLOY.some((name) => name.test(hostname));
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

/***/ 97593:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _B: () => (/* binding */ fullUrls),
/* harmony export */   cW: () => (/* binding */ UrlSet),
/* harmony export */   oi: () => (/* binding */ countUrls)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4832);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96941);


/** URLs on one origin. A subset shares its paths with the whole list, so it takes four bytes for each URL. */
class UrlSet {
    origin;
    paths;
    subsetIds;
    isExample;
    constructor(origin, paths, 
    /** In rising order. Undefined for the whole list. */
    subsetIds, 
    /** Its URL was made up to show what a rule does, and may not exist. */
    isExample = false) {
        this.origin = origin;
        this.paths = paths;
        this.subsetIds = subsetIds;
        this.isExample = isExample;
    }
    static of({ origin, path }) {
        return new UrlSet(origin, [path]);
    }
    static example({ origin, path }) {
        return new UrlSet(origin, [path], undefined, true);
    }
    /** The same URLs, each once. Sets are merged if they come from one list, or are lists of the same one URL. */
    static merge(sets) {
        const listOf = (set) => set.paths.length === 1 ? `${set.isExample} ${set.origin}${set.paths.at(0)}` : set.paths;
        return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(sets), listOf).values()].map((parts) => {
            const [first] = parts;
            if (parts.length === 1)
                return first;
            return parts.find(({ subsetIds }) => !subsetIds) ?? first.withIdsOf(parts);
        });
    }
    get size() {
        return (this.subsetIds ?? this.paths).length;
    }
    get first() {
        return { origin: this.origin, path: this.pathAt(0) };
    }
    idAt(index) {
        return this.subsetIds ? this.subsetIds[index] : index;
    }
    ids() {
        return this.subsetIds ?? new Uint32Array(this.size).map((_, index) => index);
    }
    hashOf(id) {
        return this.paths.hashAt?.(id) ?? (0,_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashPath */ .G)(this.paths.at(id));
    }
    /** Gives a function that finds a URL by its hash. It is fastest when it is asked in the order of the set. */
    idFinder() {
        let indexes;
        let next = 0;
        const hashAt = (index) => this.hashOf(this.idAt(index));
        return (hash) => {
            if (next >= this.size || hashAt(next) !== hash) {
                indexes ??= _hash_js__WEBPACK_IMPORTED_MODULE_1__/* .HashIndex */ .x.of(this.size, hashAt);
                const index = indexes.idOf(hash);
                if (index === undefined)
                    return undefined;
                next = index;
            }
            return this.idAt(next++);
        };
    }
    pathAt(index) {
        return this.paths.at(this.idAt(index));
    }
    *[Symbol.iterator]() {
        for (let index = 0; index < this.size; index++)
            yield this.pathAt(index);
    }
    some(test) {
        for (let index = 0, { size } = this; index < size; index++) {
            if (test(this.pathAt(index), this.idAt(index)))
                return true;
        }
        return false;
    }
    every(test) {
        return !this.some((path, id) => !test(path, id));
    }
    *entries() {
        for (let index = 0; index < this.size; index++)
            yield [this.pathAt(index), this.idAt(index)];
    }
    each(visit) {
        for (let index = 0, { size } = this; index < size; index++)
            visit(this.pathAt(index), this.idAt(index));
    }
    filter(test) {
        return this.filterIds((id) => test(this.paths.at(id), id));
    }
    /** Like `filter`, and much faster, as it reads no path. */
    filterIds(test) {
        const kept = new Uint32Array(this.size);
        let count = 0;
        for (let index = 0; index < kept.length; index++) {
            const id = this.idAt(index);
            if (test(id))
                kept[count++] = id;
        }
        return count === kept.length ? this : this.subset(kept.slice(0, count));
    }
    /** The URLs of this list that have the ids of those in `sets`. */
    withIdsOf(sets) {
        return this.subset(mergeIds((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(sets).map((set) => set.ids())));
    }
    empty() {
        return this.subset(new Uint32Array());
    }
    /** A URL whose key is undefined is left out. */
    groupBy(keyOf) {
        // Counting first needs a fraction of the memory of lists that grow.
        const numbers = new Map();
        const sizes = [];
        const groupAt = new Int32Array(this.size);
        for (let index = 0; index < groupAt.length; index++) {
            const key = keyOf(this.pathAt(index), this.idAt(index));
            const group = key === undefined ? -1 : (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(numbers, key, () => sizes.push(0) - 1);
            groupAt[index] = group;
            if (group >= 0)
                sizes[group]++;
        }
        if (sizes[0] === this.size)
            return new Map(Array.from(numbers.keys(), (key) => [key, this]));
        const lists = sizes.map((size) => new Uint32Array(size));
        for (let index = groupAt.length - 1; index >= 0; index--) {
            const group = groupAt[index];
            if (group >= 0)
                lists[group][--sizes[group]] = this.idAt(index);
        }
        return new Map(Array.from(numbers, ([key, group]) => [key, this.subset(lists[group])]));
    }
    /** Like `groupBy`, where a URL may be added under several keys. */
    index(visit) {
        const groups = new Map();
        let id = 0;
        const add = (key) => {
            if (!groups.get(key)?.push(id))
                groups.set(key, [id]);
        };
        for (let index = 0, { size } = this; index < size; index++) {
            id = this.idAt(index);
            visit(this.paths.at(id), add, id);
        }
        return new Map([...groups].map(([key, ids]) => [key, ids.length === this.size ? this : this.subset(new Uint32Array(ids))]));
    }
    subset(ids) {
        return new UrlSet(this.origin, this.paths, ids, this.isExample);
    }
}
function countUrls(sets) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(sets, (set) => (set.isExample ? 0 : set.size));
}
function* fullUrls(sets) {
    for (const set of sets)
        for (const path of set)
            yield set.origin + path;
}
function mergeIds(lists) {
    if (lists.length === 1)
        return lists[0];
    const all = new Uint32Array((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(lists, (ids) => ids.length));
    let offset = 0;
    for (const ids of lists) {
        all.set(ids, offset);
        offset += ids.length;
    }
    all.sort();
    let length = 0;
    for (const id of all)
        if (length === 0 || all[length - 1] !== id)
            all[length++] = id;
    return all.slice(0, length);
}


/***/ }),

/***/ 21870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oC: () => (/* binding */ SEVERITIES),
  du: () => (/* binding */ isAtLeast),
  qh: () => (/* binding */ levelSetter),
  bt: () => (/* binding */ usualLevel)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/outcome.ts
var outcome = __webpack_require__(84793);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
;// CONCATENATED MODULE: ./src/gate/loss.ts



const MIN_FAILING_PAGES = 3;
const MIN_NEWLY_LOST_PAGES = 10;
const MIN_MOVED_PAGES = 3;
// Fewer pages of a sample say too little about the rest.
const MIN_PAGES_FOR_AN_ESTIMATE = 3;
/** The one rule for when lost pages stop a deploy. docs/pages.md says the same in words. */
class LossRule {
    analysis;
    remaining;
    /** How many pages the shares are of. Those that a waiver has taken are on neither side. */
    total;
    isLargeLoss;
    isLargeDrop;
    /** @param remaining all that waivers have left, of every finding */
    constructor(analysis, remaining) {
        this.analysis = analysis;
        this.remaining = remaining;
        const { outcomes, table } = analysis;
        const isCounted = ({ isInRandomSample, verdict }) => isInRandomSample && (0,outcome/* isJudged */.sL)(verdict.outcome);
        const waived = (0,collections/* sum */.cz)(outcomes.groups.filter(isCounted), ({ urls }) => urls.size) - countPages(remaining, isCounted);
        this.total = (outcomes.randomSampleSize - waived) * (table.sample?.weight ?? 1);
        this.isLargeLoss = this.findLargeLoss();
        this.isLargeDrop = this.findLargeDrop();
    }
    /** The level of occurrences that are all in one situation. Undefined where their usual level holds. */
    levelOf(all) {
        const { situation } = all[0];
        if (countPages(all, (pages) => this.isBelowFloor(pages)) > 0)
            return 'error';
        if (situation === 'harmless')
            return this.isLargeMove(all) ? 'warning' : undefined;
        return situation === undefined && (this.losesTooMuch(all) || this.dropsTooMuch(all)) ? 'error' : undefined;
    }
    /** If pages were judged, one of them must be indexable or lead to a good place. An app's shell shows neither. */
    isBelowFloor({ kind, isDoubtful, verdict }) {
        const isOldShell = verdict.isShell && (isDoubtful || !verdict.isLost);
        const isExempt = kind === 'must-crawl' || verdict.platforms || isOldShell || (verdict.unrendered && isDoubtful);
        return !this.analysis.outcomes.hasGoodPage && !isExempt;
    }
    losesTooMuch(all) {
        const has = (test) => countPages(all, test) > 0;
        const isVital = has(({ isHome, isMustCrawl }) => isHome || isMustCrawl);
        const isInLargeLoss = this.isLargeLoss && has(() => true);
        const isInLargeDrop = this.isLargeDrop && has(({ isNew }) => isNew);
        // A server in trouble mixes its statuses, and each status is a finding of its own.
        const isFailing = (pages) => isLoss(pages) && pages.verdict.outcome === 'error';
        const isServerFailing = has(isFailing) && countPages(this.remaining, isFailing) >= MIN_FAILING_PAGES;
        const areManyNew = this.estimate(all, ({ isNew }) => isNew) >= MIN_NEWLY_LOST_PAGES;
        return isVital || isInLargeLoss || isInLargeDrop || isServerFailing || areManyNew;
    }
    dropsTooMuch(all) {
        // Where the gate cannot see every redirect, the server may well have one for a page that moved.
        const moved = countDropped(all, ({ hasMoved, isListPage }) => hasMoved && !isListPage);
        const isMove = this.analysis.table.knowsEveryRedirect && moved >= MIN_MOVED_PAGES;
        return isMove || (this.isLargeDrop && countDropped(all, () => true) > 0);
    }
    /** The lost pages of all causes together are a large part of the current pages. */
    findLargeLoss() {
        const { remaining, total, analysis } = this;
        const isCounted = (pages) => isLoss(pages) && pages.isInRandomSample;
        // Routes and config were checked for the pages that a server makes too, and content only for the others.
        const isInContent = (pages) => isCounted(pages) && pages.verdict.page && (0,response/* isOk */.HQ)(pages.verdict.page);
        const [lost, inContent] = [this.estimate(remaining, isCounted), this.estimate(remaining, isInContent)];
        return (0,outcome/* isLargePart */.Bm)(lost, total + analysis.outcomes.runTime) || (0,outcome/* isLargePart */.Bm)(inContent, total - lost + inContent);
    }
    /** The dropped pages, with those that are newly lost, are a large part of the baseline. */
    findLargeDrop() {
        const { remaining, analysis } = this;
        const { dropped = [], baselineTotal = 0 } = analysis.pageChanges ?? {};
        const weight = analysis.table.formerWeight;
        const waived = (0,collections/* sum */.cz)(dropped, ({ urls }) => urls.size) - countDropped(remaining, () => true);
        const gone = countDropped(remaining, ({ isDoubtful, isListPage, isTwin }) => !isDoubtful && !isListPage && !isTwin);
        const lost = this.estimate(remaining, (pages) => isLoss(pages) && pages.isNew);
        return gone > 0 && (0,outcome/* isLargePart */.Bm)(Math.round(gone * weight + lost), baselineTotal - waived * weight);
    }
    /** A large part of the pages that were indexable now redirect, or name another as their canonical. */
    isLargeMove(all) {
        const isMoved = ({ isNew, verdict }) => isNew && !verdict.isLost;
        return countPages(all, isMoved) > 0 && (0,outcome/* isLargePart */.Bm)(this.estimate(this.remaining, isMoved), this.total);
    }
    /** The number of such pages on the whole site, where only a sample was asked for. */
    estimate(all, test) {
        const weight = this.analysis.table.sample?.weight ?? 1;
        const seen = countPages(all, test);
        const drawnAtRandom = countPages(all, (pages) => test(pages) && pages.isInRandomSample);
        return drawnAtRandom < MIN_PAGES_FOR_AN_ESTIMATE ? seen : seen + drawnAtRandom * (weight - 1);
    }
}
function isLoss({ verdict, isDoubtful, kind }) {
    return verdict.isLost && !isDoubtful && kind !== 'must-crawl';
}
function countPages(all, test) {
    return (0,collections/* sum */.cz)(all, ({ pageGroup, pageCount, urls }) => pageGroup && test(pageGroup) ? (pageCount ?? urls?.size ?? 0) : 0);
}
function countDropped(all, test) {
    return (0,collections/* sum */.cz)(all, ({ dropped, urls }) => (dropped && test(dropped) ? (urls?.size ?? 0) : 0));
}

;// CONCATENATED MODULE: ./src/gate/levels.ts

/** The worst comes first. */
const SEVERITIES = ['error', 'warning', 'notice'];
/** The level of each finding, and of its unusual situations. Those about lost pages can be raised by `LossRule`. */
const LEVELS = {
    'sitewide-disallow': 'error',
    'sitewide-noindex': { usual: 'error', doubtful: 'warning', 'many-found-pages': 'warning', 'on-preview': 'notice' },
    'unexpectedly-open': 'error',
    'robots-unreachable': 'error',
    'robots-is-html': 'error',
    'robots-is-template': 'error',
    'robots-encoding': 'error',
    'robots-too-large': 'error',
    'robots-misnamed': { usual: 'error', 'ignored-file': 'warning' },
    'home-blocked': 'error',
    'home-renders-blank': 'error',
    'served-differs': 'error',
    'googlebot-differs': { usual: 'error', 'refused-by-local-server': 'warning', 'refused-by-public-host': 'notice' },
    'sitemap-url-blocked': 'error',
    'sitemap-file-blocked': 'error',
    'must-crawl-blocked': 'error',
    'must-block-open': 'error',
    'policy-undecided': { usual: 'error', 'with-baseline': 'notice' },
    'wrong-origin': { usual: 'error', 'built-for-preview': 'warning' },
    'sitemap-missing': 'error',
    'sitemap-unreadable': { usual: 'error', 'made-elsewhere': 'warning', 'stale-line': 'warning' },
    'sitemap-malformed': 'error',
    'sitemap-empty': 'error',
    'sitemap-bad-url': { usual: 'error', 'few-entries': 'warning' },
    'sitemap-over-limit': 'error',
    'page-error': 'warning',
    'page-missing': 'warning',
    'page-redirected': { usual: 'warning', harmless: 'notice' },
    'sitemap-url-noindex': 'warning',
    'page-not-canonical': { usual: 'warning', harmless: 'notice' },
    'canonical-blocked': 'warning',
    'page-empty': 'warning',
    'page-dropped': 'warning',
    'cname-differs': { usual: 'warning', 'was-right': 'error' },
    'pages-unchecked': { usual: 'warning', 'all-pages': 'error' },
    'config-unread': { usual: 'warning', 'newly-needed': 'error' },
    'robots-content-type': 'warning',
    'bing-blocked': 'warning',
    'origin-suspect': 'warning',
    'robots-syntax': 'warning',
    'robots-noindex': 'warning',
    'group-merged': 'warning',
    'group-drops-rules': 'warning',
    'broad-prefix': 'warning',
    'case-mismatch': 'warning',
    'sitemap-structure': { usual: 'warning', 'stock-template': 'notice' },
    'sitemap-line': 'warning',
    'sitemap-link-blocked': 'warning',
    'sitemap-shrank': 'warning',
    'resource-blocked': 'warning',
    'waiver-stale': { usual: 'warning', 'removal-deployed': 'notice' },
    'robots-missing': { usual: 'notice', gone: 'warning' },
    'robots-not-at-root': { usual: 'notice', 'has-rules': 'warning' },
    'home-unchecked': { usual: 'notice', failed: 'warning' },
    'newly-blocked': 'notice',
    'newly-allowed': 'notice',
    'allow-list': 'notice',
    'noindex-unreachable': 'notice',
    'must-crawl-gap': 'notice',
    'sitemap-undeclared': 'notice',
    'unsupported-field': 'notice',
    'dead-rule': 'notice',
    'sensitive-path': 'notice',
};
function isAtLeast(severity, other) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(other);
}
function usualLevel(id, situation) {
    const levels = LEVELS[id];
    return typeof levels === 'string' ? levels : (levels[situation ?? 'usual'] ?? levels.usual);
}
/**
 * Gives a function that sets the level of some occurrences of one finding, which are all in the same situation.
 * @param remaining all that waivers have left, of every finding
 */
function levelSetter(analysis, remaining) {
    const lossRule = new LossRule(analysis, remaining);
    return (id, all) => {
        const level = lossRule.levelOf(all) ?? usualLevel(id, all[0]?.situation);
        const fromPolicy = analysis.policy.severity[id];
        // A policy that raises a finding does not mean the cases of it that do no harm.
        const isHarmless = level === 'notice' && usualLevel(id) !== 'notice';
        return fromPolicy === undefined || fromPolicy === 'off' || isHarmless ? level : fromPolicy;
    };
}


/***/ }),

/***/ 85073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ locateSite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56950);
/* harmony import */ var _site_discover_find_build_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58469);
/* harmony import */ var _site_discover_project_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57369);
/* harmony import */ var _site_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97142);







async function locateSite({ site, robots, sitemap, start }) {
    const location = site ?? (start === undefined ? siteBeside(robots, sitemap) : undefined) ?? '.';
    if (start !== undefined)
        return locateStarted(location);
    if ((0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isUrl */ .gU)(location))
        return { url: location, projectFolder: '.' };
    const isBesideRobots = site === undefined && robots !== undefined && !(0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isUrl */ .gU)(robots);
    if (isBesideRobots && !(0,_site_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(robots))
        throw (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .notFoundError */ .i0)(robots, '`robots`');
    const folder = existingFolder(location, '`site`');
    const build = (isBesideRobots ? undefined : await (0,_site_discover_find_build_js__WEBPACK_IMPORTED_MODULE_4__/* .findBuild */ .w)(site === undefined ? undefined : folder)) ??
        (robots === undefined ? undefined : (0,_site_discover_find_build_js__WEBPACK_IMPORTED_MODULE_4__/* .plainBuild */ .x)(folder));
    if (!build)
        throw noSiteError(site);
    return { build, projectFolder: build.projectFolder };
}
/** A server may need no build, and it knows itself which of two builds to serve. */
async function locateStarted(location) {
    const folder = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isUrl */ .gU)(location) ? '.' : existingFolder(location, '`site`');
    const projectFolder = (0,_site_discover_project_config_js__WEBPACK_IMPORTED_MODULE_5__/* .findProjectFolder */ .XA)(folder);
    const found = await (0,_site_discover_find_build_js__WEBPACK_IMPORTED_MODULE_4__/* .findBuild */ .w)(folder === '.' ? undefined : folder).catch((error) => {
        if (!(error instanceof _common_error_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue))
            throw error;
    });
    const build = found ?? { folder, projectFolder, layers: [] };
    return { build, url: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isUrl */ .gU)(location) ? location : undefined, projectFolder };
}
/** Throws unless the path is a folder. Gives it in its shortest form. */
function existingFolder(path, option) {
    const stats = (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(path);
    if (!stats)
        throw (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .notFoundError */ .i0)(path, option);
    if (!stats.isDirectory()) {
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(path)} is a file, and ${option} takes a folder or URL. Give a file as \`robots\` or \`sitemap\`.`);
    }
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/(?<=[^:])\/$/, '');
}
/** A robots.txt URL also names the site, unless a sitemap is given as a local file. */
function siteBeside(robots, sitemaps) {
    if (robots === undefined)
        return undefined;
    if (!(0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isUrl */ .gU)(robots))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(robots);
    const url = new URL(robots);
    url.pathname = '/';
    return sitemaps === 'none' || sitemaps.every(_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .isUrl */ .gU) ? url.href : undefined;
}
function noSiteError(given) {
    const where = given === undefined ? 'this folder' : (0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(given);
    return new _common_error_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(`No site was found in ${where}: no build, robots.txt, sitemap or index.html. Build the site first, and give its ` +
        'folder or URL as `site`. If a server makes the pages, give its command as `start`.');
}


/***/ }),

/***/ 77062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ withInputs)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/collect/inputs.ts
var inputs = __webpack_require__(55245);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/http/credentials.ts
var credentials = __webpack_require__(57478);
// EXTERNAL MODULE: ./src/http/session.ts
var session = __webpack_require__(72832);
;// CONCATENATED MODULE: ./src/site/browser/browser-session.ts
/** The one Chrome of a run. Most sites have no app, so it is loaded and started only when a page needs it. */
class BrowserSession {
    chrome;
    start() {
        this.chrome ??= __webpack_require__.e(/* import() */ 1620).then(__webpack_require__.bind(__webpack_require__, 21620)).then(({ startChrome }) => startChrome());
        return this.chrome;
    }
    async close() {
        const chrome = await this.chrome;
        if (chrome && 'close' in chrome)
            await chrome.close();
    }
}

// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/site/folder/open-folder.ts + 7 modules
var open_folder = __webpack_require__(41008);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/http/response.ts
var http_response = __webpack_require__(18621);
;// CONCATENATED MODULE: ./src/site/server/behind-platform.ts





/** A server that the gate has started, with the rules that its platform will apply in production. */
async function putBehindPlatform(server, build, options) {
    // The server applies the framework's own rules by itself.
    const config = await (0,open_folder/* openFolder */.N)({ ...build, router: undefined, rules: [], headersFor: undefined, server: build.server ?? {} }, options);
    return {
        ...server,
        basePath: server.basePath === '/' ? config.basePath : server.basePath,
        async deployedAt(deployment) {
            const [running] = await server.deployedAt(deployment);
            const askServer = shareRequests(running);
            const platforms = await config.deployedAt(deployment);
            return platforms.map((platform) => combine(running, askServer, platform, build));
        },
    };
}
/** Each platform is asked for a URL at the same moment. They share one request to the server, and its response. */
function shareRequests(running) {
    const inFlight = new Map();
    return (url, options) => {
        const key = [url.origin, url.path, options.purpose, options.asGooglebot, options.isPoll].join(' ');
        return (0,collections/* cached */.PO)(inFlight, key, () => running.get(url, options).finally(() => inFlight.delete(key)));
    };
}
function combine(running, askServer, platform, build) {
    /** A rewrite or a proxy of the platform serves the URL, so in production the server is never asked for it. */
    const isServedByRule = async (byConfig, { origin }) => {
        const { source, failure, redirects } = byConfig;
        if ((0,http_response/* isOk */.HQ)(byConfig))
            return source !== undefined || redirects.some((redirect) => redirect.source);
        // The routes that an adapter wrote, and a rule for the whole site, lead to the server itself.
        if (!source || !failure || source.file === external_node_path_.posix.join(build.folder, 'config.json'))
            return false;
        return source !== (await platform.get({ origin, path: (0,address/* madeUpPath */.kS)('/') }, { purpose: 'page' })).source;
    };
    const getPage = async (url, byConfig, options) => {
        if (isRefusedByRule(byConfig))
            return byConfig;
        const target = byConfig.redirects.at(-1)?.to;
        // The platform's own redirects between spellings depend on files that the server may not use.
        const isRedirected = target && byConfig.redirects.some(({ source }) => source) && !(0,address/* isSamePage */.kj)(target, url);
        if (isRedirected && isRedirect(byConfig))
            return byConfig;
        const response = await askServer(isRedirected ? target : url, options);
        const redirects = [...(isRedirected ? byConfig.redirects : []), ...response.redirects];
        // After a redirect by the server, the rules for its target are the ones that count.
        const end = response.redirects.at(-1)?.to;
        const atEnd = end && !isRedirect(response) ? await platform.get(end, options) : byConfig;
        if (isRefusedByRule(atEnd))
            return { ...atEnd, redirects };
        return {
            ...response,
            redirects,
            robotsTags: [...response.robotsTags, ...atEnd.robotsTags],
            canonical: response.canonical ?? atEnd.canonical,
            refresh: response.refresh ?? atEnd.refresh,
        };
    };
    return {
        platform: platform.platform,
        configProblems: platform.configProblems,
        ignoresCname: platform.ignoresCname,
        canReadEveryPage: running.canReadEveryPage,
        canAskAsGooglebot: running.canAskAsGooglebot,
        knowsEveryRedirect: platform.platform === undefined || platform.knowsEveryRedirect,
        get notes() {
            return [...running.notes, ...platform.notes];
        },
        async get(url, options) {
            const byConfig = await platform.get(url, options);
            if (byConfig.source && (0,http_response/* wantsLogin */.TL)(byConfig))
                return byConfig;
            const response = await (options.purpose === 'page' ? getPage(url, byConfig, options) : askServer(url, options));
            return response.status === 404 && (await isServedByRule(byConfig, url)) ? byConfig : response;
        },
    };
}
function isRedirect({ status }) {
    return status >= 300 && status < 400;
}
/** A 404 does not count, as it may only mean that the build has no file where the server makes a page. */
function isRefusedByRule({ source, status, failure }) {
    return source !== undefined && (failure?.kind === 'bad-redirect' || (status >= 400 && status !== 404));
}

// EXTERNAL MODULE: ./src/site/server/running.ts
var server_running = __webpack_require__(25468);
// EXTERNAL MODULE: ./src/gate/scrub.ts
var scrub = __webpack_require__(31516);
// EXTERNAL MODULE: ./src/gate/settings.ts
var settings = __webpack_require__(75306);
;// CONCATENATED MODULE: ./src/gate/open.ts













/** Opens all that the user named, and calls `use`. Afterwards no connection is open, and no browser or server is running. */
async function withInputs(settings, location, policy, use) {
    // Closing can fail too, with the output of a server that has exited.
    return openAndClose(settings, location, policy, use).catch((error) => {
        throw error instanceof common_error/* GateError */.ue ? new common_error/* GateError */.ue((0,credentials/* scrubText */.Ho)(error.message, (0,scrub/* secretsOf */.F)(settings, policy))) : error;
    });
}
async function openAndClose(settings, location, policy, use) {
    const http = new session/* HttpSession */.Nn(settings.timeout);
    const browser = new BrowserSession();
    let server;
    try {
        for (const url of urlsThatGetHeaders(settings))
            http.setHeaders(url, settings.header);
        server = await startIfAsked(settings, location, policy, http);
        if (server)
            http.setHeaders(server.url, settings.header);
        const source = await openSite(location.build, server?.url ?? location.url, settings.host ?? policy.platform, http);
        return await use({
            ...(await toInputs(settings, policy, source)),
            http,
            browser,
            serverLog: () => server?.errorLines() ?? [],
        });
    }
    finally {
        await browser.close();
        await http.close();
        await server?.stop();
    }
}
async function openSite(build, url, host, http) {
    if (url === undefined)
        return (0,open_folder/* openFolder */.N)(build, { host });
    const running = (0,server_running/* openRunningSite */.P)(http, url);
    return build ? putBehindPlatform(running, build, { host }) : running;
}
function urlsThatGetHeaders({ site = '', robots = '', sitemap, start }) {
    return ((0,address/* isUrl */.gU)(site) || start !== undefined ? [site] : [robots, sitemap].flat()).filter(address/* isUrl */.gU);
}
async function startIfAsked({ start: command, wait, origin }, { url, build, projectFolder: folder }, { baseUrl }, http) {
    if (command === undefined)
        return undefined;
    const { startServer } = await __webpack_require__.e(/* import() */ 5260).then(__webpack_require__.bind(__webpack_require__, 45260));
    return startServer({ command, folder, url, build, baseUrl: origin ?? baseUrl, waitSeconds: wait || undefined }, http);
}
async function toInputs(settings, policy, source) {
    const { site, robots, sitemap, origin, expect, pages, matches } = settings;
    const baseUrl = origin ?? policy.baseUrl;
    const [{ files }] = await (0,inputs/* sitesAt */.Em)({ source, baseUrl });
    const ownRobots = files ? files.find(`${files.rootPath}robots.txt`) : `${source.servedAt?.origin}/robots.txt`;
    const isOwnRobots = site !== undefined && robots !== undefined && ownRobots !== undefined && (0,external_node_path_.resolve)(robots) === (0,external_node_path_.resolve)(ownRobots);
    return {
        source,
        policy,
        expect,
        baseUrl,
        robots: isOwnRobots ? undefined : robots,
        sitemaps: sitemap,
        otherOrigins: new Map([...policy.hosts].map(([host, given]) => [host, robotsSourceOf(given, policy)])),
        maxPages: pages,
        render: {
            which: settings.render,
            timeoutSeconds: settings.timeout,
            withScreenshot: settings.wantsScreenshots || settings.html !== undefined,
            secrets: (0,scrub/* secretsOf */.F)(settings, policy),
        },
        isRobotsOnly: site === undefined && robots !== undefined && files !== undefined && !files.server && !files.find(files.rootPath),
        isDeployed: matches !== undefined,
    };
}
/** A file is looked for beside the policy, and then in the working folder. */
function robotsSourceOf(given, { file = '' }) {
    const word = given.toLowerCase();
    if (word === 'same' || word === 'unchecked')
        return word;
    const location = (0,settings.pathOrUrl)(given, 'hosts');
    const beside = external_node_path_.posix.join(external_node_path_.posix.dirname(file), location);
    return !(0,address/* isUrl */.gU)(location) && (0,disk/* statOf */._N)(beside) ? beside : location;
}


/***/ }),

/***/ 80009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ kebabCase),
/* harmony export */   l: () => (/* binding */ OPTIONS)
/* harmony export */ });
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26658);

/** The CLI's flags are made from this, and a test holds action.yml and the docs to it. */
const OPTIONS = {
    site: {
        value: 'folder|url',
        help: 'The build folder, the project folder, or the URL of a running site. Default: the build in the working folder.',
    },
    start: {
        value: 'command',
        help: 'A shell command that serves the site, on the port in PORT. It is stopped after the run.',
    },
    robots: { value: 'file|url', help: "The candidate robots.txt. Default: the site's own." },
    sitemap: {
        value: 'file|url',
        repeats: true,
        help: 'The sitemaps to read, or "none". Default: those that robots.txt names.',
    },
    origin: {
        value: 'url',
        help: "The production address, with its base path. Default: the policy's, else the sitemap's.",
    },
    host: {
        value: 'name',
        help: `Whose rules a folder answers by: ${_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .PLATFORM_NAMES */ .Z6.join(', ')} or none. Default: by the config files.`,
    },
    pages: {
        value: 'count',
        help: 'How many listed pages to judge: a number, "all" or "none". Default: all in a folder, 200 on a running site.',
    },
    render: {
        value: 'pages',
        help: 'Which pages to render in Chrome: "auto" for those that need JavaScript, "all" or "none". Default: auto.',
    },
    policy: {
        value: 'file',
        help: 'The policy. Default: robots-policy.yml, in the project folder, here, or in .github.',
    },
    expect: { value: 'state', help: '"crawlable", or "blocked" for staging. Default: crawlable.' },
    baseline: {
        value: 'source',
        help: 'What is deployed now: a snapshot, a robots.txt, a folder, a URL, "production", "git:REF" or "none". Default: in the Action, the last deploy.',
    },
    snapshot: { value: 'file', help: 'A file to write a snapshot to, which a later run can take as its baseline.' },
    matches: { value: 'file', help: 'After a deploy: the built robots.txt that the served one must agree with.' },
    wait: {
        value: 'seconds',
        help: 'How long to keep asking until the site is up, and its robots.txt agrees with "matches". Default: 0, or 60 with "start".',
    },
    header: { value: 'header', repeats: true, help: 'A request header for a protected preview, as "Name: value".' },
    timeout: { value: 'seconds', help: 'The time for one whole request. Default: 30.' },
    failOn: { value: 'level', help: 'What fails the run: "error", "warning" or "never". Default: error.' },
    maxUrls: { value: 'count', help: 'The URLs listed for each finding in JSON, or 0 for all. Default: 100.' },
    sarif: { value: 'file', help: 'A file to write SARIF 2.1.0 to.' },
    html: { value: 'file', help: 'A file to write the HTML report to, which shows what became of every page.' },
};
function kebabCase(option) {
    return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}


/***/ }),

/***/ 46024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ findPolicies),
/* harmony export */   tb: () => (/* binding */ loadPolicy),
/* harmony export */   zj: () => (/* binding */ DEFAULT_POLICY)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checks_all_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42204);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77509);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26658);
/* harmony import */ var _site_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97142);
/* harmony import */ var _site_file_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80630);









const DEFAULT_POLICY = 'robots-policy.yml';
// Similar names count too, as a policy that is silently not found would be an empty pass.
const POLICY_NAME = /^\.?robots[-_]policy\.(ya?ml|json)$/i;
/** The policies in a folder and in its `.github`. */
function findPolicies(folder) {
    return [folder, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '.github')].flatMap((each) => new _site_file_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .FileTree */ .h(each)
        .topNames()
        .filter((name) => POLICY_NAME.test(name))
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(each, name)));
}
/** With no file named, the project's own policy wins over one in the working folder. */
async function loadPolicy(named, projectFolder) {
    const found = named === undefined
        ? ((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([projectFolder, '.'])
            .map(findPolicies)
            .find(({ length }) => length > 0) ?? [])
        : [named];
    const [file] = found;
    if (file === undefined)
        return _policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_POLICY */ .lm;
    if (found.length > 1) {
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(found.map(_common_format_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD))} are each a policy. Keep one, or give one as \`policy\`.`);
    }
    const bytes = (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readFile */ .TA)((0,_site_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .namedFile */ .eI)(file, '`policy`').name, _common_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.policyBytes);
    if (!(bytes instanceof Uint8Array))
        throw (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .fileError */ .zS)(file, bytes);
    const { parsePolicy } = await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(8815), __webpack_require__.e(5663)]).then(__webpack_require__.bind(__webpack_require__, 65663));
    return parsePolicy(file, bytes, _checks_all_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .FINDING_IDS */ .jo, Date.now());
}


/***/ }),

/***/ 35798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ runChecks),
/* harmony export */   X: () => (/* binding */ valueFor)
/* harmony export */ });
/* harmony import */ var _checks_all_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42204);
/* harmony import */ var _collect_robots_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34392);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_url_set_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97593);
/* harmony import */ var _levels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21870);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76322);






/** Runs the checks, takes the waivers off, sets the levels, and folds findings into their causes. The worst comes first. */
function runChecks(analysis) {
    const ids = _checks_all_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .FINDING_IDS */ .jo.filter((id) => isEnabled(id, analysis));
    const matcher = new _waivers_js__WEBPACK_IMPORTED_MODULE_4__/* .WaiverMatcher */ .j(analysis.policy);
    const run = (id, unused = []) => Array.from(_checks_all_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui[id].find(analysis, unused), (occurrence) => ({ id, occurrence }));
    const found = applyWaivers(ids.flatMap((id) => (id === 'waiver-stale' ? [] : run(id))), matcher);
    const checked = (0,_collect_robots_file_js__WEBPACK_IMPORTED_MODULE_1__/* .hasKnownRules */ .fB)(analysis.candidate) ? ids.filter((id) => _checks_all_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui[id].hadInput(analysis)) : [];
    const unused = analysis.policy.waivers.filter((waiver) => !matcher.used.has(waiver) && checked.includes(waiver.id));
    const stale = ids.includes('waiver-stale') ? applyWaivers(run('waiver-stale', unused), matcher) : [];
    const rankOf = ({ severity, id }) => _levels_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.indexOf(severity) * ids.length + ids.indexOf(id);
    return groupItems(fold(setLevels([...found, ...stale], analysis)), ({ severity }) => severity)
        .map(toFinding)
        .sort((a, b) => rankOf(a) - rankOf(b) || (0,_common_url_set_js__WEBPACK_IMPORTED_MODULE_2__/* .countUrls */ .oi)(b.urls) - (0,_common_url_set_js__WEBPACK_IMPORTED_MODULE_2__/* .countUrls */ .oi)(a.urls));
}
function valueFor(finding, value) {
    return value instanceof Function ? value(finding) : value;
}
function isEnabled(id, { policy, expect, isHiddenFromSearch }) {
    // Behind a login or a noindex, staging is safe whatever its robots.txt is.
    if (policy.severity[id] === 'off' || isHiddenFromSearch)
        return false;
    return expect === 'blocked' ? _checks_all_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .STAGING_IDS */ .Dq.includes(id) : id !== 'unexpectedly-open';
}
function applyWaivers(items, matcher) {
    const causesOf = causeFinder(items);
    return items.flatMap(({ id, occurrence }) => {
        // A waiver of the cause also covers this occurrence.
        const [cause] = causesOf(occurrence);
        const uncovered = cause ? matcher.split(cause.id, occurrence).get(null) : occurrence;
        const parts = uncovered ? [...matcher.split(id, uncovered)] : [];
        return parts.map(([waiver, part]) => ({ id, occurrence: part, waiver: waiver ?? undefined }));
    });
}
function setLevels(items, analysis) {
    const remaining = items.flatMap(({ occurrence, waiver }) => (waiver ? [] : [occurrence]));
    const levelOf = (0,_levels_js__WEBPACK_IMPORTED_MODULE_3__/* .levelSetter */ .qh)(analysis, remaining);
    return groupItems(items, ({ occurrence }) => `${occurrence.situation} ${!occurrence.pageGroup}`).flatMap((group) => {
        const occurrences = group.map(({ occurrence }) => occurrence);
        const severity = levelOf(group[0].id, occurrences);
        return group.map(({ id, occurrence, waiver }) => ({ id, occurrence, waiver, severity }));
    });
}
/** This comes after the levels, so that lowering a finding never hides another. */
function fold(items) {
    const causesOf = causeFinder(items.filter(({ waiver }) => !waiver));
    return items.filter(({ occurrence, severity }) => !causesOf(occurrence).some((cause) => (0,_levels_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(cause.severity, severity)));
}
/** Gives a function that finds the items that an occurrence names as its cause. */
function causeFinder(items) {
    const byId = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(items, ({ id }) => id);
    const byGroup = new Map();
    return ({ causedBy }) => {
        const all = causedBy && byId.get(causedBy.id);
        if (!all || causedBy.group === undefined)
            return all ?? [];
        const groups = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(byGroup, causedBy.id, () => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(all, ({ occurrence }) => occurrence.group));
        return groups.get(causedBy.group) ?? [];
    };
}
/** The items of one finding have the same id, group and waiver, and the same value of `traitOf`. */
function groupItems(items, traitOf) {
    const numbers = new Map();
    const numberOf = (value) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(numbers, value, () => numbers.size);
    const keyOf = (item) => `${item.id} ${numberOf(item.occurrence.group)} ${numberOf(item.waiver)} ${traitOf(item)}`;
    return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(items, keyOf).values()];
}
function toFinding(items) {
    const [{ id, severity, waiver, occurrence: first }] = items;
    const all = items.map(({ occurrence }) => occurrence);
    const sets = _common_url_set_js__WEBPACK_IMPORTED_MODULE_2__/* .UrlSet */ .cW.merge(all.flatMap(({ urls }) => urls ?? []));
    const real = sets.filter(({ isExample }) => !isExample);
    return {
        id,
        severity,
        waiver,
        first,
        all,
        agents: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(all.flatMap(({ agent }) => agent ?? [])),
        lines: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(all.flatMap(({ line }) => line ?? [])),
        urls: real.length > 0 ? real : sets,
        count: first.count ?? (sets.length > 0 ? (0,_common_url_set_js__WEBPACK_IMPORTED_MODULE_2__/* .countUrls */ .oi)(real) : all.length),
    };
}


/***/ }),

/***/ 40495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ inspect),
  R: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: ./src/analysis/analysis.ts + 4 modules
var analysis_analysis = __webpack_require__(21871);
// EXTERNAL MODULE: ./src/analysis/pages/render-sample.ts + 1 modules
var render_sample = __webpack_require__(70559);
// EXTERNAL MODULE: ./src/analysis/pages/table.ts + 1 modules
var pages_table = __webpack_require__(26364);
// EXTERNAL MODULE: ./src/collect/robots-file.ts
var robots_file = __webpack_require__(34392);
// EXTERNAL MODULE: ./src/collect/site-address.ts
var site_address = __webpack_require__(82010);
// EXTERNAL MODULE: ./src/common/address.ts
var common_address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/origins.ts
var origins = __webpack_require__(40022);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/analysis/pages/compare.ts
var compare = __webpack_require__(77070);
// EXTERNAL MODULE: ./src/collect/baseline.ts
var baseline = __webpack_require__(48295);
// EXTERNAL MODULE: ./src/collect/facts.ts
var facts = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/collect/inputs.ts
var collect_inputs = __webpack_require__(55245);
// EXTERNAL MODULE: ./src/collect/pages/collect.ts + 3 modules
var collect = __webpack_require__(55326);
// EXTERNAL MODULE: ./src/collect/pages/known.ts
var known = __webpack_require__(44250);
// EXTERNAL MODULE: ./src/collect/pages/sample.ts
var sample = __webpack_require__(72679);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(26658);
// EXTERNAL MODULE: ./src/site/discover/find-build.ts
var find_build = __webpack_require__(58469);
// EXTERNAL MODULE: ./src/site/folder/open-folder.ts + 7 modules
var open_folder = __webpack_require__(41008);
// EXTERNAL MODULE: ./src/site/server/running.ts
var running = __webpack_require__(25468);
;// CONCATENATED MODULE: ./src/baseline/deployed.ts


















const SKIP_ADVICE = ' To go on without it, set `baseline: none`.';
// Many healthy pages are short, and a few are enough to show that a template has lost their text.
const MAX_SHORT_PAGES = 50;
async function fromFolder(given, candidate) {
    const folder = given.replace(/(?<=[^:])\/+$/, '');
    const source = await (0,open_folder/* openFolder */.N)((await (0,find_build/* findBuild */.w)(folder)) ?? (0,find_build/* plainBuild */.x)(folder), { ownConfigOnly: true });
    return fromSource(source, candidate);
}
function fromRunningSite(url, candidate) {
    return fromSource((0,running/* openRunningSite */.P)(candidate.inputs.http, url), candidate);
}
/** The site at `origin`, or why it cannot be read. */
async function fromProduction(candidate) {
    const { baseUrl, http } = candidate.inputs;
    if (!baseUrl) {
        throw new common_error/* GateError */.ue("`baseline: production` needs production's address. Give it as `origin`, as one that was assumed is never contacted.");
    }
    const inputs = inputsFor((0,running/* openRunningSite */.P)(http, (0,common_address/* formatBaseUrl */.ox)(baseUrl)), candidate);
    const [site] = await (0,collect_inputs/* sitesAt */.Em)(inputs);
    const home = await site.get(baseUrl, { purpose: 'page' });
    if (home.failure || home.status !== 200)
        return `its home page ${home.failure?.cause ?? `answered with status ${home.status}`}`;
    const robots = await (0,robots_file/* readCandidate */.G9)(inputs);
    if (!(0,robots_file/* hasKnownRules */.fB)(robots))
        return `its robots.txt ${robots.problem?.cause ?? 'is a template'}`;
    return toBaseline(await (0,facts/* collectFacts */.M)(inputs, robots), candidate, robots);
}
async function fromSource(source, candidate) {
    const inputs = inputsFor(source, candidate);
    const robots = (0,robots_file/* requireRules */.x$)(await (0,robots_file/* readCandidate */.G9)(inputs), SKIP_ADVICE);
    const site = await (0,facts/* collectFacts */.M)(inputs, robots);
    // The site may be moving to the `origin` that was given.
    const hasOtherAddress = inputs.baseUrl && site.facts.listedUrls.size === 0 && site.facts.sitemaps.references.length > 0;
    return toBaseline(hasOtherAddress ? await (0,facts/* collectFacts */.M)({ ...inputs, baseUrl: undefined }, robots) : site, candidate, robots);
}
function inputsFor(source, { inputs }) {
    return {
        ...inputs,
        source,
        policy: policy/* NO_POLICY */.lm,
        robots: undefined,
        sitemaps: inputs.sitemaps === 'none' ? 'none' : [],
        // `all` may be meant for a folder, where it costs nothing.
        maxPages: inputs.maxPages === Infinity ? undefined : inputs.maxPages,
        render: { ...inputs.render, withScreenshot: false },
        isRobotsOnly: false,
        isDeployed: true,
    };
}
/** A folder is judged whole, and so is a site whose pages are found by their links. Any other is asked later. */
async function toBaseline(site, candidate, robots) {
    const { facts, inputs, sites } = site;
    const judge = async (only) => {
        const pages = await (0,collect/* collectPages */.V)(site, { isBaseline: true, only });
        return (0,render_sample/* renderSample */.$)(site, pages, (0,pages_table/* judgePages */.M)(facts, pages));
    };
    const withPages = (urls, records, table) => ({
        name: inputs.source.name,
        robots,
        site: {
            baseUrl: (0,site_address/* productionAddress */.k)(facts),
            kind: inputs.source.kind,
            cname: facts.cname?.origin,
            ...(table && (0,compare/* howFound */.LW)(table, facts)),
            urls: (0,baseline/* movedTo */.r)(candidate.facts.baseUrl, urls, facts.baseUrl.path),
            records,
        },
    });
    if (sites[0].canReadEveryPage || facts.sitemaps.entries === 0) {
        const table = await judge();
        const records = table.verdicts.map((verdict) => verdict && (0,compare/* toRecord */.Lv)(verdict));
        return { baseline: withPages(table.known.current, records, table) };
    }
    const urls = (0,known/* withHome */.up)(facts.listedUrls, facts.baseUrl);
    const readPagesInQuestion = async (table) => {
        const { lost, short } = (0,compare/* pagesInQuestion */.SI)(table);
        const some = urls.withIdsOf([
            (0,sample/* randomSample */.gl)(urls.filterIds((id) => lost.has(id)), inputs.maxPages ?? limits/* LIMITS */.b.sampledPages),
            (0,sample/* randomSample */.gl)(urls.filterIds((id) => short.has(id)), MAX_SHORT_PAGES),
        ]);
        const records = [];
        if (some.size === 0)
            return withPages(urls, records);
        const { known, verdicts } = await judge(some);
        const verdictsByPath = new Map(Array.from(known.current.entries(), ([path, id]) => [path, verdicts[id]]));
        for (const [path, id] of some.entries()) {
            const verdict = verdictsByPath.get(path);
            if (verdict)
                records[id] = (0,compare/* toRecord */.Lv)(verdict);
        }
        return withPages(urls, records);
    };
    return { baseline: withPages(urls, []), readPagesInQuestion };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
;// CONCATENATED MODULE: ./src/baseline/history.ts









// Where generators keep a robots.txt that they copy as it is, seen from the build folder.
const SOURCE_FOLDERS = ['../public', '../static', '../src', '..'];
function fromGit(given, site) {
    if ((0,common_address/* isUrl */.gU)(site.facts.candidate.name)) {
        throw new common_error/* GateError */.ue("A `git:` baseline needs a robots.txt on disk. Give production's URL as `baseline`.");
    }
    return fromHistory({ name: given, read: (file) => readAtCommit(given.slice('git:'.length), file) }, site);
}
/** The candidate, or the source file that it is a copy of, as an earlier commit has it. */
async function fromHistory(history, site) {
    const { name } = site.facts.candidate;
    for (const path of (0,common_address/* isUrl */.gU)(name) ? [] : [name, ...originalsOf(site)]) {
        const bytes = await history.read(path);
        const robots = bytes && (0,robots_file/* storedRobotsFile */.pK)(`${history.name}:${path}`, bytes);
        if (robots && (0,robots_file/* hasKnownRules */.fB)(robots))
            return { name: robots.name, robots };
    }
    return undefined;
}
function originalsOf({ facts, files }) {
    const { name, response } = facts.candidate;
    const usual = SOURCE_FOLDERS.map((folder) => external_node_path_.posix.join(external_node_path_.posix.dirname(name), folder, 'robots.txt'));
    return (0,collections/* unique */.Am)([files?.sourceOf(name)?.file ?? [], usual].flat()).filter((path) => {
        const bytes = path === name ? undefined : (0,disk/* readFile */.TA)(path, limits/* LIMITS */.b.robotsBytes);
        return bytes instanceof Uint8Array && response.bytes && Buffer.compare(bytes, response.bytes) === 0;
    });
}
/** A file as a commit has it. Undefined if that commit does not track it. */
async function readAtCommit(ref, file) {
    const { execFile } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 31421, 23));
    const git = (...args) => (0,external_node_util_.promisify)(execFile)('git', args, { cwd: (0,external_node_path_.dirname)(file), encoding: 'buffer', maxBuffer: limits/* LIMITS */.b.robotsBytes }).then(({ stdout }) => stdout, () => undefined);
    const commit = await git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
    if (!commit) {
        throw new common_error/* GateError */.ue(`The baseline ${(0,format/* quote */.hD)(`git:${ref}`)} names no commit of the repository that holds ${(0,format/* quote */.hD)(file)}. ` +
            'Fetch it first: a CI checkout is often one commit deep.');
    }
    return git('cat-file', 'blob', `${commit.toString().trim()}:./${(0,external_node_path_.basename)(file)}`);
}

// EXTERNAL MODULE: ./src/common/gzip.ts
var gzip = __webpack_require__(42985);
// EXTERNAL MODULE: ./src/common/path-list.ts
var path_list = __webpack_require__(79463);
// EXTERNAL MODULE: ./src/common/url-set.ts
var url_set = __webpack_require__(97593);
;// CONCATENATED MODULE: ./src/baseline/stored.ts








const START_BYTES = 1024;
// Not any `{`: a robots.txt template may start with `{%` or `{{`.
const JSON_START = /^\s*(\{\s*["}]|\[\s*[[\]{"\d])/;
const BLOCKED = { outcome: 'blocked', isLost: false };
const NOT_JUDGED = { outcome: 'unchecked', isLost: false };
async function saveSnapshot(file, analysis, context) {
    const { candidate, cname, baseline } = analysis;
    const { kind, warnings, clean } = context;
    const { origin, path: basePath } = (0,site_address/* productionAddress */.k)(analysis);
    // Latin-1 keeps every byte as it is.
    const { bytes } = candidate.response;
    const robots = bytes && Buffer.from(clean(Buffer.from(bytes).toString('latin1')), 'latin1');
    // A running site does not show its CNAME, so the one that the last build had still holds.
    const domain = kind === 'server' && !cname ? baseline?.site?.cname : cname?.origin;
    const found = (0,compare/* howFound */.LW)(analysis.table, analysis);
    const header = { origin, basePath, kind, rulesKnown: (0,robots_file/* hasKnownRules */.fB)(candidate), cname: domain, ...found, robots };
    const { writeSnapshot } = await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(3763)]).then(__webpack_require__.bind(__webpack_require__, 63763));
    await writeSnapshot(file, header, pagesToStore(analysis, clean), warnings);
}
function* pagesToStore(analysis, clean) {
    const { table, isListComplete, isBlocked } = analysis;
    const toPage = (path, record) => {
        const { title, renderedWithout } = record;
        const hasText = title !== undefined || renderedWithout !== undefined;
        return [
            clean(path),
            hasText ? { ...record, title: title && clean(title), renderedWithout: renderedWithout?.map(clean) } : record,
        ];
    };
    const recordOf = (path, id) => {
        const verdict = table.verdicts[id];
        if (verdict)
            return (0,compare/* toRecord */.Lv)(verdict);
        // A page that a sample left out keeps what is known of it.
        return isBlocked(path) ? BLOCKED : (table.sample && table.before(id)) || NOT_JUDGED;
    };
    for (const [path, id] of table.known.current.entries())
        yield toPage(path, recordOf(path, id));
    // A run that could not read all sitemaps passes the baseline's pages on, so that the next run can miss them.
    if (isListComplete || table.known.currentKind === 'found')
        return;
    for (const [path, id] of table.known.former.entries())
        yield toPage(path, table.before(id) ?? NOT_JUDGED);
}
async function fromSnapshot(file, name, candidate) {
    const { readSnapshot } = await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(3763)]).then(__webpack_require__.bind(__webpack_require__, 63763));
    const paths = new path_list/* PathListBuilder */.fd();
    const records = [];
    const { header, warnings } = await readSnapshot(file, (path, record) => {
        const id = paths.add(path);
        if (record.outcome !== 'unchecked')
            records[id] = record;
    });
    const { origin, basePath, robots, rulesKnown, ...rest } = header;
    const urls = (0,baseline/* movedTo */.r)(candidate.baseUrl, new url_set/* UrlSet */.cW(origin, paths.finish()), basePath);
    return {
        name,
        robots: rulesKnown ? (0,robots_file/* storedRobotsFile */.pK)(`${name}:robots.txt`, robots) : undefined,
        site: { baseUrl: { origin, path: basePath }, ...rest, urls, records, warnings },
    };
}
function isSnapshotFile(file) {
    const start = (0,disk/* readFileStart */.t)(file, Buffer.alloc(START_BYTES));
    // The name counts too, as a snapshot that lost all its bytes would pass for a robots.txt with no rules.
    return /\.(jsonl?|gz|snapshot)$/i.test(file) || (start instanceof Uint8Array && looksLikeSnapshot(start));
}
/** True for all gzip and JSON, so that a file of another kind is refused and not read as a robots.txt with no rules. */
function looksLikeSnapshot(start) {
    return (0,gzip/* isGzip */.b)(start) || JSON_START.test(new TextDecoder().decode(start));
}

;// CONCATENATED MODULE: ./src/baseline/load-baseline.ts










const AHEAD_NOTE = 'The last deploy is from a commit that this run does not have, so pages that were added since count as dropped. ' +
    'Those that it lacks do not fail the run. Merge the default branch to be compared in full.';
/** A baseline that the user named stops the run if it cannot be read. Production, or any other, only leaves a note. */
async function loadBaseline(given, site, sources) {
    if (given === 'none' || site.facts.expect === 'blocked')
        return {};
    if (given === undefined)
        return findBaseline(site, sources);
    if (given === 'production')
        return tryProduction(site);
    if (given.startsWith('git:')) {
        const baseline = await fromGit(given, site);
        const note = `No baseline: ${(0,format/* quote */.hD)(site.facts.candidate.name)} is generated, templated or new since ${(0,format/* quote */.hD)(given)}. ` +
            "To see what a change does, give a snapshot or production's URL as `baseline`.";
        return baseline ? { baseline } : { notes: [note] };
    }
    if ((0,common_address/* isUrl */.gU)(given) && !new URL(given).pathname.endsWith('.txt'))
        return fromRunningSite(given, site);
    const stats = (0,common_address/* isUrl */.gU)(given) ? undefined : (0,disk/* statOf */._N)(given);
    if (stats?.isDirectory())
        return fromFolder(given, site);
    if (stats?.isFile() && isSnapshotFile(given))
        return { baseline: await fromSnapshot(given, given, site.facts) };
    const robots = (0,robots_file/* requireRules */.x$)(await (0,robots_file/* readNamedRobots */.vk)(site.inputs.http, given, '`baseline`'), SKIP_ADVICE);
    return { baseline: { name: robots.name, robots } };
}
/** The address that the site's snapshots are kept under. */
function snapshotAddressOf({ facts }) {
    const address = (0,site_address/* productionAddress */.k)(facts);
    return address.origin && (0,common_address/* formatBaseUrl */.ox)(address);
}
/** The last deploy's snapshot; or else production; or else the robots.txt of the base commit. */
async function findBaseline(site, { restoreSnapshot, history }) {
    const { originFrom, servedOrigin, baseUrl } = site.facts;
    const notes = [];
    if (restoreSnapshot) {
        const restored = await restore(await restoreSnapshot(snapshotAddressOf(site)), site);
        if (restored.baseline)
            return restored;
        // An assumed address may be anybody's, so it is never contacted.
        const isGiven = originFrom === 'user';
        const isCheckedSite = servedOrigin !== undefined && (0,origins/* isProductionOrVariant */.wJ)(servedOrigin, baseUrl.origin);
        const production = isGiven && !isCheckedSite ? await tryProduction(site) : {};
        notes.push(...(restored.notes ?? []), ...(production.notes ?? []));
        if (production.baseline)
            return { ...production, notes };
        const orOrigin = isGiven ? '' : ' To compare with production until then, give its address as `origin`.';
        notes.push('There is no last deploy to compare with, so pages that were moved, dropped or emptied went unchecked. ' +
            `A run that passes on the default branch saves one, if its runner has a cache.${orOrigin}`);
    }
    try {
        return { baseline: history && (await fromHistory(history, site)), notes };
    }
    catch (error) {
        return { notes: [...notes, `No baseline: ${(0,common_error/* messageOf */.bD)(error)}`] };
    }
}
async function restore(snapshot, { facts }) {
    if (!snapshot)
        return {};
    try {
        const { site, ...baseline } = await fromSnapshot(snapshot.file, 'last deploy', facts);
        const { isAhead } = snapshot;
        return { baseline: { ...baseline, site: site && { ...site, isAhead } }, notes: isAhead ? [AHEAD_NOTE] : [] };
    }
    catch (error) {
        if (!(error instanceof common_error/* GateError */.ue))
            throw error;
        return { notes: ['The snapshot of the last deploy is damaged or too new, so it was not compared.'] };
    }
}
/** An outage must not block the deploy that ends it. */
async function tryProduction(site) {
    const result = await fromProduction(site);
    return typeof result === 'string' ? { notes: [`Production was not compared, as ${result}.`] } : result;
}

// EXTERNAL MODULE: ./src/checks/shared/render-wording.ts
var render_wording = __webpack_require__(31326);
// EXTERNAL MODULE: ./src/http/credentials.ts
var credentials = __webpack_require__(57478);
// EXTERNAL MODULE: ./src/common/project.ts + 1 modules
var project = __webpack_require__(88669);
// EXTERNAL MODULE: ./src/analysis/blocks.ts
var blocks = __webpack_require__(610);
// EXTERNAL MODULE: ./src/analysis/proofs.ts
var analysis_proofs = __webpack_require__(74335);
// EXTERNAL MODULE: ./src/checks/shared/rule-wording.ts
var rule_wording = __webpack_require__(76784);
// EXTERNAL MODULE: ./src/policy/scope.ts
var scope = __webpack_require__(3142);
// EXTERNAL MODULE: ./src/robots/agents.ts
var robots_agents = __webpack_require__(48815);
// EXTERNAL MODULE: ./src/robots/edit.ts
var robots_edit = __webpack_require__(52517);
// EXTERNAL MODULE: ./src/robots/pattern.ts
var robots_pattern = __webpack_require__(74035);
// EXTERNAL MODULE: ./src/robots/proof.ts
var proof = __webpack_require__(96007);
// EXTERNAL MODULE: ./src/robots/rule-set.ts
var rule_set = __webpack_require__(66630);
;// CONCATENATED MODULE: ./src/fixes/verifier.ts









// Work is counted in lines of robots.txt, as each trial reads the whole file, and may read every URL.
// Past the limit, a fix names no edit.
const MAX_WORK = 30_000;
const MIN_WORK_OF_A_TRIAL = 500;
const WORK_PER_URL = 1 / 200;
const WORK_PER_PROOF = 2.5;
/** Tries edits in memory, so that a finding suggests only one that works and does no harm. */
class FixVerifier {
    analysis;
    work = 0;
    constructor(analysis) {
        this.analysis = analysis;
    }
    /** Looks for a suggestion that fixes the problem, blocks no known page, and breaks no policy entry. */
    tryInOrder(file, suggest, fixesProblem = () => true) {
        let blockedPage;
        for (const suggestion of this.work < MAX_WORK ? suggest() : []) {
            const edited = this.applyIfPossible(file.robots, suggestion);
            if (!edited || !fixesProblem(edited))
                continue;
            const blocked = findBlockedPage(this.analysis, file, edited);
            if (!blocked && !this.breaksPolicy(file, edited))
                return { fix: { ...suggestion, edited }, blockedPage };
            blockedPage ??= blocked;
        }
        return { blockedPage };
    }
    applyIfPossible(robots, { edit }) {
        const added = (0,robots_edit/* addedTexts */.Rx)(edit);
        const addedLines = (0,collections/* sum */.cz)(added, (texts) => texts.length);
        if (this.work >= MAX_WORK || addedLines > MAX_WORK)
            return undefined;
        const { proofs, sitemaps } = this.analysis;
        const lines = robots.lines.length + addedLines + proofs.length;
        this.work += Math.max(lines, sitemaps.entries * WORK_PER_URL, MIN_WORK_OF_A_TRIAL);
        return added.flat().every(isShownAsItIs) ? (0,robots_edit/* applyEdit */.HU)(robots, edit) : undefined;
    }
    /** Whether some entry is broken by a rule that does not break it today. */
    breaksPolicy(file, edited) {
        const { candidate, proofs } = this.analysis;
        if (file !== candidate)
            return false;
        const claims = (0,collections/* unique */.Am)(proofs.flatMap(({ entry }) => entry.agents)).flatMap((agent) => {
            const [gained, lost] = [rulesOnlyIn(edited, file.robots, agent), rulesOnlyIn(file.robots, edited, agent)];
            const changed = new robots_pattern/* OverlapIndex */.K0([...gained, ...lost]);
            return proofs
                .filter(({ entry }) => entry.agents.includes(agent) && changed.overlapping(entry.pattern).length > 0)
                .map((proof) => ({ ...proof, entry: { ...proof.entry, agents: [agent] } }));
        });
        this.work += claims.length * WORK_PER_PROOF;
        const causeOf = ({ agent, rule }) => `${agent} ${rule?.line.number}`;
        return (0,analysis_proofs/* prove */.zn)(this.analysis, claims, edited).some(({ undecided, violations }, index) => {
            const known = new Set(claims[index]?.violations.map(causeOf));
            return undecided.length > 0 || violations.some((violation) => !known.has(causeOf(violation)));
        });
    }
}
/** The first known page that an edit blocks for a checked crawler, and that the policy does not ask to block. */
function findBlockedPage(analysis, file, edited) {
    const { candidate, realUrls, policy } = analysis;
    const { robots } = file;
    const home = (0,blocks/* homeOf */.lt)(analysis, file);
    const anyPage = url_set/* UrlSet */.cW.example({ ...home, path: home.path + robots_pattern/* WILDCARD_PLACEHOLDER */.nt });
    const known = file === candidate ? realUrls : (0,blocks/* sitemapUrlsFor */.he)(analysis, file);
    const filter = robots.disallowFilter(policy.agents);
    for (const agent of policy.agents) {
        // Only a new Disallow or a lost Allow can block a page. Most edits have neither.
        const disallows = rulesOnlyIn(edited, robots, agent).filter(({ allow }) => !allow);
        const risks = new rule_set/* RuleSet */.xA([...disallows, ...rulesOnlyIn(robots, edited, agent).filter(({ allow }) => allow)]);
        if (risks.rules.length === 0)
            continue;
        const isFilterValid = disallows.every(({ pattern }) => filter.keepsAll(pattern));
        const atRisk = isFilterValid ? known.map((urls) => filter.apply(urls)) : known;
        const mustBlockEntries = file === candidate ? (0,scope/* entryFinder */.RV)(policy, 'must-block', agent) : () => [];
        for (const urls of [url_set/* UrlSet */.cW.of(home), ...atRisk, anyPage]) {
            for (const path of urls) {
                if (robots.rulesFor(agent).blocker(path) || !risks.winner(path) || mustBlockEntries(path).length > 0)
                    continue;
                if (edited.rulesFor(agent).blocker(path))
                    return { agent, path: urls === anyPage ? undefined : path };
            }
        }
    }
    return undefined;
}
/** The rules that a crawler obeys in one file and not in the other. An edit keeps each `Line` that it does not change. */
function rulesOnlyIn(one, other, agent) {
    const shared = new Set(other.groupsFor(agent).groups.flatMap(({ lines }) => lines));
    return one.groupsFor(agent).groups.flatMap(({ rules }) => rules.filter(({ line }) => !shared.has(line)));
}
/** A line that a message would cut or escape is not the line that was tried. */
function isShownAsItIs(text) {
    return (0,format/* quote */.hD)(text).slice(1, -1).trimEnd() === text.replaceAll('\t', ' ');
}
function formatSuggestion({ advice, paste = [] }) {
    return [advice, ...paste.map(format/* quote */.hD)].join('\n');
}

;// CONCATENATED MODULE: ./src/fixes/block.ts












const MAX_DISALLOWS = 3;
const NO_EDIT = "Block it in a group that only those crawlers obey, or list what may stay open under the entry's `except`.";
const UNLIST = 'Blocking it also blocks sitemap URLs: remove them from the sitemap, or narrow the entry instead.';
/** For a must-block entry that an Allow, or the lack of any rule, leaves open. */
function blockFix({ block: entry, allow }, { agents }, verifier) {
    const { analysis } = verifier;
    const { candidate } = analysis;
    const suggest = () => {
        const isShared = agents.some((agent) => (0,scope/* isSharedWithOthers */.Fr)(candidate.robots, agent, entry));
        return [
            ...(allow && !isShared ? changeAllow(analysis, entry, allow, agents) : []),
            addEntry(analysis, entry, agents),
        ];
    };
    const knownUrls = () => analysis.proofs.find((proof) => proof.entry === entry)?.realUrls ?? [];
    // Another Allow may still leave a part open. That one has a finding of its own.
    const holds = (edited) => (0,analysis_proofs/* prove */.zn)(analysis, [{ entry: { ...entry, agents }, realUrls: knownUrls() }], edited).every(({ violations, undecided }) => undecided.length === 0 && violations.every(({ rule }) => rule && rule.line.text !== allow?.line.text));
    const { fix } = verifier.tryInOrder(candidate, suggest, holds);
    if (!fix)
        return NO_EDIT;
    const needsUnlisting = knownUrls().length > 0 && blocksListedUrls(analysis, fix.edited, agents);
    return (needsUnlisting ? `${UNLIST} ` : '') + formatSuggestion(fix);
}
function changeAllow(analysis, entry, allow, agents) {
    const rules = entryAsRules(analysis.policy, entry, agents);
    const advice = `Replace ${(0,format/* quote */.hD)(allow.line.text)} with ${listAll(rules)}.`;
    const replacement = { edit: { replace: (0,robots_edit/* atLines */.P4)([allow.line], rules) }, advice };
    const others = [outrankAllow(entry, allow), (0,rule_wording/* removal */.r2)(analysis.candidate.robots, [allow.line])];
    return (0,robots_pattern/* covers */.hU)(entry.pattern, allow.pattern) ? [...others, replacement] : others;
}
/** Disallows for just the paths that the entry and the Allow share. */
function outrankAllow(entry, allow) {
    const budget = new proof/* Budget */.__();
    let shared = [];
    budget.attempt(() => {
        const parts = (0,collections/* take */.s)((0,proof/* restrictTo */.mO)({ include: entry.pattern, exclude: [] }, allow.pattern, budget), MAX_DISALLOWS);
        shared = parts.map(({ include }) => include);
    });
    const lines = (0,collections/* unique */.Am)(shared.map((pattern) => `Disallow: ${(0,robots_pattern/* ruleText */.Y3)(pattern)}`));
    return { edit: { insertAfter: (0,robots_edit/* atLines */.P4)([allow.line], lines) }, advice: `Add ${listAll(lines)} under that Allow.` };
}
function blocksListedUrls(analysis, after, agents) {
    const before = analysis.candidate.robots;
    const checked = agents.filter((agent) => (0,robots_agents/* hasAgent */.YL)(analysis.policy.agents, agent));
    return checked.some((agent) => (0,blocks/* sitemapUrlsFor */.he)(analysis, analysis.candidate).some((urls) => urls.some((path) => after.rulesFor(agent).blocker(path) && !before.rulesFor(agent).blocker(path))));
}
/** A must-block entry as lines of robots.txt. */
function entryAsRules({ precedence }, entry, agents) {
    const mustCrawl = precedence
        .overriding(entry)
        .filter((other) => agents.some((agent) => (0,robots_agents/* hasAgent */.YL)(other.agents, agent)));
    const open = [...entry.except, ...mustCrawl.map(({ pattern }) => pattern)];
    return [`Disallow: ${(0,robots_pattern/* ruleText */.Y3)(entry.pattern)}`, ...(0,collections/* unique */.Am)(open.map((pattern) => `Allow: ${(0,robots_pattern/* ruleText */.Y3)(pattern)}`))];
}
/** Adds the entry's rules to each crawler's group, or to a new group if that would affect other crawlers. */
function addEntry({ candidate: { robots }, policy }, entry, agents) {
    const rules = entryAsRules(policy, entry, agents);
    const groupsOf = (agent) => robots.groupsFor(agent).groups;
    const needsGroup = (agent) => groupsOf(agent).length === 0 || (0,scope/* isSharedWithOthers */.Fr)(robots, agent, entry);
    const moving = agents.filter(needsGroup);
    const groups = (0,collections/* unique */.Am)(agents.flatMap((agent) => (needsGroup(agent) ? [] : groupsOf(agent).slice(0, 1))));
    const oldNames = (0,collections/* unique */.Am)(moving.flatMap(groupsOf))
        .filter((group) => group.agents.some(({ value }) => !(0,robots_agents/* hasAgent */.YL)(moving, (0,robots_agents/* nameOf */.Vb)(value))))
        .flatMap((group) => group.agents.filter(({ value }) => (0,robots_agents/* hasAgent */.YL)(moving, (0,robots_agents/* nameOf */.Vb)(value))));
    const names = moving.includes('*') && !entry.hasOwnAgents ? ['*'] : moving;
    const { lines, paste, copyAdvice } = newGroups(robots, entry, names, rules);
    const { after, place } = placeForGroup(robots);
    const insertAfter = (0,robots_edit/* atLines */.P4)(groups.map(rule_wording/* lastLineOf */.SH), rules);
    insertAfter.set(after, [...(insertAfter.get(after) ?? []), ...lines]);
    const headings = groups.map((group) => group.agents[0].text);
    const steps = [
        groups.length > 0 && `add ${listAll(rules)} to the group of ${listAll(headings)}`,
        oldNames.length > 0 && `remove ${listAll(oldNames.map(({ text }) => text))}`,
        paste.length > 0 && `add these lines ${place}${copyAdvice}`,
    ];
    return {
        edit: { insertAfter, replace: (0,robots_edit/* atLines */.P4)(oldNames, []) },
        advice: (0,format/* capitalize */.ZH)(steps.filter(Boolean).join(', and ')) + (paste.length > 0 ? ':' : '.'),
        paste,
    };
}
/** A crawler that gets a group of its own drops every rule that it had, so the group repeats those that still matter. */
function newGroups(robots, entry, names, rules) {
    const keptRules = (name) => {
        const obeyed = robots.groupsFor(name).groups.flatMap((group) => group.rules.filter(rule_set/* canMatchRequests */.G0));
        const kept = obeyed.filter(({ allow, pattern }) => !(0,robots_pattern/* covers */.hU)(entry.pattern, pattern) || (!allow && rules.length > 1));
        return (0,collections/* unique */.Am)(kept.map(({ line }) => line.text));
    };
    const sameRules = [...(0,collections/* groupBy */.$z)(names, (name) => keptRules(name).join('\n')).values()];
    const write = (repeat) => sameRules.flatMap((some) => [...some.map((name) => `User-agent: ${name}`), ...rules, ...repeat(some[0])]);
    const lines = write(keptRules);
    const isShort = lines.length <= rule_wording/* MAX_LINES_TO_PASTE */.P4 + names.length + rules.length;
    return {
        lines,
        paste: isShort ? lines : write(() => []),
        copyAdvice: isShort ? '' : ', followed by the rules that those crawlers obey today for other paths',
    };
}
/** At the end, unless the last group has no rule and so would run into the new one. */
function placeForGroup({ groups, lines }) {
    const last = groups.at(-1);
    if (!last || last.lines.length > 0)
        return { after: lines.length, place: 'at the end of robots.txt' };
    const [heading] = last.agents;
    return { after: heading.number - 1, place: `above line ${heading.number}` };
}
function listAll(lines) {
    return (0,format/* formatList */.ki)((0,collections/* unique */.Am)(lines).map(format/* quote */.hD), 'and', Infinity);
}

// EXTERNAL MODULE: ./src/policy/cover.ts
var cover = __webpack_require__(24925);
;// CONCATENATED MODULE: ./src/fixes/unblock.ts
// Edits that open URLs which a rule blocks.








const MAX_ALLOWS = 3;
const MAX_URLS_TO_SEARCH = 10_000;
const ASSET_EXTENSION = /\.([cm]?js|css|png|jpe?g|gif|webp|avif|svg|ico|mp4|webm)$/i;
/** For blocked sitemap URLs, where the sitemap may be the mistake. */
function listedPagesFix({ unblock }, finding, verifier) {
    const { file, rule } = unblock;
    const { count, urls } = finding;
    const them = count === 1 ? 'it' : 'them';
    const firstWorking = (suggest) => verifier.tryInOrder(file, suggest, (edited) => unblocksAll(edited, finding)).fix;
    const narrower = firstWorking(() => narrowRule(rule, urls));
    if (narrower) {
        const all = count === 1 ? 'it' : count === 2 ? 'both' : `all ${(0,format/* formatNumber */.ZV)(count)}`;
        const policy = verifier.analysis.policy.entries.length > 0 ? ' and keeps the policy' : '';
        return `${narrower.advice} This unblocks ${all}${policy}. Otherwise remove ${them} from the sitemap.`;
    }
    const other = firstWorking(() => [...allowUrls(rule, urls, 'pages'), (0,rule_wording/* removal */.r2)(file.robots, [rule.line])]);
    const otherwise = other
        ? `To have ${them} crawled instead, ${(0,format/* uncapitalize */.YF)(other.advice)}`
        : 'Otherwise narrow the rule, as far as the policy lets you.';
    return `If the rule is meant, remove ${them} from the sitemap. ${otherwise}`;
}
/** For URLs that have to be open. */
function unblockFix(request, finding, verifier) {
    const { unblock, entry, listedAs } = request;
    const { file, rule } = unblock;
    const { analysis } = verifier;
    const suggest = () => [
        ...narrowRule(rule, finding.urls),
        ...(entry ? [allowPatterns(rule, [entry.pattern])] : allowUrls(rule, finding.urls, 'files')),
        (0,rule_wording/* removal */.r2)(file.robots, [rule.line]),
    ];
    const holds = (edited) => {
        const claims = analysis.proofs.filter((proof) => proof.entry === entry);
        const violations = (0,analysis_proofs/* prove */.zn)(analysis, claims, edited).flatMap((proof) => proof.violations);
        return violations.every((each) => each.rule?.line.number !== rule.line.number);
    };
    const { fix } = verifier.tryInOrder(file, suggest, (edited) => unblocksAll(edited, finding) && holds(edited));
    const advice = fix?.advice ?? 'Narrow the rule, or add a longer Allow.';
    if (listedAs === 'links')
        return `${advice} Or remove the links from the sitemap.`;
    const isPattern = entry !== undefined && !(0,robots_pattern/* isExact */.u0)(entry.pattern);
    return isPattern ? `${advice} If the rule is meant, list its path under the entry's \`except\`.` : advice;
}
function unblocksAll(edited, { agents, urls }) {
    const ruleSets = (0,collections/* unique */.Am)(agents.map((agent) => edited.rulesFor(agent)));
    return ruleSets.every((rules) => urls.every((set) => set.every((path) => !rules.blocker(path))));
}
/** Returns nothing if the rule is exactly a blocked URL, as it then looks intended. */
function narrowRule(rule, urls) {
    const text = (0,robots_edit/* narrowerRule */.BP)(rule);
    if (!text || urls.some((set) => set.some((path) => `${path}/` === text)))
        return [];
    const line = `Disallow: ${text}`;
    const advice = `If you meant the ${text.endsWith('/') ? 'folder' : 'ending'}, write ${(0,format/* quote */.hD)(line)}.`;
    return [{ edit: { replace: (0,robots_edit/* atLines */.P4)([rule.line], [line]) }, advice }];
}
/** Allows that could unblock these URLs, the narrowest first. */
function allowUrls(rule, urls, kind) {
    const rulePrefix = (0,common_address/* withoutQuery */.j$)(rule.pattern[0]) || '/';
    const options = [
        fewRules(urls, (path) => (kind === 'pages' && !assetExtension(path) ? `${path}$` : ruleFor(path, rulePrefix))),
        // A wildcard rule may be longer than that, and so still win.
        ...(hasAssets(urls)
            ? [fewRules(urls, (path) => ruleFor(path, (0,common_address/* foldersOf */.pd)(path)[0] ?? '/'))]
            : [folderRule(rule, urls)]),
    ];
    return options.filter(({ length }) => length > 0).map((texts) => allowPatterns(rule, texts.map(robots_pattern/* rulePattern */.R5)));
}
function allowPatterns(rule, patterns) {
    const lines = patterns.map((pattern) => `Allow: ${(0,robots_pattern/* ruleText */.Y3)(pattern)}`);
    return {
        edit: { insertAfter: (0,robots_edit/* atLines */.P4)([rule.line], lines) },
        advice: `Add ${(0,format/* formatList */.ki)(lines.map(format/* quote */.hD))} under the rule.`,
    };
}
/** The name, folder or query of an asset may hold a hash that changes with each build, so it is allowed by its type. */
function ruleFor(path, assetPrefix) {
    const extension = assetExtension(path);
    return (extension ? `${assetPrefix}*${extension}` : (0,common_address/* withoutQuery */.j$)(path)) + (path.includes('?') ? '?' : '$');
}
function assetExtension(path) {
    return ASSET_EXTENSION.exec((0,common_address/* withoutQuery */.j$)(path))?.[0];
}
function hasAssets(urls) {
    return urls.some((set) => (0,collections/* take */.s)(set, MAX_URLS_TO_SEARCH).some(assetExtension));
}
/** The rules for all the URLs, or none if that takes too many. */
function fewRules(urls, toRule) {
    const rules = new Set();
    return urls.every((set) => set.every((path) => rules.add(toRule(path)).size <= MAX_ALLOWS)) ? [...rules] : [];
}
/** The folder that holds all the URLs, if it is long enough to win over the rule. */
function folderRule({ line }, urls) {
    const folder = (0,cover/* sharedFolder */.A)(urls);
    return folder.length > line.escaped.length ? [folder] : [];
}

;// CONCATENATED MODULE: ./src/fixes/suggest.ts




/** Words a fix, with an edit to robots.txt where one was tried and works. */
function suggestFix(request, finding, verifier) {
    if ('edits' in request)
        return editFix(request, verifier);
    if ('block' in request)
        return blockFix(request, finding, verifier);
    return (request.listedAs === 'pages' ? listedPagesFix : unblockFix)(request, finding, verifier);
}
function editFix({ file, edits, otherwise, correction }, verifier) {
    const { fix, blockedPage } = verifier.tryInOrder(file ?? verifier.analysis.candidate, () => edits);
    const advice = fix ? formatSuggestion(fix) : otherwise;
    if (!blockedPage || !correction)
        return advice;
    const { agent, path } = blockedPage;
    const page = path === undefined ? 'most of the site' : (0,format/* quote */.hD)(path);
    return (`${correction} would block ${page} for ${(0,format/* formatAgents */._O)([agent])}. ` +
        `If that is meant, list the path under \`must-block\` in the policy. If not, ${(0,format/* uncapitalize */.YF)(advice)}`);
}

// EXTERNAL MODULE: ./src/gate/run-checks.ts
var run_checks = __webpack_require__(35798);
;// CONCATENATED MODULE: ./src/gate/findings.ts






/** Words each finding, finds its fix, and marks the warnings that the baseline had too. */
function describeFindings(leveled, { analysis, site }, maxUrls, clean) {
    const result = { findings: [], waived: [], warnings: [] };
    // Each kind of finding has its own limit on trials.
    const verifiers = new Map();
    for (const finding of leveled) {
        const { id, severity, agents, count, first, waiver } = finding;
        const message = (0,run_checks/* valueFor */.X)(finding, first.message);
        const location = (0,run_checks/* valueFor */.X)(finding, first.location);
        const described = {
            id,
            severity,
            message,
            agents: [...agents],
            location,
            source: location && sourceOf(location, site),
            count,
            urls: (0,collections/* unique */.Am)((0,collections/* take */.s)((0,url_set/* fullUrls */._B)(finding.urls), maxUrls)),
            entry: first.entry,
            docs: (0,project/* docsUrl */.fs)(`findings.md#${id}`),
        };
        if (waiver) {
            result.waived.push({ ...described, reason: waiver.reason, until: waiver.until });
            continue;
        }
        const warning = { id, subjects: { [Symbol.iterator]: () => subjectsOf(finding, message, analysis, clean) } };
        if (severity === 'warning')
            result.warnings.push(warning);
        const verifier = (0,collections/* cached */.PO)(verifiers, id, () => new FixVerifier(analysis));
        const fix = (0,run_checks/* valueFor */.X)(finding, first.fix);
        result.findings.push({
            ...described,
            known: (severity === 'warning' && isKnown(warning, analysis)) || undefined,
            fix: typeof fix === 'string' ? fix : suggestFix(fix, finding, verifier),
        });
    }
    return result;
}
/** A finding's URLs, as paths under the base path. One that has no real URL is known by its message. */
function* subjectsOf({ urls }, message, { baseUrl }, clean) {
    if ((0,url_set/* countUrls */.oi)(urls) === 0)
        return yield clean(message);
    const base = baseUrl.origin + baseUrl.path;
    for (const url of (0,url_set/* fullUrls */._B)(urls))
        yield clean(url.startsWith(base) ? url.slice(base.length - 1) : url);
}
function isKnown({ id, subjects }, { baseline }) {
    const before = baseline?.site?.warnings?.get(id);
    for (const subject of subjects)
        if (!before?.has(subject))
            return false;
    return true;
}
function sourceOf(location, { files }) {
    const source = files?.sourceOf(location.file);
    return source && (source.isCopy ? { ...location, file: source.file } : { file: source.file });
}

// EXTERNAL MODULE: ./src/gate/levels.ts + 1 modules
var levels = __webpack_require__(21870);
// EXTERNAL MODULE: ./src/gate/locate.ts
var locate = __webpack_require__(85073);
// EXTERNAL MODULE: ./src/checks/shared/platform-advice.ts
var platform_advice = __webpack_require__(21249);
// EXTERNAL MODULE: ./src/collect/sitemaps/sitemaps.ts
var sitemaps_sitemaps = __webpack_require__(39799);
;// CONCATENATED MODULE: ./src/gate/notes.ts







/** Says what was not checked, where that is no finding. */
function notesOn(analysis, { sites }) {
    const fromSite = (0,collections/* unique */.Am)(sites.flatMap(({ notes }) => notes));
    return [...onRules(analysis), ...onSitemaps(analysis), ...onRoutes(analysis), ...fromSite, ...onBaseline(analysis)];
}
function* onRules({ candidate, policy, isSiteDown, isHiddenFromSearch }) {
    if (isHiddenFromSearch)
        yield 'A login or a noindex keeps the site out of search.';
    else if (!(0,robots_file/* hasKnownRules */.fB)(candidate))
        yield 'No URL or policy entry was checked against robots.txt, as its rules are not known.';
    if (isSiteDown)
        yield 'Its other files were not asked for, as the site did not answer.';
    if (policy.file && isBlank(policy))
        yield `The policy ${(0,format/* quote */.hD)(policy.file)} is empty.`;
}
function* onSitemaps({ robotsByOrigin, sitemaps }) {
    const skipped = (0,sitemaps_sitemaps/* urlsOf */.Wn)(sitemaps).filter(({ origin }) => robotsByOrigin.has(origin) && !robotsByOrigin.get(origin));
    if (skipped.length > 0) {
        const origins = (0,format/* formatList */.ki)(skipped.map(({ origin }) => (0,format/* quote */.hD)(origin)));
        yield `${(0,format/* pluralize */.td)((0,url_set/* countUrls */.oi)(skipped), 'URL')} on ${origins} went unchecked, as the policy says.`;
    }
    if (sitemaps.linesOutsideBase) {
        const lines = (0,format/* pluralize */.td)(sitemaps.linesOutsideBase, 'Sitemap line');
        yield `${lines} outside the base path went unread. Give any that is this site's as \`sitemap\`.`;
    }
}
function* onRoutes(analysis) {
    const { table, pageChanges, baseUrl } = analysis;
    const routes = table.missingRoutes ?? [];
    // Where the last deploy served them, a finding says this.
    if (routes.length === 0 || pageChanges?.dropped.length)
        return;
    const advice = (0,platform_advice/* fallbackAdvice */.zw)((0,platform_advice/* platformOf */.tj)({}, analysis), baseUrl.path);
    yield `Only home was checked, as each page that it links to is missing: ${(0,format/* formatList */.ki)(routes.map(format/* quote */.hD))}. ${advice}`;
}
function* onBaseline({ baseline }) {
    if (baseline?.robots?.invalidFormat) {
        yield `The baseline ${(0,format/* quote */.hD)(baseline.robots.name)} is not a robots.txt, so it counts as having no rules.`;
    }
}
function isBlank({ baseUrl, platform, agents, entries, hosts, waivers, severity }) {
    const stated = entries.length + hosts.size + waivers.length + Object.keys(severity).length;
    return !baseUrl && !platform && stated === 0 && agents.length === policy/* NO_POLICY */.lm.agents.length;
}

// EXTERNAL MODULE: ./src/gate/open.ts + 2 modules
var gate_open = __webpack_require__(77062);
// EXTERNAL MODULE: ./src/gate/policy-file.ts
var policy_file = __webpack_require__(46024);
// EXTERNAL MODULE: ./src/gate/scrub.ts
var scrub = __webpack_require__(31516);
// EXTERNAL MODULE: ./src/checks/shared/page-wording.ts
var page_wording = __webpack_require__(16045);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
;// CONCATENATED MODULE: ./src/gate/summarize.ts








const MAX_SECTIONS = 100;
/** The parts of the report that say what was checked, whatever the findings are. */
function summarizeChecked(analysis, { inputs, sites }) {
    const { candidate, baseUrl, policy, sitemaps, table, outcomes, unaskedServer: server } = analysis;
    const hosts = sites.flatMap(({ platform }) => platform ?? []);
    const middleware = server?.robotsTagMiddleware ?? server?.middleware;
    const isLeftToServer = !table.skipped && (outcomes.runTime > 0 || middleware !== undefined);
    return {
        site: inputs.source.name,
        robots: candidate.name,
        origin: baseUrl.origin ? (0,common_address/* formatBaseUrl */.ox)(baseUrl) : undefined,
        originAssumed: ['sitemap', 'redirect'].includes(analysis.originFrom),
        expect: inputs.expect,
        agents: [...policy.agents],
        sitemaps: sitemaps.files.filter(({ problem }) => !problem).length,
        urls: sitemaps.entries,
        blocked: (0,url_set/* countUrls */.oi)(url_set/* UrlSet */.cW.merge(analysis.listedBlocks.map(({ urls }) => urls))),
        rulesKnown: (0,robots_file/* hasKnownRules */.fB)(candidate),
        hidden: analysis.isHiddenFromSearch || undefined,
        pages: table.readPages.filter(({ page }) => (0,response/* isOk */.HQ)(page)).length,
        pagesSampled: table.sample !== undefined,
        outcomes: outcomes.counts,
        pagesSkipped: table.skipped === 'unbuilt' ? 'no-pages' : table.skipped,
        shells: outcomes.shells,
        rendered: outcomes.rendered,
        notRendered: outcomes.rendered === 0 ? whyNotRendered(analysis) : undefined,
        leftToServer: isLeftToServer ? { pages: outcomes.runTime, middleware, start: server?.startCommand } : undefined,
        hosts: hosts.length > 0 ? hosts : undefined,
        policy: policy.file,
        baseline: analysis.baseline?.name,
    };
}
function whyNotRendered({ table }) {
    const wasTried = table.verdicts.some((verdict) => verdict?.excuse);
    return wasTried ? 'Chrome could not show any as Google will see it' : table.notRendered;
}
function summarizeEntries({ policy, proofs, outcomes }) {
    return policy.entries.map((entry, index) => {
        const { list, written, agents } = entry;
        const common = { list, entry: written, agents: [...agents] };
        const proof = proofs[index];
        if (!proof)
            return { ...common, result: 'unchecked', provedFor: [] };
        // robots.txt may well allow a page that is lost for another reason.
        const broken = [...proof.violations.map(({ agent }) => agent), ...(outcomes.lostEntries.has(entry) ? agents : [])];
        const failing = new Set([...proof.undecided, ...broken]);
        const result = broken.length > 0 ? 'broken' : failing.size > 0 ? 'undecided' : 'proved';
        return { ...common, result, provedFor: agents.filter((agent) => !failing.has(agent)) };
    });
}
function summarizeSections({ outcomes }) {
    return [...outcomes.sections]
        .filter(([, { lost }]) => lost > 0)
        .map(([section, counts]) => ({ section, ...counts }))
        .sort((a, b) => b.lost - a.lost)
        .slice(0, MAX_SECTIONS);
}
function summarizeChanges({ pageChanges, outcomes }, maxUrls) {
    if (!pageChanges)
        return undefined;
    const toList = (sets) => ({
        count: (0,url_set/* countUrls */.oi)(sets),
        urls: (0,collections/* take */.s)((0,url_set/* fullUrls */._B)(sets), maxUrls),
    });
    const lost = outcomes.groups.filter(({ isNew, verdict }) => isNew && verdict.isLost && !verdict.platforms);
    return {
        added: toList([pageChanges.added]),
        moved: toList([pageChanges.redirected]),
        dropped: toList(pageChanges.dropped.map(({ urls }) => urls)),
        lost: toList(lost.map(({ urls }) => urls)),
    };
}
function* listPageRows(analysis, clean) {
    const { table, baseUrl } = analysis;
    const { all, current, currentKind } = table.known;
    for (const [path, id] of all.entries()) {
        const verdict = (0,pages_table/* verdictOf */.V)(table, analysis, path, id);
        const { outcome, isLost, target, partialLoss } = verdict;
        const title = (0,compare/* titleOf */.Gg)(verdict);
        const problem = partialLoss ?? (outcome === 'indexable' ? undefined : verdict);
        yield {
            url: clean(baseUrl.origin + path),
            kind: id < current.size ? currentKind : 'former',
            section: clean((0,common_address/* sectionOf */.ZE)(path, baseUrl.path)),
            outcome,
            isLost,
            reason: problem && clean((0,page_wording/* describePage */.jy)(path, problem, analysis) + (0,page_wording/* onPlatforms */.gR)(problem)),
            target: target && clean((0,common_address/* formatAddress */.M0)(target)),
            title: title && clean(title),
            before: table.before(id)?.outcome,
            screenshot: isLost && !verdict.isInferred ? verdict.page?.inBrowser?.screenshot : undefined,
        };
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/gate/waivers.ts
var gate_waivers = __webpack_require__(76322);
;// CONCATENATED MODULE: ./src/gate/wait.ts





const POLL_MS = 2000;
/** Reads robots.txt. For up to `seconds`, it asks again until home answers, and the file is there and agrees with `expected`. */
async function waitForRobots(inputs, seconds, expected) {
    const deadline = Date.now() + seconds * 1000;
    while (Date.now() < deadline) {
        const file = await (0,robots_file/* readCandidate */.G9)(inputs, { isPoll: true });
        if (isReady(file, expected, inputs) && (await homeAnswers(inputs)))
            return file;
        await (0,promises_.setTimeout)(Math.max(Math.min(POLL_MS, deadline - Date.now()), 0));
    }
    return (0,robots_file/* readCandidate */.G9)(inputs);
}
function isReady(file, expected, { policy, baseUrl }) {
    if (!file.response.bytes || file.invalidFormat)
        return false;
    if (!expected)
        return true;
    const { blocked, allowed, isComplete } = (0,analysis_analysis/* compareWithExpected */.Q)(expected, file, policy, baseUrl?.origin ?? '');
    const waivers = new gate_waivers/* WaiverMatcher */.j(policy);
    return isComplete && [...blocked, ...allowed].every((change) => !waivers.split('served-differs', change).has(null));
}
async function homeAnswers(inputs) {
    const { source, baseUrl = { origin: '', path: source.basePath } } = inputs;
    if (!source.servedAt)
        return true;
    const [site] = await (0,collect_inputs/* sitesAt */.Em)(inputs);
    const { status, failure } = await site.get(baseUrl, { purpose: 'script', isPoll: true });
    return status < 500 && failure?.kind !== 'no-answer';
}

;// CONCATENATED MODULE: ./src/gate/run.ts






















/** A whole run: it finds the site, reads and judges it, reports, and saves a snapshot. */
async function runGate(settings, hooks = {}) {
    const { failOn, maxUrls, snapshot } = settings;
    const location = await (0,locate/* locateSite */.A)(settings);
    const policy = await (0,policy_file/* loadPolicy */.tb)(settings.policy, location.projectFolder);
    const secrets = (0,scrub/* secretsOf */.F)(settings, policy);
    const clean = (text) => (0,credentials/* scrubText */.Ho)(text, secrets);
    const inspection = await (0,gate_open/* withInputs */.w)(settings, location, policy, (inputs) => inspect(inputs, settings, hooks));
    const { site, analysis } = inspection;
    const { findings, waived, warnings } = describeFindings((0,run_checks/* runChecks */.J)(analysis), inspection, maxUrls, clean);
    const hasFailed = failOn !== 'never' && findings.some(({ severity }) => (0,levels/* isAtLeast */.du)(severity, failOn));
    const unscrubbed = {
        version: 1,
        verdict: hasFailed ? 'fail' : 'pass',
        checked: summarizeChecked(analysis, site),
        findings,
        waived,
        policy: summarizeEntries(analysis),
        lostSections: summarizeSections(analysis),
        changes: summarizeChanges(analysis, maxUrls),
        notes: [...notesOn(analysis, site), ...(0,render_wording/* notesOnRendering */.d)(analysis), ...inspection.baselineNotes],
    };
    const report = (0,scrub/* scrubReport */.A)(unscrubbed, secrets);
    const { kind, servedAt } = site.inputs.source;
    const writeSnapshot = (file) => saveSnapshot(file, analysis, { kind, warnings, clean });
    if (snapshot !== undefined && !(hasFailed && isOwnBaseline(settings)))
        await writeSnapshot(snapshot);
    const isPublicSite = servedAt !== undefined && !(0,origins/* isPrivateOrigin */.ON)(servedAt.origin);
    if (settings.baseline !== 'none')
        await hooks.saveSnapshot?.({ report, address: snapshotAddressOf(site), isPublicSite, writeSnapshot });
    return { report, pages: { [Symbol.iterator]: () => listPageRows(analysis, clean) } };
}
/** Does all of a run's reading, and analyses what it read. */
async function inspect(given, settings, hooks = {}) {
    const { matches, wait, start } = settings;
    const inputs = { ...given, onProgress: hooks.onProgress };
    const expectedRobots = matches === undefined ? undefined : (0,robots_file/* requireRules */.x$)((0,robots_file/* toRobotsFile */.DU)((0,disk/* namedFile */.eI)(matches, '`matches`')));
    // With `start`, `wait` was the time for the server to come up.
    const robots = await waitForRobots(inputs, start === undefined ? wait : 0, expectedRobots);
    const site = await (0,facts/* collectFacts */.M)(inputs, robots);
    const isFirstRun = isOwnBaseline(settings) && !(0,disk/* exists */.t2)(settings.snapshot ?? '');
    const loaded = isFirstRun ? {} : await loadBaseline(settings.baseline, site, hooks);
    const pages = await (0,collect/* collectPages */.V)(site, { baseline: loaded.baseline?.site });
    const table = await (0,render_sample/* renderSample */.$)(site, pages, (0,pages_table/* judgePages */.M)(site.facts, pages));
    const baseline = (await loaded.readPagesInQuestion?.(table)) ?? loaded.baseline;
    const { mayBeForPreview, mayLackSecrets } = hooks;
    const analysis = (0,analysis_analysis/* analyze */.n)(site.facts, table, {
        baseline,
        expectedRobots,
        mayBeForPreview,
        mayLackSecrets,
        serverLog: inputs.serverLog?.(),
    });
    return { site, analysis, baselineNotes: loaded.notes ?? [] };
}
/** One file is both read and written, so that it always holds the last run that passed. */
function isOwnBaseline({ baseline, snapshot }) {
    return baseline !== undefined && snapshot !== undefined && (0,disk/* realPath */.Ye)(baseline) === (0,disk/* realPath */.Ye)(snapshot);
}


/***/ }),

/***/ 31516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ scrubReport),
/* harmony export */   F: () => (/* binding */ secretsOf)
/* harmony export */ });
/* harmony import */ var _http_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57478);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26658);


/** Their values are the gate's own words, which a secret must not be able to change. */
const FIXED_FIELDS = ['verdict', 'id', 'severity', 'docs', 'expect', 'pagesSkipped', 'list', 'result'];
/** These are the gate's own sentences, so only the text that they quote is scrubbed. */
const SENTENCES = ['message', 'fix'];
function secretsOf({ header, site, robots, sitemap, baseline }, { hosts } = _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_POLICY */ .lm) {
    return (0,_http_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsIn */ .VY)(header, [site ?? [], robots ?? [], sitemap, baseline ?? [], [...hosts.values()]].flat());
}
/** A plain copy with no secret in it, even one that a server echoed, and no undefined field. */
function scrubReport(report, secrets) {
    const scrubField = (key, each) => {
        if (typeof each !== 'string' || FIXED_FIELDS.includes(key))
            return each;
        return SENTENCES.includes(key)
            ? each.replace(/`[^`]*`/g, (quoted) => (0,_http_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .scrubText */ .Ho)(quoted, secrets))
            : (0,_http_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .scrubText */ .Ho)(each, secrets);
    };
    return JSON.parse(JSON.stringify(report), secrets.length > 0 ? scrubField : undefined);
}


/***/ }),

/***/ 75306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   choice: () => (/* binding */ choice),
/* harmony export */   parseOptions: () => (/* binding */ parseOptions),
/* harmony export */   pathOrUrl: () => (/* binding */ pathOrUrl)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26658);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80009);





const SECONDS_PER_DAY = 86_400;
/** Takes options as the Action, the CLI or a program gives them. An empty value is the same as none. */
function parseOptions(options) {
    if (typeof options !== 'object' || options === null)
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('Give the options as an object.');
    const given = new Map(Object.entries(options).map(([name, value]) => [(0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k)(name), value]));
    const names = Object.keys(_options_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .l).map(_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k);
    const unknown = [...given.keys()].find((name) => !names.includes(name));
    if (unknown !== undefined)
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`Unknown option ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(unknown)}. ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(unknown, names)}`);
    const many = (option, parse) => linesOf(given.get((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k)(option))).map((text) => parse(text, (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k)(option)));
    const one = (option, parse) => {
        const [first, second] = many(option, parse);
        if (second !== undefined)
            throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .kebabCase */ .k)(option))} takes one value. Give each site a run of its own.`);
        return first;
    };
    const sitemap = many('sitemap', orNone);
    if (sitemap.length > 1 && sitemap.includes('none'))
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`sitemap` takes `none` or sitemaps. Give one or the other.');
    return {
        site: one('site', pathOrUrl),
        // A shell command may have several lines.
        start: String(given.get('start') ?? '').trim() || undefined,
        robots: one('robots', pathOrUrl),
        sitemap: sitemap[0] === 'none' ? 'none' : sitemap,
        origin: one('origin', baseUrl),
        host: one('host', choice([..._policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .PLATFORM_NAMES */ .Z6, 'none'])),
        pages: one('pages', pageCount),
        render: one('render', choice(['auto', 'all', 'none'])) ?? 'auto',
        policy: one('policy', pathOrUrl),
        expect: one('expect', choice(['crawlable', 'blocked'])) ?? 'crawlable',
        baseline: one('baseline', (text, name) => (/^production$/i.test(text) ? 'production' : orNone(text, name))),
        snapshot: one('snapshot', pathOrUrl),
        matches: one('matches', pathOrUrl),
        wait: one('wait', seconds(0)) ?? 0,
        header: many('header', header),
        timeout: one('timeout', seconds(0.001)) ?? 30,
        failOn: one('failOn', choice(['error', 'warning', 'never'])) ?? 'error',
        maxUrls: (one('maxUrls', wholeNumber) ?? 100) || Infinity,
        sarif: one('sarif', pathOrUrl),
        html: one('html', pathOrUrl),
    };
}
function linesOf(value) {
    return [value ?? []]
        .flat()
        .flatMap((each) => String(each).split(/[\r\n]/))
        .map((line) => line.trim())
        .filter(Boolean);
}
function throwInvalid(name, wanted, text) {
    throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} takes ${wanted}, not ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .maskUrl */ .yP)(text))}.`);
}
function pathOrUrl(text, name) {
    if (!(0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(text))
        return text.replaceAll('\\', '/');
    // The URL is not shown, as nothing tells where a password ends in a broken one.
    if (!URL.canParse(text))
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`The URL given as ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} is not valid. Check it, and percent-encode any password.`);
    return text;
}
function orNone(text, name) {
    return text.toLowerCase() === 'none' ? 'none' : pathOrUrl(text, name);
}
function baseUrl(text, name) {
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseBaseUrl */ .Q2)(text) ?? throwInvalid(name, 'a plain address such as `https://www.example.com`', text);
}
function choice(words) {
    return (text, name) => words.find((word) => word === text.toLowerCase()) ?? throwInvalid(name, (0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(words.map(_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD), 'or'), text);
}
function seconds(min) {
    return (text, name) => Number(text) >= min && Number(text) <= SECONDS_PER_DAY
        ? Number(text)
        : throwInvalid(name, `a number of seconds${min ? ' above 0' : ''}, up to a day`, text);
}
function wholeNumber(text, name) {
    return /^\d+$/.test(text) ? Number(text) : throwInvalid(name, 'a whole number', text);
}
function pageCount(text, name) {
    const word = text.toLowerCase();
    if (word === 'all' || word === 'none')
        return word === 'all' ? Infinity : 0;
    // Elsewhere 0 means all, so here it is refused as unclear.
    return /^0*[1-9]\d*$/.test(text) ? Number(text) : throwInvalid(name, 'a number above 0, `all` or `none`', text);
}
function header(text) {
    const [, name, value] = /^([\w!#$%&'*+.^|~-]+)\s*:\s*([\t -~]*)$/.exec(text) ?? [];
    if (!name)
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('Each `header` takes the form `Name: value`, in ASCII and on one line.');
    if (!value)
        throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`The header ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} has no value. Check its secret: a pull request from a fork gets none.`);
    return [name.toLowerCase(), value];
}


/***/ }),

/***/ 76322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ WaiverMatcher)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _policy_scope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3142);
/* harmony import */ var _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35994);



/** Splits occurrences by the waivers that cover them, and remembers which waivers were of use. */
class WaiverMatcher {
    policy;
    used = new Set();
    inForce = new Map();
    constructor(policy) {
        this.policy = policy;
    }
    /** Each URL goes to the first waiver that covers it. What none covers is under `null`. */
    split(id, occurrence) {
        const { agent, urls } = occurrence;
        const { waivers, lookup } = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(this.inForce, `${id} ${agent}`, () => {
            const waivers = (0,_policy_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .waiversFor */ .xW)(this.policy, id, agent);
            return { waivers, lookup: lookupFor(waivers) };
        });
        if (waivers.length === 0)
            return new Map([[null, occurrence]]);
        const firstOf = (covering) => {
            for (const waiver of covering)
                this.used.add(waiver);
            return covering[0] ?? null;
        };
        if (!urls)
            return new Map([[firstOf(waivers.filter(({ targets }) => targets.length === 0)), occurrence]]);
        const parts = urls.groupBy((path) => firstOf(lookup(urls.origin, path)));
        return new Map(Array.from(parts, ([waiver, some]) => [waiver, { ...occurrence, urls: some }]));
    }
}
function lookupFor(waivers) {
    const everyUrl = { pattern: ['', ''], origin: undefined };
    const targets = waivers.flatMap((waiver) => (waiver.targets.length > 0 ? waiver.targets : [everyUrl]).map(({ pattern, origin }) => ({
        waiver,
        pattern,
        origin,
    })));
    const patterns = new _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_1__/* .PatternSet */ .D(targets.map(({ pattern }) => pattern));
    return (origin, path) => patterns.matching(path).flatMap((index) => {
        const target = targets[index];
        return target && (target.origin ?? origin) === origin ? [target.waiver] : [];
    });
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

/***/ 57478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ scrubText),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   W9: () => (/* binding */ PLAIN_BACKTICK),
/* harmony export */   WN: () => (/* binding */ secretsInEnvironment),
/* harmony export */   _Q: () => (/* binding */ withoutToken),
/* harmony export */   ri: () => (/* binding */ withoutCredentials),
/* harmony export */   tB: () => (/* binding */ basicAuth),
/* harmony export */   ub: () => (/* binding */ withToken),
/* harmony export */   yy: () => (/* binding */ parseUserUrl)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71843);



// These headers only tell the server how to answer, so their values are no secrets.
const PUBLIC_HEADERS = /^(host|user-agent|accept(-.*)?|cache-control|pragma|x-forwarded-(host|proto|port))$/i;
// Masking a value such as `1` or `enabled` would spoil reports, and makes the runner drop each output that holds it.
const MIN_SECRET_LENGTH = 6;
const COMMON_WORDS = /^(enabled?|disabled?|always|production|staging|preview|development|desktop|mobile)$/i;
const SECRET_NAME = /token|key|secret|sig|pass|auth|credential/i;
const MIN_PART_LENGTH = 4;
/** A message cannot quote a backtick, so a server's output has this letter in its place. It looks the same. */
const PLAIN_BACKTICK = '\u02cb';
/** An unescaped `#` or `?` ends a password early, and its first part would be looked up as a host or port. */
function parseUserUrl(url) {
    if (!/^\w+:\/\/[^/?#@]*(#[^@]*|\?[^/=@]*)@/.test(url) && URL.canParse(url))
        return new URL(url);
    throw new _common_error_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue('A URL that you gave is not valid. Percent-encode its password, so that `#` becomes `%23`.');
}
/** Also drops the fragment, which is never sent. */
function withoutCredentials({ origin, pathname, search }) {
    return new URL(origin + pathname + search);
}
function basicAuth({ username, password }) {
    const pair = `${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)}`;
    return username || password ? [['authorization', `Basic ${Buffer.from(pair).toString('base64')}`]] : [];
}
/** What must not appear even where a server echoes it. Longest first, as one may hold another. */
function secretsIn(headers, locations) {
    const urls = locations.filter((each) => URL.canParse(each)).map((each) => new URL(each));
    const values = [...headers, ...urls.flatMap(basicAuth)]
        .filter(([name, value]) => !PUBLIC_HEADERS.test(name) && mayBeSecret(value))
        .map(([, value]) => value);
    const secrets = [
        ...values,
        // The token after `Bearer`, and the value of each cookie.
        ...values.flatMap((value) => value.match(/(?<=^\w+ |=)[^\s;]+/g) ?? []),
        ...urls.map((url) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.password || url.username)),
        ...urls
            // An unescaped `#` in the last value makes the rest of it a fragment.
            .flatMap(({ search, hash }) => [...new URLSearchParams(search && search + hash)])
            .filter(([name, value]) => SECRET_NAME.test(name) || /\d/.test(value) || value.length >= 16)
            .map(([, value]) => value),
    ].filter(mayBeSecret);
    const spellings = secrets
        .flatMap(withParts)
        .flatMap((secret) => [
        secret,
        encodeURI(secret),
        encodeURIComponent(secret),
        secret.replaceAll('`', PLAIN_BACKTICK),
    ]);
    return [...new Set(spellings)].sort((a, b) => b.length - a.length);
}
/** The secrets among a process's variables, as far as their names tell, and the passwords in its URLs. */
function secretsInEnvironment(env) {
    // A key may have several lines, and output is masked one line at a time.
    const lines = Object.entries(env).flatMap(([name, value = '']) => value.split(/\r?\n/).map((line) => [name, line]));
    const urls = lines.map(([, value]) => value).filter((value) => /^\w+:\/\/[^/@]*:[^/]*@/.test(value));
    return secretsIn(lines.filter(([name]) => SECRET_NAME.test(name)), urls);
}
function mayBeSecret(value) {
    return value.length >= MIN_SECRET_LENGTH && !COMMON_WORDS.test(value);
}
/** robots.txt and URLs both end at a `#`, so an echo of a secret that holds one is reported in part. */
function withParts(secret) {
    return [secret, ...secret.split('#').filter((part) => part.length >= MIN_PART_LENGTH)];
}
/** Letter case does not count, as the gate writes a host or a crawler's name in lower case. */
function scrubText(text, secrets) {
    if (secrets.length === 0)
        return text;
    const pieces = secrets.reduce(withoutSecret, text).split('…');
    return pieces
        .map((piece, index) => (index < pieces.length - 1 ? secrets.reduce(withoutStart, piece) : piece))
        .join('…');
}
/** This uses no regular expression. One made from a long key would be refused, with the key in the error. */
function withoutSecret(text, secret) {
    const lower = (each) => each.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
    const kept = [];
    let start = 0;
    for (const { length } of lower(text).split(lower(secret))) {
        kept.push(text.slice(start, start + length));
        start += length + secret.length;
    }
    return kept.join(_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v5);
}
/** A quotation that was cut short may end in the first part of a secret. */
function withoutStart(cut, secret) {
    for (let length = Math.min(secret.length, cut.length); length >= MIN_PART_LENGTH; length--) {
        if (cut.endsWith(secret.slice(0, length)))
            return cut.slice(0, -length) + _common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v5;
    }
    return cut;
}
/** Adds the parameters of `token`, a query that lets the gate into a preview, unless the URL has them already. */
function withToken(url, token) {
    const own = parametersOf(url.search);
    return withParameters(url, [...own, ...except(parametersOf(token), own)]);
}
/** Removes them again, as a redirect often repeats the query that it was asked with. */
function withoutToken(url, token) {
    return withParameters(url, except(parametersOf(url.search), parametersOf(token)));
}
// `URLSearchParams` would encode the page's own parameters anew, and that can name another page.
function parametersOf(query) {
    return query === '' ? [] : query.replace(/^\?/, '').split('&');
}
function except(parameters, others) {
    return parameters.filter((each) => !others.some((other) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(other) === (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(each)));
}
function withParameters({ origin, pathname }, parameters) {
    return new URL(origin + pathname + (parameters.length > 0 ? `?${parameters.join('&')}` : ''));
}


/***/ }),

/***/ 10549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ followRedirects),
/* harmony export */   o: () => (/* binding */ badRedirect)
/* harmony export */ });
/** Follows redirects, for a folder and for a server alike. A URL may be whole or only a path, as `ask` prefers. */
async function followRedirects(first, maxRedirects, ask) {
    const redirects = [];
    const asked = [];
    for (let url = first;;) {
        asked.push(url);
        const { answer, redirect, next, failure } = await ask(url);
        if (redirect)
            redirects.push(redirect);
        if (next === undefined)
            return { answer, url, redirects, failure };
        const isLoop = asked.includes(next);
        if (isLoop || asked.length > maxRedirects) {
            const cause = isLoop ? 'redirects in a loop' : `redirects more than ${maxRedirects} times`;
            return { answer, url, redirects, failure: badRedirect(cause) };
        }
        url = next;
    }
}
function badRedirect(cause) {
    return { kind: 'bad-redirect', cause, fix: 'Serve it at its own address, or redirect straight to one that answers.' };
}


/***/ }),

/***/ 87777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isForCrawlerFile),
/* harmony export */   N: () => (/* binding */ GOOGLEBOT_USER_AGENT)
/* harmony export */ });
const GOOGLEBOT_USER_AGENT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
function isForCrawlerFile(purpose) {
    return purpose === 'robots' || purpose === 'sitemap';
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

/***/ 72832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ followAsCrawler),
/* harmony export */   Nn: () => (/* binding */ HttpSession),
/* harmony export */   ci: () => (/* binding */ addressOf)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _common_origins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40022);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57478);
/* harmony import */ var _redirects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10549);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87777);








const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
/** All of a run's HTTP. It knows which secrets belong to which origin, and loads the client on first use. */
class HttpSession {
    timeoutSeconds;
    headers = new Map();
    directOrigins = new Set();
    client;
    constructor(timeoutSeconds) {
        this.timeoutSeconds = timeoutSeconds;
    }
    /** Sends these with each request to the URL's origin, and to no other. */
    setHeaders(url, headers) {
        const known = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(this.headers, new URL(url).origin, () => new Map());
        for (const [name, value] of headers)
            known.set(name.toLowerCase(), value);
    }
    hasHeader(url, name) {
        return this.headers.get(new URL(url).origin)?.has(name) ?? false;
    }
    /** For a server on this machine, which no proxy can reach. */
    bypassProxy(url) {
        this.directOrigins.add(new URL(url).origin);
    }
    /** Takes the password out of a URL that the user gave, and sends it to that origin from now on. */
    register(url) {
        const parsed = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .parseUserUrl */ .yy)(url);
        if (!this.hasHeader(url, 'authorization'))
            this.setHeaders(url, (0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .basicAuth */ .tB)(parsed));
        return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCredentials */ .ri)(parsed);
    }
    /** For a URL that the user gave, which may hold secrets. */
    async getNamed(url, options) {
        const { href } = this.register(url);
        return { ...(await this.get(href, options)), name: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .maskUrl */ .yP)(href) };
    }
    async get(name, options, access = {}) {
        const { token = '', onRedirect = stayOnLocalServer } = access;
        const client = await this.loadClient();
        const first = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCredentials */ .ri)(new URL(name));
        const headers = [...(access.headers ?? []), ...(this.headers.get(first.origin) ?? [])];
        // Secrets stop at the first redirect to another origin, and do not come back.
        let hasLeft = false;
        const ask = async (href) => {
            const url = new URL(href);
            hasLeft ||= url.origin !== first.origin;
            const request = hasLeft ? { url, headers: [] } : { url: (0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .withToken */ .ub)(url, token), headers };
            const answer = await client.send({ ...options, ...request });
            const { status } = answer;
            if (answer.failure || status < 300 || status >= 400)
                return { answer, failure: answer.failure };
            const target = targetOf(answer, url);
            if (!target)
                return { answer, failure: (0,_redirects_js__WEBPACK_IMPORTED_MODULE_6__/* .badRedirect */ .o)(`redirects to no http or https address (status ${status})`) };
            const { to, next, failure } = onRedirect(url, (0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutToken */ ._Q)(target, token), options.purpose);
            const redirect = to && { status, to };
            if (!next || (await client.resolver.isSafeRedirect(url, next)))
                return { answer, redirect, next: next?.href, failure };
            const cause = `redirects to a local or private address (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(next.origin)}), which was not followed`;
            return { answer, redirect, failure: (0,_redirects_js__WEBPACK_IMPORTED_MODULE_6__/* .badRedirect */ .o)(cause) };
        };
        const maxRedirects = (0,_request_js__WEBPACK_IMPORTED_MODULE_7__/* .isForCrawlerFile */ .G)(options.purpose) ? _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .PROTOCOL */ .n.redirects : _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .PROTOCOL */ .n.pageRedirects;
        const { answer, redirects, failure } = await (0,_redirects_js__WEBPACK_IMPORTED_MODULE_6__/* .followRedirects */ .F)(first.href, maxRedirects, ask);
        const { location, retryAfterMs, ...reply } = answer;
        return { name, ...reply, redirects, failure };
    }
    async close() {
        // A client that could not be made has already failed the request that needed it.
        const client = await this.client?.catch(() => undefined);
        await client?.close();
    }
    loadClient() {
        this.client ??= Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(9523)]).then(__webpack_require__.bind(__webpack_require__, 19523)).then(({ HttpClient }) => new HttpClient(this.timeoutSeconds, this.directOrigins));
        return this.client;
    }
}
function addressOf({ origin, pathname, search }) {
    return { origin, path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(pathname + search) };
}
/** Crawlers follow robots.txt and sitemaps to any host. A page or script on another origin is not this site's. */
function followAsCrawler(from, target, purpose) {
    return {
        to: addressOf(target),
        next: (0,_request_js__WEBPACK_IMPORTED_MODULE_7__/* .isForCrawlerFile */ .G)(purpose) || target.origin === from.origin ? target : undefined,
    };
}
/** A file on a public host says nothing of what a local server has, so its path is read from that server. */
function stayOnLocalServer(from, target, purpose) {
    const step = followAsCrawler(from, target, purpose);
    if (!step.next || !(0,_common_origins_js__WEBPACK_IMPORTED_MODULE_3__/* .isPrivateHost */ .Sf)(from.hostname) || (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_3__/* .isPrivateHost */ .Sf)(target.hostname))
        return step;
    const next = new URL(from.origin + target.pathname + target.search);
    if (next.href !== from.href)
        return { to: addressOf(next), next };
    const cause = `redirects to a public host (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(target.origin)}), which was not followed`;
    return {
        failure: { kind: 'not-reached', cause, fix: 'Let the local server serve the file, or give its public URL.' },
    };
}
function targetOf({ status, location }, from) {
    if (!REDIRECT_STATUSES.includes(status) || !location || !URL.canParse(location, from.href))
        return undefined;
    const target = new URL(location, from);
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUrl */ .gU)(target.href) ? (0,_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCredentials */ .ri)(target) : undefined;
}


/***/ }),

/***/ 24925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ sharedFolder),
/* harmony export */   e: () => (/* binding */ coveringPaths)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);

const MAX_SINGLE_PATHS = 10;
/**
 * Paths and patterns for a waiver of these URLs. It names a folder only if none of the other known URLs is in it, so
 * that a page that is fine today stays checked.
 */
function coveringPaths(urls, realUrls, basePath) {
    if (urls.size <= MAX_SINGLE_PATHS)
        return Array.from(urls, exactPath);
    const own = new Set(urls);
    const mixedFolders = new Set((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersOf */ .pd)(basePath));
    for (const known of realUrls.filter(({ origin }) => origin === urls.origin)) {
        for (const path of known)
            if (!own.has(path))
                for (const folder of (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersOf */ .pd)(path))
                    mixedFolders.add(folder);
    }
    const byFolder = urls.groupBy((path) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersOf */ .pd)(path).find((folder) => !mixedFolders.has(folder)) ?? null);
    return [...byFolder].flatMap(([folder, some]) => folder === null || some.size === 1 ? Array.from(some, exactPath) : `${exactPath(sharedFolder([some]))}*`);
}
/** Writes a path for the policy. A `$` at its end is doubled, and a star stands for a backslash, which is not allowed. */
function exactPath(path) {
    return path.replace(/\$$/, '$$$$').replaceAll('\\', '*');
}
/** The deepest folder that holds all the URLs. */
function sharedFolder(sets) {
    let prefix = sets[0]?.first.path ?? '';
    for (const urls of sets)
        for (const path of urls)
            prefix = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .commonPrefix */ .wF)(prefix, path);
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(prefix).replace(/[^/]*$/, '');
}


/***/ }),

/***/ 26658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ Precedence),
/* harmony export */   HG: () => (/* binding */ expandAgentSets),
/* harmony export */   Z6: () => (/* binding */ PLATFORM_NAMES),
/* harmony export */   lm: () => (/* binding */ NO_POLICY),
/* harmony export */   nq: () => (/* binding */ policyError),
/* harmony export */   vb: () => (/* binding */ misspelledSet)
/* harmony export */ });
/* unused harmony export AGENT_SETS */
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _robots_agents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48815);
/* harmony import */ var _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74035);
/* harmony import */ var _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35994);






/** The platforms whose rules the gate knows, as `host` spells them. */
const PLATFORM_NAMES = [
    'vercel',
    'netlify',
    'cloudflare-pages',
    'cloudflare-workers',
    'firebase',
    'azure',
    'github-pages',
    'apache',
];
function policyError(location, message) {
    return new _common_error_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(location))}: ${message}`);
}
/** Where the two lists overlap, must-block wins, unless the must-crawl entry lies wholly inside it. */
class Precedence {
    mustBlock;
    /** The must-crawl entries that lie inside each must-block pattern. The key is the pattern's text. */
    mustCrawlInside = new Map();
    constructor(mustCrawl, mustBlock) {
        this.mustBlock = new _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .OverlapIndex */ .K0(mustBlock);
        const patterns = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(mustBlock.map(({ pattern }) => pattern), _robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .globText */ .E1);
        const texts = patterns.map(_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .globText */ .E1);
        const blocked = new _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_3__/* .PatternSet */ .D(patterns);
        for (const entry of mustCrawl) {
            for (const index of blocked.matching((0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .mostGeneralPath */ .B)(entry.pattern))) {
                (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(this.mustCrawlInside, texts[index], () => []).push(entry);
            }
        }
    }
    /** The entries of the other list that win over this one on some of its paths. */
    overriding({ list, pattern }) {
        if (list === 'must-block')
            return this.mustCrawlInside.get((0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .globText */ .E1)(pattern)) ?? [];
        return (0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern)
            ? []
            : this.mustBlock.overlapping(pattern).filter((other) => !(0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .covers */ .hU)(other.pattern, pattern));
    }
}
/** The names that `agents` accepts for many crawlers at once. docs/policy.md lists them too. */
const AGENT_SETS = new Map([
    [
        'ai-training',
        ['GPTBot', 'ClaudeBot', 'Applebot-Extended', 'CCBot', 'meta-externalagent', 'Amazonbot', 'Bytespider'],
    ],
    ['ai-search', ['OAI-SearchBot', 'Claude-SearchBot', 'PerplexityBot', 'Meta-WebIndexer', 'DuckAssistBot']],
]);
function expandAgentSets(names) {
    return names.flatMap((name) => AGENT_SETS.get(name.toLowerCase()) ?? name);
}
/** The set that a name was probably meant to be. Taken as a crawler's name, it would check the wrong thing. */
function misspelledSet(name) {
    const lowerCase = name.toLowerCase();
    if (AGENT_SETS.has(lowerCase) || !lowerCase.startsWith('ai'))
        return undefined;
    const sets = [...AGENT_SETS.keys()];
    return (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .closestWord */ .En)(name, sets, 2) ?? sets.find((set) => set.startsWith(lowerCase));
}
const NO_POLICY = {
    agents: _robots_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .ALWAYS_CHECKED */ .gy,
    entries: [],
    precedence: new Precedence([], []),
    hosts: new Map(),
    waivers: [],
    severity: {},
};


/***/ }),

/***/ 3142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ isSharedWithOthers),
/* harmony export */   LK: () => (/* binding */ assertEntriesOnSite),
/* harmony export */   NB: () => (/* binding */ splitByWaivers),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   RV: () => (/* binding */ entryFinder),
/* harmony export */   xW: () => (/* binding */ waiversFor)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _robots_agents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48815);
/* harmony import */ var _robots_pattern_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74035);
/* harmony import */ var _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35994);
/* harmony import */ var _robots_proof_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96007);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26658);








const STEPS_PER_OVERLAP = 4;
/** The paths that an entry applies to, for one crawler. */
function scopeOf(entry, agent, { precedence }, budget) {
    // If the run's budget is already used up, this step throws before the slow search below.
    budget.spend(1);
    const overriding = precedence.overriding(entry);
    budget.spend(overriding.length * STEPS_PER_OVERLAP);
    return [
        ...(0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .restrictTo */ .mO)({ include: _robots_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_PATH */ .Sl, exclude: exclusionsOf(entry, agent, overriding) }, entry.pattern, budget),
    ];
}
/** The paths that an entry leaves out: its own exceptions, and the paths of the entries that win over it. */
function exclusionsOf(entry, agent, overriding) {
    return [
        ...entry.except.map((pattern) => ({ pattern })),
        ...overriding.filter(({ agents }) => (0,_robots_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .hasAgent */ .YL)(agents, agent)),
    ];
}
/** Splits the sets into waived and unwaived parts, so that a waived example cannot hide one that counts. */
function splitByWaivers(pathSets, waivers, budget) {
    return pathSets.flatMap(({ include, exclude }) => {
        const waived = waivers.flatMap(({ targets }) => targets.filter(({ pattern }) => (0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .overlaps */ .$f)(pattern, include)));
        return [
            ...(0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .restrictTo */ .mO)({ include, exclude: [...exclude, ...waived] }, include, budget),
            ...waived.flatMap(({ pattern }) => [...(0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .restrictTo */ .mO)({ include, exclude }, pattern, budget)]),
        ];
    });
}
/** The waivers that apply today to a finding and a crawler. */
function waiversFor({ waivers }, id, agent) {
    const appliesToAgent = ({ agents }) => !agents || (agent !== undefined && (0,_robots_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .hasAgent */ .YL)(agents, agent));
    return waivers.filter((waiver) => waiver.id === id && !waiver.isExpired && appliesToAgent(waiver));
}
/** Whether a crawler obeys a group that is also for crawlers that the entry is not about. */
function isSharedWithOthers(robots, agent, { agents, hasOwnAgents }) {
    const isForOthers = ({ value }) => !(0,_robots_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .hasAgent */ .YL)(agents, (0,_robots_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(value));
    return hasOwnAgents && robots.groupsFor(agent).groups.some((group) => group.agents.some(isForOthers));
}
/** Throws for an entry that is not on this site, as its result would mean nothing. */
function assertEntriesOnSite({ entries }, baseUrl) {
    for (const { written, pattern, origin, location } of entries) {
        if (origin !== undefined && baseUrl.origin !== '' && origin !== baseUrl.origin) {
            throw (0,_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .policyError */ .nq)(location, `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .maskUrl */ .yP)(written))} is not on ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(baseUrl.origin)}. Write it as a path, or set \`origin\`.`);
        }
        if (origin === undefined && !(0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .overlaps */ .$f)(pattern, [baseUrl.path, '']) && `${(0,_robots_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .globText */ .E1)(pattern)}/` !== baseUrl.path) {
            throw (0,_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .policyError */ .nq)(location, `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(written)} lies outside the base path, as paths start at the host's root. ` +
                `Write ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(baseUrl.path + written.slice(1))}, or ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAddress */ .M0)({ ...baseUrl, path: written }))} if you meant that.`);
        }
    }
}
/** Gives a function that finds the entries of one list which apply to a path, for one crawler. */
function entryFinder(policy, list, agent) {
    const entries = policy.entries.filter((entry) => entry.list === list && (0,_robots_agents_js__WEBPACK_IMPORTED_MODULE_2__/* .hasAgent */ .YL)(entry.agents, agent));
    if (entries.length === 0)
        return () => [];
    const patterns = new _robots_pattern_set_js__WEBPACK_IMPORTED_MODULE_3__/* .PatternSet */ .D(entries.map(({ pattern }) => pattern));
    const known = new Map();
    const pathsOf = (entry) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .cached */ .PO)(known, entry, () => ({
        include: entry.pattern,
        exclude: exclusionsOf(entry, agent, policy.precedence.overriding(entry)),
    }));
    return (path) => patterns
        .matching(path)
        .map((index) => entries[index])
        .filter((entry) => (0,_robots_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .gR)(pathsOf(entry), path));
}


/***/ }),

/***/ 94745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ renderEmbeddedJson),
/* harmony export */   RV: () => (/* binding */ renderJunit),
/* harmony export */   hF: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _gate_levels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21870);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59023);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3061);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57994);
// The formats that other programs read: JSON, and JUnit for a CI server.





/** JSON with a few more characters escaped, so that neither a terminal nor a runner takes any of it as a command. */
function renderJson(value) {
    return `${JSON.stringify(value, undefined, 2).replace(/[\x7f-\x9f\u2028\u2029]|#(?=#\[)/g, unicodeEscape)}\n`;
}
/** The same on one line, for a script element in HTML. */
function renderEmbeddedJson(value) {
    return JSON.stringify(value).replace(/[<\x7f-\x9f\u2028\u2029]|#(?=#\[)/g, unicodeEscape);
}
function unicodeEscape(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
/** A test case for each finding. One fails exactly if its finding fails the run. */
function renderJunit(report, failOn) {
    const { findings, waived, notes, checked } = report;
    const fails = ({ severity }) => failOn !== 'never' && (0,_gate_levels_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, failOn);
    const nameOf = testNamer();
    const { verdict, pageFacts, scope } = (0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4)(report);
    const summary = [`${verdict}.`, pageFacts.join(' '), scope, ...notes];
    const cases = [
        // Jenkins rejects a report that has no test.
        testCase('The gate ran', element('system-out', '', summary.map(_message_js__WEBPACK_IMPORTED_MODULE_3__/* .toPlainText */ .bo).join('\n'))),
        ...findings.map((finding) => {
            const details = [(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .renderAlert */ .$1)(finding, report), (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .toPlainText */ .bo)((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .describeLocation */ .lR)(finding)), finding.docs];
            const text = details.filter(Boolean).join('\n');
            const failure = ` type="${finding.severity}" message="${attribute(finding.message)}"`;
            return testCase(nameOf(finding), fails(finding) ? element('failure', failure, text) : element('system-out', '', text));
        }),
        ...waived.map((finding) => testCase(nameOf(finding), `<skipped message="${attribute(`${finding.message}. ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .describeWaiver */ .kr)(finding)}`)}"/>`)),
    ];
    const counts = `tests="${cases.length}" failures="${findings.filter(fails).length}" errors="0"`;
    return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        `<testsuites name="robots-gate" ${counts}>`,
        `  <testsuite name="${attribute(`robots-gate: ${checked.site}`)}" ${counts} skipped="${waived.length}">`,
        ...cases,
        '  </testsuite>',
        '</testsuites>\n',
    ].join('\n');
}
/** A CI server follows a test from run to run by its name, and GitLab shows only one test of each name. */
function testNamer() {
    const seen = new Map();
    return ({ severity, id, location, source }) => {
        const name = `${severity}: ${id}${location ? ` in ${(source ?? location).file}` : ''}`;
        (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .increment */ .GV)(seen, name);
        return seen.get(name) === 1 ? name : `${name} (${seen.get(name)})`;
    };
}
function testCase(name, child) {
    return `    <testcase classname="robots-gate" name="${attribute(name)}">\n      ${child}\n    </testcase>`;
}
function element(tag, attributes, text) {
    return `<${tag}${attributes}>${(0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeMarkup */ .My)(text)}</${tag}>`;
}
function attribute(message) {
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeMarkup */ .My)((0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .backticksToQuotes */ .Ub)(message));
}


/***/ }),

/***/ 59023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ renderAlert),
/* harmony export */   C$: () => (/* binding */ listExamples),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   SH: () => (/* binding */ repositoryPath),
/* harmony export */   kr: () => (/* binding */ describeWaiver),
/* harmony export */   lR: () => (/* binding */ describeLocation),
/* harmony export */   ml: () => (/* binding */ fileToAnnotate),
/* harmony export */   te: () => (/* binding */ isChangeToFaultyLine),
/* harmony export */   vV: () => (/* binding */ isHiddenByDefault),
/* harmony export */   yJ: () => (/* binding */ inRepository)
/* harmony export */ });
/* harmony import */ var _checks_all_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42204);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _site_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97142);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3061);





const MAX_EXAMPLES = 5;
/**
 * How much of the reader's attention a finding asks for. A `problem` is an error, or a warning that is not known.
 * A `change` is a notice about this deploy, and a `harmless` notice needs no fix.
 */
function kindOf({ id, severity, known, fix }) {
    if (known)
        return 'known';
    if (severity !== 'notice')
        return 'problem';
    if (_checks_all_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGE_IDS */ .wd.includes(id))
        return 'change';
    return fix.startsWith('Nothing') ? 'harmless' : 'notice';
}
/** A finding that says nothing about this change is only counted, unless the user asks for it. */
function isHiddenByDefault(finding) {
    return !['problem', 'change'].includes(kindOf(finding));
}
/** The error about the same line has the URLs and the fix. The notice only adds that the line is new. */
function isChangeToFaultyLine({ id, severity, location }, { findings }) {
    const isOnLine = (other) => other.severity === 'error' && other.location?.file === location?.file && other.location?.line === location?.line;
    return severity === 'notice' && _checks_all_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGE_IDS */ .wd.includes(id) && location?.line !== undefined && findings.some(isOnLine);
}
/** A few of the URLs, as paths where they are on the origin, and then how many more there are. */
function listExamples({ urls, count }, { checked }, format = _common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD, max = MAX_EXAMPLES) {
    const origin = (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(checked.origin ?? '')?.origin;
    const shown = urls.filter(Boolean).slice(0, max);
    const more = shown.length > 0 ? Math.max(count, urls.length) - shown.length : 0;
    // A count of 0 means that a proof made the URLs up. Home always exists, though.
    const label = (url) => count === 0 && url !== `${checked.origin ?? ''}/` ? ' (made-up example)' : '';
    return [
        ...shown.map((url) => format(origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url) + label(url)),
        ...(more > 0 ? [`and ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(more)} more`] : []),
    ];
}
/** "`dist/robots.txt:3`, built from `app/robots.ts`" */
function describeLocation({ location, source }) {
    return [location ?? [], source ?? []]
        .flat()
        .map((each) => (0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLocation */ .j$)(each)))
        .join(', built from ');
}
function describeWaiver({ until, reason }) {
    return `Waived${until ? ` until ${until}` : ''}: ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(reason)}`;
}
/** For a place that shows one finding by itself: an annotation or an alert. */
function renderAlert(finding, report) {
    const examples = listExamples(finding, report);
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_4__/* .toPlainText */ .bo)(`${finding.message}${examples.length > 0 ? `: ${examples.join(', ')}` : ''}.\nFix: ${finding.fix}`);
}
/** The path from the top of the checkout, which is how GitHub names a file. Undefined for a file outside it. */
function repositoryPath(file) {
    return (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)(process.env.GITHUB_WORKSPACE || '.', file);
}
/** Undefined unless the location is a file in the checkout. */
function inRepository(location) {
    const file = location && (0,_site_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(location.file)?.isFile() ? repositoryPath(location.file) : undefined;
    return file === undefined ? undefined : { ...location, file };
}
/** Where GitHub should show a finding. The source comes first, because a built file is in no diff. */
function fileToAnnotate({ source, location }) {
    return inRepository(source) ?? inRepository(location);
}


/***/ }),

/***/ 3061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ withoutControls),
/* harmony export */   Fy: () => (/* binding */ escapeWorkflowCommands),
/* harmony export */   IV: () => (/* binding */ toInlineHtml),
/* harmony export */   My: () => (/* binding */ escapeMarkup),
/* harmony export */   Ub: () => (/* binding */ backticksToQuotes),
/* harmony export */   bo: () => (/* binding */ toPlainText),
/* harmony export */   kw: () => (/* binding */ splitMessage)
/* harmony export */ });
/** Splits a fix or an error. After its first line, each line that is one whole quotation is code. */
function splitMessage(message) {
    const parts = [];
    for (const line of message.split('\n')) {
        const previous = parts.at(-1);
        const code = previous && /^`([^`]*)`$/.exec(line)?.[1]?.trimEnd();
        if (code === undefined)
            parts.push({ isCode: false, text: line });
        else if (previous?.isCode)
            previous.text += `\n${code}`;
        else
            parts.push({ isCode: true, text: code });
    }
    return parts;
}
/** A message for a log, an annotation or an alert. */
function toPlainText(message) {
    return escapeWorkflowCommands(backticksToQuotes(splitMessage(message)
        .map(({ text }) => text)
        .join('\n')));
}
/** For a place that cannot show code spans. */
function backticksToQuotes(message) {
    return message.replaceAll('`', '"');
}
/** A GitHub runner obeys `::` at the start of a line and `##[` anywhere, even when a CLI in a step prints them. */
function escapeWorkflowCommands(output) {
    return output.replace(/^(\s*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}
/** Control characters, and the two that XML forbids, become spaces. Tabs and line feeds stay. */
function withoutControls(text) {
    return text.replace(/[^\P{Cc}\t\n]|[\u2028\u2029\ufffe\uffff]/gu, ' ');
}
/** For text and quoted attributes in HTML and XML. The result holds no workflow command either. */
function escapeMarkup(text) {
    return withoutControls(text).replace(/[&<>"]|#(?=#\[)|:(?=:)/g, (character) => `&#${character.charCodeAt(0)};`);
}
/** One line of a message as HTML, in which quoted text is code. */
function toInlineHtml(message) {
    return escapeMarkup(message).replace(/`([^`]*)`/g, '<code>$1</code>');
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ countFindings),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   XZ: () => (/* binding */ describeVerdict),
/* harmony export */   Zb: () => (/* binding */ OUTCOME_LABELS)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56950);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59023);
// What every format says of a run as a whole. Each of them only lays it out.



const PAGES_SKIPPED = {
    option: 'No page was checked, as `pages` is none.',
    'no-pages': 'No page was checked, as the folder has none.',
    blocked: 'Indexing was not checked, as the site should be blocked.',
};
/** In the order in which reports show them. */
const OUTCOME_LABELS = {
    indexable: 'Indexable',
    blocked: 'Blocked by robots.txt',
    error: 'Error',
    missing: 'Missing',
    redirected: 'Redirected',
    noindex: 'Noindex',
    'not-canonical': 'Not canonical',
    empty: 'Empty',
    unchecked: 'Not checked',
};
const CHANGE_LABELS = {
    lost: 'newly lost',
    dropped: 'dropped',
    moved: 'moved with a redirect',
    added: 'added',
};
/** The sentences of a report, and its findings in their groups. A group with a `title` is shown folded. */
function outlineOf(report) {
    const { checked, findings, waived, policy } = report;
    const groups = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(findings, _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I);
    const all = (kind) => groups.get(kind) ?? [];
    const harmless = all('harmless').map(({ message, id }) => `${message} (${id}).`);
    const noticeCount = all('notice').length + harmless.length;
    const pageChanges = listPageChanges(report);
    const proved = policy.filter(({ result }) => result === 'proved').length;
    return {
        level: overallLevel(report),
        verdict: describeVerdict(report),
        /** How many pages are indexable, and then what that count could not see. */
        pageFacts: [describeOutcomes(report), describeRendering(checked), describeLeftToServer(checked)].filter(Boolean),
        pageChanges,
        changeSummary: pageChanges.length > 0 ? `Changes: ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(pageChanges.map(({ text }) => text))}.` : '',
        scope: describeScope(report),
        problems: all('problem'),
        changes: all('change'),
        known: { title: `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(all('known').length, 'known warning')}, as in the last deploy`, items: all('known') },
        notices: { title: (0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(noticeCount, 'notice'), items: all('notice') },
        /** One line for all the notices that need no fix, or none. */
        harmless: harmless.length > 0 ? [`No fix is needed: ${harmless.join(' ')}`] : [],
        waived: { title: `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(waived.length)} waived`, items: waived },
        policy: {
            title: `Policy: ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(proved)} of ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(policy.length, 'entry', 'entries')} proved`,
            items: policy.map(describeEntry),
        },
    };
}
function countFindings({ findings }, severity) {
    return findings.filter((finding) => finding.severity === severity).length;
}
/** Decides the mark and the colour of the result. A pass without the rules of robots.txt is never green. */
function overallLevel(report) {
    if (report.verdict === 'fail')
        return 'error';
    const hasProblem = report.findings.some(({ severity }) => severity !== 'notice');
    return hasProblem || lacksRules(report.checked) ? 'warning' : 'clean';
}
/** "Failed: 1 error and 2 warnings" */
function describeVerdict(report) {
    const known = report.findings.filter((finding) => finding.known).length;
    const counts = Object.entries({
        error: countFindings(report, 'error'),
        warning: countFindings(report, 'warning') - known,
        'known warning': known,
    }).flatMap(([noun, count]) => (count > 0 ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(count, noun) : []));
    if (report.verdict === 'fail')
        return `Failed: ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(counts)}`;
    if (countFindings(report, 'error') > 0)
        return `Passed only because \`fail-on\` is never: ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(counts)}`;
    const passed = counts.length > 0 ? `Passed with ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(counts)}` : 'Passed';
    if (lacksRules(report.checked))
        return `${passed}, but robots.txt was not checked`;
    return report.checked.expect === 'blocked' ? `${passed}: blocked, as expected` : passed;
}
/** "198 of 200 sampled pages are indexable (5,000 listed, 3 blocked)." */
function describeOutcomes(report) {
    const { outcomes, pagesSkipped, pagesSampled, urls } = report.checked;
    if (pagesSkipped)
        return PAGES_SKIPPED[pagesSkipped];
    const { blocked, unchecked, indexable } = outcomes;
    const known = countPages(report.checked);
    const judged = known - blocked - unchecked;
    const isSample = pagesSampled && unchecked > 0 && judged > 0;
    const counts = [
        `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(known)} ${urls === 0 ? 'found' : urls === known ? 'listed' : 'known'}`,
        ...(blocked > 0 ? [`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(blocked)} blocked`] : []),
        ...(unchecked > 0 && judged > 0 && !isSample ? [`${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(unchecked)} not checked`] : []),
    ];
    const rest = judged < known ? ` (${counts.join(', ')})` : '';
    if (judged === 0 && urls === 0 && blocked === 0)
        return 'No page was checked.';
    if (judged === 0)
        return blocked > 0 && blocked === known ? `No page is indexable${rest}.` : `No page was checked${rest}.`;
    const pages = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(judged, isSample ? 'sampled page' : judged < known ? 'checked page' : 'page');
    const verb = indexable === 1 || judged === 1 ? 'is' : 'are';
    const condition = indexable > 0 ? conditionOf(report) : '';
    return `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(indexable)} of ${pages} ${verb} indexable${condition}${rest}.`;
}
/** What keeps the count of indexable pages from being the whole truth. */
function conditionOf({ checked, findings, verdict, lostSections }) {
    if (lacksRules(checked))
        return ' if robots.txt allows it';
    const hasError = (id) => findings.some((each) => each.id === id && each.severity === 'error');
    if (hasError('wrong-origin'))
        return ' once the origin is right';
    if (hasError('googlebot-differs'))
        return ' as a visitor gets them, but Googlebot gets other answers';
    // A page that only some hosts lose counts as indexable.
    const mayLoseOnOneHost = verdict === 'fail' && lostSections.length === 0 && (checked.hosts?.length ?? 0) > 1;
    return mayLoseOnOneHost ? ' on at least one host' : '';
}
/** "12 pages need JavaScript, and Chrome rendered 9 pages." */
function describeRendering({ shells = 0, rendered = 0, notRendered }) {
    const need = `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(shells, 'page needs', 'pages need')} JavaScript`;
    const why = notRendered ? `, as ${notRendered}` : '';
    if (rendered === 0 && shells === 0)
        return why && `No JavaScript was run${why}.`;
    if (rendered === 0)
        return `${need}, but none was rendered${why}.`;
    // Pages that have text of their own are rendered too, so there may be more of these than of shells.
    const done = `Chrome rendered ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(rendered, 'page')}`;
    return shells > 0 ? `${need}, and ${done}.` : `${done}.`;
}
/** "3 pages went unchecked, as only the server runs them. To check them, add `start: npx next start`." */
function describeLeftToServer({ leftToServer }) {
    const { pages = 0, middleware, start } = leftToServer ?? {};
    const parts = [
        ...(pages > 0 ? [(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(pages, 'page')] : []),
        ...(middleware ? [`the middleware ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(middleware)}`] : []),
    ];
    if (parts.length === 0)
        return '';
    const them = pages > 1 || parts.length > 1 ? 'them' : 'it';
    const advice = start ? `add ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`start: ${start}`)}` : 'give the command that serves the site as `start`';
    return `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalize */ .ZH)((0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(parts))} went unchecked, as only the server runs ${them}. To check ${them}, ${advice}.`;
}
/** "Checked `dist`: 1,204 URLs in 2 sitemaps and 6 policy entries for * and Googlebot on …. No baseline." */
function describeScope({ checked, policy }) {
    const entries = policy.filter(({ result }) => result !== 'unchecked').length;
    const inputs = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)([
        ...(checked.sitemaps > 0 ? [describeSitemaps(checked)] : []),
        ...(entries > 0 ? [(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(entries, 'policy entry', 'policy entries')] : []),
    ]);
    const origin = checked.origin ? ` on ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(checked.origin)}${checked.originAssumed ? ' (assumed)' : ''}` : '';
    const subject = `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(checked.site)}${inputs && `: ${inputs}`}`;
    const byLinks = countPages(checked) > 1 && !checked.pagesSkipped ? ' The pages are those that links lead to from home.' : '';
    const noSitemap = checked.sitemaps > 0 ? '' : ` No sitemap was read.${byLinks}`;
    if (lacksRules(checked))
        return `Tried ${subject}${origin}.${noSitemap}`;
    const baseline = checked.baseline === undefined ? ' No baseline.' : ` Compared with ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(checked.baseline)}.`;
    const scope = `Checked ${subject} for ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAgents */ ._O)(checked.agents)}${origin}.${noSitemap}`;
    return checked.expect === 'blocked' ? scope : scope + baseline;
}
/** Says why the URLs are not as many as the pages: home is always a page, and a URL may be repeated or off the site. */
function describeSitemaps(checked) {
    const { urls, sitemaps, pagesSkipped } = checked;
    const pages = urls === 0 || pagesSkipped ? urls : countPages(checked);
    const distinct = pages < urls ? ` (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(pages, 'page')} of this site)` : '';
    return `${pages > urls ? 'home and ' : ''}${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(urls, 'URL')}${distinct} in ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(sitemaps, 'sitemap')}`;
}
/** Each kind of change that happened, the worst first, with a text such as "3 pages dropped". */
function listPageChanges({ changes }) {
    if (!changes)
        return [];
    return Object.keys(CHANGE_LABELS)
        .map((kind) => ({ ...changes[kind], text: `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .pluralize */ .td)(changes[kind].count, 'page')} ${CHANGE_LABELS[kind]}` }))
        .filter(({ count }) => count > 0);
}
/** "must-crawl `/docs/`: broken for Googlebot, proved for *" */
function describeEntry({ list, entry, result, agents, provedFor }) {
    const others = agents.filter((agent) => !provedFor.includes(agent));
    const results = [
        ...(others.length > 0 ? [`${result} for ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAgents */ ._O)(others)}`] : []),
        ...(provedFor.length > 0 ? [`proved for ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAgents */ ._O)(provedFor)}`] : []),
    ];
    return `${list} ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(entry)}: ${results.join(', ')}`;
}
function countPages({ outcomes }) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(Object.values(outcomes), (count) => count);
}
/** The rules of a hidden site do not matter. */
function lacksRules({ rulesKnown, hidden }) {
    return !rulesKnown && !hidden;
}


/***/ }),

/***/ 52517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ narrowerRule),
/* harmony export */   HU: () => (/* binding */ applyEdit),
/* harmony export */   P4: () => (/* binding */ atLines),
/* harmony export */   Rx: () => (/* binding */ addedTexts)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89890);
/* harmony import */ var _robots_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95448);


/** Lines keep their numbers, so that a rule can be recognised after the edit. */
function applyEdit({ lines }, { replace, insertAfter }) {
    const parse = (text, number) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLine */ .A)(Buffer.from(text).toString('latin1'), number);
    let unusedNumber = lines.length + 1;
    const insertedAfter = (number) => insertAfter?.get(number)?.map((text) => parse(text, unusedNumber++)) ?? [];
    const edited = lines.flatMap((line) => {
        if (!replace?.has(line.number) && !insertAfter?.has(line.number))
            return line;
        const replacement = replace
            ?.get(line.number)
            ?.map((text, index) => parse(text, index ? unusedNumber++ : line.number));
        return [...(replacement ?? [line]), ...insertedAfter(line.number)];
    });
    return new _robots_js__WEBPACK_IMPORTED_MODULE_1__/* .Robots */ .Ad([...insertedAfter(0), ...edited]);
}
function addedTexts({ replace, insertAfter }) {
    return [...(replace?.values() ?? []), ...(insertAfter?.values() ?? [])];
}
/** Makes a part of an `Edit` that puts the same texts at each of these lines. */
function atLines(lines, texts) {
    return new Map(lines.map(({ number }) => [number, texts]));
}
/** What a rule that matches too much was probably meant to be: `/p/` for `/p`, and `/*.js$` for `/*.js`. */
function narrowerRule({ allow, line }) {
    if (allow)
        return undefined;
    const text = line.escaped.endsWith('*') ? line.escaped.slice(0, -1) : line.escaped;
    if (/\.[a-z\d]+$/i.test(text))
        return `${text}$`;
    return /[^/$*=&]$/.test(text) && !text.includes('?') ? `${text}/` : undefined;
}


/***/ }),

/***/ 96007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ examplePath),
/* harmony export */   Hh: () => (/* binding */ findPath),
/* harmony export */   QQ: () => (/* binding */ winningRules),
/* harmony export */   Ti: () => (/* binding */ defaultVerdict),
/* harmony export */   __: () => (/* binding */ Budget),
/* harmony export */   fQ: () => (/* binding */ ALL_PATHS),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   mO: () => (/* binding */ restrictTo),
/* harmony export */   pO: () => (/* binding */ rulesThatCanWin)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77509);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74035);
/**
 * Proves something about all URLs by asking the matcher about a few. The paths that two patterns
 * share can be written as a finite list of patterns. A rule matches the most general path of such a
 * pattern only if it matches all of its paths. So a rule that loses on those paths loses everywhere.
 */


const ALL_PATHS = { include: _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_PATH */ .Sl, exclude: [] };
function contains(paths, path) {
    return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(paths.include, path) && !exclusionAt(paths, path);
}
function exclusionAt({ exclude }, path) {
    return exclude.find(({ pattern, except }) => (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(pattern, path) && !except?.some((each) => (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(each, path)));
}
/** The part of `paths` that `pattern` matches, as sets that each contain their own most general path. */
function* restrictTo(paths, pattern, budget) {
    for (const include of intersect(paths.include, pattern, budget)) {
        const part = { include, exclude: paths.exclude };
        const path = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .mostGeneralPath */ .B)(include);
        budget.spend(path.length + paths.exclude.length);
        const exclusion = exclusionAt(part, path);
        if (!exclusion)
            yield part;
        // An exclusion that matches the most general path removes the whole part, apart from its exceptions.
        for (const exception of exclusion?.except ?? [])
            yield* restrictTo(part, exception, budget);
    }
}
/** Patterns that together match just the paths that both `a` and `b` match. */
function* intersect(a, b, budget) {
    if ((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(b, a))
        return yield a;
    if ((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(a, b))
        return yield b;
    if (!(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .overlaps */ .$f)(a, b))
        return;
    const left = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .globText */ .E1)(a);
    const right = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .globText */ .E1)(b);
    // Both patterns are read together. The choice that lets a star match more is pushed last, so it is tried first.
    const choices = [[0, 0, '']];
    for (let choice = choices.pop(); choice; choice = choices.pop()) {
        budget.spend(1);
        const [i, j, shared] = choice;
        const x = left.charAt(i);
        const y = right.charAt(j);
        if (x === '*' && y === '*') {
            choices.push([i, j + 1, `${shared}*`], [i + 1, j, `${shared}*`]);
        }
        else if (x === '*') {
            choices.push([i + 1, j, shared]);
            if (y)
                choices.push([i, j + 1, shared + y]);
        }
        else if (y === '*') {
            choices.push([i, j + 1, shared]);
            if (x)
                choices.push([i + 1, j, shared + x]);
        }
        else if (x === y) {
            if (x)
                choices.push([i + 1, j + 1, shared + x]);
            else
                yield (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .glob */ .TI)(shared);
        }
    }
}
/** The verdict on an arbitrary path of a set. The set must come from `restrictTo`. */
function defaultVerdict(paths, rules) {
    const rule = rules.winner((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .mostGeneralPath */ .B)(paths.include));
    return { rule, path: examplePath(paths, (each) => rules.winner(each) === rule) };
}
/** Each of `candidates` that wins somewhere in `paths`, with a path where it does. */
function* winningRules(paths, rules, candidates, budget) {
    for (const rule of rulesThatCanWin(paths, rules, candidates, budget)) {
        const path = findPath(paths, rule.pattern, (each) => rules.winner(each) === rule, budget);
        if (path !== undefined)
            yield { rule, path };
    }
}
/**
 * The candidates that may win somewhere in `paths`. The rule that wins on the most general path matches
 * the whole set, so no weaker rule can.
 */
function* rulesThatCanWin(paths, rules, candidates, budget) {
    const minRank = rules.winner((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .mostGeneralPath */ .B)(paths.include))?.rank ?? 0;
    budget.spend(candidates.length >> 3);
    for (const rule of candidates)
        if (rule.rank >= minRank && (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .overlaps */ .$f)(rule.pattern, paths.include))
            yield rule;
}
/**
 * One of `paths` that matches `pattern` and passes the test. Only the most general paths are tried, so a test
 * that passes for some path must also pass for one that fewer rules match.
 */
function findPath(paths, pattern, test, budget) {
    for (const part of restrictTo(paths, pattern, budget)) {
        if (test((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .mostGeneralPath */ .B)(part.include)))
            return examplePath(part, test);
    }
    return undefined;
}
const FILLERS = [...'xyzabcdefghijklmnopqrstuvw0123456789-_~XYZ', '%E2%80%A6'];
const MAX_STARS_TO_FILL = 16;
/** Turns the most general path, which passes the test, into a short valid path that passes it too. */
function examplePath(paths, test) {
    const passes = (path) => contains(paths, path) && test(path);
    let path = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .mostGeneralPath */ .B)(paths.include);
    for (let stars = 0; stars < MAX_STARS_TO_FILL && path.includes(_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .WILDCARD_PLACEHOLDER */ .nt); stars++) {
        const at = path.indexOf(_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .WILDCARD_PLACEHOLDER */ .nt);
        const before = path.slice(0, at);
        const after = path.slice(at + 1);
        const fits = (filler) => passes(before + filler + after);
        const filler = naturalFillers(before, after).find(fits) ?? FILLERS.find(fits);
        if (filler === undefined)
            break;
        path = before + filler + after;
    }
    return path.replaceAll(_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .WILDCARD_PLACEHOLDER */ .nt, FILLERS.at(-1));
}
function naturalFillers(before, after) {
    if (/[?&]$/.test(before) && after !== '')
        return ['', 'x=1&'];
    return /[/=]$/.test(before) && !/^[\w?]/.test(after) ? ['x', ''] : [''];
}
class OutOfStepsError extends Error {
}
/** Limits the work of proofs in steps, not seconds, so that every machine gives the same answer. */
class Budget {
    leftForRun;
    perProof;
    leftForProof = 0;
    constructor(leftForRun = _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.runSteps, perProof = _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.proofSteps) {
        this.leftForRun = leftForRun;
        this.perProof = perProof;
    }
    /** Runs one proof, and tells whether it finished within the budget. */
    attempt(proof) {
        this.leftForProof = this.perProof;
        try {
            proof();
            return true;
        }
        catch (error) {
            if (error instanceof OutOfStepsError)
                return false;
            throw error;
        }
    }
    spend(steps) {
        this.leftForProof -= steps;
        this.leftForRun -= steps;
        if (this.leftForProof < 0 || this.leftForRun < 0)
            throw new OutOfStepsError();
    }
}


/***/ }),

/***/ 9602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAndSave: () => (/* binding */ runAndSave)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/gate/run.ts + 12 modules
var run = __webpack_require__(40495);
// EXTERNAL MODULE: ./src/checks/all-checks.ts + 13 modules
var all_checks = __webpack_require__(42204);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/project.ts + 1 modules
var project = __webpack_require__(88669);
// EXTERNAL MODULE: ./src/gate/levels.ts + 1 modules
var levels = __webpack_require__(21870);
// EXTERNAL MODULE: ./src/report/data-formats.ts
var data_formats = __webpack_require__(94745);
// EXTERNAL MODULE: ./src/report/finding.ts
var report_finding = __webpack_require__(59023);
;// CONCATENATED MODULE: ./src/report/sarif.ts






const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
// Code scanning drops any more than this.
const MAX_RESULTS = 5000;
function renderSarif(report) {
    const findings = report.findings.slice(0, MAX_RESULTS);
    const rules = (0,collections/* unique */.Am)(findings, ({ id }) => id).map(({ id, docs }) => {
        const { title } = all_checks/* CHECKS */.ui[id];
        return {
            id,
            shortDescription: { text: title },
            fullDescription: { text: `${title}.` },
            helpUri: docs,
            help: { text: `${title}. What it means, and the fix: ${docs}` },
            defaultConfiguration: { level: LEVELS[(0,levels/* usualLevel */.bt)(id)] },
        };
    });
    const results = findings.map((finding) => ({
        ruleId: finding.id,
        level: LEVELS[finding.severity],
        // In SARIF, brackets make a link and braces a placeholder.
        message: {
            text: (0,report_finding/* renderAlert */.$1)(finding, report)
                .replace(/[[\]\\]/g, '\\$&')
                .replace(/[{}]/g, '$&$&'),
        },
        locations: [{ physicalLocation: physicalLocation(finding, report) }],
    }));
    return (0,data_formats/* renderJson */.hF)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [{ tool: { driver: { name: 'robots-gate', version: project/* VERSION */.xv, informationUri: project/* HOMEPAGE */.py, rules } }, results }],
    });
}
/** Code scanning needs a path in the repository, so a finding without one points at robots.txt or the policy. */
function physicalLocation(finding, { checked }) {
    const { file, line = 1, column, } = (0,report_finding/* fileToAnnotate */.ml)(finding) ?? (0,report_finding/* inRepository */.yJ)({ file: checked.robots }) ?? { file: checked.policy ?? 'robots.txt' };
    return {
        artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/') },
        region: { startLine: line, startColumn: column },
    };
}

// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
;// CONCATENATED MODULE: ./src/shell/run-and-save.ts






const SIGNATURE_BYTES = 4096;
/** By option. `signature` matches the start of a file of that kind. */
const REPORT_FILES = {
    sarif: {
        kind: 'SARIF',
        signature: /"runs"\s*:\s*\[/,
        render: ({ report }) => renderSarif(report),
    },
    html: {
        kind: 'a report of the gate',
        signature: /<meta name="generator" content="robots-gate /,
        render: async (result) => (await __webpack_require__.e(/* import() */ 8014).then(__webpack_require__.bind(__webpack_require__, 38014))).renderHtml(result),
    },
};
/** Runs the gate and writes the report files. The library, the CLI and the Action all call this. */
async function runAndSave(settings, hooks) {
    const wanted = Object.keys(REPORT_FILES).filter((option) => settings[option]);
    // A wrong path is refused before the run, which may take minutes.
    for (const option of wanted)
        refuseOtherKind(settings[option], option);
    const result = await (0,run/* runGate */.R)(settings, hooks);
    for (const option of wanted)
        await save(settings[option], option, result);
    return result;
}
async function save(file, option, result) {
    // This run may have written its snapshot or another report to the same path.
    refuseOtherKind(file, option);
    const { mkdir, writeFile } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 51455, 23));
    try {
        await mkdir((0,external_node_path_.dirname)(file), { recursive: true });
        await writeFile(file, await REPORT_FILES[option].render(result));
    }
    catch (error) {
        throw (0,common_error/* codeOf */.$N)(error) ? refusal(file, `could not be written (${(0,common_error/* codeOf */.$N)(error)})`, option) : error;
    }
}
function refuseOtherKind(file, option) {
    const { kind, signature } = REPORT_FILES[option];
    if (!(0,disk/* statOf */._N)(file)?.isFile())
        return;
    const start = (0,disk/* readFileStart */.t)(file, Buffer.alloc(SIGNATURE_BYTES));
    if (start instanceof Uint8Array && (start.length === 0 || signature.test(new TextDecoder().decode(start))))
        return;
    throw refusal(file, `holds something other than ${kind}, and was left as it is`, option);
}
function refusal(file, cause, option) {
    return new common_error/* GateError */.ue(`${(0,format/* quote */.hD)(file)} ${cause}. Give another file as ${(0,format/* quote */.hD)(option)}.`);
}


/***/ }),

/***/ 65211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ outputIn)
/* harmony export */ });
/** An output whose public files are all in one folder. */
function outputIn(folder, server) {
    return { folder, layers: [{ folder }], server };
}


/***/ }),

/***/ 58469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ findBuild),
/* harmony export */   x: () => (/* binding */ plainBuild)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4832);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65211);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97142);
/* harmony import */ var _frameworks_outputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33411);
/* harmony import */ var _frameworks_sources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10587);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66092);
/* harmony import */ var _project_config_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57369);
/* harmony import */ var _site_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44190);











const USUAL_OUTPUTS = [
    ...['.vercel/output', '.next', 'out', '.output', 'dist', 'build', _frameworks_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .SVELTEKIT_CLOUDFLARE */ .iw],
    ...['_site', 'site', '.output/public', '.vitepress/dist'],
];
/** The manual of a project that has no other site. */
const DOCS_OUTPUTS = ['docs/.vitepress/dist', 'docs/.vuepress/dist'];
const SEARCH_DEPTH = 2;
/**
 * The build in the build folder or project folder that the user named, or else in the working folder.
 * Throws if there are two and nothing tells which is deployed, or if only projects further down are built.
 */
async function findBuild(site) {
    const folder = site ?? '.';
    const isNamedSite = site !== undefined && (0,_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasSite */ .sH)(site) && !(0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .isProject */ .YS)(site);
    const output = (await readFrameworkOutput(folder)) ?? (isNamedSite ? (0,_build_js__WEBPACK_IMPORTED_MODULE_9__/* .outputIn */ .D)(folder) : await searchProject(folder));
    if (output)
        return (0,_frameworks_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .withSources */ .Z)(output, (0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .findProjectFolder */ .XA)(output.folder));
    const apps = await findBuiltApps(folder);
    if (apps.length === 0)
        return undefined;
    const names = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(apps.map(_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD));
    throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`No site is built in ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(folder)} itself, but there is a build in ${names}. Give the project that you deploy as \`site\`.`);
}
/** The folder as it is, whatever wrote it. */
function plainBuild(folder) {
    return { ...(0,_build_js__WEBPACK_IMPORTED_MODULE_9__/* .outputIn */ .D)(folder), projectFolder: (0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .findProjectFolder */ .XA)(folder) };
}
/** The output that a project deploys. Throws if nothing tells which of several it is. */
async function searchProject(folder) {
    const published = await (0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .findPublishedFolders */ .v7)(folder);
    const sources = [...foldersIn(folder, _frameworks_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .STATIC_FOLDERS */ .x), folder];
    const built = preferVercelOutput(await findBuilt(folder, sources));
    // An adapter for Vercel makes its output from the folder that the config names.
    if (built[0] && isVercelOutput(built[0]))
        return built[0];
    const deployed = await readOutputs(published.map((each) => each.folder));
    const ofAngular = await readOutputs((0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .findAngularOutputs */ .eF)(folder));
    // A folder with no home page never beats one that has a home page and a sitemap.
    const layersWithPages = [...deployed, ...ofAngular, ...built].filter(hasPages).flatMap(({ layers }) => layers);
    const hasWholeSite = [...layersWithPages.map((each) => each.folder), ...sources.filter(isWholeSite)].some(_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasSitemap */ .Ay);
    const mayWin = (output) => !hasWholeSite || hasPages(output);
    const best = [deployed, ofAngular, built].find((outputs) => outputs.some(mayWin));
    if (best)
        return chooseOne(best.filter(mayWin), built);
    const lastResorts = [
        ...foldersIn(folder, [_frameworks_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .SVELTEKIT_OUTPUT */ .Y]),
        ...sources.filter(_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasCrawlerFile */ .PM),
        ...foldersIn(folder, DOCS_OUTPUTS),
        ...sources,
    ];
    const output = (await readOutputs(lastResorts)).find(mayWin);
    const unbuilt = published.filter((each) => !(0,_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasSite */ .sH)(each.folder));
    return output && { ...output, problems: unbuilt.map((each) => notBuiltProblem(each, output)) };
}
/** Of several outputs, those that the search itself found come first. Throws if that leaves more than one. */
function chooseOne(outputs, built) {
    const alsoBuilt = outputs.filter((output) => built.map(realFolderOf).includes(realFolderOf(output)));
    const chosen = alsoBuilt.length > 0 ? alsoBuilt : outputs;
    if (chosen.length === 1)
        return chosen[0];
    const names = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(chosen.map((output) => (0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(output.folder)));
    throw new _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`${names} each hold a site. Give the one that you deploy as \`site\`.`);
}
/** The projects of a monorepo that have a build. */
async function findBuiltApps(top) {
    const apps = [];
    for (const folder of subfoldersOf(top).flatMap((each) => ((0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .isProject */ .YS)(each) ? each : subfoldersOf(each)))) {
        if ((0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .isProject */ .YS)(folder) && (await findBuilt(folder, [])).some(hasPages))
            apps.push(folder);
    }
    return apps;
}
/** Looks in the usual outputs, then where the config of a build tool points, and then below the usual outputs. */
async function findBuilt(folder, sources) {
    const usual = foldersIn(folder, USUAL_OUTPUTS);
    const found = await readOutputs(usual, readUsualOutput);
    // A project may also hold demos and reports, which have no robots.txt or sitemap of their own.
    const forCrawlers = found.filter(({ server, layers }) => server || layers.some((each) => (0,_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasCrawlerFile */ .PM)(each.folder)));
    const configured = forCrawlers.length > 0 ? [] : (await readOutputs((0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .findConfiguredOutputs */ .oJ)(folder))).filter(hasPages);
    if (configured.length > 0)
        return configured;
    const outputs = isWholeSite(folder) ? forCrawlers : found;
    if (outputs.length > 0)
        return outputs;
    const below = await readBelow(usual, SEARCH_DEPTH);
    return sources.some(isWholeSite) ? below.filter((output) => output.server || isWholeSite(output.folder)) : below;
}
/** An adapter for Vercel leaves the framework's own output behind. */
function preferVercelOutput(outputs) {
    const vercel = outputs.find(isVercelOutput);
    if (!vercel)
        return outputs;
    // For Next.js, `vercel build` moves the prerendered pages into functions, so `.next` shows more of the site.
    const hidesPages = vercel.server && !(0,_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasHomePage */ .Do)(`${vercel.folder}/static`);
    return [(hidesPages && outputs.find(({ folder }) => folder.endsWith('.next'))) || vercel];
}
function isVercelOutput({ folder }) {
    return folder.endsWith('.vercel/output');
}
function notBuiltProblem({ folder, configFile }, checked) {
    return {
        location: { file: configFile },
        message: `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(configFile)} deploys ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(folder)}, which holds no site, so ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(checked.folder)} was checked instead`,
        fix: 'Build the site before this check, or give the folder to check as `site`.',
    };
}
function hasPages({ server, layers }) {
    return server !== undefined || layers.some(({ folder }) => (0,_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasHomePage */ .Do)(folder));
}
/** A folder named `site` may be a project of its own, with its build inside it. */
function readUsualOutput(folder) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder) === 'site' && (0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .isProject */ .YS)(folder) ? searchProject(folder) : readOutput(folder);
}
async function readBelow(folders, depth) {
    const outputs = [];
    for (const folder of depth > 0 ? folders.flatMap(subfoldersOf) : []) {
        // Nx copies a whole Next.js project into its output.
        const output = await readOutput((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .exists */ .t2)(folder, '.next') ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '.next') : folder);
        outputs.push(...(output ? [output] : await readBelow([folder], depth - 1)));
    }
    return outputs;
}
function subfoldersOf(folder) {
    const isSkipped = (path) => /^(\.[^.]|node_modules$)/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    return isSkipped(folder) ? [] : (0,_project_files_js__WEBPACK_IMPORTED_MODULE_6__/* .listFolder */ .bt)(folder).filter((path) => !isSkipped(path) && isFolder(path));
}
/** Vite keeps the source of its home page at the top of the project, so that folder is not a whole site. */
function isWholeSite(folder) {
    return (0,_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasHomePage */ .Do)(folder) && (0,_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasCrawlerFile */ .PM)(folder) && !(0,_project_files_js__WEBPACK_IMPORTED_MODULE_6__/* .findScript */ .fv)(folder, 'vite.config');
}
function foldersIn(folder, names) {
    return names.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)).filter(isFolder);
}
function isFolder(path) {
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(path)?.isDirectory() ?? false;
}
/** The site in a folder, whatever wrote it. */
async function readOutput(folder) {
    return (await readFrameworkOutput(folder)) ?? ((0,_site_files_js__WEBPACK_IMPORTED_MODULE_8__/* .hasSite */ .sH)(folder) ? (0,_build_js__WEBPACK_IMPORTED_MODULE_9__/* .outputIn */ .D)(folder) : undefined);
}
/** Two paths to one folder give one output. */
async function readOutputs(folders, read = readOutput) {
    const outputs = (await Promise.all((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(folders).map(read))).filter((output) => output !== undefined);
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(outputs, realFolderOf);
}
function realFolderOf({ folder }) {
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(folder);
}
/** A framework's output, given its folder or the folder of public files in it, such as `dist/client`. */
async function readFrameworkOutput(folder) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
    const project = (0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .findProjectFolder */ .XA)(parent);
    const whole = parent === project ? undefined : await (0,_frameworks_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .askFrameworks */ .LG)(parent, project);
    if (whole?.layers.some((layer) => layer.folder === folder))
        return whole;
    return (0,_frameworks_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .askFrameworks */ .LG)(folder, (0,_project_config_js__WEBPACK_IMPORTED_MODULE_7__/* .findProjectFolder */ .XA)(folder));
}


/***/ }),

/***/ 57369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XA: () => (/* binding */ findProjectFolder),
/* harmony export */   YS: () => (/* binding */ isProject),
/* harmony export */   eF: () => (/* binding */ findAngularOutputs),
/* harmony export */   oJ: () => (/* binding */ findConfiguredOutputs),
/* harmony export */   v7: () => (/* binding */ findPublishedFolders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97142);
/* harmony import */ var _platforms_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48496);
/* harmony import */ var _platforms_known_platforms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46690);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66092);





const BUILD_TOOLS = [
    { configFile: /^(astro|next|svelte|vite)\.config\./, settings: ['outDir', 'distDir', 'pages'] },
    { configFile: /^(hugo\.(toml|ya?ml|json)|config\.toml)$/, settings: ['publishDir'], outputs: ['public'] },
    { configFile: /^gatsby-config\./, settings: [], outputs: ['public'] },
    { configFile: /^_config\.ya?ml$/, settings: ['destination'], outputs: ['_site'] },
    { configFile: /^(\.eleventy|eleventy\.config)\./, settings: ['output'], outputs: ['_site'] },
    { configFile: /^mkdocs\.ya?ml$/, settings: ['site_dir'] },
];
/** A build may copy a package.json or a platform's config into its output, and `.next` always has a package.json. */
const OUTPUT_NAME = /^(dist|out|build|_site|\.next|\.output)$/;
/** The nearest folder at or above this one with a package.json or a platform's config, up to the working folder. */
function findProjectFolder(folder) {
    const isInside = (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .pathWithin */ .RY)('.', folder) !== undefined;
    for (let each = folder;; each = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(each, '..')) {
        const isTop = (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .pathWithin */ .RY)(each, '.') !== undefined || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(each) === (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(each, '..');
        if (isTop)
            return isInside ? each : folder;
        const isOutput = OUTPUT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(each));
        if (!isOutput && ['package.json', ..._platforms_known_platforms_js__WEBPACK_IMPORTED_MODULE_3__/* .PLATFORM_CONFIG_FILES */ .Z].some((name) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(each, name)))
            return each;
    }
}
/** A project holds sources, even if it has an index.html. */
function isProject(folder) {
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(folder, 'package.json') || (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(folder, 'Gemfile') || findConfigs(folder).length > 0;
}
/** The folders that the project's build tools may write to. Config can be a program, so these are only hints. */
function findConfiguredOutputs(projectFolder) {
    return findConfigs(projectFolder)
        .flatMap(({ file, settings, outputs = [] }) => [...settings.flatMap((name) => valuesOf(name, file)), ...outputs])
        .map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(projectFolder, path, '.'))
        .filter((folder) => folder !== projectFolder);
}
async function findPublishedFolders(projectFolder) {
    const config = new _platforms_config_js__WEBPACK_IMPORTED_MODULE_2__/* .PlatformConfig */ ._y({ folder: projectFolder, projectFolder, layers: [] }, projectFolder);
    const published = [];
    for (const { configFiles = [], load } of Object.values(_platforms_known_platforms_js__WEBPACK_IMPORTED_MODULE_3__/* .PLATFORMS */ .P)) {
        if (!config.find(...configFiles))
            continue;
        const platforms = await (await load())(config, false).catch(_platforms_config_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreBadConfig */ .w$);
        for (const { path, configFile } of platforms.flatMap(({ outputFolder }) => outputFolder ?? [])) {
            published.push({ folder: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(projectFolder, path.replaceAll('\\', '/'), '.'), configFile });
        }
    }
    return published;
}
function findAngularOutputs(projectFolder) {
    return Object.entries((0,_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readJson */ .Vh)(projectFolder, 'angular.json').projects ?? {}).map(([name, project]) => {
        const path = (project?.architect ?? project?.targets)?.build?.options?.outputPath ?? `dist/${name}`;
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(projectFolder, typeof path === 'object' ? `${path.base}/${path.browser ?? 'browser'}` : `${path}`, '.');
    });
}
function findConfigs(folder) {
    return (0,_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .listFolder */ .bt)(folder).flatMap((file) => {
        const tool = BUILD_TOOLS.find(({ configFile }) => configFile.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)));
        return tool ? { ...tool, file } : [];
    });
}
/** Each text in quotes after the setting on its line, or else the bare word that YAML allows. */
function valuesOf(setting, file) {
    const rest = new RegExp(`^[^#\\n]*?\\b${setting}["']? *[:=] *(.*)`, 'im').exec((0,_project_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readCode */ .wr)(file))?.[1] ?? '';
    const quoted = [...rest.matchAll(/["'`]([^"'`]*)["'`]/g)].map(([, text = '']) => text);
    return quoted.length > 0 ? quoted : (rest.match(/^[\w./-]+/) ?? []);
}


/***/ }),

/***/ 44190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ hasSitemap),
/* harmony export */   Do: () => (/* binding */ hasHomePage),
/* harmony export */   NI: () => (/* binding */ foldersOfBuild),
/* harmony export */   PM: () => (/* binding */ hasCrawlerFile),
/* harmony export */   sH: () => (/* binding */ hasSite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97142);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66092);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92272);




const CRAWLER_FILES = ['robots.txt', 'robot.txt', ..._site_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SITEMAPS */ .h];
function hasSite(folder) {
    return hasHomePage(folder) || hasCrawlerFile(folder);
}
/** It holds a robots.txt or a sitemap. */
function hasCrawlerFile(folder) {
    return hasFile(folder, 'robots.txt', CRAWLER_FILES);
}
function hasSitemap(folder) {
    return _site_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SITEMAPS */ .h.some((name) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(folder, name));
}
/** The real paths of the folders that a config may name if it deploys this build. */
function foldersOfBuild({ folder, layers, projectFolder, otherFolders = [] }) {
    const others = otherFolders.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(projectFolder, name)).filter((each) => !hasSite(each));
    return [folder, ...layers.map((layer) => layer.folder), ...others].map(_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye);
}
function hasHomePage(folder) {
    return hasFile(folder, 'index.html');
}
/** A misnamed file counts too, so that the run goes on to report it. The usual name saves listing a large folder. */
function hasFile(folder, usualName, names = [usualName]) {
    return ((0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(folder, usualName) || (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listFolder */ .bt)(folder).some((file) => names.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file).toLowerCase())));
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


/***/ }),

/***/ 80630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ FileTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71843);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97142);





const LEADS_OUT = {
    kind: 'unreadable',
    cause: 'lies behind a link that leads out of the site folder, so it was not read',
    fix: 'Copy the file into the build, or name its real place in an option.',
};
/**
 * A folder as a web server sees it. Names come from its listings alone, so letter case counts on
 * every system, and no `..` or encoded slash can lead out of it.
 */
class FileTree {
    folder;
    top = { name: '', key: '', kind: 'folder' };
    constructor(folder) {
        this.folder = folder;
    }
    find(names, ignoreCase = false) {
        const found = this.walk(names, ignoreCase);
        return found === 'folder' ? undefined : found;
    }
    hasFolder(names) {
        return this.walk(names, false) === 'folder';
    }
    topNames() {
        const listing = this.list(this.top, this.folder);
        return Array.isArray(listing) ? listing.map(({ name }) => name) : [];
    }
    /** The names down to each file, in a fixed order. Hidden folders, linked folders and node_modules are left out. */
    *files(ending, parent = this.top, folder = this.folder, above = []) {
        const listing = this.list(parent, folder);
        for (const entry of Array.isArray(listing) ? listing : []) {
            const { name, kind } = entry;
            if (name.startsWith('.') || name === 'node_modules')
                continue;
            if (kind === 'folder')
                yield* this.files(ending, entry, (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(folder, name), [...above, name]);
            else if (ending.test(name))
                yield [...above, name];
        }
    }
    walk(names, ignoreCase) {
        let entry = this.top;
        let file = this.folder;
        for (const name of names) {
            if (entry.kind === 'file')
                return undefined;
            const listing = this.list(entry, file);
            if (!Array.isArray(listing))
                return { type: 'file', file: node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(this.folder, ...names), failure: listing };
            const key = name.normalize();
            const inner = findExact(listing, key) ?? (ignoreCase ? findInAnyCase(entry, listing, key) : undefined);
            if (!inner || inner.kind === 'broken')
                return undefined;
            entry = inner;
            file = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(file, inner.name);
        }
        if (entry.kind === 'leads-out')
            return { type: 'file', file, failure: LEADS_OUT };
        return entry.kind === 'file' ? { type: 'file', file } : 'folder';
    }
    list(entry, folder) {
        entry.listing ??= entry.kind === 'leads-out' ? LEADS_OUT : this.readListing(folder);
        return entry.listing;
    }
    readListing(folder) {
        try {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true }).map((dirent) => {
                const { name } = dirent;
                return { name, key: name.normalize(), kind: this.kindOf(dirent, folder), listing: undefined };
            });
            return entries.sort((a, b) => (a.key < b.key ? -1 : 1));
        }
        catch (error) {
            return ['ENOENT', 'ENOTDIR'].includes((0,_common_error_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)) ? [] : (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadable */ .O$)(error);
        }
    }
    kindOf(dirent, folder) {
        if (dirent.isFile())
            return 'file';
        if (dirent.isDirectory())
            return 'folder';
        const link = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(folder, dirent.name);
        const target = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(link);
        if (!target?.isFile() && !target?.isDirectory())
            return 'broken';
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(this.folder), (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(link)) === undefined)
            return 'leads-out';
        return target.isFile() ? 'file' : 'linked-folder';
    }
}
function findExact(listing, key) {
    const entry = listing[(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .firstIndexWhere */ .wE)(0, listing.length, (index) => listing[index].key >= key)];
    return entry?.key === key ? entry : undefined;
}
function findInAnyCase(folder, listing, key) {
    folder.byLowerCase ??= new Map(listing.map((entry) => [entry.key.toLowerCase(), entry]));
    return folder.byLowerCase.get(key.toLowerCase());
}


/***/ }),

/***/ 65094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ BuildFiles)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97142);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80630);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1319);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92272);





/** Finds the files of a build by their paths, with the top of its folder served at `rootPath`. */
class BuildFiles {
    build;
    rootPath;
    layers;
    ignoresCase;
    constructor(build, rootPath = build.rootPath ?? '/', layers = openLayers(build), ignoresCase = false) {
        this.build = build;
        this.rootPath = rootPath;
        this.layers = layers;
        this.ignoresCase = ignoresCase;
    }
    /** The same files, in a site that has this base path. */
    under(basePath) {
        if (basePath === this.rootPath || (this.build.rootPath ?? '/') !== '/')
            return this;
        return new BuildFiles(this.build, this.hasFolderFor(basePath) ? '/' : basePath, this.layers, this.ignoresCase);
    }
    /** The same files, found whatever the letter case of their names. */
    ignoringCase() {
        return new BuildFiles(this.build, this.rootPath, this.layers, true);
    }
    /** The one place where a path, with no query, becomes a file. A path that lacks the root path still finds it. */
    fileAt(path) {
        const own = this.fromTop(path);
        for (const { tree, mountPath, suffix } of this.layers) {
            const found = own.startsWith(mountPath) && tree.find((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(own.slice(mountPath.length - 1) + suffix), this.ignoresCase);
            if (found)
                return found;
        }
        return undefined;
    }
    hasFolder(path) {
        const own = this.fromTop(path);
        return this.layers.some(({ tree, mountPath }) => (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(own, mountPath) && tree.hasFolder((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(own.slice(mountPath.length - 1)).filter(Boolean)));
    }
    fileAtAnySpelling(path) {
        for (const spelling of (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)(`${path}/` === this.rootPath ? this.rootPath : path)) {
            const found = this.fileAt(spelling);
            if (found)
                return found;
        }
        return undefined;
    }
    /** A path as it would be without the root path. */
    fromTop(path) {
        return this.rootPath !== '/' && (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, this.rootPath) ? path.slice(this.rootPath.length - 1) || '/' : path;
    }
    /** What reports call a path that has no file. */
    nameOf(path) {
        const own = this.fromTop((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutQuery */ .j$)(path));
        const name = own.includes('%') ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(own.replaceAll('%2F', '%252F')).join('/') : own.slice(1);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(this.build.folder, name || 'index.html');
    }
    /** Most builds leave the base path off the disk. One that has it keeps its home or its sitemap in there. */
    hasFolderFor(basePath) {
        if (basePath === '/')
            return true;
        const has = (path) => this.under('/').fileAt(path) !== undefined;
        return (has(`${basePath}index.html`) && (!has('/index.html') || _site_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SITEMAPS */ .h.some((name) => has(basePath + name))));
    }
}
/** Layers with different suffixes may have one folder, which is then listed once. */
function openLayers({ layers }) {
    const trees = new Map(layers.map(({ folder }) => [folder, new _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .FileTree */ .h(folder)]));
    return layers.map((layer) => ({ mountPath: '/', suffix: '', ...layer, tree: trees.get(layer.folder) }));
}


/***/ }),

/***/ 41008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ openFolder)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/common/address.ts
var address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(26658);
// EXTERNAL MODULE: ./src/site/discover/site-files.ts
var site_files = __webpack_require__(44190);
// EXTERNAL MODULE: ./src/site/disk.ts
var disk = __webpack_require__(97142);
// EXTERNAL MODULE: ./src/site/platforms/config.ts
var platforms_config = __webpack_require__(48496);
// EXTERNAL MODULE: ./src/site/project-files.ts
var project_files = __webpack_require__(66092);
;// CONCATENATED MODULE: ./src/site/platforms/deploy-steps.ts




const DEPLOYERS = [
    { platform: 'github-pages', pattern: /^actions\/upload-pages-artifact@/, defaultFolder: '_site' },
    // Another platform may serve a branch of another name.
    {
        platform: 'github-pages',
        pattern: /^\S+\/(actions-gh-pages|github-pages-deploy-action|ghaction-github-pages)@(?!.*branch (?!gh-pages))/i,
        defaultFolder: 'public',
    },
    {
        platform: 'github-pages',
        pattern: /^withastro\/action@|\bmkdocs gh-deploy\b|\bgh-pages (?!.*(-b|--branch) )(.* )?(-d|--dist) /,
    },
    { platform: 'vercel', pattern: /\bvercel\b.* --prod/ },
    { platform: 'netlify', pattern: /\bnetlify\b(?=.*deploy|@).* (--prod|-p\b)/ },
    { platform: 'cloudflare-pages', pattern: /^cloudflare\/pages-action@|\bwrangler\b.* pages (deploy|publish)\b/ },
    {
        platform: 'cloudflare-workers',
        pattern: /^cloudflare\/wrangler-action@(?!.* --command )|\bwrangler\b(?!.* pages ).* deploy\b/,
    },
    {
        platform: 'firebase',
        pattern: /\/action-hosting-deploy@.* --channelId live\b|\bfirebase\S* deploy(?! --only[ =](?!.*hosting))/,
    },
    { platform: 'azure', pattern: /^azure\/static-web-apps-deploy@(?!.* --action close)/i },
];
/** The YAML parser is slow to load, so only a workflow with one of these is parsed. */
const MAY_DEPLOY = /-pages|pages-|gh-deploy|vercel|netlify|wrangler|firebase|-hosting-|-web-apps-|withastro|-directory/i;
const FOLDER_OPTION = / (?:-d|--(?:path|dir|dist|directory|folder|publish[-_]dir|build_dir|output_location)|pages (?:deploy|publish))[ =]["']?([^\s"'-][^\s"']*)/i;
const PROJECT_OPTION = / --(?:cwd|working-?directory|app_location|entryPoint)[ =]["']?([^\s"'-][^\s"']*)/i;
// Neither of these makes a path name another build.
const KNOWN_EXPRESSION = /\$\{\{\s*(github\.workspace|steps\.[\w-]+\.outputs\.base_path)\s*\}\}/g;
async function findDeploySteps(build) {
    const top = findRepositoryTop();
    const steps = [];
    for (const file of (0,project_files/* listFolder */.bt)(top, '.github/workflows').filter((each) => /\.ya?ml$/.test(each))) {
        const source = (0,project_files/* readSource */.o$)(file);
        if (!MAY_DEPLOY.test(withScripts(source, top)))
            continue;
        // GitHub does not run a workflow that is not valid, so such a file deploys nothing.
        for (const { text, folder } of await readCommands(source, top).catch(() => [])) {
            const deployer = DEPLOYERS.find(({ pattern }) => pattern.test(text));
            if (deployer && deploysBuild(deployer, text, folder, build))
                steps.push({ platform: deployer.platform, file, text });
        }
    }
    return steps;
}
/** Gives the working folder if it is in no repository. */
function findRepositoryTop() {
    for (let folder = '.'; (0,external_node_path_.resolve)(folder) !== (0,external_node_path_.resolve)(folder, '..'); folder = external_node_path_.posix.join(folder, '..')) {
        if ((0,disk/* exists */.t2)(folder, '.git') || (0,disk/* exists */.t2)(folder, '.github'))
            return folder;
    }
    return '.';
}
/** The actions and shell commands of a workflow, each with the folder that it runs in. */
async function readCommands(source, top) {
    const { parse } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    const { on, jobs, defaults: outerDefaults } = parse(source, { logLevel: 'error' });
    const events = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on);
    // A workflow that runs only for pull requests deploys previews.
    if (events.every((event) => event.startsWith('pull_request')))
        return [];
    return Object.values(jobs).flatMap(({ defaults = outerDefaults, steps = [] }) => steps.flatMap((step) => {
        const inputs = Object.entries(step.with ?? {}).map(([name, value]) => `--${name} ${value}`);
        if (step.uses)
            return { text: [step.uses, ...inputs].join(' ').replaceAll('\n', ' '), folder: top };
        const folder = external_node_path_.posix.join(top, String(step['working-directory'] ?? defaults?.run?.['working-directory'] ?? '.'));
        const commands = withScripts(String(step.run).replace(/\\\r?\n/g, ' '), folder).split(/\n|&&|;/);
        return commands.filter((text) => !/^\s*(#|echo )/.test(text)).map((text) => ({ text, folder }));
    }));
}
/** Puts the scripts of package.json in place of the commands that run them. */
function withScripts(text, folder) {
    const { scripts } = (0,project_files/* readPackage */.LY)(folder);
    return text.replace(/\b(?:npm|pnpm|yarn|bun) (?:run )?([\w:-]+)/g, (command, name) => scripts?.[name] ?? command);
}
function deploysBuild({ defaultFolder }, text, folder, build) {
    const [project = '.', output = defaultFolder ?? '.'] = [PROJECT_OPTION, FOLDER_OPTION].map((option) => option.exec(text.replace(KNOWN_EXPRESSION, '/'))?.[1]);
    const deployed = (0,disk/* realPath */.Ye)(external_node_path_.posix.join(folder, project, output));
    return (0,site_files/* foldersOfBuild */.NI)(build).includes(deployed) || (!defaultFolder && deployed === (0,disk/* realPath */.Ye)(build.projectFolder));
}

;// CONCATENATED MODULE: ./src/site/platforms/deployed-config.ts



const RULE_FILES = ['_headers', '_redirects'];
/** Reads a platform without the config files that production may not get as they are on the disk. */
async function readDeployedConfig({ configFiles = [], readsRuleFiles, load }, config, isCertain) {
    const read = await load();
    const asWritten = await read(config, isCertain);
    const [written] = asWritten;
    const ruleFiles = readsRuleFiles ? RULE_FILES : [];
    const changed = [...configFiles, ...ruleFiles].filter((name) => namesFile(written?.buildCommand, name));
    const unbuilt = ruleFiles.filter((name) => !changed.includes(name) && isOutsideBuild(name, config));
    if (!written || changed.length + unbuilt.length === 0)
        return asWritten;
    // A file that the command of a preview copies into the build is meant for previews only.
    const mayBeCopied = unbuilt.filter((name) => !namesFile(written.previewCommands, name));
    const problems = mayBeCopied.flatMap((name) => unbuiltFileProblems(name, config));
    const notes = changed.map((name) => `${(0,format/* quote */.hD)(name)} was left out, because the host's build command may change it.`);
    const platforms = await read(config.without([...changed, ...unbuilt]), true);
    return platforms.map((platform) => ({
        ...withRemarks(platform, notes, problems),
        outputFolder: written.outputFolder,
        projectFolder: written.projectFolder,
        hasUnseenRules: platform.hasUnseenRules || changed.some((name) => name !== '_headers'),
        route: mayBeCopied.includes('_redirects') ? routeMissesBy(written, platform) : platform.route,
    }));
}
function withRemarks(platform, notes, problems = []) {
    return {
        ...platform,
        notes: [...(platform.notes ?? []), ...notes],
        problems: [...(platform.problems ?? []), ...problems],
    };
}
function namesFile(command = '', name) {
    return command.split(/[^\w.-]+/).includes(name);
}
/** Whether a file is only beside the sources. If the platform builds a server itself, its adapter copies the file. */
function isOutsideBuild(name, config) {
    const { build } = config;
    if (!config.find(name) || (build.server && build.otherFolders))
        return false;
    return !(0,platforms_config/* foldersWithConfig */.q4)(build).some((folder) => (0,disk/* exists */.t2)(folder, name));
}
function unbuiltFileProblems(name, config) {
    const { file, text } = config.read(name);
    const relevant = name === '_headers' ? /x-robots-tag|basic-auth|canonical|refresh/i : /^[ \t]*[^#\s]/m;
    if (!relevant.test(text))
        return [];
    const folder = (0,format/* quote */.hD)(config.build.folder);
    const message = `${(0,format/* quote */.hD)(file)} is not in ${folder}, so the host does not get it unless a later step copies it`;
    const fix = `Have the build copy it into ${folder} before this check. If the site needs none of its rules, delete it.`;
    return [{ location: { file }, message, fix, isUnbuilt: true }];
}
/** Rules that may never be deployed can save a path that has no file. They cannot lose one that has. */
function routeMissesBy(written, deployed) {
    return (request, build) => {
        const answer = deployed.route(request, build);
        if (answer.source || build.search(request))
            return answer;
        const byRule = written.route(request, build);
        return byRule.source ? { ...byRule, headers: answer.headers } : answer;
    };
}

// EXTERNAL MODULE: ./src/site/platforms/known-platforms.ts
var known_platforms = __webpack_require__(46690);
// EXTERNAL MODULE: ./src/site/routing.ts
var routing = __webpack_require__(7421);
;// CONCATENATED MODULE: ./src/site/platforms/unknown-platform.ts




const FUNCTION_FOLDERS = ['functions', 'netlify/functions'];
/** No site keeps its pages more than 32 folders deep. */
const FIRST_SEGMENTS = /^(\/[^/?]+){1,32}/;
/** Most pages share the folders above them, so each of those is looked at once. */
const answersByFolder = new WeakMap();
const FILES_ONLY = {
    assumesAppFallback: true,
    route: (request, build) => searchWithPhp(request, build) ?? build.notFound(request),
};
/** A server runs a PHP file, also as the index of its folder, so what it answers is not known. */
function searchWithPhp(request, build) {
    const found = build.search(request) ?? build.fileAt(`${(0,address/* asFolder */.hS)((0,address/* withoutQuery */.j$)(request.path))}index.php`);
    return found?.type === 'file' && found.file.endsWith('.php') ? routing/* RUN_TIME */.id : found;
}
/** How a site is served if nothing names its platform. */
async function readUnknown(config) {
    if (!config.find(...RULE_FILES, ...FUNCTION_FOLDERS))
        return FILES_ONLY;
    const load = async () => (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(622)]).then(__webpack_require__.bind(__webpack_require__, 60622))).readRuleFiles;
    const [platform] = await readDeployedConfig({ readsRuleFiles: true, load }, config, true);
    return platform;
}
/**
 * Any folder may hold an .htaccess, and it is slow to list them all. So only the folders of each path that is asked
 * for are looked at, and Apache's rules are loaded when one has such a file.
 */
function withInnerHtaccess(unknown, config) {
    const rules = [...(unknown.rules ?? [])];
    let current = unknown;
    let loading;
    const loadApache = async () => {
        current = (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(9473)]).then(__webpack_require__.bind(__webpack_require__, 89473))).readApacheFolders(config, unknown);
        rules.push(...(current.rules ?? []));
    };
    return {
        ...unknown,
        rules,
        prepare(path, files) {
            if (!loading && hasHtaccess(FIRST_SEGMENTS.exec(path)?.[0] ?? '', files))
                loading = loadApache();
            return loading;
        },
        route: (request, build) => current.route(request, build),
    };
}
/** Whether a folder below the top has an .htaccess, or one above it does. The path has no closing slash. */
function hasHtaccess(folder, files) {
    if (folder === '')
        return false;
    const above = folder.slice(0, folder.lastIndexOf('/'));
    const answers = (0,collections/* cached */.PO)(answersByFolder, files, () => new Map());
    return files.fileAt(`${folder}/.htaccess`) !== undefined || (0,collections/* cached */.PO)(answers, above, () => hasHtaccess(above, files));
}

;// CONCATENATED MODULE: ./src/site/platforms/choose-platforms.ts












// Platforms find the static files of Angular and of some other frameworks in such a folder by themselves.
const INNER_FOLDERS = ['.', 'browser', 'client'];
/**
 * Gives the platforms that may serve a build at an origin. There is always at least one. The code of a platform is
 * loaded only if something shows that the site is there.
 */
async function readPlatforms(build, { host, ownConfigOnly = false }) {
    const own = new platforms_config/* PlatformConfig */._y(build, build.folder);
    if (host === 'none') {
        const platform = await readUnknown(own.without(['_redirects', ...FUNCTION_FOLDERS]));
        return async () => [platform];
    }
    const config = ownConfigOnly ? own : new platforms_config/* PlatformConfig */._y(build, build.projectFolder, await findDeploySteps(build));
    const names = host ? [host] : policy/* PLATFORM_NAMES */.Z6;
    const candidates = await Promise.all(names.map((name) => readCandidate(name, config, ownConfigOnly)));
    const choose = async (origin) => {
        for (const evidence of [{ names: [host] }, ...findEvidence(origin, config)]) {
            const platforms = await chooseByEvidence(evidence, candidates, config);
            if (platforms.length > 0)
                return platforms;
        }
        return chooseByConfig(candidates, config);
    };
    // Only the domain of a platform changes the choice, so all other origins share one.
    const chosen = new Map();
    return (origin) => (0,collections/* cached */.PO)(chosen, platformsOfDomain(origin).length > 0 ? origin : '', () => choose(origin));
}
async function readCandidate(name, config, ownConfigOnly) {
    const { build } = config;
    const { configFiles = [], markers = [], needsConfig } = known_platforms/* PLATFORMS */.P[name];
    // A monorepo may keep a platform's config at its top. That config counts if it names this build or its project.
    const outerFiles = ownConfigOnly || config.find(...configFiles) ? [] : findAbove(build.projectFolder, configFiles);
    for (const file of outerFiles) {
        const all = await readSites(name, config.with(file)).catch(platforms_config/* ignoreBadConfig */.w$);
        if (all.some((site) => namesBuild(site, build)))
            return { name, sites: all.filter((site) => mayDeploy(site, build)) };
    }
    try {
        const all = config.find(...configFiles, ...markers) ? await readSites(name, config) : [];
        const sites = all.filter((site) => mayDeploy(site, build));
        const file = sites.length === 0 && all[0]?.outputFolder?.configFile;
        const notes = file ? [`${(0,format/* quote */.hD)(file)} was left out, because it does not deploy ${(0,format/* quote */.hD)(build.folder)}.`] : [];
        const mayHaveConfig = Boolean(needsConfig || file || outerFiles[0] || (ownConfigOnly && configFiles[0]));
        return { name, sites, notes, mayHaveConfig };
    }
    catch (error) {
        if (error instanceof platforms_config/* ConfigError */.xL)
            return { name, sites: [], error };
        throw error;
    }
}
async function readSites(name, config, isCertain = false) {
    const sites = await readDeployedConfig(known_platforms/* PLATFORMS */.P[name], config, isCertain);
    return sites.map((site) => ({ ...site, name: site.target ? `${name} ${site.target}` : name }));
}
/** These files, in the folders above a project up to the working folder. The nearest is first. */
function findAbove(projectFolder, names) {
    const path = (0,disk/* pathWithin */.RY)('.', projectFolder);
    const folders = path ? ['/', ...(0,address/* foldersOf */.pd)(`/${path}`)].reverse() : [];
    return folders.flatMap((folder) => names.map((name) => folder.slice(1) + name)).filter((file) => (0,disk/* exists */.t2)(file));
}
function namesBuild(site, build) {
    if (site.outputFolder)
        return mayDeploy(site, build);
    return site.projectFolder !== undefined && (0,disk/* realPath */.Ye)(site.projectFolder) === (0,disk/* realPath */.Ye)(build.projectFolder);
}
/** False if the config deploys another folder. In a monorepo, it may give the path from the top of the repository. */
function mayDeploy({ outputFolder }, build) {
    if (!outputFolder)
        return true;
    const built = (0,site_files/* foldersOfBuild */.NI)(build);
    const path = outputFolder.path.replaceAll('\\', '/').replace(/^\/+/, '');
    for (let below = (0,external_node_path_.resolve)(outputFolder.configFile); below !== (0,external_node_path_.dirname)(below); below = (0,external_node_path_.dirname)(below)) {
        if (INNER_FOLDERS.some((inner) => built.includes((0,disk/* realPath */.Ye)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(below), path, inner)))))
            return true;
    }
    return false;
}
/** The strongest evidence comes first. */
function findEvidence(origin, { deploySteps }) {
    const isSet = (variable = '') => /^(1|true)$/.test(process.env[variable] ?? '');
    const workflows = (0,format/* formatList */.ki)((0,collections/* unique */.Am)(deploySteps.map(({ file }) => (0,format/* quote */.hD)(file))));
    return [
        { names: platformsOfDomain(origin), reason: `its address is ${(0,format/* quote */.hD)(origin)}` },
        { names: policy/* PLATFORM_NAMES */.Z6.filter((name) => isSet(known_platforms/* PLATFORMS */.P[name].buildVariable)), reason: 'it is being built there' },
        { names: deploySteps.map(({ platform }) => platform), reason: `it is deployed there by ${workflows}` },
    ];
}
function platformsOfDomain(origin) {
    return policy/* PLATFORM_NAMES */.Z6.filter((name) => known_platforms/* PLATFORMS */.P[name].domain?.test(origin));
}
async function chooseByEvidence({ names, reason }, candidates, config) {
    const named = candidates.filter(({ name }) => names.includes(name));
    const others = candidates.filter((each) => !named.includes(each) && (each.sites.length > 0 || each.error));
    const list = (some) => (0,format/* formatList */.ki)(some.map(({ name }) => (0,format/* quote */.hD)(name)));
    const note = `The config for ${list(others)} was left out. The site is on ${list(named)}, as ${reason}. If it is not, set \`host\`.`;
    const platforms = [];
    for (const { name, sites, mayHaveConfig, error, notes = [] } of named) {
        if (error)
            throw error;
        const takesDefaults = sites.length === 0 && !(mayHaveConfig && reason);
        const defaults = takesDefaults
            ? await readSites(name, config.without(known_platforms/* PLATFORMS */.P[name].configFiles ?? []), true)
            : [];
        for (const site of [...sites, ...defaults]) {
            // Only GitHub Pages reads a CNAME file.
            const ignoresCname = name !== 'github-pages' || site.ignoresCname;
            platforms.push(withRemarks({ ...site, ignoresCname }, others.length > 0 ? [...notes, note] : notes));
        }
    }
    return platforms;
}
async function chooseByConfig(candidates, config) {
    const platforms = candidates.flatMap(({ sites }) => sites);
    const errors = candidates.flatMap(({ error }) => error ?? []);
    if (errors[0] && platforms.length === 0)
        throw errors[0];
    const isOwned = candidates.some(({ name, sites }) => sites.length > 0 && !known_platforms/* PLATFORMS */.P[name].mayBeLeftOver);
    if (!isOwned && config.find(...RULE_FILES))
        platforms.push(await readUnknown(config));
    if (platforms.length === 0)
        platforms.push(withInnerHtaccess(await readUnknown(config), config));
    // Pages and Workers read the same file, and so have the same error.
    const problems = (0,collections/* unique */.Am)(errors, ({ message }) => message).map(({ problem }) => problem);
    const notes = (0,collections/* unique */.Am)(candidates.flatMap(({ notes = [] }) => notes));
    return platforms.map((platform) => withRemarks(platform, notes, problems));
}

// EXTERNAL MODULE: ./src/site/folder/build-files.ts
var build_files = __webpack_require__(65094);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/site/file-tree.ts
var file_tree = __webpack_require__(80630);
// EXTERNAL MODULE: ./src/site/paths.ts
var paths = __webpack_require__(1319);
;// CONCATENATED MODULE: ./src/site/folder/folder-files.ts





// Platforms serve 200.html in place of a page that is not there.
const ERROR_PAGE = /\/(200|404|500|_not-found|_global-error)(\.html|\/)?$/;
/** Names that people take for one another. */
const LOOKALIKES = [/^robots?\.txt(\.txt)?$/i, /^sitemap([-_]index)?\.(xml|xml\.gz|txt)$/i];
/** What a folder tells of its files, besides answering requests. */
class FolderFiles {
    files;
    platform;
    rootPath;
    server;
    allPagePaths;
    constructor(files, platform) {
        this.files = files;
        this.platform = platform;
        this.rootPath = files.rootPath;
        this.server = files.build.server;
    }
    find(path) {
        return this.files.fileAtAnySpelling((0,address/* withoutQuery */.j$)(path))?.file;
    }
    pagePaths() {
        if (!this.allPagePaths) {
            const inLayers = this.files.layers.flatMap((layer) => this.pagePathsIn(layer));
            const paths = new Set(inLayers.concat(this.platform.pagePaths?.() ?? []));
            this.allPagePaths = [...paths].filter((path) => !ERROR_PAGE.test(path));
        }
        return this.allPagePaths;
    }
    pathOf(file) {
        // A layer with a suffix may share its folder with one that has none, so it goes first.
        for (const { tree, mountPath, suffix } of this.files.layers.toSorted((a, b) => b.suffix.length - a.suffix.length)) {
            const path = (0,disk/* pathWithin */.RY)(tree.folder, file);
            if (!path?.endsWith(suffix))
                continue;
            return this.rootPath + mountPath.slice(1) + (0,paths/* pathFor */.p0)(path.slice(0, path.length - suffix.length).split('/'));
        }
        return undefined;
    }
    topNames() {
        return [...new Set(this.topTrees().flatMap((tree) => tree.topNames()))];
    }
    findMisnamed(path) {
        const wanted = this.files.fromTop((0,address/* withoutQuery */.j$)(path)).slice(1);
        const family = LOOKALIKES.find((names) => names.test(wanted));
        if (!family)
            return undefined;
        for (const tree of this.topTrees()) {
            const name = tree.topNames().find((each) => each !== wanted && family.test(each));
            if (name)
                return (0,disk/* inFolder */._z)(tree.folder, name);
        }
        return undefined;
    }
    findUncopied(path) {
        const names = (0,paths/* namesOf */.eZ)(this.files.fromTop((0,address/* withoutQuery */.j$)(path)));
        return this.files.build.staticFolders?.map((folder) => new file_tree/* FileTree */.h(folder).find(names)?.file).find(Boolean);
    }
    sourceOf(file) {
        const path = this.pathOf(file);
        if (!path)
            return undefined;
        const generator = this.files.build.generatedFrom?.get(this.files.fromTop(path));
        if (generator)
            return { file: generator, isCopy: false };
        // A file that a later step overwrote has another source.
        const original = this.findUncopied(path);
        return original && haveSameBytes(original, file) ? { file: original, isCopy: true } : undefined;
    }
    topTrees() {
        return this.files.layers.flatMap(({ tree, mountPath, suffix }) => (mountPath === '/' && !suffix ? tree : []));
    }
    pagePathsIn({ tree, mountPath, suffix }) {
        if (suffix)
            return [];
        const prefix = this.rootPath + mountPath.slice(1);
        return Array.from(tree.files(paths/* HTML_FILE */.by), (names) => {
            const path = prefix + (0,paths/* pathFor */.p0)(names);
            if (/\/index\.html?$/.test(path))
                return `${(0,paths/* stemOf */.Vc)(path)}/`;
            return this.files.build.hasCleanUrls ? (0,paths/* stemOf */.Vc)(path) : path;
        });
    }
}
/** For robots.txt and sitemaps, of which a sitemap may be the larger. */
function haveSameBytes(...files) {
    const [a, b] = files.map((file) => (0,disk/* readFile */.TA)(file, limits/* LIMITS */.b.sitemapBytes));
    return a instanceof Uint8Array && b instanceof Uint8Array && Buffer.compare(a, b) === 0;
}

// EXTERNAL MODULE: ./src/http/redirects.ts
var redirects = __webpack_require__(10549);
// EXTERNAL MODULE: ./src/http/request.ts
var request = __webpack_require__(87777);
// EXTERNAL MODULE: ./src/http/response.ts
var response = __webpack_require__(18621);
;// CONCATENATED MODULE: ./src/site/folder/platform-router.ts



/**
 * Under a base path, rules may name a whole path, or a path from the top of the folder: that depends on how the
 * site is put there. Whole paths come first. The others can add a header, or answer where nothing else does.
 */
function platformRouter(files, platform, isApp) {
    const { rootPath } = files;
    const build = serveBuild(files, platform, isApp);
    if (rootPath === '/' || platform.knowsBasePath)
        return (request) => platform.route(request, build);
    const buildAtTop = serveBuild(files.under('/'), platform, isApp);
    return (request) => {
        const whole = platform.route(request, build);
        if (!platform.rules?.some((list) => list.size > 0))
            return whole;
        const path = files.fromTop((0,address/* withoutQuery */.j$)(request.path)) + (0,address/* queryOf */.E2)(request.path);
        const own = platform.route({ origin: request.origin, path }, buildAtTop);
        if ((isMiss(whole) || isLogin(own)) && own.source)
            return underRoot(own, rootPath);
        return own.headers?.length && !whole.headers?.length ? { ...whole, headers: own.headers } : whole;
    };
}
function underRoot(answer, rootPath) {
    if (answer.type !== 'redirect' || !isPath(answer.location) || (0,address/* isUnder */.Jo)(answer.location, rootPath))
        return answer;
    return { ...answer, location: rootPath + answer.location.slice(1) };
}
/** Puts the framework's router, its server and the fall-back of an app behind the few calls that a platform makes. */
function serveBuild(files, platform, isApp) {
    const { router, runTimePaths = [], server } = files.build;
    const anySpelling = (path) => files.fileAtAnySpelling(path);
    return {
        rootPath: files.rootPath,
        hasFolder: (path) => files.hasFolder(path),
        fileAt: (path) => files.fileAt(path),
        anySpelling,
        search(request, searchFiles = anySpelling) {
            const { reservedPath } = platform;
            if (reservedPath && request.path.startsWith(reservedPath))
                return anySpelling((0,address/* withoutQuery */.j$)(request.path)) ?? routing/* RUN_TIME */.id;
            if (router) {
                const answer = router(request);
                return isMiss(answer) ? undefined : answer;
            }
            const path = (0,address/* withoutQuery */.j$)(request.path);
            const isRunTime = runTimePaths.includes(files.fromTop(path));
            return searchFiles(path, request) ?? (isRunTime ? routing/* RUN_TIME */.id : undefined);
        },
        notFound(request, fallsBackToHome = isApp && platform.assumesAppFallback) {
            const answer = router?.(request);
            if (answer && answer.type !== 'status')
                return answer;
            if (platform.hasUnseenRules || (server && !answer))
                return routing/* MAYBE_RUN_TIME */.fU;
            return answer ?? (fallsBackToHome ? anySpelling(files.rootPath) : undefined) ?? routing/* NOT_FOUND */.p2;
        },
    };
}
/** No file and no rule has the path, so a platform's later rules get their turn. */
function isMiss(answer) {
    if (answer.source)
        return false;
    return answer.type === 'run-time' ? !answer.isCertain : answer.type === 'status' && answer.status === 404;
}
function isLogin(answer) {
    return answer.type === 'status' && (0,response/* wantsLogin */.TL)(answer);
}
function isPath(location) {
    return /^\/(?![/\\])/.test(location ?? '');
}

;// CONCATENATED MODULE: ./src/site/folder/folder-server.ts









const ASK_RUNNING_SITE = 'Check the running site: set `start`, or deploy a preview and give its URL as `site`.';
const MADE_AT_RUN_TIME = {
    kind: 'run-time',
    cause: 'is made at run time, so the build does not hold it',
    fix: ASK_RUNNING_SITE,
};
const NO_FILE = {
    kind: 'maybe-run-time',
    cause: 'has no file in the build, and may be made at run time',
    fix: ASK_RUNNING_SITE,
};
const NO_LOCATION_FIX = 'Give the redirect a target. Next.js 14 prerenders `redirect()` with none, so use `redirects` in next.config.';
/** Answers requests from a build, as one platform will. */
class FolderServer {
    files;
    platform;
    deployment;
    routers;
    constructor(files, platform, deployment) {
        this.files = files;
        this.platform = platform;
        this.deployment = deployment;
        this.routers = { site: platformRouter(files, platform, false), app: platformRouter(files, platform, true) };
    }
    async get({ path }, { purpose, isApp }) {
        if (purpose === 'page')
            return this.toResponse(await this.getPage(path, isApp), purpose);
        return this.toResponse(await ((0,request/* isForCrawlerFile */.G)(purpose) ? this.getCrawlerFile(path) : this.getScript(path)), purpose);
    }
    async getPage(path, isApp = false) {
        // Something else serves the rest of the origin.
        if (!this.serves(path))
            return answered(path, routing/* MAYBE_RUN_TIME */.fU);
        return (0,redirects/* followRedirects */.F)(path, limits/* PROTOCOL */.n.pageRedirects, (each) => this.hop(each, isApp));
    }
    /** If the site has a base path that the user did not give, it is in the URL of each script but not on the disk. */
    async getScript(path) {
        const last = await this.getPage(path);
        const { baseUrl, isGiven } = this.deployment;
        const mayLackBasePath = !isGiven && (this.platform.name === undefined || baseUrl.origin === '');
        if (!mayLackBasePath || servesOtherThanHtml(last.answer))
            return last;
        const segments = (0,address/* withoutQuery */.j$)(path).split('/');
        for (let count = 2; count < segments.length; count++) {
            const found = this.files.fileAt(`/${segments.slice(count).join('/')}`);
            if (found)
                return answered(path, found);
        }
        return last;
    }
    /** For robots.txt and sitemaps, ignore fall-back pages, and use the file even if a rule would hide it. */
    async getCrawlerFile(asked) {
        const { rootPath } = this.files;
        const path = asked.startsWith(rootPath) ? asked : rootPath + asked.slice(1);
        const last = await this.getPage(path);
        const { answer } = last;
        // A login for the whole site is reported once, for its pages.
        const isOwnLogin = isLogin(answer) && !isLogin((await this.hop(rootPath)).answer);
        if (servesOtherThanHtml(answer) || isOwnLogin)
            return last;
        const found = this.files.fileAt((0,address/* withoutQuery */.j$)(path));
        const isOverruled = answer.type === 'run-time' && answer.source;
        if (found)
            return answered(path, isOverruled ? { ...answer, isCertain: true } : found);
        // A rule that sends every other path away does not say where this file is.
        const isCatchAll = answer.type === 'redirect' && (await this.hop(`${path}x`)).answer.type === 'redirect';
        return answer.type === 'file' || isCatchAll || isLogin(answer) ? answered(path, routing/* NOT_FOUND */.p2) : last;
    }
    /** One request. A redirect is followed only while it stays on the origin and under the root path. */
    async hop(path, isApp = false) {
        await this.platform.prepare?.(path, this.files);
        const { origin } = this.deployment.baseUrl;
        const answer = this.routers[isApp ? 'app' : 'site']({ origin, path });
        if (answer.type !== 'redirect')
            return { answer };
        const { location, status, source } = answer;
        if (location === undefined) {
            return { answer, failure: { ...(0,redirects/* badRedirect */.o)(`answers ${status} with no Location header`), fix: NO_LOCATION_FIX } };
        }
        const to = isPath(location) ? { origin, path: (0,address/* requestPath */.Zq)(location) } : (0,address/* resolveAddress */.tG)(location, { origin, path });
        if (!to) {
            return { answer, failure: (0,redirects/* badRedirect */.o)(`redirects to ${(0,format/* quote */.hD)((0,address/* maskUrl */.yP)(location))}, which is not a web address`) };
        }
        const staysOnSite = to.origin === origin && this.serves(to.path);
        return { answer, redirect: { status, to, source }, next: staysOnSite ? to.path : undefined };
    }
    serves(path) {
        return (0,address/* isUnder */.Jo)((0,address/* withoutQuery */.j$)(path), this.files.rootPath);
    }
    toResponse({ answer, url: path, redirects, failure }, purpose) {
        // A bad redirect is blamed on the last rule that took part in it.
        const source = answer.source ?? (failure && redirects.findLast((each) => each.source)?.source);
        const known = { redirects, source, ...this.headersOf(answer, path) };
        if (answer.type === 'file') {
            const { file, failure } = answer;
            const body = failure || (purpose === 'page' && !(0,paths/* isHtmlFile */.aR)(file)) ? undefined : { file };
            return { name: file, status: failure ? 0 : 200, failure, body, ...known };
        }
        const name = this.files.nameOf(path);
        if (answer.type !== 'run-time')
            return { name, status: answer.status, failure, ...known };
        return { name, status: 0, failure: answer.isCertain ? MADE_AT_RUN_TIME : NO_FILE, ...known };
    }
    headersOf(answer, path) {
        const { baseUrl, isGiven } = this.deployment;
        const headers = [...(this.files.build.headersFor?.(path) ?? []), ...(answer.headers ?? [])];
        // If the origin of a preview is only assumed, `wrong-origin` reports it.
        if (isGiven && this.platform.hidesOrigin?.(baseUrl.origin))
            headers.unshift({ name: 'x-robots-tag', value: 'noindex' });
        if (headers.length === 0)
            return { robotsTags: [] };
        const named = (wanted) => headers.flatMap(({ name, ...header }) => (name === wanted ? header : []));
        return {
            robotsTags: named('x-robots-tag'),
            canonical: (0,response/* canonicalOf */.qe)({ link: named('link').map(({ value }) => value) }),
            refresh: named('refresh')[0]?.value,
        };
    }
}
function answered(path, answer) {
    return { answer, url: path, redirects: [] };
}
function servesOtherThanHtml(answer) {
    return answer.type === 'file' && !(0,paths/* isHtmlFile */.aR)(answer.file);
}

;// CONCATENATED MODULE: ./src/site/folder/open-folder.ts






/** A build that answers as its platforms will. Their config is read now, and no page is ever read. */
async function openFolder(build, options = {}) {
    const platformsAt = await readPlatforms(build, options);
    const files = new build_files/* BuildFiles */.k(build);
    return {
        name: build.folder,
        kind: 'folder',
        basePath: build.basePath ?? '/',
        ownsOrigin: () => false,
        async deployedAt(deployment) {
            const { origin, path } = deployment.baseUrl;
            const platforms = await platformsAt(origin);
            return platforms.map((platform) => folderSite(files.under(path), platform, deployment));
        },
    };
}
function folderSite(built, platform, deployment) {
    const files = platform.ignoresCase ? built.ignoringCase() : built;
    const { server, problems = [], rules = [] } = files.build;
    const folderServer = new FolderServer(files, platform, deployment);
    return {
        get: (url, options) => folderServer.get(url, options),
        platform: platform.name,
        canReadEveryPage: true,
        canAskAsGooglebot: false,
        knowsEveryRedirect: platform.name !== undefined && !platform.hasUnseenRedirects && !platform.hasUnseenRules,
        ignoresCname: platform.ignoresCname,
        files: new FolderFiles(files, platform),
        configProblems: [...(server ? [] : problems), ...(platform.problems ?? [])],
        // Some rules are found, or given up, only while pages are asked for.
        get notes() {
            const lists = [...rules, ...(platform.rules ?? [])];
            return [...(platform.notes ?? []), ...leftOutNotes(lists, deployment.baseUrl.origin)];
        },
    };
}
function leftOutNotes(rules, origin) {
    const byFile = (0,collections/* groupBy */.$z)(rules.flatMap((list) => list.leftOut(origin)), ({ file }) => file);
    return [...byFile.values()].map((sources) => {
        const rule = `The rule at ${(0,format/* quote */.hD)((0,format/* formatLocation */.j$)(sources[0]))}${(0,format/* andMore */.v)(sources.length, 'rule')}`;
        const advice = origin ? '' : ' If it names a host, give `origin`.';
        return `${rule} was left out, because its condition or pattern cannot be evaluated.${advice}`;
    });
}


/***/ }),

/***/ 33411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LG: () => (/* binding */ askFrameworks),
/* harmony export */   Y: () => (/* binding */ SVELTEKIT_OUTPUT),
/* harmony export */   iw: () => (/* binding */ SVELTEKIT_CLOUDFLARE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65211);
/* harmony import */ var _discover_site_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44190);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97142);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66092);
/* harmony import */ var _start_commands_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5600);






const READERS = [
    readVercelOutput,
    readNext,
    readNuxt,
    readSvelteKit,
    readAstro,
    readReactRouter,
    readAngular,
    readGatsby,
    readClientAndServer,
];
const SVELTEKIT_CLOUDFLARE = '.svelte-kit/cloudflare';
/** Each adapter reads this. The default adapter writes nothing else, unless it runs on a platform that it knows. */
const SVELTEKIT_OUTPUT = '.svelte-kit/output';
const SVELTEKIT_MARK = '_app/version.json';
const MAX_BASE_PATH_DEPTH = 3;
/** The first framework that knows a folder reads it. */
async function askFrameworks(folder, project) {
    for (const read of READERS) {
        const output = await read(folder, project);
        if (output)
            return output;
    }
    return undefined;
}
/** What any framework's Vercel adapter writes, and `vercel build`. The platform reads its config.json. */
function readVercelOutput(folder) {
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder) !== 'output' || !(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'config.json'))
        return undefined;
    const server = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(folder, 'functions').length > 0 ? {} : undefined;
    if (!server && !(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'static'))
        return undefined;
    return { folder, layers: [{ folder: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'static') }], server };
}
async function readNext(folder) {
    const asExport = (files) => ({ ...(0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files), otherFolders: ['.next'], hasCleanUrls: true });
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'routes-manifest.json') || (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'index.html')) {
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, '_next') && (0,_discover_site_files_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSite */ .sH)(folder) ? asExport(folder) : undefined;
    }
    const exported = findNextExport(folder);
    return exported ? asExport(exported) : (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(4907)]).then(__webpack_require__.bind(__webpack_require__, 74907))).readNextServer(folder);
}
/** An export leaves `.next` behind as well, which looks like a server build. This finds the folder to use instead. */
function findNextExport(folder) {
    const project = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
    const { outDirectory } = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(folder, 'export-detail.json');
    if (!outDirectory && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'required-server-files.json'))
        return undefined;
    // The recorded path is absolute, and the project may have been moved since.
    const names = String(outDirectory ?? 'out')
        .split(/[\\/]+/)
        .filter(Boolean);
    return names.map((_, start) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project, ...names.slice(start))).find(_discover_site_files_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSite */ .sH);
}
/** Nuxt builds with Nitro, so this also reads the builds of other frameworks that do. */
async function readNuxt(folder, project) {
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'nitro.json') && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'public')) {
        const { readNitro } = await __webpack_require__.e(/* import() */ 5025).then(__webpack_require__.bind(__webpack_require__, 85025));
        return { ...readNitro(folder, project), otherFolders: ['.output', 'dist'] };
    }
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, '_nuxt') ? (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(folder, (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .findHostedServer */ .g4)(folder, project)) : undefined;
}
function readSvelteKit(folder, project) {
    const layered = (names, basePath = '/') => {
        const layers = names.map((name) => ({ folder: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name, basePath, '.') }));
        return { folder, layers, basePath, rootPath: basePath, hasCleanUrls: true };
    };
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'handler.js') && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'client')) {
        const server = { startCommand: (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeCommand */ .Ei)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'index.js'), project) };
        return { ...layered(['prerendered', 'client'], findSvelteKitBase(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'client'))), server };
    }
    if (folder.endsWith(SVELTEKIT_OUTPUT) && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'client')) {
        const output = layered(['prerendered/pages', 'prerendered/dependencies', 'client']);
        return { ...output, server: {}, otherFolders: ['build', SVELTEKIT_CLOUDFLARE] };
    }
    const basePath = findSvelteKitBase(folder, folder.endsWith(SVELTEKIT_CLOUDFLARE) ? MAX_BASE_PATH_DEPTH : 0);
    return basePath ? { ...layered(['.'], basePath), server: (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .findHostedServer */ .g4)(folder, project) } : undefined;
}
/** The adapters that have a server put the files in folders that spell the base path. */
function findSvelteKitBase(folder, depth = MAX_BASE_PATH_DEPTH) {
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, SVELTEKIT_MARK))
        return '/';
    for (const inner of depth > 0 ? (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(folder) : []) {
        const rest = findSvelteKitBase(inner, depth - 1);
        if (rest)
            return `/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(inner)}${rest}`;
    }
    return undefined;
}
function readAstro(folder, project) {
    const config = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findScript */ .fv)(project, 'astro.config');
    if (!config)
        return undefined;
    const [files, entry] = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'client'), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'server/entry.mjs')];
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(entry)) {
        // A site with no static file leaves nothing in the folder to know it by.
        const server = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder) === 'dist' ? (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .findHostedServer */ .g4)(folder, project) : undefined;
        return server && (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(folder, server);
    }
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'server/wrangler.json'))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files, { startCommand: _start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .WRANGLER_DEV */ .TC });
    // In the Node adapter's other mode, the entry is only a handler for a server of the project's own.
    const isStandalone = /["']standalone["']/.test((0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readCode */ .wr)(config));
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files, { startCommand: isStandalone ? (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeCommand */ .Ei)(entry, project) : (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .npmStart */ .y9)(project) });
}
function readReactRouter(folder, project) {
    const [files, entry] = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'client'), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'server/index.js')];
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(files) || !(0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findScript */ .fv)(project, 'react-router.config'))
        return undefined;
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'server/wrangler.json'))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files, { startCommand: _start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .WRANGLER_DEV */ .TC });
    // A build with `ssr: false` may leave behind the server that prerendered its pages.
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'server') || /^(const|var) ssr = false;/m.test((0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readSource */ .o$)(entry)))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files);
    // Where the server's package is not installed, npx would download another one by the command's name.
    const canServe = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .hasDependency */ .ws)(project, '@react-router/serve') && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(entry);
    const serve = canServe ? `npx react-router-serve ${(0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .commandPath */ .pM)(entry, project)}` : undefined;
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files, { startCommand: (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .npmStart */ .y9)(project) ?? serve });
}
function readAngular(folder, project) {
    const [files, entry] = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'browser'), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'server/server.mjs')];
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(files) || (0,_discover_site_files_js__WEBPACK_IMPORTED_MODULE_1__/* .hasHomePage */ .Do)(folder))
        return undefined;
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(entry))
        return (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files, { startCommand: (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeCommand */ .Ei)(entry, project) });
    const isApp = ['index.html', 'index.csr.html'].some((name) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(files, name));
    // An app in several languages has a folder for each, and no page at the top.
    const isAngular = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, '3rdpartylicenses.txt') || (isApp && (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(project, 'angular.json'));
    return isAngular ? (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files) : undefined;
}
function readGatsby(folder, project) {
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, 'page-data/app-data.json'))
        return undefined;
    // This is written only for a site with pages that are deferred, or rendered on each request.
    const hasServer = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(project, '.cache/page-ssr/index.js');
    return (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(folder, hasServer ? { startCommand: 'npx gatsby serve --port $PORT' } : undefined);
}
/** Any other framework that writes a `client` folder beside a `server` folder, as most that build with Vite do. */
function readClientAndServer(folder, project) {
    const files = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'client');
    // Many projects keep their sources in two folders of these names.
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(files) || folder === project || (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(files, 'package.json'))
        return undefined;
    // A static site may have two sections of these names.
    if ((0,_discover_site_files_js__WEBPACK_IMPORTED_MODULE_1__/* .hasHomePage */ .Do)(folder))
        return undefined;
    return (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(folder, 'server').some(_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isScript */ .Kh) ? (0,_build_js__WEBPACK_IMPORTED_MODULE_5__/* .outputIn */ .D)(files, { startCommand: (0,_start_commands_js__WEBPACK_IMPORTED_MODULE_4__/* .npmStart */ .y9)(project) }) : undefined;
}


/***/ }),

/***/ 10587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ withSources),
/* harmony export */   x: () => (/* binding */ STATIC_FOLDERS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97142);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66092);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33411);




const STATIC_FOLDERS = ['public', 'static'];
const GENERATED_FILES = ['robots.txt', 'sitemap.xml', 'sitemap-index.xml', 'sitemap_index.xml'];
/** The folders whose files are routes, in Nuxt, SvelteKit, Astro and React Router. */
const ROUTE_FOLDERS = ['server/routes', 'src/routes', 'src/pages', 'app/routes'];
/** A folder that adds nothing to a route's path: a group such as `(seo)`, `[[lang]]`, or React Router's `_seo+`. */
const GROUP = /\/(\([^/]*\)|\[\[[^./]*\]\]|(?<=app\/routes\/.*)_[^/]*)$/;
/** The modules of Nuxt that answer a path from the server. */
const NUXT_MODULES = {
    'robots.txt': /["'](@nuxtjs\/(robots|seo)|nuxt-simple-robots)["']/,
    'sitemap.xml': /["'](@nuxtjs\/(sitemap|seo)|nuxt-simple-sitemap)["']/,
};
/** Adds what the project's sources tell. They are the same whichever adapter wrote the output. */
function withSources(output, projectFolder) {
    const { folder, layers, server, router } = output;
    if (projectFolder === folder)
        return { ...output, projectFolder };
    const generatedFrom = new Map();
    for (const name of GENERATED_FILES) {
        const file = findGenerator(name, projectFolder);
        if (file)
            generatedFrom.set(`/${name}`, file);
    }
    const isBuilt = (path) => layers.some((layer) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(layer.folder, path));
    const staticFolders = STATIC_FOLDERS.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(projectFolder, name));
    return {
        ...output,
        projectFolder,
        server: server && describeServer(server, projectFolder),
        // A router knows from the build itself what it makes at run time.
        runTimePaths: server && !router ? [...generatedFrom.keys()].filter((path) => !isBuilt(path)) : [],
        staticFolders: staticFolders.filter((each) => each !== folder && (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(each)),
        generatedFrom,
    };
}
/** The source file that generates a file such as `robots.txt`. */
function findGenerator(name, project) {
    return (findNextRoute(name, project) ??
        ROUTE_FOLDERS.map((folder) => findRouteFile(name, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project, folder))).find(Boolean) ??
        findConfiguredRoute(name, project));
}
function findNextRoute(name, project) {
    if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(project, '.next') && !(0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findScript */ .fv)(project, 'next.config'))
        return undefined;
    const paths = [`app/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(name).name}`, `app/${name}/route`, `pages/${name}`];
    const copied = alsoInSrc(`app/${name}`).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project, path));
    return (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findScript */ .fv)(project, ...paths.flatMap(alsoInSrc)) ?? copied.find((file) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(file));
}
function findRouteFile(name, folder) {
    for (const path of (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listFolder */ .bt)(folder)) {
        const entry = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
        const route = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(entry) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(entry).name : entry;
        const isNamed = route.replace(/\[\[.*?\]\]|[[\]]|\.get$/g, '') === name;
        if (isNamed && (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(entry))
            return path;
        const inside = isNamed ? (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findScript */ .fv)(path, '+server', 'route', 'index') : undefined;
        const found = inside ?? (GROUP.test(path) ? findRouteFile(name, path) : undefined);
        if (found)
            return found;
    }
    return undefined;
}
/** A module in the config of Nuxt, or a line in the routes of React Router. */
function findConfiguredRoute(name, project) {
    const [nuxtConfig, routes] = [(0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findScript */ .fv)(project, 'nuxt.config'), (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findScript */ .fv)(project, 'app/routes')];
    if (NUXT_MODULES[name]?.test((0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readCode */ .wr)(nuxtConfig)))
        return nuxtConfig;
    const paths = [...(0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readCode */ .wr)(routes).matchAll(/\broute\(\s*["'`]\/?([^"'`]+)/g)].map(([, path]) => path);
    return paths.includes(name) ? routes : undefined;
}
function describeServer({ startCommand }, project) {
    // These may set a header on the answers of Next.js, Astro, SvelteKit and Nuxt.
    const scripts = [...alsoInSrc('proxy'), ...alsoInSrc('middleware'), 'src/middleware/index', 'src/hooks.server'];
    const middleware = scripts.flatMap((path) => (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findScript */ .fv)(project, path) ?? []);
    middleware.push(...(0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listFolder */ .bt)(project, 'server/middleware'));
    // SvelteKit can serve its build, whichever platform that is for.
    const preview = (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .exists */ .t2)(project, _outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .SVELTEKIT_OUTPUT */ .Y, 'server') ? 'npx vite preview --port $PORT' : undefined;
    return {
        startCommand: startCommand ?? preview,
        likelyBasePath: findBasePath(project),
        middleware: middleware[0],
        robotsTagMiddleware: middleware.find((file) => /x-robots-tag/i.test((0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSource */ .o$)(file))),
    };
}
function findBasePath(project) {
    const config = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findScript */ .fv)(project, 'astro.config', 'react-router.config') ?? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(project, 'angular.json');
    const [, path] = /\b(?:base|basename|baseHref)["']?\s*:\s*["'`]([\w./-]+)["'`]/.exec((0,_project_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readCode */ .wr)(config)) ?? [];
    return path && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('/', path, '/');
}
function alsoInSrc(path) {
    return [path, `src/${path}`];
}


/***/ }),

/***/ 5600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ei: () => (/* binding */ nodeCommand),
/* harmony export */   TC: () => (/* binding */ WRANGLER_DEV),
/* harmony export */   g4: () => (/* binding */ findHostedServer),
/* harmony export */   pM: () => (/* binding */ commandPath),
/* harmony export */   y9: () => (/* binding */ npmStart)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97142);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66092);




const WRANGLER_DEV = 'npx wrangler dev --port $PORT';
/** A path as one word of a command that runs in the project folder. */
function commandPath(path, project) {
    const relative = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .pathWithin */ .RY)(project, path) ?? path;
    if (/^[\w@./-]+$/.test(relative))
        return relative;
    // cmd.exe knows only double quotes. In those, other shells would still act on a few characters.
    return /["$`\\!%]/.test(relative) ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(relative) : `"${relative}"`;
}
function nodeCommand(entry, project) {
    return `node ${commandPath(entry, project)}`;
}
/** `npm start`, unless that may run a development server, which would not serve the build. */
function npmStart(project) {
    const script = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readPackage */ .LY)(project).scripts?.start;
    const servesBuild = script && /\b(node|react-router-serve|remix-serve) /.test(script) && !/\bdev/.test(script);
    return servesBuild ? 'npm start' : undefined;
}
/** The server that an adapter for Cloudflare Pages or Netlify adds to a folder of static files. */
function findHostedServer(folder, project) {
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2)(folder, '_worker.js')) {
        // Only the config of a Worker names its script.
        const configs = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(project).filter((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file).startsWith('wrangler.'));
        if (configs.some((file) => /\bmain"?\s*[:=]/.test((0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readSource */ .o$)(file))))
            return { startCommand: WRANGLER_DEV };
        return { startCommand: `npx wrangler pages dev ${commandPath(folder, project)} --port $PORT` };
    }
    const functions = ['functions-internal', 'v1/functions'].flatMap((name) => (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(project, '.netlify', name));
    return functions.some((file) => !node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file).startsWith('.')) ? {} : undefined;
}


/***/ }),

/***/ 1319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   aR: () => (/* binding */ isHtmlFile),
/* harmony export */   by: () => (/* binding */ HTML_FILE),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   p0: () => (/* binding */ pathFor)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64029);


const HTML_FILE = /\.x?html?$/i;
/** The names down to the file that a path with no query spells out. Servers take a doubled slash for one. */
function namesOf(path) {
    const segments = (path.includes('//') ? path.replace(/\/+/g, '/') : path).slice(1).split('/');
    return path.includes('%') ? segments.map((segment) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(segment)) : segments;
}
/** The path that a crawler requests for these names, without its first slash. */
function pathFor(names) {
    return (0,_common_address_js__WEBPACK_IMPORTED_MODULE_1__/* .requestPath */ .Zq)(names.join('/').normalize().replace(/[%?#]/g, encodeURIComponent)).slice(1);
}
/** A page's path without its closing slash, `.html` or `index.html`. It is empty for the root. */
function stemOf(path) {
    return path.replace(/(\/index)?\.html?$|\/index$|\/$/, '');
}
/** The paths of the files that some platform serves for a path, likeliest first. */
function spellingsOf(path) {
    const stem = stemOf(path);
    const [inFolder, flat] = [`${stem}/index.html`, `${stem}.html`];
    const likeliest = path.endsWith('/') ? [inFolder, flat] : [path, flat, inFolder];
    return [...likeliest, `${stem}/index.htm`, `${stem}.htm`];
}
function isHtmlFile(file) {
    return file !== undefined && HTML_FILE.test(file);
}


/***/ }),

/***/ 48496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   _y: () => (/* binding */ PlatformConfig),
/* harmony export */   im: () => (/* binding */ readConfigText),
/* harmony export */   lm: () => (/* binding */ VERCEL_SCRIPTS),
/* harmony export */   nO: () => (/* binding */ WRANGLER_FILES),
/* harmony export */   q4: () => (/* binding */ foldersWithConfig),
/* harmony export */   sW: () => (/* binding */ VERCEL_FILES),
/* harmony export */   w$: () => (/* binding */ ignoreBadConfig),
/* harmony export */   xL: () => (/* binding */ ConfigError)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56950);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77509);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97142);






const VERCEL_FILES = ['vercel.json', 'vercel.toml'];
const VERCEL_SCRIPTS = ['ts', 'mts', 'js', 'mjs', 'cjs'].map((extension) => `vercel.${extension}`);
/** In the order that wrangler looks for them. */
const WRANGLER_FILES = ['wrangler.json', 'wrangler.jsonc', 'wrangler.toml'];
/** Finds the config files of a build: first among its files, and then in its project folder. */
class PlatformConfig {
    build;
    projectFolder;
    deploySteps;
    overrides;
    /** @param overrides the paths to try for a name, in place of the usual ones */
    constructor(build, projectFolder, deploySteps = [], overrides = new Map()) {
        this.build = build;
        this.projectFolder = projectFolder;
        this.deploySteps = deploySteps;
        this.overrides = overrides;
    }
    /** The same config, as if these files were not there. */
    without(names) {
        const overrides = new Map([...this.overrides, ...names.map((name) => [name, []])]);
        return new PlatformConfig(this.build, this.projectFolder, this.deploySteps, overrides);
    }
    /** The same config, with a file from above the project folder. */
    with(file) {
        const overrides = new Map(this.overrides).set(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file), [file]);
        return new PlatformConfig(this.build, this.projectFolder, this.deploySteps, overrides);
    }
    /** The first of these files or folders that is there. */
    find(...names) {
        const folders = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...foldersWithConfig(this.build), this.projectFolder]);
        return names
            .flatMap((name) => this.overrides.get(name) ?? folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name)))
            .find((path) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .exists */ .t2)(path));
    }
    read(...names) {
        const file = this.find(...names);
        return file === undefined ? undefined : readConfigText(file);
    }
}
/** The folders of a build whose top is deployed as it is. */
function foldersWithConfig({ folder, layers }) {
    return [folder, ...layers.filter(({ suffix }) => !suffix).map((layer) => layer.folder)];
}
function readConfigText(file) {
    const bytes = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .readFile */ .TA)(file, _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.configBytes);
    if (!(bytes instanceof Uint8Array))
        throw new ConfigError({ file }, bytes.cause, bytes.fix);
    return { file, text: new TextDecoder().decode(bytes) };
}
function linesOf(config) {
    if (!config)
        return [];
    const { file, text } = config;
    return text.split(/\r\n|\r|\n/).map((line, index) => ({ text: line.trim(), source: { file, line: index + 1 } }));
}
/** Config that cannot be read. It stops the run, unless the site has another platform. */
class ConfigError extends _common_error_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue {
    problem;
    constructor(location, cause, fix = 'Fix it, or set `host` to where the site is deployed.') {
        const message = `${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_common_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLocation */ .j$)(location))} ${cause}`;
        super(`${message}. ${fix}`);
        this.problem = { location, message: `${message}, so it was left out`, fix };
    }
}
/** For config that may belong to another site, so that an error in it is no reason to stop. */
function ignoreBadConfig(error) {
    if (error instanceof ConfigError)
        return [];
    throw error;
}


/***/ }),

/***/ 46690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ PLATFORMS),
/* harmony export */   Z: () => (/* binding */ PLATFORM_CONFIG_FILES)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48496);


const PLATFORMS = {
    vercel: {
        configFiles: [..._config_js__WEBPACK_IMPORTED_MODULE_0__/* .VERCEL_FILES */ .sW, ..._config_js__WEBPACK_IMPORTED_MODULE_0__/* .VERCEL_SCRIPTS */ .lm],
        markers: ['config.json'],
        domain: /\.vercel\.app$/,
        buildVariable: 'VERCEL',
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(1895), __webpack_require__.e(6311), __webpack_require__.e(6225)]).then(__webpack_require__.bind(__webpack_require__, 56225))).readVercel,
    },
    netlify: {
        configFiles: ['netlify.toml'],
        markers: ['.netlify/v1', '.netlify/functions-internal'],
        domain: /\.netlify\.app$/,
        buildVariable: 'NETLIFY',
        readsRuleFiles: true,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(1895), __webpack_require__.e(6311), __webpack_require__.e(553)]).then(__webpack_require__.bind(__webpack_require__, 50553))).readNetlify,
    },
    'cloudflare-pages': {
        configFiles: _config_js__WEBPACK_IMPORTED_MODULE_0__/* .WRANGLER_FILES */ .nO,
        markers: ['_routes.json', '_worker.js'],
        domain: /\.pages\.dev$/,
        buildVariable: 'CF_PAGES',
        readsRuleFiles: true,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(1895), __webpack_require__.e(6311), __webpack_require__.e(4805)]).then(__webpack_require__.bind(__webpack_require__, 34805))).readCloudflarePages,
    },
    'cloudflare-workers': {
        configFiles: _config_js__WEBPACK_IMPORTED_MODULE_0__/* .WRANGLER_FILES */ .nO,
        domain: /\.workers\.dev$/,
        buildVariable: 'WORKERS_CI',
        needsConfig: true,
        readsRuleFiles: true,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(1895), __webpack_require__.e(6311), __webpack_require__.e(4805)]).then(__webpack_require__.bind(__webpack_require__, 34805))).readCloudflareWorkers,
    },
    firebase: {
        configFiles: ['firebase.json'],
        domain: /\.(web\.app|firebaseapp\.com)$/,
        needsConfig: true,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(1895), __webpack_require__.e(4006), __webpack_require__.e(6311), __webpack_require__.e(4755)]).then(__webpack_require__.bind(__webpack_require__, 54755))).readFirebase,
    },
    azure: {
        markers: ['staticwebapp.config.json'],
        domain: /\.azurestaticapps\.net$/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(1895), __webpack_require__.e(6311), __webpack_require__.e(7923)]).then(__webpack_require__.bind(__webpack_require__, 37923))).readAzure,
    },
    'github-pages': {
        markers: ['CNAME'],
        domain: /\.github\.io$/,
        mayBeLeftOver: true,
        load: async () => (await __webpack_require__.e(/* import() */ 8516).then(__webpack_require__.bind(__webpack_require__, 48516))).readGitHubPages,
    },
    apache: {
        markers: ['.htaccess'],
        needsConfig: true,
        mayBeLeftOver: true,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(9473)]).then(__webpack_require__.bind(__webpack_require__, 89473))).readApache,
    },
};
/** The names that mark a project folder. */
const PLATFORM_CONFIG_FILES = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(Object.values(PLATFORMS).flatMap(({ configFiles = [] }) => configFiles));


/***/ }),

/***/ 66092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   LY: () => (/* binding */ readPackage),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   au: () => (/* binding */ SCRIPT_EXTENSION),
/* harmony export */   bt: () => (/* binding */ listFolder),
/* harmony export */   fv: () => (/* binding */ findScript),
/* harmony export */   o$: () => (/* binding */ readSource),
/* harmony export */   wr: () => (/* binding */ readCode),
/* harmony export */   ws: () => (/* binding */ hasDependency)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97142);




const EXTENSIONS = ['cjs', 'cts', 'js', 'jsx', 'mjs', 'mts', 'ts', 'tsx'];
const SCRIPT_EXTENSION = new RegExp(`\\.(${EXTENSIONS.join('|')})$`);
// Strings are matched too, as a URL or a glob in one looks like a comment.
const STRING_OR_COMMENT = /("(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|`[^`]*`?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** The paths of all that a folder holds. One that cannot be read counts as empty. */
function listFolder(...path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(...path);
    try {
        const names = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort() : [];
        return names.map((name) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(folder, name));
    }
    catch {
        return [];
    }
}
function isScript(file) {
    return SCRIPT_EXTENSION.test(file);
}
/** The first JavaScript or TypeScript file at one of these paths, which are given without an extension. */
function findScript(projectFolder, ...paths) {
    const files = paths.flatMap((path) => EXTENSIONS.map((extension) => `${(0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .inFolder */ ._z)(projectFolder, path)}.${extension}`));
    return files.find((file) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file));
}
/** Source files only give hints, so one that cannot be read counts as empty. */
function readSource(file) {
    const bytes = file && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file)?.isFile() ? (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readFile */ .TA)(file, _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.manifestBytes) : undefined;
    return bytes instanceof Uint8Array ? new TextDecoder().decode(bytes) : '';
}
/** A JSON file that only gives hints, so one that does not parse counts as empty. */
function readJson(...path) {
    try {
        return JSON.parse(readSource(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(...path))) ?? {};
    }
    catch {
        return {};
    }
}
function readPackage(folder) {
    return readJson(folder, 'package.json');
}
/** Whether the project depends on one of these packages. */
function hasDependency(projectFolder, ...names) {
    const { dependencies, devDependencies } = readPackage(projectFolder);
    return names.some((name) => (dependencies?.[name] ?? devDependencies?.[name]) !== undefined);
}
/** A source file without its JavaScript comments. */
function readCode(file) {
    const source = readSource(file);
    return file && isScript(file) ? source.replace(STRING_OR_COMMENT, '$1') : source;
}


/***/ }),

/***/ 7421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ pickHeaders),
/* harmony export */   Jj: () => (/* binding */ findHeader),
/* harmony export */   SE: () => (/* binding */ redirectTo),
/* harmony export */   X$: () => (/* binding */ kindestHeaders),
/* harmony export */   fU: () => (/* binding */ MAYBE_RUN_TIME),
/* harmony export */   gk: () => (/* binding */ headerNameOf),
/* harmony export */   id: () => (/* binding */ RUN_TIME),
/* harmony export */   jL: () => (/* binding */ withHeaders),
/* harmony export */   p2: () => (/* binding */ NOT_FOUND),
/* harmony export */   vR: () => (/* binding */ lastHeaders)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);

const NOT_FOUND = { type: 'status', status: 404 };
const RUN_TIME = { type: 'run-time', isCertain: true };
const MAYBE_RUN_TIME = { type: 'run-time', isCertain: false };
/** Platforms pass the query on, unless the target has its own. */
function redirectTo(target, status, request, source) {
    const location = target.includes('?') ? target : target.replace(/#.*/s, '') + (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .queryOf */ .E2)(request.path);
    return { type: 'redirect', status, location, source };
}
/** The response headers that tell a crawler what to do with a page. The gate ignores all others. */
const HEADER_NAMES = ['x-robots-tag', 'link', 'refresh'];
/** Undefined for a header that the gate ignores. */
function headerNameOf(written) {
    return HEADER_NAMES.find((name) => name === written.trim().toLowerCase());
}
/** Picks the headers that matter to a crawler. A list as a value gives one header for each item. */
function pickHeaders(headers, source) {
    return Object.entries(headers).flatMap(([written, values]) => {
        const name = headerNameOf(written);
        return name ? [values].flat().map((value) => ({ name, value: String(value), source })) : [];
    });
}
function findHeader(headers, name) {
    const key = Object.keys(headers).find((each) => each.toLowerCase() === name);
    return key && String(headers[key]);
}
function withHeaders(answer, headers) {
    return headers.length === 0 ? answer : { ...answer, headers: [...(answer.headers ?? []), ...headers] };
}
/** For each header, the values of the last rule that sets it. An empty value removes the header. */
function lastHeaders(byRule) {
    if (byRule.length === 0)
        return [];
    return HEADER_NAMES.flatMap((wanted) => {
        const last = byRule.findLast((headers) => headers.some(({ name }) => name === wanted));
        return last?.filter(({ name, value }) => name === wanted && value !== '') ?? [];
    });
}
/** For a platform that does not document which rule wins. The last one does, unless another says `index` or `all`. */
function kindestHeaders(byRule) {
    const robotsTags = byRule.map((headers) => headers.filter(({ name }) => name === 'x-robots-tag'));
    const allowing = robotsTags.filter((tags) => tags.some(({ value }) => /(^|[\s,:])(all|index)\s*(,|$)/i.test(value)));
    return lastHeaders([...byRule, ...allowing]);
}


/***/ }),

/***/ 25468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ openRunningSite)
/* harmony export */ });
/* harmony import */ var _common_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64029);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56950);
/* harmony import */ var _common_origins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40022);
/* harmony import */ var _http_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87777);
/* harmony import */ var _http_response_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18621);
/* harmony import */ var _http_session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72832);







const SET_ORIGIN = "Set `origin` to production's address. The server is then asked with that host and scheme.";
const LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])$/;
/** How servers refuse a Host that they do not know. */
const HOST_REFUSALS = [400, 403, 421];
/** A preview, a local server or production itself. It is asked for production's addresses. */
function openRunningSite(http, url) {
    const { origin, pathname, search } = http.register(url);
    const servedAt = { origin, path: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .asFolder */ .hS)((0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .requestPath */ .Zq)(pathname.replace(/[^/]*\.(txt|xml|html)$/, ''))) };
    const sites = new Map();
    return {
        name: (0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .formatAddress */ .M0)(servedAt),
        servedAt,
        kind: 'server',
        basePath: servedAt.path,
        ownsOrigin: (other) => other === origin,
        deployedAt: async (deployment) => [
            (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(sites, JSON.stringify(deployment), () => new RunningSite(http, servedAt, search, deployment)),
        ],
    };
}
class RunningSite {
    http;
    servedAt;
    token;
    deployment;
    canReadEveryPage = false;
    knowsEveryRedirect = true;
    notes = [];
    configProblems = [];
    /** What production's proxy would tell a local server. They are sent from the start only if the origin was given. */
    hostHeaders;
    /** What to try once, if the server refuses `hostHeaders`. */
    otherHeaders;
    hostTest;
    /** @param token the query of the site's URL, which goes with every request to it */
    constructor(http, servedAt, token, deployment) {
        this.http = http;
        this.servedAt = servedAt;
        this.token = token;
        this.deployment = deployment;
        const { baseUrl, isGiven } = deployment;
        const isLocal = (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyOrigin */ .FM)(servedAt.origin, baseUrl.origin) === 'local';
        const asProduction = isLocal && baseUrl.origin ? hostHeadersFor(new URL(baseUrl.origin)) : undefined;
        this.hostHeaders = (isGiven && asProduction) || [];
        this.otherHeaders = asProduction && (isGiven ? [] : asProduction);
    }
    get canAskAsGooglebot() {
        return !this.http.hasHeader(this.servedAt.origin, 'user-agent');
    }
    async get(url, options) {
        const headers = this.hostHeaders;
        const response = await this.ask(url, options, headers);
        if (options.asGooglebot || !this.mayRefuseHost(response))
            return response;
        if (!this.otherHeaders)
            return options.purpose === 'robots' ? this.withOriginAdvice(response) : response;
        this.hostTest ??= this.testHostHeaders(url, options, this.otherHeaders);
        await this.hostTest;
        return this.hostHeaders === headers ? response : this.ask(url, options, this.hostHeaders);
    }
    /** Only home decides which headers are sent, as a page that refuses production's Host fails in production too. */
    async testHostHeaders(refused, { isPoll }, other) {
        const { baseUrl } = this.deployment;
        const options = { purpose: 'script', isPoll };
        const home = await this.ask(baseUrl, options, this.hostHeaders);
        for (const url of this.mayRefuseHost(home) ? [baseUrl, refused] : []) {
            const { status, failure } = await this.ask(url, options, other);
            if (failure || status >= 400)
                continue;
            this.hostHeaders = other;
            const host = (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(new URL(baseUrl.origin).host);
            if (other.length === 0)
                this.notes.push(`The server did not answer for the host ${host}, so it was asked under its own name.`);
            return;
        }
        // A server that is still starting has shown nothing yet.
        if (isPoll)
            this.hostTest = undefined;
    }
    /** A server may also redirect to its own name for ever, or have a certificate for that name alone. */
    mayRefuseHost({ status, failure }) {
        const mayBeCertificate = status === 0 && failure?.kind === 'no-answer' && this.servedAt.origin.startsWith('https:');
        return HOST_REFUSALS.includes(status) || failure?.kind === 'bad-redirect' || mayBeCertificate;
    }
    async ask(url, options, headers) {
        const mapper = new AddressMapper(this.servedAt, this.deployment, url);
        const access = { headers, token: this.token, onRedirect: mapper.onRedirect.bind(mapper) };
        return mapper.explainMiss(await this.http.get(mapper.firstUrl(), options, access));
    }
    /** A request for robots.txt has nothing in it but its Host that a server could call bad. */
    withOriginAdvice(response) {
        const { status } = response;
        const mayNeedOrigin = !this.deployment.isGiven && (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .isPrivateOrigin */ .ON)(this.servedAt.origin);
        if (!mayNeedOrigin || ![400, 421].includes(status))
            return response;
        const cause = `answered with status ${status}, as a server does for a host that it does not know`;
        return { ...response, failure: { kind: 'not-reached', cause, fix: SET_ORIGIN } };
    }
}
function hostHeadersFor({ host, protocol }) {
    return [
        ['host', host],
        ['x-forwarded-host', host],
        ['x-forwarded-proto', protocol.slice(0, -1)],
    ];
}
/** A preview or local server stands in for production. This translates between the addresses of the two. */
class AddressMapper {
    servedAt;
    deployment;
    asked;
    production;
    /** A preview may sit in another folder than production does. One given with no folder mirrors the host. */
    folders;
    /** The public host that a redirect named, if the local server was asked in its place. */
    unknownHost;
    /** @param asked the address that is asked for, whose origin is taken for production's while that is not known */
    constructor(servedAt, deployment, asked) {
        this.servedAt = servedAt;
        this.deployment = deployment;
        this.asked = asked;
        const { baseUrl, isGiven } = deployment;
        this.production = baseUrl.origin || asked.origin;
        if (isGiven && servedAt.path !== '/')
            this.folders = { served: servedAt.path, production: baseUrl.path };
    }
    firstUrl() {
        const { origin, path } = this.asked;
        const isServedAddress = origin === this.servedAt.origin && origin !== this.production;
        return isServedAddress ? origin + path : this.urlFor(path);
    }
    onRedirect(from, target, purpose) {
        const { path } = (0,_http_session_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(target);
        const isSamePath = path === (0,_http_session_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(from).path;
        const kind = this.kindOf(target.origin);
        const isFile = (0,_http_request_js__WEBPACK_IMPORTED_MODULE_6__/* .isForCrawlerFile */ .G)(purpose);
        const isProductionName = kind === 'production' || kind === 'variant';
        // The bare domain that redirects to www is production itself, so there the redirect is really followed.
        if (this.kindOf(this.servedAt.origin) === 'variant' && from.origin !== this.production && isProductionName) {
            return { to: isSamePath ? undefined : { origin: this.production, path }, next: target };
        }
        if (target.origin === this.servedAt.origin)
            return { to: this.inProduction(path), next: target };
        if (!isProductionName && this.isUpgradeToHttps(target)) {
            return { to: isSamePath ? undefined : this.inProduction(path), next: target };
        }
        if (this.isLocalAlias(target))
            return this.askSite(from, target, this.inProduction(path));
        const isPreviewOrLocal = !(0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .isProductionOrVariant */ .wJ)(this.servedAt.origin, this.production);
        if (isPreviewOrLocal && (kind === 'production' || (kind === 'variant' && isFile) || this.isHostHeader(target))) {
            return this.askSite(from, target, { origin: this.production, path });
        }
        // With no `origin`, any public host may be production, whose files say nothing of this deploy.
        if (isFile && this.isLocal() && !this.deployment.isGiven && kind !== 'local') {
            this.unknownHost = target.origin;
            return this.askSite(from, target, { origin: this.production, path });
        }
        return (0,_http_session_js__WEBPACK_IMPORTED_MODULE_4__/* .followAsCrawler */ .IX)(from, target, purpose);
    }
    /** A file that the local server lacks may really be on the public host that it redirected to. */
    explainMiss(response) {
        if (!this.unknownHost || !(0,_http_response_js__WEBPACK_IMPORTED_MODULE_3__/* .isNotFound */ .c4)(response))
            return response;
        const cause = `redirects to ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(this.unknownHost)}, which may be production, and the local server has no such file`;
        return { ...response, status: 0, failure: { kind: 'not-reached', cause, fix: SET_ORIGIN } };
    }
    askSite(from, target, to) {
        const next = new URL(this.urlFor(to.path));
        return (0,_http_session_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(next).path === (0,_http_session_js__WEBPACK_IMPORTED_MODULE_4__/* .addressOf */ .ci)(from).path ? { failure: this.redirectFailure(target) } : { to, next };
    }
    redirectFailure(target) {
        const where = this.isLocalAlias(target) ? (0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(target.origin) : `production (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(target.origin)})`;
        const cause = `redirects to ${where}, which says nothing of this deploy`;
        return { kind: 'not-reached', cause, fix: this.fixFor(target) };
    }
    fixFor(target) {
        if (!this.isLocal())
            return 'Let the preview serve its own files, or give production as `site`.';
        if (!this.deployment.isGiven || !this.deployment.baseUrl.origin)
            return SET_ORIGIN;
        if (this.kindOf(target.origin) === 'variant') {
            return `If that is production's address, set \`origin\` to ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(target.origin)}.`;
        }
        return ('Make the server trust the `X-Forwarded-Proto` and `X-Forwarded-Host` headers, as it must behind a proxy ' +
            "(in Django, set `SECURE_PROXY_SSL_HEADER`). Or send the header that production's proxy sets, in `header`.");
    }
    /** A preview that was given with http is the same preview under https. */
    isUpgradeToHttps({ origin }) {
        return !this.isLocal() && origin === this.servedAt.origin.replace(/^http:/, 'https:');
    }
    /** A local server may build a redirect from its own name and port, with the scheme that it was told of. */
    isLocalAlias({ hostname, port }) {
        const served = new URL(this.servedAt.origin);
        const isSameHost = hostname === served.hostname || (LOOPBACK.test(hostname) && LOOPBACK.test(served.hostname));
        return this.isLocal() && isSameHost && port === served.port;
    }
    /** A local server may also build a redirect from the Host header, with its own scheme and port, as nginx does. */
    isHostHeader(target) {
        if (!this.isLocal() || this.production === '' || this.kindOf(target.origin) === 'local')
            return false;
        return target.hostname === new URL(this.production).hostname;
    }
    isLocal() {
        return (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .isPrivateOrigin */ .ON)(this.servedAt.origin);
    }
    kindOf(origin) {
        return (0,_common_origins_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyOrigin */ .FM)(origin, this.production);
    }
    urlFor(path) {
        const { folders, servedAt } = this;
        return servedAt.origin + (folders ? replacePrefix(path, folders.production, folders.served) : path);
    }
    inProduction(path) {
        const { folders, production } = this;
        return { origin: production, path: folders ? replacePrefix(path, folders.served, folders.production) : path };
    }
}
function replacePrefix(path, from, to) {
    if (!(0,_common_address_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, from))
        return path;
    return path.length < from.length ? to.slice(0, -1) || '/' : to + path.slice(from.length);
}


/***/ }),

/***/ 92272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ DEFAULT_SITEMAPS)
/* harmony export */ });
/** Where a sitemap is looked for if robots.txt names none, first to last. */
const DEFAULT_SITEMAPS = [
    'sitemap.xml',
    'sitemap-index.xml',
    'sitemap_index.xml',
    'sitemap.xml.gz',
    'sitemap.txt',
    'wp-sitemap.xml',
    'sitemap/sitemap-index.xml',
];


/***/ })

};
