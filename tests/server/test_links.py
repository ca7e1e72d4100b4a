from urllib.parse import parse_qsl

import pytest

from khufu import Deal, RulesError
from khufu.common import asked
from tests.browser.playing import query_for
from tests.support.positions import every_rule_set


def test_a_link_holds_every_mix_of_house_rules():
    for rules in every_rule_set():
        query = dict(parse_qsl(query_for(rules, Deal.numbered(1))))
        assert asked.rules_in(rules.game, query) == rules


@pytest.mark.parametrize(
    ("game", "query", "cause"),
    [
        ("pyramid", {"draw": "2"}, "draw is 1 or 3"),
        ("pyramid", {"draw": "true"}, "draw is 1 or 3"),
        ("apophis", {"draw": "3"}, "several wastes"),
        ("giza", {"draw": "3"}, "no stock"),
        ("pyramid", {"face_down": "1", "covered_partner": "1"}, "one of the two"),
    ],
)
def test_a_link_to_rules_that_cannot_be_played_names_the_cause(game, query, cause):
    with pytest.raises(RulesError, match=cause):
        asked.rules_in(game, query)
