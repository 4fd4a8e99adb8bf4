// What all manifests share, and those of Packs to rebuild (v1, v2). Unknown keys are ignored.
import { type Static, Type } from '@sinclair/typebox';
import { OneOf, Sha256 } from '../../schema/parts.ts';
import { MAX_CUSTOM_TEXT, MAX_CUSTOMIZATIONS, PACK_FORMATS, PACK_ID } from '../terms.ts';
import { AnyList, having, Text, when } from './parts.ts';

export const Identity = {
  pack_id: Type.String({ pattern: PACK_ID.source }),
  name: Text,
  version: Type.String({ pattern: '^\\d+\\.\\d+\\.\\d+$' }),
  summary: Text,
  generator: Type.Optional(Text),
};

export const Dependencies = Type.Array(
  Type.Object(
    { name: Text, version: Text, place: Text, license: Text, sha256: Sha256, source: OneOf(['npm', 'url']) },
    {
      allOf: [
        when(having('source', 'npm'), Type.Object({ file: Text })),
        when(having('source', 'url'), Type.Object({ url: Type.String({ pattern: '^https://[^\\s/]' }) })),
      ],
    },
  ),
);

const Rebuild = {
  ...Identity,
  runtime: Type.Object(
    {
      kind: OneOf(['browser-static', 'apps-script', 'ai-workspace', 'other']),
      open: Text,
      requires: AnyList,
      entry: Type.Optional(Text),
    },
    when(having('kind', 'ai-workspace'), {}, Type.Object({ entry: Text })),
  ),
  dependencies: Dependencies,
  data_policy: Type.Object({ stores: AnyList, never_stores: AnyList, network: OneOf(['none', 'listed']) }),
  tests: Type.Array(Type.String({ pattern: '^[A-Za-z0-9._-]+$' })),
};

const ManifestV1 = Type.Object({ format: Type.Literal(PACK_FORMATS.v1), ...Rebuild });
export type ManifestV1 = Static<typeof ManifestV1>;

const Form = OneOf(['folder', 'single-file', 'sheet-menu', 'ai-project', 'other']);

const Customization = Type.Object(
  {
    id: Type.String({ pattern: '^[a-z0-9_]{2,32}$' }),
    label: Type.String({ minLength: 1, maxLength: 50 }),
    kind: OneOf(['text', 'image']),
    default: Type.String(),
  },
  when(
    having('kind', 'text'),
    Type.Object({ default: Type.String({ minLength: 2, maxLength: MAX_CUSTOM_TEXT }) }),
  ),
);

const Asset = Type.Object({
  id: Type.String({ pattern: '^(?!.*\\.\\.)[a-z0-9._-]{1,64}$' }),
  media_type: Type.String({ minLength: 1, maxLength: 100 }),
  purpose: Type.String({ minLength: 1, maxLength: 200 }),
  encoding: OneOf(['utf8', 'base64']),
  bytes: Type.Integer({ minimum: 0 }),
  sha256: Sha256,
});

const ManifestV2 = Type.Object({
  format: Type.Literal(PACK_FORMATS.v2),
  ...Rebuild,
  delivery: Type.Object({ original_form: Form, allowed_forms: Type.Array(Form) }),
  customization: Type.Array(Customization, { maxItems: MAX_CUSTOMIZATIONS }),
  assets: Type.Array(Asset, { maxItems: 20 }),
});
export type ManifestV2 = Static<typeof ManifestV2>;

export const validated = { isManifestV1: ManifestV1, isManifestV2: ManifestV2 };
