"""A score pad, for four people who play with real cards. Whoever has its link may write on it."""

from smazzata.live.pad.commands import COMMANDS, Setup
from smazzata.live.pad.state import Pad, after, check
from smazzata.live.pad.view import pad_view
from smazzata.live.room import Kind

PAD = Kind("pad", Setup, COMMANDS, Pad.open, check, after, pad_view)

__all__ = ["PAD", "Pad", "Setup"]
