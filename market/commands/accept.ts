import type { Snapshot } from '../../contract/published/skill.schema.ts';
import type { AcceptedTier } from '../../contract/terms.ts';
import { UTF_8 } from '../folder/codecs.ts';
import { ownLicence } from '../folder/folder.ts';
import { readSkillFile } from '../folder/front-matter.ts';
import { missingGrounds, standingVerifications, supportFor } from '../review/grounds.ts';
import { draftOf } from '../revision/draft.ts';
import { brokenCallersOf, contentOf, folderFieldsOf, publishedPacks } from '../revision/snapshot.ts';
import { type Accepted, freeze, sameAgain, storeFiles } from './freeze.ts';
import type { Hearing, Occasion, Ruling } from './hearing.ts';
import { type CommandRule, maintainers, numberOrNull, REVISION, syntax } from './rule.ts';
import { isPinned, overtaken, revisionSeen } from './staleness.ts';

export const acceptAs = (tier: AcceptedTier): CommandRule => ({
  usage: '[rN]',
  syntax: syntax(`(?:${REVISION})?`),
  authority: maintainers,
  asksPermission: true,
  judge: (occasion, { revision }) => overtaken(occasion) ?? accept(occasion, tier, numberOrNull(revision)),
});

function accept(occasion: Occasion, tier: AcceptedTier, named: number | null): Ruling {
  const { hearing } = occasion;
  const { standing, input } = hearing;
  const { rules } = input.reader;
  const about = revisionSeen(occasion, named);
  if ('reason' in about) return about;

  if (hearing.unseenFolders.has(about.revision)) return { reason: 'before-folder' };

  const draft = draftOf(about.material, standing, input.reader);
  if (draft.flags.length > 0) return { reason: 'flagged' };
  const frozen = hearing.frozen(about.revision);
  const folder = (frozen && frozenFolder(hearing, frozen)) ?? draft.folder;
  const gaps = frozen
    ? brokenCallersOf(frozen, rules).map(() => 'executionPlan')
    : draft.gaps.map(({ field }) => field);
  // A snapshot of format 1 has its fields, but the thread must still give it a folder.
  if (frozen && folder.files.length === 0) gaps.push(draft.folder.problem ? 'package' : 'instructions');
  if (gaps.length > 0) return { reason: 'gaps', details: [...new Set(gaps)] };
  // What a post does not show is seen only in the Forge comment, which an earlier run wrote.
  if ((draft.folder.fetched || folder.powers.length > 0) && !isPinned(hearing, named))
    return { reason: 'not-pinned' };

  const content = contentOf(
    frozen ?? draft.fields,
    frozen?.packs ?? publishedPacks(about.material.packs.packs),
  );
  const verifications = standingVerifications(standing, input.intake.comments, input.reader);
  const support = supportFor({ ...about, fields: content }, { standing, verifications }, rules.config);
  const { assurance } = rules.config;
  const lacking = [
    ...missingGrounds(support, assurance),
    ...(assurance === 'strict' && !named ? ['rN'] : []),
  ];
  if (tier !== 'marketRunnable' && lacking.length > 0) return { reason: 'grounds', details: lacking };

  const accepted = { tier, about, content, folder, support };
  const same = sameAgain(hearing, accepted);
  if (same) return { about, effect: same };
  return storeFiles(hearing, accepted)
    ? { about, effect: freeze(occasion, accepted) }
    : { reason: 'files-changed' };
}

/** The author's bytes as they were accepted, which no newer Forge may read otherwise. Null without `files`. */
function frozenFolder({ standing, input }: Hearing, snapshot: Snapshot): Accepted['folder'] | null {
  const source = standing.acceptance?.version.source;
  if (!source) return null;
  const document = UTF_8.decode(input.objects.bytes(source));
  const fields = folderFieldsOf(snapshot);
  const license = ownLicence(readSkillFile(document).front, fields.files);
  return { ...fields, document, license, fetched: null, pastedFiles: [] };
}
