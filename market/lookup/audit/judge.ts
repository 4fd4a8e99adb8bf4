// An installed copy against its market's status.
import type { AuditedSkill, ReadableStatus } from '../../../contract/published/audit.schema.ts';
import type { ReadableIndex } from '../../../contract/published/readable.schema.ts';
import { foldName } from '../../../contract/text.ts';
import { type Copy, discussionAt } from './copy.ts';

/** The files beside SKILL.md, each as its `fileHashes`. */
export interface Contents {
  files: string[][];
  /** It holds what no market publishes, such as a link or a huge file. */
  isOdd: boolean;
}

export type Verdict = Pick<AuditedSkill, 'status' | 'version' | 'edited'> & {
  /** No edit, as clients rewrite front matter. But a person may have done it, so the copy is not deleted. */
  hasOtherFrontMatter?: boolean;
  /** Why it is recalled, or unknown. */
  cause?: 'withdrawn' | 'blocked' | 'erased' | 'yanked' | 'recalled' | 'unlisted' | 'noHashes' | 'unread';
};

type Version = ReadableStatus['versions'][number];

const TAKEN_DOWN = ['withdrawn', 'blocked', 'erased'] as const;
const isRecalled = ({ status }: Version): boolean => status === 'yanked' || status === 'recalled';

export const isSameRepository = (a: string, b: string): boolean => foldName(a) === foldName(b);

const versionByBody = ({ versions }: ReadableStatus, copy: Copy): Version | undefined =>
  versions.find(({ hashes }) => copy.bodyHashes.some((hash) => hashes.includes(hash)));

/** A body names its discussion, so its hash knows a copy from before the repository was renamed. */
export const isAbout = (status: ReadableStatus, copy: Copy): boolean =>
  isSameRepository(status.repository, copy.repository) || versionByBody(status, copy) !== undefined;

/** With its body edited, any sign of a recalled version counts: a number, or a file that no other version has. */
function versionBySigns({ versions }: ReadableStatus, copy: Copy, { files }: Contents): Version | undefined {
  const named = [copy.noticeVersion, copy.version].flatMap(
    (number) => versions.find(({ version }) => version === number) ?? [],
  );
  const sound = new Set(versions.flatMap((each) => (isRecalled(each) ? [] : each.hashes)));
  const telling = new Set(files.filter((forms) => !forms.some((hash) => sound.has(hash))).flat());
  return (
    named.find(isRecalled) ??
    versions.find(({ hashes }) => hashes.some((hash) => telling.has(hash))) ??
    named[0]
  );
}

function isEdited({ version, hashes }: Version, copy: Copy, { files, isOdd }: Contents): boolean | null {
  if (hashes.length === 0) return null;
  if (isOdd || copy.version !== version) return true;
  const left = [...hashes];
  for (const forms of [copy.bodyHashes, ...files]) {
    const match = forms.find((hash) => left.includes(hash));
    if (!match) return true;
    left.splice(left.indexOf(match), 1);
  }
  return left.length > 0;
}

export function judge(status: ReadableStatus, copy: Copy, contents: Contents): Verdict {
  const own = versionByBody(status, copy) ?? versionBySigns(status, copy, contents);
  const facts = {
    version: own?.version ?? copy.version,
    edited: own ? isEdited(own, copy, contents) : null,
    hasOtherFrontMatter: own?.frontMatter !== undefined && own.frontMatter !== copy.frontMatterHash,
  };
  const takedown = TAKEN_DOWN.find((each) => each === status.status);
  if (takedown) return { ...facts, status: 'recalled', cause: takedown };
  if (own && isRecalled(own))
    return { ...facts, status: 'recalled', cause: own.status === 'yanked' ? 'yanked' : 'recalled' };
  if (status.status === 'deprecated') return { ...facts, status: 'deprecated' };
  if (!own || status.status !== 'active') return { ...facts, status: 'unknown', cause: 'unlisted' };
  if (facts.edited) return { ...facts, status: 'edited' };
  if (own.status === 'superseded') return { ...facts, status: 'outdated' };
  if (own.status !== 'current') return { ...facts, status: 'unknown', cause: 'unlisted' };
  return facts.edited === null
    ? { ...facts, status: 'unknown', cause: 'noHashes' }
    : { ...facts, status: 'current' };
}

/** What the index tells, in a market that publishes no status/. */
export function statusInIndex({ skills }: ReadableIndex, number: number): ReadableStatus | null {
  const entry = skills.find(({ sourceUrl }) => sourceUrl.endsWith(`/discussions/${number}`));
  const discussion = entry && discussionAt(entry.sourceUrl);
  if (!entry || !discussion) return null;
  const current = entry.version ?? null;
  return {
    repository: discussion.repository,
    id: entry.id,
    status: entry.trustTier === 'blocked' ? 'blocked' : entry.withdrawn ? 'withdrawn' : 'active',
    trustTier: entry.trustTier,
    reason: entry.takedownReason ?? null,
    successor: null,
    version: current,
    versions: (entry.versions ?? []).map(({ version }) => ({
      version,
      status: version === current ? 'current' : 'superseded',
      hashes: [],
    })),
  };
}
