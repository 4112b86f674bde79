// What the runner tells about this step: which run it belongs to, and what sets it apart from other steps.
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isUrl, maskUrl } from '../common/address.js';
import { classifyOrigin } from '../common/origins.js';
import type { Settings } from '../gate/settings.js';

export interface WorkflowRun {
  /** A `proposal` is a pull request, an entry of the merge queue or a preview deployment. */
  readonly kind: 'default-branch' | 'side-branch' | 'tag' | 'proposal';
  readonly commit: string;
  readonly mayBeForPreview: boolean;
  readonly mayLackSecrets: boolean;
}

interface Repository {
  readonly full_name?: string;
  readonly default_branch?: string;
}

/** The fields of the event that the Action reads. */
interface Payload {
  readonly repository?: Repository;
  readonly pull_request?: { head?: { repo: Repository | null } };
  readonly workflow_run?: { event: string; head_branch?: string; head_sha?: string; head_repository?: Repository };
  readonly deployment?: { environment?: string; production_environment?: boolean };
}

const PROPOSAL_EVENT = /^(pull_request|merge_group|issue_comment)/;
/** Some platforms name the environment "Production", and leave the flag `production_environment` unset. */
const PRODUCTION_ENVIRONMENT = /\bprod(uction)?\b|^github-pages$/i;

export function isEvent(...names: string[]): boolean {
  return names.includes(process.env.GITHUB_EVENT_NAME ?? '');
}

/** Reads the event's file by itself, so that a push does not have to load the API client. */
export function readWorkflowRun(): WorkflowRun {
  const { GITHUB_EVENT_PATH: file = '', GITHUB_ACTOR, GITHUB_SHA = '' } = process.env;
  const payload: Payload = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const kind = kindOf(payload);
  const mayBeForPreview = kind === 'proposal' || kind === 'side-branch';
  // What is built from the default branch or a tag goes live, with its secrets or without.
  const mayLackSecrets = mayBeForPreview && (GITHUB_ACTOR === 'dependabot[bot]' || isFromFork(payload));
  return { kind, commit: payload.workflow_run?.head_sha ?? GITHUB_SHA, mayBeForPreview, mayLackSecrets };
}

/** A `workflow_run` is always on the default branch, so the run that it follows decides. */
function kindOf({ repository, workflow_run: trigger, deployment }: Payload): WorkflowRun['kind'] {
  const { GITHUB_EVENT_NAME = '', GITHUB_REF = '' } = process.env;
  const isPreview =
    deployment && !deployment.production_environment && !PRODUCTION_ENVIRONMENT.test(deployment.environment ?? '');
  if (isPreview || PROPOSAL_EVENT.test(trigger?.event ?? GITHUB_EVENT_NAME)) return 'proposal';
  if (GITHUB_REF.startsWith('refs/tags/')) return 'tag';
  // A deployment of a commit has no branch, and the event of a schedule may not name the default branch.
  const branch = trigger?.head_branch ?? GITHUB_REF.replace('refs/heads/', '');
  const defaultBranch = repository?.default_branch;
  return branch && defaultBranch && branch !== defaultBranch ? 'side-branch' : 'default-branch';
}

function isFromFork({ repository, pull_request: pullRequest, workflow_run: trigger }: Payload): boolean {
  // The repository of a fork that was deleted is null.
  const head = isEvent('pull_request') ? pullRequest?.head?.repo : trigger?.head_repository;
  return head !== undefined && head?.full_name !== repository?.full_name;
}

/** Identifies this step of this job, and the site that it checks. It stays the same from one push to the next. */
export function stepKey(settings: Settings, key: string, production?: string): string {
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
  return hashOf([GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, key], siteInputs(settings, production));
}

/** The inputs that say which site is checked. */
export function siteInputs(settings: Settings, production?: string): unknown[] {
  const { site, robots, sitemap, origin, policy, expect, matches } = settings;
  const files = [robots ?? [], sitemap].flat().filter((each) => !isUrl(each));
  return [site && stableName(site, production), files, origin, policy, expect, matches];
}

/** A preview has a new URL each time, so it goes by the name of the production site. */
function stableName(site: string, production: string | undefined): string {
  if (!isUrl(site)) return site;
  const { origin } = new URL(site);
  const kind = classifyOrigin(origin, '');
  if (kind === 'local') return maskUrl(site);
  const productionOrigin = production ? new URL(production).origin : origin;
  return productionOrigin === origin && kind === 'preview' ? 'preview' : productionOrigin;
}

export function hashOf(...values: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);
}

/** A new folder each time, because one job may run the gate several times. The runner removes it after the job. */
export function makeTempFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'robots-gate-'));
}
