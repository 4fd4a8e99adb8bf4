import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  MAX_FINDINGS_PER_CODE,
  MAX_JSON_DEPTH,
  MAX_JSON_VALUES,
  MAX_PACK_BYTES,
} from '../../../../contract/pack/terms.ts';
import { sha256, toText } from '../../../../contract/text.ts';
import { withGolden } from '../../../../market/folder/pack-format/golden.ts';
import {
  checksDigest,
  coreRecord,
  detectFormat,
  fixRequest,
  judgeResult,
  parseAssets,
  validatePack,
  validatePackV1,
  validatePackV3,
  validateResult,
} from '../../../../market/folder/pack-format/index.ts';
import {
  codesOf,
  coreOf,
  editBlock,
  editJson,
  FAKE_KEY,
  PACK_CASES,
  packText,
} from '../../../support/packs.ts';

const [V1, V2, V3] = ['v1', 'v2', 'v3'].map((format) => packText(`${format}/valid.pack.md`));
const SAME = packText('results/same.json');
const SEEDED = { seed: 5, numRuns: 400 };

it('places a manifest that is cut off on its last line', () => {
  const { findings } = validatePack('```eolgae-pack\n{\n"name": "a",\n"version":\n```\n');
  expect(findings).toContainEqual(expect.objectContaining({ code: 'MANIFEST_JSON', line: 4 }));
});

describe('findings', () => {
  const faulty = V1.replace('"1.4.0"', '"1.4"')
    .replace('Nothing is saved or sent.', FAKE_KEY)
    .replace('"count":3', '"count":-3');

  it('are all reported at once, in the order of the file, each on its line', () => {
    const places = validatePack(faulty).findings.map(({ code, line }) => [code, line]);
    expect(places).toEqual([
      ['VERSION_INVALID', 6],
      ['SECRET', 55],
      ['EXPECT_INVALID', 71],
    ]);
  });

  it('make a fix request in either language', () => {
    expect(fixRequest(validatePack(faulty).findings)).toContain(
      '- Line 71, EXPECT_INVALID: [1].count must be 0 or more.',
    );
    const korean = fixRequest(validatePack(faulty, { language: 'ko' }).findings, 'ko');
    expect(korean).toContain('- 55번째 줄, SECRET: 키, 토큰 또는 비밀번호로 보입니다.');
    expect(korean).not.toContain(FAKE_KEY);
    expect(fixRequest([])).toBe('');
  });

  it('name the cause when lines end in CR, or a result is in another kind of block', () => {
    expect(validatePack(V1.replaceAll('\n', '\r')).findings[0].message).toContain('CR alone');
    expect(validateResult(`Here:\n~~~json\n${SAME}~~~`, coreOf(V2)).findings).toMatchObject([
      { code: 'RESULT_JSON', line: 2, message: expect.stringContaining('not marked eolgae-result') },
    ]);
  });

  it('name the format that a validator of its own expects', () => {
    expect(codesOf(validatePackV1(V2))).toContain('FORMAT_MISMATCH');
    expect(codesOf(validatePackV3(V1))).toContain('FORMAT_MISMATCH');
  });

  it('do not ask a v3 Pack with a broken manifest for the sections of v1', () => {
    expect(codesOf(validatePack(V3.replace('"name"', 'name')))).toEqual(['MANIFEST_JSON']);
  });
});

