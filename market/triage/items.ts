import type { Entry, OpenFinding } from '../../contract/published/skill.schema.ts';
import type { Note, TriageItem } from '../../contract/published/triage.ts';
import { compareText } from '../../contract/text.ts';
import { type Concern, concernsOf, failedVerifications } from '../publish/concerns.ts';
import { importGapsOf, upvotesOf } from './entry-facts.ts';

/** What a section says of an entry. */
export type Task = Pick<TriageItem, 'since' | 'notes'> &
  Partial<Pick<TriageItem, 'sinceBound' | 'url' | 'paste' | 'alternative'>>;

const itemOf = (entry: Entry, task: Task): TriageItem => ({
  id: entry.id,
  title: entry.title,
  discussionNumber: entry.discussionNumber,
  trustTier: entry.trustTier,
  version: entry.version,
  upvotes: upvotesOf(entry),
  url: task.url ?? entry.sourceUrl,
  since: task.since,
  ...(task.sinceBound && { sinceBound: task.sinceBound }),
  notes: task.notes,
  paste: task.paste ?? null,
  alternative: task.alternative ?? null,
});

export const oldestFirst = (entries: readonly Entry[], tasksOf: (entry: Entry) => Task[]): TriageItem[] =>
  entries
    .flatMap((entry) => tasksOf(entry).map((task) => itemOf(entry, task)))
    .sort((a, b) => compareText(a.since, b.since) || a.discussionNumber - b.discussionNumber);

export const findingNote = ({ kind, number, login, text }: OpenFinding): Note => ({
  kind,
  number,
  login,
  text,
});

/** A note on a list, unless the list is empty. */
export const noteOn = (list: readonly unknown[], note: Note): Note[] => (list.length > 0 ? [note] : []);

export const brokenCallerNotes = ({ brokenCallers: callers }: Entry): Note[] =>
  noteOn(callers, { kind: 'brokenCallers', callers });

export const importNotes = (entry: Entry): Note[] =>
  noteOn(entry.importGaps, { kind: 'importGaps', fields: importGapsOf(entry) });

export const heldImportNotes = ({ heldImport }: Entry): Note[] =>
  (heldImport?.rules ?? []).map((rule) => ({ kind: 'importFlag', rule }));

/** What has happened in the thread since the acceptance. */
export const changeNotes = ({
  revisionDraft,
  pendingCommentUrls: urls,
  pendingCommentCount: count,
}: Entry): Note[] => [
  ...(revisionDraft ? [{ kind: 'revised' as const, revision: revisionDraft.revision }] : []),
  ...noteOn(urls, { kind: 'comments', count, isTextSame: !revisionDraft }),
];

const NOTES: Record<Concern, (entry: Entry) => Note[]> = {
  brokenCallers: brokenCallerNotes,
  failedVerification: (entry) => [
    { kind: 'failedVerification', logins: failedVerifications(entry).map(({ login }) => login) },
  ],
  findings: ({ openFindings }) => openFindings.map(findingNote),
  pending: changeNotes,
  newComments: changeNotes,
  sourceGone: () => [{ kind: 'sourceGone' }],
  importGaps: (entry) => [{ kind: 'importGaps', fields: importGapsOf(entry) }],
  // An item's tier says these, and a maintainer knows whether there is a catalogue.
  blocked: () => [],
  withdrawn: () => [],
  declined: () => [],
  deprecated: () => [],
  draft: () => [],
  unverifiedCallers: () => [],
};

export const concernNotes = (entry: Entry): Note[] => [
  ...concernsOf(entry).flatMap((concern) => NOTES[concern](entry)),
  ...heldImportNotes(entry),
];
