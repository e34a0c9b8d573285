"""Where a game departs from the standard in ways that do not hinder reading it. Only a strict reading asks."""

import re

from smazzata.formats.draft import Draft
from smazzata.formats.pbn.games import OPENING, Passage, Tag
from smazzata.formats.pbn.sections import MAX_NOTE
from smazzata.formats.values import MANDATORY, UNKNOWN

MAX_LINE = 255
"""Characters, the end of the line among them."""

_HAND = r"(?:-|(?:[2-9TJQKA]*\.){3}[2-9TJQKA]*)"
_DATE, _TIME = r"[0-9?]{4}\.[0-9?]{2}\.[0-9?]{2}", r"[0-9?]{2}:[0-9?]{2}:[0-9?]{2}"
_POINTS = "[+-]?[0-9]+"
_FORMS = {
    "Date": _DATE,
    "EventDate": _DATE,
    "UTCDate": _DATE,
    "Time": _TIME,
    "UTCTime": _TIME,
    "Round": r"\w+(\.\w+)*",
    "Room": "Open|Closed",
    "FrenchMP": "Yes|No",
    "Hidden": "[NESW]+",
    "Scoring": r"[\w-]+(;[\w-]+)*",
    "Dealer": "[NESW]",
    "Declarer": r"\^?[NESW]",
    "Vulnerable": "None|Love|-|NS|EW|All|Both",
    "Deal": rf"[NESW]:(?!- - - -){_HAND}( {_HAND}){{3}}",
    "Contract": "Pass|[1-7]([SHDC]|NT)X{0,2}|[SHDC]|NT",
    "Result": r"\^?([0-9]+|(NS|EW) [0-9]+( (NS|EW) [0-9]+)?)",
    "OptimumScore": rf"(NS|EW) {_POINTS}( (NS|EW) {_POINTS})?",
    "Note": rf"\s*({'|'.join(map(str, range(1, MAX_NOTE + 1)))}):.*",
}
_COLUMNS = r"[^;\\\s]+(\\{1,2}[0-9]+[LR]?)?"
_WORDS = {"Auction": r"Pass|AP|XX?|[1-9](NT|[SHDC])|-", "Play": "[SHDC][2-9TJQKA]|-"}
_NEEDS = {"Auction": ("Dealer",), "Play": ("Deal", "Declarer", "Contract")}


def says_export(game: Passage) -> bool:
    return any((kind, text.strip()) == ("escape", "EXPORT") for kind, text, _ in game.pieces.get(OPENING, ()))


def examine(draft: Draft, game: Passage, is_export: bool) -> None:
    mandatory = [name for name in MANDATORY if name in game.seen]
    if is_export and (game.names[: len(mandatory)] != mandatory or len(set(game.lines)) < len(game.lines)):
        draft.fault("strict.export", draft.line)
    seen: set[str] = set()
    for tag in map(game.tag, range(len(game.names))):
        if tag.name in seen and tag.name != "Note":
            draft.fault("strict.repeated", tag.line, tag=tag.name)
        needs = {"Deal"} if tag.name == "Play" and draft.ending else set(_NEEDS.get(tag.name, ()))
        if tag.name == "Note" and not seen & _NEEDS.keys():
            needs = {"Auction"}
        if needs - seen:
            draft.fault("strict.needs", tag.line, tag=tag.name, tags=sorted(needs - seen))
        seen.add(tag.name)
        _value(draft, tag)
        _data(draft, tag)
    for _, text, first in (piece for pieces in game.pieces.values() for piece in pieces):
        for line, row in enumerate(text.split("\n"), first):
            if len(row) >= MAX_LINE:
                draft.fault("strict.long_line", line)


def _value(draft: Draft, tag: Tag) -> None:
    if tag.form != "quoted":
        draft.fault("strict.quotes", tag.line, tag=tag.name)
    if re.search(r"[\x00-\x1f\x7f-\x9f\ufffd]", tag.value):
        draft.fault("strict.character", tag.line, tag=tag.name)
    if len(f'[{tag.name}"{tag.value}"]') >= MAX_LINE:
        draft.fault("strict.long_line", tag.line)
    form = f"{_COLUMNS}(;{_COLUMNS})*" if tag.name in draft.tables and tag.name.endswith("Table") else None
    form, value = _FORMS.get(tag.name, form), tag.value.removeprefix("##")
    if form and value not in (*UNKNOWN, "#") and not re.fullmatch(form, value, re.IGNORECASE):
        draft.fault("strict.value", tag.line, tag=tag.name, text=value[:80])


def _data(draft: Draft, tag: Tag) -> None:
    begun = False
    for kind, text, line in tag.pieces:
        if tag.name in _WORDS and kind == "data":
            for twice in re.finditer(r"=[0-9]+=[\s!?]*=[0-9]+=", text):
                draft.fault("strict.value", line + text.count("\n", 0, twice.start()), tag=tag.name, text=twice[0][:40])
            for word in re.findall(r"[\w-]+", re.sub(r"\^\w|=\w*=|\$\w*", " ", text)):
                if not re.fullmatch(_WORDS[tag.name], word, re.IGNORECASE):
                    draft.fault("strict.value", line, tag=tag.name, text=word[:40])
        elif tag.name in draft.tables and kind != "escape":
            begun = begun or kind == "data"
            if begun and (kind != "data" or re.search(r"[\[\]}%]", re.sub(r'"(?:[^"\\]|\\.)*+"?', "", text))):
                draft.fault("strict.cell", line, tag=tag.name)
