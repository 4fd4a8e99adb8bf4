import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { testDir } from './cli.ts';

export const canStartRedis = spawnSync('redis-server', ['--version']).status === 0;
export const hasRedis = canStartRedis || Boolean(process.env.TEST_REDIS_URL);

if (!hasRedis)
  console.warn('The Redis tests are skipped: put redis-server on the PATH, or set TEST_REDIS_URL.');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A Redis of the running test's own, which it may stop. */
export async function startRedis() {
  const port = await freePort();
  const child = spawn('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--save',
    '',
    '--dir',
    testDir(),
  ]);
  const exited = once(child, 'exit');
  const stop = () => child.kill('SIGKILL') && exited;
  onTestFinished(stop);
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => /Ready to accept/.test(text) && resolve());
    exited.then(() => reject(new Error('redis-server did not start.')));
  });
  return { url: `redis://127.0.0.1:${port}`, stop };
}

/** It may be shared, so a test keeps to keys of its own. */
export const testRedisUrl = async () => process.env.TEST_REDIS_URL ?? (await startRedis()).url;
