import type { context, getOctokit } from '@actions/github';
import { GateError, messageOf } from '../common/error.js';
import { quote } from '../common/format.js';
import type { History } from '../gate/run.js';
import { repositoryPath } from '../report/finding.js';
import { isEvent } from './workflow.js';

const TIMEOUT_MS = 15_000;

export interface GitHub {
  readonly api: ReturnType<typeof getOctokit>;
  readonly context: typeof context;
}

interface ErrorResponse {
  readonly status: number;
  readonly headers: Record<string, string | undefined>;
}

export async function connect(token: string): Promise<GitHub> {
  const { context, getOctokit } = await import('@actions/github');
  const api = getOctokit(token);
  api.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
  });
  return { api, context };
}

/** Undefined where GitHub did not answer. */
function responseOf(error: unknown): ErrorResponse | undefined {
  return error instanceof Error && 'response' in error ? (error.response as ErrorResponse | undefined) : undefined;
}

/** Whether the token may not do what was asked. GitHub also answers 403 for a rate limit, and 404 to hide a thing. */
export function isDenied(error: unknown): boolean {
  return [403, 404].includes(responseOf(error)?.status ?? 0) && !isRateLimited(error);
}

function isRateLimited(error: unknown): boolean {
  const { status, headers = {} } = responseOf(error) ?? {};
  const hasSigns =
    headers['x-ratelimit-remaining'] === '0' || 'retry-after' in headers || /rate limit/i.test(messageOf(error));
  return status === 429 || (status === 403 && hasSigns);
}

/** Says why a request failed. It gives `permissionAdvice` only where a permission can be the cause. */
export function describeFailure(error: unknown, permissionAdvice: string): string {
  const status = responseOf(error)?.status;
  if (status === undefined) return `The request to GitHub failed: ${quote(messageOf(error))}.`;
  if (isRateLimited(error)) return `GitHub's rate limit was reached (status ${status}). Run the job again later.`;
  const answer = `GitHub answered with status ${status}: ${quote(messageOf(error))}.`;
  if (isDenied(error)) return `${answer} ${permissionAdvice}`;
  return status === 401 ? `${answer} Check that \`token\` is valid.` : answer;
}

/** The last commit that is in the history of both. Undefined if GitHub does not say. */
export async function findMergeBase(token: string, one: string, other: string): Promise<string | undefined> {
  if (!token || one === other) return undefined;
  const { api, context } = await connect(token);
  const request = { ...context.repo, basehead: `${one}...${other}`, per_page: 1 };
  const answer = await api.rest.repos.compareCommitsWithBasehead(request).catch(() => undefined);
  return answer?.data.merge_base_commit?.sha;
}

/** The base commit of a pull request or merge group. It comes from the API, because a checkout has only one commit. */
export function baseHistory(token: string): History | undefined {
  if (!token || !isEvent('pull_request', 'merge_group')) return undefined;
  return {
    name: 'base',
    async read(file) {
      try {
        const { api, context } = await connect(token);
        const ref: string | undefined =
          context.payload.pull_request?.base?.sha ?? context.payload.merge_group?.base_sha;
        const path = repositoryPath(file);
        if (ref === undefined || path === undefined) return undefined;
        // The body is read as bytes, because its encoding is one of the things that are checked.
        const request = { parseSuccessResponseBody: false };
        const { data } = await api.rest.repos.getContent({
          ...context.repo,
          path,
          ref,
          mediaType: { format: 'raw' },
          request,
        });
        return new Uint8Array(await new Response(data as unknown as ReadableStream).arrayBuffer());
      } catch (error) {
        if (responseOf(error)?.status === 404) return undefined;
        const cause = describeFailure(error, 'Reading it needs `contents: read`.');
        throw new GateError(`The base commit could not be read. ${cause}`);
      }
    },
  };
}
