PYTHON ?= python3
BIN := .venv/bin
MAKE_VENV := sh scripts/make_venv.sh "$(PYTHON)"

.PHONY: play test test-browser test-windows lint

play: .venv/.play
	@$(BIN)/civboard

test: .venv/.dev
	$(BIN)/pytest -q -rs -n auto

test-browser: .venv/.dev
	$(BIN)/pytest -q -rs -m browser tests/serve

TESTS ?= tests/storage tests/cli tests/host tests/serve tests/test_api.py
test-windows:
	@$(MAKE_VENV)
	PYTHON=$(BIN)/python scripts/test_windows.sh $(TESTS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/.play: pyproject.toml constraints.txt
	@$(MAKE_VENV)
	$(BIN)/python -m pip install -q -c constraints.txt -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt
	@$(MAKE_VENV)
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.play
