"""Keep other sites' pages out. Coming from loopback proves nothing: the user's own browser is there."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from smazzata.web.site import Site
from smazzata.words import LANGUAGES, say


class Guard:
    def __init__(self, app: ASGIApp, site: Site, script_hash: str) -> None:
        self.app = app
        self.site = site
        self.headers = {
            "content-security-policy": (
                f"default-src 'self'; script-src 'self' '{script_hash}'; object-src 'none'; base-uri 'none'; "
                "form-action 'self'; frame-ancestors 'none'"
            ),
            "cross-origin-resource-policy": "same-origin",
            "referrer-policy": "same-origin",
            "x-content-type-options": "nosniff",
            "cache-control": "no-cache",  # After an upgrade, no browser runs old code.
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self.headers.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and (fault := self._fault(Headers(scope=scope))):
            text = "\n".join(say(fault, language) for language in LANGUAGES)
            app = WebSocketClose(1008) if scope["type"] == "websocket" else PlainTextResponse(text, 403)
        await app(scope, receive, send_with_headers)

    def _fault(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self.site.answers_to(host):
            return "web.wrong_host"
        return None if origin is None or self.site.is_own(origin, host) else "web.wrong_origin"
