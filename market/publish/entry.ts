import { SKILL_FILE } from '../../contract/package.ts';
import type { DraftFields, FolderFields } from '../../contract/published/draft.schema.ts';
import { PATHS } from '../../contract/published/publication.ts';
import type { Credits, Entry, RevisionDraft } from '../../contract/published/skill.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { State } from '../../contract/terms.ts';
import { toBytes } from '../../contract/text.ts';
import { accessOf } from '../draft/access.ts';
import { draftState } from '../draft/state.ts';
import { withheldDraft } from '../draft/withheld.ts';
import { historyOf } from '../ledger/history.ts';
import { revisionName } from '../ledger/identity.ts';
import { authorName, type LoginOf } from '../ledger/people.ts';
import { lastWritten, newest } from '../ledger/position.ts';
import { type Dated, RevisionTimes } from '../ledger/revision-times.ts';
import { wordsAt } from '../ledger/words.ts';
import { brokenCallersOf, draftFieldsOf, folderFieldsOf } from '../thread/revision/snapshot.ts';
import { isPending, isWithdrawn, statusReasonOf, type View } from '../thread/view.ts';
import { POLICIES } from '../words/policies.ts';
import { PUBLISHED_WORDS } from '../words/tables/published.ts';
import type { Concerned } from './concerns.ts';
import { evidenceOf, MAX_LISTED, recalledVersionsOf, type SnapshotOf, versionsOf } from './evidence.ts';

interface Surroundings {
  credits: Credits;
  loginOf: LoginOf;
  snapshotOf: SnapshotOf;
  successor: string | null;
  upvotes: number;
}

/** People's activity only: the Forge's own comments are not in a record. */
export const lastActivity = ({ body, comments, ledger }: ThreadRecord): string =>
  newest(lastWritten(body), [
    ...comments.filter(({ hidden }) => !hidden).map(lastWritten),
    ...ledger.flatMap((entry) => ('effect' in entry && entry.effect ? entry.at : [])),
  ]);

const importGapsIn = ({ snapshot, standing }: View): string[] =>
  (snapshot && standing.acceptance?.version.imported && standing.imported?.gaps) || [];

/** What the entry will say of these, for the Forge comment too. */
export function concernedOf(view: View): Required<Concerned> {
  const { record, standing, snapshot, tier } = view;
  const { unverifiedCallers, executionPlan } = snapshot ?? view.draft.fields;
  return {
    trustTier: tier,
    status: view.status,
    revision: revisionName((snapshot && standing.acceptance?.revision) || record.revision),
    revisionStatus: isPending(view) ? 'pendingReview' : 'current',
    revised: view.revised,
    withdrawn: isWithdrawn(view),
    sourceStatus: record.source === 'missing' ? 'missing' : 'present',
    brokenCallers: snapshot ? brokenCallersOf(snapshot, view.reader.rules) : [],
    importGaps: importGapsIn(view),
    unverifiedCallers,
    executionPlan,
    openFindings: [...standing.openFindings.keys()],
    verifications: view.verifications.map(({ evidence, revision }) => ({
      verdict: evidence.verdict,
      revision: revisionName(revision ?? 0),
    })),
  };
}

export function entryOf(
  view: View,
  { credits, loginOf, snapshotOf, successor, upvotes }: Surroundings,
): Entry {
  const { record, standing, snapshot, tier } = view;
  const { rules } = view.reader;
  const fields = snapshot ? draftFieldsOf(snapshot) : presentFields(view);
  const folder = snapshot ? folderFieldsOf(snapshot) : presentFolder(view);
  const evidence = evidenceOf(view, loginOf);
  const concerned = concernedOf(view);
  const { author } = record.body;
  const times = new RevisionTimes(record.ledger);
  const revisedAt = times.since({ ...view.material, revision: record.revision });
  return {
    schemaVersion: '1',
    id: record.id,
    name: record.name,
    trustTier: tier,
    state: stateOf(view),
    status: view.status,
    statusReason: statusReasonOf(view),
    successor,
    revision: concerned.revision,
    language: snapshot?.language ?? record.language,
    ...fields,
    ...folder,
    packs: snapshot?.packs ?? [],
    access: accessOf(fields.executionPlan, rules.catalog ?? new Map(), folder.powers),
    brokenCallers: concerned.brokenCallers,
    requestedState: standing.requested?.command ?? null,
    commandRejected: standing.requested?.refused ?? false,
    flags: snapshot || standing.tier === 'blocked' ? [] : view.draft.flags,
    withdrawn: concerned.withdrawn,
    delisted: view.delisted,
    ...(view.heldImport && { heldImport: view.heldImport }),
    takedownReason: wordsAt(record, standing.takedownReason),
    sourceType: 'githubDiscussion',
    sourceUrl: record.body.url,
    sourceStatus: concerned.sourceStatus,
    discussionNumber: record.number,
    author: author ? loginOf(author) : authorName(author),
    createdAt: record.body.createdAt,
    updatedAt: lastActivity(record),
    upvotes: tier === 'blocked' ? 0 : upvotes,
    credits,
    ...acceptanceOf(view, revisedAt),
    ...pendingOf(view, revisedAt),
    ...evidence,
    missingGrounds: view.missingGrounds,
    versions: versionsOf(view, evidence, snapshotOf, loginOf),
    recalledVersions: recalledVersionsOf(view, snapshotOf),
    history: historyOf(record, { loginOf, times, isErased: view.status === 'erased' }),
    acceptanceAccepted: snapshot !== null,
    snapshotEligible: tier !== 'blocked' && fields.missingDetails.length === 0,
    candidateItemPath: PATHS.item(record.id),
    revisionPolicy: POLICIES.revision,
  };
}

