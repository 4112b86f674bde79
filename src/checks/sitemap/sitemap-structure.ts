import type { Analysis } from '../../analysis/analysis.js';
import { findSitemapWith, type SitemapFile, urlsInFile, urlsOf } from '../../collect/sitemaps/sitemaps.js';
import { unique } from '../../common/collections.js';
import { andMore, pluralize, quote } from '../../common/format.js';
import { SITEMAP_NAMESPACE } from '../../sitemap/formats.js';
import type { FormatWarning } from '../../sitemap/result.js';
import { defineCheck, type Occurrence } from '../check.js';

type Kind = FormatWarning | 'lists-itself' | 'nested-index' | 'sitemaps-as-pages';

interface StructureProblem extends Occurrence {
  readonly group: Kind | 'encoded-twice';
}

const LEADING_SPACE = 'The sitemap has white space before its XML declaration, which Google reports and reads past';

const TEXTS: Record<Kind, { message: string; fix: string }> = {
  'leading-space': {
    message: LEADING_SPACE,
    fix: 'Make `<?xml` the very start of the file, as stricter readers refuse it.',
  },
  'hugo-leading-space': {
    message: LEADING_SPACE,
    fix: "Nothing: Hugo's own template writes it. To remove it, override that template in `layouts/sitemap.xml`.",
  },
  namespace: {
    message: 'The sitemap has a wrong or missing namespace',
    fix: `Put ${quote(`xmlns="${SITEMAP_NAMESPACE}"`)} on the root element.`,
  },
  'stray-element': {
    message: 'The sitemap has elements that are not entries of its kind, so their URLs are ignored',
    fix: 'Use `<url>` in a `<urlset>` and `<sitemap>` in a `<sitemapindex>`, in lower case.',
  },
  'lists-itself': { message: 'The sitemap index lists itself', fix: 'Remove that entry.' },
  'nested-index': {
    message: 'The sitemap index lists another index, which Google does not follow',
    fix: 'List the inner sitemaps directly, or give the inner index a `Sitemap:` line of its own.',
  },
  'sitemaps-as-pages': {
    message: 'The sitemap lists other sitemaps as if they were pages, so Google does not read them',
    fix: 'Write it as a `<sitemapindex>`, with a `<sitemap>` for each file.',
  },
};

export const sitemapStructure = defineCheck<StructureProblem>({
  title: 'A sitemap has the wrong structure',
  severity: 'warning',
  find: (analysis) => [...findInFiles(analysis), ...findEncodedTwice(analysis)],
  describe({ first: { group, urls }, count }, { sitemaps }) {
    if (group !== 'encoded-twice')
      return { ...TEXTS[group], message: TEXTS[group].message + andMore(count, 'sitemap') };
    return {
      location: urls && findSitemapWith(sitemaps, urls.first),
      message: `${pluralize(count, 'sitemap URL looks', 'sitemap URLs look')} percent-encoded twice`,
      fix: 'Encode each once: `%C3%BC`, not `%25C3%25BC`.',
    };
  },
});

function findInFiles({ sitemaps: { files }, references }: Analysis): StructureProblem[] {
  const inFile = (group: Kind, file: string): StructureProblem => ({
    group,
    location: { file },
    severity: group === 'hugo-leading-space' ? 'notice' : undefined,
  });
  const nested = references.flatMap(({ by, file, status, location }) =>
    by === 'index' && file.children.length > 0 && status !== 'not-read' && location
      ? [inFile(location.file === file.name ? 'lists-itself' : 'nested-index', location.file)]
      : [],
  );
  return [
    ...files.flatMap(({ name, warnings }) => warnings.map((warning) => inFile(warning, name))),
    ...unique(nested, ({ group, location }) => `${group} ${location?.file}`),
    ...files.filter(listsOnlySitemaps).map(({ name }) => inFile('sitemaps-as-pages', name)),
  ];
}

function listsOnlySitemaps(file: SitemapFile): boolean {
  const sets = urlsInFile(file);
  return sets.length > 0 && sets.every((urls) => urls.every((path) => /\.xml(\.gz)?$/.test(path)));
}

/** A file may really have `%20` in its name. */
function findEncodedTwice({ sitemaps, files }: Analysis): StructureProblem[] {
  return urlsOf(sitemaps, 'encoded-twice')
    .map((urls) => urls.filter((path) => !files?.find(path)))
    .filter(({ size }) => size > 0)
    .map((urls) => ({ group: 'encoded-twice', urls }));
}
