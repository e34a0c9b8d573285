"""`smazzata backup`: a consistent copy of the store, also while the server runs."""

from pathlib import Path
from typing import Annotated

import typer

from smazzata.cli.common import Lang, speaking
from smazzata.cli.serve import Data, data_folder
from smazzata.words import say
lazy from smazzata.live.store import back_up


def backup(
    folder: Annotated[Path, typer.Argument(help="A new folder, which can then be given to --data.")],
    data: Data = None,
    lang: Lang = None,
) -> None:
    """Copy all games and events. The server can stay running."""
    with speaking(lang) as language:
        back_up(data_folder(data), folder)
        print(say("live.store.backed_up", language, folder=folder))
