// A package's files, checked and screened. Pasted, uploaded and linked ones all pass through here.

import {
  MAX_DOCUMENT_BYTES,
  otherFiles,
  type PackageFile,
  type PackageProblem,
  refused,
  skillFileOf,
} from '../../contract/package.ts';
import type { PlacedFlag, SkillFile } from '../../contract/published/draft.schema.ts';
import type { StoredPackage } from '../../contract/store/package.schema.ts';
import { sha256, toBytes } from '../../contract/text.ts';
import { inFile, redact, type SecretScanner, screen } from '../text/screening/index.ts';
import { BYTES, type Codec, UTF_8, utf16Of } from './codecs.ts';
import { readFrontMatter, splitFrontMatter, textAt } from './front-matter.ts';
import { isMeantAsText, loadsUnasked, powersOfFile } from './powers.ts';

export type Contents = Pick<StoredPackage, 'problem' | 'text' | 'files' | 'flags' | 'powers'>;

/** More tells an author nothing, and would fill the store. */
const MAX_FLAGS_A_PACKAGE = 100;

/** The text of a file that is UTF-8 throughout, and so can be shown whole. */
export function textOf(bytes: Uint8Array): string | null {
  const text = bytes.includes(0) ? null : UTF_8.decode(bytes);
  return text?.includes('\uFFFD') && toBytes(text).some((byte, at) => byte !== bytes[at]) ? null : text;
}

/** How a file is read for screening. A stray NUL or another encoding must not take a script out of that. */
function decoded({ path, bytes }: Pick<PackageFile, 'path' | 'bytes'>): {
  codec: Codec | null;
  text: string;
} {
  const text = textOf(bytes);
  if (text !== null) return { codec: UTF_8, text };
  const codec = utf16Of(bytes) ?? (!bytes.includes(0) || isMeantAsText(path, bytes) ? BYTES : null);
  return { codec, text: codec?.decode(bytes) ?? '' };
}

/** What screening reads of a file, and so what a person may. Null for a binary one. */
export function readableText(file: Pick<PackageFile, 'path' | 'bytes'>): string | null {
  const { codec, text } = decoded(file);
  return codec && text;
}

/** The only change that is ever made to a file's bytes. */
export async function redacted(
  files: readonly PackageFile[],
  scanSecrets: SecretScanner,
): Promise<PackageFile[]> {
  const result: PackageFile[] = [];
  for (const file of files) {
    const { codec, text } = decoded(file);
    const safe = text && redact(text, await scanSecrets(text));
    result.push(codec && safe !== text ? { ...file, bytes: codec.encode(safe) } : file);
  }
  return result;
}

export const listed = ({ path, bytes, executable }: PackageFile): SkillFile => ({
  path,
  sha256: sha256(bytes),
  bytes: bytes.length,
  executable,
});

/** A path is published even of a flagged draft, so one that screening would flag is never repeated. */
const isFlagged = (path: string): boolean => screen(redact(path, [])).length > 0;

export function unusable({ code, path }: PackageProblem): Contents {
  const shown = path === null || isFlagged(path) ? null : path.slice(0, 200);
  return { problem: { code, path: shown }, text: '', files: [], flags: [], powers: [] };
}

function documentOf(bytes: Uint8Array): { text: string } | { problem: PackageProblem } {
  if (bytes.length > MAX_DOCUMENT_BYTES) return refused('document-too-large');
  const text = textOf(bytes);
  if (text === null) return refused('document-not-text');
  const split = splitFrontMatter(text);
  const front = split && readFrontMatter(split.yaml);
  if (split?.yaml.trim() && !front) return refused('bad-front-matter');
  return typeof front?.values.description === 'string' && textAt(front, 'description')
    ? { text }
    : refused('no-description');
}

/** `files` are redacted, and their paths checked. SKILL.md is screened later, with its amendments. */
export function inspect(files: readonly PackageFile[]): Contents {
  if (files.some(({ path }) => isFlagged(path))) return unusable({ code: 'name-flagged', path: null });
  const document = documentOf(skillFileOf(files)?.bytes ?? new Uint8Array());
  if ('problem' in document) return unusable(document.problem);
  const others = otherFiles(files).map((file) => ({ file, ...decoded(file) }));
  const byFile = others.map(({ file, codec, text }): PlacedFlag[] =>
    inFile(file.path, [
      ...(loadsUnasked(file.path) ? [{ rule: 'runs-on-load' as const, line: 1 }] : []),
      ...screen(codec === BYTES ? UTF_8.decode(file.bytes) : text),
    ]),
  );
  // Every flagged file keeps a flag of each rule, or allowing what is shown would clear what is not.
  const isFew = byFile.flat().length <= MAX_FLAGS_A_PACKAGE;
  const flags = byFile.flatMap((all) =>
    all.filter((flag) => isFew || flag === all.find(({ rule }) => rule === flag.rule)),
  );
  return {
    problem: null,
    text: document.text,
    files: files.map(listed),
    flags,
    powers: [...new Set(others.flatMap(({ file, codec }) => powersOfFile(file, codec === UTF_8)))],
  };
}
