"""A table without a server, with its people seated and its game begun."""

from smazzata.live.table import TABLE
from tests.live.script import Script, staff_move


class Sitting(Script):
    """People go by names in lower case, the first of whom is the host: `Sitting(south="S", west="W")`."""

    def __init__(self, setup=None, **seats):
        super().__init__(TABLE, seats, **{"level": "quick"} | (setup or {}))
        for who, seat in seats.items():
            self.do(who, "sit", seat=seat, name=who)
        self.do(next(iter(seats)), "start")

    @property
    def table(self):
        return self.state

    def staff_act(self):
        if move := staff_move(self.table):
            self.submit(*move)
        return move is not None

    def settle(self):
        while self.staff_act():
            pass
        return self
