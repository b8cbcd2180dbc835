"""A fork beside a thread that is at work must not leave the child waiting for that thread."""

import pytest

from tests.support import run_python

BESIDE_A_THREAD = """
    import io, os, signal, sys, threading, time
    import ksharkpy as ks

    def job():
        trace = ks.open(io.BytesIO(data))
        return eval(sys.argv[1])

    def work():
        while not done.is_set():
            job()

    with open(ks.sample("buffers"), "rb") as file:
        data, done = file.read(), threading.Event()
    thread = threading.Thread(target=work)
    thread.start()
    for n in range(6):
        time.sleep(0.02 + 0.007 * n)
        if not (pid := os.fork()):
            signal.alarm(15)
            job()
            sys.exit()
        print(os.waitpid(pid, 0)[1], end="")
    done.set()
"""


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    "job",
    [
        "ks.analysis.wakeup_latency(trace)",
        "trace.info(trace.load_matrix())",
        "trace.load_matrix(progress=True)",
    ],
)
def test_a_child_can_do_what_a_thread_was_doing(job):
    assert run_python(BESIDE_A_THREAD, job) == "000000"
