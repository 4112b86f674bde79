import * as v from 'valibot';
import { type Address, formatAddress, parseAddress, requestPath, withoutQuery } from '../../common/address.js';
import { cached } from '../../common/collections.js';
import { quote } from '../../common/format.js';
import { statOf } from '../disk.js';
import { listFolder } from '../project-files.js';
import type { Answer } from '../routing.js';
import type { ConfigProblem } from '../site.js';
import { ConfigError, type ConfigText, readConfigText } from './config.js';

/** The redirects in the files of `bulkRedirectsPath`. Each is for one path or URL. */
export interface BulkRedirects {
  find(request: Address): Answer | undefined;
  readonly problems: readonly ConfigProblem[];
}

// In CSV every value is text, and in JSON it may be a number or a boolean.
const value = v.optional(v.pipe(v.unknown(), v.transform(String)), '');
const ROWS = v.array(
  v.object({ source: v.string(), destination: v.string(), permanent: value, statusCode: value, caseSensitive: value }),
);
const TRUE = /^t(rue)?$/i;
const FIX = 'Write it before this check, with a `source` and a `destination` in each row.';

/** The build may be what writes these files, so one that cannot be read does not stop the run. */
export async function readBulkRedirects(path: string): Promise<BulkRedirects> {
  const files = statOf(path)?.isDirectory() ? listFolder(path).filter((file) => /\.(csv|jsonl?)$/i.test(file)) : [path];
  const [exactCase, anyCase] = [new Map<string, Answer>(), new Map<string, Answer>()];
  const problems: ConfigProblem[] = [];
  for (const file of files) {
    try {
      for (const row of v.parse(ROWS, await parseRows(readConfigText(file)))) {
        const status = Number(row.statusCode) || (TRUE.test(row.permanent) ? 308 : 307);
        const redirect = (): Answer => ({ type: 'redirect', status, location: row.destination, source: { file } });
        const from = formatAddress(parseAddress(row.source) ?? { origin: '', path: requestPath(row.source) });
        if (TRUE.test(row.caseSensitive)) cached(exactCase, from, redirect);
        else cached(anyCase, from.toLowerCase(), redirect);
      }
    } catch (error) {
      const invalid = `${quote(file)} is not a list of redirects, so it was left out`;
      const message = error instanceof ConfigError ? error.problem.message : invalid;
      problems.push({ location: { file }, message, fix: FIX });
    }
  }
  const find = ({ origin, path }: Address): Answer | undefined =>
    [origin + path, path, origin + withoutQuery(path), withoutQuery(path)]
      .map((url) => exactCase.get(url) ?? anyCase.get(url.toLowerCase()))
      .find(Boolean);
  return { find, problems };
}

async function parseRows({ file, text }: ConfigText): Promise<unknown> {
  if (/\.json$/i.test(file)) return JSON.parse(text);
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  if (/\.jsonl$/i.test(file)) return lines.map((line) => JSON.parse(line));
  const { parse } = await import('csv-parse/sync');
  return parse(lines.join('\n'), { columns: true, trim: true, relax_column_count: true });
}
