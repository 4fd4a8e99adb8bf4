// The check that ends `deploy`, for a workflow that deploys in its own way.
import { UsageError } from '../../contract/error.ts';
import { input } from './inputs.ts';
import { checkLiveSite, PAST_THE_CACHE_MS, reportUnchecked } from './live-site.ts';
import { pagesSite } from './pages.ts';
import { stampInput } from './stamp.ts';

export async function run(): Promise<void> {
  const address = input('site-url');
  if (!address) throw new UsageError("The input site-url must be the market's address, as for its build.");
  const stamp = stampInput();
  // The site need not be on Pages, nor the job allowed to ask.
  const pages = await pagesSite().catch(() => null);
  if (pages && !pages.isPublic && address.startsWith(new URL(pages.url).origin)) return reportUnchecked();
  await checkLiveSite(address, stamp, PAST_THE_CACHE_MS);
}
