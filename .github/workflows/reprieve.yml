name: reprieve

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # a new base branch counts as an edit
  merge_group:
  push:
    branches: [main]
  schedule:
    - cron: "17 6 * * 1"

permissions: {}

jobs:
  reprieve:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: python3 -m venv "$RUNNER_TEMP/semgrep" && "$RUNNER_TEMP/semgrep/bin/pip" install -r scripts/pins/semgrep.txt
      - name: Scan
        run: |
          PATH="$RUNNER_TEMP/semgrep/bin:$PATH"
          semgrep scan --metrics off --disable-version-check --config .semgrep --sarif --output "$RUNNER_TEMP/scan.sarif" src
      - uses: ./
        with:
          sarif: ${{ runner.temp }}/scan.sarif
          full-scan: true
