// Finds the installed copies of market skills.

import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { messageOf, UsageError } from '../../../contract/error.ts';
import { SKILL_FILE } from '../../../contract/package.ts';
import { compareText } from '../../../contract/text.ts';
import type { Installation, PluginClient } from '../../../market/lookup/audit/advice.ts';
import { type Copy, readCopy } from '../../../market/lookup/audit/copy.ts';
import { BRANCH_PATHS } from '../../../market/publish/agent-files/paths.ts';
import { readSkillText } from './contents.ts';
import { homePlaces, inHome, PLUGIN_FOLDERS, type Place, projectPlaces } from './places.ts';

export interface Installed {
  /** With no link in it. */
  path: string;
  copy: Copy;
  installation: Installation;
  /** Whether it was reached without following a link. */
  isInside: boolean;
  /** The links to it that lie in the skill folders. */
  links: Set<string>;
}

const PASSED_OVER = ['.git', 'node_modules'];
/** How deep a linked group of skills is searched. */
const GROUP_LEVELS = 2;
/** Claude Code keeps a replaced plugin for some days, with this mark, and no longer loads it. */
const ORPHAN_MARK = '.orphaned_at';
const NOT_THERE = ['ENOENT', 'ENOTDIR', 'ELOOP'];

function placesIn(dir: string): Place[] {
  const path = resolve(dir);
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(
      `${dir} is not a folder. Name a project, a folder of skills, or one skill's folder.`,
    );
  if (!existsSync(join(path, SKILL_FILE))) return [{ base: path, path: '.' }, ...projectPlaces(path)];
  return [{ base: dirname(path), path: basename(path) }, ...projectPlaces(path)];
}

function namesBelow({ base, path }: Place, folder: string): string[] | null {
  const root = existsSync(join(base, path)) && realpathSync(join(base, path)) + sep;
  return root && folder.startsWith(root) ? folder.slice(root.length).split(sep) : null;
}

function installationOf(folder: string, links: Set<string>): Installation {
  const plugins = Object.entries(PLUGIN_FOLDERS).flatMap(([client, path]) => {
    const names = namesBelow(inHome(path), folder);
    return names ? { client: client as PluginClient, names } : [];
  });
  return {
    isGlobal: homePlaces().some((place) => [folder, ...links].some((path) => namesBelow(place, path))),
    plugin: plugins[0] ?? null,
  };
}

export function findInstalled(dirs: readonly string[], onError: (message: string) => void): Installed[] {
  const found = new Map<string, Omit<Installed, 'installation'>>();
  const searched = new Set<string>();

  /** A link is followed to a skill, as an agent's folder or to a group in one, and never on into the rest of the disk. */
  function visit(route: string, mayBeLink: boolean, isPlugins: boolean, levels = Infinity): void {
    try {
      const path = realpathSync(route);
      const isLink = lstatSync(route).isSymbolicLink();
      const text = readSkillText(path);
      const copy = found.get(path)?.copy ?? (text === null ? null : readCopy(text));
      if (isPlugins && existsSync(join(path, ORPHAN_MARK))) return;
      if (copy) {
        const known = found.get(path) ?? { path, copy, isInside: false, links: new Set<string>() };
        known.isInside ||= path === route;
        if (isLink && realpathSync(dirname(route)) === dirname(route)) known.links.add(route);
        found.set(path, known);
      }
      const isGroup = isLink && !mayBeLink && text === null && basename(dirname(route)) === 'skills';
      const below = isLink && !mayBeLink ? Math.min(levels, isGroup ? GROUP_LEVELS : 0) : levels;
      if (below === 0 || searched.has(route)) return;
      searched.add(route);
      // A checkout of the install branch holds each skill a second time, as a plugin.
      const isBranch = existsSync(join(route, BRANCH_PATHS.marketplace));
      const passedOver = isBranch ? [...PASSED_OVER, BRANCH_PATHS.plugins] : PASSED_OVER;
      for (const entry of readdirSync(route, { withFileTypes: true })) {
        if ((entry.isDirectory() || entry.isSymbolicLink()) && !passedOver.includes(entry.name))
          visit(join(route, entry.name), entry.name === 'skills' && path === route, isPlugins, below - 1);
      }
    } catch (error) {
      if (!NOT_THERE.includes((error as NodeJS.ErrnoException).code ?? ''))
        onError(`Cannot read ${route} (${messageOf(error)}). Any skill in it was not audited.`);
    }
  }

  const places =
    dirs.length > 0 ? dirs.flatMap(placesIn) : [...projectPlaces(process.cwd()), ...homePlaces()];
  const claudePlugins = inHome(PLUGIN_FOLDERS.claude);
  for (const { base, path } of places) {
    const isPlugins = base === claudePlugins.base && path === claudePlugins.path;
    if (existsSync(base)) visit(join(realpathSync(base), path), true, isPlugins);
  }
  return [...found.values()]
    .sort((a, b) => compareText(a.path, b.path))
    .map((each) => ({ ...each, installation: installationOf(each.path, each.links) }));
}
