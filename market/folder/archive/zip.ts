// The one reader of a package's zip, for `sync`, `draft` and the site. Import it only when a zip is met.
import { unzipSync } from 'fflate';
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
import { listedOf, type ZipListed } from './entry.ts';
import { contentOf, entriesAt, entriesOf, looksLikeZip } from './reader.ts';

type ZipList = { entries: ZipListed[] } | { problem: PackageProblem };

/** The directory itself may then be unreadable. */
const STRONGLY_ENCRYPTED = 0x40;

/** Never throws. The stated sizes are held to the limits first, and no file may then outgrow its own. */
export const unpackZip = async (zip: Uint8Array): Promise<Unpacked> => unpackListed(zip, await listZip(zip));

/** For a caller that needs the list too. */
export async function unpackListed(zip: Uint8Array, listed: ZipList): Promise<Unpacked> {
  const listing = 'problem' in listed ? listed : chooseFiles(listed.entries);
  return 'problem' in listing ? listing : extract(zip, listing.chosen);
}

/** Tells a package with too many entries from a mere sample. Our reader would take seconds over half a million. */
function namesSkillFile(zip: Uint8Array): boolean {
  let isNamed = false;
  unzipSync(zip, {
    filter: ({ name }) => {
      isNamed ||= isSkillFile({ path: name, kind: 'file', size: 0 });
      return false;
    },
  });
  return isNamed;
}

export async function listZip(zip: Uint8Array): Promise<ZipList> {
  if (zip.length > MAX_ARCHIVE_BYTES) return refused('too-large');
  const entries: ZipListed[] = [];
  try {
    for await (const entry of entriesOf(zip)) {
      if ((entry.rawBitFlag ?? 0) & STRONGLY_ENCRYPTED) return refused('encrypted');
      if (entries.length === MAX_LISTED_ENTRIES)
        return refused(namesSkillFile(zip) ? 'too-many-files' : 'no-skill-file');
      entries.push(listedOf(entry, entries.length));
    }
  } catch {
    return refused((await looksLikeZip(zip)) ? 'damaged' : 'not-an-archive');
  }
  return { entries };
}

async function extract(zip: Uint8Array, chosen: ZipListed[]): Promise<Unpacked> {
  const locked = chosen.find(({ encrypted }) => encrypted);
  if (locked) return refused('encrypted', locked.path);

  const entries = await entriesAt(zip, new Set(chosen.map(({ index }) => index)));
  const files: PackageFile[] = [];
  for (const { path, executable, index } of chosen) {
    const entry = entries.get(index);
    const bytes = entry && (await contentOf(entry).catch(() => null));
    if (!bytes) return refused('damaged', path);
    files.push({ path, bytes, executable });
  }
  return unlessPointers(files);
}
