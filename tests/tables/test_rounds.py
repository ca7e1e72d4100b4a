from itertools import permutations

import pytest

from khufu import Deal, Move, Rules
from khufu.common.limits import ENTRIES_A_ROUND, ENTRIES_A_TRY
from khufu.common.refusals import RefusalError
from khufu.engine import GAMES
from khufu.tables import commands
from khufu.tables.commands import Command
from khufu.tables.decide import decide
from khufu.tables.kinds.friends import Friends
from khufu.tables.model import SHARED_BOARD, SOLO_MEMBER, Settings, Table, Terms
from khufu.tables.results import results_of
from khufu.tables.rules.seating import AWAY_TURN_CLOCK, TURN_CLOCK
from khufu.tables.standings import standings
from tests.support.games import playout
from tests.tables.harness import Harness, due_at


def test_the_higher_score_wins_and_then_whoever_reached_it_first():
    table = Harness("ann", "bo", "cy", "di")
    table.start()
    table.play("bo", "3c+Ts")
    table.play("ann", "3c+Ts")
    table.play("bo", "draw")
    table.play("cy", "3c+Ts", "As+Qh")
    for person in ("cy", "ann", "bo"):
        table.give_up(person)
    assert table.table.in_play
    table.wait()
    assert table.now == table.round.starts_at + 300_000
    assert [(row.member, row.place, row.score) for row in standings(table.round)] == [
        ("cy", 1, 4),
        ("bo", 2, 2),
        ("ann", 3, 2),
        ("di", 4, 0),
    ]
    assert [row.outcome for row in results_of(table.round)] == ["gave_up"] * 3 + ["timed_out"]
    assert table.lines[-1][2:] == ("result", "cy", "", "won", {"round": 1, "score": 4, "goal": 28})
    assert due_at(table.table) is None


def test_the_tally_runs_over_rounds_and_a_latecomer_joins_the_next():
    table = Harness("ann")
    table.start()
    table.sit("bo")
    assert table.refusal("bo", table.on_board("bo", commands.GiveUp)) == "not_playing"
    table.play("ann", "3c+Ts")
    table.give_up("ann")
    table.start()
    table.play("ann", "3c+Ts")
    table.wait_for_the_end()
    assert [(m.id, m.wins, m.score) for m in table.table.seated] == [("ann", 2, 4), ("bo", 0, 0)]


def test_a_race_has_no_early_start_no_late_move_no_undo_and_no_help():
    table = Harness("ann")
    table.do("ann", commands.Start(1, Deal.numbered(1)))
    draw = table.on_board("ann", commands.Play, Move.parse("draw"))
    assert table.refusal("ann", draw) == "countdown"
    assert table.refusal("ann", commands.Start(2, Deal.numbered(2))) == "stale"
    table.wait()
    table.play("ann", "draw")
    for kind in (commands.Undo, commands.Redo, commands.Restart):
        assert table.refusal("ann", table.on_board("ann", kind)) == "ranked"
    assert table.refusal("ann", commands.TakeHelp()) == "not_allowed"
    table.now = table.round.ends_at + 1
    assert table.refusal("ann", table.on_board("ann", commands.Play, Move.parse("draw"))) == "time_up"


@pytest.mark.parametrize(("mode", "limit"), [("race", None), ("race", 29), ("together", 3601)])
def test_a_time_limit_out_of_range_is_refused(mode, limit):
    settings = Settings(Rules.named("giza"), mode, limit)
    assert Harness("ann").refusal("ann", commands.SetUp(settings)) == "bad_settings"


def test_the_host_gives_up_a_shared_board_though_another_move_arrives_first():
    table = Harness("ann", "bo", mode="together", time_limit=None)
    table.start(1)
    table.play("ann", "3c+Ts")
    giving_up = table.on_board("ann", commands.GiveUp)
    late_move = table.on_board("bo", commands.Play, Move.parse("draw"))
    table.play("bo", "draw")

    assert table.refusal("bo", late_move) == "stale"
    table.do("ann", giving_up)
    assert table.round.boards[SHARED_BOARD].state == "gave_up"


