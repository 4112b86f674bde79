import type { SitewideNoindex } from '../../analysis/pages/noindex.js';
import { pluralize } from '../../common/format.js';
import type { Location } from '../../common/location.js';
import { defineCheck, type Occurrence } from '../check.js';
import { describeNoindex, onHosts, withHostAdvice } from '../shared/page-wording.js';
import { werePagesRead } from '../shared/pages.js';

const SUBJECTS = { home: 'The home page', listed: 'Every listed page but home', built: 'Every page that has a file' };

interface Found extends Occurrence {
  readonly group: 'production' | 'preview';
  readonly found: SitewideNoindex & { readonly onlyOnHosts?: readonly string[] };
}

export const sitewideNoindex = defineCheck<Found>({
  title: 'The whole site says noindex',
  severity: 'error',
  hadInput: werePagesRead,
  find({ sitewideNoindex: found, previewNoindex }) {
    if (found)
      return [
        {
          group: 'production',
          found,
          urls: found.urls,
          location: sourceOf(found),
          severity: found.onlyOnHosts && 'warning',
        },
      ];
    return previewNoindex
      ? [{ group: 'preview', found: previewNoindex, location: sourceOf(previewNoindex), severity: 'notice' }]
      : [];
  },
  describe({ first: { group, found }, count }, { pages }) {
    if (group === 'preview') {
      return {
        message: 'This preview is served with a noindex header, as most hosts do for previews',
        fix: 'Nothing here. Check production after the deploy, with `matches`.',
      };
    }
    const others = pluralize(count - 1, pages.sample ? 'more sampled page' : 'more page');
    const subject = found.scope === 'home' && count > 1 ? `Home and ${others} say` : `${SUBJECTS[found.scope]} says`;
    const fix = found.noindex.source
      ? 'Remove the rule, or limit it to previews and staging.'
      : 'Remove it for production. It usually comes from an environment switch, or a setting that hides the site from search.';
    return {
      message: `${subject} ${describeNoindex(found.noindex)}, so Google will drop the site from its index${onHosts(found)}`,
      fix: withHostAdvice(found, fix),
    };
  },
});

function sourceOf({ noindex, page }: SitewideNoindex): Location | undefined {
  return noindex.source ?? (page.name === undefined ? undefined : { file: page.name });
}
