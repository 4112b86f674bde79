import type { context, getOctokit } from '@actions/github';
import { messageOf } from '../common/error.js';
import { quote } from '../common/format.js';

const TIMEOUT_MS = 15_000;

export interface GitHub {
  readonly api: ReturnType<typeof getOctokit>;
  readonly context: typeof context;
}

/** Known without loading the client, which a push never needs. */
export function isEvent(...names: string[]): boolean {
  return names.includes(process.env.GITHUB_EVENT_NAME ?? '');
}

export async function connect(token: string): Promise<GitHub> {
  const { context, getOctokit } = await import('@actions/github');
  const api = getOctokit(token);
  api.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
  });
  return { api, context };
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error ? Number(error.status) : undefined;
}

export function describeFailure(error: unknown): string {
  const hasAnswer = error instanceof Error && 'response' in error && error.response !== undefined;
  return hasAnswer ? `GitHub answered with status ${statusOf(error)}` : quote(messageOf(error));
}
