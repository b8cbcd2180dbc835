#include "core/merge.h"

/* Neighbouring pieces that follow each other in time, and so need no merging. */
struct ks_chain {
    size_t first_piece;
    size_t rows_before; /* in earlier chains; a last, empty chain gives the total */
};

static void make_keys(const struct ks_slice *slice, const struct ks_chain *chain, uint64_t *keys)
{
    size_t index = chain->rows_before;
    for (size_t i = chain[0].first_piece; i < chain[1].first_piece; i++) {
        const struct ks_piece *piece = &slice->pieces[i];
        ks_kernels()->make_keys(piece->ts, piece->count, slice->base_ts, index, keys);
        keys += piece->count;
        index += piece->count;
    }
}

/* Leaves the sorted keys in `out`, with their guards. Halving by rows, not by chains, lets a busy
 * CPU's rows pass through fewer merges than a quiet one's. */
static void sort_chains(const struct ks_slice *slice, const struct ks_chain *chains, size_t count,
                        uint64_t *out, uint64_t *spare)
{
    size_t rows = chains[count].rows_before - chains[0].rows_before;
    if (count == 1) {
        make_keys(slice, chains, out);
    } else {
        size_t ends = chains[0].rows_before + chains[count].rows_before;
        size_t left = 1;
        while (left < count - 1 && chains[left].rows_before + chains[left + 1].rows_before < ends)
            left++;
        size_t left_rows = chains[left].rows_before - chains[0].rows_before;
        size_t right_start = left_rows + KS_GUARDS * left;
        sort_chains(slice, chains, left, spare, out);
        sort_chains(slice, chains + left, count - left, spare + right_start, out + right_start);
        ks_kernels()->merge((struct ks_keys){spare, left_rows},
                            (struct ks_keys){spare + right_start, rows - left_rows}, out);
    }
    for (size_t i = 0; i < KS_GUARDS; i++)
        out[rows + i] = KS_GUARD;
}

static int compare_cpus(const void *left, const void *right, void *context)
{
    const struct ks_row *rows = context;
    size_t a = ks_key_index(*(const uint64_t *)left);
    size_t b = ks_key_index(*(const uint64_t *)right);
    return rows[a].cpu != rows[b].cpu ? KS_COMPARE(rows[a].cpu, rows[b].cpu) : KS_COMPARE(a, b);
}

/* Orders by CPU the rows of one time whose indices are in `indices`, which are one stream's. */
static void settle_stream_ties(struct ks_merger *merger, size_t count, struct ks_range indices)
{
    uint64_t *keys = merger->keys.items;
    for (size_t first = 0, end = 1; end < count; first = end++) {
        uint64_t time = keys[first] - ks_key_index(keys[first]);
        if (keys[first] < time + (uint64_t)indices.first)
            continue;
        while (end < count && keys[end] <= time + (uint64_t)indices.last)
            end++;
        if (end - first > 1)
            qsort_r(keys + first, end - first, sizeof *keys, compare_cpus, merger->rows.items);
    }
}

static void settle_ties(struct ks_merger *merger, const struct ks_slice *slice, size_t rows)
{
    for (size_t i = 0, first = 0, end = 0; i < slice->piece_count; i++) {
        const struct ks_piece *piece = &slice->pieces[i];
        end += piece->count;
        if (i + 1 < slice->piece_count && piece[1].stream == piece->stream)
            continue;
        if (piece->ties_go_by_cpu)
            settle_stream_ties(merger, rows, (struct ks_range){(int64_t)first, (int64_t)end - 1});
        first = end;
    }
}

/* `slice` has its place, its base and its pieces. */
static int sort_and_write(struct ks_merger *merger, const struct ks_merge_job *job,
                          struct ks_slice slice, size_t rows, struct ks_error *err)
{
    size_t room = rows + KS_GUARDS * slice.piece_count;
    if (ks_vector_reserve(&merger->chains, slice.piece_count + 1, err) ||
        ks_vector_reserve(&merger->keys, 2 * room, err) ||
        ks_vector_reserve(&merger->rows, rows, err) ||
        (slice.pieces->origins && ks_vector_reserve(&merger->origins, rows, err)))
        return -1;
    struct ks_chain *chains = merger->chains.items;
    size_t chain_count = 0;
    for (size_t i = 0, index = 0; i < slice.piece_count; index += slice.pieces[i++].count) {
        const struct ks_piece *piece = &slice.pieces[i];
        if (i == 0 || piece->times.first < piece[-1].times.last)
            chains[chain_count++] = (struct ks_chain){i, index};
        memcpy(merger->rows.items + index, piece->rows, piece->count * sizeof *piece->rows);
        if (piece->origins)
            memcpy(merger->origins.items + index, piece->origins,
                   piece->count * sizeof *piece->origins);
    }
    chains[chain_count] = (struct ks_chain){slice.piece_count, rows};
    sort_chains(&slice, chains, chain_count, merger->keys.items, merger->keys.items + room);
    settle_ties(merger, &slice, rows);
    slice.keys = (struct ks_keys){merger->keys.items, rows};
    slice.rows = merger->rows.items;
    slice.origins = merger->origins.items;
    slice.worker = job->worker;
    return job->write(job->context, &slice, err);
}

