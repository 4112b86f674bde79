import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { scratch } from './scratch.js';
import { serve } from './serve.js';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const BASE_SHA = 'b'.repeat(40);
export const REPOSITORY = { full_name: 'acme/shop', default_branch: 'main' };
export const pullRequestFrom = (repo) => ({ pull_request: { number: 7, base: { sha: BASE_SHA }, head: { repo } } });
const EVENTS = {
  pull_request: pullRequestFrom(REPOSITORY),
  merge_group: { merge_group: { base_sha: BASE_SHA } },
};

/** A mock of the parts of GitHub's API that the Action uses. `fail` maps a method or a route to a status, or to a function that answers. */
export async function mockGitHub({
  event = 'pull_request',
  payload = EVENTS[event] ?? {},
  comments = [],
  base = {},
  fail = {},
  user,
  mergeBase,
} = {}) {
  const reply = (status, body, headers) => ({
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

  async function api(request, response) {
    const { pathname, searchParams } = new URL(request.url, url);
    const route = `${request.method} ${decodeURIComponent(pathname).replace('/repos/acme/shop', '')}`;
    const failure = fail[route] ?? fail[request.method];
    if (typeof failure === 'function') return failure(request, response);
    if (failure) return reply(failure, { message: 'No' });
    if (route === 'GET /user' && user) return reply(200, user);
    if (route.startsWith('GET /compare/') && mergeBase) return reply(200, { merge_base_commit: { sha: mergeBase } });
    if (route.startsWith('GET /contents/')) {
      const file =
        searchParams.get('ref') === BASE_SHA &&
        request.headers.accept.includes('raw') &&
        base[route.slice('GET /contents/'.length)];
      return file ? { body: file } : reply(404, { message: 'Not Found' });
    }
    if (route === 'GET /issues/7/comments') {
      const [page, size] = [Number(searchParams.get('page') ?? 1), Number(searchParams.get('per_page') ?? 30)];
      const next = `<${url}${pathname}?per_page=${size}&page=${page + 1}>; rel="next"`;
      return reply(
        200,
        comments.slice((page - 1) * size, page * size),
        page * size < comments.length ? { link: next } : {},
      );
    }
    if (route === 'POST /issues/7/comments') {
      comments.push({ id: comments.length + 1, user: user ?? BOT, ...(await json(request)) });
      return reply(201, comments.at(-1));
    }
    const comment = comments.find(({ id }) => route === `PATCH /issues/comments/${id}`);
    return comment ? reply(200, Object.assign(comment, await json(request))) : reply(403, { message: 'No' });
  }

  const { url, requests } = await serve({ '*': api });
  const env = {
    GITHUB_API_URL: url,
    GITHUB_GRAPHQL_URL: `${url}/graphql`,
    GITHUB_REPOSITORY: REPOSITORY.full_name,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(
      scratch({ 'event.json': JSON.stringify({ repository: REPOSITORY, ...payload }) }),
      'event.json',
    ),
    INPUT_TOKEN: 'token-for-the-mock',
  };
  return { env, comments, requests };
}
