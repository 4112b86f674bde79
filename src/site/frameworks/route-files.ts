import { posix } from 'node:path';
import { findScript, isScript, listFolder } from '../project-files.js';

/** A group such as `(seo)` or an optional parameter such as `[[lang]]` adds nothing to a route's path. */
const GROUP = /^(\(.*\)|\[\[[^.]*\]\])$/;

/** The file that serves a name such as `robots.txt`, in a framework whose routes are files in a folder. */
export function findRouteFile(folder: string, name: string, group = GROUP): string | undefined {
  for (const path of listFolder(folder)) {
    const entry = posix.basename(path);
    const route = isScript(entry) ? posix.parse(entry).name : entry;
    const isNamed = route.replace(/\[\[.*?\]\]|[[\]]|\.get$/g, '') === name;
    if (isNamed && isScript(entry)) return path;
    const inside = isNamed ? findScript(path, '+server', 'route', 'index') : undefined;
    const found = inside ?? (group.test(entry) ? findRouteFile(path, name, group) : undefined);
    if (found) return found;
  }
  return undefined;
}
