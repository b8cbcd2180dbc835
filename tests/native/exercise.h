/* Does to a file all that the engine can do, without Python. */
#ifndef TESTS_NATIVE_EXERCISE_H
#define TESTS_NATIVE_EXERCISE_H

#include "core/source.h"

/* Aborts if two passes disagree. `digest` covers the matrix and every table. */
int exercise(struct ks_opening opening, size_t threads, uint64_t *digest, struct ks_error *err);

#define REQUIRE(condition) ((condition) ? (void)0 : abort_for(#condition, __LINE__))
_Noreturn void abort_for(const char *condition, int line);

#endif
