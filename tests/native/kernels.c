/* Checks every form of the loops that this CPU can run, against qsort and the rows themselves.
 * It needs only core/kernels*.c, so it is cheap to cross-build and to run under emulation.
 * Prints the number of cases, the form in use, and the forms that it checked. */
#include "core/kernels.h"

#define MOST_ROWS KS_MAX_SLICE_ROWS
#define ROOM (MOST_ROWS + 64)
#define UNTOUCHED 0x5a

#define REQUIRE(condition) require(condition, #condition)

struct sample {
    int64_t ts;
    size_t index;
};

static const struct ks_kernels *form;
static size_t cases;

static int64_t stamps[MOST_ROWS];
static struct ks_row rows[MOST_ROWS];
static struct sample expected[MOST_ROWS];

static struct {
    _Alignas(64) int32_t event[ROOM], cpu[ROOM], pid[ROOM];
    _Alignas(64) int64_t offset[ROOM], ts[ROOM];
} written, wanted;

static void require(bool holds, const char *condition)
{
    if (holds)
        return;
    fprintf(stderr, "%s, case %zu: %s is false\n", form->name, cases, condition);
    exit(1);
}

/* Marsaglia's xorshift. */
static uint64_t random_bits(void)
{
    static uint64_t state = 1;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state;
}

static int compare_stamps(const void *left, const void *right)
{
    return KS_COMPARE(*(const int64_t *)left, *(const int64_t *)right);
}

static int compare_samples(const void *left, const void *right)
{
    const struct sample *a = left;
    const struct sample *b = right;
    return a->ts != b->ts ? KS_COMPARE(a->ts, b->ts) : KS_COMPARE(a->index, b->index);
}

/* Two sorted lists, with many ties or none, and with times at both ends of what a key can hold. */
static void make_rows(int64_t first_ts, size_t in_a, size_t count)
{
    uint64_t latest = (UINT64_C(1) << KS_KEY_TIME_BITS) - 1;
    uint64_t spread = latest >> random_bits() % (KS_KEY_TIME_BITS + 1);
    for (size_t i = 0; i < count; i++) {
        uint64_t time = random_bits() & spread;
        stamps[i] = first_ts + (int64_t)(random_bits() % 8 ? time : latest - time);
        rows[i] = (struct ks_row){(uint16_t)random_bits(), (int16_t)random_bits(),
                                  (int32_t)random_bits(), (int64_t)random_bits()};
    }
    qsort(stamps, in_a, sizeof *stamps, compare_stamps);
    qsort(stamps + in_a, count - in_a, sizeof *stamps, compare_stamps);
    for (size_t i = 0; i < count; i++)
        expected[i] = (struct sample){stamps[i], i};
    qsort(expected, count, sizeof *expected, compare_samples);
}

/* No more room than the loops may use, so that AddressSanitizer sees them leave it. */
static uint64_t *new_keys(size_t count)
{
    uint64_t *keys = malloc((count + KS_GUARDS) * sizeof *keys);
    if (!keys)
        abort();
    for (size_t i = 0; i < KS_GUARDS; i++)
        keys[count + i] = KS_GUARD;
    return keys;
}

/* The columns start anywhere in a cache line. In some cases one is left out or out of step. */
static void check_writing(struct ks_keys keys, uint64_t base_ts)
{
    size_t start = random_bits() % 16;
    size_t pid_start = start + (random_bits() % 8 == 0);
    size_t end = start + keys.count + 32;
    bool has_cpu = random_bits() % 8;
    for (size_t i = 0; i < end; i++) {
        written.event[i] = written.cpu[i] = written.pid[i] = UNTOUCHED;
        wanted.event[i] = wanted.cpu[i] = wanted.pid[i] = UNTOUCHED;
        written.offset[i] = written.ts[i] = wanted.offset[i] = wanted.ts[i] = UNTOUCHED;
    }
    for (size_t i = 0; i < keys.count; i++) {
        struct ks_row row = rows[expected[i].index];
        wanted.event[start + i] = row.event;
        wanted.cpu[start + i] = has_cpu ? row.cpu : UNTOUCHED;
        wanted.pid[pid_start + i] = row.pid;
        wanted.offset[start + i] = row.offset;
        wanted.ts[start + i] = expected[i].ts;
    }
    form->write_rows(
        keys, base_ts, rows,
        (struct ks_columns){written.event + start, has_cpu ? written.cpu + start : NULL,
                            written.pid + pid_start, written.offset + start, written.ts + start});
    for (size_t i = 0; i < end; i++) {
        REQUIRE(written.event[i] == wanted.event[i]);
        REQUIRE(written.cpu[i] == wanted.cpu[i]);
        REQUIRE(written.pid[i] == wanted.pid[i]);
        REQUIRE(written.offset[i] == wanted.offset[i]);
        REQUIRE(written.ts[i] == wanted.ts[i]);
    }
}

static void check_merging(size_t in_a, size_t in_b)
{
    static const int64_t starts[] = {0, -5, INT64_MIN,
                                     INT64_MAX - (INT64_C(1) << KS_KEY_TIME_BITS) + 1};
    int64_t first_ts = starts[random_bits() % KS_COUNT_OF(starts)];
    uint64_t base_ts = (uint64_t)first_ts - KS_KEY_LEAST_TIME;
    size_t count = in_a + in_b;
    make_rows(first_ts, in_a, count);
    uint64_t *a = new_keys(in_a);
    uint64_t *b = new_keys(in_b);
    uint64_t *merged = new_keys(count);
    form->make_keys(stamps, in_a, base_ts, 0, a);
    form->make_keys(stamps + in_a, in_b, base_ts, in_a, b);
    form->merge((struct ks_keys){a, in_a}, (struct ks_keys){b, in_b}, merged);
    for (size_t i = 0; i < count; i++)
        REQUIRE(ks_key_index(merged[i]) == expected[i].index);
    check_writing((struct ks_keys){merged, count}, base_ts);
    free(a);
    free(b);
    free(merged);
    cases++;
}

static void check_finding_a_fall(size_t count)
{
    for (size_t i = 0; i < count; i++)
        stamps[i] = (int64_t)(i / 2) - 10;
    REQUIRE(form->is_sorted(stamps, count));
    for (size_t i = 1; i < count; i++) {
        stamps[i] -= 2;
        REQUIRE(!form->is_sorted(stamps, count));
        stamps[i] += 2;
    }
    cases++;
}

/* A library that was built with -ffast-math does this to the whole process. */
static void treat_denormals_as_zero(void)
{
#if defined(__x86_64__)
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#elif defined(__aarch64__)
    __asm__ volatile("msr fpcr, %0" : : "r"(UINT64_C(1) << 24));
#endif
}

int main(void)
{
    struct ks_error err;
    if (ks_check_forced_kernels(&err)) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    treat_denormals_as_zero();
    for (size_t i = 0; (form = ks_usable_kernels(i)); i++) {
        for (size_t count = 0; count < 70; count++)
            check_finding_a_fall(count);
        for (size_t in_a = 0; in_a < 20; in_a++)
            for (size_t in_b = 0; in_b < 20; in_b++)
                check_merging(in_a, in_b);
        for (size_t round = 0; round < 300; round++) {
            size_t count = MOST_ROWS >> (round < 3 ? 0 : 4 + round % 4);
            size_t in_a = random_bits() % count;
            check_merging(in_a, count - in_a - random_bits() % (count - in_a) * (round % 2));
        }
    }
    printf("%zu %s:", cases, ks_kernels()->name);
    for (size_t i = 0; (form = ks_usable_kernels(i)); i++)
        printf(" %s", form->name);
    return puts("") < 0;
}
