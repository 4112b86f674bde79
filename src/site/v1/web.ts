import { maskUrl } from '../../common/mask.js';
import { basicAuth, type Header } from '../credentials.js';
import type { Client, Request } from './http.js';
import type { Reply, Source } from './site.js';

/** All of a run's HTTP. It knows which secrets belong to which origin, and loads undici on first use. */
export class Web {
  private readonly headers = new Map<string, Header[]>();
  private client: Promise<Client> | undefined;

  constructor(private readonly timeoutSeconds: number) {}

  /** Sends these with each request to the URL's origin, and to no other. */
  entrust(url: string, headers: readonly Header[]): void {
    const { origin } = new URL(url);
    this.headers.set(origin, [...new Map([...(this.headers.get(origin) ?? []), ...headers])]);
  }

  /** A URL that the user gave. */
  named(url: string): Source {
    this.entrust(url, basicAuth(new URL(url)));
    const { origin, pathname, search } = new URL(url);
    return { ...this.source(origin + pathname + search), name: maskUrl(origin + pathname + search) };
  }

  source(url: string, more?: Partial<Request>): Source {
    return { key: url, name: url, read: (mostBytes) => this.get({ url, mostBytes, ...more }) };
  }

  async close(): Promise<void> {
    await (await this.client)?.close();
  }

  private async get(request: Request): Promise<Reply> {
    this.client ??= import('./http.js').then(({ Client }) => new Client(this.timeoutSeconds));
    return (await this.client).get({ ...request, headers: this.headers.get(new URL(request.url).origin) });
  }
}
