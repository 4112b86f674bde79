import { escapeRegex, type Location } from '../../../common/format.js';
import { LiteralIndex } from '../../../common/literal-index.js';
import type { Answer } from '../../routing.js';
import type { Regex } from '../../rules/regex.js';
import { type ApacheRequest, compileSearch, search } from './apache-request.js';
import type { Directive } from './directives.js';

interface RedirectLine {
  readonly regex: Regex | undefined;
  /** Undefined if the line cannot be evaluated. */
  readonly status: number | undefined;
  readonly target: string;
  /** `Redirect` adds the rest of the path to its target, where `RedirectMatch` fills in groups. */
  readonly isPrefix: boolean;
  readonly source: Location;
}

const STATUS_NAMES = new Map(Object.entries({ permanent: 301, temp: 302, seeother: 303, gone: 410 }));

/** The `Redirect` and `RedirectMatch` lines of a section. */
export class RedirectLines {
  private readonly lines: readonly RedirectLine[];
  private readonly index: LiteralIndex;

  constructor(directives: readonly Directive[]) {
    this.lines = directives.map(parseRedirect);
    this.index = new LiteralIndex(this.lines.map(({ regex }) => regex?.literals ?? []));
  }

  mayTake(path: string): boolean {
    return this.index.candidates(path).some((position) => search(this.lines[position]?.regex, path) !== false);
  }

  answer({ path, query, visit }: ApacheRequest): Answer | undefined {
    for (const position of this.index.candidates(path)) {
      const { regex, status, target, isPrefix, source } = this.lines[position] as RedirectLine;
      const groups = search(regex, path);
      if (groups === false) continue;
      if (!groups || !status) {
        visit.leaveOut(source);
        visit.isInDoubt = true;
        continue;
      }
      if (status >= 400) return { type: 'status', status, source };
      const rest = path.slice(groups[0]?.length).replace(/[%?#]/g, encodeURIComponent);
      const filled = isPrefix ? target + rest : target.replace(/\$(\d)/g, (_, group) => groups[group] ?? '');
      const to = filled.startsWith('/') ? visit.address.origin + filled : filled;
      return { type: 'redirect', status, location: query && !to.includes('?') ? `${to}?${query}` : to, source };
    }
    return undefined;
  }
}

/** Undefined for a word that names no status. */
export function redirectStatus(word: string | undefined): number | undefined {
  if (!word) return 302;
  return /^[345]\d\d$/.test(word) ? Number(word) : STATUS_NAMES.get(word.toLowerCase());
}

function parseRedirect({ name, args, source }: Directive): RedirectLine {
  const written = args[0] ? redirectStatus(args[0]) : undefined;
  const status = written ?? (name === 'redirectpermanent' ? 301 : 302);
  const [from = '', target = '', ...rest] = args.slice(written ? 1 : 0);
  const isPrefix = name !== 'redirectmatch';
  const prefix = `^${escapeRegex(from.replace(/\/+/g, '/'))}${from.endsWith('/') ? '' : '(?=/|$)'}`;
  const isValid = rest.length === 0 && (status >= 400 || /^(\/|\w+:|\$\d)/.test(target));
  return {
    regex: compileSearch(isPrefix ? prefix : from),
    status: isValid ? status : undefined,
    target,
    isPrefix,
    source,
  };
}
