/** For a place that cannot show code spans. */
export function backticksToQuotes(message: string): string {
  return message.replaceAll('`', '"');
}

/** A GitHub runner obeys `::` at the start of a line and `##[` anywhere, even when a CLI in a step prints them. */
export function escapeWorkflowCommands(output: string): string {
  return output.replace(/^(\s*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}
