#include "formats/perfetto/framing.h"

#define LONGEST_HEAD (2 * (size_t)KS_LONGEST_VARINT)
/* A real packet has under ten. */
#define MOST_PACKET_FIELDS 32
#define BYTES_BETWEEN_POLLS 65536

/* Whether a message with this field is likely to be a packet. */
static bool is_telling(uint32_t tag)
{
    if (ks_proto_wire_type(tag) == KS_WIRE_BYTES)
        return perfetto_packet_name(ks_proto_number(tag)) || tag == KS_BYTES_TAG(PACKET_DEFLATED) ||
               tag == KS_BYTES_TAG(PACKET_ZSTD) ||
               tag == KS_BYTES_TAG(PACKET_SYNCHRONIZATION_MARKER);
    return tag == KS_VARINT_TAG(PACKET_SEQUENCE_ID);
}

/* No message that a packet nests has these as numbers, so they tell the two apart. */
static bool is_foreign(uint32_t tag)
{
    return ks_proto_number(tag) <= PACKET_PROCESS_TREE && ks_proto_wire_type(tag) != KS_WIRE_BYTES;
}

/* `head` has as much of a packet of `size` bytes as is there. */
static bool starts_packet(struct ks_bytes head, uint64_t size)
{
    bool is_told = false;
    for (struct ks_proto_field field; size > 0;) {
        size_t before = head.size;
        if (!ks_proto_take_head(&head, &field))
            return is_told && before < size && before < LONGEST_HEAD;
        uint64_t content = ks_proto_wire_type(field.tag) == KS_WIRE_BYTES ? field.value : 0;
        size -= before - head.size;
        if (content > size || is_foreign(field.tag))
            return false;
        size -= content;
        is_told |= is_telling(field.tag);
        ks_proto_take_bytes(&head, KS_MIN(content, head.size));
    }
    return is_told;
}

/* A text may start with a newline, which is a packet's tag, and go on like one by chance. */
static bool is_text(struct ks_bytes head)
{
    for (size_t i = 0; i < head.size; i++)
        if (head.data[i] < ' ' && (head.data[i] < '\t' || head.data[i] > '\r') &&
            head.data[i] != '\033')
            return false;
    return true;
}

bool perfetto_probe(struct ks_bytes head)
{
    if (is_text(head))
        return false;
    struct ks_proto_field packet;
    for (int tries = 0; tries < 4; tries++) {
        if (!ks_proto_take_head(&head, &packet) || packet.tag != PERFETTO_PACKET_TAG)
            return false;
        if (starts_packet(ks_proto_take_bytes(&head, KS_MIN(packet.value, head.size)),
                          packet.value))
            return true;
    }
    return false;
}

/* Gives the bytes from `position` on: enough for the head of a field, unless the file ends. */
static int look_at(struct perfetto_framer *framer, uint64_t position, struct ks_bytes *bytes,
                   struct ks_error *err)
{
    const struct ks_file *file = &framer->source->file;
    size_t needed = KS_MIN(LONGEST_HEAD, file->size - position);
    if (position < framer->window_start ||
        position + needed > framer->window_start + framer->window_size) {
        framer->window_start = position;
        framer->window_size = KS_MIN(sizeof framer->window, file->size - position);
        if (ks_file_read(file, position, framer->window, framer->window_size, err))
            return -1;
    }
    *bytes = (struct ks_bytes){framer->window + (position - framer->window_start), needed};
    return 0;
}

/* A field that was looked at. Its size is 0 if its head is malformed. */
struct extent {
    uint32_t tag;
    uint64_t head_size;
    uint64_t size;
};

static int measure(struct perfetto_framer *framer, uint64_t position, struct extent *extent,
                   struct ks_error *err)
{
    struct ks_bytes bytes;
    struct ks_proto_field field;
    *extent = (struct extent){0};
    if (look_at(framer, position, &bytes, err))
        return -1;
    size_t before = bytes.size;
    if (ks_proto_take_head(&bytes, &field)) {
        uint64_t content = ks_proto_wire_type(field.tag) == KS_WIRE_BYTES ? field.value : 0;
        size_t head = before - bytes.size;
        *extent = (struct extent){field.tag, head, head + KS_MIN(content, (uint64_t)INT64_MAX)};
    }
    return 0;
}

