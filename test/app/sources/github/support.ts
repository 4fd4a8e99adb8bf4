import { connectGitHub } from '../../../../app/sources/github/index.ts';

/** Opens `count` threads, each with `comments` comments that have one reply. */
export const fill = (github, count, comments = 0) =>
  Array.from({ length: count }, (_, index) => {
    const thread = github.repo.open({ title: `Skill ${index}`, body: `Body ${index}` });
    for (let i = 0; i < comments; i++) thread.comment('bo', `Comment ${i}`).reply('cy', `Reply ${i}`);
    return thread;
  });

/** A connection that has made its survey, which is left out of the counts. */
export async function surveyed(github, options = {}) {
  const connection = connectGitHub({ ...github.connection, ...options });
  await connection.source.survey(null);
  github.resetCounts();
  return connection;
}

export const readOne = async (github, number) =>
  (await connectGitHub(github.connection).source.read([number]))[0].thread;

export async function sweepAll(github, { categories = ['Skill Market'], pages = [], ...options } = {}) {
  const { source } = await surveyed(github);
  for await (const page of source.sweep(categories, { wanted: () => true, resume: null, ...options })) {
    pages.push(page);
  }
  return pages;
}

export const threadsOf = (pages) => pages.flatMap(({ answers }) => answers.map(({ thread }) => thread));

export const textsOf = (thread) => thread.comments.map(({ text }) => text);
