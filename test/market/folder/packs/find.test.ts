import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findPackParts } from '../../../../market/folder/packs/index.ts';
import { checkPacks } from '../../../../market/thread/preview-packs.ts';
import { editJson, packText } from '../../../support/packs.ts';

const SERVER = 'https://github.example';
const find = (text) => findPackParts(text, SERVER);
const [V1, V2, V3] = ['v1', 'v2', 'v3'].map((format) => packText(`${format}/valid.pack.md`));
const F = '```';
const crlf = (text) => text.replaceAll('\n', '\r\n');
const quoted = (text) => text.replace(/^/gm, '> ');
const words = (text) => text.split(/\s+/).filter(Boolean).join(' ');

it('leaves ordinary text as it is', () => {
  const text = 'What is eolgae?\r\n```json\r\n{"format": "csv"}\r\n```\r\n';
  expect(find(text)).toEqual({ pasted: [], uploads: [], results: [], storable: text, rest: text });
});

describe('a pasted Pack', () => {
  const PACKS = {
    v1: V1,
    v2: V2,
    v3: V3,
    'a Markdown asset': packText('v2/markdown-asset.pack.md'),
    'headings in code': packText('v1/headings-in-code.pack.md'),
    'a plain block in the middle': V1.replace('Nothing is saved or sent.', `${F}\nplain\n${F}`),
    'a plain block at the end': `${V3}\n${F}\nplain\n${F}\n`,
  };
  const WAYS = {
    bare: (pack) => pack,
    'in three backticks': (pack) => `${F}\n${pack}${F}\n`,
    'in four, with a blank line': (pack) => `${F}\`markdown\n${pack}\n${F}\`\n`,
    'in tildes': (pack) => `~~~md\n${pack}~~~\n`,
  };

  describe.each(Object.entries(WAYS))('%s', (_, wrap) => {
    it.each(Object.entries(PACKS))('is its file again: %s', (_name, pack) => {
      const post = `### Pack\n\n${wrap(pack)}\n### Inputs\n\n- a list\n`;
      for (const text of [post, crlf(post)]) {
        const { pasted, results, storable, rest } = find(text);
        expect({ pasted: pasted.map((each) => each.text), results, storable }).toEqual({
          pasted: [pack],
          results: [],
          storable: text,
        });
        expect(words(rest)).toBe('### Pack ### Inputs - a list');
        expect(rest.split('\n')).toHaveLength(post.split('\n').length);
      }
    });

    it('is told from the next one, and from a command', () => {
      const { pasted, rest } = find(`${wrap(V1)}\n${wrap(V2)}\n/market adopt`);
      expect(pasted).toEqual([{ text: V1 }, { text: V2 }]);
      expect(words(rest)).toBe('/market adopt');
    });
  });

  const ending = (section) => V3.replace('Google asks for approval once.', section);

  it.each([
    ['words after a blank line', `${V3}\nThanks for looking!`],
    ['words on the next line', `${V3}Thanks for looking!`],
    ['words after a list', `${ending('- one\n- two')}Thanks`],
    ['a list after a paragraph', `${V3}\n- Is this right?`],
    ['a subheading', `${V3}\n### Question`],
  ])('is refused when bare, with %s, and fine in a wrapper', (_, text) => {
    expect(checkPacks(find(text).pasted, 'en')).toMatchObject([
      { status: 'invalid', findings: [{ code: 'PACK_END_UNCLEAR', line: text.split('\n').length }] },
    ]);
    expect(checkPacks(find(`${F}\`\n${text}\n${F}\``).pasted, 'en')).toMatchObject([{ status: 'valid' }]);
  });

  it.each([
    'One line.',
    'A paragraph that is\nwrapped.',
    '- one\n  more\n\n- two',
    'It cannot:\n\n1. print\n2. save',
    '| a |\n| - |\n| b |',
  ])('may be bare, alone or in a field, if it ends in %j', (section) => {
    for (const text of [ending(section), `### Pack\n\n${ending(section)}\n### Inputs\n\nA list.`])
      expect(find(text).pasted).toEqual([{ text: ending(section) }]);
  });

  it('keeps prose before the manifest inside a wrapper, and leaves the blocks after it', () => {
    const { pasted, rest } = find(`${F}\nRead me.\n${V3}${F}\nAlso:\n${F}json\n{}\n${F}`);
    expect(pasted).toEqual([{ text: `Read me.\n${V3}` }]);
    expect(words(rest)).toBe(`Also: ${F}json {} ${F}`);
  });

  it('ends at a longer wrapper even if a block of its own is left open', () => {
    const { pasted, rest } = find(`${F}\`\n${V3}${F}text\nopen\n${F}\`\nThanks`);
    expect(pasted).toEqual([{ text: `${V3}${F}text\nopen\n` }]);
    expect(words(rest)).toBe('Thanks');
  });

  it.each([
    ['a quote', quoted(V3)],
    ['an HTML comment', `<!--\n\n${V3}\n-->`],
    ['a blockquote element', `<blockquote>\n\n${V3}\n</blockquote>`],
    ['the copy of an e-mail', `Thanks!\n\n-----Original Message-----\n${V3}`],
  ])('counts for nothing in %s', (_, text) => {
    expect(find(text).pasted).toEqual([]);
  });

  it('counts after a comment, or a mention of one in code', () => {
    expect(find(`<!-- hint -->\nType \`<!--\` to hide.\n${V3}`).pasted).toEqual([{ text: V3 }]);
  });
});

