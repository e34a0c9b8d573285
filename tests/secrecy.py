"""Another deal that some seats could not tell from the real one."""

from smazzata import Deal, Hand, Seat
from smazzata.game import Played
from smazzata.game.log import Claimed, LedFaceDown


def redeal_unseen(game, seats, rng):
    """Worked out from the log, and not from the views that it is used to test. The whole log fits the new deal."""
    if game.is_over:
        return game.board.deal
    played = [event for event in game.log if isinstance(event, Played | LedFaceDown)]
    seen = {*seats, *(event.seat for event in game.log if isinstance(event, Claimed))}
    if game.current_trick or game.finished_tricks:
        seen.add(game.dummy)
    holder = {card: seat for seat in Seat for card in game.board.deal[seat]}
    loose = [card for card, seat in holder.items() if seat not in seen and card not in {made.card for made in played}]
    for _ in range(60 if loose else 0):
        one, other = rng.choice(loose), rng.choice(loose)
        if one.suit is other.suit or not played:  # Once cards are played, a suit's length may be known.
            holder[one], holder[other] = holder[other], holder[one]
    return Deal(tuple(Hand.of(card for card in holder if holder[card] is seat) for seat in Seat))
