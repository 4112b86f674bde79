// tsc would write a declaration file for each module that the library imports. This keeps only what it exports.
import ts from 'typescript';

const ENTRY = 'src/index.ts';

/** The library's public types, as one file. A public type may refer only to other public types. */
export function publicTypes() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([ENTRY], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
  const checker = program.getTypeChecker();
  const sources = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY))).map((name) => {
    const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    // A union such as `FindingId` is derived from an internal table, so its members are written out.
    if (type.isUnion() && type.types.every((each) => each.isStringLiteral()))
      return `export type ${symbol.name} =${type.types
        .map(({ value }) => `\n  | '${value}'`)
        .sort()
        .join('')};`;
    return symbol.declarations[0].getFullText();
  });
  return ts.transpileDeclaration(sources.join('\n'), { compilerOptions: { newLine: ts.NewLineKind.LineFeed } })
    .outputText;
}
