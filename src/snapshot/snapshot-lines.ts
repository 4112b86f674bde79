import { cached, inBatches } from '../common/collections.js';
import { GateError } from '../common/error.js';
import { formatNumber, quote } from '../common/format.js';
import type { Outcome, PageRecord } from '../common/outcome.js';
import { VERSION } from '../common/project.js';

/** The first line. Then come the pages, the warnings, and the number of pages. Each line is a JSON object. */
export interface SnapshotHeader {
  /** Empty where it was not known. */
  readonly origin: string;
  readonly basePath: string;
  readonly kind: 'folder' | 'server';
  /** The bytes of robots.txt. Absent where there was no file. */
  readonly robots?: Uint8Array;
  readonly rulesKnown: boolean;
  /** The domain in CNAME, as an origin. */
  readonly cname?: string;
  /** The site had no sitemap, so its pages were found by their links. */
  readonly foundByLinks?: true;
}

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

const FORMAT = 'robots-gate snapshot';
const FORMAT_VERSION = 2;
/** A path that JSON writes as it is. */
const PLAIN_PATH = /^\/[^"\\]*$/;
const SUBJECTS_IN_A_LINE = 100;
/** These are part of the stored format, so a new outcome needs a new version. */
const OUTCOME = /^(indexable|blocked|unchecked|error|missing|redirected|noindex|not-canonical|empty)$/;

export function* formatLines(
  header: SnapshotHeader,
  pages: Iterable<SnapshotPage>,
  warnings: Iterable<SnapshotWarning>,
): Generator<string> {
  const robots = header.robots && Buffer.from(header.robots).toString('base64');
  yield JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...header, robots });
  let count = 0;
  let last: { record: PageRecord; text: string } | undefined;
  for (const [path, record] of pages) {
    // The millions of pages that a large site does not ask for share one record.
    if (record !== last?.record) last = { record, text: formatRecord(record) };
    yield `{"url":${JSON.stringify(header.origin + path)},${last.text}`;
    count++;
  }
  for (const { id, subjects } of warnings) {
    for (const about of inBatches(subjects, SUBJECTS_IN_A_LINE)) yield JSON.stringify({ warning: id, about });
  }
  yield JSON.stringify({ pages: count });
}

/** The rest of a page's line, after its URL. */
function formatRecord(record: PageRecord): string {
  const { outcome, isLost: lost, title, textLength: text, isShell: shell, isPartlyLost: partlyLost } = record;
  const { isInArticles: articles, htmlOutcome, renderedTextLength: renderedText, renderedWithout } = record;
  const fields = {
    outcome,
    lost,
    title,
    text,
    articles,
    shell,
    partlyLost,
    htmlOutcome,
    renderedText,
    renderedArticles: record.isRenderedInArticles,
    renderedWithout,
  };
  return JSON.stringify(fields).slice(1);
}

/** Whether text is the start of a snapshot, of any version. */
export function hasFormatName(start: string): boolean {
  return new RegExp(`^\\s*\\{.*"format": ?"${FORMAT}"`).test(start);
}

export function damagedError(file: string, cause: string): GateError {
  return new GateError(`${quote(file)} is a damaged snapshot: ${cause}. Write it again, or run without it once.`);
}

export function notSnapshotError(file: string): GateError {
  return new GateError(
    `${quote(file)} is not a snapshot. Give a file that \`snapshot\` wrote, a robots.txt, a build folder or a URL.`,
  );
}

/** Takes the lines of a file in order. Throws at the first one that does not belong there. */
export class SnapshotParser {
  private header: SnapshotHeader | undefined;
  private warnings: Map<string, Set<string>> | undefined;
  /** How the last page's line began, what followed its URL, and what that meant. */
  private last: { start: string; rest: string; record: PageRecord } | undefined;
  private pages = 0;
  private hasEnded = false;

  constructor(
    private readonly file: string,
    private readonly onPage: PageHandler,
  ) {}

  addLine(line: string): void {
    if (line.trim() === '') return;
    if (this.hasEnded) throw damagedError(this.file, 'it goes on after its last line');
    if (this.addRepeatedPage(line)) return;
    const fields = parseObject(line);
    if (!this.header) this.header = this.parseHeader(fields);
    else if (fields.warning !== undefined) this.addWarning(fields);
    else if (fields.pages === undefined) this.addPage(fields, this.header.origin, line);
    else if (fields.pages === this.pages) this.hasEnded = true;
    else throw damagedError(this.file, 'pages were added to it or removed');
  }