describe('an upload', () => {
  const at = (name, id = 7) => `${SERVER}/user-attachments/files/${id}/${name}`;

  it.each([
    [`[한글.pack.md](${at('default.md')})`.normalize('NFD'), at('default.md'), '한글.pack.md'],
    [`See [[팀] a (1).md](${at('a.1.md')}).`, at('a.1.md'), '[팀] a (1).md'],
    [`[my\\_tool](${at('pack.md')} "title")`, at('pack.md'), 'my_tool'],
    [`It is at ${at('a.PACK.MD')}.`, at('a.PACK.MD'), 'a.PACK.MD'],
    [`<a href="${SERVER}/acme/tools/files/7/a.md">it</a>`, `${SERVER}/acme/tools/files/7/a.md`, 'a.md'],
  ])('is found in %s', (text, url, fileName) => {
    expect(find(`${text}\r\n${text}`).uploads).toEqual([{ url, fileName }]);
  });

  const link = `[a.pack.md](${at('a.pack.md')})`;
  it('is no part of the description when it stands alone on its line', () => {
    const kept = `See ${link}\n[notes.md](${at('notes.md')})`;
    expect(find(`${link}\r\n${kept}`).rest).toBe(`\n${kept}`);
  });

  it.each([
    `> ${link}`,
    `> said\n${link}`,
    `<!-- ${link} -->`,
    `\`${link}\``,
    `${F}\n${link}\n${F}`,
    `${V3}${link}`,
    `[a.csv](${at('a.csv')})`,
    link.replace('github.example', 'github.example.test'),
    link.replace('github.example', 'github.example@other.example'),
    link.replace('https', 'http'),
    link.replace('files/7', 'files/7/../../../acme/files'),
    `[a.pack.md](${SERVER}/acme/tools/blob/main/files/7/a.pack.md)`,
  ])('is not found in case %#', (text) => {
    expect(find(text).uploads).toEqual([]);
  });
});

