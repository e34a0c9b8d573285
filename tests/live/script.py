"""Any kind of room without a server or a store: commands in, views out."""

from smazzata.live.store import Logged
from smazzata.live.table.robots import robot_due, robots_move
from smazzata.live.table.staff import next_deal
from smazzata.live.table.state import STAFF


class Script:
    def __init__(self, kind, present, **setup):
        self.kind, self.present, self.setup, self.log = kind, set(present), kind.setup(**setup), []
        self.state = kind.open(self.setup)

    def do(self, who, type, revision=None, **fields):
        return self.submit(who, self.kind.commands.validate_python({"type": type, **fields}), revision)

    def submit(self, who, command, revision=None):
        revision = getattr(self.state, "revision", 0) if revision is None else revision
        self.kind.check(self.state, who, revision, command, self.present)
        return self.log_unchecked(who, command)

    def log_unchecked(self, who, command):
        self.state = self.kind.after(self.state, who, command)
        self.log.append((who, command))
        return self

    def act(self, actions):
        """Calls and cards at a table, each by whoever is due: a robot is made to, too."""
        for action in actions.split():
            game = self.state.game
            who = self.state.player_of(game.actor)
            self.do(who, "play", card=action) if game.auction.is_over else self.do(who, "call", call=action)
        return self

    def view(self, who):
        return self.kind.view(self.state, who, self.present)

    def keep(self, store, id):
        log = [Logged(who, str(at), command.model_dump_json()) for at, (who, command) in enumerate(self.log)]
        store.create(id, self.kind.name, self.setup.model_dump_json(), log)


def staff_move(table):
    """What a table would do next by itself, and who does it."""
    if seat := robot_due(table):
        seat, command = robots_move(table, seat)
        return str(seat), command
    return (STAFF, next_deal(table)) if table.deal_is_due else None
