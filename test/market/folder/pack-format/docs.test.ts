import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PATIENCE_MS } from '../../../../app/check/pack-tests/measure.ts';
import { UPLOAD_TIMEOUT_MS } from '../../../../app/sources/uploads.ts';
import { validatePack } from '../../../../market/folder/pack-format/index.ts';
import { MESSAGES } from '../../../../market/words/tables/pack-format.ts';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

it('lists every code in the guide', () => {
  const guide = read('docs/packs.md');
  expect(Object.keys(MESSAGES.en.rules).filter((code) => !guide.includes(`\`${code}\``))).toEqual([]);
});

it("shows an assistant manifests that lack only their Pack's text", () => {
  const manifests = read('skills/write-a-pack/SKILL.md').match(/```eolgae-pack\n.*?\n```/gs);
  const packs = manifests.map((manifest) => validatePack(manifest));
  expect(packs.map(({ format }) => format)).toEqual(['v2', 'v3']);
  expect(
    packs.flatMap(({ findings }) => findings).filter(({ code }) => /INVALID|FIELD|JSON/.test(code)),
  ).toEqual([]);
});

it('states the time limits as they are', () => {
  const guide = read('docs/packs.md').replace(/ +/g, ' ');
  expect(guide).toContain(`| Fetching an upload | ${UPLOAD_TIMEOUT_MS / 1000} s,`);
  expect(guide).toContain(`hangs | ${PATIENCE_MS / 1000} s; ${(2 * PATIENCE_MS) / 1000} s |`);
});
