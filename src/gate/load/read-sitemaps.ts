import type { Mention, SitemapFile, Sitemaps } from '../../checks/facts.js';
import { isUrl } from '../../common/address.js';
import { mapInOrder, sum, unique } from '../../common/collections.js';
import { GateError } from '../../common/error.js';
import { formatNumber, pluralize, quote } from '../../common/format.js';
import { LIMITS } from '../../common/limits.js';
import type { Problem } from '../../common/problem.js';
import type { Absent } from '../../site/v1/site.js';
import { Census } from '../../sitemap/census.js';
import type { Scan, ScanPlan } from '../../sitemap/scan.js';
import { splitSitemap } from '../../sitemap/slices.js';
import { unpack } from '../../sitemap/unpack.js';
import { Crew } from '../threads/crew.js';
import type { FirstLeads, Lead, SitemapFinder } from './find-sitemaps.js';

// Files in hand at once: this is what bounds memory.
const FROM_DISK = 3;
const OVER_HTTP = 6;
const MOST_UNANSWERED = 6;

const TOO_DEEP: Problem = {
  cause: `lies over ${LIMITS.indexDepth} indexes deep, and was not read`,
  fix: 'List every sitemap in one index.',
};
const GIVEN_UP: Problem = { cause: 'was not asked for, as the server had stopped answering', fix: 'Check the server.' };

interface Loaded {
  readonly lead: Lead;
  readonly file: SitemapFile;
  readonly scans: readonly Scan[];
  readonly isUnanswered?: boolean;
}

/** Reads the first sitemaps and all that they list, each once. The result does not depend on timing. */
export function readSitemaps(
  first: FirstLeads,
  finder: SitemapFinder,
  plan: ScanPlan,
  onProgress?: (text: string) => void,
): Promise<Sitemaps> {
  return Crew.working('sitemap', plan, async (crew) => {
    const census = new Census(plan.mostExamples);
    const files = new Map<string, SitemapFile>();
    const mentions: Mention[] = [];
    let unanswered = 0;

    for (let depth = 0, { leads } = first; leads.length > 0; depth++) {
      const fresh = unique(leads, ({ source }) => source.key).filter(({ source }) => !files.has(source.key));
      const children: Lead[] = [];
      const open = async (lead: Lead): Promise<Loaded> => {
        if (depth > LIMITS.indexDepth) return refused(lead, TOO_DEEP);
        return unanswered >= MOST_UNANSWERED ? refused(lead, GIVEN_UP) : load(lead, crew);
      };
      const width = fresh.some(({ source }) => isUrl(source.key)) ? OVER_HTTP : FROM_DISK;
      for await (const { lead, file, scans, isUnanswered } of mapInOrder(fresh, width, open)) {
        files.set(lead.source.key, file);
        if (isUnanswered) unanswered++;
        for (const scan of scans) {
          census.add(file.name, scan);
          for (const url of scan.children) children.push(...finder.follow('index', url, { file: file.name }, lead));
        }
        if (mentions.length + leads.length + children.length > LIMITS.sitemaps) throw tooMany(file.name);
        onProgress?.(`${pluralize(census.pages, 'URL')} in ${pluralize(files.size, 'sitemap')}`);
      }
      for (const { by, address, location, source } of leads) {
        mentions.push({ by, address, location, file: files.get(source.key) as SitemapFile });
      }
      leads = children;
    }
    const { from, stranded, linesOffBase } = first;
    return { from, stranded, linesOffBase, files: [...files.values()], mentions, census };
  });
}

async function load(lead: Lead, crew: Crew<'sitemap'>): Promise<Loaded> {
  const reply = await lead.source.read(LIMITS.sitemapBytes);
  if (reply.status === 'absent') return absent(lead, reply);
  if (reply.status === 'failed') return { ...refused(lead, reply), isUnanswered: reply.kind === 'no-answer' };
  const bytes = await unpack(reply.bytes);
  if (!(bytes instanceof Uint8Array)) return refused(lead, bytes);

  let scans = await Promise.all(splitSitemap(bytes).map((slice) => crew.run(slice)));
  // The fault may be the cut's, and if it is the file's, only the whole file gives its line.
  if (scans.length > 1 && scans.some(({ syntaxError, fatalError }) => syntaxError ?? fatalError))
    scans = [await crew.run([bytes])];
  const { syntaxError, fatalError } = scans[0] as Scan;
  if (fatalError) return refused(lead, fatalError);
  const children = sum(scans, (scan) => scan.children.length);
  const file: SitemapFile = {
    ...blank(lead),
    syntaxError,
    warnings: unique(scans.flatMap(({ warnings }) => warnings)),
    isIndex: children > 0,
    entries: children + sum(scans, ({ pages }) => pages),
    bytes: bytes.length,
  };
  return { lead, file, scans };
}

function blank({ source, isElsewhere }: Lead): SitemapFile {
  return { name: source.name, isElsewhere, isAbsent: false, isIndex: false, entries: 0, bytes: 0, warnings: [] };
}

function refused(lead: Lead, fatalError: Problem): Loaded {
  return { lead, file: { ...blank(lead), fatalError }, scans: [] };
}

function absent(lead: Lead, { misnamed, stranded }: Absent): Loaded {
  const other = lead.by === 'line' ? (misnamed ?? stranded) : undefined;
  const fix = other
    ? `There is a ${quote(other)}. Make the Sitemap line and the built file agree.`
    : 'Build it, or stop naming it. If the server makes it at run time, give the running site as `site`.';
  return { lead, file: { ...blank(lead), fatalError: { cause: 'is not there', fix }, isAbsent: true }, scans: [] };
}

function tooMany(name: string): GateError {
  return new GateError(
    `With ${quote(name)}, the site names over ${formatNumber(LIMITS.sitemaps)} sitemaps. Check some at a time with \`sitemap\`.`,
  );
}