static int compare_parts(const void *left, const void *right)
{
    const struct ks_piece *a = left;
    const struct ks_piece *b = right;
    if (a->stream != b->stream)
        return KS_COMPARE(a->stream, b->stream);
    bool cpu_decides = a->ties_go_by_cpu && a->rows->cpu != b->rows->cpu;
    return cpu_decides ? KS_COMPARE(a->rows->cpu, b->rows->cpu)
                       : KS_COMPARE(a->times.first, b->times.first);
}

/* Cuts pieces of one time into parts of one CPU, and orders those. */
static int part_by_cpu(struct ks_merger *merger, struct ks_error *err)
{
    ks_piece_vector parts = {0};
    int status = 0;
    for (size_t i = 0; i < merger->pieces.count; i++) {
        for (struct ks_piece rest = merger->pieces.items[i]; status == 0 && rest.count > 0;) {
            struct ks_piece part = rest;
            part.times.first = (int64_t)parts.count; /* all have one time, so it can hold a rank */
            part.count = rest.ties_go_by_cpu ? 1 : rest.count;
            while (part.count < rest.count && rest.rows[part.count].cpu == rest.rows->cpu)
                part.count++;
            ks_piece_skip(&rest, part.count);
            status = ks_vector_push(&parts, part, err);
        }
    }
    ks_vector_sort(&parts, compare_parts);
    free(merger->pieces.items);
    merger->pieces = parts;
    return status;
}

/* Time cannot part rows that share one stamp, so they are written piece by piece. */
static int write_tied_rows(struct ks_merger *merger, const struct ks_merge_job *job,
                           struct ks_slice slice, struct ks_error *err)
{
    if (part_by_cpu(merger, err))
        return -1;
    for (size_t i = 0; i < merger->pieces.count; i++) {
        for (struct ks_piece rest = merger->pieces.items[i]; rest.count > 0;) {
            struct ks_piece part = rest;
            part.count = KS_MIN(rest.count, KS_MAX_SLICE_ROWS);
            slice.pieces = &part;
            slice.piece_count = 1;
            if (sort_and_write(merger, job, slice, part.count, err))
                return -1;
            slice.first_row += part.count;
            ks_piece_skip(&rest, part.count);
        }
    }
    return 0;
}

/* Leaves in `merger->pieces` the rows within `times`, and returns the count of earlier ones. */
static size_t cut_pieces(struct ks_merger *merger, const struct ks_merge_job *job,
                         struct ks_range times)
{
    size_t earlier = 0;
    merger->pieces.count = 0;
    for (size_t i = 0; i < job->piece_count; i++) {
        struct ks_piece piece = job->pieces[i];
        if (piece.times.last < times.first)
            earlier += piece.count;
        if (piece.times.last < times.first || piece.times.first > times.last)
            continue;
        size_t skipped = piece.times.first < times.first
                             ? ks_lower_bound(piece.ts, piece.count, times.first)
                             : 0;
        if (piece.times.last > times.last)
            piece.count = ks_lower_bound(piece.ts, piece.count, times.last + 1);
        ks_piece_skip(&piece, skipped);
        earlier += skipped;
        merger->pieces.items[merger->pieces.count] = piece;
        if (piece.count > 0)
            merger->pieces.count++;
    }
    return earlier;
}

int ks_merge(struct ks_merger *merger, const struct ks_merge_job *job, struct ks_range times,
             struct ks_error *err)
{
    if (ks_vector_reserve(&merger->pieces, job->piece_count, err))
        return -1;
    struct ks_slice slice = {.first_row = job->first_row + cut_pieces(merger, job, times)};
    size_t rows = 0;
    times = (struct ks_range){INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < merger->pieces.count; i++) {
        struct ks_piece *piece = &merger->pieces.items[i];
        piece->times = (struct ks_range){piece->ts[0], piece->ts[piece->count - 1]};
        times.first = KS_MIN(times.first, piece->times.first);
        times.last = KS_MAX(times.last, piece->times.last);
        rows += piece->count;
    }
    if (rows == 0)
        return 0;
    slice.base_ts = (uint64_t)times.first - KS_KEY_LEAST_TIME;
    slice.pieces = merger->pieces.items;
    slice.piece_count = merger->pieces.count;

    uint64_t duration = (uint64_t)times.last - (uint64_t)times.first;
    if (rows <= KS_MAX_SLICE_ROWS && duration >> KS_KEY_TIME_BITS == 0)
        return sort_and_write(merger, job, slice, rows, err);
    if (duration == 0)
        return write_tied_rows(merger, job, slice, err);
    int64_t middle = (int64_t)((uint64_t)times.first + duration / 2);
    if (ks_merge(merger, job, (struct ks_range){times.first, middle}, err))
        return -1;
    return ks_merge(merger, job, (struct ks_range){middle + 1, times.last}, err);
}

void ks_merger_free(struct ks_merger *merger)
{
    free(merger->pieces.items);
    free(merger->chains.items);
    free(merger->keys.items);
    free(merger->rows.items);
    free(merger->origins.items);
    *merger = (struct ks_merger){0};
}
