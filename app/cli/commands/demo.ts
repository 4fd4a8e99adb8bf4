import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { print, printJson, warn } from '../../host/output.ts';

const USUAL_PORT = 4321;

interface Options {
  out?: string;
  serve: boolean;
  port?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('build the bundled market and serve it on this computer; needs no token and no network')
    .option('--out <dir>', 'keep the site in this folder (default: a temporary one)')
    .option('--no-serve', 'build the site and stop')
    .option(
      '--port <number>',
      `the port to serve on (default: ${USUAL_PORT}, or any that is free)`,
      parsePort,
    )
    .option('--json', 'print the result as JSON')
    .action(run);
}

async function run(options: Options): Promise<void> {
  const { buildDemo } = await import('../demo-market.ts');
  const out = resolve(options.out ?? mkdtempSync(join(tmpdir(), 'skill-market-demo-')));
  // The install commands hold the address, so the port is taken before the build.
  const served = options.serve ? await serve(out, options) : null;
  warn('Building the demo market…');
  const report = await buildDemo(out, served?.url ?? null).catch((error) => {
    served?.stop();
    throw error;
  });
  if (options.json) printJson(report);
  else if (served)
    print(`The demo market (${report.skills} skills) is at ${served.url}\nPress Ctrl+C to stop.`);
  else print(`Built the demo market (${report.skills} skills) in ${out}`);
  if (served) for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, served.stop);
}

async function serve(folder: string, { port, out }: Options): Promise<{ url: string; stop: () => void }> {
  const { listen, siteHandler } = await import('../../publish/build/serve.ts');
  const handler = siteHandler(folder);
  const { server, url } = await (port === undefined
    ? listen(handler, USUAL_PORT).catch(() => listen(handler, 0))
    : listen(handler, port));
  const stop = (): void => {
    server.close().closeAllConnections();
    if (out === undefined) rmSync(folder, { recursive: true, force: true });
  };
  return { url, stop };
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}
