/** The ideas that labels are made of. `market/draft/read/labels.ts` says which of them, together, name which field. */
export type Concept =
  | 'offTopic'
  | 'open'
  | 'review'
  | 'example'
  | 'done'
  | 'forbidden'
  | 'schema'
  | 'shape'
  | 'plan'
  | 'tools'
  | 'criteria'
  | 'rule'
  | 'procedure'
  | 'source'
  | 'input'
  | 'output'
  | 'expected'
  | 'data'
  | 'condition'
  | 'tags'
  | 'intent'
  | 'aside'
  | 'asker'
  | 'answerer';

/** Words and phrases, as regular expressions. They meet text in lower case, with no punctuation. */
export interface Vocabulary {
  /** The pattern that finds `entries`, which are joined with `|`, as this language spaces and inflects them. */
  pattern: (entries: string) => string;
  concepts: Record<Concept, string[]>;
  /** May stand in a label without changing what it names. */
  glue: string[];
  /** A label that asks something may be any length. */
  question: string[];
  /** Sub-headings inside a list, which are no items. */
  group: string[];
  optional: string[];
  /** What people and forms put where there is nothing to say. */
  noAnswer: string[];
  /** How a line of courtesy starts. */
  courtesy: string[];
  /** What people say of a result, as a whole answer. */
  reaction: string[];
  /** How writers tell what they have done or will do. */
  remark: string[];
  /** Labels that in a comment answer a person, though in a proposal they name the output. */
  replyLabel: string[];
  /** Words with which a sentence hands over to the list below it. */
  pointer: string[];
  /** How a phrase starts that only qualifies the one before the comma. */
  qualifier: string[];
  prohibitionStart: string[];
  prohibitionEnd: string[];
  /** Words that turn a statement round. */
  negation: string[];
  /** Words that set a bound, or tell when to stop. */
  bound: string[];
  /** How a line says that something may be done. */
  permission: string[];
  /** How a line says that something must be done. */
  requirement: string[];
  /** Labels under which people write what must be done as often as what must not. */
  twoSidedLabel: string[];
  /** Words that make a statement hold only sometimes, and how a lead-in to a list of conditions ends. */
  conditional: string[];
  conditionEnd: string[];
  /** How a lead-in says where its list applies. */
  scope: string[];
  /** How a lead-in says that its items count together, and that they are a choice. */
  together: string[];
  choice: string[];
  /** How a paragraph starts that qualifies the item before it. */
  afterthought: string[];
  /** Whole words that only link items or steps. */
  joiner: string[];
  /** What follows an HTML tag that is spoken of. */
  tagNoun: string[];
  /** Column names in a table of labels and their values, and in one that describes fields. */
  valueHeader: string[];
  fieldHeader: string[];
}

/** A list written as text: entries end at a comma or a line's end. */
export const words = (text: TemplateStringsArray): string[] =>
  text.raw
    .join('')
    .split(/,\s+|\n/)
    .map((entry) => entry.trim())
    .filter(Boolean);
