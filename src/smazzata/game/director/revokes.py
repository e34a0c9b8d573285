"""Revokes: which of them a caller can know of, which are established, and the facts that Law 64 asks."""

from smazzata.cards import Card, Seat
from smazzata.game.director.cards import found_revoke, mark
from smazzata.game.director.examining import in_sight
from smazzata.game.director.table import Laid, Revoke, Table
from smazzata.game.play import winning
from smazzata.words import Message


def is_established(table: Table, at: int) -> bool:
    """Law 63A. A card that an opponent wrongly invited establishes nothing (Law 47E1)."""
    laid = table.cards[at]
    side = laid.seat.side
    return (
        any(
            one.trick > laid.trick and one.seat.side is side and one.fault not in ("misled", "invited")
            for one in table.cards
        )
        or any(claimers is side and played > at for claimers, played in table.claims)
        or bool(table.closed)
    )


def examine_revokes(table: Table) -> bool:
    """Open a matter on the first revoke that the caller has seen the proof of."""
    seen = in_sight(table, table.looking)
    known = [
        (at, laid, laid.revoke)
        for at, laid in enumerate(table.cards)
        if laid.revoke and not laid.revoke.noticed and laid.revoke.proof & seen
    ]
    if not known or table.adjustment:
        return False
    at, laid, revoke = known[0]
    table.announce("52" if revoke.only_law_52 else "61A", found_revoke(laid))
    mark(table, at, laid._replace(revoke=revoke._replace(noticed=table.closed or "established")))
    table.settled -= {("revokes",)}
    established, suspended = is_established(table, at), table.claim is not None
    if revoke.only_law_52 and not table.is_over:
        _penalty_card(table, at, laid, revoke)
        return True
    same_trick = {other.seat.side for _, other, _ in known if other.trick == laid.trick}
    both = len(same_trick) == 2 and not table.both_sides_played_after(laid.trick)
    twelfth = laid.trick == 11 and not table.closed
    facts: dict[str, object] = {"offender": laid.seat, "defends": table.defends(laid.seat), "hands_returned": False}
    if (not established or both or twelfth) and not suspended:
        faced = any(penalty.card is laid.card for penalty in table.penalties)
        source = "both_sides" if both else "declarer" if not facts["defends"] else "faced" if faced else "defender"
        facts |= {"revoke_stage": "twelfth" if twelfth else "open", "revoke_card": source}
        table.open("revoke", facts, laid.seat, at=at, about="card", cards=(laid.card,))
    elif not established:
        mark(table, at, laid._replace(revoke=None))
        table.open("revoke", {"revoke_stage": "claimed", "tricks": table.final_tricks, **_bounds(table, laid.trick)})
    elif not table.is_over:
        table.look_at_end = True
        table.open("revoke", {"revoke_stage": "playing"})
    return True


def _penalty_card(table: Table, at: int, laid: Laid, revoke: Revoke) -> None:
    accepted = any(later.seat.side is not laid.seat.side for later in table.cards[at + 1 :]) or bool(table.claim)
    owed = (one.card for one in table.penalties if one.card.bit & revoke.proof)
    facts = {"offender": laid.seat, "declarer_played": accepted, "cards": " ".join(map(str, owed))}
    table.look_at_end |= accepted
    slip_by = None if accepted else laid.seat
    table.open("penalty_card_not_played", facts, slip_by, at=at, about="card", cards=(laid.card,))


def _bounds(table: Table, trick: int) -> dict[str, int]:
    """The fewest and the most tricks that declarer can have, if those before `trick` are beyond dispute."""
    won = sum(not table.defends(earlier.winner) for earlier in table.tricks[:trick])
    return {"least": won, "most": won + 13 - trick}


def transfer_tricks(table: Table) -> bool:
    """Law 64, once play is over, for the revokes to which attention has been drawn."""
    revokes = [(laid.trick, laid.seat, laid.revoke) for laid in table.cards if laid.revoke and laid.revoke.noticed]
    for seat, trick, closed in table.deemed_revokes:
        led = next((laid.card.suit for laid in table.cards if laid.trick == trick), "")
        revokes.append((trick, seat, Revoke(0, str(led), noticed=closed or "established")))
    if not revokes or ("revokes",) in table.settled:
        return False
    revokes.sort(key=lambda revoke: revoke[0])
    table.rescore()
    table.settled |= {("revokes",)}
    facts: dict[str, object] = {"revokes": len(revokes), "tricks": table.table_tricks}
    for number, (trick, seat, revoke) in enumerate(revokes, 1):
        repeat = any((seat, revoke.suit) == (who, old.suit) for _, who, old in revokes[: number - 1])
        kind = "repeat" if repeat else "twelfth" if trick == 11 else revoke.noticed
        known = {"revoke_kind": kind, "revoker": _revoker(table, seat, revoke), **_tricks_won(table, seat, trick)}
        facts |= {f"{name}.{number}": fact for name, fact in known.items()}
        if len(revokes) > 1:
            table.announce("64", Message("rulings.found.numbered_revoke", number=number, seat=seat, trick=trick + 1))
    table.open("several_revokes", facts)
    return True


def _revoker(table: Table, seat: Seat, revoke: Revoke) -> str:
    if table.defends(seat):
        return "penalty_card" if revoke.of_penalty_card else "defender"
    return "declarer" if seat is table.declarer else "dummy"


def _tricks_won(table: Table, seat: Seat, trick: int) -> dict[str, object]:
    """From the revoke trick on, with the tricks of a claim."""
    winners = [finished.winner for finished in table.tricks]
    if table.claim:
        left, claimer = 13 - len(winners), table.claim.seat
        mine = table.claim.tricks if claimer.side is seat.side else left - table.claim.tricks
        claimed = [seat.partner] * mine + [seat.lho] * (left - mine)
        if table.trick and table.play:  # The trick in progress goes, if the claim allows, to the card that is winning.
            best = winning(table.trick, table.play.declaration.trump).seat
            same = seat.partner if best.side is seat.side else seat.lho
            if same in claimed:
                claimed.remove(same)
                claimed.insert(0, best)
        winners += claimed
    winner = winners[trick]
    later = sum(other.side is seat.side for other in winners[trick + 1 :])
    won_by = "offender" if winner is seat else "partner" if winner is seat.partner else "opponents"
    return {"revoke_trick": won_by, "later_tricks": later, "won_later": later > 0}


def restored_revokes(table: Table, seat: Seat, card: Card, trick: int) -> None:
    """Law 67B2b: a card restored to a hand was there all along, so a later discard on its suit was a revoke."""
    for at, laid in enumerate(table.cards):
        led = next(first.card.suit for first in table.cards if first.trick == laid.trick)
        discarded = laid.seat is seat and laid.role == "played" and laid.card.suit is not led
        if discarded and led is card.suit and laid.trick > trick and not laid.revoke:
            mark(table, at, laid._replace(revoke=Revoke(card.bit, str(led))))
