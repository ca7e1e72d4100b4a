"""The engine against answers computed by another program."""

import csv
import json
from functools import cache
from pathlib import Path

import pytest

from khufu import Deal, Game, Rules
from khufu.engine import Position

ANSWERS = Path(__file__).parent.parent / "answers"


def rows(name):
    return list(csv.DictReader((ANSWERS / name).read_text().splitlines(), delimiter="\t"))


def rules_of(row):
    if house := row.get("house"):
        return Rules.named(row["game"], **(json.loads(house) if isinstance(house, str) else house))
    house_rule = row.get("house_rule")
    return Rules.named(row["game"], **({} if house_rule in (None, "-") else {house_rule: True}))


@pytest.mark.parametrize("row", rows("deals.tsv"), ids=lambda row: row["number"])
def test_numbered_deals(row):
    deal = Deal.numbered(int(row["number"]))
    assert str(deal) == row["cards"]
    assert Deal.parse(row["cards"]) == deal


@pytest.mark.parametrize(
    "row", rows("perft.tsv") + rows("more-perft.tsv"), ids=lambda row: "-".join(row.values())
)
def test_number_of_move_sequences(row):
    start = Position.start(rules_of(row), Deal.numbered(int(row["deal"])))

    @cache
    def sequences(state, depth):
        position = Position(start.rules, start.deal, *state)
        if depth == 1:
            return len(position.legal_moves)
        return sum(sequences(position.play(move)[2:], depth - 1) for move in position.legal_moves)

    assert sequences(start[2:], int(row["depth"])) == int(row["sequences"])


@pytest.mark.parametrize("name", ["playouts.jsonl", "more-playouts.jsonl"])
def test_whole_games(name):
    playouts = [json.loads(line) for line in (ANSWERS / name).read_text().splitlines()]
    assert playouts
    for playout in playouts:
        game = Game(rules_of(playout), Deal.numbered(playout["deal"]))
        for move, count in zip(playout["moves"].split(), playout["legal"], strict=True):
            legal = [str(option) for option in game.legal_moves]
            assert (len(legal), move in legal, game.over) == (count, True, False), playout
            game.play(move)
        assert (game.score, game.won, game.over) == (playout["score"], playout["won"], True), playout
        assert name == "playouts.jsonl" or game.points == playout["points"], playout
        assert not game.legal_moves
