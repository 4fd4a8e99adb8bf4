/** GitHub's actions, each by the commit of a release: a tag can move, and an organisation may forbid one. */
export const PINNED = {
  checkout: 'actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0',
  configurePages: 'actions/configure-pages@45bfe0192ca1faeb007ade9deae92b16b8254a0d # v6.0.0',
  uploadArtifact: 'actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0',
  uploadPages: 'actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0',
};

export const isPinned = (action: string): boolean => /@[0-9a-f]{40}$/.test(action);

/** What any `init` has written. When a pin above moves, its old value belongs here. */
const OURS = [
  ...Object.values(PINNED),
  'actions/checkout@v6',
  'actions/configure-pages@v6',
  'actions/deploy-pages@v5',
  'actions/upload-artifact@v7',
  'actions/upload-pages-artifact@v5',
];

const GITHUB_ACTION = /(?<=uses: )['"]?(actions\/[^@\s]+)@.*/g;

/** The workflow, with each of GitHub's actions as its user pinned it in the file that it replaces. */
export function withUsersPins(workflow: string, present: string): string {
  const theirs = [...present.matchAll(GITHUB_ACTION)].filter(([pin]) => !OURS.includes(pin));
  return workflow.replace(GITHUB_ACTION, (pin, name) => theirs.find((each) => each[1] === name)?.[0] ?? pin);
}
