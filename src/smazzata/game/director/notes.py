"""What the director keeps a note of: each call and card with what was wrong with it, and the matters in hand."""

from typing import Literal, NamedTuple

from smazzata.cards import Call, Card, Seat, Side
from smazzata.game.log import Called, Played
from smazzata.laws import Question
from smazzata.words import Message


class Irregularity(NamedTuple):
    """Something against the Laws, noticed or not. `event` is its index in the game's log."""

    law: str
    seat: Seat
    message: Message
    event: int


class Said(NamedTuple):
    """A call on the table, with the `faults` that have had no ruling. A changed one remembers the `first`.

    A `void` one is an inadmissible double or redouble, which never counts (Law 36C).
    """

    seat: Seat
    call: Call
    faults: tuple[str, ...] = ()
    first: Said | None = None
    void: bool = False


class Revoke(NamedTuple):
    """A card that its owner was not free to play (Law 61A). `suit` tells a repeat (Law 64B2).

    Any `telltale` card in that hand would make it a revoke, and `proof` are those that were there. Without proof, the
    only fault is that a penalty card was `owed` (Law 52). `noticed` is when attention was drawn.
    """

    suit: str
    proof: int = 0
    telltale: int = 0
    owed: int = 0
    of_penalty_card: bool = False
    established: bool = False
    noticed: str = ""


class Laid(NamedTuple):
    """A card on the table, in the trick of index `trick`, with the `fault` of turn that has had no ruling.

    An `extra` card is a player's second to a trick, and a `late` one was supplied afterwards: neither can win it.
    A `hidden` one is an extra card whose face nobody else has seen.
    """

    seat: Seat
    card: Card
    trick: int
    role: Literal["played", "extra", "late"] = "played"
    fault: str = ""
    revoke: Revoke | None = None
    hidden: bool = False


class Exposure(NamedTuple):
    seat: Seat
    card: Card
    deliberate: bool


class LaterCard(NamedTuple):
    """A card played after one that is being replaced. `ground` is the law that replaces it, and `side` is at fault.

    It is `concealed` if it is a revoke that whoever called the director could not know of.
    """

    laid: Laid
    side: Side
    ground: str
    concealed: bool
    opponent_changed: bool = False


class Matter(NamedTuple):
    """A law being applied, to the call or card at index `at`. `said` and `done` count its clauses and orders so far.

    A `routine` matter comes up by itself, so it can be put aside and will come up again until its key is `settled`.
    """

    topic: str
    facts: dict[str, str]
    at: int = 0
    about: Literal["call", "card", "exposure", "deal"] = "deal"
    cards: tuple[Card, ...] = ()
    instead: tuple[Called | Played, ...] = ()
    following: tuple[Said, ...] = ()
    routine: tuple[object, ...] = ()
    question: Question | None = None
    said: int = 0
    done: int = 0