describe('limits', () => {
  const withKey = (json) => validatePack(V1.replace('{\n', () => `{"more":${json},\n`));
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

  it('refuse deep or crowded JSON by name', () => {
    expect(withKey(nested(MAX_JSON_DEPTH - 1)).ok).toBe(true);
    expect(withKey(JSON.stringify('\\"['.repeat(1000))).ok).toBe(true);
    for (const depth of [MAX_JSON_DEPTH, 900_000])
      expect(withKey(nested(depth)).findings[0].message).toContain('128 levels');
    expect(withKey(`[${Array(MAX_JSON_VALUES).fill(0)}]`).findings[0].message).toContain('150000 values');
  });

  it('keep the format of a Pack that is too large', () => {
    expect(validatePack(V2 + ' '.repeat(MAX_PACK_BYTES))).toMatchObject({
      format: 'v2',
      packId: 'plant-tags',
      ok: false,
    });
  });

  it('list a code only so often', () => {
    const { findings } = validatePack(V1 + 'a@b.example\n'.repeat(MAX_FINDINGS_PER_CODE + 1));
    expect(findings).toHaveLength(MAX_FINDINGS_PER_CODE);
  });

  it.each(['a.', 'a@', '#', ' ', '{#', 'token="1', '\u0301\u0316'])(
    'hold for a heading of 2 MB of %j',
    (unit) => {
      const filler = unit.repeat((MAX_PACK_BYTES - 9000) / Buffer.byteLength(unit));
      expect(validatePack(`${V2}## a@${filler}!`).ok).toBe(true);
    },
  );
});

describe('assets and the core record', () => {
  it('decodes assets whether or not the Pack is valid', () => {
    const assets = parseAssets(packText('v2/no-golden.pack.md'));
    expect([...assets.keys()]).toEqual(['herbs.txt', 'roots.txt', 'leaf.pbm']);
    expect(toText(assets.get('roots.txt').bytes)).toBe('Carrot\nRadish\n');
  });

  it('keeps each asset by its hash, and hashes the Pack as received', () => {
    const text = packText('v2/bom-crlf.pack.md');
    const { core, blobs } = coreRecord(validatePack(text), text);
    expect(core).toMatchObject({ sha256: sha256(text), bytes: Buffer.byteLength(text) });
    expect(core.manifest.assets.map((asset) => blobs[asset.sha256])).toEqual([
      { encoding: 'utf8', content: 'Basil\nThyme\n깻잎' },
      { encoding: 'utf8', content: 'Carrot\nRadish\n' },
      { encoding: 'base64', content: 'UDQKOCA0Chh+/xg=' },
    ]);
  });

  it('digests scalars as JSON.stringify writes them', () => {
    const checks = [{ test: 'a', b: '\ud800', 10: 1, 9: 1e21 }, { test: 'T' }];
    expect(checksDigest({ checks })).toBe(
      sha256('[{"test":"T"},{"10":1,"9":1e+21,"b":"\\ud800","test":"a"}]'),
    );
  });

  it.each(['valid', 'bom-crlf', 'wrapped', 'markdown-asset', 'no-golden'])(
    'writes a golden record into %s',
    (name) => {
      const text = packText(`v2/${name}.pack.md`);
      const golden = { ...coreOf(V2).golden, environment: { ai: 'Another', runtime: 'Chromium' } };
      const renewed = withGolden(text, golden);
      expect(validatePack(renewed).golden).toEqual(golden);
      expect(withGolden(renewed, golden)).toBe(renewed);
      expect(renewed.startsWith(text.slice(0, 4000))).toBe(true);
      expect(/(?<!\r)\n/.test(renewed)).toBe(name !== 'bom-crlf');
    },
  );
});

