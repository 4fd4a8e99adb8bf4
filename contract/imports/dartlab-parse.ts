// Checks the files of a market that DartLab's Forge published. They are outside input.

import type { Finding } from '../located/finding.ts';
import { readJson } from '../located/json.ts';
import { fault, type Located, locateFaults, type Path, quoted } from '../located/located.ts';
import { PATHS } from '../published/publication.ts';
import { ROLES } from '../terms.ts';
import { foldName } from '../text.ts';
import type { DartLabCredits, DartLabEntry, DartLabItem } from './dartlab.schema.ts';
import { isDartLabCredits, isDartLabIndex, isDartLabItem } from './dartlab.validators.ts';

/** An id names a file, and three bytes a Hangul letter must fit in a file name. */
export const MAX_IMPORTED_SLUG = 64;

const ID = new RegExp(`^market\\.[a-z0-9가-힣-]{1,${MAX_IMPORTED_SLUG}}\\.([1-9]\\d*)$`);
const TIME = 'a UTC time, such as "2026-05-14T04:14:53Z"';
const NUMBER = 'a whole number from 1 up';

const EXPECTED: Record<string, string> = {
  sourceUrl: 'the address of a discussion, such as "https://github.com/acme/widgets/discussions/12"',
  author: 'a GitHub login',
  discussionNumber: NUMBER,
  version: NUMBER,
  createdAt: TIME,
  updatedAt: TIME,
  acceptedAt: TIME,
  canonicalUpdatedAt: TIME,
};

const expectedAt = (path: Path): string | undefined =>
  EXPECTED[ROLES.some((role) => role === path.at(-2)) ? 'author' : (path.at(-1) ?? '')];

/** `value` is null exactly when there are findings. */
export interface Parsed<Value> {
  value: Value | null;
  findings: Finding[];
}

type Check<Value> = ((value: unknown) => value is Value) & Pick<typeof isDartLabIndex, 'errors'>;
type Problem = [path: Path, message: string];

function parse<Value>(
  text: string,
  file: string,
  isValid: Check<Value>,
  inspect: (value: Value) => Problem[],
): Parsed<Value> {
  const { located, findings: unread } = readJson(text, file);
  if (!located) return { value: null, findings: unread };
  const { value } = located;
  if (!isValid(value))
    return { value: null, findings: locateFaults(located, isValid.errors, { expectedAt }) };
  const findings = inspect(value).map((problem) => placed(located, problem));
  return { value: findings.length > 0 ? null : value, findings };
}

const placed = ({ file, lineOf }: Located, [path, message]: Problem): Finding =>
  fault(file, lineOf(path), 'wrong-value', message);

export const repositoryUrlOf = ({ sourceUrl }: DartLabEntry): string =>
  sourceUrl.slice(0, sourceUrl.lastIndexOf('/discussions/'));

/** Each gives what is wrong with the entry's key of that name, or nothing. */
const ENTRY_RULES: Record<string, (entry: DartLabEntry, first: DartLabEntry) => string | false> = {
  id: ({ id, discussionNumber }) =>
    ID.exec(id.normalize('NFC'))?.[1] !== String(discussionNumber) &&
    `The id ${quoted(id)} is not of the form market.<slug>.${discussionNumber}. A slug has up to ${MAX_IMPORTED_SLUG} of a-z, 0-9, Hangul and "-".`,
  itemPath({ id, itemPath, trustTier }) {
    if (!itemPath) return false;
    if (trustTier === 'marketDraft')
      return 'A draft has no snapshot. Correct trustTier, or set itemPath to null.';
    return (
      itemPath.normalize('NFC') !== PATHS.item(id.normalize('NFC')) &&
      `itemPath must be items/<its id>.json, but is ${quoted(itemPath)}. No other file is read.`
    );
  },
  sourceUrl(entry, first) {
    const { sourceUrl, discussionNumber } = entry;
    if (!URL.canParse(sourceUrl) || !sourceUrl.endsWith(`/${discussionNumber}`)) {
      return `sourceUrl must be the address of discussion ${discussionNumber}. Correct it, or discussionNumber.`;
    }
    const [own, others] = [repositoryUrlOf(entry), repositoryUrlOf(first)];
    return (
      foldName(own) !== foldName(others) &&
      `This entry is of ${own}, and the first is of ${others}. A store holds one repository's market: keep only its entries.`
    );
  },
};

function problemsIn(entries: DartLabEntry[]): Problem[] {
  const numbers = new Set<number>();
  return entries.flatMap((entry, index) => {
    const { discussionNumber: number } = entry;
    const messages = Object.entries(ENTRY_RULES).map(
      ([key, rule]) => [key, rule(entry, entries[0] ?? entry)] as const,
    );
    if (numbers.has(number))
      messages.push(['discussionNumber', `Discussion ${number} is given twice. Keep one of them.`]);
    numbers.add(number);
    return messages.flatMap(([key, message]): Problem[] =>
      message ? [[['skills', String(index), key], message]] : [],
    );
  });
}

const OUR_OWN =
  "This market was published by skill-market, not by DartLab's Forge. An import would lose its versions, findings and Packs: go on with its own store.";

/** Ids come back composed, as every address of ours is. */
export function parseDartLabIndex(text: string, file: string): Parsed<DartLabEntry[]> {
  const { value, findings } = parse(text, file, isDartLabIndex, ({ meta, skills }) =>
    meta.propose ? [[['meta'], OUR_OWN]] : problemsIn(skills),
  );
  return {
    value: value?.skills.map((entry) => ({ ...entry, id: entry.id.normalize('NFC') })) ?? null,
    findings,
  };
}

export const parseDartLabItem = (text: string, file: string, entry: DartLabEntry): Parsed<DartLabItem> =>
  parse(text, file, isDartLabItem, ({ id, discussionNumber }) =>
    id.normalize('NFC') === entry.id && discussionNumber === entry.discussionNumber
      ? []
      : [
          [
            ['id'],
            `This is the snapshot of ${quoted(id)}, discussion ${discussionNumber}. Put ${entry.id} here.`,
          ],
        ],
  );

/** By skill id. */
export function parseDartLabCredits(text: string, file: string): Parsed<Map<string, DartLabCredits>> {
  const { value, findings } = parse(text, file, isDartLabCredits, () => []);
  const pairs = value?.skills.map(({ skillId, credits }) => [skillId.normalize('NFC'), credits] as const);
  return { value: pairs ? new Map(pairs) : null, findings };
}
