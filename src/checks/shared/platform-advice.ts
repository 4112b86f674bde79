// How to add a redirect, a fall-back or clean URLs on each platform. A test applies each of these, and runs the gate again.
import type { Analysis } from '../../analysis/analysis.js';
import type { PageVerdict } from '../../analysis/pages/verdict.js';
import { foldersOf } from '../../common/address.js';
import { unique } from '../../common/collections.js';
import { formatList, formatNumber, quote } from '../../common/format.js';
import type { PlatformName } from '../../policy/policy.js';

const MAX_MOVES_IN_A_SENTENCE = 2;
const MAX_MOVES_LISTED = 20;
/** Any other character has a meaning of its own in the patterns of some platform. */
const PLAIN_PATH = /^[\w/.~%-]+$/;

export type Move = readonly [from: string, to: string];

interface PlatformAdvice {
  readonly redirects: RedirectSyntax;
  /** How to serve home's file for every route of an app. Unset where the platform cannot. */
  readonly fallback?: (basePath: string) => string;
  /** How to serve `a.html` at `/a`. Unset where the platform does so already, or cannot. */
  readonly cleanUrls?: string;
}

interface RedirectSyntax {
  /** Introduces the lines to paste. */
  readonly intro: string;
  /** The key of the JSON list that holds the rules. */
  readonly list?: string;
  /** Undefined for a move that it cannot spell. */
  page(move: Move): string | undefined;
  /** One rule for all that is in a folder. Unset where a rule cannot pass on the rest of the path. */
  folder?(move: Move): string | undefined;
}

const REDIRECTS_FILE: RedirectSyntax = {
  intro: 'Put this at the top of `_redirects`, among the files that the build copies',
  page: ([from, to]) => `${from} ${to} 301`,
  folder: ([from, to]) => `${from}* ${to}:splat 301`,
};

