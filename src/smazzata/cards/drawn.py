"""What can show itself as a diagram. The drawing is loaded only when it is asked for."""

from typing import Any

lazy from smazzata.cards.diagram import Diagram
lazy from smazzata.words import Language


class Drawn:
    __slots__ = ()

    def diagram(self, language: Language = "en") -> str:
        """As a bridge column would print it."""
        return self._drawn(language).text()

    def _drawn(self, language: Language) -> Diagram:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.diagram()

    def _repr_html_(self) -> str:
        return self._drawn("en").html()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self.diagram())
