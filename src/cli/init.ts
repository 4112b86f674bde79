import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import type { Analysis } from '../analysis/analysis.js';
import { unique } from '../common/collections.js';
import { codeOf, GateError } from '../common/error.js';
import { formatList, pluralize, quote } from '../common/format.js';
import { locateSite, type SiteLocation } from '../gate/locate.js';
import { withInputs } from '../gate/open.js';
import { DEFAULT_POLICY, findPolicies, loadPolicy } from '../gate/policy-file.js';
import { secretsOf } from '../gate/scrub.js';
import { parseOptions } from '../gate/settings.js';
import { draftPolicy } from '../init/starter-policy.js';
import { errorsIn, isWaivable, waiveErrors } from '../init/waiver-drafts.js';
import { workflowStep } from '../init/workflow-step.js';
import { NO_POLICY } from '../policy/policy.js';
import { escapeWorkflowCommands, toPlainText } from '../report/message.js';
import { exists } from '../site/disk.js';
import type { Flags } from './arguments.js';

export async function initCommand({ waive, ...options }: Flags): Promise<void> {
  const settings = parseOptions(options);
  const location = await locateSite(settings);
  const file = settings.policy ?? policyFileFor(location);
  const isNew = !exists(file);
  if (!isNew && !waive) throw alreadyThere(file);
  const policy = isNew ? NO_POLICY : await loadPolicy(file, location.projectFolder);
  const existing = isNew ? undefined : new TextDecoder().decode(readFileSync(file));
  const draft = await withInputs(settings, location, policy, (inputs) => draftPolicy(inputs, settings, file, existing));

  const { yaml, note, avoidedErrors } = workflowStep(settings, location, draft.analysis, file);
  // The user of an existing policy has a step already, which is not this one.
  const avoided = isNew ? avoidedErrors : [];
  const final = waive ? waiveErrors(draft, file, avoided, secretsOf(settings, policy)) : { ...draft, waivedErrors: 0 };
  if (final.text !== existing) writePolicy(file, final.text, isNew);

  const waivers = `waivers for ${pluralize(final.waivedErrors, 'error')}`;
  const hasWaived = final.waivedErrors > 0;
  const result = isNew
    ? `Wrote ${quote(file)}${hasWaived ? `, with ${waivers}` : ''}. Add this step to your workflow, after the build and before the deploy:`
    : `${hasWaived ? `Added ${waivers} to` : 'Found no error to waive, and so did not change'} ${quote(file)}.`;
  const notes = [
    ...(isNew ? [note, describeOverride(file, settings.policy)] : []),
    askForHost(draft.platforms),
    describeErrors(final.analysis, avoided),
  ].flatMap((text) => (text ? `\n${toPlainText(text)}\n` : []));
  process.stdout.write(`${toPlainText(result)}\n${isNew ? `\n${escapeWorkflowCommands(yaml)}` : ''}${notes.join('')}`);
}

/** The project's policy. A new one goes in the project, but never in a build folder, which is deployed and replaced. */
function policyFileFor({ build, projectFolder }: SiteLocation): string {
  const folder = build?.folder === projectFolder && !exists(projectFolder, 'package.json') ? '.' : projectFolder;
  return [projectFolder, folder].flatMap(findPolicies)[0] ?? posix.join(folder, DEFAULT_POLICY);
}

function writePolicy(file: string, text: string, isNew: boolean): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: isNew ? 'wx' : 'w' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw alreadyThere(file);
    throw new GateError(`${quote(file)} could not be written (${codeOf(error)}). Give another file as \`policy\`.`);
  }
}

function describeOverride(file: string, named: string | undefined): string | undefined {
  const other = named === undefined ? findPolicies('.').find((each) => each !== file) : undefined;
  return other && `For this site, it takes the place of ${quote(other)}. Copy what you still need from there.`;
}

function askForHost(platforms: readonly string[]): string | undefined {
  if (platforms.length === 0) return undefined;
  return `The project has config for several hosts. Set \`host\` in the policy to production's, such as ${formatList(platforms.map(quote), 'or')}.`;
}

function describeErrors(analysis: Analysis, avoidedErrors: readonly string[]): string | undefined {
  const ids = unique(errorsIn(analysis, avoidedErrors).map(({ id }) => id));
  if (ids.length === 0) return undefined;
  const advice = ids.some(isWaivable)
    ? "To accept today's errors, run `robots-gate init --waive`."
    : 'An error that takes the whole site out of search is not waived.';
  return `The site fails the gate as it stands (${formatList(ids)}). Run \`robots-gate check\` to see why. ${advice}`;
}

function alreadyThere(file: string): GateError {
  return new GateError(
    `${quote(file)} is already there, and was left as it is. To add waivers to it, use \`--waive\`. To write another, give a new file as \`policy\`.`,
  );
}
