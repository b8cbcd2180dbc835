#include "python/paths.h"

#include "algebra/paths.h"
#include "python/views.h"

/* Each array of structs comes as a column of int64. */
PyObject *py_walk_paths(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *arrays[2];
    if (!PyArg_ParseTuple(args, "OO", &arrays[0], &arrays[1]))
        return NULL;
    py_views views = {0};
    size_t words[2] = {SIZE_MAX, SIZE_MAX};
    const void *items[2];
    PyObject *result = NULL;
    if (py_view_column(&views, arrays[0], sizeof(int64_t), &words[0], &items[0]) == 0 &&
        py_view_column(&views, arrays[1], sizeof(int64_t), &words[1], &items[1]) == 0) {
        ks_path_parts parts = {0};
        struct ks_error err = {0};
        PyThreadState *thread = PyEval_SaveThread();
        int status = ks_walk_paths(
            items[0], words[0] * sizeof(int64_t) / sizeof(struct ks_task_stretch), items[1],
            words[1] * sizeof(int64_t) / sizeof(struct ks_path_span), &parts, &err);
        PyEval_RestoreThread(thread);
        if (status)
            py_raise(&err);
        else
            result = parts.count > KS_MOST_PATH_PARTS ? Py_NewRef(Py_None) : PY_VECTOR_BYTES(parts);
        free(parts.items);
    }
    py_views_release(&views);
    return result;
}
