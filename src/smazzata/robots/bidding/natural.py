"""Natural bidding, for every auction that a system leaves out.

Add your points to those that partner has shown, look for eight trumps, and bid what the total is worth. In
competition, bid to the level of the side's trumps. The result is ordinary rules, so these calls are explained and
understood like any other.
"""

from collections.abc import Iterator

from smazzata.cards import DOUBLE, PASS, Call
from smazzata.robots.bidding.features import MAJORS, MINORS, NOTRUMP, SUIT_NUMBERS, UNLIMITED
from smazzata.robots.bidding.rule import Clause, Force, Rule, limit
from smazzata.robots.bidding.situation import Situation, bid, strain_of

GAME, MINOR_GAME, SLAM_TRY, SLAM, GRAND_SLAM = 25, 28, 31, 33, 37
# The points that a side needs to play at each level.
_WORTH = (0, 17, 19, 22, 25, 28, 33, 37, 40, 40)
_STRETCH = 2

_NOTHING_TO_ADD = Rule(PASS, "nothing_to_add")


def natural_rules(situation: Situation) -> list[Rule]:
    return [rule for rule in _Natural(situation).rules() if rule]


def guess(situation: Situation, call: Call) -> Rule:
    """The meaning of a call that no robot would make here."""
    if not call.level:
        return _NOTHING_TO_ADD if call is PASS else Rule(call, "undiscussed")
    strain = strain_of(call)
    is_cheap = call.level <= situation.cheapest(strain)
    usual = min(_WORTH[call.level] - max(situation.partner.low, 9), situation.me.high - 2, 14 if is_cheap else 9)
    strength = (limit("points", None, usual, UNLIMITED, 4),) if usual > max(4, situation.me.low) else ()
    if strain == NOTRUMP:
        return Rule(call, "undiscussed", strength)
    if strain in situation.their_suits and call.level < 6:
        return Rule(call, "cue_bid", strength, Force.ROUND if situation.we.has_acted else Force.TAKEOUT)
    partners = situation.partner.shortest[strain]
    if situation.we.trumps in MAJORS and situation.we.trumps != strain and call.level < 6 and partners < 4:
        return Rule(call, "control", strength, Force.ROUND)
    length = max(2, 7 - partners) if partners >= 3 else 5 if is_cheap else 6
    return Rule(call, "undiscussed", (*strength, limit("length", strain, length, UNLIMITED, 1)), suit=strain)


