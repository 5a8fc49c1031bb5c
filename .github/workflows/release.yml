name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    strategy:
      matrix:
        include:
          # An older Ubuntu gives a program that runs on more systems.
          - { os: ubuntu-22.04, name: linux-x86_64, exe: "" }
          - { os: macos-latest, name: macos-arm64, exe: "" }
          - { os: windows-latest, name: windows-x86_64, exe: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      PACKAGE: minesweeper-${{ github.ref_name }}-${{ matrix.name }}
      EXE: ${{ matrix.exe }}
      # Where the links that players copy lead.
      MINESWEEPER_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libwayland-dev
      - run: rustup update stable && cargo +stable build --release --locked --workspace
      - run: |
          mkdir "$PACKAGE"
          cp "target/release/minesweeper$EXE" "target/release/minefield$EXE" "$PACKAGE"
          cp -R README.md README.zh-CN.md LICENSE docs assets/fonts/OFL-*.txt "$PACKAGE"
          if [[ $RUNNER_OS == Linux ]]; then cp packaging/* "$PACKAGE"; fi
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$PACKAGE.zip" "$PACKAGE"; else tar czf "$PACKAGE.tar.gz" "$PACKAGE"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            minesweeper-*.zip
            minesweeper-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes minesweeper-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
