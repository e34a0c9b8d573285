"""`smazzata`, with no subcommand: serve the app and open it."""

import re
from contextlib import closing
from pathlib import Path
from typing import Annotated
lazy import threading
lazy import webbrowser

import typer
lazy import segno
lazy from platformdirs import user_data_path

from smazzata.cli.common import Lang, speaking
from smazzata.words import Language, SmazzataError, say
lazy from smazzata.live import Store
lazy from smazzata.live.table.thinking import THINKERS
lazy from smazzata.web import server
lazy from smazzata.web.app import create_app
lazy from smazzata.web.site import Site, lan_addresses

Data = Annotated[Path | None, typer.Option(help="Where games are kept. By default, in your own data folder.")]


def serve(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8052,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the app in a browser.")] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones and laptops on your network join.")] = False,
    url: Annotated[str | None, typer.Option(help="The address at which others reach it, if behind a proxy.")] = None,
    max_new: Annotated[int, typer.Option(min=0, help="Tables, events, pads and files an hour, per address.")] = 200,
    lang: Lang = None,
) -> None:
    """Contract bridge, complete with its Laws. With no command, serves the app and opens it."""
    if context.invoked_subcommand:
        return
    with speaking(lang) as language:
        if url and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
            raise SmazzataError("web.bad_url", url=url)
        listener = server.listen(port, lan)
        store = Store(data_folder(data))
    port = listener.getsockname()[1]
    links = [url.rstrip("/")] if url else [f"http://{address}:{port}" for address in lan_addresses()] if lan else []
    own = f"http://127.0.0.1:{port}"
    with closing(store):
        _announce(own, links, lan, store.folder, language)
        if browser:  # In a thread, because some launchers return only when the browser closes.
            threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()
        robots = threading.Timer(1, THINKERS.start, [language])  # Once the first page has been served.
        robots.daemon = True
        robots.start()
        server.run(create_app(store, Site(lan, links[0] if links else None), max_new), listener, hosted=bool(url))
        THINKERS.stop()


def data_folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("smazzata", appauthor=False)


def _announce(own: str, links: list[str], lan: bool, folder: Path, language: Language) -> None:
    print(say("web.serving", language, url=own, folder=folder))
    if links:
        print(say("web.others_at", language, url=", ".join(links)))
        segno.make_qr(links[0]).terminal(compact=True)
    else:
        print(say("web.no_network" if lan else "web.this_computer", language))
    print(say("web.to_stop", language), flush=True)
