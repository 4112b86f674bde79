// Serves a folder on $PORT, for the workloads that check a running site. Usage: node serve.mjs FOLDER
import { readFile } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.xml': 'application/xml', '.txt': 'text/plain', '.js': 'text/javascript' };

createServer(({ url }, response) => {
  const file = join(process.argv[2], url.endsWith('/') ? `${url}index.html` : url);
  readFile(file, (error, body) => {
    response.writeHead(error ? 404 : 200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }).end(body);
  });
}).listen(process.env.PORT, '127.0.0.1');
