import { createHash } from 'node:crypto';
import * as core from '@actions/core';
import { CHANGE_IDS } from '../checks/index.js';
import { isUrl } from '../common/address.js';
import { isPrivateOrigin } from '../common/origins.js';
import type { Report } from '../gate/report.js';
import type { Settings } from '../gate/settings.js';
import { backticksToQuotes, escapeWorkflowCommands } from '../report/escape.js';
import { connect, describeFailure, type GitHub, isEvent } from './github.js';

export const COMMENT_MODES = ['auto', 'always', 'never'] as const;

const WORKFLOW_AUTHOR = 'github-actions[bot]';

interface Run {
  readonly mode: (typeof COMMENT_MODES)[number];
  readonly token: string;
  readonly settings: Settings;
  readonly report: Report;
  readonly markdown: string;
}

/** Keeps one comment for each site on the pull request. No failure here changes the verdict. */
export async function syncComment({ mode, token, settings, report, markdown }: Run): Promise<void> {
  if (mode === 'never' || !token || !isEvent('pull_request', 'pull_request_target')) return;
  const marker = `<!-- robots-gate:${siteKey(settings, report)} -->`;
  const isWanted = mode === 'always' || isNews(report);
  let isDue = isWanted;
  try {
    const github = await connect(token);
    const { api, context } = github;
    const body = `${marker}\n${markdown}`;
    const earlier = await findComment(github, marker);
    isDue ||= earlier !== undefined;
    if (earlier && earlier.body !== body)
      await api.rest.issues.updateComment({ ...context.repo, comment_id: earlier.id, body });
    if (!earlier && isWanted)
      await api.rest.issues.createComment({ ...context.repo, issue_number: context.issue.number, body });
  } catch (error) {
    const advice =
      "That takes `pull-requests: write`, which a fork's token never has. The report is in the job summary.";
    // With nothing to say, it is not worth an annotation on every clean run.
    (isDue ? core.notice : core.info)(
      escapeWorkflowCommands(backticksToQuotes(`The comment was not synced (${describeFailure(error)}). ${advice}`)),
    );
  }
}

function isNews({ verdict, findings }: Report): boolean {
  return verdict === 'fail' || findings.some(({ id, severity }) => severity === 'error' || CHANGE_IDS.includes(id));
}

/** Tells a repository's sites apart, by what stays the same from push to push and from broken to mended. */
function siteKey({ origin, policy, expect, matches, robots, sitemap }: Settings, { checked }: Report): string {
  const host = isUrl(checked.site) ? new URL(checked.site).origin : '';
  // A preview's URL is new each time, so it counts by the production that it stands in for.
  const isPreview = host !== '' && !isPrivateOrigin(host);
  const production = checked.origin?.startsWith(host) ? undefined : checked.origin;
  const files = [robots ?? [], sitemap].flat().filter((each) => !isUrl(each));
  const { GITHUB_WORKFLOW, GITHUB_JOB } = process.env;
  const traits = [
    GITHUB_WORKFLOW,
    GITHUB_JOB,
    isPreview ? production : checked.site,
    files,
    origin,
    policy,
    expect,
    matches,
  ];
  return createHash('sha256').update(JSON.stringify(traits)).digest('hex').slice(0, 16);
}

/** Anyone can write the marker, so the comment must also be this token's own. */
async function findComment(github: GitHub, marker: string): Promise<{ id: number; body?: string } | undefined> {
  const { api, context } = github;
  const all = await api.paginate(api.rest.issues.listComments, {
    ...context.repo,
    issue_number: context.issue.number,
    per_page: 100,
  });
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  const by = (login: string | undefined) => marked.find(({ user }) => login !== undefined && user?.login === login);
  return by(WORKFLOW_AUTHOR) ?? (marked.length > 0 ? by(await tokenOwner(github)) : undefined);
}

/** REST tells only of a user's token, and GraphQL of an app's too. */
function tokenOwner({ api }: GitHub): Promise<string | undefined> {
  return api.rest.users
    .getAuthenticated()
    .then(({ data }) => data.login)
    .catch(async () => (await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login)
    .catch(() => undefined);
}
