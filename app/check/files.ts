import { type Finding, hasError } from '../../contract/located/finding.ts';
import { type CatalogFile, parseCatalog } from '../../contract/settings/catalog-parse.ts';
import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import { parseConfig } from '../../contract/settings/config-parse.ts';
import type { Language } from '../../contract/terms.ts';
import { type PackFormat, type Received, validatePack } from '../../market/folder/pack-format/index.ts';
import { keyLine } from '../settings/key-line.ts';
import { type AcceptedSkill, brokenSkills } from './broken-skills.ts';

export interface CheckInput {
  packs?: readonly { path: string; content: Received }[];
  config?: { path: string; text: string } | null;
  /** One JSON file, or the Markdown files of a folder. */
  catalog?: readonly CatalogFile[] | null;
  /** The market's entries, to warn of the accepted ones that these settings would break. */
  skills?: readonly AcceptedSkill[];
  language?: Language;
}

export interface CheckedFile {
  path: string;
  format: PackFormat | 'config' | 'catalog';
  ok: boolean;
  findings: Finding[];
}

export interface CheckReport {
  ok: boolean;
  files: CheckedFile[];
}

export const isPackPath = (path: string): boolean => /\.pack\.md$/i.test(path);

export const checkedFile = (
  path: string,
  format: CheckedFile['format'],
  findings: Finding[],
): CheckedFile => ({
  path,
  format,
  ok: !hasError(findings),
  findings: findings.map((finding) => ({ ...finding, file: path })),
});

export const reportOf = (files: CheckedFile[]): CheckReport => ({ ok: files.every(({ ok }) => ok), files });

/** Reads nothing and runs nothing, so it is safe on a stranger's files. */
export function checkFiles(input: CheckInput): CheckReport {
  const packs = (input.packs ?? []).map(({ path, content }) => {
    const { format, findings } = validatePack(content, { language: input.language });
    return checkedFile(path, format, findings);
  });
  return reportOf([...packs, ...checkSettings(input)]);
}

function checkSettings({
  config: configFile,
  catalog: catalogFiles,
  skills = [],
  language,
}: CheckInput): CheckedFile[] {
  const { config, findings: configFindings } = configFile
    ? parseConfig(configFile.text, configFile.path)
    : { config: DEFAULT_CONFIG, findings: [] };
  const { catalog, findings } = catalogFiles?.length
    ? parseCatalog(catalogFiles)
    : { catalog: null, findings: [] };
  const broken =
    catalog && brokenSkills(skills, catalog, (config ?? DEFAULT_CONFIG).callers, language ?? 'en');

  const byPath = new Map(catalogFiles?.map(({ path }) => [path, [] as Finding[]]));
  // A dropped entry has no line, and maybe no file, left to point at.
  const [first] = byPath.values();
  for (const finding of [...findings, ...(broken?.dropped ?? [])])
    (byPath.get(finding.file ?? '') ?? first)?.push(finding);
  const catalogs = [...byPath].map(([path, found]) => checkedFile(path, 'catalog', found));
  if (!configFile) return catalogs;
  const line = keyLine(configFile.text, 'callers');
  const excluded = (broken?.excluded ?? []).map((finding) => ({ ...finding, line }));
  return [checkedFile(configFile.path, 'config', [...configFindings, ...excluded]), ...catalogs];
}
