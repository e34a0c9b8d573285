"""The Italian and English catalogues, and the messages and errors that are put into their words.

A code such as `game.insufficient_bid` names a topic (`en/game.toml`, `it/game.toml`) and a key within it.
The browser reads the same catalogues and fills them by the same rules:

- `{name}` is a field. A `Message` is rendered in turn, and a list is joined with commas and "and".
- `{name:card}` and `{name:call}` turn a PBN spelling (`HT`, `3NT`, `4SX`) into symbols.
- Any other `{name:kind}` is looked up as `cards.<kind>.<value>`: `seat`, `side`, `suit`, `strain`, `symbol`...
- A key with `one` and `other` beneath it is a plural, chosen by the field `count`.
"""

from smazzata.words.catalogue import LANGUAGES, Language, catalogue, topics
from smazzata.words.message import Message, SmazzataError, say

__all__ = ["LANGUAGES", "Language", "Message", "SmazzataError", "catalogue", "say", "topics"]
