import type { ThreadPack } from '../../contract/store/packs.schema.ts';
import type { Language } from '../../contract/terms.ts';
import { toBytes, toText } from '../../contract/text.ts';
import { describeFlag } from '../messages/screening.ts';
import type { Objects } from '../objects.ts';
import { findPackParts } from '../packs/find.ts';
import { inspectPack, MAX_PACKS } from '../packs/index.ts';
import { redact, type SecretScanner } from '../screening/index.ts';

type Content = Parameters<typeof inspectPack>[0]['content'];

export interface PackLookups {
  /** Throws on a passing failure, which leaves the whole thread for the next run. */
  download: (url: string) => Promise<Content>;
  scanSecrets: SecretScanner;
  /** Takes each valid Pack's bytes. */
  objects: Objects;
}

/** Markdown uploads that are no Pack cost a download too, so a post's links are capped apart. */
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
    ...pasted.map((pack) => ({ fileName: PASTED, url: null, fetch: async () => toBytes(pack.text) })),
    ...uploads
      .slice(0, MAX_UPLOADS_A_POST)
      .map((upload) => ({ ...upload, fetch: () => download(upload.url) })),
  ];
  const packs: ThreadPack[] = [];
  for (const { fileName, url, fetch: fetchContent } of candidates) {
    if (packs.length > MAX_PACKS) break;
    const content = await fetchContent();
    const inspected = inspectPack({ fileName, url, content }, language);
    if (!inspected) continue;
    const secretLine =
      inspected.pack.status === 'valid' && typeof content !== 'string'
        ? await firstSecretLine(toText(content), scanSecrets)
        : null;
    if (secretLine) packs.push(refusedForSecret(inspected.pack, secretLine, language));
    else {
      for (const bytes of inspected.objects) objects.add(bytes);
      packs.push(inspected.pack);
    }
  }
  return packs;
}

/** The scanner knows more kinds of credential than the Pack rules name, and a kept Pack cannot be redacted. */
async function firstSecretLine(text: string, scanSecrets: SecretScanner): Promise<number | null> {
  const redacted = redact(text, await scanSecrets(text));
  if (redacted === text) return null;
  const after = redacted.split('\n');
  return text.split('\n').findIndex((line, index) => line !== after[index]) + 1;
}

function refusedForSecret(pack: ThreadPack, line: number, language: Language): ThreadPack {
  const { what, fix } = describeFlag('credential', language);
  const finding = { code: 'SECRET', severity: 'error', line, message: `${what} ${fix}` } as const;
  return {
    ...pack,
    status: 'invalid',
    name: null,
    version: null,
    core: null,
    findings: [finding, ...pack.findings],
  };
}
