// The queue's sections, in the order shown. Each gives an entry's tasks, and none where a maintainer has nothing to do.
import type { Entry } from '../../contract/published/skill.schema.ts';
import type { Note, Paste, QueueSection } from '../../contract/published/triage.ts';
import type { GapField } from '../../contract/terms.ts';
import { TRIAGE_WORDS } from '../words/tables/triage.ts';
import { applied, atHand, gapsIn, hasThread, importGapsOf, isAccepted, isUndecided } from './entry-facts.ts';
import {
  brokenCallerNotes,
  changeNotes,
  concernNotes,
  findingNote,
  heldImportNotes,
  importNotes,
  noteOn,
  type Task,
} from './items.ts';
import type { Neighbours } from './neighbours.ts';
import { acceptance, amendment, command, delisting, reacceptance } from './pastes.ts';

type Section = (entry: Entry, neighbours: Neighbours) => Task[];

const inThread =
  (section: Section): Section =>
  (entry, neighbours) =>
    hasThread(entry) ? section(entry, neighbours) : [];

/** Since the thread has had what no maintainer has accepted. */
const waiting = (entry: Entry): Pick<Task, 'since' | 'sinceBound'> =>
  entry.pendingSince === null
    ? { since: entry.canonicalUpdatedAt, sinceBound: entry.canonicalUpdatedAtBound }
    : { since: entry.pendingSince, sinceBound: entry.pendingSinceBound };

const groundNotes = ({ missingGrounds: grounds }: Entry): Note[] =>
  noteOn(grounds, { kind: 'grounds', grounds });

const flagNotes = (entry: Entry): Note[] => atHand(entry).flags.map((flag) => ({ kind: 'flag', ...flag }));

const similarNotes = (originals: Entry[]): Note[] =>
  originals.map(({ discussionNumber, title }) => ({ kind: 'similar', discussionNumber, title }));

/** What keeps an accepted skill's thread from being accepted again. */
function obstacles(entry: Entry): Note[] {
  const { revisionDraft, trustTier } = entry;
  const fields = revisionDraft ? gapsIn(revisionDraft) : [];
  return [
    ...flagNotes(entry),
    ...noteOn(fields, { kind: 'gaps', fields }),
    ...(revisionDraft ? [] : [...brokenCallerNotes(entry), ...importNotes(entry)]),
    ...(trustTier === 'marketRunnable' ? [] : groundNotes(entry)),
  ];
}

/** Accepts a revision that mends the snapshot, or else offers the sections that would make one. */
function repair(entry: Entry, { builtins }: Neighbours): Paste | null {
  const { revisionDraft, brokenCallers } = entry;
  const plan: GapField[] = brokenCallers.length > 0 ? ['executionPlan'] : [];
  const fields = revisionDraft ? gapsIn(revisionDraft) : [...plan, ...importGapsOf(entry)];
  const callers = builtins(entry).filter((id) => !brokenCallers.includes(id));
  return reacceptance(entry) ?? amendment(entry, fields, callers);
}

const completeDraft: Section = (entry, { originals }) => {
  const runnable = acceptance(entry, 'marketRunnable');
  if (!runnable) return [];
  const curated = acceptance(entry, 'marketCurated');
  const notes = [
    ...noteOn(entry.powers, { kind: 'powers', powers: entry.powers }),
    ...groundNotes(entry),
    ...concernNotes(entry),
    ...similarNotes(originals(entry)),
  ];
  return [{ ...waiting(entry), notes, paste: curated ?? runnable, alternative: curated && runnable }];
};

/** A runnable skill may stay so for good. It is put forward only when a review has come in since. */
const promotion: Section = (entry) => {
  const paste = entry.trustTier === 'marketRunnable' && acceptance(entry, 'marketCurated');
  const reviews = entry.reviews.filter(
    ({ counts, revision, at }) => counts && revision === entry.revision && isUndecided(entry, at),
  );
  const [first] = reviews;
  if (!paste || !first || entry.revisionDraft) return [];
  const notes: Note[] = [
    { kind: 'reviewed', logins: [...new Set(reviews.map(({ login }) => login))] },
    ...entry.openFindings.map(findingNote),
  ];
  return [{ since: first.at, notes, paste, alternative: reacceptance(entry) }];
};

const ready: Section = (entry, neighbours) =>
  (isAccepted(entry) ? promotion : completeDraft)(entry, neighbours);

const pendingReview: Section = (entry) => {
  const { pendingSince, pendingCommentUrls: urls, sourceUrl } = entry;
  if (pendingSince === null) return [];
  const notes = [...changeNotes(entry), ...obstacles(entry)];
  return [{ ...waiting(entry), url: urls[0] ?? sourceUrl, notes, paste: reacceptance(entry) }];
};

