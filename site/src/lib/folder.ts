// A skill's folder in words and links.
import { SKILL_FILE } from '../../../contract/package.ts';
import type { Entry } from '../../../contract/published/skill.schema.ts';
import type { Power } from '../../../contract/terms.ts';
import { describePower } from '../../../market/words/package.ts';
import type { Edition } from '../data/editions.ts';
import { formatNumber, language } from '../words/language.ts';
import { skillWords } from '../words/skill.ts';
import { links } from './links.ts';

export const powerInWords = (power: Power): string => describePower(power, language).replaceAll('`', '');

export function formatSize(bytes: number): string {
  if (bytes < 1000) return skillWords.folder.size(bytes);
  const [unit, size] = bytes < 999_950 ? ['kB', 1e3] : ['MB', 1e6];
  return `${formatNumber(Math.round((10 * bytes) / size) / 10)} ${unit}`;
}

export const summaryOf = ({ files }: Entry): string =>
  `${skillWords.folder.count(files.length)} · ${formatSize(files.reduce((sum, { bytes }) => sum + bytes, 0))}`;

/** An accepted SKILL.md is published as a file. A page for its source would add a tenth to the site. */
export const hasOwnPage = (path: string, version: number | null): boolean =>
  version === null || path !== SKILL_FILE;

export const homeOf = ({ skill, present }: Edition): string =>
  skill.version === null || skill.version === present.version
    ? links.skill(skill.id)
    : links.version(skill.id, skill.version);

/** Where each file is read, by its path. */
export function filePagesOf(edition: Edition): Map<string, string> {
  const { id, version, files } = edition.skill;
  return new Map(
    files.map(({ path }) => [
      path,
      path === SKILL_FILE ? `${homeOf(edition)}#document` : links.file(id, version, path),
    ]),
  );
}
