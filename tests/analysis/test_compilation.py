"""Each test here starts fresh programs, with a cache folder of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import smazzata
from smazzata.analysis import warm_up
from smazzata.analysis.kernel import loader

ROOT = Path(__file__).parents[2]
COMPILING = "Compiling the double-dummy solver"

FIRST_RUN = """
import random, sys
from smazzata.analysis import card_values, is_ready, warm_up
from tests.analysis.endings import minimax_values, random_ending

assert not is_ready()
loading = warm_up()
assert not is_ready()
loading.result()
assert is_ready() and "numba" not in sys.modules

from smazzata.analysis.kernel.loader import Processor
assert not Processor.target().has_fast_bmi2
rng = random.Random(2)
for _ in range(300):
    ending = random_ending(rng, rng.randint(1, 4))
    assert card_values(ending) == minimax_values(ending)
"""
A_TABLE = "from smazzata.analysis import solve; from tests.support import ORDINARY; print(solve(ORDINARY).cells)"
FINGERPRINT = "from smazzata.analysis.kernel import loader; print(loader.FINGERPRINT)"


def python(program, **environment):
    environment = os.environ | {name: str(value) for name, value in environment.items()}
    ran = subprocess.run([sys.executable, "-c", program], env=environment, cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran


def copy_of_the_package(folder):
    shutil.copytree(Path(smazzata.__file__).parent, folder / "smazzata", ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def test_a_generic_processor_compiles_once_away_from_the_package_and_agrees_with_minimax(tmp_path):
    package = copy_of_the_package(tmp_path / "package")
    installed = set(package.rglob("*"))
    generic = {"NUMBA_CPU_NAME": "generic", "SMAZZATA_CACHE": tmp_path / "cache", "PYTHONPATH": package}
    assert COMPILING in python(FIRST_RUN, PYTHONDONTWRITEBYTECODE=1, **generic).stderr
    assert set(package.rglob("*")) == installed
    again = python(A_TABLE, **generic)
    assert (again.stdout, again.stderr) == (python(A_TABLE).stdout, "")


def test_an_edit_to_any_module_or_another_processor_changes_the_fingerprint(tmp_path):
    package = copy_of_the_package(tmp_path)
    assert python(FINGERPRINT, PYTHONPATH=package).stdout.strip() == loader.FINGERPRINT
    assert python(FINGERPRINT, NUMBA_CPU_NAME="another").stdout.strip() != loader.FINGERPRINT
    with (package / "smazzata/analysis/kernel/bits.py").open("a") as source:
        source.write("\n")
    assert python(FINGERPRINT, PYTHONPATH=package).stdout.strip() != loader.FINGERPRINT


def compiler(*_, **__):
    return subprocess.CompletedProcess([], 0, loader.FINGERPRINT.encode().join([b"a warning", b"machine code", b""]))


def test_damaged_code_is_never_loaded(tmp_path, monkeypatch):
    monkeypatch.setenv("SMAZZATA_CACHE", str(tmp_path))
    monkeypatch.setattr(subprocess, "run", compiler)
    assert loader.compiled_code() == loader.cached_code() == b"machine code"
    (stored,) = tmp_path.iterdir()
    stored.write_bytes(stored.read_bytes()[:-1])
    assert loader.cached_code() is None


def test_with_nowhere_to_keep_it_the_code_is_still_used(tmp_path, monkeypatch, caplog):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("SMAZZATA_CACHE", str(tmp_path / "a file/cache"))
    monkeypatch.setattr(subprocess, "run", compiler)
    assert loader.compiled_code() == b"machine code"
    assert "compiled again" in caplog.text


def test_par_and_the_dealer_do_not_load_the_solver():
    python("""
import sys
import smazzata.analysis.dealer
from smazzata.analysis import Table, is_ready, par
from smazzata.cards import Seat, Vulnerability
par(Table((7,) * 20), Seat.NORTH, Vulnerability.NONE)
assert not is_ready() and "smazzata.analysis.kernel.loader" not in sys.modules
""")


def test_warming_up_again_costs_nothing():
    assert warm_up() is warm_up()
