name: Release

on:
  push:
    tags: ["v*"]

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux }
          - { os: macos-latest, name: macos }
          - { os: windows-latest, name: windows }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      VERSION: ${{ github.ref_name }}
      # Where the links that players copy lead.
      MINESWEEPER_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: scripts/package
      - if: matrix.name == 'linux'
        run: |
          sudo apt-get install -y xvfb ./target/packages/*.deb
          xvfb-run scripts/try-package target/packages/*.tar.gz
          /usr/bin/minesweeper --help
      - if: matrix.name != 'linux'
        run: scripts/try-package target/packages/*
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: target/packages

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes minesweeper-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
