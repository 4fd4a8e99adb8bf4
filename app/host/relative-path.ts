import { relative, sep } from 'node:path';

/** With forward slashes on every system, as git and GitHub name files. */
export const relativePath = (root: string, file: string): string => relative(root, file).replaceAll(sep, '/');
