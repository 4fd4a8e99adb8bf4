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
  repository_dispatch:
    types: [skill-market]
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
      exposed: ${{ steps.unpublish.outputs.path != '' }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - id: pages
        if: toJSON(github.event.repository.private) == 'false'
        uses: actions/configure-pages@v6
      - id: market
        uses: acme/forge@v1
        with:
          mode: build
          site-url: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        if: toJSON(github.event.repository.private) == 'false'
        with:
          path: ${{ steps.market.outputs.path }}
          include-hidden-files: true # for .well-known
      # A Pages site is public even when its repository is not, so a private market is only an artifact.
      - uses: actions/upload-artifact@v7
        if: toJSON(github.event.repository.private) != 'false'
        with:
          name: skill-market-site
          retention-days: 7
          path: ${{ steps.market.outputs.path }}
          include-hidden-files: true # for .well-known
      # A site that was deployed while the repository was public is emptied, even if the build failed.
      - id: unpublish
        if: ${{ !cancelled() && toJSON(github.event.repository.private) == 'true' }}
        uses: acme/forge@v1
        with:
          mode: unpublish
      - uses: actions/upload-pages-artifact@v5
        if: ${{ !cancelled() && steps.unpublish.outputs.path != '' }}
        with:
          path: ${{ steps.unpublish.outputs.path }}

  deploy:
    needs: build
    if: ${{ !cancelled() && (needs.build.result == 'success' && toJSON(github.event.repository.private) == 'false' || needs.build.outputs.exposed == 'true') }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
      - name: Tell the maintainers that the market was still public
        if: ${{ !cancelled() && needs.build.outputs.exposed == 'true' }}
        run: |
          echo "::error::The repository is private, but Pages still served its market. This run tried to deploy an empty site in its place. Unpublish the site under Settings, Pages."
          exit 1
