// Runs the `// Example:` comment that stands above each prose cue.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compile } from '../../../market/draft/prose/compile.ts';
import { en } from '../../../market/draft/prose/en/index.ts';
import type { Cues, Grammar, WrittenGrammar } from '../../../market/draft/prose/grammar.ts';
import { ko } from '../../../market/draft/prose/ko/index.ts';
import { GRAMMARS } from '../../../market/draft/prose/language.ts';
import { showsOutcome } from '../../../market/draft/prose/outcome.ts';
import { readProse } from '../../../market/draft/prose/read.ts';
import { laterWish, openingSummary } from '../../../market/draft/prose/summary.ts';
import { things } from '../../../market/draft/read/plain-text.ts';

type Language = keyof typeof GRAMMARS;
type Reading = Record<string, unknown>;

const WRITTEN: Record<Language, WrittenGrammar> = { en, ko };

function examplesOf(language: Language): [name: string, example: string][] {
  const folder = new URL(`../../../market/draft/prose/${language}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => [
      ...readFileSync(new URL(file, folder), 'utf8').matchAll(/\/\/ Example: (.+)\s+(\w+):/g),
    ])
    .map(([, example = '', name = '']) => [name, example]);
}

/** Each cue's name, with the part of the grammar that it belongs to. */
function cuesOf({ clauses, thingCues, ...single }: Grammar<Cues>): [name: string, part: string][] {
  const named = (part: string, cues: Cues): [string, string][] =>
    Object.keys(cues).map((name) => [name, part]);
  return [
    ...Object.entries(single).flatMap(([part, cues]) => named(part, cues)),
    ...clauses.flatMap(([field, ...tests]) => tests.flatMap((cues) => named(field, cues))),
    ...thingCues.flatMap(({ field, pattern }) => named(field, pattern)),
  ];
}

/** What drafting makes of a text, by the way in that consults this part of the grammar. */
function read(text: string, part: string): Reading {
  if (part === 'complaint' || part === 'wish')
    return { summary: laterWish(text) ?? openingSummary(text) ?? null };
  if (part === 'outcome') return { showsOutcome: showsOutcome(text) };
  if (part === 'clausal') return { inputs: things(text, 'inputs') };
  const { lists, steps } = readProse([text]);
  return steps.length === 1 ? { ...lists, steps } : lists;
}

function without(language: Language, name: string, reading: () => Reading): Reading {
  const whole = GRAMMARS[language];
  const { parts, cues } = WRITTEN[language];
  const rest = JSON.stringify(cues, (key, value) =>
    key === name && typeof value === 'string' ? undefined : value,
  );
  GRAMMARS[language] = compile({ parts, cues: JSON.parse(rest) });
  try {
    return reading();
  } finally {
    GRAMMARS[language] = whole;
  }
}

describe.each(Object.keys(WRITTEN) as Language[])('the prose cues of %s', (language) => {
  const cues = cuesOf(WRITTEN[language].cues);
  const parts = new Map(cues);
  const examples = examplesOf(language).map(([name, text]) => ({ name, text, part: parts.get(name) ?? '' }));

  it('have a name of their own and one example each', () => {
    expect(cues.map(([name]) => name)).toEqual([...parts.keys()]);
    expect(examples.map(({ name }) => name).sort()).toEqual([...parts.keys()].sort());
  });

  it.each(examples)('$name is needed to read its example', ({ name, text, part }) => {
    expect(without(language, name, () => read(text, part))).not.toEqual(read(text, part));
  });

  it('read their examples as recorded', async () => {
    const entries = examples.map(({ name, text, part }) =>
      [
        `${part}.${name}: ${text}`,
        `  with it:    ${JSON.stringify(read(text, part))}`,
        `  without it: ${JSON.stringify(without(language, name, () => read(text, part)))}\n`,
      ].join('\n'),
    );
    await expect(entries.join('\n')).toMatchFileSnapshot(`__snapshots__/cues.${language}.txt`);
  });
});
