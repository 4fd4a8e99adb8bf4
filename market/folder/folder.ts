// A skill's folder, from the posts of one revision.

import { otherFiles, type PackageProblem, SKILL_FILE } from '../../contract/package.ts';
import type { FolderFields, PlacedFlag, SkillFile } from '../../contract/published/draft.schema.ts';
import type { Labels } from '../../contract/settings/config.ts';
import type { StoredPackage } from '../../contract/store/package.schema.ts';
import type { StoredPost } from '../../contract/store/record.schema.ts';
import { type Language, POWERS, type Power } from '../../contract/terms.ts';
import { compareText, splitLines, toBytes } from '../../contract/text.ts';
import type { ParseSettings } from '../draft/types.ts';
import { unclosedFence } from '../text/markdown/fences.ts';
import type { ParseLimit } from '../text/markdown/limits.ts';
import { redact } from '../text/screening/index.ts';
import { FOLDER_WORDS } from '../words/tables/folder.ts';
import { describeWritten } from './description.ts';
import { type FrontMatter, readSkillFile, textAt } from './front-matter.ts';
import { type Contents, inspect, listed, unusable } from './inspect.ts';
import { hasInstructions, saysHow } from './instructions.ts';
import { chooseFiles } from './listing.ts';
import { type Block, outlineOf } from './outline.ts';
import { type Pasted, type PastedFile, pastedIn } from './pasted.ts';
import { type PostSource, sourceOf } from './post-source.ts';
import { allowedTools, attachedPaths } from './powers.ts';
import { lackingFiles } from './references.ts';

export interface Folder extends FolderFields {
  form: 'written' | 'pasted' | StoredPackage['form'];
  /** The post that the folder starts from, counting the body as 0. Earlier ones are only talk about the skill. */
  from: number;
  /** Of an upload or a link, to fetch it again. */
  fetched: Pick<StoredPackage, 'form' | 'url' | 'files'> | null;
  problem: PackageProblem | null;
  /** A post that belongs in it could not be read. */
  limit: ParseLimit | null;
  /** The author's SKILL.md, with its amendments. */
  document: string;
  /** Its other files, where they were pasted. */
  pastedFiles: PastedFile[];
  /** The author's own. */
  name: string | null;
  license: string | null;
  saysHow: boolean;
  /** What each power rests on, where the list of files does not show it. */
  evidence: Partial<Record<Power, string[]>>;
  /** What SKILL.md refers to and the folder lacks. */
  lacking: string[];
  /** Where the Forge read a post in a way that its author may not expect. */
  readings: { post: string; kind: 'email' | 'onlyShown' | 'besidePackage'; line: number | null }[];
}

export interface FolderSources {
  title: string;
  language: Language;
  /** The body, then its amendments in order. */
  posts: readonly StoredPost[];
  packs: readonly SkillFile[];
}

interface Part extends PostSource {
  post: StoredPost;
  pasted: ReturnType<typeof pastedIn>;
}

/** A package as the folder starts from it. */
interface Base extends Contents, Pick<Folder, 'form' | 'fetched' | 'pastedFiles'> {}

const LICENCE_FILE = /^(?:licen[cs]e|copying)(?:[.-][\w.-]+)?$/i;

/** YAML escapes can spell a secret that redaction did not see. */
const ownValue = (front: FrontMatter | null, key: string): string | null =>
  redact(textAt(front, key) ?? '', []) || null;

export function ownLicence(front: FrontMatter | null, files: readonly SkillFile[]): string | null {
  const file = files.find(({ path }) => LICENCE_FILE.test(path));
  return ownValue(front, 'license') ?? (file ? `See ${file.path}` : null);
}

function pastedBase({ files }: Pasted): Base {
  const listing = chooseFiles(
    files.map((file) => ({ ...file, kind: 'file' as const, size: toBytes(file.text).length })),
  );
  const chosen = 'chosen' in listing ? listing.chosen.map(({ path, text }) => ({ path, text })) : [];
  const contents =
    'problem' in listing
      ? unusable(listing.problem)
      : inspect(
          chosen.map(({ path, text }) => ({ path, bytes: toBytes(text), executable: text.startsWith('#!') })),
        );
  const pastedFiles = contents.problem ? [] : otherFiles(chosen);
  return { ...contents, form: 'pasted', fetched: null, pastedFiles };
}

function baseOf({ post, pasted, text }: Part): Base {
  if (post.package?.meant) {
    const { form, url, files } = post.package;
    return { ...post.package, fetched: { form, url, files }, pastedFiles: [] };
  }
  if (pasted && pasted !== 'among-instructions') return pastedBase(pasted);
  const written = { problem: null, text: text && `${text}\n`, files: [], flags: [], powers: [] };
  return { ...written, form: 'written', fetched: null, pastedFiles: [] };
}

