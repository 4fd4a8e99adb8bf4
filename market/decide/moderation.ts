// When a comment is hidden, deleted or edited, the words that it lost leave the record.
import type { StoredComment } from '../../contract/store/record.schema.ts';
import { keepWords, type Words, wordsIn } from '../ledger/words.ts';
import type { PostCache } from '../thread/post-cache.ts';
import { COMMAND_RULES } from './command-rules.ts';
import type { LedgerUpdate } from './ledger-update.ts';
import { parseRecord } from './review/record.ts';
import { asNote } from './rule.ts';

/** For good, so that deleting the comment afterwards opens nothing again. */
export function closeHiddenFindings(update: LedgerUpdate, post: string): void {
  if ([...update.standing.openFindings.values()].some((finding) => finding.post === post))
    update.record({ kind: 'hidden', post });
}

/** All that judging the comment as it now reads could keep of it. */
function notesIn(comment: StoredComment, reader: PostCache): Words {
  const { commands, verifyBlocks, flags } = reader.read(comment, 'comment');
  const records = verifyBlocks.map(({ text }) => parseRecord(text));
  const notes = [
    ...commands.map(({ name, rest }) => COMMAND_RULES[name].syntax.exec(rest)?.groups?.note),
    ...records.flatMap((record) => ('problem' in record ? [] : [record.build, record.environment])),
  ];
  const words: Words = {};
  for (const note of flags.length === 0 ? notes : []) if (note) keepWords(words, comment.id, asNote(note));
  return words;
}

/** A comment that is `lost` shows no words, one that is `unchanged` all that it did, and any other is read again. */
export type Fate = 'lost' | 'unchanged' | StoredComment;

/** The words of the ledger that the thread still shows. */
export function wordsShown({ ledger, words, input }: LedgerUpdate, fateOf: (post: string) => Fate): Words {
  const reread = new Map<string, Words>();
  const wordsOf = (post: string): Words => {
    const fate = fateOf(post);
    if (typeof fate === 'string') return fate === 'lost' ? {} : words;
    const notes = reread.get(post) ?? notesIn(fate, input.reader);
    reread.set(post, notes);
    return notes;
  };
  const shown: Words = {};
  for (const entry of ledger) {
    // A Pack's verdict and an import's reason hold nothing that a comment said.
    const hashes = entry.kind === 'rebuild' ? [entry.results ?? ''] : wordsIn(entry);
    const source =
      hashes.length > 0 && 'post' in entry && entry.kind !== 'rebuild' ? wordsOf(entry.post) : words;
    for (const hash of hashes) if (source[hash]) shown[hash] = source[hash];
  }
  return shown;
}
