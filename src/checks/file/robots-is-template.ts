import { at, type Draft, quoted } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';

export function* robotsIsTemplate(facts: Facts): Iterable<Draft> {
  for (const file of robotsFiles(facts)) {
    if (!file.templateLine) continue;
    yield {
      location: at(file, file.templateLine),
      message: `${quoted(file.templateLine)} is template syntax, so this is not the robots.txt that crawlers will get`,
      fix: 'Check what the template makes: give the build folder or the running site as `site`.',
    };
  }
}
