"""What is known of one board at one table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from smazzata.cards import Board, Contract, Impossible, Layout, Seat, Strain, Vulnerability
from smazzata.cards.drawn import Drawn
from smazzata.formats.moves import CallMove, CardMove, follow, tricks_won
from smazzata.formats.problem import Problem, Source
from smazzata.formats.table import Table
from smazzata.formats.values import ADJUDICATED, PLAYERS, scores_ns
from smazzata.game import Auction, Game
from smazzata.scoring import Result
from smazzata.words import Language
lazy from smazzata.cards.diagram import Diagram
lazy from smazzata.formats.check import Findings, examine
lazy from smazzata.formats.diagram import of_record
lazy from smazzata.formats.recording import record_of
lazy from smazzata.formats.replay import replayed
lazy from smazzata.formats.spreadsheet import row_of


class Chat(NamedTuple):
    """Something said at the table or by a commentator, `after` that many calls and cards."""

    after: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Record(Drawn):
    """Whatever is not known is None or empty.

    The contract, declarer and tricks are as the file states them, or else as they follow from the calls and cards;
    `problems` says where the two disagree.
    """

    number: int | None = None
    dealer: Seat | None = None
    vulnerability: Vulnerability | None = None
    deal: Layout | None = None
    """A `Deal` when it is whole."""
    calls: tuple[CallMove, ...] = ()
    cards: tuple[CardMove, ...] = ()
    """In the order played."""
    contract: Contract | None = None
    passed_out: bool = False
    ending: Strain | None = None
    """The trumps of an end position, which has no contract."""
    declarer: Seat | None = None
    swapped: bool = False
    """`declarer` should have been dummy (Law 54A)."""
    tricks: int | None = None
    """Declarer's, as scored."""
    adjusted: bool = False
    """The file declares that `tricks` are not those won in play."""
    unfinished: bool = False
    """The game was saved to be continued."""
    claim: int | None = field(default=None, compare=False)
    """Declarer's tricks in all, by a claim. PBN has no word for it: there the play just stops, and `tricks` tells."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """The other tags, by their PBN names: Event, North, Room, Score..."""
    tables: Mapping[str, Table] = field(default_factory=dict)
    comments: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By the tag that they follow: "" is before the first, and "%" holds the lines meant for other programs."""
    chat: tuple[Chat, ...] = ()
    faults: tuple[Problem, ...] = field(default=(), compare=False)
    """Those of the `problems` that reading met."""
    source: Source = field(default=Source(), compare=False)

    @staticmethod
    def of(
        what: Record | Game | Board,
        *,
        players: Mapping[Seat, str] | None = None,
        tags: Mapping[str, str] | None = None,
        language: Language = "en",
    ) -> Record:
        """The record of a game, finished or not, or of a board. Any rulings become comments in that `language`."""
        if isinstance(what, Record):
            record = what
        elif isinstance(what, Board):
            record = Record(number=what.number, dealer=what.dealer, vulnerability=what.vulnerability, deal=what.deal)
        elif isinstance(what, Game):
            record = record_of(what, language)
        else:
            raise TypeError(f"a record is made of a Game or a Board, not {what!r}")
        if players:
            record = record.with_tags(**{PLAYERS[seat]: name for seat, name in players.items()})
        return record.with_tags(**tags) if tags else record

    def with_tags(self, **tags: str) -> Record:
        return replace(self, tags={**self.tags, **tags})

    def with_tables(self, **tables: Table) -> Record:
        return replace(self, tables={**self.tables, **tables})

    @property
    def line(self) -> int | None:
        return self.source.line

    @property
    def players(self) -> dict[Seat, str]:
        return {seat: self.tags[name] for seat, name in PLAYERS.items() if self.tags.get(name)}

    @property
    def moves(self) -> tuple[CallMove | CardMove, ...]:
        """The calls and then the cards."""
        return (*self.calls, *self.cards)

    @property
    def room(self) -> str | None:
        """In a team match, "Open" or "Closed"."""
        room = self.tags.get("Room", "").capitalize()
        return room if room in ("Open", "Closed") else None

    @property
    def result(self) -> Result | None:
        """None where it is not known, or the director gave a score in its place."""
        if self.tags.get("Termination") == ADJUDICATED:
            return None
        if self.passed_out:
            return Result()
        if self.contract is None or self.declarer is None or self.tricks is None or self.unfinished:
            return None
        return Result(self.contract, self.declarer, self.tricks)

    @property
    def published_score_ns(self) -> int | None:
        """North-South's score, by the Score tag."""
        return next(iter(scores_ns(self.tags.get("Score", ""), self.declarer)), None)

    @property
    def score_ns(self) -> int | None:
        """North-South's duplicate score for the result; failing that, the published one."""
        result = self.result
        if result is None or (self.vulnerability is None and not self.passed_out):
            return self.published_score_ns
        return result.score_ns(self.vulnerability or Vulnerability.NONE)

    @property
    def auction(self) -> Auction | None:
        """The calls, as far as they can stand."""
        return self.followed[0] if self.followed else None

    @cached_property
    def followed(self) -> tuple[Auction, list[tuple[int, Auction]]] | None:
        """The auction and its irregular calls, worked out once for the score and the check."""
        return follow(self.dealer, self.calls) if self.dealer and self.calls else None

    @property
    def trump(self) -> Strain | None:
        """The strain in which the cards were played: a whole auction knows better than a Contract tag."""
        auction = self.auction
        contract = auction.contract if auction is not None and auction.is_over else self.contract
        return contract.strain if contract else self.ending

    @property
    def tricks_played(self) -> int | None:
        """Declarer's tricks by the cards alone, where all 52 are known."""
        return tricks_won(self.cards, self.declarer, self.trump)

    @cached_property
    def board(self) -> Board | None:
        """None unless the whole deal is known, or three of its hands. A board with no number is board 1."""
        try:
            deal = self.deal.completed() if self.deal else None
        except Impossible:
            return None
        return Board(self.number or 1, deal, self.dealer, self.vulnerability) if deal else None

    @cached_property
    def game(self) -> Game | None:
        """The calls, cards and claim replayed, as far as they can be. None without a `board`.

        Where the record has a contract and no auction, the game has the shortest auction that reaches it.
        """
        return replayed(self)

    @property
    def problems(self) -> tuple[Problem, ...]:
        """All that is unreadable, impossible, illegal or contradictory, in the order of the file."""
        return self._findings.problems

    @property
    def irregularities(self) -> tuple[Problem, ...]:
        """What went wrong at the table, by the file's own account. These are no fault of the record."""
        return self._findings.irregularities

    @cached_property
    def _findings(self) -> Findings:
        return examine(self)

    def summary(self) -> dict[str, Any]:
        """The board and its result, in PBN's spellings."""
        return {
            "board": self.number,
            "deal": str(self.deal) if self.deal else None,
            "contract": "Pass" if self.passed_out else str(self.contract) if self.contract else None,
            "declarer": str(self.declarer) if self.declarer else None,
            "tricks": self.tricks,
            "score_ns": self.score_ns,
        }

    def row(self) -> dict[str, str | int | None]:
        """The columns of a CSV file, as plain values: `pandas.DataFrame(map(Record.row, records))`."""
        return row_of(self)

    def _drawn(self, language: Language) -> Diagram:
        return of_record(self, language)

    def __repr__(self) -> str:
        known = ", ".join(f"{name} {value}" for name, value in self.summary().items() if value is not None)
        return f"<Record: {known}>"
