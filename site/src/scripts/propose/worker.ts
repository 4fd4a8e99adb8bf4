import type { MarketMeta, PublishedCatalog } from '../../../../contract/published/market.schema.ts';
import { DEFAULT_CONFIG } from '../../../../contract/settings/config.ts';
import type { Settings } from '../../../../contract/settings/settings.ts';
import { answerJobs } from '../worker-guest.ts';
import type { Chosen } from './choose.ts';
import { describeProposal, type Preview, type Proposal } from './describe.ts';
import { type Read, readPackage } from './read-package.ts';

export interface Drafting extends Proposal {
  market: Pick<MarketMeta, 'labels' | 'language' | 'requires'>;
  catalogUrl: string;
}

/** The page starts one worker for each kind, so that a large package never delays typing. */
type Job = Drafting | { chosen: Chosen };

async function loadSettings({
  market: { labels, language, requires },
  catalogUrl,
}: Drafting): Promise<Settings> {
  // A request that hangs would hold the cache's lock, and with it the next try.
  const response = await fetch(catalogUrl, { cache: 'no-store' });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const { meta, skills }: PublishedCatalog = await response.json();
  return {
    config: { ...DEFAULT_CONFIG, labels, language, requires, callers: meta.callers },
    catalog: meta.configured ? { skills } : null,
  };
}

answerJobs<Job, Preview | Read | null, Settings | null>(
  (job, settings) =>
    'chosen' in job ? readPackage(job.chosen) : settings && describeProposal(job, settings),
  async (job) => ('chosen' in job ? null : loadSettings(job)),
);