class _Natural:
    def __init__(self, situation: Situation) -> None:
        self.at = situation
        self.me, self.partner, self.we = situation.me, situation.partner, situation.we
        self.theirs = situation.their_suits
        self.level = situation.level
        self.cheapest = [situation.cheapest(strain) for strain in range(5)]
        self.forced = situation.must_act
        self.takeout = situation.partners_force is Force.TAKEOUT
        # Partner's trumps: one even in a suit never shown, and four in each suit that a takeout double offers.
        self.trumps = [
            max(length, min(1, most)) + (self.takeout and length == 3)
            for length, most in zip(self.partner.shortest, self.partner.longest, strict=True)
        ]
        self.fits = [suit for suit in SUIT_NUMBERS if self.me.shortest[suit] + self.partner.shortest[suit] >= 8]
        agreed = self.we.trumps if self.we.trumps is not None else next(iter(self.fits), None)
        self.agreed = agreed
        if agreed is not None and (agreed in MAJORS or self.we.asked):
            self.suits = [agreed]
        else:
            open_suits = (suit for suit in SUIT_NUMBERS if suit not in self.theirs)
            self.suits = sorted(open_suits, key=lambda suit: (suit in MINORS, -self.trumps[suit]))
        self.stoppers = tuple(limit("stopper", suit, 1, 1) for suit in self.theirs if not self._is_stopped(suit))

    def rules(self) -> Iterator[Rule | None]:
        at = self.at
        if self.takeout and at.passes == 1 and not at.is_ours:
            yield from self._penalty_passes()
        signed_off = at.partners_force is Force.SIGN_OFF or (self.we.asked and not self.forced)
        if self.partner.low >= 4 and not signed_off:
            yield from self._slams()
        if at.in_game and not self.forced:
            yield from () if signed_off else self._better_games()
        elif not (signed_off and at.is_ours):
            yield from self._games()
            yield from self._invitations()
            if at.is_ours:
                yield from () if self.forced else self._better_part_scores()
            elif at.bid:
                yield from self._competition()
        yield from self._forced_bids() if self.forced else (_NOTHING_TO_ADD,)

    def _is_stopped(self, suit: int) -> bool:
        return bool((self.me.stoppers | self.partner.stoppers) >> suit & 1)

    def _rule(
        self, level: int, strain: int, name: str, *clauses: Clause | None, force: Force = Force.NONE
    ) -> Rule | None:
        """None where the bid is illegal, or this hand has already denied what it shows."""
        if not self.cheapest[strain] <= level <= 7 or None in clauses:
            return None
        suit = None if strain == NOTRUMP else strain
        return Rule(bid(level, strain), name, tuple(filter(None, clauses)), force, suit=suit)

    def _worth(self, strain: int | None, total: int, top: int = UNLIMITED, slack: int = _STRETCH) -> Clause | None:
        """The points that bring the side's total into a range: for a fit, for notrump, or (None) for neither."""
        shown = self.partner.hcp if strain == NOTRUMP else self.partner.low
        return self._own(strain, total - shown, top - shown if top < UNLIMITED else top, slack)

    def _own(self, strain: int | None, low: int, high: int = UNLIMITED, slack: int = _STRETCH) -> Clause | None:
        floor = self.me.hcp if strain == NOTRUMP else self.me.low
        if low - slack > self.me.high + 2 * (strain != NOTRUMP) or high + slack < floor:
            return None
        if strain in (None, NOTRUMP):
            return limit("points" if strain is None else "hcp", None, max(0, low), high, slack)
        return limit("support", strain, max(0, low), high, slack)

    def _fit(self, suit: int, trumps: int = 8, slack: int = 0) -> Clause | None:
        """The length that gives the side so many trumps."""
        if trumps <= 8 and suit == self.we.trumps:
            return self._length(suit, self.me.shortest[suit])
        return self._length(suit, trumps - self.trumps[suit], slack)

    def _length(self, suit: int, length: int, slack: int = 0) -> Clause | None:
        if length - slack > min(8, self.me.longest[suit]):
            return None
        if length <= self.me.shortest[suit]:
            length, slack = self.me.shortest[suit], 0
        return limit("length", suit, length, UNLIMITED, slack) if length > 0 else ()

    def _game(self, strain: int) -> int:
        """The total for game, which a part-score lowers."""
        level = self.we.game_level(strain)
        return _WORTH[level + (strain == NOTRUMP)]

    def _penalty_passes(self) -> Iterator[Rule]:
        suit = self.at.strain
        if suit == NOTRUMP:
            yield Rule(PASS, "penalty_pass", (limit("hcp", None, 6, UNLIMITED, 2),))
        elif self.level >= 4:
            yield Rule(PASS, "penalty_pass", (limit("imbalance", None, 0, 2, 2),))
        else:
            trumps = limit("length", suit, 5 if self.level < 3 else 4, UNLIMITED, 1)
            yield Rule(PASS, "penalty_pass", (trumps, limit("honours", suit, 3 if self.level < 2 else 2, UNLIMITED, 1)))

    def _slams(self) -> Iterator[Rule | None]:
        if self.me.high + self.partner.low < SLAM_TRY - 4 or self.level >= 6:
            return
        asks_in = self._asking_suit()
        if asks_in is not None:
            ask = self._rule(
                4,
                NOTRUMP,
                "keycard_ask",
                self._worth(asks_in, SLAM_TRY + (asks_in in MINORS), slack=3),
                self._fit(asks_in),
            )
            if ask:
                name = "keycard_ask" if self.we.plays_key_card else "ace_ask"
                yield Rule(ask.call, name, ask.clauses, Force.ROUND, suit=asks_in, agrees=True)
        yield self._rule(7, NOTRUMP, "slam", self._worth(NOTRUMP, GRAND_SLAM, slack=1), *self.stoppers)
        for suit in self.suits:
            if suit != asks_in:
                yield self._rule(6, suit, "slam", self._worth(suit, SLAM, slack=3), self._fit(suit))
        yield self._rule(6, NOTRUMP, "slam", self._worth(NOTRUMP, SLAM - 1, slack=3), *self.stoppers)
        if self.at.is_ours and self.at.strain == NOTRUMP and asks_in is None and self.partner.high > self.partner.hcp:
            yield self._rule(
                4, NOTRUMP, "quantitative", self._worth(NOTRUMP, SLAM - 3, SLAM - 2, 1), force=Force.INVITES
            )

    def _asking_suit(self) -> int | None:
        """Trumps, if 4NT would ask for key cards: the agreed suit, or else the one that partner has just bid."""
        if self.cheapest[NOTRUMP] > 4 or self.we.asked:
            return None
        said = self.at.latest[self.at.turn ^ 2]
        last = said.rule.suit if said else None
        if self.agreed is not None and (self.agreed in MAJORS or last is not None):
            return self.agreed
        return last if last is not None and self.partner.shortest[last] >= 4 else None

    def _better_games(self) -> Iterator[Rule | None]:
        """Partner has bid game, but this hand knows of a fit that partner could not."""
        at = self.at
        if at.bid is None or (at.bid.seat == at.turn and not at.double) or self.level > 5:
            return
        for suit in self.suits:
            level = max(self.cheapest[suit], self.we.game_level(suit))
            if suit == at.strain or level > 5:
                continue
            if at.strain != NOTRUMP:
                if at.strain not in self.fits and (self.trumps[suit] >= 4 and self.trumps[at.strain] < 6):
                    yield self._rule(
                        level, suit, "preference", self._fit(suit), limit("longer", suit, 1, other=at.strain)
                    )
            elif suit in MAJORS:
                yield self._rule(level, suit, "to_play", self._fit(suit, slack=1), limit("hcp", None, 0, slack=1))
            else:
                yield self._rule(level, suit, "to_play", self._fit(suit, 10, 2), limit("imbalance", None, 4, slack=1))

    def _games(self) -> Iterator[Rule | None]:
        forced = self.we.game_forced
        if not forced and self.me.high + self.partner.low < self._game(0) - 4:
            return

        def values(strain: int | None, extra: int = 0) -> Clause | None:
            total = self._game(NOTRUMP if strain is None else strain) + extra
            return self._own(strain, 0, slack=1) if forced else self._worth(strain, total, slack=3)

        def level(strain: int) -> int:
            return max(self.we.game_level(strain), min(self.cheapest[strain], 3 if strain == NOTRUMP else 4))

        majors = [suit for suit in self.suits if suit in MAJORS]
        for suit in majors:
            if self.trumps[suit] >= 3 or not forced or self.cheapest[suit] > 3:
                yield self._rule(level(suit), suit, "game", values(suit, self.trumps[suit] < 3), self._fit(suit))
        is_settled = self.agreed in MAJORS
        if not is_settled:
            yield from self._descriptions(values(None, 1))
        shape = limit("imbalance", None, 0, 0, 1) if is_settled else ()
        yield self._rule(level(NOTRUMP), NOTRUMP, "game", values(NOTRUMP), shape, *self.stoppers)
        if self.stoppers and not is_settled and len(self.theirs) == 1 and self.cheapest[self.theirs[0]] <= 3:
            suit = self.theirs[0]
            ask = self._rule(self.cheapest[suit], suit, "stopper_ask", values(NOTRUMP, 1), limit("stopper", suit, 0, 0))
            if ask and self.partner.low:
                yield Rule(ask.call, ask.name, ask.clauses, Force.GAME, suit=suit)
        for suit in self.suits:
            if suit in MINORS:
                yield self._rule(level(suit), suit, "game", values(suit), self._fit(suit))
            elif self.trumps[suit] >= 5 or self.me.shortest[suit] >= 5 or self.trumps[suit] == 1:
                yield self._rule(level(suit), suit, "game", values(suit, 2), self._fit(suit, 7))

    def _descriptions(self, values: Clause | None) -> Iterator[Rule | None]:
        """With game in sight but no strain, show more length below 3NT. Only a new suit forces of itself."""
        forced = self.we.game_forced
        if not self.partner.low:
            return
        for suit in self.suits:
            level, shown, is_new = self.cheapest[suit], self.me.shortest[suit], not self.we.suits >> suit & 1
            if level > 3 or not (forced or (is_new and level == 3)):
                continue
            if suit in MAJORS:
                length = max(shown + 1, 4 if is_new and forced and self.partner.longest[suit] >= 4 else 5)
                if self.partner.longest[suit] + length >= 8:
                    yield self._rule(level, suit, "natural", values, self._length(suit, length), force=Force.GAME)
            elif self.trumps[suit] >= 4 and suit not in self.fits:
                yield self._rule(level, suit, "raise", values, self._fit(suit), _SHAPELY, force=Force.GAME)
            elif suit not in self.fits:
                more = self._length(suit, max(shown + 1, 5 if is_new else 6))
                yield self._rule(level, suit, "natural", values, more, _SHAPELY, force=Force.GAME)

    def _invitations(self) -> Iterator[Rule | None]:
        if self.we.game_forced or self.we.invited or self.partner.high - self.partner.low < 2 or not self.partner.low:
            return
        if not self.at.is_ours and not self.forced:
            return
        for strain in (*(s for s in self.suits if s in MAJORS), NOTRUMP, *(s for s in self.suits if s in MINORS)):
            level, game = min(3, self.we.game_level(strain) - 1), self._game(NOTRUMP if strain in MINORS else strain)
            if strain == NOTRUMP:
                if self.agreed not in MAJORS and level:
                    values = self._worth(NOTRUMP, game - 2, game - 1, 1)
                    yield self._rule(level, strain, "invitation", values, *self.stoppers, force=Force.INVITES)
            elif level and (self.trumps[strain] >= 3 or self.we.suits >> strain & 1):
                values = self._worth(strain, game - 2, game - 1 + 3 * (strain in MINORS))
                is_free = self.cheapest[strain] < level or self.at.strain == strain
                if is_free or not self.forced:
                    yield self._rule(level, strain, "invitation", values, self._fit(strain), force=Force.INVITES)

    def _better_part_scores(self) -> Iterator[Rule | None]:
        """The contract is ours and low, but may be in the wrong strain."""
        at, here = self.at, self.at.strain
        if at.bid is None or (at.bid.seat == at.turn and not at.double) or here in self.fits:
            return
        for suit in self.suits:
            level = self.cheapest[suit]
            if suit == here or level > 3 + (self.level > 2 and here != NOTRUMP):
                continue
            if here == NOTRUMP:
                shape = limit("imbalance", None, 2 if suit in MINORS else 0, slack=1)
                yield self._rule(level, suit, "to_play", self._fit(suit, 8, 1), shape)
            elif self.trumps[suit] >= 3:
                longer = self.trumps[here] - self.trumps[suit] + (level > self.level)
                yield self._rule(
                    level, suit, "preference", limit("longer", suit, longer, slack=1, other=here), self._fit(suit, 7)
                )
            else:
                misfit = limit("length", here, 0, max(0, 6 - self.trumps[here]), 1)
                yield self._rule(
                    level, suit, "to_play", self._length(suit, max(6, self.me.shortest[suit] + 1), 1), misfit
                )

    def _competition(self) -> Iterator[Rule | None]:
        """The last bid is theirs."""
        at = self.at
        if at.double and not self.forced and not self.takeout:
            yield from self._pulls()
            return
        can_double = at.double is None
        is_takeout = at.strain in self.theirs and self.level <= 3 and not self.fits and not self.we.game_forced
        if can_double and not is_takeout:
            yield self._penalty_double()
        if self.forced and at.double:
            return
        yield from self._competitive_raises()
        yield from self._own_suits()
        if can_double and is_takeout:
            least = max(
                self.me.low + 2 * (at.passes < 2),
                min(8 + 2 * self.level + 2 * (at.passes < 2), 18 + 2 * self.level - self.partner.low),
            )
            strength = self._own(NOTRUMP, least)
            shape = [limit("length", suit, 3) for suit in at.unbid_suits if self.me.longest[suit] >= 3]
            if strength:
                yield Rule(
                    DOUBLE, "takeout_double", (strength, limit("length", at.strain, 0, 2), *shape), Force.TAKEOUT
                )
            if strong := self._own(NOTRUMP, max(least + 3, min(19, 24 - self.partner.hcp))):
                yield Rule(DOUBLE, "takeout_double", (strong, limit("length", at.strain, 0, 3)), Force.TAKEOUT)
        level = self.cheapest[NOTRUMP]
        if level <= 2 and self.partner.low and at.strain != NOTRUMP:
            values = self._worth(NOTRUMP, 17 + 3 * level, GAME - 1, 1)
            yield self._rule(level, NOTRUMP, "natural", values, *self.stoppers)

    def _penalty_double(self) -> Rule | None:
        at = self.at
        if at.strain != NOTRUMP and at.bid and (at.bid.rule.force >= Force.ROUND or at.strain not in self.theirs):
            return None
        total = (0, 22, 23, 23, 22, 21, 19, 17)[self.level]
        least = min(total - self.partner.hcp, 17)
        strength = self._own(NOTRUMP, max(least, self.me.hcp + 1), slack=4 if self.level >= 4 else 2)
        if strength is None:
            return None
        if at.strain == NOTRUMP:
            return Rule(DOUBLE, "penalty_double", (strength,))
        trumps = limit("length", at.strain, (4, 4, 4, 3, 2, 1, 0, 0)[self.level], UNLIMITED, 1)
        return Rule(DOUBLE, "penalty_double", (strength, trumps))

    def _pulls(self) -> Iterator[Rule | None]:
        """Partner has doubled for penalties, which only a freak overrules."""
        for suit in self.suits:
            if self.we.suits >> suit & 1 and self.cheapest[suit] <= 5:
                trumps = self._fit(
                    suit, max(self.cheapest[suit] + 7, self.trumps[suit] + self.me.shortest[suit] + 2), 2
                )
                yield self._rule(self.cheapest[suit], suit, "to_play", trumps, limit("imbalance", None, 4, slack=1))

    def _competitive_raises(self) -> Iterator[Rule | None]:
        """The law of total tricks: the side is safe at the level of its trumps."""
        for suit in self.suits:
            level = self.cheapest[suit]
            if (self.trumps[suit] < 3 and suit not in self.fits) or level > 6:
                continue
            if suit in MAJORS and level < 4 and self.trumps[suit] >= 4:
                yield self._rule(
                    4, suit, "compete", self._fit(suit, 10, 1), self._worth(suit, 19 + 2 * self.we.vulnerable)
                )
            total = (0, 15, 16, 18, 20, 24, 28)[level] + self.we.vulnerable
            trumps = self._fit(suit, max(8, level + 6), 1 + (level >= 5))
            name = "sacrifice" if self.level >= self.at.they.game_level(self.at.strain) else "compete"
            yield self._rule(level, suit, name, trumps, self._worth(suit, total, slack=3))
            if level in (3, 4, 5):
                yield self._rule(
                    level, suit, name, self._fit(suit, max(8, level + 5)), self._worth(suit, _WORTH[level] + 1)
                )

    def _own_suits(self) -> Iterator[Rule | None]:
        for suit in self.suits:
            level, shown = self.cheapest[suit], self.me.shortest[suit]
            if self.trumps[suit] >= 3 or suit in self.fits or level > 5:
                continue
            # A silent partner still holds some of what the opponents have not shown.
            expected = max(self.partner.low + 1, 7 + (self.at.passes == 2) * 2)
            least = _WORTH[level] - expected
            length = max(shown + 1, (5, 5, 5, 6, 6, 7)[level])
            yield self._rule(level, suit, "natural", self._length(suit, length), self._own(None, least))
            yield self._rule(level, suit, "natural", self._length(suit, length + 1), self._own(None, least - 3))
            if shown < 4 and level <= 4:
                shorter = max(4 if self.we.has_acted else 5, length - 1)
                extra = self._own(None, max(least + 3, self.me.low + 2))
                yield self._rule(level, suit, "natural", self._length(suit, shorter), extra, _UNBALANCED)

    def _forced_bids(self) -> Iterator[Rule | None]:
        """The least that can be said, down to a call that promises nothing."""
        cheapest = self.cheapest
        by_price = sorted(self.suits, key=lambda suit: (cheapest[suit], -suit))
        usable = [suit for suit in self.suits if cheapest[suit] <= 7]
        for suit in usable:
            if self.trumps[suit] >= 3 or suit == self.agreed:
                yield self._rule(cheapest[suit], suit, "minimum", self._fit(suit), _ANY)
        for suit in usable:
            yield self._rule(
                cheapest[suit],
                suit,
                "minimum",
                self._length(suit, max(5 + (self.me.shortest[suit] > 3), self.me.shortest[suit] + 1)),
                _ANY,
            )
        if cheapest[NOTRUMP] <= 3 and self.agreed not in MAJORS:
            yield self._rule(
                cheapest[NOTRUMP],
                NOTRUMP,
                "minimum",
                *self.stoppers,
                limit("hcp", None, 6, slack=2),
                limit("imbalance", None, 0, 2, 2),
            )
        for suit in by_price:
            if self.me.shortest[suit] < 4 and (cheapest[suit] <= 3 or self.takeout):
                yield self._rule(cheapest[suit], suit, "minimum", self._length(suit, 4), _ANY)
        for suit in by_price:
            if self.trumps[suit] >= 3:
                yield self._rule(cheapest[suit], suit, "minimum", self._fit(suit, 7), _ANY)
        best = max(
            usable, key=lambda suit: (self.trumps[suit] + self.me.shortest[suit], -cheapest[suit]), default=NOTRUMP
        )
        yield self._rule(cheapest[best], best, "forced") or _NOTHING_TO_ADD


_SHAPELY = limit("imbalance", None, 3, slack=1)
_UNBALANCED = limit("imbalance", None, 2)
_ANY = limit("hcp", None, 0, slack=1)
"""Says nothing of the hand, and leaves the call to judgement."""
