// The SKILL.md that is installed. It is made once, at acceptance, so a change here changes no accepted skill.
import { Document, isMap, isScalar, Pair, Scalar, YAMLMap } from 'yaml';
import { PATHS } from '../../contract/published/publication.ts';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import { ROLES } from '../../contract/terms.ts';
import { describeUse, USE_BY_TIER } from '../ledger/use.ts';
import { addressOf, plainUrl } from '../text/address.ts';
import { bullets } from '../text/markdown/builder.ts';
import { FOLDER_WORDS } from '../words/tables/folder.ts';
import { ended } from './folder.ts';
import { type FrontMatter, readSkillFile, textAt, toYamlText } from './front-matter.ts';

export type Facts = Pick<
  Snapshot,
  | 'id'
  | 'name'
  | 'version'
  | 'revision'
  | 'trustTier'
  | 'language'
  | 'author'
  | 'sourceUrl'
  | 'discussionNumber'
  | 'credits'
> & { description: string; license: string; packs: readonly { path: string }[]; hasBuiltins?: boolean };

/** An author's licence is repeated in the footer only if a client can take nothing in it for a command or a path. */
const PLAIN_LICENCE = /^[\w .,+()/:-]{1,80}$/;

function text(value: string): Scalar<string> {
  const scalar = new Scalar(value);
  scalar.type = /^[a-z][\w-]*-\d+$/.test(value) ? 'PLAIN' : 'QUOTE_DOUBLE';
  return scalar;
}

/** The author's value for one of our keys moves aside, and so does whatever it would then replace. */
function moveAside(map: YAMLMap, key: string): void {
  const pair = map.items.find((item) => String(item.key) === key);
  if (!pair) return;
  moveAside(map, `upstream-${key}`);
  pair.key = new Scalar(`upstream-${key}`);
}

function metadataOf(own: unknown, facts: Facts): YAMLMap {
  const map = isMap(own) ? own : new YAMLMap();
  const isEmpty = own === undefined || own === null || (isScalar(own) && !own.value);
  if (!isMap(own) && !isEmpty) map.set('upstream-metadata', own);
  const { id, version, trustTier, author, sourceUrl } = facts;
  const ours = { id, version: String(version), trustTier, use: USE_BY_TIER[trustTier], author, sourceUrl };
  for (const [key, value] of Object.entries(ours)) {
    moveAside(map, key);
    map.set(key, text(value));
  }
  return map;
}

function frontMatterOf(front: FrontMatter | null, facts: Facts): string {
  const map = front?.map ?? new YAMLMap();
  const document = front?.document ?? new Document(map);
  if (map.has('name')) map.set('name', text(facts.name));
  else map.items.unshift(new Pair(new Scalar('name'), text(facts.name)));
  for (const key of ['description', 'license'] as const) {
    if (textAt(front, key) === null) map.set(key, text(facts[key]));
  }
  map.set('metadata', metadataOf(map.get('metadata', true), facts));
  return toYamlText(document);
}

function noticeOf(
  { discussionNumber, version, trustTier, language, sourceUrl, hasBuiltins = false }: Facts,
  siteUrl: string | null,
): string {
  const words = FOLDER_WORDS[language].notice;
  const use = USE_BY_TIER[trustTier];
  const status = siteUrl === null ? plainUrl(sourceUrl) : addressOf(PATHS.status(discussionNumber), siteUrl);
  return [words.tier(trustTier, version, use), describeUse(use, language, hasBuiltins), words.status(status)]
    .map((line) => `> ${line}\n`)
    .join('');
}

function footerOf({ language, sourceUrl, revision, credits, license, packs }: Facts): string {
  const words = FOLDER_WORDS[language].footer;
  const credited = ROLES.filter((role) => credits[role].length > 0).map(
    (role) => `${credits[role].join(', ')} (${role})`,
  );
  return bullets([
    words.source(plainUrl(sourceUrl), revision),
    credited.length > 0 && words.credits(credited.join('; ')),
    words.license(PLAIN_LICENCE.test(license) ? license : words.licenseAbove),
    packs.length > 0 && words.packs(packs.map(({ path }) => `\`${path}\``).join(', ')),
  ]);
}

/** `document` is the author's SKILL.md. Its body stays as it is, between our notice and our footer. */
export function renderSkillFile(document: string, facts: Facts, siteUrl: string | null): string {
  const { front, body } = readSkillFile(document);
  const gap = /^[\r\n]/.test(body) ? '' : '\n';
  return `---\n${frontMatterOf(front, facts)}---\n\n${noticeOf(facts, siteUrl)}${gap}${ended(body)}\n---\n\n${footerOf(facts)}\n`;
}
