"""Use an installed Smazzata, far from its checkout, in each way that needs a file of the package."""

import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

from smazzata import Board, Deal, Game
from smazzata.analysis import solve
from smazzata.robots import Robot

command = [Path(sys.executable).with_name("smazzata"), "--port", "0", "--data", "data", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
    try:
        url = re.search(r"http://\S+", server.stdout.readline())[0]
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        assert b"importmap" in fetch(url).read()
        assert b"MIT" in fetch(f"{url}/static/vendor/preact.LICENSE").read()
        assert json.load(fetch(f"{url}/words/it?topics=cards"))["cards.seat.W"] == "Ovest"
        order = {"name": "", "hands": ["15-17 balanced", "", "", ""], "count": 1}
        shelf = json.load(fetch(f"{url}/api/study/deal", json.dumps(order).encode()))["id"]
        assert b"Par" in fetch(f"{url}/api/study/{shelf}/print").read()
    finally:
        server.kill()

game, robot = Game.start(Board(1, Deal.random(1))), Robot(seed=1, level="club")
while not game.is_over:
    game = game.apply(robot.choose(game.view(game.actor)))
assert len(solve(game.board.deal).cells) == 20
print("The installed package serves, deals, solves and plays.")
