import { uncapitalize } from '../../common/format.js';
import { defineCheck } from '../check.js';
import { aboutLines, writtenLines } from '../shared/lines.js';
import { removal } from '../shared/suggestions.js';

const SENSITIVE =
  /\.(sql|bak|dump|pem|key|env|git|htpasswd)\b|(^|[/_-])(backups?|dumps?|secrets?|credentials)([/.$]|[_-]\d|$)/i;
const PROTECT = 'Remove the file from the server, or put it behind a login.';

export const sensitivePath = defineCheck({
  title: 'A rule advertises something private',
  severity: 'notice',
  // A rule with a star inside it does not tell where the file is.
  find: (analysis) =>
    writtenLines(analysis).filter(
      ({ line: { kind, value } }) => kind === 'disallow' && !/\*./.test(value) && SENSITIVE.test(value),
    ),
  describe(finding, { candidate }) {
    const lines = finding.all.map(({ line }) => line);
    const { edit, advice } = removal(candidate.robots, lines);
    const suggestion = { edit, advice: `${PROTECT} Then ${uncapitalize(advice)}` };
    return {
      message: aboutLines(finding, 'tells anyone where to look, and only asks crawlers to stay away'),
      fix: { type: 'edit', suggestions: [suggestion], otherwise: PROTECT },
    };
  },
});
