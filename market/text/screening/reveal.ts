import { decodeString } from 'micromark-util-decode-string';

export interface Span {
  start: number;
  end: number;
}

/** Text as a model reads it, whatever was done to slip it past a pattern. It has the lines of its source. */
export interface Revealed {
  text: string;
  toSource: (span: Span) => Span;
}

const LOOK_ALIKES = 'аеорсухіјѕԁһАВЕКМНОРСТХІЅοινρΑΒΕΙΚΜΝΟΡΤΧıɡ';
const LATIN = 'aeopcyxijsdhABEKMHOPCTXISoivpABEIKMNOPTXig';

const ESCAPED = /&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]{2,31});|\\[_*|-]/;
/** As YAML and JSON spell any letter. */
const CODED = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5})/;
/** Markup inside a word, which a reader never sees: `**900101**-…`. */
const GLUED_MARKUP = /(?=[*~<])(?<=[\w-])(?:[*~]{1,3}|<\/?[a-z]{1,6}>|<!-- ?-->){1,2}(?=[\w-])/;
const DECOMPOSED_SYLLABLE = /[\u1100-\u1112][\u1161-\u1175][\u11A8-\u11C2]?/;
const UNUSUAL = /[^\t\n\r -~가-힣]/u;
const DISGUISE = new RegExp(
  [ESCAPED, CODED, GLUED_MARKUP, DECOMPOSED_SYLLABLE, UNUSUAL].map(({ source }) => source).join('|'),
  'gu',
);
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Mn}\p{Cc}]/gu;
/** NFKC spells a few signs out as whole phrases, which would let a short post grow long. */
const MAX_EXPANSION = 3;

function decoded(piece: string): string {
  if (/^[*~<]/.test(piece)) return '';
  return CODED.test(piece) ? String.fromCodePoint(Number.parseInt(piece.slice(2), 16)) : decodeString(piece);
}

function undisguised(piece: string): string {
  const letters = decoded(piece)
    .replace(/[\t\n\r\u0085\u2028\u2029\u2800\u3164]/g, ' ')
    .normalize('NFKD')
    .replace(UNSEEN, '')
    .normalize('NFC')
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’]/g, "'");
  if (letters.length > MAX_EXPANSION) return piece;
  return (letters.length === 1 && LATIN[LOOK_ALIKES.indexOf(letters)]) || letters;
}

/** Where each revealed character starts and ends in the source. */
function sourceSpans(source: string): Span[] {
  const spans: Span[] = [];
  let at = 0;
  const copyUntil = (end: number): void => {
    for (; at < end; at++) spans.push({ start: at, end: at + 1 });
  };
  for (const { 0: piece, index } of source.matchAll(DISGUISE)) {
    copyUntil(index);
    at += piece.length;
    spans.push(...Array<Span>(undisguised(piece).length).fill({ start: index, end: at }));
  }
  copyUntil(source.length);
  return spans;
}

/** Drops invisible characters and accents, and turns entities, wide letters and look-alikes into plain ones. */
export function reveal(source: string): Revealed {
  let spans: Span[] | undefined;
  return {
    text: source.replace(DISGUISE, undisguised),
    toSource({ start, end }) {
      spans ??= sourceSpans(source);
      return { start: spans[start]?.start ?? source.length, end: spans[end - 1]?.end ?? source.length };
    },
  };
}
