import { GateError } from '../../common/error.js';
import { quote } from '../../common/format.js';
import type { Build } from '../build.js';
import { HostConfig } from './config.js';
import { GITHUB_PAGES, isGitHubPagesOrigin } from './github-pages.js';
import { FILES_ONLY, type Host } from './host.js';
import { HOST_NAMES, HOSTS, type HostEntry, type HostName } from './index.js';
import { deploys } from './output-folder.js';

export interface HostOptions {
  readonly host?: HostName | 'none';
  /** Config outside the build folder is not read, as it belongs to another version of the site. */
  readonly ownConfigOnly?: boolean;
}

const SHARED_FILES = ['_headers', '_redirects'];
const NO_HOST: Host = { ...FILES_ONLY, assumesAppFallback: true };

/** Gives the hosts that may serve a build at an origin. There is always at least one. */
export async function readHosts(
  build: Build,
  { host, ownConfigOnly }: HostOptions,
): Promise<(origin: string) => Host[]> {
  const config = new HostConfig(build, ownConfigOnly || host === 'none' ? build.folder : build.projectFolder);
  if (!host) return detectHosts(config);
  const hosts = host === 'none' ? [await readUnknown(config.without(['_redirects']))] : await readNamed(host, config);
  return () => hosts;
}

async function detectHosts(config: HostConfig): Promise<(origin: string) => Host[]> {
  const known: Host[] = [];
  const errors: GateError[] = [];
  let ownsSharedFiles = false;
  for (const name of HOST_NAMES) {
    const { configFiles = [], markers = [], isWeakSign }: HostEntry = HOSTS[name];
    if (!config.find(...configFiles, ...markers)) continue;
    try {
      const hosts = (await readHost(name, config)).filter((host) => deploys(host, config.build));
      known.push(...hosts);
      ownsSharedFiles ||= hosts.length > 0 && !isWeakSign;
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      errors.push(error);
    }
  }
  if (errors[0] && known.length === 0) throw errors[0];
  if (!ownsSharedFiles && config.find(...SHARED_FILES)) known.push(await readUnknown(config));
  const notes = [...new Set(errors.map(({ message }) => `${message} Until then, that file is left out.`))];
  return (origin) => {
    const isUnnamed = isGitHubPagesOrigin(origin) && !known.some(({ name }) => name === GITHUB_PAGES.name);
    const hosts = isUnnamed ? [...known, GITHUB_PAGES] : known;
    return (hosts.length > 0 ? hosts : [NO_HOST]).map((host) => withNotes(host, notes));
  };
}

/** Where the config is for another folder, the host has its default settings. */
async function readNamed(name: HostName, config: HostConfig): Promise<Host[]> {
  const { configFiles = [] }: HostEntry = HOSTS[name];
  const hosts = (await readHost(name, config)).filter((host) => deploys(host, config.build));
  if (hosts.length > 0) return hosts;
  const file = config.find(...configFiles);
  const notes = file ? [`${quote(file)} was left out, because it does not deploy ${quote(config.build.folder)}.`] : [];
  const defaults = await readHost(name, config.without(configFiles), true);
  return defaults.map((host) => withNotes(host, notes));
}

async function readHost(name: HostName, config: HostConfig, isNamed = false): Promise<Host[]> {
  const { configFiles = [], load }: HostEntry = HOSTS[name];
  const adapter = await load();
  let hosts = await adapter.readHosts(config, isNamed);
  const [first] = hosts;
  // The command may write, change or remove such a file, so the one on the disk says nothing of production.
  const words = first?.buildCommand?.split(/[^\w.-]+/) ?? [];
  const changed = [...configFiles, ...SHARED_FILES].filter((file) => words.includes(file));
  if (changed.length > 0) {
    const notes = changed.map((file) => `${quote(file)} was left out, because the host's build command may change it.`);
    const hasUnseenRules = changed.some((file) => file !== '_headers');
    const rest = await adapter.readHosts(config.without(changed), true);
    hosts = rest.map((host) => ({
      ...withNotes(host, notes),
      outputFolder: first?.outputFolder,
      hasUnseenRules: hasUnseenRules || host.hasUnseenRules,
    }));
  }
  return hosts.map((host) => ({ ...host, name: host.target ? `${name} ${host.target}` : name }));
}

async function readUnknown(config: HostConfig): Promise<Host> {
  if (!config.find(...SHARED_FILES)) return NO_HOST;
  const { readUnknownHost } = await import('./unknown.js');
  return readUnknownHost(config.read('_headers'), config.read('_redirects'));
}

function withNotes(host: Host, notes: readonly string[]): Host {
  return { ...host, notes: [...(host.notes ?? []), ...notes] };
}
