name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One publication at a time, and never half of one.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    # It pins Rust, and Debian has all three of the browsers that the tests drive.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          # The tests build the last release from its commit, and update from it.
          fetch-depth: 0
      # The checkout belongs to another user than the container's, which git refuses by default.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/mettle
            ~/.cache/trunk
            target
          key: build-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/rust.sh') }}
          restore-keys: build-${{ runner.os }}-
      # It builds dist/, and tests that very build.
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
