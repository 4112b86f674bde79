import { andMore, pluralize, quote } from '../../common/format.js';
import { SITEMAP_NAMESPACE } from '../../sitemap/formats.js';
import type { FormatWarning } from '../../sitemap/result.js';
import { type Draft, hitsOn } from '../draft.js';
import type { Facts } from '../facts.js';
import { standingsOf } from './standings.js';

interface Words {
  readonly message: string;
  readonly fix: string;
  readonly severity?: 'notice';
}

const LEADING_SPACE = 'The sitemap has white space before its XML declaration, which Google reports and reads past';

const QUIRKS: Record<FormatWarning, Words> = {
  'leading-space': {
    message: LEADING_SPACE,
    fix: 'Make `<?xml` the very start of the file, as stricter readers refuse it.',
  },
  'hugo-leading-space': {
    message: LEADING_SPACE,
    fix: "Nothing: Hugo's own template writes it. To be rid of it, override that in `layouts/sitemap.xml`.",
    severity: 'notice',
  },
  namespace: {
    message: 'The sitemap has a wrong or missing namespace',
    fix: `Put ${quote(`xmlns="${SITEMAP_NAMESPACE}"`)} on the root element.`,
  },
  'stray-element': {
    message: 'The sitemap has elements that are no entries of its kind, so their URLs are ignored',
    fix: 'Use `<url>` in a `<urlset>` and `<sitemap>` in a `<sitemapindex>`, in lower case.',
  },
};
const SELF_LISTING: Words = { message: 'The sitemap index lists itself', fix: 'Take that entry out.' };
const NESTED: Words = {
  message: 'The sitemap index lists another index, which Google does not follow',
  fix: 'List the inner sitemaps directly, or give the inner index a `Sitemap:` line of its own.',
};

export function* sitemapStructure(facts: Facts): Iterable<Draft> {
  const { files, census } = facts.sitemaps;
  for (const [quirk, words] of Object.entries(QUIRKS)) {
    const names = files.filter(({ warnings }) => warnings.includes(quirk as FormatWarning)).map(({ name }) => name);
    yield* inFiles(names, words);
  }

  const nested = standingsOf(facts).filter(
    ({ by, file, standing }) => by === 'index' && file.isIndex && standing !== 'not-read',
  );
  const parents = (isSelf: boolean): string[] =>
    nested.flatMap(({ location, file }) =>
      location && (location.file === file.name) === isSelf ? [location.file] : [],
    );
  yield* inFiles(parents(true), SELF_LISTING);
  yield* inFiles(parents(false), NESTED);

  const twice = census.withRole('encoded-twice');
  if (!twice[0]) return;
  yield {
    location: { file: twice[0].file },
    hits: hitsOn(twice),
    message: ({ count }) => `${pluralize(count, 'sitemap URL looks', 'sitemap URLs look')} percent-encoded twice`,
    fix: 'Encode each once: `%C3%BC`, not `%25C3%25BC`.',
  };
}

function inFiles(names: readonly string[], words: Words): Draft[] {
  const [file] = names;
  const count = new Set(names).size;
  return file ? [{ ...words, location: { file }, count, message: words.message + andMore(count, 'sitemap') }] : [];
}
