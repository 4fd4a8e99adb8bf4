// Each row changes one thing in a valid Pack, result or report. A row with no code must stay valid.
import { describe, expect, it } from 'vitest';
import { MAX_ASSET_BYTES, MAX_PACK_BYTES, MAX_RESULT_BYTES } from '../../../../contract/pack/terms.ts';
import { sha256 } from '../../../../contract/text.ts';
import { validatePack, validateReport, validateResult } from '../../../../market/folder/pack-format/index.ts';
import { MESSAGES } from '../../../../market/words/tables/pack-format.ts';
import {
  coreOf,
  editBlock,
  editJson,
  FAKE_KEY,
  FAKE_RESIDENT_NUMBER,
  packText,
} from '../../../support/packs.ts';

const [V1, V2, V3, BROWSER] = ['v1/valid', 'v2/valid', 'v3/valid', 'v3/valid-browser'].map((name) =>
  packText(`${name}.pack.md`),
);
const F = '```';
const x = (length) => 'x'.repeat(length);

/** Sets, or with `undefined` removes, the value at a dotted path. */
const put = (path, value) => (json) => {
  const keys = path.split('.');
  keys.slice(0, -1).reduce((inner, key) => inner[key], json)[keys.at(-1)] = value;
};
const manifest = (text, path, value) => editBlock(text, 'eolgae-pack', put(path, value));
const expecting = (...items) => editBlock(V1, 'eolgae-expect', (list) => list.splice(0, 9, ...items));
const golden = (path, value) => editBlock(V2, 'eolgae-result', put(path, value));
const saying = (line, text = V1) => text.replace('{#data}\n', () => `{#data}\n${line}\n`);
const trigger = (schedule) => manifest(V3, 'environment.triggers.0.schedule', schedule);
const dashboard = (range) => manifest(V3, 'sheet.tabs.1.range', range);
const withAsset = (encoding, content, bytes = Buffer.from(content, encoding)) =>
  manifest(saying(`${F}eolgae-asset more\n${content}\n${F}`, V2), 'assets.3', {
    id: 'more',
    media_type: 'text/plain',
    purpose: 'More',
    encoding,
    bytes: bytes.length,
    sha256: sha256(bytes),
  });
const padded = (text, size) => text + x(size - Buffer.byteLength(text));
const nextBlock = (text, language) => new RegExp(`${F}${language}\n[^]*?\n${F}\n`).exec(text)[0];
const without = (text, language) => text.replace(nextBlock(text, language), '');
const twice = (text, language) => text.replace(nextBlock(text, language), (block) => block + block);
const garbled = (text, language) => text.replace(`${F}${language}\n`, '$&,');

