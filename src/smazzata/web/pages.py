"""The one HTML page that every address shares, its words, and the QR code of a link."""

import base64
import hashlib
import io
import re
from pathlib import Path

import segno
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from smazzata.live import NotFound
from smazzata.web.requests import house_of, site_of
from smazzata.words import LANGUAGES, catalogue, topics

STATIC = Path(__file__).with_name("static")
_SHELL = (STATIC / "index.html").read_text(encoding="utf-8")


def import_map_hash() -> str:
    """The page's only inline script, which the content security policy has to name."""
    script = re.findall(r'<script type="importmap">(.*?)</script>', _SHELL, re.DOTALL)[0]
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


async def shell(request: Request) -> HTMLResponse:
    return HTMLResponse(_SHELL)


def words(request: Request) -> JSONResponse:
    language, wanted = request.path_params["language"], request.query_params.get("topics", "").split(",")
    if language not in LANGUAGES or not set(wanted) <= set(topics()):
        raise NotFound("live.not_found")
    return JSONResponse({code: text for topic in wanted for code, text in catalogue(language, topic).items()})


def health(request: Request) -> JSONResponse:
    house_of(request).store.load("")  # It fails if the store cannot be read.
    return JSONResponse({"status": "ok"})


def qr_code(request: Request) -> Response:
    """Of a page of this site, as others reach it."""
    base = site_of(request).url or str(request.base_url).rstrip("/")
    image = io.BytesIO()
    page = f"{request.path_params['page']}?{request.url.query}".rstrip("?")
    segno.make_qr(f"{base}/{page[:700]}").save(image, kind="svg", light="white", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


ROUTES = [
    Route("/", shell),
    Route("/table/{id}", shell),
    Route("/health", health),
    Route("/words/{language}", words),
    Route("/qr/{page:path}", qr_code),
]
