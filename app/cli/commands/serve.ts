import type { Command } from 'commander';

const VARIABLES = `
Set up through the environment:
  APP_ID, WEBHOOK_SECRET           from your GitHub App's settings
  PRIVATE_KEY_PATH or PRIVATE_KEY  its .pem file, or that file's text
  PORT, HOST                       where to listen (default: 3000, every address)
  REDIS_URL                        lets several replicas share one queue
  GITHUB_API_URL                   for GitHub Enterprise Server

docs/app.md has the rest.`;

const SIGNALS = ['SIGTERM', 'SIGINT'];

/** A second signal finds no listener, and so ends the process at once. */
const firstSignal = (): Promise<void> =>
  new Promise((resolve) => {
    const onSignal = (): void => {
      for (const signal of SIGNALS) process.off(signal, onSignal);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, onSignal);
  });

export function define(command: Command): void {
  command
    .description('Run the GitHub App, for many repositories.')
    .addHelpText('after', VARIABLES)
    .action(async () => {
      const options = (await import('../../server/options.ts')).serverOptions(process.env);
      const signalled = firstSignal();
      const stop = await (await import('../../server/server.ts')).startServer(options);
      await signalled;
      await stop();
    });
}
