"""Links to BBO's hand viewer, which carry the whole board. They are parsed and never fetched."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from urllib.parse import quote, unquote_to_bytes

from smazzata.cards import Board
from smazzata.formats.draft import Draft
from smazzata.formats.lin import reader, writer
from smazzata.formats.record import Record
from smazzata.formats.text import MAX_RECORD, decode, tokens
from smazzata.game import Game

VIEWER = "https://www.bridgebase.com/tools/handviewer.html"
LINK = r"handviewer(?:\.html?)?\?|[?&]lin=|^[^\S\n]*+(?=(?:pn|st|md|qx)(?:%7C|\|[^\n]{0,400}md%7C))"

# A comment in braces may run over several lines.
_LINK = re.compile(rf"(?:{LINK})((?:[^{{\n]++|\{{(?:(?!handviewer)[^{{}}])*+\}}|\{{)*+)", re.IGNORECASE | re.MULTILINE)
_PARAMETER = re.compile(r"(?<!\w)(\w++)=((?:[^&{]++|\{[^{}]*+\}|\{)*+)")
_IN_AUCTION = re.compile(r"\(([^()]*)\)|\{([^{}]*)\}|([^({]+)")
_CONTRACT_ALONE = re.compile(r"-([1-7](?:NT?|[SHDC]))(X{0,2})([NESW])(X{0,2})", re.IGNORECASE)
"""`-4se` is 4♠ by East, with no auction."""
_IN_PLAY = re.compile(r"\{([^{}]*)\}|([^\s,{](?:10|[^\s,{])?)")


def link(what: Record | Game | Board) -> str:
    """A link that shows the board in the hand viewer."""
    return "".join(write([Record.of(what)], Counter())).rstrip()


def write(records: Iterable[Record], lost: Counter[str]) -> Iterator[str]:
    for record in records:
        yield f"{VIEWER}?lin={quote(writer.board(record, lost), safe='')}\n"


def read(chunks: Iterable[str], first_line: int = 1) -> Iterator[Record]:
    for match, number in tokens(_LINK, chunks):
        line, query = first_line + number - 1, match[1].replace("&amp;", "&")
        if "handviewer" not in match[0][:10].lower():
            query = f"lin={query}"
        found = reader.records((*pair, line) for pair in _pairs(query))
        if len(query) >= MAX_RECORD:
            yield Draft.refused(line)
        else:
            yield next(found, None) or _without_board(line)
            yield from found


def _without_board(line: int) -> Record:
    draft = Draft(line)
    draft.fault("empty_link", line)
    return draft.finish()


def _pairs(query: str) -> Iterator[tuple[str, str]]:
    if lin := re.search(r"(?i)(?:^|&)lin=((?:[^&]|&(?!\w+=))*+)", query):
        # In a link that was typed rather than encoded, "5+ spades" means what it says.
        typed = ("|" in lin[1] and "Board+" not in lin[1]) or "%20" in lin[1] or " " in lin[1]
        yield from reader.pairs_in(_unquoted(lin[1] if typed else lin[1].replace("+", " ")))
        return
    given = {name.lower(): _unquoted(value).strip() for name, value in _PARAMETER.findall(query.rstrip("\"'>. "))}
    if not given.keys() & {"n", "e", "s", "w", "a"}:
        return
    dealer = {"s": "1", "w": "2", "n": "3", "e": "4"}.get(given.get("d", "")[:1].lower(), "")
    yield "pn", ",".join(given.get(f"{seat}n", "").replace(",", " ") for seat in "swne")
    yield "md", dealer + ",".join(given.get(seat, "") for seat in "swne")
    yield "ah", given.get("b", "")
    yield "sv", given.get("v", "")
    for explanation, comment, calls in _IN_AUCTION.findall(given.get("a", "")):
        if alone := _CONTRACT_ALONE.fullmatch(calls):
            yield reader.RESULT, alone.expand(r"\1\3\2\4")
            continue
        yield ("mb", calls.replace(",", "")) if calls else ("an", explanation) if explanation else ("nt", comment)
    for comment, card in _IN_PLAY.findall(given.get("p", "")):
        yield ("pc", card) if card else ("nt", comment)
    yield "mc", given.get("c", "")


def _unquoted(text: str) -> str:
    return decode(unquote_to_bytes(text.encode(errors="replace"))) if "%" in text else text
