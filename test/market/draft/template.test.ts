import { describe, expect, test } from 'vitest';
import { LIST_FIELDS } from '../../../contract/fields.ts';
import { GAP_FIELDS, LANGUAGES } from '../../../contract/terms.ts';
import { amends } from '../../../market/draft/index.ts';
import { templateFor } from '../../../market/draft/template.ts';
import { fieldLabel, gapQuestion, intentQuestion } from '../../../market/words/draft.ts';
import { draftOf, enginesOf, fieldsOf, gapFields, proposal, read } from './support.ts';

const IDEAS = {
  en: ['Flaky tests', 'Our tests fail at random.'],
  ko: ['배당 여력', '배당을 계속 줄 수 있는지 보고 싶어요.'],
};
const PLACEHOLDER = /\(.*\)/g;
const FILLINGS = {
  'over the placeholders': (template, answer) => template.replace(PLACEHOLDER, answer),
  'after them': (template, answer) => template.replace(PLACEHOLDER, `$& ${answer}`),
  'before them': (template, answer) => template.replace(PLACEHOLDER, `${answer} $&`),
  'between their brackets': (template, answer) => template.replace(PLACEHOLDER, `(${answer})`),
  'at their end': (template, answer) => template.replaceAll(')', ` ${answer})`),
  'on the next line': (template, answer) => template.replace(PLACEHOLDER, `$&\n${answer}`),
  'over whole bullets': (template, answer) => template.replace(/^- .*|\(.*\)/gm, answer),
};
const WRAPPINGS = [
  (text) => text,
  (text) => `Here it is:\n\n\`\`\`markdown\n${text}\n\`\`\``,
  (text) => `\`\`\`\n${text}\n\`\`\``,
];

describe.each(LANGUAGES)('in %s', (language) => {
  const [title, idea] = IDEAS[language];
  const options = { title, language };
  const template = templateFor(draftOf(idea, options), language);
  const answer = language === 'ko' ? '지난달 매출' : 'last month';

  test('the unfilled template gives nothing', () => {
    for (const wrap of WRAPPINGS) expect(amends(read(wrap(template), 'comment'))).toBe(false);
  });

  test.each(Object.entries(FILLINGS))('typing %s completes the draft', (_, fill) => {
    for (const wrap of WRAPPINGS) {
      const filled = wrap(fill(template, answer));
      for (const posts of [[idea, filled], [`${idea}\n\n${filled}`]]) {
        const { missingDetails, inputs } = fieldsOf(posts, options);
        expect(missingDetails).toEqual([]);
        expect(inputs).toEqual([expect.stringMatching(`^\\(?${answer}\\)?$`)]);
      }
    }
  });

  test('one fenced section can be added to a body that has the rest', () => {
    const body = proposal({ criteria: '' });
    const filled = templateFor(draftOf(body), language).replace(PLACEHOLDER, answer);
    expect(gapFields(`${body}\n\n${WRAPPINGS[1](filled)}`)).toEqual([]);
  });

  test('our labels and questions are read as their fields', () => {
    const asked = GAP_FIELDS.filter((field) => !['instructions', 'package', 'packs'].includes(field)).map(
      (field) => [field, gapQuestion(field, language)],
    );
    const labelled = [...LIST_FIELDS, 'executionPlan', 'tags', 'openQuestions'].map((field) => [
      field,
      fieldLabel(field, language),
    ]);
    for (const [field, label] of [...asked, ...labelled]) {
      const { lists, plan } = read(`### ${label}\n\n${answer}`);
      expect(field === 'executionPlan' ? plan.map(({ text }) => text) : lists[field]).toEqual([answer]);
    }
    expect(read(`### ${intentQuestion(language)}\n\n${answer}`)).toEqual({ intent: answer });
  });
});

test('the template mends an unknown caller and keeps the known ones', () => {
  const body = proposal({ executionPlan: 'Plan: engines.logs -> engines.chart' });
  const filled = templateFor(draftOf(body), 'en').replace(PLACEHOLDER, 'as before');
  expect(enginesOf([body, filled])).toEqual(['engines.logs', 'engines.charts']);
});

test('the template can be added to a body that ends in its examples', () => {
  const body = proposal({ inputs: '' });
  expect(gapFields(`${body}\n\n${templateFor(draftOf(body), 'en').replace(PLACEHOLDER, 'ticker')}`)).toEqual(
    [],
  );
});

test('a complete draft needs no template', () => {
  expect(templateFor(draftOf(proposal()), 'en')).toBe('');
});
