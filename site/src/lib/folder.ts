// A skill's folder in words and links.
import type { Entry } from '../../../contract/published/skill.schema.ts';
import type { Power } from '../../../contract/terms.ts';
import { describePower } from '../../../market/words/package.ts';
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

/** By path. */
export const filePagesOf = ({ id, version, files }: Entry): Map<string, string> =>
  new Map(files.map(({ path }) => [path, links.file(id, version, path)]));
