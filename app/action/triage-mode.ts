import { languageOrEnglish } from '../../contract/terms.ts';
import { triage } from '../../market/triage/index.ts';
import { triageMarkdown } from '../../market/triage/markdown.ts';
import { print } from '../host/output.ts';
import { loadPublication } from '../publish/load.ts';
import { loadSettings } from '../settings/load.ts';
import { settingsInputs, stateBranch } from './inputs.ts';
import { writeSummary } from './runner.ts';

export async function run(): Promise<void> {
  const settings = await loadSettings(settingsInputs());
  const { index, graph } = await loadPublication(await stateBranch(), settings);
  const { language } = settings.config;
  const markdown = triageMarkdown(triage(index, graph), languageOrEnglish(language));
  print(markdown);
  writeSummary(markdown);
}
