// Decides which snapshot in the cache is the last deploy, and which runs save one.
import { randomUUID } from 'node:crypto';
import { formatBaseUrl } from '../common/address.js';
import type { FinishedRun, Hooks } from '../gate/run.js';
import type { Settings } from '../gate/settings.js';
import { countFindings } from '../report/summary.js';
import { SnapshotCache } from './cache.js';
import { findMergeBase } from './github.js';
import { hashOf, isEvent, siteInputs, stepKey, type WorkflowRun } from './workflow.js';

/** The default of the `key` input is the job's matrix values as JSON. */
const DEFAULT_KEY = /^(null$|\{)/;
const COMMIT_IN_KEY = /^(.+-at-)([\da-f]+)-/;

/** `key` and `token` are the inputs of those names. */
export function snapshotHooks(settings: Settings, key: string, token: string, run: WorkflowRun): Hooks {
  const cache = new SnapshotCache(settings.timeout);
  if (settings.baseline === undefined && settings.expect === 'crawlable') cache.startEarly();
  return {
    async restoreSnapshot(address) {
      const { newest, isOfThisBranch } = await findLastDeploy(cache, new EntryKeys(settings, key, address), run);
      if (!newest) return undefined;
      // A branch that deploys the site replaces its own last deploy, even after a forced push.
      const entry = isOfThisBranch ? newest : await findInOwnHistory(cache, newest, token, run);
      // A tag is about to replace production, so production says more than a commit that the tag does not have.
      if (!entry && run.kind === 'tag' && settings.origin) return undefined;
      const file = await cache.restore(entry ?? newest);
      return file === undefined ? undefined : { file, isAhead: !entry };
    },
    async saveSnapshot(finished) {
      if (!isDeploy(finished, run)) return;
      const keys = new EntryKeys(settings, key, finished.address);
      if (run.kind === 'side-branch' && !(await isLeftToSideBranches(cache, keys))) return;
      // A step that checks only a robots.txt must not replace the pages that other steps compare with.
      const { urls, pages } = finished.report.checked;
      const shared = urls + pages > 0 ? [keys.newForSite(run)] : [];
      await cache.save([keys.newForStep(run), ...shared], finished.writeSnapshot);
    },
  };
}

/** The newest snapshot of the site from any workflow, else the newest that this step saved. */
async function findLastDeploy(
  cache: SnapshotCache,
  keys: EntryKeys,
  run: WorkflowRun,
): Promise<{ newest?: string | null; isOfThisBranch: boolean }> {
  const searches = [[keys.ofDefaultBranch], [keys.ofSite], keys.ofStep];
  const [ofDefaultBranch, ofAnyBranch, own] = (await cache.find(searches)) ?? [];
  const isOfThisBranch = !ofDefaultBranch && Boolean(ofAnyBranch);
  // A production build that has staging's address by mistake would pass against the snapshot of staging.
  if (own && !run.mayBeForPreview && keys.hasOtherAssumedAddress(own)) return { newest: own, isOfThisBranch };
  const shared = ofDefaultBranch ?? ofAnyBranch;
  return { newest: shared && !keys.isFromSibling(shared) ? shared : own, isOfThisBranch };
}

/**
 * A branch that is behind lacks the pages that were added since it started. Gives the entry itself unless GitHub says
 * that it is from such a later commit, and then that of the last commit that both have, if there is one.
 */
async function findInOwnHistory(
  cache: SnapshotCache,
  entry: string,
  token: string,
  run: WorkflowRun,
): Promise<string | undefined> {
  const [, prefix, commit] = COMMIT_IN_KEY.exec(entry) ?? [];
  const mayBeBehind = run.kind === 'side-branch' || run.kind === 'tag';
  const base = mayBeBehind && commit && (await findMergeBase(token, commit, run.commit));
  if (!base || base === commit) return entry;
  return (await cache.find([[prefix + base]]))?.[0] ?? undefined;
}

/** Whether the run saw a site that is live, or is about to be. */
function isDeploy({ report, isPublicSite }: FinishedRun, { kind }: WorkflowRun): boolean {
  // Only a re-run of the same tag could read what a tag saves, and by then it is not the last deploy.
  if (kind === 'proposal' || kind === 'tag' || report.checked.expect === 'blocked') return false;
  // A watch saves whatever it finds, so that it reports each change once.
  if (isEvent('schedule') && isPublicSite) return true;
  return report.verdict === 'pass' && countFindings(report, 'error') === 0;
}

/** A site that the default branch does not deploy is taken to be deployed from the branch that builds it. */
async function isLeftToSideBranches(cache: SnapshotCache, keys: EntryKeys): Promise<boolean> {
  const answers = await cache.find([[keys.ofDefaultBranch]]);
  return answers?.[0] === null;
}

/**
 * The cache finds an entry only by the start of its key, so a snapshot is saved under two keys:
 *
 *     robots-gate-site-SITE-BRANCH-JOB-LEG-STEP-INPUTS-at-COMMIT-RANDOM   for any workflow that checks this site
 *     robots-gate-STEP_KEY-SITE-at-COMMIT-RANDOM                          for this step, whatever the address
 */
class EntryKeys {
  readonly ofSite: string;
  readonly ofDefaultBranch: string;
  /** The prefixes of what this step saved, the best first. */
  readonly ofStep: readonly string[];
  private readonly stepPrefix: string;
  private readonly stepAndSitePrefix: string;
  private readonly isOriginGiven: boolean;
  /** The hashes of the job, its leg of the matrix, the step and its inputs. */
  private readonly saver: readonly string[];

  constructor(settings: Settings, key: string, address: string) {
    const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
    const { origin } = settings;
    const step = stepKey({ ...settings, origin: undefined }, key);
    // A `key` that the user chose tells apart two sites at one address. A site with no address belongs to its step.
    const site = address ? hashOf(address, DEFAULT_KEY.test(key) ? '' : key) : step;
    this.ofSite = `robots-gate-site-${site}-`;
    this.ofDefaultBranch = `${this.ofSite}default-`;
    this.stepPrefix = `robots-gate-${step}-`;
    this.stepAndSitePrefix = `${this.stepPrefix}${site}-`;
    // Version 2 had `origin` in the step's key.
    this.ofStep = origin
      ? [this.stepAndSitePrefix, `robots-gate-${stepKey(settings, key, formatBaseUrl(origin))}-`, this.stepPrefix]
      : [this.stepPrefix];
    this.isOriginGiven = origin !== undefined;
    this.saver = [[GITHUB_WORKFLOW, GITHUB_JOB], key, GITHUB_ACTION, siteInputs(settings)].map((each) => hashOf(each));
  }

  newForSite({ kind, commit }: WorkflowRun): string {
    const prefix = kind === 'default-branch' ? this.ofDefaultBranch : `${this.ofSite}side-`;
    return `${prefix}${this.saver.join('-')}-at-${commit}-${randomUUID()}`;
  }

  newForStep({ commit }: WorkflowRun): string {
    return `${this.stepAndSitePrefix}at-${commit}-${randomUUID()}`;
  }

  hasOtherAssumedAddress(entryOfStep: string): boolean {
    return !this.isOriginGiven && !entryOfStep.startsWith(this.stepAndSitePrefix);
  }

  /**
   * Another leg or step of this job may check another part of the site, such as one language.
   * A step that has only a new `id`, or only new inputs, is still the same step.
   */
  isFromSibling(entryOfSite: string): boolean {
    const [_branch, ...saver] = entryOfSite.slice(this.ofSite.length).split('-');
    const [sameJob, sameLeg, sameStep, sameInputs] = this.saver.map((hash, index) => hash === saver[index]);
    return sameJob === true && !(sameLeg && (sameStep || sameInputs));
  }
}
