import { isAbsolute, relative, sep } from 'node:path';

/** Whether `path` is `folder` itself or lies under it. */
export function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
