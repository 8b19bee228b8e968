<% if french %>
# Publie le livre sur GitHub Pages à chaque envoi sur la branche principale.
# À faire une fois, dans les réglages du dépôt : Pages > Source > GitHub Actions.
# La variable de dépôt SORTILEGE_SOURCE (Secrets and variables > Actions > Variables) dit d’où installer
# Sortilège : git+https://…, l’adresse d’un fichier .whl, ou son chemin dans ce dépôt.
<% else %>
# Publishes the book on GitHub Pages at each push to the default branch.
# Do this once, in the repository's settings: Pages > Source > GitHub Actions.
# The repository variable SORTILEGE_SOURCE (Secrets and variables > Actions > Variables) says where to
# install Sortilège from: git+https://…, the address of a .whl file, or its path in this repository.
<% endif %>
name: << "Livre" if french else "Book" >>

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
<% if not source %>
    # << "Une copie du dépôt ne reçoit pas ses variables." if french else "A fork's pull request is not given the repository's variables." >>
    if: vars.SORTILEGE_SOURCE != '' || !github.event.pull_request.head.repo.fork
<% endif %>
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: << "Installer" if french else "Install" >> Sortilège
        env:
<% if source %>
          SORTILEGE_SOURCE: ${{ vars.SORTILEGE_SOURCE || '<< source >>' }}
<% else %>
          SORTILEGE_SOURCE: ${{ vars.SORTILEGE_SOURCE }}
<% endif %>
        run: |
          case "$SORTILEGE_SOURCE" in
            */* | *.whl) python -m pip install "$SORTILEGE_SOURCE" ;;
            *)
<% if french %>
              echo "::error::Donnez pour valeur à la variable de dépôt SORTILEGE_SOURCE une adresse ou un fichier .whl de Sortilège. Voir .github/workflows/book.yml."
<% else %>
              echo "::error::Set the repository variable SORTILEGE_SOURCE to an address or a .whl file of Sortilège. See .github/workflows/book.yml."
<% endif %>
              exit 1
              ;;
          esac
      - run: sortilege build . -o build --lang << "fr" if french else "en" >>
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/html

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
