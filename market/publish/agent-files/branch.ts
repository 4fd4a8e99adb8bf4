// The install branch: the present, installable skills, for clients that install from git.
import type { MarketMeta } from '../../../contract/published/market.schema.ts';
import { type Files, PATHS } from '../../../contract/published/publication.ts';
import type { SkillStatus } from '../../../contract/published/status.schema.ts';
import { compareText } from '../../../contract/text.ts';
import type { Bundle } from './bundle.ts';
import { branchMarketplace, pluginFiles } from './marketplace.ts';
import { BRANCH_PATHS } from './paths.ts';
import { marketplaceName, pluginName } from './plugin-names.ts';
import { toJson, under } from './serialize.ts';

/** It keeps line ends, and its first line tells the Forge that the branch is its own. */
export const BRANCH_ATTRIBUTES = '# The install branch of a skill market. Each sync rewrites it.\n* -text\n';

export interface BranchContent {
  bundles: readonly Bundle[];
  statuses: ReadonlyMap<number, SkillStatus>;
  meta: MarketMeta;
}

/** The marketplace that the branch has, and the skills whose entries in it no longer count. */
export interface Earlier {
  marketplace: string;
  replaced: readonly string[];
}

/** With `earlier`, the content is only that of the skills that changed. */
export function branchFiles(
  { bundles, statuses, meta }: BranchContent,
  earlier?: Earlier,
): { files: Files; executable: Set<string> } {
  const folderOf = ({ snapshot }: Bundle): string => BRANCH_PATHS.skill(snapshot.name);
  const rootOf = ({ snapshot }: Bundle): string => BRANCH_PATHS.plugin(snapshot.name);
  return {
    files: new Map([
      [BRANCH_PATHS.attributes, BRANCH_ATTRIBUTES],
      [BRANCH_PATHS.gemini, toJson({ name: marketplaceName(meta.repository), version: '1.0.0' })],
      [BRANCH_PATHS.marketplace, marketplaceOf(bundles, meta, earlier)],
      ...bundles.flatMap((bundle) => [
        ...under(folderOf(bundle), bundle.files),
        ...under(rootOf(bundle), pluginFiles(bundle)),
      ]),
      ...[...statuses].map(
        ([number, status]) => [PATHS.status(number), `${JSON.stringify(status)}\n`] as const,
      ),
    ]),
    executable: new Set(
      bundles.flatMap((bundle) =>
        bundle.executable.flatMap((path) => [
          `${folderOf(bundle)}/${path}`,
          `${rootOf(bundle)}/${folderOf(bundle)}/${path}`,
        ]),
      ),
    ),
  };
}

/** In the order of their names, so that the file is the same however it came about. */
function marketplaceOf(bundles: readonly Bundle[], meta: MarketMeta, earlier?: Earlier): string {
  const parse = (text: string): { plugins: { name: string }[] } => JSON.parse(text);
  const fresh = parse(branchMarketplace(bundles, meta));
  const replaced = new Set(earlier?.replaced.map(pluginName));
  const kept = earlier ? parse(earlier.marketplace).plugins.filter(({ name }) => !replaced.has(name)) : [];
  return toJson({
    ...fresh,
    plugins: [...kept, ...fresh.plugins].sort((a, b) => compareText(a.name, b.name)),
  });
}
