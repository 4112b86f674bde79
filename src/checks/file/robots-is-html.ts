import { at, type Draft } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';

export function robotsIsHtml(facts: Facts): Draft[] {
  return robotsFiles(facts)
    .filter((file) => file.invalidFormat === 'html')
    .map((file) => ({
      location: at(file),
      message: 'robots.txt is a web page, such as a login or an app shell, so crawlers get none of your rules',
      fix: 'Publish a plain text file there, ahead of any catch-all route. If the page is a login, pass the secret in `header`.',
    }));
}
