import type { Finding } from '../located/finding.ts';
import { isRecord, type Located, locateFaults } from '../located/located.ts';
import { asList, asRecord, asText, asWord, type Tidy } from '../located/tidy.ts';
import type { WrittenEntry } from './catalog.schema.ts';
import type { CatalogEntry } from './catalog.ts';
import { isWrittenEntry } from './catalog.validators.ts';

/** What one entry gave, and where it stands. */
export interface EntryOrFaults {
  placed: { entry: CatalogEntry; file: string; line: number } | null;
  findings: Finding[];
}

/** These lists only describe a skill, so a richer shape, such as {name, type}, is read for its words. */
function asPhrases(value: unknown): string[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => (isRecord(item) ? asPhrases(item.name ?? item) : asPhrases(item)));
  }
  if (isRecord(value)) return Object.keys(value);
  return [String(value ?? '').trim()].filter(Boolean);
}

const FIELDS: Record<string, Tidy> = {
  id: asText,
  name: asText,
  title: asText,
  purpose: asText,
  description: asText,
  whenToUse: asPhrases,
  inputs: asPhrases,
  outputs: asPhrases,
  tags: (value) => asPhrases(asList(asText, /,/)(value)),
  effect: asWord,
  doors: asList(asText, /,/),
};

const tidyEntry = asRecord(FIELDS);

/** SKILL.md allows no keys of ours but under `metadata`, and says `name` and `description`. */
function withSynonyms(written: unknown, defaultId: string | undefined): unknown {
  if (!isRecord(written)) return written;
  const own = tidyEntry(written) as Record<string, unknown>;
  const nested = (isRecord(own.metadata) ? tidyEntry(own.metadata) : {}) as Record<string, unknown>;
  const { effect, doors, tags } = nested;
  const name = typeof own.name === 'string' ? own.name : undefined;
  return { id: name ?? defaultId, title: name, purpose: own.description, effect, doors, tags, ...own };
}

function complete(written: WrittenEntry): CatalogEntry {
  const {
    id,
    title,
    purpose = '',
    whenToUse = [],
    inputs = [],
    outputs = [],
    tags = [],
    effect,
    doors,
  } = written;
  const access = { ...(effect && { effect }), ...(doors && { doors }) };
  return { id, title: title || id, purpose, whenToUse, inputs, outputs, tags, ...access };
}

export function readEntry(located: Located, defaultId?: string): EntryOrFaults {
  const value = withSynonyms(located.value, defaultId);
  if (!isWrittenEntry(value)) {
    return {
      placed: null,
      findings: locateFaults({ ...located, value }, isWrittenEntry.errors, { subject: 'The entry' }),
    };
  }
  return {
    placed: { entry: complete(value), file: located.file, line: located.lineOf(['id']) },
    findings: [],
  };
}
