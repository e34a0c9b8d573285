"""Natural bidding when the last bid is the opponents': compete, double, save or defend."""

from smazzata.cards import DOUBLE, PASS, REDOUBLE
from smazzata.robots.bidding.features import MAJORS, NOTRUMP, UNLIMITED
from smazzata.robots.bidding.reckoning import AT_NOTRUMP, FREAKISH, UNBALANCED, WITH_A_FIT, Reckoning, Rules
from smazzata.robots.bidding.rule import Force, Rule, limit

# By level: the side's high cards, and the doubler's trumps, for a penalty double.
_TO_DOUBLE = (0, 22, 23, 24, 23, 22, 21, 19)
_TRUMPS_TO_DOUBLE = (0, 4, 4, 3, 2, 1, 0, 0)
# By level: the side's support points for bidding to the level of its trumps, and the length of a suit bid alone.
_TO_COMPETE = (0, 17, 19, 21, 23, 27, 31)
_SUIT_OF_ONES_OWN = (0, 5, 5, 6, 6, 7)


def competition(sums: Reckoning) -> Rules:
    at = sums.at
    if at.double:
        yield from () if sums.forced else _rescues(sums) if at.double.call is REDOUBLE else _pulls(sums)
        return
    is_takeout = at.strain in sums.theirs and at.level <= 3 and not sums.fits and not sums.we.game_forced
    yield from _competitive_raises(sums)
    if not is_takeout:
        yield _penalty_double(sums)
    yield from _own_suits(sums)
    if is_takeout:
        yield from _takeout_doubles(sums)
    level = sums.cheapest[NOTRUMP]
    if level <= 2 and sums.partner.low and at.strain != NOTRUMP and sums.agreed not in MAJORS:
        values = sums.total(NOTRUMP, AT_NOTRUMP[level] + 1, AT_NOTRUMP[3] - 1, 2)
        yield sums.rule(level, NOTRUMP, "natural", values, *sums.stoppers)
    if sums.forced and not is_takeout and at.level >= 4:
        yield Rule(DOUBLE, "penalty_double", (limit("imbalance", None, 0, 3, 3),))


def penalty_passes(sums: Reckoning) -> Rules:
    """Partner has doubled for takeout."""
    suit, level = sums.at.strain, sums.at.level
    if suit == NOTRUMP:
        yield Rule(PASS, "penalty_pass", (limit("hcp", None, 6, UNLIMITED, 3),))
    elif level >= 4:
        yield Rule(PASS, "penalty_pass", (limit("imbalance", None, 0, 2, 3),))
    else:
        trumps = limit("length", suit, 5 if level < 3 else 4, UNLIMITED, 1)
        yield Rule(PASS, "penalty_pass", (trumps, limit("honours", suit, 4 - level, UNLIMITED, 1)))


def _takeout_doubles(sums: Reckoning) -> Rules:
    at, me = sums.at, sums.me
    is_direct = at.passes < 2
    alone = 7 + 2 * at.level + 2 * is_direct + 2 * (at.level == 1)
    least = max(me.hcp + 1 + 2 * is_direct, min(alone + 1, 18 + at.level + is_direct - sums.partners_hcp))
    shape = [limit("length", suit, 3) for suit in at.unbid_suits if me.longest[suit] >= 3]
    if values := sums.own(NOTRUMP, least, slack=2):
        yield Rule(DOUBLE, "takeout_double", (values, limit("length", at.strain, 0, 2), *shape), Force.TAKEOUT)
    if values := sums.own(NOTRUMP, max(least + 3, min(19, 24 - sums.partners_hcp)), slack=2):
        yield Rule(DOUBLE, "takeout_double", (values, limit("length", at.strain, 0, 3)), Force.TAKEOUT)


