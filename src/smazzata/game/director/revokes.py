"""Revokes: which are found, which are established, and the facts that Law 64 asks."""

from smazzata.cards import Card, Seat
from smazzata.game.director.cards import INVITED, found, mark
from smazzata.game.director.notes import Revoke
from smazzata.game.director.sight import in_sight, is_evident_revoke
from smazzata.game.director.table import Table
from smazzata.game.play import winning
from smazzata.words import Message

_BEFORE_CLAIM = "claimed"  # Noticed while not established, and not corrected because an opponent has claimed.


def is_established(table: Table, at: int) -> bool:
    """Law 63A."""
    laid = table.cards[at]
    side = laid.seat.side
    return (
        bool(table.closed or (laid.revoke and laid.revoke.established))
        or any(one.trick > laid.trick and one.seat.side is side and one.fault not in INVITED for one in table.cards)
        or any(claimers is side and played > at for claimers, played in table.claims)
    )


def examine_revokes(table: Table) -> bool:
    """Open a matter on the first revoke, or penalty card not played, that the caller can know of."""
    if table.claim and table.claim.awaiting:  # Whether it can be corrected depends on what becomes of the claim.
        return False
    seen = in_sight(table)
    revokes = [(at, one, one.revoke) for at, one in enumerate(table.cards) if one.revoke and not one.revoke.noticed]
    evident = [laid for _, laid, _ in revokes if is_evident_revoke(table, laid, seen)]
    for at, laid, revoke in revokes:
        if laid in evident or (revoke.owed & seen and table.is_over):
            sides = {other.seat.side for other in (laid, *evident) if other.trick == laid.trick}
            _revoke(table, at, revoke, both=len(sides) == 2 and not table.both_sides_played_after(laid.trick))
            return True
        if revoke.owed & seen:
            _penalty_card(table, at, revoke)
            return True
    return False


def _notice(table: Table, at: int, revoke: Revoke, when: str) -> None:
    mark(table, at, table.cards[at]._replace(revoke=revoke._replace(noticed=when)))
    table.settled -= {("revokes",), (_BEFORE_CLAIM,)}


def _revoke(table: Table, at: int, revoke: Revoke, both: bool) -> None:
    laid, established = table.cards[at], is_established(table, at)
    table.announce("61A" if revoke.proof else "52", found("revoke" if revoke.proof else "penalty_unplayed", laid))
    _notice(table, at, revoke, table.closed or ("established" if established else _BEFORE_CLAIM))
    twelfth = laid.trick == 11 and not table.closed
    if twelfth or ((both or not established) and not table.claim):
        defends, faced = table.defends(laid.seat), any(penalty.card is laid.card for penalty in table.penalties)
        facts = {
            "offender": laid.seat,
            "defends": defends,
            "hands_returned": False,
            "revoke_stage": "twelfth" if twelfth else "open",
            "revoke_card": "both_sides" if both else "declarer" if not defends else "faced" if faced else "defender",
        }
        table.open("revoke", facts, laid.seat, at=at, about="card", cards=(laid.card,))
    elif established and not table.is_over:
        table.look_at_end = True
        table.open("revoke", {"revoke_stage": "playing"})


def _penalty_card(table: Table, at: int, revoke: Revoke) -> None:
    """Law 52. If the card was a concealed revoke too, the ruling is the same, and that is left to be found."""
    laid = table.cards[at]
    table.announce("52", found("penalty_unplayed", laid))
    _notice(table, at, revoke._replace(owed=0), "" if revoke.proof else "established")
    accepted = any(later.seat.side is not laid.seat.side for later in table.cards[at + 1 :]) or bool(table.claim)
    owed = (one.card for one in table.penalties if one.card.bit & revoke.owed)
    facts = {"offender": laid.seat, "declarer_played": accepted, "cards": " ".join(map(str, owed))}
    table.look_at_end |= accepted
    slip_by = None if accepted else laid.seat
    table.open("penalty_card_not_played", facts, slip_by, at=at, about="card", cards=(laid.card,))


def revoke_before_claim(table: Table) -> bool:
    """Laws 63A4 and 70A. It comes after the transfer for any other revoke, since the director names the total."""
    first = next((laid for laid in table.cards if laid.revoke and laid.revoke.noticed == _BEFORE_CLAIM), None)
    if first is None or (_BEFORE_CLAIM,) in table.settled:
        return False
    table.settled |= {(_BEFORE_CLAIM,)}
    won = sum(not table.defends(earlier.winner) for earlier in table.tricks[: first.trick]) + table.transfer
    bounds = {"least": max(won, 0), "most": min(won + 13 - first.trick, 13)}
    table.open("revoke", {"revoke_stage": "claimed", "tricks": table.final_tricks, **bounds})
    return True


def transfer_tricks(table: Table) -> bool:
    """Law 64, once play is over, for the revokes to which attention has been drawn."""
    revokes = [
        (laid.trick, laid.seat, laid.revoke)
        for laid in table.cards
        if laid.revoke and laid.revoke.noticed not in ("", _BEFORE_CLAIM)
    ]
    for seat, trick, closed in table.deemed_revokes:
        led = next((laid.card.suit for laid in table.cards if laid.trick == trick), "")
        revokes.append((trick, seat, Revoke(str(led), noticed=closed or "established")))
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
        led = table.suit_led(laid.trick)
        discarded = laid.seat is seat and laid.role == "played" and laid.card.suit is not led
        if discarded and led is card.suit and laid.trick > trick and not laid.revoke:
            mark(table, at, laid._replace(revoke=Revoke(str(led), proof=card.bit)))
