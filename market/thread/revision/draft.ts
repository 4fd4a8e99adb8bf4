// The one way from posts to a draft, for a thread and for a preview alike.

import { SKILL_FILE } from '../../../contract/package.ts';
import type { Flag, PlacedFlag } from '../../../contract/published/draft.schema.ts';
import { composeDraft } from '../../draft/index.ts';
import { allowanceFor, documentFlags } from '../../folder/flags.ts';
import { folderOf } from '../../folder/folder.ts';
import { packGaps } from '../../folder/packs/select.ts';
import type { Standing } from '../../ledger/standing.ts';
import { inFile, placed, screen } from '../../text/screening/index.ts';
import { describeLimit, draftMessages } from '../../words/draft.ts';
import type { Drafted } from '../drafted.ts';
import { titleWithoutPrefix } from '../entrance.ts';
import { hashOfText } from '../parsed-post.ts';
import type { PostCache } from '../post-cache.ts';
import { publishedPacks } from './snapshot.ts';
import type { Material } from './sources.ts';

const isRedaction = ({ rule }: Flag): boolean => rule === 'credential' || rule === 'resident-number';

function compose({ title, body, amendments, language, packs }: Material, reader: PostCache): Drafted {
  const { rules } = reader;
  const posts = [body, ...amendments];
  const plainTitle = titleWithoutPrefix(title.text, rules.config);
  const packFiles = publishedPacks(packs.packs).map(({ path, sha256, bytes }) => ({
    path,
    sha256,
    bytes,
    executable: false,
  }));
  const { folder, flags, start } = folderOf({ title: plainTitle, language, posts, packs: packFiles }, rules);
  const opening = reader.read(body, 'body');
  // The contract is an index of the folder, so it takes nothing from the talk around a package.
  const first =
    folder.form === 'written' ? opening : reader.read({ text: start, hash: hashOfText(start) }, 'body');
  // A package is whole without its index. A written skill that could not be read may hold open questions.
  const isWhole = folder.form !== 'written' && folder.document !== '';
  const unread = !isWhole && first.limit && { limit: first.limit, saysHow: false };
  const draft = composeDraft(
    {
      title: plainTitle,
      language,
      requires: rules.requires,
      folder: { ...folder, ...unread },
      parts: posts.slice(folder.from).map((post, at) => ({
        url: post.url,
        extraction: (at === 0 ? first : reader.read(post, 'comment')).extraction,
      })),
      extraGaps: packGaps(packs, language),
      extraWarnings: first.limit
        ? [isWhole ? draftMessages(language).contractUnread : describeLimit(first.limit, language)]
        : [],
    },
    rules.callers,
  );

  const isAsRead =
    hashOfText(folder.document) === (folder.form === 'written' ? body.hash : hashOfText(start));
  const found = isAsRead ? first.flags : screen(folder.document);
  const shown = folder.from === 0 && !folder.fetched ? opening.flags : [];
  return {
    ...draft,
    folder,
    flags: [
      ...placed('title', screen(title.text)),
      ...placed('body', opening.flags),
      ...documentFlags(folder.document, found, shown),
      ...flags,
    ],
    redactions: [...inFile(SKILL_FILE, found), ...flags].filter(isRedaction),
  };
}

/** The draft of some material, with only the flags that no maintainer has allowed. */
export function draftOf(
  material: Material,
  { allowances }: Pick<Standing, 'allowances'>,
  reader: PostCache,
): Drafted {
  const { title, body, amendments, language, sources } = material;
  const posts = [body, ...amendments].flatMap(({ hash, url }) => [hash, url]);
  const key = [reader.rules.draftingKey, language, title.hash, ...posts, ...sources.packages].join(' ');
  const drafted = reader.draft(key, () => compose(material, reader));
  const isAllowed = (flag: PlacedFlag): boolean =>
    allowances.some((allowance) =>
      flag.place === 'file'
        ? allowance.files?.includes(allowanceFor(flag, drafted.folder.files))
        : allowance.title === title.hash && allowance.body === body.hash,
    );
  return { ...drafted, flags: drafted.flags.filter((flag) => !isAllowed(flag)) };
}
