PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
# DJANGO='django==5.2.*' picks the release for a new environment. ARGS goes to serve or pytest.
DJANGO ?= django
ARGS ?=
# More than the cores, since browser tests mostly wait. 0 runs the tests in one process.
WORKERS ?= 3

BIN := $(VENV)/bin
TO_RUN := $(VENV)/.installed-ocr
TO_DEVELOP := $(VENV)/.installed-dev,ocr

TEMPLATES := grouping example tests

.PHONY: run example test lint format install translations

run: $(TO_RUN)
	GROUPING_KEY_FILE="$${GROUPING_KEY_FILE:-.secret-key}" $(BIN)/word-grouping serve --port $(PORT) $(ARGS)

example: $(TO_RUN)
	$(BIN)/python example/manage.py start --port $(PORT)

test: $(TO_DEVELOP)
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest -n $(WORKERS) --dist worksteal $(ARGS)
# A run of its own, since no other test may have a database.
	$(BIN)/python -m pytest tests/desk

lint: $(TO_DEVELOP)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djangofmt --check $(TEMPLATES)
	$(BIN)/djlint --lint grouping
	$(BIN)/python -m tools.format_css --check

format: $(TO_DEVELOP)
	$(BIN)/ruff format .
	$(BIN)/djangofmt $(TEMPLATES)
	$(BIN)/python -m tools.format_css

install: $(TO_DEVELOP)

# Needs GNU gettext. Run it after changing a message, and again after translating it.
translations: $(TO_DEVELOP)
	$(BIN)/python -m tools.translations

# The file's name says which extras to install. The last step compiles the indexes.
$(VENV)/.installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]' '$(DJANGO)'
	$(BIN)/python -c 'from grouping.engine import generator, solver; solver.warm_up(); generator.warm_up()'
	@touch '$@'

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'Word Grouping needs Python 3.11 or later. Name one: make PYTHON=python3.12'; exit 1; }
	$(PYTHON) -m venv $(VENV)
