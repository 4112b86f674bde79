import type { Failed } from '../../site/v1/site.js';
import { at, type Draft } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';

const STOPS = 'Google would stop crawling the host';
const NO_RULES = 'Google would crawl as if there were no rules';

const WHAT_GOOGLE_DOES: Partial<Record<Failed['kind'], string>> = {
  'no-answer': STOPS,
  'server-error': STOPS,
  'client-error': NO_RULES,
  redirects: NO_RULES,
};

export function* robotsUnreachable(facts: Facts): Iterable<Draft> {
  for (const file of robotsFiles(facts)) {
    const { reply } = file;
    if (reply.status !== 'failed' || reply.kind === 'too-large') continue;
    yield {
      location: at(file),
      message: `robots.txt ${reply.cause}. ${WHAT_GOOGLE_DOES[reply.kind] ?? 'Its rules were not checked'}`,
      fix: reply.fix,
    };
  }
}
