interface Detection {
  /** Finds the words that give the language away: its script or, in Latin letters, its commonest words. */
  words: RegExp;
  /** A text is in this language once these words are this share of them and the English ones together. */
  share: number;
}

/** English never wins by its share. It is what remains when no other language does. */
export const DETECTION: Detection = { words: /[A-Za-z][\w.-]+/g, share: 1 };
