import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { discussionForm } from '../../../app/init/form.ts';
import { DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import {
  discussionAddress,
  MAX_TITLE_LENGTH,
  MAX_URL_LENGTH,
} from '../../../site/src/scripts/propose/address.ts';

const FALLBACK = {
  url: 'https://github.example/a/b/discussions/new?category=ideas',
  titlePrefix: '[Skill Market] ',
};
const paramsOf = (...given) => new URL(discussionAddress(...given).href).searchParams;

test('a text is left out of the address just past the limit', () => {
  const room = MAX_URL_LENGTH - discussionAddress(FALLBACK, 'T', 'x').href.length + 1;
  expect(discussionAddress(FALLBACK, 'T', 'x'.repeat(room)).holdsText).toBe(true);
  expect(discussionAddress(FALLBACK, 'T', 'x'.repeat(room + 1))).toEqual({
    holdsText: false,
    href: `${FALLBACK.url}&title=%5BSkill+Market%5D+T`,
  });
});

test('the text goes into the one required field of the form that init writes', () => {
  const { body } = parse(discussionForm({ config: DEFAULT_CONFIG, catalog: null }, 'en'));
  const required = body.filter((field) => field.validations?.required).map(({ id }) => id);
  const params = paramsOf({ ...FALLBACK, titlePrefix: '' }, 'T', 'text');
  expect([...params.keys()]).toEqual(['category', 'title', ...required]);
});

test("a title has the prefix once, and stays within GitHub's limit", () => {
  expect(paramsOf(FALLBACK, '[skill market] Stock', '').get('title')).toBe('[skill market] Stock');
  expect(paramsOf(FALLBACK, 'x'.repeat(300), '').get('title')).toHaveLength(MAX_TITLE_LENGTH);
});
