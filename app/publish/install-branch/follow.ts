// Brings the install branch into step with the store.
import { ForgeError } from '../../../contract/error.ts';
import { PATHS } from '../../../contract/published/publication.ts';
import type { Settings } from '../../../contract/settings/settings.ts';
import { branchFiles } from '../../../market/publish/agent-files/branch.ts';
import { fitsBranch } from '../../../market/publish/agent-files/branch-fit.ts';
import { BRANCH_PATHS } from '../../../market/publish/agent-files/paths.ts';
import { type Draft, type RemoteTree, withTree } from '../../store/git-tree.ts';
import { ForeignBranchError, isMarked, noteOn, TOP_NAMES, withNote } from '../../store/install-branch.ts';
import { type MarketStore, withStore } from '../../store/market-store.ts';
import type { RemoteBranch } from '../../store/remote-branch.ts';
import { SecretRefusedError, type Storage } from '../../store/storage.ts';
import { stillListed } from './listed.ts';
import { type Following, type Plan, planFor } from './plan.ts';

export interface Followed {
  branch: string;
  pushed: boolean;
  warnings: string[];
}

interface Options {
  storage: Storage;
  settings: Settings;
  isFull: boolean;
}

const MAX_RACES = 12;
/** GitHub names only a few secrets at a time. After so many refusals, nothing new is offered. */
const MAX_REFUSALS = 6;

/** Null if the store has no install branch. `open` is a checkout that the caller has already. */
export async function followStore(options: Options, open?: MarketStore): Promise<Followed | null> {
  const { storage } = options;
  const done = { pushed: false, warnings: [] as string[] };
  const attempt = async (store: MarketStore): Promise<Followed | null | 'again'> => {
    const install = store.manifest?.synced ? store.manifest.install : undefined;
    if (!install || !storage.onRemote) return null;
    const remote = storage.onRemote();
    return withTree({ ...remote, branch: install.branch }, async (tree) => {
      const outcome = await update(tree, { ...options, store, install, remote }, done);
      return outcome === 'again' ? outcome : { branch: install.branch, ...done };
    });
  };
  for (let races = 0; races < MAX_RACES; races++) {
    const outcome = await (open && races === 0
      ? attempt(open)
      : withStore(storage, { readOnly: true, threads: options.isFull ? undefined : [] }, attempt));
    if (outcome !== 'again') return outcome;
  }
  throw new ForgeError(
    `Other runs changed the store ${MAX_RACES} times while this one wrote the install branch. The next run brings it into step.`,
  );
}

async function update(
  tree: RemoteTree,
  following: Following & { remote: RemoteBranch },
  done: Omit<Followed, 'branch'>,
): Promise<'done' | 'again'> {
  const { store, install } = following;
  if (!(await isMarked(tree))) throw new ForeignBranchError(install.branch);
  const last = await noteOn(tree);
  const { kept, warnings } = await stillListed(last, following);
  const plan = await planFor(following, last, kept);
  if (!plan) return 'done';
  const refused = new Set<string>();
  for (let refusals = 0; ; refusals++) {
    const draft = await draftOf(tree, plan, refused);
    done.warnings = [...warnings, ...warningsOf(plan, refused)];
    if (draft.isEmpty && !plan.isNoteStale) return 'done';
    // The branch was fetched first, so whatever it holds came from a store no newer than this one.
    if (await store.isOvertaken()) return 'again';
    try {
      if ((await draft.push()) === 'lost-race') return 'again';
      done.pushed = true;
      // A newer run may have looked before this push, and found nothing to take down.
      return (await store.isOvertaken()) ? 'again' : 'done';
    } catch (error) {
      if (!(error instanceof SecretRefusedError)) throw error;
      const named = error.paths.map((path) =>
        path.split('/').slice(0, 2).join('/').replace(BRANCH_PATHS.plugins, BRANCH_PATHS.skills),
      );
      const fresh = await freshIn(draft, refused);
      if (fresh.length === 0) throw error;
      const blamed = fresh.filter((path) => named.includes(path));
      for (const path of blamed.length > 0 && refusals < MAX_REFUSALS ? blamed : fresh) refused.add(path);
    }
  }
}

/** The skills' folders and statuses that a draft adds or changes. */
async function freshIn(draft: Draft, refused: ReadonlySet<string>): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of [BRANCH_PATHS.skills, BRANCH_PATHS.statuses])
    paths.push(...(await draft.changedIn(folder)).map((name) => `${folder}/${name}`));
  return paths.filter((path) => !refused.has(path));
}

/** A skill that was `refused` is left out, and a status loses its reason, the only words in it. */
async function draftOf(tree: RemoteTree, plan: Plan, refused: ReadonlySet<string>): Promise<Draft> {
  const { meta, replaced, note } = plan;
  const bundles = plan.bundles.filter(
    ({ snapshot }) => fitsBranch(snapshot.files) && !refused.has(BRANCH_PATHS.skill(snapshot.name)),
  );
  const statuses = new Map(
    [...plan.statuses].map(([number, status]) => [
      number,
      refused.has(PATHS.status(number)) ? { ...status, reason: null } : status,
    ]),
  );
  const earlier = replaced
    ? { replaced, marketplace: String(await tree.read(BRANCH_PATHS.marketplace)) }
    : undefined;
  return tree.draft(
    {
      ...branchFiles({ bundles, statuses, meta }, earlier),
      removed:
        replaced?.flatMap((name) => [BRANCH_PATHS.skill(name), BRANCH_PATHS.plugin(name)]) ?? TOP_NAMES,
    },
    withNote('Follow the market', note),
  );
}

function warningsOf({ bundles }: Plan, refused: ReadonlySet<string>): string[] {
  return [
    ...bundles.flatMap(({ snapshot: { id, files } }) =>
      fitsBranch(files)
        ? []
        : `${id} is not on the install branch: it has a file that git or a client would obey there, such as .gitattributes or .claude-plugin.`,
    ),
    ...[...refused].map(
      (path) =>
        `Push protection found a secret, so the install branch lacks ${path.endsWith('.json') ? `the reason in ${path}` : path}. A full sync tries it again.`,
    ),
  ];
}
