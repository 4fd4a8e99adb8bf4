/** The line of a key, or else the first. */
export const keyLine = (yaml: string, key: string): number =>
  Math.max(
    0,
    yaml.split('\n').findIndex((line) => line.trimStart().startsWith(`${key}:`)),
  ) + 1;
