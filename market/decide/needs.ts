import { COMMAND_ROWS } from '../../contract/terms.ts';
import type { Person } from '../../contract/thread.ts';
import { basisOf } from '../folder/packs/basis.ts';
import type { Objects } from '../ledger/objects.ts';
import { isListed, samePerson } from '../ledger/people.ts';
import type { Standing } from '../ledger/standing.ts';
import type { Intake } from '../thread/intake/intake.ts';
import type { PostCache } from '../thread/post-cache.ts';
import { COMMAND_RULES } from './command-rules.ts';
import { pendingActionsOf } from './pending-actions.ts';
import { numberOrNull } from './rule.ts';
import { MAX_COMMANDS_A_COMMENT, MAX_OPEN_FINDINGS, openFindingsBy } from './strangers.ts';

/** Whose write permission `decide` will ask about: for a command that not anyone may give, or at a stranger's limit. */
export function permissionsNeeded(intake: Intake, standing: Standing, reader: PostCache): Person[] {
  const findings = new Map<string, number>();
  return intake.comments.flatMap((comment) => {
    const { author, id } = comment;
    const { commands, verifications } = pendingActionsOf(comment, intake, standing, reader);
    if (
      commands.length + verifications.length === 0 ||
      !author ||
      isListed(author, reader.rules.config.curators)
    )
      return [];
    const open = (findings.get(author.login) ?? openFindingsBy(author, standing)) + commands.length;
    findings.set(author.login, open);
    const isAtLimit =
      open > MAX_OPEN_FINDINGS ||
      commands.length + (standing.commandCounts.get(id) ?? 0) > MAX_COMMANDS_A_COMMENT;
    const asks = verifications.length > 0 || commands.some(({ name }) => COMMAND_ROWS[name].who !== 'anyone');
    // A refusal gets a reply, and only a stranger's are limited.
    const mayBeRefused = comment.lastEditedAt !== null || commands.some(({ rest }) => rest === '');
    return asks || ((isAtLimit || mayBeRefused) && !samePerson(author, intake.body.author)) ? author : [];
  });
}

/** The stored objects that a posted result may be judged against. Ask once `objectsNeeded` are loaded. */
export function packsNeeded(intake: Intake, { adoptions }: Standing, objects: Objects): string[] {
  if (intake.results.size === 0) return [];
  const adopted = [...adoptions.values()].map(({ effect }) => objects.post(effect.frozen));
  const packs = [intake.body, ...intake.comments, ...adopted].flatMap((post) => post.packs);
  return packs.flatMap((pack) => basisOf(pack) ?? []).filter((hash) => !objects.added.has(hash));
}

/** The discussions that maintainers' commands name as successors. */
export const discussionsNamed = (
  intake: Intake,
  standing: Standing,
  reader: PostCache,
  isMaintainer: (person: Person) => boolean,
): number[] =>
  intake.comments
    .filter(({ author }) => author && isMaintainer(author))
    .flatMap((comment) => pendingActionsOf(comment, intake, standing, reader).commands)
    .flatMap(
      ({ name, rest }) => numberOrNull(COMMAND_RULES[name].syntax.exec(rest)?.groups?.successor) ?? [],
    );
