"""The double-dummy solver and what is built on it: par, the review of a play, and evidence for the director.

Importing this compiles nothing. The solver is loaded by its first question, or beforehand by `warm_up`.
"""

from smazzata.analysis.batch import card_values_all, solve_all
from smazzata.analysis.evidence import ClaimEvidence, RevokeEvidence, claim_evidence, needs_no_guess, revoke_evidence
from smazzata.analysis.par import Par, ParContract, par
from smazzata.analysis.position import Position
from smazzata.analysis.readiness import is_ready, warm_up
from smazzata.analysis.review import Review, Step, outlook, review
from smazzata.analysis.solver import card_values, most_tricks, solve, trace
from smazzata.analysis.stop import Stop, Stopped
from smazzata.analysis.table import Table

__all__ = [
    "ClaimEvidence",
    "Par",
    "ParContract",
    "Position",
    "Review",
    "RevokeEvidence",
    "Step",
    "Stop",
    "Stopped",
    "Table",
    "card_values",
    "card_values_all",
    "claim_evidence",
    "is_ready",
    "most_tricks",
    "needs_no_guess",
    "outlook",
    "par",
    "review",
    "revoke_evidence",
    "solve",
    "solve_all",
    "trace",
    "warm_up",
]
