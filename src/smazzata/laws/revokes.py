"""Revokes (Laws 61 to 64)."""

from smazzata.laws.adjusting import award_tricks
from smazzata.laws.case import Case, Remedy
from smazzata.laws.penalties import penalty_card

_REVOKERS = ("defender", "declarer", "dummy", "penalty_card")
_EXEMPT = {"repeat": "64B2", "next_deal": "64B4", "round_over": "64B5", "twelfth": "64B6"}


def revoke(case: Case) -> None:
    stages = ("established", "open", "playing", "twelfth", "claimed", "next_deal", "round_over", "several")
    stage = case.ask("revoke_stage", "63A", stages)
    if stage == "several":
        several_revokes(case)
    elif stage == "playing":
        case.say("63B", "revoke_established")
    elif stage == "claimed":
        case.say("63A4", "revoke_before_claim")
        award_tricks(case, "70A", Remedy.ASSIGN, None)
    elif stage == "open" or (stage == "twelfth" and not case.holds("hands_returned", "62D1")):
        _correct(case, twelfth=stage == "twelfth")
    else:
        case.facts |= {"revokes": "1", "revoke_kind.1": stage}
        several_revokes(case)


def _correct(case: Case, twelfth: bool) -> None:
    """Law 62."""
    offender = case.offender("62", "who_revoked")
    source = case.ask("revoke_card", "62B", ("defender", "declarer", "faced", "both_sides"))
    case.say("62D1" if twelfth else "62A", "correct_twelfth" if twelfth else "correct_revoke")
    case.order(Remedy.CORRECT, value="62C3" if source == "both_sides" else "62C")
    if source == "both_sides":
        case.say("62C3", "both_correct")
        if case.holds("defends", "62C3"):
            penalty_card(case, offender, "62C3")
    elif source == "defender":
        penalty_card(case, offender, "62B1")
    else:
        case.say("62B2", "no_penalty_card")
    case.say("62C", "later_cards")
    if twelfth and source == "defender":
        case.say("62D2", "withdrawn_information")
    case.say("64B8" if source == "both_sides" else "64B6" if twelfth else "62B", "no_transfer")


def several_revokes(case: Case) -> None:
    """Law 64, when play is over. The revokes are numbered in the order in which they happened."""
    count = int(case.ask("revokes", "64", ("2", "3", "4")))
    kinds, revokers = {}, {}
    for case.number in range(1, count + 1):
        possible = ("established", *(kind for kind in _EXEMPT if kind != "repeat" or case.number > 1))
        kinds[case.number] = case.ask("revoke_kind", "64B", possible)
        revokers[case.number] = case.ask("revoker", "64A", _REVOKERS)
    case.number, case.moves_tricks = 0, True
    by_defenders = {revoker in ("defender", "penalty_card") for revoker in revokers.values()}
    if len(by_defenders) == 2:
        case.say("64B7", "both_revoked")
        _equity(case, "64C2b", None)
        return
    # The Laws are silent on transfers that overlap. Taking the last revoke first never moves a trick twice.
    moved = 0
    for case.number in range(count, 0, -1):
        moved += _transfer(case, kinds[case.number], revokers[case.number], moved, limit=2 * count - 1)
    case.number, to_declarer = 0, by_defenders.pop()
    if moved:
        case.say("64A", "to_declarer" if to_declarer else "to_defenders", count=moved)
    change = moved if to_declarer else -moved
    case.order(Remedy.TRANSFER, value=change)
    if case.tricks is not None:
        case.tricks += change
    _equity(case, "64C2a" if "repeat" in kinds.values() else "64C1", to_declarer)


def _transfer(case: Case, kind: str, revoker: str, moved: int, limit: int) -> int:
    if kind in _EXEMPT:
        case.say(_EXEMPT[kind], f"exempt_{kind}")
        return 0
    if revoker in ("dummy", "penalty_card"):
        case.say("64B3", "exempt_faced")
        return 0
    winner = case.ask("revoke_trick", "64A", ("offender", "partner", "opponents"))
    if limit == 1:
        later = int(case.holds("won_later", "64A"))
    else:
        later = int(case.ask("later_tricks", "64A", map(str, range(limit + 1))))
    won = later + (winner != "opponents")
    if not won:
        case.say("64B1", "nothing_won")
        return 0
    due = 2 if winner == "offender" and later else 1
    case.say("64A1" if winner == "offender" else "64A2", f"won_by_{winner}", count=due)
    if due > won - moved:
        case.say("64A", "moved_already")
    return max(0, min(due, won - moved))


def _equity(case: Case, law: str, to_declarer: bool | None) -> None:
    question = {"64C1": "still_short", "64C2a": "repeat_gained", "64C2b": "either_damaged"}[law]
    if case.judges(question, law, needs_cards=True, adjustable=True):
        case.say(law, question)
        award_tricks(case, law, Remedy.ASSIGN, to_declarer)
    else:
        case.say(law, "no_further_adjustment")
