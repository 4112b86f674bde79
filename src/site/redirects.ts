import { lookup } from 'node:dns/promises';
import { isPrivateHost } from '../common/origins.js';

/** Each host is given as its name and the addresses that it resolves to. */
export function mayRedirect(from: readonly string[], to: readonly string[]): boolean {
  return from.some(isPrivateHost) || !to.some(isPrivateHost);
}

export async function isSafeRedirect(from: URL, to: URL): Promise<boolean> {
  if (from.hostname === to.hostname || isPrivateHost(from.hostname)) return true;
  return mayRedirect(await identify(from), await identify(to));
}

async function identify({ hostname }: URL): Promise<string[]> {
  // Behind a proxy, names may not resolve here at all.
  const resolved = isPrivateHost(hostname) ? [] : await lookup(hostname, { all: true }).catch(() => []);
  return [hostname, ...resolved.map(({ address }) => address)];
}
