import type { Settings } from '../../contract/settings/settings.ts';
import type { Language } from '../../contract/terms.ts';
import type { Flags } from './memory.ts';

export interface Repository {
  /** OWNER/NAME. */
  name: string;
  serverUrl: string;
}

/** All that `init` has found out or been told. What it writes and prints follows from this alone. */
export interface Setup extends Settings {
  /** What the next `init` must know, to write the same. */
  flags: Flags;
  repository: Repository;
  defaultBranch: string;
  /** Relative to the repository's root, as is `catalogPath`. */
  configPath: string;
  catalogPath: string | null;
  catalogIsFolder: boolean;
  /** What the workflows must pass to the Action besides its mode. */
  inputs: { config?: string; catalog?: string };
  language: Language;
  siteUrl: string;
  /** What the workflows name after `uses:`. */
  action: string;
  /** The Forge's version at that commit, if it is the very one that runs this `init`. */
  actionVersion: string | null;
  /** The market's folder in the repository's own site, or null if the market is the site. */
  embed: string | null;
  /** The Probot app syncs and checks, so the workflows only build. */
  app: boolean;
  publishPrivate: boolean;
}

export const WORKFLOWS = '.github/workflows';
export const MARKET_WORKFLOW = 'skill-market.yml';
export const TRIAGE_WORKFLOW = 'skill-market-triage.yml';
export const CHECK_WORKFLOW = 'skill-market-check.yml';
export const SCHEDULE_WORKFLOW = 'skill-market-schedule.yml';
