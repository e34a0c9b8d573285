"""What the player who has called the director can know. Nothing else is ruled on, so a call gives no card away."""

from smazzata.cards import PACK
from smazzata.game.director.notes import Laid
from smazzata.game.director.obligations import bits
from smazzata.game.director.table import Table
from smazzata.game.log import Played

_PACK = bits(PACK)


def in_sight(table: Table) -> int:
    """The cards whose owner is known."""
    withdrawn = [one for one in table.withdrawn if isinstance(one, Played)]
    faced = [laid for laid in table.cards if not laid.hidden]
    shown = (faced, table.exposures, table.penalties, table.awaiting_choice, withdrawn)
    hands = sum(table.board.deal[seat].bits for seat in set(table.looking))
    return bits(one.card for some in shown for one in some) | hands


def is_evident_revoke(table: Table, laid: Laid, seen: int) -> bool:
    """A card that proves it has been seen, or too few others are unseen to make up that hand."""
    if laid.revoke is None:
        return False
    harmless, concealed = _PACK & ~seen & ~laid.revoke.telltale, table.board.deal[laid.seat].bits & ~seen
    return bool(laid.revoke.proof & seen) or harmless.bit_count() < concealed.bit_count()


def is_concealed_revoke(table: Table, laid: Laid, seen: int) -> bool:
    """For all that can be seen, the card was legal."""
    return laid.revoke is not None and not (laid.revoke.owed & seen or is_evident_revoke(table, laid, seen))
