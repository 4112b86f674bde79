import fc from 'fast-check';

/** The same cases on every run, unless SEED or RUNS asks for others or more. */
export function seeded(runs = 300) {
  const { SEED = 9309, RUNS = 1 } = process.env;
  return { seed: Number(SEED), numRuns: runs * Number(RUNS) };
}

export function forEvery(arbitraries, holds, runs) {
  fc.assert(
    fc.property(...arbitraries, (...values) => void holds(...values)),
    seeded(runs),
  );
}

export const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((some) => some.join(''));

/** A valid file with a few random edits, some of them with `tokens` that matter to its format. */
export function mutated(file, tokens) {
  const insert = fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.constantFrom(...tokens)).map((each) => Buffer.from(each));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), insert), { minLength: 1, maxLength: 4 });
  return edits.map((some) =>
    some.reduce((bytes, [place, cut, added]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
    }, Buffer.from(file)),
  );
}
