import { posix } from 'node:path';
import { FINDING_IDS } from '../../checks/index.js';
import { GateError } from '../../common/error.js';
import { formatList, quote } from '../../common/format.js';
import { LIMITS } from '../../common/limits.js';
import { NO_POLICY, type Policy } from '../../policy/policy.js';
import { cannotUse, namedFile, readFile } from '../../site/v1/disk.js';
import { FileTree } from '../../site/v1/file-tree.js';

export const USUAL_POLICY = 'robots-policy.yml';

// Near misses count too: a policy that is silently not found would be an empty pass.
const POLICY_NAME = /^\.?robots[-_]policy\.(ya?ml|json)$/i;

export function findPolicies(): string[] {
  return ['.', '.github'].flatMap((folder) =>
    new FileTree(folder)
      .topNames()
      .filter((name) => POLICY_NAME.test(name))
      .map((name) => posix.join(folder, name)),
  );
}

export async function loadPolicy(named: string | undefined): Promise<Policy> {
  const found = named === undefined ? findPolicies() : [named];
  const [file] = found;
  if (file === undefined) return NO_POLICY;
  if (found.length > 1)
    throw new GateError(`${formatList(found.map(quote))} are each a policy. Keep one, or give one as \`policy\`.`);
  const reply = readFile(namedFile(file, '`policy`').name, LIMITS.policyBytes);
  if (reply.status === 'failed') throw cannotUse(file, reply);
  const { parsePolicy } = await import('../../policy/parse.js');
  return parsePolicy(file, reply.bytes, FINDING_IDS, Date.now());
}
