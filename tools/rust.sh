# shellcheck shell=bash
# Sets up Rust for WebAssembly, Trunk and Trunk's helpers.

WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14
LEPTOSFMT_VERSION=0.1.33

minimum_rust() { sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml; }

# The wasm-bindgen program only reads what the very same version of the crate wrote.
locked_wasm_bindgen() {
  sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock
}

pinned_binaryen() { sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml; }

# Prints the number in "NAME 1.2.3 ...", or nothing if the program is missing.
version_of() { "$1" --version 2>/dev/null | cut -d ' ' -f 2 || true; }

rust_is_recent() { at_least "$(version_of rustc)" "$(minimum_rust)"; }

rust_builds_wasm() {
  rust_is_recent && [[ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]]
}

# A panic names its source file, and those of libraries are in Cargo's home. Only a config file can
# add to the flags of .cargo/config.toml whatever characters that path holds.
hide_library_paths() {
  cargo fetch
  mkdir -p target
  {
    echo "[target.$WASM_TARGET]"
    echo "rustflags = ["
    printf "  '''--remap-path-prefix=%s=''',\n" "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*
    echo "]"
  } >"target/paths.$$"
  # Another cargo may be starting, and must not read half of it.
  mv "target/paths.$$" target/paths.toml
}

need_rust() {
  need_toolchain
  hide_library_paths
}

need_toolchain() {
  need_program cc gcc libc6-dev
  # Cargo looks for clippy and rustfmt in its home before PATH, unless PATH names that home.
  # Naming it last keeps another toolchain's copies from being picked over ours.
  export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
  rust_builds_wasm && return
  use_cached "rust-$CONDA_RUST"
  rust_builds_wasm && return

  if have micromamba; then
    conda_install "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" \
      "trunk=$TRUNK_VERSION" "binaryen=$(pinned_binaryen)"
    # The shell remembers where it last found rustc.
    hash -r
  elif have rustup; then
    rust_is_recent || fail "Mettle needs Rust $(minimum_rust) or later. Run 'rustup update'."
    step rustup target add "$WASM_TARGET"
  else
    fail "Mettle needs Rust $(minimum_rust) or later with the $WASM_TARGET target." \
      "Install rustup or micromamba, and run this again."
  fi
}

need_rust_linters() {
  need_rust
  # Looked for in the toolchain itself: rustup puts a shim on PATH even for a missing component.
  local bin
  bin="$(rustc --print sysroot)/bin"
  [[ -x "$bin/cargo-clippy" && -x "$bin/rustfmt" ]] && return
  have rustup || fail "install the clippy and rustfmt that go with $(rustc --version)."
  step rustup component add clippy rustfmt
}

# rustfmt leaves the inside of `view!` alone. It runs for a second, so it is not worth optimising.
need_leptosfmt() {
  need_rust
  use_cached "leptosfmt-$LEPTOSFMT_VERSION"
  [[ "$(version_of leptosfmt)" == "$LEPTOSFMT_VERSION" ]] && return
  cargo_install "leptosfmt-$LEPTOSFMT_VERSION" leptosfmt --version "$LEPTOSFMT_VERSION" --locked --debug
}

need_trunk() {
  need_rust
  at_least "$(version_of trunk)" "$TRUNK_VERSION" && return
  use_cached "trunk-$TRUNK_VERSION"
  at_least "$(version_of trunk)" "$TRUNK_VERSION" && return
  if have micromamba; then
    conda_install "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$(pinned_binaryen)"
  else
    # The libdeflate in Trunk's lock file asks for a processor feature by a name that GCC 16 has
    # dropped. These leave out the routines that use it.
    local lacks=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    CFLAGS="${CFLAGS:-} ${lacks}_AVX512VNNI ${lacks}_VPCLMULQDQ" \
      cargo_install "trunk-$TRUNK_VERSION" trunk --version "$TRUNK_VERSION" --locked
  fi
}

# Trunk downloads the helpers that it lacks. A toolchain from conda-forge comes with wasm-opt, so
# adding wasm-bindgen leaves a build that needs package registries and nothing else.
#
# need_wasm_bindgen MEANWHILE, where that is a function to run if there is a wait.
need_wasm_bindgen() {
  [[ "$(command -v wasm-opt)" == "$TOOL_CACHE"/* ]] || return 0
  export TRUNK_OFFLINE=true
  use_cached "wasm-bindgen-$(locked_wasm_bindgen)"
  [[ "$(version_of wasm-bindgen)" == "$(locked_wasm_bindgen)" ]] ||
    together "$1" install_wasm_bindgen
}

# Optimising it would take minutes, to save seconds.
install_wasm_bindgen() {
  cargo_install "wasm-bindgen-$(locked_wasm_bindgen)" --path tools/bindgen --locked \
    --target-dir target/bindgen --debug --config profile.dev.debug-assertions=false
}
