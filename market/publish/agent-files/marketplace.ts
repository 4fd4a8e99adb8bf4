// A Claude Code plugin marketplace, with one plugin a skill.

import type { MarketMeta } from '../../../contract/published/market.schema.ts';
import type { Files } from '../../../contract/published/publication.ts';
import { sha256 } from '../../../contract/text.ts';
import { addressOf } from '../../text/address.ts';
import { LLMS_WORDS } from '../../words/tables/agents-files.ts';
import type { Bundle } from './bundle.ts';
import { AGENT_PATHS, BRANCH_PATHS } from './paths.ts';
import { marketplaceName, pluginName } from './plugin-names.ts';
import { toJson, toZip, under } from './serialize.ts';

type Listed = Pick<Bundle, 'snapshot' | 'description'>;
type Home = Pick<MarketMeta, 'repository'>;

const manifestOf = ({ snapshot, description }: Listed): object => ({
  name: pluginName(snapshot.name),
  description,
  version: `${snapshot.version}.0.0`,
  author: { name: snapshot.author },
  ...(snapshot.license && { license: snapshot.license }),
});

const marketplaceOf = ({ repository }: Home, plugins: readonly object[]): string =>
  toJson({
    name: marketplaceName(repository),
    owner: { name: repository.split('/')[0] },
    description: LLMS_WORDS.en.summary(repository),
    // So that a takedown reaches installed plugins.
    forceRemoveDeletedPlugins: true,
    plugins,
  });

export const pluginFiles = (bundle: Bundle): Files =>
  under(`skills/${bundle.snapshot.name}`, bundle.files).set(
    '.claude-plugin/plugin.json',
    toJson(manifestOf(bundle)),
  );

/** For the install branch. */
export const branchMarketplace = (bundles: readonly Listed[], meta: Home): string =>
  marketplaceOf(
    meta,
    bundles.map((listed) => ({
      ...manifestOf(listed),
      source: `./${BRANCH_PATHS.plugin(listed.snapshot.name)}`,
    })),
  );

/** A marketplace added by URL can name only whole addresses. With no address, it is one to add as a folder. */
function pluginOf(bundle: Bundle, siteUrl: string | null): { source: string | object; files: Files } {
  const { name, version } = bundle.snapshot;
  const path = AGENT_PATHS.plugin(name, version);
  const files = pluginFiles(bundle);
  if (siteUrl === null) return { source: `./${path}`, files: under(path, files) };
  const zip = toZip(
    files,
    bundle.executable.map((file) => `skills/${name}/${file}`),
  );
  return {
    source: { source: 'archive', url: addressOf(`${path}.zip`, siteUrl), sha256: sha256(zip) },
    files: new Map([[`${path}.zip`, zip]]),
  };
}

/** A site with no known address may be served all the same, and only SKILL.md and Packs are safe to serve. */
const mayLieLoose = ({ files, snapshot }: Bundle): boolean => files.size === 1 + snapshot.packs.length;

export function marketplaceFiles(
  bundles: readonly Bundle[],
  meta: MarketMeta,
  siteUrl: string | null,
): Files {
  const plugins = bundles
    .filter((bundle) => siteUrl !== null || mayLieLoose(bundle))
    .map((bundle) => ({ bundle, ...pluginOf(bundle, siteUrl) }));
  return new Map(plugins.flatMap(({ files }) => [...files])).set(
    siteUrl === null ? AGENT_PATHS.localMarketplace : AGENT_PATHS.marketplace,
    marketplaceOf(
      meta,
      plugins.map(({ bundle, source }) => ({ ...manifestOf(bundle), source })),
    ),
  );
}