def _penalty_double(sums: Reckoning) -> Rule | None:
    at, level = sums.at, sums.at.level
    if at.bid is None or at.bid.rule.force >= Force.ROUND or (at.strain != NOTRUMP and at.strain not in sums.theirs):
        return None
    least = max(min(_TO_DOUBLE[level] - sums.partners_hcp, 17), sums.me.hcp + (not sums.we.game_forced))
    values = sums.own(NOTRUMP, least, slack=2 if level < 3 else 3 if level == 3 else 5)
    if values is None:
        return None
    if at.strain == NOTRUMP or not _TRUMPS_TO_DOUBLE[level]:
        return Rule(DOUBLE, "penalty_double", (values,))
    return Rule(DOUBLE, "penalty_double", (values, limit("length", at.strain, _TRUMPS_TO_DOUBLE[level], UNLIMITED, 1)))


def _pulls(sums: Reckoning) -> Rules:
    """Partner has doubled for penalties, which only a freak overrules."""
    for suit in sums.suits:
        level = sums.cheapest[suit]
        if sums.we.suits >> suit & 1 and level <= 5:
            trumps = sums.fit(suit, max(level + 7, sums.trumps[suit] + sums.me.shortest[suit] + 2), 2)
            yield sums.rule(level, suit, "to_play", trumps, FREAKISH)


def _rescues(sums: Reckoning) -> Rules:
    """They have redoubled a part-score, so unless this side has the majority of the points it runs."""
    if sums.at.level <= 3:
        weak = limit("hcp", None, 0, max(4, 20 - sums.partners_hcp), 3)
        for length in (5, 4):
            for suit in sums.suits:
                if suit != sums.at.strain:
                    fitting = sums.fit(suit, length + 3) if sums.trumps[suit] >= 3 else sums.length(suit, length)
                    yield sums.rule(sums.cheapest[suit], suit, "to_play", fitting, weak, force=Force.SIGN_OFF)


def _competitive_raises(sums: Reckoning) -> Rules:
    """The law of total tricks: a side is safe at the level of its trumps. Extra strength makes up for one."""
    at, vulnerable = sums.at, sums.we.vulnerable
    name = "sacrifice" if at.level >= at.they.game_level(at.strain) else "compete"
    for suit in sums.suits:
        level = sums.cheapest[suit]
        if (sums.trumps[suit] < 3 and suit not in sums.fits) or level > 6:
            continue
        if suit in MAJORS and level < 4 and sums.trumps[suit] >= 4:
            yield sums.rule(4, suit, name, sums.fit(suit, 10, 1), sums.total(suit, _TO_COMPETE[4] + vulnerable))
        values = sums.total(suit, _TO_COMPETE[level] + vulnerable, slack=4)
        yield sums.rule(level, suit, name, sums.fit(suit, max(8, level + 6), 1 + (level >= 4)), values)
        if 3 <= level <= 5:
            values = sums.total(suit, WITH_A_FIT[level] + (level == 5), slack=2)
            yield sums.rule(level, suit, name, sums.fit(suit, 8 + (level == 5)), values)


def _own_suits(sums: Reckoning) -> Rules:
    me = sums.me
    for suit in sums.suits:
        level, shown = sums.cheapest[suit], me.shortest[suit]
        if sums.trumps[suit] >= 3 or suit in sums.fits or level > 5:
            continue
        # A silent partner still holds some of what the opponents have not shown.
        least = WITH_A_FIT[level] - 2 - max(sums.partners_points, 6 + 3 * (sums.at.passes == 2))
        least = max(least, 5 + 2 * level)
        length = max(shown + 1, _SUIT_OF_ONES_OWN[level])
        yield sums.rule(level, suit, "natural", sums.length(suit, length), sums.own(None, least))
        yield sums.rule(level, suit, "natural", sums.length(suit, length + 1), sums.own(None, least - 3))
        if shown < 4 and level <= 4:
            shorter = sums.length(suit, max(4 if me.low else 5, length - 1))
            extra = sums.own(None, max(least + 3, me.low + 1), slack=2)
            yield sums.rule(level, suit, "natural", shorter, extra, UNBALANCED)
