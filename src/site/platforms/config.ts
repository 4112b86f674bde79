import { posix } from 'node:path';
import { unique } from '../../common/collections.js';
import { GateError } from '../../common/error.js';
import { formatLocation, type Location, quote } from '../../common/format.js';
import { LIMITS } from '../../common/limits.js';
import type { PlatformName } from '../../policy/policy.js';
import type { Build } from '../build.js';
import { exists, readFile } from '../disk.js';
import type { ConfigProblem } from '../site.js';

export interface ConfigText {
  readonly file: string;
  readonly text: string;
}

export interface ConfigLine {
  readonly text: string;
  readonly source: Location;
}

/** A step of a GitHub workflow that deploys this build to production. */
export interface DeployStep {
  readonly platform: PlatformName;
  readonly file: string;
  /** A command of the step, or its action with each input written as `--name value`. */
  readonly text: string;
}

export const VERCEL_FILES = ['vercel.json', 'vercel.toml'];
export const VERCEL_SCRIPTS = ['ts', 'mts', 'js', 'mjs', 'cjs'].map((extension) => `vercel.${extension}`);
/** In the order that wrangler looks for them. */
export const WRANGLER_FILES = ['wrangler.json', 'wrangler.jsonc', 'wrangler.toml'];

/** Finds the config files of a build: first among its files, and then in its project folder. */
export class PlatformConfig {
  /** @param overrides the paths to try for a name, in place of the usual ones */
  constructor(
    readonly build: Build,
    readonly projectFolder: string,
    readonly deploySteps: readonly DeployStep[] = [],
    private readonly overrides: ReadonlyMap<string, readonly string[]> = new Map(),
  ) {}

  /** The same config, as if these files were not there. */
  without(names: readonly string[]): PlatformConfig {
    const overrides = new Map([...this.overrides, ...names.map((name) => [name, []] as const)]);
    return new PlatformConfig(this.build, this.projectFolder, this.deploySteps, overrides);
  }

  /** The same config, with a file from above the project folder. */
  with(file: string): PlatformConfig {
    const overrides = new Map(this.overrides).set(posix.basename(file), [file]);
    return new PlatformConfig(this.build, this.projectFolder, this.deploySteps, overrides);
  }

  /** The first of these files or folders that is there. */
  find(...names: string[]): string | undefined {
    const folders = unique([...foldersWithConfig(this.build), this.projectFolder]);
    return names
      .flatMap((name) => this.overrides.get(name) ?? folders.map((folder) => posix.join(folder, name)))
      .find((path) => exists(path));
  }

  read(...names: string[]): ConfigText | undefined {
    const file = this.find(...names);
    return file === undefined ? undefined : readConfigText(file);
  }
}

/** The folders of a build whose top is deployed as it is. */
export function foldersWithConfig({ folder, layers }: Build): string[] {
  return [folder, ...layers.filter(({ suffix }) => !suffix).map((layer) => layer.folder)];
}

export function readConfigText(file: string): ConfigText {
  const bytes = readFile(file, LIMITS.configBytes);
  if (!(bytes instanceof Uint8Array)) throw new ConfigError({ file }, bytes.cause, bytes.fix);
  return { file, text: new TextDecoder().decode(bytes) };
}

export function linesOf(config: ConfigText | undefined): ConfigLine[] {
  if (!config) return [];
  const { file, text } = config;
  return text.split(/\r\n|\r|\n/).map((line, index) => ({ text: line.trim(), source: { file, line: index + 1 } }));
}

/** Config that cannot be read. It stops the run, unless the site has another platform. */
export class ConfigError extends GateError {
  readonly problem: ConfigProblem;

  constructor(location: Location, cause: string, fix = 'Fix it, or set `host` to where the site is deployed.') {
    const message = `${quote(formatLocation(location))} ${cause}`;
    super(`${message}. ${fix}`);
    this.problem = { location, message: `${message}, so it was left out`, fix };
  }
}

/** For config that may belong to another site, so that an error in it is no reason to stop. */
export function ignoreBadConfig(error: unknown): never[] {
  if (error instanceof ConfigError) return [];
  throw error;
}
