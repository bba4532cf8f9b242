# The first Python on the PATH that is new enough. Choose another with `make PYTHON=...`.
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
INSTALLED := .venv/.installed
BENCH_INSTALLED := .venv/.bench-installed
NODE_INSTALLED := node_modules/.installed

.PHONY: run install quick test platforms pictures lint soak bench load strategy promises expert widow-expert catalogues packages pocket

run: $(INSTALLED)
	@$(BIN)/viuda serve $(FLAGS)

install: $(INSTALLED)

quick: $(INSTALLED)
	CI= $(BIN)/python -m pytest -p tests.quick -n auto --maxprocesses 4 --dist worksteal -q $(FLAGS)

test: $(INSTALLED)
	-@$(MAKE) --no-print-directory $(NODE_INSTALLED)
	-@sh tools/fetch_test_programs.sh
	$(BIN)/pytest -n 4 -ra $(FLAGS)

platforms: $(INSTALLED) $(NODE_INSTALLED)
	-@sh tools/fetch_test_programs.sh platforms
	$(BIN)/python tools/check_wheels.py
	CI=true $(BIN)/pytest -m platforms -ra $(FLAGS)

lint: $(INSTALLED) $(NODE_INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

soak: $(INSTALLED)
	VIUDA_SOAK=1 $(BIN)/pytest -m soak -ra $(FLAGS)

bench: $(BENCH_INSTALLED) pocket
	$(BIN)/python -m benchmarks
	$(BIN)/python -m benchmarks.first_visit
	$(BIN)/python -m benchmarks.pocket
	$(BIN)/python -m benchmarks.pocket_memory

load: $(INSTALLED)
	$(BIN)/python -m benchmarks.load

strategy: $(INSTALLED)
	$(BIN)/python -m benchmarks.strategy

promises: $(INSTALLED)
	$(BIN)/python -m benchmarks.promises

expert: $(INSTALLED)
	$(BIN)/python -m tools.stud_training $(FLAGS)

widow-expert: $(INSTALLED)
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.widow_training $(FLAGS)

catalogues: $(INSTALLED)
	$(BIN)/python tools/catalogues.py

pictures: $(INSTALLED)
	$(BIN)/python -m tools.take_pictures

pocket: $(INSTALLED)
	$(BIN)/python -m tools.pocket

packages: $(INSTALLED)
	$(BIN)/python -m tools.check_packages $(WAYS)

$(INSTALLED): pyproject.toml
	@test -n "$(PYTHON)" || { echo "Viuda needs Python 3.11 or later, and none is on the PATH."; exit 1; }
	@echo "Installing Viuda into .venv. This takes a minute or two."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-compile --editable ".[postgres,dask,rl,dev]"
	@touch $@

$(BENCH_INSTALLED): $(INSTALLED)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[bench]"
	@touch $@

$(NODE_INSTALLED): package.json
	npm install --no-audit --no-fund --silent
	@touch $@
