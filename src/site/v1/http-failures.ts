import { codeOf, messageOf } from '../../common/error.js';
import { pluralize, quote } from '../../common/format.js';
import type { Failed } from './site.js';

const CHECK_SERVER = 'Check that the server is up and that the URL is right.';

const NETWORK_FAULTS: readonly (readonly [code: RegExp, cause: string, fix: string])[] = [
  [
    /CERT|SELF_SIGNED|UNABLE_TO/,
    'has a certificate that is not trusted',
    'Renew it, or name your own authority in `NODE_EXTRA_CA_CERTS`.',
  ],
  [/ECONNREFUSED/, 'refused the connection', 'Start the server first. `wait` gives it time to come up.'],
  [/ENOTFOUND|EAI_AGAIN/, 'is on a host name that does not resolve', 'Check its spelling and its DNS record.'],
  [
    /ECONNRESET|EPIPE|UND_ERR_SOCKET|LENGTH_MISMATCH/,
    'was cut off: the connection was reset or closed early',
    CHECK_SERVER,
  ],
  [/^Z_|ERR__ERROR/, 'came with broken compression', 'Make the server send what its `Content-Encoding` says.'],
];

export function networkFailure(error: unknown): Failed {
  const [, cause = 'could not be fetched', fix = CHECK_SERVER] =
    NETWORK_FAULTS.find(([code]) => code.test(codeOf(error))) ?? [];
  return { status: 'failed', kind: 'no-answer', cause: `${cause} (${quote(messageOf(error) || codeOf(error))})`, fix };
}

export function timedOut(seconds: number): Failed {
  const cause = `timed out, with no whole answer in ${pluralize(seconds, 'second')}`;
  return { status: 'failed', kind: 'no-answer', cause, fix: 'Check the server, or raise `timeout`.' };
}

export function statusFailure(status: number): Failed {
  const cause = `answered with status ${status}`;
  if (status === 429 || status >= 500) return { status: 'failed', kind: 'server-error', cause, fix: CHECK_SERVER };
  const fix = [401, 403].includes(status)
    ? 'If this is a protected preview, pass its secret in `header`. If not, let crawlers read the file.'
    : 'Serve it with status 200.';
  return { status: 'failed', kind: 'client-error', cause, fix };
}

export function redirectFailure(cause: string, fix = 'Serve it at its own address.'): Failed {
  return { status: 'failed', kind: 'redirects', cause, fix };
}
