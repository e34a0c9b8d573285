"""Get the kernel's machine code into this process: from the user's cache folder, or else by compiling it.

Numba's own cache overlooks edits to any file but the one that a function is in, and its compiler holds the GIL for
seconds. So a child process compiles, and the result is filed under a digest of everything that went into it.
"""

import ctypes
import hashlib
import logging
import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite.binding as llvm
import numpy as np
from platformdirs import user_cache_path

from smazzata.analysis.kernel.layout import WEIGHTS_SHAPE

_FOLDER = Path(__file__).parent
_DIGEST_SIZE = hashlib.sha256().digest_size
_log = logging.getLogger(__name__)


class Processor(NamedTuple):
    name: str
    features: str

    @classmethod
    def target(cls) -> Processor:
        """This machine's processor, unless Numba's environment variables ask for another."""
        name = os.environ.get("NUMBA_CPU_NAME", llvm.get_host_cpu_name())
        features = "" if name == "generic" else _host_features()
        return cls(name, os.environ.get("NUMBA_CPU_FEATURES", features))

    @property
    def has_fast_bmi2(self) -> bool:
        """AMD's processors before Zen 3 have the instructions, but take hundreds of cycles over them."""
        return "+bmi2" in self.features.split(",") and self.name not in ("bdver4", "znver1", "znver2")

    def machine(self) -> Any:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        target = llvm.Target.from_triple(llvm.get_process_triple())
        relocation = "static" if target.name.startswith("x86") else "default"
        return target.create_target_machine(self.name, self.features, opt=3, reloc=relocation, jit=True)


def _host_features() -> str:
    try:
        return str(llvm.get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot list them on some ARM systems, where the processor's name implies them.
        return ""


def _fingerprint() -> str:
    sources = [path.read_bytes() for path in sorted(_FOLDER.glob("*.py"))]
    tools = version("numba"), version("llvmlite"), llvm.get_process_triple(), Processor.target()
    return hashlib.sha256(repr((sources, tools)).encode()).hexdigest()[:32]


FINGERPRINT = _fingerprint()


class Kernel:
    """The compiled functions of `questions` and `search`. A call releases the GIL."""

    def __init__(self, code: bytes) -> None:
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), Processor.target().machine())
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()
        self.forget = self._function("forget", 1)
        self.most_tricks = self._function("most_tricks", 8)
        self.card_values = self._function("card_values", 9)
        self.search = self._function("search", 10)
        weights = np.load(_FOLDER / "weights.npy").reshape(WEIGHTS_SHAPE)  # The kernel trusts this size.
        self.weights = self.allocate(weights.nbytes).view(np.int8)
        self.weights[:] = weights.ravel()

    @staticmethod
    def allocate(size: int) -> np.ndarray:
        """So many bytes of words, starting on a line of the processor's cache. Pages cost nothing until used."""
        raw = np.zeros(size + 64, np.uint8)
        return np.frombuffer(raw.data, np.int64, size // 8, -raw.ctypes.data % 64)

    def _function(self, name: str, words: int) -> Any:
        return ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * words)(self._engine.get_function_address(name))


def cached_code() -> bytes | None:
    """The code as it was last compiled, unless it is missing or damaged."""
    try:
        stored = _cache_file().read_bytes()
    except OSError:
        return None
    digest, code = stored[:_DIGEST_SIZE], stored[_DIGEST_SIZE:]
    return code if hashlib.sha256(code).digest() == digest else None


def compiled_code() -> bytes:
    """Compile the kernel, and keep it for next time if there is anywhere to keep it."""
    command = [sys.executable, "-P", "-m", f"{__package__}.build", FINGERPRINT]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "NUMBA_DISABLE_JIT": "0",
        "NUMBA_OPT": "0",  # `build` optimises once, at the end
    }
    child = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment, check=False)
    if child.returncode:
        raise RuntimeError(f"The solver could not be compiled:\n{child.stderr.decode(errors='replace')}")
    code = child.stdout.split(FINGERPRINT.encode())[1]  # Anything that the child imports may have printed too.
    try:
        _keep(code)
    except OSError as error:
        _log.warning("The solver will be compiled again next time: %s", error)
    return code


def _cache_file() -> Path:
    folder = os.environ.get("SMAZZATA_CACHE") or user_cache_path("smazzata", appauthor=False)
    return Path(folder, f"solver-{FINGERPRINT}.bin")


def _keep(code: bytes) -> None:
    """Other processes may be reading or writing the same file, so it appears whole or not at all."""
    path = _cache_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(hashlib.sha256(code).digest() + code)
    Path(draft.name).replace(path)
