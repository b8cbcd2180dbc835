/* Prints libtraceevent's reading of every field of a trace.dat, as a line of JSON for each record:
 *     [buffer, offset, event, [[is_signed, number or null, bytes in hex], ...]]
 * Usage: dump_fields FILE STEP, to print one record in STEP. */
#include <stdlib.h>
#include <trace-cmd.h>

static void print_field(struct tep_format_field *field, struct tep_record *record)
{
    unsigned long long number = 0;
    int length = 0;
    const unsigned char *bytes =
        tep_get_field_raw(NULL, field->event, field->name, record, &length, 0);
    /* The library looks fields up by name, and names repeat. */
    if (!(field->flags & TEP_FIELD_IS_DYNAMIC)) {
        bool is_stack = strcmp(field->event->name, "kernel_stack") == 0 && !field->next;
        int room = record->size - field->offset;
        bytes = (const unsigned char *)record->data + field->offset;
        length = field->size == 0 || field->size > room || is_stack ? room : field->size;
    }
    printf("[%d,", (field->flags & TEP_FIELD_IS_SIGNED) != 0);
    if (tep_read_number_field(field, record->data, &number) == 0)
        printf("%llu,\"", number);
    else
        printf("null,\"");
    for (int i = 0; i < length; i++)
        printf("%02x", bytes[i]);
    printf("\"]%s", field->next ? "," : "");
}

static void print_buffer(struct tracecmd_input *handle, const char *name, long step)
{
    struct tep_handle *tep = tracecmd_get_tep(handle);
    long count = 0;
    for (int cpu = 0; cpu < tep_get_cpus(tep); cpu++) {
        for (struct tep_record *record; (record = tracecmd_read_data(handle, cpu));) {
            if (count++ % step == 0) {
                struct tep_event *event = tep_find_event_by_record(tep, record);
                printf("[\"%s\",%llu,\"%s/%s\",[", name, record->offset, event->system,
                       event->name);
                for (struct tep_format_field *field = event->format.fields; field;
                     field = field->next)
                    print_field(field, record);
                printf("]]\n");
            }
            tracecmd_free_record(record);
        }
    }
}

int main(int argc, char **argv)
{
    struct tracecmd_input *top =
        argc == 3 ? tracecmd_open(argv[1], TRACECMD_FL_LOAD_NO_PLUGINS) : NULL;
    if (!top)
        return EXIT_FAILURE;
    long step = strtol(argv[2], NULL, 10);
    print_buffer(top, "", step);
    for (int i = 0; i < tracecmd_buffer_instances(top); i++)
        print_buffer(tracecmd_buffer_instance_handle(top, i), tracecmd_buffer_instance_name(top, i),
                     step);
    return EXIT_SUCCESS;
}
