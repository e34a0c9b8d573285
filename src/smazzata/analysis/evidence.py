"""Evidence for the director on a claim or a revoke.

It informs the judgement of Laws 64C, 70 and 71 and never replaces it: what is normal play, and what would have
happened at the table, are not double-dummy questions.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from smazzata.analysis.certainty import Certainty
from smazzata.analysis.position import Position
from smazzata.analysis.review import moments
from smazzata.analysis.solver import Analyst, card_values
from smazzata.analysis.stop import Stop, Stopped
from smazzata.analysis.workspace import Workspace
from smazzata.cards import PACK, SEATS, Card, Hand, Impossible, Seat, Side
from smazzata.game import Game, SeatView
from smazzata.game.log import Played, played
from smazzata.words import Message


class ClaimEvidence(NamedTuple):
    """Tricks are the claiming side's, of those left. None means that it could not be decided in the time given."""

    claimer: Seat
    claimed: int
    best_play: int | None
    """With best play by both sides."""
    holds_whatever_is_played: bool | None
    """Against best defence, even if the claiming side plays as badly as the rules allow."""
    losing_line: tuple[Played, ...]
    """If it doesn't hold: a play that ends as the opponents win one trick too many."""
    needs_no_guess: bool | None

    @property
    def messages(self) -> list[Message]:
        answers = {True: "yes", False: "no", None: "undecided"}
        best_play = "undecided" if self.best_play is None else "short" if self.best_play < self.claimed else "enough"
        line = [Message("analysis.claim.card", seat=made.seat, card=made.card) for made in self.losing_line]
        return [
            Message(f"analysis.claim.best_play.{best_play}", side=self.claimer.side, count=self.best_play),
            Message(f"analysis.claim.whatever.{answers[self.holds_whatever_is_played]}", line=line),
            Message(f"analysis.claim.no_guess.{answers[self.needs_no_guess]}"),
        ]


def claim_evidence(
    game: Game, claimer: Seat | None = None, tricks: int | None = None, *, seconds: float = 1.0
) -> ClaimEvidence:
    """On the claim that is pending, or on any other that is named. The time limit starts once the solver is loaded."""
    position = Position.of(game)
    claimer, tricks = _claim(game.view(None), claimer, tricks)
    best_play = line = None
    with Workspace.borrowed(None) as workspace, Stop.after(seconds / 2) as stop, suppress(Stopped):
        workspace.restart(stop)
        deadline = time.monotonic() + seconds
        best_play = Analyst(workspace, claimer.side).tricks(position)
        line = _line_with_one_slip(workspace, position, claimer.side, tricks)
        line = line or _any_losing_line(workspace, position, claimer.side, tricks, stop)
    if best_play is not None and best_play < tricks:
        no_guess: bool | None = False
    else:
        no_guess = needs_no_guess(game.view(claimer), claimer, tricks, seconds=deadline - time.monotonic())
    holds = None if line is None else not line
    return ClaimEvidence(claimer, tricks, best_play, holds, tuple(_with_seats(position, line or [])), no_guess)


def needs_no_guess(
    view: SeatView, claimer: Seat | None = None, tricks: int | None = None, *, seconds: float = 1.0
) -> bool | None:
    """Whether one plan makes the tricks however the cards that the claimer cannot see may lie; None if undecided.

    The claimer knows who has shown out of what. A defender gets no help from partner. The view must show the
    claimer's hand, as it does once a claim is made; before dummy is spread, nothing is decided.
    """
    claimer, tricks = _claim(view, claimer, tricks)
    assert view.contract is not None
    assert view.declarer is not None
    dummy, left = view.declarer.partner, 13 - len(view.tricks)
    leader = view.trick[0].seat if view.trick else view.tricks[-1].winner if view.tricks else view.declarer.lho
    in_rotation = all(made.seat is seat for made, seat in zip(view.trick, leader.clockwise(), strict=False))
    hands = _possible_holdings(view, claimer, dummy)
    if hands is None or not in_rotation:
        return None
    careful = (claimer, dummy) if claimer is view.declarer else (claimer,)
    with Workspace.borrowed(None) as workspace, Stop.after(seconds) as stop, suppress(Stopped):
        workspace.restart(stop)
        search = Certainty(claimer.side, careful, view.contract.strain, workspace, stop)
        return search.holds(search.situation(hands, left, tricks, leader, [made.card for made in view.trick]))
    return None


