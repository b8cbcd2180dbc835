"""Writes Perfetto's protobuf traces. Each function gives the bytes of one field or message."""

import itertools
import random
import zlib

import pyarrow as pa

PRINT, SWITCH, WAKING, BLOCK_ISSUE, RENAME, GENERIC, SETPRIO = 3, 4, 20, 45, 236, 327, 353
GRAPH_ENTRY, GRAPH_EXIT = 437, 438
INT64, UINT64, STRING = 3, 4, 9


def varint(value):
    value %= 2**64
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def field(number, value, padded=False):
    """None gives nothing, and a list a repeated field. The recorder pads lengths to four bytes."""
    if value is None or isinstance(value, list):
        return b"".join(field(number, each, padded) for each in value or [])
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    data = value.encode() if isinstance(value, str) else value
    size = varint(len(data))
    if padded:
        size = bytes(len(data) >> 7 * n & 127 | 128 * (n < 3) for n in range(4))
    return varint(number << 3 | 2) + size + data


def message(*values):
    """Its fields are numbered from 1."""
    return b"".join(field(number, value) for number, value in enumerate(values, 1))


def event(ts, pid, kind, *values, padded=False):
    return message(ts, pid) + field(kind, message(*values), padded)


def switch(ts, prev_pid, next_pid, state=1):
    old, new = f"task{prev_pid}", f"task{next_pid}"
    return event(ts, prev_pid, SWITCH, old, prev_pid, 120, state, new, next_pid, 120)


def generic(ts, pid, name, /, **values):
    def number_of(value):
        return 3 if isinstance(value, str) else 4 if value < 0 else 5

    fields = [field(1, key) + field(number_of(value), value) for key, value in values.items()]
    return event(ts, pid, GENERIC, name, fields)


def descriptor(kind, name, group=None, /, **types):
    numbered = enumerate(types.items(), 1)
    fields = [message(key, None, number, None, each) for number, (key, each) in numbered]
    return message(kind, message(name, fields), group)


def compact(switches=(), wakings=()):
    """A switch is its time, prev_state and next_pid; a waking its time, pid and target_cpu."""
    pids = list(dict.fromkeys([*(each[2] for each in switches), *(each[1] for each in wakings)]))

    def columns(rows, pid_column):
        times = [0, *(row[0] for row in rows)]
        steps = [later - earlier for earlier, later in itertools.pairwise(times)]
        given = [[row[1] for row in rows], [row[2] for row in rows]]
        names = [pids.index(row[pid_column]) for row in rows]
        packed = (steps, *given, [120] * len(rows), names)
        return [b"".join(map(varint, each)) or None for each in packed]

    *first, comms = columns(switches, 2)
    return message(*first, [f"task{pid}" for pid in pids], comms, *columns(wakings, 1))


def packet(*fields, sequence=1, machine=None, dropped=None, flags=None):
    head = field(10, sequence) + field(98, machine) + field(42, dropped) + field(13, flags)
    return field(1, b"".join(fields) + head)


def bundle(
    cpu,
    events=(),
    compact=None,
    *,
    lost=None,
    clock=None,
    errors=(),
    previous_end=None,
    descriptors=(),
    symbols=None,
    padded=False,
    **settings,
):
    """A packet with one bundle. `errors` has times, and `symbols` maps indexes to names."""
    body = field(1, cpu) + field(2, [*events], padded) + field(3, lost) + field(4, compact)
    body += field(5, clock) + field(8, [message(ts) for ts in errors])
    body += field(10, previous_end) + field(11, [*descriptors])
    interned = symbols and field(26, [message(*each) for each in symbols.items()])
    return packet(field(1, body, padded), field(12, interned), **settings)


def system_info(release, architecture="x86_64", **settings):
    return packet(field(45, message(message("Linux", "#1", release, architecture))), **settings)


def process_tree(processes, threads=(), ts=None, **settings):
    """`processes` maps pids to command lines. A thread is its tid, name and tgid."""
    listed = [message(pid, 1, words.split()) for pid, words in processes.items()]
    tree = message(listed, [message(*each) for each in threads])
    return packet(field(2, tree), field(8, ts), **settings)


def ftrace_stats(phase, cpu, overrun=0, dropped=0):
    return packet(field(34, message(phase, message(cpu, 0, overrun) + field(8, dropped))))


def deflated(packets):
    return field(1, field(50, zlib.compress(packets)))


def zstd_packed(packets):
    return field(1, field(133, pa.compress(packets, "zstd", asbytes=True)))


def write_large_perfetto(path, bundles, cpus=4):
    """Write bundles of 600 events in all four forms, and compress some of them."""
    rng = random.Random(0)
    packets = [system_info("6.1.0"), process_tree({1: "init"}, [(2, "worker", 1)])]
    for number in range(bundles):
        start = 10**9 + number // cpus * 10**6
        times = range(start, start + 10**6, 10**4)
        events = [
            each
            for ts in times
            for each in (
                event(ts + 1, 1, PRINT, 0, f"I|1|{rng.randrange(9)}\n"),
                generic(ts + 2, 1, "own", n=rng.randrange(9)),
                event(ts + 3, 1, 65536, rng.randrange(9)),
                event(ts + 4, 1, GRAPH_ENTRY, 0, 1),
            )
        ]
        columns = compact([(ts, 1, 1) for ts in times], [(ts + 5, 2, 0) for ts in times])
        described = [descriptor(65536, "dense", x=INT64)]
        made = bundle(number % cpus, events, columns, descriptors=described, symbols={1: "read"})
        packets.append((bytes, deflated, zstd_packed)[number % 3](made))
    path.write_bytes(b"".join(packets))
    return path
