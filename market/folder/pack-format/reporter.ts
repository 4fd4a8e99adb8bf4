import type { Finding } from '../../../contract/located/finding.ts';
import { MAX_FINDINGS_PER_CODE } from '../../../contract/pack/terms.ts';
import type { Language } from '../../../contract/terms.ts';
import type { FaultKind, PackCode } from '../../words/en/pack-format.ts';
import { MESSAGES } from '../../words/tables/pack-format.ts';

export interface PackOptions {
  /** Of the findings' messages. English by default. */
  language?: Language;
}

/** Made of the contract's own names and of computed values, so that no message repeats a Pack's text. */
export interface Fault {
  kind: FaultKind;
  at?: string;
  value?: string | number;
}

export interface Reporter {
  add(code: PackCode, line: number, fault?: Fault): void;
  /** In the order of the file. */
  findings(): Finding[];
}

const WARNINGS: readonly PackCode[] = ['EMAIL', 'PHONE', 'EXTERNAL_URL', 'NO_ERROR_CASE', 'ORIGINAL_NOT_RUN'];

export function createReporter({ language = 'en' }: PackOptions = {}): Reporter {
  const { rules, faults } = MESSAGES[language];
  const byCode = new Map<PackCode, Map<string, Finding>>();
  return {
    add(code, line, fault) {
      const found = byCode.get(code) ?? new Map<string, Finding>();
      if (found.size === MAX_FINDINGS_PER_CODE) return;
      const detail = fault ? `${faults[fault.kind](fault.at || 'JSON', String(fault.value))} ` : '';
      const severity = WARNINGS.includes(code) ? 'warning' : 'error';
      found.set(`${line} ${detail}`, { code, severity, message: detail + rules[code], line });
      byCode.set(code, found);
    },
    findings: () =>
      [...byCode.values()].flatMap((found) => [...found.values()]).sort((a, b) => a.line - b.line),
  };
}
