import type { Docket } from '../commands/docket.ts';
import type { Refused, Revision } from '../commands/hearing.ts';
import { deedOf, outcomeOf, type Setting, tampered } from '../commands/judge.ts';
import { noteFrom } from '../commands/rule.ts';
import { revisionSeen } from '../commands/staleness.ts';
import { digestOf } from '../ledger/chain.ts';
import { lastWritten } from '../position.ts';
import { draftOf } from '../revision/draft.ts';
import { wrotePartOf } from '../revision/sources.ts';
import { criteriaOf, type Verified } from './grounds.ts';
import { type Malformed, parseRecord, verdictOf } from './record.ts';

type Block = Docket['verifications'][number];

export function judgeVerification(setting: Setting, block: Block): void {
  const { hearing, comment, maintainer } = setting;
  const ruling = weigh(setting, block);
  hearing.record({
    kind: 'verification',
    ...deedOf(comment),
    at: lastWritten(comment),
    key: block.key,
    digest: block.digest,
    maintainer,
    ...outcomeOf(hearing, ruling),
    evidence: 'evidence' in ruling ? ruling.evidence : null,
  });
}

function weigh(
  setting: Setting,
  block: Block,
): Refused | { about: Revision; evidence: Verified['evidence'] } {
  const { hearing, comment } = setting;
  if (!comment.author) return { reason: 'deleted-account' };
  const occasion = { ...setting, by: comment.author };
  const barred = tampered(occasion, true);
  if (barred) return barred;
  const malformed = ({ problem, line }: Malformed): Refused => ({
    reason: 'malformed-record',
    details: [problem, String(block.line + line)],
  });

  const record = parseRecord(block.text);
  if ('problem' in record) return malformed(record);
  const about = revisionSeen(occasion, record.revision);
  if ('reason' in about) return about;
  const criteria = criteriaOf(
    hearing.frozen(about.revision) ?? draftOf(about.material, hearing.standing, hearing.input.reader).fields,
  );
  const stray = record.checks.find(({ criterion }) => criterion > criteria.length);
  if (stray) return malformed({ problem: 'criterion', line: stray.line });
  return {
    about,
    evidence: {
      verdict: verdictOf(record, criteria.length),
      build: noteFrom(occasion, record.build),
      environment: noteFrom(occasion, record.environment),
      criteria: digestOf(criteria),
      independent: !wrotePartOf(about.material, comment.author),
    },
  };
}
