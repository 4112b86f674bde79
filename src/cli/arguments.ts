// The commands and their flags: how they are read, and their help.
import { parseArgs } from 'node:util';
import { maskUrl } from '../common/address.js';
import { GateError } from '../common/error.js';
import { didYouMean, quote } from '../common/format.js';
import { docsUrl } from '../common/project.js';
import { type Declaration, kebabCase, OPTIONS, type Options } from '../gate/options.js';
import { wrap } from '../report/terminal.js';

interface Command {
  readonly operands: string;
  readonly help: string;
  /** A flag with an empty `value` is a switch. */
  readonly flags: Record<string, Declaration>;
}

/** Every command takes these, as they say how to read the site. */
const READING = ['site', 'start', 'robots', 'sitemap', 'origin', 'host', 'render', 'policy', 'header', 'timeout'];

const COMMANDS = {
  check: {
    operands: '[site]',
    help: 'Check robots.txt, the sitemaps, the pages and the policy.',
    flags: {
      ...flagsFor(Object.keys(OPTIONS)),
      format: { value: 'format', help: 'What to print: text, json, markdown, html, csv or junit. Default: text.' },
      verbose: { value: '', help: 'Also show notices, known warnings, waived findings and each policy entry.' },
    },
  },
  explain: {
    operands: '<url...>',
    help: 'Follow each path or URL to its outcome: the rule, the redirects, the status and the tags.',
    flags: {
      ...flagsFor(READING),
      agent: { value: 'name', repeats: true, help: 'A crawler. Default: * and Googlebot.' },
    },
  },
  init: {
    operands: '[site]',
    help: "Write a starter policy from today's files, and print the workflow step.",
    flags: {
      ...flagsFor([...READING, 'pages', 'baseline']),
      waive: { value: '', help: "Add waivers for today's errors to a new or existing policy, so only new ones fail." },
    },
  },
} satisfies Record<string, Command>;

const HELP = ['help', '--help', '-h'];
const VERSION = ['--version', '-V'];

type CommandName = keyof typeof COMMANDS | 'help' | 'version';

const EXAMPLES = `Examples:
  robots-gate check                            the usual build folder
  robots-gate check dist --baseline git:main   and what this branch changes
  robots-gate check http://localhost:3000      a running site
  robots-gate check --start "npm start"        a site that needs a server
  robots-gate check --html report.html         what became of every page
  robots-gate explain /pricing                 why a page is indexable or not
  robots-gate init                             a starter policy

Exit code: 0 passed, 1 failed, 2 could not run.
Manual: ${docsUrl('cli.md')}
`;

/** The flags that are no option of the gate. `parseOptions` checks the others. */
export interface Flags {
  readonly site?: string | string[];
  readonly format?: string;
  readonly verbose?: boolean;
  readonly agent?: string[];
  readonly waive?: boolean;
}

function flagsFor(options: readonly string[]): Record<string, Declaration> {
  return Object.fromEntries(options.map((option) => [kebabCase(option), OPTIONS[option as keyof Options]]));
}

function isCommand(name: string): name is keyof typeof COMMANDS {
  return Object.hasOwn(COMMANDS, name);
}

/** For `help`, the operands start with the command that it is about. */
export function parseArguments(all: readonly string[]): { name: CommandName; operands: string[]; flags: Flags } {
  // Some package managers pass their own `--` on.
  const [name = '', ...args] = all.slice(all[0] === '--' ? 1 : 0);
  if (HELP.includes(name)) return { name: 'help', operands: args, flags: {} };
  if (VERSION.includes(name)) return { name: 'version', operands: [], flags: {} };
  if (!isCommand(name)) throw unknownError('command', name, Object.keys(COMMANDS), 'robots-gate');
  const declared: Command['flags'] = COMMANDS[name].flags;
  const options = Object.fromEntries(
    Object.entries(declared).map(([flag, { value, repeats = false }]) => [
      flag,
      { type: value ? 'string' : 'boolean', multiple: repeats } as const,
    ]),
  );
  // Node's own errors would repeat a value, which may be a secret.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  const general = given.map(({ index }) => args[index] ?? '').find((word) => [...HELP, ...VERSION].includes(word));
  if (general) return parseArguments([general, name]);
  const known = Object.keys(declared).map((flag) => `--${flag}`);
  for (const { rawName, name: flag, value } of given) {
    if (!known.includes(rawName)) throw unknownError('option', rawName, known, `robots-gate ${name}`);
    if (Boolean(declared[flag]?.value) !== (value !== undefined))
      throw new GateError(`${quote(rawName)} takes ${value === undefined ? 'a' : 'no'} value.`);
  }
  return { name, operands: positionals, flags: values as Flags };
}

/** The word may be a URL, or a flag with its value, so it can hold a secret. */
function unknownError(kind: string, word: string, known: readonly string[], command: string): GateError {
  const shown = maskUrl(word.replace(/^(--[\w-]+|-\w).*/s, '$1'));
  const help = `Run ${quote(`${command} --help`)} to see all ${kind}s.`;
  return new GateError(`Unknown ${kind} ${quote(shown)}. ${didYouMean(shown, known)} ${help}`);
}

/** The help for one command, or for the program where none is named. */
export function renderHelp(name = '', columns = 80): string {
  const row = (term: string, text: string): string => wrap({ columns }, text, `  ${term}`.padEnd(26), ' '.repeat(26));
  if (!isCommand(name)) {
    const rows = Object.entries(COMMANDS).map(([each, { operands, help }]) => row(`${each} ${operands}`, help));
    const usage = 'Usage: robots-gate <command> [options]\n\nStops a deploy that would shut search engines out.';
    const general = [
      row('-h, --help', 'Show this, or the options of a command.'),
      row('-V, --version', 'Show the version.'),
    ];
    return `${usage}\n\n${[...rows, ...general].join('\n')}\n\n${EXAMPLES}`;
  }
  const { operands, help, flags }: Command = COMMANDS[name];
  const rows = Object.entries(flags).map(([flag, { value, repeats, help }]) =>
    row(`--${flag}${value && ` <${value}>`}`, repeats ? `${help} Repeatable.` : help),
  );
  return `Usage: robots-gate ${name} ${operands} [options]\n\n${help}\n\n${rows.join('\n')}\n\n${EXAMPLES}`;
}
