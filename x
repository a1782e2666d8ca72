#!/usr/bin/env bash
# The one script. Each command first sets up whatever it needs and does not find.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

source tools/install.sh
source tools/rust.sh
source tools/node.sh
source tools/browsers.sh
source tools/python.sh
source tools/release.sh
source tools/picture.sh

usage() {
  cat <<'TEXT'
Usage: ./x <command>

  serve [args]     Serve a development build and a relay, and rebuild on changes (args go to Trunk)
  build            Write the release site to dist/, and print its size
  check            Run the checks that need no browser: lint, and the native tests
  test             Run every check (Linux only)
  lint             Run only the format, lint and type checks
  e2e [args]       Run the Chromium tests on dist/ as it stands (args go to Playwright)
  engines          Run the Firefox and WebKit tests on dist/ as it stands
  fmt              Format all the code
  bench [parts]    Build, and measure: size, load, stored, log, campaign, tap, tap-6, tap-60,
                   journal, crowded, memory, turn, forecast, live, live-limited, devices
  picture          Retake the README's picture from dist/ as it stands
  cargo [args]     Run cargo with the project's toolchain
TEXT
}

compile_app() { step cargo build --target "$WASM_TARGET" --features web --bin mettle "$@"; }

compile_release() { compile_app --release; }

run_serve() {
  need_trunk
  need_wasm_bindgen compile_app
  want_served_relay
  # Built apart from dist/, which only ever holds a release. Trunk takes this process over, so that
  # however it ends, the relay does too.
  exec trunk serve --dist "${TRUNK_BUILD_DIST:-target/serve}" "$@"
}

run_build() {
  need_trunk
  need_wasm_bindgen compile_release
  need_node_packages
  step trunk build --release
  step node tools/size.js dist
}

run_lint() {
  need_rust_linters
  need_node_packages
  need_program shellcheck shellcheck
  need_leptosfmt
  need_relay
  need_python_linters
  step cargo fmt --all --check
  step leptosfmt --check --quiet src/ui
  step rustfmt --edition 2024 --check tests/release/*.rs
  step prettier --check --log-level warn .
  step eslint --max-warnings 0 .
  step tsc --project public
  step tsc --project public/worker
  step tsc --project tools
  step tsc --project bench
  step ruff format --no-cache --check --quiet tools
  step ruff check --no-cache --quiet tools
  step mypy --config-file tools/mypy.ini --python-executable "$NOSTR_SDK_PYTHON" tools/relay.py
  step shellcheck x .ci/run tools/*.sh tests/release/record.sh
  step cargo clippy --locked --workspace --all-targets -- -D warnings
  # With --release, the macros that this compiles serve the build too.
  step cargo clippy --locked --release --target "$WASM_TARGET" --all-features --bins --examples \
    -- -D warnings
}

run_e2e() {
  need_last_release
  need_node_packages
  need_chromium
  want_headless_shell
  need_program pdftotext poppler-utils
  need_both_relays
  need_rust
  step cargo build --locked --profile test --example replay
  step playwright test "$@"
}

run_engines() {
  need_linux
  need_node_packages
  need_firefox
  need_webkit
  need_relay
  step node --test --test-concurrency=1 --test-reporter=spec tests/engines/*.test.js
}

run_native_tests() {
  step cargo test --locked
  step node --test --test-reporter=spec tests/project/*.test.js
}

run_check() {
  run_lint
  run_native_tests
  say "The checks that need no browser passed"
}

run_test() {
  need_linux
  run_lint
  together run_build run_native_tests
  step node --test --test-reporter=spec tests/site/*.test.js
  run_e2e
  run_engines
  say "Every check passed"
}

run_fmt() {
  need_rust_linters
  need_node_packages
  need_leptosfmt
  need_python_linters
  step cargo fmt --all
  step leptosfmt --quiet src/ui
  step cargo fmt --all
  step rustfmt --edition 2024 tests/release/*.rs
  step prettier --write --log-level warn .
  step ruff format --no-cache --quiet tools
}

run_bench() {
  need_last_release
  run_build
  need_chromium
  need_relay
  step trunk build --release --config bench/floor/Trunk.toml
  step node bench/run.js "$@"
}

run_picture() {
  need_node_packages
  need_chromium
  need_relay
  need_program pngquant pngquant
  need_picture_fonts
  step node tools/picture.js target/picture.png
  step pngquant --force --strip --nofs --speed 1 --output docs/screens.png target/picture.png
}

run_cargo() {
  need_rust
  cargo "$@"
}

case "${1:-help}" in
  serve) run_serve "${@:2}" ;;
  build) run_build ;;
  check) run_check ;;
  test) run_test ;;
  lint) run_lint ;;
  e2e) run_e2e "${@:2}" ;;
  engines) run_engines ;;
  fmt) run_fmt ;;
  bench) run_bench "${@:2}" ;;
  picture) run_picture ;;
  cargo) run_cargo "${@:2}" ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    fail "there is no command named '$1'."
    ;;
esac
