"""Awkward files, each in a process that is killed if it takes much more time or memory than their size is worth."""

import json
import subprocess
import sys

import pytest

from smazzata.formats import dumps
from tests.formats.samples import LIN, PBN, one

resource = pytest.importorskip("resource")

CPU_SECONDS, MEMORY = 30, 250 << 20
MB = 10**6
TAGS = '[Board "1"]\n[Dealer "N"]\n'
TINY = '[Dealer "N"]\n\n'
LONG = "x" * 900_000
SOUND = {"pbn": PBN, "lin": LIN} | {name: dumps(one(LIN), name) for name in ("jsonl", "links")}
SOUND["csv"] = "1,,4S,N,10\n"
CSV = "board,deal,contract,declarer,tricks\n"

# A format, the file as pieces and how often each is repeated, and what the refusal says.
AWKWARD = {
    "one line": ("pbn", [(TAGS, 1), ("x", 20 * MB), ("\n\n", 1)], "1 MB"),
    "comment": ("pbn", [(TAGS + "{", 1), ("x\n", 10 * MB), ("}\n\n", 1)], "1 MB"),
    "unclosed braces": ("pbn", [(TAGS, 1), ("{", 5 * MB), ("\n\n", 1)], "1 MB"),
    "problems": ("pbn", [(TAGS + '[Auction "N"]\n', 1), ("$ ", 400_000), ("\n\n", 1)], "limit is 100 "),
    "one note for all": (
        "pbn",
        [(TAGS + '[Auction "N"]\n', 1), ("X =1= ", 900), (f'\n[Note "1:{LONG}"]\n\n', 1)],
        "1 MB",
    ),
    "inherited text": ("pbn", [(f'{TAGS}[Event "##{LONG}"]\n\n', 1), (TINY, 5000)], "1000 characters"),
    "inherited deal": (
        "pbn",
        [(f'{TAGS}[Deal "{LONG}"]\n\n', 1), ('[Contract "1S"]\n\n[Contract "2S"]\n\n', 2500)],
        "",
    ),
    "inherited tags": (
        "pbn",
        [(TAGS + "".join(f'[A{at} "##x"]\n' for at in range(900)) + "\n", 1), (TINY, 2000)],
        "50 tags",
    ),
    "chat": ("lin", [("md||nt|", 1), ("x", 20 * MB), ("|\n", 1)], "1 MB"),
    "calls": ("lin", [("md|1|mb|", 1), ("p", 900_000), ("|\n", 1)], "1000 calls"),
    "shared names": ("lin", [(f"pn|{LONG}|md||", 1), ("md||", 5000), ("\n", 1)], "1000 characters"),
    "nesting": ("jsonl", [('{"board": ', 1), ("[", 900_000), ("\n", 1)], "not a record in JSON"),
    "nesting without end": ("jsonl", [('{"board": ', 1), ("[", 20 * MB), ("\n", 1)], "1 MB"),
    "cells": ("csv", [(CSV, 1), ("xy,", 6 * MB), ("\n", 1)], "1 MB"),
    "a row of many lines": ("csv", [(CSV, 1), ('"' + "x" * 999 + '\n",', 1100), ("\n", 1)], "1 MB"),
    "columns": ("csv", [(CSV.rstrip() + "".join(f",c{at}" for at in range(50_000)), 1), ("\n1", 5000), ("\n", 1)], ""),
    "a long link": ("links", [("?lin=", 1), ("%7C", 2 * MB), ("\n", 1)], "1 MB"),
}
READ_AND_WRITE = """
import json, sys
from smazzata import formats
said, written = set(), 0
for record in formats.read(sys.stdin.buffer):
    said.update(problem.text() for problem in record.problems)
    written += len(formats.dumps(record, "jsonl"))
print(json.dumps([" ".join(said), written, record.score_ns]))
"""


def capped():
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory in this way")
@pytest.mark.parametrize("shape", AWKWARD)
def test_an_awkward_file_is_refused_by_name_and_hides_no_later_record(shape):
    format, pieces, refusal = AWKWARD[shape]
    content = "".join(piece * times for piece, times in pieces) + SOUND[format]
    command = [sys.executable, "-c", READ_AND_WRITE]
    run = subprocess.run(command, input=content.encode(), capture_output=True, preexec_fn=capped, check=False)
    assert run.returncode == 0, run.stderr[-300:]
    said, written, last_score = json.loads(run.stdout)
    assert said
    assert refusal in said
    assert written < 10 * MB
    assert last_score == 420 or shape == "a row of many lines"  # Where that row ends, nothing can tell.


def test_a_record_just_under_the_limit_is_read_whole():
    record = one(f"{PBN}{{{'x' * MB}}}\n".encode())
    assert (record.problems, [len(text) for move in record.cards for text in move.comments]) == ((), [MB])
