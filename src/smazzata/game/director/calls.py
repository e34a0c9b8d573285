"""Calls as they happen, legal or not, and the facts that the laws of the auction ask about them."""

from dataclasses import replace

from smazzata.cards import PASS, SEATS, Call, IllegalAction, Seat
from smazzata.game.director.notes import Matter, Said
from smazzata.game.director.table import Table
from smazzata.game.log import called
from smazzata.laws import Kind
from smazzata.words import Message

_LAWS = {
    "change": "25",
    "above_seven": "38",
    "barred": "37",
    "inadmissible": "36",
    "out_of_turn": "29",
    "insufficient": "27",
    "after_end": "39",
}

_FAULT_TOPICS = ("insufficient_bid", "call_out_of_turn", "inadmissible_call")


def record_call(table: Table, seat: Seat, call: Call) -> None:
    if table.period_over or table.closed or table.adjustment:
        raise IllegalAction("game.auction_over", law="39A")
    due, last = table.auction.turn, table.calls[-1] if table.calls else None
    if due is None:
        table.late_calls += (called(seat, call),)
        table.note("39", seat, _found("after_end", seat, call))
    elif last and last.seat is seat:  # Laws 30B2, 31C and 32C.
        table.calls = table.calls[:-1]
        table.rebuild()
        _add(table, seat, call, first=last.first or last)
    elif last and _is_proper_call(table, last, seat, call):
        turn, since = ("rho", "rho_called") if seat is last.seat.rho else ("lho", "lho_in_turn")
        facts = {"offender": last.seat, "whose_turn": turn, "stray_call": "bid", "since_call": since}
        table.open("call_out_of_turn", facts, at=len(table.calls) - 1, about="call", instead=(called(seat, call),))
    elif seat is due.lho and table.bar(due):  # Law 28A: the pass that had to come counts as made.
        _add(table, due, PASS)
        record_call(table, seat, call)
    elif seat is due and (duty := table.duty(seat)) and duty.call and not table.bar(seat):
        _add(table, seat, duty.call)
        if call is not duty.call:  # Any other call is an attempt to change it.
            record_call(table, seat, call)
        elif table.calls[-1].faults:  # Laws 31A1 and 32A1 let off only a call that is legal.
            table.looking = (seat,)
    else:
        _add(table, seat, call)


def _is_proper_call(table: Table, last: Said, seat: Seat, call: Call) -> bool:
    """Law 28B. A player who is also next after the stray call accepts it (29A), unless with a bid that is too low."""
    if "out_of_turn" not in last.faults or seat is not _due(table, len(table.calls) - 1):
        return False
    too_low = 0 < call.level <= 7 and call not in table.auction.legal_calls()
    return seat is last.seat.rho or (seat is last.seat.lho and too_low)


def _add(table: Table, seat: Seat, call: Call, first: Said | None = None) -> None:
    legal = call in replace(table.auction, turn=seat).legal_calls()
    refused = any(duty.seat is seat and duty.call is None for duty in table.duties) and call is not PASS
    tests = {
        "change": first is not None,
        "above_seven": call.level > 7,
        "barred": call is not PASS and table.bar(seat) is not None,
        "inadmissible": not call.is_bid and (refused or not legal),
        "out_of_turn": seat is not table.auction.turn,
        "insufficient": 0 < call.level <= 7 and not legal,
    }
    faults = tuple(fault for fault, found in tests.items() if found)
    for fault in faults:
        table.note(_LAWS[fault], seat, _found(fault, seat, call))
    if seat is table.auction.turn:
        table.duties = tuple(duty for duty in table.duties if duty.seat is not seat)
    table.calls += (Said(seat, call, faults, first, void=tests["inadmissible"]),)
    table.rebuild()


def cancel_calls(table: Table, at: int) -> tuple[Said, ...]:
    """Take the auction back to its first `at` calls. Returns those that followed the first one cancelled."""
    gone, table.calls = table.calls[at:], table.calls[:at]
    table.withdrawn += tuple(called(said.seat, said.call) for said in gone)
    table.disclosure = table.disclosure.of_first(at)
    table.bars = tuple(bar._replace(since=min(bar.since, at)) for bar in table.bars)
    table.matters = tuple(one._replace(at=min(one.at, at)) if one.about == "call" else one for one in table.matters)
    table.rebuild()
    return gone[1:]


def _found(fault: str, seat: Seat, call: Call) -> Message:
    return Message(f"rulings.found.{fault}", seat=seat, call=call)


def _due(table: Table, at: int) -> Seat:
    return table.calls[at - 1].seat.lho if at else table.board.dealer


