"""Natural bidding, for every auction that a system leaves out.

Add your points to those that partner has shown, look for eight trumps, and bid what the total is worth. The result
is ordinary rules, so these calls are explained and understood like any other.
"""

from dataclasses import replace

from smazzata.cards import DOUBLE, PASS, Call
from smazzata.robots.bidding.competition import competition, penalty_passes
from smazzata.robots.bidding.features import MAJORS, MINORS, NOTRUMP, UNLIMITED
from smazzata.robots.bidding.reckoning import (
    AT_NOTRUMP,
    FREAKISH,
    SHAPELY,
    UNBALANCED,
    WITH_A_FIT,
    Need,
    Reckoning,
    Rules,
)
from smazzata.robots.bidding.rule import JUDGED, Force, Rule, limit
from smazzata.robots.bidding.situation import Situation, strain_of

_NOTHING_TO_ADD = Rule(PASS, "nothing_to_add")


def natural_rules(situation: Situation) -> list[Rule]:
    """A call can have several meanings, but they must ask the same of partner."""
    forces: dict[Call, Force] = {}
    rules = filter(None, _rules(Reckoning(situation)))
    return [rule for rule in rules if forces.setdefault(rule.call, rule.force) is rule.force or not rule.clauses]


def guess(at: Situation, call: Call) -> Rule:
    """The meaning of a call that no robot would make here."""
    if call is PASS:
        return _NOTHING_TO_ADD
    if not call.level:
        if call is DOUBLE and at.bid and at.strain != NOTRUMP and at.strain not in at.their_suits:
            return Rule(call, "lead_directing", (limit("length", at.strain, 5, UNLIMITED, 1),), suit=at.strain)
        values = (limit("hcp", None, min(at.me.most_hcp, max(at.me.hcp + 2, 10)), UNLIMITED, 3),)
        if call is DOUBLE and at.level <= 3 and at.strain != NOTRUMP:
            return Rule(call, "takeout_double", values, Force.TAKEOUT)
        return Rule(call, "penalty_double" if call is DOUBLE else "strength", values)
    strain = strain_of(call)
    is_cheap = call.level <= at.cheapest(strain)
    usual = min(WITH_A_FIT[min(call.level, 7)] - max(at.partner.low, 9) - 3, at.me.high - 4, 13 if is_cheap else 7)
    strength = (limit("points", None, usual, UNLIMITED, 4),) if usual > max(4, at.me.low) else ()
    if strain == NOTRUMP:
        return Rule(call, "undiscussed", strength)
    if strain in at.their_suits and call.level < 6:
        return Rule(call, "cue_bid", strength, Force.ROUND if at.we.has_acted else Force.TAKEOUT)
    partners = at.partner.shortest[strain]
    if at.we.trumps in MAJORS and at.we.trumps != strain and call.level < 6 and partners < 4:
        return Rule(call, "new_suit_try", strength, Force.ROUND)
    length = max(2, 8 - partners) if partners >= 3 else 5 if is_cheap else 6
    return Rule(call, "undiscussed", (*strength, limit("length", strain, length, UNLIMITED, 1)), suit=strain)


def _rules(sums: Reckoning) -> Rules:
    at = sums.at
    if sums.takeout and at.passes == 1 and not at.is_ours and at.double:
        yield from penalty_passes(sums)
    signed_off = at.partners_force is Force.SIGN_OFF or (sums.we.asked and not sums.forced)
    if sums.partner.low and not signed_off:
        yield from _slams(sums)
    if at.in_game and not sums.forced:
        yield from () if signed_off else _better_games(sums)
    elif not (signed_off and at.is_ours):
        # A penalty double of partner's stands, unless the hand is a freak.
        if at.is_ours or sums.forced or not at.double:
            yield from _games(sums)
            yield from _invitations(sums)
        if at.is_ours:
            yield from () if sums.forced else _better_part_scores(sums)
        elif at.bid:
            yield from competition(sums)
    yield from _forced_bids(sums) if sums.forced else (_NOTHING_TO_ADD,)


