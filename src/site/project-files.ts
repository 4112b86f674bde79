import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { LIMITS } from '../common/limits.js';
import { inFolder, readFile, statOf } from './disk.js';

type PackageManifest = Record<'scripts' | 'dependencies' | 'devDependencies', Record<string, string>> & {
  name: string;
};

const EXTENSIONS = ['cjs', 'cts', 'js', 'jsx', 'mjs', 'mts', 'ts', 'tsx'];
export const SCRIPT_EXTENSION = new RegExp(`\\.(${EXTENSIONS.join('|')})$`);
// Strings are matched too, as a URL or a glob in one looks like a comment.
const STRING_OR_COMMENT = /("(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|`[^`]*`?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** The paths of all that a folder holds. One that cannot be read counts as empty. */
export function listFolder(...path: string[]): string[] {
  const folder = posix.join(...path);
  try {
    const names = statOf(folder) ? readdirSync(folder).sort() : [];
    return names.map((name) => inFolder(folder, name));
  } catch {
    return [];
  }
}

export function isScript(file: string): boolean {
  return SCRIPT_EXTENSION.test(file);
}

/** The first JavaScript or TypeScript file at one of these paths, which are given without an extension. */
export function findScript(projectFolder: string, ...paths: string[]): string | undefined {
  const files = paths.flatMap((path) => EXTENSIONS.map((extension) => `${inFolder(projectFolder, path)}.${extension}`));
  return files.find((file) => statOf(file));
}

/** Source files only give hints, so one that cannot be read counts as empty. */
export function readSource(file: string | undefined): string {
  const bytes = file && statOf(file)?.isFile() ? readFile(file, LIMITS.manifestBytes) : undefined;
  return bytes instanceof Uint8Array ? new TextDecoder().decode(bytes) : '';
}

/** A JSON file that only gives hints, so one that does not parse counts as empty. */
export function readJson<T extends object>(...path: string[]): Partial<T> {
  try {
    return JSON.parse(readSource(posix.join(...path))) ?? {};
  } catch {
    return {};
  }
}

export function readPackage(folder: string): Partial<PackageManifest> {
  return readJson<PackageManifest>(folder, 'package.json');
}

/** Whether the project depends on one of these packages. */
export function hasDependency(projectFolder: string, ...names: string[]): boolean {
  const { dependencies, devDependencies } = readPackage(projectFolder);
  return names.some((name) => (dependencies?.[name] ?? devDependencies?.[name]) !== undefined);
}

/** A source file without its JavaScript comments. */
export function readCode(file: string | undefined): string {
  const source = readSource(file);
  return file && isScript(file) ? source.replace(STRING_OR_COMMENT, '$1') : source;
}
