# shellcheck shell=bash
# Ways to find and install programs, for the other set-up scripts.

# One folder per user, so that a second clone downloads and compiles nothing.
TOOL_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/mettle"

say() { printf '\n==> %s\n' "$*" >&2; }

fail() {
  printf 'x: %s\n' "$*" >&2
  exit 1
}

# Announces a command, then runs it.
step() {
  say "$*"
  "$@"
}

# together FIRST SECOND: runs two functions at once, to keep every core busy, and fails if either
# does. The output of the second is held back until both are done.
together() {
  local log status=0
  log="$(mktemp)"
  "$2" >"$log" 2>&1 &
  local second=$!
  "$1" &
  # A script's background jobs ignore Ctrl-C.
  trap 'kill 0' INT
  wait $! || status=$?
  wait "$second" || status=$?
  trap - INT
  cat "$log"
  rm "$log"
  return "$status"
}

have() { command -v "$1" >/dev/null; }

# at_least VERSION MINIMUM
at_least() { [[ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" == "$2" ]]; }

# Puts the programs of one folder of the cache first on PATH, whether or not it is filled yet.
use_cached() { export PATH="$TOOL_CACHE/$1/bin:$PATH"; }

# conda_install FOLDER PACKAGE...
conda_install() {
  local prefix="$TOOL_CACHE/$1"
  say "Installing ${*:2} into $prefix"
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}" >&2 || {
    # Half an environment would pass for a whole one on the next run.
    rm -rf "$prefix"
    fail "micromamba could not install ${*:2}."
  }
}

# cargo_install FOLDER ARGUMENT...
cargo_install() {
  say "Compiling into $TOOL_CACHE/$1, which is done only once"
  cargo install --root "$TOOL_CACHE/$1" "${@:2}"
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    fail "this needs root, and there is no sudo: $*"
  fi
}

apt_install() {
  say "Installing $* with apt"
  if [[ -z "${apt_updated:-}" ]]; then
    as_root apt-get update -qq >&2
    apt_updated=yes
  fi
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >&2
}

# need_program PROGRAM DEBIAN_PACKAGE...
need_program() {
  have "$1" && return
  have apt-get || fail "$1 is missing, and there is no apt to install it with." \
    "Install your system's equivalent of Debian's '${*:2}', and run this again."
  apt_install "${@:2}"
}
