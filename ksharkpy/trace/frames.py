"""A trace's tables with names in place of numbers, for `Trace.to_pandas`."""

import pandas as pd

from ksharkpy.load import task_names
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.text import unused_name


def _with_column_after(table: Table, after: str, name: str, column: StringColumn) -> Table:
    columns = list(table.raw_columns.items())
    columns.insert(table.columns.index(after) + 1, (unused_name(name, table), column))
    return Table(dict(columns))


def named_matrix(timeline: Timeline, matrix: Table) -> Table:
    codes, ids = pd.factorize(matrix["event"], sort=True)
    matrix["event"] = StringColumn.of(
        codes, [timeline.catalog.any_name(each) for each in ids.tolist()]
    )
    return _with_column_after(matrix, "pid", "comm", task_names.comm_column(timeline, matrix))


def comm_column(timeline: Timeline, table: Table) -> StringColumn:
    """Name the running task in each row of an event table."""
    wanted = {"ts": "ts", "pid": "common_pid", "stream": "common_stream"}
    rows = Table({name: table[column] for name, column in wanted.items() if column in table})
    return task_names.comm_column(timeline, rows)


def named_events(timeline: Timeline, table: Table) -> Table:
    return _with_column_after(table, "common_pid", "common_comm", comm_column(timeline, table))
