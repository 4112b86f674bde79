import { quote } from '../../common/format.js';
import { at, type Draft } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';

export function* robotsContentType(facts: Facts): Iterable<Draft> {
  for (const file of robotsFiles(facts)) {
    const type =
      file.reply.status === 'read' && file.reply.bytes.length > 0 ? file.reply.served?.contentType : undefined;
    if (type === undefined || file.invalidFormat === 'html' || /^\s*text\/plain\b/i.test(type)) continue;
    yield {
      location: at(file),
      message: `robots.txt is served ${type ? `as ${quote(type)}` : 'with no content type'}, which a crawler may refuse`,
      fix: 'Serve it with `Content-Type: text/plain`.',
    };
  }
}
