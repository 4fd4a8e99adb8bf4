import { skillFileOf } from '../../contract/package.ts';
import { type MarketCredits, PUBLISHED_SCHEMAS } from '../../contract/published/market.schema.ts';
import { type Files, PATHS, type Publication } from '../../contract/published/publication.ts';
import type { Entry, Snapshot } from '../../contract/published/skill.schema.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { compareText } from '../../contract/text.ts';
import { creditLists, creditsOf } from '../ledger/credits.ts';
import { objectsOf } from '../ledger/needed-objects.ts';
import type { Objects } from '../ledger/objects.ts';
import { type LoginOf, loginsFrom } from '../ledger/people.ts';
import { newest } from '../ledger/position.ts';
import type { Standing } from '../ledger/standing.ts';
import type { Rules } from '../thread/rules.ts';
import { isPublished, isStanding, successorOf, viewOf } from '../thread/view.ts';
import { POLICIES } from '../words/policies.ts';
import { totalsByPerson } from './credits.ts';
import { entryOf, lastActivity, unacceptedContents } from './entry.ts';
import { graphOf } from './graph.ts';
import { metaOf } from './meta.ts';
import { searchWords } from './search-words.ts';
import { statusesWithoutRecord, statusOf } from './status.ts';

const NO_FACT_YET = '1970-01-01T00:00:00Z';

const compact = (value: unknown): string => `${JSON.stringify(value)}\n`;
const readable = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

type Documents = Omit<Publication, 'files'>;

/** The paths of a snapshot's Packs and their core records, each with the hash that it is stored by. */
const packFilesOf = ({ packs }: Snapshot): [string, string][] =>
  packs.flatMap(({ path, sha256, corePath, coreSha256 }): [string, string][] =>
    corePath && coreSha256
      ? [
          [path, sha256],
          [corePath, coreSha256],
        ]
      : [[path, sha256]],
  );

/** Each kind of published file. */
const FILE_KINDS: Record<
  string,
  (documents: Documents, objects: Objects) => Iterable<[string, string | Uint8Array]>
> = {
  packs: ({ snapshots }, objects) =>
    [...snapshots.values()].flatMap(packFilesOf).map(([path, hash]) => [path, objects.bytes(hash)]),
  versions: ({ index }, objects) =>
    index.skills.flatMap(({ versions }) =>
      versions.map(({ path, digest }): [string, Uint8Array] => [path, objects.bytes(digest)]),
    ),
  // A folder's other files are never served loose: a page or a picture could run on the owner's origin.
  documents: ({ snapshots }, objects) =>
    [...snapshots.values()].flatMap(({ id, version, files }): [string, Uint8Array][] => {
      const file = skillFileOf(files);
      return file ? [[PATHS.document(id, version), objects.bytes(file.sha256)]] : [];
    }),
  search: (documents) => {
    const { schemaVersion, generatedAt } = documents.index.meta;
    return [[PATHS.search, compact({ meta: { schemaVersion, generatedAt }, words: searchWords(documents) })]];
  },
  items: ({ index }) =>
    index.skills.flatMap((entry): [string, string][] =>
      entry.itemPath ? [[entry.itemPath, readable(entry)]] : [],
    ),
  statuses: ({ statuses }) =>
    [...statuses].map(([number, status]) => [PATHS.status(number), compact(status)]),
  schemas: () =>
    Object.entries(PUBLISHED_SCHEMAS).map(([name, schema]) => [
      PATHS.schema(name),
      readable({ $schema: 'http://json-schema.org/draft-07/schema#', title: name, ...schema }),
    ]),
  catalog: ({ catalog }) => [[PATHS.catalog, compact(catalog)]],
  credits: ({ credits }) => [[PATHS.credits, compact(credits)]],
  graph: ({ graph }) => [[PATHS.graph, compact(graph)]],
  // Last, so that a reader never finds an entry before its files.
  index: ({ index }) => [[PATHS.index, compact(index)]],
};

