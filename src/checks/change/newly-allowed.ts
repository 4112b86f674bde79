import { defineCheck } from '../check.js';
import { byChangedLine, describeChange } from '../shared/changes.js';

export const newlyAllowed = defineCheck({
  title: 'The change opens URLs',
  severity: 'notice',
  hadInput: ({ baselineChanges }) => baselineChanges !== undefined,
  find: ({ baselineChanges }) => byChangedLine(baselineChanges?.allowed),
  describe: (finding) => ({
    message: describeChange(finding, 'opens'),
    fix: 'If something has to stay blocked, block it again, and list it under `must-block` in the policy.',
  }),
});
