import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

/** Puts a server on loopback until the test ends, and gives its port. */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** A route is a body, `{ status, headers, body }`, or a function that gives one or answers by itself. */
export function answering(routes, requests = []) {
  return async (request, response) => {
    requests.push(request);
    const route = routes[request.url] ?? routes['*'] ?? { status: 404 };
    const answer = typeof route === 'function' ? await route(request, response) : route;
    if (answer === undefined) return;
    const {
      status = 200,
      headers,
      body,
    } = typeof answer === 'string' || Buffer.isBuffer(answer) ? { body: answer } : answer;
    const type = request.url.includes('.txt')
      ? 'text/plain'
      : request.url.includes('.xml')
        ? 'application/xml'
        : 'text/html';
    response.writeHead(status, { 'content-type': type, ...headers }).end(body);
  };
}

export async function serve(routes) {
  const requests = [];
  return { url: `http://127.0.0.1:${await listen(createServer(answering(routes, requests)))}`, requests };
}

/** An HTTP proxy that takes every host name to one loopback port, so that a test can have public names. */
export async function proxyTo(port) {
  const hosts = [];
  const proxy = createServer().on('connect', (request, client) => {
    hosts.push(request.url);
    const upstream = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client
      .on('error', () => {})
      .pipe(upstream.on('error', () => {}))
      .pipe(client);
  });
  return { env: { HTTP_PROXY: `http://127.0.0.1:${await listen(proxy)}` }, hosts };
}

export const redirect = (location) => ({ status: 302, headers: { location } });
export const inTurn =
  (...answers) =>
  () =>
    answers.length > 1 ? answers.shift() : answers[0];
