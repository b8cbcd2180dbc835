"""Load the bundled recording and print a short summary."""

import time

import ksharkpy as ks

start = time.perf_counter()
trace = ks.open(ks.sample())
matrix = trace.load_matrix()
print(f"{trace}\nloaded in {(time.perf_counter() - start) * 1e3:.1f} ms\n\n{matrix}\n")
print(trace.health())
print("\nThe most frequent events:")
for event_id, count in matrix.to_pandas()["event"].value_counts().head(5).items():
    print(f"{count:10,}  {trace.event_name(event_id)}")
