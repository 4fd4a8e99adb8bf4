import { parse } from 'node:path';
import type { Command } from 'commander';
import { print, printJson, warn } from '../../host/output.ts';
import { withSettingsOptions } from '../settings-options.ts';

interface Options {
  title?: string;
  config?: string;
  catalog?: string;
  out?: string;
  json?: boolean;
}

export function define(command: Command): void {
  withSettingsOptions(command)
    .description('Show the draft that a skill or a proposal would give, and what it still lacks.')
    .argument('<path>', "a skill's folder, a zip of it or a Markdown file; - reads standard input")
    .option('--title <text>', "the discussion's title (default: the file's own title, or its name)")
    .option('--out <dir>', 'write the folder that would be installed into this one')
    .option('--json', 'print the draft as JSON, with the fields of a marketIndex.json entry')
    .action(async (file: string, { title = '', config, catalog, out, json }: Options) => {
      const [{ loadSettings }, { previewFile }, { draftAsEntry, draftAsText }] = await Promise.all([
        import('../../settings/load.ts'),
        import('../draft-file.ts'),
        import('../draft-view.ts'),
      ]);
      const settings = await loadSettings({ config, catalog });
      const preview = await previewFile(file, { title, untitled: parse(file).name }, settings);
      if (json) printJson(draftAsEntry(preview));
      else print(draftAsText(preview));
      if (out === undefined) return;
      const { writeDraftFolder } = await import('../draft-folder.ts');
      warn(`Wrote ${writeDraftFolder(preview, out, settings.config)}`);
    });
}
