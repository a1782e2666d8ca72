#!/usr/bin/env bash
# Records random games played on the code of the release, for tests/core/migration.rs.
# Usage: tests/release/record.sh <number of games> <file to write>
set -euo pipefail

RELEASE=84e0884
recording="$(realpath "$2")"
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

copy="target/release-$RELEASE"
mkdir -p "$copy/tests/record"
git archive "$RELEASE" | tar -x -C "$copy"
cp tests/release/record.rs "$copy/tests/record/main.rs"
METTLE_GAMES="$1" METTLE_RECORDING="$recording" \
  ./x cargo test --locked --manifest-path "$copy/Cargo.toml" --test record
