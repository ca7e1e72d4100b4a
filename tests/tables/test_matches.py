"""Tables without a host, under whatever their players do."""

import json
import random
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from khufu import Deal, Game, Rules
from khufu.common.refusals import RefusalError
from khufu.engine import GAMES
from khufu.tables import commands
from khufu.tables.kinds.match import REMATCH_COUNT
from khufu.tables.log.apply import replay
from khufu.tables.model import Script
from khufu.tables.standings import standings
from tests.tables.harness import Harness, due_at, table_view
from tests.tables.test_random_commands import may_see


def script_for(rules, deal, chance):
    game = Game(rules, deal)
    while game.legal_moves and len(game.moves) < 25:
        game.play(chance.choice(game.legal_moves))
    times = sorted(chance.sample(range(100, 20_000), len(game.moves)))
    return Script([str(move) for move in game.moves], times, "gave_up", 21_000, [25.0, 8.0])


@settings(max_examples=25)
@given(
    st.sampled_from(["match", "challenge"]),
    st.sampled_from(list(GAMES)),
    st.sampled_from([{}, {"face_down": True}]),
    st.integers(1, 10_000),
)
def test_a_recording_keeps_its_times_and_shows_no_unseen_card(kind, game, house, seed):
    chance, deal, harness = random.Random(seed), Deal.numbered(seed), Harness(kind=kind, game=game, **house)
    script = script_for(Rules.named(game, **house), deal, chance)
    for person in ("ann", "bob"):
        harness.do(person, commands.Join(person, wants_seat=True, by_server=True))
    harness.do(None, commands.LineUp(1, deal, harness.table.people, (commands.Rival("tape", script=script),)))

    while harness.table.in_play:
        person = chance.choice(["ann", "bob"])
        moves = harness.round.boards[person].position.legal_moves
        actions = [harness.on_board(person, commands.Play, move) for move in moves * 9]
        actions += [commands.Leave(), commands.Rematch(), harness.on_board(person, commands.GiveUp)]
        with suppress(RefusalError):
            harness.do(person, chance.choice(actions))
        if harness.table.in_play:
            harness.wait()
        for viewer in ("ann", "bob"):
            sent = json.dumps(table_view(harness.table, viewer, {}), default=str)
            assert set(re.findall(r"\b[2-9ATJQK][cdhs]\b", sent)) == may_see(harness.round, viewer)

    steps = harness.round.boards["tape"].steps
    assert [(str(step.move), step.ms) for step in steps] == list(zip(script.moves, script.times, strict=True))
    rows = standings(harness.round)
    assert {
        row.member for row in rows[len(rows) - len(harness.round.disqualified) :]
    } == harness.round.disqualified
    assert due_at(harness.table) is None
    assert replay(harness.log) == harness.table


def after_a_race(*people):
    harness = Harness(kind="match")
    for person in people:
        harness.do(person, commands.Join(person, wants_seat=True, by_server=True))
    assert harness.refusal(None, commands.LineUp(1, Deal.numbered(1), frozenset({"ann"}))) == "stale"
    harness.do(None, commands.LineUp(1, Deal.numbered(1), harness.table.people))
    assert harness.refusal("dee", commands.Join("dee", wants_seat=True, by_server=True)) == "stale"
    harness.wait_for_the_end()
    return harness


@pytest.mark.parametrize(
    ("actor", "action", "people"),
    [
        ("cy", commands.Rematch(), {"ann", "bob", "cy"}),
        ("cy", commands.Leave(), {"ann", "bob"}),
        (None, commands.StopWaitingFor(frozenset({"cy"})), {"ann", "bob"}),
    ],
)
def test_the_count_to_a_rematch_ends_once_nobody_is_undecided(actor, action, people):
    harness = after_a_race("ann", "bob", "cy")
    for person in ("ann", "bob"):
        assert harness.table.deals_at is None
        harness.do(person, commands.Rematch())
    assert harness.table.deals_at == harness.now + REMATCH_COUNT
    assert harness.refusal(None, commands.LineUp(2, Deal.numbered(2), harness.table.people)) == "stale"
    harness.do(actor, action)
    assert (harness.table.deals_at, harness.table.people) == (harness.now, people)


def test_a_rematch_is_off_when_one_of_its_two_goes():
    harness = after_a_race("ann", "bob", "cy")
    for person in ("ann", "bob"):
        harness.do(person, commands.Rematch())
    harness.do("ann", commands.Leave())
    assert (harness.table.deals_at, harness.table.people) == (None, {"bob", "cy"})
