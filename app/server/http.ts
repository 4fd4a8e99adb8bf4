import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { toText } from '../../contract/text.ts';

/** GitHub sends nothing larger. */
export const MAX_DELIVERY_BYTES = 25 * 2 ** 20;
export const WEBHOOK_PATH = '/api/github/webhooks';
/** `/ping` is where Probot's own server answers. */
const HEALTH_PATHS = ['/healthz', '/ping'];

interface Routes {
  webhooks: (request: IncomingMessage, response: ServerResponse) => unknown;
  isHealthy: () => Promise<boolean>;
}

function answer(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** Null if it is too large. Probot's middleware would keep a body of any size before it checks the signature. */
async function readBody(request: IncomingMessage): Promise<string | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_DELIVERY_BYTES) chunks.push(chunk);
  }
  return size > MAX_DELIVERY_BYTES ? null : toText(Buffer.concat(chunks));
}

async function route(request: IncomingMessage, response: ServerResponse, routes: Routes): Promise<unknown> {
  const path = request.url?.split('?')[0] ?? '';
  if (HEALTH_PATHS.includes(path)) {
    const ok = await routes.isHealthy();
    return answer(response, ok ? 200 : 503, { ok });
  }
  if (![WEBHOOK_PATH, `${WEBHOOK_PATH}/`].includes(path)) {
    return answer(response, 404, { error: `Send GitHub's deliveries to ${WEBHOOK_PATH}.` });
  }
  const body = await readBody(request);
  if (body === null)
    return answer(response, 413, { error: 'The delivery is larger than any that GitHub sends.' });
  return routes.webhooks(Object.assign(request, { body }), response);
}

export async function listenOn(
  address: { port: number; host: string | undefined },
  routes: Routes,
): Promise<Server> {
  const server = createServer({ requestTimeout: 30_000 }, (request, response) => {
    route(request, response, routes).catch(() => response.destroy());
  });
  try {
    await once(server.listen(address), 'listening');
  } catch (error) {
    throw new ForgeError(
      `The app cannot listen on port ${address.port} (${messageOf(error)}). Set PORT or HOST to a free address.`,
    );
  }
  return server;
}

/** Lets the open requests be answered, but keeps no connection for another. */
export async function stopListening(server: Server): Promise<void> {
  const sweeper = setInterval(() => server.closeIdleConnections(), 50);
  await once(server.close(), 'close');
  clearInterval(sweeper);
}
