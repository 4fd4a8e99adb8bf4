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
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false
      - id: market
        uses: acme/forge@v1
        with:
          mode: check
---
# File: skill-market-triage.yml
# Lists what needs a maintainer, every Monday, in the run's summary.
name: Skill market triage

on:
  schedule:
    - cron: '41 5 * * 1'
  workflow_dispatch:

permissions: {}

jobs:
  triage:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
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
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:
    inputs:
      start-over:
        description: Rebuild the records that the store has lost. Their skills must be accepted again.
        type: boolean
        default: false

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
    steps:
      - uses: actions/checkout@v6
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
