#include "formats/perfetto/tasks.h"

enum {
    TREE_PROCESS = 1,
    TREE_THREAD = 2,
    TASK_PID = 1,
    THREAD_NAME = 2,
    THREAD_TGID = 3,
    PROCESS_CMDLINE = 3,
    RENAME_PID = 1,
    RENAME_NEWCOMM = 3,
    SETPRIO_NEWPRIO = 2,
    SETPRIO_PID = 4,
};

static int corrupt(struct ks_error *err)
{
    return ks_damaged(err, 0, "a process tree is corrupt");
}

static int add_name(struct perfetto_recording *recording, const struct ks_tgid *task,
                    enum ks_name_kind kind, struct ks_bytes name, struct ks_error *err)
{
    struct ks_listed_name listed = {task->first, task->machine, task->pid, kind, ""};
    if (name.size == 0 || task->pid <= 0)
        return 0;
    memcpy(listed.name, name.data, KS_MIN(name.size, sizeof listed.name));
    return ks_vector_push(&recording->source->listed_names, listed, err);
}

static int add_tgid(struct perfetto_recording *recording, struct ks_tgid task, struct ks_error *err)
{
    return task.pid > 0 && task.tgid > 0 ? ks_vector_push(&recording->tgids, task, err) : 0;
}

static int add_thread(struct perfetto_recording *recording, struct ks_tgid task,
                      struct ks_bytes message, struct ks_error *err)
{
    struct ks_proto_field parts[THREAD_TGID + 1];
    if (!ks_proto_read_fields(message, parts, KS_COUNT_OF(parts)))
        return corrupt(err);
    task.pid = (int32_t)parts[TASK_PID].value;
    task.tgid = (int32_t)parts[THREAD_TGID].value;
    return add_name(recording, &task, KS_NAME_OF_THREAD, parts[THREAD_NAME].bytes, err)
               ? -1
               : add_tgid(recording, task, err);
}

/* Of a command line, the first word names the process. */
static int add_process(struct perfetto_recording *recording, struct ks_tgid task,
                       struct ks_bytes message, struct ks_error *err)
{
    struct ks_bytes name = {0};
    for (struct ks_proto_field field; ks_proto_next(&message, &field);) {
        if (field.tag == KS_VARINT_TAG(TASK_PID))
            task.pid = task.tgid = (int32_t)field.value;
        else if (field.tag == KS_BYTES_TAG(PROCESS_CMDLINE) && !name.data)
            name = field.bytes;
    }
    if (message.size > 0)
        return corrupt(err);
    return add_name(recording, &task, KS_NAME_OF_PROCESS, name, err)
               ? -1
               : add_tgid(recording, task, err);
}

int perfetto_add_process_tree(struct perfetto_recording *recording, uint32_t machine, int64_t ts,
                              struct ks_bytes tree, struct ks_error *err)
{
    struct ks_tgid task = {.first = ts, .last = ts, .machine = machine};
    for (struct ks_proto_field field; ks_proto_next(&tree, &field);)
        if ((field.tag == KS_BYTES_TAG(TREE_PROCESS) &&
             add_process(recording, task, field.bytes, err)) ||
            (field.tag == KS_BYTES_TAG(TREE_THREAD) &&
             add_thread(recording, task, field.bytes, err)))
            return -1;
    return tree.size ? corrupt(err) : 0;
}

int perfetto_add_change(struct perfetto_recording *recording, uint32_t machine,
                        const struct perfetto_plain_event *event, struct ks_error *err)
{
    struct ks_proto_field parts[SETPRIO_PID + 1];
    if (!ks_proto_read_fields(event->message, parts, KS_COUNT_OF(parts)))
        return 0; /* that is reported when its fields are read */
    if (event->flags == PERFETTO_STAND_IN) {
        /* That is how our exports name a task whose process is not known. */
        struct ks_tgid task = {.first = event->ts, .machine = machine, .pid = event->pid};
        return add_name(recording, &task, KS_NAME_OF_THREAD, parts[RENAME_NEWCOMM].bytes, err);
    }
    struct perfetto_change change = {machine, (int32_t)parts[SETPRIO_PID].value, event->type,
                                     (int32_t)parts[SETPRIO_NEWPRIO].value, event->ts};
    if (event->type == EVENT_RENAME) {
        /* Where the kernel leaves the pid out, a task has almost always renamed itself. */
        change.pid = parts[RENAME_PID].tag ? (int32_t)parts[RENAME_PID].value : event->pid;
        change.value = ks_dictionary_code(&recording->strings, parts[RENAME_NEWCOMM].bytes, err);
        if (change.value < 0)
            return -1;
    }
    recording->may_change[(uint32_t)change.pid % PERFETTO_CHANGE_FILTER] = true;
    return ks_vector_push(&recording->changes, change, err);
}

static int compare_subjects(const struct perfetto_change *a, const struct perfetto_change *b)
{
    if (a->machine != b->machine)
        return KS_COMPARE(a->machine, b->machine);
    return a->pid != b->pid ? KS_COMPARE(a->pid, b->pid) : KS_COMPARE(a->type, b->type);
}

static int compare_changes(const void *left, const void *right)
{
    const struct perfetto_change *a = left;
    const struct perfetto_change *b = right;
    int order = compare_subjects(a, b);
    return order ? order : KS_COMPARE(a->ts, b->ts);
}

void perfetto_sort_changes(struct perfetto_recording *recording)
{
    ks_vector_sort(&recording->changes, compare_changes);
}

const struct perfetto_change *perfetto_find_change(const struct perfetto_recording *recording,
                                                   struct perfetto_change sought, int64_t since)
{
    const struct perfetto_change *changes = recording->changes.items;
    size_t after = 0;
    for (size_t end = recording->changes.count; after < end;) {
        size_t middle = (after + end) / 2;
        if (compare_changes(&changes[middle], &sought) <= 0)
            after = middle + 1;
        else
            end = middle;
    }
    const struct perfetto_change *last = after ? &changes[after - 1] : NULL;
    return last && compare_subjects(last, &sought) == 0 && last->ts >= since ? last : NULL;
}
