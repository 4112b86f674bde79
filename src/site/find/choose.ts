import { realpathSync } from 'node:fs';
import { unique } from '../../common/collections.js';
import { GateError } from '../../common/error.js';
import { formatList, quote } from '../../common/format.js';
import type { Output } from '../frameworks/framework.js';
import { exists } from '../frameworks/project-files.js';
import { holdsHomePage } from '../site-files.js';

/** The output that is deployed, of those that a project holds. Throws if nothing tells which it is. */
export async function chooseOutput(found: readonly Output[]): Promise<Output | undefined> {
  const outputs = preferVercelOutput(unique(found, realFolderOf));
  if (outputs.length < 2) return outputs[0];
  const names = formatList(outputs.map(({ folder }) => quote(folder)));
  throw new GateError(`${names} each hold a site. Give the one that you deploy as \`site\`.`);
}

/** An adapter for Vercel makes its output from the framework's own, and leaves that behind. */
function preferVercelOutput(outputs: readonly Output[]): readonly Output[] {
  const vercel = outputs.find(({ folder }) => folder.endsWith('.vercel/output'));
  if (!vercel) return outputs;
  // For Next.js, `vercel build` moves the prerendered pages into functions, so `.next` shows more of the site.
  const hidesPages = vercel.server && !holdsHomePage(`${vercel.folder}/static`);
  return [(hidesPages && outputs.find(({ router }) => router)) || vercel];
}

/** Two paths to one folder are one site. */
function realFolderOf({ folder }: Output): string {
  return exists(folder) ? realpathSync(folder) : folder;
}
