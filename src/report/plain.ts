/** A message for a place that has no code spans. */
export function plain(message: string): string {
  return message.replaceAll('`', '"');
}

/** A GitHub runner obeys `::` at the start of a line and `##[` anywhere, also from a CLI in a step. */
export function defused(output: string): string {
  return output.replace(/^(\s*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}
