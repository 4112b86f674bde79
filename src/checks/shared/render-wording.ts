import type { Analysis } from '../../analysis/analysis.js';
import type { PageVerdict } from '../../analysis/pages/verdict.js';
import { hasUnsetPart, outOfReach, ownFileLost } from '../../collect/pages/page.js';
import { GOOGLEBOT } from '../../collect/robots-file.js';
import { groupBy } from '../../common/collections.js';
import type { Problem } from '../../common/error.js';
import { formatMebibytes, pluralize, quote } from '../../common/format.js';
import { PROTOCOL } from '../../common/limits.js';
import { quoteLine } from './rule-wording.js';

/** What went wrong in a page. A file that did not come is told first, as an exception often only follows from it. */
export function failureInBrowser({ page, outcome, isLost }: PageVerdict, { candidate }: Analysis): Problem | undefined {
  if (!page || !isLost) return undefined;
  const file = ownFileLost(page);
  const exception = page.inBrowser?.exception;
  const asked = `asks for ${quote(file?.address.path ?? '')}`;
  const rule = file?.reason === 'blocked' && candidate.robots.rulesFor(GOOGLEBOT).blocker(file.address.path);
  if (rule) {
    return {
      cause: `${asked}, which ${quoteLine(rule.line)} blocks`,
      fix: 'Google does not load what robots.txt blocks. Allow the files and API paths that pages are made from.',
    };
  }
  // A script that set a canonical or a noindex has run, so its other troubles are beside the point.
  if (outcome !== 'empty') return undefined;
  if (file?.reason === 'too-large') {
    return {
      cause: `${asked}, of which Google reads only the first ${formatMebibytes(PROTOCOL.pageBytes)}`,
      fix: 'Split the file into smaller ones.',
    };
  }
  if (file) {
    return {
      cause: `${asked}, which is missing or is answered with a page${exception ? `, and throws ${quote(exception)}` : ''}`,
      fix: "Build the file into the site, and check that the bundler's base path is the one that the site is served at.",
    };
  }
  const unset = outOfReach(page).find(hasUnsetPart);
  if (unset)
    return { cause: `asks for ${quote(unset)}`, fix: 'Set the variable that this URL is made from, and build again.' };
  const fix =
    'Open the page with the console showing, and fix the exception. A setting that the build lacks is a usual cause.';
  return exception ? { cause: `throws ${quote(exception)}`, fix } : undefined;
}

/** Says why pages that went to the browser count as not rendered, and what stands for those that did not go. */
export function notesOnRendering({ table }: Analysis): string[] {
  const excused = table.verdicts.flatMap((verdict) => verdict?.excuse ?? []);
  const notes = [...groupBy(excused, ({ cause }) => cause)].map(([cause, all]) => {
    const why = {
      time: 'crashed, or did not come to rest within `timeout`',
      canvas: 'drew on a canvas, which the gate cannot read',
      request: `looked lost, but asked for what the gate cannot give, such as ${quote(outOfReach(all[0].loss?.page)[0] ?? '')}`,
    }[cause];
    return `In the browser, ${pluralize(all.length, 'page')} ${why}. So only the HTML was judged there.`;
  });
  const inferred = table.verdicts.filter((verdict) => verdict?.isInferred && verdict.isLost).length;
  const lost = `${pluralize(inferred, 'page that was not rendered counts', 'pages that were not rendered count')} as lost`;
  return inferred > 0 ? [...notes, `${lost}, because all rendered pages of the same kind were.`] : notes;
}
