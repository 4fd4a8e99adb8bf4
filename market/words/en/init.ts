export const INIT_MESSAGES = {
  form: {
    welcome:
      'Describe a skill that you would like an AI agent to have. Only the first answer is required: the Forge replies with a draft and asks for whatever is missing. Do not post passwords, keys or personal details.',
    finishedSkill:
      '**Have you made a skill already? It is welcome as it is.** Say in one sentence what it does, put it under "Skill files", and leave the rest empty.',
    skillFiles:
      'For a finished skill: drop its SKILL.md or a zip of its folder here, paste its text, or give the address of its folder on GitHub.',
    instructions: {
      description:
        'If you have no skill files: write the steps or rules for an agent, with any code, tables and warnings. They are installed as you type them.',
      placeholder:
        "1. Count each product's stock\n2. Divide it by the average daily orders\n3. List those with fewer than 14 days left",
    },
    license: (license: string): string =>
      `By posting, you agree that your text may be published in this market under the licence **${license}**, with credit to you. A skill that states its own licence keeps it.`,
    question: {
      description:
        'Write the question that it should answer, or the job that it should do. One sentence is enough.',
      placeholder: 'Which products will run out of stock in the next two weeks?',
    },
    placeholders: {
      inputs: '- warehouse name\n- number of days to look ahead',
      dataSources: '- daily stock counts\n- orders of the last 90 days',
      outputSchema: '- product: text\n- daysLeft: number',
      criteria: '- List a product when it has fewer than 14 days of stock left',
      forbidden: '- Never guess a count that is missing',
      exampleInput: 'north warehouse, 14 days',
      exampleOutput: 'blue mugs, 6 days left',
    },
    exampleInput: 'What is one real input?',
    exampleOutput: 'What should come out for that input?',
    planIsOptional: 'If you do not know, leave this empty.',
    plan: (caller: string): string =>
      `1. \`${caller}\`: fetch the figures\n2. Compare them with the criteria`,
    attachments: {
      label: 'Attachments',
      description: 'If you have a Pack (`.pack.md`) or a sample file, drop it here.',
    },
  },
  config: {
    about: 'Skill Market Forge. Every key is optional; `skill-market check` checks this file.',
    category: 'The Discussions category of the market.',
    fallback: 'A second way in: threads of another category whose title has this prefix.',
    language: "Of the Forge's comments: en, ko, or auto for each thread's own.",
    catalog: 'What a plan may call: a JSON file, or a folder of Markdown files.',
    curators: 'Maintainers besides those with write permission.',
    assurance: 'light, standard (needs a review) or strict (also needs a verification).',
    requires:
      'What makes a draft complete: document (a description and instructions), or contract (the default with a catalogue).',
    license: 'Of accepted skills. The discussion form states it too, so change both.',
    withdrawn: 'Discussions whose skills are taken down, even if the discussion is gone.',
    erased: 'The same, and their text is removed for good. `skill-market purge` then clears the history.',
    site: 'Where the market is served. Change it if the site has a domain of its own.',
  },
  outcomes: {
    created: 'new',
    replaced: 'replaced',
    unchanged: 'up to date',
    kept: 'kept: it differs, and --force would replace it',
    own: 'kept: your configuration',
  },
  dryRun: 'Nothing was written, because of --dry-run.',
  stepsHeading: 'To finish (the settings need an admin):',
  steps: {
    action: (placeholder: string): string =>
      `Say where the Action lives. The workflows name ${placeholder}, which cannot run. Push Skill Market Forge to a GitHub repository, then run init again with --action OWNER/REPO@REF.`,
    actionMayLag: (action: string): string =>
      `See that ${action} holds this version of the Forge, which the new workflows need. If not, run init again with --action OWNER/REPO@REF.`,
    pin: (action: string): string =>
      `Pin the Action: ${action} can move, and an organisation may require a commit. Run init again with --action OWNER/REPO@COMMIT.`,
    stale: (path: string): string =>
      `${path} has been edited, so it was kept, and may still work in the old way. Commit it, run init again with --force, and bring your edits back from git diff.`,
    unneeded: (path: string): string => `Delete ${path}: the app now does its work.`,
    siteUrl: (path: string, url: string): string => `In ${path}, set site.url to ${url}`,
    discussions: 'Turn on Discussions, under Features.',
    category: (name: string): string => `Create the category "${name}", as an open-ended discussion.`,
    pages: 'Set the source of Pages to "GitHub Actions".',
    pagesUnlessPrivate:
      'Set the source of Pages to "GitHub Actions". Skip this if the repository is private: its market is then only a workflow artifact, unless you pass --publish-private.',
    app: 'Install your Skill Market Forge app (`skill-market serve`) on the repository.',
    push: (branch: string): string => `Commit these files and push them to ${branch}.`,
    firstRun: 'Watch the first run, or start it with "Run workflow".',
    protect:
      'Protect the branch skill-market, which holds the only record of the market, and skill-market-skills, which agents install from. Add an active branch ruleset for them with just "Restrict deletions" and "Block force pushes", and exclude them from any ruleset that restricts updates or requires pull requests, checks or signatures. Lift "Block force pushes" only while you run `skill-market purge`.',
    embedTrigger: (workflow: string | undefined): string =>
      `After the first sync, add this under "on:" in ${workflow ?? 'the workflow that builds your site'}:`,
    embedStep:
      'In the same workflow, end the job that builds the site with these steps, in place of its upload. Put your output folder in place of _site.',
    embedOutputs: 'Give that job these outputs:',
    embedDeploy:
      'Deploy with this job, in place of actions/deploy-pages, which may keep the old site and report success. If the building job is not called build, put in its name.',
    embedConcurrency:
      'Unless that workflow has a concurrency group already, add this at its top level, so that an older site never follows a newer one:',
    propose: 'Propose the first skill.',
    visit: 'Visit the market.',
    doctor:
      'Run `skill-market doctor`, with GITHUB_TOKEN set. It checks these steps, and names what is left.',
  },
};