const PACKS = [
  ['', 'exactly 2 MB', padded(V1, MAX_PACK_BYTES)],
  ['PACK_TOO_LARGE', 'a byte more', padded(V1, MAX_PACK_BYTES + 1)],
  ['PACK_NOT_UTF8', 'UTF-16', Buffer.from(`\uFEFF${V1}`, 'utf16le')],
  ['FENCE_UNCLOSED', 'closed by a shorter fence', `${V1}${F}\`\n${F}\n`],
  ['FENCE_UNCLOSED', 'closed by the other character', `${V1}~~~\n${F}\n`],
  [
    '',
    'tildes, closed by more',
    V1.replace(`${F}eolgae-pack`, '~~~eolgae-pack').replace(`}\n${F}`, '}\n ~~~~ '),
  ],
  ['', 'inline code of three backticks', saying(`${F}not a fence${F}`)],
  ['', 'no-break spaces in a heading', V1.replace('### T1 ', '###\u00A0T1\u00A0')],
  ['', 'prose before the manifest', `Here it is.\n\n${V1}`],
  ['', 'a wrapper among blank lines', `\n\n~~~md\n\n${V3}\n~~~\n\n`],
  ['MANIFEST_MISSING', 'no block', without(V3, 'eolgae-pack')],
  ['MANIFEST_DUPLICATE', 'two', twice(V1, 'eolgae-pack')],
  ['MANIFEST_JSON', 'an array', V3.replace(nextBlock(V3, 'eolgae-pack'), `${F}eolgae-pack\n[]\n${F}\n`)],
  ['MANIFEST_JSON', 'a key repeated through an escape', V1.replace('"kind"', '"\\u006bind":1,"kind"')],
  ['MANIFEST_JSON', 'a raw tab in a string', V1.replace('Tea steeper"', 'Tea\tsteeper"')],
  ['FORMAT_MISMATCH', 'a later format', manifest(V1, 'format', 'eolgae.spec-pack.v4')],
  ['FIELD_MISSING', 'format', manifest(V1, 'format')],
  ['FIELD_MISSING', 'sheet, for apps-script', manifest(V3, 'sheet')],
  ['', 'an unknown key', manifest(V2, 'runtime.colour', 'green')],
  ['', 'an id of 64', manifest(V1, 'pack_id', x(64))],
  ['PACK_ID_INVALID', 'of 65', manifest(V1, 'pack_id', x(65))],
  ['PACK_ID_INVALID', 'null', manifest(V1, 'pack_id', null)],
  ['VERSION_INVALID', 'a suffix', manifest(V1, 'version', '1.0.0-beta')],
  ['VERSION_INVALID', 'a final newline', manifest(V1, 'version', '1.0.0\n')],
  ['FIELD_INVALID', 'a blank name', manifest(V1, 'name', ' ')],
  ['FIELD_INVALID', 'a number as generator', manifest(V3, 'generator', 1)],
  ['RUNTIME_INVALID', 'no entry', manifest(V1, 'runtime.entry')],
  [
    '',
    'ai-workspace with no entry',
    manifest(V1, 'runtime', { kind: 'ai-workspace', open: 'Ask.', requires: [] }),
  ],
  ['RUNTIME_INVALID', 'ai-workspace in v3', manifest(V3, 'runtime.kind', 'ai-workspace')],
  ['DEPENDENCY_INVALID', 'npm with no file', manifest(V1, 'dependencies.0.file')],
  [
    'DEPENDENCY_INVALID',
    'http',
    manifest(manifest(V1, 'dependencies.0.source', 'url'), 'dependencies.0.url', 'http://a.example/b'),
  ],
  [
    '',
    'https',
    manifest(manifest(V1, 'dependencies.0.source', 'url'), 'dependencies.0.url', 'https://a.example/b'),
  ],
  ['DEPENDENCY_INVALID', 'in v3', manifest(V3, 'dependencies', [{}])],
  ['DATA_POLICY_INVALID', 'no network', manifest(V1, 'data_policy.network')],
  ['DELIVERY_INVALID', 'an unknown form', manifest(V2, 'delivery.allowed_forms.1', 'zip')],
  ['CUSTOMIZATION_INVALID', 'a repeated id', manifest(V2, 'customization.1.id', 'nursery')],
  ['CUSTOMIZATION_INVALID', 'one emoji as default', manifest(V2, 'customization.1.default', '🌱')],
  ['CUSTOMIZATION_INVALID', 'an undeclared image', manifest(V2, 'customization.2.default', 'other.png')],
  [
    'CUSTOMIZATION_INVALID',
    'six',
    manifest(
      V2,
      'customization',
      [...'abcdef'].map((c) => ({ id: c + c, label: c, kind: 'text', default: c + c })),
    ),
  ],
  ['CUSTOMIZATION_OVERLAP', 'equal', manifest(V2, 'customization.1.default', 'Fernwick Nursery')],
  ['ASSET_INVALID', 'a long purpose', manifest(V2, 'assets.0.purpose', x(201))],
  [
    'ASSET_INVALID',
    'two dots',
    withAsset('utf8', 'a').replace('"more"', '"a..b"').replace('asset more', 'asset a..b'),
  ],
  ['SOURCES_INVALID', 'a list', manifest(V3, 'sources', [])],
  ['SOURCES_INVALID', "the other kind's", manifest(V3, 'sources', { type: 'picked_file' })],
  ['SHEET_NOT_ALLOWED', 'even null', manifest(BROWSER, 'sheet', null)],
  ['', 'built by the script', manifest(V3, 'sheet', { built_by_script: true })],
  ['SHEET_INVALID', 'no tabs', manifest(V3, 'sheet', { built_by_script: false, tabs: [] })],
  ['SHEET_INVALID', 'header_from below the header', manifest(V3, 'sheet.tabs.0.header_from', 2)],
  ['SHEET_INVALID', 'a header on a dashboard', manifest(V3, 'sheet.tabs.1.header_row', 1)],
  ['', '50 columns past Z by 100 rows', dashboard('AA2:BX101')],
  ...['AA2:BY101', 'F9:B2', 'B9:F2', 'A0:B2', 'a1:b2', 'A1'].map((range) => [
    'SHEET_INVALID',
    range,
    dashboard(range),
  ]),
  ['ENVIRONMENT_INVALID', 'no triggers', manifest(V3, 'environment.triggers')],
  ['ENVIRONMENT_INVALID', "a property's value", manifest(V3, 'environment.properties.0.value', '1')],
  ['ENVIRONMENT_INVALID', 'a URL as host', manifest(V3, 'environment.external', ['https://a.example'])],
  ['', 'a host', manifest(V3, 'environment.external', ['api.a-b.example'])],
  ['', 'monthly', trigger({ unit: 'month', interval: 1, day_of_month: 31 })],
  ['TRIGGER_INVALID', 'every other month', trigger({ unit: 'month', interval: 2, day_of_month: 1 })],
  ['TRIGGER_INVALID', 'daily on a weekday', trigger({ unit: 'day', interval: 1, weekday: 'MONDAY' })],
  ['TRIGGER_INVALID', 'hour 24', trigger({ unit: 'day', interval: 1, at_hour: 24 })],
  ['TRIGGER_INVALID', 'on_edit with no schedule key', manifest(V3, 'environment.triggers.1.schedule')],
  ['INSTALL_CHECKS_INVALID', 'tabs in a browser', manifest(BROWSER, 'checks.after_create', ['tabs_headers'])],
  ['INSTALL_CHECKS_INVALID', 'a long sentence', manifest(V3, 'checks.after_install', [x(201)])],

  ['SECTION_MISSING', 'at level 3', V1.replace('## Data', '### Data')],
  ['SECTION_DUPLICATE', 'an optional one in v3', `${V3}## A {#data}\n## B {#data}\n`],
  ['SECTION_ORDER', 'optional ones in v3', `${V3}## A {#data}\n## B {#rules}\n`],
  ['SECTION_EMPTY', 'ended by a title', saying('# Part two')],
  ['SECTION_UNKNOWN', 'in v3', `${V3}## A {#extra}\n`],
  ['', 'an unknown section, twice, in v1', `${V1}## A {#extra}\n## B {#extra}\n`],
  ['BOUNDARY_MISSING', 'empty', V1.replace('Layout and colours.', '')],
  ['TESTS_TOO_FEW', 'two', manifest(V1, 'tests', ['T2', 'T3'])],
  ['TEST_ID_DUPLICATE', 'in the manifest', manifest(V1, 'tests.3', 'T1')],
  ['TEST_ID_DUPLICATE', 'as a heading', V1.replace('## Limits', '### T1 Again\n\n$&')],
  ['TEST_SECTION_MISSING', 'T10 is not T1', V1.replace('### T1 ', '### T10 ')],
  ['TEST_PROCEDURE_MISSING', 'only in code', V1.replace('Enter 4 and press Weigh.', `${F}\n$&\n${F}`)],
  ['EXPECT_MISSING', 'none', without(V1, 'eolgae-expect')],
  ['EXPECT_DUPLICATE', 'two', twice(V1, 'eolgae-expect')],
  ['EXPECT_JSON', 'garbled', garbled(V1, 'eolgae-expect')],
  ['EXPECT_INVALID', 'empty', expecting()],
  ...[
    {},
    { equals: true },
    { equals: null },
    { contains: 1 },
    { matches: '(' },
    { count: 1.5 },
    { sha256: 'A'.repeat(64) },
  ].map((item) => ['EXPECT_INVALID', JSON.stringify(item), expecting({ target: 'line', ...item })]),
  ['EXPECT_NOT_ALLOWED', 'in v2', saying(nextBlock(V1, 'eolgae-expect'), V2)],

  ['ASSET_BLOCK_MISSING', 'none', without(V2, 'eolgae-asset herbs.txt')],
  ['ASSET_BLOCK_DUPLICATE', 'two', twice(V2, 'eolgae-asset herbs.txt')],
  ['ASSET_BLOCK_UNDECLARED', 'one more', saying(`${F}eolgae-asset more\n${F}`, V2)],
  ['', 'base64 over several lines', withAsset('base64', 'YW Jj\nZA==')],
  ['', 'base64 whose letters look like a path', withAsset('base64', '/home/abcdef')],
  ['', 'Hangul left decomposed in an asset', withAsset('utf8', '깻잎'.normalize('NFD'))],
  ...['YWI', 'Pz8_', 'YQ==YQ=='].map((content) => ['ASSET_DECODE', content, withAsset('base64', content)]),
  ['ASSET_SIZE_MISMATCH', 'one more', manifest(V2, 'assets.0.bytes', 19)],
  ['ASSET_HASH_MISMATCH', 'another', manifest(V2, 'assets.0.sha256', '0'.repeat(64))],
  ['', 'an asset of 256 KB', withAsset('base64', btoa(x(MAX_ASSET_BYTES)))],
  ['ASSET_TOO_LARGE', 'a byte more', withAsset('utf8', x(MAX_ASSET_BYTES + 1))],
  ['CHECK_MISSING', 'none', without(V2, 'eolgae-check')],
  ['CHECK_DUPLICATE', 'two', twice(V2, 'eolgae-check')],
  ['CHECK_JSON', 'garbled', garbled(V2, 'eolgae-check')],
  ['CHECK_TEST_MISMATCH', 'outside the tests', saying(nextBlock(V2, 'eolgae-check'), V2)],
  ['GOLDEN_MISSING', 'none', without(V2, 'eolgae-result')],
  ['GOLDEN_DUPLICATE', 'two', twice(V2, 'eolgae-result')],
  ['GOLDEN_NOT_RAN', 'an error', golden('tests.1', { test: 'T2', status: 'error', note: 'No button.' })],
  ['RESULT_ROLE', 'a rebuild as golden', golden('role', 'rebuild')],
  ['RESULT_FIELD_INVALID', "a rebuild's key in the golden", golden('form', 'folder')],
  ['RESULT_PACK_MISMATCH', 'an older golden', golden('pack_version', '1.1.0')],

  ...[
    FAKE_KEY,
    ['-----BEGIN', 'RSA PRIVATE KEY-----'].join(' '),
    `AKIA${'A'.repeat(16)}`,
    `AIza${x(35)}`,
    `ghp_${x(36)}`,
    `xoxb-${x(10)}`,
    `API-Key = '${x(7)}1'`,
    `\\"token\\": \\"${x(7)}1\\"`,
    `비밀번호: "${x(7)}1"`.normalize('NFD'),
  ].map((line, index) => ['SECRET', `shape ${index}`, saying(line)]),
  ['', 'a password with no digit', saying(`password: "${x(12)}"`)],
  ['RESIDENT_ID', 'in base64', withAsset('base64', btoa(`a\n${FAKE_RESIDENT_NUMBER}`))],
  ...['c:/Users/a', 'D:\\\\work\\\\a', 'in /home/a', 'file:///Users/a'].map((path) => [
    'LOCAL_PATH',
    path,
    saying(path),
  ]),
  ['', 'a path in an address', saying('https://a.example/home/b ~/home/c')],
  ['UNANSWERED', 'decomposed', saying('[확인필요: 몇 잔?]'.normalize('NFD'))],
  ['EMAIL', 'in code', saying(`${F}\na@b.example\n${F}`)],
  ['PHONE', 'a landline', saying('02-000-0000')],
  ['EXTERNAL_URL', 'with no network', saying('<script src="https://a.example/b.js">')],
  ['', 'a listed network', manifest(saying('fetch("https://a.example")'), 'data_policy.network', 'listed')],
  ['NO_ERROR_CASE', 'none', V1.replace('Error: no cups', 'No cups')],
  ['', 'an error case in Korean', V1.replace('Error: no cups', '입력 오류')],
  ['ORIGINAL_NOT_RUN', 'marked', V1.replace('Four cups', '$& (원본 미실행)')],
];

