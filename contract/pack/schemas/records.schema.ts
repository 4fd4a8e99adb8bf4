// What comes back from a rebuild: a measured result (v2) or a report (v1).
// Both are closed, so that neither carries a verdict of its own. Values with a code of their own are left open here.
import { type Static, type TUnsafe, Type } from '@sinclair/typebox';
import { MAX_ENVIRONMENT_LENGTH, MAX_NOTE_LENGTH } from '../terms.ts';
import { Closed } from './parts.ts';

const Note = Type.String({ maxLength: MAX_NOTE_LENGTH });
const Notes = Type.Optional(Type.Array(Note, { maxItems: 50 }));
const Setting = Type.String({ maxLength: MAX_ENVIRONMENT_LENGTH });
const Values = <Value>(): TUnsafe<Record<string, Value>> => Type.Unsafe({ type: 'object' });
const Status = <Names extends string>(): TUnsafe<Names> => Type.Unsafe({ type: 'string' });

const About = { format: Type.String(), pack_id: Type.String(), pack_version: Type.String() };
const OfRebuild = { pack_sha256: Type.String(), decisions: Notes, deviations: Notes };

const Measurement = Closed({
  test: Type.String(),
  status: Status<'ran' | 'error' | 'not_run'>(),
  observations: Type.Optional(Values<unknown>()),
  note: Type.Optional(Note),
});
export type Measurement = Static<typeof Measurement>;

const Golden = Closed({
  ...About,
  role: Type.String(),
  checks_sha256: Type.String(),
  checker: Closed({ name: Type.String({ maxLength: 64 }), version: Type.String() }),
  environment: Closed({ ai: Setting, runtime: Setting }),
  tests: Type.Array(Measurement),
});
export type Golden = Static<typeof Golden>;

const Result = Closed({
  ...Golden.properties,
  ...OfRebuild,
  customization: Values<string>(),
  form: Type.String(),
});
export type Result = Static<typeof Result>;

const Report = Closed({
  ...About,
  ...OfRebuild,
  generator: Type.Optional(Type.String()),
  environment: Values<unknown>(),
  results: Type.Array(
    Closed({
      test: Type.String(),
      status: Status<'pass' | 'fail' | 'not_run'>(),
      note: Type.Optional(Note),
      observed: Type.Optional(Type.Unknown()),
    }),
  ),
});
export type Report = Static<typeof Report>;

export const validated = { isGolden: Golden, isResult: Result, isReport: Report };
