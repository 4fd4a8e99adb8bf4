// The one reader of a package's zip, for `sync`, `draft` and the site.
import {
  MAX_ARCHIVE_BYTES,
  MAX_LISTED_ENTRIES,
  type PackageFile,
  type PackageProblem,
  refused,
  type Unpacked,
} from '../../../contract/package.ts';
import { unlessPointers } from '../lfs.ts';
import { chooseFiles, isSkillFile } from '../listing.ts';
import { contentOf } from './content.ts';
import { type Directory, directoryOf, entriesOf, holds, localOf } from './directory.ts';
import { listedOf, type ZipListed } from './entry.ts';

const ENCRYPTED = 0x01;
/** The directory itself may then be unreadable. */
const STRONGLY_ENCRYPTED = 0x40;

/** Never throws. The stated sizes are held to the limits first, and no file may then outgrow its own. */
export function unpackZip(zip: Uint8Array): Unpacked {
  const listed = listZip(zip);
  const listing = 'problem' in listed ? listed : chooseFiles(listed.entries);
  return 'problem' in listing ? listing : extract(zip, listing.chosen);
}

/** Past the limit only a SKILL.md is sought, which tells a package that is too large from a mere sample. */
export function listZip(zip: Uint8Array): { entries: ZipListed[] } | { problem: PackageProblem } {
  if (zip.length > MAX_ARCHIVE_BYTES) return refused('too-large');
  const entries: ZipListed[] = [];
  let directory: Directory | undefined;
  let hasSkillFile = false;
  try {
    directory = directoryOf(zip);
    for (const entry of entriesOf(zip, directory)) {
      if (entry.flags & STRONGLY_ENCRYPTED) return refused('encrypted');
      const listed = listedOf(entry);
      hasSkillFile ||= isSkillFile(listed);
      if (hasSkillFile || entries.length < MAX_LISTED_ENTRIES) entries.push(listed);
      if (entries.length > MAX_LISTED_ENTRIES) break;
    }
  } catch {
    return refused(directory || holds(zip, 0, 'local') ? 'damaged' : 'not-an-archive');
  }
  return { entries };
}

function extract(zip: Uint8Array, chosen: ZipListed[]): Unpacked {
  const locked = chosen.find(({ entry }) => entry.flags & ENCRYPTED);
  if (locked) return refused('encrypted', locked.path);

  const files: PackageFile[] = [];
  const taken: { start: number; end: number }[] = [];
  for (const { path, executable, entry } of chosen) {
    try {
      const { name, data, end } = localOf(zip, entry);
      const start = entry.offset;
      // No tool lets entries share bytes, and the same bytes could otherwise be inflated once for each.
      const overlaps = taken.some((other) => start < other.end && other.start < end);
      if (overlaps || lettersOf(name) !== lettersOf(entry.name)) return refused('damaged', path);
      taken.push({ start, end });
      files.push({ path, bytes: contentOf(entry, data), executable });
    } catch {
      return refused('damaged', path);
    }
  }
  return unlessPointers(files);
}

/** No checksum covers a name, but it is written twice. Tools differ only in slashes and code pages. */
const lettersOf = (name: Uint8Array): string =>
  new TextDecoder().decode(name.filter((byte) => byte < 0x80)).replace(/[/\\]/g, '');
