"""Read a bidding system from its file. docs/systems.md describes the notation."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from smazzata.cards import DOUBLE, PASS, REDOUBLE, Unreadable
from smazzata.robots.bidding.features import UNLIMITED
from smazzata.robots.bidding.pattern import GROUPS, LETTERS, OTHERS, CallPattern, Fact, Line, Section, Term
from smazzata.robots.bidding.rule import Force
from smazzata.words import SmazzataError, catalogue

SYSTEMS = ("two-over-one", "sayc", "quinta-nobile")
FOLDER = Path(__file__).parents[1] / "systems"

_PLAIN_CALLS = {"Pass": PASS, "P": PASS, "X": DOUBLE, "XX": REDOUBLE}
_FORCES = {
    "non-forcing": Force.NOT_FORCING,
    "sign-off": Force.SIGN_OFF,
    "invites": Force.INVITES,
    "takeout": Force.TAKEOUT,
    "forcing": Force.ROUND,
    "game-forcing": Force.GAME,
}
_SHAPES = {"balanced": (0, 1), "semibalanced": (0, 2), "unbalanced": (2, UNLIMITED), "shapely": (3, UNLIMITED)}
_CARDING = {
    "leads": ("fourth-best", "low-promises-honour"),
    "signals": ("high-encourages", "low-encourages"),
    "discards": ("high-encourages", "low-encourages", "odd-encourages"),
}
_WILD = {"", "any", "bid"}
_SUIT = "|".join([*OTHERS, *"SHDC", *LETTERS])
_SUITS = "|".join([_SUIT, *GROUPS])
_RANGE = r"(~*)(\d{1,2})(\+|-\d{1,2})?"


class Carding(NamedTuple):
    """A pair's agreements in defence, in the words of the system file."""

    leads: str = "fourth-best"
    signals: str = "high-encourages"
    discards: str = "high-encourages"


@dataclass(frozen=True, eq=False)
class System:
    """`openings` are the sections that begin at the opening bid, and `sequels` those that begin at a named call."""

    name: str
    carding: Carding
    plays_key_card: bool
    openings: tuple[Section, ...] = field(repr=False)
    sequels: Mapping[str, list[Section]] = field(repr=False)

    @staticmethod
    def read(path: str | Path) -> System:
        """A mistake in the file raises `Unreadable`, with the file and the line."""
        reader = _Reader()
        reader.read(Path(path))
        reader.unused.pop("key-card", None)
        for name, (file, line) in reader.unused.items():
            raise Unreadable("bidding.error.at", file=file, line=line, what=_Mistake("unused", name).message)
        if all(section.calls or not section.lines for section in reader.sections):
            raise Unreadable("bidding.error.no_openings", file=Path(path).name)
        sequels: dict[str, list[Section]] = {}
        openings = []
        for section in reader.sections:
            first = {pattern.name for pattern in section.calls[0]} if section.calls else {""}
            for name in first - _WILD:
                sequels.setdefault(name, []).append(section)
            if first & _WILD:
                openings.append(section)
        key_card = reader.agreements.get("key-card", True)
        return System(Path(path).stem, Carding(**reader.carding), key_card, tuple(openings), sequels)


@cache
def built_in(name: str) -> System:
    if name not in SYSTEMS:
        raise Unreadable("bidding.error.system", text=name[:40], known=SYSTEMS)
    return System.read(FOLDER / f"{name}.txt")


def system_named(name: str) -> System:
    """What a convention card's system is taken to be: an unknown one is read as plain natural bidding."""
    return built_in(name if name in SYSTEMS else "sayc")


class _Mistake(SmazzataError):
    def __init__(self, kind: str, text: str) -> None:
        super().__init__(f"bidding.error.{kind}", text=text[:60])


