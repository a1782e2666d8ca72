# shellcheck shell=bash
# Builds the site of the last release, which the tests update from and the benchmarks compare with.

LAST_RELEASE=d3aa729
LAST_RELEASE_SITE=target/last-release
# Names the commit that the site was built from. It is written last, so half a site is not trusted.
LAST_RELEASE_MARK="$LAST_RELEASE_SITE.commit"

have_last_release() {
  [[ -f "$LAST_RELEASE_SITE/index.html" && -f "$LAST_RELEASE_MARK" ]] &&
    [[ "$(<"$LAST_RELEASE_MARK")" == "$LAST_RELEASE" ]]
}

need_last_release() {
  have_last_release && return
  need_program git git
  git cat-file -e "$LAST_RELEASE^{commit}" ||
    fail "this builds the last release, commit $LAST_RELEASE, which git cannot find here." \
      "It needs a clone with its history: in a shallow one, run 'git fetch --unshallow'."
  say "Building the last release into $LAST_RELEASE_SITE, which is done only once"
  rm -rf "$LAST_RELEASE_SITE" "$LAST_RELEASE_MARK"
  mkdir -p target
  (
    # Outside this clone, whose Cargo flags and Node packages would reach a folder inside it.
    sources="$(mktemp -d)"
    trap 'rm -rf "$sources"' EXIT
    git archive "$LAST_RELEASE" | tar -x -C "$sources"
    # Its build ends by checking a size budget, which it meets by less than compilers differ.
    : >"$sources/tools/size.js"
    env -u TRUNK_BUILD_DIST "$sources/x" build
    mv "$sources/dist" "$LAST_RELEASE_SITE"
  )
  echo "$LAST_RELEASE" >"$LAST_RELEASE_MARK"
}
