import type { MarketMeta } from '../../contract/published/market.schema.ts';
import type { Config } from '../../contract/settings/config.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import { foldName } from '../../contract/text.ts';
import { categoriesNamed } from '../thread/entrance.ts';
import type { Rules } from '../thread/rules.ts';
import { POLICIES } from '../words/policies.ts';

export function metaOf(
  manifest: Manifest,
  { config, requires }: Rules,
  facts: Pick<MarketMeta, 'generatedAt' | 'skillCount'>,
): MarketMeta {
  const { name, url } = manifest.repository;
  return {
    schemaVersion: '1',
    source: 'github-discussions',
    category: config.category,
    ...facts,
    trustPolicy: POLICIES.trust,
    repository: name,
    repositoryUrl: url,
    title: config.site.title ?? `${name.split('/').at(-1)} Skill Market`,
    siteUrl: config.site.url,
    installBranch: manifest.install?.branch ?? null,
    language: config.language,
    license: config.license,
    assurance: config.assurance,
    requires,
    labels: config.labels,
    propose: entranceOf(manifest, config),
  };
}

/** The fallback, while the market's own category does not exist. */
function entranceOf(
  { repository, categories }: Manifest,
  { category, fallback }: Config,
): MarketMeta['propose'] {
  const slugOf = (name: string): string | undefined => categoriesNamed(name, categories).at(-1)?.slug;
  const fallbackSlug = slugOf(category) ? undefined : slugOf(fallback.category);
  const slug = fallbackSlug ?? slugOf(category) ?? foldName(category).replace(/\s+/g, '-');
  return {
    url: `${repository.url}/discussions/new?category=${encodeURIComponent(slug)}`,
    titlePrefix: fallbackSlug ? `${fallback.prefix} ` : '',
  };
}
