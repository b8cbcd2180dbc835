/* The least that a load of the matrix must do: read each byte of the records once, unpack them if
 * they are compressed, and write fresh memory as large as five columns. floor.py calls it. */
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>
#ifdef __x86_64__
#include <emmintrin.h>
#endif

#include "base/buffer.h"
#include "base/pool.h"
#include "core/format.h"

#define CACHE_LINE 64
#define ROW_SIZE (3 * sizeof(int32_t) + 2 * sizeof(int64_t))
#define BLOCKS_IN_TASK 8

struct floor {
    const struct ks_block *blocks;
    size_t block_count;
    size_t task_count;
    atomic_size_t next_task;
    int descriptor;
    const uint8_t *image; /* the file, mapped; NULL if it is read by pread */
    uint8_t *columns;
    size_t columns_size;
    bool bypasses_cache;
};

/* One thread's own. */
struct reader {
    KS_VECTOR(uint8_t) stored;
    KS_VECTOR(uint8_t) unpacked;
    ZSTD_DCtx *zstd;
};

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "the floor cannot %s\n", what);
    _exit(1);
}

static const uint8_t *fetch(const struct floor *job, struct reader *reader, struct ks_block block)
{
    if (job->image)
        return job->image + block.position;
    struct ks_error err;
    require(ks_vector_reserve(&reader->stored, block.stored_size, &err) == 0, "get memory");
    ssize_t got =
        pread(job->descriptor, reader->stored.items, block.stored_size, (off_t)block.position);
    require(got == block.stored_size, "read the file");
    return reader->stored.items;
}

static void unpack(struct reader *reader, const uint8_t *stored, struct ks_block block)
{
    struct ks_error err;
    require(ks_vector_reserve(&reader->unpacked, block.size, &err) == 0, "get memory");
    uint8_t *into = reader->unpacked.items;
    uLongf size = block.size;
    if (ks_load32(stored, false) == ZSTD_MAGICNUMBER)
        size = ZSTD_decompressDCtx(reader->zstd, into, size, stored, block.stored_size);
    else if (uncompress(into, &size, stored, block.stored_size) != Z_OK)
        size = 0;
    require(size == block.size, "unpack a chunk");
}

/* Memory is read in whole cache lines, so one byte of each is enough. */
static void touch_lines(const volatile uint8_t *bytes, size_t size)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < size; i += CACHE_LINE)
        (void)bytes[i];
}

static void read_block(const struct floor *job, struct reader *reader, struct ks_block block)
{
    if (block.size == 0)
        return;
    const uint8_t *stored = fetch(job, reader, block);
    if (block.stored_size != block.size)
        unpack(reader, stored, block);
    else if (job->image)
        touch_lines(stored, block.size);
}

static void write_page(const struct floor *job, size_t page)
{
    uint8_t *start = job->columns + page * KS_HUGE_PAGE;
    size_t size = KS_MIN(KS_HUGE_PAGE, job->columns_size - page * KS_HUGE_PAGE);
    /* Without huge pages, one call is cheaper than a fault for each small page. */
    madvise(start, size, MADV_POPULATE_WRITE);
#ifdef __x86_64__
    if (job->bypasses_cache) {
        for (size_t i = 0; i < size; i += sizeof(__m128i))
            _mm_stream_si128((__m128i *)(start + i), _mm_set1_epi8(1));
        _mm_sfence();
        return;
    }
#endif
    memset(start, 1, size);
}

/* Each task reads some blocks and writes its share of the pages, so that memory is read and written
 * at once, and no thread is idle before the end. */
static void *work(void *context)
{
    struct floor *job = context;
    struct reader reader = {.zstd = ZSTD_createDCtx()};
    require(reader.zstd, "get memory");
    size_t pages = ks_round_up(job->columns_size, KS_HUGE_PAGE) / KS_HUGE_PAGE;
    for (size_t task = job->next_task++; task < job->task_count; task = job->next_task++) {
        size_t end = KS_MIN((task + 1) * BLOCKS_IN_TASK, job->block_count);
        for (size_t i = task * BLOCKS_IN_TASK; i < end; i++)
            read_block(job, &reader, job->blocks[i]);
        for (size_t page = task * pages / job->task_count;
             page < (task + 1) * pages / job->task_count; page++)
            write_page(job, page);
    }
    ZSTD_freeDCtx(reader.zstd);
    free(reader.stored.items);
    free(reader.unpacked.items);
    return NULL;
}

static uint8_t *map_columns(size_t size)
{
    uint8_t *raw =
        mmap(NULL, size + KS_HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(raw != MAP_FAILED, "get memory");
    uint8_t *columns = raw + (ks_round_up((uintptr_t)raw, KS_HUGE_PAGE) - (uintptr_t)raw);
    madvise(columns, size, MADV_HUGEPAGE);
    return columns;
}

/* As for a load, the freeing of the result is not timed: the process ends with it. */
void run_floor(const char *path, const struct ks_block *blocks, size_t blocks_size, size_t rows,
               size_t threads, bool maps_file, bool bypasses_cache)
{
    size_t block_count = blocks_size / sizeof *blocks;
    struct floor job = {
        .blocks = blocks,
        .block_count = block_count,
        .task_count = (block_count + BLOCKS_IN_TASK - 1) / BLOCKS_IN_TASK,
        .descriptor = open(path, O_RDONLY),
        .columns = map_columns(rows * ROW_SIZE),
        .columns_size = rows * ROW_SIZE,
        .bypasses_cache = bypasses_cache,
    };
    require(job.descriptor >= 0, "open the file");
    if (maps_file) {
        size_t size = (size_t)lseek(job.descriptor, 0, SEEK_END);
        job.image = mmap(NULL, size, PROT_READ, MAP_SHARED, job.descriptor, 0);
        require(job.image != MAP_FAILED, "map the file");
    }
    pthread_t others[KS_MAX_THREADS];
    threads = KS_MIN(KS_MIN(threads, job.task_count), KS_MAX_THREADS);
    for (size_t i = 1; i < threads; i++)
        require(pthread_create(&others[i], NULL, work, &job) == 0, "start a thread");
    work(&job);
    for (size_t i = 1; i < threads; i++)
        pthread_join(others[i], NULL);
}
