"""A person is whoever holds a token. Only its hash is stored, so a copy of the store seats nobody."""

import hashlib
import secrets
from typing import Annotated

from pydantic import StringConstraints

Token = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{43}$")]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60, pattern=r"^\P{Cc}*$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def person_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]
