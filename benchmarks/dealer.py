"""Constrained deals a second of CPU time, beside Debian's `dealer` (apt-get install dealer).

uv run python benchmarks/dealer.py
"""

import resource
import shutil
import subprocess
import sys
import time

from smazzata.analysis.dealer import Dealer

PEER = shutil.which("dealer") or "/usr/games/dealer"
BALANCED = "shape(north, any 4333 + any 4432 + any 5332)"
# The least points for North, the least spades for South, and how many deals to ask of the peer.
REQUESTS = ((15, 5, 20_000), (22, 6, 150))
DEALS = 50_000


def command_rate(command: list[str], deals: int, script: str = "") -> float:
    """Starting the program and writing PBN are included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if printed.count("[Deal ") != deals:
        raise RuntimeError(f"{command[0]} did not print {deals} deals")
    return deals / (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def library_rate(north: str, south: str) -> float:
    start = time.process_time()
    return len(list(Dealer(north=north, south=south).deals(DEALS))) / (time.process_time() - start)


if __name__ == "__main__":
    for points, spades, wanted in REQUESTS:
        north, south = f"{points}-{points + 2} balanced", f"{spades}+ spades, 8+"
        condition = f"hcp(north) >= {points} && hcp(north) <= {points + 2} && {BALANCED}"
        condition += f" && spades(south) >= {spades} && hcp(south) >= 8"
        script = f"generate 2000000000\nproduce {wanted}\ncondition {condition}\naction printpbn\n"
        peer = command_rate([PEER], wanted, script)
        ours = [sys.executable, "-m", "smazzata", "deal", "--count", str(DEALS), "--north", north, "--south", south]
        rates = {"dealer": peer, "Dealer.deals": library_rate(north, south), "smazzata deal": command_rate(ours, DEALS)}
        print(f"North {north}; South {south}")
        for name, rate in rates.items():
            print(f"  {name:16}{rate:10,.0f} deals/s {rate / peer:9,.1f}×")
