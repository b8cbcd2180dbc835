/* The linker puts these in place of the allocators, so that any one allocation can fail. */
#ifndef TESTS_NATIVE_FAILING_ALLOCATORS_H
#define TESTS_NATIVE_FAILING_ALLOCATORS_H

#include <stddef.h>

/* The allocation that takes it from 1 to 0 fails. At 0, none does. */
extern size_t countdown;

#endif
