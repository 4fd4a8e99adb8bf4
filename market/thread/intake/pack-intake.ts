import { hasError } from '../../../contract/located/finding.ts';
import type { ThreadPack } from '../../../contract/store/packs.schema.ts';
import type { FlagRule, Language } from '../../../contract/terms.ts';
import { toBytes, toText } from '../../../contract/text.ts';
import { findPackParts } from '../../folder/packs/find.ts';
import { inspectPack, MAX_PACKS } from '../../folder/packs/index.ts';
import type { Objects } from '../../ledger/objects.ts';
import { redact, type SecretScanner, screen } from '../../text/screening/index.ts';
import { describeFlag } from '../../words/screening.ts';

type Content = Parameters<typeof inspectPack>[0]['content'];

export interface PackLookups {
  /** Throws on a passing failure, which leaves the whole thread for the next run. */
  download: (url: string) => Promise<Content>;
  scanSecrets: SecretScanner;
  /** Takes each valid Pack's bytes. */
  objects: Objects;
}

/** Markdown uploads that are no Pack cost a download too. Past this many, the Forge asks for a pasted copy. */
export const MAX_UPLOADS_A_POST = 20;

const PASTED = 'pasted.pack.md';

/** The Packs that a post pastes or links to: one past the limit at most, which is enough to refuse it. */
export async function packsIn(
  text: string,
  serverUrl: string,
  { download, scanSecrets, objects, language }: PackLookups & { language: Language },
): Promise<ThreadPack[]> {
  const { pasted, uploads } = findPackParts(text, serverUrl);
  const candidates = [
    ...pasted.map((pack) => ({
      fileName: PASTED,
      url: null,
      doubtfulLine: pack.doubtfulLine,
      load: async () => toBytes(pack.text),
    })),
    ...uploads.map((upload, index) => ({
      ...upload,
      doubtfulLine: undefined,
      load: async (): Promise<Content> => (index < MAX_UPLOADS_A_POST ? download(upload.url) : 'unavailable'),
    })),
  ];
  const packs: ThreadPack[] = [];
  for (const { fileName, url, doubtfulLine, load } of candidates) {
    if (packs.length > MAX_PACKS) break;
    const content = await load();
    const inspected = inspectPack({ fileName, url, content, doubtfulLine }, language);
    if (!inspected) continue;
    const pack =
      url && typeof content !== 'string'
        ? await screened(inspected.pack, content, scanSecrets, language)
        : inspected.pack;
    if (pack.status === 'valid') for (const bytes of inspected.objects) objects.add(bytes);
    packs.push(pack);
  }
  return packs;
}

const PACK_ERRORS: Partial<Record<FlagRule, string>> = {
  credential: 'SECRET',
  'resident-number': 'RESIDENT_ID',
};

/**
 * A pasted Pack is screened with its post; an upload is screened here. It is kept byte for byte, so what
 * would need redacting makes it invalid. Other flags only warn, as a Pack is written to instruct an assistant.
 */
async function screened(
  pack: ThreadPack,
  content: Uint8Array,
  scanSecrets: SecretScanner,
  language: Language,
): Promise<ThreadPack> {
  const redacted = async (text: string): Promise<string> => redact(text, await scanSecrets(text));
  // Of a faulty Pack only its id is kept, and even that may be a secret.
  const packId = pack.packId && (await redacted(pack.packId)) === pack.packId ? pack.packId : null;
  if (pack.status !== 'valid') return { ...pack, packId };
  const found = screen(await redacted(toText(content))).map(
    ({ rule, line }): ThreadPack['findings'][number] => {
      const { what, fix } = describeFlag(rule, language);
      const code = PACK_ERRORS[rule];
      return { code: code ?? rule, severity: code ? 'error' : 'warning', line, message: `${what} ${fix}` };
    },
  );
  const findings = [...found, ...pack.findings];
  return hasError(found)
    ? { ...pack, packId, findings, status: 'invalid', name: null, version: null, core: null }
    : { ...pack, findings };
}
