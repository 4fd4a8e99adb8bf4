const MEASURE = 'Measure the tool again with "skill-market pack run"';

const rules = {
  PACK_TOO_LARGE: 'The Pack is larger than 2 MB. Remove or shrink its largest assets.',
  PACK_NOT_UTF8: 'The file is not UTF-8 text. Save it as UTF-8.',
  FENCE_UNCLOSED:
    'This code block never closes. End it with a line of the same fence characters, at least as many.',
  MANIFEST_MISSING: 'The first code block must be the manifest. Begin the Pack with an eolgae-pack block.',
  MANIFEST_DUPLICATE: 'A Pack has one eolgae-pack block. Remove this one.',
  MANIFEST_JSON: 'Write the manifest as one JSON object.',
  FORMAT_MISMATCH:
    'Set format to eolgae.spec-pack.v1, .v2 or .v3, whichever is meant, and check again: the other findings depend on it.',
  FIELD_MISSING: 'Add it to the manifest. A list with nothing in it is written [].',
  FIELD_INVALID:
    'Give name, summary and generator as text, and tests as a list of ids made of A-Z, a-z, 0-9, ".", "_" and "-".',
  PACK_ID_INVALID: 'Use 3 to 64 lower-case letters, digits and hyphens.',
  VERSION_INVALID: 'Use three numbers with no suffix, such as "1.0.0".',
  RUNTIME_INVALID:
    'Give runtime a kind; in v1 and v2 also open, a requires list and, except for ai-workspace, an entry.',
  DEPENDENCY_INVALID:
    'Give each dependency name, version, place, license, sha256 (64 lower-case hex digits) and source: "npm" with file, or "url" with an https url.',
  DATA_POLICY_INVALID:
    'Give data_policy a never_stores list; in v1 and v2 also a stores list, and network as "none" or "listed".',
  DELIVERY_INVALID: 'Give delivery an original_form, and an allowed_forms list that includes it.',
  CUSTOMIZATION_INVALID:
    'List at most 5 customizations, each with its own id (2 to 32 of a-z, 0-9 and "_"), a label, a kind and a default: 2 to 200 characters for text, a declared asset id for an image.',
  CUSTOMIZATION_OVERLAP: 'Choose text defaults so that none equals or contains another.',
  ASSET_INVALID:
    'Declare at most 20 assets, each with its own id (1 to 64 of a-z, 0-9, ".", "_" and "-", without ".."), media_type, purpose, encoding, bytes and sha256 (64 lower-case hex digits).',
  SOURCES_INVALID:
    'Give sources as one object: type "bound_script" with a script_id of 20 or more letters, digits, "_" and "-" for apps-script; type "picked_file" for browser-static.',
  SHEET_NOT_ALLOWED: 'A browser-static tool has no sheet. Remove the key.',
  SHEET_INVALID:
    'Set built_by_script to true, or list the tabs: a table has name, header_row and formula_columns such as ["C"]; a dashboard has name, layout and a range such as "B2:F9", top-left first, of at most 5000 cells.',
  ENVIRONMENT_INVALID:
    'Give environment five lists: triggers; properties (only name and purpose); replace (only file, constant, fill and, when fill is "ask", ask); external (bare host names); unsupported.',
  TRIGGER_INVALID:
    'Give each trigger function, type and schedule: null unless type is "time", else unit and interval, with weekday exactly for "week" and day_of_month exactly for "month".',
  INSTALL_CHECKS_INVALID:
    'For apps-script, write 1 to 10 after_install sentences of at most 200 characters. For browser-static, leave after_install empty and tabs_headers out.',

  SECTION_MISSING:
    'Add a "## " heading that ends with this id, outside any code block. If the section does not apply, say so under it.',
  SECTION_DUPLICATE: 'Merge the two sections.',
  SECTION_ORDER: 'Move the sections into that order.',
  SECTION_EMPTY: 'Write something under the heading. If the section does not apply, say why.',
  SECTION_UNKNOWN: 'A v3 Pack has no section with this id. Correct the id, or remove it from the heading.',
  BOUNDARY_MISSING:
    'Give the boundary section two "### " subsections with text, ending in {#must-match} and {#may-differ}.',
  TESTS_TOO_FEW: 'List and describe at least 3 different tests, one of them an error case.',
  TEST_ID_DUPLICATE: 'Use each test id once in the manifest and in one heading.',
  TEST_SECTION_MISSING: 'Add a "### " heading to the tests section whose first word is exactly this id.',
  TEST_PROCEDURE_MISSING: 'This test has no procedure. Say in words, outside the code blocks, what to do.',
  EXPECT_MISSING: 'This test has no expectations. Add an eolgae-expect block under its heading.',
  EXPECT_DUPLICATE: 'A test has one eolgae-expect block. Merge this one into the first.',
  EXPECT_JSON: 'Write the expectations as one JSON array.',
  EXPECT_INVALID:
    'Give each expectation a target and exactly one of equals, contains, matches (a valid regular expression), count and sha256 (64 lower-case hex digits).',
  EXPECT_NOT_ALLOWED:
    'A v2 Pack takes its expected values from the golden record. Remove this eolgae-expect block.',

  ASSET_BLOCK_MISSING: 'Add a block that opens with eolgae-asset and this id, or remove the declaration.',
  ASSET_BLOCK_DUPLICATE: 'This asset already has a block. Remove one of them.',
  ASSET_BLOCK_UNDECLARED:
    "No asset with this block's id is declared. Add it to the manifest's assets, or remove the block.",
  ASSET_DECODE: 'This asset is not base64. Encode it again with the standard alphabet and "=" padding.',
  ASSET_SIZE_MISMATCH:
    'The manifest declares another size. Restore the asset, or set its bytes to this number.',
  ASSET_HASH_MISMATCH:
    'The manifest declares another hash. Restore the asset, or set its sha256 to this value.',
  ASSET_TOO_LARGE: 'Shrink the asset to 256 KB or less.',
  CHECK_MISSING: 'This test has no check declaration. Add an eolgae-check block under its heading.',
  CHECK_DUPLICATE: 'A test has one eolgae-check block. Remove this one, or make it a test of its own.',
  CHECK_JSON: 'Write the declaration as one JSON object with test, kind, steps and observe.',
  CHECK_TEST_MISMATCH:
    'Put this block under the heading of the test that it names, and list that test in the manifest.',
  CHECK_KIND_UNSUPPORTED:
    'Only checks in a browser exist, whatever runtime.kind is. Set kind to "browser-static".',
  CHECK_UNKNOWN_KEY: 'Remove it: a declaration, each step and each observation take only their own keys.',
  CHECK_STEPS_INVALID:
    'Write 1 to 50 steps, starting with open: click takes target; fill and select take target and value; upload takes target and asset; wait takes ms.',
  CHECK_OBSERVE_INVALID:
    'Write 1 to 30 observations, each with its own id (a-z, 0-9 and "_") and a what. text, value and enabled take a target; an entry has no "/" or ".."; after_step counts the steps from 0.',
  CHECK_TARGET_INVALID:
    'Name the element as #name or [data-eolgae="name"], using letters, digits, "_" and "-". After "#", start with a letter or "_".',
  CHECK_VALUE_INVALID:
    'Give a value as {"asset": "id"}, or as a string of at most 10,000 characters without "://".',
  CHECK_ASSET_UNKNOWN: "Name an asset that the manifest's assets declare.",
  GOLDEN_MISSING:
    'The Pack has no golden record. Measure the original tool with "skill-market pack run --write-golden".',
  GOLDEN_DUPLICATE: 'A Pack has one eolgae-result block. Remove the outdated one.',
  GOLDEN_NOT_RAN: `Correct the test so that it runs on the original tool. ${MEASURE}.`,

  RESULT_JSON: 'Give the result whole, as one JSON object: bare, or in one eolgae-result block.',
  RESULT_TOO_LARGE: 'A result holds at most 256 KB. Observe a hash instead of a long text.',
  RESULT_FORMAT: 'Use the result that the checker wrote.',
  RESULT_ROLE: `A Pack holds the record of the original, and only a rebuild is judged. ${MEASURE}, in that role.`,
  RESULT_FIELD_INVALID: 'Use the result as the checker wrote it, with no verdict or other key added.',
  RESULT_PACK_MISMATCH: `The result is about another Pack, or another version or copy of it. ${MEASURE}, using exactly this file.`,
  RESULT_CHECKS_MISMATCH: `The check declarations are not the ones that were measured. ${MEASURE}.`,
  RESULT_TESTS_MISMATCH: 'Give every test of the Pack once, and no other.',
  RESULT_STATUS_INVALID:
    'Record only whether the test ran: pass and fail are computed from its observations.',
  RESULT_NOTE_MISSING: 'Say in a note why the test did not run to its end.',
  RESULT_OBSERVATIONS_MISMATCH: `A test that ran has exactly the observations that it declares. ${MEASURE}.`,
  RESULT_CUSTOMIZATION_INVALID:
    "Give exactly the manifest's customization ids: at most 200 characters for text, a sha256 or the default asset id for an image.",
  RESULT_FORM_INVALID: 'Deliver the rebuild in a form that the Pack allows.',

  REPORT_JSON:
    'Give the report whole, as one JSON object of at most 2 MB: bare, or in one eolgae-report block.',
  REPORT_FORMAT: 'A v1 Pack is answered with a rebuild report. Correct the format.',
  REPORT_FIELD_INVALID:
    'Give format, pack_id, pack_version, pack_sha256, environment and results; only generator, decisions and deviations may be added.',
  REPORT_PACK_MISMATCH:
    'The report is about another Pack, or another version or copy of it. Use the id, version and sha256 of the file that was rebuilt.',
  REPORT_TESTS_MISMATCH: 'Report every test of the Pack once, and no other.',
  REPORT_STATUS_INVALID: 'Correct the status.',
  REPORT_NOTE_MISSING: 'Say in a note why the test did not pass.',

  SECRET: 'This looks like a key, token or password. Remove it and, if it is real, revoke it.',
  RESIDENT_ID: 'This looks like a resident registration number. Remove it, even if it is made up.',
  LOCAL_PATH: "This is a path on one person's computer. Use a path relative to the tool's folder.",
  UNANSWERED: 'An open question is still marked here. Replace the mark with its answer.',
  EMAIL: "This looks like an e-mail address. Make sure that it is no real person's.",
  PHONE: "This looks like a phone number. Make sure that it is no real person's.",
  EXTERNAL_URL:
    'This loads an outside address, but data_policy.network is "none". Remove it, or set network to "listed".',
  NO_ERROR_CASE:
    'No test seems to cover an error. Add one, with "error", "fail" or "invalid" in its heading.',
  ORIGINAL_NOT_RUN:
    'This test was not run on the original tool. Run it, then remove the mark from its heading.',
};

