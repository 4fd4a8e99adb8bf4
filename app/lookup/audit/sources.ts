// A market as an audit reads it: a site, a folder or an install branch.
import { existsSync, readdirSync } from 'node:fs';
import { ForgeError } from '../../../contract/error.ts';
import type { ReadableStatus } from '../../../contract/published/audit.schema.ts';
import { isReadableStatus } from '../../../contract/published/audit.validators.ts';
import { PATHS } from '../../../contract/published/publication.ts';
import type { ReadableIndex } from '../../../contract/published/readable.schema.ts';
import { INSTALL_BRANCH } from '../../../contract/store/layout.ts';
import { parseOrNull, toText } from '../../../contract/text.ts';
import type { Outlet } from '../../../market/lookup/audit/advice.ts';
import type { Copy } from '../../../market/lookup/audit/copy.ts';
import { statusInIndex } from '../../../market/lookup/audit/judge.ts';
import { readIndex } from '../../../market/lookup/read.ts';
import type { RemoteBranch } from '../../store/remote-branch.ts';
import { originAt } from '../location.ts';
import { READ_LIMITS } from '../origin.ts';
import { readBranch } from './branch.ts';

export interface StatusSource {
  name: string;
  outletFor(copy: Copy): Promise<Outlet>;
  /** What it has under the copy's number, which may be of another repository. */
  statusFor(copy: Copy): Promise<ReadableStatus | null>;
  /** Whose market it is. Null if it does not say. Throws if it is no market. */
  repository(): Promise<string | null>;
}

const STATUS_LIMITS = { ...READ_LIMITS, bytes: 8 * 2 ** 20, totalMs: 30_000 };

/** Makes each thing once. */
export function remembered<Value>(make: (key: string) => Value): (key?: string) => Value {
  const known = new Map<string, Value>();
  return (key = '') => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

function parseStatus(bytes: Uint8Array, where: string): ReadableStatus {
  const value = bytes.length <= STATUS_LIMITS.bytes && parseOrNull(toText(bytes));
  if (isReadableStatus(value)) return value;
  throw new ForgeError(`${where} is not a skill's status. Check the market's address.`);
}

export function publishedSource(location: string): StatusSource {
  const origin = originAt(location, STATUS_LIMITS);
  const read = remembered(async (path) => (await origin.read(path))?.bytes);
  const name = origin.url ?? location;
  const asked = new Set<string>();

  async function statusAt(path: string): Promise<ReadableStatus | null> {
    asked.add(path);
    const bytes = await read(path);
    return bytes ? parseStatus(bytes, origin.locate(path)) : null;
  }

  /** Any status tells whose market it is, and spares us its large index. */
  async function anyStatus(): Promise<ReadableStatus | null> {
    const folder = origin.locate('status');
    const listed = origin.url === null && existsSync(folder) ? readdirSync(folder) : [];
    for (const path of [...asked, ...listed.map((file) => `status/${file}`)]) {
      const status = path.endsWith('.json') && (await statusAt(path));
      if (status) return status;
    }
    return null;
  }

  const index = remembered(async (): Promise<ReadableIndex> => {
    const file = await originAt(location, READ_LIMITS).read(PATHS.index);
    if (file) return readIndex(file.bytes, origin.locate(PATHS.index));
    throw new ForgeError(
      `There is no skill market at ${name}. Name a market's site, its built folder, a checkout of its install branch, or OWNER/REPO#BRANCH.`,
    );
  });

  return {
    name,
    async outletFor(copy) {
      // Only a built folder's index is read for this, as that costs no download.
      const built = origin.url === null && (await index().catch(() => null));
      return built
        ? { site: built.meta.siteUrl ?? copy.site, branch: built.meta.installBranch ?? null }
        : { site: origin.url, branch: INSTALL_BRANCH };
    },
    async statusFor({ number }) {
      const status = await statusAt(PATHS.status(number));
      return status || (await anyStatus()) ? status : statusInIndex(await index(), number);
    },
    repository: async () => (await anyStatus())?.repository ?? (await index()).meta.repository ?? null,
  };
}

/** `numbers` are all that will be asked for, so that one fetch brings them. */
export function branchSource(name: string, target: RemoteBranch, numbers: readonly number[]): StatusSource {
  const files = remembered(() => readBranch(target, numbers));
  async function statusAt(path: string): Promise<ReadableStatus | null> {
    const bytes = (await files()).get(path);
    return bytes ? parseStatus(bytes, `${path} of ${name}`) : null;
  }
  return {
    name,
    outletFor: async () => ({ site: null, branch: target.branch }),
    statusFor: ({ number }) => statusAt(PATHS.status(number)),
    async repository() {
      const [first = ''] = (await files()).keys();
      const status = await statusAt(first);
      if (status) return status.repository;
      throw new ForgeError(
        `${name} is not there, or holds no skill's status. Name the market's install branch as OWNER/REPO#BRANCH.`,
      );
    },
  };
}
