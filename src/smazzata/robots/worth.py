"""What a result is worth to a robot, in the auction and in the play alike."""

from smazzata.cards import Contract
from smazzata.cards.contract import game_bonus


def worth(contract: Contract, tricks: int, vulnerable: bool, part_score: int) -> int:
    """Declarer's duplicate score, but with the bonus for game if the contract completes a part-score."""
    is_game = tricks >= contract.target and contract.trick_points < 100 <= contract.trick_points + part_score
    return contract.score(tricks, vulnerable) + is_game * (game_bonus(vulnerable).points - 50)
