# The engine without Python: fuzz targets, ThreadSanitizer, and allocations that fail.

NATIVE := build/native
CLANG := clang-$(LLVM)
ENGINE_SOURCES := $(wildcard csrc/base/*.c csrc/core/*.c \
	$(patsubst %,csrc/formats/%/*.c,perfdata text tracedat tracepoint))
NATIVE_SOURCES := tests/native/exercise.c $(ENGINE_SOURCES)
NATIVE_FLAGS = -std=c11 -D_GNU_SOURCE -Icsrc -g -O1 -pthread $(shell pkg-config --cflags libtraceevent)
NATIVE_LIBRARIES = $(shell pkg-config --libs libtraceevent libzstd zlib)
ALLOCATORS := malloc calloc realloc reallocarray aligned_alloc strdup strndup mmap open_memstream

fuzz_file_FLAGS := $(SANITIZERS) -fsanitize=fuzzer
race_FLAGS := -fsanitize=thread
starve_FLAGS := -O0 -fsanitize=address $(ALLOCATORS:%=-Wl,--wrap=%)

FUZZ_SECONDS ?= 600
FUZZ_FLAGS = $(NATIVE)/corpora/$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -print_final_stats=1 \
	-artifact_prefix=$(NATIVE)/$*-
FILE_TARGETS := fuzz-tracedat fuzz-perfdata fuzz-text
LANGUAGE_TARGETS := fuzz-fields fuzz-filters

.PHONY: native fuzz $(NATIVE)/extension $(FILE_TARGETS) $(LANGUAGE_TARGETS)

native: $(NATIVE)/race $(NATIVE)/pool $(NATIVE)/starve $(VENV)/built $(VENV)/group-test
	KSHARKPY_NATIVE=$(NATIVE) $(BIN)/python -m pytest tests/native $(ON_SEVERAL_CORES) $(ARGS)

fuzz: $(FILE_TARGETS) $(LANGUAGE_TARGETS)

$(FILE_TARGETS): fuzz-%: $(NATIVE)/fuzz_file $(NATIVE)/seeded
	@scripts/install-packages llvm-$(LLVM)
	$(NATIVE)/fuzz_file $(FUZZ_FLAGS) -malloc_limit_mb=600

$(LANGUAGE_TARGETS): fuzz-%: $(NATIVE)/extension
	LD_PRELOAD="$$($(BIN)/python -c 'import atheris; print(atheris.path())')/asan_with_fuzzer.so" \
		$(call sanitized_python,$(NATIVE)) tests/native/fuzz_language.py $* $(FUZZ_FLAGS) -max_len=2000

$(NATIVE)/extension: $(NATIVE)/clang $(VENV)/built $(VENV)/group-fuzz
	CC=$(CLANG) LDSHARED="$(CLANG) -shared" \
		CFLAGS="-g $(SANITIZERS) -fsanitize=fuzzer-no-link -fno-sanitize=function" \
		$(BIN)/python setup.py --quiet build --build-base $(NATIVE) --build-lib $(NATIVE)/lib

# The files that the tests write are small, and reach what no recording does.
$(NATIVE)/seeded: | $(NATIVE)/clang $(VENV)/built $(VENV)/group-test
	$(MAKE) test ARGS="tests/formats tests/fields --basetemp=$(NATIVE)/written"
	$(BIN)/python -m tests.native.seeds $(NATIVE)/corpora tests/data $(NATIVE)/written
	@rm -r $(NATIVE)/written && touch $@

$(NATIVE)/clang: $(VENV)/made
	@scripts/install-packages $(CLANG) libclang-rt-$(LLVM)-dev
	@mkdir -p $(NATIVE) && touch $@

$(NATIVE)/pool: tests/native/pool.c csrc/base/pool.c $(NATIVE)/clang $(filter %.h,$(C_FILES))
	@$(CLANG) $(NATIVE_FLAGS) $(race_FLAGS) $(filter %.c,$^) -o $@

$(NATIVE)/%: tests/native/%.c $(NATIVE)/clang $(NATIVE_SOURCES) $(filter %.h,$(C_FILES))
	@$(CLANG) $(NATIVE_FLAGS) $($*_FLAGS) $< $(NATIVE_SOURCES) $(NATIVE_LIBRARIES) -o $@
