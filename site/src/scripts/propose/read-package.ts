// In the worker: reads what was chosen as `sync` reads an upload.
import {
  MAX_ARCHIVE_BYTES,
  MAX_DOCUMENT_BYTES,
  type PackageFile,
  refused,
  SKILL_FILE,
  type Unpacked,
} from '../../../../contract/package.ts';
import { shorten } from '../../../../contract/text.ts';
import { readSkillFile, textAt } from '../../../../market/folder/front-matter.ts';
import { type Contents, inspect, redacted, unusable } from '../../../../market/folder/inspect.ts';
import { unlessPointers } from '../../../../market/folder/lfs.ts';
import { chooseFiles, litterIn } from '../../../../market/folder/listing.ts';
import { hasShebang } from '../../../../market/folder/powers.ts';
import { toZip } from '../../../../market/publish/agent-files/serialize.ts';
import { redact } from '../../../../market/text/screening/index.ts';
import type { Chosen } from './choose.ts';

/** It holds no secret, so that the page may keep it. */
export interface Attachment {
  /** Of the file or folder. */
  name: string;
  contents: Contents;
  title: string;
  description: string;
  passedOver: string[];
  holdsSecret: boolean;
  /** A zip that would publish a repository's history with the skill. */
  holdsHistory: boolean;
  /** The name of the zip to attach in its place, unless it can be attached as it is. */
  zipName: string | null;
}

export interface Read {
  attachment: Attachment;
  zip: Uint8Array | null;
}

const MOST_PASSED_OVER = 12;
const MAX_NAME_LENGTH = 200;

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

const safe = (name: string): string => shorten(redact(name.normalize('NFC'), []), MAX_NAME_LENGTH);

async function unpack(chosen: Chosen): Promise<Unpacked & { passedOver?: string[] }> {
  if ('problem' in chosen) return chosen;
  if ('files' in chosen) {
    const listing = chooseFiles(
      chosen.files.map((each) => ({ ...each, kind: 'file' as const, size: each.file.size })),
    );
    if ('problem' in listing) return listing;
    const files = listing.chosen.map(async ({ path, file }): Promise<PackageFile> => {
      const bytes = await bytesOf(file);
      // A browser is not told a file's mode.
      return { path, bytes, executable: hasShebang(bytes) };
    });
    return { ...unlessPointers(await Promise.all(files)), passedOver: chosen.passedOver };
  }
  if (/\.(?:md|markdown)$/i.test(chosen.name)) {
    const bytes = await bytesOf(chosen.file.slice(0, MAX_DOCUMENT_BYTES + 1));
    return { files: [{ path: SKILL_FILE, bytes, executable: false }] };
  }
  if (chosen.file.size > MAX_ARCHIVE_BYTES) return refused('too-large');
  const zip = await bytesOf(chosen.file);
  const { listZip, unpackListed } = await import('../../../../market/folder/archive/zip.ts');
  const listed = await listZip(zip);
  const unpacked = await unpackListed(zip, listed);
  return {
    ...unpacked,
    passedOver: 'files' in unpacked && 'entries' in listed ? litterIn(listed.entries) : [],
  };
}

/** Null if the browser cannot read it. */
export async function readPackage(chosen: Chosen): Promise<Read | null> {
  const unpacked = await unpack(chosen).catch(() => null);
  if (!unpacked) return null;
  const own = 'files' in unpacked ? unpacked.files : [];
  const files = await redacted(own, async () => []);
  const contents = 'problem' in unpacked ? unusable(unpacked.problem) : inspect(files);
  const { front } = readSkillFile(contents.text);
  const title = safe(textAt(front, 'name') ?? '');
  const { passedOver = [] } = unpacked;
  const holdsSecret = files.some((file, at) => file !== own[at]);
  const holdsHistory = 'file' in chosen && passedOver.some((path) => /\.git$/i.test(path));
  // The Forge knows an upload by its name.
  const isReady = 'file' in chosen && /\.zip$|^skill\.md$/i.test(chosen.name) && !holdsHistory;
  const needsZip = !isReady && !contents.problem && !holdsSecret;
  const executable = files.filter((file) => file.executable).map(({ path }) => `skill/${path}`);
  return {
    attachment: {
      name: safe(chosen.name),
      contents,
      title,
      description: redact(textAt(front, 'description') ?? '', []),
      passedOver: [
        ...passedOver.slice(0, MOST_PASSED_OVER).map(safe),
        ...(passedOver.length > MOST_PASSED_OVER ? ['…'] : []),
      ],
      holdsSecret,
      holdsHistory,
      // GitHub mangles other letters in an upload's name.
      zipName: needsZip ? `${/^[a-z\d][\w-]{0,63}$/i.test(title) ? title : 'skill'}.zip` : null,
    },
    zip: needsZip
      ? toZip(new Map(files.map(({ path, bytes }) => [`skill/${path}`, bytes])), executable)
      : null,
  };
}
