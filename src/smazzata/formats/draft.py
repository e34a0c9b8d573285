"""A record while it is being read: each reader puts in what it finds, and the rest is worked out here."""

from collections.abc import Callable

from smazzata.cards import Board, Contract, Layout, Seat, Strain, Vulnerability
from smazzata.formats import values
from smazzata.formats.moves import CallMove, CardMove, follow, tricks_won
from smazzata.formats.problem import MAX_PROBLEMS, Problem, Source
from smazzata.formats.record import Chat, Record
from smazzata.formats.table import Table
from smazzata.formats.text import MAX_RECORD
from smazzata.words import Message, SmazzataError

FACTS = frozenset(("Board", "Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Result"))
"""The tags that become a record's own fields."""
RESERVED = FACTS | {"Auction", "Play", "Note"}
"""The names that none of a record's other tags can have."""

MAX_MOVES = 1000
"""Of calls, and of cards. The longest legal auction has 319 calls."""
MAX_SHARED = 1000
"""Characters, in a text that is given once for many records. It is written out again with each."""

_LAWS = {"cards.impossible.in_two_hands": "1A", "cards.impossible.twice_in_hand": "1A", "cards.impossible.level": "38A"}
_TRUMPS = {str(strain): strain for strain in Strain}


class Draft:
    """Call `state`, fill in `calls`, call `close_auction`, fill in `cards`, and `finish`."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}
        self.number: int | None = None
        self.dealer: Seat | None = None
        self.vulnerability: Vulnerability | None = None
        self.deal: Layout | None = None
        self.contract: Contract | None = None
        self.declarer: Seat | None = None
        self.ending: Strain | None = None
        self.trump: Strain | None = None
        self.leader: Seat | None = None
        self.claim: int | None = None
        self.passed_out = self.swapped = self.unfinished = False
        self.result = ""
        self.calls: list[CallMove] = []
        self.cards: list[CardMove] = []
        self.call_lines: list[int] = []
        self.card_lines: list[int] = []
        self.tags: dict[str, str] = {}
        self.tables: dict[str, Table] = {}
        self.comments: dict[str, list[str]] = {}
        self.chat: list[Chat] = []
        self.faults: list[Problem] = []

    @staticmethod
    def refused(line: int, code: str = "too_long", limit: int = MAX_RECORD >> 20) -> Record:
        """What stands in the place of a record that is past a limit."""
        draft = Draft(line)
        draft.fault(code, line, limit=limit)
        return draft.finish()

    def report(self, problem: Problem) -> None:
        if len(self.faults) <= MAX_PROBLEMS:  # One more than are listed shows that there are more.
            self.faults.append(problem)

    def fault(self, code: str, line: int, /, **fields: object) -> None:
        self.report(Problem(Message(f"formats.{code}", **fields), line))

    def shared(self, tag: str, text: str) -> str:
        """A value that comes from an earlier record or a header, unless it is past the limit."""
        if len(tag) + len(text) <= MAX_SHARED:
            return text
        self.fault("long_shared", self.line, tag=tag[:40], limit=MAX_SHARED)
        return ""

    def comment(self, tag: str, *texts: str) -> None:
        self.comments.setdefault(tag, []).extend(texts)

    def parsed[T](self, parse: Callable[[str], T], text: str, tag: str, line: int | None = None) -> T | None:
        """What cannot be read is a fault, and is kept as a comment so that converting does not lose it."""
        if text in values.UNKNOWN:
            return None
        try:
            return parse(text)
        except SmazzataError as error:
            self.report(Problem.of(error, line or self.lines.get(tag, self.line), _LAWS.get(error.code)))
            self.comment(tag if tag in FACTS else "Result", f"{tag}: {text}")
            return None

    def state(self, facts: dict[str, str]) -> None:
        """Take those of the `FACTS` that are given, in PBN's spellings."""
        self.number = self.parsed(values.board_number, facts.get("Board", ""), "Board")
        self.dealer = self.parsed(Seat.parse, facts.get("Dealer", ""), "Dealer")
        self.vulnerability = self.parsed(Vulnerability.parse, facts.get("Vulnerable", ""), "Vulnerable")
        self.deal = self.parsed(values.deal_of, facts.get("Deal", ""), "Deal")
        declarer, contract = facts.get("Declarer", ""), facts.get("Contract", "").upper()
        self.swapped = declarer.startswith("^")
        self.declarer = None if declarer == "-" else self.parsed(Seat.parse, declarer.removeprefix("^"), "Declarer")
        self.passed_out, self.ending = contract in values.PASSED_OUT, _TRUMPS.get(contract)
        if not (self.passed_out or self.ending or contract == "-"):
            self.contract = self.parsed(values.contract_of, facts.get("Contract", ""), "Contract")
        self.result = facts.get("Result", "")

    def due_dealer(self) -> Seat | None:
        return self.dealer or (Board.dealer_of(self.number) if self.number else None)

    def close_auction(self) -> None:
        """Find the trumps and the opening leader: from a whole auction, or else from the contract as stated."""
        self.dealer = self.due_dealer()
        contract, declarer = self.contract, self.declarer
        auction = follow(self.dealer, self.calls)[0] if self.dealer and self.calls and not self._stated() else None
        if auction is not None and auction.is_over:
            contract, declarer = auction.contract, auction.declarer
            if declarer and self.swapped and declarer.partner is self.declarer:
                declarer = self.declarer
            if not (self.contract or self.passed_out):
                self.contract, self.passed_out = contract, contract is None
            self.declarer = self.declarer or declarer
        self.trump = contract.strain if contract else self.ending
        self.leader = declarer.lho if declarer else None

    def _stated(self) -> bool:
        """Whether the auction can add nothing to the contract and declarer as stated."""
        if self.contract is None or self.declarer is None:
            return False
        last = next((move for move in reversed(self.calls) if move.action.level), None)
        return last is not None and last.action.strain is self.contract.strain and last.seat.side is self.declarer.side

    def finish(self) -> Record:
        while self.cards and self.cards[-1].action is None and self.cards[-1] == self.cards[-1].bare:
            self.cards.pop()
        if max(len(self.calls), len(self.cards)) > MAX_MOVES:
            self.fault("too_many_moves", self.line, limit=MAX_MOVES)
            del self.calls[MAX_MOVES:], self.cards[MAX_MOVES:]
        tricks = self._tricks()
        return Record(
            number=self.number,
            dealer=self.dealer,
            vulnerability=self.vulnerability or (Vulnerability.of_board(self.number) if self.number else None),
            deal=self.deal,
            calls=tuple(self.calls),
            cards=tuple(self.cards),
            contract=self.contract,
            passed_out=self.passed_out,
            ending=self.ending,
            declarer=None if self.passed_out else self.declarer,
            swapped=self.swapped and self.declarer is not None and not self.passed_out,
            tricks=tricks,
            adjusted=tricks is not None and self.result.startswith("^"),
            unfinished=self.unfinished,
            claim=self.claim,
            tags=self.tags,
            tables=self.tables,
            comments={tag: tuple(texts) for tag, texts in self.comments.items()},
            chat=tuple(self.chat),
            faults=tuple(self.faults),
            source=Source(self.line, self.lines, self.call_lines, self.card_lines),
        )

    def _tricks(self) -> int | None:
        contract, declarer, text = self.contract, self.declarer, self.result.removeprefix("^")
        stated = None
        if text.strip("-"):
            stated = self.parsed(lambda text: values.declarers_tricks(text, contract, declarer), text, "Result")
        if self.passed_out:
            if stated:  # Many programs write a result of 0, and a declarer, for a deal that was passed out.
                self.fault("passed_out_result", self.lines.get("Result", self.line))
            return None
        if stated is not None or self.claim is not None:
            return self.claim if stated is None else stated
        return tricks_won(self.cards, declarer, self.trump)