// Any change to a declaration also puts the golden record out of date.
const DECLARATIONS = [
  ['CHECK_TEST_MISMATCH', 'test', 'T2'],
  ['CHECK_KIND_UNSUPPORTED', 'kind', 'other'],
  ['CHECK_UNKNOWN_KEY', 'timeout', 5],
  ['CHECK_UNKNOWN_KEY', 'steps.1.value.path', 'a'],
  ['CHECK_UNKNOWN_KEY', 'observe.1.entry', 'a'],
  ['CHECK_STEPS_INVALID', 'steps', []],
  ['CHECK_STEPS_INVALID', 'steps', Array(51).fill({ act: 'open' })],
  ['CHECK_STEPS_INVALID', 'steps.3', { act: 'hover' }],
  ['CHECK_STEPS_INVALID', 'steps.3.target', undefined],
  ['CHECK_STEPS_INVALID', 'steps.3', { act: 'wait', ms: 10_001 }],
  ['CHECK_STEPS_INVALID', 'steps.3', { act: 'wait', ms: 0 }],
  ['CHECK_OBSERVE_INVALID', 'observe.6.after_step', 5],
  ['CHECK_OBSERVE_INVALID', 'observe.3.entry', '..'],
  ['CHECK_OBSERVE_INVALID', 'observe.0.target', undefined],
  ['CHECK_OBSERVE_INVALID', 'observe.8', { id: 'name', what: 'page_errors' }],
  ['CHECK_TARGET_INVALID', 'observe.0.target', '#1st'],
  ['CHECK_TARGET_INVALID', 'steps.3.target', '#a #b'],
  ['CHECK_TARGET_INVALID', 'steps.3.target', "[data-eolgae='a']"],
  ['CHECK_VALUE_INVALID', 'steps.2.value', x(10_001)],
  ['CHECK_VALUE_INVALID', 'steps.2.value', 3],
  ['CHECK_VALUE_INVALID', 'steps.2.value', {}],
  ['CHECK_ASSET_UNKNOWN', 'steps.1.value.asset', 'other'],
  ['CHECK_ASSET_UNKNOWN', 'steps.1', { act: 'upload', target: '#a', asset: 'constructor' }],
];

