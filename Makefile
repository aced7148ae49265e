# Python 3.11 or later, only to create the environment. pyenv's python3 fails in this directory if
# the version in .python-version is not installed, so the fallback resolves it in /.
FIND_PYTHON := python3 -c 'import sys; print(sys.executable)'
PYTHON ?= $(shell $(FIND_PYTHON) 2>/dev/null || (cd / && $(FIND_PYTHON)) || echo python3)
ENV := .conda
BIN := $(ENV)/bin
# Packages in ~/.local must not shadow the environment's.
export PYTHONNOUSERSITE := 1

.PHONY: demo test lint env light-install gpu-check gpu-rehearsal

demo: env
	$(BIN)/python -m lfip.cli.demo

test: env
	$(BIN)/python -m pytest

lint: env
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

light-install: env
	$(BIN)/python scripts/check_light_install.py 3.14 3.15

gpu-check: env
	$(BIN)/python benchmarks/gpu_check.py

gpu-rehearsal: env
	$(BIN)/python benchmarks/gpu_check.py --rehearse

env: $(ENV)/.ready

$(ENV)/.ready: .python-version pyproject.toml setup.py lfip/utils/torch_compat.py \
		scripts/create_env.py scripts/build_detectron2_wheel.py
	"$(PYTHON)" -m pip install --quiet --upgrade --target $(ENV)/.bootstrap "py-rattler>=0.30.2" "uv>=0.14.1"
	PYTHONPATH=$(ENV)/.bootstrap "$(PYTHON)" -u -m scripts.create_env $(ENV)
	touch $@
