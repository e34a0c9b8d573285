"""After anything happens: apply the Laws until the table has a question to answer, or can play on."""

from smazzata.cards import SEATS
from smazzata.game.director import calls, examining, revokes, routine
from smazzata.game.director.cards import make_early_lead, record_card
from smazzata.game.director.remedies import carry_out
from smazzata.game.director.table import Table
from smazzata.game.log import Called
from smazzata.laws import rule


def settle(table: Table) -> None:
    table.rebuild()
    while _substitute(table) or _advance(table) or (not table.pending and any(step(table) for step in _STEPS)):
        pass
    if table.play:
        table.play = table.play._replace(playable=table.playable())


def _advance(table: Table) -> bool:
    """Run the first matter that has facts it has not yet seen, and do what is new in its ruling."""
    index = next((index for index, matter in enumerate(table.matters) if matter.question is None), None)
    if index is None or table.pending:
        return False
    matter = table.matters[index]
    ruling = rule(matter.topic, matter.facts)
    # A remark that cites no Law is made once in a deal.
    table.rulings += tuple(one for one in ruling.clauses[matter.said :] if one.law or one not in table.rulings)
    for order in ruling.orders[matter.done :]:
        matter = carry_out(table, matter, order)
    matter = matter._replace(question=ruling.question, said=len(ruling.clauses), done=len(ruling.orders))
    if matter.routine and not ruling.question:
        table.settled |= {matter.routine}
    table.matters = (*table.matters[:index], *([matter] if ruling.question else []), *table.matters[index + 1 :])
    return True


def _substitute(table: Table) -> bool:
    """Make the call or play the card that a ruling has put in the place of another."""
    if not table.substitutes:
        return False
    made, table.substitutes = table.substitutes[0], table.substitutes[1:]
    noted = table.irregularities
    if isinstance(made, Called):
        calls.record_call(table, made.seat, made.call)
    elif made.card in table.hand(made.seat):
        record_card(table, made.seat, made.card)
    known = {one.message for one in noted}  # What was wrong with it the first time is not a second offence.
    table.irregularities = (*noted, *(one for one in table.irregularities[len(noted) :] if one.message not in known))
    return True


def look(table: Table) -> bool:
    """The director, once called, stays until nothing more is to be seen."""
    if table.is_over and (table.look_at_end or table.looking):
        table.looking, table.look_at_end = SEATS, False
    turn = table.turn
    if turn and table.play and not table.hand(turn):  # Law 67B: a player with no card left cannot but notice.
        table.looking = table.looking or (turn,)
    if not table.looking or table.adjustment:
        return False
    steps = (calls.examine_calls, examining.examine_cards, revokes.examine_revokes, examining.examine_exposures)
    if any(step(table) for step in steps):
        return True
    table.looking = ()
    return False


def _after_play(table: Table) -> bool:
    steps = (revokes.transfer_tricks, revokes.revoke_before_claim, routine.review_damage)
    return table.is_over and not table.adjustment and any(step(table) for step in steps)


_STEPS = (
    calls.cannot_end,
    calls.wake,
    make_early_lead,
    look,
    routine.changed_play,
    routine.declarers_options,
    _after_play,
)
