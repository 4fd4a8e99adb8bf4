// How a run of things is cut into its things.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const lists: Pick<Grammar<Cues>, 'boundary' | 'trimmings' | 'and' | 'clausal' | 'vague'> = {
  boundary: {
    // Example: It returns a table - nothing fancy.
    colonOrDash: cue`[:;]\s|\s[-–—]\s|—`,
    // Example: It returns a table and nothing else.
    andNewSubject: cue`,? (?:and |but |so |then )+(?:it|i|we|you|they|that's|that is|nothing else|the skill|the agent|have it|let it)\b`,
    // Example: Given a repository, finds the owners.
    commaVerb: cue`, (?:lists?|shows?|returns?|gives?|finds?|tells?) (?=the |an? |me )`,
    // Example: It returns a table, since people like those.
    commaNewClause: cue`, (?:it|i|we|you|the skill|the agent|this|then|so|but|because|since|nothing|please|if)\b`,
    // Example: It returns a table so that people can plan.
    purpose: cue`\s(?:so that|so i|so we|because|in order to|as (?:an? |its |the )?(?:inputs?|outputs?|sources?)\b)`,
    // Example: It reads the audit log and counts the logins.
    andNextAction: cue`,? (?:and|to|then) (?:then )?(?:work|figure|find|compute|calculate|compare|check|see|decide|flag|sort|rank|group|match|build|count|run|turn|identify|estimate)(?:e?s)?\b(?! of)(?= (?:out|the|an?|it|them|each|every|whether|if|which|what|how|any|all|up)\b)`,
  },
  trimmings: {
    // Example: It returns just a table too.
    filler: cue`^(?:just|only|simply|and|from|back)\s|^[,: ]+|(?:[,.!?]|\s(?:and|then|should|would|will|it|the skill|that|which|to|have|let|please|too|as well|for (?:this|that|it)|from (?:me|you|the user)))\s*$`,
  },
  and: {
    // Example: It returns a table and a chart.
    and: cue`,? (?:and|plus|\+|along with|together with|as well as) (?<!\bbetween [^,]{1,40} and )(?<!\b(?:start|first|before|profit|terms|pros) and )|, `,
  },
  clausal: {
    // Example: A date, never a weekend.
    clauseWord: cue`\b(?:if|when|unless|is|are|means|only|but|never|not|no)\b|n't`,
  },
  vague: {
    // Example: It returns something.
    namesNothing: cue`^(?:it|this|that|them|these|those|me|us|something|anything|everything|nothing|one|more|sense|time|a (?:lot|mess|difference|try|go|look|shot|skill|way)\b.*|(?:the )?(?:results?|answer|data|outputs?|same)|(?:to|if|will|would|i|we|the following|as follows|be|not|no|like|about|up|out|so|very|really|too)\b.*)$`,
  },
};
