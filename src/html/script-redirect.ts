/** Next.js renders `redirect()` as an empty noindex page, with the target only in its script data. */
export function redirectInScript(html: string): string | undefined {
  return html.includes('id="__next_error__"') ? /NEXT_REDIRECT;\w+;([^;"]+);/.exec(html)?.[1] : undefined;
}
