import * as v from 'valibot';
import { messageOf } from '../../common/error.js';
import { type Location, quote } from '../../common/format.js';
import { LIMITS } from '../../common/limits.js';
import { ConfigError, type ConfigText, linesOf } from './config.js';

type KeyPath = readonly (string | number)[];
type Locator = (...path: KeyPath) => Location;

/** The value of a file, and the line of each key path in it. */
type Parsed = [unknown, Map<string, number>];

export const text = v.optional(v.string());
export const flag = v.optional(v.boolean());
export const table = v.optional(v.record(v.string(), v.unknown()), {});

/** A list that may be left out. */
export function listOf<Schema extends v.GenericSchema>(
  item: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>[]> {
  return v.nullish(v.array(item), []);
}

const locators = new WeakMap<object, Locator>();

/** Where an object or list that `parseConfig` gave is written, or one of its keys. */
export function locationOf(part: object, ...keys: KeyPath): Location {
  return (locators.get(part) as Locator)(...keys);
}

/**
 * Reads a file in JSON or TOML, and takes one that is not there for empty. Throws if the file does not parse, or a part
 * that the gate needs has the wrong type.
 */
export async function parseConfig<Schema extends v.GenericSchema>(
  config: ConfigText | undefined,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const file = config?.file ?? '';
  const parse = file.endsWith('.toml') ? parseToml : parseJson;
  const [value, lines]: Parsed = config ? await parse(config) : [{}, new Map()];
  // A key whose line is not known gets the line of what holds it.
  const locate: Locator = (...path) => {
    const line = lines.get(path.join('.'));
    return line === undefined && path.length > 1 ? locate(...path.slice(0, -1)) : { file, line };
  };
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) {
    recordLocations(result.output, [], locate);
    return result.output;
  }
  const [{ path = [], input }] = result.issues as [v.BaseIssue<unknown>];
  const keys = path.map(({ key }) => String(key));
  const what = keys.length > 0 ? quote(keys.join('.')) : 'its top level';
  if (input === undefined) throw new ConfigError(locate(...keys.slice(0, -1)), `lacks ${what}`);
  throw new ConfigError(locate(...keys), `has a value of the wrong type at ${what}`);
}

function recordLocations(value: unknown, path: KeyPath, locate: Locator): void {
  if (typeof value !== 'object' || value === null || path.length > LIMITS.configDepth) return;
  locators.set(value, (...keys) => locate(...path, ...keys));
  for (const [key, inner] of Object.entries(value)) recordLocations(inner, [...path, key], locate);
}

/** Comments and trailing commas pass, as some platforms allow them. */
async function parseJson({ file, text }: ConfigText): Promise<Parsed> {
  const { parse, printParseErrorCode, visit } = await import('jsonc-parser');
  const options = { allowTrailingComma: true };
  const lines = new Map<string, number>();
  const record = (line: number, pathOf: () => KeyPath): void => {
    const path = pathOf();
    if (path.length > LIMITS.configDepth) throw new ConfigError({ file, line: line + 1 }, 'is nested too deeply');
    lines.set(path.join('.'), line + 1);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, _column, path) => record(line, path),
      onArrayBegin: (_offset, _length, line, _column, path) => record(line, path),
      onLiteralValue: (_value, _offset, _length, line, _column, path) => record(line, path),
      onError(code, _offset, _length, line) {
        throw new ConfigError({ file, line: line + 1 }, `is not valid JSON (${printParseErrorCode(code)})`);
      },
    },
    options,
  );
  return [parse(text, [], options), lines];
}

async function parseToml(config: ConfigText): Promise<Parsed> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    return [parse(config.text), tomlLines(config)];
  } catch (error) {
    const source = { file: config.file, line: error instanceof TomlError ? error.line : undefined };
    throw new ConfigError(source, `is not valid TOML (${quote(messageOf(error).replace(/^[^:]*: |\n.*/gs, ''))})`);
  }
}

/** The parser keeps no positions. Rules are tables such as `[[redirects]]`, so their lines can be counted. */
function tomlLines(config: ConfigText): Map<string, number> {
  const lines = new Map<string, number>();
  const counts = new Map<string, number>();
  let table = '';
  for (const { text, source } of linesOf(config)) {
    const name = /^\[\[([^\]]*)\]\]/.exec(text)?.[1]?.replace(/[\s"']/g, '');
    if (name) {
      const count = counts.get(name) ?? 0;
      counts.set(name, count + 1);
      table = `${name}.${count}`;
    }
    // The line of such a header is a better place to point at than the first line of its table.
    if (name || /^[^#]*(x-robots-tag|basic-auth)/i.test(text)) lines.set(table, source.line as number);
  }
  return lines;
}
