"""Load the bundled recording and show its matrix."""

import time

import ksharkpy as ks

start = time.perf_counter()
trace = ks.open(ks.sample())
matrix = trace.load_matrix()
print(f"{trace}\nloaded in {(time.perf_counter() - start) * 1e3:.1f} ms\n\n{matrix}\n")
