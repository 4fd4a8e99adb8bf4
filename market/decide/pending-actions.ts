// What in a comment has not been judged yet.
import type { StoredComment } from '../../contract/store/record.schema.ts';
import { sha256 } from '../../contract/text.ts';
import type { Standing } from '../ledger/standing.ts';
import type { CommandLine } from '../text/command-lines.ts';
import type { Intake } from '../thread/intake/intake.ts';
import type { VerifyBlock } from '../thread/parsed-post.ts';
import type { PostCache } from '../thread/post-cache.ts';
import { COMMAND_RULES } from './command-rules.ts';

export type Keyed<Item> = Item & { key: string };

export interface PendingActions {
  commands: Keyed<CommandLine>[];
  verifications: Keyed<VerifyBlock & { digest: string }>[];
  results: Keyed<{ text: string }>[];
}

/** A takedown may be edited in, so mending its reason must not make it a new command. */
const argumentsOf = ({ name, rest }: CommandLine): string =>
  COMMAND_RULES[name].survivesOwnEdit ? '' : rest.toLowerCase();

export function pendingActionsOf(
  comment: StoredComment,
  intake: Intake,
  standing: Standing,
  reader: PostCache,
): PendingActions {
  const { commands, verifyBlocks } = reader.read(comment, 'comment');
  const { judged, imported } = standing;
  if (imported?.effect && comment.createdAt <= imported.at)
    return { commands: [], verifications: [], results: [] };

  const keyOf = (...parts: (string | number)[]): string => sha256([comment.id, ...parts].join('\n'));
  const unjudged = <Item>(items: Keyed<Item>[]): Keyed<Item>[] => [
    ...new Map(items.filter(({ key }) => !judged.has(key)).map((item) => [item.key, item])).values(),
  ];
  // A hidden command is refused for good. Hidden evidence just counts for nothing.
  const unlessHidden = <Item>(items: Item[]): Item[] => (comment.hidden ? [] : items);
  return {
    commands: unjudged(commands.map((line) => ({ ...line, key: keyOf(line.name, argumentsOf(line)) }))),
    verifications: unlessHidden(verifyBlocks)
      .map((block, index) => ({ ...block, key: keyOf('market-verify', index), digest: sha256(block.text) }))
      .filter(({ key, digest }) => judged.get(key) !== digest),
    results: unjudged(
      unlessHidden(intake.results.get(comment.id) ?? []).map((text) => ({
        text,
        key: keyOf('result', text),
      })),
    ),
  };
}
