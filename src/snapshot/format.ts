/** The lines of a snapshot, each a JSON object: a header, one line for each page, and the number of pages. */
import { GateError } from '../common/error.js';
import { formatNumber, quote } from '../common/format.js';
import { VERSION } from '../common/project.js';

export interface SnapshotHeader {
  /** Empty where it was not known. */
  readonly origin: string;
  readonly basePath: string;
  readonly kind: 'folder' | 'server';
  /** The bytes of robots.txt. Absent where there was no file. */
  readonly robots?: Uint8Array;
  readonly rulesKnown: boolean;
}

export interface SnapshotPage {
  readonly path: string;
  readonly outcome: string;
  readonly isLost: boolean;
  readonly title?: string;
}

const FORMAT = 'robots-gate snapshot';
const FORMAT_VERSION = 1;
/** These are part of the stored format, so a new outcome needs a new version. */
const OUTCOME = /^(indexable|blocked|unchecked|error|missing|redirected|noindex|not-canonical|empty)$/;

export function* formatLines(header: SnapshotHeader, pages: Iterable<SnapshotPage>): Generator<string> {
  const { origin, basePath, kind, rulesKnown } = header;
  const robots = header.robots && Buffer.from(header.robots).toString('base64');
  yield JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, origin, basePath, kind, rulesKnown, robots });
  let count = 0;
  for (const { path, outcome, isLost, title } of pages) {
    yield JSON.stringify({ url: origin + path, outcome, lost: isLost, title });
    count++;
  }
  yield JSON.stringify({ pages: count });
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
  private pages = 0;
  private hasEnded = false;

  constructor(
    private readonly file: string,
    private readonly onPage: (page: SnapshotPage) => void,
  ) {}

  addLine(line: string): void {
    if (line.trim() === '') return;
    if (this.hasEnded) throw damagedError(this.file, 'it goes on after its last line');
    const fields = parseObject(line);
    if (!this.header) this.header = this.parseHeader(fields);
    else if (fields.pages === undefined) this.onPage(this.parsePage(fields, this.header.origin));
    else if (fields.pages === this.pages) this.hasEnded = true;
    else throw damagedError(this.file, 'pages were added to it or removed');
  }

  finish(): SnapshotHeader {
    if (!this.header || !this.hasEnded) throw damagedError(this.file, 'it is cut short');
    return this.header;
  }

  private parseHeader({ version, origin, basePath, kind, rulesKnown, robots }: Fields): SnapshotHeader {
    if (typeof version === 'number' && version > FORMAT_VERSION) {
      throw new GateError(
        `${quote(this.file)} is a snapshot of format ${version}, which is newer than robots-gate ${VERSION} can read. ` +
          'Update robots-gate, or write the snapshot again with this version.',
      );
    }
    const isValid =
      version === FORMAT_VERSION &&
      typeof origin === 'string' &&
      (origin === '' || (URL.canParse(origin) && new URL(origin).origin === origin)) &&
      typeof basePath === 'string' &&
      (kind === 'folder' || kind === 'server') &&
      typeof rulesKnown === 'boolean' &&
      (robots === undefined || (typeof robots === 'string' && !/[^\w+/=]/.test(robots)));
    if (!isValid) throw damagedError(this.file, 'its first line is not valid');
    return {
      origin,
      basePath,
      kind,
      rulesKnown,
      robots: robots === undefined ? robots : Buffer.from(robots, 'base64'),
    };
  }

  private parsePage({ url, outcome, lost, title }: Fields, origin: string): SnapshotPage {
    this.pages++;
    const isValid =
      typeof url === 'string' &&
      url.startsWith(origin) &&
      url[origin.length] === '/' &&
      typeof outcome === 'string' &&
      OUTCOME.test(outcome) &&
      typeof lost === 'boolean' &&
      (title === undefined || typeof title === 'string');
    if (!isValid) throw damagedError(this.file, `page ${formatNumber(this.pages)} is cut short or not valid`);
    return { path: url.slice(origin.length), outcome, isLost: lost, title };
  }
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
