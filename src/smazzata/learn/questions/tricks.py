"""Questions on the play: who leads, which cards may be played, and who wins."""

from collections.abc import Iterable
from random import Random

from smazzata.cards import Card, Deal, Hand, cards_in
from smazzata.game import Played
from smazzata.game.play import Play, winning
from smazzata.learn.explain import why_declarer, why_it_wins
from smazzata.learn.questions.auctions import SEAT_LABELS, seat_label, worth_asking
from smazzata.learn.questions.question import Exhibit, Question, choices, in_order, mistake, under_law
from smazzata.learn.questions.scenes import some_play, turn_of
from smazzata.words import Message


def leader(rng: Random) -> Question | None:
    return _next_leader(rng) if rng.random() < 0.2 else _opening_leader(rng)


def _opening_leader(rng: Random) -> Question | None:
    auction = worth_asking(rng)
    if auction is None or auction.bid is None or auction.contract is None or auction.declarer is None:
        return None
    declarer = auction.declarer
    right = turn_of(Play.start(Deal.random(rng), auction.contract, declarer))
    mistakes = (
        mistake(seat_label(auction.bid.seat.lho), "left_of_last_bidder"),
        mistake(seat_label(declarer.rho), "declarers_right"),
        mistake(seat_label(declarer), "defender_leads"),
        mistake(seat_label(declarer.partner), "defender_leads"),
    )
    reasons = why_declarer(auction), under_law(Message("learn.auction.leader", seat=right), "41A")
    listed = in_order(SEAT_LABELS, seat_label(right), mistakes)
    return Question(Message("quiz.ask.opening_leader"), Exhibit(auction), listed, reasons)


def _next_leader(rng: Random) -> Question:
    play = some_play(rng, 4 * rng.randint(3, 10))
    trick, (contract, declarer, trump, _) = play.tricks[-1].cards, play.declaration
    mistakes = (
        mistake(seat_label(declarer.lho), "only_first_trick"),
        mistake(seat_label(trick[0].seat.lho), "lead_rotates"),
    )
    prompt = Message("quiz.ask.next_leader", declarer=declarer, seat=trick[0].seat, card=trick[0].card)
    reasons = why_it_wins(trick, trump), under_law(Message("quiz.reason.winner_leads"), "44G")
    listed = in_order(SEAT_LABELS, seat_label(turn_of(play)), mistakes)
    return Question(prompt, Exhibit(contract=contract, trick=trick), listed, reasons)


def trick_winner(rng: Random) -> Question | None:
    play = some_play(rng, 4 * rng.randint(5, 11))
    (trick, winner), (contract, _, trump, _) = play.tricks[-1], play.declaration
    highest = max(trick, key=lambda made: made.card.rank)
    if highest.seat is winner and rng.random() < 0.85:
        return None

    def label(made: Played) -> Message:
        return Message("quiz.choice.played", seat=made.seat, card=made.card)

    def slip(made: Played) -> str:
        if made.card.suit is winning(trick, trump).card.suit:
            return "lower_card"
        return "ruffed" if made.card.suit is trick[0].card.suit else "discard_never_wins"

    mistakes = [mistake(label(made), slip(made)) for made in trick]
    listed = in_order(list(map(label, trick)), label(winning(trick, trump)), mistakes)
    prompt = Message("quiz.ask.trick_winner", seat=trick[0].seat, card=trick[0].card)
    reason = under_law(why_it_wins(trick, trump), "44E" if any(made.card.suit is trump for made in trick) else "44F")
    return Question(prompt, Exhibit(contract=contract, trick=trick), listed, (reason,))


def playable(rng: Random) -> Question | None:
    play = some_play(rng, 4 * rng.randint(6, 8) + rng.randint(1, 3))
    seat, (contract, _, trump, _) = turn_of(play), play.declaration
    hand, led = play.hand(seat), play.trick[0].card.suit

    def label(cards: Iterable[Card]) -> Message:
        some = Hand.of(cards)
        return Message("quiz.choice.any_card") if some == hand else Message("quiz.choice.cards", cards=list(some))

    following, trumps = hand.suit(led), hand.suit(trump) if trump else ()
    winners = [card for card in following if winning((*play.trick, Played(seat, card)), trump).seat is seat]
    beliefs = {
        "must_win": winners,
        "may_ruff_freely" if following else "must_ruff": [*following, *trumps],
        "must_follow": list(hand),
        "need_not_ruff": trumps,
        "may_ruff": [card for card in hand if card not in trumps and not following],
    }
    wrong = [mistake(label(cards), name) for name, cards in beliefs.items() if cards]
    listed = choices(rng, label(cards_in(play.playable)), wrong)
    if len(listed) < 3:
        return None
    reason = Message("quiz.reason.has_suit" if following else "quiz.reason.lacks_suit", seat=seat, suit=led)
    prompt = Message("quiz.ask.playable", seat=seat, leader=play.trick[0].seat, card=play.trick[0].card)
    exhibit = Exhibit(contract=contract, trick=play.trick, hand=hand, seat=seat)
    return Question(prompt, exhibit, listed, (under_law(reason, "44C" if following else "44D"),))
