import { WILDCARD_PLACEHOLDER } from '../../robots/pattern.js';
import { isHtmlFile } from '../../site/paths.js';
import type { Baseline } from '../baseline.js';
import type { PageContext } from './context.js';
import type { Pages } from './page.js';

export async function whyNoPages(context: PageContext, baseline: Baseline | undefined): Promise<Pages['skipped']> {
  const { inputs } = context;
  if (inputs.maxPages === 0) return 'option';
  if (inputs.expect === 'blocked' && isAllBlocked(context)) return 'blocked';
  if (inputs.isRobotsOnly) return 'no-pages';
  // A folder that had pages, and now has none, has lost them.
  const hadPages =
    baseline?.pages?.kind === 'folder' && baseline.pages.records.some((each) => each?.outcome === 'indexable');
  return hadPages || (await hasPages(context)) ? undefined : 'no-pages';
}

function isAllBlocked({ candidate, inputs, listed, baseUrl, isBlocked }: PageContext): boolean {
  const blocksAll = (agent: string): boolean => {
    const rules = candidate.robots.rulesFor(agent);
    return (
      rules.blocker(baseUrl.path + WILDCARD_PLACEHOLDER) !== undefined && listed.every((path) => rules.blocker(path))
    );
  };
  return isBlocked(baseUrl.path) && inputs.policy.agents.every(blocksAll);
}

/** Whether a folder has a server, or an HTML file for home or some listed URL. */
async function hasPages({ sites: [site], files, listed, baseUrl }: PageContext): Promise<boolean> {
  if (!files || files.server || isHtmlFile(files.find(baseUrl.path))) return true;
  if (files.pagePaths().length === 0) return false;
  const home = await site.get(baseUrl, { purpose: 'page' });
  return home.body !== undefined || listed.some((path) => isHtmlFile(files.find(path)));
}
