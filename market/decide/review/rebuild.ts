import { basisOf } from '../../folder/packs/basis.ts';
import { judgePosted } from '../../folder/packs/index.ts';
import { keptVerdict } from '../../ledger/words.ts';
import { type CommentContext, deedOf, tampered } from '../judge.ts';
import type { PendingActions } from '../pending-actions.ts';

/** Judges a posted Pack result against the Packs of the draft as it stood, newest first, then the superseded ones. */
export function judgeRebuild(
  commentContext: CommentContext,
  { key, text }: PendingActions['results'][number],
): void {
  const { update, comment } = commentContext;
  if (tampered(commentContext, true)) return;
  const { objects, intake } = update.input;
  const { body, amendments } = update.revisionOf(update.postsUpTo(comment)).material;
  const packs = [body, ...amendments]
    .flatMap((post) => post.packs)
    .toReversed()
    .flatMap((pack) => {
      const basis = basisOf(pack);
      return basis ? { pack, bytes: objects.bytes(basis) } : [];
    });
  update.record({
    kind: 'rebuild',
    key,
    ...deedOf(comment),
    ...keptVerdict(update.words, comment.id, judgePosted(text, packs, intake.language)),
  });
}
