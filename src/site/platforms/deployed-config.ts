import { quote } from '../../common/format.js';
import { exists } from '../disk.js';
import type { ConfigProblem } from '../site.js';
import { type ConfigText, foldersWithConfig, type PlatformConfig } from './config.js';
import type { PlatformEntry } from './known-platforms.js';
import type { Platform } from './platform.js';

export const RULE_FILES = ['_headers', '_redirects'];

/** Reads a platform without the config files that production may not get as they are on the disk. */
export async function readDeployedConfig(
  { configFiles = [], readsRuleFiles, load }: PlatformEntry,
  config: PlatformConfig,
  isCertain: boolean,
): Promise<Platform[]> {
  const read = await load();
  const asWritten = await read(config, isCertain);
  const [written] = asWritten;
  const ruleFiles = readsRuleFiles ? RULE_FILES : [];
  const changed = [...configFiles, ...ruleFiles].filter((name) => namesFile(written?.buildCommand, name));
  const unbuilt = ruleFiles.filter((name) => !changed.includes(name) && isOutsideBuild(name, config));
  if (!written || changed.length + unbuilt.length === 0) return asWritten;

  // A file that the command of a preview copies into the build is meant for previews only.
  const mayBeCopied = unbuilt.filter((name) => !namesFile(written.previewCommands, name));
  const problems = mayBeCopied.flatMap((name) => unbuiltFileProblems(name, config));
  const notes = changed.map((name) => `${quote(name)} was left out, because the host's build command may change it.`);
  const platforms = await read(config.without([...changed, ...unbuilt]), true);
  return platforms.map((platform) => ({
    ...withRemarks(platform, notes, problems),
    outputFolder: written.outputFolder,
    projectFolder: written.projectFolder,
    hasUnseenRules: platform.hasUnseenRules || changed.some((name) => name !== '_headers'),
    route: mayBeCopied.includes('_redirects') ? routeMissesBy(written, platform) : platform.route,
  }));
}

export function withRemarks(platform: Platform, notes: string[], problems: ConfigProblem[] = []): Platform {
  return {
    ...platform,
    notes: [...(platform.notes ?? []), ...notes],
    problems: [...(platform.problems ?? []), ...problems],
  };
}

function namesFile(command = '', name: string): boolean {
  return command.split(/[^\w.-]+/).includes(name);
}

/** Whether a file is only beside the sources. If the platform builds a server itself, its adapter copies the file. */
function isOutsideBuild(name: string, config: PlatformConfig): boolean {
  const { build } = config;
  if (!config.find(name) || (build.server && build.otherFolders)) return false;
  return !foldersWithConfig(build).some((folder) => exists(folder, name));
}

function unbuiltFileProblems(name: string, config: PlatformConfig): ConfigProblem[] {
  const { file, text } = config.read(name) as ConfigText;
  const relevant = name === '_headers' ? /x-robots-tag|basic-auth|canonical|refresh/i : /^[ \t]*[^#\s]/m;
  if (!relevant.test(text)) return [];
  const folder = quote(config.build.folder);
  const message = `${quote(file)} is not in ${folder}, so the host does not get it unless a later step copies it`;
  const fix = `Have the build copy it into ${folder} before this check. If the site needs none of its rules, delete it.`;
  return [{ location: { file }, message, fix, isUnbuilt: true }];
}

/** Rules that may never be deployed can save a path that has no file. They cannot lose one that has. */
function routeMissesBy(written: Platform, deployed: Platform): Platform['route'] {
  return (request, build) => {
    const answer = deployed.route(request, build);
    if (answer.source || build.search(request)) return answer;
    const byRule = written.route(request, build);
    return byRule.source ? { ...byRule, headers: answer.headers } : answer;
  };
}
