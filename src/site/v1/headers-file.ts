import { requestPath } from '../../common/address.js';
import { glob, matches } from '../../robots/pattern.js';

/** A host's setting for the X-Robots-Tag header on some paths. */
export interface HeaderRule {
  readonly appliesTo: (path: string) => boolean;
  /** Undefined takes away what earlier rules set. */
  readonly value: string | undefined;
  readonly line?: number;
}

/** Reads a `_headers` file of Netlify or Cloudflare Pages. A rule that names a host is for that host alone. */
export function parseHeadersFile(text: string): HeaderRule[] {
  const rules: HeaderRule[] = [];
  let route: string | undefined;
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.trim();
    const header = /^(!\s*)?x-robots-tag\s*(?::(.*))?$/is.exec(line);
    if (header && route !== undefined) {
      rules.push({ appliesTo: routeTest(route), value: header[1] ? undefined : (header[2] ?? ''), line: index + 1 });
    } else if (/^(\/|\*|https?:\/\/)/i.test(line)) {
      route = /^https?:/i.test(line) ? undefined : requestPath(line);
    }
  }
  return rules;
}

/** `*` spans anything, and `:name` one segment. */
function routeTest(route: string): (path: string) => boolean {
  const segments = route.split('/');
  return (path) => {
    const actual = path.split('/');
    const filled = segments.map((segment, index) => (segment.startsWith(':') && actual[index]) || segment);
    return matches(glob(filled.join('/')), path);
  };
}
