import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { discussionForm } from '../../../app/init/form.ts';
import { loadSettings } from '../../../app/settings/load.ts';
import { previewDraft } from '../../../market/thread/preview.ts';
import { ROOT } from '../../support/cli.ts';

const settings = await loadSettings({ root: ROOT, catalog: join(ROOT, 'fixtures/cases/catalog.json') });

describe.each(['en', 'ko'])('the form in %s', (language) => {
  const { body } = parse(discussionForm(settings, language));
  const fields = body.filter(({ type }) => type !== 'markdown');
  const [question] = fields;

  /** The draft of what GitHub posts for these answers. */
  function submit(answer) {
    const sections = fields.map(
      (field) => `### ${field.attributes.label}\n\n${answer(field) ?? '_No response_'}`,
    );
    return previewDraft({ title: 'Stock', text: sections.join('\n\n').replaceAll('\n', '\r\n') }, settings)
      .draft;
  }

  test('requires only the question, states the licence and takes attachments', () => {
    expect(fields.filter(({ validations }) => validations.required).map(({ id }) => id)).toEqual([
      'question',
    ]);
    expect(body[0].attributes.value).toContain('CC-BY-4.0');
    expect(fields.filter(({ attributes }) => attributes.render)).toEqual([]);
  });

  test('gives a complete draft when it is filled in as its examples show', () => {
    const draft = submit(({ attributes }) => attributes.placeholder);
    expect(draft.gaps).toEqual([]);
    expect(draft.fields.intent).toBe(question.attributes.placeholder);
    expect(draft.fields.executionPlan.map(({ engine }) => engine)).toEqual(['engines.company', null]);
  });

  test('asks for everything else when only the question and an attachment are given', () => {
    const answers = {
      question: question.attributes.placeholder,
      attachments: '[a.csv](https://example.invalid/a.csv)',
    };
    const { gaps } = submit(({ id }) => answers[id]);
    expect(gaps.map(({ field }) => field).sort()).toEqual([
      'criteria',
      'dataSources',
      'examples',
      'executionPlan',
      'forbidden',
      'inputs',
      'outputSchema',
    ]);
  });
});
