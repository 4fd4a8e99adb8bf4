import { type Finding, fix, note, ok } from '../finding.ts';
import { encodePath } from '../reader.ts';
import { BadConfig, type Subject } from '../subject.ts';

export async function checkRepository({ github, words, home, given }: Subject): Promise<Finding> {
  const { archived, full_name: name, private: isPrivate } = await github.repository();
  if (archived) return fix(words.repository.archived, `${home}/settings`);
  if (name.toLowerCase() !== given.name.toLowerCase()) return note(words.repository.renamed(name), home);
  return ok(words.repository.found(name, isPrivate));
}

export async function checkConfig(subject: Subject): Promise<Finding> {
  const { words, home } = subject;
  try {
    await subject.config();
    return ok(words.config.loads);
  } catch (error) {
    if (!(error instanceof BadConfig)) throw error;
    const { configPath } = await subject.installed();
    return fix(words.config.broken(configPath), `${home}/blob/HEAD/${encodePath(configPath)}`);
  }
}
