import type { PlacedFlag } from '../../contract/draft.schema.ts';
import { composeDraft, type Draft } from '../draft/index.ts';
import { titleWithoutPrefix } from '../entrance.ts';
import type { Standing } from '../ledger/standing.ts';
import { describeLimit } from '../messages/draft.ts';
import { packGaps } from '../packs/select.ts';
import type { Reader } from '../reading/reader.ts';
import { placed, screen } from '../screening/index.ts';
import type { Material } from './sources.ts';

export interface Drafted extends Draft {
  /** On the title and body, allowed or not. */
  flags: PlacedFlag[];
}

function compose({ title, body, amendments, language, packs }: Material, reader: Reader): Drafted {
  const opening = reader.read(body, 'body');
  const draft = composeDraft(
    {
      title: titleWithoutPrefix(title.text, reader.rules.config),
      language,
      parts: [
        { url: body.url, extraction: opening.extraction },
        ...amendments.map((post) => ({ url: post.url, extraction: reader.read(post, 'comment').extraction })),
      ],
      extraGaps: packGaps(packs, language),
      extraWarnings: opening.limit ? [describeLimit(opening.limit, language)] : [],
    },
    reader.rules.callers,
  );
  return { ...draft, flags: [...placed('title', screen(title.text)), ...placed('body', opening.flags)] };
}

/** The draft of some material, with only the flags that no maintainer has allowed. */
export function draftOf(material: Material, standing: Standing, reader: Reader): Drafted {
  const { title, body, amendments, language } = material;
  const posts = [body, ...amendments].flatMap(({ hash, url }) => [hash, url]);
  const key = [reader.rules.draftingKey, language, title.hash, ...posts].join(' ');
  const drafted = reader.draft(key, () => compose(material, reader));
  const allowed = standing.allowances.some(
    (allowance) => allowance.title === title.hash && allowance.body === body.hash,
  );
  return allowed ? { ...drafted, flags: [] } : drafted;
}
