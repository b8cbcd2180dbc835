#include "formats/libtracecmd/dump.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <trace-cmd.h>
#include <unistd.h>

/* The child is taken to hang when it spends this long on one stretch of records. */
#define PATIENCE_SECONDS 5
#define RECORDS_IN_STRETCH 4096
#define POLL_INTERVAL_MS 20
#define LARGEST_PAGE (16 * KS_MIB)

/* What the child says through a pipe. Its exit status is no use: the host program may reap it. */
enum verdict {
    VERDICT_DIED,
    VERDICT_DONE,
    VERDICT_REFUSED,
    VERDICT_NO_ROOM,
};

static bool dump_cpu(struct tracecmd_input *handle, int32_t stream, int cpu, FILE *out)
{
    struct tep_handle *tep = tracecmd_get_tep(handle);
    struct tep_record *record;
    for (size_t count = 0; (record = tracecmd_read_data(handle, cpu)); count++) {
        if (count % RECORDS_IN_STRETCH == 0)
            alarm(PATIENCE_SECONDS);
        struct dumped_record head = {
            .ts = (int64_t)record->ts,
            .offset = (int64_t)record->offset,
            .lost_before = record->missed_events < 0 ? KS_UNKNOWN_COUNT : record->missed_events,
            .stream = stream,
            .cpu = record->cpu,
            .event = tep_data_type(tep, record),
            .pid = tep_data_pid(tep, record),
            .payload_size = (uint32_t)record->size,
        };
        if (record->size <= 0 || (size_t)record->size > LARGEST_PAGE)
            _exit(EXIT_FAILURE); /* the library would go round in circles */
        if (fwrite(&head, sizeof head, 1, out) != 1 ||
            fwrite(record->data, head.payload_size, 1, out) != 1)
            return false;
        tracecmd_free_record(record);
    }
    return true;
}

static struct tracecmd_input *open_buffer(struct tracecmd_input *top, const char *name)
{
    for (int i = 0; name[0] && i < tracecmd_buffer_instances(top); i++)
        if (strcmp(tracecmd_buffer_instance_name(top, i), name) == 0)
            return tracecmd_buffer_instance_handle(top, i);
    return name[0] ? NULL : top;
}

/* The library reads only files, so unpacked bytes are put into one. */
static struct tracecmd_input *open_top_buffer(const struct ks_source *source)
{
    if (!source->file.image)
        return tracecmd_open(source->on_disk->path, TRACECMD_FL_LOAD_NO_PLUGINS);
    FILE *copy = tmpfile();
    if (!copy || fwrite(source->file.image, source->file.size, 1, copy) != 1 || fflush(copy) ||
        lseek(fileno(copy), 0, SEEK_SET))
        return NULL; // NOLINT(clang-analyzer-unix.Stream)
    return tracecmd_open_fd(fileno(copy), TRACECMD_FL_LOAD_NO_PLUGINS);
}

/* Closes nothing, as the process ends right after. */
static enum verdict dump_file(const struct ks_source *source, int descriptor)
{
    FILE *out = fdopen(descriptor, "w");
    if (!out)
        return VERDICT_NO_ROOM;
    alarm(PATIENCE_SECONDS * (1 + (unsigned)(source->file.size / (16 * KS_MIB))));
    struct tracecmd_input *top = open_top_buffer(source);
    for (size_t i = 0; top && i < source->streams.count; i++) {
        const struct ks_stream *stream = &source->streams.items[i];
        struct tracecmd_input *handle = open_buffer(top, stream->buffer);
        if (!handle)
            return VERDICT_REFUSED;
        for (int cpu = 0; cpu < stream->cpu_count; cpu++)
            if (!dump_cpu(handle, (int32_t)i, cpu, out))
                return VERDICT_NO_ROOM;
    }
    if (!top)
        return VERDICT_REFUSED;
    return fflush(out) == 0 ? VERDICT_DONE : VERDICT_NO_ROOM;
}

/* The library prints on errors, and a crash must not run the parent's handlers or leave a core. */
static void isolate_child(void)
{
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGALRM, SIGINT, SIGTERM};
    sigset_t none;
    for (size_t i = 0; i < KS_COUNT_OF(fatal); i++)
        signal(fatal[i], SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    int nowhere = open("/dev/null", O_RDWR);
    if (nowhere < 0)
        _exit(EXIT_FAILURE);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
}

static int await_verdict(int pipe_end, struct ks_monitor *monitor, struct ks_error *err)
{
    while (poll(&(struct pollfd){pipe_end, POLLIN, 0}, 1, POLL_INTERVAL_MS) <= 0)
        if (ks_monitor_poll(monitor, 0, 0, err))
            return -1;
    uint8_t verdict = VERDICT_DIED;
    if (read(pipe_end, &verdict, 1) < 0)
        return ks_system_error(err, errno);
    switch (verdict) {
    case VERDICT_DONE:
        return 0;
    case VERDICT_REFUSED:
        return ks_fail(err, KS_ERROR_FORMAT, "this build of libtracecmd cannot open the file");
    case VERDICT_NO_ROOM:
        return ks_out_of_memory(err);
    default:
        return ks_fail(err, KS_ERROR_FORMAT,
                       "libtracecmd crashed or hung on the file; the default reader can tell why");
    }
}

int dump_records(const struct ks_source *source, int descriptor, struct ks_monitor *monitor,
                 struct ks_error *err)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC))
        return ks_system_error(err, errno);
    pid_t child = fork();
    if (child == 0) {
        isolate_child();
        uint8_t verdict = dump_file(source, descriptor);
        _exit(write(ends[1], &verdict, 1) == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = child < 0 ? ks_system_error(err, errno) : 0;
    close(ends[1]);
    if (child > 0) {
        status = await_verdict(ends[0], monitor, err);
        if (status && err->code == KS_ERROR_STOPPED)
            kill(child, SIGKILL);
        while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    close(ends[0]);
    return status;
}
