import type { Finding } from '../../../contract/located/finding.ts';
import { BLOCKS } from '../../../contract/pack/terms.ts';
import type { PackVerdict, ThreadPack } from '../../../contract/store/packs.schema.ts';
import type { Language } from '../../../contract/terms.ts';
import { sha256, toText } from '../../../contract/text.ts';
import { PACK_MESSAGES } from '../../words/tables/packs.ts';
import { type CoreRecord, judgeResult, validateReport, validateResult } from '../pack-format/index.ts';
import { storedManifest } from '../pack-format/validate.ts';
import { kept, redactionsIn } from './findings.ts';

interface KeptPack {
  pack: ThreadPack;
  /** The stored object that `basisOf` names. */
  bytes: Uint8Array;
}

type Outcome = { findings: Finding[]; tests?: PackVerdict['tests'] };

const ANSWERED_FORMAT = { result: 'v2', report: 'v1' } as const;

type Judge = (text: string, basis: Uint8Array, language: Language) => Outcome;

/** Neither validates the Pack again, so stricter rules for Packs never make an old one unusable. */
const JUDGES: Record<PackVerdict['type'], Judge> = {
  report(text, basis, language) {
    const pack = { sha256: sha256(basis), manifest: storedManifest(basis) };
    const checked = validateReport(text, pack, { language });
    return { findings: checked.findings, tests: checked.ok ? checked.report.results : undefined };
  },
  result(text, basis, language) {
    const core: CoreRecord = JSON.parse(toText(basis));
    const checked = validateResult(text, core, { language });
    return {
      findings: checked.findings,
      tests: checked.ok ? judgeResult(core, checked.result).tests : undefined,
    };
  },
};

/** Judges afresh. Only test ids, statuses and our own words are returned: nothing that was posted. */
export function judgePosted(text: string, packs: readonly KeptPack[], language: Language): PackVerdict {
  const type = isReport(text) ? 'report' : 'result';
  const candidates = packs.filter(({ pack }) => pack.format === ANSWERED_FORMAT[type]);
  const named = (key: 'sha256' | 'packId'): KeptPack | undefined =>
    candidates.find(({ pack }) => text.includes(`"${pack[key]}"`));
  const subject = named('sha256') ?? named('packId') ?? candidates[0];
  const message = PACK_MESSAGES[language].nothingToJudge[type];
  const { findings, tests }: Outcome = subject
    ? JUDGES[type](text, subject.bytes, language)
    : { findings: [{ code: `${type.toUpperCase()}_PACK_MISMATCH`, severity: 'error', message, line: 1 }] };
  const redactions = redactionsIn(text, language);
  const verdict = { type, findings: kept([...redactions, ...findings]) } as const;
  return subject && tests && redactions.length === 0
    ? { ...verdict, pack: subject.pack.sha256, tests: tests.map(({ test, status }) => ({ test, status })) }
    : { ...verdict, pack: null, tests: [] };
}

function isReport(text: string): boolean {
  const [opening = ''] = text.split('\n', 1);
  if (opening.includes(BLOCKS.result)) return false;
  return opening.includes(BLOCKS.report) || /format\W{1,8}eolgae\.rebuild-report/.test(text);
}
