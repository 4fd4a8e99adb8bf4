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
  workflow_call: # daily, from skill-market-schedule.yml

permissions: {}

jobs:
  sync:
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

  rebuild:
    needs: sync
    # Also after a sync that failed: what it committed, or a takedown, must still be published.
    if: ${{ !cancelled() && needs.sync.outputs.build != 'false' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - name: Ask the site's own workflow to build
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh api "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/dispatches" --field event_type=skill-market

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
