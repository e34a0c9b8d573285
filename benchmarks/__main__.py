"""Every benchmark that needs no file from outside, one after another: uv run --group bench python -m benchmarks"""

import subprocess
import sys

PEERS = "engine", "formats", "formats --memory", "solver --deals 200", "dealer"
OWN = "robots", "events", "interfaces", "features", "load", "load --robot-tables 20", "kills"

for benchmark in (*PEERS, *OWN):
    print(f"\n{benchmark}", flush=True)
    subprocess.run([sys.executable, "-m", *f"benchmarks.{benchmark}".split()], check=True)