describe('judging', () => {
  const judge = (expected, actual, customization = {}) => {
    const core = coreOf(
      editBlock(V2, 'eolgae-result', ({ tests }) =>
        Object.assign(tests[1].observations, { status: expected }),
      ),
    );
    const text = editJson(SAME, (result) => {
      result.pack_sha256 = core.sha256;
      result.tests[1].observations.status = actual;
      Object.assign(result.customization, customization);
    });
    return judgeResult(core, validateResult(text, core).result).tests[1];
  };

  it.each([
    ['깻잎', '깻잎'.normalize('NFD')],
    ['a', 'a '],
    [
      [1, 2],
      [2, 1],
    ],
    [null, false],
  ])('tells %j from %j', (expected, actual) => {
    expect(judge(expected, actual)).toEqual({
      test: 'T2',
      status: 'fail',
      mismatches: [{ id: 'status', expected, actual }],
    });
  });

  it('substitutes in nested arrays but not in objects, whose key order is free', () => {
    const [golden, rebuilt] = [
      [['Bed (A)'], { a: 'Bed (A)', b: 1 }],
      [['Row'], { b: 1, a: 'Bed (A)' }],
    ];
    expect(judge(golden, rebuilt, { bed: 'Row' }).status).toBe('pass');
  });

  it('previews a value of more than 2,000 characters of JSON', () => {
    const [fits, over] = [1998, 1999].map((length) => '🌱'.repeat(length));
    expect(judge(fits, over).mismatches).toEqual([
      { id: 'status', expected: fits, actual: { truncated: true, preview: `"${over}` } },
    ]);
  });

  it('takes __proto__ as any other id', () => {
    const renamed = (text) => text.replaceAll('"can_save"', '"__proto__"').replaceAll('"bed"', '"__proto__"');
    const core = JSON.parse(renamed(JSON.stringify(coreOf(V2))));
    const text = renamed(SAME)
      .replace(core.golden.checks_sha256, checksDigest(core))
      .replace('": false', '": true');
    const { tests, customized } = judgeResult(core, validateResult(text, core).result);
    expect(tests[1].mismatches).toEqual([{ id: '__proto__', expected: false, actual: true }]);
    expect(Object.keys(customized)).toContain('__proto__');
  });
});

describe('fuzzing', () => {
  const CANARY = 'canary';
  const expectSound = ({ ok, findings }, text) => {
    expect(ok).toBe(findings.every(({ severity }) => severity === 'warning'));
    for (const { line, message } of findings) {
      expect(line).toBeGreaterThanOrEqual(1);
      expect(line).toBeLessThanOrEqual(text.split('\n').length);
      expect(message).not.toMatch(/canary|undefined|\[object/);
    }
  };
  const anyValue = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(CANARY, [CANARY], { [CANARY]: CANARY }, { toString: 1 }, undefined),
  );
  const slots = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])])
      : [];
  const spoil = (at, value) => (json) => {
    const [holder, key] = slots(json)[at % slots(json).length];
    holder[key] = value;
  };

  it('survives spliced text', () => {
    const texts = fc.constantFrom(...PACK_CASES.validate.map(({ file }) => packText(file)));
    const bits = fc.constantFrom(
      '',
      '\n```\n',
      '\n~~~eolgae-asset canary\n',
      '\n## canary {#canary}\n',
      '\n### T1\n',
      '\r',
      '"',
      '\\',
      '\0',
      '\ud800',
    );
    const splices = fc.array(fc.tuple(fc.nat(7000), fc.nat(200), bits), { maxLength: 4 });
    fc.assert(
      fc.property(texts, splices, (original, edits) => {
        const text = edits.reduce(
          (now, [at, cut, bit]) => now.slice(0, at) + bit + now.slice(at + cut),
          original,
        );
        const pack = validatePack(text);
        expectSound(pack, text);
        expect(detectFormat(text)).toBe(pack.format);
      }),
      SEEDED,
    );
  });

  it('survives any value in any place of any block, and quotes none', () => {
    const blocks = fc.constantFrom(
      [V1, 'pack'],
      [V1, 'expect'],
      [V2, 'pack'],
      [V2, 'check'],
      [V2, 'result'],
      [V3, 'pack'],
    );
    fc.assert(
      fc.property(blocks, fc.nat(), anyValue, ([original, block], at, value) => {
        const text = editBlock(original, `eolgae-${block}`, spoil(at, value));
        expectSound(validatePack(text), text);
      }),
      SEEDED,
    );
  });

  it('judges every result that it accepts', () => {
    const core = coreOf(V2);
    fc.assert(
      fc.property(fc.nat(), anyValue, (at, value) => {
        const text = editJson(SAME, spoil(at, value));
        const checked = validateResult(text, core);
        expectSound(checked, text);
        if (checked.ok) expect(judgeResult(core, checked.result).tests).toHaveLength(3);
      }),
      SEEDED,
    );
  });
});
