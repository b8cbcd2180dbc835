#include "base/prefault.h"

static void touch(void *page)
{
    *(volatile uint8_t *)page = 0;
}

static void await_pages(struct ks_buffer *buffer, struct ks_pool *pool)
{
    ks_pool_await_background_tasks(pool, buffer->last_background_task);
    buffer->faulted = buffer->ordered;
}

/* Pages that hold data already are left alone. */
static void order_pages(struct ks_buffer *buffer, size_t end, struct ks_pool *pool)
{
    size_t page = KS_MAX(buffer->ordered, ks_round_up(buffer->size, KS_HUGE_PAGE));
    for (; page < KS_MIN(end, buffer->capacity); page += KS_HUGE_PAGE)
        buffer->last_background_task =
            ks_pool_add_background_task(pool, touch, (uint8_t *)buffer->data + page);
    buffer->ordered = page;
}

int ks_prefault_grow(struct ks_buffer *buffer, size_t size, size_t expected, struct ks_pool *pool,
                     struct ks_error *err)
{
    if (size > buffer->capacity) {
        await_pages(buffer, pool);
        if (ks_pool_await_jobs(pool, 0, err))
            return -1;
        /* The guess only saves moves. If it asks too much, what is needed may still fit. */
        if (ks_buffer_reserve(buffer, KS_MAX(size, expected), err) &&
            ks_buffer_reserve(buffer, size, err))
            return -1;
        err->code = KS_OK;
    }
    if (buffer->is_mapped && ks_pool_size(pool) > 1) {
        if (size > buffer->faulted) {
            order_pages(buffer, size, pool);
            await_pages(buffer, pool);
        }
        /* Without a guess, the end may come at any time, and a page ahead would be wasted. */
        size_t lead = expected > size ? KS_MIN(KS_HUGE_PAGE, expected - size) : KS_HUGE_PAGE / 2;
        order_pages(buffer, size + KS_MAX(lead, size - buffer->size), pool);
    }
    buffer->size = size;
    return 0;
}
