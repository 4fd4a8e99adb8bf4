// The manifest of a Pack that says where a tool is and how it installs (v3).
import { type Static, Type } from '@sinclair/typebox';
import { OneOf, Texts } from '../../schema/parts.ts';
import { PACK_FORMATS } from '../terms.ts';
import { Dependencies, Identity } from './manifest.schema.ts';
import { AnyList, Closed, having, Text, when, without } from './parts.ts';

const FromOne = Type.Integer({ minimum: 1 });

const TableTab = Type.Object({
  header_row: FromOne,
  header_from: Type.Optional(FromOne),
  formula_columns: Type.Array(Type.String({ pattern: '^[A-Z]{1,3}$' })),
});

const DashboardTab = Type.Object(
  { range: Type.String() },
  { allOf: [without(...Object.keys(TableTab.properties))] },
);

const Tab = Type.Object(
  { name: Text, layout: Type.Optional(Type.Literal('dashboard')) },
  when(having('layout', 'dashboard'), DashboardTab, TableTab),
);

const Sheet = when(
  Type.Object({ built_by_script: Type.Literal(true) }),
  {},
  Type.Object({ tabs: Type.Array(Tab, { minItems: 1 }) }),
);

const WEEKDAYS = ['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY'];

const Schedule = Type.Object(
  {
    unit: OneOf(['minute', 'hour', 'day', 'week', 'month']),
    interval: FromOne,
    at_hour: Type.Optional(Type.Integer({ minimum: 0, maximum: 23 })),
  },
  {
    allOf: [
      when(having('unit', 'week'), Type.Object({ weekday: OneOf(WEEKDAYS) }), without('weekday')),
      when(
        having('unit', 'month'),
        Type.Object({ interval: Type.Literal(1), day_of_month: Type.Integer({ minimum: 1, maximum: 31 }) }),
        without('day_of_month'),
      ),
    ],
  },
);

const Trigger = Type.Object(
  { function: Text, type: OneOf(['time', 'on_edit', 'on_form_submit']) },
  {
    allOf: [
      when(having('type', 'time'), Type.Object({ schedule: Schedule })),
      when(having('type', 'on_edit', 'on_form_submit'), Type.Object({ schedule: Type.Null() })),
    ],
  },
);

const Replacement = Type.Object(
  {
    file: Text,
    constant: Text,
    fill: OneOf(['this_sheet', 'ask']),
    ask: Type.Optional(OneOf(['sheet_id', 'sheet_url', 'drive_id', 'email', 'text'])),
  },
  { additionalProperties: false, ...when(having('fill', 'this_sheet'), without('ask')) },
);

const Host = Type.String({ pattern: '^(?=.{1,253}$)[\\p{L}\\p{N}_-]+(\\.[\\p{L}\\p{N}_-]+)*$' });

const Environment = Type.Object({
  triggers: Type.Array(Trigger),
  properties: Type.Array(Closed({ name: Text, purpose: Text })),
  replace: Type.Array(Replacement),
  external: Type.Array(Host),
  unsupported: Type.Array(OneOf(['webapp_deploy', 'external_auth', 'inaccessible_library'])),
  scopes: Type.Optional(Texts),
});

const ForAppsScript = Type.Object({
  sources: Type.Object({
    type: Type.Literal('bound_script'),
    script_id: Type.String({ pattern: '^[A-Za-z0-9_-]{20,}$' }),
  }),
  sheet: Type.Object({}, Sheet),
  checks: Type.Object({ after_install: Type.Array(Text, { minItems: 1, maxItems: 10 }) }),
});

const ForBrowser = Type.Object({
  sources: Type.Object({ type: Type.Literal('picked_file') }),
  checks: Type.Object({
    after_create: Type.Array(Type.Literal('formula_errors')),
    after_install: Type.Array(Text, { maxItems: 0 }),
  }),
});

const runningIn = (kind: string): object => Type.Object({ runtime: having('kind', kind) });

const ManifestV3 = Type.Object(
  {
    format: Type.Literal(PACK_FORMATS.v3),
    ...Identity,
    runtime: Type.Object({ kind: OneOf(['browser-static', 'apps-script']) }),
    dependencies: Type.Optional(Dependencies),
    data_policy: Type.Object({ never_stores: AnyList }),
    sources: Type.Object({ type: Type.String() }),
    environment: Environment,
    checks: Type.Object({
      after_create: Type.Array(OneOf(['formula_errors', 'tabs_headers'])),
      after_install: Type.Array(Type.String({ maxLength: 200 })),
    }),
  },
  { allOf: [when(runningIn('apps-script'), ForAppsScript), when(runningIn('browser-static'), ForBrowser)] },
);
export type ManifestV3 = Static<typeof ManifestV3>;

export const validated = { isManifestV3: ManifestV3 };
