import type { Line } from '../../robots/lines.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';
import { onLines, writtenLines } from './on-lines.js';

export function isNoindexLine({ key }: Line): boolean {
  return /^no-?(index|follow)$/i.test(key);
}

export function robotsNoindex(facts: Facts): Draft[] {
  return onLines(
    facts.candidate,
    writtenLines(facts).filter(isNoindexLine),
    'does nothing, as Google ignores it in robots.txt',
    'Take it out. Put `<meta name="robots" content="noindex">` on those pages, and leave them open to crawling.',
  );
}
