"""The diagram of a record: whatever it has of the hands, the auction, the play and the result."""

from smazzata.cards.diagram import Diagram, Grid, caption, compass
from smazzata.formats.moves import tricks_of
from smazzata.formats.record import Record
from smazzata.game.diagram import bidding, playing, verdict
from smazzata.words import Language


def of_record(record: Record, language: Language) -> Diagram:
    corner = caption(record.number, record.dealer, record.vulnerability, language)
    tricks = None if record.unfinished else record.tricks
    return Diagram(
        [
            compass(record.deal, language, corner, record.players) if record.deal else Grid([[corner]]),
            *bidding([(move.seat, move.action, move.alert, move.note) for move in record.calls], None, language),
            playing(([(move.seat, move.action) for move in trick] for trick in tricks_of(record.cards)), language),
            verdict(record.contract, record.declarer, tricks, record.score_ns, record.passed_out, language),
        ]
    )
