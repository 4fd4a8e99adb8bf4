import { BLOCKS } from '../../../contract/pack/terms.ts';
import type { ThreadPack } from '../../../contract/store/packs.schema.ts';
import type { Language } from '../../../contract/terms.ts';
import { sha256, toBytes, toText } from '../../../contract/text.ts';
import { blocksOf, readDocument } from '../pack-format/document.ts';
import { coreRecord, MAX_PACK_BYTES, validatePack } from '../pack-format/index.ts';
import { createReporter } from '../pack-format/reporter.ts';
import { isNamedAsPack } from './attachments.ts';
import { kept, redactionsIn, unclearEnd } from './findings.ts';

interface Offered {
  fileName: string;
  /** Null for a pasted Pack. */
  url: string | null;
  content: Uint8Array | 'too-large' | 'unavailable';
  /** Of a paste whose end cannot be told. */
  doubtfulLine?: number | undefined;
}

interface Inspected {
  pack: ThreadPack;
  /** A valid Pack's bytes and its core record, to be stored by hash. */
  objects: Uint8Array[];
}

const UNREAD = { sha256: null, bytes: 0, format: null, packId: null, name: null, version: null, core: null };

/** Null for an upload that neither its name nor its content shows to be a Pack. */
export function inspectPack(
  { fileName, url, content, doubtfulLine }: Offered,
  language: Language,
): Inspected | null {
  const text = typeof content === 'string' ? '' : toText(content.subarray(0, MAX_PACK_BYTES));
  const [manifest] = blocksOf(readDocument(text), BLOCKS.manifest);
  if (url !== null && !manifest && !isNamedAsPack({ fileName, url })) return null;
  const refused = (known: Partial<ThreadPack>): Inspected => ({
    pack: { fileName, url, status: 'invalid', ...UNREAD, findings: [], ...known },
    objects: [],
  });
  if (content === 'unavailable') return refused({ status: 'unavailable' });
  if (content === 'too-large') {
    const reporter = createReporter({ language });
    reporter.add('PACK_TOO_LARGE', 1);
    return refused({ findings: reporter.findings() });
  }

  const validated = validatePack(content, { language });
  const pasteFaults =
    url === null ? [...redactionsIn(text, language), ...unclearEnd(doubtfulLine, language)] : [];
  const known = {
    sha256: sha256(content),
    bytes: content.length,
    format: validated.format,
    // Even a manifest that does not parse may say which Pack it is.
    packId:
      validated.packId ?? /"pack_id"\s*:\s*"([a-z0-9-]{3,64})"/.exec(manifest?.content ?? '')?.[1] ?? null,
    findings: kept([...pasteFaults, ...validated.findings]),
  };
  if (!validated.ok || pasteFaults.length > 0) return refused(known);
  const { name, version } = validated.manifest;
  const core =
    validated.format === 'v2' ? toBytes(`${JSON.stringify(coreRecord(validated, content).core)}\n`) : null;
  return {
    pack: { fileName, url, status: 'valid', ...known, name, version, core: core && sha256(core) },
    objects: core ? [content, core] : [content],
  };
}
