// What `audit` says of installed skills.

export const AUDIT_WORDS = {
  statuses: {
    current: 'current',
    outdated: 'outdated',
    edited: 'edited',
    deprecated: 'deprecated',
    recalled: 'recalled',
    unknown: 'unknown',
  },
  causes: {
    withdrawn: 'It was withdrawn. Do not use it.',
    blocked: 'The market blocked it. Do not use it.',
    erased: 'The market erased it. Do not use it.',
    yanked: 'This version was yanked. Do not use it.',
    recalled: 'This version was recalled. Do not use it.',
    unlisted: 'Its market does not vouch for this version. Find out where it came from before you use it.',
    noHashes:
      'It names the newest version, which is not recalled. Its market publishes no hashes for it, so an edit cannot be ruled out.',
    unread: 'A market could not be read, so a recall cannot be ruled out. See the error.',
  },
  reason: (text: string): string => `Reason given: “${text}”`,
  deprecated: 'It can still be used, but is no longer recommended.',
  edited: 'Its files differ from those that the market accepted.',
  update: (version: number, command: string): string => `Get version ${version}: ${command}`,
  restore: (version: number, command: string): string =>
    `To replace it with version ${version}, and lose the changes: ${command}`,
  notOffered: (version: number): string => `Version ${version} is newer, but is not offered for install.`,
  successorShown: (id: string, command: string): string =>
    `Its successor is ${id}. Read about it: ${command}`,
  successorAt: (id: string, url: string): string => `Its successor is ${id}. Read about it at ${url}`,
  removal: {
    possible: 'To delete it, run `skill-market audit` on this folder with --remove.',
    done: 'Deleted.',
    edited: 'It was edited, so --remove leaves it. Save what you need, then delete it yourself.',
    unproven: 'It may have been edited, so --remove leaves it. Look it over, then delete it yourself.',
    linked: 'It lies behind a link that leaves the skill folders, so --remove leaves it. Delete it yourself.',
  },
  plugin: 'It came with a plugin or extension. Update or uninstall that too, or it may come back.',
  nothing: 'No skill from a market is installed in these folders.',
  count: (count: number, status: string): string => `${count} ${status}`,
  total: (count: number, counts: string): string =>
    `${count} market skill${count === 1 ? '' : 's'}: ${counts}.`,
};
