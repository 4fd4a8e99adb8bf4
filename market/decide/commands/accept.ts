import type { Snapshot } from '../../../contract/published/skill.schema.ts';
import type { AcceptedTier } from '../../../contract/terms.ts';
import { UTF_8 } from '../../folder/codecs.ts';
import { ownLicence } from '../../folder/folder.ts';
import { readSkillFile } from '../../folder/front-matter.ts';
import { missingGrounds, standingVerifications, supportFor } from '../../thread/grounds.ts';
import { draftOf } from '../../thread/revision/draft.ts';
import {
  brokenCallersOf,
  contentOf,
  folderFieldsOf,
  publishedPacks,
} from '../../thread/revision/snapshot.ts';
import { type Accepted, freeze, sameAgain, storeFiles } from '../freeze.ts';
import type { CommandContext, LedgerUpdate, Ruling } from '../ledger-update.ts';
import { type CommandRule, numberOrNull, REVISION, syntax } from '../rule.ts';
import { changedJustBefore, isPinned, overtaken, revisionSeen, takenDownEarlier } from '../staleness.ts';

const acceptAs = (tier: AcceptedTier): CommandRule => ({
  syntax: syntax(`(?:${REVISION})?`),
  judge: (context, { revision }) =>
    overtaken(context) ?? takenDownEarlier(context) ?? accept(context, tier, numberOrNull(revision)),
});

function accept(context: CommandContext, tier: AcceptedTier, named: number | null): Ruling {
  const { update } = context;
  const { standing, input } = update;
  const { rules } = input.reader;
  const about = revisionSeen(context, named);
  if ('reason' in about) return about;

  if (update.unseenFolders.has(about.revision)) return { reason: 'before-folder' };

  const draft = draftOf(about.material, standing, input.reader);
  if (draft.flags.length > 0) return { reason: 'flagged' };
  const frozen = update.frozen(about.revision);
  const folder = (frozen && frozenFolder(update, frozen)) ?? draft.folder;
  const gaps = frozen
    ? brokenCallersOf(frozen, rules).map(() => 'executionPlan')
    : draft.gaps.map(({ field }) => field);
  // A snapshot of format 1 has its fields, but the thread must still give it a folder.
  if (frozen && folder.files.length === 0) gaps.push(draft.folder.problem ? 'package' : 'instructions');
  if (gaps.length > 0) return { reason: 'gaps', details: [...new Set(gaps)] };
  // What a post does not show is seen only in the Forge comment, which an earlier run wrote.
  if ((draft.folder.fetched || folder.powers.length > 0) && !isPinned(update, named))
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

  const unseen = changedJustBefore(context, about);
  if (unseen) return unseen;

  const accepted = { tier, about, content, folder, support };
  const same = sameAgain(update, accepted);
  if (same) return { about, effect: same };
  return storeFiles(update, accepted)
    ? { about, effect: freeze(context, accepted) }
    : { reason: 'files-changed' };
}

/** The author's bytes as they were accepted, which no newer Forge may read otherwise. Null without `files`. */
function frozenFolder({ standing, input }: LedgerUpdate, snapshot: Snapshot): Accepted['folder'] | null {
  const source = standing.acceptance?.version.source;
  if (!source) return null;
  const document = UTF_8.decode(input.objects.bytes(source));
  const fields = folderFieldsOf(snapshot);
  const license = ownLicence(readSkillFile(document).front, fields.files);
  return { ...fields, document, license, fetched: null, pastedFiles: [] };
}

export const rules = {
  runnable: acceptAs('marketRunnable'),
  curated: acceptAs('marketCurated'),
  'builtin-candidate': acceptAs('builtinCandidate'),
};
