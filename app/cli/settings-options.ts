import type { Command } from 'commander';
import { CONFIG_PATH } from '../../contract/settings/config.ts';

export const withSettingsOptions = (command: Command): Command =>
  command
    .option('--config <file>', `the configuration (default: ${CONFIG_PATH}, if it exists)`)
    .option('--catalog <path>', 'the builtin catalogue: a JSON file, or a folder of Markdown files');
