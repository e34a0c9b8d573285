"""The `smazzata` command. Each module here is one subcommand, and imports what is slow only when it runs."""

import atexit
import gc
import os
import sys
from typing import Any
lazy from importlib.metadata import version

import typer
from typer.core import TyperGroup

from smazzata.cli import backup, check, convert, deal, match, movement, results, rule, score, serve, solve
from smazzata.cli.common import CLOSED_PIPE, speaking
from smazzata.words import SmazzataError


class _Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args == ["--version"]:
            print("smazzata", version("smazzata"))
            raise typer.Exit
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        # `smazzata --data X backup Y` means what `smazzata backup Y --data X` does.
        given = {name: ctx.params[name] for name in ("lang", "data") if ctx.params[name] is not None}
        ctx.default_map = dict.fromkeys(self.commands, given)
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except OSError as error:  # Typer would say 1, which means that the records have problems.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits.
            if isinstance(error, BrokenPipeError):
                raise typer.Exit(CLOSED_PIPE) from error
            with speaking(ctx.params["lang"]):
                raise SmazzataError("formats.cannot_go_on", cause=str(error)) from error


app = typer.Typer(
    cls=_Commands,
    epilog="smazzata --version prints the version.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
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
    # A Windows pipe cannot otherwise carry suit symbols. A file's name may be in no encoding at all.
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    # A short command would otherwise spend a sixth of its time looking for garbage among the modules that it loads.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    app()
