import { readFile, stat } from 'node:fs/promises';
import { ForgeError, messageOf } from '../../contract/error.ts';
import type { Export } from '../../contract/imports/export.schema.ts';
import { itemsIn, parseExport } from '../../contract/imports/export-parse.ts';
import { mayWrite } from '../../contract/imports/roles.ts';
import { cannotBeUsed } from '../../contract/located/finding-list.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { compareText, foldName, toText } from '../../contract/text.ts';
import type { Thread } from '../../contract/thread.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { Continuity } from './export-continuity.ts';
import { exportedThread } from './export-threads.ts';
import type { Category, Sighting, ThreadSource } from './source.ts';

export const MAX_EXPORT_BYTES = 256 * 2 ** 20;
const PAGE_SIZE = 100;

/** The threads of an export file, which is always the whole market. */
export async function openExport(file: string): Promise<ThreadSource> {
  const exported = await readExport(file);
  const url = repositoryUrl(exported);
  const threads = itemsIn(exported.discussions)
    .map((discussion) => exportedThread(discussion, url))
    .sort((a, b) => a.number - b.number);
  const byNumber = new Map(threads.map((thread) => [thread.number, thread]));
  const discussions = new Map(itemsIn(exported.discussions).map((each) => [each.number, each]));
  const followed = new Map<number, Thread>();
  const roles = new Map(
    Object.entries(exported.permissions ?? {}).map(([login, role]) => [foldName(login), role]),
  );
  const read: ThreadSource['read'] = async (numbers) =>
    numbers.map((number) => {
      const thread = followed.get(number) ?? byNumber.get(number);
      return thread ? { number, status: 'read', thread } : { number, status: 'gone' };
    });
  return {
    isWholeMarket: true,
    exported: {
      hasPermissions: roles.size > 0,
      start() {
        followed.clear();
        return threads.map(sightingOf);
      },
      async follow(record, entersMarket) {
        const [discussion, thread] = [discussions.get(record.number), byNumber.get(record.number)];
        // Of a thread that was only imported, or is erased, no post is known.
        if (!discussion || !thread || record.source === 'unread' || isErased(record)) return [];
        const continuity = new Continuity(discussion, thread, record, entersMarket(thread));
        followed.set(record.number, await continuity.follow());
        return continuity.faults;
      },
    },
    survey: async (since) => ({
      repository: { name: exported.repository, id: null, url },
      viewer: null,
      categories: categoriesOf(exported),
      newest:
        threads
          .map(({ updatedAt }) => updatedAt)
          .sort(compareText)
          .at(-1) ?? null,
      changed: since === null ? [] : threads.filter(({ updatedAt }) => updatedAt >= since).map(sightingOf),
    }),
    read,
    glance: read,
    isInReserve: async () => false,
    // A file costs nothing to read again and may have been replaced, so a sweep always starts over.
    async *sweep(categories, { wanted }) {
      const names = categories.map(foldName);
      const listed = threads.filter(({ category }) => names.includes(foldName(category)));
      for (let done = 0; done < listed.length; ) {
        const page = listed.slice(done, done + PAGE_SIZE);
        done += page.length;
        yield {
          answers: page.filter(wanted).map((thread) => ({
            number: thread.number,
            status: 'read',
            thread: followed.get(thread.number) ?? thread,
          })),
          resume: '',
          progress: { done, total: listed.length },
        };
      }
    },
    canWrite: async (login) => mayWrite(roles.get(foldName(login)) ?? 'none'),
  };
}

const isErased = ({ title, ledger }: ThreadRecord): boolean =>
  title.text === '' && standingOf(ledger).status === 'erased';

const sightingOf = ({ number, title, category, updatedAt }: Thread): Sighting => ({
  number,
  title,
  category,
  updatedAt,
});

async function readExport(file: string): Promise<Export> {
  const { exported, findings } = parseExport(toText(await readBytes(file)), file);
  if (exported) return exported;
  throw new ForgeError(cannotBeUsed('export', findings));
}

async function readBytes(file: string): Promise<Buffer> {
  try {
    if ((await stat(file)).size <= MAX_EXPORT_BYTES) return await readFile(file);
  } catch (error) {
    throw new ForgeError(
      `The export ${file} cannot be read (${messageOf(error)}). Give --from the path of a JSON file.`,
    );
  }
  throw new ForgeError(
    `The export ${file} is larger than ${MAX_EXPORT_BYTES / 2 ** 20} MB. Leave out the other categories, or read from GitHub with --repo.`,
  );
}

/** The discussions' own addresses say which server they are from. */
function repositoryUrl({ repository, discussions }: Export): string {
  const address = itemsIn(discussions).find(({ url }) => url && URL.canParse(url))?.url;
  return `${address ? new URL(address).origin : 'https://github.com'}/${repository}`;
}

function categoriesOf({ discussions }: Export): Category[] {
  const categories = itemsIn(discussions).map(({ category: { name, slug, id } }): [string, Category] => [
    foldName(name),
    { name, slug: slug ?? foldName(name).replace(/[^\p{L}\p{N}]+/gu, '-'), ...(id && { id: String(id) }) },
  ]);
  const withIds = categories.filter(([, { id }]) => id);
  return [...new Map([...categories, ...withIds]).values()];
}
