"""Writes Perfetto's table of event types, from the descriptors in PyPI's `perfetto` package.

Run `pip install perfetto`, and then this script. The descriptors lack the kernel's systems, and
what a number stands for, so those facts are here.
"""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from google.protobuf.descriptor import FieldDescriptor
from perfetto.protos.perfetto.trace import perfetto_trace_pb2 as protos

TARGET = Path(__file__).parent.parent / "csrc/formats/perfetto/type_table.h"
HEADING = """\
/* Written by scripts/generate_perfetto_types.py, from the descriptors in perfetto {}.
 * Those are Copyright The Android Open Source Project, under the Apache License 2.0: see
 * licenses/perfetto.txt. */
// clang-format off
// NOLINTBEGIN"""

SYSTEMS = """
    3 ftrace, 4 sched, 11 power, 17 sched, 21 ipi, 24 irq, 27 i2c, 35 lowmemorykiller, 36 irq,
    38 sync, 41 ext4, 45 block, 46 vmscan, 50 binder, 56 workqueue, 60 regulator, 67 cgroup,
    76 mdss, 97 filemap, 99 compaction, 113 power, 114 sched, 115 block, 134 ext4, 235 task,
    237 sched, 243 f2fs, 274 kmem, 316 fence, 320 clk, 323 binder, 324 signal, 326 oom,
    328 mm_event, 329 raw_syscalls, 331 systrace, 332 power, 333 sde, 334 oom, 335 ion, 336 kmem,
    338 scm, 340 gpu_mem, 341 thermal, 343 cpuhp, 347 fastrpc, 348 dpu, 349 g2d, 350 mali,
    351 dmabuf_heap, 352 cpuhp, 353 sched, 354 sde, 359 synthetic, 360 net, 362 sock, 363 tcp,
    364 cros_ec, 365 net, 367 skb, 368 kvm, 404 power, 406 ufs, 408 printk, 409 drm,
    411 gpu_scheduler, 414 dma_fence, 419 f2fs, 421 sched, 422 v4l2, 428 panel, 431 android_fs,
    437 ftrace, 439 virtio_video, 443 vmscan, 445 trusty, 465 cma, 467 lwis, 468 virtio_gpu,
    470 mali, 476 hyp, 481 synthetic, 482 mali, 484 samsung, 485 binder, 487 perf_trace_counters,
    488 power, 489 rpm, 490 panel, 491 sched, 492 dpu, 495 f2fs, 498 fastrpc, 502 google_icc_trace,
    503 google_irm_trace, 504 power, 506 thermal_exynos, 508 dcvsh, 509 kgsl, 510 mali,
    533 bcl_exynos, 534 kgsl, 538 pixel_mm, 540 sched, 541 devfreq, 542 kprobes, 543 cpm_trace,
    544 fs, 546 block, 548 mali, 549 dpu, 551 timer, 559 irq_vectors, 561 dwc3, 576 cma, 577 kmem,
    578 hyp, 579 kmem, 580 hyp, 582 hypervisor, 591 gpu_scheduler, 596 fwtp_ftrace, 597 scsi,
    600 fwtp_ftrace, 601 power, 602 panel, 603 f2fs, 604 sched, 605 dpu, 607 vmscan, 609 dpu,
    611 panel, 613 dpu, 614 power, 616 pixel_metrics, 618 unknown
"""
"""Each system has the types from this number up to the next."""
PREFIXED = {"sde", "dpu", "g2d", "mali", "lwis", "samsung", "kgsl", "hypervisor"}
"""Perfetto puts these systems before the names of their events."""
EXTENSIONS = {56: "heap_graph", 76: "frame_timeline_event"}
"""These common kinds of packet are no longer in the package's descriptors."""
RENAMED = {"zero": "0"}
DEVICES = {"dev", "old_dev", "s_dev"}
SYMBOLS = {"caller", "func", "function", "location"}
ADDRESSES = {"ip", "call_site", "hrtimer", "timer", "work"}
VALUES = {
    FieldDescriptor.TYPE_INT32: "INT32",
    FieldDescriptor.TYPE_ENUM: "INT32",
    FieldDescriptor.TYPE_UINT32: "UINT32",
    FieldDescriptor.TYPE_INT64: "INT64",
    FieldDescriptor.TYPE_UINT64: "UINT64",
    FieldDescriptor.TYPE_STRING: "STRING",
    FieldDescriptor.TYPE_BYTES: "BYTES",
}


def value_of(field: Any) -> str:
    if field.is_repeated:
        return "ARGUMENTS"
    if field.type == FieldDescriptor.TYPE_UINT64:
        for names, value in ((DEVICES, "DEVICE"), (SYMBOLS, "SYMBOL"), (ADDRESSES, "ADDRESS")):
            if field.name in names:
                return value
    return VALUES[field.type]


def kernel_name(event: Any) -> str:
    starts = [entry.split() for entry in SYSTEMS.split(",")]
    system = [name for first, name in starts if int(first) <= event.number][-1]
    name = event.name.removeprefix(f"{system}_") if system in PREFIXED else event.name
    return f"{system}/{RENAMED.get(name, name)}"


def messages_of(message: Any) -> list[Any]:
    nested = [field for field in message.DESCRIPTOR.fields if field.message_type]
    return sorted(nested, key=lambda field: field.number)


def table() -> list[str]:
    lines, types = [HEADING.format(version("perfetto"))], []
    for event in messages_of(protos.FtraceEvent):
        if event.name == "generic":
            continue
        fields = [
            f'{{"{field.name}", {field.number}, PERFETTO_{value_of(field)}}}'
            for field in event.message_type.fields
        ]
        array = f"fields_{event.number}" if fields else "NULL"
        if fields:
            lines.append(f"static const struct perfetto_field {array}[] = {{{', '.join(fields)}}};")
        types.append(f'    {{"{kernel_name(event)}", {event.number}, {len(fields)}, {array}}},')
    kinds = {kind.number: kind.name for kind in messages_of(protos.TracePacket)} | EXTENSIONS
    packets = [f'    [{number}] = "{name}",' for number, name in sorted(kinds.items())]
    return [
        *lines,
        *("static const struct perfetto_type types[] = {", *types, "};"),
        *("static const char *const packet_names[] = {", *packets, "};"),
        "// NOLINTEND",
    ]


if __name__ == "__main__":
    TARGET.write_text("\n".join(table()) + "\n")
