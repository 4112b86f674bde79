import type { Analysis } from '../analysis/analysis.js';
import type { SitewideNoindex } from '../analysis/pages/noindex.js';
import { type Location, pluralize } from '../common/format.js';
import type { Occurrences } from './check.js';
import { describeNoindex, onPlatforms, withCaveats } from './shared/page-wording.js';

export function* sitewideNoindex({ sitewideNoindex: found, previewNoindex, table }: Analysis): Occurrences {
  if (found) {
    const { urls, scope, noindex, page, isDoubtful } = found;
    const situation = scope === 'many' ? 'many-found-pages' : undefined;
    const what = `${describeNoindex(noindex)}${page.inBrowser ? ' that a script adds' : ''}`;
    const effect = `Google will drop ${scope === 'many' ? 'them' : 'the site'} from its index${onPlatforms(found)}`;
    const fix = noindex.source
      ? 'Remove the rule, or limit it to previews and staging.'
      : 'Remove it for production. It usually comes from an environment switch, or a setting that hides the site from search.';
    yield {
      urls,
      group: 'production',
      location: sourceOf(found),
      situation: isDoubtful ? 'doubtful' : situation,
      message: ({ count }) => `${whoSays(found, count, table.sample !== undefined)} ${what}, so ${effect}`,
      fix: withCaveats(found, fix),
    };
  } else if (previewNoindex) {
    yield {
      location: sourceOf(previewNoindex),
      situation: 'on-preview',
      message: 'This preview is served with a noindex header, as most hosts do for previews',
      fix: 'To be sure that production has no such header, check it after the deploy, with `matches`.',
    };
  }
}

function whoSays({ scope }: SitewideNoindex, count: number, isSample: boolean): string {
  return {
    home:
      count > 1
        ? `Home and ${pluralize(count - 1, isSample ? 'more sampled page' : 'more page')} say`
        : 'The home page says',
    other: 'Every page but home says',
    built: 'Every page that has a file says',
    many: `${pluralize(count, 'page')} that links lead to say`,
  }[scope];
}

function sourceOf({ noindex, page }: SitewideNoindex): Location | undefined {
  return noindex.source ?? (page.name === undefined ? undefined : { file: page.name });
}
