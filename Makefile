# Each target does the set-up that it needs: system packages, a venv, and the build.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
LLVM := 19
OLDEST_PYTHON := 3.11
SAMPLE := ksharkpy/data/sample.dat

BUILD_PACKAGES := gcc ccache libc6-dev pkg-config python3-dev python3-venv \
	libtraceevent-dev libzstd-dev zlib1g-dev libtracecmd-dev libtracefs-dev
TEST_PACKAGES := fonts-wqy-microhei trace-cmd libkshark2 linux-perf
LINT_PACKAGES := clang-format-$(LLVM) clang-tidy-$(LLVM)
BROWSER_PACKAGES := chromium fonts-dejavu-core node-typescript eslint

C_FILES := $(shell find benchmarks csrc docs tests -name '*.[ch]')
C_FLAGS = -std=c11 -D_GNU_SOURCE -DPy_LIMITED_API=0x030B0000 -Icsrc -Wall -Wextra \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags libtraceevent libtracecmd libtracefs)) \
	-isystem $(shell $(BIN)/python -c "import sysconfig; print(sysconfig.get_path('include'))")

# setuptools compiles every file anew. With ccache it compiles only those that have changed.
WITH_CCACHE = CC="$$(command -v ccache) $${CC:-gcc}" \
	CCACHE_DIR="$(CURDIR)/build/ccache" CCACHE_NOHASHDIR=1

ON_SEVERAL_CORES := --numprocesses=auto --maxprocesses=4 --dist=worksteal
FOREIGN_TESTS := $(addprefix tests/,analysis core fields formats printing selection trace)
SANITIZED := build/sanitized
# These only arrange calls of the engine that the other tests make too.
AROUND_THE_ENGINE := $(addprefix tests/,batch cli test_api.py test_project.py \
	export/test_layout.py export/test_session.py plot/test_results.py plot/test_timechart.py)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
sanitized_python = ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:malloc_context_size=2 \
	PYTHONMALLOC=malloc PYTHONSAFEPATH=1 PYTHONPATH=$(CURDIR)/$1/lib $(BIN)/python

.PHONY: demo test test-browser docs bench serial-share lint format constants sanitize $(SANITIZED)/lib \
	wheel check-wheel foreign clean

demo: $(VENV)/built
	@$(BIN)/python scripts/demo.py
	@$(BIN)/ksharkpy info $(SAMPLE) && echo
	@$(BIN)/ksharkpy stats wakeup_latency --worst 5 $(SAMPLE) && echo
	@$(BIN)/ksharkpy why $(SAMPLE)

test: $(VENV)/built $(VENV)/group-test
	@scripts/install-packages $(TEST_PACKAGES)
	$(BIN)/python -m pytest $(ON_SEVERAL_CORES) $(ARGS)

# A Node.js that is not Debian's does not look for Debian's modules by itself.
test-browser: $(VENV)/built $(VENV)/group-browser
	@scripts/install-packages $(BROWSER_PACKAGES)
	tsc --project ksharkpy/viewer/browser
	NODE_PATH=/usr/share/nodejs eslint --format unix ksharkpy/viewer/browser
	$(BIN)/python -m pytest tests/browser $(ARGS)

docs: $(VENV)/built $(VENV)/group-docs
	$(BIN)/python -m sphinx --quiet --fail-on-warning --fresh-env docs build/docs
	@echo "The manual is in build/docs/index.html"

bench: $(VENV)/built $(VENV)/group-test
	@scripts/install-packages $(TEST_PACKAGES)
	$(BIN)/python -m benchmarks $(ARGS)

POOL_CALLS := run run_once await_jobs await_background_tasks
serial-share: $(VENV)/made
	@mkdir -p build
	gcc $(NATIVE_FLAGS) -O3 benchmarks/serial.c $(ENGINE_SOURCES) $(NATIVE_LIBRARIES) \
		$(POOL_CALLS:%=-Wl,--wrap=ks_pool_%) -o build/serial
	build/serial $(ARGS)

