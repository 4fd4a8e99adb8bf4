import type { Docket } from '../commands/docket.ts';
import { deedOf, type Setting, tampered } from '../commands/judge.ts';
import { basisOf } from '../packs/basis.ts';
import { judgePosted } from '../packs/index.ts';

/** Judges a posted Pack result against the Packs of the draft as it stood, newest first, then the superseded ones. */
export function judgeRebuild(setting: Setting, { key, text }: Docket['results'][number]): void {
  const { hearing, comment } = setting;
  if (tampered(setting, true)) return;
  const { objects, intake } = hearing.input;
  const { body, amendments } = hearing.revisionOf(hearing.postsUpTo(comment)).material;
  const packs = [body, ...amendments]
    .flatMap((post) => post.packs)
    .toReversed()
    .flatMap((pack) => {
      const basis = basisOf(pack);
      return basis ? { pack, bytes: objects.bytes(basis) } : [];
    });
  hearing.record({
    kind: 'rebuild',
    key,
    ...deedOf(comment),
    verdict: judgePosted(text, packs, intake.language),
  });
}
