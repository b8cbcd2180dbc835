#include "exercise.h"

#include <zlib.h>

#include "core/lookup.h"
#include "core/matrix.h"
#include "core/registry.h"
#include "core/stream_stats.h"
#include "formats/perfdata/perfdata.h"
#include "formats/perfetto/perfetto.h"
#include "formats/text/text.h"
#include "formats/tracedat/tracedat.h"
#include "formats/tracepoint/layout.h"

#define MOST_COLUMNS 64
#define LARGEST_FIXED_FIELD 4096

struct session {
    struct ks_source *source;
    const ks_field_declarations *learnt;
    struct ks_work work;
    uint64_t digest;
};

void abort_for(const char *condition, int line)
{
    fprintf(stderr, "line %d requires %s\n", line, condition);
    abort();
}

static bool proceed(struct ks_monitor *monitor, uint64_t done, uint64_t total)
{
    (void)monitor, (void)done, (void)total;
    return true;
}

static void absorb(struct session *session, const struct ks_buffer *buffer)
{
    if (buffer->size > 0)
        session->digest = crc32_z(session->digest, buffer->data, buffer->size);
}

struct planning {
    struct ks_table *table;
    bool big_endian;
    struct ks_error *err;
};

/* Coarser than ksharkpy/files/kernel_formats.py, which has a fuzz target of its own. */
static int add_column(void *context, const struct ks_kernel_field *declared)
{
    struct planning *planning = context;
    if (declared->offset < 0 || declared->size < 0 || declared->size > LARGEST_FIXED_FIELD ||
        planning->table->columns.count == MOST_COLUMNS)
        return 0;
    struct ks_table_column column = {
        .encoding = strstr(declared->type, "char") ? KS_ENCODING_TEXT : KS_ENCODING_LIST,
        .field = {KS_PLACE_TAIL, (uint32_t)declared->offset, (uint32_t)declared->size, 1, false,
                  planning->big_endian},
    };
    if (strstr(declared->type, "unsigned long[]"))
        column.encoding = KS_ENCODING_COUNTED_STACK;
    if (strstr(declared->type, "_loc") && declared->size == KS_LOC_SIZE) {
        column.field.place = strstr(declared->type, "__rel") ? KS_PLACE_REL_LOC : KS_PLACE_DATA_LOC;
    } else if (declared->size > 0) {
        column.field.place = KS_PLACE_FIXED;
        column.encoding = KS_ENCODING_NUMBERS;
    }
    return ks_vector_push(&planning->table->columns, column, planning->err);
}

static int add_declared_columns(struct planning *planning, const ks_field_declarations *fields)
{
    for (size_t i = 0; i < KS_MIN(fields->count, MOST_COLUMNS); i++) {
        const struct ks_field_declaration *field = &fields->items[i];
        struct ks_table_column column = {
            .encoding = field->place == KS_PLACE_FIXED ? KS_ENCODING_NUMBERS : KS_ENCODING_LIST,
            .field = {field->place, field->offset, field->size * KS_MAX(field->count, 1), 1, false,
                      planning->big_endian},
        };
        if (field->kind == KS_KIND_STRING || field->kind == KS_KIND_LINES)
            column.encoding = KS_ENCODING_TEXT;
        if (ks_vector_push(&planning->table->columns, column, planning->err))
            return -1;
    }
    return 0;
}

static int plan(struct ks_tables *tables, size_t stream, uint16_t event, int32_t *table,
                struct ks_error *err)
{
    (void)stream;
    const struct session *session = tables->context;
    *table = (int32_t)tables->tables.count;
    if (ks_vector_push(&tables->tables, (struct ks_table){0}, err))
        return -1;
    struct planning planning = {ks_vector_last(&tables->tables), session->source->big_endian, err};
    struct ks_table_column whole = {.encoding = KS_ENCODING_BYTES,
                                    .field = {.place = KS_PLACE_TAIL, .item_size = 1}};
    if (ks_vector_push(&planning.table->columns, whole, err))
        return -1;
    for (size_t i = 0; i < session->source->events.count; i++) {
        const struct ks_event_type *type = &session->source->events.items[i];
        if (type->id != event)
            continue;
        if (type->format_text && ks_layout_fields(type->format_text, add_column, &planning, err))
            return -1;
        return add_declared_columns(&planning,
                                    ks_source_fields(session->source, session->learnt, i));
    }
    return 0;
}

