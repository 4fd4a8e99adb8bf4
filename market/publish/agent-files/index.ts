import type { Files, Publication } from '../../../contract/published/publication.ts';
import { bundlesOf } from './bundle.ts';
import { discoveryFiles } from './discovery.ts';
import { llmsText } from './llms.ts';
import { marketplaceFiles } from './marketplace.ts';
import { AGENT_PATHS } from './paths.ts';

export { installCommands } from './install.ts';

/** The market in the forms that agents' own tools read. */
export function agentFiles(publication: Publication, siteUrl: string | null): Files {
  const { meta } = publication.index;
  const versions = bundlesOf(publication, siteUrl);
  const current = versions.filter((bundle) => bundle.current);
  const pins = versions.flatMap((bundle) => [
    ...discoveryFiles([bundle], AGENT_PATHS.pin(bundle.snapshot.name, bundle.snapshot.version)),
  ]);
  return new Map([
    ...discoveryFiles(current),
    ...pins,
    ...marketplaceFiles(current, meta, siteUrl),
    [AGENT_PATHS.llms, llmsText(current, publication, siteUrl)],
  ]);
}
