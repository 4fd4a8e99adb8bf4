import { describe, expect, it } from 'vitest';
import {
  checksDigest,
  coreRecord,
  detectFormat,
  judgeResult,
  validatePack,
  validateReport,
  validateResult,
} from '../../../../market/folder/pack-format/index.ts';
import { codesOf, coreOf, PACK_CASES, packText } from '../../../support/packs.ts';

describe('the Pack cases', () => {
  it.each(PACK_CASES.validate)('$file: $why', (expected) => {
    const text = packText(expected.file);
    const pack = validatePack(text);
    expect(detectFormat(text)).toBe(expected.format);
    expect(pack).toMatchObject({ ok: expected.ok, format: expected.format });
    expect(codesOf(pack)).toEqual(expect.arrayContaining(expected.codes));
    expect(codesOf(pack, 'warning')).toEqual(expect.arrayContaining(expected.warnings ?? []));
    if (expected.line)
      expect(pack.findings.find(({ code }) => code === expected.codes[0]).line).toBe(expected.line);
    if (expected.checks_sha256) expect(checksDigest(pack)).toBe(expected.checks_sha256);
    if (expected.core) expect(coreRecord(pack, text).core).toEqual(JSON.parse(packText(expected.core)));
    if ('autoInstall' in expected) expect(pack.autoInstall).toBe(expected.autoInstall);
    expect(validatePack(Buffer.from(text))).toEqual(pack);
  });

  it.each(PACK_CASES.judge)(
    '$result: $why',
    ({ pack, result, ok, codes = [], summary, coverage, customized }) => {
      const core = coreOf(packText(pack));
      const checked = validateResult(packText(result), core);
      expect(checked.ok).toBe(ok);
      expect(codesOf(checked)).toEqual(codes);
      if (!ok) return;
      const expected = { ...summary, ...(coverage && { coverage }), ...(customized && { customized }) };
      expect(judgeResult(core, checked.result)).toMatchObject(expected);
    },
  );

  it.each(PACK_CASES.report)('$report: $why', ({ pack, report, ok, codes }) => {
    const checked = validateReport(packText(report), validatePack(packText(pack)));
    expect(checked.ok).toBe(ok);
    expect(codesOf(checked)).toEqual(codes);
  });
});
