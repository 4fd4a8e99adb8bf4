import { Command, CommanderError } from 'commander';
import { messageOf, UsageError } from '../../contract/error.ts';
import { warn } from '../host/output.ts';
import { FORGE_VERSION } from '../host/package-info.ts';

/** Loaded one at a time, so that an event does not pay for the libraries of other commands. */
const COMMANDS: Record<string, () => Promise<{ define: (command: Command) => void }>> = {
  demo: () => import('./commands/demo.ts'),
  init: () => import('./commands/init.ts'),
  doctor: () => import('./commands/doctor.ts'),
  sync: () => import('./commands/sync.ts'),
  build: () => import('./commands/build.ts'),
  draft: () => import('./commands/draft.ts'),
  check: () => import('./commands/check.ts'),
  pack: () => import('./commands/pack.ts'),
  search: () => import('./commands/search.ts'),
  show: () => import('./commands/show.ts'),
  audit: () => import('./commands/audit.ts'),
  mcp: () => import('./commands/mcp.ts'),
  triage: () => import('./commands/triage.ts'),
  verify: () => import('./commands/verify.ts'),
  purge: () => import('./commands/purge.ts'),
  import: () => import('./commands/import.ts'),
  serve: () => import('./commands/serve.ts'),
};

export async function main(args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  const program = new Command('skill-market')
    .description('A community market of AI-agent skills for any GitHub repository.')
    .version(FORGE_VERSION)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();
  try {
    for (const [name, load] of commandsNeededBy(args[0])) (await load()).define(program.command(name));
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
}

function commandsNeededBy(first: string | undefined): [string, (typeof COMMANDS)[string]][] {
  if (first === '--version' || first === '-V') return [];
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === first);
  return named.length > 0 ? named : all;
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const detail = process.env.SKILL_MARKET_DEBUG && error instanceof Error ? error.stack : messageOf(error);
  warn(`error: ${detail}`);
  return error instanceof UsageError ? 2 : 1;
}
