import { andOthers, counted, quote } from '../../common/words.js';
import { SITEMAP_NAMESPACE } from '../../sitemap/dialects.js';
import type { Quirk } from '../../sitemap/reading.js';
import { type Draft, hitsOn } from '../draft.js';
import type { Facts } from '../facts.js';
import { standingsOf } from './standings.js';

const QUIRKS: Record<Quirk, readonly [message: string, fix: string]> = {
  'leading-space': [
    'The sitemap has white space before its XML declaration, which Google reports and stricter readers refuse',
    'Make `<?xml` the very start of the file.',
  ],
  namespace: [
    'The sitemap has a wrong or missing namespace',
    `Put ${quote(`xmlns="${SITEMAP_NAMESPACE}"`)} on the root element.`,
  ],
  'stray-element': [
    'The sitemap has elements that are no entries of its kind, so their URLs are ignored',
    'Use `<url>` in a `<urlset>` and `<sitemap>` in a `<sitemapindex>`, in lower case.',
  ],
};

export function* sitemapStructure(facts: Facts): Iterable<Draft> {
  const { files, census } = facts.sitemaps;
  for (const [quirk, [message, fix]] of Object.entries(QUIRKS)) {
    yield* inFiles(
      files.filter(({ quirks }) => quirks.includes(quirk as Quirk)).map(({ name }) => name),
      message,
      fix,
    );
  }

  const nested = standingsOf(facts).filter(
    ({ by, file, standing }) => by === 'index' && file.isIndex && standing !== 'not-read',
  );
  const parents = (isSelf: boolean): string[] =>
    nested.flatMap(({ location, file }) =>
      location && (location.file === file.name) === isSelf ? [location.file] : [],
    );
  yield* inFiles(parents(true), 'The sitemap index lists itself', 'Take that entry out.');
  yield* inFiles(
    parents(false),
    'The sitemap index lists another index, which Google does not follow',
    'List the inner sitemaps directly, or give the inner index a `Sitemap:` line of its own.',
  );

  const twice = census.withRole('encoded-twice');
  if (!twice[0]) return;
  yield {
    location: { file: twice[0].file },
    hits: hitsOn(twice),
    message: ({ count }) => `${counted(count, 'sitemap URL looks', 'sitemap URLs look')} percent-encoded twice`,
    fix: 'Encode each once: `%C3%BC`, not `%25C3%25BC`.',
  };
}

function inFiles(names: readonly string[], message: string, fix: string): Draft[] {
  const [file] = names;
  const count = new Set(names).size;
  return file ? [{ location: { file }, count, message: message + andOthers(count, 'sitemap'), fix }] : [];
}
