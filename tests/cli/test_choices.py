"""A task, CPU or window that matches nothing in any file is a mistake."""

import pytest

from tests.writer.story import waits

COMMANDS = {
    "info": ["info"],
    "report": ["report"],
    "stats": ["stats", "wakeup_latency"],
    "compare": ["compare"],
    "plot": ["plot", "-o", "out.png"],
    "export": ["export", "-o", "out"],
}
each_command = pytest.mark.parametrize("command", COMMANDS)


@pytest.fixture
def files(tmp_path):
    waits([5, 6], 100, b"worker").open(tmp_path / "a.dat")
    waits([5, 6, 7], 200, b"player").tick(5000, 2).waking(5001, 300).open(tmp_path / "b.dat")
    return ["a.dat", "b.dat"]


@each_command
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--pids", "worker,playr"], "matches 'playr'. Did you mean 'player'?"),
        (["--pids", "100,77"], "no task has the pid 77"),
        (["--cpus", "0,1"], "no records of CPU 1. The CPUs with records: 0,2."),
        (["--cpus", "5-9"], "no records of CPU 5-9."),
        (["--start", "8s", "--end", "9s"], "from 0.000000000s to 0.005001000s"),
        (["--start", "99999999999999999999999"], "from 0.000000000s to 0.005001000s"),
    ],
)
def test_a_choice_that_no_file_has(run, files, tmp_path, command, flags, cause):
    status, out, err = run(*COMMANDS[command], *files, *flags)
    assert (status, out) == (2, "")
    assert cause in err
    assert sorted(each.name for each in tmp_path.iterdir()) == files


@each_command
@pytest.mark.parametrize(
    "flags", [["--pids", "play*,100,300"], ["--cpus", "0,1-7"], ["--start", "4ms"]]
)
def test_a_choice_that_one_file_has(run, files, command, flags):
    assert run(*COMMANDS[command], *files, *flags).status == 0


def test_a_lane_for_a_task_that_no_file_has(run, files):
    assert "Did you mean 'worker'" in run("plot", *files, "--tasks", "workr").err
