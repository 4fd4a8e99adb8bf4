// What looks like a caller before any catalogue is known: a dotted name, or one word of code.

const NOT_AN_ID =
  'md|txt|csv|tsv|json|jsonl|ya?ml|toml|xml|html?|pdf|docx?|xlsx?|pptx?|hwpx?|png|jpe?g|svg|zip|gz|log|lock|ini|cfg|conf|env|sql|db|parquet|ipynb|py|[cm]?[jt]sx?|sh|rb|rs|go|java|com|org|net|io|dev|ai|gov|edu|kr|co|uk';
const FILE_OR_HOST = new RegExp(`\\.(?:${NOT_AN_ID})\`?$`, 'i');
const ID = /https?:\/\/\S+|`[A-Za-z][\w./:-]*`|(?<![\w@./-])[A-Za-z][\w-]+(?:\.[A-Za-z][\w-]+)+/g;
const MARK = '§';

export const isFileOrHost = (name: string): boolean => FILE_OR_HOST.test(name);

/** The text with `§` for each name that may be a caller. */
export const markIds = (text: string): string =>
  text
    .replaceAll(MARK, ' ')
    .replace(ID, (name) => (name.includes('://') || isFileOrHost(name) ? name : MARK));

export const holdsId = (text: string): boolean => markIds(text).includes(MARK);
export const startsWithId = (text: string): boolean => markIds(text).startsWith(MARK);
export const isOnlyIds = (text: string): boolean => /^[§, .]+$/.test(markIds(text));

/** Code spans also hold columns and flags, so a guess needs the surer, dotted kind. */
export const holdsDottedId = (text: string): boolean => holdsId(text.replaceAll('`', ' '));
