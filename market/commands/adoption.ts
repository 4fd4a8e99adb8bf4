import type { StoredComment, StoredPost } from '../../contract/store/record.schema.ts';
import { editedSince } from '../position.ts';
import type { Occasion, Refused } from './hearing.ts';
import { type CommandRule, maintainersOrOriginator, NUMBER, numberOrNull, REVISION, syntax } from './rule.ts';
import { isPinned, revisionNamed, revisionSeen, rewrittenWithoutDate } from './staleness.ts';

export const adopt: CommandRule = {
  usage: '[N] [rN]',
  syntax: syntax(`(?:${NUMBER}(?: |$))?(?:${REVISION})?`),
  authority: maintainersOrOriginator,
  asksPermission: true,
  judge(occasion, args) {
    const target = suggestionMeant(occasion, numberOrNull(args.number));
    if (!target) return { reason: 'no-such-suggestion' };
    const named = numberOrNull(args.revision);
    const atHand = revisionSeen(occasion, named);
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
      changedUnseen(occasion, target.post, named) ?? {
        effect: {
          type: 'adopt',
          suggestion: target.number,
          frozen: occasion.hearing.input.objects.addJson(copy),
        },
      }
    );
  },
};

export const drop: CommandRule = {
  usage: 'N',
  syntax: syntax(`${NUMBER}(?: ${REVISION})?`),
  authority: maintainersOrOriginator,
  asksPermission: true,
  judge(occasion, { number, revision }) {
    const suggestion = Number(number);
    if (!occasion.hearing.standing.adoptions.has(suggestion)) return { reason: 'not-adopted' };
    const atHand = revisionNamed(occasion, numberOrNull(revision));
    return 'reason' in atHand ? atHand : { effect: { type: 'drop', suggestion } };
  },
};

/** Without a number: the comment that the command is in, or else the one that it replies to. */
function suggestionMeant(
  { hearing, comment }: Occasion,
  number: number | null,
): { number: number; post: StoredComment } | undefined {
  const { comments } = hearing.postsUpTo(comment);
  const offered = hearing.standing.suggestions.flatMap((entry) => {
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
  { hearing, comment }: Occasion,
  post: StoredComment,
  named: number | null,
): Refused | null {
  if (editedSince(post, comment.createdAt)) return { reason: 'edited-since' };
  const before = hearing.input.previous?.comments.find(({ id }) => id === post.id);
  if (!before) return null;
  const changed = isPinned(hearing, named) ? before.hash !== post.hash : rewrittenWithoutDate(before, post);
  return changed ? { reason: 'undated-change' } : null;
}
