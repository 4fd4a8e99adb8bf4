import { join, relative } from 'node:path';
import { SKILL_FILE } from '../../contract/package.ts';
import { describeAudit, describeSkill } from '../../market/lookup/audit/describe.ts';
import { fenced, paragraphs } from '../../market/text/markdown/builder.ts';
import { workflowCommand } from '../check/github.ts';
import { print } from '../host/output.ts';
import { audit } from '../lookup/audit/index.ts';
import { input } from './inputs.ts';
import { reportError, writeSummary } from './runner.ts';

export async function run(): Promise<void> {
  const markets = (input('markets') ?? '').split('\n').flatMap((line) => line.trim() || []);
  const report = await audit({ dirs: ['.'], markets });
  const skills = report.skills.map((skill) => ({ ...skill, path: relative('.', skill.path) || '.' }));
  for (const skill of skills.filter(({ status }) => status !== 'current')) {
    const annotation = workflowCommand({
      severity: skill.status === 'recalled' ? 'error' : 'warning',
      code: skill.status,
      file: join(skill.path, SKILL_FILE),
      line: 1,
      message: describeSkill(skill, 'en'),
    });
    process.stdout.write(`${annotation}\n`);
  }
  const text = describeAudit({ ...report, skills }, 'en');
  print(text);
  writeSummary(paragraphs('## Skill market audit', fenced([text, ...report.errors].join('\n\n'))));
  for (const error of report.errors) reportError(error);
  if (!report.ok) process.exitCode = 1;
}
