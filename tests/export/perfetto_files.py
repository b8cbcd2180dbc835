"""Reads an export with Perfetto's own message classes."""

from typing import NamedTuple

from google.protobuf.descriptor_pb2 import DescriptorProto, FieldDescriptorProto
from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet
from perfetto.protos.perfetto.trace import perfetto_trace_pb2 as protos

import ksharkpy as ks

FLAGS_FIELD, ADDED = 65535, 1 << 31
UNKNOWN, HIDDEN = 5_000_000, 6_000_000


class Event(NamedTuple):
    ts: int
    cpu: int
    pid: int
    name: str
    fields: dict
    is_typed: bool
    is_added: bool
    machine: int


def is_added_event(event):
    return any(f.field_number == FLAGS_FIELD and f.data & ADDED for f in UnknownFieldSet(event))


def _dense(event, bundle):
    [body] = (each for each in UnknownFieldSet(event) if each.field_number != FLAGS_FIELD)
    [described] = [d for d in bundle.generic_event_descriptors if d.field_id == body.field_number]
    descriptor = DescriptorProto.FromString(described.event_descriptor)
    declared = {each.number: each for each in descriptor.field}
    fields = {}
    # A message without known fields keeps all as unknown ones.
    for each in UnknownFieldSet(Empty.FromString(body.data)):
        field, value = declared[each.field_number], each.data
        if field.type == FieldDescriptorProto.TYPE_STRING:
            value = value.decode()
        elif field.type in (FieldDescriptorProto.TYPE_INT32, FieldDescriptorProto.TYPE_INT64):
            value = (value + 2**63) % 2**64 - 2**63
        fields[field.name] = value
    return descriptor.name, fields


def _event(event, bundle, machine):
    assert event.HasField("pid")
    name = event.WhichOneof("event")
    if name == "generic":
        fields = {f.name: getattr(f, f.WhichOneof("value")) for f in event.generic.field}
        name, is_typed = event.generic.event_name.split("/")[1], False
    elif name:
        fields = {field.name: value for field, value in getattr(event, name).ListFields()}
        is_typed = True
    else:
        (name, fields), is_typed = _dense(event, bundle), False
    assert not event.HasField("common_flags"), "Perfetto lists that as an event"
    is_added = is_added_event(event)
    return Event(event.timestamp, bundle.cpu, event.pid, name, fields, is_typed, is_added, machine)


class Export:
    def __init__(self, trace, folder, **options):
        self.path = ks.export.perfetto(trace, folder / "out.pftrace", overwrite=True, **options)
        self.content = self.path.read_bytes()
        self.packets = protos.Trace.FromString(self.content).packet
        events = [
            _event(event, packet.ftrace_events, packet.machine_id)
            for packet in self.packets
            for event in packet.ftrace_events.event
        ]
        # Perfetto sorts each CPU's events, and keeps the order of those at one time.
        self.events = sorted(events, key=lambda event: (event.ts, event.cpu))
        self.recorded = [event for event in self.events if not event.is_added]

    def typed(self, name):
        return [event for event in self.events if event.is_typed and event.name == name]

    def parts(self, name):
        return [getattr(packet, name) for packet in self.packets if packet.HasField(name)]

    def runs(self):
        """Give the start, end, CPU and pid of each run that has a length."""
        lasts, runs = {}, []
        for switch in self.typed("sched_switch"):
            if last := lasts.get((switch.machine, switch.cpu)):
                pid = last.fields["next_pid"]
                assert switch.fields["prev_pid"] == pid, "Perfetto counts this as an error"
                if switch.ts > last.ts:
                    runs.append((last.ts, switch.ts, switch.cpu, pid))
            lasts[switch.machine, switch.cpu] = switch
        return sorted(runs)

    def slices(self):
        """Give the start, end, name and arguments of the slices of each named track."""
        names = {track.uuid: track.name for track in self.parts("track_descriptor")}
        begun, found = {}, {}
        events = (packet for packet in self.packets if packet.HasField("track_event"))
        for packet in sorted(events, key=lambda packet: packet.timestamp):
            event = packet.track_event
            if event.type == protos.TrackEvent.TYPE_SLICE_BEGIN:
                assert event.track_uuid not in begun, "slices of one track overlap"
                begun[event.track_uuid] = packet
                continue
            begin = begun.pop(event.track_uuid)
            arguments = {
                each.name: getattr(each, value)
                for each in begin.track_event.debug_annotations
                if (value := each.WhichOneof("value"))
            }
            row = begin.timestamp, packet.timestamp, begin.track_event.name, arguments
            found.setdefault(names[event.track_uuid], []).append(row)
        assert not begun
        return found