class RevokeEvidence(NamedTuple):
    """`values` has declarer's double-dummy tricks for the whole deal after each card that would have followed suit."""

    trick: int
    seat: Seat
    card: Card
    values: dict[Card, int]
    tricks: int
    """Declarer's tricks had the offender played the best of those cards."""

    @property
    def message(self) -> Message:
        return Message("analysis.revoke", trick=self.trick, seat=self.seat, card=self.card, count=self.tricks)


def revoke_evidence(game: Game, *, stop: Stop | None = None) -> tuple[RevokeEvidence, ...]:
    """For each revoke that stands in the play, what would have happened from there with best play all round."""
    found = []
    for trick, made, won, position in moments(game):
        if game.declarer and position and made.card not in position.legal_cards:
            side = game.declarer.side
            values = {card: won + tricks for card, tricks in card_values(position, side, stop=stop).items()}
            best = max if made.seat.side is side else min
            found.append(RevokeEvidence(trick, made.seat, made.card, values, best(values.values())))
    return tuple(found)


def _claim(view: SeatView, claimer: Seat | None, tricks: int | None) -> tuple[Seat, int]:
    if view.declarer is None:
        raise Impossible("analysis.impossible.no_play")
    if view.claim:
        claimer, tricks = claimer or view.claim.seat, view.claim.tricks if tricks is None else tricks
    if claimer is None or tricks is None:
        raise Impossible("analysis.impossible.no_claim")
    if tricks not in range(14 - len(view.tricks)):
        raise Impossible("game.claim_range", tricks=tricks, count=13 - len(view.tricks))
    return view.declarer if claimer is view.declarer.partner else claimer, tricks


def _possible_holdings(view: SeatView, claimer: Seat, dummy: Seat) -> tuple[int, ...] | None:
    """What each seat may hold, as far as the claimer can tell."""
    own, table = view.hands[claimer.index], view.hands[dummy.index]
    if own is None or table is None:
        return None
    unseen = (Hand.of(PACK) - own - table - Hand.of(made.card for made in view.played)).bits
    hands = dict.fromkeys(SEATS, unseen) | {claimer: own.bits, dummy: table.bits}
    left, right = (seat for seat in SEATS if seat not in (claimer, dummy))
    shown = dict(hands)
    for lead, *others in filter(None, (*(trick.cards for trick in view.tricks), view.trick)):
        for made in others:
            if made.seat in (left, right) and made.card.suit is not lead.card.suit:
                shown[made.seat] &= ~lead.card.suit.bits
    holds = {seat: 13 - sum(made.seat is seat for made in view.played) for seat in SEATS}
    adds_up = shown[left] | shown[right] == unseen and all(shown[seat].bit_count() >= holds[seat] for seat in SEATS)
    return tuple((shown if adds_up else hands).values())  # After a revoke, showing out may have meant nothing.


def _line_with_one_slip(workspace: Workspace, position: Position, side: Side, need: int) -> list[Card]:
    """The most telling way to fail: best play all round, but for at most one card. Empty if that finds none."""
    analyst, line = Analyst(workspace, side), []
    while 0 < need <= position.tricks_left:
        values = analyst.values(position)
        if position.turn.side is side:  # the best card that fails, or the best of all if none does
            chosen = max([tricks for tricks in values.values() if tricks < need] or values.values())
        else:
            chosen = min(values.values())
        line.append(min(card for card, tricks in values.items() if tricks == chosen))
        position = position.after(line[-1])
        need -= not position.trick and position.leader.side is side
    return line if need > 0 else []


def _any_losing_line(workspace: Workspace, position: Position, side: Side, need: int, stop: Stop) -> list[Card]:
    search = Certainty(side, (), position.strain, workspace, stop)
    hands = tuple(hand.bits for hand in position.layout)
    now = search.situation(hands, position.tricks_left, need, position.leader, position.trick)
    return [] if search.holds(now) else list(search.failure(now))


def _with_seats(position: Position, line: list[Card]) -> Iterator[Played]:
    for card in line:
        yield played(position.turn, card)
        position = position.after(card)
