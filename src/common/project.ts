import manifest from '../../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;
export const HOMEPAGE: string = manifest.homepage;

const REPOSITORY = new URL(HOMEPAGE).pathname.slice(1);
const MAJOR_TAG = `v${Number.parseInt(VERSION, 10)}`;

export const ACTION_REF = `${REPOSITORY}@${MAJOR_TAG}`;
export const POLICY_SCHEMA_URL = `https://raw.githubusercontent.com/${REPOSITORY}/${MAJOR_TAG}/dist/policy.schema.json`;

export function docsUrl(page: string): string {
  return `${HOMEPAGE}/blob/main/docs/${page}`;
}

/** A file beside the bundle. The bundler would take `new URL(name, import.meta.url)` for a file to copy. */
export function bundledFile(name: string): URL {
  return new URL(import.meta.url.replace(/[^/]*$/, name));
}
