"""What all commands do alike."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support import smazzata

ENDLESS = [sys.executable, "-m", "smazzata", "deal", "--count", "100000000"]


def test_the_version():
    assert smazzata("--version").stdout == f"smazzata {version('smazzata')}\n"


def test_an_option_before_the_command_counts():
    assert "Totale" in smazzata("--lang", "it", "score", "4S", 10).stdout
    assert "Total " in smazzata("--lang", "it", "score", "4S", 10, "--lang", "en").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such status")
def test_a_closed_pipe_ends_the_command_quietly():
    with subprocess.Popen(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_a_full_disk_is_one_sentence_and_no_fault_of_the_records():
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(ENDLESS, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (run.returncode, run.stderr.count("\n"), "No space left" in run.stderr) == (2, 1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without warning")
def test_a_command_that_is_stopped_leaves_no_half_of_a_file(tmp_path):
    with subprocess.Popen([*ENDLESS, "--output", tmp_path / "boards.pbn"]) as process:
        while not any(path.stat().st_size for path in tmp_path.iterdir()):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
        process.terminate()
    assert (process.returncode, list(tmp_path.iterdir())) == (143, [])
