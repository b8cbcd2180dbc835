#include "formats/text/names.h"

#include <fnmatch.h>
#include <stdio.h>

#include "formats/text/body.h"

#define PERF_MODIFIERS "ukhIGHpPSDWebRX"

/* For the events that the recorded kernels lack: each system, then globs for its events. The first
 * that matches counts. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
static const char *const systems[] = {
    "sched sched_*",
    "syscalls sys_enter_* sys_exit_*",
    "irq_vectors local_timer_* reschedule_* call_function_* irq_work_e* spurious_apic_* "
    "error_apic_* x86_platform_ipi_* thermal_apic_* threshold_apic_* deferred_error_apic_* "
    "vector_*",
    "ipi ipi_*",
    "preemptirq irq_disable irq_enable preempt_disable preempt_enable",
    "power cpu_idle* cpu_frequency* clock_* power_domain_target wakeup_source_* suspend_resume "
    "pm_qos_* dev_pm_qos_* device_pm_callback_* pstate_sample powernv_throttle",
    "timer hrtimer_* timer_* itimer_* tick_stop",
    "cpuhp cpuhp_*",
    "osnoise *_noise sample_threshold",
    "block block_*",
    "signal signal_*",
    "workqueue workqueue_*",
    "filemap mm_filemap_*",
    "vmscan mm_vmscan_* mm_shrink_slab_*",
    "compaction mm_compaction_*",
    "kmem kmalloc* kfree kmem_cache_* mm_page_* rss_stat",
    "exceptions page_fault_*",
    "writeback writeback_* wbc_writepage global_dirty_state balance_dirty_pages "
    "sb_*_inode_writeback",
    "net net_dev_* netif_* napi_gro_*",
    "skb kfree_skb consume_skb skb_*",
    "sock inet_sock_* sock_*",
    "fib fib_*",
    "fib6 fib6_*",
    "kvm kvm_*",
    "rcu rcu_*",
    "tcp tcp_*",
    "neigh neigh_*",
    "module module_*",
    "ext4 ext4_*",
    "jbd2 jbd2_*",
    "xfs xfs_*",
    "btrfs btrfs_*",
    "f2fs f2fs_*",
    "binder binder_*",
    "dma_fence dma_fence_*",
    "drm drm_vblank_*",
    "i915 i915_*",
    "thermal thermal_temperature thermal_zone_trip cdev_update",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

struct ks_bytes text_system_of(const char *event, const char *otherwise)
{
    const struct text_known *known = text_known_event(ks_bytes_of(event));
    if (known->system)
        return ks_bytes_of(known->system);
    for (size_t i = 0; i < KS_COUNT_OF(systems); i++) {
        size_t length = strcspn(systems[i], " ");
        for (const char *each = systems[i] + length; *each++; each += strcspn(each, " ")) {
            char glob[64];
            if (*each != '*' && *each != *event)
                continue;
            snprintf(glob, sizeof glob, "%.*s", (int)strcspn(each, " "), each);
            if (fnmatch(glob, event, 0) == 0)
                return (struct ks_bytes){(const uint8_t *)systems[i], length};
        }
    }
    return ks_bytes_of(otherwise);
}

/* The letters after the last colon of "cycles:ppp" say how perf counted. */
static bool drop_perf_modifiers(struct ks_bytes *name)
{
    const uint8_t *colon = memrchr(name->data, ':', name->size);
    if (!colon)
        return false;
    for (const uint8_t *letter = colon + 1; letter < text_end(*name); letter++)
        if (!strchr(PERF_MODIFIERS, *letter))
            return false;
    *name = text_between(name->data, colon);
    return true;
}

/* perf prints "system:name" for a tracepoint. A counter is "cycles", "cpu-clock/freq=9/" or, with
 * the unit that counts it, "cpu_core/cycles/". The names are those of a perf.data. */
static struct ks_bytes take_perf_system(struct ks_bytes *name)
{
    const uint8_t *slash = memchr(name->data, '/', name->size);
    if (slash) {
        struct ks_bytes stem = text_between(name->data, slash);
        bool is_counter = text_find(stem, TEXT("-")) || text_spelling_of_counter(stem).size;
        if (is_counter && text_find(*name, TEXT("=")))
            *name = stem;
        return TEXT("perf");
    }
    bool has_modifiers = drop_perf_modifiers(name);
    const uint8_t *colon = memchr(name->data, ':', name->size);
    struct ks_bytes system = text_between(name->data, colon ? colon : name->data);
    if (colon)
        *name = text_after(*name, system.size + 1);
    else if (has_modifiers || text_find(*name, TEXT("-")))
        return TEXT("perf");
    return system;
}

const struct text_known *text_name_event(struct ks_bytes spelling, char name[TEXT_NAME_SIZE])
{
    const char *prefix = "";
    struct ks_bytes stem = ks_bytes_equal(spelling, TEXT_MARKER) ? TEXT("print:") : spelling;
    /* With sym-offset or sym-addr, the function that called trace_printk has no colon after it. */
    if (!text_drop_end(&stem, TEXT(":")) && !text_drop_end(&stem, TEXT("+")) &&
        !text_drop_end(&stem, TEXT(" "))) {
        prefix = text_drop_end(&stem, TEXT(" ->")) ? "sys_exit_" : "sys_enter_";
        text_drop_end(&stem, TEXT("("));
        text_take(&stem, TEXT("sys_"));
    }
    struct ks_bytes system = take_perf_system(&stem);
    char event[TEXT_NAME_SIZE];
    snprintf(event, sizeof event, "%s%.*s", prefix, (int)stem.size, (const char *)stem.data);
    const struct text_known *known = text_known_event(ks_bytes_of(event));
    if (system.size == 0)
        system = text_system_of(event, TEXT_OTHER_SYSTEM);
    snprintf(name, TEXT_NAME_SIZE, "%.*s/%.280s", (int)system.size, (const char *)system.data,
             event);
    return known;
}
