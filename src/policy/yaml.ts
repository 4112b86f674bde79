import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { type GateError, messageOf } from '../common/error.js';
import { LIMITS } from '../common/limits.js';
import type { Location } from '../common/location.js';
import { quote } from '../common/words.js';
import { policyError } from './policy.js';

export interface Parsed {
  readonly data: unknown;
  /** Where a key or item was written, or the nearest thing around it. */
  locate(keys: readonly unknown[]): Location;
}

/** Reads YAML, and so JSON too. */
export function parseYaml(file: string, bytes: Uint8Array): Parsed {
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw policyError({ file }, 'this is UTF-16 or binary. Save it as UTF-8.');
  const nbsp = text.search(/^[^#\n]*?[:-]\u00a0|^ *\u00a0/m);
  const slashes = text.search(/^[ \t]*\/\/ /m);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const at = (offset = 0): Location => ({ file, line: lineCounter.linePos(offset).line });
  const unquotedStar = (offset?: number): GateError =>
    policyError(at(offset), 'YAML reads a leading `*` as an alias. Put the value in quotes: `"*"`.');

  const [error] = document.errors;
  if (nbsp >= 0)
    throw policyError(at(nbsp), 'this line has a no-break space, which YAML takes for a letter. Type a plain one.');
  if (slashes >= 0) throw policyError(at(slashes), 'a comment starts with `#`, not `//`. Change it.');
  if (error?.code === 'BAD_ALIAS') throw unquotedStar(error.pos[0]);
  if (error)
    throw policyError(at(error.pos[0]), `this is not valid YAML or JSON (${quote(error.message)}). Mend that line.`);
  const anchors = new Set<string | undefined>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node) && !anchors.has(node.source)) throw unquotedStar(node.range?.[0]);
      anchors.add(node.anchor);
    },
  });

  const locate = (keys: readonly unknown[]): Location => {
    let node: unknown = document.contents;
    let written = node;
    for (const key of keys) {
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
        : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      written = pair?.key ?? node ?? written;
    }
    return at(isNode(written) ? written.range?.[0] : 0);
  };
  try {
    return { data: document.toJS({ maxAliasCount: LIMITS.yamlAliases }), locate };
  } catch (cause) {
    throw policyError({ file }, `its aliases expand too far (${quote(messageOf(cause))}). Write the values out.`);
  }
}
