export const MASK = '***';

/** A user or password that was not percent-encoded may hold `#`, `?` or `@`, and a password also `/`. */
const CREDENTIALS = /^(\w+:\/\/|(?!\w+:\/\/)(?=[^/]*:))(?:[^/?#:[]*:(?!\d*(?:\/|\?[^@]*=))[^@]*@)?(?:[^/?]*@)?/;

/** Makes a URL that the user gave safe to show. It keeps no user or password, and no query value but a page number. */
export function maskUrl(url: string): string {
  return url
    .replace(CREDENTIALS, '$1')
    .replace(/#.*/s, '')
    .replace(/([?&](?:[^=&]*=)?)([^&]+)/g, (all, name: string, value: string) =>
      /^\d{1,4}$/.test(value) ? all : name + MASK,
    );
}
