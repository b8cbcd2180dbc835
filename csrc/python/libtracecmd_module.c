/* ksharkpy._libtracecmd: importing it registers the reference reader. It shares no code with the
 * engine, and reaches it only as any third party would. */
#include "python/api.h"

#include "formats/libtracecmd/libtracecmd.h"

PyMODINIT_FUNC PyInit__libtracecmd(void)
{
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT,
        .m_name = "ksharkpy._libtracecmd",
        .m_doc = "Registers the format \"libtracecmd\".",
        .m_size = -1,
    };
    const struct ks_api *api = ks_api_register(&ks_libtracecmd_format);
    if (!api)
        return NULL;
    ks_libtracecmd_use_headers_of(api->format_named("trace.dat"));
    return PyModule_Create(&definition);
}