/* Whether the packet's own fields end where it does. */
static int check_fields(struct perfetto_framer *framer, uint64_t position, struct extent packet,
                        bool must_tell, struct ks_error *err)
{
    uint64_t at = packet.head_size;
    for (size_t count = 0; at < packet.size && count < MOST_PACKET_FIELDS; count++) {
        struct extent field;
        if (measure(framer, position + at, &field, err))
            return -1;
        if (field.size == 0 || is_foreign(field.tag))
            break;
        must_tell &= !is_telling(field.tag);
        at += field.size;
    }
    return at == packet.size && !must_tell ? 0 : ks_damaged(err, position, "a packet is corrupt");
}

static int measure_packet(struct perfetto_framer *framer, uint64_t position, struct extent *packet,
                          struct ks_error *err)
{
    uint64_t left = framer->source->file.size - position;
    if (measure(framer, position, packet, err))
        return -1;
    if (packet->tag != PERFETTO_PACKET_TAG && (packet->tag || left >= KS_LONGEST_VARINT))
        return ks_damaged(err, position, "no packet starts where one should");
    if (packet->size == 0 || packet->size > left)
        return ks_damaged(err, position, "the file ends inside a packet");
    if (packet->size > PERFETTO_LARGEST_PACKET)
        return ks_damaged(err, position, "a packet is larger than the limit of %zu MiB",
                          PERFETTO_LARGEST_PACKET / KS_MIB);
    return 0;
}

/* After damage, a packet must look like one, and have another or the file's end after it. */
static int check_candidate(struct perfetto_framer *framer, uint64_t position, struct ks_error *err)
{
    struct extent packet;
    struct ks_bytes after;
    if (measure_packet(framer, position, &packet, err) ||
        check_fields(framer, position, packet, true, err) ||
        look_at(framer, position + packet.size, &after, err))
        return -1;
    return after.size == 0 || *after.data == PERFETTO_PACKET_TAG
               ? 0
               : ks_damaged(err, position, "no packet follows");
}

static int skip_damage(struct perfetto_framer *framer, struct ks_damage *damage,
                       struct ks_error *err)
{
    uint64_t end = framer->source->file.size;
    *damage = (struct ks_damage){.offset = framer->position};
    memcpy(damage->cause, err->message, sizeof damage->cause);
    err->code = KS_OK;
    while (++framer->position < end) {
        struct ks_bytes bytes;
        if (look_at(framer, framer->position, &bytes, err) ||
            (framer->position % BYTES_BETWEEN_POLLS == 0 &&
             ks_monitor_poll(framer->monitor, framer->position, end, err)))
            return -1;
        if (*bytes.data != PERFETTO_PACKET_TAG)
            continue;
        if (check_candidate(framer, framer->position, err) == 0)
            break;
        if (err->code != KS_ERROR_DAMAGED)
            return -1;
        err->code = KS_OK;
    }
    damage->size = framer->position - damage->offset;
    return 0;
}

int perfetto_next_stretch(struct perfetto_framer *framer, size_t size,
                          struct perfetto_stretch *stretch, struct ks_error *err)
{
    bool salvages = framer->source->salvage;
    *stretch = (struct perfetto_stretch){.position = framer->position};
    while (stretch->size < size && framer->position < framer->source->file.size) {
        struct extent packet;
        /* A corrupt length would otherwise swallow the sound packets after it. */
        if (measure_packet(framer, framer->position, &packet, err) ||
            (salvages && check_fields(framer, framer->position, packet, false, err)))
            return salvages && err->code == KS_ERROR_DAMAGED
                       ? skip_damage(framer, &stretch->damage, err)
                       : -1;
        framer->position += packet.size;
        stretch->size += packet.size;
    }
    return 0;
}
