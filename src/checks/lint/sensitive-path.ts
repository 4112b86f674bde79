import { defineCheck } from '../check.js';
import { aboutLines, writtenLines } from '../shared/lines.js';

const SENSITIVE =
  /\.(sql|bak|dump|pem|key|env|git|htpasswd)\b|(^|[/_-])(backups?|dumps?|secrets?|credentials)([/.$]|[_-]\d|$)/i;

export const sensitivePath = defineCheck({
  title: 'A rule advertises something private',
  severity: 'notice',
  // A rule with a star inside it does not tell where the file is.
  find: (analysis) =>
    writtenLines(analysis).filter(
      ({ line: { kind, value } }) => kind === 'disallow' && !/\*./.test(value) && SENSITIVE.test(value),
    ),
  describe: (finding) => ({
    message: aboutLines(finding, 'tells anyone where to look, and only asks crawlers to stay away'),
    fix: 'Remove the file from the server, or put it behind a login. Then remove the rule.',
  }),
});
