"""The short way for plain text writes what the general one does."""

import io
import itertools
import re

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy.export import csv_files


@pytest.mark.unsanitized
def test_plain_text_needs_no_escapes(monkeypatch):
    letters = [*map(chr, range(128)), "é", "\x85", "\u2028"]
    texts = [*map("".join, itertools.product(letters, repeat=2)), *(f"a{c}=1" for c in letters)]
    cells = [*map(csv_files._cell, texts)]
    monkeypatch.setattr(csv_files, "PLAIN_TEXT", re.compile(r"(?!)"))
    assert cells == [*map(csv_files._cell, texts)]


def test_lists_that_repeat_keep_their_rows():
    values, offsets = np.array([9, 1, 2, 3, 1, 2, 1]), np.array([0, 1, 3, 4, 4, 6, 6, 7])
    lists = ks.Ragged(values, offsets, np.arange(7) == 3)[1:]
    out = io.BytesIO()
    csv_files._write_table(ks.Table({"n": np.arange(6), "list": lists}), out, has_header=False)
    assert out.getvalue() == b'0,"[1, 2]"\n1,[3]\n2,\n3,"[1, 2]"\n4,[]\n5,[1]\n'
