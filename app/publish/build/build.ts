import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ForgeError } from '../../../contract/error.ts';
import type { Publication } from '../../../contract/published/publication.ts';
import type { Settings } from '../../../contract/settings/settings.ts';
import type { Storage } from '../../store/storage.ts';
import { loadPublication } from '../load.ts';
import type { Installed } from './install.ts';
import { normaliseSiteUrl } from './site-url.ts';
import { writeSite } from './write-site.ts';

export interface BuildOptions {
  storage: Storage;
  settings: Settings;
  out: string;
  /** Where the site will be served. By default `site.url` of the configuration; null for any host's root. */
  siteUrl?: string | null;
  /** Leaves the pages out. */
  dataOnly?: boolean;
  /** The text of marketBuild.json, by which a deploy is checked. */
  stamp?: string;
}

export interface BuildReport extends Installed {
  out: string;
  siteUrl: string | null;
  skills: number;
}

/** Writes a store's published JSON, its files for agents and its site. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  const { storage, settings, siteUrl: address = settings.config.site.url, dataOnly = false } = options;
  const siteUrl = address === null ? null : normaliseSiteUrl(address);
  const out = resolve(options.out);
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new ForgeError(`${out} is a file. Give --out a folder.`);
  }
  const config = { ...settings.config, site: { ...settings.config.site, url: siteUrl } };
  const load = (): Promise<Publication> => loadPublication(storage, { ...settings, config });
  return { out, siteUrl, ...(await writeSite(load, { out, siteUrl, dataOnly, stamp: options.stamp })) };
}
