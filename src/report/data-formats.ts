// The formats that other programs read: JSON, and JUnit for a CI server.
import { increment } from '../common/collections.js';
import { isAtLeast } from '../gate/levels.js';
import type { Finding, Report } from '../gate/report.js';
import type { Settings } from '../gate/settings.js';
import { describeLocation, describeWaiver, renderAlert } from './finding.js';
import { backticksToQuotes, escapeMarkup, toPlainText } from './message.js';
import { outlineOf } from './summary.js';

/** JSON with a few more characters escaped, so that neither a terminal nor a runner takes any of it as a command. */
export function renderJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replace(/[\x7f-\x9f\u2028\u2029]|#(?=#\[)/g, unicodeEscape)}\n`;
}

/** The same on one line, for a script element in HTML. */
export function renderEmbeddedJson(value: unknown): string {
  return JSON.stringify(value).replace(/[<\x7f-\x9f\u2028\u2029]|#(?=#\[)/g, unicodeEscape);
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A test case for each finding. One fails exactly if its finding fails the run. */
export function renderJunit(report: Report, failOn: Settings['failOn']): string {
  const { findings, waived, notes, checked } = report;
  const fails = ({ severity }: Finding): boolean => failOn !== 'never' && isAtLeast(severity, failOn);
  const nameOf = testNamer();
  const { verdict, pageFacts, scope } = outlineOf(report);
  const summary = [`${verdict}.`, pageFacts.join(' '), scope, ...notes];
  const cases = [
    // Jenkins rejects a report that has no test.
    testCase('The gate ran', element('system-out', '', summary.map(toPlainText).join('\n'))),
    ...findings.map((finding) => {
      const details = [renderAlert(finding, report), toPlainText(describeLocation(finding)), finding.docs];
      const text = details.filter(Boolean).join('\n');
      const failure = ` type="${finding.severity}" message="${attribute(finding.message)}"`;
      return testCase(
        nameOf(finding),
        fails(finding) ? element('failure', failure, text) : element('system-out', '', text),
      );
    }),
    ...waived.map((finding) =>
      testCase(nameOf(finding), `<skipped message="${attribute(`${finding.message}. ${describeWaiver(finding)}`)}"/>`),
    ),
  ];
  const counts = `tests="${cases.length}" failures="${findings.filter(fails).length}" errors="0"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="robots-gate" ${counts}>`,
    `  <testsuite name="${attribute(`robots-gate: ${checked.site}`)}" ${counts} skipped="${waived.length}">`,
    ...cases,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

/** A CI server follows a test from run to run by its name, and GitLab shows only one test of each name. */
function testNamer(): (finding: Omit<Finding, 'fix'>) => string {
  const seen = new Map<string, number>();
  return ({ severity, id, location, source }) => {
    const name = `${severity}: ${id}${location ? ` in ${(source ?? location).file}` : ''}`;
    increment(seen, name);
    return seen.get(name) === 1 ? name : `${name} (${seen.get(name)})`;
  };
}

function testCase(name: string, child: string): string {
  return `    <testcase classname="robots-gate" name="${attribute(name)}">\n      ${child}\n    </testcase>`;
}

function element(tag: string, attributes: string, text: string): string {
  return `<${tag}${attributes}>${escapeMarkup(text)}</${tag}>`;
}

function attribute(message: string): string {
  return escapeMarkup(backticksToQuotes(message));
}
