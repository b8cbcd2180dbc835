/* How another extension module reaches the engine, to add a format of its own. */
#ifndef KS_PYTHON_API_H
#define KS_PYTHON_API_H

#include <Python.h>

#include "core/format.h"

#define KS_API_CAPSULE "ksharkpy._engine.api"

/* Changes whenever a struct that formats see does, except for members that are added at the end of
 * ks_format, ks_source or ks_api. */
#define KS_API_VERSION 3

struct ks_api {
    int version;
    int (*register_format)(const struct ks_format *format, size_t size, struct ks_error *err);
    const struct ks_format *(*format_named)(const char *name);
    int (*read_file)(const struct ks_file *file, uint64_t offset, void *into, size_t size,
                     struct ks_error *err); /* as ks_file_read */
};

/* Call from a module's init function. Returns NULL with an exception set on failure. */
static inline const struct ks_api *ks_api_register(const struct ks_format *format)
{
    const struct ks_api *api = PyCapsule_Import(KS_API_CAPSULE, 0);
    struct ks_error err;
    if (!api)
        return NULL;
    if (api->version != KS_API_VERSION)
        PyErr_Format(PyExc_ImportError, "format %s was built for another version of ksharkpy",
                     format->name);
    else if (api->register_format(format, sizeof *format, &err))
        PyErr_SetString(PyExc_ImportError, err.message);
    else
        return api;
    return NULL;
}

#endif
