name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # Each Rust has new lints. Raise this with PINNED_RUST in rust/xtask.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2.9.2
        with:
          workspaces: . -> rust/target
          cache-directories: ~/.cache/puzzlemill
      - run: cargo xtask test

  # This and the rest run for a tag, or when started by hand.
  preflight:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64 qemu-user-static wine wine64
          rustup target add aarch64-unknown-linux-musl armv7-unknown-linux-musleabihf x86_64-pc-windows-gnu
      # The platform jobs link what `preflight types` would only check.
      - run: cargo xtask preflight presets crates bytes

  platform:
    name: ${{ matrix.platform }}
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - platform: linux
            desktop: true
            runner: ubuntu-24.04
            targets: aarch64-unknown-linux-gnu
            libraries: "*.linux.*"
          - platform: windows
            desktop: true
            runner: windows-latest
            targets: aarch64-pc-windows-msvc
            libraries: "*.windows.*"
          - platform: macos
            desktop: true
            runner: macos-latest
            targets: x86_64-apple-darwin aarch64-apple-darwin
            libraries: "*.macos.*"
          - platform: android
            runner: ubuntu-24.04
            targets: aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
            libraries: "*.android.*"
          - platform: ios
            runner: macos-latest
            targets: aarch64-apple-ios
            libraries: "*.framework"
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: rustup target add ${{ matrix.targets }}
      - if: matrix.platform == 'android'
        run: cargo install --locked cargo-ndk --version '^4'
      - run: cargo xtask build "$PLATFORM"
      - if: matrix.platform == 'linux' || matrix.platform == 'windows'
        run: cargo xtask build "$PLATFORM" --architecture arm64
      - uses: actions/upload-artifact@v7
        with:
          name: libraries-${{ matrix.platform }}
          path: addons/puzzlemill/bin/${{ matrix.libraries }}
          if-no-files-found: error

      - if: matrix.desktop
        run: cargo xtask cli "$PLATFORM"
      - if: matrix.platform == 'linux' || matrix.platform == 'windows'
        run: cargo xtask cli "$PLATFORM" --architecture arm64

      - run: cargo xtask templates "$PLATFORM"
      - name: Export for the desktop
        if: matrix.desktop
        run: cargo xtask export "$PLATFORM"
      - name: Export for Android, with the debug key if there is no other
        if: matrix.platform == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          GODOT_ANDROID_KEYSTORE_RELEASE_USER: ${{ secrets.ANDROID_KEY_ALIAS }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export GODOT_ANDROID_KEYSTORE_RELEASE_PATH="$RUNNER_TEMP/release.keystore"
            base64 --decode <<<"$KEYSTORE" >"$GODOT_ANDROID_KEYSTORE_RELEASE_PATH"
            cargo xtask export android
          else
            cargo xtask export android --debug
          fi
      - name: Export the Xcode project
        if: matrix.platform == 'ios' && vars.APPLE_TEAM_ID != ''
        env:
          TEAM: ${{ vars.APPLE_TEAM_ID }}
        run: |
          sed -i '' "s/app_store_team_id=\"\"/app_store_team_id=\"$TEAM\"/" export_presets.cfg
          cargo xtask export ios
      - uses: actions/upload-artifact@v7
        if: matrix.platform != 'ios' || vars.APPLE_TEAM_ID != ''
        with:
          name: release-${{ matrix.platform }}
          path: rust/target/dist/*.zip
          if-no-files-found: error

  package:
    needs: platform
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: libraries-*
          merge-multiple: true
          path: addons/puzzlemill/bin
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask package --prebuilt
      - uses: actions/upload-artifact@v7
        with:
          name: release-addon
          path: rust/target/dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, preflight, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes --verify-tag ./*.zip
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