def _has_called(table: Table, seat: Seat, after: int) -> bool:
    return any(said.seat is seat for said in table.calls[after + 1 :])


def _mark(table: Table, at: int, said: Said) -> None:
    table.calls = (*table.calls[:at], said, *table.calls[at + 1 :])
    table.rebuild()


def _kind(call: Call) -> str:
    return "bid" if call.is_bid else "pass" if call is PASS else "double"


def cannot_end(table: Table) -> bool:
    """Deal with what stops an auction from ending, whether or not anybody has spoken (Laws 17D3 and 38A)."""
    calls = table.calls
    if not table.auction.is_over or table.period_over or table.adjustment:
        return False
    for at, said in enumerate(calls):
        if said.call.level > 7:
            return _examine(table, at, said._replace(faults=("above_seven",)))
    if {said.seat for said in calls[-4:]} == set(SEATS):
        return False
    at = next(at for at in range(len(calls) - 3, len(calls)) if calls[at].seat is not _due(table, at))
    table.open("three_passes", {"offender": calls[at].seat, "skipped": _due(table, at)}, at=at, about="call")
    return True


def examine_calls(table: Table) -> bool:
    """Open a matter on the first call that has had no ruling."""
    for at, said in enumerate(table.calls):
        if said.faults:
            return _examine(table, at, said)
    if not table.late_calls:
        return False
    late, table.late_calls = table.late_calls[0], table.late_calls[1:]
    table.announce("39", _found("after_end", late.seat, late.call))
    facts = {
        "offender": late.seat,
        "inadmissible": "after_end",
        "lho_called": any(other.seat is late.seat.lho for other in table.late_calls),
        "defender_acted": table.defends(late.seat) and late.call is not PASS and not table.is_over,
    }
    table.open("inadmissible_call", facts, late.seat if not table.period_over else None)
    return True


def _examine(table: Table, at: int, said: Said) -> bool:
    seat, fault = said.seat, said.faults[0]
    passed = table.period_over or bool(table.closed or table.adjustment)
    lho_called = passed or _has_called(table, seat.lho, at)
    if said.first and fault == "change":
        _examine_change(table, at, said, said.first, passed)
        return True
    if fault == "barred" and lho_called and said.void:
        fault = "inadmissible"
    table.announce(_LAWS[fault], _found(fault, seat, said.call))
    _mark(table, at, said._replace(faults=()))
    facts: dict[str, object] = {"offender": seat, "lho_called": lho_called}
    topic = "inadmissible_call"
    if fault == "insufficient":
        topic, facts["low_bid"] = "insufficient_bid", "lho_called" if lho_called else "plain"
    elif fault == "out_of_turn" or (fault == "inadmissible" and "out_of_turn" in said.faults):
        topic, facts = "call_out_of_turn", facts | _out_of_turn(table, at, said, lho_called)
    facts["inadmissible"] = "double" if fault == "inadmissible" else fault
    facts["double_time"] = "after_lead" if passed else "lho_called" if lho_called else "at_once"
    if fault == "above_seven" and passed:  # Only after the director has ended the board, with a score of their own.
        return True
    table.open(topic, facts, None if lho_called else seat, at=at, about="call", instead=(called(seat, said.call),))
    return True


def _out_of_turn(table: Table, at: int, said: Said, lho_called: bool) -> dict[str, object]:
    turn = {said.seat.rho: "rho", said.seat.partner: "partner"}.get(_due(table, at), "lho")
    partner_too = turn != "partner" and any(later.seat is said.seat.partner for later in table.calls[at + 1 : at + 2])
    facts: dict[str, object] = {
        "whose_turn": turn,
        "stray_call": "inadmissible" if said.void else _kind(said.call),
        "since_call": "lho_called" if lho_called else "partner_called" if partner_too else "nothing",
    }
    if not any(earlier.call.is_bid for earlier in table.calls[:at]):
        facts["opening_pass"] = True  # It passes no call of partner's, artificial or not.
    return facts


