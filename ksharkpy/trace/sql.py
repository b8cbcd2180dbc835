"""Runs a query in DuckDB, and loads each table once DuckDB has found that it is needed."""

import re
from collections.abc import Callable
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from ksharkpy.engine.work import thread_count
from ksharkpy.util.text import unused_name

try:
    import duckdb

    from ksharkpy.tables.arrow import pa, pandas_metadata
except ImportError as error:
    raise ImportError('SQL needs DuckDB and pyarrow: pip install "ksharkpy[sql]"') from error

SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
}
LAST_SETTINGS = """
    SET enable_progress_bar = false;
    SET enable_external_access = false;
    SET lock_configuration = true;
"""
"""Without external access, INSTALL and LOAD are refused too. The lock keeps it so."""
MISSING_TABLE = re.compile(
    r'(?:Table with name |Circular reference to CTE )("?)(.+?)\1(?: does not exist|, use WITH)'
)
"""The second form is for a WITH clause that reads the table whose name it takes."""


def _bound(connection: Any, statement: Any, load: Callable[[str], Any]) -> Any:
    """DuckDB alone knows which names are tables, and which are aliases or strings."""
    loaded = set()
    while True:
        try:
            return connection.sql(statement)
        except (duckdb.CatalogException, duckdb.BinderException) as error:
            missing = MISSING_TABLE.search(str(error))
            if missing is None or missing[2] in loaded:
                raise
        loaded.add(missing[2])
        connection.register(missing[2], pa.table(load(missing[2])))


def _without_decimals(column: Any) -> Any:
    """A sum of integers is a decimal, which pandas would hold as objects."""
    if not pa.types.is_decimal(column.type):
        return column
    if column.type.scale == 0:
        try:
            return column.cast(pa.int64())
        except pa.ArrowInvalid:
            return column  # only a decimal holds all its digits
    return column.cast(pa.string()).cast(pa.float64())


def _to_frame(table: Any) -> pd.DataFrame:
    columns: dict[str, Any] = {}
    for name, column in zip(table.column_names, table.columns, strict=True):
        columns[unused_name(name, columns)] = _without_decimals(column)
    table = pa.table(columns)
    nullable = (field for field in table.schema if table[field.name].null_count)
    return table.replace_schema_metadata(pandas_metadata(nullable) or None).to_pandas()


def run(query: str, load: Callable[[str], Any]) -> pd.DataFrame:
    """Give the result of the last statement. `load` gives anything that Arrow takes, by name."""
    if not isinstance(query, str):
        raise TypeError(f"a query is a str, not {type(query).__name__}")
    with TemporaryDirectory() as folder:
        settings = SETTINGS | {"threads": thread_count(None), "temp_directory": folder}
        with duckdb.connect(config=settings) as connection:
            try:
                connection.execute(LAST_SETTINGS)
                results = [
                    _bound(connection, each, load) for each in connection.extract_statements(query)
                ]
                if not results or results[-1] is None:
                    raise ValueError("the query gives no table: end it with a SELECT")
                return _to_frame(results[-1].to_arrow_table())
            except duckdb.Error as error:
                raise ValueError(f"the query failed: {error}") from None