const ADVICE: Record<PlatformName, PlatformAdvice> = {
  vercel: {
    redirects: {
      intro: 'Add this to `vercel.json`',
      list: 'redirects',
      page: ([from, to]) => `{ "source": "${from}", "destination": "${to}" }`,
      // `:rest*` would miss each path that ends in a slash.
      folder: ([from, to]) => `{ "source": "${from}:rest(.*)", "destination": "${to}:rest" }`,
    },
    fallback: (base) =>
      `add ${quote(`"rewrites": [{ "source": "/(.*)", "destination": "${base}" }]`)} to \`vercel.json\``,
    cleanUrls: 'add `"cleanUrls": true` to `vercel.json`',
  },
  netlify: {
    redirects: REDIRECTS_FILE,
    fallback: (base) => `put ${quote(`/* ${base}index.html 200`)} at the end of \`_redirects\``,
  },
  'cloudflare-pages': {
    redirects: REDIRECTS_FILE,
    fallback: () => 'leave `404.html` out of the build, as that file turns the fall-back off',
  },
  'cloudflare-workers': {
    redirects: REDIRECTS_FILE,
    fallback: () => "set `not_found_handling` to `single-page-application`, under `assets` in Wrangler's config",
  },
  firebase: {
    redirects: {
      intro: 'Add this to `firebase.json`, under `hosting`',
      list: 'redirects',
      page: ([from, to]) => `{ "source": "${from}", "destination": "${to}", "type": 301 }`,
      folder: ([from, to]) => `{ "source": "${from}:rest*", "destination": "${to}:rest", "type": 301 }`,
    },
    fallback: (base) =>
      `add ${quote(`"rewrites": [{ "source": "**", "destination": "${base}index.html" }]`)} to \`firebase.json\`, under \`hosting\``,
    cleanUrls: 'add `"cleanUrls": true` to `firebase.json`, under `hosting`',
  },
  azure: {
    redirects: {
      intro: 'Add this to `staticwebapp.config.json`, before any other route',
      list: 'routes',
      page: ([from, to]) => `{ "route": "${from}", "redirect": "${to}", "statusCode": 301 }`,
    },
    fallback: (base) =>
      `add ${quote(`"navigationFallback": { "rewrite": "${base}index.html" }`)} to \`staticwebapp.config.json\``,
  },
  'github-pages': {
    redirects: {
      intro: 'GitHub Pages has no redirect rules, so build a page at each old URL that holds only its tag',
      page: ([from, to]) => `${from}  <meta http-equiv="refresh" content="0; url=${to}">`,
    },
  },
  apache: {
    redirects: {
      intro: 'Add this to `.htaccess`',
      // Apache matches a path after decoding it. `Redirect` would also take every path below a page.
      page: ([from, to]) =>
        (from + to).includes('%') ? undefined : `RedirectMatch 301 ^${from.replaceAll('.', '\\.')}$ ${to}`,
      folder: ([from, to]) => (from.includes('%') ? undefined : `Redirect 301 ${from} ${to}`),
    },
    fallback: (base) => `add ${quote(`FallbackResource ${base}index.html`)} to \`.htaccess\``,
    cleanUrls: 'add `Options +MultiViews` to `.htaccess`',
  },
};

/** The platform that loses a page, if there is just one and it is known. */
export function platformOf(
  { platforms }: Pick<PageVerdict, 'platforms'>,
  analysis: Analysis,
): PlatformName | undefined {
  // A name may be followed by a target.
  const [name, other] = unique((platforms ?? analysis.platforms).map((each) => each.split(' ')[0]));
  return name && other === undefined ? (name as PlatformName) : undefined;
}

/** How to serve the routes of a single-page app that have no file. */
export function fallbackAdvice(platform: PlatformName | undefined, basePath: string): string {
  const how = platform ? ADVICE[platform].fallback?.(basePath) : `send them all to ${quote(`${basePath}index.html`)}`;
  return how
    ? `This is a single-page app, and its routes need a fall-back: ${how}. Or prerender each page.`
    : 'This is a single-page app, and GitHub Pages answers its routes with status 404, even from a copy in `404.html`. Prerender each page, or copy `index.html` to each route.';
}

export function cleanUrlsAdvice(platform: PlatformName | undefined): string | undefined {
  return platform && ADVICE[platform].cleanUrls;
}

/** Gives the redirects that some moved pages need, as one rule where that is enough. It ends with a space or a new line. */
export function redirectAdvice(moves: readonly Move[], platform: PlatformName | undefined, analysis: Analysis): string {
  const folders = moves.length > MAX_MOVES_IN_A_SENTENCE ? findFolderMove(moves, analysis) : undefined;
  const toWords = ([from, to]: Move): string => `${quote(from)} to ${quote(to)}`;
  const toPaste = (intro: string, lines: readonly string[]): string => `${intro}:\n${lines.map(quote).join('\n')}\n`;

  const syntax = platform && ADVICE[platform].redirects;
  // Where only some are shown, those that can be pasted come first.
  const best = moves.length > MAX_MOVES_LISTED ? moves.filter((move) => spell(move, syntax?.page)) : [];
  const shown = (best.length > 0 ? best : moves).slice(0, MAX_MOVES_LISTED);
  const part = moves.length > shown.length ? `. These are ${shown.length} of ${formatNumber(moves.length)}` : '';
  const rule = folders && spell(folders, syntax?.folder);
  const rules = rule ? [rule] : shown.map((move) => spell(move, syntax?.page));
  if (syntax && rules.every(Boolean)) {
    const lines = syntax.list ? [`"${syntax.list}": [`, ...`  ${rules.join(',\n  ')}`.split('\n'), ']'] : rules;
    const example = `Redirect ${toWords(moves[0] as Move)}, and the rest of its folder likewise. `;
    return toPaste(
      rule ? example + syntax.intro : `Redirect each old URL to its new one${part}. ${syntax.intro}`,
      lines as string[],
    );
  }

  if (moves.length <= MAX_MOVES_IN_A_SENTENCE) return `Redirect ${formatList(moves.map(toWords))}. `;
  if (folders)
    return `Redirect ${toWords([`${folders[0]}*`, `${folders[1]}*`])}: for example, ${toWords(moves[0] as Move)}. `;
  return toPaste(
    `Redirect each old URL to its new one${part}`,
    shown.map((move) => move.join(' ')),
  );
}

/** The rule for a move, unless it could not be pasted. A quotation that is too long is cut short. */
function spell(move: Move, toRule: RedirectSyntax['folder']): string | undefined {
  const rule = PLAIN_PATH.test(move.join('')) ? toRule?.(move) : undefined;
  return rule && !quote(`  ${rule},`).includes('…') ? rule : undefined;
}

/** The two folders, if every page moved from one to the other, and a rule for the old one would take no listed page. */
function findFolderMove(moves: readonly Move[], { table }: Analysis): Move | undefined {
  const [from, to] = moves[0] as Move;
  return foldersOf(from)
    .map((folder): Move => [folder, to.slice(0, to.length - from.length + folder.length)])
    .find(
      ([before, after]) =>
        after.endsWith('/') &&
        moves.every(([old, now]) => old.startsWith(before) && now === after + old.slice(before.length)) &&
        !table.known.current.some((path) => path.startsWith(before)),
    );
}
