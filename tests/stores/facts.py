"""What people would miss if a store no longer opened whole. This may follow the code; a stored `facts.json` may not."""

import asyncio
import json
from contextlib import closing

from smazzata.live import House, Store, person_of
from smazzata.live.shelf import FileShelf
from smazzata.web.app import KINDS


def facts_of(folder, tokens, files):
    """`tokens` has one for each room."""

    async def rooms(house):
        found = {id: await house.room(id) for id in tokens}
        return {id: _KINDS[room.kind.name](room, person_of(tokens[id])) for id, room in found.items()}

    with closing(Store(folder)) as store:
        facts = asyncio.run(rooms(House(store, KINDS))) | {id: _file(FileShelf(store, id)) for id in files}
    return json.loads(json.dumps(facts, default=str))


def _some(view, *keys):
    return {key: view[key] for key in keys}


def _game(game):
    return {
        "deal": game.board.deal,
        "calls": " ".join(f"{made.seat}:{made.call}" for made in game.auction.calls),
        "tricks": " ".join(f"{made.seat}:{made.card}" for trick in game.finished_tricks for made in trick.cards),
        "explanations": [told.text for told in game.disclosure.explanations],
        "laws": [clause.law for clause in game.rulings],
        "result": [game.contract, game.declarer, game.tricks, game.score_ns] if game.is_over else None,
    }


def _at_table(table):
    return {
        "finished": [_game(deal.game) | {"names": deal.names} for deal in table.finished],
        "in_play": table.in_play and _game(table.in_play),
    }


def _table(room, who):
    view = room.view(who)
    view = view.get("table", view)
    sheet = _some(view["sheet"], "totals", "points")
    return _at_table(room.state) | sheet | _some(view, "stage", "cards") | _some(view["you"], "seat", "name")


def _pad(room, who):
    view = room.view(who)
    deals = [[_some(deal, "contract", "tricks", "points") for deal in match["deals"]] for match in view["matches"]]
    return {"names": view["names"], "deals": deals, "totals": [player["total"] for player in view["players"]]}


def _event(room, who):
    session, view = room.state, room.view(who)
    return _some(view, "role", "title", "published") | {
        "names": {id: entry["names"] for id, entry in view["entries"].items()},
        "ranking": [f"{one.rank} {one.pair} {one.total}" for one in session.results.ranking],
        "lines": {
            board: [f"{one.line.ns}-{one.line.ew} {one.ns} {one.ew}" for one in traveller.lines]
            for board, traveller in session.results.travellers.items()
        },
        "deals": {number: board.deal for number, board in session.book.boards.items()},
        "repairs": len(session.trail),
        "printed_link": session.key("table", "1"),
        "tables": {name: _at_table(table) for name, table in session.tables.items()},
    }


def _file(shelf):
    return {
        "name": shelf.name,
        "listed": [_some(row, "board", "contract", "score_ns") for row in shelf.summaries(0, shelf.count)],
        "games": [_game(record.game) | {"players": list(record.players.values())} for record in shelf.records()],
    }


_KINDS = {"table": _table, "lesson": _table, "pad": _pad, "event": _event}
