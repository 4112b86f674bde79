import { GateError } from '../common/error.js';
import type { History } from '../gate/hooks.js';
import { repositoryPath } from '../report/repository.js';
import { connect, describeFailure, isEvent, statusOf } from './github.js';

/** The base commit of a pull request or merge group. It comes from the API, as a checkout is one commit deep. */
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
        // Unparsed, as a robots.txt is bytes.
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
        if (statusOf(error) === 404) return undefined;
        throw new GateError(
          `the base commit could not be read (${describeFailure(error)}). That takes \`contents: read\`.`,
        );
      }
    },
  };
}
