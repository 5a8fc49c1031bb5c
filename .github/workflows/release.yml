name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer gives a program that runs on the most systems.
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
