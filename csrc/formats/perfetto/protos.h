/* The numbers of the fields of Perfetto's messages, as far as they are read. */
#ifndef KS_FORMATS_PERFETTO_PROTOS_H
#define KS_FORMATS_PERFETTO_PROTOS_H

#include "base/protobuf.h"

/* A file is a run of fields with this tag, each of which is a packet. */
#define PERFETTO_PACKET_TAG KS_BYTES_TAG(1)

enum perfetto_packet_field {
    PACKET_FTRACE_EVENTS = 1,
    PACKET_PROCESS_TREE = 2,
    PACKET_TRUSTED_UID = 3,
    PACKET_CLOCK_SNAPSHOT = 6,
    PACKET_TIMESTAMP = 8,
    PACKET_SEQUENCE_ID = 10,
    PACKET_INTERNED_DATA = 12,
    PACKET_SEQUENCE_FLAGS = 13,
    PACKET_TRACE_CONFIG = 33,
    PACKET_FTRACE_STATS = 34,
    PACKET_TRACE_STATS = 35,
    PACKET_SYNCHRONIZATION_MARKER = 36,
    PACKET_STATE_CLEARED = 41,
    PACKET_PREVIOUS_DROPPED = 42,
    PACKET_SYSTEM_INFO = 45,
    PACKET_DEFLATED = 50,
    PACKET_DEFAULTS = 59,
    PACKET_SERVICE_EVENT = 69,
    PACKET_FIRST_ON_SEQUENCE = 87,
    PACKET_TRACE_UUID = 89,
    PACKET_MACHINE_ID = 98,
    PACKET_ZSTD = 133,
};

enum perfetto_bundle_field {
    BUNDLE_CPU = 1,
    BUNDLE_EVENT = 2,
    BUNDLE_LOST_EVENTS = 3,
    BUNDLE_COMPACT = 4,
    BUNDLE_CLOCK = 5,
    BUNDLE_ERROR = 8,
    BUNDLE_LAST_READ = 9,
    BUNDLE_PREVIOUS_END = 10,
    BUNDLE_DESCRIPTOR = 11,
};

/* All but the names are columns of packed numbers. */
enum perfetto_compact_field {
    COMPACT_SWITCH_TS = 1,
    COMPACT_PREV_STATE,
    COMPACT_NEXT_PID,
    COMPACT_NEXT_PRIO,
    COMPACT_NAME,
    COMPACT_NEXT_COMM,
    COMPACT_WAKING_TS,
    COMPACT_WAKING_PID,
    COMPACT_WAKING_TARGET,
    COMPACT_WAKING_PRIO,
    COMPACT_WAKING_COMM,
    COMPACT_WAKING_FLAGS,
    COMPACT_FIELDS
};

/* Any other field of an event is its message, and that field's number is its type. */
enum perfetto_event_field {
    EVENT_TIMESTAMP = 1,
    EVENT_PID = 2,
    EVENT_SWITCH = 4,
    EVENT_COMMON_FLAGS = 5,
    EVENT_WAKING = 20,
    EVENT_RENAME = 236,
    EVENT_GENERIC = 327,
    EVENT_SETPRIO = 353,
};

enum perfetto_switch_field {
    SWITCH_PREV_COMM = 1,
    SWITCH_PREV_PID,
    SWITCH_PREV_PRIO,
    SWITCH_PREV_STATE,
    SWITCH_NEXT_COMM,
    SWITCH_NEXT_PID,
    SWITCH_NEXT_PRIO,
    SWITCH_FIELDS
};

enum perfetto_waking_field {
    WAKING_COMM = 1,
    WAKING_PID,
    WAKING_PRIO,
    WAKING_SUCCESS,
    WAKING_TARGET_CPU,
};

enum perfetto_generic_field {
    GENERIC_NAME = 1, /* of the event, and also of one of its fields */
    GENERIC_FIELD,
    GENERIC_STRING,
    GENERIC_INT,
    GENERIC_UINT,
};

#endif
