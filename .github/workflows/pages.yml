# Publishes the bundled book at book/ and the workshop at workshop/, on GitHub Pages.
# Do this once, in the repository's settings: Pages > Source > GitHub Actions.
name: Book and workshop

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: make book workshop
      # Each has a service worker for all that is under its folder, so neither goes inside the other.
      - run: |
          mkdir dist/pages
          cp -r build/html dist/pages/book
          cp -r dist/workshop .github/index.html dist/pages/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/pages

  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
