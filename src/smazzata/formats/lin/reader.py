"""Make records of LIN: single boards, sessions, and vugraph matches with both their rooms."""

import re
from collections.abc import Iterable, Iterator

from smazzata.cards import PACK, SUITS, Call, Card, Deal, Impossible, Layout, Seat, Unreadable, Vulnerability
from smazzata.formats.draft import MAX_SHARED, Draft
from smazzata.formats.moves import Move, plain_move, winner
from smazzata.formats.record import Chat, Record
from smazzata.formats.text import MAX_RECORD, tokens
from smazzata.formats.values import PLAYERS, claimed_tricks, deal_of

FROM_SOUTH = Seat.SOUTH.clockwise()
"""The order of LIN's hands and names, and of its numbers for the dealer."""
VULNERABILITIES = {"o": Vulnerability.NONE, "n": Vulnerability.NS, "e": Vulnerability.EW, "b": Vulnerability.ALL}
SCORINGS = {"I": "IMP", "P": "MP", "B": "BAM"}
MATCH_TAGS = ("Event", "Stage", "HomeTeam", "HomeCarryOver", "VisitTeam", "VisitCarryOver")

RESULT = "result"
"""A key of our own, for a link that gives its contract in place of an auction."""

Pair = tuple[str, str, int]
"""A two-letter key, its value and its line."""

# A value whose closing bar was left out ends where a line begins with a key.
_PAIR = r"[A-Za-z]{2}\|[^|\n]*+(?:\n(?![^\S\n]*+[A-Za-z]{2}\|)[^|\n]*+)*+"
_RUN = re.compile(rf"(?<![^|\n])[^\S\n]*+{_PAIR}(?:\|{_PAIR}){{0,200}}+\|?")
_SUIT_LETTERS = "SHDC♠♥♦♣"
_HOLDING = re.compile(f"([{_SUIT_LETTERS}])([^{_SUIT_LETTERS}]*)")
_CALL = re.compile(r"[0-9](?:NT|[^\s!])|PASS|R?DBL|XX|[^\s!-]|!")
_RESULT = re.compile(r"([0-9](?:NT?|[SHDC]))([NESW])(X{0,2})(=|[+-][0-9]+)?")
_CARDS = {spelt: card for card in PACK for spelt in (str(card), str(card.suit).lower() + str(card.rank))}
_SEATING = ("pn", "ah", "sv", RESULT)
_MOVES = frozenset(("mb", "an", "pc", "mc", "nt", "at", "ub", "up"))


def read(chunks: Iterable[str]) -> Iterator[Record]:
    return records(_pairs(chunks))


def _pairs(chunks: Iterable[str]) -> Iterator[Pair]:
    for run, line in tokens(_RUN, chunks):
        parts = run[0].lstrip().split("|")
        for key, value in zip(parts[::2], parts[1::2], strict=False):
            yield key.lower(), value, line
            if "\n" in value:
                line += value.count("\n")


def pairs_in(text: str) -> Iterator[tuple[str, str]]:
    return ((key, value) for key, value, _ in _pairs([text]))


def records(pairs: Iterable[Pair]) -> Iterator[Record]:
    match, table = _Match(), _Table()
    ahead: dict[str, Pair] = {}  # What was said of the next board before it began.
    for pair in pairs:
        key = pair[0]
        if key in _MOVES:
            table.size += len(pair[1]) + 4
            if table.size <= MAX_RECORD:
                table.moves.append(pair)
        elif key in ("qx", "md", "vg"):
            if key in table.facts or (key != "md" and table.is_board):
                yield match.record(table)
                table, ahead = _Table(ahead), {}
            if key == "vg":
                yield from match.unseen()
                match = _Match(pair)
            else:
                table.facts[key] = pair
        elif key == "rs":
            match.list_results(pair)
        elif key in _SEATING:
            if key == "pn" and not table.is_board:
                match.names = _names(pair[1])
            (ahead if table.is_past(pair) else table.facts)[key] = pair
    if table.is_board or table.moves:
        yield match.record(table)
    yield from match.unseen()


class _Table:
    """The pairs of one board at one table."""

    def __init__(self, facts: dict[str, Pair] | None = None) -> None:
        self.facts = facts or {}
        self.moves: list[Pair] = []
        self.size = 0

    @property
    def is_board(self) -> bool:
        return "md" in self.facts or "qx" in self.facts

    def is_past(self, pair: Pair) -> bool:
        """Whether names, a heading or a vulnerability that come now are the next board's."""
        key, _, line = pair
        if "md" not in self.facts:
            return False
        return key in self.facts or (key == "pn" and line > self.facts["md"][2] and bool(self.moves))

    def value(self, key: str) -> str:
        return self.facts[key][1].strip() if key in self.facts else ""


