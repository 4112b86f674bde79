import { type GetRoutesProps, getTransformedRoutes } from '@vercel/routing-utils';
import * as v from 'valibot';
import { withoutWarnings } from '../../common/error.js';
import { type Location, quote } from '../../common/format.js';
import { headerNameOf } from '../routing.js';
import { ConfigError, type ConfigText } from './config.js';
import { flag, listOf, locationOf, parseConfig, text } from './config-document.js';
import { CONDITIONS, ROUTE, type VercelRoute } from './vercel-routes.js';

const RULE = { ...CONDITIONS, source: v.string() };
const SCHEMA = v.object({
  outputDirectory: v.nullish(v.string()),
  buildCommand: v.nullish(v.string()),
  // The preset. Null stands for none, and without the key Vercel picks one.
  framework: v.nullish(v.string()),
  bulkRedirectsPath: v.nullish(v.string()),
  proxy: v.nullish(v.object({ entrypoint: text })),
  // If there are any, their builders decide what is deployed.
  builds: listOf(v.unknown()),
  cleanUrls: flag,
  trailingSlash: flag,
  routes: listOf(ROUTE),
  redirects: listOf(v.looseObject({ ...RULE, destination: v.string() })),
  headers: listOf(v.object({ ...RULE, headers: listOf(v.object({ key: v.string(), value: v.string() })) })),
  rewrites: listOf(v.looseObject({ ...RULE, destination: v.union([v.string(), v.looseObject({})]) })),
});

export type VercelConfig = Omit<v.InferOutput<typeof SCHEMA>, 'routes'> & { readonly routes: readonly VercelRoute[] };

/** Reads vercel.json or vercel.toml. Its rules are compiled one by one, so that each route keeps its line. */
export async function readVercelConfig(file: ConfigText): Promise<VercelConfig> {
  const config = await parseConfig(file, SCHEMA);
  const { cleanUrls, trailingSlash } = config;
  const compile = (rules: object, location?: Location): VercelRoute[] => {
    const { routes, error } = getTransformedRoutes(rules as GetRoutesProps);
    if (error) {
      const reason = error.message.replace(' at index 0', '').replaceAll('`', '"');
      throw new ConfigError(location ?? { file: file.file }, `has a rule that Vercel refuses: ${quote(reason)}`);
    }
    return (routes ?? []).flatMap((route) => ('handle' in route ? [] : { ...v.parse(ROUTE, route), location }));
  };
  const compileHeaders = (rule: VercelConfig['headers'][number]): VercelRoute[] =>
    rule.headers
      .filter(({ key }) => headerNameOf(key))
      .flatMap((header) => compile({ headers: [{ ...rule, headers: [header] }] }, locationOf(header)));
  const routes = silently(() => [
    ...compile({ cleanUrls, trailingSlash }),
    ...config.routes.map((route) => ({ ...route, location: locationOf(route) })),
    v.parse(ROUTE, { handle: 'start' }),
    ...config.redirects.flatMap((rule) => compile({ redirects: [rule] }, locationOf(rule))),
    ...config.headers.flatMap(compileHeaders),
    v.parse(ROUTE, { handle: 'filesystem' }),
    ...config.rewrites.flatMap((rule) => compile({ rewrites: [rule] }, locationOf(rule))),
  ]);
  return { ...config, routes };
}

/** The library prints patterns for its makers to debug, and calls a deprecated function of Node. */
function silently<T>(work: () => T): T {
  const { error } = console;
  console.error = () => {};
  try {
    return withoutWarnings(work);
  } finally {
    console.error = error;
  }
}
