// Words that are one slip apart: a letter put in, left out, replaced, or swapped with the next.

const FINAL_CONSONANTS = 'ᆨᆩᆫᆮᆯᆷᆸᆺᆻᆼᆽᆾᆿᇀᇁᇂ';
const AS_INITIALS = 'ᄀᄁᄂᄃᄅᄆᄇᄉᄊᄋᄌᄎᄏᄐᄑᄒ';
const FINAL_CONSONANT = new RegExp(`[${FINAL_CONSONANTS}]`, 'g');

/** In Korean its jamo. A consonant is the same key at either end of a syllable, and a slip can move it. */
export const lettersOf = (word: string): string =>
  word
    .normalize('NFD')
    .replace(FINAL_CONSONANT, (jamo) => AS_INITIALS.charAt(FINAL_CONSONANTS.indexOf(jamo)));

const swapped = (letters: string, at: number): string =>
  letters.slice(0, at) + letters.charAt(at + 1) + letters.charAt(at) + letters.slice(at + 2);

export function isOneSlip(typed: string, meant: string): boolean {
  if (typed === meant || Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  const [typedRest, meantRest] = [typed.slice(at + 1), meant.slice(at + 1)];
  return (
    typedRest === meantRest ||
    typedRest === meant.slice(at) ||
    meantRest === typed.slice(at) ||
    swapped(typed, at) === meant
  );
}

/** A slip leaves one half of a word as it was, so a word is filed under each, with its length. */
export function halvesOf(letters: string, length = letters.length): [string, string] {
  const half = length >> 1;
  return [`${length}<${letters.slice(0, half)}`, `${length}>${letters.slice(half - length)}`];
}

/** Every word that is one slip from `typed` is filed under one of these. */
export const halvesNear = (typed: string): string[] => [
  ...[-1, 0, 1].flatMap((more) => halvesOf(typed, typed.length + more)),
  // A swap across the middle spoils both halves.
  halvesOf(swapped(typed, (typed.length >> 1) - 1))[0],
];
