# `make test` installs what it needs into .venv. With VENV=path it uses that environment as it stands.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := $(if $(filter .venv,$(VENV)),.venv/dev-installed)

# The tools must see this checkout, whatever the environment has installed.
export PYTHONPATH := packages

.PHONY: test ordeals lint format check-install audio-check local-model constraints sounds schemas check-worlds bench soak

test: $(READY)
	$(BIN)/python -m pytest -q -n auto $(ARGS)

# The tests of faults, at a size that is too slow for CI. docs/measurements.md says what each does.
ordeals: $(READY)
	SEEDS=10 FUZZ_SECONDS=60 KILLS=200 INTERRUPTIONS=40 SAVE_KILLS=200 \
		$(BIN)/python -m pytest -q -s tests/ordeals tests/test_properties.py tests/test_hidden_state.py \
		tests/saves/test_faults.py $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(READY)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# ARGS names the cues to rebuild, such as ARGS="'step.*' door.open".
sounds: $(READY)
	$(BIN)/python -m tellwright.audio.synth $(ARGS)

schemas: $(READY)
	$(BIN)/python -m tellwright.game.schemas

# Every bundled world is free of faults, has a route to every ending, and is won by following its hints.
check-worlds: $(READY)
	$(BIN)/python -m benchmarks.checking

# Slow, and wants a quiet machine.
bench: $(READY)
	$(BIN)/python -m benchmarks.speed

# 100,000 turns in one sitting. It fails if memory keeps growing.
soak: $(READY)
	$(BIN)/python -m benchmarks.soak $(ARGS)

check-install: $(READY)
	$(BIN)/python tools/check_install.py

# Runs the narrator against llama-server and a small real model, which it downloads into .tools.
local-model: $(READY)
	$(BIN)/python -m pip install --quiet gguf huggingface-hub safetensors
	$(BIN)/python tools/local_model.py $(ARGS)

# Needs the Debian packages that tools/null_sink.py names.
audio-check: $(READY)
	$(BIN)/python tools/check_audio.py

# Resolves for every platform and supported Python at once. Pins stay put unless ARGS=--upgrade.
constraints:
	$(PYTHON) -m venv .tools
	.tools/$(notdir $(BIN))/python -m pip install --quiet uv
	.tools/$(notdir $(BIN))/uv pip compile pyproject.toml --output-file constraints.txt --quiet --all-extras \
		--universal --python-version 3.11 --fork-strategy fewest --no-annotate --no-header $(ARGS)

.venv/dev-installed: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
