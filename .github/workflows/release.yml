name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, platform: linux-x86_64 }
          - { runner: windows-latest, platform: windows-x86_64 }
          - { runner: macos-latest, platform: macos-arm64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2
      - run: cargo build --release --locked
      - name: Pack
        env:
          NAME: wardroom-${{ github.ref_name }}-${{ matrix.platform }}
        run: |
          mkdir "$NAME" out
          cp LICENSE README.md "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/wardroom.exe "$NAME"
            7z a "out/$NAME.zip" "$NAME"
          else
            cp target/release/wardroom "$NAME"
            if [ "$RUNNER_OS" = Linux ]; then
              cp packaging/wardroom.desktop "$NAME"
              cp assets/icon.svg "$NAME/wardroom.svg"
            fi
            tar czf "out/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: out

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - run: scripts/web
      - run: mkdir out && cd dist && zip -r "../out/wardroom-$GITHUB_REF_NAME-web.zip" .
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: out

  publish:
    needs: [desktop, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: out
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" out/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
