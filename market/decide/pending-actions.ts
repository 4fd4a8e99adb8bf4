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

/** Of verification records, and of Pack results. Each is a ledger entry. */
const MAX_REPORTS_A_COMMENT = 20;

const argumentsOf = ({ name, rest }: CommandLine): string =>
  COMMAND_RULES[name].knownBy?.(rest) ?? rest.toLowerCase();

export function pendingActionsOf(
  comment: StoredComment,
  intake: Pick<Intake, 'results'>,
  standing: Standing,
  reader: PostCache,
): PendingActions {
  const { judged, imported, commandCounts } = standing;
  const isClosed =
    (comment.hidden && comment.text === '') ||
    commandCounts.get(comment.id) === Number.POSITIVE_INFINITY ||
    (imported?.effect && comment.createdAt <= imported.at);
  if (isClosed) return { commands: [], verifications: [], results: [] };
  const { commands, verifyBlocks } = reader.read(comment, 'comment');

  const keyOf = (...parts: (string | number)[]): string => sha256([comment.id, ...parts].join('\n'));
  const unjudged = <Item>(items: Keyed<Item>[]): Keyed<Item>[] => [
    ...new Map(items.filter(({ key }) => !judged.has(key)).map((item) => [item.key, item])).values(),
  ];
  // A hidden command is refused for good. Hidden evidence just counts for nothing.
  const unlessHidden = <Item>(items: Item[]): Item[] =>
    items.slice(0, comment.hidden ? 0 : MAX_REPORTS_A_COMMENT);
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
