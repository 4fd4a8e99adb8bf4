// A Claude Code plugin marketplace, with one plugin a skill.
import type { MarketMeta } from '../../../contract/published/market.schema.ts';
import type { Files } from '../../../contract/published/publication.ts';
import { sha256 } from '../../../contract/text.ts';
import { addressOf } from '../../text/address.ts';
import type { Bundle } from './bundle.ts';
import { AGENT_PATHS } from './paths.ts';
import { toJson, toZip, under } from './serialize.ts';

export const marketplaceName = (repository: string): string =>
  [...(repository.toLowerCase().match(/[a-z0-9]+/g) ?? []), 'market'].join('-');

const manifestOf = ({ snapshot, description }: Bundle): object => ({
  name: snapshot.name,
  description,
  version: `${snapshot.version}.0.0`,
  author: { name: snapshot.author },
  ...(snapshot.license && { license: snapshot.license }),
});

/** A marketplace added by URL can name only whole addresses. With no address, it is one to add as a folder. */
function pluginOf(bundle: Bundle, siteUrl: string | null): { source: string | object; files: Files } {
  const { name, version } = bundle.snapshot;
  const path = AGENT_PATHS.plugin(name, version);
  const files = under(`skills/${name}`, bundle.files).set(
    '.claude-plugin/plugin.json',
    toJson(manifestOf(bundle)),
  );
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
  const marketplace = {
    name: marketplaceName(meta.repository),
    owner: { name: meta.repository.split('/')[0] },
    plugins: plugins.map(({ bundle, source }) => ({ ...manifestOf(bundle), source })),
  };
  return new Map(plugins.flatMap(({ files }) => [...files])).set(
    siteUrl === null ? AGENT_PATHS.localMarketplace : AGENT_PATHS.marketplace,
    toJson(marketplace),
  );
}
