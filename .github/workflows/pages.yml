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
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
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
      - uses: mamba-org/setup-micromamba@v2
      - id: pages
        uses: actions/configure-pages@v5
      # This builds dist/, and plays it in a browser.
      - run: scripts/test web-optimised
        env:
          CHROMIUM: /usr/bin/google-chrome
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
