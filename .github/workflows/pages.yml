name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/minesweeper
            target
          key: web-${{ hashFiles('Cargo.lock') }}
      - name: Install binaryen, which makes the download smaller
        run: |
          curl -fsSL https://github.com/WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-x86_64-linux.tar.gz |
            tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-version_121/bin" >>"$GITHUB_PATH"
      - run: scripts/web build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
