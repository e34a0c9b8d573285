"""The three ways in which input can be wrong. An irregularity is none of them: it is part of the game."""

from smazzata.words import Message, SmazzataError


class Unreadable(SmazzataError):
    """Text that does not spell what was asked for."""


class Impossible(SmazzataError):
    """A value that cannot exist, such as a card in two hands or fourteen tricks."""


class IllegalAction(SmazzataError):
    """An action that the Laws do not allow now. `law` names the paragraph, such as "18D"."""

    @property
    def law(self) -> str:
        return str(self.fields["law"])

    @property
    def message(self) -> Message:
        return Message("cards.under_law", what=super().message, law=self.law)
