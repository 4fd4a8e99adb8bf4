import type * as en from '../en/pack-format.ts';

const MEASURE = '"skill-market pack run"으로 도구를 다시 측정해 주세요.';

const rules: en.Messages['rules'] = {
  PACK_TOO_LARGE: 'Pack이 2MB를 넘습니다. 큰 자산을 빼거나 줄여 주세요.',
  PACK_NOT_UTF8: 'UTF-8 텍스트 파일이 아닙니다. UTF-8로 다시 저장해 주세요.',
  FENCE_UNCLOSED: '코드 블록이 닫히지 않았습니다. 열 때와 같은 기호를 같은 개수 이상 쓴 줄로 닫아 주세요.',
  MANIFEST_MISSING: '첫 코드 블록은 매니페스트여야 합니다. Pack을 eolgae-pack 블록으로 시작해 주세요.',
  MANIFEST_DUPLICATE: 'eolgae-pack 블록은 하나만 둘 수 있습니다. 이 블록을 지워 주세요.',
  MANIFEST_JSON: '매니페스트를 JSON 객체 하나로 써 주세요.',
  FORMAT_MISMATCH:
    'format을 eolgae.spec-pack.v1, .v2, .v3 가운데 맞는 것으로 고친 뒤 다시 검사해 주세요. 나머지 결과는 이 값에 따라 달라집니다.',
  FIELD_MISSING: '매니페스트에 추가해 주세요. 내용이 없는 목록은 []로 씁니다.',
  FIELD_INVALID:
    'name, summary, generator는 글로, tests는 영문, 숫자, ".", "_", "-"로 된 id의 목록으로 써 주세요.',
  PACK_ID_INVALID: '영문 소문자, 숫자, 하이픈으로 3~64자를 써 주세요.',
  VERSION_INVALID: '"1.0.0"처럼 숫자 세 개만 써 주세요.',
  RUNTIME_INVALID:
    'runtime에 kind를 적어 주세요. v1과 v2에는 open, requires 목록, entry(ai-workspace는 생략 가능)도 필요합니다.',
  DEPENDENCY_INVALID:
    '의존성마다 name, version, place, license, sha256(소문자 16진수 64자리), source를 적어 주세요. "npm"이면 file, "url"이면 https 주소인 url이 필요합니다.',
  DATA_POLICY_INVALID:
    'data_policy에 never_stores 목록을 적어 주세요. v1과 v2에는 stores 목록과 network("none" 또는 "listed")도 필요합니다.',
  DELIVERY_INVALID: 'delivery에 original_form을 적고, allowed_forms 목록에도 그 값을 넣어 주세요.',
  CUSTOMIZATION_INVALID:
    '맞춤 항목은 5개까지입니다. 항목마다 서로 다른 id(영문 소문자, 숫자, "_" 2~32자), label, kind, default를 적어 주세요. default는 text이면 2~200자, image이면 선언한 자산 id입니다.',
  CUSTOMIZATION_OVERLAP: 'text 기본값끼리 같거나 서로 포함하지 않도록 바꿔 주세요.',
  ASSET_INVALID:
    '자산은 20개까지입니다. 자산마다 서로 다른 id(영문 소문자, 숫자, ".", "_", "-" 1~64자, ".." 불가), media_type, purpose, encoding, bytes, sha256(소문자 16진수 64자리)을 적어 주세요.',
  SOURCES_INVALID:
    'sources는 객체 하나로 써 주세요. apps-script는 type "bound_script"와 script_id(영문, 숫자, "_", "-" 20자 이상), browser-static은 type "picked_file"입니다.',
  SHEET_NOT_ALLOWED: 'browser-static 도구에는 시트가 없습니다. 이 키를 지워 주세요.',
  SHEET_INVALID:
    'built_by_script를 true로 하거나 tabs를 적어 주세요. 표 탭에는 name, header_row, formula_columns(예: ["C"])를, 대시보드 탭에는 name, layout, range(예: "B2:F9", 왼쪽 위부터, 5000칸 이하)를 씁니다.',
  ENVIRONMENT_INVALID:
    'environment에 다섯 목록을 적어 주세요: triggers, properties(name과 purpose만), replace(file, constant, fill만, fill이 "ask"이면 ask도), external(호스트 이름만), unsupported.',
  TRIGGER_INVALID:
    '트리거마다 function, type, schedule을 적어 주세요. schedule은 type이 "time"이 아니면 null이고, "time"이면 unit과 interval을 씁니다. weekday는 "week"일 때만, day_of_month는 "month"일 때만 꼭 씁니다.',
  INSTALL_CHECKS_INVALID:
    'apps-script는 after_install에 200자 이하 문장을 1~10개 적어 주세요. browser-static은 after_install을 비우고 tabs_headers를 빼 주세요.',

  SECTION_MISSING:
    '이 id로 끝나는 "## " 제목을 코드 블록 밖에 추가해 주세요. 해당 사항이 없으면 그렇다고 적습니다.',
  SECTION_DUPLICATE: '두 절을 하나로 합쳐 주세요.',
  SECTION_ORDER: '절의 순서를 바로잡아 주세요.',
  SECTION_EMPTY: '제목 아래에 내용을 적어 주세요. 해당 사항이 없으면 그 이유를 적습니다.',
  SECTION_UNKNOWN: 'v3 Pack에는 이런 id의 절이 없습니다. id를 고치거나 제목에서 빼 주세요.',
  BOUNDARY_MISSING:
    'boundary 절에 {#must-match}와 {#may-differ}로 끝나는 "### " 소절을 두고 내용을 적어 주세요.',
  TESTS_TOO_FEW: '오류 사례를 포함해 서로 다른 시험을 3개 이상 적어 주세요.',
  TEST_ID_DUPLICATE: '시험 id는 매니페스트와 제목에 각각 한 번만 써 주세요.',
  TEST_SECTION_MISSING: '첫 낱말이 정확히 이 id인 "### " 제목을 tests 절에 추가해 주세요.',
  TEST_PROCEDURE_MISSING: '이 시험에 절차가 없습니다. 무엇을 하는지 코드 블록 밖에 글로 적어 주세요.',
  EXPECT_MISSING: '이 시험에 기대 결과가 없습니다. 제목 아래에 eolgae-expect 블록을 추가해 주세요.',
  EXPECT_DUPLICATE: 'eolgae-expect 블록은 시험마다 하나입니다. 첫 블록에 합쳐 주세요.',
  EXPECT_JSON: '기대 결과를 JSON 배열 하나로 써 주세요.',
  EXPECT_INVALID:
    '항목마다 target을 적고 equals, contains, matches(올바른 정규식), count, sha256(소문자 16진수 64자리) 가운데 하나만 써 주세요.',
  EXPECT_NOT_ALLOWED: 'v2 Pack의 기대 값은 정답 기록에서 옵니다. 이 eolgae-expect 블록을 지워 주세요.',

  ASSET_BLOCK_MISSING: 'eolgae-asset과 이 id로 시작하는 블록을 추가하거나 선언을 지워 주세요.',
  ASSET_BLOCK_DUPLICATE: '이 자산의 블록이 이미 있습니다. 하나만 남겨 주세요.',
  ASSET_BLOCK_UNDECLARED:
    '이 블록의 id로 선언한 자산이 없습니다. 매니페스트의 assets에 추가하거나 블록을 지워 주세요.',
  ASSET_DECODE: '올바른 base64가 아닙니다. 표준 문자와 "=" 패딩으로 다시 인코딩해 주세요.',
  ASSET_SIZE_MISMATCH: '매니페스트에 적은 크기와 다릅니다. 자산을 되돌리거나 bytes를 이 값으로 고쳐 주세요.',
  ASSET_HASH_MISMATCH: '매니페스트에 적은 해시와 다릅니다. 자산을 되돌리거나 sha256을 이 값으로 고쳐 주세요.',
  ASSET_TOO_LARGE: '자산을 256KB 이하로 줄여 주세요.',
  CHECK_MISSING: '이 시험에 검사 선언이 없습니다. 제목 아래에 eolgae-check 블록을 추가해 주세요.',
  CHECK_DUPLICATE: 'eolgae-check 블록은 시험마다 하나입니다. 이 블록을 지우거나 별도 시험으로 나눠 주세요.',
  CHECK_JSON: '검사 선언을 test, kind, steps, observe가 있는 JSON 객체 하나로 써 주세요.',
  CHECK_TEST_MISMATCH: '이 블록을 test에 적은 시험의 제목 아래에 두고, 그 시험을 매니페스트에도 적어 주세요.',
  CHECK_KIND_UNSUPPORTED:
    'runtime.kind와 상관없이 브라우저 검사만 지원합니다. kind를 "browser-static"으로 고쳐 주세요.',
  CHECK_UNKNOWN_KEY: '그 키를 지워 주세요. 검사 선언, 단계, 관찰에는 정해진 키만 쓸 수 있습니다.',
  CHECK_STEPS_INVALID:
    '단계는 open으로 시작해 1~50개를 적어 주세요. click에는 target, fill과 select에는 target과 value, upload에는 target과 asset, wait에는 ms가 필요합니다.',
  CHECK_OBSERVE_INVALID:
    '관찰은 1~30개이며 서로 다른 id(영문 소문자, 숫자, "_")와 what을 적어 주세요. text, value, enabled에는 target이 필요하고, entry에는 "/"와 ".."을 쓸 수 없으며, after_step은 단계를 0부터 셉니다.',
  CHECK_TARGET_INVALID:
    '대상은 #이름 또는 [data-eolgae="이름"]으로 써 주세요. 이름에는 글자, 숫자, "_", "-"만 쓰고, "#" 바로 뒤에는 글자나 "_"가 와야 합니다.',
  CHECK_VALUE_INVALID: '값은 {"asset": "id"} 또는 "://"가 없는 10,000자 이하 문자열로 써 주세요.',
  CHECK_ASSET_UNKNOWN: '매니페스트의 assets에 선언한 자산을 써 주세요.',
  GOLDEN_MISSING:
    '정답 기록이 없습니다. "skill-market pack run --write-golden"으로 원본 도구를 측정해 주세요.',
  GOLDEN_DUPLICATE: 'eolgae-result 블록은 하나만 둘 수 있습니다. 예전 기록을 지워 주세요.',
  GOLDEN_NOT_RAN: `시험이 원본 도구에서 끝까지 실행되도록 고친 뒤 ${MEASURE}`,

  RESULT_JSON: '결과 기록 전체를 JSON 객체 하나로 주세요. 그대로 쓰거나 eolgae-result 블록 하나에 담습니다.',
  RESULT_TOO_LARGE: '결과 기록은 256KB까지입니다. 긴 글 대신 해시를 관찰해 주세요.',
  RESULT_FORMAT: '검사기가 만든 결과 기록을 써 주세요.',
  RESULT_ROLE: `Pack에는 원본의 기록을 넣고, 판정은 재현본의 기록으로 합니다. 맞는 역할을 골라 ${MEASURE}`,
  RESULT_FIELD_INVALID: '판정이나 다른 키를 덧붙이지 말고 검사기가 만든 그대로 써 주세요.',
  RESULT_PACK_MISMATCH: `다른 Pack이거나 다른 버전, 다른 사본의 결과입니다. 바로 이 파일을 써서 ${MEASURE}`,
  RESULT_CHECKS_MISMATCH: `측정할 때의 검사 선언이 지금과 다릅니다. ${MEASURE}`,
  RESULT_TESTS_MISMATCH: 'Pack의 시험만, 빠짐없이 한 번씩 적어 주세요.',
  RESULT_STATUS_INVALID: '실행 여부만 적어 주세요. 통과와 실패는 관찰값으로 계산합니다.',
  RESULT_NOTE_MISSING: '시험을 끝까지 실행하지 못한 이유를 note에 적어 주세요.',
  RESULT_OBSERVATIONS_MISMATCH: `실행한 시험에는 선언한 관찰만 빠짐없이 있어야 합니다. ${MEASURE}`,
  RESULT_CUSTOMIZATION_INVALID:
    '매니페스트의 맞춤 id만 빠짐없이 적어 주세요. text는 200자 이하, image는 sha256 또는 기본 자산 id입니다.',
  RESULT_FORM_INVALID: 'Pack이 허용하는 형태로 완성해 주세요.',

  REPORT_JSON:
    '보고서 전체를 2MB 이하의 JSON 객체 하나로 주세요. 그대로 쓰거나 eolgae-report 블록 하나에 담습니다.',
  REPORT_FORMAT: 'v1 Pack에는 재현 보고서로 답합니다. format을 고쳐 주세요.',
  REPORT_FIELD_INVALID:
    'format, pack_id, pack_version, pack_sha256, environment, results를 적어 주세요. 덧붙일 수 있는 것은 generator, decisions, deviations뿐입니다.',
  REPORT_PACK_MISMATCH:
    '다른 Pack이거나 다른 버전, 다른 사본의 보고서입니다. 재현한 파일의 id, 버전, sha256을 적어 주세요.',
  REPORT_TESTS_MISMATCH: 'Pack의 시험만, 빠짐없이 한 번씩 보고해 주세요.',
  REPORT_STATUS_INVALID: 'status를 고쳐 주세요.',
  REPORT_NOTE_MISSING: '시험을 통과하지 못한 이유를 note에 적어 주세요.',

  SECRET: '키, 토큰 또는 비밀번호로 보입니다. 지워 주시고, 실제 값이라면 폐기해 주세요.',
  RESIDENT_ID: '주민등록번호로 보입니다. 지어낸 번호라도 지워 주세요.',
  LOCAL_PATH: '특정 PC의 절대 경로입니다. 도구 폴더 기준의 상대 경로로 바꿔 주세요.',
  UNANSWERED: '답을 받지 않은 질문 표시가 남아 있습니다. 표시를 답으로 바꿔 주세요.',
  EMAIL: '이메일 주소로 보입니다. 실제 주소가 아닌지 확인해 주세요.',
  PHONE: '전화번호로 보입니다. 실제 번호가 아닌지 확인해 주세요.',
  EXTERNAL_URL:
    'data_policy.network가 "none"인데 외부 주소를 불러옵니다. 주소를 지우거나 network를 "listed"로 바꿔 주세요.',
  NO_ERROR_CASE:
    '오류를 다루는 시험이 보이지 않습니다. 제목에 "오류"나 "실패"가 들어간 시험을 추가해 주세요.',
  ORIGINAL_NOT_RUN: '원본 도구에서 실행해 보지 않은 시험입니다. 실행한 뒤 제목의 표시를 지워 주세요.',
};

