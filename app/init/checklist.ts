import { INIT_MESSAGES } from '../../market/words/tables/init.ts';
import { normaliseSiteUrl } from '../publish/build/site-url.ts';
import { PLACEHOLDER_ACTION } from './action-home.ts';
import { categorySlug } from './form.ts';
import { DISPATCH_TRIGGER } from './market-workflow.ts';
import { EMBED_CONCURRENCY, EMBED_OUTPUTS, embedDeployJob, embedSteps } from './other-workflows.ts';
import { isPinned } from './pins.ts';
import { MARKET_WORKFLOW, type Setup } from './setup.ts';

export interface ChecklistItem {
  text: string;
  url?: string;
  /** YAML to paste. */
  snippet?: string;
}

interface Circumstances {
  /** The repository's own deploying workflow. */
  siteWorkflow: string | undefined;
  /** Workflows of an earlier `init` that differ from what this one would write, or that it has no use for. */
  stale: string[];
  unneeded: string[];
  /** Workflows were upgraded, and the Action that they name was not. */
  mayLag: boolean;
}

/** What `init` cannot do itself, in the order in which to do it. */
export function checklist(setup: Setup, found: Circumstances): ChecklistItem[] {
  const { steps } = INIT_MESSAGES[setup.language];
  const home = `${setup.repository.serverUrl}/${setup.repository.name}`;
  const isEmbedded = setup.embed !== null;
  const configuredUrl = setup.config.site.url;
  const items: (ChecklistItem | false)[] = [
    setup.action === PLACEHOLDER_ACTION && { text: steps.action(PLACEHOLDER_ACTION) },
    found.mayLag && { text: steps.actionMayLag(setup.action) },
    ...found.stale.map((path) => ({ text: steps.stale(path) })),
    ...found.unneeded.map((path) => ({ text: steps.unneeded(path) })),
    configuredUrl !== null &&
      normaliseSiteUrl(configuredUrl) !== setup.siteUrl && {
        text: steps.siteUrl(setup.configPath, setup.siteUrl),
      },
    { text: steps.discussions, url: `${home}/settings#features` },
    { text: steps.category(setup.config.category), url: `${home}/discussions/categories/new` },
    !isEmbedded && {
      text: setup.publishPrivate ? steps.pages : steps.pagesUnlessPrivate,
      url: `${home}/settings/pages`,
    },
    { text: steps.push(setup.defaultBranch) },
    setup.app
      ? { text: steps.app, url: `${home}/settings/installations` }
      : { text: steps.firstRun, url: `${home}/actions/workflows/${MARKET_WORKFLOW}` },
    setup.action !== PLACEHOLDER_ACTION &&
      setup.action.includes('@') &&
      !isPinned(setup.action) && { text: steps.pin(setup.action) },
    { text: steps.protect, url: `${home}/settings/rules` },
    isEmbedded && { text: steps.embedTrigger(found.siteWorkflow), snippet: DISPATCH_TRIGGER },
    isEmbedded && { text: steps.embedStep, snippet: embedSteps(setup) },
    isEmbedded && { text: steps.embedOutputs, snippet: EMBED_OUTPUTS },
    isEmbedded && { text: steps.embedDeploy, snippet: embedDeployJob(setup) },
    isEmbedded && { text: steps.embedConcurrency, snippet: EMBED_CONCURRENCY },
    {
      text: steps.propose,
      url: `${home}/discussions/new?category=${encodeURIComponent(categorySlug(setup.config.category))}`,
    },
    { text: steps.visit, url: setup.siteUrl },
    { text: steps.doctor },
  ];
  return items.filter((item) => item !== false);
}
