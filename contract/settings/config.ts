import type { LabelKey } from '../fields.ts';
import type { Assurance, Language, Requirement } from '../terms.ts';

export const CONFIG_PATH = '.github/skill-market.yml';

export type Labels = Partial<Record<LabelKey, string[]>>;

/** The configuration with every default filled in. */
export interface Config {
  category: string;
  fallback: { category: string; prefix: string };
  language: Language | 'auto';
  /** A JSON file or a folder of Markdown files, relative to the repository's root. */
  catalog: string | null;
  /** Glob patterns of the catalogue ids that a plan may call. */
  callers: string[];
  curators: string[];
  reviewers: string[];
  assurance: Assurance;
  /** Null leaves it to `requirementOf`. */
  requires: Requirement | null;
  labels: Labels;
  withdrawn: number[];
  erased: number[];
  license: string;
  site: { title: string | null; url: string | null };
}

export const DEFAULT_CONFIG: Config = {
  category: 'Skill Market',
  fallback: { category: 'Ideas', prefix: '[Skill Market]' },
  language: 'auto',
  catalog: null,
  callers: ['*'],
  curators: [],
  reviewers: [],
  assurance: 'light',
  requires: null,
  labels: {},
  withdrawn: [],
  erased: [],
  license: 'CC-BY-4.0',
  site: { title: null, url: null },
};
