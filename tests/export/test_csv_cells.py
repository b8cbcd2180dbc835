"""The short way for plain text writes what the general one does."""

import itertools
import re

import pytest

from ksharkpy.export import csv_files


@pytest.mark.unsanitized
def test_plain_text_needs_no_escapes(monkeypatch):
    letters = [*map(chr, range(128)), "é", "\x85", "\u2028"]
    texts = [*map("".join, itertools.product(letters, repeat=2)), *(f"a{c}=1" for c in letters)]
    cells = [*map(csv_files._cell, texts)]
    monkeypatch.setattr(csv_files, "PLAIN_TEXT", re.compile(r"(?!)"))
    assert cells == [*map(csv_files._cell, texts)]
