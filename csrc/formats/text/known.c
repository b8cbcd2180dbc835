#include "formats/text/known.h"

#define FIELD(name, column, reading, labels)                                                       \
    {{(const uint8_t *)(name), sizeof(name) - 1}, TEXT_COLUMN_##column, reading, labels}
#define VALUE KS_LABEL_VALUE
#define FLAG KS_LABEL_FLAG
/* A label that older kernels print. It is read, but applies to no value. */
#define FORMER(value, label)                                                                       \
    {.text = (label), .mask = UINT64_MAX, .bits = (value), .any_of = ~(uint64_t)(value)}

#include "formats/text/stock_events.h"

static const char *const no_forms[] = {NULL};
static const struct text_known unknown = {.forms = no_forms};
static const struct text_known syscall_entry = {
    .forms = no_forms, .style = TEXT_SYSCALL_ARGUMENTS, .is_essential = true};

/* The first event whose name is not below `name`, or NULL. */
static const struct text_known *first_from(struct ks_bytes name)
{
    size_t low = 0;
    for (size_t high = KS_COUNT_OF(stock_events); low < high;) {
        size_t middle = (low + high) / 2;
        if (strncmp(stock_events[middle].name, (const char *)name.data, name.size) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < KS_COUNT_OF(stock_events) ? &stock_events[low] : NULL;
}

const struct text_known *text_known_event(struct ks_bytes name)
{
    const struct text_known *found = first_from(name);
    if (found && ks_bytes_equal(ks_bytes_of(found->name), name))
        return found;
    if (text_starts(name, TEXT("sys_enter_")))
        return &syscall_entry;
    /* Every system call ends in the same way. */
    return text_starts(name, TEXT("sys_exit_")) ? first_from(TEXT("sys_exit_read")) : &unknown;
}

bool text_starts_known_name(struct ks_bytes start)
{
    const struct text_known *found = first_from(start);
    return found && text_starts(ks_bytes_of(found->name), start);
}

int text_known_field(const struct text_known *known, struct ks_bytes name)
{
    for (int i = 0; i < known->field_count; i++)
        if (ks_bytes_equal(known->fields[i].name, name))
            return i;
    return -1;
}
