/* ksharkpy._engine: the module, and the formats that are built into it. */
#include "python/lines.h"
#include "python/load.h"

#include "core/kernels.h"
#include "core/registry.h"
#include "formats/perfdata/perfdata.h"
#include "formats/perfetto/perfetto.h"
#include "formats/text/text.h"
#include "formats/tracedat/tracedat.h"
#include "python/analysis.h"
#include "python/api.h"
#include "python/csv.h"
#include "python/inputs.h"
#include "python/markers.h"
#include "python/memory.h"
#include "python/paths.h"
#include "python/perfetto_export.h"
#include "python/ranks.h"
#include "python/source.h"
#include "python/stacks.h"
#include "python/sweeps.h"
#include "python/tables.h"
#include "python/tracker.h"

static const struct ks_format *const built_in_formats[] = {&ks_tracedat_format, &ks_perfdata_format,
                                                           &ks_perfetto_format, &ks_text_format};

/* The format may have been built when its struct had fewer members, so the engine uses a copy in
 * which those are zero. The GIL guards the copies. */
static int register_foreign_format(const struct ks_format *format, size_t size,
                                   struct ks_error *err)
{
    static struct {
        const struct ks_format *original;
        struct ks_format copy;
    } foreign[KS_MAX_FORMATS];
    static size_t count;
    if (size > sizeof *format)
        return ks_fail(err, KS_ERROR_FORMAT, "format %s was built for a newer ksharkpy",
                       format->name);
    for (size_t i = 0; i < count; i++)
        if (foreign[i].original == format)
            return 0;
    /* The built-in formats fill the registry before this array can be full. */
    foreign[count].original = format;
    foreign[count].copy = (struct ks_format){0};
    memcpy(&foreign[count].copy, format, size);
    if (ks_format_register(&foreign[count].copy, err))
        return -1;
    count++;
    return 0;
}

static const struct ks_api api = {KS_API_VERSION, register_foreign_format, ks_format_named,
                                  ks_file_read};

static PyObject *make_format_name(const void *Py_UNUSED(context), size_t index)
{
    return py_text(ks_format_at(index)->name);
}

static PyObject *list_formats(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    size_t count = 0;
    while (ks_format_at(count))
        count++;
    return py_list(count, make_format_name, NULL);
}

static PyObject *make_kernels_name(const void *Py_UNUSED(context), size_t index)
{
    return py_text(ks_usable_kernels(index)->name);
}

static PyObject *list_usable_kernels(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    size_t count = 0;
    while (ks_usable_kernels(count))
        count++;
    return py_list(count, make_kernels_name, NULL);
}

static int fill_module(PyObject *module)
{
    struct ks_error err;
    if (ks_check_forced_kernels(&err)) {
        PyErr_Format(PyExc_ImportError, "%s", err.message);
        return -1;
    }
    for (size_t i = 0; i < KS_COUNT_OF(built_in_formats); i++) {
        if (ks_format_register(built_in_formats[i], &err)) {
            py_raise(&err);
            return -1;
        }
    }
    PyObject *capsule = PyCapsule_New((void *)&api, KS_API_CAPSULE, NULL);
    int status = PyModule_AddObjectRef(module, "api", capsule);
    Py_XDECREF(capsule);
    if (status || PyModule_AddStringConstant(module, "kernels", ks_kernels()->name))
        return -1;
    return py_memory_add_type(module) || py_source_add_type(module) || py_tracker_add_type(module)
               ? -1
               : 0;
}

PyMODINIT_FUNC PyInit__engine(void)
{
    static PyMethodDef functions[] = {
        {"formats", list_formats, METH_NOARGS, NULL},
        {"usable_kernels", list_usable_kernels, METH_NOARGS, NULL},
        {"open", py_open, METH_VARARGS, NULL},
        {"load_matrix", py_load_matrix, METH_VARARGS, NULL},
        {"stream_stats", py_stream_stats, METH_VARARGS, NULL},
        {"blocks", py_blocks, METH_VARARGS, NULL},
        {"has_index", py_has_index, METH_VARARGS, NULL},
        {"block_index", py_block_index, METH_VARARGS, NULL},
        {"number_frames", py_number_frames, METH_VARARGS, NULL},
        {"number_lists", py_number_lists, METH_VARARGS, NULL},
        {"keep_index", py_keep_index, METH_VARARGS, NULL},
        {"swap_with_top_buffer", py_swap_with_top_buffer, METH_VARARGS, NULL},
        {"open_columns", py_open_columns, METH_VARARGS, NULL},
        {"kernel_fields", py_kernel_fields, METH_VARARGS, NULL},
        {"load_tables", py_load_tables, METH_VARARGS, NULL},
        {"rank_texts", py_rank_texts, METH_O, NULL},
        {"decode_texts", py_decode_texts, METH_VARARGS, NULL},
        {"name_markers", py_name_markers, METH_VARARGS, NULL},
        {"list_marker_keys", py_list_marker_keys, METH_VARARGS, NULL},
        {"marker_type", py_marker_type, METH_VARARGS, NULL},
        {"read_markers", py_read_markers, METH_VARARGS, NULL},
        {"marker_heads", py_marker_heads, METH_VARARGS, NULL},
        {"read_counters", py_read_counters, METH_VARARGS, NULL},
        {"match_regex", py_match_regex, METH_VARARGS, NULL},
        {"filter_rows", py_filter_rows, METH_VARARGS, NULL},
        {"tracker_kinds", py_tracker_kinds, METH_NOARGS, NULL},
        {"tracker_layouts", py_tracker_layouts, METH_VARARGS, NULL},
        {"create_tracker", py_create_tracker, METH_VARARGS, NULL},
        {"look_up_names", py_look_up_names, METH_VARARGS, NULL},
        {"bin_spans", py_bin_spans, METH_VARARGS, NULL},
        {"order_by_time", py_order_by_time, METH_O, NULL},
        {"walk_paths", py_walk_paths, METH_VARARGS, NULL},
        {"find_gaps", py_find_gaps, METH_VARARGS, NULL},
        {"intersect_spans", py_intersect_spans, METH_VARARGS, NULL},
        {"unite_spans", py_unite_spans, METH_VARARGS, NULL},
        {"count_open_spans", py_count_open_spans, METH_VARARGS, NULL},
        {"find_open_spans", py_find_open_spans, METH_VARARGS, NULL},
        {"total_spans", py_total_spans, METH_VARARGS, NULL},
        {"write_perfetto", py_write_perfetto, METH_VARARGS, NULL},
        {"perfetto_type", py_perfetto_type, METH_VARARGS, NULL},
        {"choose_lanes", py_choose_lanes, METH_VARARGS, NULL},
        {"write_csv", py_write_csv, METH_VARARGS, NULL},
        {"order_lines", py_order_lines, METH_VARARGS, NULL},
        {"write_lines", py_write_lines, METH_VARARGS, NULL},
        {0},
    };
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT,
        .m_name = "ksharkpy._engine",
        .m_doc = "The C engine. _engine.pyi describes it.",
        .m_size = -1,
        .m_methods = functions,
    };
    PyObject *module = PyModule_Create(&definition);
    if (module && fill_module(module))
        Py_CLEAR(module);
    return module;
}
