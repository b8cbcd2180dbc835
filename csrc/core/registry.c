#include "core/registry.h"

#include <stdatomic.h>

static const struct ks_format *_Atomic formats[KS_MAX_FORMATS];

int ks_format_register(const struct ks_format *format, struct ks_error *err)
{
    for (size_t i = 0; i < KS_MAX_FORMATS; i++) {
        const struct ks_format *holder = NULL;
        if (atomic_compare_exchange_strong(&formats[i], &holder, format) || holder == format)
            return 0;
        if (strcmp(holder->name, format->name) == 0)
            return ks_fail(err, KS_ERROR_FORMAT, "a format named %s is registered already",
                           format->name);
    }
    return ks_fail(err, KS_ERROR_FORMAT, "the limit of %d formats is reached", KS_MAX_FORMATS);
}

const struct ks_format *ks_format_at(size_t index)
{
    return index < KS_MAX_FORMATS ? formats[index] : NULL;
}

const struct ks_format *ks_format_named(const char *name)
{
    const struct ks_format *format;
    for (size_t i = 0; (format = ks_format_at(i)); i++)
        if (strcmp(format->name, name) == 0)
            break;
    return format;
}
