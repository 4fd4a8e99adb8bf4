// In the worker: a proposal's draft, in the words that the page shows.
import { LIST_FIELDS } from '../../../../contract/fields.ts';
import type { PlacedFlag, PlanStep } from '../../../../contract/published/draft.schema.ts';
import { requirementOf, type Settings } from '../../../../contract/settings/settings.ts';
import type { Language } from '../../../../contract/terms.ts';
import type { Contents } from '../../../../market/folder/inspect.ts';
import { MAX_CHARACTERS } from '../../../../market/text/markdown/limits.ts';
import type { Drafted } from '../../../../market/thread/drafted.ts';
import { previewDraft } from '../../../../market/thread/preview.ts';
import { checkPacks } from '../../../../market/thread/preview-packs.ts';
import { missingHeadings } from '../../../../market/thread/preview-template.ts';
import { describeLimit, fieldLabel } from '../../../../market/words/draft.ts';
import { describePower, describeProblem } from '../../../../market/words/package.ts';
import { describeFlag } from '../../../../market/words/screening.ts';
import { PUBLISHED_WORDS } from '../../../../market/words/tables/published.ts';
import { PROPOSE_WORDS } from '../../../../market/words/tables/site/tools.ts';
import { type Check, checklistOf } from '../../lib/checklist.ts';

export interface Proposal {
  title: string;
  text: string;
  contents: Contents | null;
  /** Of the page. */
  language: Language;
}

export interface List {
  label: string;
  items: string[];
}

export interface Installed {
  /** Its name, description, powers and the like. */
  facts: List[];
  files: { path: string; note: string }[];
  document: string;
}

export interface Preview {
  verdict: 'refused' | 'held' | 'incomplete' | 'complete';
  /** Why it is refused or held. */
  problems: string[];
  /** Where a part of the text is not taken as its author may expect. */
  notes: string[];
  checks: Check[];
  /** The text's own, where none was typed. */
  title: string;
  /** To add at the end of the text. */
  headings: string;
  fields: List[];
  /** Of a package, chosen or pasted. */
  installed: Installed | null;
  language: Language;
}

const describeStep = ({ engine, purpose }: PlanStep): string =>
  engine === null || purpose.includes(engine) ? purpose : `${engine}: ${purpose}`;

const filled = (lists: List[]): List[] => lists.filter(({ items }) => items.length > 0);

/** Our sentences mark code for GitHub. */
const plain = (sentence: string): string => sentence.replaceAll('`', '');

function describePlaced(flag: PlacedFlag, language: Language): string {
  const { what, fix } = describeFlag(flag.rule, language);
  // The Forge's own advice is for what has been posted already.
  const advice = PROPOSE_WORDS[language].beforePosting[flag.rule] ?? fix;
  return `${PUBLISHED_WORDS[language].place(flag)}: ${what} ${advice}`;
}

function installedOf({ folder, redactions }: Drafted, language: Language): Installed {
  const words = PROPOSE_WORDS[language].installed;
  const powers = folder.powers.map((power) =>
    [plain(describePower(power, language)), ...(folder.evidence[power] ?? [])].join(' · '),
  );
  return {
    facts: filled([
      { label: words.name, items: folder.name ? [folder.name] : [] },
      { label: words.description, items: [folder.description] },
      { label: words.license, items: folder.license ? [folder.license] : [] },
      { label: words.powers, items: powers },
      { label: words.redactions, items: redactions.map(PUBLISHED_WORDS[language].place) },
      { label: words.lacking, items: folder.lacking },
    ]),
    files: folder.files.map(({ path, bytes, executable }) => ({
      path,
      note: [words.size(bytes), ...(executable ? [words.executable] : [])].join(' · '),
    })),
    document: folder.document,
  };
}

function fieldsOf({ fields }: Drafted, language: Language): List[] {
  const lists = {
    intent: fields.intent ? [fields.intent] : [],
    executionPlan: fields.executionPlan.map(describeStep),
    ...Object.fromEntries([...LIST_FIELDS, 'tags' as const].map((field) => [field, fields[field]])),
  };
  return filled(
    Object.entries(lists).map(([field, items]) => ({
      label: fieldLabel(field as keyof typeof lists, language),
      items,
    })),
  );
}

export function describeProposal({ title, text, contents, language }: Proposal, settings: Settings): Preview {
  const upload = contents ? { form: 'uploaded' as const, url: '', meant: true, ...contents } : undefined;
  const previewed = previewDraft({ title, text, package: upload }, settings, { checkPacks });
  const { draft } = previewed;
  const { folder } = draft;
  const { problem } = folder;
  // GitHub takes no longer post, though the Forge could read a package that is fenced in one.
  const limit = [...text].length > MAX_CHARACTERS ? 'length' : previewed.limit;
  const problems = [
    ...(problem
      ? [`${plain(describeProblem(problem.code, language))}${problem.path ? ` (${problem.path})` : ''}`]
      : []),
    ...previewed.flags.map((flag) => describePlaced(flag, language)),
    ...(limit ? [describeLimit(limit, language)] : []),
  ];
  const isRead = !problem && !limit;
  const isWritten = folder.form === 'written';
  const progress = draft.gaps.length > 0 ? 'incomplete' : 'complete';
  const readings: Partial<Record<string, string>> = PROPOSE_WORDS[language].readings;
  return {
    verdict: problem ? 'refused' : problems.length > 0 ? 'held' : progress,
    problems,
    notes: folder.readings.flatMap(({ kind }) => readings[kind] ?? []),
    checks: isRead ? checklistOf(draft.fields.missingDetails, requirementOf(settings), language) : [],
    title: title ? '' : (folder.name ?? draft.fields.title),
    // Beside a package, they would be left out or turn it into a mere example.
    headings:
      isRead && isWritten ? missingHeadings(text, draft, previewed.language, settings.config.labels) : '',
    fields: isRead ? fieldsOf(draft, language) : [],
    installed: isRead && !isWritten ? installedOf(draft, language) : null,
    language: previewed.language,
  };
}
