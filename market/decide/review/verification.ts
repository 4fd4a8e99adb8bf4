import { digestOf } from '../../ledger/chain.ts';
import { lastWritten } from '../../ledger/position.ts';
import { criteriaOf, type Verified } from '../../thread/grounds.ts';
import { draftOf } from '../../thread/revision/draft.ts';
import { wrotePartOf } from '../../thread/revision/sources.ts';
import { type CommentContext, deedOf, outcomeOf, tampered } from '../judge.ts';
import type { Refused, Revision } from '../ledger-update.ts';
import type { PendingActions } from '../pending-actions.ts';
import { noteFrom } from '../rule.ts';
import { revisionSeen } from '../staleness.ts';
import { type Malformed, parseRecord, verdictOf } from './record.ts';

type Block = PendingActions['verifications'][number];

export function judgeVerification(commentContext: CommentContext, block: Block): void {
  const { update, comment, maintainer } = commentContext;
  const ruling = weigh(commentContext, block);
  update.record({
    kind: 'verification',
    ...deedOf(comment),
    at: lastWritten(comment),
    key: block.key,
    digest: block.digest,
    maintainer,
    ...outcomeOf(update, ruling),
    evidence: 'evidence' in ruling ? ruling.evidence : null,
  });
}

function weigh(
  commentContext: CommentContext,
  block: Block,
): Refused | { about: Revision; evidence: Verified['evidence'] } {
  const { update, comment } = commentContext;
  if (!comment.author) return { reason: 'deleted-account' };
  const context = { ...commentContext, by: comment.author };
  const barred = tampered(context, true);
  if (barred) return barred;
  const malformed = ({ problem, line }: Malformed): Refused => ({
    reason: 'malformed-record',
    details: [problem, String(block.line + line)],
  });

  const record = parseRecord(block.text);
  if ('problem' in record) return malformed(record);
  const about = revisionSeen(context, record.revision);
  if ('reason' in about) return about;
  const criteria = criteriaOf(
    update.frozen(about.revision) ?? draftOf(about.material, update.standing, update.input.reader).fields,
  );
  const stray = record.checks.find(({ criterion }) => criterion > criteria.length);
  if (stray) return malformed({ problem: 'criterion', line: stray.line });
  return {
    about,
    evidence: {
      verdict: verdictOf(record, criteria.length),
      build: noteFrom(context, record.build),
      environment: noteFrom(context, record.environment),
      criteria: digestOf(criteria),
      independent: !wrotePartOf(about.material, comment.author),
    },
  };
}
