# Each target does the set-up that it needs: system packages, a venv, and the build.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
LLVM := 19
SAMPLE := ksharkpy/data/sample.dat

BUILD_PACKAGES := gcc libc6-dev pkg-config python3-dev python3-venv \
	libtraceevent-dev libzstd-dev zlib1g-dev libtracecmd-dev libtracefs-dev
TEST_PACKAGES := trace-cmd libkshark2 linux-perf
LINT_PACKAGES := clang-format-$(LLVM) clang-tidy-$(LLVM)

C_FILES := $(shell find csrc docs tests -name '*.[ch]')
C_FLAGS = -std=c11 -D_GNU_SOURCE -DPy_LIMITED_API=0x030B0000 -Icsrc -Wall -Wextra \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags libtraceevent libtracecmd libtracefs)) \
	-isystem $(shell $(BIN)/python -c "import sysconfig; print(sysconfig.get_path('include'))")

ON_SEVERAL_CORES := --numprocesses=auto --maxprocesses=4 --dist=worksteal
SANITIZED := build/sanitized
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: demo test bench lint format sanitize clean

demo: $(VENV)/built
	@$(BIN)/python scripts/demo.py
	@$(BIN)/ksharkpy info $(SAMPLE) && echo
	@$(BIN)/ksharkpy stats wakeup_latency --worst 5 $(SAMPLE)

test: $(VENV)/built $(VENV)/group-test
	@scripts/install-packages $(TEST_PACKAGES)
	$(BIN)/python -m pytest $(ON_SEVERAL_CORES) $(ARGS)

bench: $(VENV)/built $(VENV)/group-test
	@scripts/install-packages $(TEST_PACKAGES)
	$(BIN)/python -m benchmarks $(ARGS)

lint: $(VENV)/built $(VENV)/group-lint
	@scripts/install-packages $(LINT_PACKAGES)
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	@clang-format-$(LLVM) --dry-run --Werror $(C_FILES)
	@printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P "$$(nproc)" -I{} clang-tidy-$(LLVM) --quiet {} -- $(C_FLAGS) -fno-caret-diagnostics

format: $(VENV)/group-lint
	@scripts/install-packages $(LINT_PACKAGES)
	$(BIN)/ruff format .
	@clang-format-$(LLVM) -i $(C_FILES)

# A second build, found first through PYTHONPATH. Python itself leaks at exit, so the tests that
# measure memory stand in for the leak checker. Recording a deep stack for each of Python's
# allocations would take most of the time.
sanitize: $(VENV)/built $(VENV)/group-test
	@scripts/install-packages $(TEST_PACKAGES)
	CFLAGS="-g $(SANITIZERS)" LDFLAGS="$(SANITIZERS)" $(BIN)/python setup.py --quiet \
		build --build-base $(SANITIZED) --build-lib $(SANITIZED)/lib
	LD_PRELOAD="$$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so.6)" \
		ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:malloc_context_size=2 \
		PYTHONMALLOC=malloc PYTHONSAFEPATH=1 PYTHONPATH=$(CURDIR)/$(SANITIZED)/lib \
		KSHARKPY_SANITIZED=1 $(BIN)/python -m pytest --import-mode=append --capture=sys \
		-m "not unsanitized" $(ON_SEVERAL_CORES) --timeout=400 $(ARGS)

clean:
	rm -rf $(VENV) build dist *.egg-info ksharkpy/*.so

$(VENV)/made:
	@scripts/install-packages $(BUILD_PACKAGES)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet "pip>=25.1"
	@touch $@

$(VENV)/built: $(VENV)/made setup.py pyproject.toml $(filter csrc/%,$(C_FILES))
	$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q ksharkpy
	@touch $@

$(VENV)/group-%: $(VENV)/made pyproject.toml
	$(BIN)/pip install --quiet --group $*
	@touch $@
