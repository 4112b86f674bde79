import { stringify } from 'yaml';
import type { Facts } from '../checks/facts.js';
import { looksLikeStaging } from '../checks/sitemap/origin-suspect.js';
import { type Address, requestPath } from '../common/address.js';
import { groupBy, unique } from '../common/collections.js';
import { isPrivateOrigin, twinsOf } from '../common/hosts.js';
import { docsUrl, POLICY_SCHEMA_URL } from '../common/project.js';
import { ALWAYS_CHECKED } from '../robots/agents.js';
import { globText, overlaps } from '../robots/pattern.js';
import { closedTo, openTo, type Pin } from './pins.js';

/** The text of a policy that holds today, and stops holding when one of today's rules is dropped. */
export function starterPolicy(facts: Facts): string {
  const { candidate, home, isCandidateBuried } = facts;
  const agents = unique([...ALWAYS_CHECKED, ...candidate.robots.namedAgents], (agent) => agent.toLowerCase());
  const mustCrawl = entriesOf(
    agents.flatMap((agent) => openTo(agent, facts)),
    home,
    /\$$/,
  );
  const mustBlock = entriesOf(
    isCandidateBuried ? [] : agents.flatMap((agent) => closedTo(agent, facts)),
    home,
    /[/$]$/,
  );
  const isProduction = home.origin !== '' && !isPrivateOrigin(home.origin) && !looksLikeStaging(home.origin);
  return [
    `# yaml-language-server: $schema=${POLICY_SCHEMA_URL}\n# What robots.txt must keep doing: ${docsUrl('policy.md')}\n`,
    isProduction
      ? stringify({ origin: home.origin + (home.path === '/' ? '' : home.path) })
      : "# Give production's address, so that a build for any other fails.\n# origin: https://www.example.com\n",
    stringify({ 'must-crawl': mustCrawl }),
    mustBlock.length > 0 ? stringify({ 'must-block': mustBlock }) : `must-block:\n  # - ${home.path}admin/*\n`,
    ...(isProduction ? [hostLines(facts)] : []),
  ].join('\n');
}

/** @param needsAnchor the endings that this list would read as more than themselves */
function entriesOf(pins: readonly Pin[], home: Address, needsAnchor: RegExp): unknown[] {
  const spellable = pins.filter(({ pattern, except }) => [globText(pattern), ...except].every(isSpellable));
  return [...groupBy(spellable, ({ pattern, except }) => [globText(pattern), ...except].join(' ')).values()].map(
    (alike) => {
      const [{ pattern, except }] = alike;
      const text = globText(pattern).replace(needsAnchor, '$&$$');
      const path = overlaps(pattern, [home.path, '']) ? text : home.origin + text;
      const details = except.length > 0 ? { except: [...except] } : {};
      const agents = alike.map(({ agent }) => agent);
      if (agents.join() !== ALWAYS_CHECKED.join()) return { path, ...details, agents };
      return except.length > 0 ? { path, ...details } : path;
    },
  );
}

/** A rule such as `/a/../b` matches no request, and a policy would read it as another path. */
function isSpellable(path: string): boolean {
  return !path.includes('\\') && requestPath(path).endsWith(path);
}

function hostLines({ home, sitemaps }: Facts): string {
  const listed = unique(sitemaps.census.withRole('page').map(({ origin }) => origin)).filter(
    (origin) => origin && origin !== home.origin,
  );
  const hosts = unique([...twinsOf(home.origin), ...listed]).slice(0, 10);
  return [
    '# An old robots.txt on another spelling of the host can still shut crawlers out. Uncomment those that you serve.',
    '# hosts:',
    ...hosts.map((origin) => `#   ${origin}: ${origin}/robots.txt`),
    '',
  ].join('\n');
}
