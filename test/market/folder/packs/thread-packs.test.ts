import { describe, expect, it } from 'vitest';
import { sha256, toBytes, toText } from '../../../../contract/text.ts';
import { basisOf } from '../../../../market/folder/packs/basis.ts';
import { MAX_KEPT_FINDINGS } from '../../../../market/folder/packs/findings.ts';
import {
  inspectPack,
  judgePosted,
  MAX_PACKS,
  packGaps,
  selectPacks,
} from '../../../../market/folder/packs/index.ts';
import { redact } from '../../../../market/text/screening/index.ts';
import { codesOf, editJson, FAKE_RESIDENT_NUMBER, packText } from '../../../support/packs.ts';

const [V1, V2, V3] = ['v1', 'v2', 'v3'].map((format) => packText(`${format}/valid.pack.md`));

const inspect = (text, fileName = null) =>
  inspectPack(
    {
      fileName: fileName ?? 'pasted.pack.md',
      url: fileName && 'https://github.example/user-attachments/files/1/default.md',
      content: ['too-large', 'unavailable'].includes(text) ? text : toBytes(text),
    },
    'en',
  );
const pack = (text, fileName) => inspect(text, fileName).pack;

describe('inspectPack', () => {
  it('keeps a valid Pack byte for byte, with its core record', () => {
    const text = packText('v2/bom-crlf.pack.md');
    const { pack: found, objects } = inspect(text, '이름표.md');
    expect(found).toMatchObject({
      status: 'valid',
      format: 'v2',
      packId: 'plant-tags',
      version: '1.2.0',
      sha256: sha256(text),
    });
    expect(objects.map(sha256)).toEqual([found.sha256, found.core]);
    expect(JSON.parse(toText(objects[1]))).toMatchObject({
      format: 'eolgae.pack-core.v1',
      sha256: found.sha256,
    });
  });

  it('keeps nothing of an invalid one but its id and findings', () => {
    expect(inspect(packText('v2/broken-manifest.pack.md'))).toMatchObject({
      pack: { status: 'invalid', packId: 'plant-tags', name: null, findings: [{ code: 'MANIFEST_JSON' }] },
      objects: [],
    });
  });

  it('takes an upload for a Pack by its name or its content', () => {
    for (const content of ['# Notes', 'unavailable', 'too-large'])
      expect(inspect(content, 'notes.md')).toBeNull();
    expect(codesOf(pack('# Notes', 'a.pack (1).md'))).toContain('MANIFEST_MISSING');
    expect(codesOf(pack(packText('v1/manifest-not-first.pack.md'), 'notes.md'))).toEqual([
      'MANIFEST_MISSING',
    ]);
    expect(codesOf(pack('too-large', 'a.pack.md'))).toEqual(['PACK_TOO_LARGE']);
    expect(pack('unavailable', 'a.pack.md').status).toBe('unavailable');
  });

  it('does not let redaction make a pasted Pack valid', () => {
    expect(pack(redact(`${V3}${FAKE_RESIDENT_NUMBER}\n`, []))).toMatchObject({
      status: 'invalid',
      findings: [{ code: 'RESIDENT_ID', line: 30 }],
    });
  });

  it('keeps errors before warnings when there are too many findings', () => {
    const { findings } = pack(`${V3}${'a@b.example\n'.repeat(MAX_KEPT_FINDINGS)}[확인 필요]`);
    expect(findings).toHaveLength(MAX_KEPT_FINDINGS);
    expect(findings.at(-1).code).toBe('UNANSWERED');
  });
});

