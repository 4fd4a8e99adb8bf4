import { rmSync, unlinkSync } from 'node:fs';
import { messageOf } from '../../../contract/error.ts';
import type { AuditedSkill, AuditReport } from '../../../contract/published/audit.schema.ts';
import type { Language } from '../../../contract/terms.ts';
import { adviceOn } from '../../../market/lookup/audit/advice.ts';
import { judge, type Verdict } from '../../../market/lookup/audit/judge.ts';
import { oneLine } from '../../../market/text/one-line.ts';
import { AGENT_WORDS } from '../../../market/words/tables/agents.ts';
import { AUDIT_WORDS } from '../../../market/words/tables/audit.ts';
import { type Answer, openMarkets } from './ask.ts';
import { readContents } from './contents.ts';
import { findInstalled, type Installed } from './find.ts';

export type { AuditedSkill, AuditReport } from '../../../contract/published/audit.schema.ts';

export interface AuditOptions {
  /** Projects, folders of skills or single skills. By default the agents' folders, here and at home. */
  dirs?: readonly string[] | undefined;
  /** Sites, folders or `OWNER/REPO#BRANCH`. Each answers for its own repository's skills. */
  markets?: readonly string[] | undefined;
  /** Delete the recalled skills that are provably unedited. */
  remove?: boolean | undefined;
  /** Of the advice. English by default. */
  language?: Language | undefined;
}

const ASKED_AT_ONCE = 16;
const OUTSIDE_FIELDS = ['path', 'id', 'reason', 'successor', 'market', 'advice', 'errors'];

function verdictOn({ path, copy }: Installed, answer: Answer | null): Verdict {
  if (!answer?.status)
    return { status: 'unknown', cause: answer ? 'unlisted' : 'unread', version: copy.version, edited: null };
  const verdict = judge(answer.status, copy, readContents(path));
  const isReassuring = verdict.status === 'current' || verdict.cause === 'noHashes';
  return answer.isInDoubt && isReassuring ? { ...verdict, status: 'unknown', cause: 'unread' } : verdict;
}

async function examine(
  installed: Installed,
  answer: Answer | null,
  verdict: Verdict,
  language: Language,
): Promise<AuditedSkill> {
  const { path, copy, installation } = installed;
  const status = answer?.status;
  const outlet = await answer?.source.outletFor(copy);
  return {
    path,
    id: status?.id ?? copy.id,
    version: verdict.version,
    status: verdict.status,
    // A deprecation's reason is not why a version was yanked.
    reason: verdict.cause === 'yanked' || verdict.cause === 'recalled' ? null : (status?.reason ?? null),
    successor: status?.successor ?? null,
    edited: verdict.edited,
    market: answer?.source.name ?? null,
    removed: false,
    advice:
      status && outlet
        ? adviceOn(verdict, { copy, installation, status, outlet }, language)
        : [AUDIT_WORDS[language].causes[verdict.cause ?? 'unread']],
  };
}

function obstacleTo(
  { edited, hasOtherFrontMatter }: Verdict,
  { isInside }: Installed,
): 'edited' | 'unproven' | 'linked' | null {
  if (edited !== false) return edited ? 'edited' : 'unproven';
  if (hasOtherFrontMatter) return 'unproven';
  return isInside ? null : 'linked';
}

/** Checks installed skills against their markets. A market that cannot be read is in `errors`, and throws nothing. */
export async function audit(options: AuditOptions = {}): Promise<AuditReport> {
  const { dirs = [], remove = false, language = 'en' } = options;
  const words = AUDIT_WORDS[language];
  const errors = new Set<string>();
  const onError = (message: string): void => void errors.add(oneLine(message));
  const found = findInstalled(dirs, onError);
  const markets = openMarkets(
    options.markets ?? [],
    found.map(({ copy }) => copy),
    onError,
  );

  const answers: (Answer | null)[] = [];
  for (let at = 0; at < found.length; at += ASKED_AT_ONCE)
    answers.push(
      ...(await Promise.all(found.slice(at, at + ASKED_AT_ONCE).map(({ copy }) => markets.ask(copy)))),
    );
  await markets.checkNamed();
  const skills: AuditedSkill[] = [];
  for (const [at, installed] of found.entries()) {
    const answer = answers[at] ?? null;
    const verdict = verdictOn(installed, answer);
    const skill = await examine(installed, answer, verdict, language);
    if (skill.status === 'recalled') {
      const obstacle = obstacleTo(verdict, installed);
      skill.removed = remove && !obstacle && deleted(installed, onError);
      skill.advice.push(words.removal[obstacle ?? (skill.removed ? 'done' : 'possible')]);
      if (installed.installation.plugin) skill.advice.push(words.plugin);
    }
    skills.push(skill);
  }
  return {
    ok: errors.size === 0 && !skills.some(({ status }) => status === 'recalled'),
    skills,
    errors: [...errors].sort(),
    outsideText: { notice: AGENT_WORDS[language].outsideText, fields: OUTSIDE_FIELDS },
  };
}

function deleted({ path, links }: Installed, onError: (message: string) => void): boolean {
  try {
    rmSync(path, { recursive: true });
    for (const link of links) unlinkSync(link);
    return true;
  } catch (error) {
    onError(`Cannot delete ${path} (${messageOf(error)}). Delete it yourself.`);
    return false;
  }
}
