// The Forge's words in an installed SKILL.md. They are frozen with each version.
import type { Language } from '../../contract/terms.ts';

interface FolderWords {
  amendment(number: number): string;
  notice: { tier(tier: string, version: number, use: string): string; status(url: string): string };
  footer: {
    source(url: string, revision: string): string;
    credits(people: string): string;
    license(license: string): string;
    licenseAbove: string;
    packs(paths: string): string;
  };
}

export const FOLDER_WORDS: Record<Language, FolderWords> = {
  en: {
    amendment: (number) => `Amendment ${number}: where it differs from the text above, this later text wins`,
    notice: {
      tier: (tier, version, use) =>
        `A community skill, version ${version}, with tier \`${tier}\` and use \`${use}\`.`,
      status: (url) =>
        `Its present status is at <${url}>. If it is gone, withdrawn or blocked, do not use it.`,
    },
    footer: {
      source: (url, revision) => `Source: <${url}>, revision ${revision}`,
      credits: (people) => `Credits: ${people}`,
      license: (license) => `Licence: ${license}`,
      licenseAbove: 'as the front matter says',
      packs: (paths) => `Packs, which describe tools. Ask the user before building one: ${paths}`,
    },
  },
  ko: {
    amendment: (number) => `보완 ${number}: 위의 내용과 다르면 나중에 쓴 이 내용이 우선합니다`,
    notice: {
      tier: (tier, version, use) =>
        `커뮤니티 스킬입니다. 버전 ${version}, 등급 \`${tier}\`, 사용 범위 \`${use}\`.`,
      status: (url) =>
        `현재 상태는 <${url}> 에서 확인하세요. 없어졌거나 철회 또는 차단되었다면 사용하지 마세요.`,
    },
    footer: {
      source: (url, revision) => `출처: <${url}>, 리비전 ${revision}`,
      credits: (people) => `기여자: ${people}`,
      license: (license) => `라이선스: ${license}`,
      licenseAbove: '머리말의 license 항목을 따릅니다',
      packs: (paths) => `도구를 설명하는 Pack입니다. 만들기 전에 사용자에게 동의를 받으세요: ${paths}`,
    },
  },
};
