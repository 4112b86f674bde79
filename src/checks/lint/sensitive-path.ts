import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { onLines, writtenLines } from './on-lines.js';

const SENSITIVE =
  /\.(sql|bak|dump|pem|key|env|git|htpasswd)\b|(^|[/_-])(backups?|dumps?|secrets?|credentials)([/.$]|[_-]\d|$)/i;

export function sensitivePath(facts: Facts): Draft[] {
  // A rule with a star inside gives no place away.
  const telling = writtenLines(facts).filter(
    ({ kind, value }) => kind === 'disallow' && !/\*./.test(value) && SENSITIVE.test(value),
  );
  return onLines(
    facts.candidate,
    telling,
    'tells anyone where to look, and only asks crawlers to stay away',
    'Take it off the server, or put it behind a login. Then take the rule out.',
  );
}
