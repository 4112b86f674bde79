// The parts that all generated sites are made of. There are few names, so that files and rules collide.
import fc from 'fast-check';

const STEMS = ['/a', '/b', '/a/b', '/a/c', '/b/a', '/a/b/c', '/A', '/v1.2', '/r&d', '/caf%C3%A9'];
const FILES = [
  ...['/404.html', '/a/x.txt', '/x.txt'],
  ...STEMS.flatMap((stem) => [`${stem}.html`, `${stem}/index.html`]),
];

export const PATHS = [
  ...['/', '/index', '/index.html', '/x.txt', '/a/x.txt', '/a?q=1', '/b/?id=7', '/none', '/none/a.txt', '/a.html/b'],
  ...STEMS.flatMap((stem) => ['', '/', '.html', '/index', '/index.html'].map((ending) => stem + ending)),
];

export const oneOf = (...values) => fc.constantFrom(...values);
export const some = (item, maxLength) => fc.array(item, { maxLength });
export const joined = (separator, ...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((each) => each.flat().join(separator));
export const [line, lines] = [' ', '\n'].map((separator) => joined.bind(null, separator));
export const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
export const tag = oneOf('noindex', 'nofollow', 'all');

/** Each file holds its own name. */
export const filesWith = (...always) =>
  fc
    .subarray(['/index.html', ...FILES], { minLength: 6 })
    .map((paths) => Object.fromEntries([...always, ...paths].map(decodeURI).map((path) => [`dist${path}`, path])));
