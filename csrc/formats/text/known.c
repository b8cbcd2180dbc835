#include "formats/text/known.h"

#define COMM {"comm", TEXT_STRING}
#define PID {"pid", TEXT_S32}
#define PRIO {"prio", TEXT_S32}
#define REQUEST                                                                                    \
    {"dev", TEXT_DEVICE}, {"sector", TEXT_U64},                                                    \
    {                                                                                              \
        "nr_sector", TEXT_U32                                                                      \
    }

static const struct ks_label softirqs[] = {
    KS_LABEL_VALUE(0, "HI"),
    KS_LABEL_VALUE(1, "TIMER"),
    KS_LABEL_VALUE(2, "NET_TX"),
    KS_LABEL_VALUE(3, "NET_RX"),
    KS_LABEL_VALUE(4, "BLOCK"),
    KS_LABEL_VALUE(5, "IRQ_POLL"),
    KS_LABEL_VALUE(6, "TASKLET"),
    KS_LABEL_VALUE(7, "SCHED"),
    KS_LABEL_VALUE(8, "HRTIMER"),
    KS_LABEL_VALUE(9, "RCU"),
    {0},
};

static const struct text_known events[] = {
    {
        .names = "sched_switch ",
        .fields = {{"prev_comm", TEXT_STRING},
                   {"prev_pid", TEXT_S32},
                   {"prev_prio", TEXT_S32},
                   {"prev_state", TEXT_STATE},
                   {"next_comm", TEXT_STRING},
                   {"next_pid", TEXT_S32},
                   {"next_prio", TEXT_S32}},
        .forms = {"prev_comm=%0 prev_pid=%1 prev_prio=%2 prev_state=%3 ==> next_comm=%4 "
                  "next_pid=%5 next_prio=%6",
                  "%0:%1 [%2] %3 ==> %4:%5 [%6]", "task %0:%1 [%2] (%3) ==> %4:%5 [%6]"},
    },
    {
        .names = "sched_waking sched_wakeup sched_wakeup_new ",
        .fields = {COMM, PID, PRIO, {"success", TEXT_S32}, {"target_cpu", TEXT_S32}},
        .forms = {"comm=%0 pid=%1 prio=%2 target_cpu=%4", "%0:%1 [%2] CPU:%4",
                  "%0:%1 [%2] success=%3 CPU:%4", "%0:%1 [%2]<CANT FIND FIELD success> CPU:%4",
                  "task %0:%1 [%2] success=%3 [%4]"},
    },
    {"sched_migrate_task ",
     .fields = {COMM, PID, PRIO, {"orig_cpu", TEXT_S32}, {"dest_cpu", TEXT_S32}}},
    {"sched_process_exit sched_process_free sched_process_wait sched_wait_task ",
     .fields = {COMM, PID, PRIO}},
    {"sched_kthread_stop sched_process_hang ", .fields = {COMM, PID}},
    {"sched_pi_setprio ", .fields = {COMM, PID, {"oldprio", TEXT_S32}, {"newprio", TEXT_S32}}},
    {
        .names = "sched_process_fork ",
        .fields = {{"parent_comm", TEXT_STRING},
                   {"parent_pid", TEXT_S32},
                   {"child_comm", TEXT_STRING},
                   {"child_pid", TEXT_S32}},
        .forms = {"comm=%0 pid=%1 child_comm=%2 child_pid=%3"},
    },
    {"sched_process_exec ", .fields = {{"filename", TEXT_STRING}, PID, {"old_pid", TEXT_S32}}},
    {
        .names = "sched_stat_runtime ",
        .fields = {COMM, PID, {"runtime", TEXT_U64}, {"vruntime", TEXT_U64}},
        .forms = {"comm=%0 pid=%1 runtime=%2 [ns] vruntime=%3 [ns]",
                  "comm=%0 pid=%1 runtime=%2 [ns]", "comm=%0 pid=%1 runtime=%2"},
    },
    {
        .names = "sched_stat_wait sched_stat_sleep sched_stat_iowait sched_stat_blocked ",
        .fields = {COMM, PID, {"delay", TEXT_U64}},
        .forms = {"comm=%0 pid=%1 delay=%2 [ns]"},
    },
    {"task_newtask ",
     .fields = {PID, COMM, {"clone_flags", TEXT_HEX}, {"oom_score_adj", TEXT_S32}}},
    {
        .names = "task_rename ",
        .fields =
            {PID, {"oldcomm", TEXT_STRING}, {"newcomm", TEXT_STRING}, {"oom_score_adj", TEXT_S32}},
        .forms = {"oldcomm=%1 newcomm=%2 oom_score_adj=%3"},
    },
    {"irq_handler_entry ", .fields = {{"irq", TEXT_S32}, {"name", TEXT_STRING}}},
    {"irq_handler_exit ", .fields = {{"irq", TEXT_S32}, {"ret", TEXT_HANDLED}}},
    {
        .names = "softirq_entry softirq_exit softirq_raise ",
        .fields = {{"vec", TEXT_U32}},
        .labels = softirqs,
        .forms = {"vec=%0 [action=%*]"},
    },
    {"tasklet_entry tasklet_exit ", .fields = {{"tasklet", TEXT_ANY}, {"func", TEXT_ANY}},
     .forms = {"tasklet=%0 function=%1"}},
    {"ipi_entry ipi_exit ", .fields = {{"reason", TEXT_STRING}}, .forms = {"(%0)"}},
    {"cpu_idle cpu_frequency ", .fields = {{"state", TEXT_U32}, {"cpu_id", TEXT_U32}}},
    {
        .names = "cpu_frequency_limits ",
        .fields = {{"min_freq", TEXT_U32}, {"max_freq", TEXT_U32}, {"cpu_id", TEXT_U32}},
        .forms = {"min=%0 max=%1 cpu_id=%2"},
    },
    {
        .names = "clock_enable clock_disable clock_set_rate power_domain_target ",
        .fields = {{"name", TEXT_STRING}, {"state", TEXT_U64}, {"cpu_id", TEXT_U64}},
        .forms = {"%0 state=%1 cpu_id=%2"},
    },
    {
        .names = "wakeup_source_activate wakeup_source_deactivate ",
        .fields = {{"name", TEXT_STRING}, {"state", TEXT_U64}},
        .forms = {"%0 state=%1"},
    },
    {
        .names = "suspend_resume ",
        .fields = {{"action", TEXT_STRING}, {"val", TEXT_S32}, {"start", TEXT_BEGINS}},
        .forms = {"%0[%1] %2"},
    },
    {
        .names = "pstate_sample ",
        .fields = {{"core_busy", TEXT_U32}, {"scaled_busy", TEXT_U32}},
        .forms = {"core_busy=%0 scaled=%1"},
    },
    {"sys_enter ", .fields = {{"id", TEXT_S64}, {"args", TEXT_ARGUMENTS}}, .forms = {"NR %0 %1"}},
    {"sys_exit ", .fields = {{"id", TEXT_S64}, {"ret", TEXT_S64}}, .forms = {"NR %0 = %1"}},
    {
        .names = "block_rq_issue block_rq_insert block_rq_merge ",
        .fields = {REQUEST, {"bytes", TEXT_U32}, {"rwbs", TEXT_STRING}, COMM, {"cmd", TEXT_STRING}},
        .forms = {"%0 %4 %3 (%6) %1 + %2 [%5]", "%0 %4 %3 (%6) %1 + %2 %* [%5]"},
    },
    {
        .names = "block_rq_complete block_rq_error ",
        .fields = {REQUEST, {"error", TEXT_S32}, {"rwbs", TEXT_STRING}, {"cmd", TEXT_STRING}},
        .forms = {"%0 %4 (%5) %1 + %2 [%3]", "%0 %4 (%5) %1 + %2 %* [%3]"},
    },
    {
        .names = "block_rq_requeue ",
        .fields = {REQUEST, {"rwbs", TEXT_STRING}, {"cmd", TEXT_STRING}},
        .forms = {"%0 %3 (%4) %1 + %2 %*"},
    },
    {"function ", .fields = {{"ip", TEXT_ANY}, {"parent_ip", TEXT_ANY}},
     .forms = {"%0 <-- %1", "%0 <-%1", "%0"}},
    {
        .names = "context_switch wakeup ",
        .fields = {{"prev_pid", TEXT_U32},
                   {"prev_prio", TEXT_U32},
                   {"next_cpu", TEXT_U32},
                   {"next_pid", TEXT_U32},
                   {"next_prio", TEXT_U32}},
        .forms = {"%0:%1:%* [%2] %3:%4:%*"},
    },
    {
        .names = "timerlat ",
        .fields = {{"seqnum", TEXT_U32}, {"context", TEXT_ANY}, {"timer_latency", TEXT_U64}},
        .forms = {"#%0 context %1 timer_latency %2 ns"},
    },
    {"print ", .fields = {{"ip", TEXT_ANY}, {"buf", TEXT_LINE}}, .forms = {"%0: %1", "%0:%1"},
     .style = TEXT_FREE},
    {"bputs ", .fields = {{"ip", TEXT_ANY}, {"str", TEXT_STRING}}, .forms = {"%0: %1"},
     .style = TEXT_FREE},
    {"bprint ", .fields = {{"ip", TEXT_ANY}, {"buf", TEXT_STRING}}, .forms = {"%0: %1"},
     .style = TEXT_FREE},
    {"console ", .fields = {{"msg", TEXT_STRING}}, .forms = {"%0"}, .style = TEXT_FREE},
    {"kernel_stack user_stack ", .fields = {{"caller", TEXT_FRAMES}}, .style = TEXT_STACK},
    {
        .names = "funcgraph_entry funcgraph_exit ",
        .fields = {{"func", TEXT_ANY}, {"depth", TEXT_S32}, {"duration", TEXT_S64}},
        .style = TEXT_CALL,
    },
};

static const struct text_known syscall_entry = {.style = TEXT_SYSCALL_ARGUMENTS};
static const struct text_known syscall_exit = {
    .fields = {{"__syscall_nr", TEXT_S32}, {"ret", TEXT_SIGNED_HEX}}, .forms = {"%1"}};
static const struct text_known unknown = {.style = TEXT_PAIRS};

const struct text_known *text_known_event(struct ks_bytes name)
{
    for (size_t i = 0; i < KS_COUNT_OF(events); i++)
        for (const char *each = events[i].names; *each; each += strcspn(each, " ") + 1)
            if (ks_bytes_equal((struct ks_bytes){(const uint8_t *)each, strcspn(each, " ")}, name))
                return &events[i];
    if (text_starts(name, TEXT("sys_enter_")))
        return &syscall_entry;
    return text_starts(name, TEXT("sys_exit_")) ? &syscall_exit : &unknown;
}
