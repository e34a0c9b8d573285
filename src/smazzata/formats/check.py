"""Replay a record through the engine's auction and play, and compare what comes out with what it states."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smazzata.cards import SEATS, Card, Contract, Deal, Hand, Impossible, Layout, Seat, Side, Vulnerability
from smazzata.formats import values
from smazzata.formats.moves import INSUFFICIENT, LEAD, REVOKE, SKIPPED, at_turn
from smazzata.formats.problem import MAX_PROBLEMS, Problem
from smazzata.formats.record import Record
from smazzata.formats.replay import endings, played_out
from smazzata.formats.table import Table
from smazzata.game import Auction, Game
from smazzata.game.log import played
from smazzata.game.play import Play
from smazzata.scoring import Result
from smazzata.words import Message, SmazzataError

_NOT_DUPLICATE = re.compile("rubber|chicago|oldmp", re.IGNORECASE)
_OPTIMUM = re.compile(r"(?=.*(?:[NESW]\b|\b[NESW])).*[0-9]|.*PASS|[0?-]?$", re.IGNORECASE)
"""Programs write par in many ways, such as `EW 2C; -90`. It takes a number and whose it is."""
_MOST_TRANSFERRED = 2
"""Tricks for one revoke (Law 64A1)."""


class Findings(NamedTuple):
    problems: tuple[Problem, ...]
    irregularities: tuple[Problem, ...]


def examine(record: Record) -> Findings:
    examination = _Examination(record)
    problems = sorted(examination.problems, key=lambda problem: problem.line or 0)
    if len(problems) > MAX_PROBLEMS:
        more = Message("formats.more_problems", limit=MAX_PROBLEMS)
        problems[MAX_PROBLEMS:] = [Problem(more, problems[MAX_PROBLEMS].line)]
    return Findings(tuple(problems), tuple(examination.irregularities))


class _Examination:
    def __init__(self, record: Record) -> None:
        self.record, self.source = record, record.source
        self.problems = list(record.faults)
        self.irregularities: list[Problem] = []
        self.revokes: list[int | None] = []
        """The line of each."""
        self.declarer = record.declarer
        """The one who played the cards: a whole auction knows better than the tag."""
        sound = self._deal()
        agreed = self._auction()
        play = self._play() if sound else None
        if agreed:
            self._tricks(play)
        self._points()
        self._rubber()
        for name, table in record.tables.items():
            self._table(name, table)

    def _report(
        self, code: str, line: int | None, law: str | None, /, declared: bool = False, **fields: object
    ) -> None:
        found = self.irregularities if declared else self.problems
        if len(found) <= MAX_PROBLEMS:
            found.append(Problem(Message(f"formats.{code}", **fields), line, law))

    def _deal(self) -> bool:
        """Each hand that is given has thirteen cards; or, in an end position, as many as the others."""
        deal, record = self.record.deal, self.record
        if deal is None or isinstance(deal, Deal):
            return True
        sizes = {seat: len(deal[seat]) for seat in SEATS if deal[seat]}
        if len(set(sizes.values())) == 1 and max(sizes.values()) <= 13 and (record.ending or not record.calls):
            return True
        wrong = {seat: size for seat, size in sizes.items() if size != 13}
        for seat, size in wrong.items():
            error = Impossible("cards.impossible.hand_size", seat=seat, count=size)
            self.problems.append(Problem.of(error, self.source.of_tag("Deal"), "13" if size > 13 else "14"))
        return not wrong

    def _auction(self) -> bool:
        """Whether the auction agrees with the contract and declarer as stated."""
        record = self.record
        if record.followed is None:
            return True
        auction, irregular = record.followed
        for index, before in irregular:
            self._irregular_call(index, before)
        if not auction.is_over:
            return self._unfinished_auction(auction)
        line, contract, declarer = self.source.of_tag("Contract"), auction.contract, auction.declarer
        self.declarer = declarer.partner if declarer and record.swapped else declarer
        if contract != record.contract:
            self._report("contract", line, "22", stated=record.contract or "Pass", bid=contract or "Pass")
            return False
        line = self.source.of_tag("Declarer")
        if declarer is not None and record.declarer is not self.declarer:
            self.declarer = declarer
            self._report(
                "not_swapped" if record.swapped else "declarer", line, "22", stated=record.declarer, seat=declarer
            )
            return False
        if record.swapped:
            self._report("swapped", line, "54A", declared=True, seat=record.declarer, bidder=declarer)
        return True

    def _unfinished_auction(self, auction: Auction) -> bool:
        record = self.record
        if auction.bid and (
            record.passed_out or (record.contract and record.contract.bid.index < auction.bid.call.index)
        ):
            line = self.source.of_tag("Contract")
            self._report("contract_too_low", line, "22", stated=record.contract or "Pass", bid=auction.bid.call)
            return False
        return True

    def _irregular_call(self, index: int, before: Auction) -> None:
        move, line = self.record.calls[index], self.source.of_call(index)
        seat, call = move.seat, move.action
        if before.turn is not None and seat is not before.turn:
            self._report("call_out_of_turn", line, "29A", SKIPPED in move.marks, seat=seat, call=call, due=before.turn)
        before = before if before.is_over else at_turn(before, seat)
        if call in before.legal_calls():
            if INSUFFICIENT in move.marks:
                self._report("not_insufficient", line, "18C", seat=seat, call=call)
        elif INSUFFICIENT in move.marks and 0 < call.level <= 7 and before.bid and before.turn:
            self._report("insufficient", line, "27A1", declared=True, seat=seat, call=call, last=before.bid.call)
        else:
            refusal = Problem.of(before.refusal(call), line)
            self._report("illegal_call", line, refusal.law, seat=seat, call=call, why=refusal.message)

    def _play(self) -> Play | None:
        """The play as far as every card is known; None if a card is impossible."""
        record, cards = self.record, self.record.cards
        if not cards:
            return None
        if record.trump is None:
            self._report("play_without_contract", self.source.of_card(0), "41A")
            return None
        if record.deal is None and any(fault.line == self.source.of_tag("Deal") for fault in record.faults):
            return None
        hands = _hands(record)
        play = Play.start(hands, Contract(1, record.trump), self.declarer or cards[0].seat.rho)  # type: ignore[arg-type]
        for index, move in enumerate(cards):
            seat, card = move.seat, move.action
            if card is None:
                return play if self._held_once(index, play) else None
            if seat is not play.turn or move.marks or not card.bit & play.playable:
                if card not in play.hand(seat):
                    self._not_held(index, card, hands)
                    return None
                self._irregular_card(index, card, play)
            play = play.after(played(seat, card))
        return play

    def _held_once(self, first: int, play: Play) -> bool:
        """After a card that is not known, it is still possible to see who holds the others."""
        hands = [play.hand(seat).bits for seat in SEATS]
        for index, move in enumerate(self.record.cards[first:], first):
            if move.action is None:
                continue
            if not move.action.bit & hands[move.seat.index]:
                self._not_held(index, move.action, _hands(self.record))
                return False
            hands[move.seat.index] ^= move.action.bit
            if REVOKE in move.marks:
                self.revokes.append(self.source.of_card(index))
                line, trick = self.source.of_card(index), index // 4 + 1
                self._report("revoke_marked", line, "61A", declared=True, seat=move.seat, card=move.action, trick=trick)
        return True

    def _not_held(self, index: int, card: Card, hands: Layout) -> None:
        seat = self.record.cards[index].seat
        code = "played_twice" if card in hands[seat] else "not_held"
        law = "44B" if index % 4 else "44A"
        self._report(code, self.source.of_card(index), law, seat=seat, card=card, trick=index // 4 + 1)

    def _irregular_card(self, index: int, card: Card, play: Play) -> None:
        move, line = self.record.cards[index], self.source.of_card(index)
        who = {"seat": move.seat, "card": card, "trick": index // 4 + 1}
        if not index and self.declarer is not self.record.declarer and move.seat.rho is self.record.declarer:
            return  # The lead bears out the stated declarer, whose difference from the auction is reported.
        if not play.trick and play.turn is not None and move.seat is not play.turn:
            law = "53A" if index else "54B" if move.seat is play.turn.partner else "55A"
            self._report("lead_out_of_turn", line, law, LEAD in move.marks, due=play.turn, **who)
        elif LEAD in move.marks:
            self._report("not_out_of_turn", line, "44G" if index else "41A", False, **who)
        if play.trick and not card.bit & play.playable:
            self.revokes.append(self.source.of_card(index))
            self._report("revoke", line, "61A", REVOKE in move.marks, suit=play.trick[0].card.suit, **who)
        elif REVOKE in move.marks and (
            not play.trick or card.suit is play.trick[0].card.suit or self._knows(move.seat)
        ):
            self._report("no_revoke", line, "61A", False, **who)
        elif REVOKE in move.marks:
            self.revokes.append(self.source.of_card(index))
            self._report("revoke_marked", line, "61A", True, **who)

    def _knows(self, seat: Seat) -> bool:
        return self.record.deal is not None and bool(self.record.deal[seat])

    def _tricks(self, play: Play | None) -> None:
        record, tricks = self.record, self.record.tricks
        line = self.source.tags.get("Result") or self.source.of_tag("Claim")
        if tricks is None:
            return
        if self.revokes and play is not None and not record.unfinished:
            self._transfer(play, tricks, line)
        elif record.adjusted:
            self._report("adjusted", line, "79A", declared=True, tricks=tricks)
        elif record.claim not in (None, tricks):
            self._report("claim", self.source.of_tag("Claim"), "79A", claim=record.claim, tricks=tricks)
        elif play is not None and tricks not in (left := self._within_reach(play)):
            if len(left) == 1:
                self._report("tricks", line, "79A", tricks=tricks, won=left[0])
            else:
                self._report("tricks_range", line, "79A", tricks=tricks, least=left[0], most=left[-1])

    def _within_reach(self, play: Play, transferred: int = 0) -> range:
        """The totals that declarer can still end with, if so many tricks may change sides."""
        if self.declarer is None:
            return range(14)
        won = play.won(self.declarer.side)
        return range(max(0, won - transferred), min(13, won + 13 - len(play.tricks) + transferred) + 1)

    def _transfer(self, play: Play, tricks: int, line: int | None) -> None:
        """After a revoke the result may be the tricks won, if nobody noticed in time, or what Law 64 makes of them."""
        record = self.record
        game = played_out(record)
        ways = endings(game, record) if game else []
        if record.claim is not None and record.claim != tricks:
            ways = [way for way in ways if way.at_table.tricks == record.claim]
        as_won = [way for way in ways if way.at_table.tricks == tricks and not record.adjusted]
        as_ruled = [way for way in ways if way.ruled and way.ruled.tricks == tricks]
        at_table, ruled = next(iter(as_ruled or as_won), (None, None))
        if at_table and ruled and not (as_won and as_ruled and as_won != as_ruled):
            code = "none" if ruled.tricks == at_table.tricks else "made" if as_ruled else "due"
            law, why = _ruling(ruled)
            fields = {"won": at_table.tricks, "ruled": ruled.tricks, "why": why}
            self._report(f"transfer.{code}", self.revokes[-1], law, True, **fields)
        elif record.adjusted:
            self._report("adjusted", line, "79A", declared=True, tricks=tricks)
        else:
            is_ruled = not at_table and ways and all(way.ruled for way in ways)
            reach = self._within_reach(play, _MOST_TRANSFERRED * len(self.revokes))
            possible = {game.tricks for way in ways for game in way if game} if is_ruled else set(reach)
            if tricks in possible:
                self._report("transfer.unknown", self.revokes[-1], "64A", declared=True, tricks=tricks)
                return
            self._report("transfer.neither", line, "64A", tricks=tricks, least=min(possible), most=max(possible))

    def _points(self) -> None:
        record = self.record
        for name in filter(record.tags.__contains__, values.POINTS):
            text = record.tags[name]
            if text not in (*values.UNKNOWN, "-") and values.by_side(text, values.POINTS[name]) is None:
                self._report("unreadable.points", self.source.of_tag(name), None, tag=name, text=text[:40])
        if "OptimumScore" in record.tags and not _OPTIMUM.match(text := record.tags["OptimumScore"]):
            line = self.source.of_tag("OptimumScore")
            self._report("unreadable.points", line, None, tag="OptimumScore", text=text[:40])
        if "Score" not in record.tags or _NOT_DUPLICATE.search(record.tags.get("Scoring", "")):
            return
        score = record.score_ns
        for published in values.scores_ns(record.tags["Score"], record.declarer):
            if published != score and record.result is not None:
                self._report("score", self.source.of_tag("Score"), "77", published=published, score=score)
                return

    def _rubber(self) -> None:
        """A side is vulnerable once it has won a game, which is 100 points below the line."""
        if text := self.record.tags.get("ScoreRubberHistory"):
            history = re.findall(r"(NS|EW)[0-9 ]*/([0-9 ]*)", text)
            won = [Side(side) for side, below in history if re.search("[1-9][0-9]{2}", below)]
            if history and self.record.vulnerability not in (None, Vulnerability.of(*won)):
                self._report("rubber", self.source.of_tag("ScoreRubberHistory"), None)

    def _table(self, name: str, table: Table) -> None:
        line, width = self.source.of_tag(name), len(table.headings)
        if name.endswith("Table") and table.cells and (not width or len(table.cells) % width):
            self._report("table_cells", line, None, tag=name, cells=len(table.cells), columns=width)
            return
        for heading in _out_of_order(table):
            self._report("table_order", line, None, tag=name, text=heading[:40])
        if name == "ScoreTable" and self.record.vulnerability:
            for number, row in enumerate(table.rows, 1):
                if scores := _row_scores(row, self.record.vulnerability):
                    self._report("table_score", line, "77", row=number, published=scores[0], score=scores[1])


def _ruling(game: Game) -> tuple[str, Message]:
    """What the director says of the revokes, and the paragraph that decides it."""
    clauses = [said for said in game.rulings if said.law.startswith(("64A", "64B"))]
    why = Message("formats.transfer.no_ruling")
    for at, clause in enumerate(clauses):
        why = Message("formats.transfer.sentences", first=why, second=clause.message) if at else clause.message
    return clauses[0].law if clauses else "64", why


def _hands(record: Record) -> Layout:
    """A hand that is not given holds the cards that it plays, unless another does."""
    given = [hand.bits for hand in record.deal.hands] if record.deal else [0] * 4
    if record.deal and all(given):
        return record.deal
    hands, taken = given.copy(), sum(given)
    for move in record.cards:
        if move.action and not (given[move.seat.index] or move.action.bit & taken):
            hands[move.seat.index] |= move.action.bit
            taken |= move.action.bit
    return Layout(tuple(map(Hand, hands)))


def _out_of_order(table: Table) -> Iterator[str]:
    """A + before a column's name says that its numbers fall, and a - that they rise."""
    headings = table.headings
    for at, heading in enumerate(headings):
        if heading.startswith(("+", "-")):
            cells = table.cells[at :: len(headings)]
            numbers = [float(cell) for cell in cells if re.fullmatch(r"[+-]?[0-9]+(\.[0-9]*)?", cell)]
            if numbers != sorted(numbers, reverse=heading[0] == "+"):
                yield table.columns[at]


def _row_scores(row: dict[str, str], vulnerability: Vulnerability) -> tuple[int, int] | None:
    """North-South's published score and the true one, if a line of a traveller has a result and they differ."""
    points = [(row.get(column, ""), sign) for column, sign in (("Score_NS", 1), ("Score_EW", -1))]
    published = [sign * int(text) for text, sign in points if re.fullmatch("[+-]?[0-9]{1,6}", text) and int(text)]
    try:
        contract, declarer = values.contract_of(row.get("Contract", "")), Seat.parse(row.get("Declarer", ""))
        score = Result(contract, declarer, contract.parse_tricks(row.get("Result", ""))).score_ns(vulnerability)
    except SmazzataError:  # A pass-out, an average or a director's ruling: there is nothing to work out.
        return None
    return next(((given, score) for given in published if given != score), None)
