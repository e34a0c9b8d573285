"""Compile the kernel, and write it to standard output as an object file. `loader` runs this in its own process."""

import inspect
import re
import sys
from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
from numba import cfunc

from smazzata.analysis.kernel import questions, search
from smazzata.analysis.kernel.features import ROWS
from smazzata.analysis.kernel.layout import WEIGHTS_SHAPE
from smazzata.analysis.kernel.loader import FINGERPRINT, Processor
from smazzata.analysis.kernel.machine import POINTER, WORD

EXPORTED: tuple[Callable[..., int], ...] = (
    search.search,
    questions.forget,
    questions.most_tricks,
    questions.card_values,
)


def object_file() -> bytes:
    # Numba wants an address for every name, though it never runs this code itself.
    llvm.add_symbol("search", 1)
    module, *others = (_compile(function) for function in EXPORTED)
    for other in others:
        module.link_in(other)
    exported = {function.__name__ for function in EXPORTED}
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in exported:
            symbol.linkage = "internal"
    if llvm.get_process_triple().startswith("x86"):  # Cards are unpredictable: keep conditional moves, not branches.
        llvm.set_option("", "-x86-cmov-converter=false")
    machine = Processor.target().machine()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    if any(function.name == "numba_do_raise" for function in module.functions):
        raise RuntimeError("the kernel can raise an exception, but runs without Numba's library")
    return bytes(machine.emit_object(module))


def _compile(function: Callable[..., int]) -> Any:
    """A module in which the function has its own name and C's calling convention."""
    words = [WORD] * (len(inspect.signature(function).parameters) - 1)
    compiled = cfunc(WORD(POINTER, *words), _nrt=False, error_model="numpy", forceinline=True)(function)
    source = re.sub(rf"declare .*@{function.__name__}\(.*", "", compiled.inspect_llvm())
    # Once the function is inlined into Numba's wrapper, the code that would report its exceptions is seen to be dead.
    source = re.sub(r"\bnoinline\b", "alwaysinline", source)
    return llvm.parse_assembly(source.replace(f"@{compiled.native_name}(", f"@{function.__name__}("))


if __name__ == "__main__":
    if sys.argv[1] != FINGERPRINT:
        sys.exit("Smazzata has changed on disk since this program started.")
    if WEIGHTS_SHAPE[1] != ROWS:
        sys.exit(f"The features have {ROWS} rows, and the weights {WEIGHTS_SHAPE[1]}.")
    sys.stdout.buffer.write(FINGERPRINT.encode() + object_file() + FINGERPRINT.encode())
