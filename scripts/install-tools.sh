#!/usr/bin/env bash
# Installs what `REPRIEVE_SUITE=tools npm test`, examples/scan.sh and the benchmarks need besides Node and git.
# Everything but system packages goes into .tools/. What is already there at the pinned version is left alone.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
tools=$root/.tools

fail() {
  printf 'error: %s\n  help: %s\n' "$1" "$2" >&2
  exit 2
}

# Fills .tools/NAME. The stamp is written last, and holds the folder's path because environments cannot be moved.
provide() {
  local folder=$tools/$1 installer=$2
  shift 2
  [[ -f $folder/.installed && $(<"$folder/.installed") == "$folder $*" ]] && return
  echo "Installing ${folder#"$root/"}"
  rm -rf "$folder"
  "$installer" "$folder" "$@"
  echo "$folder $*" >"$folder/.installed"
}

from_pypi() {
  python3 -m venv "$1" || fail "could not make a Python environment" "install Python 3.10 or later, with venv"
  "$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

from_npm() {
  mkdir -p "$1"
  npm install --prefix "$1" --ignore-scripts --no-audit --no-fund --loglevel error "${@:2}"
}

from_conda_forge() {
  local client
  # GitHub's Ubuntu runners have Miniconda at $CONDA, and no micromamba.
  client=$(command -v micromamba || command -v conda || command -v "${CONDA:-}/bin/conda") ||
    fail "found neither micromamba nor conda" "install micromamba, and run this again"
  "$client" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >/dev/null
}

from_apt() {
  local elevate=()
  command -v apt-get >/dev/null || fail "found no apt-get to install $*" "install $* by hand, and run this again"
  [[ $EUID == 0 ]] || elevate=(sudo)
  echo "Installing $*"
  "${elevate[@]}" apt-get update -qq
  "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

system=()
PATH=$PATH:/usr/sbin:/sbin command -v ip >/dev/null || system+=(iproute2)
command -v chromium >/dev/null || system+=(chromium)
python3 -c "import ensurepip" 2>/dev/null || system+=(python3-venv)
[[ ${#system[@]} == 0 ]] || from_apt "${system[@]}"

mkdir -p "$tools/bin"
# One environment each, since they need different versions of the same libraries. Those are pinned too (`pip freeze`):
# left free, pip cannot always resolve Semgrep's.
for scanner in semgrep slither; do
  mapfile -t pins <"$root/scripts/pins/$scanner.txt"
  provide "$scanner" from_pypi "${pins[@]}"
done
provide npm from_npm solc@0.8.28 playwright-core@1.64.1
provide actions from_conda_forge act=0.2.87 actionlint=1.7.12
# Not linked from bin/: the Action runs on Node 24, and the tests on whichever Node started them.
provide node24 from_conda_forge nodejs=24.16.0

ln -sfn npm/node_modules "$tools/node_modules"
ln -sf ../semgrep/bin/{semgrep,pysemgrep} ../slither/bin/slither ../actions/bin/{act,actionlint} "$tools/bin"
ln -sf ../../scripts/solc.cjs "$tools/bin/solc"

if ! unshare -rn true 2>/dev/null; then
  echo "warning: \`unshare -rn\` is refused here, so the tests that run act will fail" >&2
  echo "  help: on Ubuntu 24.04, an administrator can set kernel.apparmor_restrict_unprivileged_userns to 0" >&2
fi
