// An audit, for a person.
import {
  type AuditedSkill,
  type AuditReport,
  COPY_STATUSES,
} from '../../../contract/published/audit.schema.ts';
import type { Language } from '../../../contract/terms.ts';
import { shorten } from '../../../contract/text.ts';
import { oneLine } from '../../text/one-line.ts';
import { AUDIT_WORDS } from '../../words/tables/audit.ts';

const MAX_TEXT_LENGTH = 500;
const plain = (text: string): string => shorten(oneLine(text), MAX_TEXT_LENGTH);

export function describeSkill(skill: AuditedSkill, language: Language): string {
  const words = AUDIT_WORDS[language];
  const { status, id, version, path, reason, advice } = skill;
  const [first, ...rest] = advice;
  const lines = [path, first, reason && words.reason(plain(reason)), ...rest];
  return [
    `${words.statuses[status]}: ${plain(id)}${version === null ? '' : ` v${version}`}`,
    ...lines.flatMap((line) => (line ? `  ${line.replace(/\s/g, ' ')}` : [])),
  ].join('\n');
}

/** The gravest come last, where a terminal leaves them in sight. */
export function describeAudit({ skills }: AuditReport, language: Language): string {
  const words = AUDIT_WORDS[language];
  if (skills.length === 0) return words.nothing;
  const order = ['unknown', ...COPY_STATUSES.filter((status) => status !== 'unknown')] as const;
  const groups = order
    .map((status) => ({ status, group: skills.filter((skill) => skill.status === status) }))
    .filter(({ group }) => group.length > 0);
  const counts = groups.map(({ status, group }) => words.count(group.length, words.statuses[status]));
  return [
    ...groups.flatMap(({ group }) => group.map((skill) => describeSkill(skill, language))),
    words.total(skills.length, counts.join(', ')),
  ].join('\n\n');
}
