import type { Analysis } from '../../analysis/analysis.js';
import { robotsFiles } from '../../analysis/blocks.js';
import type { RobotsFile } from '../../collect/robots.js';
import type { Occurrence } from '../check.js';
import { locationOf } from './lines.js';

/** One finding for each robots.txt that passes a test. */
export function robotsFilesWhere(
  analysis: Analysis,
  test: (file: RobotsFile) => unknown,
): (Occurrence & { file: RobotsFile })[] {
  return robotsFiles(analysis)
    .filter(test)
    .map((file) => ({ file, group: file, location: locationOf(file, file.templateLine ?? file.unread[0]) }));
}
