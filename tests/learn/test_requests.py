import pytest


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/api/quiz?seed=a&count=101", "1 to 100"),
        ("/api/quiz?seed=a&topics=poker", "“poker” is not a topic"),
        ("/api/quiz?seed=a&system=acol", "system"),
        ("/api/learn/auction?calls=1S,X,X", "Law 19A1"),
        ("/api/learn/auction?calls=1SA", "not a call"),
        ("/api/learn/score?contract=4S&tricks=14", "14 tricks"),
        ("/api/learn/score?contract=8S&tricks=10", "8"),
    ],
)
def test_a_request_that_cannot_be_answered_is_told_why(server, path, cause):
    response = server.request("GET", path)
    assert response.status_code == 400
    assert cause in response.json()["text"]


def test_the_qr_code_of_a_quiz_holds_its_seed(server):
    assert server.request("GET", "/qr/quiz?seed=a").text != server.request("GET", "/qr/quiz?seed=b").text
