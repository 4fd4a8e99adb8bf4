// Gathers the modules of market/decide/commands/ into one table, so that a new command has no second row to forget.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const folder = new URL('../market/decide/', import.meta.url);
const target = new URL('command-rules.ts', folder);

const modules = readdirSync(new URL('commands', folder))
  .filter((file) => file.endsWith('.ts'))
  .sort()
  .map((file) => ({
    file,
    name: file.slice(0, -3).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  }));

const code = [
  '// Generated from commands/ by `npm run schemas`.',
  "import type { CommandName } from '../../contract/terms.ts';",
  ...modules.map(({ file, name }) => `import { rules as ${name} } from './commands/${file}';`),
  "import type { CommandRule } from './rule.ts';",
  '',
  'export const COMMAND_RULES: Record<CommandName, CommandRule> = {',
  ...modules.map(({ name }) => `  ...${name},`),
  '};',
  '',
].join('\n');

if (!process.argv.includes('--check')) writeFileSync(target, code);
else if (readFileSync(target, 'utf8') !== code) {
  console.error('market/decide/commands/ changed since it was listed. Run: npm run schemas');
  process.exitCode = 1;
}
