import { BlockList, isIP } from 'node:net';

/** What an origin is to the site. A `variant` is production with or without www, or with the other scheme. */
export type OriginKind = 'production' | 'variant' | 'local' | 'preview' | 'other';

/** Says what an origin is to the site. `production` is empty while it is not known. */
export function classifyOrigin(origin: string, production: string): OriginKind {
  if (origin === production || origin === '') return 'production';
  if (isPrivateOrigin(origin)) return 'local';
  if (production !== '' && originVariants(production).includes(origin)) return 'variant';
  return isDevelopmentOrigin(origin) || looksLikeStaging(origin) ? 'preview' : 'other';
}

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

// Built on first use, as most runs meet no IP address.
let privateRanges: BlockList | undefined;

/** Whether a host name or IP address is one that no search engine can reach. */
export function isPrivateHost(host: string): boolean {
  const bare = host.replace(/^\[|\]$|\.$/g, '');
  if (!/^[\d.]+$|:/.test(bare)) return PRIVATE_NAME.test(bare);
  privateRanges ??= blockListOf(PRIVATE_RANGES);
  return privateRanges.check(bare, familyOf(bare));
}

function blockListOf(ranges: readonly string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [network = '', bits] = range.split('/');
    list.addSubnet(network, Number(bits), familyOf(network));
  }
  return list;
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}

export function isPrivateOrigin(origin: string): boolean {
  return origin !== '' && isPrivateHost(new URL(origin).hostname);
}

/** A private origin, or one of the names that local development tools hand out. */
export function isDevelopmentOrigin(origin: string): boolean {
  return isPrivateOrigin(origin) || /\.(test|ddev\.site|lndo\.site)(:\d+)?$/.test(origin);
}

/** The other spellings of an origin that people type: with or without www, and http or https. */
export function originVariants(origin: string): string[] {
  const { host } = new URL(origin);
  const hosts = [host.startsWith('www.') ? host.slice(4) : `www.${host}`, host];
  return ['https', 'http']
    .flatMap((scheme) => hosts.map((each) => `${scheme}://${each}`))
    .filter((variant) => variant !== origin);
}

/** Whether an origin is production, with or without www and with either scheme. */
export function isProductionOrVariant(origin: string, production: string): boolean {
  return ['production', 'variant'].includes(classifyOrigin(origin, production));
}

// The part of a host that its owner chose as a brand. `dev.to` and `home-staging.netlify.app` are real sites.
const OWN_NAME = /\.?[^.]+\.((co|com|org|net)\.\w\w|(netlify|vercel)\.app|[^.]+)$/;
const STAGING_SUBDOMAIN = [
  /(^|\.)(stage|stg|preview|preprod|uat|qa|dev|test|sandbox)-?\d*(\.|$)/,
  /(^|[.-])(staging\d*|deploy-preview-\d+|pr-?\d+)([.-]|$)/,
];
const PREVIEW_DEPLOY = [
  /--[^.]+\.(netlify|web)\.app$/,
  /-(git-.+|(?=(?:[a-z]*\d){2})[a-z\d]{9})-.+\.vercel\.app$/,
  /\.[^.]+\.pages\.dev$/,
  /\.(ngrok(-free)?\.(io|app)|trycloudflare\.com)$/,
];

// What templates and tutorials ship with. `www.example.com` is left out, as tests of a real setup use it.
const PLACEHOLDER =
  /^example\.com$|^(www\.)?(example\.(org|net)|my-?(site|website|domain)\.com|your(-[^.]+|site|website|domain|name|username)\..+)$/;
const PLATFORM_DOMAIN =
  /\.((vercel|netlify|web)\.app|(pages|workers|fly)\.dev|(github|gitlab)\.io|(firebaseapp|onrender|herokuapp|amplifyapp|netlify)\.com|azurestaticapps\.net|surge\.sh)$/;

/** Whether an origin is one that a platform hands out, and not a domain of the site's own. */
export function isPlatformOrigin(origin: string): boolean {
  return PLATFORM_DOMAIN.test(origin);
}

/** Whether an origin looks like staging, a preview or a template's placeholder. */
export function looksLikeTestOrigin(origin: string): boolean {
  return looksLikeStaging(origin) || PLACEHOLDER.test(new URL(origin).hostname);
}

export function mayBeProductionOrigin(origin: string): boolean {
  return origin !== '' && !isDevelopmentOrigin(origin) && !looksLikeTestOrigin(origin);
}

function looksLikeStaging(origin: string): boolean {
  const { hostname } = new URL(origin);
  const subdomain = hostname.replace(OWN_NAME, '');
  return STAGING_SUBDOMAIN.some((label) => label.test(subdomain)) || PREVIEW_DEPLOY.some((name) => name.test(hostname));
}
