import { languageOrEnglish } from '../../contract/terms.ts';
import { paragraphs } from '../../market/text/markdown/builder.ts';
import { triage } from '../../market/triage/index.ts';
import { triageMarkdown } from '../../market/triage/markdown.ts';
import { print } from '../host/output.ts';
import { stoppedSchedule } from '../init/stopped-schedule.ts';
import { loadPublication } from '../publish/load.ts';
import { loadSettings } from '../settings/load.ts';
import { settingsInputs, stateBranch } from './inputs.ts';
import { reportWarning, writeSummary } from './runner.ts';

export async function run(): Promise<void> {
  const settings = await loadSettings(settingsInputs());
  const storage = await stateBranch();
  const { index, graph } = await loadPublication(storage, settings);
  const language = languageOrEnglish(settings.config.language);
  const stopped = await stoppedSchedule(storage, language);
  if (stopped) reportWarning(stopped);
  const markdown = paragraphs(stopped, triageMarkdown(triage(index, graph), language));
  print(markdown);
  writeSummary(markdown);
}
