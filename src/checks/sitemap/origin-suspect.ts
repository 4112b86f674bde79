import { quote } from '../../common/words.js';
import type { Draft } from '../draft.js';
import type { Facts } from '../facts.js';

// Only a subdomain counts, and only by a whole label: `dev.to` and `test-kitchen.netlify.app` are real sites.
const STAGING_LABEL =
  /(^|\.)(staging|stage|stg|preview|preprod|uat|qa|dev|test|sandbox)-?\d*\.(?!(co|com|org|net)\.\w\w$)[^.]+\.[^.]/;
const STAGING_AFFIX = /^(staging-[^.]+|[^.]+-staging)\.[^.]+\./;
const PREVIEW_DEPLOY = [
  /^deploy-preview-\d+--|^pr-?\d+[.-]/,
  /--[^.]+\.netlify\.app$/,
  /-(git-.+|(?=[a-z]*\d)[a-z\d]{9}-.+)\.vercel\.app$/,
  /\.[^.]+\.pages\.dev$/,
  /\.(ngrok(-free)?\.(io|app)|trycloudflare\.com|test)$/,
];

export function looksLikeStaging(origin: string): boolean {
  const { hostname } = new URL(origin);
  return [STAGING_LABEL, STAGING_AFFIX, ...PREVIEW_DEPLOY].some((pattern) => pattern.test(hostname));
}

export function* originSuspect({ home, isOriginAssumed }: Facts): Iterable<Draft> {
  if (!isOriginAssumed || !looksLikeStaging(home.origin)) return;
  yield {
    message: `The site was built for ${quote(home.origin)}, which looks like staging or a preview`,
    fix: "Give production's address as `origin`. A build for any other address then fails.",
  };
}