const SAME = packText('results/same.json');
const result = (path, value) => editJson(SAME, put(path, value));
const inBlock = (json) => `${F}eolgae-result\n${json}\n${F}\n`;
const spaced = (size) => SAME + ' '.repeat(size - Buffer.byteLength(SAME));

const RESULTS = [
  ['', 'a BOM and CRLF', `\uFEFF${SAME.replaceAll('\n', '\r\n')}`],
  ['', 'tests in any order', editJson(SAME, ({ tests }) => tests.reverse())],
  ['RESULT_JSON', 'two blocks', inBlock(SAME).repeat(2)],
  ['RESULT_JSON', 'a repeated key', SAME.replace('{', '{"form":"folder",')],
  ['', '256 KB, with prose around it', `Measured today.\n${inBlock(spaced(MAX_RESULT_BYTES))}`],
  ['RESULT_TOO_LARGE', 'a byte more', spaced(MAX_RESULT_BYTES + 1)],
  ['RESULT_TOO_LARGE', 'in too much prose', inBlock(SAME) + x(MAX_PACK_BYTES)],
  ['RESULT_FORMAT', 'another', result('format', 'eolgae.check-result.v2')],
  ['RESULT_ROLE', 'original', result('role', 'original')],
  ['RESULT_FIELD_INVALID', 'no checker', result('checker')],
  ['RESULT_FIELD_INVALID', "a test's verdict", result('tests.0.pass', true)],
  ['RESULT_FIELD_INVALID', 'a long name', result('checker.name', x(65))],
  ['RESULT_FIELD_INVALID', '51 decisions', result('decisions', Array(51).fill('a'))],
  ['', '50 deviations of 1,000 emoji', result('deviations', Array(50).fill('🌱'.repeat(1000)))],
  ['RESULT_PACK_MISMATCH', 'another id', result('pack_id', 'other')],
  ['RESULT_CHECKS_MISMATCH', 'another digest', result('checks_sha256', '0'.repeat(64))],
  ['RESULT_TESTS_MISMATCH', 'one short', editJson(SAME, ({ tests }) => tests.pop())],
  ['RESULT_TESTS_MISMATCH', 'one twice', editJson(SAME, ({ tests }) => tests.push(tests[0]))],
  ['RESULT_STATUS_INVALID', 'pass', result('tests.0.status', 'pass')],
  ['RESULT_NOTE_MISSING', 'blank', result('tests.0', { test: 'T1', status: 'error', note: ' ' })],
  ['RESULT_OBSERVATIONS_MISMATCH', 'one more', result('tests.0.observations.more', 1)],
  ['', 'null as a value', result('tests.0.observations.status', null)],
  ['', 'an empty text', result('customization.bed', '')],
  ['RESULT_CUSTOMIZATION_INVALID', 'a long text', result('customization.bed', x(201))],
  ['RESULT_CUSTOMIZATION_INVALID', 'one short', result('customization.bed')],
  ['RESULT_CUSTOMIZATION_INVALID', 'one more', result('customization.more', 'a')],
  ['RESULT_CUSTOMIZATION_INVALID', 'another asset as image', result('customization.logo', 'herbs.txt')],
  ['RESULT_FORM_INVALID', 'not allowed', result('form', 'other')],
  ['SECRET', 'in a decision', result('decisions', [FAKE_KEY])],
  ['', 'a local path', result('decisions', ['Built in /home/a'])],
];

