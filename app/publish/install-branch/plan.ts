// What the install branch lacks of the store: as a rule a few threads' files, and otherwise everything.
import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../../../contract/settings/settings.ts';
import type { InstallNote } from '../../../contract/store/install.schema.ts';
import type { Install } from '../../../contract/store/manifest.schema.ts';
import { sha256 } from '../../../contract/text.ts';
import { standingOf } from '../../../market/ledger/standing.ts';
import type { BranchContent } from '../../../market/publish/agent-files/branch.ts';
import { bundlesOf } from '../../../market/publish/agent-files/bundle.ts';
import { forgeVersion } from '../../host/rules.ts';
import { changedSince } from '../../store/install-branch.ts';
import { type MarketStore, undamaged } from '../../store/market-store.ts';
import { normaliseSiteUrl } from '../build/site-url.ts';
import { publicationOf } from '../load.ts';
import type { Listed } from './listed.ts';

export interface Plan extends BranchContent {
  note: InstallNote;
  /** The skills whose folders are replaced or removed. Null stands for the whole branch. */
  replaced: string[] | null;
  /** The branch's note would make later runs reconcile everything, so it is renewed even if no file changes. */
  isNoteStale: boolean;
}

export interface Following {
  store: MarketStore;
  install: Install;
  settings: Settings;
  /** Reconciles everything. */
  isFull: boolean;
}

const union = (...lists: (readonly number[])[]): number[] => [...new Set(lists.flat())].sort((a, b) => a - b);

/** Null if the branch has all that it should. `kept` stay down, though the settings do not list them. */
export async function planFor(
  following: Following,
  last: InstallNote | null,
  kept: Listed,
): Promise<Plan | null> {
  const { store, install, isFull } = following;
  const listed = (key: keyof Listed): number[] => union(following.settings.config[key], kept[key]);
  const [withdrawn, erased] = [listed('withdrawn'), listed('erased')];
  const config = { ...following.settings.config, withdrawn, erased };
  const settings = { ...following.settings, config };
  const { repository, threads, held } = store.requireManifest();
  const basis = sha256(JSON.stringify([forgeVersion(), repository.name, repository.url, config]));

  const since = last?.basis === basis ? changedSince(install, last.token) : null;
  const dependent = (last?.successors ?? []).filter(({ successor }) => since?.includes(successor));
  let changed = since && !isFull ? union(since, ...dependent.map(({ number }) => [number])) : null;
  if (changed?.length === 0) return null;
  let records = undamaged(await store.records(changed ?? threads));
  // Of these, no record gives the name that the branch has them under.
  const isNameless = (number: number): boolean => {
    const record = records.get(number)?.record;
    if (!record || held.some((each) => each.number === number)) return true;
    return standingOf(record.ledger).status === 'erased';
  };
  if (changed?.some(isNameless)) [changed, records] = [null, undamaged(await store.records(threads))];

  const standings = new Map([...records].map(([number, { record }]) => [number, standingOf(record.ledger)]));
  const successors = [...standings].flatMap(([number, { deprecation }]) =>
    deprecation?.effect.successor ? { number, successor: deprecation.effect.successor } : [],
  );
  const wanted = changed && union(changed, ...successors.map(({ successor }) => [successor]));
  const publication = await publicationOf(store, settings, standings, wanted ?? undefined);
  const isChanged = (number: number): boolean => changed?.includes(number) ?? true;
  const statuses = new Map([...publication.statuses].filter(([number]) => isChanged(number)));
  if (changed && statuses.size === 0) return null;

  const { meta, skills } = publication.index;
  const index = { meta, skills: skills.filter(({ discussionNumber }) => isChanged(discussionNumber)) };
  const siteUrl = config.site.url && normaliseSiteUrl(config.site.url);
  const unchanged = changed ? (last?.successors ?? []).filter(({ number }) => !isChanged(number)) : [];
  const note = {
    token: install.changes.at(-1)?.token ?? '',
    basis,
    withdrawn,
    erased,
    successors: [...unchanged, ...successors].sort((a, b) => a.number - b.number),
  };
  return {
    meta,
    statuses,
    bundles: bundlesOf({ ...publication, index }, siteUrl).filter(({ current }) => current),
    replaced: changed && [...statuses.keys()].flatMap((number) => records.get(number)?.record.name ?? []),
    note,
    isNoteStale:
      since === null ||
      (!changed && since.length > 0) ||
      !isDeepStrictEqual(note.successors, last?.successors),
  };
}
