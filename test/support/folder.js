import { expect } from 'vitest';
import { openFolder } from '../../src/site/folder/open-folder.js';
import { scratch } from './scratch.js';

const PRODUCTION = 'https://www.example.com';

/** Empty files in `dist`. A folder never reads a page. */
export const built = (...names) => Object.fromEntries(names.map((name) => [`dist/${name}`, '']));

/** The sites that a project's `dist` becomes. `build` gives more fields of the build, from the project's path. */
export async function deploy(files, { build, origin = PRODUCTION, basePath = '/', isGiven = true, ...options } = {}) {
  const project = typeof files === 'string' ? files : scratch(files).replaceAll('\\', '/');
  const folder = `${project}/dist`;
  const source = await openFolder(
    { folder, projectFolder: project, layers: [{ folder }], ...build?.(project) },
    options,
  );
  const sites = await source.deployedAt({ baseUrl: { origin, path: basePath }, isGiven });
  return sites.map((site) => {
    const short = (text) => text?.replaceAll(`${project}/dist/`, '').replaceAll(`${project}/`, '');
    const get = (path, request) => site.get({ origin, path }, { purpose: 'page', ...request });
    /** Each path's redirects, then its file, failure or status, then its X-Robots-Tag values. */
    const answers = async (paths, request) => {
      const lines = await Promise.all(
        paths.map(async (path) => [path, short(describe(await get(path, request), origin))]),
      );
      return Object.fromEntries(lines);
    };
    return { site, get, answers, short, notes: site.notes.map(short) };
  });
}

/** Holds a project's only site to the answers for some paths. */
export async function expectAnswers(files, expected, { purpose = 'page', isApp, ...options } = {}) {
  const sites = await deploy(files, options);
  expect(sites).toHaveLength(1);
  expect(await sites[0].answers(Object.keys(expected), { purpose, isApp })).toEqual(expected);
}

function describe({ redirects, failure, status, name, robotsTags }, origin) {
  return [
    ...redirects.map(({ status, to }) => `${status} ${to.origin === origin ? '' : to.origin}${to.path} >`),
    failure?.kind ?? (status === 200 ? name : status),
    ...robotsTags.map(({ value }) => `[${value}]`),
  ].join(' ');
}
