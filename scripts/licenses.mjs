// ncc's own list leaves out packages that it has merged into another module, so this one follows the imports.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (...path) => readFileSync(join(...path), 'utf8').replaceAll('\r\n', '\n');

function importedPackages() {
  const sources = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  return sources.flatMap(
    (file) => read('src', file).match(/(?<=(?:from |import\()')(?!node:)(@[\w-]+\/)?\w[\w-]*/g) ?? [],
  );
}

/** The licence of each package that the source imports, and of all that those depend on. */
export function thirdPartyLicenses() {
  const folders = new Set(importedPackages().map((name) => join('node_modules', name)));
  const notices = [];
  for (const folder of folders) {
    const { name, version, license, dependencies = {} } = JSON.parse(read(folder, 'package.json'));
    const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
    notices.push(
      `${name} ${version} (${license})\n\n${file ? read(folder, file).trim() : 'It ships no licence file.'}\n`,
    );
    for (const dependency of Object.keys(dependencies)) {
      const nested = join(folder, 'node_modules', dependency);
      folders.add(existsSync(nested) ? nested : join('node_modules', dependency));
    }
  }
  return notices.sort().join(`\n${'-'.repeat(80)}\n\n`);
}
