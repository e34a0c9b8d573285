"""Why a command can be refused, beyond what the Laws say."""

from smazzata.words import SmazzataError


class Forbidden(SmazzataError):
    """Not this person's to do, or not now."""


class Stale(SmazzataError):
    """Meant for a position that has since changed."""


class NotFound(SmazzataError):
    """No such room."""


class StoreError(SmazzataError):
    """The store cannot be opened or written. Nothing has been changed."""
