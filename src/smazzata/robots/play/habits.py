"""How likely a player is to choose each card: the model by which the robots read the cards that others have played.

A card's appeal is the product of a weight for each of its traits, such as "defender third: the cheapest winner".
The weights are fitted to the robots' own play.
"""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from math import exp
from pathlib import Path

from smazzata.cards import Card, Rank
from smazzata.robots.play.outlook import Holding, between
from smazzata.robots.play.scene import Scene

WEIGHTS = Path(__file__).with_name("habits.json")


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights


@lru_cache(maxsize=1 << 14)
def appeals(scene: Scene, holding: Holding) -> tuple[float, ...]:
    """For each card of the holding. Its chance is its share of the appeal of all the legal cards."""
    weight = _weights().get
    of_suit = sum([weight(trait, 0.0) for trait in suit_traits(scene, holding)])
    return tuple([exp(of_suit + sum([weight(trait, 0.0) for trait in card])) for card in card_traits(scene, holding)])


def suit_traits(scene: Scene, holding: Holding) -> list[str]:
    """What speaks for playing this suit rather than another."""
    if not holding or scene.occasion.endswith(("second", "third", "fourth")):
        return []
    others = scene.live & ~sum([card.bit for card in holding])
    kind = f"{scene.occasion} {'at notrump' if scene.at_notrump else 'trumps' if scene.is_trumps else 'side suit'}"
    tops = "".join([_standing(card, scene.live) for card in holding[:2]])
    length = min(len(holding), 5)
    traits = [f"{kind}: {scene.whose}", f"{kind}: {length} long", f"{kind}: headed by {tops}"]
    traits.append(f"{kind}: {min(length, 3)} long to {tops[0]}")
    if not scene.occasion.endswith("opens"):
        is_longer = (len(holding) > len(scene.dummy)) - (len(holding) < len(scene.dummy))
        dummys = _standing(scene.dummy[0], scene.live) if scene.dummy else "void"
        traits.append(f"{kind}: {is_longer:+} on dummy's length, {min(others.bit_count(), 8) // 3} out")
        traits.append(f"{kind}: {tops[0]} with dummy's {dummys} {'next' if scene.dummy_is_next else 'elsewhere'}")
    return traits


def card_traits(scene: Scene, holding: Holding) -> Iterator[list[str]]:
    others = scene.live & ~sum([card.bit for card in holding])
    agreed = scene.agreed(holding)
    winners = [card for card in holding if card.rank > scene.to_beat]
    trick = f"{scene.occasion}{' with partner winning' if scene.partner_wins else ''}"
    strain = "at notrump" if scene.at_notrump else "in trumps" if scene.is_trumps else "in a side suit"
    for card in holding:
        equals = [own for own in holding if not others & between(own, card)]
        standing = _standing(equals[0], scene.live)
        place = "lowest" if holding[-1] in equals else "highest" if holding[0] in equals else "middle"
        effect = _effect(scene, card, winners, equals)
        traits = [
            f"{trick}: {place} {effect}",
            f"{trick}: {standing} {effect}",
            f"{scene.occasion} {strain}: {place} {standing}",
            f"{scene.occasion}: {place} {standing} of {min(len(holding), 4)}",
        ]
        if scene.to_beat and card in winners:
            traits.append(f"{trick}: {standing} over {_STANDINGS[min(_above(scene, scene.to_beat), 5)]}")
        if len(equals) > 1:
            end = "bottom" if card is equals[-1] else "top" if card is equals[0] else "inside"
            traits.append(f"{scene.occasion}: {end} of {'honours' if equals[0].rank >= Rank.TEN else 'spots'}")
        if agreed and agreed[0] is card:
            traits.append(f"{scene.occasion}: agreed {scene.cue}{' honour' if card.rank >= Rank.TEN else ''}")
        yield traits


_STANDINGS = "AKQJTx"


def _standing(card: Card, live: int) -> str:
    """As if the cards that are gone had never been in the pack: the highest left is an ace."""
    return _STANDINGS[min((live >> card.index + 1).bit_count(), 5)]


def _above(scene: Scene, rank: int) -> int:
    return (scene.live >> (scene.live.bit_length() - 1) // 13 * 13 + rank - 1).bit_count()


def _effect(scene: Scene, card: Card, winners: list[Card], equals: list[Card]) -> str:
    if card not in winners:
        return "loser"
    if not (scene.dummy_is_next and scene.dummy):
        return "cheapest winner" if winners[-1] in equals else "winner"
    over_dummy = [own for own in winners if own.rank > scene.dummy[0].rank]
    return "under dummy" if card not in over_dummy else "just over dummy" if over_dummy[-1] in equals else "over dummy"
