import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { UsageError } from '../../../contract/error.ts';
import { BLOCKS } from '../../../contract/pack/terms.ts';
import { LANGUAGES, type Language } from '../../../contract/terms.ts';
import { describeJudged } from '../../check/pack-tests/describe.ts';
import type { RunOptions } from '../../check/pack-tests/run.ts';
import { readCapped } from '../../check/read-file.ts';
import { print, printJson, warn } from '../../host/output.ts';

interface Shared {
  json?: boolean;
  language?: Language;
}

interface RunFlags extends Shared, Omit<RunOptions, 'role' | 'customization'> {
  role?: RunOptions['role'];
  set?: RunOptions['customization'];
  out?: string;
}

const withShared = (command: Command): Command =>
  command
    .option('--json', 'print JSON')
    .addOption(new Option('--language <code>', 'of the findings (default: en)').choices(LANGUAGES));

function addSetting(pair: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = pair.indexOf('=');
  if (at < 0) throw new InvalidArgumentError('Write it as ID=VALUE.');
  return { ...earlier, [pair.slice(0, at)]: pair.slice(at + 1) };
}

export function define(command: Command): void {
  command.description("judge a rebuild's result, or measure a tool in a browser");

  withShared(command.command('judge'))
    .description("compare a rebuild's result with a Pack's golden record")
    .argument('<pack>', 'the .pack.md file')
    .argument('<result>', 'bare JSON, or text with one eolgae-result block (for a v1 Pack, eolgae-report)')
    .action(judge);

  withShared(command.command('run'))
    .description("run a v2 Pack's checks on a tool, in Chromium with no network")
    .argument('<pack>', 'the .pack.md file')
    .requiredOption('--tool <dir>', "the tool's folder")
    .addOption(
      new Option('--role <role>', 'what the tool is (default: rebuild)').choices(['original', 'rebuild']),
    )
    .option('--write-golden', 'measure the original, and write that into the Pack as its golden record')
    .option(
      '--chromium <path>',
      "the browser's executable (default: CHROMIUM_PATH, or one that is installed)",
    )
    .option('--ai <name>', 'the assistant that made the tool, for the record')
    .option('--form <form>', "the form of the rebuild (default: the original's)")
    .option('--set <id=value>', "a customization's value in the rebuild; repeatable", addSetting)
    .option('--out <file>', 'write the result there, as JSON, instead of printing it')
    .action(run);
}

async function judge(packPath: string, resultPath: string, options: Shared): Promise<void> {
  const { judgeFiles, passed } = await import('../../check/pack-tests/judge.ts');
  const pack = { path: packPath, content: await readCapped(packPath) };
  const judged = judgeFiles(pack, { path: resultPath, content: await readCapped(resultPath) }, options);
  if (options.json) printJson(judged);
  else print(describeJudged(judged).join('\n'));
  if (!passed(judged)) process.exitCode = 1;
}

async function run(path: string, flags: RunFlags): Promise<void> {
  const { writeGolden, set: customization, role = writeGolden ? 'original' : 'rebuild' } = flags;
  if (writeGolden && role === 'rebuild')
    throw new UsageError('Only the original gives a golden record. Leave out --role rebuild.');
  if (role === 'original' && (customization || flags.form)) {
    throw new UsageError('The original is measured as it is. Leave out --set and --form.');
  }
  if (flags.out && !existsSync(dirname(flags.out))) {
    throw new UsageError(`The folder ${dirname(flags.out)} does not exist. Create it, or change --out.`);
  }
  const { runPack } = await import('../../check/pack-tests/run.ts');
  const { passed } = await import('../../check/pack-tests/judge.ts');
  const onTest = (test: string): void => warn(`Measuring ${test}…`);
  const outcome = await runPack(path, { ...flags, role, customization, onTest });
  const { result } = outcome;
  if (result && flags.out) await writeFile(flags.out, `${JSON.stringify(result, null, 2)}\n`);
  if (!passed(outcome)) process.exitCode = 1;
  if (flags.json) return printJson(outcome);

  const written = outcome.ok && writeGolden;
  if (result && !written && !flags.out) {
    print(`\`\`\`${BLOCKS.result}`);
    printJson(result);
    print('```');
  }
  const closing = writeGolden
    ? [written ? `Wrote the golden record into ${path}.` : `${path} is unchanged.`]
    : [];
  print([...describeJudged(outcome), ...closing].join('\n'));
}
