// A run may hold an older configuration than the branch has seen, and must not undo a takedown.
import { ForgeError, messageOf } from '../../../contract/error.ts';
import { CONFIG_PATH } from '../../../contract/settings/config.ts';
import { parseConfig } from '../../../contract/settings/config-parse.ts';
import type { Settings } from '../../../contract/settings/settings.ts';
import type { InstallNote } from '../../../contract/store/install.schema.ts';
import { toText } from '../../../contract/text.ts';
import { DEFAULT_BRANCH } from '../../store/git-remote.ts';
import { withTree } from '../../store/git-tree.ts';
import type { RemoteBranch } from '../../store/remote-branch.ts';

export type Listed = Pick<InstallNote, 'withdrawn' | 'erased'>;

const NONE: Listed = { withdrawn: [], erased: [] };

const filtered = (listed: Listed, keeps: (number: number, key: keyof Listed) => boolean): Listed => ({
  withdrawn: listed.withdrawn.filter((number) => keeps(number, 'withdrawn')),
  erased: listed.erased.filter((number) => keeps(number, 'erased')),
});

const namesIn = ({ withdrawn, erased }: Listed): string =>
  [...new Set([...withdrawn, ...erased])].map((number) => `#${number}`).join(', ');

async function listedOnDefaultBranch(remote: RemoteBranch, path: string): Promise<Listed> {
  const file = await withTree({ ...remote, branch: DEFAULT_BRANCH }, (tree) => tree.read(path));
  const config = file ? parseConfig(toText(file), path).config : NONE;
  if (!config) throw new ForgeError(`Its ${path} has a fault.`);
  return config;
}

/** Of the takedowns that the branch has and the settings lack, those that stay. Only a full run lifts any. */
export async function stillListed(
  last: Listed | null,
  { settings, remote, isFull }: { settings: Settings; remote: RemoteBranch; isFull: boolean },
): Promise<{ kept: Listed; warnings: string[] }> {
  const { config, configPath = CONFIG_PATH } = settings;
  const dropped = filtered(last ?? NONE, (number, key) => !config[key].includes(number));
  if (!isFull || !namesIn(dropped)) return { kept: dropped, warnings: [] };
  const keeping = (kept: Listed, why: string): { kept: Listed; warnings: string[] } => ({
    kept,
    warnings: namesIn(kept) ? [`Kept off the install branch: ${namesIn(kept)}. ${why}`] : [],
  });
  return listedOnDefaultBranch(remote, configPath).then(
    (now) =>
      keeping(
        filtered(dropped, (number, key) => now[key].includes(number)),
        `The default branch's ${configPath} lists that, though this run's configuration does not.`,
      ),
    (error) =>
      keeping(
        dropped,
        `The next full sync asks the default branch again whether that is meant. ${messageOf(error)}`,
      ),
  );
}
