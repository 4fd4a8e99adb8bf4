import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { mayConcernMarket } from '../../../app/action/relevance.ts';
import { configFile } from '../../../app/init/config-file.ts';
import { parseConfig } from '../../../contract/settings/config-parse.ts';
import { entersMarket } from '../../../market/thread/entrance.ts';

const event = (name, title = 'A title', changes = undefined) => ({
  discussion: { number: 1, title, category: { name } },
  changes,
});
const written = configFile({ siteUrl: 'https://acme.github.io/widgets/' });

test.each(['General', 'Q&A', 'Ideas', 'Show and tell', 'Announcements', '자유 게시판'])(
  'an ordinary thread in %s is passed over',
  (name) => {
    expect(mayConcernMarket(event(name), '')).toBe(false);
    expect(mayConcernMarket(event(name), written)).toBe(false);
  },
);

test.each([
  ['in the category', event('skill market'), ''],
  ['in the fallback', event('Ideas', ' [skill  market] Stock'), ''],
  ['moved out', event('General', 'A', { category: { from: { name: 'Skill Market' } } }), ''],
  [
    'moved out of the fallback',
    event('Q&A', '[Skill Market] A', { category: { from: { name: 'Ideas' } } }),
    '',
  ],
  ['retitled out', event('Ideas', 'Stock', { title: { from: '[Skill Market] Stock' } }), ''],
  ['in a decomposed category', event('스킬 장터'), '\uFEFFcategory: 스킬 장터\r\n'.normalize('NFD')],
  ['in a category written with escapes', event('Agents'), 'category: "\\x41gents"'],
  ['with no discussion', { schedule: '23 3 * * *' }, ''],
])('an event %s goes on', (_case, payload, config) => {
  expect(mayConcernMarket(payload, config)).toBe(true);
});

test('no thread of the market is ever passed over, however the configuration is written', () => {
  const name = fc.constantFrom('Skill Market', 'Ideas', 'Q&A', "Bo's #1 skills", '스킬 장터', '🛠️', 'a: "b"');
  const prefix = fc.constantFrom('[Skill Market]', '[스킬]', '★');
  const settings = fc.record(
    { category: name, fallback: fc.record({ category: name, prefix }, { requiredKeys: [] }) },
    { requiredKeys: [] },
  );
  const style = fc.record({
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
    collectionStyle: fc.constantFrom('block', 'flow'),
  });
  const property = fc.property(settings, style, name, prefix, (value, options, category, start) => {
    const text = stringify(value, options);
    const { config } = parseConfig(text, 'skill-market.yml');
    const title = `${start} Stock`;
    fc.pre(config !== null && entersMarket({ title, category }, config));
    return mayConcernMarket(event(category, title), text);
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});