/* With all the records, or with those of `requests`. */
static int fill_tables(struct session *session, const struct ks_input *input,
                       const struct ks_requests *requests, size_t expected, struct ks_error *err)
{
    struct ks_tables tables = {.inputs = input, .input_count = 1, .plan = plan, .context = session};
    int status = ks_tables_start(&tables, &session->work, err);
    if (status == 0)
        status = requests ? ks_lookup(&tables, *requests, &session->work, err)
                          : ks_tables_load(&tables, &session->work, err);
    size_t rows = tables.truncated_records.count;
    for (size_t i = 0; status == 0 && i < tables.tables.count; i++) {
        const struct ks_table *table = &tables.tables.items[i];
        rows += table->rows;
        for (size_t k = 0; !requests && k < table->columns.count; k++)
            absorb(session, &table->columns.items[k].values);
    }
    REQUIRE(status ? err->code != KS_ERROR_OFFSET : rows == expected);
    ks_tables_free(&tables);
    return status;
}

static int check_stats(struct session *session, size_t stream, size_t expected,
                       struct ks_error *err)
{
    struct ks_stream_stats found = {0};
    int status = ks_stream_stats_collect(session->source, stream, &session->work, &found, err);
    int64_t records = 0;
    for (size_t i = 0; i < found.cpus.count; i++)
        records += found.cpus.items[i].records;
    REQUIRE(status ? err->code == KS_ERROR_MEMORY : (size_t)records == expected);
    ks_stream_stats_free(&found);
    return status;
}

static int read_stream(struct session *session, size_t stream, struct ks_error *err)
{
    struct ks_input input = {.source = session->source, .stream = stream};
    struct ks_matrix matrix = {.is_wanted = {true, true, true, true, true, true}};
    int status = ks_matrix_load(&matrix, &input, 1, &session->work, err);
    if (status == 0) {
        const int64_t *ts = matrix.columns[KS_COLUMN_TS].data;
        for (size_t row = 1; row < matrix.rows; row++)
            REQUIRE(ts[row - 1] <= ts[row]);
        for (size_t i = 0; i < KS_COLUMN_COUNT; i++)
            absorb(session, &matrix.columns[i]);
        struct ks_requests all = {matrix.columns[KS_COLUMN_OFFSET].data,
                                  matrix.columns[KS_COLUMN_STREAM].data, matrix.rows};
        status = check_stats(session, stream, matrix.rows, err) ||
                 ks_source_learn_fields(session->source, &session->work, &session->learnt, err) ||
                 fill_tables(session, &input, NULL, matrix.rows, err) ||
                 fill_tables(session, &input, &all, matrix.rows, err);
    }
    ks_matrix_free(&matrix);
    return status ? -1 : 0;
}

static int read_texts(struct session *session, struct ks_error *err)
{
    const struct ks_source *source = session->source;
    int status = ks_source_learn_fields(source, &session->work, &session->learnt, err);
    for (enum ks_text which = KS_TEXT_KALLSYMS;
         status == 0 && source->format->read_text && which <= KS_TEXT_MODULES; which++) {
        ks_byte_vector text = {0};
        status = source->format->read_text(source, which, &text, err);
        free(text.items);
    }
    return status;
}

int exercise(struct ks_opening opening, size_t threads, uint64_t *digest, struct ks_error *err)
{
    REQUIRE(!ks_format_register(&ks_tracedat_format, err) &&
            !ks_format_register(&ks_perfdata_format, err) &&
            !ks_format_register(&ks_perfetto_format, err) &&
            !ks_format_register(&ks_text_format, err));
    struct ks_monitor monitor = {proceed};
    struct session session = {.work = {threads, &monitor}};
    *err = (struct ks_error){0};
    session.source = ks_source_open(opening, &session.work, err);
    int status = session.source ? 0 : -1;
    for (size_t i = 0; status == 0 && i < session.source->streams.count; i++)
        status = read_stream(&session, i, err);
    status = status ? status : read_texts(&session, err);
    ks_source_close(session.source);
    REQUIRE(status == 0 || err->code != KS_OK);
    *digest = session.digest;
    return status;
}
