// Words that order steps and run callers.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const steps: Pick<Grammar<Cues>, 'first' | 'next' | 'sequence' | 'calls'> = {
  first: {
    // Example: First load the orders, then rank them.
    first: cue`(?:^|(?<=[,:;] )|(?<=\b(?:it|should|would|will|to) ))(?:first(?:ly| off)?|to (?:start|begin)(?: with)?|(?:starts?|begins?) (?:by|with)|step one(?: is to)?|the first step is(?: to)?)\b,?`,
  },
  next: {
    // Example: First load the orders, then rank them.
    thenOrFinally: cue`(?:^|[,;] (?:and )?| and |(?<=\b(?:it|should|would|will)) )(?:only )?(?:then|after that|afterwards?|finally|lastly|at the end|after which|followed by|from there|once that(?:'s| is) done)\b,?`,
    // Example: First load the orders, next rank them.
    nextOrSecond: cue`(?:^|[,;] (?:and )?)(?:next|second(?:ly)?|third(?:ly)?|last)(?:,| (?=it |\w+ (?:the|an?|each|every|them|it)\b))`,
  },
  sequence: {
    // Example: Load the orders with shop.orders and rank them with shop.rank.
    andNextStep: cue`, (?:and )?| and (?=\w+ (?:the|an?|it|them|each|every|its|their)\b|\w+s )| before (?=\w+ing )`,
  },
  calls: {
    // Example: It calls shop.orders.
    runsCaller: cue`^(?!.*\b(?:not|n't|unlike|similar|like §|instead|already|maybe|unrelated)\b).*(?:\b(?:calls?|calling|uses?|using|runs?|running|invokes?|via|with|through|from|by) §|§ (?:(?!is|was|has|seems|looks|sounds|exists)\w+s|for|to|can|should|would)\b)`,
  },
};
