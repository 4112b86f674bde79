/** A snapshot is a header, the pages, the warnings, and the number of pages. Each line is a JSON object. */
import * as v from 'valibot';
import { cached, inBatches } from '../common/collections.js';
import { GateError } from '../common/error.js';
import { formatNumber, quote } from '../common/format.js';
import { OUTCOMES, type PageRecord } from '../common/outcome.js';
import { VERSION } from '../common/project.js';

const FORMAT = 'robots-gate snapshot';
const FORMAT_VERSION = 2;
const SUBJECTS_IN_A_LINE = 100;
/** A page with no more than its outcome. Most lines of a large snapshot are like this, and need not be parsed. */
const PLAIN_PAGE = /^\{"url":"([^"\\]*)",("outcome":"[a-z-]+","lost":\w+\})$/;

const ignoredUnless = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);
const flag = ignoredUnless(v.literal(true));
const origin = v.pipe(
  v.string(),
  v.check((text) => URL.canParse(text) && new URL(text).origin === text),
);
const base64 = v.pipe(
  v.string(),
  v.regex(/^[\w+/=]*$/),
  v.transform((text): Uint8Array => Buffer.from(text, 'base64')),
);

const HEADER = v.object({
  /** Empty where it was not known. */
  origin: v.union([v.literal(''), origin]),
  basePath: v.string(),
  kind: v.picklist(['folder', 'server']),
  rulesKnown: v.boolean(),
  /** The domain in CNAME, as an origin. */
  cname: v.optional(origin),
  /** The site had no sitemap, so its pages were found by their links. */
  foundByLinks: flag,
  /** Those pages are the routes of an app, and no known host showed that they are served. */
  assumedFallback: flag,
  /** The bytes of robots.txt. Absent where there was no file. */
  robots: v.optional(base64),
});

/** The outcomes are part of the stored format, so a new one needs a new version. */
const outcome = v.picklist(OUTCOMES);

/** For each field of a record, its name in a page's line, and what it may hold there. */
const PAGE_FIELDS = Object.entries({
  outcome: ['outcome', outcome],
  isLost: ['lost', v.boolean()],
  title: ['title', v.optional(v.string())],
  textLength: ['text', v.optional(v.number())],
  isInArticles: ['articles', flag],
  isShell: ['shell', flag],
  isPartlyLost: ['partlyLost', flag],
  htmlOutcome: ['htmlOutcome', v.optional(outcome)],
  renderedTextLength: ['renderedText', ignoredUnless(v.number())],
  isRenderedInArticles: ['renderedArticles', flag],
  renderedWithout: ['renderedWithout', ignoredUnless(v.array(v.string()))],
} satisfies { [Field in keyof PageRecord]-?: [string, v.GenericSchema<unknown, PageRecord[Field]>] });

export type SnapshotHeader = v.InferOutput<typeof HEADER>;

export type SnapshotPage = readonly [path: string, record: PageRecord];

export interface SnapshotWarning {
  readonly id: string;
  /** The paths or URLs that it is about, or else its message. */
  readonly subjects: Iterable<string>;
}

export interface SnapshotContent {
  readonly header: SnapshotHeader;
  /** By finding id, the subjects of its warnings. Version 1 has none. */
  readonly warnings?: ReadonlyMap<string, ReadonlySet<string>>;
}

export type PageHandler = (path: string, record: PageRecord) => void;

type Fields = Partial<Record<string, unknown>>;

export function* formatLines(
  header: SnapshotHeader,
  pages: Iterable<SnapshotPage>,
  warnings: Iterable<SnapshotWarning>,
): Generator<string> {
  const robots = header.robots && Buffer.from(header.robots).toString('base64');
  yield JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...header, robots });
  // The millions of pages that a large site does not ask for share a few records.
  const endings = new WeakMap<PageRecord, string>();
  let count = 0;
  for (const [path, record] of pages) {
    const ending = cached(endings, record, () => formatRecord(record));
    yield `{"url":${JSON.stringify(header.origin + path)},${ending}`;
    count++;
  }
  for (const { id, subjects } of warnings) {
    for (const about of inBatches(subjects, SUBJECTS_IN_A_LINE)) yield JSON.stringify({ warning: id, about });
  }
  yield JSON.stringify({ pages: count });
}

