/** Something that is wrong with a file, and what to do about it. */
export interface Problem {
  /** Continues a sentence about the file, as in "is blank". */
  readonly cause: string;
  readonly fix: string;
  readonly line?: number;
  readonly column?: number;
}
