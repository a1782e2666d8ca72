#!/usr/bin/env bash
# Records random games played on the code of a release, for tests/core/migration.rs.
# Usage: tests/release/record.sh <format> <number of games> <file to write>
set -euo pipefail

declare -A RELEASES=([1]=84e0884 [2]=d3aa729)
release="${RELEASES[$1]}"
recording="$(realpath "$3")"
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

copy="target/release-$release"
mkdir -p "$copy"
git archive "$release" | tar -x -C "$copy"
if [[ $1 == 1 ]]; then
  install -D tests/release/format_1.rs "$copy/tests/record/main.rs"
  tests=(--test record)
else
  cat "tests/release/format_$1.rs" >>"$copy/tests/core/migration.rs"
  tests=(--test core migration::record)
fi
METTLE_GAMES="$2" METTLE_RECORDING="$recording" \
  ./x cargo test --locked --manifest-path "$copy/Cargo.toml" "${tests[@]}"
