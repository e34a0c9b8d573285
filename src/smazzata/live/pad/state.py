"""A pad holds only what was written on it. Every figure is worked out afresh, so a correction needs no arithmetic."""

from collections.abc import Set
from dataclasses import dataclass, replace
from functools import cached_property

from smazzata.cards import SEATS, Impossible, Seat
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.pad import commands as c
from smazzata.scoring import Chicago, Result, Rubber, Sheet

MAX_MATCHES = 200
MAX_DEALS = 100


@dataclass(frozen=True)
class Match:
    """One rubber or Chicago. `edition` counts the changes to its deals."""

    terms: c.Terms
    results: tuple[Result, ...] = ()
    stopped: bool = False
    edition: int = 0

    @cached_property
    def sheets(self) -> tuple[Sheet, ...]:
        """The sheet before each deal, and after the last that counts: a correction can bring the end forward."""
        terms = self.terms
        chicago = Chicago(terms.first_dealer, terms.carry, terms.dealer_vulnerable)
        sheets: list[Sheet] = [Rubber(terms.first_dealer) if terms.form == "rubber" else chicago]
        for result in self.results:
            if not sheets[-1].is_over:
                sheets.append(sheets[-1].after(result))
        return tuple(sheets)

    @cached_property
    def sheet(self) -> Sheet:
        last = self.sheets[-1]
        return last.stop() if self.stopped and isinstance(last, Rubber) else last

    @property
    def is_over(self) -> bool:
        return self.stopped or self.sheet.is_over

    @property
    def surplus(self) -> tuple[Result, ...]:
        """The deals written after the end. They are kept, and count again if the correction is taken back."""
        return self.results[len(self.sheet.results) :]

    @property
    def next_dealer(self) -> Seat:
        return self.terms.first_dealer.after(self.sheet.number - 1)

    def won_by(self, player: int) -> int:
        """What this player's side scored, less what the other side did."""
        side = SEATS[self.terms.seating.index(player)].side
        return self.sheet.total(side) - self.sheet.total(side.opponents)

    def with_results(self, results: tuple[Result, ...]) -> Match:
        return replace(self, results=results, edition=self.edition + 1)


@dataclass(frozen=True)
class Pad:
    names: tuple[str, ...]
    matches: tuple[Match, ...]
    revision: int = 0

    @staticmethod
    def open(setup: c.Setup) -> Pad:
        return Pad(setup.names, (Match(setup.terms),))

    @property
    def may_rejoin(self) -> bool:
        """The last round but one no longer ends where the last begins, and nobody has played from another seat."""
        if len(self.matches) < 2:
            return False
        before, last = self.matches[-2:]
        alike = (before.terms.seating, before.terms.form) == (last.terms.seating, last.terms.form)
        fits = len(before.results) + len(last.results) <= MAX_DEALS
        return fits and ((alike and bool(before.surplus)) if before.sheets[-1].is_over else (alike or not last.results))


def check(pad: Pad, who: str, revision: int, command: c.Command, present: Set[str]) -> None:
    """Two phones may write the same deal at once. The second is told so, and it is not scored twice."""
    if isinstance(command, c.Place):
        if command.match >= len(pad.matches) or command.edition != pad.matches[command.match].edition:
            raise Stale("pad.error.stale")
        match = pad.matches[command.match]
        if command.index >= len(match.results) + isinstance(command, c.Enter):
            raise Stale("pad.error.stale")
        if isinstance(command, c.Enter) and len(match.results) >= MAX_DEALS:
            raise Forbidden("pad.error.too_many_deals", limit=MAX_DEALS)
        if isinstance(command, c.Enter) and command.index == len(match.results) and match.sheets[-1].is_over:
            raise Impossible("scoring.error.over")
    elif isinstance(command, c.Begin):
        if command.match != len(pad.matches):
            raise Stale("pad.error.stale")
        if not pad.matches[-1].is_over:
            raise Forbidden("pad.error.not_over")
        if len(pad.matches) >= MAX_MATCHES:
            raise Forbidden("pad.error.too_many_matches", limit=MAX_MATCHES)
    elif revision != pad.revision or (isinstance(command, c.Amend) and command.match >= len(pad.matches)):
        raise Stale("pad.error.stale")
    elif isinstance(command, c.Rejoin) and not pad.may_rejoin:
        raise Forbidden("live.not_now")


def after(pad: Pad, who: str, command: c.Command) -> Pad:
    matches, names = list(pad.matches), pad.names
    match command:
        case c.Enter() | c.Correct() | c.Remove():
            results = list(matches[command.match].results)
            end = command.index + (not isinstance(command, c.Enter))
            results[command.index : end] = [] if isinstance(command, c.Remove) else [command.deal.result]
            matches[command.match] = matches[command.match].with_results(tuple(results))
        case c.Stop(stopped=stopped):
            matches[-1] = replace(matches[-1], stopped=stopped)
        case c.Begin(terms=terms):
            matches[-1:] = _followed_by(matches[-1], terms)
        case c.Rejoin():
            matches[-2:] = _rejoined(*matches[-2:])
        case c.Amend(match=at, terms=terms):
            matches[at] = replace(matches[at], terms=terms, edition=matches[at].edition + 1)
            names = command.names
    return Pad(names, tuple(matches), pad.revision + 1)


def _followed_by(last: Match, terms: c.Terms) -> tuple[Match, Match]:
    """Deals played after the end begin the next rubber, if everybody stays in their seat.

    The last is marked as stopped, so that it scores as unfinished should a correction reopen it.
    """
    carried = last.surplus if terms.seating == last.terms.seating else ()
    kept = last.with_results(last.results[: len(last.results) - len(carried)])
    return replace(kept, stopped=True), Match(terms, carried)


def _rejoined(before: Match, last: Match) -> tuple[Match, ...]:
    joined = replace(before.with_results(before.results + last.results), stopped=last.stopped)
    if not joined.surplus:
        return (joined,)
    first, second = _followed_by(joined, last.terms.model_copy(update={"first_dealer": joined.next_dealer}))
    return first, replace(second, stopped=last.stopped, edition=last.edition + 1)
