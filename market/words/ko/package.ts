import { MAX_PACKAGE_FILES, MAX_PATH_BYTES, MAX_PATH_DEPTH } from '../../../contract/package.ts';
import type * as en from '../en/package.ts';
import { ARCHIVE_MIB, DOCUMENT_KIB, FRONT_KIB, PACKAGE_MIB } from '../figures.ts';

export const PROBLEM_WORDS: typeof en.PROBLEM_WORDS = {
  unavailable: 'GitHub에서 파일을 받을 수 없습니다. 다시 올리거나 스킬을 댓글에 붙여 넣어 주세요.',
  'not-public':
    '링크가 공개 저장소를 가리키지 않습니다. 공개 저장소와 이 마켓의 저장소만 읽습니다. zip으로 올려 주세요.',
  'not-a-folder':
    '링크가 이 GitHub 서버의 폴더나 SKILL.md를 가리키지 않습니다. 브랜치와 경로를 확인하거나 zip으로 올려 주세요.',
  'not-an-archive': 'zip 파일이 아닙니다. zip으로 다시 압축해 주세요.',
  damaged: '압축 파일이 손상되었습니다. 내용이 기록된 크기나 체크섬과 다릅니다. 다시 압축해 주세요.',
  encrypted: '암호가 걸린 압축 파일입니다. 암호 없이 다시 압축해 주세요.',
  'no-skill-file': '최상위나 하나뿐인 최상위 폴더 안에 SKILL.md가 없습니다.',
  'second-skill-file': 'SKILL.md가 둘 이상입니다. 스킬마다 토론을 따로 열어 주세요.',
  'too-many-files': `파일이 ${MAX_PACKAGE_FILES}개를 넘습니다. 필요 없는 파일을 빼 주세요.`,
  'too-large': `압축을 풀면 ${PACKAGE_MIB} MiB를 넘거나 zip이 ${ARCHIVE_MIB} MiB를 넘습니다. 필요 없는 파일을 빼 주세요.`,
  link: '심볼릭 링크가 들어 있습니다. 실제 파일로 바꿔 주세요.',
  submodule: 'git 서브모듈이 들어 있습니다. 실제 파일로 바꿔 주세요.',
  'lfs-pointer': '파일 대신 Git LFS 포인터가 들어 있습니다. 실제 파일을 담은 zip을 올려 주세요.',
  'path-leaves-folder': '스킬 폴더 밖을 가리키는 경로가 있습니다. `..` 없는 상대 경로로 바꿔 주세요.',
  'path-too-long': `경로가 ${MAX_PATH_BYTES}바이트보다 길거나 ${MAX_PATH_DEPTH}단계보다 깊습니다. 줄여 주세요.`,
  'name-collision': '대소문자를 구분하지 않으면 겹치는 이름이 있습니다. 하나를 바꿔 주세요.',
  'name-not-portable': 'Windows에서 쓸 수 없거나 UTF-8이 아닌 이름이 있습니다. 영문자와 숫자로 바꿔 주세요.',
  'name-flagged': '비밀 값이나 AI에게 내리는 지시처럼 보이는 파일 이름이 있습니다. 이름을 바꿔 주세요.',
  'document-too-large': `SKILL.md가 ${DOCUMENT_KIB} KiB를 넘습니다. 자세한 내용은 zip 안의 다른 파일로 옮겨 주세요.`,
  'document-not-text': 'SKILL.md가 UTF-8 텍스트가 아닙니다. UTF-8로 저장해 주세요.',
  'no-description':
    'SKILL.md 맨 앞에 `description`이 있는 머리말이 없습니다. `---` 두 줄 사이에 적어 주세요.',
  'bad-front-matter': `SKILL.md의 머리말이 올바른 YAML이 아니거나, 키가 중복되거나, 별칭이 너무 많거나, ${FRONT_KIB} KiB를 넘습니다. 고쳐 주세요.`,
};

export const POWER_WORDS: typeof en.POWER_WORDS = {
  scripts: '에이전트가 실행할 수 있는 코드가 들어 있습니다.',
  'binary-files': '텍스트가 아니어서 자동 검사로 읽을 수 없는 파일이 들어 있습니다.',
  'allowed-tools': '에이전트가 묻지 않고 도구를 쓰도록 허용합니다.',
  'reads-files': '`@`로 적은 사용자의 파일을 클라이언트가 읽어 들일 수 있습니다.',
  'unshown-text': 'GitHub 화면에 보이지 않는 글자가 글에 들어 있습니다.',
};
