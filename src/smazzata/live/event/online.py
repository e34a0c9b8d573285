"""An event at Smazzata's own tables: people take robots' places, and are seated afresh each round."""

from collections.abc import Iterator, Set
from dataclasses import replace
from typing import Literal

from smazzata.cards import SEATS, Seat, Side
from smazzata.game import Conditions, ConventionCard, Scoring
from smazzata.live.errors import Forbidden, Stale
from smazzata.live.event import commands as c
from smazzata.live.event.book import Registration, entry_of
from smazzata.live.event.page import Entry
from smazzata.live.event.state import Place, Session
from smazzata.live.table import TABLE, Setup, Table
from smazzata.live.table import commands as at_table
from smazzata.live.table.setup import GivenBoard
from smazzata.live.table.state import STAFF as DEALER
from smazzata.robots import SYSTEMS
from smazzata.tournament import Sitting

_REVISIONS_A_ROUND = 10**6


def sittings(session: Session) -> dict[str, Sitting]:
    """This round's, by table."""
    return {one.table: one for one in session.book.schedule.sittings if one.round == session.round}


def pair_of(session: Session, place: Place) -> str:
    return place.entry + (("NS", "EW")[place.place // 2] if session.book.settings.is_teams else "")


def seat_of(session: Session, who: str) -> tuple[Sitting, Seat] | None:
    """Where a person belongs in this round. The first of a pair sits South or West."""
    if place := session.people.get(who):
        pair = pair_of(session, place)
        for sitting in session.book.schedule.movement.pairs.get(pair, ()):
            if sitting.round == session.round and not session.book.schedule.absent(sitting):
                return sitting, (Side.NS if sitting.ns == pair else Side.EW).seats[1 - place.place % 2]
    return None


def conditions(session: Session, sitting: Sitting) -> Conditions:
    """People play the event's system unless they choose another. Pairs of robots differ, as a field does."""
    human = {pair_of(session, place) for place in session.people.values()}

    def card(pair: str) -> ConventionCard:
        system = session.setup.system if pair in human else SYSTEMS[int(entry_of(pair)) % len(SYSTEMS)]
        return session.cards.get(pair, ConventionCard(system))

    scoring = Scoring.MATCHPOINTS if session.book.settings.method == "matchpoints" else Scoring.IMPS
    return Conditions(scoring, cards=(card(sitting.ns), card(sitting.ew)))


def unplayed(session: Session) -> Iterator[tuple[Sitting, int]]:
    """This round's boards that still have no result. In a lesson, a table at which nobody sits is not waited for."""
    for sitting, board in session.book.missing_in(session.round):
        if session.setup.venue != "lesson" or sitting.table in session.tables:
            yield sitting, board


def is_time_to_move(session: Session, present: Set[str]) -> bool:
    """Nobody is hurried away from their last result, unless they have left the page."""
    if session.setup.venue != "online" or not session.round or session.published or any(unplayed(session)):
        return False
    seated = {who for table in session.tables.values() for who in table.seats if who in present}
    return session.round == session.book.schedule.movement.rounds or seated <= session.moving_on


def waited_for(session: Session, present: Set[str]) -> Iterator[tuple[str, Seat]]:
    """The tables and seats of those who have left the page, while somebody else is there to be kept waiting."""
    if not session.published and present & session.people.keys():
        for name in {sitting.table for sitting, _ in unplayed(session)} & session.tables.keys():
            seats = zip(SEATS, session.tables[name].seats, strict=True)
            yield from ((name, seat) for seat, who in seats if who and who not in present)


def seated(session: Session) -> Session:
    """For a new round."""
    session = replace(session, tables={}, moving_on=frozenset(), watched=None)
    for who in session.people:
        session = _sat(session, who)
    return session


def _sat(session: Session, who: str) -> Session:
    if (found := seat_of(session, who)) is None:
        return session
    sitting, seat = found
    table = session.tables.get(sitting.table) or _opened(session, sitting)
    place = session.people[who]
    name = session.book.schedule.entries[place.entry].names[_name_index(session, place)]
    table = replace(TABLE.after(table, who, at_table.Sit(seat=seat, name=name)), host=None)
    return replace(session, tables={**session.tables, sitting.table: table})


def _opened(session: Session, sitting: Sitting) -> Table:
    agreed, setup = conditions(session, sitting), session.setup
    given = tuple(GivenBoard.of(session.book.boards[board]) for board in sitting.boards)
    comparison: Literal["imps", "matchpoints"] = "matchpoints" if agreed.scoring is Scoring.MATCHPOINTS else "imps"
    table = Table.open(Setup(form="duplicate", given=given, comparison=comparison, level=setup.level, pace=setup.pace))
    # A card that was meant for the last round's table must be stale at this one.
    revision = session.round * _REVISIONS_A_ROUND
    return replace(table, cards=agreed.cards, started=True, revision=revision, rewound=revision)


def _name_index(session: Session, place: Place) -> int:
    """A team's own name comes first."""
    return place.place + session.book.settings.is_teams


def _named(session: Session, place: Place, name: str) -> Session:
    book, schedule = session.book, session.book.schedule
    entry = schedule.entries.get(place.entry, Registration())
    names = [*entry.names, *[""] * 5][: 5 if book.settings.is_teams else 2]
    names[_name_index(session, place)] = name
    entries = {**schedule.entries, place.entry: entry._replace(names=tuple(names))}
    return replace(session, book=replace(book, schedule=replace(schedule, entries=entries), revision=book.revision + 1))


def _left(session: Session, who: str) -> Session:
    tables = {
        name: TABLE.after(table, who, at_table.Vacate(seat=seat)) if (seat := table.seat_of(who)) else table
        for name, table in session.tables.items()
    }
    people = {person: place for person, place in session.people.items() if person != who}
    return replace(_named(session, session.people[who], ""), people=people, tables=tables)


def after(session: Session, who: str, command: c.Online) -> Session:
    match command:
        case c.Join(entry=entry, place=index, name=name):
            place = Place(entry, index)
            session = _named(_left(session, who) if who in session.people else session, place, name)
            session = replace(session, people={**session.people, who: place})
            # In a tournament a latecomer waits for the next round: the robots may have played these boards already.
            return _sat(session, who) if session.setup.venue == "lesson" else session
        case c.Leave(entry=entry, place=index):
            return _left(session, next(one for one, place in session.people.items() if place == (entry, index)))
        case c.MoveOn():
            return replace(session, moving_on=session.moving_on | {who})
        case c.AtTable():
            return _played(session, who, command)


def _played(session: Session, who: str, command: c.AtTable) -> Session:
    before = session.tables[command.table]
    table = replace(TABLE.after(before, who, command.command), host=None)
    session = replace(session, tables={**session.tables, command.table: table})
    if isinstance(command.command, at_table.WriteCard) and (seat := table.seat_of(who)):
        pair = pair_of(session, session.people[who])
        return replace(session, cards={**session.cards, pair: table.cards[seat.side.index]})
    if len(table.finished) <= len(before.finished):
        return session
    game, book = table.finished[-1].game, session.book
    board, pairs = game.board.number, frozenset(sittings(session)[command.table].pairs)
    played = {one: session.played.get(one, frozenset()) | {board} for one in table.seats if one}
    if game.result and (blank := book.blank(board, pairs)) and book.entry(board, pairs).line is None:
        lead = game.finished_tricks[0].cards[0].card if game.finished_tricks else None
        line = blank.played(game.result, game.board.vulnerability, lead)
        book = book.with_entry(board, pairs, Entry(line, confirmed=True, settled=True))
    return replace(session, book=book, played={**session.played, **played})


def check(session: Session, who: str, revision: int, command: c.Online, present: Set[str]) -> None:
    if not session.is_online or (session.published and not isinstance(command, c.MoveOn)):
        raise Forbidden("live.not_now")
    match command:
        case c.Join(entry=entry, place=index):
            if entry not in session.book.schedule.entries or index >= (4 if session.book.settings.is_teams else 2):
                raise Stale("event.refused.no_such_entry", entry=entry)
            if (entry, index) in session.people.values():
                raise Forbidden("live.seat_taken")
            if session.round and (who in session.people or who in session.played or _has_held_cards(session, who)):
                raise Forbidden("event.refused.keep_your_place")
        case c.Leave(entry=entry, place=index):
            holder = next((one for one, place in session.people.items() if place == (entry, index)), None)
            if holder is None or who not in (holder, session.setup.director):
                raise Forbidden("live.not_yours")
        case c.MoveOn() if who not in session.people:
            raise Forbidden("live.not_seated")
        case c.AtTable():
            _check_at_table(session, who, revision, command, present)


def _has_held_cards(session: Session, who: str) -> bool:
    return any(who in table.names for table in session.tables.values())


def _check_at_table(session: Session, who: str, revision: int, command: c.AtTable, present: Set[str]) -> None:
    """The event does the seating, so a person may only leave their seat to a robot, and take it back."""
    if (table := session.tables.get(command.table)) is None:
        raise Stale("live.stale")
    inner, own = command.command, seat_of(session, who)
    if who == DEALER and isinstance(inner, at_table.Vacate):
        if (command.table, inner.seat) not in waited_for(session, present):
            raise Stale("live.stale")
        return
    if (
        who != DEALER
        and who not in map(str, Seat)
        and not (own and own[0].table == command.table and who in table.names)
    ):
        raise Forbidden("live.not_seated")
    takes_own_seat = isinstance(inner, at_table.Sit) and own is not None and inner.seat is own[1]
    if isinstance(inner, at_table.Seating) and not (
        takes_own_seat or isinstance(inner, at_table.WriteCard | at_table.Vacate)
    ):
        raise Forbidden("live.not_yours")
    TABLE.check(table, who, revision, inner, present)
