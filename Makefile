BIN := .venv/bin
UV := $(shell command -v uv || echo .tools/bin/uv)
PYTHON_VERSION := $(shell cat .python-version)
SERVER_MODULES := bot.cli.server.worker, bot.engine.loading

.PHONY: setup demo test lint bench pins

setup: .venv/.installed

demo: setup
	$(BIN)/sufra demo

test: setup
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@# Shown only on failure: it warns of each response that an action, and no rule, uses.
	output=$$($(BIN)/python -m bot.engine data validate 2>&1) || { echo "$$output"; exit 1; }

bench: setup
	$(UV) pip install --quiet --python .venv --constraint requirements.lock --group bench
	$(BIN)/python -m benchmarks

# Run after changing the dependencies in pyproject.toml.
pins: | $(UV)
	$(UV) pip compile pyproject.toml --quiet --upgrade --universal --all-extras --group dev \
		--no-annotate --custom-compile-command "make pins" --output-file requirements.lock

# An environment made with another Python version is replaced.
.venv/.installed: .python-version pyproject.toml requirements.lock | $(UV)
	$(BIN)/python --version 2>/dev/null | grep -qF "Python $(PYTHON_VERSION)." \
		|| $(UV) venv --clear --python $(PYTHON_VERSION) .venv
	$(UV) pip install --python .venv --exact --requirement requirements.lock --editable .
	@# Compiles only the modules that a server imports: bytecode for all would add 300 MB.
	env -u PYTHONDONTWRITEBYTECODE $(BIN)/python -W ignore -c "import $(SERVER_MODULES)"
	$(BIN)/python -m compileall -q actions bot recommender restaurant
	touch $@

# From the root directory, where .python-version cannot send pyenv after a Python that it lacks.
.tools/bin/uv:
	cd / && (python3 -m venv "$(CURDIR)/.tools" && "$(CURDIR)/.tools/bin/pip" install --quiet uv \
		|| python3 -m pip install --quiet --upgrade --target "$(CURDIR)/.tools" uv)
