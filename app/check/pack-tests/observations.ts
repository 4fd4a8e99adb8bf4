import type { PDFPage } from 'pdf-lib';
import { sha256 } from '../../../contract/text.ts';
import type { Observation } from '../../../market/folder/pack-format/index.ts';
import { entryBytes, entryNames, lastDownload } from './download.ts';
import { locate, type Session } from './session.ts';

type Observations = { [Each in Observation as Each['what']]: Each };
type Observers = {
  [What in keyof Observations]: (observation: Observations[What], session: Session) => unknown;
};

const bytesOf = async ({ entry }: { entry?: string }, session: Session): Promise<Buffer> =>
  entryBytes(await lastDownload(session), entry);

async function pagesOf(observation: { entry?: string }, session: Session): Promise<PDFPage[]> {
  const { PDFDocument } = await import('pdf-lib');
  return (await PDFDocument.load(await bytesOf(observation, session), { ignoreEncryption: true })).getPages();
}

/** As the page is shown, so a turned one has its sides swapped. */
function sizeOf(page: PDFPage): number[] {
  const { width, height } = page.getSize();
  const sides = page.getRotation().angle % 180 === 0 ? [width, height] : [height, width];
  return sides.map((points) => Math.round(points * 1000) / 1000);
}

const OBSERVERS: Observers = {
  text: async ({ target }, session) => (await (await locate(session, target)).textContent())?.trim(),
  value: async ({ target }, session) =>
    (await locate(session, target)).evaluate((field) => ('value' in field ? field.value : null)),
  enabled: async ({ target }, session) => (await locate(session, target)).isEnabled(),
  download_name: async (_, session) => (await lastDownload(session)).name,
  download_entries: async (_, session) => entryNames(await lastDownload(session)),
  download_entry_text: async (observation, session) => (await bytesOf(observation, session)).toString(),
  download_entry_sha256: async (observation, session) => sha256(await bytesOf(observation, session)),
  pdf_page_count: async (observation, session) => (await pagesOf(observation, session)).length,
  pdf_page_sizes: async (observation, session) => (await pagesOf(observation, session)).map(sizeOf),
  canvas_text: ({ after_step: step = 0 }, { drawn, drawnBefore }) => drawn.slice(drawnBefore[step]),
  page_errors: (_, { pageErrors }) => pageErrors,
  external_requests: (_, { externalRequests }) => externalRequests,
};

export const readsDownload = ({ what }: Observation): boolean => /^(?:download|pdf)_/.test(what);

export const observe = async <What extends keyof Observations>(
  observation: Observations[What] & { what: What },
  session: Session,
): Promise<unknown> => OBSERVERS[observation.what](observation, session);
