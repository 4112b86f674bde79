import { at, type Draft } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';

export function robotsEncoding(facts: Facts): Draft[] {
  return robotsFiles(facts)
    .filter((file) => file.invalidFormat === 'utf-16')
    .map((file) => ({
      location: at(file),
      message: 'robots.txt is saved as UTF-16, in which Google finds no rules',
      fix: 'Save it as UTF-8. In Windows PowerShell, write it with `Set-Content -Encoding utf8`, not with `>`.',
    }));
}
