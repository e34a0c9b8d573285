"""Files through the study page's addresses."""

import pytest

from smazzata import SmazzataError, formats
from smazzata.live import Store, shelf
from tests.formats.samples import LIN, PBN, one


def uploaded(server, content):
    return server.request("POST", "/api/study", content=content)


@pytest.mark.parametrize("format", formats.FORMATS)
def test_a_download_is_the_file_that_the_library_writes(server, tmp_path, format):
    content = f"{PBN}\n" * 120
    id = uploaded(server, content).json()["id"]
    formats.write(tmp_path / "ours", formats.loads(content), format)
    assert server.request("GET", f"/api/study/{id}/boards.{format}").content == (tmp_path / "ours").read_bytes()


def test_a_record_that_grows_past_a_megabyte_in_the_store_is_not_lost(server):
    content = LIN + 'nt|"|' * 50_000
    id = uploaded(server, content).json()["id"]
    assert one(server.request("GET", f"/api/study/{id}/boards.lin").content) == one(content)


def test_an_upload_past_the_limit_is_refused_by_name(server):
    refused = uploaded(server, PBN.encode().ljust(20 * 10**6 + 1))
    assert (refused.status_code, "20 MB" in refused.json()["text"]) == (413, True)


def test_a_file_is_stored_as_it_is_read_and_leaves_nothing_if_it_grows_too_large(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "MAX_KEPT_MB", 1)
    monkeypatch.setattr(shelf.secrets, "token_urlsafe", lambda _: "id")
    store, record, kept = Store(tmp_path), one(LIN), []

    def endless():
        while True:
            kept.append(store.file("id"))
            yield record

    with pytest.raises(SmazzataError, match="more than 1 MB"):
        shelf.FileShelf.put(store, "name", endless())
    assert kept[-1][1] > len(kept) / 2
    assert (store.file("id"), store.records("id", 0, 1)) == (None, [])
    store.close()
