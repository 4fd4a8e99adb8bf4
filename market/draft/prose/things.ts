import type { Grammar, ThingCue, ThingField } from './grammar.ts';
import { holdsDottedId, startsWithId } from './ids.ts';
import { asTyped, everywhere } from './language.ts';
import { joinQualifiers, masked, matchesOf, splitAt } from './split.ts';

interface Found {
  cue: ThingCue;
  start: number;
  end: number;
}

const namesFields = ({ field, things }: ThingCue): boolean => field === 'outputSchema' && things === 'before';

function cuesIn(sentence: string, { thingCues }: Grammar): Found[] {
  const visible = masked(asTyped(sentence));
  const all = thingCues
    .flatMap((cue) =>
      matchesOf(everywhere(cue.pattern), visible).map(({ index, 0: text }) => ({
        cue,
        start: index,
        end: index + text.length,
      })),
    )
    .sort((a, b) => a.start - b.start || b.end - a.end);
  const apart: Found[] = [];
  for (const found of all) if (found.start >= (apart.at(-1)?.end ?? 0)) apart.push(found);
  return apart;
}

function trimmed(text: string, grammar: Grammar): string {
  const shorter = text.trim().replace(grammar.trimmings, '').trim();
  return shorter === text ? text : trimmed(shorter, grammar);
}

function thingsIn(run: string, grammar: Grammar): string[] {
  const whole = trimmed(run, grammar);
  if (grammar.vague.test(whole)) return [];
  return joinQualifiers(splitAt(whole, everywhere(grammar.and)))
    .map((thing) => trimmed(thing, grammar))
    .filter(
      (thing) => thing !== '' && !grammar.vague.test(thing) && !(startsWithId(thing) && holdsDottedId(thing)),
    );
}

/** The inputs, sources, outputs and fields that one sentence names, in its own words. */
export function namedThings(sentence: string, grammar: Grammar): [ThingField, string][] {
  const found = cuesIn(sentence, grammar);
  const clauses = (from = 0, to?: number): string[] =>
    splitAt(
      sentence.slice(from, to).replace(/^ ?(?:(?:two|three|four|these) \w+)?:/, ''),
      everywhere(grammar.boundary),
    );
  return found.flatMap(({ cue, start, end }, at) => {
    const before = found[at - 1];
    const runs = cue.things === 'after' ? clauses(end, found[at + 1]?.start) : clauses(before?.end, start);
    // Things may be announced at both ends. They are taken once, for the cue that is more telling.
    const following = found[at + 1];
    if (runs.length < 2 && cue.things === 'before' && before?.cue.things === 'after' && !namesFields(cue))
      return [];
    if (runs.length < 2 && cue.things === 'after' && following && namesFields(following.cue)) return [];
    const run = (cue.things === 'after' ? runs[0] : runs.at(-1)) ?? '';
    return thingsIn(run, grammar).map((thing): [ThingField, string] => [cue.field, thing]);
  });
}
