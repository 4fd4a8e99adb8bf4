import { parseDocument } from 'yaml';
import { categoriesNamed, recognised } from '../../../../market/thread/entrance.ts';
import { categorySlug } from '../../form.ts';
import { type Finding, fix, note, ok, unchecked } from '../finding.ts';
import { encodePath, type Rest, Unseen } from '../reader.ts';
import type { Subject } from '../subject.ts';

const FORMS = '.github/DISCUSSION_TEMPLATE';
const AUTHORS_ASKED_ABOUT = 5;

const CATEGORIES = `query Categories($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) {
    discussionCategories(first: 100) { nodes { id name slug isAnswerable } }
  }
}`;

const SAMPLE = `query CategorySample($owner: String!, $name: String!, $category: ID!) {
  repository(owner: $owner, name: $name) {
    discussions(first: 25, categoryId: $category, orderBy: { field: CREATED_AT, direction: DESC }) {
      nodes { poll { id } author { __typename login } }
    }
  }
}`;

interface Category {
  id: string;
  name: string;
  slug: string;
  isAnswerable: boolean;
}

interface Sampled {
  poll: object | null;
  author: { __typename: string; login: string } | null;
}

export async function checkDiscussions({ github, words, home }: Subject): Promise<Finding> {
  const { has_discussions: isOn } = await github.repository();
  return isOn ? ok(words.discussions.on) : fix(words.discussions.off, `${home}/settings#features`);
}

/** As a sync finds it: by its name, or as the one that the store has seen under that name. */
async function findCategory(subject: Subject): Promise<Category | undefined> {
  const config = await subject.config();
  const { discussionCategories } = await subject.github.discussions<{
    discussionCategories: { nodes: Category[] };
  }>(CATEGORIES);
  const all = discussionCategories.nodes;
  const [found] =
    categoriesNamed(config.category, all).length > 0
      ? categoriesNamed(config.category, all)
      : categoriesNamed(
          config.category,
          recognised(all, (await subject.manifest())?.categories ?? [], config),
        );
  return all.find(({ id }) => id === found?.id);
}

export async function checkCategory(subject: Subject): Promise<Finding | Finding[]> {
  const { github, words, home } = subject;
  if (!(await github.repository()).has_discussions) return unchecked(words.category.needsDiscussions);
  const category = await findCategory(subject);
  if (!category) {
    return fix(
      words.category.missing((await subject.config()).category),
      `${home}/discussions/categories/new`,
    );
  }
  const url = `${home}/discussions/categories`;
  const kind = await subject.attempt(words.category.kind, () => checkKind(subject, category, url), url);
  return [ok(words.category.found(category.name)), ...kind];
}

/** The API names no category's format. Polls show in the threads, and only maintainers can open an announcement. */
async function checkKind({ github, words }: Subject, category: Category, url: string): Promise<Finding> {
  if (category.isAnswerable) return note(words.category.questions, url);
  const { discussions } = await github.discussions<{ discussions: { nodes: Sampled[] } }>(SAMPLE, {
    category: category.id,
  });
  if (discussions.nodes.some(({ poll }) => poll)) return fix(words.category.polls, url);
  const logins = new Set(
    discussions.nodes.flatMap(({ author }) => (author?.__typename === 'User' ? author.login : [])),
  );
  for (const login of [...logins].slice(0, AUTHORS_ASKED_ABOUT)) {
    const access = await github
      .get<Rest['repository-collaborator-permission']>(
        `/collaborators/${encodeURIComponent(login)}/permission`,
        'Metadata',
      )
      .catch((error) => {
        if (!(error instanceof Unseen)) throw error;
      });
    if (access && ['none', 'read'].includes(access.permission)) return ok(words.category.open);
  }
  return unchecked(words.category.kindUnknown, url);
}

export async function checkForm(subject: Subject): Promise<Finding> {
  const { github, words, home } = subject;
  const expected = categorySlug((await subject.config()).category);
  // The category's own check tells why it could not be read.
  const slug = (await findCategory(subject).catch(() => undefined))?.slug;
  const path = `${FORMS}/${slug ?? expected}.yml`;
  const text = await github.file(path);
  if (text === null) {
    const written = `${FORMS}/${expected}.yml`;
    return (await github.file(written)) === null
      ? fix(words.form.missing(path), `${home}/tree/HEAD/.github`)
      : fix(words.form.misnamed(written, path), `${home}/blob/HEAD/${encodePath(written)}`);
  }
  if (!asksSomething(text)) return fix(words.form.broken(path), `${home}/blob/HEAD/${encodePath(path)}`);
  const preview = `${home}/discussions/new?category=${encodeURIComponent(slug ?? expected)}`;
  if (slug === undefined) return unchecked(words.form.slugUnknown(path), preview);
  return /^[\w-]+$/.test(slug) ? ok(words.form.found(path)) : unchecked(words.form.notAscii(path), preview);
}

function asksSomething(form: string): boolean {
  const document = parseDocument(form);
  const body = document.errors.length === 0 && document.toJS()?.body;
  return Array.isArray(body) && body.some((field) => field?.type && field.type !== 'markdown');
}
