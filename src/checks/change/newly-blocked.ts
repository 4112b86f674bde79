import { defineCheck } from '../check.js';
import { byChangedLine, describeChange } from '../shared/changes.js';

export const newlyBlocked = defineCheck({
  title: 'The change blocks URLs',
  severity: 'notice',
  hadInput: ({ baselineChanges }) => baselineChanges !== undefined,
  find: ({ baselineChanges }) => byChangedLine(baselineChanges?.blocked),
  describe: (finding) => ({
    message: describeChange(finding, 'blocks'),
    fix: 'Undo any block that is not meant. A block does not take a page out of the index: for that, leave it open and mark it noindex.',
  }),
});
