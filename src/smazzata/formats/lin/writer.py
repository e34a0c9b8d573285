"""Write records as LIN: a line for each, under a vugraph header where they are a match."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from smazzata.cards import SUITS, Board, Hand
from smazzata.formats.lin.reader import FROM_SOUTH, MATCH_TAGS, SCORINGS, VULNERABILITIES
from smazzata.formats.losses import beyond
from smazzata.formats.record import Record
from smazzata.formats.values import PLAYERS

_MOST_BOARDS = 128
"""A header lists the results that follow it, so that many boards wait in memory."""
_CALLS = {"Pass": "p", "X": "d", "XX": "r"}
_LETTERS = {vulnerability: letter for letter, vulnerability in VULNERABILITIES.items()}
_SCORING_LETTERS = {scoring: letter for letter, scoring in SCORINGS.items()}


def write(records: Iterable[Record], lost: Counter[str]) -> Iterator[str]:
    match: dict[tuple[int, str], Record] = {}
    for record in records:
        place = (record.number or 0, "c" if record.room == "Closed" else "o")
        in_match = record.number is not None and (record.room is not None or not _tells_its_result(record))
        if match and not (in_match and _belongs(place, record, match)):
            yield from _match(match, lost)
            match = {}
            yield "" if in_match else "vg||"
        if in_match:
            match[place] = record
        else:
            yield (f"qx|o{record.number}|" if record.number else "") + board(record, lost) + "\n"
    yield from _match(match, lost)


def _tells_its_result(record: Record) -> bool:
    """Without a whole auction, only a header can give the contract."""
    return (record.auction is not None and record.auction.is_over) or not (record.contract or record.passed_out)


def _belongs(place: tuple[int, str], record: Record, match: dict[tuple[int, str], Record]) -> bool:
    (number, _), first = next(iter(match.items()))
    return place not in match and abs(place[0] - number) < _MOST_BOARDS and _event(record) == _event(first)


def _event(record: Record) -> list[str]:
    return [record.tags.get(name, "") for name in (*MATCH_TAGS, "Scoring")]


def _match(match: dict[tuple[int, str], Record], lost: Counter[str]) -> Iterator[str]:
    if not match:
        return
    *named, scoring = _event(next(iter(match.values())))
    losses: set[str] = set()
    event, stage, home, home_carry, visit, visit_carry = (_text(text, losses, ",") for text in named)
    first, last = min(match)[0], max(match)[0]
    letter = _SCORING_LETTERS.get(scoring, "")
    yield f"vg|{event},{stage},{letter},{first},{last},{home},{home_carry or 0},{visit},{visit_carry or 0}|\n"
    places = [(number, room) for number in range(first, last + 1) for room in "oc"]
    yield f"rs|{','.join(_result(match[place]) if place in match else '' for place in places)}|\n"
    kept = (*MATCH_TAGS, "Room", "Scoring" if letter else "")
    for (number, room), record in match.items():
        yield f"qx|{room}{number}|{board(record, lost, kept)}\n"
    lost.update(losses)


def _result(record: Record) -> str:
    contract = record.contract
    if contract is None or record.declarer is None:
        return "PASS" if record.passed_out else ""
    over = "" if record.tricks is None else f"{record.tricks - contract.target:+}".replace("+0", "=")
    return f"{contract.level}{str(contract.strain)[0]}{record.declarer}{str(contract.doubling).lower()}{over}"


def board(record: Record, lost: Counter[str], in_header: tuple[str, ...] = ()) -> str:
    """One board's pairs. `in_header` are the tags that a match's header has given, along with the result."""
    losses = beyond(record, (*PLAYERS.values(), *in_header)) | _moves_lost(record, bool(in_header))
    dealer = FROM_SOUTH.index(record.dealer) + 1 if record.dealer else ""
    hands = ",".join([_hand(record.deal[seat]) for seat in FROM_SOUTH]) if record.deal else ""
    pairs = [f"pn|{_names(record, losses)}|"]
    told = bool(in_header) and record.result is not None and not (record.deal or record.moves)
    if not (told and record.number and record.dealer is Board.dealer_of(record.number)):
        pairs.append(f"st||md|{dealer}{hands}|rh||")
    if record.number:
        pairs.append(f"ah|Board {record.number}|")
    if record.vulnerability:
        pairs.append(f"sv|{_LETTERS[record.vulnerability]}|")
    pairs += _moves(record, losses)
    if record.claim is not None and (in_header or record.claim == record.tricks):
        pairs.append(f"mc|{record.claim}|")
    elif not (told or record.unfinished or record.tricks in (None, record.tricks_played)):
        pairs.append(f"mc|{record.tricks}|")
    lost.update(losses)
    return "".join(pairs) + "pg||"


def _moves_lost(record: Record, in_match: bool) -> set[str]:
    moves = record.moves
    auction = record.auction
    bid = (auction.contract, auction.declarer) if auction is not None and auction.is_over else (None, None)
    kinds = {
        "marks": record.swapped or record.adjusted or any(move.marks for move in moves),
        "glyphs": any(move.glyphs for move in moves),
        "result": not in_match and (bid != (record.contract, record.declarer) or record.ending),
        "comment_place": any(name != "%" for name in record.comments) or any(move.note for move in record.cards),
    }
    return {kind for kind, applies in kinds.items() if applies}


def _moves(record: Record, losses: set[str]) -> Iterator[str]:
    talk: dict[int, list[str]] = {0: [text for name, texts in record.comments.items() if name != "%" for text in texts]}
    for after, text in record.chat:
        talk.setdefault(min(after, len(record.calls) + len(record.cards)), []).append(text)
    yield from _chat(talk[0], losses, "at")  # Some programs expect a call before any nt.
    turn = record.dealer
    for count, call in enumerate(record.calls, 1):
        if call.seat is not turn:  # LIN has no way to skip a player, and a pass leaves the contract as it is.
            yield "mb|p|" * ((call.seat.index - (turn or call.seat).index) % 4)
            losses.add("skipped")
        name, turn = str(call.action), call.seat.lho
        yield f"mb|{_CALLS.get(name) or name[:2]}{'!' * call.alert}|"
        if call.note:
            yield f"an|{_text(call.note, losses)}|"
        yield from _chat((*call.comments, *talk.get(count, ())), losses)
    for count, card in enumerate(record.cards, 1):
        if card.action is None:
            losses.add("after_unknown")
            break
        yield f"{'pg||' if count % 4 == 1 else ''}pc|{card.action}|"
        yield from _chat((card.note, *card.comments, *talk.get(len(record.calls) + count, ())), losses)


def _chat(texts: Iterable[str], losses: set[str], key: str = "nt") -> list[str]:
    return [f"{key}|{_text(text, losses)}|" for text in texts if text.strip()]


def _names(record: Record, losses: set[str]) -> str:
    return ",".join([_text(record.tags.get(PLAYERS[seat], ""), losses, ",") for seat in FROM_SOUTH])


def _hand(hand: Hand) -> str:
    return "".join([f"{suit}{ranks}" for suit, ranks in zip(SUITS, str(hand).split("."), strict=True)]) if hand else ""


def _text(text: str, losses: set[str], separator: str = "|") -> str:
    """LIN cannot escape its bars, nor the commas between names."""
    if "|" in text or separator in text:
        losses.add("punctuation")
    return re.sub(rf"\s*[\x00-\x1f{separator}][\s{separator}]*", " ", text.replace("|", "/")).strip()
