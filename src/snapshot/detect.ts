// Not any `{`: a robots.txt template may start with `{%` or `{{`.
const JSON_START = /^\s*(\{\s*["}]|\[\s*[[\]{"\d])/;

export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** True for all gzip and JSON, so that a file of another kind is refused and not read as a robots.txt with no rules. */
export function looksLikeSnapshot(start: Uint8Array): boolean {
  return isGzip(start) || JSON_START.test(new TextDecoder().decode(start.subarray(0, 1024)));
}