  finish(): SnapshotContent {
    if (!this.header || !this.hasEnded) throw damagedError(this.file, 'it is cut short');
    return { header: this.header, warnings: this.warnings };
  }

  private parseHeader(fields: Fields): SnapshotHeader {
    const { version, origin, basePath, kind, rulesKnown, cname, foundByLinks, robots } = fields;
    if (typeof version === 'number' && version > FORMAT_VERSION) {
      throw new GateError(
        `${quote(this.file)} is a snapshot of format ${version}, which is newer than robots-gate ${VERSION} can read. ` +
          'Update robots-gate, or write the snapshot again with this version.',
      );
    }
    const isValid =
      (version === 1 || version === FORMAT_VERSION) &&
      (origin === '' || isOrigin(origin)) &&
      (cname === undefined || isOrigin(cname)) &&
      typeof basePath === 'string' &&
      (kind === 'folder' || kind === 'server') &&
      typeof rulesKnown === 'boolean' &&
      (robots === undefined || (typeof robots === 'string' && !/[^\w+/=]/.test(robots)));
    if (!isValid) throw damagedError(this.file, 'its first line is not valid');
    if (version === FORMAT_VERSION) this.warnings = new Map();
    return {
      origin,
      basePath,
      kind,
      rulesKnown,
      cname,
      foundByLinks: foundByLinks === true || undefined,
      robots: robots === undefined ? robots : Buffer.from(robots, 'base64'),
    };
  }

  /** Most lines of a large snapshot differ only in their path, and need not be parsed. */
  private addRepeatedPage(line: string): boolean {
    if (!this.last) return false;
    const { start, rest, record } = this.last;
    const path = line.slice(start.length, -rest.length);
    if (!line.startsWith(start) || !line.endsWith(rest) || !PLAIN_PATH.test(path)) return false;
    this.pages++;
    this.onPage(path, record);
    return true;
  }

  private addPage(fields: Fields, origin: string, line: string): void {
    const { url, outcome, lost, title, text, articles, shell, partlyLost, htmlOutcome, renderedWithout } = fields;
    this.pages++;
    const isValid =
      typeof url === 'string' &&
      url.startsWith(origin) &&
      url[origin.length] === '/' &&
      isOutcome(outcome) &&
      (htmlOutcome === undefined || isOutcome(htmlOutcome)) &&
      typeof lost === 'boolean' &&
      (title === undefined || typeof title === 'string') &&
      (text === undefined || typeof text === 'number');
    if (!isValid) throw damagedError(this.file, `page ${formatNumber(this.pages)} is cut short or not valid`);
    const record = {
      outcome,
      isLost: lost,
      title,
      textLength: text,
      isInArticles: articles === true || undefined,
      isShell: shell === true || undefined,
      isPartlyLost: partlyLost === true || undefined,
      htmlOutcome,
      renderedTextLength: typeof fields.renderedText === 'number' ? fields.renderedText : undefined,
      isRenderedInArticles: fields.renderedArticles === true || undefined,
      renderedWithout: Array.isArray(renderedWithout) ? renderedWithout.map(String) : undefined,
    };
    const rest = `","outcome":"${outcome}","lost":${lost}}`;
    if (line.endsWith(rest)) this.last = { start: `{"url":"${origin}`, rest, record: { outcome, isLost: lost } };
    this.onPage(url.slice(origin.length), record);
  }

  private addWarning({ warning, about }: Fields): void {
    if (!this.warnings || typeof warning !== 'string' || !Array.isArray(about))
      throw damagedError(this.file, 'a warning is not valid');
    const subjects = cached(this.warnings, warning, () => new Set());
    for (const subject of about) subjects.add(String(subject));
  }
}

function isOutcome(value: unknown): value is Outcome {
  return typeof value === 'string' && OUTCOME.test(value);
}

function isOrigin(value: unknown): value is string {
  return typeof value === 'string' && URL.canParse(value) && new URL(value).origin === value;
}

type Fields = Partial<Record<string, unknown>>;

/** A line that is not a JSON object has no fields, so it fails every check. */
function parseObject(line: string): Fields {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}

// Not any `{`: a robots.txt template may start with `{%` or `{{`.
const JSON_START = /^\s*(\{\s*["}]|\[\s*[[\]{"\d])/;

export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** True for all gzip and JSON, so that a file of another kind is refused and not read as a robots.txt with no rules. */
export function looksLikeSnapshot(start: Uint8Array): boolean {
  return isGzip(start) || JSON_START.test(new TextDecoder().decode(start.subarray(0, 1024)));
}
