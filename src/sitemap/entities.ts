const PREDEFINED = new Map([
  ['amp', '&'],
  ['lt', '<'],
  ['gt', '>'],
  ['quot', '"'],
  ['apos', "'"],
]);

/**
 * XML's own entities and no others, as fast-xml-parser's `entityDecoder`. The stock decoder
 * leaves a bare `&` or an `&nbsp;` in silence, where Google's XML reader stops.
 */
export class StrictEntities {
  /** The first value with a bare `&` or `<`, and where in it. */
  stray: { value: string; offset: number } | undefined;
  declaresEntities = false;

  decode(value: string): string {
    // Only an attribute can bring one here.
    if (value.includes('<')) this.stray ??= { value, offset: value.indexOf('<') };
    if (!value.includes('&')) return value;
    return value.replace(/&(?:(#?\w+);)?/g, (match, name: string | undefined, offset: number) => {
      const character = name && (PREDEFINED.get(name) ?? numbered(name));
      if (!character) this.stray ??= { value, offset };
      return character || match;
    });
  }

  addInputEntities(entities: object): void {
    this.declaresEntities ||= Object.keys(entities).length > 0;
  }

  setExternalEntities(): void {}
  setXmlVersion(): void {}
  reset(): void {}
}

function numbered(name: string): string | undefined {
  const code = /^#(\d+|x[\da-fA-F]+)$/.test(name) ? Number(`0${name.slice(1)}`) : 0;
  const isLegal = code >= 0x20 ? code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) : [0x9, 0xa, 0xd].includes(code);
  return isLegal ? String.fromCodePoint(code) : undefined;
}
