import { GateError } from '../common/error.js';
import { quote } from '../common/format.js';
import { explain } from '../gate/explain.js';
import { parseOptions } from '../gate/settings.js';
import { scrubText } from '../http/credentials.js';
import { expandAgentSets } from '../policy/policy.js';
import { renderExplanation } from '../report/explanation.js';
import { AGENT_NAME, ALWAYS_CHECKED } from '../robots/agents.js';
import type { Flags } from './arguments.js';

export async function explainCommand(urls: string[], flags: Flags): Promise<void> {
  const { agent: names = ALWAYS_CHECKED, ...options } = flags;
  if (urls.length === 0)
    throw new GateError('Give the paths or URLs to explain, as in `robots-gate explain /pricing`.');
  const invalid = names.find((name) => !AGENT_NAME.test(name));
  if (invalid !== undefined)
    throw new GateError(`${quote(invalid)} is not a crawler's name. Give its token alone, such as \`Googlebot\`.`);
  const agents = expandAgentSets(names);
  const explanation = await explain(urls, parseOptions(options));
  const { file, pages, secrets } = explanation;
  process.stdout.write(scrubText(renderExplanation(explanation, agents), secrets));
  const isBlocked = (path: string): boolean => agents.some((agent) => file.robots.rulesFor(agent).blocker(path));
  process.exitCode = [...pages.keys()].some(isBlocked) ? 1 : 0;
}
