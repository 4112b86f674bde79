import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { stringify } from 'yaml';
import { requireRules } from '../collect/robots.js';
import { codeOf, GateError } from '../common/error.js';
import { quote } from '../common/format.js';
import { maskUrl } from '../common/mask.js';
import { ACTION_REF } from '../common/project.js';
import { runChecks } from '../gate/apply-policy.js';
import { locateSite } from '../gate/locate.js';
import { withInputs } from '../gate/open.js';
import type { Options } from '../gate/options.js';
import { DEFAULT_POLICY, findPolicies } from '../gate/policy-file.js';
import { inspect } from '../gate/run.js';
import { parseOptions, type Settings } from '../gate/settings.js';
import { starterPolicy } from '../gate/starter/starter-policy.js';
import { NO_POLICY } from '../policy/policy.js';
import { backticksToQuotes, escapeWorkflowCommands } from '../report/escape.js';

export async function initCommand(site: string | undefined, options: Options): Promise<void> {
  const settings = parseOptions({ ...options, site });
  const [existing] = settings.policy === undefined ? findPolicies('.') : [];
  if (existing !== undefined) throw alreadyThere(existing);
  const { analysis } = await withInputs(settings, await locateSite(settings), NO_POLICY, (inputs) =>
    inspect(inputs, settings),
  );
  requireRules(analysis.candidate);

  const file = settings.policy ?? DEFAULT_POLICY;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, starterPolicy(analysis), { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw alreadyThere(file);
    throw new GateError(`${quote(file)} could not be written (${codeOf(error)}). Give another file as \`policy\`.`);
  }

  const hasSitemap = analysis.sitemaps.files.length > 0;
  const errors = runChecks(analysis).filter(({ id, severity }) => severity === 'error' && id !== 'sitemap-missing');
  const caution = errors[0]
    ? `\nThe site fails the gate as it stands (${errors[0].id}). Run "robots-gate check" to see why.\n`
    : '';
  const intro = backticksToQuotes(
    `Wrote ${quote(file)}. Add this step to your workflow, after the build and before the deploy:`,
  );
  process.stdout.write(
    escapeWorkflowCommands(`${intro}\n\n${workflowStep(settings, analysis.inputs.source.name, hasSitemap)}${caution}`),
  );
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
