name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    env:
      # Ubuntu's Chromium is a snap, which cannot read the tests' files.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ~/.cache/minesweeper
          key: test-${{ hashFiles('Cargo.lock') }}
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
