// A text as a few hashes, by which a copy is known without the text. Stores keep them, so the same text must give the same.
import { LANGUAGES } from '../../../contract/terms.ts';
import { englishStem, isFiller, koreanStem } from '../../text/search/stem.ts';
import { bigrams, createReader, isUnspaced } from '../../text/search/terms.ts';
import { BOILERPLATE } from '../../words/tables/boilerplate.ts';

/** MinHash: two texts agree in about the share of these that they have of their features in common. */
const HASHES = 128;
/** Texts that agree in all the hashes of one band are compared. */
const BANDS = 16;
const BAND_SIZE = 3;
const FEWEST_TERMS = 2;
const SUBJECT_TERMS = 8;
/** In a text this short, one other word is much of it. */
const SHORT_TERMS = 25;
/** A reader remembers every word that it meets, and with it the text that the word was cut from. */
const TEXTS_A_READER = 1000;
const LIKENESS = { short: 0.55, long: 0.7, forSameSubject: -0.1 };

export interface Sketch {
  /** Of the whole text, but for letter case, spacing and Unicode form. */
  exact: string;
  /** A byte of each hash, in hex. */
  hashes: string;
  /** The terms of its title that the text uses. Skills from one template differ in these. */
  subject: number[];
}

/** A sketch while its text is at hand. */
export interface Sketched {
  sketch: Sketch;
  terms: ReadonlySet<number>;
}

const inAnyLanguage = (kind: 'words' | 'pledges'): string =>
  LANGUAGES.flatMap((language) => BOILERPLATE[language][kind]).join('|');

const COMMON_WORD = new RegExp(`^(?:${inAnyLanguage('words')})$`);
/** Headings, labels and what else a form puts round its answers. */
const FRAME = new RegExp(
  [
    '^ {0,3}#{1,6} .*',
    '^\\*\\*[^*\\n]{1,80}\\*\\*:? *$',
    '^[\\p{L} *]{1,24}:(?=\\**(?: |$))',
    '^_no response_',
    `^[-*] \\[[ x]\\] (?=.*(?:${inAnyLanguage('pledges')})).*`,
    '^ {0,8}\\d{1,3}[.)] ',
  ].join('|'),
  'gmu',
);

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function hashOf(text: string, seed: number = 1): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return mix(hash) >>> 0;
}

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');
const BYTES = Array.from({ length: 256 }, (_, byte) => hex(byte, 2));
const MULTIPLIERS = Int32Array.from({ length: HASHES }, (_, at) => mix(at + 1) | 1);

const folded = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('\r\n', '\n');

function termsOfWord(word: string): number[] {
  if (isFiller(word, true) || COMMON_WORD.test(word)) return [];
  return (isUnspaced(word) ? bigrams(koreanStem(word)) : [englishStem(word).replace(/(?<=...)e$/, '')]).map(
    (term) => hashOf(term),
  );
}

/** A feature that is given twice changes nothing. */
function minHashes(all: Int32Array): string {
  let hashes = '';
  for (const multiplier of MULTIPLIERS) {
    let least = 0x7fffffff;
    for (let at = 0; at < all.length; at++) {
      const hash = Math.imul(all[at] as number, multiplier);
      if (hash < least) least = hash;
    }
    hashes += BYTES[mix(least) & 0xff];
  }
  return hashes;
}

/** Null for a text that says too little to be anybody's. `rest` counts only towards being the very same. */
export type Sketcher = (title: string, text: string, rest: string) => Sketched | null;

export function createSketcher(): Sketcher {
  let termsIn = createReader(termsOfWord);
  let sketched = 0;
  return (title, text, rest) => {
    if (++sketched % TEXTS_A_READER === 0) termsIn = createReader(termsOfWord);
    const plain = folded(text);
    const inOrder = termsIn(plain.replace(FRAME, ''));
    const terms = new Set(inOrder);
    if (terms.size < FEWEST_TERMS) return null;
    const pairs = inOrder.slice(1).map((term, at) => mix(mix(inOrder[at] as number) + term));
    const whole = `${plain.replace(/\s{2,}|[^\S ]/g, ' ').trim()}\n${rest}`;
    const subject = [...new Set(termsIn(folded(title)))].filter((term) => terms.has(term));
    return {
      terms,
      sketch: {
        exact: hex(hashOf(whole, 2), 8) + hex(hashOf(whole, 3), 8),
        hashes: minHashes(new Int32Array([...terms, ...pairs])),
        subject: subject.slice(0, SUBJECT_TERMS).sort((a, b) => a - b),
      },
    };
  };
}

/** Eight hex digits each. Copies very likely share one, and the first is shared by exact ones. */
export const keysOf = ({ exact, hashes }: Sketch): string[] => [
  exact.slice(0, 8),
  ...Array.from({ length: BANDS }, (_, band) =>
    hex(hashOf(hashes.slice(band * BAND_SIZE * 2, (band + 1) * BAND_SIZE * 2), band + 1), 8),
  ),
];

function likeness({ hashes: one }: Sketch, { hashes: other }: Sketch): number {
  let agreed = 0;
  for (let at = 0; at < 2 * HASHES; at += 2)
    if (one[at] === other[at] && one[at + 1] === other[at + 1]) agreed++;
  return agreed / HASHES;
}

/** Whether one could be a copy of the other, as far as can be told with neither text. */
export const resembles = (one: Sketch, other: Sketch): boolean =>
  likeness(one, other) >= LIKENESS.short + LIKENESS.forSameSubject;

export function isNearCopy({ sketch, terms }: Sketched, original: Sketch): boolean {
  const hasOwnSubject = sketch.subject.some((term) => !original.subject.includes(term));
  if (hasOwnSubject && original.subject.some((term) => !terms.has(term))) return false;
  const isSameSubject = !hasOwnSubject && sketch.subject.length >= FEWEST_TERMS;
  const needed = LIKENESS[terms.size < SHORT_TERMS ? 'short' : 'long'];
  return likeness(sketch, original) >= needed + (isSameSubject ? LIKENESS.forSameSubject : 0);
}
