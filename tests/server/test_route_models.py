"""Every route says what it answers, and the reference is written from that."""

from scripts.route_reference import REFERENCE, generated, openapi, operations


def test_every_answer_of_the_api_has_a_model():
    answers = {
        f"{method} {path}": operation["responses"]["200"]["content"]["application/json"]["schema"]
        for method, path, operation in operations(openapi())
        if path.startswith("/api/") and "204" not in operation["responses"]
    }
    assert "GET /api/stats" in answers
    untyped = [
        name
        for name, answer in answers.items()
        if any("$ref" not in each for each in answer.get("anyOf", [answer]))
    ]
    assert untyped == []


def test_the_reference_is_fresh():
    assert REFERENCE.read_text(encoding="utf-8") == generated(), "Run `python -m scripts.route_reference`."


def test_an_answer_is_worded_in_the_language_of_whoever_asks(new_player):
    def problem(**headers):
        return player.http.post("/api/solver/read", json={"deal": "Zz"}, headers=headers).json()["problem"]

    def name():
        return player.http.get("/api/daily").json()["games"][0]["name"]

    player = new_player()
    assert problem(**{"accept-language": "ru"}) != problem()
    assert name() == "Pyramid"
    player.http.patch("/api/preferences", json={"language": "ru"})
    assert name() == "Пирамида"
