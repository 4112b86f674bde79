export interface Location {
  /** A path with forward slashes, or the URL of a served file. */
  file: string;
  line?: number;
  column?: number;
}

export function formatLocation({ file, line, column }: Location): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}