const faults: en.Messages['faults'] = {
  wrong: (at) => `${at} 값이 규칙에 맞지 않습니다.`,
  missing: (at) => `${at} 항목이 없습니다.`,
  blank: (at) => `${at} 항목이 비어 있습니다.`,
  unwanted: (at) => `${at} 항목은 여기에 쓸 수 없습니다.`,
  extraKey: (at) => `${at}에 쓸 수 없는 키가 있습니다.`,
  repeated: (at) => `${at} 항목이 앞의 것과 겹칩니다.`,
  unmatched: (at) => `${at} 항목이 목록에는 있지만 본문에 없습니다.`,
  type: (at, types) => `${at} 값의 자료형이 다릅니다(필요한 자료형: ${types}).`,
  oneOf: (at, values) => `${at} 값은 다음 중 하나여야 합니다: ${values}.`,
  equals: (at, value) => `${at} 값은 다음과 같아야 합니다: ${value}.`,
  tooShort: (at, limit) => `${at} 값은 ${limit}자 이상이어야 합니다.`,
  tooLong: (at, limit) => `${at} 값이 ${limit}자를 넘습니다.`,
  tooFew: (at, limit) => `${at} 항목은 ${limit}개 이상이어야 합니다.`,
  tooMany: (at, limit) => `${at} 항목은 ${limit}개 이하여야 합니다.`,
  tooLow: (at, limit) => `${at} 값은 ${limit} 이상이어야 합니다.`,
  tooHigh: (at, limit) => `${at} 값은 ${limit} 이하여야 합니다.`,
  before: (at, other) => `${at} 절은 ${other} 절보다 앞에 와야 합니다.`,
  comparisons: (at, count) => `${at} 항목에 비교 방식이 ${count}개 있습니다.`,
  lacksTests: (at, count) => `${at}에 Pack의 시험 ${count}개가 빠졌습니다.`,
  size: (_, bytes) => `실제 크기는 ${bytes}바이트입니다.`,
  hash: (_, hash) => `실제 sha256은 ${hash}입니다.`,
  encoding: () => 'UTF-8 텍스트 파일이 아닙니다.',
  lineEnds: () => '줄 끝이 CR뿐입니다. LF나 CRLF로 다시 저장해 주세요.',
  otherBlock: (at) => `이 코드 블록에는 ${at} 표시가 없습니다.`,
  syntax: () => '올바른 JSON이 아닙니다. 빠진 따옴표나 괄호, 주석, 남는 쉼표가 있는지 살펴봐 주세요.',
  repeatedKey: () => '한 객체에 같은 키가 두 번 있습니다.',
  tooDeep: (_, limit) => `JSON이 ${limit}단계보다 깊게 중첩되어 있습니다.`,
  tooManyValues: (_, limit) => `JSON의 값이 ${limit}개를 넘습니다.`,
};

const fixRequest: en.Messages['fixRequest'] = {
  opening:
    '작성한 Pack을 고쳐 주세요. 검증 결과는 아래와 같습니다. 줄 번호는 파일 맨 위부터, 목록의 순번은 0부터 셉니다.',
  error: '반드시 고칠 오류:',
  warning: '확인할 경고:',
  line: (line) => `${line}번째 줄`,
  closing:
    '사실은 원본 도구에서 확인하고, 모르는 것은 추측하지 말고 물어봐 주세요. version을 올리고, v2 Pack이면 정답 기록을 다시 측정한 뒤 Pack 전체를 주세요.',
};

export const MESSAGES: en.Messages = { rules, faults, fixRequest };
