import type { StoredComment, StoredPost } from '../../../contract/store/record.schema.ts';
import { editedSince } from '../../ledger/position.ts';
import type { CommandContext, Refused } from '../ledger-update.ts';
import { type CommandRule, NUMBER, numberOrNull, REVISION, syntax } from '../rule.ts';
import { isPinned, revisionNamed, revisionSeen, rewrittenWithoutDate } from '../staleness.ts';

const adopt: CommandRule = {
  syntax: syntax(`(?:${NUMBER}(?: |$))?(?:${REVISION})?`),
  judge(context, args) {
    const target = suggestionMeant(context, numberOrNull(args.number));
    if (!target) return { reason: 'no-such-suggestion' };
    const named = numberOrNull(args.revision);
    const atHand = revisionSeen(context, named);
    if ('reason' in atHand) return atHand;
    const { id, url, author, editor, createdAt, lastEditedAt, text, hash, packs } = target.post;
    const copy: StoredPost = {
      id,
      url,
      author,
      editor,
      createdAt,
      lastEditedAt,
      text,
      hash,
      packs,
      package: target.post.package ?? null,
    };
    return (
      changedUnseen(context, target.post, named) ?? {
        effect: {
          type: 'adopt',
          suggestion: target.number,
          frozen: context.update.input.objects.addJson(copy),
        },
      }
    );
  },
};

const drop: CommandRule = {
  syntax: syntax(`${NUMBER}(?: ${REVISION})?`),
  judge(context, { number, revision }) {
    const suggestion = Number(number);
    if (!context.update.standing.adoptions.has(suggestion)) return { reason: 'not-adopted' };
    const atHand = revisionNamed(context, numberOrNull(revision));
    return 'reason' in atHand ? atHand : { effect: { type: 'drop', suggestion } };
  },
};

/** Without a number: the comment that the command is in, or else the one that it replies to. */
function suggestionMeant(
  { update, comment }: CommandContext,
  number: number | null,
): { number: number; post: StoredComment } | undefined {
  const { comments } = update.postsUpTo(comment);
  const offered = update.standing.suggestions.flatMap((entry) => {
    const post = comments.find(({ id }) => id === entry.post);
    return post?.role === 'suggestion' && !post.hidden ? [{ number: entry.number, post }] : [];
  });
  if (number !== null) return offered.find((suggestion) => suggestion.number === number);
  return (
    offered.find(({ post }) => post === comment) ?? offered.find(({ post }) => post.id === comment.parentId)
  );
}

/** An `rN` pins the draft and not the suggestion, so the suggestion's own changes always count. */
function changedUnseen(
  { update, comment }: CommandContext,
  post: StoredComment,
  named: number | null,
): Refused | null {
  if (editedSince(post, comment.createdAt)) return { reason: 'edited-since' };
  const before = update.input.previous?.comments.find(({ id }) => id === post.id);
  if (!before) return null;
  const changed = isPinned(update, named) ? before.hash !== post.hash : rewrittenWithoutDate(before, post);
  return changed ? { reason: 'undated-change' } : null;
}

export const rules = { adopt, drop };
