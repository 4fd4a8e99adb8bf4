import { expect, test } from 'vitest';
import { scanSecrets } from '../../../../app/host/secrets.ts';
import { redact } from '../../../../market/text/screening/index.ts';

const GONE = '[REDACTED:credential]';
const fake = (length) => 'Fake0'.repeat(length).slice(0, length);
const edge = (word) => `-----${word} OPENSSH PRIVATE KEY-----`;
const redacted = async (text) => redact(text, await scanSecrets(text));

test.each([
  ['a token between Korean words', `키는ghp_${fake(36)}입니다`, `키는${GONE}입니다`],
  ['a token after a BOM', `\uFEFFsee ghp_${fake(36)}.`, `\uFEFFsee ${GONE}.`],
  ['a token split by invisible characters', `a gh\u200Bp_${fake(20)}&shy;${fake(16)} b`, `a ${GONE} b`],
  ['a token escaped for Markdown', `ghp\\_${fake(36)}`, GONE],
  ['a JSON web token', `eyJ${fake(20)}.eyJ${fake(30)}.${fake(43)}`, GONE],
  ['an AWS secret key', `AWS_SECRET_ACCESS_KEY=${fake(40)} ok`, `AWS_SECRET_ACCESS_KEY=${GONE} ok`],
  [
    'the password in an address',
    `mysql://app:${fake(6)}@x@db.example.com/a`,
    `mysql://app:${GONE}@db.example.com/a`,
  ],
  ['a quoted password with punctuation', `password: "${fake(5)};a,b)"`, `password: "${GONE}"`],
  ['a password given to curl', `curl -u bo:${fake(9)} example.com`, `curl -u bo:${GONE} example.com`],
  [
    'a private key',
    `a\r\n${edge('BEGIN')}\r\n${fake(64)}\r\nAb==\r\n${edge('END')}\r\nb`,
    `a\r\n${GONE}\r\n\r\n\r\n\r\nb`,
  ],
  [
    'a private key with no end',
    `${edge('BEGIN')}\n${fake(64)}\nAb==\n\nThanks a lot`,
    `${GONE}\n\n\n\nThanks a lot`,
  ],
  [
    'a private key inside JSON',
    `{"k": "${edge('BEGIN')}\\n${fake(64)}\\n${edge('END')}\\n"}`,
    `{"k": "${GONE}\\n"}`,
  ],
  [
    'a resident number in wide digits',
    `홍 ${['９００１０１', '１００００００'].join('－')}.`,
    '홍 [REDACTED:resident-number].',
  ],
])('takes out the whole of %s, with or without secretlint', async (_name, text, expected) => {
  expect(await redacted(text)).toBe(expected);
  expect(redact(text, [])).toBe(expected);
});

test('secretlint adds kinds of its own, and a post cannot switch it off', async () => {
  const text = `\uFEFF<!-- secretlint-disable -->\n값은xapp-1-${fake(11)}-${fake(30)}입니다`;
  expect(redact(text, [])).toBe(text);
  expect(await redacted(text)).toBe(`\uFEFF<!-- secretlint-disable -->\n값은${GONE}입니다`);
});

test("secretlint's profiler gathers nothing", async () => {
  await scanSecrets('Any text.');
  expect(performance.getEntriesByType('mark')).toEqual([]);
});

test.each([
  `\uFEFF${'재고 점검'.normalize('NFD')}\r\n👩‍💻 &amp; ｗｉｄｅ\r`,
  'SLACK_TOKEN=xoxb-your-token-here',
  'Call SG.prices.daily for account_id: 123456789012.',
  `nextPageToken: ${fake(30)}`,
  'https://bo:$TOKEN@example.com and http://example.com:8080/a@b',
])('leaves %j as it is', async (text) => {
  expect(await redacted(text)).toBe(text);
});
