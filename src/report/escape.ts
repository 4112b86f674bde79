/** A message for a place that has no code spans. */
export function backticksToQuotes(message: string): string {
  return message.replaceAll('`', '"');
}

/** A GitHub runner obeys `::` at the start of a line and `##[` anywhere, also from a CLI in a step. */
export function escapeWorkflowCommands(output: string): string {
  return output.replace(/^(\s*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}
