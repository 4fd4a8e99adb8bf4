// Which documents hold one word of a query.
import { isInTitle, type TermIndex } from './postings.ts';
import type { QueryWord, SpacedWord, UnspacedWord } from './query.ts';
import { isHeld, matchTerm, postingsOf, rarityOf, type TermMatch } from './scores.ts';
import { bigrams, KATAKANA_RUN } from './terms.ts';

interface Holding {
  holders: number[];
  /** What scores them. */
  matches: TermMatch[];
}

export interface WordMatch extends Holding {
  /** Those that hold only a part of the word, and what scores them besides. */
  partly(): Holding;
}

/** A word's parts may stand far apart, and mean something else. */
const PARTS_WEIGHT = 0.6;
/** Of a pair that is likely to be grammar, or to lie between two words. */
const STRAY_WEIGHT = 0.3;
/** Of a compound's syllables. Less is chance, unless it is in a title. */
const PART_SHARE = 1 / 4;
/** Chinese and Japanese put whole sentences in one run, where any such pair may be the subject. */
const SUBJECT_PAIR = /^\p{sc=Han}+$/u;
const KATAKANA = /[\p{sc=Katakana}ー]/u;
/** Katakana spells sounds, so unrelated words share a pair: バックアップ and チェック. */
const LONGEST_CHANCE = 3;
const HIRAGANA = /\p{sc=Hiragana}/u;

const holdersOfAny = (matches: TermMatch[]): number[] => [
  ...new Set(matches.flatMap(({ positions }) => positions)),
];

function looseIn(index: TermIndex, { loose }: QueryWord): Holding {
  const matches = loose.map((term) => matchTerm(index, term));
  return { holders: holdersOfAny(matches), matches };
}

function matchSpaced(index: TermIndex, word: SpacedWord): WordMatch {
  const { positions, impacts } = matchTerm(index, word.term);
  const parts = word.parts.map((term) => matchTerm(index, term));
  for (const position of parts[0]?.positions ?? []) {
    const impact = PARTS_WEIGHT * Math.min(...parts.map((part) => part.impacts[position] ?? 0));
    if (impact > 0 && impacts[position] === 0) positions.push(position);
    impacts[position] = Math.max(impact, impacts[position] ?? 0);
  }
  return {
    holders: positions,
    matches: [{ positions, impacts, rarity: rarityOf(index, positions.length) }],
    partly: () => looseIn(index, word),
  };
}

const holdersInTitle = (index: TermIndex, term: string): number[] =>
  postingsOf(index, term).flatMap(([, { positions, counts }]) =>
    positions.filter((_, at) => isInTitle(counts[at] ?? 0)),
  );

/** Those that hold one of its words in katakana, or enough letters of it in a row. */
function holdersOfKatakana(index: TermIndex, written: string): number[] {
  return (written.match(KATAKANA_RUN) ?? []).flatMap((run) => {
    const pairs = run.length > 1 ? bigrams(run).map((pair) => matchTerm(index, pair)) : [];
    // Of a short word, all but a long vowel: サーバー is also written サーバ.
    const needed = Math.max(1, Math.min(LONGEST_CHANCE, run.replace(/ー$/, '').length - 1));
    return pairs.flatMap(({ positions }, at) => {
      const row = pairs.slice(at, at + needed);
      return row.length < needed ? [] : positions.filter((each) => row.every((pair) => isHeld(pair, each)));
    });
  });
}

function matchUnspaced(index: TermIndex, word: UnspacedWord): WordMatch {
  const pieces = word.pieces.map((piece) => {
    const match = matchTerm(index, piece.term);
    const weight = piece.isOwn && !HIRAGANA.test(piece.term) ? 1 : STRAY_WEIGHT;
    return { ...piece, ...match, rarity: weight * match.rarity };
  });
  function isCovered(position: number): boolean {
    let reach = 0;
    for (const piece of pieces) {
      if (piece.from > reach) break;
      if (isHeld(piece, position)) reach = Math.max(reach, piece.to);
    }
    return reach === word.length;
  }
  function partly(): Holding {
    const own = pieces.filter(({ isOwn, term }) => isOwn && !KATAKANA.test(term));
    const syllablesIn = (position: number): number =>
      new Set(own.flatMap((piece) => (isHeld(piece, position) ? [piece.from, piece.from + 1] : []))).size;
    const loose = looseIn(index, word);
    const holders = [
      ...holdersOfAny(own).filter((position) => syllablesIn(position) >= PART_SHARE * word.length),
      ...own.flatMap(({ term, positions }) => {
        if (SUBJECT_PAIR.test(term)) return positions;
        return holdersInTitle(index, term);
      }),
      ...holdersOfKatakana(index, word.written),
      ...loose.holders,
    ];
    return { holders, matches: loose.matches };
  }
  const starts = pieces.filter(({ from }) => from === 0);
  return { holders: holdersOfAny(starts).filter(isCovered), matches: pieces, partly };
}

export const matchWord = (index: TermIndex, word: QueryWord): WordMatch =>
  'pieces' in word ? matchUnspaced(index, word) : matchSpaced(index, word);
