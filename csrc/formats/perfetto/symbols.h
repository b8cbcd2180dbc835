/* The kernel's symbols. An event has an index into a table that its sequence keeps emptying, and
 * never an address. So each name gets a made-up address, which holds for the whole file. */
#ifndef KS_FORMATS_PERFETTO_SYMBOLS_H
#define KS_FORMATS_PERFETTO_SYMBOLS_H

#include "formats/perfetto/recording.h"

/* Adds the entries of a packet's interned data to a table. */
int perfetto_add_symbols(struct perfetto_recording *recording, uint32_t table,
                         struct ks_bytes interned, struct ks_error *err);

/* An index without a name stays as it is. */
uint64_t perfetto_symbol_address(const struct perfetto_recording *recording, uint32_t table,
                                 uint64_t index);

/* Lists the names in the form of /proc/kallsyms. */
int perfetto_write_kallsyms(const struct perfetto_recording *recording, ks_byte_vector *text,
                            struct ks_error *err);

#endif
