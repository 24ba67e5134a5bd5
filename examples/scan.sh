#!/usr/bin/env bash
# Scans this folder with Semgrep and Slither, and rewrites scans/. Run scripts/install-tools.sh first.
set -euo pipefail
cd "$(dirname "$0")"
PATH=$PWD/../.tools/bin:$PATH

# Slither does not overwrite: it would leave the old results in place.
rm -f scans/*.sarif

semgrep scan --metrics off --disable-version-check --quiet --project-root . --config rules \
  --sarif keeper tests vendor | python3 -m json.tool --indent 2 >scans/semgrep.sarif

slither solc-input.json --compile-force-framework solc-json --fail-none --sarif scans/slither.sarif
