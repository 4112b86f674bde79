import { onTestFinished, vi } from 'vitest';
import { HttpSession } from '../../src/http/session.js';

/** A session that ends with the test. It uses no proxy of the machine, only the one given. */
export function openSession({ timeout = 10, proxy = '' } = {}) {
  for (const [name, value] of Object.entries({ http_proxy: proxy, https_proxy: '', no_proxy: '' }))
    vi.stubEnv(name, value);
  const session = new HttpSession(timeout);
  onTestFinished(() => session.close());
  return session;
}

export const textOf = ({ body }) => body && Buffer.from(body.bytes).toString();
