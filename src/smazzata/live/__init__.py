"""What is going on now: who may do what, the log of their commands, and the store that keeps it."""

from smazzata.live.errors import Forbidden, NotFound, Stale, StoreError
from smazzata.live.house import House
from smazzata.live.identity import new_token, person_of
from smazzata.live.room import Kind, Room
from smazzata.live.store import Store

__all__ = ["Forbidden", "House", "Kind", "NotFound", "Room", "Stale", "Store", "StoreError", "new_token", "person_of"]
