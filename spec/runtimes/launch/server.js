import { once } from 'node:events';
import { createServer } from 'node:http';

/** A page that is not isolated has its clock coarsened to 100 µs or more. */
export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Nothing may be cached, or a browser would reuse compiled code from one call in the next. */
export function send(response, type, body, headers) {
  response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store', ...headers });
  response.end(body);
}

/** Serves `site.files` on 127.0.0.1, and `routes`, which are request handlers by path. '/a/*' takes all below '/a/'. */
export async function open_site(routes) {
  const server = createServer((request, response) => {
    const script = site.files.get(request.url.slice(1));
    const route = [request.url, request.url.replace(/^(\/[^/]+\/).*/, '$1*')].find((path) =>
      Object.hasOwn(routes, path),
    );
    if (script !== undefined) send(response, 'text/javascript', script, ISOLATION);
    else if (route) routes[route](request, response);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const site = {
    port,
    url: `http://127.0.0.1:${port}/`,
    files: new Map(),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
