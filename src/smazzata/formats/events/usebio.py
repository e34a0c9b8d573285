"""USEBIO, the XML in which clubs send their results to federations and to results sites."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from importlib.metadata import version
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from smazzata.cards import SEATS, Board, Deal, Seat, Suit, Unreadable
from smazzata.formats.events.draft import Draft, direction, number
from smazzata.formats.events.rows import cells_of, figure
from smazzata.formats.problem import Problem
from smazzata.formats.values import board_number
from smazzata.scoring import Average
from smazzata.tournament import Entrant, Line, Method, Results, Scored, Standing, Traveller, rounded
from smazzata.words import Message, SmazzataError

_CELLS = {
    "BOARD_NUMBER": "board",
    "ROUND_NUMBER": "round",
    "CONTRACT": "contract",
    "PLAYED_BY": "declarer",
    "LEAD": "lead",
    "TRICKS": "tricks",
    "SCORE": "score_ns",
    "NS_SCORE": "score_ns",
    "EW_SCORE": "score_ew",
    "TEAM": "ns",
    "OPPOSING_TEAM": "ew",
    **{f"{side}_{what}": side.lower() for side in ("NS", "EW") for what in ("PAIR_NUMBER", "TEAM_NUMBER", "TEAM_ID")},
    **{
        f"{side}_{what}_POINTS": f"points_{side.lower()}"
        for side in ("NS", "EW")
        for what in ("MATCH", "BUTLER", "CROSS_IMP")
    },
}
_METHODS: dict[Method, tuple[str, str, str]] = {
    "matchpoints": ("MP_PAIRS", "MATCH_POINTS", "MATCH_POINTS"),
    "butler": ("BUTLER_PAIRS", "BUTLER_IMPS", "BUTLER_POINTS"),
    "cross-imps": ("CROSS_IMP", "CROSS_IMPS", "CROSS_IMP_POINTS"),
    "teams": ("TEAMS", "IMPS", "IMPS"),
    "board-a-match": ("TEAMS", "PAB", "MATCH_POINTS"),
}
"""The event's type, its way of scoring a board, and the name of a line's points."""
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_NOTE = re.compile(r"\b(adjusted|version|penalty) (\S+)")
"""What USEBIO has no element for goes into NOTES."""
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read(text: str) -> list[Draft]:
    """An event for each session. Sections are scored as one field."""
    try:
        root = fromstring(text.lstrip())
    except ParseError as error:
        raise Unreadable("tournament.file.bad_xml", line=error.position[0]) from error
    except DefusedXmlException as error:
        raise Unreadable("tournament.file.entities") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].upper()
    if root.tag != "USEBIO":
        raise Unreadable("tournament.file.unknown")
    return [
        _session(root, event, session)
        for event in root.iter("EVENT")
        for session in [part for part in event.findall("SESSION") if part.find(".//BOARD") is not None] or [event]
    ]


def _text(element: Element, path: str) -> str:
    return " ".join((element.findtext(path) or "").split())


def _session(root: Element, event: Element, session: Element) -> Draft:
    draft = Draft(method=_method(event), title=_text(event, "EVENT_DESCRIPTION"), club=_text(root, "CLUB/CLUB_NAME"))
    if date := re.fullmatch(r"(\d\d?)/(\d\d?)/(\d{4})", _text(session, "DATE") or _text(event, "DATE")):
        draft.date = f"{date[3]}-{date[2]:0>2}-{date[1]:0>2}"
    if (winners := _text(event, "WINNER_TYPE")) in ("1", "2"):
        draft.winners = 1 if winners == "1" else 2
    sections = session.findall("SECTION") or [session]
    numbers = Counter(pair for part in sections for pair in {_text(one, ".") for one in part.iter("NS_PAIR_NUMBER")})
    prefixed = max(numbers.values(), default=0) > 1
    _participants(draft, event.findall("PARTICIPANTS") + session.findall("PARTICIPANTS"), "")
    for index, section in enumerate(sections):
        prefix = f"{section.get('SECTION_ID', index + 1)} " if prefixed else ""
        _participants(draft, section.findall("PARTICIPANTS"), prefix)
        for cells in _lines(section, {}):
            draft.add(cells | {side: prefix + cells[side] for side in ("ns", "ew") if side in cells}, None)
    for board in (session if session.find(".//HAND") is not None else root).iter("BOARD"):
        if len(board.findall("HAND")) == 4:
            _hands(draft, board)
    return draft


def _method(event: Element) -> Method:
    kind = f"{event.get('EVENT_TYPE', '')} {_text(event, 'BOARD_SCORING_METHOD')}".upper()
    if "INDIVIDUAL" in kind or "AGGREGATE" in kind:
        raise Unreadable("tournament.file.event_type", kind=kind.strip()[:60])
    if "TEAM" in kind or kind.startswith("KO"):
        return "board-a-match" if "PAB" in kind else "teams"
    if "BUTLER" in kind or event.find(".//NS_BUTLER_POINTS") is not None:
        return "butler"
    return "cross-imps" if "IMP" in kind or event.find(".//NS_CROSS_IMP_POINTS") is not None else "matchpoints"


def _participants(draft: Draft, lists: list[Element], prefix: str) -> None:
    for entrant in (entrant for found in lists for entrant in found):
        id = prefix + (_text(entrant, "PAIR_NUMBER") or entrant.get("TEAM_ID", ""))
        names = [entrant.get("TEAM_NAME", ""), *(_text(name, ".") for name in entrant.iter("PLAYER_NAME"))]
        draft.entrants.append((id, Entrant(tuple(filter(None, names)), direction(_text(entrant, "DIRECTION")))))
        if percent := number(_text(entrant, "PERCENTAGE")):
            draft.percentages[id] = percent
        if penalty := number(dict(_NOTE.findall(_text(entrant, "NOTES"))).get("penalty", "")):
            draft.penalties[id] = penalty


def _lines(
    element: Element, above: dict[str, str], inner: frozenset[str] = frozenset({"MATCH", "BOARD"})
) -> Iterator[dict[str, str]]:
    """In a Swiss or teams event, who played is said once for a whole match."""
    own = {_CELLS[part.tag]: text for part in element if part.tag in _CELLS and (text := _text(part, "."))}
    cells = above | own
    if element.tag == "TRAVELLER_LINE":
        if "ns" not in own and {"ns", "ew"} <= cells.keys() and _text(element, "DIRECTION").upper() == "EW":
            cells |= {"ns": cells["ew"], "ew": cells["ns"]}
        yield cells | dict(_NOTE.findall(_text(element, "NOTES")))
        return
    for part in element:
        if part.tag in inner or part.tag == "TRAVELLER_LINE":
            yield from _lines(part, cells, inner - {part.tag})


def _hands(draft: Draft, board: Element) -> None:
    written = _text(board, "BOARD_NUMBER")
    hands = {
        _text(hand, "DIRECTION")[:1].upper(): ".".join(re.sub(r"[\s-]", "", _text(hand, suit.name)) for suit in _SUITS)
        for hand in board.findall("HAND")
    }
    if all(hand == "..." for hand in hands.values()):
        return
    try:
        deal = Deal.parse("N:" + " ".join(hands.get(str(seat), "-") for seat in SEATS))
        draft.boards[board_number(written)] = Board(board_number(written), deal)
    except SmazzataError as error:
        draft.problems.append(Problem(Message("tournament.file.hands", board=written[:40], what=error.message)))


def write(results: Results) -> str:
    event = results.event
    kind, scoring, _ = _METHODS[event.settings.method]
    root = Element("USEBIO", Version="1.2")
    _fill(SubElement(root, "CLUB"), CLUB_NAME=event.club)
    body = _fill(
        SubElement(root, "EVENT", EVENT_TYPE=kind),
        EVENT_DESCRIPTION=event.title,
        PROGRAM_NAME="Smazzata",
        PROGRAM_VERSION=version("smazzata"),
        DATE="/".join(reversed(event.date.split("-"))),
        BOARD_SCORING_METHOD=scoring,
        WINNER_TYPE=event.settings.winners,
        BOARDS_PLAYED=max((standing.boards for standing in results.ranking), default=0),
    )
    SubElement(body, "PARTICIPANTS").extend(_participant(results, standing) for standing in results.ranking)
    for match in results.matches:
        scores = match.victory_points if results.unit == "victory_points" else match.imps
        meeting = _fill(SubElement(body, "MATCH"), ROUND_NUMBER=match.round or 1)
        _fill(meeting, TEAM=match.teams[0], OPPOSING_TEAM=match.teams[1])
        _fill(meeting, TEAM_SCORE=figure(scores[0]), OPPOSING_TEAM_SCORE=figure(scores[1]))
    for traveller in results.travellers.values():
        board = _fill(SubElement(body, "BOARD"), BOARD_NUMBER=traveller.board)
        board.extend(_line(results, traveller, scored) for scored in traveller.lines if scored[1:] != (None, None))
    if event.boards:
        SubElement(root, "HANDSET").extend(_hand_record(board) for _, board in sorted(event.boards.items()))
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + _NOT_XML.sub(" ", tostring(root, encoding="unicode")) + "\n"


def _fill(element: Element, **children: object) -> Element:
    for tag, value in children.items():
        if value != "":
            SubElement(element, tag).text = str(value)
    return element


def _participant(results: Results, standing: Standing) -> Element:
    event = results.event
    names = [name for name in event.entrant(standing.pair).names if name]
    if event.settings.is_teams:
        element = Element("TEAM", TEAM_ID=standing.pair, TEAM_NAME=names.pop(0) if names else standing.pair)
    else:
        element = _fill(Element("PAIR"), PAIR_NUMBER=standing.pair, DIRECTION=standing.direction)
    _fill(element, TOTAL_SCORE=figure(standing.total), PERCENTAGE=figure(standing.percent), PLACE=standing.rank)
    for name in names:
        _fill(SubElement(element, "PLAYER"), PLAYER_NAME=name)
    penalty = event.penalties.get(standing.pair)
    return _fill(element, NOTES=f"penalty {figure(penalty)}" if penalty else "")


def _line(results: Results, traveller: Traveller, scored: Scored) -> Element:
    cells, points = cells_of(results, traveller, scored), _METHODS[results.event.settings.method][2]
    return _fill(
        Element("TRAVELLER_LINE"),
        ROUND_NUMBER=cells["round"] if results.matches else "",
        NS_PAIR_NUMBER=cells["ns"],
        EW_PAIR_NUMBER=cells["ew"],
        CONTRACT=cells["contract"].upper(),
        PLAYED_BY=cells["declarer"],
        LEAD=cells["lead"][::-1],
        TRICKS=cells["tricks"],
        SCORE=_artificial(scored.line) or cells["score_ns"],
        **{f"NS_{points}": cells["points_ns"], f"EW_{points}": cells["points_ew"]},
        NOTES=" ".join(f"{name} {cells[name]}" for name in ("adjusted", "version") if cells[name]),
    )


def _artificial(line: Line) -> str:
    """Such as A6040."""
    given = [Fraction(award.percent()) if isinstance(award, Average) else award for award in line.awards or ()]
    if not any(isinstance(award, Fraction) for award in given):
        return ""
    return "A" + "".join(
        f"{min(rounded(award, 0), 99):0>2}" if isinstance(award, Fraction) else "50" for award in given
    )


def _hand_record(board: Board) -> Element:
    element = _fill(Element("BOARD"), BOARD_NUMBER=board.number)
    for seat in Seat:
        hand = _fill(SubElement(element, "HAND"), DIRECTION=seat.name.title())
        for suit, holding in zip(_SUITS, str(board.deal[seat]).split("."), strict=True):
            SubElement(hand, suit.name).text = holding
    return element
