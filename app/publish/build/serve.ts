import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { ForgeError, messageOf } from '../../../contract/error.ts';

const LOOPBACK = '127.0.0.1';

/** Answers from a built site, as GitHub Pages would. Until the site is there, every address is a 404. */
export function siteHandler(folder: string): RequestListener {
  return sirv(folder, {
    // Looks at the folder for each request, so it may be filled after the server has its port.
    dev: true,
    setHeaders: (response, path) => {
      if (path.endsWith('.md')) response.setHeader('content-type', 'text/markdown; charset=utf-8');
    },
    onNoMatch: async (_request, response) => {
      const page = await readFile(join(folder, '404.html')).catch(() => 'The site is not built yet.');
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
    },
  });
}

/** Listens on loopback only. Port 0 takes any that is free. */
export async function listen(
  handler: RequestListener,
  port: number,
): Promise<{ server: Server; url: string }> {
  const server = createServer(handler).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error) => {
    throw new ForgeError(`Cannot serve on port ${port} (${messageOf(error)}). Choose another with --port.`);
  });
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
