name: reprieve
description: Hides the scanner findings you have reviewed, and brings them back when the review goes stale.
branding:
  icon: shield
  color: blue

inputs:
  sarif:
    description: SARIF files, folders or globs, one a line. Empty in the workflows that answer commands and serve forks.
    required: true
  output:
    description: Where to write the SARIF without hidden results. By default, in the runner's temporary folder.
  audit-output:
    description: Where to write a copy of the SARIF that keeps hidden results, with `suppressions` entries.
  fail-on:
    description: The lowest severity that blocks (critical, high, medium, low, info, none, or 1 to 10). By default, the settings' or high.
  source-root:
    description: The folder that the scanner ran in, or the path at which its container mounted the repository. Inferred by default.
  root:
    description: The folder that holds the code and the policy. By default, the workspace.
  full-scan:
    description: "`true` declares that the scans cover the whole repository, so a suppression that matches nothing is unused."
  allow-incomplete:
    description: "`true` lets a failed scan through, marked INCOMPLETE."
  no-ignore:
    description: "`true` turns every suppression off."
  include-dismissed:
    description: "`true` lists suppressed findings in the log too. The summary always lists them."
  today:
    description: The day to judge review dates by, as YYYY-MM-DD. By default, today in UTC.
  report:
    description: "`true` also writes the next free `audit_N` folder."
  report-dir:
    description: The folder that holds the audits. By default, the root.
  token:
    description: Reads the default branch and the ledger, and writes comments. With an empty one, the Action asks GitHub nothing.
    default: ${{ github.token }}
  comments:
    description: "`false` posts no review and no summary comment on a pull request."
  max-comments:
    description: How many findings, worst first, get a review comment (0 to 100). By default, 20.
  status:
    description: The name of a commit status to set as well. It must differ from the job's. By default, none is set.
  tracking-issue:
    description: "`true` keeps one issue of what has expired or falls due, when the default branch is checked."
  judge:
    description: "`true` adds a model's ruling to each new review comment. Code then goes to the provider in the settings."

outputs:
  gate:
    description: "`pass`, `fail` or `error`."
  sarif-file:
    description: The SARIF without hidden results. Empty when no scan could be read.
  findings-file:
    description: The JSON report, with suppressed findings.
  findings-artifact:
    description: The name to upload `findings-file` under, so that slash commands find it. Empty outside a pull request.
  summary-file:
    description: The Markdown summary with every row, even when the job summary had to be shortened.
  report-folder:
    description: The audit that `report` wrote.
  risk-score:
    description: 1 to 10, over the visible findings.
  open:
    description: The number of open findings.
  suppressed:
    description: The number of hidden findings.
  resurfaced:
    description: The number of findings whose suppression went stale.
  blocking:
    description: The number of findings that fail the gate.

runs:
  using: node24
  main: dist/action.js
