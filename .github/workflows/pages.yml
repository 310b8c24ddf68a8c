# This tests every push, and publishes the default branch's site, with the single file in it, to GitHub Pages.
# In the repository's settings, set Pages to deploy from GitHub Actions.
name: Test and publish

on:
  push:
    branches: ["**"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/package-page && tar -xzf dist/card-trick-site.tar.gz -C dist
        env:
          CARD_TRICK_URL: ${{ steps.pages.outputs.base_url }}/
          CARD_TRICK_DOWNLOAD_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/card-trick
      - id: deploy
        uses: actions/deploy-pages@v5
