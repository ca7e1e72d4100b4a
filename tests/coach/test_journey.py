import json
from hashlib import sha256

from khufu.coach.dealing import journey
from khufu.coach.dealing.level_making import daily_level
from khufu.engine import GAMES, HOUSE_RULES

LEVELS = journey.shipped_levels()


def test_every_proof_earns_three_stars():
    for number, shipped in [*enumerate(LEVELS, 1), *enumerate(journey.side_levels(), journey.SIDE + 1)]:
        level = journey.level(number)
        assert shipped["id"] == number
        assert level.stars(level.replay(level.proof), assisted=False) == 3, number


def test_it_starts_short_and_brings_in_every_game_house_rule_and_goal():
    assert sum(map(len, LEVELS[0]["proof"])) <= 20
    assert {level["game"] for level in LEVELS} == set(GAMES)
    assert {rule for level in LEVELS for rule in level["house"]} == set(HOUSE_RULES)
    assert {level["goal"]["kind"] for level in LEVELS} == {"boards", "points", "rank", "moves"}
    assert LEVELS[-1]["chapter"] == len(journey.CHAPTERS)


def test_a_released_level_never_changes():
    assert sha256(json.dumps(LEVELS[:120]).encode()).hexdigest()[:16] == "33c8ed331e411546"
    assert sha256(json.dumps(journey.side_levels()[:6]).encode()).hexdigest()[:16] == "c8a6ae4ea4daadfa"


def test_a_daily_challenge_is_proved_like_a_level():
    for level in map(daily_level, (2, 7)):
        assert level.stars(level.replay(level.proof), assisted=False) == 3
