// Texts as sets of weighted features. Features are numbers in flat tables, because this runs at every publish.

const FEATURE_BITS = 18;
const FEATURES = 2 ** FEATURE_BITS;
const SPACE = 0x20;
/** From here on, Unicode's letters are those of Korean, Japanese and Chinese. */
const FIRST_UNSPACED = 0x3040;
/** How many features lead to a text, and how many texts one feature leads to. */
const KEY_FEATURES = 10;
const TEXTS_PER_FEATURE = 5;

/** A text among the earlier ones. */
export interface Placed {
  /** The earlier texts that share a key feature with it, once for each feature. */
  neighbours: number[];
  /** From 0 to 1, with rare features counting for more, so that boilerplate counts for little. */
  cosine(earlier: number): number;
}

const mix = (hash: number, code: number): number => Math.imul(hash ^ (hash >>> 15) ^ code, 0x9e3779b1);
/** Mixed once more, or words that collide would also collide with the same ending added. */
const toFeature = (hash: number): number => mix(hash, 0) >>> (32 - FEATURE_BITS);

/** Words, or pairs of syllables. Numbers are left out: they tell copies apart, not skills. */
function eachFeature(text: string, visit: (feature: number) => void): void {
  const letters = `${text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L} ]+/gu, ' ')} `;
  for (let at = 0, word = 0, syllable = 0; at < letters.length; at++) {
    const code = letters.charCodeAt(at);
    const isUnspaced = code >= FIRST_UNSPACED;
    const isInWord = !isUnspaced && code !== SPACE;
    if (isUnspaced && syllable) visit(toFeature(mix(mix(0, syllable), code)));
    if (!isInWord && word) visit(toFeature(word));
    word = isInWord ? mix(word, code) : 0;
    syllable = isUnspaced ? code : 0;
  }
}

function featureSets(texts: string[]): { sets: number[][]; counts: Int32Array } {
  const counts = new Int32Array(FEATURES);
  const lastHolder = new Int32Array(FEATURES).fill(-1);
  const sets = texts.map((text, position) => {
    const set: number[] = [];
    eachFeature(text, (feature) => {
      if (lastHolder[feature] === position) return;
      lastHolder[feature] = position;
      counts[feature] = (counts[feature] ?? 0) + 1;
      set.push(feature);
    });
    return set;
  });
  return { sets, counts };
}

/** The rarest that another text holds too. */
function keyFeatures(set: number[], counts: Int32Array): number[] {
  const rarities = new Int32Array(
    set.map((feature) => counts[feature] ?? 0).filter((count) => count > 1),
  ).sort();
  const cutoff = rarities[KEY_FEATURES - 1] ?? Infinity;
  const rarer = set.filter((feature) => counts[feature] !== 1 && (counts[feature] ?? 0) < cutoff);
  return [...rarer, ...set.filter((feature) => counts[feature] === cutoff)].slice(0, KEY_FEATURES);
}

/** Texts are placed in order, and each is compared before the next is placed. */
export function createSpace(texts: string[]): (position: number) => Placed {
  const { sets, counts } = featureSets(texts);
  const weights = new Float32Array(FEATURES);
  for (const set of sets) {
    for (const feature of set) weights[feature] ||= Math.log(1 + texts.length / (counts[feature] ?? 1));
  }
  const weigh = (set: number[], table: Float32Array): number =>
    set.reduce((sum, feature) => sum + (table[feature] ?? 0), 0);
  const norms = sets.map((set) => Math.sqrt(weigh(set, weights)));
  const placedWeights = new Float32Array(FEATURES);
  const holders = new Map<number, number[]>();
  return (position) => {
    const set = sets[position] ?? [];
    for (const feature of sets[position - 1] ?? []) placedWeights[feature] = 0;
    for (const feature of set) placedWeights[feature] = weights[feature] ?? 0;
    const neighbours: number[] = [];
    for (const feature of keyFeatures(set, counts)) {
      const earlier = holders.get(feature) ?? [];
      neighbours.push(...earlier);
      // The first holder stays, as the likely original; the others make way for newer ones.
      if (earlier.push(position) > TEXTS_PER_FEATURE) earlier.splice(1, 1);
      holders.set(feature, earlier);
    }
    const cosine = (earlier: number): number =>
      weigh(sets[earlier] ?? [], placedWeights) / ((norms[position] ?? 0) * (norms[earlier] ?? 0) || 1);
    return { neighbours, cosine };
  };
}
