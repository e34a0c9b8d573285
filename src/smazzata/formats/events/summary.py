"""Results and movements as JSON, for programs and for the browser."""

from dataclasses import asdict
from typing import Any

from smazzata.tournament import Line, Match, Movement, Plan, Results, Scored, Standing, Traveller, rounded
from smazzata.tournament.notation import spell_awards
from smazzata.tournament.traveller import Number

Json = dict[str, Any]


def plain(number: Number | None) -> float | None:
    """To more decimals than anybody shows, so that rounding it again comes out right."""
    return None if number is None else int(number) if number.denominator == 1 else float(rounded(number, 6))


def summary(results: Results) -> Json:
    event = results.event
    return {
        "event": event.title,
        "date": event.date or None,
        "settings": asdict(event.settings),
        "unit": results.unit,
        "ranking": [standing_summary(results, standing) for standing in results.ranking],
        "matches": [match_summary(match) for match in results.matches],
        "boards": [traveller_summary(results, traveller) for traveller in results.travellers.values()],
    }


def standing_summary(results: Results, standing: Standing) -> Json:
    event = results.event
    return {
        "pair": event.label(standing.pair),
        "names": event.entrant(standing.pair).names,
        "direction": standing.direction or event.entrant(standing.pair).direction or None,
        "total": plain(standing.total),
        "percent": plain(standing.percent),
        "rank": standing.rank,
        "tied": standing.tied,
        "boards": standing.boards,
        "carry_over": plain(event.entrant(standing.pair).carry_over),
        "penalty": plain(event.penalties.get(standing.pair, 0)),
    }


def match_summary(match: Match) -> Json:
    points = {"imps": list(map(plain, match.imps)), "victory_points": list(map(plain, match.victory_points))}
    return {"round": match.round, "teams": match.teams, "boards": match.boards} | points


def traveller_summary(results: Results, traveller: Traveller) -> Json:
    lines = [scored_summary(results, traveller, scored) for scored in traveller.lines]
    return {"board": traveller.board, "top": traveller.top, "datum": plain(traveller.datum), "lines": lines}


def scored_summary(results: Results, traveller: Traveller, scored: Scored) -> Json:
    return {
        "ns": results.event.label(scored.line.ns),
        "ew": results.event.label(scored.line.ew),
        **line_summary(scored.line),
        "ns_points": plain(scored.ns),
        "ew_points": plain(scored.ew),
        "ns_percent": plain(traveller.percent(scored.ns)),
        "ew_percent": plain(traveller.percent(scored.ew)),
    }


def line_summary(line: Line) -> Json:
    result = line.result
    return {
        "contract": str(result.contract or "Pass") if result else None,
        "declarer": str(result.declarer) if result and result.declarer else None,
        "tricks": result.tricks if result and result.contract else None,
        "lead": str(line.lead) if line.lead else None,
        "score_ns": line.score_ns,
        "adjusted": spell_awards(line.awards) if line.awards else None,
        "version": line.version,
    }


def movement_summary(plan: Plan, movement: Movement) -> Json:
    return asdict(plan) | {
        "tables": len(movement.tables),
        "minutes": plan.minutes,
        "winners": 1 if plan.kind == "teams" else movement.winners,
        "balance": None if plan.kind == "teams" else plain(movement.balance()),
        "copies": movement.copies,
        "phantoms": movement.phantoms,
        "shares": movement.shares,
        "stationary": movement.stationary,
    }
