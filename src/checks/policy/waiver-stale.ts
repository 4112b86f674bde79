import { formatList, quote } from '../../common/format.js';
import { defineCheck } from '../check.js';

export const waiverStale = defineCheck({
  title: 'A waiver has expired or waives nothing',
  severity: 'warning',
  find: ({ policy }, unusedWaivers) => {
    const unused = new Set(unusedWaivers);
    return policy.waivers
      .filter((waiver) => waiver.isExpired || unused.has(waiver))
      .map((waiver) => ({
        waiver,
        group: waiver,
        location: waiver.location,
        // A waiver for a removal has done its job as soon as that is deployed.
        severity: waiver.id === 'page-dropped' ? ('notice' as const) : undefined,
      }));
  },
  describe({
    first: {
      waiver: { id, targets, until, isExpired },
    },
  }) {
    const paths = targets.length > 0 ? ` on ${formatList(targets.map(({ written }) => quote(written)))}` : '';
    return {
      message: `The waiver of ${quote(id)}${paths} ${isExpired ? `has expired: it ended on ${until}` : 'waives nothing'}`,
      fix: isExpired
        ? 'Fix what it waived and remove it, or give it a later `until`.'
        : 'Remove it, before it hides a new problem.',
    };
  },
});