class _Reader:
    def __init__(self) -> None:
        self.sections: list[Section] = []
        self.carding: dict[str, str] = {}
        self.agreements: dict[str, bool] = {}
        # Agreements that no rule has yet asked about, which may be misspelt, and where each was stated.
        self.unused: dict[str, tuple[str, int]] = {}
        self.files: list[Path] = []
        # The sections that the next rule belongs to, each with the letters that its auction gives a suit.
        self.open: list[tuple[Section, set[str]]] = []

    def read(self, path: Path) -> None:
        self.files.append(path.resolve())
        try:
            text = path.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise Unreadable("bidding.error.file", file=str(path)) from error
        for number, written in enumerate(text.split("\n"), 1):
            try:
                self._read_line(written.partition("#")[0].strip(), path, number)
            except _Mistake as mistake:
                raise Unreadable("bidding.error.at", file=path.name, line=number, what=mistake.message) from None
        self.open = []

    def _read_line(self, text: str, path: Path, number: int) -> None:
        match text.split():
            case []:
                pass
            case ["include", name]:
                self._include(name, path)
            case ["agreement", name, "yes" | "no" as answer]:
                if name not in self.agreements:
                    self.agreements[name], self.unused[name] = answer == "yes", (path.name, number)
            case [topic, method] if method in _CARDING.get(topic, ()):
                self.carding.setdefault(topic, method)
            case ["agreement" | "include" | "leads" | "signals" | "discards", *_]:
                raise _Mistake("setting", text)
            case ["opening"]:
                self._begin([""], [])
            case ["after", _, *_]:
                auctions, *conditions = re.split(r",?\s+if\s+", text.removeprefix("after"))
                self._begin(re.split(r"\sor\s", auctions), conditions)
            case _:
                self._add_rule(text)

    def _include(self, name: str, path: Path) -> None:
        beside = (folder / f"{name}.txt" for folder in (path.parent, FOLDER))
        found = next((file for file in beside if file.is_file() and file.resolve() not in self.files), None)
        if found is None:
            raise _Mistake("include", name)
        self.read(found)

    def _begin(self, auctions: list[str], conditions: list[str]) -> None:
        is_played = False not in [self._is_agreed(condition) for condition in conditions]
        self.open = []
        for auction in auctions:
            calls = tuple(_auction(auction))
            letters: set[str] = set()
            for place in calls:
                _check_letters({pattern.strain for pattern in place} & set(OTHERS), letters)
                letters |= set.intersection(*({pattern.strain} for pattern in place))
            self.open.append((Section(len(self.sections), calls, []), letters))
            if is_played:
                self.sections.append(self.open[-1][0])

    def _is_agreed(self, condition: str) -> bool:
        name = condition.removeprefix("not ")
        if name not in self.agreements:
            raise _Mistake("fact", condition)
        self.unused.pop(name, None)
        return self.agreements[name] == (name == condition)

    def _add_rule(self, text: str) -> None:
        parts = re.fullmatch(r'(\S+)\s+("[^"]+"|\w+)(?:\s+(.*))?', text)
        if not self.open or not parts:
            raise _Mistake("rule" if self.open else "no_section", text)
        items = [" ".join(item.split()) for item in parts[3].split(",")] if parts[3] else []
        agreed = [item for item in items if item[:3] == "if " and item[3:].removeprefix("not ") in self.agreements]
        rest = tuple(item for item in items if item not in agreed)
        for section, letters in self.open:
            line = _line(parts[1], parts[2], rest, frozenset(letters))
            if False not in [self._is_agreed(item[3:]) for item in agreed]:
                section.lines.append(line)


def _auction(text: str) -> Iterator[tuple[CallPattern, ...]]:
    """The opponents' calls are in brackets. Where one side calls twice running, the other has passed."""
    theirs = None
    for word in text.split():
        in_brackets = word[0] == "(" and word[-1] == ")"
        if in_brackets == theirs:
            yield (CallPattern(PASS),)
        theirs = in_brackets
        alternatives, colon, letter = (word[1:-1] if theirs else word).partition(":")
        yield tuple(_call(each + colon + letter) for each in alternatives.split("|"))
    if theirs is False:
        yield (CallPattern(PASS),)


@cache
def _call(text: str) -> CallPattern:
    if text in _PLAIN_CALLS:
        return CallPattern(_PLAIN_CALLS[text])
    if parts := re.fullmatch(rf"([1-7?=]|\+\+?)(NT|{_SUIT})", text):
        return CallPattern(level=parts[1], strain=parts[2])
    parts = re.fullmatch(rf"(\w+)(?::({_SUIT}))?", text)
    if not parts or not (parts[1] in _WILD or _is_name(parts[1])):
        raise _Mistake("call", text)
    return CallPattern(name=parts[1], strain=parts[2] or "")


