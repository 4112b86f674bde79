import { queryOf, withoutQuery } from '../../../common/address.js';
import type { Captures } from '../../rules/regex.js';
import type { ManifestRule } from './manifests.js';

/** Each `:name` and each bare `(…)` of a source is one group of its expression. The rest is matched only to skip it. */
const SOURCE_TOKEN = /\\.|\(\?:?|:(?<name>\w+)\(?|(?<unnamed>\()/g;

/** `groups` are those of the rule's expression, and `conditionCaptures` is what its conditions captured. */
export function fillDestination(
  { source = '', destination = '' }: ManifestRule,
  groups: Captures,
  conditionCaptures: Captures,
): string {
  if (!destination.includes(':')) return destination;
  const names = [...source.matchAll(SOURCE_TOKEN)].flatMap(({ groups }) => groups?.name ?? groups?.unnamed ?? []);
  const values = new Map([
    ...names.map((name, index) => [name, groups[index + 1]] as const),
    ...Object.entries(conditionCaptures),
  ]);
  const filled = destination.replace(/(\/?):(\w+)(?:\([^)]*\))?[*+]?/g, (whole, slash: string, name: string) => {
    if (!values.has(name)) return whole;
    return values.get(name) ? slash + values.get(name) : '';
  });
  return /^(\?|#|$)/.test(filled) ? `/${filled}` : filled;
}

/** The query of a request goes on to the destination, whose own values win. */
export function withQueryOf(path: string, destination: string): string {
  if (!queryOf(path)) return destination;
  const target = destination.replace(/#.*/s, '');
  const query = new URLSearchParams(queryOf(path));
  for (const [key, value] of new URLSearchParams(queryOf(target))) query.set(key, value);
  return `${withoutQuery(target)}?${query}`;
}
