import type { EditRequest, FixRequest, RawFinding } from '../checks/check.js';
import { formatAgents, quote, uncapitalize } from '../common/format.js';
import { blockFix } from './block.js';
import { listedPagesFix, unblockFix } from './unblock.js';
import { type FixVerifier, formatSuggestion } from './verifier.js';

/** Words a fix, with an edit to robots.txt where one was tried and works. */
export function suggestFix(request: FixRequest, finding: RawFinding, verifier: FixVerifier): string {
  if ('edits' in request) return editFix(request, verifier);
  if ('block' in request) return blockFix(request, finding, verifier);
  return (request.listedAs === 'pages' ? listedPagesFix : unblockFix)(request, finding, verifier);
}

function editFix({ file, edits, otherwise, correction }: EditRequest, verifier: FixVerifier): string {
  const { fix, blockedPage } = verifier.tryInOrder(file ?? verifier.analysis.candidate, () => edits);
  const advice = fix ? formatSuggestion(fix) : otherwise;
  if (!blockedPage || !correction) return advice;
  const { agent, path } = blockedPage;
  const page = path === undefined ? 'most of the site' : quote(path);
  return (
    `${correction} would block ${page} for ${formatAgents([agent])}. ` +
    `If that is meant, list the path under \`must-block\` in the policy. If not, ${uncapitalize(advice)}`
  );
}
