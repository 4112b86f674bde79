import { type MatcherView, XMLParser } from 'fast-xml-parser';
import { messageOf } from '../common/error.js';
import { LIMITS } from '../common/limits.js';
import { XmlEntities } from './entities.js';
import { EntryReader } from './entries.js';
import type { UrlSink } from './result.js';

interface ParsedXml {
  readonly entries: EntryReader;
  readonly declaresEntities: boolean;
  readonly isTooDeep: boolean;
  /** Why the parser stopped early, if it did. */
  readonly error: string | undefined;
}

/** Runs fast-xml-parser for its callbacks, and tells it to keep no tree. It reads past most syntax errors. */
export function parseXml(xml: string, sink: UrlSink): ParsedXml {
  const entries = new EntryReader(sink);
  const entities = new XmlEntities();
  let isTooDeep = false;
  let error: string | undefined;
  const parser = new XMLParser({
    preserveOrder: true,
    jPath: false,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    trimValues: false,
    entityDecoder: entities,
    updateTag: (tag, path, attributes) => {
      const depth = (path as MatcherView).getDepth();
      isTooDeep = depth > LIMITS.xmlDepth;
      if (isTooDeep) throw new RangeError('The elements are nested too deeply.');
      entries.onElement(tag, depth, attributes);
      return false;
    },
    tagValueProcessor: (_tag, value, path) => {
      entries.onText(value, (path as MatcherView).getDepth());
      return '';
    },
  });
  try {
    parser.parse(xml);
  } catch (thrown) {
    error = messageOf(thrown);
  }
  entries.end();
  return { entries, declaresEntities: entities.hasDeclarations, isTooDeep, error };
}
