# Tests every push, and publishes the default branch's site, with the single file in it, to GitHub Pages.
# In the repository's settings, set Pages to deploy from GitHub Actions.
name: Test and publish

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: ~/.cache/card-trick
          key: tools-${{ hashFiles('scripts/tools', 'Cargo.lock') }}
      - run: rustup update stable
      - run: scripts/test

  publish:
    needs: test
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: ~/.cache/card-trick
          key: tools-${{ hashFiles('scripts/tools', 'Cargo.lock') }}
      - run: rustup update stable
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/package && tar -xzf dist/card-trick-site.tar.gz -C dist
        env:
          CARD_TRICK_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/card-trick
      - id: deploy
        uses: actions/deploy-pages@v4
