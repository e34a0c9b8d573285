"""A table without a server: commands in, views out."""

from smazzata.live.table import TABLE, Setup
from smazzata.live.table.robots import robot_due, robots_move
from smazzata.live.table.staff import next_deal
from smazzata.live.table.state import STAFF


class Sitting:
    """People go by names in lower case, the first of whom is the host: `Sitting(south="S", west="W")`."""

    def __init__(self, setup=None, **seats):
        self.setup = Setup(**{"level": "quick"} | (setup or {}))
        self.table, self.log, self.present = TABLE.open(self.setup), [], set(seats)
        for who, seat in seats.items():
            self.do(who, "sit", seat=seat, name=who)
        self.do(next(iter(seats)), "start")

    def do(self, who, type, revision=None, **fields):
        self.submit(who, TABLE.commands.validate_python({"type": type, **fields}), revision)
        return self

    def submit(self, who, command, revision=None):
        TABLE.check(self.table, who, self.table.revision if revision is None else revision, command, self.present)
        self.table = TABLE.after(self.table, who, command)
        self.log.append((who, command))

    def staff_act(self):
        if seat := robot_due(self.table):
            seat, command = robots_move(self.table, seat)
            self.submit(str(seat), command)
        elif self.table.deal_is_due:
            self.submit(STAFF, next_deal(self.table))
        else:
            return False
        return True

    def settle(self):
        while self.staff_act():
            pass
        return self

    def act(self, actions):
        """Calls and cards, each by whoever is due: a robot is made to, too."""
        for action in actions.split():
            game = self.table.game
            who = self.table.player_of(game.actor)
            self.do(who, "play", card=action) if game.auction.is_over else self.do(who, "call", call=action)
        return self

    def view(self, who):
        return TABLE.view(self.table, who, self.present)
