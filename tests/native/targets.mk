# The engine without Python: fuzz targets, ThreadSanitizer, allocations that fail, and each
# form of the vector loops.
#
# To add a program, write tests/native/NAME.c and put NAME into one of these three lists.
# test_engine.py runs those of the first two, and `make fuzz-NAME` runs fuzz_NAME.
# Every other C file in this folder but kernels.c is a helper, which any program may call.
RACE_PROGRAMS := race pool
STARVE_PROGRAMS := starve starve_trackers
FUZZ_PROGRAMS := fuzz_file fuzz_trackers

NATIVE := build/native
CLANG := clang-$(LLVM)
ENGINE_SOURCES := $(filter-out csrc/python/% csrc/formats/libtracecmd/% csrc/formats/printer/%, \
	$(filter csrc/%.c,$(C_FILES)))
PROGRAMS := $(RACE_PROGRAMS) $(STARVE_PROGRAMS) $(FUZZ_PROGRAMS) kernels
HELPER_SOURCES := $(filter-out $(PROGRAMS:%=tests/native/%.c),$(wildcard tests/native/*.c))
NATIVE_FLAGS = -std=c11 -D_GNU_SOURCE -Icsrc -g -O1 -pthread $(shell pkg-config --cflags libtraceevent)
NATIVE_LIBRARIES = $(shell pkg-config --libs libtraceevent libzstd zlib) -lm
ALLOCATORS := malloc calloc realloc reallocarray aligned_alloc strdup strndup mmap open_memstream

KERNELS_PROGRAMS := kernels $(addprefix kernels-,aarch64 $(filter x86_64,$(shell uname -m)))
KERNELS_FILES := tests/native/kernels.c $(wildcard csrc/core/kernels*)
KERNELS_ARGUMENTS := -std=c11 -D_GNU_SOURCE -Icsrc -Wall -Wextra -Werror $(filter %.c,$(KERNELS_FILES))

RACE_CC := $(CLANG) -fsanitize=thread
STARVE_CC := gcc $(SANITIZERS)
FUZZ_CC := $(CLANG) $(SANITIZERS) -fsanitize=fuzzer-no-link

FUZZ_SECONDS ?= 600
FUZZ_FLAGS = $(NATIVE)/corpora/$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -print_final_stats=1 \
	-artifact_prefix=$(NATIVE)/$*-
FILE_TARGETS := fuzz-tracedat fuzz-perfdata fuzz-perfetto fuzz-text
LANGUAGE_TARGETS := fuzz-fields fuzz-filters
PROGRAM_TARGETS := $(patsubst fuzz_%,fuzz-%,$(filter-out fuzz_file,$(FUZZ_PROGRAMS)))

.PHONY: native fuzz $(NATIVE)/extension $(FILE_TARGETS) $(LANGUAGE_TARGETS) $(PROGRAM_TARGETS)

native: $(addprefix $(NATIVE)/,$(RACE_PROGRAMS) $(STARVE_PROGRAMS) $(KERNELS_PROGRAMS)) \
		$(VENV)/built $(VENV)/group-test
	KSHARKPY_NATIVE=$(NATIVE) $(BIN)/python -m pytest tests/native $(ON_SEVERAL_CORES) $(ARGS)

fuzz: $(FILE_TARGETS) $(LANGUAGE_TARGETS) $(PROGRAM_TARGETS)

$(PROGRAM_TARGETS): fuzz-%: $(NATIVE)/fuzz_%
	@scripts/install-packages llvm-$(LLVM)
	@mkdir -p $(NATIVE)/corpora/$*
	$< $(FUZZ_FLAGS) -malloc_limit_mb=600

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

# It follows the other install, as two cannot run at once.
$(NATIVE)/emulator: | $(NATIVE)/clang
	@scripts/install-packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
	@touch $@

$(NATIVE)/kernels: $(KERNELS_FILES)
	@mkdir -p $(@D) && gcc -g -O1 $(SANITIZERS) $(KERNELS_ARGUMENTS) -o $@

# These run under qemu-user, on CPUs that this machine is not.
$(NATIVE)/kernels-%: $(KERNELS_FILES) | $(NATIVE)/emulator
	@$*-linux-gnu-gcc -O3 -static $(KERNELS_ARGUMENTS) -o $@

# Each kind of program has a folder of objects, which all programs of that kind share.
# The helpers are in an archive, so that a program gets only those that it calls.
define object_rules
$(NATIVE)/objects/$1/%.o: %.c $(filter %.h,$(C_FILES)) tests/native/targets.mk | $(NATIVE)/clang
	@mkdir -p $$(@D)
	@$2 $$(NATIVE_FLAGS) -c $$< -o $$@

$(NATIVE)/objects/$1/helpers.a: $(HELPER_SOURCES:%.c=$(NATIVE)/objects/$1/%.o)
	@rm -f $$@ && ar rcs $$@ $$^
endef
$(eval $(call object_rules,race,$(RACE_CC)))
$(eval $(call object_rules,starve,$(STARVE_CC)))
$(eval $(call object_rules,fuzz,$(FUZZ_CC)))

own_objects = $(NATIVE)/objects/$1/tests/native/%.o $(NATIVE)/objects/$1/helpers.a
engine_objects = $(ENGINE_SOURCES:%.c=$1/%.o)
link_inputs = $(filter %.o,$^) $1 $(filter %.a,$^) -pthread $(NATIVE_LIBRARIES) -o $@

$(RACE_PROGRAMS:%=$(NATIVE)/%): $(NATIVE)/%: $(call own_objects,race) \
		$(call engine_objects,$(NATIVE)/objects/race)
	@$(RACE_CC) $(call link_inputs)

$(FUZZ_PROGRAMS:%=$(NATIVE)/%): $(NATIVE)/%: $(call own_objects,fuzz) \
		$(call engine_objects,$(NATIVE)/objects/fuzz)
	@$(FUZZ_CC) -fsanitize=fuzzer $(call link_inputs)

# These take the engine's objects from the build of `make sanitize`.
$(STARVE_PROGRAMS:%=$(NATIVE)/%): $(NATIVE)/%: $(call own_objects,starve) $(SANITIZED)/lib
	@$(STARVE_CC) $(ALLOCATORS:%=-Wl,--wrap=%) \
		$(call link_inputs,$(call engine_objects,$(SANITIZED)/objects))
