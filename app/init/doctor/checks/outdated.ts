// `init`'s own dry run says what is outdated in the clone. That holds for GitHub where both have the same file.
import { cleanText } from '../../../../contract/text.ts';
import { PLACEHOLDER_ACTION } from '../../action-home.ts';
import { init } from '../../init.ts';
import { textAt } from '../../memory.ts';
import { MARKET_WORKFLOW, TRIAGE_WORKFLOW, WORKFLOWS } from '../../setup.ts';
import { type Finding, fix, ok, unchecked } from '../finding.ts';
import { encodePath } from '../reader.ts';
import type { Subject } from '../subject.ts';

export async function checkOutdated(subject: Subject): Promise<Finding | Finding[]> {
  const { github, words, home, given } = subject;
  const { clone } = given;
  const { workflows } = await subject.installed();
  const folder = `${home}/tree/HEAD/${WORKFLOWS}`;
  if (workflows.length === 0) return unchecked([words.checks.outdated, words.runs.needsWorkflows[1]]);
  if (JSON.stringify(workflows).includes(PLACEHOLDER_ACTION)) return fix(words.outdated.placeholder, folder);
  const mixed = workflows.filter(
    ({ file, triggers }) => 'schedule' in triggers && [MARKET_WORKFLOW, TRIAGE_WORKFLOW].includes(file),
  );
  if (mixed.length > 0) return fix(words.outdated.ownSchedule(mixed.map(({ file }) => file)), folder);
  if (!clone) return unchecked([words.checks.outdated, words.outdated.needsClone]);

  const { files } = await init(clone.cwd, { ...clone.flags, dryRun: true, takePages: true });
  const judged = files
    .filter(({ path }) => path.startsWith(`${WORKFLOWS}/`))
    .map(async ({ path, outcome }): Promise<Finding | []> => {
      const url = `${home}/blob/HEAD/${encodePath(path)}`;
      const here = textAt(clone.root, path) ?? '';
      const isSame = here === cleanText((await github.file(path)) ?? '');
      if (outcome === 'unchanged') return isSame ? [] : fix(words.outdated.unpushed(path), folder);
      if (!isSame) return unchecked(words.outdated.unpulled(path), url);
      if (outcome === 'kept') return unchecked(words.outdated.edited(path), url);
      return outcome === 'created'
        ? fix(words.outdated.missing(path), folder)
        : fix(words.outdated.differs(path), url);
    });
  const findings = (await Promise.all(judged)).flat();
  return findings.length > 0 ? findings : ok(words.outdated.current);
}