const report = (path, value) =>
  editBlock(packText('reports/one-failure.md'), 'eolgae-report', put(path, value));

const REPORTS = [
  ['REPORT_JSON', 'prose', 'All passed.'],
  ['REPORT_FORMAT', 'another', report('format', 'eolgae.check-result.v1')],
  ['REPORT_FIELD_INVALID', 'text as environment', report('environment', 'Chromium')],
  ['REPORT_PACK_MISMATCH', 'another text', report('pack_sha256', '0'.repeat(64))],
  ['REPORT_TESTS_MISMATCH', 'an unknown test', report('results.0.test', 'T9')],
  ['REPORT_STATUS_INVALID', 'error', report('results.1.status', 'error')],
  ['REPORT_NOTE_MISSING', 'a failure', report('results.1.note')],
  ['PHONE', 'in a note', report('results.1.note', 'Call 010-0000-0000')],
];

const WARNINGS = ['EMAIL', 'PHONE', 'EXTERNAL_URL', 'NO_ERROR_CASE', 'ORIGINAL_NOT_RUN'];
const codesIn = ({ findings }) => [...new Set(findings.map(({ code }) => code))];

describe.each([
  ['a Pack', PACKS, (text) => validatePack(text)],
  ['a result', RESULTS, (text) => validateResult(text, coreOf(V2))],
  ['a report', REPORTS, (text) => validateReport(text, validatePack(V1))],
])('%s', (_, rows, validate) => {
  it.each(rows)('%s: %s', (code, _why, text) => {
    const checked = validate(text);
    expect(codesIn(checked)).toEqual(code ? [code] : []);
    expect(checked.ok).toBe(!code || WARNINGS.includes(code));
  });
});

it.each(DECLARATIONS)('a declaration: %s at %s', (code, path, value) => {
  const { findings } = validatePack(editBlock(V2, 'eolgae-check', put(path, value)));
  const atItsFence = findings.filter(({ line }) => line === 97);
  expect(atItsFence.map((finding) => finding.code)).toContain(code);
  expect(findings.filter(({ line }) => line !== 97).every((other) => other.code.startsWith('RESULT_'))).toBe(
    true,
  );
});

it('has a row for every code', () => {
  const tested = [...PACKS, ...DECLARATIONS, ...RESULTS, ...REPORTS].map(([code]) => code);
  expect(Object.keys(MESSAGES.en.rules).filter((code) => !tested.includes(code))).toEqual([]);
});
