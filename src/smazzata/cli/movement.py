"""`smazzata movement`: suggest a movement, verify it and print it."""

from dataclasses import replace
from typing import Annotated, Literal

import typer

from smazzata.cli.common import AsJson, Lang, print_json, speaking
from smazzata.words import Language, SmazzataError, say
lazy from smazzata.formats.events.report import movement_grid, table_card
lazy from smazzata.formats.events.summary import movement_summary
lazy from smazzata.tournament import Movement, Plan
lazy from smazzata.tournament.plans import complete


def movement(
    pairs: Annotated[int | None, typer.Option(min=1, help="An odd number has a phantom pair.")] = None,
    tables: Annotated[float | None, typer.Option(min=1, max=10**6, help="In place of --pairs: 7, or 6.5.")] = None,
    teams: Annotated[int | None, typer.Option(min=1, help="For a match or a round robin.")] = None,
    minutes: Annotated[int, typer.Option(min=1, help="The time that there is.")] = 210,
    kind: Annotated[
        Literal["howell", "mitchell", "share-and-relay", "hesitation", "web", "barometer"] | None,
        typer.Option(help="A Howell of fewer rounds is a three-quarter one; an even Mitchell has a skip."),
    ] = None,
    rounds: Annotated[int | None, typer.Option(min=1)] = None,
    boards: Annotated[int | None, typer.Option(min=1, help="In each round.")] = None,
    sections: Annotated[int | None, typer.Option(min=1, help="Scored as one field.")] = None,
    one_winner: Annotated[bool, typer.Option("--one-winner", help="Arrow-switch about one round in eight.")] = False,
    switches: Annotated[int | None, typer.Option(min=0, help="Arrow-switch this many last rounds.")] = None,
    cards: Annotated[bool, typer.Option("--cards", help="Print a card for each table.")] = False,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Print a movement. It is the one that suits the pairs and the time, or the one that you describe."""
    with speaking(lang) as language:
        given = [count for count in (pairs, tables and round(2 * tables), teams) if count]
        if len(given) != 1:
            raise SmazzataError("tournament.plan.how_many")
        plan, *others = complete(int(given[0]), minutes, "teams" if teams else kind, rounds, boards, sections)
        plan = plan.for_one_winner() if one_winner else plan
        plan = plan if switches is None else replace(plan, switches=switches)
        made = plan.movement()
    if as_json:
        print_json(movement_summary(plan, made) | {"sittings": [sitting._asdict() for sitting in made.sittings]})
    else:
        _show(plan, made, cards, language)
        if others:
            print("\n" + say("tournament.plan.others", language))
            print("\n".join(f"  {other.description.text(language)}" for other in others))


def _show(plan: Plan, made: Movement, cards: bool, language: Language) -> None:
    print("\n".join(note.text(language) for note in (plan.description, *plan.notes(made))))
    for grid in (
        [table_card(made, table, language) for table in made.tables] if cards else [movement_grid(made, language)]
    ):
        print(f"\n{grid}")
