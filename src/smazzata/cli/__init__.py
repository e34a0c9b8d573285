"""The `smazzata` command. Each module here is one subcommand, and imports what is slow only when it runs."""

import sys

import typer

from smazzata.cli import backup, check, convert, deal, match, movement, results, rule, score, serve, solve

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.serve)
# A result such as -1 looks like an option.
app.command(context_settings={"ignore_unknown_options": True})(score.score)
app.command()(check.check)
app.command()(convert.convert)
app.command()(deal.deal)
app.command()(solve.solve)
app.command()(match.match)
app.command()(results.results)
app.command()(movement.movement)
app.command()(rule.rule)
app.command()(backup.backup)


def main() -> None:
    # A Windows pipe cannot otherwise carry suit symbols.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    app()
