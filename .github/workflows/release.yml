# On a tag such as v0.1.0, this drafts a release with an archive for each desktop and one of the web site.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Build the program, and check that the tag is its version
        run: |
          cargo build --release --locked --bin miau
          test "$(target/release/miau --version)" = "miau ${GITHUB_REF_NAME#v}"
      - name: Build the players and the site
        run: |
          target/release/miau build-player --editor
          target/release/miau export --editor --out "miau-$GITHUB_REF_NAME-site.zip"
      - uses: actions/upload-artifact@v4
        with:
          name: players
          path: target/web/miau-*.wasm
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: release-site
          path: miau-*-site.zip
          if-no-files-found: error

  desktop:
    needs: web
    strategy:
      matrix:
        include:
          # The older Ubuntu, so that the program runs with older C libraries.
          - { runner: ubuntu-22.04, system: linux-x86_64, program: miau }
          - { runner: windows-2022, system: windows-x86_64, program: miau.exe, flags: -C target-feature=+crt-static }
          - { runner: macos-15, system: macos-arm64, program: miau }
    runs-on: ${{ matrix.runner }}
    env:
      FOLDER: miau-${{ github.ref_name }}-${{ matrix.system }}
      PROGRAM: ${{ matrix.program }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      # The levels and mods that are built in must have the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --release --locked --bin miau
      - uses: actions/download-artifact@v4
        with:
          name: players
          path: ${{ env.FOLDER }}
      - name: Gather the files
        run: cp -R "target/release/$PROGRAM" LICENSE README.md docs "$FOLDER"
      - name: Solve a level, and export a site with each of the players
        run: |
          export MIAU_DATA_DIR="$RUNNER_TEMP/data" MIAU_SOURCE="$RUNNER_TEMP/no-source"
          "$FOLDER/$PROGRAM" solve first-steps
          "$FOLDER/$PROGRAM" export --out "$RUNNER_TEMP/game"
          "$FOLDER/$PROGRAM" export --editor --out "$RUNNER_TEMP/studio"
      - name: Make the archive
        run: |
          mkdir archive
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archive/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "archive/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: archive/*
          if-no-files-found: error

  draft:
    needs: desktop
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum miau-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes miau-* SHA256SUMS
