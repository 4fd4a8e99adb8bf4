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
# Publishes the skill market when the Skill Market Forge app has news.
name: Skill market

on:
  repository_dispatch:
    types: [skill-market]
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:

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
