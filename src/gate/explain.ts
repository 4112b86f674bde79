import { readCandidate, requireRules } from '../collect/robots.js';
import { isUrl, parseAddress, requestPath } from '../common/address.js';
import { GateError } from '../common/error.js';
import { quote } from '../common/format.js';
import { maskUrl } from '../common/mask.js';
import { expandAgentSets } from '../policy/agent-sets.js';
import { NO_POLICY } from '../policy/policy.js';
import { AGENT_NAME } from '../robots/agents.js';
import type { Line } from '../robots/lines.js';
import { matches } from '../robots/pattern.js';
import type { Rule } from '../robots/rule-set.js';
import { fileError } from '../site/disk.js';
import { locateSite } from './locate.js';
import { withInputs } from './open.js';
import type { Settings } from './settings.js';

export interface Explanation {
  readonly robots: string;
  /** The URL in the form that a crawler requests. */
  readonly path: string;
  readonly agent: string;
  /** The token whose groups it obeys, and the lines that open them. */
  readonly token?: string;
  readonly groups: readonly Line[];
  /** Every rule that matches, the winner first. */
  readonly matching: readonly Rule[];
  readonly isBlocked: boolean;
}

export async function explain(
  urls: readonly string[],
  agents: readonly string[],
  settings: Settings,
): Promise<Explanation[]> {
  const invalid = agents.find((agent) => !AGENT_NAME.test(agent));
  if (invalid !== undefined)
    throw new GateError(`${quote(invalid)} is not a crawler's name. Give its token alone, such as \`Googlebot\`.`);
  const paths = urls.map(toRequestPath);
  const file = await withInputs(settings, await locateSite(settings), NO_POLICY, readCandidate);
  const { name, robots, invalidFormat } = requireRules(file);
  if (invalidFormat) {
    const cause = `is ${invalidFormat === 'html' ? 'a web page' : 'UTF-16'}, not a robots.txt`;
    throw fileError(name, { cause, fix: 'Give a UTF-8 text file as `robots`.' });
  }

  return paths.flatMap((path) =>
    expandAgentSets(agents).map((agent) => {
      const { token, groups } = robots.groupsFor(agent);
      const rules = robots.rulesFor(agent);
      const matching = rules.rules.filter(({ pattern }) => matches(pattern, path));
      return {
        robots: name,
        path,
        agent,
        token,
        groups: groups.map((group) => group.agents[0]),
        matching,
        isBlocked: !!rules.blocker(path),
      };
    }),
  );
}

function toRequestPath(url: string): string {
  const path = isUrl(url) ? parseAddress(url)?.path : url.startsWith('/') ? requestPath(url) : undefined;
  if (path === undefined)
    throw new GateError(`${quote(maskUrl(url))} is neither a URL nor a path. Start it with \`https://\` or \`/\`.`);
  return path;
}
