import { quote } from '../../common/format.js';
import { at, type Draft } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';

export function* robotsMissing(facts: Facts): Iterable<Draft> {
  for (const file of robotsFiles(facts)) {
    const { reply } = file;
    if (reply.status !== 'absent' || reply.misnamed) continue;
    const isBuried = file === facts.candidate && facts.isCandidateBuried;
    const usual = reply.stranded
      ? `${quote(reply.stranded)} was written after the build. Write it into the build folder.`
      : 'Add one, if only to name the sitemap. If the server makes it at run time, give the running site as `site`.';
    yield {
      location: at(file),
      message: isBuried
        ? "The host's robots.txt was not checked"
        : 'There is no robots.txt, so every URL is open to every crawler',
      fix: isBuried
        ? `The site has a base path, so give ${quote(`${facts.home.origin}/robots.txt`)} as \`robots\`.`
        : usual,
    };
  }
}
