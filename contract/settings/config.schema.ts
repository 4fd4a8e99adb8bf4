import { type TArray, type TOptional, type TSchema, type TString, Type } from '@sinclair/typebox';
import { LABEL_KEYS, type LabelKey } from '../fields.ts';
import { OneOf } from '../schema/parts.ts';
import { ASSURANCES, LANGUAGES, REQUIREMENTS } from '../terms.ts';

const Name = Type.String({ minLength: 1 });
const Logins = Type.Array(Type.String({ pattern: '^[A-Za-z0-9][A-Za-z0-9_-]{0,38}$' }));
const Discussions = Type.Array(Type.Integer({ minimum: 1 }));
const CLOSED = { additionalProperties: false };

const labels = Object.fromEntries(
  LABEL_KEYS.map((key): [string, TSchema] => [key, Type.Optional(Type.Array(Name))]),
) as Record<LabelKey, TOptional<TArray<TString>>>;

/** .github/skill-market.yml as written: every key is optional. */
const ConfigFile = Type.Partial(
  Type.Object({
    category: Name,
    fallback: Type.Partial(Type.Object({ category: Name, prefix: Name }), CLOSED),
    language: OneOf(['auto', ...LANGUAGES]),
    catalog: Name,
    callers: Type.Array(Name),
    curators: Logins,
    reviewers: Logins,
    assurance: OneOf(ASSURANCES),
    requires: OneOf(REQUIREMENTS),
    labels: Type.Object(labels, CLOSED),
    withdrawn: Discussions,
    erased: Discussions,
    license: Name,
    site: Type.Partial(
      Type.Object({ title: Name, url: Type.String({ pattern: '^https?://[^\\s/?#@]+(/[^\\s?#]*)?$' }) }),
      CLOSED,
    ),
  }),
  CLOSED,
);

export const validated = { isConfigFile: ConfigFile };
