/** What was found, and what to do about it. */
type Said = readonly [text: string, advice?: string];
const said = (...parts: Said): Said => parts;

const needs = (permission: string): string =>
  permission === 'Administration'
    ? 'an admin\'s token with read access to "Administration"'
    : `a token with read access to "${permission}" in this repository`;

export const DOCTOR_MESSAGES = {
  heading: (repository: string): string => `The skill market of ${repository}`,
  statuses: { ok: 'ok', fix: 'FIX', note: 'note', unchecked: 'not checked' },
  summary: ({ ok, fix, note, unchecked }: Record<'ok' | 'fix' | 'note' | 'unchecked', number>): string =>
    `${fix > 0 ? `To fix: ${fix}.` : unchecked > 0 ? 'Nothing to fix in what could be checked.' : 'Nothing to fix.'} Passed: ${ok}. Notes: ${note}. Not checked: ${unchecked}.`,
  nothingChecked: 'Nothing could be checked.',
  checks: {
    repository: 'The repository',
    config: 'The configuration',
    discussions: 'Discussions',
    category: 'The category',
    form: 'The proposal form',
    pages: 'The source of Pages',
    workflows: 'The workflows',
    outdated: 'Whether the workflows are up to date',
    branches: "The rules for the market's branches",
    runs: 'The last runs',
    site: 'Whether the site is behind the store',
  },
  unseen: {
    noToken: (permission: string): string =>
      `There is no token. Set GITHUB_TOKEN to ${needs(permission)}, such as the one from \`gh auth token\`.`,
    badToken:
      'GitHub does not accept the token: it is wrong, expired or revoked. Set GITHUB_TOKEN to a valid one.',
    refused: (permission: string): string => `GitHub refused this token. It takes ${needs(permission)}.`,
    notFound: (permission: string): string =>
      `GitHub answered "not found", as it also does to a token without access. It takes ${needs(permission)}.`,
  },
  repository: {
    found: (name: string, isPrivate: boolean) => said(`${name} is ${isPrivate ? 'private' : 'public'}.`),
    archived: said('The repository is archived, so nothing can be posted or pushed.', 'Unarchive it.'),
    renamed: (name: string) =>
      said(
        `The repository is now called ${name}.`,
        'Correct the git remote, and site.url in the configuration.',
      ),
  },
  config: {
    loads: said('The configuration can be used.'),
    broken: (path: string) =>
      said(
        `${path} is missing or cannot be used, so every run fails.`,
        'Correct what `skill-market check` finds in it, and push.',
      ),
    needed: 'Correct the configuration first.',
  },
  discussions: {
    on: said('Discussions are on.'),
    off: said('Discussions are off.', 'Turn them on, under Features.'),
  },
  category: {
    needsDiscussions: said('The category', 'Turn on Discussions first.'),
    found: (name: string) => said(`The category "${name}" exists.`),
    missing: (name: string) =>
      said(
        `There is no category "${name}".`,
        'Create it as an open-ended discussion, or correct `category` in the configuration.',
      ),
    kind: "The category's format",
    open: said('The category is open-ended: people without write access have proposed in it.'),
    questions: said(
      'The category is for questions and answers. That works, but GitHub shows proposals as unanswered.',
      'Change its format to "Open-ended discussion".',
    ),
    polls: said(
      'The category is for polls, which have no form.',
      'Create an open-ended discussion category in its place.',
    ),
    kindUnknown: said(
      "The category's format",
      'See that it is "Open-ended discussion", not "Announcement" or "Poll". The API shows that only through a proposal by someone without write access, and to a token that has it.',
    ),
  },
  form: {
    found: (path: string) => said(`The form ${path} matches the category.`),
    missing: (path: string) =>
      said(
        `The default branch has no form ${path}.`,
        'Run `skill-market init`, then commit and push the form.',
      ),
    misnamed: (path: string, wanted: string) =>
      said(
        `The form ${path} is not named after the category, so GitHub does not show it.`,
        `Rename it to ${wanted}.`,
      ),
    broken: (path: string) =>
      said(
        `The form ${path} is no YAML, or has no field to fill in.`,
        'Correct it, or delete it and run `skill-market init`.',
      ),
    slugUnknown: (path: string) =>
      said(
        `Whether the form ${path} matches the category`,
        'The form is there, but the category must be found first.',
      ),
    notAscii: (path: string) =>
      said(
        `Whether GitHub shows the form ${path}`,
        'The form is there, but a category whose name is not ASCII may get none. Start a discussion to see.',
      ),
  },
  pages: {
    fromActions: said('The source of Pages is "GitHub Actions".'),
    off: said('Pages is off.', 'Set its source to "GitHub Actions", then run the workflow.'),
    fromBranch: said(
      'The source of Pages is a branch.',
      'Set it to "GitHub Actions", then run the workflow.',
    ),
    embedded: said('The market does not deploy to Pages itself: it is part of your own site.'),
    notNeeded: said('Pages is not needed: the market is private, and is not published.'),
    exposed: (site: string) =>
      said(`The repository is private, but its market is still public at ${site}`, 'Unpublish the site.'),
    exposedInSite: (site: string) =>
      said(
        `The repository is private, but its market is still public at ${site}`,
        'Build and deploy your site without the market, or take the site down.',
      ),
    whetherExposed: "Whether the private repository's market is still public",
    onPurpose: said(
      'The repository is private, but its workflows publish the market. It is public unless its host restricts access.',
      'If that is not meant, run `skill-market init --no-publish-private`, follow what it says, and push.',
    ),
  },
  workflows: {
    none: said(
      "The default branch has none of the market's workflows.",
      'Run `skill-market init`, then commit and push.',
    ),
    broken: (file: string) =>
      said(
        `${file} is no YAML, or has no jobs.`,
        'Correct it, or replace it with `skill-market init --force`.',
      ),
    whetherOn: 'Whether the workflows are enabled',
    on: (files: string[]) => said(`The workflows are enabled: ${files.join(', ')}.`),
    unlisted: (file: string) =>
      said(`GitHub does not list ${file} as a workflow.`, 'Allow Actions in this repository.'),
    idle: (file: string) =>
      said(
        `GitHub disabled ${file} after 60 quiet days, with all its triggers.`,
        'Choose "Enable workflow".',
      ),
    disabled: (file: string) => said(`${file} is disabled.`, 'Choose "Enable workflow".'),
    notEmbedded: said(
      'No workflow builds the market into your site.',
      "Add the step that `skill-market init --dry-run` prints to your site's workflow.",
    ),
    idleMarket: said(
      'No workflow syncs or builds the market.',
      "Run `skill-market init`, and push what it writes. For an embedded market, add the step that it prints to your site's workflow.",
    ),
    unverified: (file: string) =>
      said(
        `${file} deploys with actions/deploy-pages, which may keep the old site and report success.`,
        'Deploy with the job that `skill-market init --dry-run` prints, or follow yours with a step of `mode: verify`.',
      ),
    ungrouped: (file: string) =>
      said(
        `The job that deploys in ${file} has no concurrency group, so an older site may replace a newer one.`,
        'Add `concurrency: pages` at the top level of the workflow.',
      ),
    deaf: (file: string) =>
      said(
        `${file} builds the market, but does not run when the market has news.`,
        'Under "on:", add repository_dispatch with the type skill-market.',
      ),
  },
  outdated: {
    needsClone: 'Run doctor in a clone of the repository.',
    current: said('The workflow files that `init` writes are up to date.'),
    differs: (path: string) => said(`${path} is outdated.`, 'Run `skill-market init`, then commit and push.'),
    ownSchedule: (files: string[]) =>
      said(
        `These workflows are outdated: ${files.join(', ')}. Each has a schedule, so in a public repository GitHub disables it whole after 60 quiet days.`,
        'Run `skill-market init` and follow what it says, then commit and push.',
      ),
    edited: (path: string) =>
      said(
        `Whether ${path} is up to date`,
        'It was edited, so `init` leaves it alone. To compare, run `skill-market init --force` and read `git diff`.',
      ),
    missing: (path: string) => said(`${path} is missing.`, 'Run `skill-market init`, then commit and push.'),
    unpushed: (path: string) =>
      said(
        `${path} is up to date here, but not on the default branch.`,
        'Commit and push it, or pull if GitHub has the newer one.',
      ),
    unpulled: (path: string) =>
      said(`Whether ${path} is up to date`, 'This clone and the default branch differ in it. Pull first.'),
    placeholder: said(
      'The workflows do not say where the Action lives, so they cannot run.',
      'Run `skill-market init --force --action OWNER/REPO@REF`, then commit and push.',
    ),
  },
  rules: {
    of: (branch: string): string => `The rulesets for ${branch}`,
    none: (branch: string) => said(`No ruleset refuses a push to ${branch}.`),
    outsidePlan: (branch: string) =>
      said(`No ruleset applies to ${branch}: GitHub's free plan has none for a private repository.`),
    refuses: (branch: string, rules: string[]) =>
      said(
        `A ruleset refuses the Forge's pushes to ${branch} (${rules.join(', ')}).`,
        `Exclude ${branch} from its targets.`,
      ),
    depends: (branch: string, rules: string[]) =>
      said(
        `Whether the rules ${rules.join(', ')} let a push to ${branch} through`,
        'That depends on what is pushed. To be sure, exclude the branch from the ruleset.',
      ),
    unlessBypassed: (branch: string, rules: string[]) =>
      said(
        `Whether your app may bypass ${rules.join(', ')} on ${branch}`,
        'Its pushes are refused unless it may. See that it is on the list, or exclude the branch.',
      ),
  },
  protection: {
    of: (branch: string): string => `The branch protection of ${branch}`,
    none: (branch: string) => said(`No branch protection refuses a push to ${branch}.`),
    noBranch: (branch: string) =>
      said(
        `The branch protection of ${branch}`,
        'It shows only once the branch exists. A sync makes the branch.',
      ),
    refuses: (branch: string, settings: string[]) =>
      said(
        `Branch protection refuses the Forge's pushes to ${branch} (${settings.join(', ')}).`,
        'Turn those settings off, or narrow the pattern so that it leaves the branch out.',
      ),
  },
  guard: {
    of: (branch: string): string => `Whether ${branch} can be deleted or forced`,
    guarded: (branch: string) => said(`Rules guard ${branch} against deletion and force pushes.`),
    open: (branch: string, deleted: boolean, forced: boolean) =>
      said(
        `${branch} holds the only record of the market, and can be ${[deleted && 'deleted', forced && 'force-pushed'].filter(Boolean).join(' or ')}.`,
        'Add an active branch ruleset for it with just "Restrict deletions" and "Block force pushes".',
      ),
    outsidePlan: (branch: string) =>
      said(
        `${branch} holds the only record of the market, and no rule can guard it on this plan.`,
        'Keep a copy of the branch.',
      ),
  },
  runs: {
    of: (file: string): string => `The last run of ${file}`,
    needsWorkflows: said('The last runs', 'Push the workflows first.'),
    succeeded: (file: string, time: string) => said(`${file} last ran at ${time}, and succeeded.`),
    failed: (file: string, time: string, conclusion: string) =>
      said(
        `The run of ${file} at ${time} ended in ${conclusion}.`,
        'Read its summary, mend the cause, and run the workflow again.',
      ),
    madeGood: (file: string) => said(`The daily run of ${file} has succeeded since its last failure.`),
    never: (file: string) => said(`${file} has no run.`, 'Start one with "Run workflow".'),
    notYet: (file: string) => said(`${file} has not run yet.`),
    unfinished: (file: string) =>
      said(
        `The last run of ${file}`,
        'Its recent runs are under way, or were cancelled or skipped. Let one finish.',
      ),
    unmatched: (file: string, cron: string) =>
      said(
        `A job of ${file} is always skipped: it waits for "${cron}", which is not in the schedule.`,
        'Give its "if:" the same text as its "cron:".',
      ),
    skipped: (file: string, time: string) =>
      said(
        `The scheduled run of ${file} at ${time} was skipped, so it did nothing.`,
        'See that each "cron:" has a job whose "if:" names it. The next scheduled run then clears this.',
      ),
    stopped: (file: string, time: string) =>
      said(
        `The schedule of ${file} has stopped: it last ran at ${time}.`,
        'Enable the workflow if it is disabled, and run it.',
      ),
  },
  site: {
    current: (site: string) => said(`The site has the store's newest state: ${site}`),
    notPublished: said('No site can be behind the store: the market is not published.'),
    mayBeLeft: 'A site may be left from when the repository was public. Settle that first.',
    noStore: (branch: string) =>
      said(
        `There is no store: the branch ${branch} does not exist.`,
        'Run the workflow, or install the app, for a first sync. If the branch was deleted, restore it instead.',
      ),
    needsPages: 'Turn on Pages first.',
    needsAddress: 'Set site.url in the configuration to the address of the market.',
    isPrivate: 'The site is private, and doctor sends no credentials to a site. Open it in a browser.',
    noMarket: (site: string) =>
      said(`No market is served at ${site}`, 'Run the workflow that builds the site.'),
    noStamp:
      'The site does not say what it was built from. Upgrade the Action in the workflows, and build it again.',
    underWay:
      'The market changed in the last minutes, and a deploy takes time to show. Run doctor again later.',
    lostOrigin: 'It was built from a commit that GitHub no longer shows, as after a purge. Build it again.',
    behind: (site: string) =>
      said(
        `The site is behind the store or the configuration, and may still show what was taken down: ${site}`,
        'Run the workflow that builds the site.',
      ),
  },
};
