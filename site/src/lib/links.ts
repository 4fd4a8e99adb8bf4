import { sha256 } from '../../../contract/text.ts';
import { local } from './base.ts';

const PLAIN_NAME = /^[A-Za-z0-9][\w.-]{0,80}[A-Za-z0-9]$/;

/** A folder name for a login or a caller's id, which may hold anything. */
export const folderName = (name: string): string =>
  PLAIN_NAME.test(name) && !/\.\.|\.html$/.test(name) ? name : `~${sha256(name).slice(0, 16)}`;

export const editionName = (version: number | null): string => (version === null ? 'draft' : `v${version}`);

/** Never the file's own name, by which a host or a client might take the page for that file. */
export const filePageName = (path: string): string => sha256(path).slice(0, 12);

export const SECTIONS = {
  browse: local(),
  graph: local('graph/'),
  contributors: local('contributors/'),
  guide: local('how-it-works/'),
  propose: local('propose/'),
  pack: local('pack/'),
  queue: local('queue/'),
};
export type Section = keyof typeof SECTIONS;

export const links = {
  skill: (id: string): string => local(`${id}/`),
  history: (id: string): string => local(`${id}/history/`),
  version: (id: string, version: number): string => local(`${id}/v${version}/`),
  file: (id: string, version: number | null, path: string): string =>
    local(`${id}/${editionName(version)}/files/${filePageName(path)}/`),
  contributor: (login: string): string => local(`contributor/${folderName(login)}/`),
  caller: (id: string): string => local(`caller/${folderName(id)}/`),
  filter: (name: string, value: string): string =>
    `${local()}?${new URLSearchParams({ [name]: value, exact: name })}`,
  guide: (section: string): string => `${SECTIONS.guide}#${section}`,
};

/** An address taken from data. Anything but http(s) gives no link. A host may hold a quote: see `attribute`. */
export const outside = (url: string): string | undefined =>
  /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href.replaceAll('"', '%22') : undefined;

export const knowsItsAddress = Boolean(import.meta.env.SITE);

/** A local address in full, if the site knows where it is served. */
export const absolute = (address: string): string =>
  knowsItsAddress ? new URL(address, import.meta.env.SITE).href : address;
