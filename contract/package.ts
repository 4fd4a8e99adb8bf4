// A package: a skill that its author has already made, as a folder of files.

export const SKILL_FILE = 'SKILL.md';

export const MAX_PACKAGE_FILES = 500;
/** Of all files together, unpacked. */
export const MAX_PACKAGE_BYTES = 10 * 2 ** 20;
/** GitHub takes no larger upload. A zip may be larger than its package, as `.git` is passed over. */
export const MAX_ARCHIVE_BYTES = 25 * 2 ** 20;
/** Entries of an archive or a linked tree, those that are passed over included. */
export const MAX_LISTED_ENTRIES = 20_000;
/** In UTF-8 bytes. With the folder that a client installs into, it still fits Windows' 260. */
export const MAX_PATH_BYTES = 180;
export const MAX_PATH_DEPTH = 12;
/** The store keeps SKILL.md before acceptance, so it may be no larger than a post can be. */
export const MAX_DOCUMENT_BYTES = 256 * 2 ** 10;
export const MAX_FRONT_MATTER_LENGTH = 16_384;

export const PACKAGE_PROBLEMS = [
  // Fetching it
  'unavailable',
  'not-public',
  'not-a-folder',
  'not-an-archive',
  'damaged',
  'encrypted',
  // Its listing
  'no-skill-file',
  'second-skill-file',
  'too-many-files',
  'too-large',
  'link',
  'submodule',
  'lfs-pointer',
  'path-leaves-folder',
  'path-too-long',
  'name-collision',
  'name-not-portable',
  'name-flagged',
  // Its SKILL.md
  'document-too-large',
  'document-not-text',
  'no-description',
  'bad-front-matter',
] as const;
export type PackageProblemCode = (typeof PACKAGE_PROBLEMS)[number];

export interface PackageProblem {
  code: PackageProblemCode;
  /** The file at fault, if one is. Community text. */
  path: string | null;
}

export interface PackageFile {
  /** Inside the folder: composed, with forward slashes. */
  path: string;
  bytes: Uint8Array;
  executable: boolean;
}

/** The files are in the order of their paths, and one of them is `SKILL.md`. */
export type Unpacked = { files: PackageFile[] } | { problem: PackageProblem };

/** A linked folder. `url` is its address at the commit that was read, and gives the same files again. */
export type LinkedFolder = { files: PackageFile[]; url: string } | { problem: PackageProblem };

export const refused = (
  code: PackageProblemCode,
  path: string | null = null,
): { problem: PackageProblem } => ({
  problem: { code, path },
});

export const skillFileOf = <File extends { path: string }>(files: readonly File[] = []): File | undefined =>
  files.find(({ path }) => path === SKILL_FILE);

export const otherFiles = <File extends { path: string }>(files: readonly File[] = []): File[] =>
  files.filter(({ path }) => path !== SKILL_FILE);
