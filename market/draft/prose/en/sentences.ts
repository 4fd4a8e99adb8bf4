// What kind of sentence this is, and where it turns.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const sentences: Pick<Grammar<Cues>, 'narration' | 'complaint' | 'wish' | 'turn'> = {
  narration: {
    // Example: Right now it returns a long list.
    timeOfTelling: cue`^(?:right now|currently|today|at the moment|so far|until now|every \w+,? (?:i|we)|last \w+|yesterday|first of all)\b`,
    // Example: We tried a plugin that returns a long list.
    pastAttempt: cue`\b(?:i|we)(?: have|'ve| had| once| already)? (?:tried|ran|got|used|spent|lost|keep(?! (?:all|this|that|it|these|them|the)\b)|kept|spend|waste|end up|had to|have to|was|were)\b`,
    // Example: Has anyone found a plugin that returns a list of owners?
    askingAround: cue`^(?:has|does|did|is|would|do) (?:any|some)(?:one|body)\b`,
    // Example: Doing it by hand is slow and produces a messy sheet.
    toilByHand: cue`\b(?:by hand|manually)\b{gap}\b(?:tedious|tired|slow|hours|forever|pain)`,
    // Example: Not sure it returns a table.
    doubt: cue`^(?:not sure|i(?:'m| am) not sure|i wonder|no idea|i don't know|sorry|apologies)\b`,
    // Example: A colleague said it returns a table.
    hearsay: cue`^(?:someone|somebody|a colleague|people|my \w+) (?:said|says|mentioned|suggested|told)\b`,
    // Example: Never again will I merge on a Friday.
    neverAgain: cue`^never again\b`,
    // Example: The old script is slow and returns a long list.
    existingTool: cue`^(?:our|my|the) (?:current|existing|old) [\w -]{1,30} (?:is|was|never|doesn't|keeps)\b`,
  },
  complaint: {
    // Example: Our backlog grows every week.
    aboutTheWriter: cue`^(?:(?:ok|okay|so|well|honestly|ugh|basically),? )*(?:i|we|my|our|nobody|no one)\b`,
    // Example: Ugh, release day again.
    sigh: cue`^(?:ok|okay|ugh|honestly|argh|sigh|anyone|got|never again|not sure)\b`,
    // Example: Release notes are a nightmare.
    annoyance: cue`\b(?:tired of|sick of|fed up|nightmare|annoying|tedious|frustrating|a (?:pain|mess|headache)|(?:killing|drives?|driving|caught|bit) (?:me|us)|takes (?:ages|forever|hours))\b`,
  },
  wish: {
    // Example: Release notes are a nightmare. I would love some help with the wording.
    wish: cue`\b(?:skill|would love|could (?:someone|somebody|we have)|(?:i|we)(?:['’]d| would)? (?:want|like|love|need|propose)|would be (?:great|nice|useful)|it (?:should|would))\b`,
  },
  turn: {
    // Example: It returns a table; never edit the sheet.
    semicolon: cue`;\s`,
    // Example: It returns a table but must not edit the sheet.
    butNever: cue`,? (?:but|and|though) (?=(?:please |it )?(?:(?:must|should|may|had better) (?:not|never)|never|don't|do not|shouldn't|mustn't)\b)`,
    // Example: It returns a table, and flag a row if the total is negative.
    andFlag: cue`, (?:and|but|while) (?=(?:anything|if|flag|mark|warn|treat)\b)`,
  },
};
