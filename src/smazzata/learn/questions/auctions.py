"""Questions on the auction: what is legal, when it ends, who declares, and what to bid."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from smazzata.cards import (
    BIDS,
    DOUBLE,
    PACK,
    PASS,
    REDOUBLE,
    SEATS,
    SUITS,
    Board,
    Call,
    Contract,
    Deal,
    Doubling,
    Hand,
    Seat,
    Strain,
)
from smazzata.game import Auction, Conditions, ConventionCard, Game
from smazzata.learn.explain import how_it_stands, why_declarer
from smazzata.learn.questions.question import Choice, Exhibit, Question, choices, in_order, mistake, under_law
from smazzata.learn.questions.scenes import closed, some_calls
from smazzata.robots import Robot, options
from smazzata.words import Message


def seat_label(seat: Seat) -> Message:
    return Message("quiz.choice.seat", seat=seat)


SEAT_LABELS = tuple(map(seat_label, SEATS))
_SOUND_OPENING = 12


def _call_label(call: Call) -> Message:
    return Message("quiz.choice.call", call=call)


def legal_call(rng: Random) -> Question:
    auction = some_calls(rng, rng.randint(1, 6))
    assert auction.bid is not None
    last = auction.bid.call
    doubtful = [DOUBLE, REDOUBLE, *BIDS[max(0, last.index - 3) : last.index + 4]]
    allowed = [call for call in doubtful if call in auction.legal_calls()]
    refused = [call for call in doubtful if call not in allowed]
    exhibit = Exhibit(auction, shows_turn=True)

    def verdict(call: Call) -> Message:
        if call in refused:
            return auction.refusal(call).message
        kind, law = {DOUBLE: ("double", "19A1"), REDOUBLE: ("redouble", "19B1")}.get(
            call, ("higher_level" if call.level > last.level else "higher_strain", "18B")
        )
        return under_law(Message(f"quiz.reason.{kind}", call=call, last=last), law)

    if rng.random() < 0.5:
        call = rng.choice(rng.choice([allowed or [PASS], refused]))
        yes, no = Message("quiz.choice.yes"), Message("quiz.choice.no")
        prompt = Message("quiz.ask.is_legal", seat=auction.turn, call=call)
        return Question(prompt, exhibit, in_order((yes, no), no if call in refused else yes), (verdict(call),))
    right = rng.choice(allowed)
    wrong = (Choice(_call_label(call), verdict(call)) for call in rng.sample(refused, len(refused)))
    prompt = Message("quiz.ask.which_is_legal", seat=auction.turn)
    return Question(prompt, exhibit, choices(rng, _call_label(right), wrong), (verdict(right),))


def auction_over(rng: Random) -> Question:
    if rng.random() < 0.2:
        auction = Auction.start(rng.choice(SEATS), [PASS] * rng.choice((3, 3, 4)))
    else:
        auction = some_calls(rng, rng.randint(1, 6))
        if DOUBLE in auction.legal_calls() and rng.random() < 0.4:
            auction = auction.apply(DOUBLE)
        calls = list(closed(auction))
        auction = Auction.start(auction.dealer, calls[: len(calls) - rng.randint(0, 1)])

    def over_in(contract: Contract | None) -> Message:
        return Message("quiz.choice.over", contract=contract) if contract else Message("quiz.choice.passed_out")

    contract, last = auction.contract, auction.calls[-1].seat
    goes_on = Message("quiz.choice.goes_on", seat=last.lho)
    wrong = [
        mistake(goes_on, "no_last_word" if contract else "one_turn_each"),
        mistake(over_in(contract), "two_passes" if contract else "three_opening_passes"),
    ]
    if contract and auction.double:
        wrong.append(mistake(over_in(replace(contract, doubling=Doubling.UNDOUBLED)), "double_stands"))
    elif contract and DOUBLE in auction:
        wrong.append(mistake(over_in(replace(contract, doubling=Doubling.DOUBLED)), "double_cancelled"))
    if contract is None:
        wrong.append(mistake(Message("quiz.choice.must_bid", seat=auction.dealer), "nobody_must_bid"))
    else:
        wrong.append(mistake(over_in(None), "somebody_bid"))
    right = over_in(contract) if auction.is_over else goes_on
    reason = under_law(how_it_stands(auction), "22")
    return Question(Message("quiz.ask.auction_over"), Exhibit(auction), choices(rng, right, wrong), (reason,))


def worth_asking(rng: Random) -> Auction | None:
    """A whole auction: most often one in which declarer did not make the last bid."""
    auction = closed(some_calls(rng, rng.randint(4, 9)))
    return None if auction.bid and auction.bid.seat is auction.declarer and rng.random() < 0.7 else auction


def declarer(rng: Random) -> Question | None:
    auction = worth_asking(rng)
    if auction is None or auction.bid is None or auction.declarer is None:
        return None
    bids = [made for made in auction.calls if made.call.is_bid]
    named_it = next(made.seat for made in bids if made.call.strain is auction.bid.call.strain)
    mistakes = (
        mistake(seat_label(auction.bid.seat), "last_bidder"),
        mistake(seat_label(named_it), "other_side_named_it"),
        mistake(seat_label(bids[0].seat), "opener"),
    )
    listed = in_order(SEAT_LABELS, seat_label(auction.declarer), mistakes)
    return Question(Message("quiz.ask.declarer"), Exhibit(auction), listed, (why_declarer(auction),))


def bid(rng: Random, system: str) -> Question | None:
    """Only where there is no room for judgement: the hand fits the right call, and is not even close to the others."""
    card = ConventionCard(system)
    game = Game.start(Board(rng.randint(1, 16), Deal.random(rng)), Conditions(cards=(card, card)))
    robot = Robot(system, seed=0, level="quick")
    for _ in range(rng.choice((0, 0, 1, 2, 2, 2))):
        game = game.apply(robot.choose(game.view(game.actor)))
    view = game.view(game.actor)
    right, reason = robot.hint(view)
    assert isinstance(right, Call)
    assert view.seat is not None
    meant = options(game.auction, game.conditions, view.vulnerability)
    if any(rule.is_judged for rule in meant[right].rules) or (right is PASS and rng.random() < 0.85):
        return None
    if list(game.auction) == [PASS, PASS] and view.hand.hcp < _SOUND_OPENING:
        return None  # In third seat, good players open light and pre-empt as they please.
    if right is PASS and any(call is not PASS for call in game.auction):
        return None  # The system gives no reason for such a pass, except that nothing else fits.
    close = list(_within_a_point(view.hand))
    wrong = [
        mistake(_call_label(call), "would_show", call=call, meaning=meant[call].message)
        for call in _tempting(view.hand, game.auction)
        if call in meant and not any(map(meant[call].fits, close))
    ]
    listed = choices(rng, _call_label(right), wrong)
    if len(listed) < 3:
        return None
    prompt = Message("quiz.ask.bid", seat=view.seat, system=Message(f"bidding.system.{system}"))
    exhibit = Exhibit(game.auction, view.vulnerability, shows_turn=True, hand=view.hand, seat=view.seat)
    counted = Message("quiz.reason.hand", count=view.hand.hcp, shape="-".join(map(str, view.hand.shape)))
    return Question(prompt, exhibit, listed, (counted, reason))


def _within_a_point(hand: Hand) -> Iterator[Hand]:
    """The hand, and those of its shape with a point more or less: players upgrade and downgrade by that much."""
    yield hand
    for card in hand:
        for other in PACK:
            if other.suit is card.suit and other not in hand and abs(Hand.of([other]).hcp - Hand.of([card]).hcp) == 1:
                yield Hand(hand.bits ^ card.bit | other.bit)


def _tempting(hand: Hand, auction: Auction) -> Iterator[Call]:
    """What learners bid: their best-looking suit, partner's suit, notrump, a double, or a level too high."""
    bids = [call for call in auction.legal_calls() if call.is_bid]
    suits = sorted(SUITS, key=lambda suit: (hand.length(suit), Hand.of(hand.suit(suit)).hcp), reverse=True)
    named = [made.call.strain for made in auction.calls[-2:-1]]
    raises = [suit.strain for suit in suits if suit.strain in named and hand.length(suit) >= 2]
    # Nearly balanced, a strong hand may well bid notrump, and with both minors the choice is one of style.
    is_flat, is_strong = min(hand.shape) >= 2, hand.hcp >= 14
    notrump = [Strain.NOTRUMP] if is_flat != is_strong or (is_flat and hand.hcp > 18) else []
    others = [
        suit.strain
        for suit in suits[1:]
        if hand.length(suit) >= 4 and (suit.strain.is_major or suits[0].strain.is_major)
    ]
    strains = [suits[0].strain, *raises, *notrump, *others]
    ladders = [[call for call in bids if call.strain is strain] for strain in strains]
    yield from (call for ladder in ladders[:2] for call in ladder[:1])
    yield from (PASS, DOUBLE) if hand.hcp >= _SOUND_OPENING else (PASS,)
    yield from (call for ladder in ladders[2:] for call in ladder[:1])
    yield from (call for ladder in ladders[: 1 + len(raises)] for call in ladder[1:2])
