import doctest
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if ">>> " in page.read_text("utf-8")]


def test_importing_the_engine_loads_only_the_standard_library_and_nothing_above_the_game():
    code = "import sys; before = set(sys.modules); import smazzata; print(*set(sys.modules) - before)"
    loaded = [name.split(".") for name in subprocess.check_output([sys.executable, "-c", code], text=True).split()]
    assert {name[0] for name in loaded} - sys.stdlib_module_names == {"smazzata"}
    assert {name[1] for name in loaded if name[0] == "smazzata" and name[1:]} <= {
        *("words", "cards", "scoring", "laws", "game")
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_in_the_docs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8").replace("```", "\n")  # A fence ends an example's output.
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
    assert outcome.attempted > 0
    assert outcome.failed == 0
