// How large a thread may be, and what is held of one that is larger.
import type { Comment } from '../../../contract/thread.ts';
import { isForgeText } from '../../../market/comment/markers.ts';
import { mayTakeDown } from '../../../market/text/command-lines.ts';

/** Comments and replies. */
export const MAX_POSTS = 10_000;
export const MAX_CHARACTERS = 16_000_000;

const charactersIn = (comments: readonly Comment[]): number =>
  comments.reduce((sum, { text }) => sum + text.length, 0);

export const isTooLarge = (comments: readonly Comment[]): boolean =>
  comments.length > MAX_POSTS || charactersIn(comments) > MAX_CHARACTERS;

/** A thread's comments as they arrive. Past the characters, only those that a takedown needs keep their text. */
export class Gathered {
  comments: Comment[] = [];
  #arrived = 0;
  #held = 0;

  get isThinned(): boolean {
    return this.#arrived > MAX_CHARACTERS;
  }

  add(page: Comment[]): void {
    this.comments.push(...page);
    this.#arrived += charactersIn(page);
    this.#held += charactersIn(page);
    if (this.#held > MAX_CHARACTERS) this.#thin();
  }

  finish(): Comment[] {
    if (this.isThinned) this.#thin();
    return this.comments;
  }

  #thin(): void {
    const matters = ({ text, hidden }: Comment): boolean =>
      !hidden && (isForgeText(text) || mayTakeDown(text));
    const kept = new Set(withoutFloods(this.comments.filter(matters), MAX_CHARACTERS / 2));
    this.comments = this.comments.map((comment) => (kept.has(comment) ? comment : { ...comment, text: '' }));
    this.#held = charactersIn(this.comments);
  }
}

/** Anyone can write look-alikes. Whoever wrote most loses their longest, so that a flood pushes out only itself. */
function withoutFloods(comments: Comment[], room: number): Comment[] {
  const byAuthor = new Map<string | undefined, { size: number; comments: Comment[] }>();
  for (const comment of comments.toSorted((a, b) => a.text.length - b.text.length)) {
    const own = byAuthor.get(comment.author?.login) ?? { size: 0, comments: [] };
    own.size += comment.text.length;
    own.comments.push(comment);
    byAuthor.set(comment.author?.login, own);
  }
  const authors = [...byAuthor.values()];
  const dropped = new Set<Comment>();
  for (let size = charactersIn(comments); size > room; ) {
    const most = authors.reduce((a, b) => (b.size > a.size ? b : a));
    const longest = most.comments.pop() as Comment;
    dropped.add(longest);
    most.size -= longest.text.length;
    size -= longest.text.length;
  }
  return comments.filter((comment) => !dropped.has(comment));
}
