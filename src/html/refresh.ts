/** A refresh that waits ten seconds or more leaves time to read the page, so it is not a redirect. */
const QUICK_REFRESH = /^\s*0*\d(?:\.[\d.]*)?(?:\s*[;,]|\s)\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))/is;
const SETS_LOCATION = /\blocation(\.(replace|assign)\(|(\.href)?\s*=[^=])/;
const MAX_NOTICE_LENGTH = 300;

/** Where the `content` of a meta refresh redirects to, if it does. */
export function refreshTarget(content: string): string | undefined {
  const [, doubleQuoted, singleQuoted, bare] = QUICK_REFRESH.exec(content) ?? [];
  return (doubleQuoted ?? singleQuoted ?? bare)?.trim() || undefined;
}

export function setsLocation(script: string): boolean {
  return SETS_LOCATION.test(script);
}

/** Whether a page's text only tells the visitor of a redirect, as in "Redirecting to latest/". */
export function isRedirectNotice(text: string, target: string): boolean {
  return text.length <= MAX_NOTICE_LENGTH && (/redirect|moved/i.test(text) || text.includes(target));
}