def _slams(sums: Reckoning) -> Rules:
    at = sums.at
    if sums.me.high + sums.partners_points < WITH_A_FIT[6] - 6 or at.level >= 6:
        return
    if (
        at.in_game
        and not sums.forced
        and sums.me.most_hcp - sums.me.hcp <= (2 if sums.me.hcp > 10 else 6)
        and sums.me.most_hcp < 18
    ):
        return  # Partner knew this hand's limits, and chose game.
    asks_in = _asking_suit(sums)
    if asks_in is not None:
        name = "keycard_ask" if sums.we.plays_key_card else "ace_ask"
        ask = sums.rule(4, NOTRUMP, name, sums.total(asks_in, WITH_A_FIT[6], slack=5), sums.fit(asks_in))
        yield ask and replace(ask, force=Force.ROUND, suit=asks_in, agrees=True)
    yield sums.rule(7, NOTRUMP, "slam", sums.total(NOTRUMP, AT_NOTRUMP[7], slack=2), *sums.stoppers)
    for suit in sums.suits:
        if suit != asks_in:
            total = WITH_A_FIT[6] + max(0, 3 - sums.trumps[suit])
            yield sums.rule(6, suit, "slam", sums.total(suit, total, slack=4), sums.fit(suit, 8, sums.trumps[suit] < 2))
    yield sums.rule(6, NOTRUMP, "slam", sums.total(NOTRUMP, AT_NOTRUMP[6]), *sums.stoppers)
    if at.is_ours and at.strain == NOTRUMP and asks_in is None and sums.partner.most_hcp > sums.partner.hcp:
        values = sums.total(NOTRUMP, AT_NOTRUMP[6] - 1, AT_NOTRUMP[6] - 1, 2)
        yield sums.rule(4, NOTRUMP, "quantitative", values, force=Force.INVITES)
    if sums.we.game_forced and sums.agreed is not None and at.is_ours:
        yield from _slam_tries(sums, sums.agreed)


def _slam_tries(sums: Reckoning, trumps: int) -> Rules:
    """With more than has been shown, bid the cheapest control below game."""
    game = sums.we.game_level(trumps)
    least = max(WITH_A_FIT[6] - 3 - sums.partners_points, sums.me.low + 3)
    for suit in sorted(range(4), key=lambda suit: (sums.cheapest[suit], -suit)):
        level = sums.cheapest[suit]
        if suit != trumps and (4 if trumps in MINORS else 3) <= level and (level, -suit) < (min(game, 5), -trumps):
            control = sums.rule(level, suit, "control", sums.own(trumps, least, slack=1), limit("control", suit, 1, 1))
            yield control and replace(control, force=Force.ROUND, suit=trumps, agrees=True)


def _asking_suit(sums: Reckoning) -> int | None:
    """Trumps, if 4NT would ask for key cards: the agreed suit, or else the one that partner has just bid."""
    if sums.cheapest[NOTRUMP] > 4 or sums.we.asked:
        return None
    said = sums.at.latest[sums.at.turn ^ 2]
    last = said.rule.suit if said else None
    if sums.agreed is not None and (sums.agreed in MAJORS or last is not None):
        return sums.agreed
    return last if last is not None and sums.partner.shortest[last] >= 4 else None


def _better_games(sums: Reckoning) -> Rules:
    """Partner has bid game, but this hand knows of a fit that partner could not."""
    at, here = sums.at, sums.at.strain
    if at.bid is None or (at.bid.seat == at.turn and not at.double):
        return
    for suit in sums.suits:
        level = max(sums.cheapest[suit], sums.we.game_level(suit))
        if suit == here or level > max(5, at.level):
            continue
        if here == NOTRUMP and suit in MAJORS:
            yield sums.rule(level, suit, "to_play", sums.fit(suit, slack=1), JUDGED)
        elif here == NOTRUMP:
            yield sums.rule(level, suit, "to_play", sums.fit(suit, 11, 3), FREAKISH)
        elif here not in sums.fits and sums.trumps[suit] >= 4 and sums.trumps[here] < 6:
            longer = limit("longer", suit, sums.trumps[here] - sums.trumps[suit] + 1, slack=1, other=here)
            yield sums.rule(level, suit, "preference", sums.fit(suit, 7), longer)


