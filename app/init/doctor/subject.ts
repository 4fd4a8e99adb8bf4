import { ForgeError, messageOf } from '../../../contract/error.ts';
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { parseConfig } from '../../../contract/settings/config-parse.ts';
import { STORE_PATHS } from '../../../contract/store/layout.ts';
import type { Manifest } from '../../../contract/store/manifest.schema.ts';
import type { Language } from '../../../contract/terms.ts';
import { parseOrNull } from '../../../contract/text.ts';
import { DOCTOR_MESSAGES } from '../../../market/words/tables/doctor.ts';
import type { GitHubEnvironment } from '../../sources/github/environment.ts';
import { type Finding, unchecked } from './finding.ts';
import { type Installed, readInstalled } from './installed.ts';
import { Reader, Unseen } from './reader.ts';

export interface Given {
  /** OWNER/NAME. */
  name: string;
  environment: GitHubEnvironment;
  language: Language;
  /** From `--config`, in place of the one on GitHub. */
  config: Config | undefined;
  /** Where doctor runs, if that is a clone of the repository, and the flags that `init` would get there. */
  clone:
    | { cwd: string; root: string; flags: { repo?: string; config?: string; catalog?: string } }
    | undefined;
}

export class BadConfig extends ForgeError {}

/** The repository under examination: what several checks need to know, each part read once. */
export class Subject {
  readonly given: Given;
  readonly github: Reader;
  readonly words: (typeof DOCTOR_MESSAGES)[Language];
  /** The repository's page. */
  readonly home: string;
  #installed: Promise<Installed> | undefined;

  constructor(given: Given) {
    this.given = given;
    this.github = new Reader(given.name, given.environment);
    this.words = DOCTOR_MESSAGES[given.language];
    this.home = `${given.environment.serverUrl}/${given.name}`;
  }

  installed(): Promise<Installed> {
    this.#installed ??= readInstalled(this.github);
    return this.#installed;
  }

  async config(): Promise<Config> {
    if (this.given.config) return this.given.config;
    const { configPath } = await this.installed();
    const text = await this.github.file(configPath);
    if (text === null && configPath === CONFIG_PATH) return DEFAULT_CONFIG;
    const config = text !== null && parseConfig(text, configPath).config;
    if (!config) throw new BadConfig(this.words.config.needed);
    return config;
  }

  /** The store's own description, in whichever format. Null before the first sync. */
  async manifest(): Promise<Partial<Manifest> | null> {
    const text = await this.github.file(STORE_PATHS.manifest, (await this.installed()).stateBranch);
    return parseOrNull(text ?? '') as Partial<Manifest> | null;
  }

  /** Whatever goes wrong in one look is its own finding, and stops no other. */
  async attempt(what: string, look: () => Promise<Finding | Finding[]>, url?: string): Promise<Finding[]> {
    try {
      return [await look()].flat();
    } catch (error) {
      return [unchecked([what, this.#obstacle(error)], url)];
    }
  }

  #obstacle(error: unknown): string {
    const { unseen } = this.words;
    if (!(error instanceof Unseen)) return messageOf(error);
    if (!this.given.environment.token) return unseen.noToken(error.permission);
    if (error.status === 401) return unseen.badToken;
    return (error.status === 404 ? unseen.notFound : unseen.refused)(error.permission);
  }
}
