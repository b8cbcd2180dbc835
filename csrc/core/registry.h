/* The formats that this process knows, by name. Safe from any thread. */
#ifndef KS_CORE_REGISTRY_H
#define KS_CORE_REGISTRY_H

#include "core/format.h"

#define KS_MAX_FORMATS 64

/* `format` must live as long as the process. Registering it again does nothing; another format
 * of the same name is an error. */
int ks_format_register(const struct ks_format *format, struct ks_error *err);

/* In order of registration; NULL past the last. */
const struct ks_format *ks_format_at(size_t index);

/* NULL if there is none. */
const struct ks_format *ks_format_named(const char *name);

#endif