def _games(sums: Reckoning) -> Rules:
    we, forced = sums.we, sums.we.game_forced
    if not forced and sums.me.high + sums.partners_points < WITH_A_FIT[we.game_level(0)] - 4:
        return

    def game(strain: int, *needs: Need, extra: int = 0) -> Rule | None:
        level = we.game_level(strain)
        values = JUDGED if forced else sums.total(strain, sums.for_level(level, strain) + extra, slack=4)
        level = max(level, min(sums.cheapest[strain], 3 if strain == NOTRUMP else 4))
        return sums.rule(level, strain, "game", values, *needs)

    is_settled = sums.agreed in MAJORS
    for suit in sums.suits:
        if suit in MAJORS and forced and not is_settled and sums.trumps[suit] >= 4 and sums.cheapest[suit] <= 3:
            extras = sums.own(suit, max(sums.me.low + 2, WITH_A_FIT[6] - 4 - sums.partners_points), slack=1)
            support = sums.rule(sums.cheapest[suit], suit, "raise", extras, sums.fit(suit), force=Force.ROUND)
            yield support and replace(support, agrees=True)
        if suit in MAJORS and (sums.trumps[suit] >= 3 or is_settled or not forced or sums.cheapest[suit] > 3):
            yield game(suit, sums.fit(suit), extra=sums.trumps[suit] < 2)
    if not is_settled and sums.partner.low:
        yield from _descriptions(sums)
    yield game(NOTRUMP, limit("imbalance", None, 0, 0, 1) if is_settled else (), *sums.stoppers)
    if sums.stoppers and not is_settled and len(sums.theirs) == 1 and sums.partner.low:
        suit = sums.theirs[0]
        values = JUDGED if forced else sums.total(NOTRUMP, AT_NOTRUMP[3] + 1, slack=2)
        if sums.cheapest[suit] <= 3 and we.namers[suit] is None:
            no_stopper = limit("stopper", suit, 0, 0)
            yield sums.rule(sums.cheapest[suit], suit, "stopper_ask", values, no_stopper, force=Force.GAME)
    for suit in sums.suits:
        if suit in MINORS:
            yield game(suit, sums.fit(suit))
        elif not is_settled and (sums.trumps[suit] >= 5 or sums.trumps[suit] == 1 or sums.me.shortest[suit] >= 5):
            yield game(suit, sums.fit(suit, 7), extra=2)


def _descriptions(sums: Reckoning) -> Rules:
    """With game in sight but no strain, show more length. Unless game is already forced, only a new suit will do."""
    forced = sums.we.game_forced
    values = JUDGED if forced else sums.own(None, AT_NOTRUMP[3] + 1 - sums.partners_hcp, slack=2)
    for suit in sums.suits:
        level, shown, is_new = sums.cheapest[suit], sums.me.shortest[suit], not sums.we.suits >> suit & 1
        if is_new and not forced and level == 2 and suit in MAJORS and not sums.forced:
            level = 3
        if level > 3 or suit in sums.fits or not (forced or (is_new and level == 3)):
            continue
        if suit in MAJORS:
            length = max(shown + 1, 4 if is_new and sums.partner.longest[suit] >= 4 else 5)
            if sums.partner.longest[suit] + length >= 8 and sums.trumps[suit] < 4:
                yield sums.rule(level, suit, "natural", values, sums.length(suit, length), force=Force.GAME)
        elif sums.trumps[suit] >= 4:
            yield sums.rule(level, suit, "raise", values, sums.fit(suit), SHAPELY, force=Force.GAME)
        else:
            more = sums.length(suit, max(shown + 1, 5 if is_new else 6))
            yield sums.rule(level, suit, "natural", values, more, SHAPELY, force=Force.GAME)


