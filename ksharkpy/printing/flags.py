"""The letters of a record's latency flags, as the kernel prints them.

Each release of libtraceevent knows only the flags of its day, and takes a new one for an old one.
"""

IRQS_OFF = 0x01
LAZY_RESCHED = 0x02
NEED_RESCHED = 0x04
HARDIRQ = 0x08
SOFTIRQ = 0x10
PREEMPT_RESCHED = 0x20
NMI = 0x40
BH_OFF = 0x80

DISABLED = {IRQS_OFF | BH_OFF: "D", IRQS_OFF: "d", BH_OFF: "b"}
RESCHEDULING = {
    NEED_RESCHED | LAZY_RESCHED | PREEMPT_RESCHED: "B",
    NEED_RESCHED | PREEMPT_RESCHED: "N",
    LAZY_RESCHED | PREEMPT_RESCHED: "L",
    NEED_RESCHED | LAZY_RESCHED: "b",
    NEED_RESCHED: "n",
    PREEMPT_RESCHED: "p",
    LAZY_RESCHED: "l",
}
CONTEXT = {NMI | HARDIRQ: "Z", NMI: "z", HARDIRQ | SOFTIRQ: "H", HARDIRQ: "h", SOFTIRQ: "s"}


def flag_letters(flags: int) -> str:
    """Give the three letters for `common_flags`. The first entry that fits counts."""
    return "".join(
        next((letter for bits, letter in table.items() if flags & bits == bits), ".")
        for table in (DISABLED, RESCHEDULING, CONTEXT)
    )
