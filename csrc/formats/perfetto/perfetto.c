#include "formats/perfetto/perfetto.h"

#include <inttypes.h>

#include "formats/perfetto/blocks.h"
#include "formats/perfetto/events.h"
#include "formats/perfetto/fields.h"
#include "formats/perfetto/framing.h"
#include "formats/perfetto/payload.h"
#include "formats/perfetto/symbols.h"
#include "formats/perfetto/tasks.h"
#include "formats/perfetto/walk.h"

static bool has_events(const struct perfetto_recording *recording)
{
    for (size_t i = 0; i < recording->bundles.count; i++)
        if (recording->bundles.items[i].rows > 0)
            return true;
    return false;
}

static int refuse_without_events(const struct ks_source *source, struct ks_error *err)
{
    if (source->damage.count > 0)
        return ks_damaged(err, source->damage.items->offset, "%s", source->damage.items->cause);
    const struct ks_unread *most = NULL;
    for (size_t i = 0; i < source->unread.count; i++)
        if (!most || source->unread.items[i].count > most->count)
            most = &source->unread.items[i];
    char others[128] = "";
    if (most)
        snprintf(others, sizeof others, ", but packets such as %s (%" PRId64 ") that are not read",
                 most->kind, most->count);
    return ks_fail(err, KS_ERROR_FORMAT,
                   "this Perfetto trace has no ftrace data%s; record it with the data source "
                   "linux.ftrace",
                   others);
}

static int read_all(struct perfetto_recording *recording, struct perfetto_machines *machines,
                    const struct ks_work *work, struct ks_error *err)
{
    if (perfetto_walk(recording, machines, work, err))
        return -1;
    if (!has_events(recording))
        return refuse_without_events(recording->source, err);
    perfetto_lay_out_events(recording);
    perfetto_sort_changes(recording);
    return perfetto_make_blocks(recording, machines, err);
}

static int open_file(struct ks_source *source, const struct ks_work *work, struct ks_error *err)
{
    uint8_t first;
    if (ks_file_read(&source->file, 0, &first, 1, err))
        return -1;
    if (first != PERFETTO_PACKET_TAG && !source->salvage)
        return ks_fail(err, KS_ERROR_FORMAT, "this is not a Perfetto trace");
    struct perfetto_recording *recording = source->state = calloc(1, sizeof *recording);
    if (!recording)
        return ks_out_of_memory(err);
    recording->source = source;
    source->big_endian = false;
    source->long_size = sizeof(uint64_t);
    struct perfetto_machines machines = {0};
    int status = read_all(recording, &machines, work, err);
    perfetto_machines_free(&machines);
    return status;
}

static void close_file(void *state)
{
    struct perfetto_recording *recording = state;
    ks_file_close(&recording->unpacked);
    free(recording->bundles.items);
    ks_dictionary_free(&recording->strings);
    perfetto_free_events(recording);
    perfetto_fields_free(recording->fields);
    free(recording->changes.items);
    free(recording->tgids.items);
    ks_dictionary_free(&recording->symbol_names);
    ks_map_free(&recording->symbols);
    free(recording);
}

static int decode(const struct ks_source *source, size_t stream, const struct ks_block *block,
                  void **scratch, struct ks_batch *batch, struct ks_error *err)
{
    (void)stream;
    if (!*scratch)
        *scratch = calloc(1, sizeof(struct perfetto_scratch));
    return *scratch ? perfetto_decode(source->state, block, *scratch, batch, err)
                    : ks_out_of_memory(err);
}

static void free_scratch(void *scratch)
{
    perfetto_scratch_free(scratch);
    free(scratch);
}

/* When salvaging, a record whose fields are corrupt gets no payload, and so counts as truncated. */
static int make_payload(const struct ks_source *source, const struct ks_block *block, void *scratch,
                        const struct ks_row *row, ks_byte_vector *out, struct ks_error *err)
{
    size_t start = out->count;
    if (perfetto_append_payload(source->state, scratch, perfetto_record_of(scratch, block, row),
                                row->pid, out, err) == 0)
        return 0;
    if (!source->salvage || err->code != KS_ERROR_DAMAGED)
        return -1;
    err->code = KS_OK;
    out->count = start;
    return 0;
}

static int read_text(const struct ks_source *source, enum ks_text which, ks_byte_vector *text,
                     struct ks_error *err)
{
    return which == KS_TEXT_KALLSYMS ? perfetto_write_kallsyms(source->state, text, err) : 0;
}

static int read_tgids(const struct ks_source *source, ks_tgid_vector *tgids, struct ks_error *err)
{
    const struct perfetto_recording *recording = source->state;
    for (size_t i = 0; i < recording->tgids.count; i++)
        if (ks_vector_push(tgids, recording->tgids.items[i], err))
            return -1;
    return 0;
}

const struct ks_format ks_perfetto_format = {
    .name = "perfetto",
    .probe = perfetto_probe,
    .open = open_file,
    .close = close_file,
    .decode = decode,
    .free_scratch = free_scratch,
    .make_payload = make_payload,
    .learn_fields = perfetto_learn_fields,
    .read_text = read_text,
    .read_tgids = read_tgids,
};
