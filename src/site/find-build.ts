import type { Build } from './build.js';
import { findProjectFolder } from './find/project-folder.js';
import { readFrameworkOutput } from './find/read-output.js';
import { searchProject } from './find/search-project.js';
import { withSources } from './find/sources.js';
import { outputIn } from './frameworks/framework.js';
import { exists } from './frameworks/project-files.js';
import { holdsSite } from './site-files.js';

export { findProjectFolder };

/** A folder with one of these holds sources, even if it has an index.html. */
const PROJECT_FILES = ['package.json', '_config.yml', 'Gemfile', 'mkdocs.yml'];

/**
 * The build in the build folder or project folder that the user named, or else in the working folder.
 * Throws if there are two, and nothing tells which is deployed.
 */
export async function findBuild(site?: string): Promise<Build | undefined> {
  const folder = site ?? '.';
  const isNamedSite = site !== undefined && holdsSite(site) && !PROJECT_FILES.some((name) => exists(site, name));
  const output = (await readFrameworkOutput(folder)) ?? (isNamedSite ? outputIn(folder) : await searchProject(folder));
  return output && withSources(output);
}

/** The folder as it is, whatever wrote it. */
export function plainBuild(folder: string): Build {
  return { ...outputIn(folder), projectFolder: findProjectFolder(folder) };
}
