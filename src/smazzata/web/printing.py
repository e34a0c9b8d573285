"""Pages that the server draws itself, to be printed or saved. Each carries its own styles, and needs nothing else."""

import base64
import hashlib
import re
from functools import cache, partial

from starlette.requests import Request
from starlette.responses import HTMLResponse
lazy from jinja2 import Environment, PackageLoader, StrictUndefined

from smazzata.cards import SEATS, SUITS, Strain
from smazzata.words import Language, say


def language_of(request: Request) -> Language:
    return "it" if request.query_params.get("lang") == "it" else "en"


def rendered(template: str, language: Language, **values: object) -> str:
    """Besides `values`, a template has `language`, and `t(code, **fields)` for words."""
    return _environment(language).get_template(template).render(**values)


def printable(template: str, language: Language, **values: object) -> HTMLResponse:
    page = rendered(template, language, **values)
    digests = (hashlib.sha256(style.encode()).digest() for style in re.findall("<style>(.*?)</style>", page, re.DOTALL))
    styles = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    policy = f"default-src 'none'; img-src 'self' data:; style-src 'self' {styles}; frame-ancestors 'none'"
    return HTMLResponse(page, headers={"content-security-policy": policy})


@cache
def _environment(language: Language) -> Environment:
    loader = PackageLoader("smazzata.web")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals |= {"language": language, "t": partial(_say, language)}
    environment.globals |= {"SEATS": SEATS, "SUITS": SUITS, "STRAINS": tuple(Strain)}
    return environment


def _say(language: Language, code: str, /, **fields: object) -> str:
    return say(code, language, **fields)
