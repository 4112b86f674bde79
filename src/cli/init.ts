import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { stringify } from 'yaml';
import { codeOf, GateError } from '../common/error.js';
import { quote } from '../common/format.js';
import { maskUrl } from '../common/mask.js';
import { ACTION_REF } from '../common/project.js';
import { findingsOf } from '../gate/findings.js';
import { load } from '../gate/load/load.js';
import { findPolicies, USUAL_POLICY } from '../gate/load/policy.js';
import { usable } from '../gate/load/robots.js';
import type { Options } from '../gate/options.js';
import { parseOptions, type Settings } from '../gate/settings.js';
import { starterPolicy } from '../gate/starter/starter-policy.js';
import { NO_POLICY } from '../policy/policy.js';
import { backticksToQuotes, escapeWorkflowCommands } from '../report/escape.js';

export async function initCommand(site: string | undefined, options: Options): Promise<void> {
  const settings = parseOptions({ ...options, site });
  const [existing] = settings.policy === undefined ? findPolicies() : [];
  if (existing !== undefined) throw alreadyThere(existing);
  const { facts, site: siteName } = await load(settings, NO_POLICY);
  usable(facts.candidate);

  const file = settings.policy ?? USUAL_POLICY;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, starterPolicy(facts), { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw alreadyThere(file);
    throw new GateError(`${quote(file)} could not be written (${codeOf(error)}). Give another file as \`policy\`.`);
  }

  const hasSitemap = facts.sitemaps.files.length > 0;
  const errors = findingsOf(facts, 1).findings.filter(
    ({ id, severity }) => severity === 'error' && id !== 'sitemap-missing',
  );
  const caution = errors[0]
    ? `\nThe site fails the gate as it stands (${errors[0].id}). Run "robots-gate check" to see why.\n`
    : '';
  const intro = backticksToQuotes(
    `Wrote ${quote(file)}. Add this step to your workflow, after the build and before the deploy:`,
  );
  process.stdout.write(escapeWorkflowCommands(`${intro}\n\n${workflowStep(settings, siteName, hasSitemap)}${caution}`));
}

function workflowStep({ robots, sitemap, policy, header }: Settings, site: string, hasSitemap: boolean): string {
  const inputs = {
    site,
    robots: robots && maskUrl(robots),
    sitemap: hasSitemap ? [sitemap].flat().map(maskUrl).join('\n') || undefined : 'none',
    policy,
    header:
      header.map(([name]) => `${name}: \${{ secrets.${name.toUpperCase().replace(/\W/g, '_')} }}`).join('\n') ||
      undefined,
  };
  return stringify([{ uses: ACTION_REF, with: inputs }]).replace(/^(?=.)/gm, '      ');
}

function alreadyThere(file: string): GateError {
  return new GateError(
    `${quote(file)} is already there, and was left as it is. To write another, give a new file as \`policy\`.`,
  );
}
