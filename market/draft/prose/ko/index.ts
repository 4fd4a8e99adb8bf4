import type { WrittenGrammar } from '../grammar.ts';
import { clauses } from './clauses.ts';
import { lists } from './lists.ts';
import { sentences } from './sentences.ts';
import { steps } from './steps.ts';
import { things } from './things.ts';

const parts: WrittenGrammar['parts'] = {
  object: '(?:[을를만]|만을|정도[만를]?|까지)',
  rest: '[가-힣]*',
  how: '(?: (?:한 번에|한눈에|같이|함께|바로|자동으로|모두|각각|그냥|순서대로|간단히|[가-힣]{1,6}(?:로|별로)))*',
  linked:
    '(?:[하되이주넣읽받있없싶찾쓰내오치]|(?<![가-힣])보)(?:고|면|며|으면)|[해어아워라여와져돼려봐써]서|는데|은데|인데|한데|지만|니까|[한된은린본온] (?:뒤|후|다음)에?|도록|려고|때마다|때',
  when: '(?:면|때|경우|시)(?:에는|에만|에|는|만)?,? ',
  compare: '이상|이하|미만|초과|넘|보다|밑|아래|이내|연속|벗어나|[<>≥≤]',
  notion: '(?:으로|로|라고|다고|이라고|처럼)',
};

export const ko: WrittenGrammar = {
  parts,
  cues: { ...sentences, ...clauses, ...things, ...lists, ...steps },
};
