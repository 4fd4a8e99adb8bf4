import type { ThreadPack } from '../../contract/store/packs.schema.ts';
import { COMMAND_ROWS } from '../../contract/terms.ts';
import type { Person } from '../../contract/thread.ts';
import { basisOf } from '../folder/packs/basis.ts';
import type { Objects } from '../ledger/objects.ts';
import { isListed } from '../ledger/people.ts';
import type { Standing } from '../ledger/standing.ts';
import type { Intake } from '../thread/intake/intake.ts';
import type { PostCache } from '../thread/post-cache.ts';
import { pendingActionsOf } from './pending-actions.ts';

/** Whose write permission `decide` will ask about. */
export const permissionsNeeded = (intake: Intake, standing: Standing, reader: PostCache): Person[] =>
  intake.comments.flatMap((comment) => {
    const { commands, verifications } = pendingActionsOf(comment, intake, standing, reader);
    const asks = verifications.length > 0 || commands.some(({ name }) => COMMAND_ROWS[name].who !== 'anyone');
    return asks && comment.author && !isListed(comment.author, reader.rules.config.curators)
      ? comment.author
      : [];
  });

/** The stored objects without which a record can be neither decided on nor shown. */
export const objectsNeeded = ({ adoptions, versions }: Standing): string[] => [
  ...[...adoptions.values()].map(({ effect }) => effect.frozen),
  ...versions.slice(-1).flatMap(({ snapshot, source }) => (source ? [snapshot, source] : snapshot)),
];

/** The stored objects that a posted result may be judged against. Ask once `objectsNeeded` are loaded. */
export function packsNeeded(intake: Intake, { adoptions }: Standing, objects: Objects): string[] {
  if (intake.results.size === 0) return [];
  const adopted = [...adoptions.values()].map(({ effect }) => objects.post(effect.frozen));
  const packs = [intake.body, ...intake.comments, ...adopted].flatMap((post) => post.packs);
  return packs.flatMap((pack) => basisOf(pack) ?? []).filter((hash) => !objects.added.has(hash));
}

export const validPackHashes = (packs: readonly ThreadPack[]): string[] =>
  packs.flatMap(({ status, sha256 }) => (status === 'valid' && sha256 ? sha256 : []));
