import { quote } from '../../common/format.js';
import type { Line } from '../../robots/lines.js';
import { covers, EVERY_PATH, rulePattern } from '../../robots/pattern.js';
import { defineCheck, type Suggestion } from '../check.js';
import { aboutLines, writtenLines } from '../shared/lines.js';
import { MAX_LINES_TO_PASTE, removal } from '../shared/suggestions.js';
import { BEFORE_ANY_GROUP, findMistake, type Mistake } from '../shared/syntax-mistakes.js';

export const robotsSyntax = defineCheck({
  title: 'A line is not read as it was meant',
  severity: 'warning',
  find(analysis) {
    const firstGroup = analysis.candidate.robots.groups[0]?.agents[0].number ?? Infinity;
    return writtenLines(analysis).flatMap(({ line, location }) => {
      const mistake = findMistake(line, firstGroup);
      return mistake ? [{ line, location, mistake, group: mistake.effect }] : [];
    });
  },
  describe(finding, { candidate }) {
    const { first, all } = finding;
    const { effect, corrected, advice } = first.mistake;
    const message = aboutLines(finding, effect);
    if (!corrected && advice) return { message, fix: advice };
    const lines = all.map(({ line }) => line);
    const corrections = effect === BEFORE_ANY_GROUP ? startGroup(first.line, lines) : [correctLines(all)];
    // Without its User-agent line, a group's rules would go to other crawlers.
    const isRemovable = lines.every(({ kind }) => kind !== 'user-agent');
    return {
      message,
      fix: {
        type: 'edit',
        suggestions: [...corrections, ...(isRemovable ? [removal(candidate.robots, lines)] : [])],
        correction: all.length > 1 ? 'Correcting them' : 'Correcting it',
        otherwise: 'Check which crawlers and pages it is meant for before you change it.',
      },
    };
  },
});

/** A `Disallow: /` before the first group is a leftover, so never suggest making it work. */
function startGroup(first: Line, lines: readonly Line[]): Suggestion[] {
  if (lines.some(({ kind, escaped }) => kind === 'disallow' && covers(rulePattern(escaped), EVERY_PATH))) return [];
  const edit = { insertAfter: new Map([[first.number - 1, ['User-agent: *']]]) };
  return [{ edit, advice: 'If it is for all crawlers, put `User-agent: *` above it.' }];
}

function correctLines(all: readonly { line: Line; mistake: Mistake }[]): Suggestion {
  const replace = new Map(all.map(({ line, mistake }) => [line.number, mistake.corrected ?? [line.text]]));
  const lines = [...replace.values()].flat();
  const [first = ''] = lines;
  if (lines.length === 1) return { edit: { replace }, advice: `Write ${quote(first)}.` };
  const advice =
    lines.length > MAX_LINES_TO_PASTE ? 'Correct all of them in the same way as these:' : 'Write these lines instead:';
  return { edit: { replace }, advice, paste: lines.slice(0, MAX_LINES_TO_PASTE) };
}