const faults = {
  wrong: (at) => `${at} is not as required.`,
  missing: (at) => `${at} is missing.`,
  blank: (at) => `${at} is empty.`,
  unwanted: (at) => `${at} is not allowed here.`,
  extraKey: (at) => `${at} has a key that is not allowed.`,
  repeated: (at) => `${at} repeats an earlier one.`,
  unmatched: (at) => `${at} is listed, but is not in the text.`,
  type: (at, types) => `${at} has the wrong type (expected: ${types}).`,
  oneOf: (at, values) => `${at} must be one of: ${values}.`,
  equals: (at, value) => `${at} must be ${value}.`,
  tooShort: (at, limit) => `${at} is too short (fewest characters: ${limit}).`,
  tooLong: (at, limit) => `${at} is longer than ${limit} characters.`,
  tooFew: (at, limit) => `${at} has too few items (at least ${limit}).`,
  tooMany: (at, limit) => `${at} has too many items (at most ${limit}).`,
  tooLow: (at, limit) => `${at} must be ${limit} or more.`,
  tooHigh: (at, limit) => `${at} must be ${limit} or less.`,
  before: (at, other) => `${at} belongs before ${other}.`,
  comparisons: (at, count) => `${at} has ${count} comparisons.`,
  lacksTests: (at, count) => `${at} lacks ${count} of the Pack's tests.`,
  size: (_, bytes) => `It is ${bytes} bytes long.`,
  hash: (_, hash) => `Its sha256 is ${hash}.`,
  encoding: () => 'The file is not UTF-8 text.',
  lineEnds: () => 'The lines end in CR alone: save the file with LF or CRLF.',
  otherBlock: (at) => `This code block is not marked ${at}.`,
  syntax: () =>
    'This is not valid JSON: look for a missing quote or bracket, a comment, or a comma too many.',
  repeatedKey: () => 'An object has the same key twice.',
  tooDeep: (_, limit) => `The JSON is nested more than ${limit} levels deep.`,
  tooManyValues: (_, limit) => `The JSON holds more than ${limit} values.`,
} satisfies Record<string, (at: string, value: string) => string>;

const fixRequest = {
  opening:
    'Please mend the Pack that you wrote. Its validator reports the following; lines count from the top of the file, and list positions from 0.',
  error: 'Errors, which must be fixed:',
  warning: 'Warnings, to look at:',
  line: (line: number): string => `Line ${line}`,
  closing:
    'Check each fact against the original tool, and ask me rather than guess. Raise the version, measure the golden record again if it is a v2 Pack, and give me the whole Pack.',
};

export type PackCode = keyof typeof rules;
export type FaultKind = keyof typeof faults;

export interface Messages {
  /** How to mend what each code finds. */
  rules: Record<PackCode, string>;
  /** What exactly is wrong, put before the rule. */
  faults: Record<FaultKind, (at: string, value: string) => string>;
  fixRequest: typeof fixRequest;
}

export const MESSAGES: Messages = { rules, faults, fixRequest };
