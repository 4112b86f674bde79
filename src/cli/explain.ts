import { explain } from '../gate/explain.js';
import type { Options } from '../gate/options.js';
import { scrubText, secretsOf } from '../gate/scrub.js';
import { parseOptions } from '../gate/settings.js';
import { renderExplanations } from '../report/explanation.js';
import { ALWAYS_CHECKED } from '../robots/agents.js';

export async function explainCommand(
  urls: string[],
  { agent, ...options }: Options & { agent?: string[] },
): Promise<void> {
  const settings = parseOptions(options);
  const explanations = await explain(urls, agent ?? ALWAYS_CHECKED, settings);
  process.stdout.write(scrubText(renderExplanations(explanations), secretsOf(settings)));
  process.exitCode = explanations.some(({ isBlocked }) => isBlocked) ? 1 : 0;
}
