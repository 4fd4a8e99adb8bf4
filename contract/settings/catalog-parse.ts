import { type Finding, hasError } from '../located/finding.ts';
import { readJson } from '../located/json.ts';
import { encodingFault, fault, locateFaults, quoted } from '../located/located.ts';
import { cleanText, compareText, toBytes } from '../text.ts';
import type { Catalog } from './catalog.ts';
import { isCatalogFile } from './catalog.validators.ts';
import { type EntryOrFaults, readEntry } from './catalog-entry.ts';
import { readMarkdownEntry } from './catalog-markdown.ts';

/** Of the JSON file, or of all the Markdown files together. */
export const MAX_CATALOG_BYTES = 16 * 1024 * 1024;
export const MAX_CATALOG_FILES = 10_000;

export interface CatalogFile {
  path: string;
  text: string;
}

export const isMarkdownPath = (path: string): boolean => /\.(?:md|mdx|markdown)$/i.test(path);

/** The refusal for a catalogue past its limits, which can be known before any file is read. */
export function catalogSizeFault(path: string, size: { files: number; bytes: number }): Finding | null {
  if (size.files <= MAX_CATALOG_FILES && size.bytes <= MAX_CATALOG_BYTES) return null;
  const excess =
    size.files > MAX_CATALOG_FILES ? `${MAX_CATALOG_FILES} files` : `${MAX_CATALOG_BYTES / 1024 ** 2} MiB`;
  const fix = 'Name a smaller folder, or a JSON file with only the keys that the Forge uses.';
  return fault(path, 1, 'too-large', `The catalogue has more than ${excess}. ${fix}`);
}

function readJsonEntries(text: string, file: string): EntryOrFaults[] {
  const garbled = encodingFault(text, file);
  if (garbled) return [{ placed: null, findings: [garbled] }];
  const { located, findings } = readJson(text, file, { uniqueKeys: true });
  if (!located) return [{ placed: null, findings }];
  const isBareList = Array.isArray(located.value);
  const value = isBareList ? { skills: located.value } : located.value;
  if (!isCatalogFile(value)) return [{ placed: null, findings: locateFaults(located, isCatalogFile.errors) }];
  const list = isBareList ? [] : ['skills'];
  const entries = value.skills.map((skill, index) =>
    readEntry({ file, value: skill, lineOf: (path) => located.lineOf([...list, String(index), ...path]) }),
  );
  return [{ placed: null, findings }, ...entries];
}

const byPlace = (a: Finding, b: Finding): number =>
  compareText(a.file ?? '', b.file ?? '') || a.line - b.line;

function duplicateIds(placed: NonNullable<EntryOrFaults['placed']>[]): Finding[] {
  const firstPlaces = new Map<string, string>();
  return placed.flatMap(({ entry: { id }, file, line }) => {
    const first = firstPlaces.get(id);
    if (first)
      return fault(
        file,
        line,
        'duplicate-id',
        `The id ${quoted(id)} is already used at ${first}. Rename one.`,
      );
    firstPlaces.set(id, `${file}:${line}`);
    return [];
  });
}

/** `files` is one JSON file, or the Markdown files of a folder. */
export function parseCatalog(files: readonly CatalogFile[]): {
  catalog: Catalog | null;
  findings: Finding[];
} {
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  const firstPath = sorted[0]?.path ?? 'catalog';
  const bytes = files.reduce((sum, { text }) => sum + toBytes(text).length, 0);
  const tooLarge = catalogSizeFault(firstPath, { files: files.length, bytes });
  if (tooLarge) return { catalog: null, findings: [tooLarge] };

  const readings = sorted.flatMap(({ path, text }) =>
    (isMarkdownPath(path) ? readMarkdownEntry : readJsonEntries)(cleanText(text), path),
  );
  const placed = readings.flatMap((reading) => reading.placed ?? []);
  const findings = [...readings.flatMap((reading) => reading.findings), ...duplicateIds(placed)].sort(
    byPlace,
  );
  if (placed.length === 0 && !hasError(findings) && files.every(({ path }) => isMarkdownPath(path))) {
    const message =
      'No Markdown file of the catalogue is a skill. Give each front matter with an "id" or a "name".';
    findings.push(fault(firstPath, 1, 'no-skills', message));
  }
  return { catalog: hasError(findings) ? null : { skills: placed.map(({ entry }) => entry) }, findings };
}
