"""How long a person waits: for a command, for the server's first page, and for each page in a browser with no cache.

uv run python -m benchmarks.interfaces
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.server import Server

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # As installed, with its bytecode.

PAGES = {"/table/{table}": ".seat.bottom .card"} | dict.fromkeys(
    ("/", "/desk", "/learn/rules", "/learn/scoring", "/learn/glossary", "/quiz", "/pad", "/event", "/study"),
    "main :is(a, button, input)",
)
LOADED = """() => {
  const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  return [performance.now(), entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0)];
}"""


def median_ms(work: Callable[[], object], runs: int = 9) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - start)

    return statistics.median(once() for _ in range(runs))


def command(*arguments: str, cwd: Path | None = None) -> None:
    subprocess.run([Path(sys.executable).with_name("smazzata"), *arguments], check=True, capture_output=True, cwd=cwd)


def first_page() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        server.request("GET", "/").raise_for_status()


def loading(browser: Browser, server: Server, path: str, usable: str) -> tuple[float, float]:
    """The milliseconds from asking for a page until `usable` is on it, and the bytes that it took."""
    loads = []
    for _ in range(5):
        with browser.new_context(locale="it-IT") as context:
            room, page = server.open_table(), context.new_page()
            page.add_init_script(f"localStorage.setItem('smazzata.room.{room['id']}', JSON.stringify({room}))")
            page.goto(server.url + path.format(table=room["id"]), wait_until="commit")
            page.wait_for_function("usable => document.querySelector(usable)", arg=usable)
            loads.append(page.evaluate(LOADED))
    return statistics.median(ms for ms, _ in loads), max(size for _, size in loads)


if __name__ == "__main__":
    for arguments in (["--help"], ["score", "4SX", "10"]):
        print(f"smazzata {' '.join(arguments)}: {median_ms(lambda: command(*arguments)):.0f} ms")  # noqa: B023
    print(f"from starting the server to its first page: {median_ms(first_page, 5):.0f} ms")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as running, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for path, usable in PAGES.items():
            ms, size = loading(chromium, running, path, usable)
            print(f"{path:16}{size / 1000:4.0f} kB compressed, usable after {ms:.0f} ms")
