import { AUTHORED_FIELDS, FIELD_NAMES, pick } from '../../../contract/fields.ts';
import type { DraftFields, FolderFields } from '../../../contract/published/draft.schema.ts';
import { PATHS } from '../../../contract/published/publication.ts';
import type { PublishedPack, Snapshot } from '../../../contract/published/skill.schema.ts';
import type { ThreadPack } from '../../../contract/store/packs.schema.ts';
import { digestOf } from '../../ledger/chain.ts';
import type { Rules } from '../rules.ts';

/** What a snapshot takes from a revision. */
export type Content = DraftFields & Pick<Snapshot, 'packs'>;

/** Exactly the draft's fields of a snapshot or an entry, in their published order. */
export const draftFieldsOf = (from: DraftFields): DraftFields => pick(from, FIELD_NAMES);

export const contentOf = (fields: DraftFields, packs: PublishedPack[]): Content => ({
  ...draftFieldsOf(fields),
  packs,
});

export const publishedPacks = (packs: readonly ThreadPack[]): PublishedPack[] =>
  packs.flatMap(({ status, packId, name, version, format, sha256, bytes, core }) =>
    status === 'valid' && packId && name && version && format && sha256
      ? [
          {
            packId,
            name,
            version,
            format,
            sha256,
            bytes,
            path: PATHS.pack(sha256),
            corePath: core && PATHS.packCore(core),
            coreSha256: core,
          },
        ]
      : [],
  );

export const AUTHORED = [...AUTHORED_FIELDS, 'packs'] as const;
export type AuthoredField = (typeof AUTHORED)[number];

export function changedFields(before: Content, after: Content): AuthoredField[] {
  const digest = (content: Content, field: AuthoredField): string =>
    digestOf(field === 'packs' ? content.packs.map(({ sha256 }) => sha256) : content[field]);
  return AUTHORED.filter((field) => digest(before, field) !== digest(after, field));
}

/** The plan's callers that the catalogue no longer offers. */
export const brokenCallersOf = (
  { executionPlan }: DraftFields,
  { catalog, callers, requires }: Rules,
): string[] => [
  ...new Set(
    executionPlan.flatMap(({ engine }) =>
      requires === 'contract' && catalog && engine && !callers.has(engine) ? engine : [],
    ),
  ),
];

/** Empty where a snapshot has only its fields, or the text is withheld. */
export const folderFieldsOf = (from: Partial<FolderFields>): FolderFields => ({
  description: from.description ?? '',
  powers: from.powers ?? [],
  files: from.files ?? [],
});
