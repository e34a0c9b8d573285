import doctest
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if ">>> " in page.read_text("utf-8")]


ALL_OF_THE_ENGINE = """
import sys
before = set(sys.modules)
import smazzata
while fresh := [one for name, one in sys.modules.items() if name.startswith("smazzata") and name not in before]:
    for module in fresh:
        before.add(module.__name__)
        for name in dir(module):
            getattr(module, name)  # A lazy import happens now.
        print(module.__name__)
print(*set(sys.modules) - before)
"""


def test_the_engine_loads_only_the_standard_library_and_nothing_above_the_game():
    names = subprocess.check_output([sys.executable, "-c", ALL_OF_THE_ENGINE], text=True).split()
    assert "smazzata.game.director.table" in names
    loaded = [name.split(".") for name in names]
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