lint: $(VENV)/built $(VENV)/group-lint
	@scripts/install-packages $(LINT_PACKAGES)
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/python scripts/generate_constants.py --check
	$(BIN)/python scripts/check_layers.py
	@clang-format-$(LLVM) --dry-run --Werror $(C_FILES)
	@printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P "$$(nproc)" -I{} clang-tidy-$(LLVM) --quiet {} -- $(C_FLAGS) -fno-caret-diagnostics

format: $(VENV)/group-lint
	@scripts/install-packages $(LINT_PACKAGES)
	$(BIN)/ruff format .
	@clang-format-$(LLVM) -i $(C_FILES)

constants: $(VENV)/group-lint
	$(BIN)/python scripts/generate_constants.py

# A second build, found first through PYTHONPATH. `make native` links its objects too.
# The copies of the Python files go first, as setuptools would leave those that have moved.
$(SANITIZED)/lib: $(VENV)/built $(VENV)/group-test
	@mkdir -p $@ && find $@ -name '*.py' -delete
	$(WITH_CCACHE) CFLAGS="-g $(SANITIZERS)" LDFLAGS="$(SANITIZERS)" $(BIN)/python setup.py --quiet \
		build --build-base $(SANITIZED) --build-lib $@ --build-temp $(SANITIZED)/objects

# Python itself leaks at exit, so the tests that measure memory stand in for the leak checker.
# Recording a deep stack for each of Python's allocations would take most of the time.
sanitize: $(SANITIZED)/lib
	@scripts/install-packages $(TEST_PACKAGES)
	LD_PRELOAD="$$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so.6)" \
		KSHARKPY_SANITIZED=1 $(call sanitized_python,$(SANITIZED)) -m pytest --import-mode=append \
		--capture=sys -m "not unsanitized" $(AROUND_THE_ENGINE:%=--ignore=%) $(ON_SEVERAL_CORES) \
		--timeout=400 $(ARGS)

include tests/native/targets.mk

# `build` makes the wheel from the sdist.
WHEEL_PYTHON ?= $(BIN)/python
wheel: $(VENV)/group-wheel
	rm -rf dist build/unrepaired
	$(WITH_CCACHE) KSHARKPY_WITHOUT_LIBTRACECMD=1 $(WHEEL_PYTHON) -m build --quiet --outdir build/unrepaired
	PATH="$(CURDIR)/$(BIN):$$PATH" auditwheel repair --strip --wheel-dir dist build/unrepaired/*.whl
	mv build/unrepaired/*.tar.gz dist

# The newest Python builds the wheel, and the oldest uses it. The flags keep out any libraries
# that came with that Python. Nothing but the new environment is on the path, so no compiler is.
check-wheel: $(VENV)/group-wheel
	"$$(scripts/find-python $(CURDIR)/build/newest)" -m venv --clear --without-pip build/builder
	$(BIN)/pip --python build/builder/bin/python install --quiet build
	CFLAGS=-DNDEBUG LDSHARED="$${CC:-gcc} -shared" $(MAKE) wheel WHEEL_PYTHON=build/builder/bin/python
	@set -e; folder=$$(mktemp -d); trap 'rm -rf "$$folder"' EXIT; \
		"$$(scripts/find-python $(CURDIR)/build/oldest $(OLDEST_PYTHON))" -m venv --without-pip "$$folder"; \
		$(BIN)/pip --python "$$folder/bin/python" install --quiet --no-compile --only-binary :all: dist/*.whl; \
		cd "$$folder"; PATH="$$folder/bin" python $(CURDIR)/scripts/check_wheel.py

foreign: $(VENV)/made
	scripts/test-foreign aarch64 $(FOREIGN_TESTS)
	scripts/test-foreign s390x $(FOREIGN_TESTS)

clean:
	rm -rf $(VENV) build dist *.egg-info ksharkpy/*.so

$(VENV)/made:
	@scripts/install-packages $(BUILD_PACKAGES)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet "pip>=25.1"
	@touch $@

$(VENV)/built: $(VENV)/made setup.py pyproject.toml $(filter csrc/%,$(C_FILES))
	$(WITH_CCACHE) $(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q ksharkpy
	@touch $@

$(VENV)/group-%: $(VENV)/made pyproject.toml
	$(BIN)/pip install --quiet --group $*
	@touch $@
