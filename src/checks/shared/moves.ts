import type { Analysis } from '../../analysis/analysis.js';
import { foldersOf } from '../../common/address.js';
import { formatList, formatNumber, quote } from '../../common/format.js';

const MAX_MOVES_IN_A_SENTENCE = 2;
const MAX_MOVES_LISTED = 20;

export type Move = readonly [from: string, to: string];

/** Names the redirects that some moved pages need, as one rule where that is enough. It ends with a space or a new line. */
export function describeRedirects(moves: readonly Move[], analysis: Analysis): string {
  const toWords = ([from, to]: Move): string => `${quote(from)} to ${quote(to)}`;
  if (moves.length <= MAX_MOVES_IN_A_SENTENCE) return `Redirect ${formatList(moves.map(toWords))}. `;
  const folders = findFolderMove(moves, analysis);
  if (folders) {
    const rule = toWords([`${folders[0]}*`, `${folders[1]}*`]);
    return `Redirect ${rule}: for example, ${toWords(moves[0] as Move)}. `;
  }
  const shown = moves.slice(0, MAX_MOVES_LISTED);
  const part =
    moves.length > shown.length ? `. These are the first ${shown.length} of ${formatNumber(moves.length)}` : '';
  const lines = shown.map(([from, to]) => quote(`${from} ${to}`));
  return `Redirect each old URL to its new one${part}:\n${lines.join('\n')}\n`;
}

/** The two folders, if every page moved from one to the other, and a rule for the old one would take no listed page. */
function findFolderMove(moves: readonly Move[], { pages }: Analysis): Move | undefined {
  const [from, to] = moves[0] as Move;
  return foldersOf(from)
    .map((folder): Move => [folder, to.slice(0, to.length - from.length + folder.length)])
    .find(
      ([before, after]) =>
        after.endsWith('/') &&
        moves.every(([old, now]) => old.startsWith(before) && now === after + old.slice(before.length)) &&
        !pages.listed.some((path) => path.startsWith(before)),
    );
}
