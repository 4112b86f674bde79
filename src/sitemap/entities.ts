const PREDEFINED: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const REFERENCE = /&(amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);/g;
const MAX_CODE_POINT = 0x10ffff;

/** An `entityDecoder` for fast-xml-parser that knows only XML's own entities, and never expands declared ones. */
export class XmlEntities {
  hasDeclarations = false;

  decode(value: string): string {
    if (!value.includes('&')) return value;
    return value.replace(REFERENCE, (reference, name: string) => PREDEFINED[name] ?? numbered(name) ?? reference);
  }

  addInputEntities(entities: object): void {
    this.hasDeclarations ||= Object.keys(entities).length > 0;
  }

  setExternalEntities(): void {}
  setXmlVersion(): void {}
  reset(): void {}
}

/** The character that `#38` or `#x26` stands for. */
function numbered(name: string): string | undefined {
  const code = Number(name.replace('#', '0'));
  return code > 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : undefined;
}
