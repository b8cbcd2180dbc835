"""A view's rules as KernelShark's filters."""

import re
from typing import Any

import numpy as np

from ksharkpy.files.file import File
from ksharkpy.timeline.rules import (
    CpuRule,
    EventRule,
    HiddenTimeRule,
    MarkerRule,
    TaskRule,
    Visibility,
    WhereRule,
)

IN_TABLE_AND_GRAPH = 7
STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
GLOB_PARTS = {"*": ".*", "?": ".", ".": "[.]", "$": "[$]"}


def _as_regex(match: re.Match[str]) -> str:
    if match["glob"] is None:
        return match[0]
    quote, glob = match["glob"][0], match["glob"][1:-1]
    parts = re.findall(r"\\.|\[!?.[^]]*\]|.", glob, re.DOTALL)
    regex = "".join(GLOB_PARTS.get(part) or re.sub(r"^\[!", "[^", part) for part in parts)
    return f"=~ {quote}^{regex}${quote}"


def _condition(text: str) -> str:
    """Rewrite a condition's globs as regular expressions, as libtraceevent has no globs."""
    return re.sub(rf"{STRING}|[=!]~|~\s*(?P<glob>{STRING})", _as_regex, text.strip())


def _advanced(file: File, ids: list[int], wheres: list[WhereRule]) -> list[dict[str, str]]:
    """Write all conditions as one entry, as KernelShark 2.2 cannot import a second."""
    options = []
    for event_id in ids:
        terms = [f"common_type == {event_id}"]
        for where in wheres:
            if where.conditions[event_id]:
                terms.append(" || ".join(f"({_condition(text)})" for text in where.texts[event_id]))
        options.append(" && ".join(f"({term})" for term in terms))
    names = ",".join(file.catalog.names[event_id] for event_id in ids)
    return [{"name": names, "condition": " || ".join(f"({option})" for option in options)}]


def _lists(choices: list[tuple[set[Any], bool]]) -> tuple[str, list[Any]]:
    """Combine sets that are each shown or hidden into one list to "show" or to "hide"."""
    shown = [values for values, shows in choices if shows]
    hidden = set().union(*(values for values, shows in choices if not shows))
    return (
        ("show", sorted(set.intersection(*shown) - hidden)) if shown else ("hide", sorted(hidden))
    )


def filters(file: File, visibility: Visibility, cpu_count: int) -> dict[str, Any]:
    catalog = file.catalog
    if visibility.rules_of(HiddenTimeRule):
        raise ValueError("KernelShark has no filter that hides a stretch of time")
    wheres = visibility.rules_of(WhereRule)
    if visibility.rules_of(MarkerRule) or any(where.has_markers for where in wheres):
        raise ValueError("KernelShark has no filter for marker events")
    events = [({*catalog.ids_named(r.names)}, r.shows) for r in visibility.rules_of(EventRule)]
    lists = {
        "event": _lists([*events, *(({*where.conditions}, True) for where in wheres)]),
        "task": _lists(
            [
                ({*np.unique(r.ranges[:, 0]).tolist()}, r.shows)
                for r in visibility.rules_of(TaskRule)
            ]
        ),
        "cpu": _lists([({*r.cpus}, r.shows) for r in visibility.rules_of(CpuRule)]),
    }
    # An empty list is no filter at all.
    if ("show", []) in lists.values():
        lists, wheres = {"cpu": ("hide", [*range(cpu_count)])}, []
    found: dict[str, Any] = {"type": "kshark.config.filter", "filter mask": IN_TABLE_AND_GRAPH}
    for kind, (verb, values) in lists.items():
        if values:
            named = [catalog.names[each] for each in values] if kind == "event" else values
            found[f"{verb} {kind} filter"] = named
    if any(node for where in wheres for node in where.conditions.values()):
        found["adv event filter"] = _advanced(file, lists["event"][1], wheres)
    return found
