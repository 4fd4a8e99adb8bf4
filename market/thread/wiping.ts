// Takes people's words out of a record. Hashes and the ledger stay.
import { STORE_FORMAT } from '../../contract/store/layout.ts';
import type { StoredComment, StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Language } from '../../contract/terms.ts';
import type { Post } from '../../contract/thread.ts';
import { erasedIdentity } from '../ledger/identity.ts';
import { hashOfText } from './parsed-post.ts';

/** A link keeps its commit, in case the discussion comes back. */
export function wiped<Stored extends StoredPost>({ package: found, ...post }: Stored): Stored {
  const place = found && !found.problem && { package: { ...found, text: '', files: [], flags: [] } };
  return {
    ...post,
    text: '',
    packs: [],
    ...(found === null ? { package: null } : place),
  } as unknown as Stored;
}

export const asHidden = ({ package: _, ...comment }: StoredComment): StoredComment => ({
  ...comment,
  text: '',
  packs: [],
  hidden: true,
});

export const withoutCache = ({
  cache: _,
  readings: __,
  lastRead: ___,
  moved: ____,
  ...record
}: ThreadRecord): ThreadRecord => record;

/** The discussion was deleted, transferred or moved out. */
export const withoutPosts = (record: ThreadRecord): ThreadRecord => ({
  ...withoutCache(record),
  source: 'missing',
  title: { ...record.title, text: '' },
  body: wiped(record.body),
  comments: record.comments.map(wiped),
});

/** The record of a discussion whose text has not been read. */
export const blankRecord = (
  identity: Pick<ThreadRecord, 'number' | 'id' | 'name'>,
  { id, url, author, createdAt }: Pick<Post, 'id' | 'url' | 'author' | 'createdAt'>,
  language: Language,
): ThreadRecord => ({
  format: STORE_FORMAT,
  ...identity,
  source: 'unread',
  language,
  title: { text: '', hash: hashOfText('') },
  body: {
    id,
    url,
    author,
    editor: null,
    createdAt,
    lastEditedAt: null,
    text: '',
    hash: hashOfText(''),
    packs: [],
  },
  comments: [],
  revision: 1,
  ledger: [],
  words: {},
});

/** All that is left of an erased skill. */
export const erasedRecord = ({
  number,
  body,
  language,
  source,
  revision,
  ledger,
  fingerprints,
}: ThreadRecord): ThreadRecord => ({
  ...blankRecord({ number, ...erasedIdentity(number) }, body, language),
  source,
  revision,
  ledger,
  ...(fingerprints && { fingerprints }),
});
