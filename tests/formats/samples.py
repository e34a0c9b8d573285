"""Small files, written for these tests."""

from smazzata import Card, Game, IllegalAction
from smazzata.cards import BIDS, PASS
from smazzata.formats import loads
from tests.support import random_action, random_game

DEAL = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
MD = "SHDAKQJT98765432C,SHDCAKQJT98765432,SAKQJT98765432HDC,SHAKQJT98765432DC"
ORDINARY = "N:AKQ743.QJ62.A2.6 6.A83.Q873.QJT85 T92.T4.KT54.9742 J85.K975.J96.AK3"

# North makes 4♠, losing a club and two hearts.
PBN = f"""\
[Event "Torneo di città"]
[Board "1"]
[North "Nord d'Ivrèa"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "{ORDINARY}"]
[Declarer "N"]
[Contract "4S"]
[Result "10"]
[Score "NS 420"]
[Auction "N"]
1S Pass 2S =1= Pass
4S Pass Pass Pass
[Note "1:6-9"]
[Play "E"]
CQ C2 CK C6
C5 C4 CA S3
S6 S2 S5 SA
H3 HT HK H2
C8 C7 C3 S4
HA H4 H5 H6
D3 D4 D6 DA
H8 D5 H7 HQ
D7 DK D9 D2
CT S9 S8 SK
CJ ST SJ SQ
D8 DT H9 HJ
DQ C9 DJ S7
"""
LIN = (
    "pn|Sud,Ovest,Nord d'Ivrèa,Est|st||md|3ST92HT4DKT54C9742,SJ85HK975DJ96CAK3,SAKQ743HQJ62DA2C6,|"
    "rh||ah|Board 1|sv|o|\n"
    "mb|1S|mb|p|mb|2S!|an|6-9|mb|p|mb|4S|mb|p|mb|p|mb|p|pg||\n"
    "pc|CQ|pc|C2|pc|CK|pc|C6|pg||\n"
    "pc|CA|pc|S3|pc|C5|pc|C4|pg||\n"
    "mc|10|\n"
)
MATCH = f"""\
vg|Coppa, finale,Tempo 2,I,5,6,Rossi,12,Blu,0|
rs|7SN=,7SNx=,PASS,3NE-2|
pn|s1,w1,n1,e1,s2,w2,n2,e2|pg||
qx|o5|st||md|3{MD}|sv|n|mb|7S|mb|p|mb|p|mb|p|pc|hA|nt|say no|pg||
pc|d2|mc|13|pg||
qx|c5|st||md|3{MD}|sv|n|mb|7S|mb|d|mb|p|mb|p|mb|p|pc|hA|mc|13|pg||
qx|o6|st||md|4{MD}|sv|e|mb|p|mb|p|mb|p|mb|p|pg||
"""


def one(text, **options):
    (record,) = loads(text, **options)
    return record


def found(problems):
    return [(problem.code.rpartition(".")[2], problem.line, problem.law) for problem in problems]


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def sloppy_game(rng):
    """Insufficient bids, calls and leads out of turn, and revokes, none of which anybody points out."""
    game = Game.start(random_game(rng, 0).board)
    while not game.is_over and not game.pending:
        seat, action = game.turn, random_action(game, rng)
        if rng.random() < 0.06:
            seat = seat if game.current_trick else rng.choice([seat, seat.lho, seat.partner])
            action = rng.choice(list(game.hand(seat))) if isinstance(action, Card) else rng.choice([PASS, *BIDS[:9]])
        try:
            game = game.record(seat, action)
        except IllegalAction:
            continue
    return game


_WORDS = "AP ^R ^L ^S ^I 8S X SA md| qx|c mb| pc| mc| rs| vg| null [] %7C ##"
_PIECES = [
    *'[]{}()";%|,=^$!?*+-#:.&\\\n \t\0²٣éİıſß♠\ud800',
    *_WORDS.split(),
    *("\n\n", "9" * 5000, '[Play "N"]', '[Auction "S"]', '[Note "1:x"]'),
]


def mangled(text, rng):
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        inserted = rng.choice(["", rng.choice(_PIECES), rng.choice("NESWHDC0123456789"), text[other : other + 20]])
        text = text[:at] + inserted + text[at + rng.choice([0, 1, 1, 2, 30]) :]
    return text
