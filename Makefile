PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/pip install --quiet --constraint constraints.txt --editable
# A browser test often waits, so two cores keep three workers busy.
PYTEST = $(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder
# The tests often start Python. Containers set this, and it would then compile Rollbook each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve build test test-quick test-deep lint bench test-browsers test-pyodide-build prerequisites chromium

serve: $(VENV)/installed
	$(BIN)/rollbook serve

build: $(VENV)/installed
	$(BIN)/rollbook build --strict

test: chromium
	$(PYTEST)

# No browser, no Pyodide, no built site, no random play and no earlier release.
test-quick: $(VENV)/installed-dev
	$(BIN)/pytest -n 2 --dist loadfile $(addprefix --ignore tests/,browser in_pyodide site_build properties released)

test-deep: $(VENV)/installed-dev
	ROLLBOOK_DEPTH=10 $(BIN)/pytest -n 2 tests/properties

lint: $(VENV)/installed-dev node_modules/installed site_build/npm/node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

bench: chromium
	$(BIN)/python -m tests.benchmark $(SCENES)

test-browsers: $(VENV)/installed-dev
	$(BIN)/pytest tests/other_browsers/journey.py

# For a Python 3.14: make test-pyodide-build PYTHON=python3.14 VENV=.venv-3.14
test-pyodide-build: chromium
	$(BIN)/python -c 'from site_build.bundle.bytecode import compiler; assert compiler() == "pyodide-build"'
	$(PYTEST) tests/in_pyodide tests/browser/test_engine.py

chromium: $(VENV)/installed-dev node_modules/installed
	@$(BIN)/python -m tests.chromium

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Python 3.11 or later is needed. Install it, or name it: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -c 'import venv, ensurepip' 2>/dev/null \
		|| { echo "Python's venv module is needed. On Debian and Ubuntu, install python3-venv." >&2; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null && command -v npm >/dev/null \
		|| { echo "Node.js 20 or later is needed, with npm." >&2; exit 1; }

$(VENV)/installed: pyproject.toml constraints.txt | prerequisites
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) .
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(INSTALL) '.[dev]'
	@touch $@

node_modules/installed: package-lock.json | prerequisites
	npm ci --ignore-scripts
	@touch $@

site_build/npm/node_modules/installed: site_build/npm/package-lock.json | prerequisites
	npm ci --ignore-scripts --prefix site_build/npm
	@touch $@
