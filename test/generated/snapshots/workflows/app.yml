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
# Publishes the skill market when the Skill Market Forge app has news.
name: Skill market

on:
  repository_dispatch:
    types: [skill-market]
  workflow_dispatch:
  workflow_call: # daily, from skill-market-schedule.yml

permissions: {}

jobs:
  build:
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
      artifact: ${{ steps.upload-empty.outputs.artifact_id || steps.upload.outputs.artifact_id }}
      stamp: ${{ steps.unpublish.outputs.stamp || steps.market.outputs.stamp }}
      exposed: ${{ steps.unpublish.outputs.path != '' }}
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - id: pages
        if: toJSON(github.event.repository.private) == 'false'
        uses: actions/configure-pages@45bfe0192ca1faeb007ade9deae92b16b8254a0d # v6.0.0
      - id: market
        uses: acme/forge@v1
        with:
          mode: build
          site-url: ${{ steps.pages.outputs.base_url }}
      - id: upload
        if: toJSON(github.event.repository.private) == 'false'
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: github-pages-${{ github.run_attempt }}
          path: ${{ steps.market.outputs.path }}
          include-hidden-files: true # for .well-known
      # A Pages site is public even when its repository is not, so a private market is only an artifact.
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        if: toJSON(github.event.repository.private) != 'false'
        with:
          name: skill-market-site
          overwrite: true
          retention-days: 7
          path: ${{ steps.market.outputs.path }}
          include-hidden-files: true # for .well-known
      # A site that was deployed while the repository was public is emptied, even if the build failed.
      - id: unpublish
        if: ${{ !cancelled() && toJSON(github.event.repository.private) == 'true' }}
        uses: acme/forge@v1
        with:
          mode: unpublish
      - id: upload-empty
        if: ${{ !cancelled() && steps.unpublish.outputs.path != '' }}
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: github-pages-${{ github.run_attempt }}
          path: ${{ steps.unpublish.outputs.path }}

  deploy:
    needs: build
    if: ${{ !cancelled() && (needs.build.result == 'success' && toJSON(github.event.repository.private) == 'false' || needs.build.outputs.exposed == 'true') }}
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
      - name: Tell the maintainers that the market was still public
        if: ${{ !cancelled() && needs.build.outputs.exposed == 'true' }}
        run: |
          echo "::error::The repository is private, but Pages still served its market. This run tried to deploy an empty site in its place. Unpublish the site under Settings, Pages."
          exit 1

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
        run: gh api "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/skill-market.yml/dispatches" --raw-field "ref=$BRANCH"