const holdsPackage = ({ post, pasted }: Part): boolean =>
  Boolean(post.package?.meant) || (pasted !== null && pasted !== 'among-instructions');

/** Ends the text, and any fence that it leaves open, so that what follows is not taken for its code. */
export function ended(text: string): string {
  const fence = unclosedFence(splitLines(text));
  return `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${fence ? `${fence}\n` : ''}`;
}

function withAmendments(text: string, amendments: readonly Part[], language: Language): string {
  const added = amendments.filter((part) => part.text !== '');
  const parts = added.map((part, at) => `\n## ${FOLDER_WORDS[language].amendment(at + 1)}\n\n${part.text}\n`);
  return [text, ...parts].map((part, at) => (at < parts.length ? ended(part) : part)).join('');
}

/** Packs join the author's files under paths of ours, which one of those may already have. */
function filesOf(base: Base, document: string, packs: readonly SkillFile[]): SkillFile[] | PackageProblem {
  const own = otherFiles(base.files).filter(
    (file) => !packs.some(({ path, sha256 }) => path === file.path && sha256 === file.sha256),
  );
  const files = [listed({ path: SKILL_FILE, bytes: toBytes(document), executable: false }), ...own, ...packs];
  const listing =
    own.length > 0 &&
    packs.length > 0 &&
    chooseFiles(files.map(({ path }) => ({ path, kind: 'file' as const, size: 0 })));
  return listing && 'problem' in listing
    ? listing.problem
    : files.sort((a, b) => compareText(a.path, b.path));
}

function readingsOf({ post, text, emailLine, pasted }: Part, labels: Labels): Folder['readings'] {
  const kinds = [
    emailLine !== null && 'email',
    pasted === 'among-instructions' && !post.package?.meant && 'onlyShown',
    post.package?.meant && hasInstructions(text, labels) && 'besidePackage',
  ] as const;
  return kinds.flatMap((kind) => (kind ? { post: post.url, kind, line: emailLine } : []));
}

/** `flags` are those of the files other than SKILL.md, and `start` is the text that amendments were added to. */
export function folderOf(
  { title, language, posts, packs }: FolderSources,
  rules: ParseSettings,
): { folder: Folder; flags: PlacedFlag[]; start: string } {
  const { labels } = rules.config;
  const all = posts.map((post, at): Part => {
    const source = sourceOf(post.text, at === 0 ? 'body' : 'comment', rules);
    return { ...source, post, pasted: pastedIn(source.text, labels) };
  });
  const from = Math.max(0, all.findLastIndex(holdsPackage));
  const [first, ...amendments] = all.slice(from) as [Part, ...Part[]];
  const base = baseOf(first);
  const isShownAsTyped = base.fetched !== null || (typeof first.pasted === 'object' && first.pasted?.fenced);
  const typed = isShownAsTyped ? amendments : [first, ...amendments];
  const limit = typed.find((part) => part.limit)?.limit ?? null;

  const document = limit || base.problem ? '' : withAmendments(base.text, amendments, language);
  const { front, body } = readSkillFile(document);
  const listing = base.problem ?? filesOf(base, document, packs);
  const files = Array.isArray(listing) && document !== '' ? listing : [];
  const tools = allowedTools(front);
  const evidence: Folder['evidence'] = {
    'allowed-tools': tools ? [tools] : [],
    'reads-files': attachedPaths(body),
    'unshown-text': typed.flatMap(({ unshown }) => unshown),
  };
  // Only a written skill asks for this, so a package's front matter is not parsed once more.
  const written = (): string =>
    [readSkillFile(`${first.text}\n`).body, ...amendments.map(({ text }) => text)].join('\n\n#\n');
  let blocks: Block[] | undefined;
  const outline = (): Block[] => {
    blocks ??= outlineOf(written(), labels);
    return blocks;
  };
  const folder: Folder = {
    form: base.form,
    from,
    fetched: base.fetched,
    problem: Array.isArray(listing) ? null : listing,
    limit,
    document,
    pastedFiles: base.pastedFiles,
    files,
    description:
      ownValue(front, 'description') ?? (base.problem || limit ? title : describeWritten(outline(), title)),
    name: ownValue(front, 'name'),
    license: ownLicence(front, files),
    saysHow: base.form === 'written' ? saysHow(outline()) : body.trim() !== '' || files.length > 1,
    powers: POWERS.filter((power) => base.powers.includes(power) || evidence[power]?.length),
    evidence,
    lacking: lackingFiles(body, files),
    readings: [first, ...amendments].flatMap((part) => readingsOf(part, labels)),
  };
  return { folder, flags: base.flags, start: base.text };
}
