"""Every benchmark that needs nothing from outside, one after another: uv run --group bench python -m benchmarks"""

import subprocess
import sys

for name in ("engine", "formats", "solver", "dealer", "events", "interfaces", "features", "load"):
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
