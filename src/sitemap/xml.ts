import { type MatcherView, XMLParser } from 'fast-xml-parser';
import { messageOf } from '../common/error.js';
import { formatMebibytes, quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import type { Problem } from '../common/problem.js';
import { StrictEntities } from './entities.js';
import { EntryReader } from './entries.js';
import { forParser } from './lean.js';
import type { ParseResult, UrlSink } from './result.js';
import { faultOf, positionOf, type Sightings } from './well-formed.js';

// How the built-in template of some Hugo versions starts, which their users did not write.
const HUGO_START = '\n<?xml version="1.0" encoding="utf-8" standalone="yes"?>';

export function readXml(text: string, sink: UrlSink): ParseResult {
  const lead = /^[ \t\r\n]*/.exec(text)?.[0] ?? '';
  // The parser would do the same to line ends, and its values could then not be found again.
  const xml = text.slice(lead.length).replaceAll('\r\n', '\n');
  const lean = forParser(xml);
  if (hasHugeValue(lean)) return refuse(`holds a tag or value of over ${formatMebibytes(LIMITS.xmlValueBytes)}`);

  const entries = new EntryReader(sink);
  const entities = new StrictEntities();
  const parserError = parse(lean, entries, entities);
  const { root, secondRoot, unboundTag, dialect, quirks } = entries;
  if (entities.declaresEntities) return refuse('declares entities of its own, which are not expanded');
  if (parserError?.includes('Maximum nested tags')) return refuse(`nests elements over ${LIMITS.xmlDepth} deep`);
  if (root !== undefined && !dialect) {
    return refuse(
      `has the root element ${quote(`<${root}>`)}, not \`<urlset>\`, \`<sitemapindex>\`, \`<rss>\` or \`<feed>\``,
    );
  }

  if (lead !== '' && xml.startsWith('<?xml '))
    quirks.add(text.startsWith(HUGO_START) ? 'hugo-leading-space' : 'leading-space');
  const sightings: Sightings = { root, secondRoot, unboundTag, strayEntity: entities.stray, parserError };
  const fault = faultOf(xml, lean, sightings);
  return { warnings: [...quirks], syntaxError: fault && shifted(fault, positionOf(lead, lead.length)) };
}

/** Runs the parser for its callbacks alone: it is told to keep nothing. Gives its error, if it threw one. */
function parse(xml: string, entries: EntryReader, entities: StrictEntities): string | undefined {
  const depthOf = (path: string | MatcherView): number => (path as MatcherView).getDepth();
  const parser = new XMLParser({
    preserveOrder: true,
    jPath: false,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
    trimValues: false,
    maxNestedTags: LIMITS.xmlDepth - 1,
    entityDecoder: entities,
    // A processing instruction may hold a bare `&`.
    processEntities: { tagFilter: (tag) => !tag.startsWith('?') },
    updateTag: (tag, path, attributes) => {
      entries.onElement(tag, depthOf(path), attributes);
      return false;
    },
    tagValueProcessor: (_tag, value, path) => {
      entries.onText(value, depthOf(path));
      return '';
    },
  });
  try {
    parser.parse(xml);
    return undefined;
  } catch (error) {
    return messageOf(error);
  } finally {
    entries.end();
  }
}

/** The parser gathers text a character at a time, with a string object for each. It skips comments whole. */
function hasHugeValue(xml: string): boolean {
  for (let at = 0; at + LIMITS.xmlValueBytes < xml.length; ) {
    const next = xml.lastIndexOf('<', at + LIMITS.xmlValueBytes);
    if (next > at) at = next;
    else if (xml.startsWith('<!--', at)) at = xml.indexOf('-->', at) + 1 || xml.length;
    else return true;
  }
  return false;
}

function shifted(fault: Problem, start: { line: number; column: number }): Problem {
  const { line = 1, column = 1 } = fault;
  return { ...fault, line: line + start.line - 1, column: line === 1 ? column + start.column - 1 : column };
}

function refuse(cause: string): ParseResult {
  return { fatalError: { cause, fix: 'Publish a plain sitemap there, as sitemaps.org describes.' }, warnings: [] };
}
