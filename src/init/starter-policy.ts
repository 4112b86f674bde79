import { Document, isSeq, visit } from 'yaml';
import type { Analysis } from '../analysis/analysis.js';
import { FINDING_IDS } from '../checks/all-checks.js';
import type { Inputs } from '../collect/inputs.js';
import { requireRules } from '../collect/robots-file.js';
import { urlsOf } from '../collect/sitemaps/sitemaps.js';
import { type Address, formatBaseUrl, requestPath } from '../common/address.js';
import { groupBy, type NonEmpty, unique } from '../common/collections.js';
import { LIMITS } from '../common/limits.js';
import { classifyOrigin, originVariants } from '../common/origins.js';
import { docsUrl, POLICY_SCHEMA_URL } from '../common/project.js';
import { inspect } from '../gate/run.js';
import { secretsOf } from '../gate/scrub.js';
import type { Settings } from '../gate/settings.js';
import { scrubText } from '../http/credentials.js';
import { isRunTime } from '../http/response.js';
import { parsePolicy } from '../policy/parse.js';
import type { Entry, Policy } from '../policy/policy.js';
import { ALWAYS_CHECKED, uniqueAgents } from '../robots/agents.js';
import { globText, overlaps } from '../robots/pattern.js';
import { type EntryDraft, mustBlockEntries, mustCrawlEntries, tooLargeError } from './entry-drafts.js';

const HEADER = `# yaml-language-server: $schema=${POLICY_SCHEMA_URL}
# What robots.txt must keep doing: ${docsUrl('policy.md')}
`;
const NO_ORIGIN = `# Give production's address, so that a build for any other fails.
# origin: https://www.example.com
`;
const MAX_HOSTS = 10;

export const YAML_STYLE = { flowCollectionPadding: false, lineWidth: 120 };

export interface PolicyDraft {
  readonly text: string;
  readonly analysis: Analysis;
  /** The platforms that the project has config for, where nothing tells which one is production's. */
  readonly platforms: readonly string[];
}

/** Writes a policy for the site, and tries it. With the text of an `existing` one, it only tries that. */
export async function draftPolicy(
  inputs: Inputs,
  settings: Settings,
  file: string,
  existing: string | undefined,
): Promise<PolicyDraft> {
  const { analysis: found, site } = await inspect(inputs, settings);
  const platforms = site.sites.length > 1 ? site.sites.flatMap(({ platform }) => platform?.split(' ')[0] ?? []) : [];
  if (existing !== undefined) return { text: existing, analysis: found, platforms };
  // The step starts the server, and so will see a robots.txt that is made at run time.
  if (!(found.unaskedServer?.isNeeded && isRunTime(found.candidate.response.failure))) requireRules(found.candidate);
  const text = starterPolicy(found, platforms, secretsOf(settings));
  const policy = parseDraft(file, text);
  // A site may answer differently once its origin is given, so it is read again.
  const { analysis } = await inspect({ ...inputs, policy, baseUrl: inputs.baseUrl ?? policy.baseUrl }, settings);
  return { text, analysis, platforms };
}

export function parseDraft(file: string, text: string): Policy {
  const bytes = Buffer.from(text);
  if (bytes.length > LIMITS.policyBytes) throw tooLargeError();
  return parsePolicy(file, bytes, FINDING_IDS, Date.now());
}

/** The text of a policy that holds today, and stops holding when one of today's rules is dropped. */
function starterPolicy(analysis: Analysis, platforms: readonly string[], secrets: readonly string[]): string {
  const { candidate, baseUrl, originFrom, isOriginSuspect, expectedOrigin, sitemaps } = analysis;
  // A server may repeat a secret in any line that it sends, and the policy will be committed.
  const isSafe = (text: string): boolean => scrubText(text, secrets) === text;
  const isSafeDraft = (draft: EntryDraft): boolean => [draft.agent, ...pathsOf(draft)].every(isSafe);
  const agents = uniqueAgents([...ALWAYS_CHECKED, ...candidate.robots.namedAgents]);
  const mustCrawl = agents.flatMap((agent) => mustCrawlEntries(agent, analysis)).filter(isSafeDraft);
  const mustBlock = agents.flatMap((agent) => mustBlockEntries(agent, analysis)).filter(isSafeDraft);
  const isPublic = classifyOrigin(baseUrl.origin, '') === 'other' && isSafe(formatBaseUrl(baseUrl));
  const isProduction = originFrom === 'user' || (isPublic && !isOriginSuspect && !expectedOrigin);
  const listed = urlsOf(sitemaps).map(({ origin }) => origin);
  return [
    HEADER,
    isProduction ? `origin: ${formatBaseUrl(baseUrl)}\n` : NO_ORIGIN,
    ...(platforms.length > 0
      ? [`# Uncomment the host that serves production.\n${platforms.map((name) => `# host: ${name}\n`).join('')}`]
      : []),
    listText('must-crawl', mustCrawl, baseUrl),
    mustBlock.length > 0
      ? listText('must-block', mustBlock, baseUrl)
      : `must-block:\n  # - ${isProduction ? baseUrl.path : '/'}admin/*\n`,
    ...(isProduction ? [hostsText(baseUrl.origin, listed.filter(isSafe))] : []),
  ].join('\n');
}

function pathsOf({ pattern, except }: EntryDraft): string[] {
  return [globText(pattern), ...except];
}

function listText(list: Entry['list'], drafts: readonly EntryDraft[], baseUrl: Address): string {
  const samePaths = groupBy(
    drafts.filter((draft) => pathsOf(draft).every(canBeWritten)),
    (draft) => pathsOf(draft).join(' '),
  );
  const entries = [...samePaths.values()].map((each) => entryOf(list, each, baseUrl));
  return toYaml(list, entries);
}

/** The lists inside an item are written in brackets, which keeps short ones on one line. */
export function toYaml(list: string, items: readonly unknown[]): string {
  const document = new Document({ [list]: items }, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value)) value.flow = String(key) !== list;
    },
  });
  return document.toString(YAML_STYLE);
}

function entryOf(list: Entry['list'], drafts: NonEmpty<EntryDraft>, baseUrl: Address): unknown {
  const [{ pattern, except }] = drafts;
  // A closing `$` would be dropped, and under must-block a closing slash would mean the folder.
  const text = globText(pattern).replace(list === 'must-block' ? /[/$]$/ : /\$$/, '$&$$');
  const path = overlaps(pattern, [baseUrl.path, '']) ? text : baseUrl.origin + text;
  const agents = unique(drafts.map(({ agent }) => agent));
  const details = { ...(except.length > 0 && { except }), ...(agents.join() !== ALWAYS_CHECKED.join() && { agents }) };
  return Object.keys(details).length > 0 ? { path, ...details } : path;
}

/** A rule such as `/a/../b` matches no request, and a policy would read it as another path. */
function canBeWritten(path: string): boolean {
  return !path.includes('\\') && requestPath(path).endsWith(path);
}

function hostsText(production: string, listed: readonly string[]): string {
  const hosts = unique([...originVariants(production), ...listed]).filter((origin) => origin && origin !== production);
  return [
    '# An old robots.txt on another spelling of the host can shut crawlers out. Uncomment those that you serve.',
    '# hosts:',
    ...hosts.slice(0, MAX_HOSTS).map((origin) => `#   ${origin}: ${origin}/robots.txt`),
    '',
  ].join('\n');
}
