"""Something wrong with the cards or the board (Laws 6, 13, 14, 15 and 22B). These arise only with real cards."""

from smazzata.laws.case import Case


def misdeal(case: Case) -> None:
    """Law 6D."""
    fault = case.ask("misdeal", "6D", ("dealt_wrongly", "card_seen", "unshuffled", "passed_out"))
    if fault == "passed_out":
        case.say("22B", "no_redeal")
    elif fault == "unshuffled":
        case.say("6D2", "no_result")
        case.say("86A", "teams_redeal")
    elif not case.holds("auction_begun", "6D1"):
        case.say("6D1", "redeal")
    else:
        case.say("6D1", "too_late_to_redeal")
        case.refer("extraneous_information" if fault == "card_seen" else "wrong_number")


def wrong_number(case: Case) -> None:
    """Law 13: a hand held more than thirteen cards."""
    found = case.ask("number_found", "13", ("no_call", "called", "over", "surplus"))
    if found == "surplus":
        case.say("13C", "surplus_removed")
        if case.holds("surplus_played", "13C"):
            case.say("13C", "may_adjust")
            case.refer("adjusted_score")
    elif found == "no_call":
        case.say("13A1", "hands_corrected")
        if case.holds("others_card_seen", "13A2"):
            case.say("13A2", "extraneous_play")
            case.refer("adjusted_score")
    elif found == "called" and case.judges("playable", "13B1", needs_cards=True):
        case.say("13B1", "corrected_and_played")
        case.refer("adjusted_score")
    else:
        case.say("13D" if found == "over" else "13B2", "board_cancelled")
        case.say("90", "may_penalize")
        case.refer("adjusted_score")


def missing_card(case: Case) -> None:
    """Law 14: a hand is short, and none has too many."""
    if not case.holds("lead_faced", "14A"):
        case.say("14A1" if case.holds("card_found", "14A") else "14A2", "card_restored")
        case.say("14A3", "calls_stand")
    else:
        place = case.ask("card_place", "14B", ("played", "elsewhere", "lost"))
        if place == "played":
            case.say("14B1", "among_played")
            case.refer("extra_card")
            return
        case.say("14B2" if place == "elsewhere" else "14B3", "card_restored")
        case.say("14B4", "always_held")
        case.refer("revoke")
    case.say("14C", "replacement_unauthorized")


def wrong_board(case: Case) -> None:
    """Law 15."""
    mistake = case.ask("board_mistake", "15", ("hand", "hand_later", "board"))
    if mistake == "board":
        played = case.holds("played_before", "15B1")
        case.say("15B1" if played else "15B2", "board_void" if played else "board_counts")
        case.say("15B3", "deprived")
        case.refer("adjusted_score")
        return
    if mistake == "hand":
        case.say("15A1", "wrong_hand_cancelled")
        spoiled = case.holds("partner_called", "15A2")
        case.say("15A2a" if spoiled else "15A2b", "board_cancelled" if spoiled else "call_with_right_hand")
        case.say("15A3", "other_board")
    else:
        spoiled = case.judges("call_differs", "15A3")
        case.say("15A3", "board_cancelled" if spoiled else "play_normally")
    case.say("15A4", "may_penalize")
    if spoiled:
        case.refer("adjusted_score")
