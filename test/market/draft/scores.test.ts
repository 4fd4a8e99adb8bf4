import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadSettings } from '../../../app/settings/load.ts';
import { DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { scoreProposals } from '../../../fixtures/cases/score-proposals.mjs';
import { previewDraft } from '../../../market/thread/preview.ts';
import { catalog, readCases } from './support.ts';

const settings = { config: DEFAULT_CONFIG, catalog };
const SETS = ['proposals.json', 'proposals-2.json', 'proposals-3.json', 'proposals-4.json'];
const casesOf = (name) => JSON.parse(readCases(name)).cases;
const fieldsOf = (title, text) => previewDraft({ title, text }, settings).draft.fields;

test.each(SETS)('%s keeps its scores', (name) => {
  const cases = casesOf(name);
  const { summary } = scoreProposals(
    cases,
    Object.fromEntries(cases.map(({ id, title, body }) => [id, fieldsOf(title, body)])),
  );
  expect(summary.structuredF1).toBeGreaterThanOrEqual(0.99);
  expect(summary.proseF1).toBeGreaterThanOrEqual(0.95);
  expect(summary.invented).toBeLessThanOrEqual(1);
  expect(summary.completeAccuracy).toBe(1);
});

test('CRLF, a BOM and decomposed Hangul change no draft', () => {
  for (const { title, body } of SETS.flatMap(casesOf)) {
    const saved = `\uFEFF${body.replaceAll('\n', '\r\n')}\r\n`.normalize('NFD');
    expect(fieldsOf(title.normalize('NFD'), saved)).toEqual(fieldsOf(title, body));
  }
});

const DARTLAB = fileURLToPath(new URL('../../../../shared/real/dartlab/', import.meta.url));

test.skipIf(!existsSync(DARTLAB))(
  "DartLab's recipes are drafted as its catalogue lists them (skipped without its export)",
  async () => {
    const readJson = (name) => JSON.parse(readFileSync(DARTLAB + name, 'utf8'));
    const real = await loadSettings({
      config: `${DARTLAB}skill-market.yml`,
      catalog: `${DARTLAB}catalog.json`,
    });
    const entries = new Map(readJson('catalog.json').skills.map((entry) => [entry.id, entry]));
    const drafts = readJson('discussions.json').discussions.map(({ number, title, body }) => ({
      number,
      entry: entries.get(/^id: (.*)/m.exec(body)?.[1]),
      ...previewDraft({ title, text: body }, real).draft,
    }));
    const found = drafts.flatMap(({ entry, fields }) =>
      ['inputs', 'outputs', 'forbidden', 'examples'].flatMap((field) =>
        (entry?.[field] ?? []).map((item) => fields[field].includes(item)),
      ),
    );
    expect(found.filter(Boolean).length / found.length).toBeGreaterThanOrEqual(0.98);
    expect(
      drafts.filter(({ audit }) => audit.some(({ status }) => status === 'known')).length,
    ).toBeGreaterThanOrEqual(150);
    expect(
      drafts.flatMap(({ fields }) => fields.mappedBuiltinSkills).filter((id) => !entries.has(id)),
    ).toEqual([]);
    expect(drafts.find(({ number }) => number === 31).fields.executionPlan).toEqual([]);
  },
);
