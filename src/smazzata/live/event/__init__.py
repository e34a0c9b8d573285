"""A duplicate event as it runs: with real cards and the players' phones, or online at Smazzata's own tables."""

from smazzata.live.event.commands import COMMANDS, Setup
from smazzata.live.event.effects import after
from smazzata.live.event.rights import check
from smazzata.live.event.staff import move_the_pairs, play_the_field, run_the_tables, stand_in
from smazzata.live.event.state import Session
from smazzata.live.event.view import event_view
from smazzata.live.room import Kind

_STAFF = (run_the_tables, play_the_field, stand_in, move_the_pairs)
EVENT = Kind("event", Setup, COMMANDS, Session.open, check, after, event_view, _STAFF)

__all__ = ["EVENT", "Session", "Setup"]