describe('selectPacks', () => {
  const noId = V3.replace('bicycle-loans', 'Bicycle Loans');

  it.each([
    ['a new version', pack(V3, 'a.pack.md'), pack(V3.replace('0.9.1', '1.0.0'), 'b.pack.md')],
    ['a faulty new version', pack(V3), pack(V3.replace('0.9.1', '1'))],
    ['a second download of the same file', pack(noId, '자전거.pack.md'), pack(V3, '자전거.pack (1).md')],
    ['a mended paste', pack(noId), pack(V3)],
    ['an upload of a faulty paste', pack(noId), pack(V3, 'a.pack.md')],
    ['the pasted copy that was asked for', pack('unavailable', 'a.pack.md'), pack(V3)],
  ])('lets %s replace the earlier one', (_, earlier, later) => {
    expect(selectPacks([earlier, later])).toEqual({ packs: [later], overLimit: false });
  });

  it.each([
    ['a valid Pack of the same file name', pack(V1, 'a.pack.md'), pack(V3, 'a.pack.md')],
    ['a faulty Pack of another id', pack(V1.replace('1.4.0', '1')), pack(V3)],
    ['a faulty upload of another name', pack(noId, 'a.pack.md'), pack(V1, 'b.pack.md')],
  ])('keeps %s', (_, earlier, later) => {
    expect(selectPacks([earlier, later]).packs).toEqual([earlier, later]);
  });

  it('has a gap for each faulty Pack, and for one too many', () => {
    const many = Array.from({ length: MAX_PACKS + 1 }, (_, index) =>
      pack(V3.replace('bicycle-loans', `pack-${index}`)),
    );
    expect(packGaps(selectPacks(many.slice(1)), 'en')).toEqual([]);
    expect(packGaps(selectPacks(many), 'en')).toEqual([
      { field: 'packs', detail: expect.stringContaining('at most 5') },
    ]);
    const faulty = [pack(packText('v2/bad-hash.pack.md')), pack('unavailable', 'a.pack.md')];
    expect(packGaps(selectPacks(faulty), 'ko').map(({ detail }) => detail)).toEqual([
      expect.stringMatching(/plant-tags.*ASSET_HASH_MISMATCH/),
      expect.stringMatching(/a\.pack\.md.*붙여 넣어/),
    ]);
  });
});

describe('judgePosted', () => {
  const kept = [packText('v2/bom-crlf.pack.md'), V3, V2, V1].map((text) => {
    const { pack, objects } = inspect(text);
    return { pack, bytes: objects.find((bytes) => sha256(bytes) === basisOf(pack)) };
  });
  const statuses = ({ tests }) => tests.map(({ status }) => status);

  it('judges against the Pack that the result names, and keeps no value', () => {
    expect(judgePosted(packText('results/customization-not-applied.json'), kept, 'en')).toEqual({
      type: 'result',
      pack: sha256(V2),
      findings: [],
      tests: [
        { test: 'T1', status: 'fail' },
        { test: 'T2', status: 'pass' },
        { test: 'T3', status: 'fail' },
      ],
    });
  });

  it("still judges by a stored Pack that today's rules would refuse", () => {
    const old = V1.replace('{#limits}', '');
    expect(pack(old).status).toBe('invalid');
    const stored = { pack: { ...pack(V1), sha256: sha256(old) }, bytes: toBytes(old) };
    const report = packText('reports/one-failure.md').replace(sha256(V1), sha256(old));
    expect(statuses(judgePosted(report, [stored], 'en'))).toEqual(['pass', 'fail', 'pass']);
  });

  it("takes a report's word, without its notes", () => {
    const verdict = judgePosted(packText('reports/one-failure.md'), kept, 'en');
    expect([verdict.type, verdict.pack, statuses(verdict)]).toEqual([
      'report',
      sha256(V1),
      ['pass', 'fail', 'pass'],
    ]);
    expect(JSON.stringify(verdict)).not.toMatch(/Wrong weight|35 g/);
  });

  it.each([
    ['RESULT_JSON', packText('results/cut-off.txt'), kept],
    ['RESULT_PACK_MISMATCH', packText('results/same.json'), kept.slice(0, 1)],
    ['RESULT_PACK_MISMATCH', packText('results/same.json'), []],
    ['REPORT_PACK_MISMATCH', packText('reports/one-failure.md'), kept.slice(0, 3)],
    [
      'RESIDENT_ID',
      redact(
        editJson(packText('results/same.json'), (result) =>
          Object.assign(result, { decisions: [FAKE_RESIDENT_NUMBER] }),
        ),
        [],
      ),
      kept,
    ],
  ])('refuses with %s', (code, text, packs) => {
    expect(judgePosted(text, packs, 'en')).toMatchObject({ pack: null, tests: [], findings: [{ code }] });
  });
});
