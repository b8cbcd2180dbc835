#include "formats/printer/printer.h"

#include <stdlib.h>

#include "core/field.h"
#include "formats/printer/guard.h"

/* The library follows a 16-bit start and length without a check, so it finds zeros there. */
#define ZEROS_AFTER_PAYLOAD (192 * KS_KIB)
#define LONGEST_PAYLOAD (16 * KS_MIB)
#define FREE_TEXT (16 * KS_KIB)
#define MOST_TEXT_PER_BYTE 16
#define MOST_HANGS 3

static struct tep_handle *tep;
static struct trace_seq sequence;
static uint8_t *padded;
static unsigned hangs;
static bool has_hung[UINT16_MAX + 1];

static void parse_kallsyms(void *text)
{
    tep_parse_kallsyms(tep, text);
}

static void parse_printk_formats(void *text)
{
    tep_parse_printk_formats(tep, text);
}

bool printer_start(bool big_endian, int long_size, const char *kallsyms, const char *printk_formats)
{
    guard_install();
    tep_set_loglevel(TEP_LOG_NONE);
    tep = tep_alloc();
    padded = calloc(LONGEST_PAYLOAD + ZEROS_AFTER_PAYLOAD, 1);
    if (!tep || !padded)
        return false;
    tep_set_file_bigendian(tep, big_endian ? TEP_BIG_ENDIAN : TEP_LITTLE_ENDIAN);
    tep_set_local_bigendian(tep, KS_HOST_IS_BIG_ENDIAN ? TEP_BIG_ENDIAN : TEP_LITTLE_ENDIAN);
    tep_set_long_size(tep, long_size);
    trace_seq_init(&sequence);
    guard_call(parse_kallsyms, (void *)kallsyms);
    guard_call(parse_printk_formats, (void *)printk_formats);
    return true;
}

struct format_call {
    const char *system;
    struct ks_bytes format_text;
    struct tep_event *event;
};

static void parse_format(void *argument)
{
    struct format_call *call = argument;
    if (tep_parse_format(tep, &call->event, (const char *)call->format_text.data,
                         call->format_text.size, call->system) == TEP_ERRNO__MEM_ALLOC_FAILED)
        call->event = NULL;
}

const struct tep_event *printer_add_format(const char *system, struct ks_bytes format_text)
{
    struct format_call call = {system, format_text, NULL};
    if (hangs >= MOST_HANGS)
        return NULL;
    enum guard_outcome outcome = guard_call(parse_format, &call);
    if (outcome == GUARD_HUNG)
        hangs++;
    return outcome == GUARD_RETURNED ? call.event : NULL;
}

struct print_call {
    struct tep_record record;
    bool wants_flags;
    struct tep_event *event;
    bool is_done;
};

/* The library would print whatever lies beyond a record. Only ftrace's own events, such as
 * stacks, are rightly shorter than they declare. */
static bool holds_its_fields(const struct tep_event *event, const struct tep_record *record)
{
    struct ks_bytes payload = {record->data, (size_t)record->size};
    for (const struct tep_format_field *field = event->format.fields; field; field = field->next) {
        struct ks_field place = {
            .place = field->flags & TEP_FIELD_IS_RELATIVE  ? KS_PLACE_REL_LOC
                     : field->flags & TEP_FIELD_IS_DYNAMIC ? KS_PLACE_DATA_LOC
                                                           : KS_PLACE_FIXED,
            .offset = (uint32_t)field->offset,
            .size = (uint32_t)field->size,
            .big_endian = tep_is_file_bigendian(tep),
        };
        struct ks_bytes value;
        if (!ks_field_find(&place, payload, &value))
            return event->flags & TEP_EVENT_FL_ISFTRACE;
    }
    return true;
}

static void print_record(void *argument)
{
    struct print_call *call = argument;
    call->event = tep_get_events_count(tep) ? tep_find_event_by_record(tep, &call->record) : NULL;
    if (!call->event || (hangs >= MOST_HANGS && has_hung[(uint16_t)call->event->id]))
        return;
    if (!call->wants_flags && !holds_its_fields(call->event, &call->record))
        return;
    tep_print_event(tep, &sequence, &call->record, "%s",
                    call->wants_flags ? TEP_PRINT_LATENCY : TEP_PRINT_INFO);
    call->is_done = true;
}

bool printer_print(struct ks_bytes payload, bool wants_flags, struct ks_bytes *text)
{
    if (payload.size > LONGEST_PAYLOAD)
        return false;
    memcpy(padded, payload.data, payload.size);
    struct print_call call = {
        {.data = padded, .size = (int)payload.size}, wants_flags, NULL, false};
    if (sequence.state != TRACE_SEQ__GOOD)
        trace_seq_init(&sequence);
    trace_seq_reset(&sequence);
    if (guard_call(print_record, &call) == GUARD_HUNG && call.event) {
        hangs++;
        has_hung[(uint16_t)call.event->id] = true;
    }
    memset(padded, 0, payload.size);
    *text = (struct ks_bytes){(const uint8_t *)sequence.buffer, sequence.len};
    return call.is_done && sequence.state == TRACE_SEQ__GOOD &&
           text->size <= FREE_TEXT + MOST_TEXT_PER_BYTE * payload.size;
}
