import { redirectTo } from '../routing.js';
import type { DeployStep, PlatformConfig } from './config.js';
import { type FileSearch, indexAt, type Platform } from './platform.js';

/** GitHub Pages has no settings for headers, redirects or a fall-back. */
export async function readGitHubPages({ deploySteps }: PlatformConfig): Promise<Platform[]> {
  const steps = deploySteps.filter(({ platform }) => platform === 'github-pages');
  const allSteps = (test: (step: DeployStep) => boolean): boolean => steps.length > 0 && steps.every(test);
  const dropsDotFiles = allSteps(({ text }) =>
    /upload-pages-artifact@(?!v[1-3]\b|.*include-hidden-files true)/.test(text),
  );
  const platform: Platform = {
    // A workflow that uploads the site needs no CNAME, and other steps can write their own.
    ignoresCname: allSteps(({ text }) => /upload-pages-artifact@|withastro\/action@| --(cname|fqdn)\b/.test(text)),
    route(request, build) {
      const search: FileSearch = (path) => {
        if (dropsDotFiles && path.includes('/.')) return undefined;
        if (path.endsWith('/')) return indexAt(build, path);
        const file = build.fileAt(path) ?? build.fileAt(`${path}.html`);
        return file ?? (indexAt(build, path) && redirectTo(`${path.replace(/\/+/g, '/')}/`, 301, request));
      };
      return build.search(request, search) ?? build.notFound(request);
    },
  };
  return [platform];
}
