"""The engine's enums, limits and structs.

`make constants` writes this file from the C headers, which say what each value means.
"""

from enum import IntEnum

import numpy as np

MAX_CPUS = 32768
MAX_EXPANSION = 2000
FREE_EXPANSION = 33554432
MAX_STREAMS = 8192
MAX_THREADS = 256
PROBE_SIZE = 4096
LOC_SIZE = 4
NO_PARENT = -1
RULE_HIDE = -1
RULE_SHOW = -2
ANY_CPU = -2
NOBODY = -1
MOST_PATH_PARTS = 50000000
PERFETTO_CPUS = 1024
INNER_GAPS = -3
UNKNOWN_PRIO = -2147483648
UNKNOWN_LENGTH = -1
MAX_EVENT_VALUES = 5
TASK_STRETCH = np.dtype(
    [
        ("start", "i8"),
        ("end", "i8"),
        ("woken", "i8"),
        ("pid", "i4"),
        ("waker", "i4"),
        ("kind", "i4"),
        ("label", "i4"),
    ],
    align=True,
)
PATH_PART = np.dtype(
    [
        ("start", "i8"),
        ("end", "i8"),
        ("span", "i8"),
        ("stretch", "i8"),
        ("pid", "i4"),
        ("is_waking", "i4"),
    ],
    align=True,
)
ROW = np.dtype(
    [
        ("event", "u2"),
        ("cpu", "i2"),
        ("pid", "i4"),
        ("offset", "i8"),
    ],
    align=True,
)
NAME_CHANGE = np.dtype(
    [
        ("ts", "i8"),
        ("pid", "i4"),
        ("parent", "i4"),
        ("name", "S112"),
    ],
    align=True,
)
TGID = np.dtype(
    [
        ("first", "i8"),
        ("last", "i8"),
        ("pid", "i4"),
        ("tgid", "i4"),
        ("is_saved", "i4"),
        ("machine", "u4"),
    ],
    align=True,
)
LISTED_NAME = np.dtype(
    [
        ("ts", "i8"),
        ("machine", "u4"),
        ("pid", "i4"),
        ("kind", "i8"),
        ("name", "S112"),
    ],
    align=True,
)
UNREAD = np.dtype(
    [
        ("kind", "S56"),
        ("count", "i8"),
    ],
    align=True,
)
MAPPING = np.dtype(
    [
        ("ts", "i8"),
        ("start", "u8"),
        ("size", "u8"),
        ("offset", "u8"),
        ("kind", "i4"),
        ("tgid", "i4"),
        ("parent", "i4"),
        ("name_size", "u2"),
        ("build_id_size", "u2"),
    ],
    align=True,
)
STACK_HEAD = np.dtype(
    [
        ("tgid", "i4"),
        ("context", "u4"),
        ("kernel_frames", "u4"),
        ("user_frames", "u4"),
    ],
    align=True,
)
FRAME_RUN = np.dtype(
    [
        ("start", "i8"),
        ("count", "i4"),
        ("space", "i4"),
    ],
    align=True,
)
BLOCK_FACTS = np.dtype(
    [
        (
            "times",
            [
                ("first", "i8"),
                ("last", "i8"),
            ],
        ),
        ("rows", "i8"),
        ("gaps", "i8"),
    ],
    align=True,
)
CPU_COUNTS = np.dtype(
    [
        ("cpu", "i8"),
        ("unread", "i8"),
        ("read", "i8"),
        ("overwritten", "i8"),
        ("dropped", "i8"),
    ],
    align=True,
)
CPU_SUMMARY = np.dtype(
    [
        ("cpu", "i8"),
        ("records", "i8"),
        ("first_ts", "i8"),
        ("last_ts", "i8"),
        ("backward_stamps", "i8"),
    ],
    align=True,
)
GAP_ROW = np.dtype(
    [
        ("ts", "i8"),
        ("cpu", "i8"),
        ("count", "i8"),
        ("since", "i8"),
        ("records_before", "i8"),
    ],
    align=True,
)
KEYED_RANGE = np.dtype(
    [
        ("key", "i8"),
        ("first", "i8"),
        ("last", "i8"),
    ],
    align=True,
)
BIN = np.dtype(
    [
        ("main", "i8"),
        ("other", "i8"),
        ("covered", "i8"),
    ],
    align=True,
)
TASK_EDGE = np.dtype(
    [
        ("ts", "i8"),
        ("offset", "i8"),
        ("cpu", "i4"),
        ("pid", "i4"),
    ],
    align=True,
)
TEXT_COUNTER = np.dtype(
    [
        ("whole", "i8"),
        ("real", "f8"),
        ("tgid", "i4"),
        ("name", "i4"),
        ("is_whole", "i8"),
    ],
    align=True,
)


