# shellcheck shell=bash
# Sets up Node.js and the packages that seal a release, lint and drive browsers.

MINIMUM_NODE=20.19

node_is_recent() {
  have node && have npm && at_least "$(node --print process.versions.node)" "$MINIMUM_NODE"
}

need_node() {
  node_is_recent && return
  use_cached nodejs
  node_is_recent && return
  if have micromamba; then
    conda_install nodejs "nodejs>=$MINIMUM_NODE"
    # The shell remembers where it last found node.
    hash -r
  else
    need_program npm nodejs npm
  fi
  node_is_recent || fail "this needs Node.js $MINIMUM_NODE or later, with npm."
}

need_node_packages() {
  need_node
  export PATH="$PWD/node_modules/.bin:$PATH"
  # npm writes this file last, so it dates the latest complete install.
  local installed=node_modules/.package-lock.json
  if [[ ! -f "$installed" || package-lock.json -nt "$installed" ]]; then
    step npm ci --no-audit --no-fund
  fi
}
