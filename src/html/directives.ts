/** Directives that take a value after a colon. Any other word before a colon names a crawler. */
const WITH_VALUE = ['max-snippet', 'max-image-preview', 'max-video-preview', 'unavailable_after'];

export function addressesGoogle(name: string): boolean {
  return ['robots', 'googlebot'].includes(name.trim().toLowerCase());
}

/** Whether one robots meta tag's content, or one X-Robots-Tag header, keeps a page out of Google. */
export function saysNoindex(directives: string, now: number): boolean {
  let applies = true;
  const parts = directives.toLowerCase().split(',');
  return parts.some((part, index) => {
    const words = part.split(':').map((word) => word.trim());
    if (words.length > 1 && /^[\w-]+$/.test(words[0] ?? '') && !WITH_VALUE.includes(words[0] ?? '')) {
      applies = addressesGoogle(words.shift() ?? '');
    }
    const [directive = '', ...value] = words;
    if (!applies) return false;
    if (directive === 'unavailable_after') return dateOf(value.join(':'), parts[index + 1]) < now;
    return value.length === 0 && directive.split(/[\s;]+/).some((word) => word === 'noindex' || word === 'none');
  });
}

/** A date may run on past a comma: "Fri, 25 Jun 2010". NaN where it is no date. */
function dateOf(start: string, next = ''): number {
  const text = /\d{4}/.test(start) ? start : `${start},${next}`;
  return Date.parse(text.toUpperCase());
}
