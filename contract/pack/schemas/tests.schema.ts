// A test's block: expectations in v1, a check declaration in v2.
import { type Static, type TObject, type TProperties, type TUnsafe, Type } from '@sinclair/typebox';
import { OneOf, Sha256 } from '../../schema/parts.ts';
import { Closed, having, Text, when } from './parts.ts';

const Expectations = Type.Array(
  Type.Object({
    target: Text,
    equals: Type.Optional(Type.Unsafe({ type: ['string', 'number', 'array', 'object'] })),
    contains: Type.Optional(Type.Unsafe({ type: ['string', 'array'] })),
    matches: Type.Optional(Type.String()),
    count: Type.Optional(Type.Integer({ minimum: 0 })),
    sha256: Type.Optional(Sha256),
  }),
  { minItems: 1 },
);

type Variant<Tag extends string, Table extends Record<string, TProperties>> = {
  [Name in keyof Table]: Record<Tag, Name> & Static<TObject<Table[Name]>>;
}[keyof Table];

/** An object that has exactly the keys that its `tag` calls for. */
const Tagged = <Tag extends string, Table extends Record<string, TProperties>>(
  tag: Tag,
  table: Table,
): TUnsafe<Variant<Tag, Table>> =>
  Type.Unsafe({
    ...having(tag, ...Object.keys(table)),
    allOf: Object.entries(table).map(([name, keys]) =>
      when(having(tag, name), Closed({ [tag]: Type.String(), ...keys })),
    ),
  });

const target = Type.String({
  pattern: '^(#[\\p{L}_][\\p{L}\\p{N}_-]*|\\[data-eolgae="[\\p{L}\\p{N}_-]+"\\])$',
});
const asset = Type.String();
const value = Type.Unsafe<string | { asset: string }>(
  when({ type: 'object' }, Closed({ asset }), Type.String({ maxLength: 10_000, not: { pattern: '://' } })),
);

const Step = Tagged('act', {
  open: {},
  click: { target },
  fill: { target, value },
  select: { target, value },
  upload: { target, asset },
  wait: { ms: Type.Integer({ minimum: 1, maximum: 10_000 }) },
});
export type Step = Static<typeof Step>;

const id = Type.String({ pattern: '^[a-z0-9_]+$' });
const entry = Type.Optional(Type.String({ pattern: '\\S', not: { pattern: '/|\\.\\.' } }));

const Observation = Tagged('what', {
  text: { id, target },
  value: { id, target },
  enabled: { id, target },
  download_name: { id },
  download_entries: { id },
  download_entry_text: { id, entry },
  download_entry_sha256: { id, entry },
  pdf_page_count: { id, entry },
  pdf_page_sizes: { id, entry },
  canvas_text: { id, after_step: Type.Optional(Type.Integer({ minimum: 0 })) },
  page_errors: { id },
  external_requests: { id },
});
export type Observation = Static<typeof Observation>;

const Check = Closed({
  test: Type.String(),
  kind: OneOf(['browser-static']),
  steps: Type.Array(Step, { minItems: 1, maxItems: 50 }),
  observe: Type.Array(Observation, { minItems: 1, maxItems: 30 }),
});
export type Check = Static<typeof Check>;

export const validated = { isExpectations: Expectations, isCheck: Check };
