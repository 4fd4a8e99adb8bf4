// The Forge's words in an installed SKILL.md. They are frozen with each version.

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

export const FOLDER_WORDS: FolderWords = {
  amendment: (number) => `Amendment ${number}: where it differs from the text above, this later text wins`,
  notice: {
    tier: (tier, version, use) =>
      `A community skill, version ${version}, with tier \`${tier}\` and use \`${use}\`.`,
    status: (url) =>
      `Its present status is at <${url}>. If the skill is withdrawn, blocked or erased, or this version is yanked or recalled, do not use it.`,
  },
  footer: {
    source: (url, revision) => `Source: <${url}>, revision ${revision}`,
    credits: (people) => `Credits: ${people}`,
    license: (license) => `Licence: ${license}`,
    licenseAbove: 'as the front matter says',
    packs: (paths) => `Packs, which describe tools. Ask the user before building one: ${paths}`,
  },
};
