/** One step of a compiled regular expression. Undefined is the end, where the match has succeeded. */
export type Step =
  | { readonly type: 'text'; readonly text: string; readonly next: Step }
  | { readonly type: 'test'; readonly regex: RegExp; readonly length: number; readonly next: Step }
  /** Takes the rest of the text. */
  | { readonly type: 'rest'; readonly next: Step }
  | { readonly type: 'mark'; readonly id: number; readonly next: Step }
  | Lookahead
  | Fork
  | undefined;

interface Fork {
  readonly type: 'fork';
  first: Step;
  second: Step;
  /** For each position in the text, the last search that came here. */
  readonly visits: number[];
}

interface Lookahead {
  readonly type: 'look';
  readonly inside: Step;
  readonly negate: boolean;
  /** For each position, the last result. */
  readonly results: { readonly text: string; readonly isFound: boolean }[];
  readonly next: Step;
}

interface Mark {
  readonly id: number;
  readonly at: number;
  readonly previous: Mark | undefined;
}

let searchCount = 0;

/**
 * Gives the position of each mark on the way to the first match. A fork that is reached twice at one position would fail
 * again, so it is not tried again. That is why the time cannot grow exponentially.
 */
export function matchSteps(start: Step, text: string, from = 0): Map<number, number> | undefined {
  const search = ++searchCount;
  const untried: { step: Step; at: number; marks: Mark | undefined }[] = [];
  let [step, at] = [start, from];
  let marks: Mark | undefined;
  while (step) {
    let holds = true;
    if (step.type === 'fork') {
      holds = step.visits[at] !== search;
      step.visits[at] = search;
      if (holds) untried.push({ step: step.second, at, marks });
    } else if (step.type === 'test') {
      step.regex.lastIndex = at;
      holds = step.regex.test(text);
      at += step.length;
    } else if (step.type === 'text') {
      holds = text.startsWith(step.text, at);
      at += step.text.length;
    } else if (step.type === 'rest') {
      at = text.length;
    } else if (step.type === 'mark') {
      marks = { id: step.id, at, previous: marks };
    } else {
      holds = looksAhead(step, text, at);
    }
    if (holds) {
      step = step.type === 'fork' ? step.first : step.next;
    } else {
      const other = untried.pop();
      if (!other) return undefined;
      ({ step, at, marks } = other);
    }
  }
  const positions = new Map<number, number>();
  for (let mark = marks; mark; mark = mark.previous) if (!positions.has(mark.id)) positions.set(mark.id, mark.at);
  return positions;
}

function looksAhead({ inside, negate, results }: Lookahead, text: string, at: number): boolean {
  let result = results[at];
  if (result?.text !== text) {
    result = { text, isFound: matchSteps(inside, text, at) !== undefined };
    results[at] = result;
  }
  return result.isFound !== negate;
}
