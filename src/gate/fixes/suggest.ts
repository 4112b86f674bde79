import type { FixRequest, RawFinding } from '../../checks/check.js';
import { blockFix } from './block.js';
import { listedPagesFix, unblockFix } from './unblock.js';
import type { FixVerifier } from './verifier.js';

/** Words a fix, with an edit to robots.txt where one was tried and works. */
export function suggestFix(request: FixRequest, finding: RawFinding, verifier: FixVerifier): string {
  if (request.type === 'block') return blockFix(request, finding, verifier);
  if (request.listedAs === 'pages') return listedPagesFix(request, finding, verifier);
  return (
    unblockFix(request, finding, verifier) +
    (request.listedAs === 'links' ? ' Or remove the links from the sitemap.' : '')
  );
}
