# shellcheck shell=bash
# Sets up Python, the two Nostr relays that come from PyPI, and the linters of tools/relay.py.

MINIMUM_PYTHON=3.10
# nostr-relay needs coincurve, which has no wheel for a later one.
NEWEST_TEST_PYTHON=3.13
NOSTR_SDK_VERSION=0.45.1
NOSTR_RELAY_VERSION=1.14
RUFF_VERSION=0.17.8
MYPY_VERSION=2.5.0
# An invitation names its relay, so ./x serve keeps to one port whenever that is free.
RELAY_PORT="${METTLE_RELAY_PORT:-7447}"

# python_fits [NEWEST]
# Debian's python3 has no ensurepip, and so makes no environments, until python3-venv is added.
python_fits() {
  local version
  version="$(python3 -c 'import ensurepip, sys; print(*sys.version_info[:2], sep=".")' 2>/dev/null)"
  at_least "$version" "$MINIMUM_PYTHON" && at_least "${1:-$version}" "$version"
}

# need_python [NEWEST]
need_python() {
  python_fits "$@" && return
  use_cached "python-$NEWEST_TEST_PYTHON"
  python_fits "$@" && return
  if have micromamba; then
    conda_install "python-$NEWEST_TEST_PYTHON" "python=$NEWEST_TEST_PYTHON"
  elif have apt-get; then
    apt_install python3 python3-venv
  fi
  # The shell remembers where it last found python3.
  hash -r
  python_fits "$@" || fail "this needs a python3 with its venv module, of version" \
    "$MINIMUM_PYTHON to ${1:-the newest}. Put one first on PATH, or install micromamba."
}

# The mark is written last. The interpreter is a link, which an upgrade of the system can break.
have_venv() { [[ -f "$TOOL_CACHE/$1/installed" && -x "$TOOL_CACHE/$1/bin/python" ]]; }

# need_venv FOLDER REQUIREMENT...
need_venv() {
  have_venv "$1" && return
  need_python
  local venv="$TOOL_CACHE/$1"
  say "Installing ${*:2} into $venv"
  python3 -m venv --clear "$venv" >&2 || fail "python3 could not make $venv."
  "$venv/bin/python" -m pip install --quiet "${@:2}" >&2 || fail "pip could not install ${*:2}."
  touch "$venv/installed"
}

# The tests find each relay's interpreter by these names.
export NOSTR_SDK_PYTHON="$TOOL_CACHE/nostr-sdk-$NOSTR_SDK_VERSION/bin/python"
export NOSTR_RELAY_PYTHON="$TOOL_CACHE/nostr-relay-$NOSTR_RELAY_VERSION/bin/python"

need_relay() { need_venv "nostr-sdk-$NOSTR_SDK_VERSION" "nostr-sdk==$NOSTR_SDK_VERSION"; }

need_both_relays() {
  need_relay
  local folder="nostr-relay-$NOSTR_RELAY_VERSION"
  have_venv "$folder" || need_python "$NEWEST_TEST_PYTHON"
  need_venv "$folder" "nostr-relay==$NOSTR_RELAY_VERSION"
}

need_python_linters() {
  local folder="ruff-$RUFF_VERSION-mypy-$MYPY_VERSION"
  need_venv "$folder" "ruff==$RUFF_VERSION" "mypy==$MYPY_VERSION"
  use_cached "$folder"
}

# start_relay [ARGUMENT...]: starts a relay that ends with this process, and sets relay_url.
start_relay() {
  # It prints its address once it listens. If it fails, it says why and prints nothing.
  read -r relay_url < <(exec "$NOSTR_SDK_PYTHON" tools/relay.py --parent $$ "$@")
}

# Sets METTLE_SERVED_RELAYS for the hook in Trunk.toml: to a relay on loopback, or else to none.
want_served_relay() {
  export METTLE_SERVED_RELAYS='[]'
  # In a subshell, since a failure to install ends the shell that it happens in.
  if (need_relay) && { start_relay --port "$RELAY_PORT" || start_relay; }; then
    METTLE_SERVED_RELAYS="[\"$relay_url\"]"
    say "A relay is listening at $relay_url"
  else
    say "There is no relay, for the reason above. The app is served with an empty relays.json."
  fi
}