class ErrorCode(IntEnum):
    OK = 0
    MEMORY = 1
    SYSTEM = 2
    FORMAT = 3
    DAMAGED = 4
    CHANGED = 5
    FOLDER = 6
    CLOCK = 7
    OFFSET = 8
    STOPPED = 9


class HeaderText(IntEnum):
    KALLSYMS = 0
    PRINTK_FORMATS = 1
    SAVED_CMDLINES = 2
    MODULES = 3


class Place(IntEnum):
    FIXED = 0
    TAIL = 1
    COUNTED = 2
    SPAN = 3
    END_SPAN = 4
    DATA_LOC = 5
    REL_LOC = 6


class FieldKind(IntEnum):
    INTEGER = 0
    BOOL = 1
    POINTER = 2
    FLOAT = 3
    STRING = 4
    LINES = 5


class FieldRole(IntEnum):
    OWN = 0
    COMMON = 1
    PRINTED_TEXT = 2
    LATENCY_FLAGS = 3


class Encoding(IntEnum):
    TS = 0
    CPU = 1
    PID = 2
    OFFSET = 3
    STREAM = 4
    EVENT = 5
    REQUEST = 6
    NUMBERS = 7
    BOOLS = 8
    TEXT = 9
    BYTES = 10
    MARKER_HEAD = 11
    LIST = 12
    STACK = 13
    COUNTED_STACK = 14


class MappingKind(IntEnum):
    USER = 0
    SNAPSHOT = 1
    EXEC = 2
    FORK = 3
    KERNEL = 4
    KERNEL_SYMBOL = 5
    BUILD_ID = 6


class FrameContext(IntEnum):
    NONE = 0
    KERNEL = 1
    USER = 2
    FOREIGN = 3


class StackRole(IntEnum):
    KERNEL = 0
    USER = 1
    EVENT = 2


class StackValue(IntEnum):
    DEPTH = 0
    KIND = 1
    CODE = 2


class StackKind(IntEnum):
    FUNCTION = -3
    TRACEPOINT = -2
    ANY = -1


class ProtoAction(IntEnum):
    NUMBER = 0
    OPEN = 1
    CLOSE = 2
    TEXT = 3


class PerfettoValue(IntEnum):
    INT32 = 0
    UINT32 = 1
    INT64 = 2
    UINT64 = 3
    ADDRESS = 4
    SYMBOL = 5
    DEVICE = 6
    FLOAT = 7
    DOUBLE = 8
    STRING = 9
    BYTES = 10
    ARGUMENTS = 11
    LIST = 12


class Op(IntEnum):
    NUMBER = 0
    FIELD = 1
    CPU = 2
    PID = 3
    TS = 4
    OFFSET = 5
    BUFFER = 6
    TEXT_IS = 7
    TEXT_GLOB = 8
    TEXT_REGEX = 9
    NOT = 10
    AND = 11
    OR = 12
    IN_RANGES = 13
    EQUAL = 14
    LESS = 15
    BIT_AND = 16
    BIT_OR = 17
    BIT_XOR = 18
    ADD = 19
    SUBTRACT = 20
    MULTIPLY = 21
    DIVIDE = 22
    REMAINDER = 23
    SHIFT_LEFT = 24
    SHIFT_RIGHT = 25


