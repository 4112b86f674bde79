import { dirname, posix, resolve } from 'node:path';
import { stringify } from 'yaml';
import type { Analysis } from '../analysis/analysis.js';
import { isUrl, maskUrl } from '../common/address.js';
import { quote, shellQuote } from '../common/format.js';
import { ACTION_REF } from '../common/project.js';
import type { SiteLocation } from '../gate/locate.js';
import { DEFAULT_POLICY } from '../gate/policy-file.js';
import type { Settings } from '../gate/settings.js';
import type { Build } from '../site/build.js';
import { hasHomePage } from '../site/discover/site-files.js';
import { exists, pathWithin } from '../site/disk.js';
import { STATIC_FOLDERS } from '../site/frameworks/sources.js';

const ERRORS_OF_MISSING_FILES = ['pages-unchecked', 'robots-unreachable', 'sitemap-missing', 'sitemap-unreadable'];

export interface WorkflowStep {
  readonly yaml: string;
  /** Errors of this run that the step may not have. */
  readonly avoidedErrors: readonly string[];
  /** What the user still has to do, if anything. */
  readonly note?: string;
}

/** The step that checks this site in a workflow. */
export function workflowStep(
  settings: Settings,
  location: SiteLocation,
  analysis: Analysis,
  policyFile: string,
): WorkflowStep {
  const { robots, sitemap, host, pages, header } = settings;
  const { build, url, projectFolder } = location;
  const start = settings.start ?? build?.server?.startCommand;
  const hasSitemap = analysis.sitemaps.files.length > 0 || analysis.sitemaps.notFound?.uncopied !== undefined;
  const isSource = build !== undefined && mayBeSource(build, settings);
  const lacksOutput = !hasSitemap || ['no-pages', 'unbuilt'].includes(analysis.table.skipped ?? '');
  const isUnbuilt = isSource && lacksOutput && exists(projectFolder, 'package.json');
  // With a server or a build, the step may find files that this run could not.
  const seesMore = isUnbuilt || build?.server !== undefined;
  // Given the project folder, the gate finds the build by itself.
  const site = url ?? (build && start === undefined && !isSource ? build.folder : projectFolder);

  const secretOf = (name: string): string => `\${{ secrets.${name.toUpperCase().replace(/\W/g, '_')} }}`;
  const inputs = {
    site:
      settings.site === undefined && robots !== undefined && start === undefined
        ? undefined
        : unless('.', inWorkflow(site)),
    start,
    robots: robots && inWorkflow(robots),
    sitemap: sitemap === 'none' || !(hasSitemap || seesMore) ? 'none' : sitemap.map(inWorkflow).join('\n'),
    host,
    pages: pages === 0 ? 'none' : pages === Infinity ? 'all' : pages,
    policy: unless(DEFAULT_POLICY, inWorkflow(policyFile)),
    header: header.map(([name]) => `${name}: ${secretOf(name)}`).join('\n'),
  };
  const given = Object.entries(inputs).filter(([, value]) => value);
  const step = { uses: ACTION_REF, with: given.length > 0 ? Object.fromEntries(given) : undefined };
  return {
    yaml: stringify([step], { lineWidth: 0 }).replace(/^(?=.)/gm, '      '),
    avoidedErrors: seesMore ? ERRORS_OF_MISSING_FILES : hasSitemap ? [] : ['sitemap-missing'],
    note: build && seesMore && settings.start === undefined ? noteOn(build, start) : undefined,
  };
}

/** `public` is the output of some tools and a source folder of others. One that the user named is trusted if it has pages. */
function mayBeSource({ folder, projectFolder }: Build, { site }: Settings): boolean {
  const isNamed = site !== undefined && resolve(site) === resolve(folder);
  return STATIC_FOLDERS.some((name) => folder === posix.join(projectFolder, name))
    ? !(isNamed && hasHomePage(folder))
    : folder === projectFolder;
}

function noteOn({ folder, server }: Build, start: string | undefined): string {
  if (!server)
    return `No build was found, so only ${quote(folder)} was read. Build the site, and then run \`robots-gate check\`.`;
  return start === undefined
    ? 'This build needs a server for some of its URLs. Add the command that serves it to the step, as `start`.'
    : `The server was not started, so only built files were read. To try the step, run ${quote(`robots-gate check --start ${shellQuote(start)}`)}.`;
}

/** A workflow runs at the top of the repository, which may be above the working folder. */
function inWorkflow(location: string): string {
  if (isUrl(location)) return maskUrl(location);
  let top = resolve('.');
  while (!exists(top, '.git') && dirname(top) !== top) top = dirname(top);
  return (pathWithin(exists(top, '.git') ? top : '.', location) ?? location) || '.';
}

function unless(defaultValue: string, value: string): string | undefined {
  return value === defaultValue ? undefined : value;
}
