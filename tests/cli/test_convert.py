import pytest

from smazzata.formats import read
from tests.formats.samples import LIN, PBN, changed, one
from tests.support import smazzata


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "in.pbn"
    path.write_text(PBN, "utf-8")
    return path


def test_it_says_what_is_lost(source):
    run = smazzata("convert", "in.pbn", "out.LIN", cwd=source.parent)
    assert (run.returncode, run.stdout, run.stderr) == (0, "out.LIN: 1 record written.\n", "Left out: the tag Event.\n")
    assert next(read(source.with_name("out.LIN"))).cards == one(PBN).cards


def test_through_pipes():
    run = smazzata("convert", "-", "-", "--to", "jsonl", input=LIN)
    assert (run.returncode, one(run.stdout)) == (0, one(LIN))


def test_a_record_with_problems_is_written_too():
    run = smazzata("convert", "-", "-", input=changed(PBN, "1S Pass", "1S 1H"))
    assert (run.returncode, "1S 1H" in run.stdout, "1 of them has problems" in run.stderr) == (1, True, True)


def test_it_never_overwrites_its_input(source):
    alias = source.with_name("alias.pbn")
    alias.hardlink_to(source)
    with source.open() as stream:
        runs = [smazzata("convert", source, alias), smazzata("convert", "-", source, stdin=stream)]
    assert [(run.returncode, "is the file being read" in run.stderr) for run in runs] == [(2, True)] * 2
    assert source.read_text("utf-8") == PBN


def test_unusable_input_leaves_the_target_as_it_was(source):
    run = smazzata("convert", "-", source, input="Dear partner")
    assert (run.returncode, source.read_text("utf-8"), list(source.parent.iterdir())) == (2, PBN, [source])


def test_a_name_that_tells_no_format(source):
    run = smazzata("convert", source, source.with_suffix(".doc"))
    assert (run.returncode, "does not tell the format" in run.stderr) == (2, True)
