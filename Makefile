PYTHON ?= python3
BIN := .venv/bin

.PHONY: book test quick lint schemas dist workshop bench

book: .venv/.core
	$(BIN)/sortilege build content -o build

test: .venv/.dev node_modules/.installed
	$(BIN)/pytest -n auto

quick: .venv/.dev
	$(BIN)/pytest -n auto -m "not slow"

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

schemas: .venv/.core
	$(BIN)/python -m sortilege.project.publish_schemas

dist: book .venv/.dev
	$(BIN)/python -m build --outdir dist
	$(BIN)/python -c "import shutil; shutil.make_archive('dist/sortilege-book', 'zip', 'build/html')"
	$(BIN)/sortilege build content -o dist/with-pdf --pdf
	rm -rf dist/pdf
	mv dist/with-pdf/pdf dist/pdf
	rm -rf dist/with-pdf

workshop: .venv/.core node_modules/.installed
	rm -rf dist/workshop
	$(BIN)/python -m sortilege.workshop.publish dist/workshop

bench: .venv/.bench workshop
	$(BIN)/python benchmarks/run.py
	$(BIN)/python benchmarks/scaling.py
	$(BIN)/python benchmarks/odds.py
	$(BIN)/python benchmarks/browser.py
	$(BIN)/python benchmarks/calculators.py
	$(BIN)/python benchmarks/workshop.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/.dev .venv/.bench: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[$*]"
	touch $@

# package.json pins each tool exactly. A lock file would only add the addresses of one registry.
node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