const isWithheld = ({ tier, draft }: View): boolean => tier === 'blocked' || draft.flags.length > 0;

const presentFolder = (view: View): FolderFields => folderFieldsOf(isWithheld(view) ? {} : view.draft.folder);

/** The files of the revision that nobody has accepted, as far as the store has them and the entry lists them. */
export function unacceptedContents(view: View): [hash: string, bytes: Uint8Array][] {
  if (isWithheld(view) || (view.snapshot && !view.revised)) return [];
  const { document, pastedFiles, files } = view.draft.folder;
  const texts = new Map([
    [SKILL_FILE, document],
    ...pastedFiles.map(({ path, text }) => [path, text] as const),
  ]);
  return files.flatMap(({ path, sha256 }): [string, Uint8Array][] => {
    const text = texts.get(path);
    return text === undefined ? [] : [[sha256, toBytes(text)]];
  });
}

function presentFields(view: View): DraftFields {
  const {
    draft,
    record: { language, number },
  } = view;
  return isWithheld(view)
    ? withheldDraft(PUBLISHED_WORDS[language].withheldTitle(number), draft, language)
    : draftFieldsOf(draft.fields);
}

const stateOf = ({ snapshot, tier, draft }: View): State =>
  snapshot?.state ?? (tier === 'blocked' ? tier : draftState(draft.fields));

type AcceptanceKey =
  | 'canonicalSource'
  | 'itemPath'
  | 'version'
  | 'digest'
  | 'license'
  | 'assurance'
  | 'reviewers'
  | 'verifiers'
  | 'acceptedBy'
  | 'acceptedAt'
  | 'canonicalUpdatedAt'
  | 'canonicalUpdatedAtBound'
  | 'finalizedAt'
  | 'imported'
  | 'importGaps'
  | 'snapshotType'
  | 'snapshotGeneratedAt';

function acceptanceOf(view: View, revisedAt: Dated): Pick<Entry, AcceptanceKey> {
  const { snapshot, standing, record } = view;
  const version = snapshot && standing.acceptance?.version;
  const imported = version?.imported ?? false;
  return {
    canonicalSource: snapshot ? 'marketItemSnapshot' : 'githubDiscussion',
    itemPath: snapshot && PATHS.item(record.id),
    version: snapshot?.version ?? null,
    digest: version?.snapshot ?? null,
    license: snapshot?.license ?? null,
    assurance: snapshot?.assurance ?? null,
    reviewers: snapshot?.reviewers ?? [],
    verifiers: snapshot?.verifiers ?? [],
    acceptedBy: snapshot?.acceptedBy ?? null,
    acceptedAt: snapshot?.acceptedAt ?? null,
    canonicalUpdatedAt: snapshot?.canonicalUpdatedAt ?? revisedAt.at,
    ...(!snapshot && revisedAt.bound && { canonicalUpdatedAtBound: revisedAt.bound }),
    finalizedAt: snapshot?.acceptedAt ?? null,
    imported,
    importGaps: importGapsIn(view),
    ...(snapshot && { snapshotType: snapshot.snapshotType, snapshotGeneratedAt: snapshot.acceptedAt }),
  };
}

type PendingKey =
  | 'revisionStatus'
  | 'revised'
  | 'pendingCommentCount'
  | 'pendingCommentUrls'
  | 'pendingSince'
  | 'pendingSinceBound'
  | 'revisionDraft';

/** The earlier of the new revision and the first new comment. */
function pendingSinceOf({ revised, pendingComments: [first] }: View, revisedAt: Dated): Dated | undefined {
  if (!revised) return first && { at: first.createdAt };
  if (!first || revisedAt.at < first.createdAt) return revisedAt;
  // A change that is only known to precede a later time may precede the comment too.
  return { at: first.createdAt, ...(revisedAt.bound === 'latest' && { bound: 'latest' }) };
}

function pendingOf(view: View, revisedAt: Dated): Pick<Entry, PendingKey> {
  const { pendingComments, revised } = view;
  const since = pendingSinceOf(view, revisedAt);
  return {
    revisionStatus: isPending(view) ? 'pendingReview' : 'current',
    pendingCommentCount: pendingComments.length,
    pendingCommentUrls: pendingComments.slice(0, MAX_LISTED).map(({ url }) => url),
    pendingSince: since?.at ?? null,
    ...(since?.bound && { pendingSinceBound: since.bound }),
    revised,
    revisionDraft: revised ? revisionDraftOf(view) : null,
  };
}

const revisionDraftOf = (view: View): RevisionDraft => ({
  revision: revisionName(view.record.revision),
  ...presentFields(view),
  ...presentFolder(view),
  flags: view.draft.flags,
  packs: view.material.sources.packs,
});
