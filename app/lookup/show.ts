import { ForgeError } from '../../contract/error.ts';
import type { ShownSkill } from '../../contract/published/lookup.schema.ts';
import { type Claim, chooseClaim, claimIn, claimOfStatus, numberIn } from '../../market/lookup/claim.ts';
import { fateOfSkill, fateOfVersion, refusalOf } from '../../market/lookup/fate.ts';
import { detail } from '../../market/lookup/present.ts';
import { isUnpublished, parseReference, placeOf } from '../../market/lookup/resolve.ts';
import { loadDocument, loadSnapshot, loadStatus } from './load.ts';
import { gather, type Reading, readAll, type Sources, sourceNamed } from './sources.ts';

export interface ShowOptions {
  /** Which of the open markets is meant, as a result's `market` names it. */
  market?: string | undefined;
}

async function claimOf(reference: string, reading: Reading): Promise<Claim | null> {
  const listed = claimIn(reference, reading.view);
  if (listed) return listed;
  const number = numberIn(reference);
  if (number === null || reading.view.skills.some((skill) => skill.discussionNumber === number)) return null;
  const status = await loadStatus(reading, number);
  return status && claimOfStatus(reference, status, reading.view);
}

async function showClaimed(reference: string, claim: Claim, reading: Reading): Promise<ShownSkill> {
  const { origin, view } = reading;
  if ('builtin' in claim) return { kind: 'builtin', ...claim.builtin, market: view.name };
  if ('gone' in claim) throw new ForgeError(fateOfSkill(claim.gone));
  const { entry } = claim;
  if (entry.trustTier === 'blocked') throw new ForgeError(refusalOf(entry));
  const { pinned } = parseReference(reference);
  if (pinned !== undefined && entry.discussionNumber && isUnpublished(entry, pinned)) {
    const status = await loadStatus(reading, entry.discussionNumber);
    const fate = status && fateOfVersion(status, pinned);
    if (fate) throw new ForgeError(fate);
  }
  const place = placeOf(entry, pinned);
  const content = place ? await loadSnapshot(origin, entry.id, place) : entry;
  const document = place && (await loadDocument(origin, content));
  return detail({ entry, content, document, digest: place?.digest ?? null, pinned }, view);
}

export async function showIn(
  sources: Sources,
  reference: string,
  { market }: ShowOptions = {},
): Promise<ShownSkill> {
  const read = await readAll(market === undefined ? sources.all : [sourceNamed(sources, market)]);
  const { values, unavailable } = await gather(
    read.values,
    ({ view }) => view.name,
    (reading) => claimOf(reference, reading),
    read.unavailable,
  );
  const claim = chooseClaim(reference, values, unavailable);
  return showClaimed(reference, claim, read.values.find(({ view }) => view === claim.view) as Reading);
}
