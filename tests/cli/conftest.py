import csv
import json
from typing import NamedTuple

import pytest

from ksharkpy.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return [*csv.DictReader(self.out.splitlines())]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        with pytest.raises(SystemExit) as end:
            main([*map(str, words)])
        return Outcome(end.value.code, *capsys.readouterr())

    return run
