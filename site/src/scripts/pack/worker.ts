import type { Finding } from '../../../../contract/located/finding.ts';
import { MAX_PACK_BYTES } from '../../../../contract/pack/terms.ts';
import type { Language } from '../../../../contract/terms.ts';
import { fixRequest, validatePack } from '../../../../market/folder/pack-format/index.ts';
import { PACK_WORDS } from '../../../../market/words/tables/site/tools.ts';
import { answerJobs } from '../worker-guest.ts';

export interface Job {
  pack: string | File;
  language: Language;
}

export interface Verdict {
  /** The name, version, format and hash of a valid Pack. Null for any other. */
  identity: string[] | null;
  findings: (Finding & { place: string })[];
  request: string;
}

/** As bytes, which its hash covers. One past the limit is enough to refuse it. */
const bytesOf = async (file: File): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, MAX_PACK_BYTES + 1).arrayBuffer());

/** Null for a file that cannot be read. */
answerJobs(async ({ pack, language }: Job): Promise<Verdict | null> => {
  const received = typeof pack === 'string' ? pack : await bytesOf(pack).catch(() => null);
  if (received === null) return null;
  const checked = validatePack(received, { language });
  return {
    identity: checked.ok
      ? [
          `${checked.manifest.name} ${checked.manifest.version} (${checked.format})`,
          `SHA-256 ${checked.sha256}`,
        ]
      : null,
    findings: checked.findings.map((each) => ({ ...each, place: PACK_WORDS[language].line(each.line) })),
    request: fixRequest(checked.findings, language),
  };
});
