import { BlockList, isIP } from 'node:net';

const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|localdomain|internal|lan|home\.arpa)$/;
const PRIVATE_RANGES = [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::/127',
  'fc00::/7',
  'fe80::/10',
];

/** Whether a host name or IP address is one that no search engine can reach. */
export function isPrivateHost(host: string): boolean {
  const bare = host.replace(/^\[|\]$|\.$/g, '');
  if (!/^[\d.]+$|:/.test(bare)) return PRIVATE_NAME.test(bare);
  const ranges = new BlockList();
  for (const range of PRIVATE_RANGES) {
    const [network = '', bits] = range.split('/');
    ranges.addSubnet(network, Number(bits), familyOf(network));
  }
  return ranges.check(bare, familyOf(bare));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}

export function isPrivateOrigin(origin: string): boolean {
  return origin !== '' && isPrivateHost(new URL(origin).hostname);
}

/** The other spellings of an origin that people type: with or without www, and http or https. */
export function twinsOf(origin: string): string[] {
  const { host } = new URL(origin);
  const hosts = [host.startsWith('www.') ? host.slice(4) : `www.${host}`, host];
  return ['https', 'http']
    .flatMap((scheme) => hosts.map((each) => `${scheme}://${each}`))
    .filter((twin) => twin !== origin);
}

/** The apex that redirects to www is production itself. Any other host that does so has shown nothing of its own. */
export function standsInFor(origin: string, production: string): boolean {
  return ![production, ...twinsOf(production)].includes(origin);
}

// Only a subdomain counts, and only by a whole label: `dev.to` and `test-kitchen.netlify.app` are real sites.
const STAGING_LABEL =
  /(^|\.)(staging|stage|stg|preview|preprod|uat|qa|dev|test|sandbox)-?\d*\.(?!(co|com|org|net)\.\w\w$)[^.]+\.[^.]/;
const STAGING_AFFIX = /^(staging-[^.]+|[^.]+-staging)\.[^.]+\./;
const PREVIEW_DEPLOY = [
  /^deploy-preview-\d+--|^pr-?\d+[.-]/,
  /^your-[^.]*\.example\.com$/,
  /--[^.]+\.netlify\.app$/,
  /-(git-.+|(?=[a-z]*\d)[a-z\d]{9}-.+)\.vercel\.app$/,
  /\.[^.]+\.pages\.dev$/,
  /\.(ngrok(-free)?\.(io|app)|trycloudflare\.com)$/,
];

export function looksLikeStaging(origin: string): boolean {
  const { hostname } = new URL(origin);
  return [STAGING_LABEL, STAGING_AFFIX, ...PREVIEW_DEPLOY].some((pattern) => pattern.test(hostname));
}
