PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
# DJANGO='django==5.2.*' picks the release for a new environment. ARGS goes to serve or pytest.
DJANGO ?= django
ARGS ?=

BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

.PHONY: example run test lint install

run: $(INSTALLED)
	GROUPING_KEY_FILE="$${GROUPING_KEY_FILE:-.secret-key}" $(BIN)/word-grouping serve --port $(PORT) $(ARGS)

example: $(INSTALLED)
	$(BIN)/python example/manage.py start --port $(PORT)

test: $(INSTALLED)
	$(BIN)/python -m pytest $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint --lint grouping/templates

install: $(INSTALLED)

$(INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]' '$(DJANGO)'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'Word Grouping needs Python 3.11 or later. Name one: make PYTHON=python3.12'; exit 1; }
	$(PYTHON) -m venv $(VENV)
