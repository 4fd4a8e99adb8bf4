// What an installed copy is known by, whichever client installed it.
import { MAX_FRONT_MATTER_LENGTH, otherFiles, skillFileOf } from '../../contract/package.ts';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import type { Fingerprint, ThreadRecord } from '../../contract/store/record.schema.ts';
import { cleanText, compareText, sha256, toText } from '../../contract/text.ts';
import { type FrontMatter, readFrontMatter, splitFrontMatter } from '../folder/front-matter.ts';
import type { Objects } from '../ledger/objects.ts';
import type { Standing } from '../ledger/standing.ts';
import { plainUrl } from '../text/address.ts';
import { skillMarkdown } from './agent-files/skill-md.ts';

/** Clients write the front matter afresh, and git may change the line ends. */
export const bodyHash = (skillFile: string): string =>
  sha256((splitFrontMatter(skillFile)?.body ?? skillFile).replace(/\r\n?/g, '\n').trim());

/** An author's front matter grows by our keys, by being written out, and by a client's. */
export const installedFrontMatter = (yaml: string): FrontMatter | null =>
  readFrontMatter(yaml, 4 * MAX_FRONT_MATTER_LENGTH);

function inOrder(value: unknown): unknown {
  if (typeof value !== 'object' || value === null)
    return String(value ?? '')
      .replace(/\s+/g, ' ')
      .trim();
  return Object.entries(value)
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, inner]) => [key, inOrder(inner)]);
}

/** Of the values that no client changes, however they are spelled and ordered. */
export function frontMatterHash(skillFile: string): string {
  const yaml = splitFrontMatter(cleanText(skillFile))?.yaml ?? '';
  const { name: _, metadata: __, ...values } = installedFrontMatter(yaml)?.values ?? {};
  return sha256(JSON.stringify(inOrder(values)));
}

const ITEM_ADDRESS = /<[^\s<>]+\/items\/[^\s<>/]+\.json>/;

/** A version without `files` names the site that it was built for, so it is known by the text that names none. */
export const asForNoSite = (skillFile: string, sourceUrl: string): string =>
  skillFile.replace(ITEM_ADDRESS, () => `<${plainUrl(sourceUrl)}>`);

function fingerprintOf(snapshot: Snapshot, objects: Objects): Fingerprint {
  const stored = skillFileOf(snapshot.files);
  const text = stored ? toText(objects.bytes(stored.sha256)) : skillMarkdown(snapshot, null);
  const others = snapshot.files ? otherFiles(snapshot.files) : snapshot.packs;
  return {
    hashes: [bodyHash(text), ...others.map((file) => file.sha256)].sort(),
    frontMatter: frontMatterHash(text),
  };
}

/** The snapshots whose fingerprints a record lacks: one just accepted, or one of format 1 or an import, which has no files. */
export const unprinted = (
  { fingerprints }: Pick<ThreadRecord, 'fingerprints'>,
  { versions }: Standing,
): string[] => versions.flatMap(({ version, snapshot }) => (fingerprints?.[version] ? [] : snapshot));

/** Those that the record has, and those of the snapshots in `objects` that it lacks. */
export function fingerprintsOf(
  record: Pick<ThreadRecord, 'fingerprints'>,
  standing: Standing,
  objects: Objects,
): NonNullable<ThreadRecord['fingerprints']> {
  const snapshots = unprinted(record, standing).flatMap((hash) =>
    objects.has(hash) ? objects.snapshot(hash) : [],
  );
  const atHand = snapshots.filter(({ files }) => !files || objects.has(skillFileOf(files)?.sha256 ?? ''));
  return {
    ...record.fingerprints,
    ...Object.fromEntries(atHand.map((each) => [each.version, fingerprintOf(each, objects)])),
  };
}
