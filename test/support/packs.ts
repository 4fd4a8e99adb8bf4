import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { coreRecord, validatePackV2 } from '../../market/folder/pack-format/index.ts';

export const packPath = (file) => fileURLToPath(new URL(`../../fixtures/packs/${file}`, import.meta.url));

/** Two cases need a value that a secret scanner would find, so it is put in here. */
export const FAKE_KEY = ['sk', ...Array(5).fill('FAKE')].join('-');
export const FAKE_RESIDENT_NUMBER = ['000101', '3000000'].join('-');

/** A case's text, BOM and CRLF included. */
export const packText = (file) =>
  readFileSync(packPath(file), 'utf8')
    .replace('{{resident number}}', FAKE_RESIDENT_NUMBER)
    .replace('{{encoded key}}', btoa(`key ${FAKE_KEY}`));

export const PACK_CASES = JSON.parse(packText('index.json'));

export const coreOf = (text) => coreRecord(validatePackV2(text), text).core;

export const codesOf = ({ findings }, severity = 'error') =>
  findings.filter((finding) => finding.severity === severity).map(({ code }) => code);

/** The text with the JSON of its `nth` block of `language` changed in place by `change`. */
export function editBlock(text, language, change, nth = 0) {
  let seen = 0;
  return text.replace(new RegExp(`(?<=\`\`\`${language}\n)[^]*?(?=\n\`\`\`)`, 'g'), (json) => {
    if (seen++ !== nth) return json;
    const value = JSON.parse(json);
    change(value);
    return JSON.stringify(value, null, 2);
  });
}

export function editJson(text, change) {
  const value = JSON.parse(text);
  change(value);
  return JSON.stringify(value, null, 2);
}
