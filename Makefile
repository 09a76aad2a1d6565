# `make demo` and `make test` set up all that they need. Both are quick the second time.

PYTHON ?= python3
# A sourced ROS puts its own packages on PYTHONPATH, and .venv must not see them.
BIN := env -u PYTHONPATH .venv/bin

.PHONY: install demo test lint bench test-tools test-wheel

install: .venv/.installed  ## The command .venv/bin/vipscene, and the furniture library.
	$(BIN)/vipscene assets install || echo "Going on with the built-in furniture alone." >&2

demo: install  ## Film a made-up bedroom, and turn the video into a world in out/demo.
	mkdir -p out
	test -s out/walkthrough.mp4 || $(BIN)/python examples/walkthrough.py out/walkthrough.mp4
	$(BIN)/vipscene generate --from out/walkthrough.mp4 --out out/demo --seed 1 --overwrite

test: .venv/.developing test-tools
	PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 .venv/bin/pytest $(PYTEST_ARGS)

test-wheel: .venv/.installed  ## A prompt and a video through the wheel, outside the checkout.
	tools/try-wheel.sh

lint: .venv/.developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install .venv-peers/.installed  ## Our speed beside the peers'. BENCH_ARGS may name rows, or be --help.
	$(BIN)/python -m benchmarks.peers $(BENCH_ARGS)

test-tools:  ## ROS 2, Gazebo and Chromium. Without micromamba, the tests that need Gazebo are skipped.
	tools/setup-system.sh cmake iproute2 libegl1 libgl1 libusb-1.0-0
	command -v chromium >/dev/null || tools/setup-system.sh chromium || true
	tools/setup-system.sh firefox-esr xvfb libgl1-mesa-dri || true
	tools/setup-ros.sh .venv-ros
	if command -v micromamba >/dev/null; then tools/setup-gazebo.sh .gazebo; fi

.venv/.installed: pyproject.toml light/requirements.txt requirements-footage.txt constraints.txt
	tools/setup-system.sh build-essential libgomp1
	$(PYTHON) -c 'import ensurepip' 2>/dev/null || tools/setup-system.sh python3-venv python3-dev
	test -x .venv/bin/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[gym,people]'
	touch $@

.venv/.developing: .venv/.installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

.venv-peers/.installed: benchmarks/peers/requirements.txt | .venv/.installed
	tools/setup-system.sh libegl1 libgl1 libusb-1.0-0
	test -x .venv-peers/bin/pip || $(PYTHON) -m venv .venv-peers
	env -u PYTHONPATH .venv-peers/bin/pip install --quiet --requirement $<
	touch $@
