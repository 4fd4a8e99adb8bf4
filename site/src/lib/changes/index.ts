import type { FolderFields } from '../../../../contract/published/draft.schema.ts';
import type { RevisionDraft, Snapshot } from '../../../../contract/published/skill.schema.ts';
import type { Power } from '../../../../contract/terms.ts';
import { ownLicence } from '../../../../market/folder/folder.ts';
import { readSkillFile } from '../../../../market/folder/front-matter.ts';
import { renderSkillFile } from '../../../../market/folder/render.ts';
import { meta } from '../../data/published.ts';
import { authorsParts } from '../document/parts.ts';
import { documentOf } from '../file-text.ts';
import { type FieldChange, type Fields, fieldChanges } from './fields.ts';
import { type FileChange, type Folder, fileChanges } from './files.ts';

export interface Changes {
  /** Those that the later one has gained. */
  powers: Power[];
  fields: FieldChange[];
  files: FileChange[];
}

type Side = Fields & Folder & Partial<Pick<FolderFields, 'powers'>>;

function sideOf(snapshot: Snapshot): Side {
  const installed = documentOf(snapshot);
  return {
    ...snapshot,
    files: snapshot.files ?? [],
    document: installed === null ? null : authorsParts(installed, snapshot),
  };
}

function changesBetween(before: Side, after: Side): Changes {
  const files = fileChanges(before, after);
  // The contract is read from the text, so it would only tell the same change again.
  const onlyTitle = before.document !== null && files.length > 0;
  return {
    powers: (after.powers ?? []).filter((power) => !before.powers?.includes(power)),
    fields: fieldChanges(before, after, { onlyTitle }),
    files,
  };
}

export const changesOfVersion = (before: Snapshot, after: Snapshot): Changes =>
  changesBetween(sideOf(before), sideOf(after));

/** The draft's SKILL.md is compared as acceptance would write it, so that only its author's changes show. */
export function changesOfDraft(accepted: Snapshot, draft: RevisionDraft): Changes {
  const text = documentOf(draft);
  const license = ownLicence(readSkillFile(text ?? '').front, draft.files) ?? meta.license;
  const facts = { ...accepted, description: draft.description, license };
  const document = text === null ? null : authorsParts(renderSkillFile(text, facts, null), accepted);
  return changesBetween(sideOf(accepted), { ...draft, document });
}
