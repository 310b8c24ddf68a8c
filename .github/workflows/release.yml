# On a tag such as v1.2.3, this releases the single file, the site, and the class executable for three systems.
# Run by hand, it builds and starts them all, and releases nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The build would take an empty CARD_TRICK_URL for an address, so the steps set it only if this has one.
  HOSTED_AT: ${{ vars.CARD_TRICK_URL }}
  CARD_TRICK_DOWNLOAD_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest

jobs:
  test:
    uses: ./.github/workflows/test.yml

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the crate's version
        if: github.event_name == 'push'
        run: diff <(grep -m 1 '^version = ' Cargo.toml) <(echo "version = \"${GITHUB_REF_NAME#v}\"")
      - uses: ./.github/actions/rust
      - name: Build the page
        run: env ${HOSTED_AT:+"CARD_TRICK_URL=$HOSTED_AT"} scripts/package-page
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: |
            dist/card-trick.html
            dist/card-trick-site.tar.gz
          if-no-files-found: error

  executable:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux-x86_64
            runner: ubuntu-24.04
            # The executable needs the glibc that it was built with, and Debian 12's is older than the runner's.
            container: rust:1-bookworm
          - system: macos-arm64
            runner: macos-15
          - system: windows-x86_64
            runner: windows-2025
            # A teacher's computer may lack the Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - name: Keep the line endings of the files that are compiled in
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: page
      - name: Build it with the page inside
        env:
          CARD_TRICK_SITE: page/card-trick
          RUSTFLAGS: ${{ matrix.rustflags }}
        run: |
          tar -xzf page/card-trick-site.tar.gz -C page
          env ${HOSTED_AT:+"CARD_TRICK_URL=$HOSTED_AT"} cargo build --release --locked
      - name: Start a class, and fetch the single file from it
        run: |
          target/release/card-trick class --address 127.0.0.1 --port 8052 --data target/trial.sqlite >/dev/null &
          trap 'kill $!' EXIT
          curl --fail --silent --show-error --retry 20 --retry-delay 1 --retry-connrefused \
            --output target/served.html http://127.0.0.1:8052/card-trick.html
          cmp target/served.html page/card-trick.html
      - name: Pack it
        env:
          NAME: card-trick-${{ matrix.system }}
        run: |
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/card-trick.exe "dist/$NAME.exe"
          else
            # A bare download would lose its permission to run.
            tar -czf "dist/$NAME.tar.gz" LICENSE-APACHE LICENSE-MIT -C target/release card-trick
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist
          if-no-files-found: error

  release:
    needs: [test, executable]
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: List the checksums
        run: sha256sum card-trick* >SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes card-trick* SHA256SUMS