describe('a posted result', () => {
  const PRIVATE = 'Hollybrook';
  const RESULT = editJson(packText('results/same.json'), (result) => {
    result.customization.nursery = PRIVATE;
    result.decisions = [`${PRIVATE} } likes green`];
  });
  const reordered = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(RESULT)).reverse()), null, 2);
  const around = (text) => `It works.\n\n${text}\n\n/market reviewed`;

  it.each([
    ['its own block', `${F}eolgae-result\n${RESULT}\n${F}`],
    ['a block in capitals, inside a wrapper', `${F}\`md\n${F}Eolgae-Result\n${RESULT}\n${F}\n${F}\``],
    ['a json block', `${F}json\n${RESULT}\n${F}`],
    ['a block in a list', `1. ${F}json\n${RESULT.replace(/^/gm, '   ')}\n   ${F}`],
    ['bare JSON', RESULT],
    ['bare JSON, with its format last', reordered],
    ['one line', `Result: ${JSON.stringify(JSON.parse(RESULT))} Done.`],
    ['inline code', `\`${JSON.stringify(JSON.parse(reordered))}\``],
    ['a folded area', `<details><summary>Result</summary>\n\n${RESULT}\n</details>`],
  ])('is taken out of %s', (_, posted) => {
    for (const text of [around(posted), crlf(around(posted))]) {
      const { results, storable } = find(text);
      expect(results).toHaveLength(1);
      expect(JSON.parse(results[0].text.replace(/^`.*/gm, ''))).toEqual(JSON.parse(RESULT));
      expect(storable).not.toMatch(/Hollybrook|Basil/);
      expect(words(storable)).toMatch(/^It works\..*\/market reviewed$/);
      expect(storable.split('\n')).toHaveLength(text.split('\n').length);
    }
  });

  it.each([
    ['cut off', RESULT.slice(0, -12)],
    ['without its start', RESULT.slice(60)],
    ['with a brace too many', RESULT.replace('"tests"', '}}"tests"')],
    ['with a line break in a string', RESULT.replace('} likes', `\n\n${PRIVATE}`)],
    ['in curly quotes', RESULT.replaceAll('"', '“')],
    ['with no JSON at all in its block', `${F}eolgae-report\n${PRIVATE}\n${F}`],
  ])('leaves no value behind when it is %s', (_, posted) => {
    const { results, storable } = find(around(posted));
    expect(results.length).toBeGreaterThan(0);
    expect(words(storable)).toBe('It works. /market reviewed');
  });

  it.each([quoted(RESULT), quoted(`${F}eolgae-result\n${RESULT}`), `<!--\n${RESULT}\n-->`])(
    'is blanked but not counted when quoted or hidden (%#)',
    (posted) => {
      const { results, storable } = find(around(posted));
      expect(results).toEqual([]);
      expect(storable).not.toContain(PRIVATE);
      expect(storable).toContain('/market reviewed');
    },
  );

  it('is told from the golden record of a Pack before it', () => {
    const { pasted, results, storable } = find(`${V2}\n${F}eolgae-result\n${RESULT}\n${F}\n`);
    expect(pasted).toEqual([{ text: V2 }]);
    expect(results).toHaveLength(1);
    expect(storable).not.toContain(PRIVATE);
  });

  it('is not seen in talk about the format', () => {
    const text = 'Is "format": "eolgae.check-result.v1" right?';
    expect(find(text)).toMatchObject({ results: [], storable: text });
  });

  it('leaves a post that reads the same again, in any company', () => {
    const pieces = fc.constantFrom(
      V3,
      V2,
      RESULT,
      reordered,
      RESULT.slice(0, -12),
      quoted(RESULT),
      F,
      `${F}json`,
      `${F}eolgae-result`,
      `${F}\``,
      '<!--',
      '-->',
      '### Inputs',
      'Thanks',
      '',
      '{',
      '/market adopt',
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 6 }), (chosen) => {
        const text = chosen.join('\n');
        const first = find(text);
        expect(first.storable).not.toContain(PRIVATE);
        expect(first.storable.split('\n')).toHaveLength(text.split('\n').length);
        expect(find(first.storable)).toEqual({ ...first, results: [] });
      }),
      { seed: 5, numRuns: 600 },
    );
  });
});
