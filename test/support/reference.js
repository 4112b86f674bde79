// The plainest matcher that could work, and small worlds to hold the real one to it in.
import fc from 'fast-check';
import { parseLines } from '../../src/robots/lines.js';
import { Robots } from '../../src/robots/robots.js';
import { textOf } from './seeded.js';

export function referenceMatches(rule, path) {
  const source = rule
    .replace(/\$$/, '')
    .split('*')
    .map((piece) => piece.replace(/[^\w/]/g, '\\$&'))
    .join('.*');
  return new RegExp(`^${source}${rule.endsWith('$') ? '$' : ''}`, 's').test(path);
}

/** `rules` are `[allow, text]`, on lines 2 and on. */
export function referenceVerdict(rules, path) {
  let best = { allowed: true, line: 0, length: 0 };
  for (const [index, [allowed, written]] of rules.entries()) {
    const folder = allowed && /^(.*\/)index\.htm[^/]*$/.exec(written)?.[1];
    const text = [written, ...(folder ? [`${folder}$`] : [])].find((each) => each && referenceMatches(each, path));
    const wins = text && (text.length > best.length || (text.length === best.length && allowed && !best.allowed));
    if (wins) best = { allowed, line: index + 2, length: text.length };
  }
  return { allowed: best.allowed, line: best.line };
}

export const fileOf = (rules) =>
  `User-agent: *\n${rules.map(([allow, text]) => `${allow ? 'Allow' : 'Disallow'}: ${text}`).join('\n')}`;
export const robotsOf = (text) => new Robots(parseLines(Buffer.from(text)));
export const ruleSetOf = (rules) => robotsOf(fileOf(rules)).rulesFor('*');

export const smallGlob = textOf('aab/**', 4).map((text) => `/${text}`);
export const smallRule = fc
  .tuple(fc.constantFrom('/', '/', '*'), textOf('aab/*', 4), fc.constantFrom('', '', '$'))
  .map((parts) => parts.join(''));
export const smallRules = fc.array(fc.tuple(fc.boolean(), smallRule), { maxLength: 5 });

const longer = (paths) => paths.flatMap((path) => [...'ab/z'].map((letter) => path + letter));
/** Every path of up to five characters after its slash, with one letter that no rule holds. */
export const SMALL_PATHS = [1, 2, 3, 4, 5].reduce((levels) => [...levels, longer(levels.at(-1))], [['/']]).flat();
