"""A table: one to four people, with robots in the other seats."""

from smazzata.live.room import Kind
from smazzata.live.table.commands import COMMANDS
from smazzata.live.table.effects import after
from smazzata.live.table.rights import check
from smazzata.live.table.setup import Setup
from smazzata.live.table.staff import keep_things_moving, play_the_other_table
from smazzata.live.table.state import Table
from smazzata.live.table.view import table_view

TABLE = Kind("table", Setup, COMMANDS, Table.open, check, after, table_view, (keep_things_moving, play_the_other_table))

__all__ = ["TABLE", "Setup", "Table"]
