/* trace-cmd's trace.dat, versions 6 and 7. */
#ifndef KS_FORMATS_TRACEDAT_TRACEDAT_H
#define KS_FORMATS_TRACEDAT_TRACEDAT_H

#include "core/format.h"

extern const struct ks_format ks_tracedat_format;

#endif
