# File: skill-market-check.yml
# Checks the Packs, the configuration and the catalogue that a pull request changes.
# It only reads them, with a read-only token, so it is safe for a fork's pull request.
name: Skill market check

on:
  pull_request:

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: read
    concurrency:
      group: skill-market-check-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false
      - id: market
        uses: acme/forge@v1
        with:
          mode: check
---
# File: skill-market-schedule.yml
# Starts the market's other workflows by the clock. After 60 days without activity in a public repository, GitHub
# disables every workflow file that has a schedule, so this one holds nothing else. Enable it again under Actions.
name: Skill market schedule

on:
  schedule:
    - cron: '23 3 * * *'
    - cron: '41 5 * * 1'

permissions: {}

jobs:
  daily:
    if: github.event.schedule == '23 3 * * *'
    uses: ./.github/workflows/skill-market.yml
    # Each job there takes only its own part of these.
    permissions:
      actions: write
      contents: write
      discussions: write
      pages: write
      id-token: write

  weekly:
    if: github.event.schedule == '41 5 * * 1'
    uses: ./.github/workflows/skill-market-triage.yml
    # Each job there takes only its own part of these.
    permissions:
      contents: read
---
# File: skill-market-triage.yml
# Lists what needs a maintainer, in the run's summary.
name: Skill market triage

on:
  workflow_dispatch:
  workflow_call: # every Monday, from skill-market-schedule.yml

permissions: {}

jobs:
  triage:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - id: market
        uses: acme/forge@v1
        with:
          mode: triage
---
# File: skill-market.yml
# Turns Discussions into the skill market. Its state is on the branch skill-market.
name: Skill market

on:
  discussion:
    types: [created, edited, deleted, transferred, category_changed]
  discussion_comment:
    types: [created, edited, deleted]
  repository_dispatch:
    types: [skill-market]
  push:
    branches:
      - main
    paths:
      - .github/skill-market.yml
      - .github/workflows/skill-market.yml
  workflow_dispatch:
    inputs:
      start-over:
        description: Rebuild the records that the store has lost. Their skills must be accepted again.
        type: boolean
        default: false
      site-only:
        description: Build and deploy the site, and read no thread.
        type: boolean
        default: false
  workflow_call: # daily, from skill-market-schedule.yml

permissions: {}

jobs:
  sync:
    if: inputs.site-only != true
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      discussions: write
    # A group keeps only its newest waiting run. So each person has their own in each thread, as has each comment
    # of a maintainer or the author, an event that may take the thread out of the market, and starting over.
    # Runs of different groups may race: the loser decides again.
    concurrency:
      group: skill-market-sync-${{ github.event.discussion.number || github.event_name }}-${{ github.event.sender.id }}-${{ (github.event.sender.id == github.event.discussion.user.id || contains(fromJSON('["OWNER","MEMBER","COLLABORATOR"]'), github.event.comment.author_association)) && github.event.comment.id }}-${{ github.event.action == 'category_changed' || github.event.changes.title != null || inputs.start-over == true }}
      cancel-in-progress: false
    outputs:
      build: ${{ steps.market.outputs.build }}
      catch-up: ${{ steps.market.outputs.catch-up }}
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - id: market
        uses: acme/forge@v1
        with:
          mode: sync
          install-branch: skill-market-skills
          start-over: ${{ inputs.start-over == true }}

  build:
    needs: sync
    # Also after a sync that failed: what it committed, or a takedown, must still be published.
    if: ${{ !cancelled() && needs.sync.outputs.build != 'false' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    # One at a time, each from the newest state, so that an older site never follows a newer one.
    concurrency:
      group: skill-market-build
      cancel-in-progress: false
    outputs:
      artifact: ${{ steps.upload.outputs.artifact_id }}
      stamp: ${{ steps.market.outputs.stamp }}
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@45bfe0192ca1faeb007ade9deae92b16b8254a0d # v6.0.0
      - id: market
        uses: acme/forge@v1
        with:
          mode: build
          site-url: ${{ steps.pages.outputs.base_url }}
      - id: upload
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: github-pages-${{ github.run_attempt }}
          path: ${{ steps.market.outputs.path }}
          include-hidden-files: true # for .well-known

  deploy:
    needs: build
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # for the new commit that names each deploy
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.market.outputs.url }}
    concurrency:
      group: pages
      cancel-in-progress: false
    outputs:
      redeploy: ${{ steps.market.outputs.redeploy }}
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - id: market
        uses: acme/forge@v1
        with:
          mode: deploy
          artifact: ${{ needs.build.outputs.artifact }}
          stamp: ${{ needs.build.outputs.stamp }}

  redeploy:
    needs: deploy
    if: ${{ !cancelled() && needs.deploy.outputs.redeploy == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - name: Build and deploy again, as the site is not known to be up to date
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.repository.default_branch }}
        run: gh api "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/skill-market.yml/dispatches" --raw-field "ref=$BRANCH" --raw-field 'inputs[site-only]=true'

  catch-up:
    needs: sync
    if: ${{ !cancelled() && needs.sync.outputs.catch-up == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - name: Start a full run, as none has finished for two days
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.repository.default_branch }}
        run: gh api "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/skill-market.yml/dispatches" --raw-field "ref=$BRANCH"