/** The rest of a page's line, after its URL. */
function formatRecord(record: PageRecord): string {
  const fields: Fields = {};
  for (const [field, [name]] of PAGE_FIELDS) fields[name] = record[field as keyof PageRecord];
  return JSON.stringify(fields).slice(1);
}

/** Undefined if a field is not valid. */
function parseRecord(fields: Fields): PageRecord | undefined {
  const record: Fields = {};
  for (const [field, [name, schema]] of PAGE_FIELDS) {
    const { success, output } = v.safeParse(schema, fields[name]);
    if (!success) return undefined;
    if (output !== undefined) record[field] = output;
  }
  return record as unknown as PageRecord;
}

/** Whether text is the start of a snapshot, of any version. */
export function hasFormatName(start: string): boolean {
  return new RegExp(`^\\s*\\{.*"format": ?"${FORMAT}"`).test(start);
}

export function damagedError(file: string, cause: string): GateError {
  return new GateError(`${quote(file)} is a damaged snapshot: ${cause}. Write it again, or run without it once.`);
}

/** Takes the lines of a file in order. Throws at the first one that does not belong there. */
export class SnapshotParser {
  private header: SnapshotHeader | undefined;
  private warnings: Map<string, Set<string>> | undefined;
  /** The records of plain pages, by the end of their line. */
  private readonly plainRecords = new Map<string, PageRecord | undefined>();
  private pages = 0;
  private hasEnded = false;

  constructor(
    private readonly file: string,
    private readonly onPage: PageHandler,
  ) {}

  addLine(line: string): void {
    if (line.trim() === '') return;
    if (this.hasEnded) throw damagedError(this.file, 'it goes on after its last line');
    const plain = this.header && PLAIN_PAGE.exec(line);
    if (plain) {
      const record = cached(this.plainRecords, plain[2] as string, () => parseRecord(parseObject(line)));
      this.addPage(plain[1], record);
      return;
    }
    const fields = parseObject(line);
    if (!this.header) this.header = this.parseHeader(fields);
    else if (fields.warning !== undefined) this.addWarning(fields);
    else if (fields.pages === undefined) this.addPage(fields.url, parseRecord(fields));
    else if (fields.pages === this.pages) this.hasEnded = true;
    else throw damagedError(this.file, 'pages were added to it or removed');
  }

  finish(): SnapshotContent {
    if (!this.header || !this.hasEnded) throw damagedError(this.file, 'it is cut short');
    return { header: this.header, warnings: this.warnings };
  }

  private parseHeader({ version, ...fields }: Fields): SnapshotHeader {
    if (typeof version === 'number' && version > FORMAT_VERSION) {
      throw new GateError(
        `${quote(this.file)} is a snapshot of format ${version}, which is newer than robots-gate ${VERSION} can read. ` +
          'Update robots-gate, or write the snapshot again with this version.',
      );
    }
    const { success, output } = v.safeParse(HEADER, fields);
    if (!success || (version !== 1 && version !== FORMAT_VERSION))
      throw damagedError(this.file, 'its first line is not valid');
    if (version === FORMAT_VERSION) this.warnings = new Map();
    return output;
  }

  private addPage(url: unknown, record: PageRecord | undefined): void {
    const { origin } = this.header as SnapshotHeader;
    this.pages++;
    if (!record || typeof url !== 'string' || !url.startsWith(origin) || url[origin.length] !== '/')
      throw damagedError(this.file, `page ${formatNumber(this.pages)} is cut short or not valid`);
    this.onPage(url.slice(origin.length), record);
  }

  private addWarning({ warning, about }: Fields): void {
    if (!this.warnings || typeof warning !== 'string' || !Array.isArray(about))
      throw damagedError(this.file, 'a warning is not valid');
    const subjects = cached(this.warnings, warning, () => new Set());
    for (const subject of about) subjects.add(String(subject));
  }
}

/** A line that is not a JSON object has no fields, so it fails every check. */
function parseObject(line: string): Fields {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}
