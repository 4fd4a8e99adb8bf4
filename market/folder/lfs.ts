import { type PackageFile, refused, type Unpacked } from '../../contract/package.ts';
import { toText } from '../../contract/text.ts';

const MAX_POINTER_BYTES = 1024;
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:[\da-f]{64}\r?\n/;

/** A tree, a clone and GitHub's "Download ZIP" can all hold Git LFS's pointer in place of the file. */
export function unlessPointers(files: PackageFile[]): Unpacked {
  const pointer = files.find(({ bytes }) => bytes.length < MAX_POINTER_BYTES && POINTER.test(toText(bytes)));
  return pointer ? refused('lfs-pointer', pointer.path) : { files };
}
