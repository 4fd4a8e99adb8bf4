import type { Finding } from '../../../../contract/located/finding.ts';
import type { Language } from '../../../../contract/terms.ts';
import { fixRequest, type Received, validatePack } from '../../../../market/folder/pack-format/index.ts';
import { answerJobs } from '../worker-guest.ts';

export interface Job {
  pack: Received;
  language: Language;
}

export interface Verdict {
  /** The name, version, format and hash of a valid Pack. Null for any other. */
  identity: string[] | null;
  findings: Finding[];
  request: string;
}

answerJobs(({ pack, language }: Job): Verdict => {
  const checked = validatePack(pack, { language });
  return {
    identity: checked.ok
      ? [
          `${checked.manifest.name} ${checked.manifest.version} (${checked.format})`,
          `SHA-256 ${checked.sha256}`,
        ]
      : null,
    findings: checked.findings,
    request: fixRequest(checked.findings, language),
  };
});
