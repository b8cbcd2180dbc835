"""Chooses rows of a result by a mask or a query."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from ksharkpy.algebra.extent import BlindSpots
from ksharkpy.algebra.operand import Operand

TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`[^`]*`|[][()&|]|\b(?:and|or)\b""")
NEEDS_OTHER_ROWS = re.compile(r"\bindex\b|(?<!\.str)\.(?!isin\b|between\b)\w+\(")
"""A term such as `pid == pid.max()` means something else on other rows."""


def _terms(query: str) -> list[str]:
    """The parts of a query that must all hold."""
    terms, depth, start = [], 0, 0
    for token in TOKEN.finditer(query):
        depth += (token[0] in "([") - (token[0] in ")]")
        if depth == 0 and token[0] in ("or", "|"):
            return [query]
        if depth == 0 and token[0] in ("and", "&"):
            terms.append(query[start : token.start()].strip())
            start = token.end()
    return [*terms, query[start:].strip()]


def _as_mask(values: Any, frame: pd.DataFrame, *, missing: bool) -> NDArray[np.bool_]:
    if isinstance(values, pd.Series) and not values.index.equals(frame.index):
        raise ValueError("the mask is of other rows than those of `frame`: their labels differ")
    if np.shape(values) != (len(frame),):
        raise ValueError(f"the mask must have one value for each of the {len(frame):,} rows")
    mask = pd.Series(values)
    if len(mask) and pd.api.types.infer_dtype(mask) != "boolean":
        raise TypeError(f"a condition gives True or False for each row, not {mask.dtype}")
    return mask.to_numpy(bool, na_value=missing)


class _Query:
    def __init__(self, text: str, variables: Mapping[str, Any]) -> None:
        self.text, self.variables = text, dict(variables)

    def _values(self, text: str, frame: pd.DataFrame) -> Any:
        return frame.eval(text, engine="python", local_dict=self.variables, global_dict={})

    def holds(self, frame: pd.DataFrame) -> NDArray[np.bool_]:
        try:
            return _as_mask(self._values(self.text, frame), frame, missing=False)
        except (pd.errors.UndefinedVariableError, SyntaxError) as error:
            raise ValueError(f"the query {self.text!r} has a mistake: {error}") from None

    def may_hold(self, frame: pd.DataFrame) -> NDArray[np.bool_]:
        """For rows that lack columns or values. It is False only where a term is known to be."""
        found = np.ones(len(frame), bool)
        for term in _terms(self.text):
            if NEEDS_OTHER_ROWS.search(term):
                continue
            try:
                values = self._values(term, frame)
            except pd.errors.UndefinedVariableError:
                continue
            if np.shape(values) == found.shape:
                found &= _as_mask(values, frame, missing=True)
        return found

    def narrowed(self, spots: BlindSpots) -> BlindSpots:
        """A missing span need not start or end with its blind spot, so those times say nothing."""
        known = spots.spans.drop(columns=["start", "end"])
        return spots._replace(spans=spots.spans[self.may_hold(known)])


def where(result: Operand, condition: str | ArrayLike, variables: Mapping[str, Any]) -> Operand:
    """`variables` are those that a query may name with "@"."""
    frame, uncertain = result.frame, result.uncertain
    if not isinstance(condition, str):
        mask = _as_mask(condition, frame, missing=False)
        return replace(result, frame=frame[mask].reset_index(drop=True))
    query = _Query(condition, variables)
    return replace(
        result,
        frame=frame[query.holds(frame)].reset_index(drop=True),
        uncertain=uncertain[query.may_hold(uncertain)].reset_index(drop=True),
        blind_spots=[each for each in map(query.narrowed, result.blind_spots) if len(each.spans)],
        title=f"{result.title} where {condition}",
    )
