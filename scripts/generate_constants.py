"""Writes ksharkpy/engine/constants.py from the C headers, so that no value is copied by hand.

With `--check` it writes nothing, and fails if the file is out of date.
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, Type, TypeKind

ROOT = Path(__file__).parents[1]
TARGET = ROOT / "ksharkpy/engine/constants.py"
HEADER_FOLDERS = ("base", "core", "algebra", "analysis", "writers")
OTHER_HEADERS = (
    "formats/perfetto/types.h",
    "formats/text/counters.h",
)

# By C name: the Python class, and the prefix that its members lose.
ENUMS = {
    "ks_error_code": ("ErrorCode", "KS_ERROR_"),
    "ks_text": ("HeaderText", "KS_TEXT_"),
    "ks_place": ("Place", "KS_PLACE_"),
    "ks_field_kind": ("FieldKind", "KS_KIND_"),
    "ks_field_role": ("FieldRole", "KS_ROLE_"),
    "ks_encoding": ("Encoding", "KS_ENCODING_"),
    "ks_mapping_kind": ("MappingKind", "KS_MAPPING_"),
    "ks_frame_context": ("FrameContext", "KS_CONTEXT_"),
    "ks_stack_role": ("StackRole", "KS_STACK_ROLE_"),
    "ks_stack_value": ("StackValue", "KS_STACK_VALUE_"),
    "ks_stack_kind": ("StackKind", "KS_STACK_KIND_"),
    "ks_proto_action": ("ProtoAction", "KS_PROTO_"),
    "perfetto_value": ("PerfettoValue", "PERFETTO_"),
    "ks_op": ("Op", "KS_OP_"),
    "ks_column": ("MatrixColumn", "KS_COLUMN_"),
    "ks_exclusion": ("Exclusion", "KS_EXCLUDED_"),
    "ks_scheduler_role": ("SchedulerRole", "KS_SCHED_"),
    "ks_scheduler_option": ("SchedulerOption", "KS_SCHED_"),
    "ks_switch_value": ("SwitchValue", "KS_SWITCH_"),
    "ks_wake_value": ("WakeValue", "KS_WAKE_"),
    "ks_task_state": ("State", "KS_STATE_"),
    "ks_first_call_role": ("FirstCallRole", "KS_FIRST_CALL_"),
    "ks_bound": ("Bound", "KS_BOUND_"),
    "ks_task_fact": ("TaskFact", "KS_TASK_"),
    "ks_queue_state": ("QueueState", "KS_QUEUE_"),
    "ks_queue_role": ("QueueRole", "KS_EDGE_"),
    "ks_stretch_kind": ("StretchKind", "KS_STRETCH_"),
    "ks_queue_layer": ("QueueLayer", "KS_LAYER_"),
    "ks_span_role": ("SpanRole", "KS_SPAN_"),
    "ks_name_kind": ("NameKind", "KS_NAME_OF_"),
    "ks_span_option": ("SpanOption", "KS_SPANS_"),
    "ks_span_value": ("SpanValue", "KS_SPAN_VALUE_"),
    "ks_timer_role": ("TimerRole", "KS_TIMER_"),
    "ks_timer_value": ("TimerValue", "KS_TIMER_VALUE_"),
    "ks_timer_option": ("TimerOption", "KS_TIMERS_"),
    "ks_timerlat_value": ("TimerlatValue", "KS_TIMERLAT_"),
    "ks_timerlat_context": ("TimerlatContext", "KS_TIMERLAT_IN_"),
}
# Each becomes a NumPy dtype, named in capitals and without the prefix.
STRUCTS = (
    "ks_task_stretch",
    "ks_path_part",
    "ks_row",
    "ks_name_change",
    "ks_tgid",
    "ks_listed_name",
    "ks_unread",
    "ks_mapping",
    "ks_stack_head",
    "ks_frame_run",
    "ks_block_facts",
    "ks_cpu_counts",
    "ks_cpu_summary",
    "ks_gap_row",
    "ks_keyed_range",
    "ks_bin",
    "ks_task_edge",
    "text_counter",
)
MACROS = (
    "KS_MAX_CPUS",
    "KS_MAX_EXPANSION",
    "KS_FREE_EXPANSION",
    "KS_MAX_STREAMS",
    "KS_MAX_THREADS",
    "KS_PROBE_SIZE",
    "KS_LOC_SIZE",
    "KS_NO_PARENT",
    "KS_RULE_HIDE",
    "KS_RULE_SHOW",
    "KS_ANY_CPU",
    "KS_NOBODY",
    "KS_MOST_PATH_PARTS",
    "KS_PERFETTO_CPUS",
    "KS_INNER_GAPS",
    "KS_UNKNOWN_PRIO",
    "KS_UNKNOWN_LENGTH",
    "KS_MAX_EVENT_VALUES",
)

PREAMBLE = '''"""The engine's enums, limits and structs.

