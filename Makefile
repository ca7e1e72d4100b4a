# `make run` plays, `make check` checks quickly and `make test` checks everything.
# Each sets up what it needs, inside this folder.

PYTHON ?= $(firstword $(foreach name,python3.11 python3 python,$(shell command -v $(name) 2>/dev/null)))
HOST ?= 127.0.0.1
PORT ?= 8013
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# The tests start many interpreters, and each would compile all that it imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run ui watch check test test-js lint lint-python lint-js messages kernels programs

run: .venv/run.installed
	@$(BIN)/khufu serve --host $(HOST) --port $(PORT)

# Builds the browser code in ui/ into src/khufu/static.
ui: node_modules/.package-lock.json
	node ui/build.js

# Serves, and builds again after each change in ui/.
watch: .venv/run.installed ui
	@node ui/build.js --watch & trap "kill $$!" EXIT; KHUFU_RELOAD=1 $(BIN)/khufu serve --host $(HOST) --port $(PORT)

# Lint, and the tests that need neither a browser nor a server.
check:
	@$(MAKE) --no-print-directory --jobs 3 kernels lint test-js
	$(BIN)/pytest --quick --numprocesses 2 --dist worksteal --quiet

test:
	@$(MAKE) --no-print-directory --jobs 3 kernels lint test-js
	$(BIN)/pytest --numprocesses 3 --dist worksteal -ra --tb=short

test-js: .venv/dev.installed node_modules/.package-lock.json
	npm test

# Compiled once, and not by each of the tests' processes.
kernels: .venv/dev.installed
	$(BIN)/python -m compileall -q src tests/support
	$(BIN)/python -c "from khufu import coach; coach.warm_up()"

messages: .venv/dev.installed
	$(BIN)/python -m scripts.extract_messages
	$(BIN)/python -m scripts.update_catalogues
	$(BIN)/python -m scripts.typed_vocabulary

programs:
	@sh scripts/system-packages.sh

lint: lint-python lint-js

lint-python: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules/.package-lock.json
	npx biome ci --error-on-warnings
	node ui/build.js --check
	npx tsc
	npx tsc --project tsconfig.engine.json

.venv/pyvenv.cfg:
	@$(or $(PYTHON),false) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo "Khufu needs Python 3.11 or later. Name yours with: make PYTHON=/path/to/python"; exit 1; }
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Most of what the checks install is never imported.
.venv/dev.installed: PIP += --no-compile

.venv/%.installed: requirements/%.txt pyproject.toml | .venv/pyvenv.cfg
	@echo "Installing Khufu into .venv, which takes a minute the first time..."
	@$(PIP) --requirement $< --editable .
	@touch $@

node_modules/.package-lock.json: package-lock.json | programs
	npm ci --no-audit --no-fund