class MatrixColumn(IntEnum):
    EVENT = 0
    CPU = 1
    PID = 2
    OFFSET = 3
    TS = 4
    STREAM = 5
    COUNT = 6


class Exclusion(IntEnum):
    NONE = 0
    LOST = 1
    EDGE = 2
    UNPAIRED = 3


class SchedulerRole(IntEnum):
    SWITCH = 0
    WAKING = 1
    WAKEUP = 2
    WAKEUP_NEW = 3
    MIGRATION = 4
    FORK = 5
    RECORD = 6
    TASK_FACTS = 7


class SchedulerOption(IntEnum):
    WAITS_FROM_WAKEUP = 1
    HAS_WAKINGS = 2
    HAS_WAKEUPS = 4
    IS_FILTERED = 8
    LACKS_SWITCH_INS = 16
    HAS_MIGRATIONS = 32


class SwitchValue(IntEnum):
    PREV_PID = 0
    NEXT_PID = 1
    PREV_STATE = 2
    NEXT_PRIO = 3


class WakeValue(IntEnum):
    PID = 0
    TARGET_CPU = 1
    SUCCESS = 2
    FLAGS = 3
    PRIO = 4


class State(IntEnum):
    UNSEEN = 0
    LOST = 1
    FILTERED = 2
    RUNNING = 3
    RUNNABLE = 4
    PREEMPTED = 5
    DEAD = 6
    SLEEPING = 7
    UNINTERRUPTIBLE = 8
    IDLE = 9
    STOPPED = 10
    TRACED = 11
    PARKED = 12
    BLOCKED = 13


class FirstCallRole(IntEnum):
    PROGRAM = 0
    CALL = 1


class Bound(IntEnum):
    NONE = 0
    AT_LEAST = 1
    AT_MOST = 2


class TaskFact(IntEnum):
    FOLLOWED = 1
    SETTLED = 2


class QueueState(IntEnum):
    KNOWN = 0
    ARRIVED = 1
    LEFT = 2


class QueueRole(IntEnum):
    START = 0
    END = 1


class StretchKind(IntEnum):
    AWAKE = 0
    UNKNOWN = 1
    ASLEEP = 2
    STANDBY = 3
    UNBORN = 4


class QueueLayer(IntEnum):
    WAITING = 0
    RUNNING = 1
    LOST = 2
    UNSEEN = 3
    UNPLACED = 4
    IDLE = 5


class SpanRole(IntEnum):
    BEGIN = 0
    END = 1
    CANCEL = 2
    PAUSE = 3
    RESUME = 4


class NameKind(IntEnum):
    THREAD = 0
    PROCESS = 1


class SpanOption(IntEnum):
    NEST = 1
    BY_TASK = 2
    STAY = 4
    UNWIND = 8
    GO_ON = 16


class SpanValue(IntEnum):
    CONTEXT_FIRST = 0
    CONTEXT_SECOND = 1
    TAG = 2
    CARRIED = 3
    SIZE = 4


class TimerRole(IntEnum):
    START = 0
    CANCEL = 1
    ENTRY = 2
    EXIT = 3
    WAKE = 4
    SWITCH = 5


class TimerValue(IntEnum):
    ADDRESS = 0
    TIME = 1
    HARD_EXPIRY = 2
    FLAGS = 3
    FUNCTION = 4


class TimerOption(IntEnum):
    HAS_EXITS = 1
    HAS_CANCELS = 2
    HAS_WAKINGS = 4
    IS_FILTERED = 8


class TimerlatValue(IntEnum):
    SEQNUM = 0
    CONTEXT = 1
    LATENCY = 2


class TimerlatContext(IntEnum):
    IRQ = 0
    THREAD = 1
    USER = 2
