import { installCommands } from '../publish/agent-files/install.ts';
import { code } from '../text/markdown/builder.ts';
import type { Page } from './page.ts';

/** One command. The branch's comes first, as it also works where the market is private and has no site. */
export function install({ view, words }: Page, installBranch: string | null): string | null {
  const { record, snapshot, tier, reader } = view;
  if (!snapshot) return null;
  const skill = {
    name: record.name,
    trustTier: tier,
    sourceUrl: record.body.url,
    files: snapshot.files ?? [],
    versions: [],
  };
  const [first] = [
    ...installCommands(skill, { siteUrl: null, installBranch }),
    ...installCommands(skill, { siteUrl: reader.rules.config.site.url?.replace(/\/?$/, '/') ?? null }),
  ];
  return first ? words.install(snapshot.version, code(first.command)) : null;
}
