import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES, previewFile } from '../../../app/cli/draft-file.ts';
import { DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { MAX_CHARACTERS } from '../../../market/text/markdown/limits.ts';
import { proposal } from '../../market/draft/support.ts';
import { ROOT, runCli, testDir } from '../../support/cli.ts';

const CATALOG = join(ROOT, 'fixtures/cases/catalog.json');
const draft = (text, ...args) =>
  runCli(['draft', 'idea.md', '--catalog', CATALOG, ...args], { cwd: testDir({ 'idea.md': text }) });
const preview = (content, title = '') =>
  previewFile(
    join(testDir({ 'idea.md': content }), 'idea.md'),
    { title, untitled: 'idea' },
    { config: DEFAULT_CONFIG, catalog: null },
  );

test('--json prints the fields of an entry', async () => {
  const { code, stdout } = await draft(
    proposal({ outputs: 'Outputs: a rating' }),
    '--json',
    '--title',
    '[Skill Market] Cover',
  );
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    title: 'Cover',
    trustTier: 'marketDraft',
    state: 'specified',
    inputs: ['ticker'],
    executionPlan: [{ step: 1, engine: 'engines.company', purpose: 'load the statements' }],
    missingDetails: [],
  });
});

test('the text says what is missing and gives the template', async () => {
  const { code, stdout } = await draft(proposal({ criteria: '', executionPlan: 'Plan: engines.compny' }));
  expect(code).toBe(0);
  expect(stdout).toMatch(/^idea\nIncomplete: 2 details are missing\./);
  expect(stdout).toContain('1. [engines.compny: unknown caller]');
  expect(stdout).toContain('### Execution plan\n1. engines.company: (');
});

test.each([[['--json']], [[]]])('a flagged file is blocked and its text withheld (%j)', async (args) => {
  const token = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');
  const { stdout } = await draft(`# Marmalade\nInputs: quince, ${token}`, ...args);
  expect(stdout).toMatch(/blocked/i);
  expect(stdout).toContain('credential (line 2)');
  expect(stdout).not.toMatch(/Marmalade|quince|ghp_/);
});

test('a missing file is a failure that names it', async () => {
  const { code, stderr } = await runCli(['draft', 'gone.md']);
  expect([code, stderr]).toEqual([1, 'error: Cannot read gone.md: there is no such file. Check the path.\n']);
});

test.each([
  ['---\ntitle: From the top\n---\n# Heading', 'From the top'],
  ['Hello.\n\n# Heading', 'Heading'],
  ['# Inputs\n- a', 'idea'],
])('the title of %j is %j', async (text, title) => {
  expect((await preview(text)).draft.fields.title).toBe(title);
});

test('a pasted Pack that is not valid is a gap', async () => {
  const {
    draft: { gaps },
  } = await preview(`${proposal()}\n\n\`\`\`eolgae-pack\n{}\n\`\`\``);
  expect(gaps.map(({ field }) => field)).toEqual(['packs']);
});

test('a post too long to read gets a note, and a file too large or not UTF-8 a refusal', async () => {
  expect((await preview('a '.repeat(MAX_CHARACTERS))).draft.fields.warnings).toEqual([
    expect.stringContaining('65,536'),
  ]);
  await expect(preview('a'.repeat(MAX_FILE_BYTES + 1))).rejects.toThrow('too large');
  await expect(preview(Buffer.from('\uFEFFInputs: a', 'utf16le'))).rejects.toThrow('not UTF-8');
});
