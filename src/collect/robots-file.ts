import { type Address, formatAddress, isUrl } from '../common/address.js';
import type { Problem } from '../common/error.js';
import { quote } from '../common/format.js';
import { LIMITS } from '../common/limits.js';
import type { RequestOptions } from '../http/request.js';
import type { Response } from '../http/response.js';
import type { HttpSession } from '../http/session.js';
import { NO_RULES, type RobotsContent, readRobots } from '../robots/robots.js';
import { fileError } from '../site/disk.js';
import { type Download, download, problemOf } from './download.js';
import { getFile, getNamed, type Inputs, sitesAt } from './inputs.js';

/** The crawler whose rules decide what Google shows. */
export const GOOGLEBOT = 'Googlebot';

export interface RobotsFile extends RobotsContent {
  readonly name: string;
  readonly response: Download;
  /** Why it could not be read. A file that is absent has no problem, and no rules. */
  readonly problem?: Problem;
  /** Set for the file of an origin in the policy's `hosts`. */
  readonly origin?: string;
}

/** The file that decides for each origin in the policy's `hosts`. It is undefined for an unchecked one. */
export type RobotsByOrigin = ReadonlyMap<string, RobotsFile | undefined>;

export function toRobotsFile(original: Response): RobotsFile {
  const response = download(original, LIMITS.robotsBytes);
  const content = response.bytes ? readRobots(response.bytes) : NO_RULES;
  return { name: response.name, response, problem: problemOf(response), ...content };
}

/** A robots.txt that was kept earlier. It is absent where there are no bytes. */
export function storedRobotsFile(name: string, bytes: Uint8Array | undefined): RobotsFile {
  return toRobotsFile({ name, status: bytes ? 200 : 404, redirects: [], robotsTags: [], body: bytes && { bytes } });
}

/** False where nobody can say what the rules are. A finding of its own then says why. */
export function hasKnownRules({ problem, invalidFormat }: RobotsFile): boolean {
  return !problem && invalidFormat !== 'template';
}

/** Throws if the rules cannot be read. `moreAdvice` is added to the message. */
export function requireRules(file: RobotsFile, moreAdvice = ''): RobotsFile {
  if (hasKnownRules(file)) return file;
  const { cause, fix } = file.problem ?? { cause: 'is a template', fix: 'Give the file that it makes.' };
  throw fileError(file.name, { cause, fix: fix + moreAdvice });
}

/** The robots.txt that will be deployed. */
export async function readCandidate(
  inputs: Pick<Inputs, 'source' | 'baseUrl' | 'robots' | 'http'>,
  options: Omit<RequestOptions, 'purpose'> = {},
): Promise<RobotsFile> {
  if (inputs.robots !== undefined) return readNamedRobots(inputs.http, inputs.robots, '`robots`', options);
  const sites = await sitesAt(inputs);
  const url = { origin: inputs.baseUrl?.origin ?? '', path: `${sites[0].files?.rootPath ?? '/'}robots.txt` };
  return toRobotsFile(await getFile(sites, url, { ...options, purpose: 'robots' }));
}

/** A bare origin stands for its robots.txt. */
export async function readNamedRobots(
  http: HttpSession,
  location: string,
  option: string,
  options: Omit<RequestOptions, 'purpose'> = {},
): Promise<RobotsFile> {
  const url = isUrl(location) ? new URL(location) : undefined;
  if (url?.pathname === '/') url.pathname = '/robots.txt';
  return toRobotsFile(await getNamed(http, url?.href ?? location, option, { ...options, purpose: 'robots' }));
}

export function readOtherRobots({ http, otherOrigins, policy }: Inputs): Promise<RobotsFile[]> {
  const option = `a host's robots.txt in ${quote(policy.file ?? '')}`;
  return Promise.all(
    [...otherOrigins]
      .filter(([, location]) => location !== 'same' && location !== 'unchecked')
      .map(async ([origin, location]) => ({ ...(await readNamedRobots(http, location, option)), origin })),
  );
}

/** A host that redirects its robots.txt to production's will serve the candidate, whatever it serves now. */
export function indexRobotsByOrigin(
  { otherOrigins }: Inputs,
  files: readonly RobotsFile[],
  candidate: RobotsFile,
  production: Address,
): RobotsByOrigin {
  const fileOf = (origin: string): RobotsFile | undefined => {
    if (otherOrigins.get(origin) === 'unchecked') return undefined;
    const file = files.find((each) => each.origin === origin);
    const target = file?.response.redirects.at(-1)?.to;
    const servedUrl = target ? formatAddress(target) : file?.name;
    return !file || servedUrl === `${production.origin}/robots.txt` ? candidate : file;
  };
  const others = [...otherOrigins.keys()].filter((origin) => origin !== production.origin);
  return new Map(others.map((origin) => [origin, fileOf(origin)]));
}