`make constants` writes this file from the C headers, which say what each value means.
"""

from enum import IntEnum

import numpy as np
'''


def parse_headers() -> dict[str, Cursor]:
    """The top-level declarations by name. An enum of our own makes clang evaluate the macros."""
    headers = [each for name in HEADER_FOLDERS for each in sorted(ROOT.glob(f"csrc/{name}/*.h"))]
    headers += [ROOT / "csrc" / name for name in OTHER_HEADERS]
    # A file of loops is compiled once for each form of vector, and does not stand alone.
    source = "".join(f'#include "{each}"\n' for each in headers if not each.stem.endswith("_loops"))
    source += f"enum macros {{ {', '.join(f'VALUE_{name} = {name}' for name in MACROS)} }};"
    builtin = subprocess.check_output(["gcc", "-print-file-name=include"], text=True).strip()
    flags = ["-std=c11", "-D_GNU_SOURCE", f"-I{ROOT / 'csrc'}", "-isystem", builtin]
    unit = Index.create().parse("constants.c", flags, [("constants.c", source)])
    for problem in unit.diagnostics:
        # gcc's own headers use extensions that clang lacks.
        if problem.severity >= Diagnostic.Error and not problem.location.is_in_system_header:
            sys.exit(str(problem))
    return {each.spelling: each for each in unit.cursor.get_children() if each.is_definition()}


def members(enum: Cursor, prefix: str) -> Iterator[str]:
    for each in enum.get_children():
        if each.kind == CursorKind.ENUM_CONSTANT_DECL:
            yield f"{each.spelling.removeprefix(prefix).removeprefix('KS_')} = {each.enum_value}"


def dtype_of(declared: Type) -> str:
    plain = declared.get_canonical()
    if plain.kind == TypeKind.RECORD:
        fields = (f'("{each.spelling}", {dtype_of(each.type)})' for each in plain.get_fields())
        return f"[{', '.join(fields)},]"
    if plain.kind == TypeKind.CONSTANTARRAY:
        return f'"S{plain.get_size()}"'
    if plain.kind == TypeKind.DOUBLE:
        return '"f8"'
    if plain.kind == TypeKind.BOOL:
        return '"?"'
    return f'"{"u" if plain.spelling.startswith("unsigned") else "i"}{plain.get_size()}"'


def module_text() -> str:
    declarations = parse_headers()
    lines = [PREAMBLE, *members(declarations["macros"], "VALUE_")]
    for name in STRUCTS:
        fields = dtype_of(declarations[name].type)
        lines.append(f"{name.removeprefix('ks_').upper()} = np.dtype({fields}, align=True)")
    for name, (class_name, prefix) in ENUMS.items():
        lines.append(f"class {class_name}(IntEnum):")
        lines += [f"    {member}" for member in members(declarations[name], prefix)]
    formatter = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(TARGET)]
    return subprocess.check_output(formatter, input="\n".join(lines), text=True)


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(module_text())
    elif TARGET.read_text() != module_text():
        sys.exit(f"{TARGET} is out of date: run `make constants`")