def _examine_change(table: Table, at: int, said: Said, first: Said, passed: bool) -> None:
    seat, second = said.seat, called(said.seat, said.call)
    table.announce("25", Message("rulings.found.changed", seat=seat, first=first.call, call=said.call))
    if passed or _has_called(table, seat.lho, at):
        _mark(table, at, said._replace(faults=said.faults[1:], first=None))
        table.withdrawn += (called(seat, first.call),)
        facts: dict[str, object] = {"offender": seat, "change_time": "called_over"}
        if passed or _has_called(table, seat.partner, at):
            facts["unintended"] = False  # Law 25A4: it no longer matters.
        if table.is_over or table.dummy_down:
            facts["lead_made"] = True
        table.open("changed_call", facts, at=at, about="call")
        return
    cancel_calls(table, at + 1)
    table.disclosure = table.disclosure.of_first(at)
    if first.faults == ("insufficient",):
        _mark(table, at, first._replace(faults=()))
        table.announce("27", _found("insufficient", seat, first.call))
        facts = {"offender": seat, "low_bid": "replaced"}
        table.open("insufficient_bid", facts, seat, at=at, about="call", instead=(second,))
    else:
        _mark(table, at, first)
        facts = {"offender": seat, "change_time": "at_once"}
        table.open("changed_call", facts, seat, at=at, about="call", instead=(second,))


def last_call(table: Table, seat: Seat) -> int | None:
    return max((at for at, said in enumerate(table.calls) if said.seat is seat), default=None)


def may_change(table: Table, at: int) -> bool:
    """Laws 21B1a and 25A: during the auction period, and before partner has called again."""
    over = table.period_over or table.closed or table.adjustment
    return not over and not _has_called(table, table.calls[at].seat.partner, at)


def change_call(table: Table, seat: Seat, call: Call) -> None:
    at = last_call(table, seat)
    if at is None:
        raise IllegalAction("game.no_call_to_change", law="25A1", seat=seat)
    said, hearing = table.calls[at], table.hearing
    if hearing and (hearing.about, hearing.at, hearing.done) == ("call", at, 0) and hearing.topic in _FAULT_TOPICS:
        # Law 25A comes before the law for what the call looked like, which is taken up again if it was intended.
        table.matters = tuple(matter for matter in table.matters if matter is not hearing)
        calls, table.calls = table.calls, table.calls[:at]
        table.rebuild()
        noted = table.irregularities
        _add(table, seat, said.call)
        table.calls, table.irregularities = (*table.calls, *calls[at + 1 :]), noted
        table.rebuild()
    table.put_routine_aside()
    table.announce("25", Message("rulings.found.wants_change", seat=seat, first=said.call, call=call))
    reply = next((later for later in table.calls[at + 1 :] if later.seat is seat.lho), None)
    time = "too_late" if not may_change(table, at) else "lho_called" if reply else "at_once"
    facts: dict[str, object] = {"offender": seat, "change_time": time}
    if reply:
        before = table.auction.start(table.board.dealer)
        for earlier in table.calls[:at]:
            before = before.after(earlier.seat, earlier.call)
        facts["reply_legal"] = reply.call in before.after(seat, call).legal_calls()
    slip_by = None if time == "too_late" else seat
    table.open("changed_call", facts, slip_by, at=at, about="call", instead=(called(seat, call),))
    table.looking = (seat,) if slip_by else ()


def wake(table: Table) -> bool:
    """Give a matter that waits for somebody's call the call that has now been made."""
    for index, matter in enumerate(table.matters):
        question = matter.question
        if question and question.kind is Kind.ACTION and question.decider:
            woken = _woken(table, matter, question.name, question.decider)
            if woken is not matter:
                table.matters = (*table.matters[:index], *([woken] if woken else []), *table.matters[index + 1 :])
                return True
    return False


def _woken(table: Table, matter: Matter, name: str, seat: Seat) -> Matter | None:
    """The same matter if it has to wait on, and None if the auction has ended without its call."""
    at = next((at for at in range(matter.at, len(table.calls)) if table.calls[at].seat is seat), None)
    if at is None:
        if not table.auction.is_over:
            return matter
        return matter._replace(facts=matter.facts | {name: "none"}, question=None) if name == "own_turn" else None
    said = table.calls[at]
    lho_called = table.period_over or _has_called(table, seat.lho, at)
    again = name == "replacement" and said.faults == ("insufficient",)
    if said.faults and not (lho_called or (again and table.looking)):
        return matter
    if table.period_over:
        return None
    if said.faults and (said.void or said.call.level > 7):  # It cannot stand, whoever has called since.
        return matter
    rho_call = "other" if said.call is not PASS else "last_pass" if table.auction.is_over else "pass"
    answer = {"rho_call": rho_call, "own_turn": "called"}.get(name, _kind(said.call))
    facts = {name: answer}
    if again:
        _mark(table, at, said._replace(faults=()))
        table.announce("27B4", _found("insufficient", seat, said.call))
        facts = {name: "insufficient", "lho_called_again": "yes" if lho_called else "no"}
    return matter._replace(facts=matter.facts | facts, at=at, question=None)