class _Match:
    """What a vugraph header says of all the boards after it: the event, the players and the results."""

    def __init__(self, header: Pair = ("vg", "", 1)) -> None:
        self.names: list[str] = []
        self.tags: dict[str, str] = {}
        self.results: dict[tuple[int, str], str] = {}
        self.seen: set[tuple[int | None, str]] = set()
        self.first, self.line, self.has_rooms = 1, header[2], bool(header[1].strip())
        found = re.fullmatch(
            r"(.*),([^,]*),(\w?),(\d{0,9}),\d*,([^,]*),([^,]*),([^,]*),([^,]*),?", header[1][:2000].strip()
        )
        if found:
            event, stage, scoring, first, *teams = map(str.strip, found.groups())
            named = dict(zip(MATCH_TAGS, (event, stage, *teams), strict=True))
            self.tags = {
                name: value for name, value in named.items() if value and (value != "0" or "Carry" not in name)
            }
            if scoring.upper() in SCORINGS:
                self.tags["Scoring"] = SCORINGS[scoring.upper()]
            self.first = int(first or 1) or 1
        elif self.has_rooms:
            self.tags = {"Event": header[1].strip()}

    def list_results(self, pair: Pair) -> None:
        _, value, self.line = pair
        results = enumerate(map(str.strip, value.split(",")))
        self.results = {(self.first + at // 2, "oc"[at % 2]): result for at, result in results if result.strip("-")}

    def unseen(self) -> Iterator[Record]:
        """The results of tables that the broadcast did not show."""
        for number, room in self.results:
            if (number, room) not in self.seen:
                yield self.record(_Table({"qx": ("qx", f"{room}{number}", self.line)}))

    def record(self, table: _Table) -> Record:
        starts = [table.facts[key][2] for key in ("qx", "md") if key in table.facts]
        draft = Draft(min(starts) if starts else table.moves[0][2])
        if table.size + sum(len(value) for _, value, _ in table.facts.values()) > MAX_RECORD:
            return Draft.refused(draft.line)
        label = re.match(r"([oc]?)\s*(\d*)", table.value("qx").lower())
        heading = re.search(r"(?i)(?:board|bd|mano|deal|^)\W{0,3}(\d+)\b", table.value("ah"))
        room, place = label.groups() if label else ("", "")
        number = heading[1] if heading else place  # In a traveller or a session, qx only counts the tables.
        result = table.value(RESULT) or self._listed(draft, place if place and self.has_rooms else number, room)
        draft.state({"Board": number if number.strip("0") else ""} | _result(result))
        own = _players(_names(table.value("pn")), room)
        common = self.tags if "pn" in table.facts else self.tags | _players(self.names, room)
        draft.tags = {tag: text for tag, text in common.items() if draft.shared(tag, text)} | own
        if room == "c" or (room and self.has_rooms):
            draft.tags["Room"] = "Open" if room == "o" else "Closed"
        _board(draft, table)
        _moves(draft, table.moves)
        return draft.finish()

    def _listed(self, draft: Draft, number: str, room: str) -> str:
        place = (int(number[:10] or 0), room or "o")
        if place not in self.results:
            return ""
        self.seen.add(place)
        draft.lines |= dict.fromkeys(("Contract", "Declarer", "Result"), self.line)
        return self.results[place][:MAX_SHARED]


def _result(text: str) -> dict[str, str]:
    found = _RESULT.fullmatch(text.upper())
    if found is None:
        return {"Contract": text}
    return {"Contract": found[1] + found[3], "Declarer": found[2], "Result": found[4] or ""}


def _names(written: str) -> list[str]:
    """One table's players, or those of both rooms."""
    return [name.strip() for name in written.split(",", 8)[:8]]


def _players(names: list[str], room: str) -> dict[str, str]:
    names = names[4:] if room == "c" and len(names) == 8 else names
    return {PLAYERS[seat]: name for seat, name in zip(FROM_SOUTH, names, strict=False) if name}


def _board(draft: Draft, table: _Table) -> None:
    draft.lines |= {
        tag: table.facts[key][2] for key, tag in (("md", "Deal"), ("sv", "Vulnerable")) if key in table.facts
    }
    deal = table.value("md")
    if deal[:1] in ("1", "2", "3", "4"):
        draft.dealer = FROM_SOUTH[int(deal[0]) - 1]
    draft.deal = draft.parsed(_deal, deal[1:] if deal[:1] in "01234" else deal, "Deal")
    if draft.deal and "X" in deal.upper():
        draft.comment("Deal", f"Deal: {deal}")
    draft.vulnerability = draft.parsed(_vulnerability, table.value("sv"), "Vulnerable")
    if draft.number is None and not table.value("sv"):
        draft.vulnerability = Vulnerability.NONE  # As BBO shows it.


def _vulnerability(text: str) -> Vulnerability:
    return VULNERABILITIES.get("o" if text == "0" else text.lower()) or Vulnerability.parse(text)


def _deal(text: str) -> Layout | None:
    written = text.upper().rstrip(", ").split(",")
    if len(written) > 4:
        raise Unreadable("formats.unreadable.lin_deal", text=text[:90])
    hands = [_hand(hand.strip()) for hand in (*written, "", "", "")[:4]]
    if "X" in "".join(hands):
        hands = _with_spots(hands)
    layout = deal_of(f"S:{' '.join(hands)}")
    if layout is None or isinstance(layout, Deal) or sorted(map(len, layout.hands)) != [0, 13, 13, 13]:
        return layout
    return layout.completed()


def _hand(text: str) -> str:
    """From each suit's letter and then its cards, the suits in any order, to PBN's spelling."""
    if text[:1] not in _SUIT_LETTERS or "." in text:
        raise Unreadable("formats.unreadable.lin_deal", text=text[:90])
    holdings = [""] * len(SUITS)
    for letter, ranks in _HOLDING.findall(text):
        holdings[_SUIT_LETTERS.index(letter) % 4] += ranks
    return "".join(".".join(holdings).split())


def _with_spots(hands: list[str]) -> list[str]:
    """Each x becomes the lowest spot card of its suit that nobody holds, to one hand after another."""
    suits = [list(suit) for suit in zip(*(hand.split(".") for hand in hands), strict=True)]
    for holdings in suits:
        turns = sorted((turn, at) for at, holding in enumerate(holdings) for turn in range(min(holding.count("X"), 8)))
        free = [rank for rank in "23456789" if rank not in "".join(holdings)]
        for (_, at), rank in zip(turns, free, strict=False):
            holdings[at] = holdings[at].replace("X", rank, 1)
    if any("X" in "".join(holdings) for holdings in suits):
        raise Impossible("formats.too_many_spots")
    return [".".join(hand) for hand in zip(*suits, strict=True)]


def _moves(draft: Draft, pairs: list[Pair]) -> None:
    cards: list[Card | None] = []
    readable = True
    for key, value, line in pairs:
        if key == "pc":
            if value in _CARDS or value.strip():
                cards.append(_CARDS.get(value) or draft.parsed(Card.parse, value.strip(), "Play", line))
                draft.card_lines.append(line)
                draft.claim = None  # Play that goes on after a claim shows that it was refused.
        elif key in ("nt", "at"):
            if value.strip():
                draft.chat.append(Chat(len(draft.calls) + len(cards), value.strip()))
        elif key == "mc":
            draft.lines["Claim"] = line
            draft.claim = draft.parsed(claimed_tricks, value.strip(), "Claim")
        elif key in ("ub", "up"):  # A teacher takes back calls, or cards.
            count = int(value) if re.fullmatch("[0-9]{1,3}", value) else 1
            moves, lines = (draft.calls, draft.call_lines) if key == "ub" else (cards, draft.card_lines)
            kept = max(0, len(lines) - count)
            del moves[kept:], lines[kept:]
        elif key == "mb":
            readable = _calls(draft, value, line, readable)
        elif readable and draft.calls:
            last = draft.calls[-1]
            draft.calls[-1] = Move(last.seat, last.action, alert=last.alert, note=value.strip())
    draft.close_auction()
    _play(draft, cards)


def _calls(draft: Draft, text: str, line: int, readable: bool) -> bool:
    """Older files put a whole auction in one pair. From a call that cannot be read, the rest are kept as comments."""
    calls = draft.calls
    seat = calls[-1].seat.lho if calls else draft.due_dealer() or Seat.SOUTH
    draft.dealer = draft.dealer if calls else seat
    words = _CALL.findall(text.upper().replace("?", ""))
    for at, word in enumerate(words):
        if not readable:
            draft.comment("Result", f"Auction: {' '.join(words[at:])}")
            break
        if word == "!":
            calls[-1:] = [Move(move.seat, move.action, alert=True, note=move.note) for move in calls[-1:]]
            continue
        call = draft.parsed(Call.parse, word, "Auction", line)
        if call is None:
            readable = False
            continue
        calls.append(plain_move(seat, call))
        draft.call_lines.append(line)
        seat = seat.lho
    return readable


def _led_by(deal: Layout, trick: list[Card | None]) -> Seat | None:
    """The seat from which, going clockwise, each card is in its player's hand."""
    holders = [card and deal.holder(card) for card in trick]
    first = holders[0]
    return first if first and all(holder in (first.after(at), None) for at, holder in enumerate(holders)) else None


def _play(draft: Draft, cards: list[Card | None]) -> None:
    """LIN does not say who plays a card. A lead that is in another hand than the one due is a lead out of turn."""
    leader, deal, trump = draft.leader, draft.deal, draft.trump.suit if draft.trump else None
    for at in range(0, len(cards), 4):
        lead = cards[at]
        if deal and lead and not (leader and lead in deal[leader]):
            leader = _led_by(deal, cards[at : at + 4]) or leader
        if leader is None:
            draft.fault("no_leader", draft.card_lines[0])
            return
        trick = list(map(plain_move, leader.clockwise(), cards[at : at + 4], strict=False))
        draft.cards += trick
        leader = winner(trick, trump)
