"""Runs kernels.c on this CPU, and on others under emulation."""

import os
import platform
import subprocess
from pathlib import Path

import pytest

import ksharkpy as ks

FOLDER = os.environ.get("KSHARKPY_NATIVE")
pytestmark = pytest.mark.skipif(not FOLDER, reason="`make native` runs these")

on_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="it is not cross-built")
each_emulated_cpu = pytest.mark.parametrize(
    ("machine", "cpu", "forms", "lacking"),
    [
        ("aarch64", "cortex-a53", ["NEON", "portable"], "avx2"),
        pytest.param("x86_64", "Haswell", ["AVX2", "portable"], "avx512", marks=on_x86),
        pytest.param("x86_64", "SandyBridge", ["portable"], "avx2", marks=on_x86),
    ],
)


def run(*command, **env):
    return subprocess.run(
        command,
        capture_output=True,
        text=True,
        env={"PATH": os.environ["PATH"], **env},
        check=False,
    )


def emulate(machine, cpu, **env):
    return run(f"qemu-{machine}", "-cpu", cpu, Path(FOLDER, f"kernels-{machine}"), **env)


def assert_checked(done, forms):
    assert done.returncode == 0, done.stderr
    cases, chosen, *checked = done.stdout.split()
    assert int(cases) > 700 * len(forms)
    assert (chosen, checked) == (f"{forms[0]}:", forms)


def test_each_form_of_this_cpu_sorts_as_qsort_does():
    assert_checked(run(Path(FOLDER, "kernels")), ks._engine.usable_kernels())


@each_emulated_cpu
def test_another_cpu_runs_its_own_forms_and_refuses_the_rest(machine, cpu, forms, lacking):
    assert_checked(emulate(machine, cpu), forms)
    done = emulate(machine, cpu, KSHARKPY_SIMD=lacking)
    assert done.returncode == 1
    assert done.stderr.endswith(f"choose from: {', '.join(forms)}\n")
