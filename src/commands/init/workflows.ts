import { SLASH_COMMANDS } from "../../model/slash-command.ts";
import type { Inventory } from "./inventory.ts";

/** The releases whose SARIF the tests read. Unpinned, a scanner's release could fail every pull request at once. */
export const SEMGREP = "semgrep==1.189.0";
export const SLITHER = "slither-analyzer==0.11.6";

function quoted(text: string): string {
  return JSON.stringify(text);
}

function shellWord(text: string): string {
  return /^[\w.][\w./-]*$/.test(text) ? text : `'./${text.replaceAll("'", "'\\''")}'`;
}

function checkoutStep({ solidity }: Inventory): string {
  return `      - uses: actions/checkout@v5
        with:
          persist-credentials: false${solidity?.build === "foundry" ? "\n          submodules: recursive" : ""}`;
}

const SEMGREP_STEP = `
      - name: Semgrep
        run: |
          pipx install ${SEMGREP}
          semgrep scan --config p/default --metrics off --sarif --output "$RUNNER_TEMP/sarif/semgrep.sarif"`;

function slitherSteps({ solidity }: Inventory): string {
  if (!solidity) return "";
  const setUp = {
    foundry: "\n      - uses: foundry-rs/foundry-toolchain@v1",
    hardhat: `\n      - run: ${solidity.install}\n        working-directory: ${quoted(solidity.folders[0] ?? ".")}`,
    solc: `\n      - run: pipx install solc-select && solc-select use ${solidity.compiler} --always-install`,
  }[solidity.build];
  const scans = solidity.folders.map(
    (folder, at) => `slither ${shellWord(folder)} --fail-none --sarif "$RUNNER_TEMP/sarif/slither-${at + 1}.sarif"`,
  );
  return `${setUp}
      - name: Slither
        run: |
          pipx install ${SLITHER}
          ${scans.join("\n          ")}`;
}

export function gateWorkflow(inventory: Inventory, action: string): string {
  return `name: reprieve

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # a new base branch counts as an edit
  merge_group:
  push:
    branches: [${quoted(inventory.defaultBranch)}]
  schedule:
    - cron: "17 6 * * 1" # so that an expiry is noticed when nobody pushes

permissions: {}

jobs:
  scan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
${checkoutStep(inventory)}
      - name: Start with no SARIF # Slither does not overwrite old results
        run: rm -rf "$RUNNER_TEMP/sarif" && mkdir "$RUNNER_TEMP/sarif"${inventory.semgrep ? SEMGREP_STEP : ""}${slitherSteps(inventory)}
      - uses: actions/upload-artifact@v6
        with:
          name: sarif
          path: \${{ runner.temp }}/sarif
          if-no-files-found: error
          overwrite: true

  # Make this job the required check.
  reprieve:
    needs: scan
    if: always() # a skipped job counts as a pass
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - name: Require a finished scan
        if: needs.scan.result != 'success'
        run: |
          echo "::error::The scan job did not succeed, so there is nothing to trust."
          exit 1
${checkoutStep(inventory)}
      - uses: actions/download-artifact@v7
        with:
          name: sarif
          path: \${{ runner.temp }}/sarif
      - id: reprieve
        uses: ${action}
        with:
          sarif: \${{ runner.temp }}/sarif
      - name: Keep the findings for slash commands
        if: always() && steps.reprieve.outputs.findings-artifact
        uses: actions/upload-artifact@v6
        with:
          name: \${{ steps.reprieve.outputs.findings-artifact }}
          path: \${{ steps.reprieve.outputs.findings-file }}
          overwrite: true
`;
}

function answeringJob(action: string): string {
  return `    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      actions: write # to read the findings and re-run the gate
      contents: write # to append to the reprieve/decisions branch
      pull-requests: write
    steps:
      - uses: ${action}
        with:
          sarif: "" # this job reads the gate's findings, and no scan
`;
}

export function commandsWorkflow(action: string): string {
  const mentions = ["reprieve", ...SLASH_COMMANDS].map((name) => `contains(github.event.comment.body, '/${name}')`);
  return `name: reprieve commands

# This workflow can write, so never add a step that checks out or runs a pull request's code.
on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions: {}

jobs:
  commands:
    if: >-
      (github.event.issue.pull_request || github.event.pull_request) &&
      github.event.comment.user.type != 'Bot' && (
      ${mentions.join(" ||\n      ")})
${answeringJob(action)}`;
}

export function forksWorkflow(action: string): string {
  return `name: reprieve forks

# A fork's runs cannot write, so this one comments and answers thread replies for them.
# Never add a step that checks out or runs a pull request's code.
on:
  workflow_run:
    workflows: [reprieve, reprieve commands]
    types: [completed]

permissions: {}

jobs:
  forks:
    # A thread reply's run may name this repository even when its pull request is a fork's.
    if: >-
      github.event.workflow_run.conclusion != 'skipped' && (
      github.event.workflow_run.head_repository.full_name != github.repository ||
      github.event.workflow_run.event == 'pull_request_review_comment')
${answeringJob(action)}`;
}