const needsPlan: Section = (entry, { builtins }) => {
  const fields = gapsIn(entry);
  if (entry.trustTier !== 'marketDraft' || fields.join() !== 'executionPlan') return [];
  const notes = entry.missingDetails.map(
    (gap): Note => ({ kind: 'planGap', detail: gap.slice(gap.indexOf(':') + 1).trim() }),
  );
  return [{ ...waiting(entry), notes, paste: amendment(entry, fields, builtins(entry)) }];
};

/** One that was dropped, or passed over by a later acceptance, has had its answer. */
const suggestions: Section = (entry) => {
  const dropped = new Set(applied(entry).flatMap(({ event, number }) => (event === 'drop' ? [number] : [])));
  return entry.suggestions
    .filter(({ number, adopted, at }) => !adopted && !dropped.has(number) && isUndecided(entry, at))
    .map(({ number, login, at, url }) => ({
      since: at,
      url,
      notes: [{ kind: 'suggestion', number, login }],
      paste: command('adopt', number, atHand(entry).revision),
    }));
};

const findings: Section = ({ openFindings }) =>
  openFindings.map((finding) => ({
    since: finding.at,
    url: finding.url,
    notes: [findingNote(finding)],
    paste: command('resolve', finding.number),
  }));

const flagged: Section = (entry) => {
  const { flags, revision } = atHand(entry);
  if (flags.length === 0) return [];
  return [
    {
      ...waiting(entry),
      notes: flagNotes(entry),
      paste: command('allow', revision),
      alternative: command('blocked'),
    },
  ];
};

const duplicates: Section = (entry, { originals }) => {
  const [original] = originals(entry);
  if (!original) return [];
  const reason = TRIAGE_WORDS[entry.language].duplicateOf(original.discussionNumber);
  return [
    {
      since: entry.createdAt,
      notes: similarNotes(originals(entry)),
      paste: command('declined', `#${original.discussionNumber}`, reason),
    },
  ];
};

/** Nothing dates a change of the catalogue or the gates, so the oldest acceptance comes first. */
const faultySnapshot =
  (notesOf: (entry: Entry) => Note[]): Section =>
  (entry, neighbours) => {
    const notes = notesOf(entry);
    const since = entry.acceptedAt;
    if (notes.length === 0 || since === null) return [];
    const task = { since, sinceBound: 'earliest', notes } as const;
    if (!hasThread(entry)) return [{ ...task, paste: delisting(entry) }];
    const [mending, withdrawal] = [repair(entry, neighbours), command('withdraw')];
    return [{ ...task, paste: mending ?? withdrawal, alternative: mending && withdrawal }];
  };

/** The way back is to accept the thread, whose text is screened like any other. */
const heldImport: Section = (entry, { builtins }) => {
  const { heldImport: held, flags, revision } = entry;
  if (!held) return [];
  const fields = flags.length > 0 ? [] : gapsIn(entry);
  const notes = [...heldImportNotes(entry), ...flagNotes(entry), ...noteOn(fields, { kind: 'gaps', fields })];
  const mending =
    flags.length > 0
      ? command('allow', revision)
      : (acceptance(entry, held.trustTier) ??
        acceptance(entry, 'marketRunnable') ??
        amendment(entry, fields, builtins(entry)));
  const withdrawal = command('withdraw');
  return [{ ...waiting(entry), notes, paste: mending ?? withdrawal, alternative: mending && withdrawal }];
};

const sourcesGone: Section = (entry) =>
  hasThread(entry)
    ? []
    : [
        {
          since: entry.updatedAt,
          sinceBound: 'earliest',
          notes: entry.openFindings.map(findingNote),
          paste: delisting(entry),
        },
      ];

const fieldsOnly: Section = (entry) =>
  entry.acceptedAt !== null && entry.files.length === 0
    ? [
        {
          since: entry.acceptedAt,
          notes: [...changeNotes(entry), ...obstacles(entry)],
          paste: reacceptance(entry),
        },
      ]
    : [];

export const SECTIONS: Record<QueueSection, Section> = {
  ready: inThread(ready),
  pendingReview,
  needsPlan,
  suggestions: inThread(suggestions),
  findings: inThread(findings),
  flagged,
  duplicates,
  brokenCallers: faultySnapshot(brokenCallerNotes),
  sourcesGone,
  importGaps: (entry, neighbours) =>
    (entry.heldImport ? heldImport : faultySnapshot(importNotes))(entry, neighbours),
  fieldsOnly: inThread(fieldsOnly),
};