def _invitations(sums: Reckoning) -> Rules:
    we, partner = sums.we, sums.partner
    if we.game_forced or we.invited or not partner.low or partner.most_hcp - partner.hcp < 2:
        return
    if not sums.at.is_ours and not sums.forced:
        return
    for strain in sorted((*sums.suits, NOTRUMP), key=lambda strain: (strain in MINORS, strain == NOTRUMP)):
        level = min(3, we.game_level(strain) - 1)
        if level < 1:
            continue
        if strain == NOTRUMP:
            game = AT_NOTRUMP[level + 1]
            if sums.agreed not in MAJORS and (sums.cheapest[strain] < level or not sums.forced):
                values = sums.total(NOTRUMP, game - 1, game - 1, 2)
                yield sums.rule(level, strain, "invitation", values, *sums.stoppers, force=Force.INVITES)
        elif (sums.trumps[strain] >= 3 or we.suits >> strain & 1) and (
            sums.cheapest[strain] < level or not sums.forced
        ):
            game = WITH_A_FIT[level + 1] + (strain in MINORS)
            values = sums.total(strain, game - 2, game - 1 + 2 * (strain in MINORS), 2)
            trumps = sums.fit(strain, 7 if sums.trumps[strain] < 2 else 8)
            yield sums.rule(level, strain, "invitation", values, trumps, force=Force.INVITES)


def _better_part_scores(sums: Reckoning) -> Rules:
    """The contract is ours and low, but may be in the wrong strain."""
    at, here = sums.at, sums.at.strain
    if at.bid is None or (at.bid.seat == at.turn and not at.double) or here in sums.fits or here == sums.agreed:
        return
    for suit in sums.suits:
        level = sums.cheapest[suit]
        if suit == here or level > max(3, at.level):
            continue
        if here == NOTRUMP:
            shape = UNBALANCED if suit in MINORS else ()
            trumps = sums.fit(suit, 7 if sums.trumps[suit] < 2 else 8, sums.trumps[suit] >= 3)
            yield sums.rule(level, suit, "to_play", trumps, shape, JUDGED)
        elif sums.trumps[suit] >= 3:
            longer = limit(
                "longer", suit, sums.trumps[here] - sums.trumps[suit] + (level > at.level), slack=1, other=here
            )
            yield sums.rule(level, suit, "preference", longer, sums.fit(suit, 7))
        else:
            misfit = limit("length", here, 0, max(0, 6 - sums.trumps[here]), 1)
            yield sums.rule(level, suit, "to_play", sums.length(suit, max(6, sums.me.shortest[suit] + 1)), misfit)
    if here != NOTRUMP and sums.cheapest[NOTRUMP] == 1:
        values, misfit = sums.total(NOTRUMP, AT_NOTRUMP[1], slack=2), limit("length", here, 0, 7 - sums.trumps[here])
        yield sums.rule(1, NOTRUMP, "natural", values, misfit, *sums.stoppers)


def _forced_bids(sums: Reckoning) -> Rules:
    """The least that can be said, down to a call that promises nothing."""
    cheapest, trumps, shown = sums.cheapest, sums.trumps, sums.me.shortest
    usable = [suit for suit in sums.suits if cheapest[suit] <= 7]
    by_price = sorted(usable, key=lambda suit: (cheapest[suit], -suit))

    def least(strain: int, *needs: Need) -> Rule | None:
        return sums.rule(cheapest[strain], strain, "minimum", *needs, JUDGED)

    for suit in usable:
        if trumps[suit] >= 3 or suit == sums.agreed:
            yield least(suit, sums.fit(suit))
    for suit in usable:
        if suit not in sums.fits and trumps[suit] < 3:
            yield least(suit, sums.length(suit, max(5 + (shown[suit] > 2), shown[suit] + 1)))
    if cheapest[NOTRUMP] <= 3 and sums.agreed not in MAJORS:
        values = sums.total(NOTRUMP, AT_NOTRUMP[cheapest[NOTRUMP]] - 3)
        yield least(NOTRUMP, *sums.stoppers, values, limit("imbalance", None, 0, 2, 2))
    for suit in by_price:
        if shown[suit] < 3 and trumps[suit] < 3 and (cheapest[suit] <= 3 or sums.takeout):
            yield least(suit, sums.length(suit, 4))
    for suit in by_price:
        if trumps[suit] >= 3:
            yield least(suit, sums.fit(suit, 7))
        elif shown[suit] >= 3:
            yield least(suit, sums.length(suit, 5))
    best = max(usable, key=lambda suit: (trumps[suit] + shown[suit], -cheapest[suit]), default=NOTRUMP)
    highest = (strain for strain in (best, NOTRUMP) if cheapest[strain] <= 7)
    yield next((sums.rule(cheapest[strain], strain, "forced") for strain in highest), _NOTHING_TO_ADD)
