# The GitHub App's manifest. GitHub reads it only when the app is registered: see docs/app.md.
name: Skill Market Forge
description: Turns Discussions into a community market of AI-agent skills.
public: false

default_events:
  - check_run # "Re-run" on the app's own check
  - discussion
  - discussion_comment
  - pull_request
  - push # a changed configuration or catalogue

default_permissions:
  checks: write # findings on pull requests
  contents: write # the state branch, and the event that builds the site
  discussions: write # the Forge comment
  metadata: read # who has write permission
  pull_requests: read # which files a pull request changes
