export const MASK = '***';

/** A URL that the user gave, fit for a report: no user or password, and no query value but a page number. */
export function maskUrl(url: string): string {
  return url
    .replace(/^(\w+:\/\/|(?=[^/]*:))[^/?#]*@/, '$1')
    .replace(/#.*/s, '')
    .replace(/([?&](?:[^=&]*=)?)([^&]+)/g, (all, name: string, value: string) =>
      /^\d{1,4}$/.test(value) ? all : name + MASK,
    );
}