def _is_name(name: str) -> bool:
    return f"bidding.name.{name}" in catalogue("en", "bidding")


@cache
def _line(written: str, name: str, items: tuple[str, ...], letters: frozenset[str]) -> Line:
    call = _call(written)
    if call.name or call.level == "?":
        raise _Mistake("call", written)
    if name[0] != '"' and not _is_name(name):
        raise _Mistake("name", name)
    terms, facts, force, suit, agrees = [], [], Force.NONE, "", False
    for item in items:
        if item in _FORCES:
            force = _FORCES[item]
        elif about := re.fullmatch(rf"(about|agrees) ({_SUIT})", item):
            suit, agrees = about[2], about[1] == "agrees"
        elif item.startswith("if "):
            facts.append(_fact(item[3:]))
        elif item not in ("alert", "otherwise", "rare"):
            terms.append(_alternatives(item))
    if not suit and call.strain in ("", "NT") and "{suit" in catalogue("en", "bidding").get(f"bidding.name.{name}", ""):
        raise _Mistake("no_suit", name)
    used = [call.strain, suit, *(word for each in terms for term in each for word in (term.suit, term.other))]
    used += [word for fact in facts for word in fact.suits]
    free = tuple(dict.fromkeys(word for word in used if word in LETTERS and word not in letters))
    _check_letters(set(used) & set(OTHERS), {*letters, *free})
    flags = ("alert" in items, suit, agrees, "otherwise" in items, "rare" in items)
    return Line(call, name, tuple(terms), tuple(facts), free, force, *flags)


def _check_letters(others: set[str], letters: set[str]) -> None:
    for other in others:
        if OTHERS[other] not in letters:
            raise _Mistake("letter", other)


def _alternatives(text: str) -> tuple[Term, ...]:
    return tuple(map(_term, text.split(" or ")))


@cache
def _term(text: str) -> Term:
    if text.startswith("some "):
        return _term(text[5:])._replace(some=True)
    if text == "judged":
        return Term("hcp", "", 0, slack=1)
    if text in _SHAPES:
        return Term("imbalance", "", *_SHAPES[text])
    if parts := re.fullmatch(rf"(hcp|points|aces|kings) {_RANGE}", text):
        return Term(parts[1], "", *_range(*parts.groups()[1:]))
    if parts := re.fullmatch(rf"(?:(support|honours|keycards) )?({_SUITS}) {_RANGE}", text):
        return Term(parts[1] or "length", parts[2], *_range(*parts.groups()[2:]))
    if parts := re.fullmatch(rf"(no )?(stopper|control|queen) ({_SUITS})", text):
        return Term(parts[2], parts[3], *((0, 0) if parts[1] else (1, 1)))
    if parts := re.fullmatch(rf"({_SUIT}) ?(>=?) ?({_SUITS})", text):
        return Term("longer", parts[1], int(parts[2] == ">"), other=parts[3])
    if parts := re.fullmatch(rf"longest ({_SUIT})", text):
        return Term("longer", parts[1], 0, other="all")
    raise _Mistake("condition", text)


def _range(tildes: str, first: str, rest: str | None) -> tuple[int, int, int]:
    low = int(first)
    high = UNLIMITED if rest == "+" else int(rest[1:]) if rest else low
    if high < low:
        raise _Mistake("range", f"{first}{rest}")
    return low, high, len(tildes)


def _fact(text: str) -> Fact:
    stated = text.removeprefix("not ")
    wanted = stated == text
    if stated in ("passed", "partner-passed", "vulnerable", "two-unbid"):
        return Fact(stated, wanted)
    if parts := re.fullmatch(rf"(level|over|seat) {_RANGE}", stated):
        return Fact(parts[1], wanted, *_range(*parts.groups()[1:])[:2])
    if parts := re.fullmatch(rf"({_SUIT}) above ({_SUIT})", stated):
        return Fact("above", wanted, suits=(parts[1], parts[2]))
    if parts := re.fullmatch(rf"({_SUIT}) (major|unbid|last|agreed|partners)", stated):
        return Fact(parts[2], wanted, suits=(parts[1],))
    raise _Mistake("fact", text)
