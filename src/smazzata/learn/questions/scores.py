"""Questions on the score: a contract's points, vulnerability, the rubber, and matchpoints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from smazzata.cards import SEATS, Contract, Doubling, Seat, Side, Strain, Vulnerability
from smazzata.learn.questions.question import Choice, Exhibit, Question, choices, in_order, mistake, under_law
from smazzata.scoring import Chicago, Result, Rubber, outcome
from smazzata.scoring import matchpoints as matchpoints_of
from smazzata.words import Message

_LEVELS = {1: 3, 2: 5, 3: 6, 4: 5, 5: 2, 6: 1.5, 7: 0.5}
_DOUBLINGS = {Doubling.UNDOUBLED: 15, Doubling.DOUBLED: 4, Doubling.REDOUBLED: 1}
_MARGINS = {-4: 0.5, -3: 1, -2: 2, -1: 2, 0: 6, 1: 5, 2: 3}


def _some_result(rng: Random) -> tuple[Contract, int]:
    level, doubling, margin = (
        rng.choices(range(len(weights)), list(weights.values()))[0] for weights in (_LEVELS, _DOUBLINGS, _MARGINS)
    )
    contract = Contract(list(_LEVELS)[level], rng.choice(list(Strain)), list(_DOUBLINGS)[doubling])
    return contract, min(13, contract.target + list(_MARGINS)[margin])


def _bid_up(contract: Contract, tricks: int) -> Contract:
    """The contract that a learner scores who takes overtricks to have been bid."""
    return replace(contract, level=max(contract.level, tricks - 6))


def score(rng: Random) -> Question | None:
    (contract, tricks), vulnerable = _some_result(rng), rng.random() < 0.5

    def label(points: int) -> Message:
        return Message(
            "quiz.choice.declarer_scores" if points > 0 else "quiz.choice.defenders_score", points=abs(points)
        )

    slips = [mistake(label(points), name) for name, points in _misscored(contract, tricks, vulnerable) if points]
    rng.shuffle(slips)
    total = contract.score(tricks, vulnerable)
    listed = choices(rng, label(total), slips)
    parts = contract.score_parts(tricks, vulnerable)
    reasons = [Message("quiz.reason.part", reason=part.reason, points=abs(part.points)) for part in parts]
    prompt = Message(f"quiz.ask.score_{'' if vulnerable else 'not_'}vulnerable", contract=contract, count=tricks)
    needs = under_law(Message("quiz.reason.needs", contract=contract, count=contract.target), "77")
    return Question(prompt, Exhibit(), listed, (needs, *reasons)) if len(listed) > 2 else None


def _misscored(contract: Contract, tricks: int, vulnerable: bool) -> Iterator[tuple[str, int]]:
    yield "vulnerability", contract.score(tricks, not vulnerable)
    yield "double_forgotten", replace(contract, doubling=Doubling.UNDOUBLED).score(tricks, vulnerable)
    down = contract.target - tricks
    if down > 0:
        yield "flat_penalty", down * contract.score(contract.target - 1, vulnerable)
        yield "one_penalty", contract.score(contract.target - 1, vulnerable)
        if tricks > 6:
            yield "tricks_when_down", replace(contract, level=tricks - 6).trick_points
        return
    parts = contract.score_parts(tricks, vulnerable)
    total = contract.score(tricks, vulnerable)
    for part in parts[1:]:
        yield "part_forgotten", total - part.points
    yield "overtricks_as_bid", _bid_up(contract, tricks).score(tricks, vulnerable)
    other = Strain.CLUBS if contract.strain.is_major else Strain.HEARTS
    yield "trick_value", replace(contract, strain=other).score(tricks, vulnerable)


def _line(number: int, result: Result) -> Message:
    assert result.contract is not None
    assert result.declarer is not None
    text = outcome(result.contract, result.tricks)
    return Message("quiz.line.deal", number=number, side=result.declarer.side, outcome=text)


def _some_rubber(rng: Random) -> Rubber:
    """Two to four deals of one that is not over."""
    sheet, length = Rubber(), rng.randint(2, 4)
    while len(sheet.results) < length:
        contract, tricks = _some_result(rng)
        longer = sheet.after(Result(contract, rng.choice(SEATS), tricks))
        sheet = sheet if longer.is_over or contract.level > 4 else longer
    return sheet


def _history(sheet: Rubber) -> Exhibit:
    return Exhibit(lines=tuple(_line(at, result) for at, result in enumerate(sheet.results, 1)))


def _story(sheet: Rubber) -> Iterator[Message]:
    """What each deal did to the race for game."""
    before = Rubber()
    for number, result in enumerate(sheet.results, 1):
        after = before.after(result)
        below = [entry for entry in after.entries if entry.deal == number - 1 and entry.below_the_line]
        if not below:
            yield Message("quiz.reason.nothing_below", number=number)
        else:
            side, points = below[0].side, below[0].part.points
            kind = "below_game" if after.games != before.games else "below"
            yield Message(f"quiz.reason.{kind}", number=number, side=side, points=points)
        before = after


def _misread(sheet: Rubber) -> Iterator[tuple[str, list[Result]]]:
    """The same deals, as learners misread them."""
    deals = [(result, result.contract) for result in sheet.results if result.contract]
    yield "overtricks_below", [replace(deal, contract=_bid_up(contract, deal.tricks)) for deal, contract in deals]
    yield "double_below", [replace(deal, contract=Contract(bid.level, bid.strain)) for deal, bid in deals]
    yield "down_below", [replace(deal, tricks=max(deal.tricks, contract.target)) for deal, contract in deals]
    yield "part_scores_add", [deal for deal, contract in deals[:-1] if contract.trick_points >= 100] + [deals[-1][0]]


def _replayed(results: Sequence[Result]) -> Rubber:
    sheet = Rubber()
    for result in results:
        sheet = sheet if sheet.is_over else sheet.after(result)
    return sheet


def rubber(rng: Random) -> Question | None:
    sheet = _some_rubber(rng)

    def label(games: Sequence[Side], part_scores: Sequence[int]) -> Message:
        won = {f"games_{side}": games.count(side) for side in Side}
        return Message("quiz.choice.standing", **won, part_NS=part_scores[0], part_EW=part_scores[1])

    # Scored without the opponents' deals, a side keeps the part-score that their game has wiped out.
    alone = [_replayed([at for at in sheet.results if at.declarer in side.seats]) for side in Side]
    kept = [own.part_scores[side.index] for side, own in zip(Side, alone, strict=True)]
    wrong = [mistake(label([game for own in alone for game in own.games], kept), "part_score_kept")]
    for name, results in _misread(sheet):
        misread = _replayed(results)
        wrong.append(mistake(label(misread.games, misread.part_scores), name))
    listed = choices(rng, label(sheet.games, sheet.part_scores), wrong)
    prompt = Message("quiz.ask.rubber")
    return Question(prompt, _history(sheet), listed, tuple(_story(sheet))) if len(listed) > 2 else None


def _vulnerable_label(vulnerability: Vulnerability) -> Message:
    return Message(f"quiz.choice.vulnerable.{vulnerability}")


def vulnerable(rng: Random) -> Question:
    labels = list(map(_vulnerable_label, Vulnerability))
    form = rng.choice(("rubber", "rubber", "chicago", "board"))
    if form == "board":
        number = rng.randint(1, 24)
        row = (number - 1) // 4 * 4 + 1
        cycle = [Vulnerability.of_board(at) for at in range(row, row + 4)]
        fields = dict(zip("abcd", cycle, strict=True))
        reason = under_law(Message("quiz.reason.board", first=row, last=row + 3, **fields), "2")
        slip = mistake(_vulnerable_label(Vulnerability.of_board((number - 1) % 4 + 1)), "cycle_of_four")
        listed = in_order(labels, _vulnerable_label(Vulnerability.of_board(number)), [slip])
        return Question(Message("quiz.ask.vulnerable_board", number=number), Exhibit(), listed, (reason,))
    if form == "chicago":
        played = Result(Contract(1, Strain.CLUBS), Seat.NORTH, 6)
        chicago = Chicago(rng.choice(SEATS), results=(played,) * rng.randint(0, 3))
        prompt = Message("quiz.ask.vulnerable_chicago", number=chicago.number, seat=chicago.dealer)
        listed = in_order(labels, _vulnerable_label(chicago.vulnerability))
        return Question(prompt, Exhibit(), listed, (Message("quiz.reason.chicago"),))
    sheet = _some_rubber(rng)
    slips = [mistake(_vulnerable_label(_replayed(results).vulnerability), name) for name, results in _misread(sheet)]
    listed = in_order(labels, _vulnerable_label(sheet.vulnerability), slips)
    reasons = (*_story(sheet), Message("quiz.reason.game_makes_vulnerable"))
    return Question(Message("quiz.ask.vulnerable_rubber"), _history(sheet), listed, reasons)


def matchpoints(rng: Random) -> Question | None:
    strain, is_vulnerable = rng.choice((Strain.HEARTS, Strain.SPADES)), rng.random() < 0.5
    contracts = (Contract(4, strain), Contract(4, strain), Contract(3, strain), Contract(3, Strain.NOTRUMP))
    scores = [rng.choice(contracts).score(rng.choice((9, 10, 10, 11)), is_vulnerable) for _ in range(rng.randint(4, 6))]
    table, side = rng.randrange(len(scores)), rng.choice((Side.NS, Side.NS, Side.EW))
    ours = scores if side is Side.NS else [-points for points in scores]
    beaten, tied = sum(points < ours[table] for points in ours), ours.count(ours[table]) - 1
    right = matchpoints_of(ours)[table]

    def label(points: int) -> Message:
        return Message("quiz.choice.matchpoints", count=points)

    slips: list[Choice] = [
        mistake(label(matchpoints_of([-points for points in ours])[table]), "other_side"),
        mistake(label(2 * beaten), "ties_forgotten"),
        mistake(label(2 * (beaten + tied)), "ties_as_wins"),
        mistake(label(right + 1), "own_score"),
        mistake(label(beaten + tied), "one_a_win"),
    ]
    listed = choices(rng, label(right), slips)
    lines = tuple(
        Message("quiz.line.table", number=at, score=f"{points:+}".replace("-", "−"))
        for at, points in enumerate(scores, 1)
    )
    reason = Message("quiz.reason.matchpoints", side=side, beaten=beaten, tied=tied, points=right)
    prompt = Message("quiz.ask.matchpoints", side=side, number=table + 1)
    return Question(prompt, Exhibit(lines=lines), listed, (under_law(reason, "78A"),)) if len(listed) > 2 else None
