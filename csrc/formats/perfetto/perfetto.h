/* The ftrace events of Perfetto's protobuf traces. */
#ifndef KS_FORMATS_PERFETTO_PERFETTO_H
#define KS_FORMATS_PERFETTO_PERFETTO_H

#include "core/format.h"

extern const struct ks_format ks_perfetto_format;

#endif
