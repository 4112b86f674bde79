import { type Document, isAlias, isMap, isNode, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { groupBy } from '../common/collections.js';
import { messageOf } from '../common/error.js';
import { quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import type { Location } from '../common/location.js';
import { maskUrl } from '../common/mask.js';
import { policyError } from './policy.js';

export interface Parsed {
  readonly data: unknown;
  /** Where a key or item was written, or the nearest thing around it. */
  locate(keys: readonly unknown[]): Location;
}

/** Slips whose cause the parser would not name. It would also take a gigabyte to refuse the last. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/\0/, 'this is UTF-16 or binary. Save it as UTF-8.'],
  [
    /^[^#\n]*?[:-]\u00a0|^ *\u00a0/m,
    'this line has a no-break space, which YAML takes for a letter. Type a plain one.',
  ],
  [/^[ \t]*\/\/ /m, 'a comment starts with `#`, not `//`. Change it.'],
  [/(?:[[{]\s*){32}/, 'these brackets nest too deep. Take them out.'],
];
const UNQUOTED_STAR = 'YAML reads a leading `*` as an alias. Put the value in quotes: `"*"`.';

/** Reads YAML, and so JSON too. */
export function parseYaml(file: string, bytes: Uint8Array): Parsed {
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  for (const [slip, message] of SLIPS) {
    const offset = text.search(slip);
    if (offset >= 0) throw policyError({ file, line: text.slice(0, offset).split('\n').length }, message);
  }
  const lineCounter = new LineCounter();
  // The parser's own check for repeated keys takes quadratic time.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error', uniqueKeys: false });
  const at = (offset = 0): Location => ({ file, line: lineCounter.linePos(offset).line });
  const fault = firstFault(document);
  if (fault) throw policyError(at(fault.offset), fault.message);
  try {
    const data = document.toJS({ maxAliasCount: LIMITS.yamlAliases });
    return { data, locate: (keys) => at(offsetOf(writtenAt(document, keys))) };
  } catch (cause) {
    throw policyError({ file }, `its aliases expand too far (${quote(messageOf(cause))}). Write the values out.`);
  }
}

function firstFault(document: Document): { offset?: number; message: string } | undefined {
  const [error] = document.errors;
  if (error) {
    const invalid = `this is not valid YAML or JSON (${quote(error.message)}). Mend that line.`;
    return { offset: error.pos[0], message: error.code === 'BAD_ALIAS' ? UNQUOTED_STAR : invalid };
  }
  const faults: { offset?: number; message: string }[] = [];
  const anchors = new Set<string | undefined>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node) && !anchors.has(node.source)) faults.push({ offset: offsetOf(node), message: UNQUOTED_STAR });
      anchors.add(node.anchor);
      for (const [name, [, again]] of groupBy(isMap(node) ? node.items : [], ({ key }) => String(key))) {
        if (again)
          faults.push({
            offset: offsetOf(again.key),
            message: `${quote(maskUrl(name))} is given twice. Join the two.`,
          });
      }
    },
  });
  return faults[0];
}

function writtenAt(document: Document, keys: readonly unknown[]): unknown {
  let node: unknown = document.contents;
  let written = node;
  for (const key of keys) {
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    written = pair?.key ?? node ?? written;
  }
  return written;
}

function offsetOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}