/** A function of the store and the settings alone. `damaged` are the threads that are taken down and cannot be read. */
export function publish(
  manifest: Manifest,
  threads: readonly { record: ThreadRecord; standing: Standing; upvotes: number }[],
  objects: Objects,
  rules: Rules,
  damaged: readonly number[] = [],
): Publication {
  const records = threads.map(({ record }) => record);
  const loginOf = presentLogins(records);
  const snapshotOf = (hash: string): Snapshot => objects.snapshot(hash);
  const skills: Entry[] = [];
  const contents = new Map<string, Uint8Array>();
  const credited: MarketCredits['skills'] = [];
  const statuses = statusesWithoutRecord(manifest, damaged, rules.config);
  const byNumber = new Map(threads.map((thread) => [thread.record.number, thread]));
  const idOf = (number: number | null): string | null => {
    const found = number === null ? undefined : byNumber.get(number);
    const view = found && viewOf(found.record, objects, rules, found.standing);
    // Nobody is sent on to what has been taken down or declined.
    return view && isStanding(view) ? view.record.id : null;
  };
  for (const { record, standing, upvotes } of threads.toSorted((a, b) => a.record.number - b.record.number)) {
    const view = viewOf(record, objects, rules, standing);
    const successor = idOf(successorOf(view));
    const status = statusOf(view, { repository: manifest.repository.name, successor, objects });
    if (status) statuses.set(record.number, status);
    if (!isPublished(view)) continue;
    const earned = view.tier === 'blocked' ? [] : creditsOf(record, view.standing);
    const credits = creditLists(earned, loginOf);
    skills.push(entryOf(view, { credits, loginOf, snapshotOf, successor, upvotes }));
    for (const [hash, bytes] of unacceptedContents(view)) contents.set(hash, bytes);
    const evidence = earned.map(({ role, person, url, at }) => ({ role, login: loginOf(person), url, at }));
    credited.push({ skillId: record.id, sourceUrl: record.body.url, credits, evidence });
  }

  // A declined draft's page still names its people, but posting copies earns no standing.
  const counted = credited.filter((_, at) => skills[at]?.status !== 'declined');
  const meta = { schemaVersion: '1', generatedAt: newest(NO_FACT_YET, records.map(lastActivity)) } as const;
  const builtin = [...(rules.catalog?.values() ?? [])];
  const snapshots = new Map(
    skills.flatMap(({ versions }) => versions.map(({ path, digest }) => [path, snapshotOf(digest)] as const)),
  );
  for (const hash of [...snapshots.values()].flatMap(objectsOf)) contents.set(hash, objects.bytes(hash));
  const documents: Documents = {
    index: {
      meta: metaOf(manifest, rules, { generatedAt: meta.generatedAt, skillCount: skills.length }),
      skills,
    },
    credits: {
      meta: { ...meta, policy: POLICIES.credit },
      skills: credited,
      people: totalsByPerson(counted),
    },
    statuses,
    graph: { meta, ...graphOf(skills, rules) },
    catalog: {
      meta: {
        schemaVersion: '1',
        skillCount: builtin.length,
        configured: rules.catalog !== null,
        callers: rules.config.callers,
      },
      skills: builtin,
    },
    snapshots,
    contents,
  };
  const files: Files = new Map(Object.values(FILE_KINDS).flatMap((kind) => [...kind(documents, objects)]));
  return { ...documents, files };
}

/** Threads are read at different times. The one with the latest activity most likely has an account's new login. */
function presentLogins(records: readonly ThreadRecord[]): LoginOf {
  const byActivity = records
    .map((record) => ({ record, at: record.source === 'missing' ? '' : lastActivity(record) }))
    .sort((a, b) => compareText(a.at, b.at) || a.record.number - b.record.number);
  return loginsFrom(
    byActivity.flatMap(({ record }) => [record.body, ...record.comments].map(({ author }) => author)),
  );
}
