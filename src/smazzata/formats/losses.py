"""What a record holds that a plainer format than PBN has no place for."""

from collections.abc import Container

from smazzata.formats.record import Record


def beyond(record: Record, kept: Container[str]) -> set[str]:
    """Its tables and tags other than those `kept`, each as `tag:Name`. A score that follows is no loss."""
    names = [name for name, value in record.tags.items() if value and name not in kept]
    if "Score" in names and record.result is not None and record.published_score_ns == record.score_ns:
        names.remove("Score")
    return {f"tag:{name}" for name in (*names, *record.tables)} | ({"escapes"} if "%" in record.comments else set())
