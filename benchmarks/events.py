"""How soon an event is ranked again after one corrected score.

The time is all that the server does short of writing to its store: it checks and applies the correction, scores that
board again, ranks the pairs, and makes the director's view and the ranking as JSON.
"""

import json
import random
import statistics
import time

from smazzata.live import person_of
from smazzata.live.event import EVENT, Session, Setup, details, planning
from smazzata.live.event import commands as c
from smazzata.tournament import Plan

PLANS = {20: Plan("web", 40, 9, 3), 500: Plan("web", 1000, 13, 2, sections=13)}
LIMITS_MS = {20: 50, 500: 1000}
DIRECTOR = "director"


def result(chance):
    level = chance.randint(1, 6)
    contract = f"{level}{chance.choice(['C', 'D', 'H', 'S', 'NT'])}{'X' * (chance.random() < 0.1)}"
    return f"{contract} {chance.choice('NESW')} {level + chance.randint(3, 7)}"


def played(plan, method, chance):
    """A whole evening, in which one board in fifty was not played, so that Neuberg's formula is needed."""
    session = Session.open(Setup(title="Benchmark", date="2027-01-01", method=method, director=DIRECTOR))
    session = EVENT.after(session, DIRECTOR, planning.movement_for(session, plan))
    slots = []
    for sitting in session.book.schedule.sittings:
        table = person_of(session.key("table", sitting.table))
        for board in sitting.boards:
            slots.append(c.Slot(board=board, ns=sitting.ns, ew=sitting.ew))
            if chance.random() < 0.02:
                text = chance.choice(["A+/A-", "NP", "620@2&-100@1"])
                session = EVENT.after(session, DIRECTOR, c.Write(slot=slots[-1], seen=0, text=text))
                continue
            text = result(chance)
            for step in (c.Enter, c.Confirm):
                session = EVENT.after(session, table, step(slot=slots[-1], text=text))
    return session, slots


def main():
    chance = random.Random(1)
    for tables, plan in PLANS.items():
        session, slots = played(plan, "matchpoints", chance)
        for method in ("matchpoints", "butler", "cross-imps"):
            session = EVENT.after(session, DIRECTOR, c.Regulate(settings={"method": method}))
            details.standings_view(session)  # As the director sees it before the correction.
            times = []
            for slot in chance.sample(slots, 7):
                seen = session.book.entry(slot.board, frozenset((slot.ns, slot.ew))).revision
                correction = c.Write(slot=slot, seen=seen, text=result(chance))
                start = time.perf_counter()
                EVENT.check(session, DIRECTOR, 0, correction, frozenset())
                session = EVENT.after(session, DIRECTOR, correction)
                json.dumps([EVENT.view(session, DIRECTOR, frozenset()), details.standings_view(session)])
                times.append(1000 * (time.perf_counter() - start))
            print(
                f"{tables:>3} tables, {len(slots):>5} results, {method:<11}: "
                f"median {statistics.median(times):6.1f} ms, "
                f"slowest {max(times):6.1f} ms (limit {LIMITS_MS[tables]} ms)"
            )


if __name__ == "__main__":
    main()
