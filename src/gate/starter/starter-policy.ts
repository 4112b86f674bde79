import { Document, isSeq, visit } from 'yaml';
import type { Analysis } from '../../analysis/analysis.js';
import { urlsOf } from '../../collect/sitemaps/sitemaps.js';
import { type Address, formatHome, requestPath } from '../../common/address.js';
import { groupBy, type NonEmpty, unique } from '../../common/collections.js';
import { isDevelopmentOrigin, looksLikeStaging, originVariants } from '../../common/origins.js';
import { docsUrl, POLICY_SCHEMA_URL } from '../../common/project.js';
import type { Entry } from '../../policy/policy.js';
import { ALWAYS_CHECKED, uniqueAgents } from '../../robots/agents.js';
import { globText, overlaps } from '../../robots/pattern.js';
import { closedTo, openTo, type Pin } from './pins.js';

const HEAD = `# yaml-language-server: $schema=${POLICY_SCHEMA_URL}
# What robots.txt must keep doing: ${docsUrl('policy.md')}
`;
const NO_ORIGIN = `# Give production's address, so that a build for any other fails.
# origin: https://www.example.com
`;
const MOST_HOSTS = 10;

/** The text of a policy that holds today, and stops holding when one of today's rules is dropped. */
export function starterPolicy(analysis: Analysis): string {
  const { candidate, baseUrl: home, isRobotsUnderBasePath } = analysis;
  const agents = uniqueAgents([...ALWAYS_CHECKED, ...candidate.robots.namedAgents]);
  const open = agents.flatMap((agent) => openTo(agent, analysis));
  const closed = isRobotsUnderBasePath ? [] : agents.flatMap((agent) => closedTo(agent, analysis));
  const isProduction = home.origin !== '' && !isDevelopmentOrigin(home.origin) && !looksLikeStaging(home.origin);
  return [
    HEAD,
    isProduction ? `origin: ${formatHome(home)}\n` : NO_ORIGIN,
    listText('must-crawl', open, home),
    closed.length > 0 ? listText('must-block', closed, home) : `must-block:\n  # - ${home.path}admin/*\n`,
    ...(isProduction ? [hostsText(analysis)] : []),
  ].join('\n');
}

function listText(list: Entry['list'], pins: readonly Pin[], home: Address): string {
  const pathsOf = ({ pattern, except }: Pin): string[] => [globText(pattern), ...except];
  const alike = groupBy(
    pins.filter((pin) => pathsOf(pin).every(isSpellable)),
    (pin) => pathsOf(pin).join(' '),
  );
  const document = new Document({ [list]: [...alike.values()].map((each) => entryOf(list, each, home)) });
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value)) value.flow = String(key) !== list;
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 120 });
}

function entryOf(list: Entry['list'], pins: NonEmpty<Pin>, home: Address): unknown {
  const [{ pattern, except }] = pins;
  // A closing `$` would be dropped, and under must-block a closing slash would mean the folder.
  const text = globText(pattern).replace(list === 'must-block' ? /[/$]$/ : /\$$/, '$&$$');
  const path = overlaps(pattern, [home.path, '']) ? text : home.origin + text;
  const agents = unique(pins.map(({ agent }) => agent));
  const details = { ...(except.length > 0 && { except }), ...(agents.join() !== ALWAYS_CHECKED.join() && { agents }) };
  return Object.keys(details).length > 0 ? { path, ...details } : path;
}

/** A rule such as `/a/../b` matches no request, and a policy would read it as another path. */
function isSpellable(path: string): boolean {
  return !path.includes('\\') && requestPath(path).endsWith(path);
}

function hostsText({ baseUrl: home, sitemaps }: Analysis): string {
  const listed = urlsOf(sitemaps).map(({ origin }) => origin);
  const hosts = unique([...originVariants(home.origin), ...listed]).filter(
    (origin) => origin && origin !== home.origin,
  );
  return [
    '# An old robots.txt on another spelling of the host can shut crawlers out. Uncomment those that you serve.',
    '# hosts:',
    ...hosts.slice(0, MOST_HOSTS).map((origin) => `#   ${origin}: ${origin}/robots.txt`),
    '',
  ].join('\n');
}
