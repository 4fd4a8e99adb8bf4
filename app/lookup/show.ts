import { ForgeError } from '../../contract/error.ts';
import type { ShownSkill } from '../../contract/published/lookup.schema.ts';
import { type Claim, chooseClaim, claimIn, claimOfStatus, numberIn } from '../../market/lookup/claim.ts';
import { fateOfSkill, fateOfVersion, refusalOf } from '../../market/lookup/fate.ts';
import { detail } from '../../market/lookup/present.ts';
import { isUnpublished, parseReference, placeOf } from '../../market/lookup/resolve.ts';
import type { Skill } from '../../market/lookup/skill.ts';
import { loadDocument, loadSnapshot, loadStatus } from './load.ts';
import type { Origin } from './origin.ts';
import type { Opened } from './source.ts';
import { askMarkets, gather, type Sources, sourceNamed } from './sources.ts';

export interface ShowOptions {
  /** Which of the open markets is meant, as a result's `market` names it. */
  market?: string | undefined;
}

async function claimOf(reference: string, market: Opened): Promise<Claim | null> {
  const among = (skills: Skill[]): Claim | null => claimIn(reference, { ...market.view, skills });
  const builtin = among([]);
  if (builtin) return builtin;
  const number = numberIn(reference);
  const offered = number !== null && (await market.skillNumbered(number));
  const quick = offered && among([offered]);
  if (quick) return quick;
  const { origin, view } = await market.whole();
  const listed = claimIn(reference, view);
  if (listed) return listed;
  if (number === null || view.skills.some((skill) => skill.discussionNumber === number)) return null;
  const status = await loadStatus(origin, view, number);
  return status && claimOfStatus(reference, status, view);
}

async function showClaimed(reference: string, claim: Claim, origin: Origin): Promise<ShownSkill> {
  const { view } = claim;
  if ('builtin' in claim) return { kind: 'builtin', ...claim.builtin, market: view.name };
  if ('gone' in claim) throw new ForgeError(fateOfSkill(claim.gone));
  const { entry } = claim;
  if (entry.trustTier === 'blocked') throw new ForgeError(refusalOf(entry));
  const { pinned } = parseReference(reference);
  if (pinned !== undefined && entry.discussionNumber && isUnpublished(entry, pinned)) {
    const status = await loadStatus(origin, view, entry.discussionNumber);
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
  return askMarkets(market === undefined ? sources.all : [sourceNamed(sources, market)], async (open) => {
    const { values, unavailable } = await gather(
      open.values,
      ({ view }) => view.name,
      (opened) => claimOf(reference, opened),
      open.unavailable,
    );
    const claim = chooseClaim(reference, values, unavailable);
    const { origin } = open.values.find(({ view }) => view.name === claim.view.name) as Opened;
    return showClaimed(reference, claim, origin);
  });
}
