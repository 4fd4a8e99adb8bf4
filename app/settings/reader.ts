import { ForgeError } from '../../contract/error.ts';

/** Trying again is useless until someone changes the settings. */
export class SettingsError extends ForgeError {}

/** A file whose size is known before it is read. */
export interface FoundFile {
  path: string;
  size: number;
  /** Git's id of the content, if it comes from GitHub. */
  sha?: string;
  read: () => Promise<Uint8Array>;
  /** Only the first bytes, where they can be had without the rest. */
  readStart?: (bytes: number) => Promise<Uint8Array>;
}

/** A repository's files, on the disk or on GitHub. What a reader will not read, it refuses with a SettingsError. */
export interface FileReader {
  /** Where the configuration is, unless another is named. */
  configPath: string;
  /** What to do about a catalogue that is not there. */
  missingCatalogFix: string;
  find(path: string): Promise<FoundFile | 'folder' | null>;
  markdownUnder(folder: string): Promise<FoundFile[]>;
  /** Where the `catalog` key of `configFile` leads. */
  catalogPath(key: string, configFile: string): string;
}
