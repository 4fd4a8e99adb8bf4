name: Skill Market Forge
description: Turns a repository's Discussions into a community market of AI-agent skills.
branding:
  icon: package
  color: orange

inputs:
  mode:
    description: >-
      sync (read the discussions, commit the state, answer), build (write the site),
      check (annotate a pull request), audit (fail on a recalled skill in the checkout),
      triage (summarise what needs a maintainer),
      deploy (put an uploaded site on Pages, then verify), verify (fail unless the live site serves a build)
      or unpublish (write an empty site, if Pages still serves the market).
    default: sync
  token:
    description: >-
      For the API and the state branch. sync needs contents and discussions write; check needs
      contents and pull-requests read; build, triage and audit need contents read; unpublish and verify need pages read;
      deploy needs contents, pages and id-token write.
    default: ${{ github.token }}
  branch:
    description: The branch of the checkout's origin that holds the state.
    default: skill-market
  install-branch:
    description: >-
      For sync. A branch to keep the installable skills on, for clients that install from git. The state
      remembers it, so empty changes nothing. false stops it, once the branch is deleted.
    default: ""
  config:
    description: The configuration file. By default .github/skill-market.yml, if it exists.
    default: ""
  catalog:
    description: The builtin catalogue, if not the one that the configuration names.
    default: ""
  comment:
    description: For sync. false writes nothing in the threads.
    default: "true"
  start-over:
    description: For sync. true rebuilds the records that the store has lost. Their skills must be accepted again.
    default: "false"
  out:
    description: For build. The folder to write. By default a folder in the runner's temporary space.
    default: ""
  site-url:
    description: >-
      For build, deploy and verify. Where the market is served, with any sub-path. By default site.url of the
      configuration for build, and the address of Pages for deploy.
    default: ""
  data-only:
    description: For build. true leaves the pages out.
    default: "false"
  artifact:
    description: For deploy. The output artifact_id of actions/upload-pages-artifact.
    default: ""
  stamp:
    description: For deploy and verify. The output stamp of the build. Empty if the site is to hold no market.
    default: ""
  markets:
    description: >-
      For audit. Markets to ask about their skills, one a line: a site, a folder or OWNER/REPO#BRANCH.
      Only such a branch gets the token, so name every private market, this repository's own too.
    default: ""

outputs:
  news:
    description: From sync. true if a thread's record, or in a full run its upvotes, changed.
    value: ${{ steps.forge.outputs.news }}
  build:
    description: >-
      From sync. false after a discussion event without news. Build in every other case,
      also when the sync failed.
    value: ${{ steps.forge.outputs.build }}
  path:
    description: From build and unpublish. The absolute path of the folder that was written, if one was.
    value: ${{ steps.forge.outputs.path }}
  skills:
    description: From build. The number of skills published.
    value: ${{ steps.forge.outputs.skills }}
  stamp:
    description: From build and unpublish. What the site's marketBuild.json holds, for deploy or verify.
    value: ${{ steps.forge.outputs.stamp }}
  catch-up:
    description: From sync. true if the workflow should start a full run, as none has finished for two days.
    value: ${{ steps.forge.outputs.catch-up }}
  url:
    description: From deploy. The address of the Pages site.
    value: ${{ steps.forge.outputs.url }}
  redeploy:
    description: From deploy. true if the workflow should build and deploy again, by workflow_dispatch.
    value: ${{ steps.forge.outputs.redeploy }}
  errors:
    description: From check. The number of errors found.
    value: ${{ steps.forge.outputs.errors }}

# Inputs reach the steps through the environment and the event through its file, never through a shell.
runs:
  using: composite
  steps:
    - name: See what this job lacks
      id: before
      shell: bash
      env:
        PAGES: ${{ inputs.mode }} ${{ inputs.data-only }}
      # Only rendering pages needs an install. All else runs from action/dist, on any Node that the Forge supports.
      run: |
        shopt -s nocasematch
        pages=false node=true
        [[ $PAGES =~ ^\ *build\ +false\ *$ ]] && pages=true
        [[ $pages = false && $(node --version 2>/dev/null) =~ ^v(20\.(19|[2-9][0-9])|22\.(1[2-9]|[2-9][0-9])|2[3-9]|[3-9][0-9])\. ]] && node=false
        printf 'pages=%s\nnode=%s\npath=%s\n' "$pages" "$node" "$PATH" >> "$GITHUB_OUTPUT"

    - uses: actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0
      if: steps.before.outputs.node == 'true'
      with:
        node-version: 24
        package-manager-cache: false

    - name: Install what renders the pages, unless an earlier step of this job has
      if: steps.before.outputs.pages == 'true'
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        test -f node_modules/.package-lock.json || npm ci --omit=dev --ignore-scripts --no-audit --no-fund

    - name: Run the Forge
      id: forge
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_BRANCH: ${{ inputs.branch }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_CATALOG: ${{ inputs.catalog }}
        INPUT_INSTALL_BRANCH: ${{ inputs.install-branch }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_START_OVER: ${{ inputs.start-over }}
        INPUT_OUT: ${{ inputs.out }}
        INPUT_SITE_URL: ${{ inputs.site-url }}
        INPUT_DATA_ONLY: ${{ inputs.data-only }}
        INPUT_ARTIFACT: ${{ inputs.artifact }}
        INPUT_STAMP: ${{ inputs.stamp }}
        INPUT_MARKETS: ${{ inputs.markets }}
      run: node "$GITHUB_ACTION_PATH/action/dist/main.js"

    - name: Give later steps their own Node back
      if: always()
      shell: bash
      env:
        PATH_BEFORE: ${{ steps.before.outputs.path }}
      run: echo "$PATH_BEFORE" >> "$GITHUB_PATH"
