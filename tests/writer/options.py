"""trace.dat options, each as (id, data)."""

DATE, CPUSTAT, BUFFER, TRACECLOCK, OFFSET, CPUCOUNT = 1, 2, 3, 4, 7, 8
LAST_BOOT, MODULES = 24, 25
TRACEID, TIME_SHIFT, GUEST, TSC2NSEC = 11, 12, 13, 14


def text(option_id, value):
    return option_id, value.encode() + b"\0"


def cpu_stats(cpu, records, dropped=0, now=None, overrun=0, unread=0):
    time = f"now ts: {now}\n" if now else ""
    return text(
        CPUSTAT,
        f"CPU: {cpu}\nentries: {unread}\noverrun: {overrun}\ncommit overrun: 0\nbytes: 0\n{time}"
        f"dropped events: {dropped}\nread events: {records}\n",
    )


def tsc2nsec(kernel, multiplier, shift, offset=0):
    return TSC2NSEC, kernel.pack("IIQ", multiplier, shift, offset)


def time_shift(kernel, cpus, interpolate, host_id=1, with_fractions=True):
    """`cpus` has a list of (time, offset, scaling, fraction) for each CPU."""
    data = kernel.pack("QII", host_id, interpolate, len(cpus))
    for samples in cpus:
        data += kernel.pack("I", len(samples))
        data += b"".join(kernel.pack("q", sample[i]) for i in range(3) for sample in samples)
    if with_fractions:
        data += b"".join(kernel.pack("Q", sample[3]) for samples in cpus for sample in samples)
    return TIME_SHIFT, data
