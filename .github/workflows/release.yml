name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  desktop:
    needs: web
    strategy:
      matrix:
        include:
          # The container's glibc is older than the runner's, so the binary runs on more systems.
          - { runner: ubuntu-latest, container: "rust:1-bookworm", platform: linux-x86_64, binary: wardroom }
          - { runner: windows-latest, platform: windows-x86_64, binary: wardroom.exe }
          - { runner: macos-latest, platform: macos-arm64, binary: wardroom }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the scripts' line endings
        if: runner.os == 'Windows'
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y libasound2
      - if: runner.os != 'Linux'
        run: rustup update stable --no-self-update && rustup default stable
      - run: cargo build --release --locked
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: dist
      - run: scripts/pack ${{ matrix.platform }} target/release/${{ matrix.binary }} out
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.platform }}
          path: out

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      - name: Check that the tag is the crate's version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: scripts/web
      - run: mkdir out && cd dist && zip -r "../out/wardroom-$GITHUB_REF_NAME-web.zip" . -x '*.gz' '*.br'
      - uses: actions/upload-artifact@v7
        with:
          name: archive-web
          path: out
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist

  publish:
    needs: [desktop, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          path: out
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" out/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
