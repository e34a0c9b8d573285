"""Studying deals: files and links in, a replay with its double-dummy review, and files, hand records or a table out."""

from starlette.routing import Route

from smazzata.web import pages
from smazzata.web.study import boards, shelves

ROUTES = [
    Route("/study", pages.shell),
    Route("/study/{id}", pages.shell),
    Route("/api/study", shelves.upload, methods=["POST"]),
    Route("/api/study/deal", shelves.deal, methods=["POST"]),
    Route("/api/study/{id}", shelves.listing),
    Route("/api/study/{id}/table", shelves.play, methods=["POST"]),
    Route("/api/study/{id}/print", shelves.hand_records),
    Route("/api/study/{id}/boards.{format}", shelves.download),
    Route("/api/study/{id}/{index:int}", boards.board),
    Route("/api/study/{id}/{index:int}/analysis", boards.review),
    Route("/api/study/{id}/{index:int}/evidence", boards.evidence),
    Route("/api/study/{id}/{index:int}/line", boards.line, methods=["POST"]),
]
