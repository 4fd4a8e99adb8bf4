import { INIT_MESSAGES } from '../../market/words/tables/init.ts';
import type { InitReport } from './init.ts';
import { indent, lines } from './workflow-steps.ts';

export function describeInit({ language, files, dryRun, checklist }: InitReport): string {
  const words = INIT_MESSAGES[language];
  const width = Math.max(...files.map(({ path }) => path.length));
  return lines(
    ...files.map(({ path, outcome }) => `${path.padEnd(width)}  ${words.outcomes[outcome]}`),
    dryRun && words.dryRun,
    `\n${words.stepsHeading}`,
    ...checklist.map(({ text, url, snippet }, index) =>
      lines(
        `${String(index + 1).padStart(2)}. ${text}`,
        url && indent(url, 4),
        snippet && indent(`\n${snippet}\n`, 6),
      ),
    ),
  );
}
