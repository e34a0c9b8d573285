"""`smazzata`, with no subcommand."""


def serve() -> None:
    """Contract bridge, complete with its Laws."""
