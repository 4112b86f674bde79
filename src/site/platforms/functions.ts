import { posix } from 'node:path';
import { quote } from '../../common/format.js';
import { FileTree } from '../file-tree.js';
import { pathFor } from '../paths.js';
import { listFolder, readCode, readSource, SCRIPT_EXTENSION } from '../project-files.js';
import { compileRegex } from '../rules/regex.js';
import { type ConfigRule, RuleList } from '../rules/rule-list.js';
import type { ConfigProblem } from '../site.js';
import type { PlatformConfig } from './config.js';
import { looseSource, pathRules } from './platform-rule.js';

interface NetlifyFunctionSettings {
  readonly folder?: string;
  readonly edgeFolder?: string;
  /** The paths that netlify.toml gives to edge functions. */
  readonly edgePaths?: readonly string[];
}

interface NetlifyFunctions {
  /** The paths that a function answers if there is no file. */
  readonly served: RuleList<ConfigRule>;
  /** The paths that an edge function sees first, and may answer or pass on. */
  readonly intercepted: RuleList<ConfigRule>;
  readonly edgeFiles: readonly string[];
}

const SCRIPT = /\.([cm]?[jt]s|[jt]sx|json)$/;
// A function is a program, so its `export const config = { path }` is only looked for. Manifests have the same key.
const PATH_SETTING = /\bpath["']?\s*:\s*(\[[^\]]{0,5000}\]|["'`]\/[^"'`]*["'`])/g;

/** Middleware can hide any page, and the gate does not run it. For a server build, `Server` reports this. */
export function middlewareProblems({ build }: PlatformConfig, files: readonly (string | undefined)[]): ConfigProblem[] {
  return (build.server ? [] : files).flatMap((file) => {
    const [header] = /x-robots-tag|www-authenticate/i.exec(readCode(file)) ?? [];
    if (!file || !header) return [];
    const message = `${quote(file)} may set ${quote(header)} on any page, and was not run`;
    return { location: { file }, message, fix: 'Check the deployed site too: give its URL as `site`.' };
  });
}

/** On Cloudflare Pages, each file in `functions` serves the path that its name spells. Middleware sees all paths below it. */
export function readPagesFunctions({ projectFolder }: PlatformConfig): RuleList<ConfigRule> {
  const folder = posix.join(projectFolder, 'functions');
  const rules = Array.from(new FileTree(folder).files(SCRIPT_EXTENSION), (names) => {
    const pattern = `/${pathFor(names)}`
      .replace(SCRIPT_EXTENSION, '')
      .replace(/\/(_middleware|\[\[.*\]\].*)$/, '/*')
      .replace(/\/index$/, '/')
      .replace(/\[.*?\]/g, ':name');
    return { regex: compileRegex(looseSource(pattern)), source: { file: posix.join(folder, ...names) } };
  });
  return new RuleList(rules);
}

export function readNetlifyFunctions(
  { projectFolder }: PlatformConfig,
  settings: NetlifyFunctionSettings = {},
): NetlifyFunctions {
  const { folder = 'netlify/functions', edgeFolder = 'netlify/edge-functions', edgePaths = [] } = settings;
  // The entry of a function is a file in the folder, or in a folder of its own.
  const entriesIn = (...folders: string[]): string[] =>
    folders
      .flatMap((each) => listFolder(projectFolder, each))
      .flatMap((entry) => (SCRIPT.test(entry) ? entry : listFolder(entry)))
      .filter((file) => SCRIPT.test(file));
  const edgeFiles = entriesIn(edgeFolder, '.netlify/edge-functions', '.netlify/v1/edge-functions');
  return {
    served: toRules(entriesIn(folder, '.netlify/functions-internal', '.netlify/v1/functions').flatMap(declaredPaths)),
    intercepted: toRules([...edgePaths, ...edgeFiles.flatMap(declaredPaths)]),
    edgeFiles,
  };
}

function declaredPaths(file: string): string[] {
  return [...readSource(file).matchAll(PATH_SETTING)].flatMap(
    ([, value = '']) => value.match(/(?<=["'`])\/[^"'`]*/g) ?? [],
  );
}

/** A path is a URLPattern. From its first group or modifier on, it is taken to match anything. */
function toRules(paths: readonly string[]): RuleList<ConfigRule> {
  return pathRules(paths.map((path) => path.replace(/\/[^/]*([({?+]|:\w+\*).*/s, '/*')));
}
