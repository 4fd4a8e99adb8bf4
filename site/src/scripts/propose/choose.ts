// From what was dropped or picked to the files that are worth opening.
import { MAX_LISTED_ENTRIES, MAX_PATH_DEPTH, type PackageProblem } from '../../../../contract/package.ts';
import { chooseFiles, isPassedOver, type Listed, litterIn } from '../../../../market/folder/listing.ts';

export type Chosen = { name: string } & (
  | { file: File }
  | { files: { path: string; file: File }[]; passedOver: string[] }
  | { problem: PackageProblem }
);

/** Asking for a size costs a visit to the disk, so a folder is first judged by its names. */
interface Entry extends Listed {
  open?: () => Promise<File>;
}

async function folderOf(name: string, entries: Entry[]): Promise<Chosen> {
  const listing = chooseFiles(entries);
  if ('problem' in listing) return { name, ...listing };
  const files = listing.chosen.flatMap(({ path, open }) => open?.().then((file) => ({ path, file })) ?? []);
  return { name, files: await Promise.all(files), passedOver: litterIn(entries) };
}

export async function picked(files: File[]): Promise<Chosen> {
  const [first] = files;
  if (first && files.length === 1 && !first.webkitRelativePath) return { name: first.name, file: first };
  const entries = files.map((file): Entry => {
    const path = file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name;
    return { path, kind: 'file', size: 0, open: async () => file };
  });
  // A picker lists all that is in `.git`, which a walk does not enter.
  const litter = litterIn(entries).map((path): Entry => ({ path, kind: 'file', size: 0 }));
  const name = first?.webkitRelativePath.split('/')[0] || files.map((file) => file.name).join(', ');
  return folderOf(name, [...entries.filter((entry) => !isPassedOver(entry)), ...litter]);
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return;
    yield* some;
  }
}

/** Level by level, so that SKILL.md is seen before a limit ends the walk. */
async function walk(top: AsyncIterable<FileSystemEntry> | FileSystemEntry[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  const folders = [{ children: top, prefix: '', depth: 0 }];
  for (const { children, prefix, depth } of folders) {
    for await (const child of children) {
      const entry: Entry = {
        path: prefix + child.name,
        kind: isFolder(child) ? 'folder' : 'file',
        size: 0,
        open: () => new Promise((resolve, reject) => (child as FileSystemFileEntry).file(resolve, reject)),
      };
      if (entries.push(entry) > MAX_LISTED_ENTRIES) return entries;
      if (isFolder(child) && !isPassedOver(entry) && depth <= MAX_PATH_DEPTH) {
        folders.push({ children: childrenOf(child), prefix: `${entry.path}/`, depth: depth + 1 });
      }
    }
  }
  return entries;
}

/** Must be called during the drop, after which the browser takes the items back. */
export async function dropped({ items, files }: DataTransfer): Promise<Chosen> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.find(isFolder);
  if (!folder) return picked([...files]);
  const name = entries.map((entry) => entry.name).join(', ');
  return folderOf(name, await walk(entries.length === 1 ? childrenOf(folder) : entries));
}
