"""The results of duplicate events: USEBIO, PBN score tables, two-room matches and CSV travellers, in and out."""

from smazzata.formats.events.draft import Loaded
from smazzata.formats.events.files import EVENT_FORMATS, EventFormat, dump_results, load_events, read_events
from smazzata.formats.events.published import Published, differences

__all__ = [
    "EVENT_FORMATS",
    "EventFormat",
    "Loaded",
    "Published",
    "differences",
    "dump_results",
    "load_events",
    "read_events",
]