def test_a_turn_lasts_until_its_player_takes_something():
    table = Harness("ann", "bo", mode="together", time_limit=None)
    deal, moves = playout("pyramid", won=True)
    table.start(deal)
    assert table.refusal("bo", table.on_board("bo", commands.Play, Move.parse("draw"))) == "not_your_turn"
    assert table.refusal("bo", table.on_board("bo", commands.GiveUp)) == "not_host"
    takes = 0
    for move in moves:
        table.play(("ann", "bo")[takes % 2], move)
        takes += move not in ("draw", "redeal")
    assert [(row.place, row.takes) for row in standings(table.round)] == [
        (1, (takes + 1) // 2),
        (1, takes // 2),
    ]
    assert [member.wins for member in table.table.seated] == [1, 1]


def test_a_bot_stands_in_for_someone_who_is_away_until_they_are_back():
    table = Harness("ann", "bo", mode="together", time_limit=None)
    table.start()
    assert table.round.turn == ("ann", table.now + TURN_CLOCK, False)
    while table.round.turn.member == "ann":
        table.wait()
    assert [step.by_stand_in for step in table.round.boards[SHARED_BOARD].steps] == [True]
    table.play("bo", str(table.round.boards[SHARED_BOARD].position.legal_moves[0]))
    assert table.round.turn == ("ann", table.now + AWAY_TURN_CLOCK, False)
    table.play("ann", "draw")
    assert table.round.turn == ("ann", table.now + TURN_CLOCK, False)
    table.do("ann", commands.Leave())
    assert table.round.turn.member == "bo"
    table.do("bo", commands.Leave())
    assert not table.table.in_play


@pytest.mark.parametrize("mode", ["race", "together"])
@pytest.mark.parametrize("game", GAMES)
def test_bots_finish_every_game_in_both_modes_at_a_human_pace(game, mode):
    table = Harness("ann", game=game, mode=mode, time_limit=3600)
    table.add_bots(1, "casual")
    table.add_bots(1)
    table.do("ann", commands.Join("ann", wants_seat=False))
    table.start(deal=4)
    table.wait_for_the_end()
    for board in table.round.boards.values():
        assert board.state in ("won", "lost", "gave_up")
        assert 700 < board.steps[-1].ms / len(board.steps) < 3000


def test_bots_hurry_once_the_people_have_finished_but_gain_no_time_by_it():
    def race(*, person_gives_up):
        table = Harness("ann")
        table.add_bots(1)
        table.start()
        if person_gives_up:
            table.give_up("ann")
        table.wait_for_the_end()
        return table.now - table.round.starts_at, standings(table.round)[0][:4]

    (hurried, result), (_, unhurried_result) = race(person_gives_up=True), race(person_gives_up=False)
    assert result == unhurried_result
    assert hurried < result[3] / 10


def test_a_round_that_is_too_long_can_still_end_and_the_next_begin():
    table = Harness("ann")
    table.start()
    table.table = table.table._replace(seq=table.round.first_seq + ENTRIES_A_ROUND)
    assert table.refusal("ann", commands.Say("hi")) == "round_too_long"
    table.give_up("ann")
    table.start()
    table.play("ann", "draw")
    assert table.round.number == 2


def test_a_try_that_is_too_long_can_still_be_ended():
    opening = commands.OpenSolo(Rules.named("pyramid"), Deal.numbered(1), terms=Terms())
    table = decide(Table(), Command("open", SOLO_MEMBER, opening), 0).table._replace(seq=ENTRIES_A_TRY)
    dealing = commands.NextBoard(Deal.numbered(2), round=1, after=None)
    table = decide(table, Command("deal", SOLO_MEMBER, dealing), 0).table
    for action in (commands.Play(Move.parse("draw"), round=2, after="deal"), commands.SeeSolution()):
        with pytest.raises(RefusalError, match="too long"):
            decide(table, Command("more", SOLO_MEMBER, action), 0)
    assert not decide(
        table, Command("end", SOLO_MEMBER, commands.EndRun(round=2, after="deal")), 0
    ).table.in_play


def test_nobody_can_use_up_a_rivals_moves():
    table = Harness("ann", "bob", game="tuts-tomb")
    table.start()
    while len((board := table.round.boards["ann"]).steps) < Friends.moves_a_board:
        table.do("ann", table.on_board("ann", commands.Play, board.position.legal_moves[-1]))
    table.table = table.table._replace(seq=table.round.first_seq + ENTRIES_A_ROUND)

    assert table.refusal("ann", table.on_board("ann", commands.Play, Move.parse("draw"))) == "round_too_long"
    table.play("bob", "draw")
    assert len(table.round.boards["bob"].steps) == 1


@pytest.mark.parametrize("game", ["pyramid", "pharaoh"])
def test_no_refusal_depends_on_the_order_of_the_unseen_cards(game):
    cards = Deal.numbered(1).cards

    def reasons(deal):
        table = Harness("ann", game=game)
        table.do("ann", commands.Start(1, deal))
        table.wait()
        table.play("ann", "draw")
        for pair in permutations(cards[26:], 2):
            try:
                decide(
                    table.table, Command("", "ann", table.on_board("ann", commands.Play, Move.take(*pair))), 0
                )
            except RefusalError as refusal:
                yield str(refusal.reason)

    assert list(reasons(Deal(cards))) == list(reasons(Deal(cards[:36] + cards[:35:-1])))


def test_a_ranked_game_alone_ends_an_hour_after_its_day():
    hour, opening = (
        3_600_000,
        commands.OpenSolo(GAMES["pyramid"], Deal.numbered(1), "1970-01-01", ranked=True),
    )
    table = decide(Table(), Command("", SOLO_MEMBER, opening), 23 * hour).table
    tick = Command("", None, commands.Tick())

    assert due_at(table) == 25 * hour
    assert decide(table, tick, 25 * hour - 1) is None
    table = decide(table, tick, 25 * hour).table
    assert ([result.outcome for result in results_of(table.round)], due_at(table)) == (["timed_out"], None)
